"""What each card, perk and character of a pack does."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from dreadzoo.engine import Entry, Pack, Term, display_name
from dreadzoo.engine.drawing.lettering import printable
from dreadzoo.engine.drawing.sight import drawing_of
from dreadzoo.engine.runtime.variant import Variant


def entries_of(pack: Pack) -> dict[str, dict[str, Entry]]:
    """The pack's tables of entries, by the name of the table."""
    return {
        name: dict(table)
        for name, table in pack
        if isinstance(table, Mapping) and all(isinstance(each, Entry) for each in table.values())
    }


def in_words(key: str) -> str:
    return key.replace("_", " ").capitalize()


def _written(pack: Pack) -> Iterator[tuple[str, str, str]]:
    for group, entries in entries_of(pack).items():
        for key, entry in entries.items():
            yield in_words(group), display_name(key, entry), entry.text or ""


@lru_cache(64)
def terms_of(variant: Variant) -> list[Term]:
    """From the game's teaching, else its drawing's `glossary`, else the entries' own texts."""
    if glossary := variant.game.teaching.glossary:
        terms = glossary(variant.options, variant.pack)
    else:
        listing = getattr(drawing_of(variant.game), "glossary", _written)
        terms = (Term(*entry) for entry in listing(variant.pack))
    return [
        Term(printable(group), printable(name), printable(text), tuple(map(printable, also)))
        for group, name, text, also in terms
        if text
    ]


def reference(variant: Variant) -> list[dict[str, str]]:
    return [{"group": t.group, "name": t.name, "text": t.text} for t in terms_of(variant)]


def explain(label: str, variant: Variant) -> tuple[str, str]:
    """A choice without the card texts that it quotes, and what the cards that it names do."""
    for entry in reference(variant):
        label = label.replace(f"{entry['name']} ({entry['text'].removesuffix('.')})", entry["name"])
    named = [
        entry
        for entry in reference(variant)
        if entry["name"] in label and re.search(rf"(?<!\w){re.escape(entry['name'])}(?!\w)", label)
    ]
    lines = [
        f"{entry['name']}: {entry['text']}"
        for entry in named
        if not any(entry["name"] in other["name"] != entry["name"] for other in named)
    ]
    return label, "\n".join(dict.fromkeys(lines))

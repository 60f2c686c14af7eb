"""The look-up: what each word of a game means."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache

from dreadzoo.engine import Entry, Pack, Term, display_name
from dreadzoo.engine.drawing.lettering import printable
from dreadzoo.engine.drawing.sight import Sight, drawing_of
from dreadzoo.engine.runtime.variant import Variant

_QUOTED = re.compile(r" \(((?:[^()]|\([^()]*\)){12,})\)")
"""A text in brackets. A short one, such as a number, is part of a name."""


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


def look_up(variant: Variant, words: str) -> list[Term]:
    """The entries with these words in a name or their group, or else in their text."""
    terms, wanted = terms_of(variant), words.casefold()
    named = [t for t in terms if wanted in " ".join([t.group, t.name, *t.also]).casefold()]
    return named or [term for term in terms if wanted in term.text.casefold()]


def plain_labels(sight: Sight, variant: Variant) -> dict[int, str]:
    """The choices without the texts that they quote, where the table shows those anyway."""
    full = {action: sight.label(action) for action in sight.legal}
    plain = dict(full)
    for action, label in full.items():
        for quoted in _QUOTED.findall(label):
            texts = [str(sight.explain(action)), *(t.text for t in terms_in(label, variant))]
            if any(quoted.casefold() in text.casefold() for text in texts):
                plain[action] = plain[action].replace(f" ({quoted})", "")
    counts = Counter(plain.values())
    return {
        action: label if counts[label] == 1 else full[action] for action, label in plain.items()
    }


def terms_in(label: str, variant: Variant) -> list[Term]:
    """The entries that a choice names, without those that are only part of a longer name."""
    named = [
        term
        for term in terms_of(variant)
        if term.name in label and re.search(rf"(?<!\w){re.escape(term.name)}(?!\w)", label)
    ]
    return [t for t in named if not any(t.name in other.name != t.name for other in named)]

"""The look-up: the words of the rules, and every card of the pack."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from dreadzoo.engine import Entry, Term, display_name, listed
from dreadzoo.games.zombie_country.content import schema as models
from dreadzoo.games.zombie_country.content.pack import Pack
from dreadzoo.games.zombie_country.options import Options
from dreadzoo.games.zombie_country.text import cards
from dreadzoo.games.zombie_country.text.keywords import keywords

_LINKS = {"crossroads": "a side street starts here", "passage": "a passage to the other street"}


def _character(pack: Pack, card: models.Character) -> str:
    specials = listed(display_name(key, pack.specials[key]) for key in card.specials)
    capacity = pack.rules["printed"].capacity + card.extra_capacity
    return (
        f"health {card.health}, stamina {card.stamina}, capacity {capacity}, "
        f"{cards.character_text(card)}; specials: {specials}"
    )


def _tile(pack: Pack, card: models.Tile) -> str:
    parts = [cards.tile_text(pack, card), _LINKS.get(card.link, "")]
    if isinstance(card, models.Building):
        parts += ["its door starts blocked" * card.blocked]
        parts += [f"{card.indoor} of tier X inside at first" * bool(card.indoor)]
    parts += [f"when laid: {cards.effects_text(pack, card.laid)}" * bool(card.laid)]
    return "; ".join(filter(None, parts)) or "a plain stretch of street"


def _special_event(pack: Pack, card: models.SpecialEvent) -> str:
    options = [f"{each.name}: {cards.effects_text(pack, each.effects)}" for each in card.options]
    parts = cards.effects_text(pack, card.effects) * bool(card.effects), "; or ".join(options)
    return "; then ".join(filter(None, parts))


def _tags(pack: Pack) -> Iterator[Term]:
    for tag in dict.fromkeys(tag for item in pack.items.values() for tag in item.tags):
        having = [display_name(key, item) for key, item in pack.items.items() if tag in item.tags]
        name = tag.replace("_", " ").capitalize()
        yield Term("Kinds of item", name, f"A recipe or a card may ask for it: {listed(having)}.")


def glossary(options: Options, pack: Pack) -> Iterator[Term]:
    groups: dict[str, tuple[Mapping[str, Entry], Callable[[Any], str]]] = {
        "Characters": (pack.characters, partial(_character, pack)),
        "Special cards": (pack.specials, partial(cards.special_text, pack)),
        "Enemies": (pack.enemies, cards.enemy_text),
        "Items": (pack.items, partial(cards.item_text, pack)),
        "Recipes": (pack.recipes, partial(cards.recipe_text, pack)),
        "Vehicles": (pack.vehicles, partial(cards.vehicle_text, pack)),
        "Structures": (pack.structures, lambda each: cards.modifiers_text(each.modifiers)),
        "Buildings": (pack.buildings, partial(_tile, pack)),
        "Annexes": (pack.annexes, partial(_tile, pack)),
        "Events": (pack.events, lambda each: cards.effects_text(pack, each.effects)),
        "Special events": (pack.special_events, partial(_special_event, pack)),
    }
    yield from keywords(options, pack)
    for group, (entries, describe) in groups.items():
        for key, entry in entries.items():
            choices = entry.options if isinstance(entry, models.SpecialEvent) else ()
            text = describe(entry) or "no effect"
            yield Term(group, display_name(key, entry), text, [each.name for each in choices])
    yield from _tags(pack)

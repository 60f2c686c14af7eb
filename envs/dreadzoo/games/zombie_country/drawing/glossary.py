"""The card list of the table."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from dreadzoo.engine import Entry, display_name
from dreadzoo.games.zombie_country.content.pack import Pack
from dreadzoo.games.zombie_country.text import cards


def glossary(pack: Pack) -> Iterator[tuple[str, str, str]]:
    def special_event(card: Any) -> str:
        options = [f"{o.name}: {cards.effects_text(pack, o.effects)}" for o in card.options]
        return "; or ".join(options) or cards.effects_text(pack, card.effects)

    groups: dict[str, tuple[Mapping[str, Entry], Callable[[Any], str]]] = {
        "Characters": (pack.characters, cards.character_text),
        "Special cards": (pack.specials, partial(cards.special_text, pack)),
        "Enemies": (pack.enemies, cards.enemy_text),
        "Items": (pack.items, partial(cards.item_text, pack)),
        "Recipes": (pack.recipes, partial(cards.recipe_text, pack)),
        "Vehicles": (pack.vehicles, partial(cards.vehicle_text, pack)),
        "Structures": (pack.structures, lambda each: cards.modifiers_text(each.modifiers)),
        "Buildings": (pack.buildings, partial(cards.tile_text, pack)),
        "Annexes": (pack.annexes, partial(cards.tile_text, pack)),
        "Events": (pack.events, lambda each: cards.effects_text(pack, each.effects)),
        "Special events": (pack.special_events, special_event),
    }
    for group, (entries, describe) in groups.items():
        for key, entry in entries.items():
            yield group, display_name(key, entry), describe(entry)

"""What people call the things on the table."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from dreadzoo.engine import Entry, Knowledge, display_name
from dreadzoo.games.zombie_country.content import schema as models
from dreadzoo.games.zombie_country.content.pack import Pack
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.state import (
    BASIC_DEEDS,
    DECK,
    DISCARD,
    DRAWN,
    EDGE,
    FISTS,
    FOUND,
    HAND,
    Deed,
    Phase,
    Secrets,
    Side,
    Table,
)

Known = Knowledge[Table, Secrets, Content, Pack]
E = TypeVar("E", bound=Entry)


def nth(entries: Mapping[str, E], index: int) -> E:
    return list(entries.values())[index]


def nth_name(entries: Mapping[str, Entry], index: int) -> str:
    return display_name(*list(entries.items())[index])


def with_commas(words: Iterable[str]) -> str:
    return ", ".join(words) or "nothing"


def survivor_name(known: Known, seat: int) -> str:
    return nth_name(known.pack.characters, known.table.survivors[seat].character)


def partner_of(known: Known, seat: int, partner: int) -> int:
    return (seat + 1 + partner) % known.content.players


def item_name(known: Known, item: int) -> str:
    return "fists" if item == FISTS else display_name(*known.pack.item_cards[item])


def copy_name(known: Known, item: int, among: Sequence[int]) -> str:
    """An item's name, numbered if one of the same name comes before it."""
    name = item_name(known, item)
    before = [item_name(known, other) for other in among[: among.index(item)]].count(name)
    return f"{name} #{before + 1}" if before else name


def hand_of(known: Known) -> list[int]:
    return list(known.secrets.hand)[: known.table.counts[HAND + known.seat]]


def enemy_name(known: Known, tier: int) -> str:
    return nth_name(known.pack.enemies, known.table.enemy_types[tier])


def event_name(known: Known, event: int) -> str:
    return nth_name(known.pack.events, event) if event < known.content.event_count else "Dusk"


def card_name(known: Known, card: int) -> str:
    """With its number, since a town can have several of one annex."""
    if card == EDGE:
        return "the edge of town"
    return f"{display_name(*known.pack.tiles[known.table.cards[card].tile])} ({card})"


def place_name(known: Known, place: int) -> str:
    card, side = divmod(place, 2)
    if known.table.cards[card].building != card or card == EDGE:
        return f"at {card_name(known, card)}"
    return f"{'inside' if side == Side.INSIDE else 'outside'} {card_name(known, card)}"


def holder_name(known: Known, holder: int) -> str:
    piles = {DECK: "the item deck", DISCARD: "the discards", DRAWN: "the search draw"}
    if holder in piles:
        return piles[holder]
    if holder < FOUND:
        return f"{survivor_name(known, holder - HAND)}'s load"
    return f"the ground {place_name(known, holder - FOUND)}"


def special_number(known: Known, seat: int, deed: int) -> int:
    character = known.content.characters[known.table.survivors[seat].character]
    return character.specials[deed - BASIC_DEEDS]


def special_card(known: Known, seat: int, deed: int) -> models.Special:
    return nth(known.pack.specials, special_number(known, seat, deed))


def tile_at(known: Known, card: int) -> models.Tile:
    return known.pack.tiles[known.table.cards[card].tile][1]


def deed_name(known: Known, seat: int, deed: int) -> str:
    if deed < BASIC_DEEDS:
        return Deed(deed).name.title()
    return nth_name(known.pack.specials, special_number(known, seat, deed))


def deed_names(known: Known, seat: int, flags: Iterable[int]) -> str:
    return with_commas(deed_name(known, seat, deed) for deed, flag in enumerate(flags) if flag)


def phase_name(phase: int) -> str:
    return Phase(phase).name.capitalize().replace("_", "-")

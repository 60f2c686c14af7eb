"""How places and the holders of items are numbered."""

from dreadzoo.engine import rule
from dreadzoo.games.zombie_country.state import FOUND, HAND, Side, Table


@rule
def place_at(card: int, side: int) -> int:
    """Each card has two places in a row: its street, then its inside."""
    return 2 * card + side


@rule
def card_of(place: int) -> int:
    return place >> 1


@rule
def side_of(place: int) -> int:
    return place & 1


@rule
def street_of(card: int) -> int:
    return place_at(card, Side.STREET)


@rule
def inside_of(card: int) -> int:
    return place_at(card, Side.INSIDE)


@rule
def across_door(place: int) -> int:
    """The other place of the same card."""
    return place ^ 1


@rule
def place_count(table: Table) -> int:
    """How many places the laid cards have."""
    return 2 * table.card_count


@rule
def found_outside(card: int) -> int:
    """The holder of the found items on a card's street."""
    return FOUND + street_of(card)


@rule
def found_inside(card: int) -> int:
    """The holder of the found items in a card's building."""
    return FOUND + inside_of(card)


@rule
def is_hand(holder: int) -> bool:
    return HAND <= holder < FOUND


@rule
def is_found_on(holder: int, card: int) -> bool:
    """Whether a holder has the found items of either side of a card."""
    return found_outside(card) <= holder <= found_inside(card)

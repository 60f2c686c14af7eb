"""Small helpers for writing the observation."""

from dreadzoo.engine import rule, share
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.rules.survivors import seat_after
from dreadzoo.games.zombie_country.state import MAX_CARDS


@rule
def signed(amount: int, most: int) -> float:
    return share(most + amount, 2 * most)


@rule
def category(kind: int, kinds: int) -> float:
    """A category or a pointer. `NONE` gives 0."""
    return share(kind + 1, kinds)


@rule
def town_card(card: int) -> float:
    return category(card, MAX_CARDS)


@rule
def counted_from(content: Content, seat: int, other: int) -> int:
    """Where another seat stands in the observer's list of survivors."""
    return seat_after(content, other, content.players - seat)

"""Signed amounts, categories and pointers as numbers from 0 to 1."""

from dreadzoo.engine import rule, share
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

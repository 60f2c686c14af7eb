"""Small helpers for writing the observation."""

from dreadzoo.engine import rule, share
from dreadzoo.games.zombie_country.content.record import Content


@rule
def signed(amount: int, most: int) -> float:
    return share(most + amount, 2 * most)


@rule
def seat_after(content: Content, seat: int, steps: int) -> int:
    return seat + steps - (content.players if seat + steps >= content.players else 0)

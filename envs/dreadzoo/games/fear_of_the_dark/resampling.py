"""Resampling. Tiles and threats are bags, so only the item and secret piles need a new deal."""

from dreadzoo.engine import rule
from dreadzoo.games.fear_of_the_dark.content.record import Content
from dreadzoo.games.fear_of_the_dark.rules.setup import deal_piles
from dreadzoo.games.fear_of_the_dark.state import State


@rule
def redeal(state: State, content: Content, seat: int) -> None:
    deal_piles(state, content, seat)

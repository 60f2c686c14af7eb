"""Writing what is on one cell."""

import numpy as np

from dreadzoo.engine import rule
from dreadzoo.games.fear_of_the_dark.geometry import OUTSIDE, WALL, room_of, square_at
from dreadzoo.games.fear_of_the_dark.observation.fields import (
    CELL_KINDS,
    FLOOR_KINDS,
    SpotSight,
    StepSight,
)
from dreadzoo.games.fear_of_the_dark.state import PILES, Floor, Square, Table, Token


def _kind(token: Token, floor: Floor, pile: int) -> float:
    under = {Floor.PLAIN: 0, Floor.HOLE: 1, Floor.ITEM: 2 + pile, Floor.SECRET: 2 + PILES + pile}
    return (FLOOR_KINDS * token + under[floor]) / CELL_KINDS


_KINDS = np.array(
    [[[_kind(token, floor, pile) for pile in range(PILES)] for floor in Floor] for token in Token],
    np.float32,
)


@rule
def cell_kind(square: Square, token: int) -> float:
    """A cell under this token, as one value of `Cells`."""
    return float(_KINDS[token, square.floor, square.pile])


@rule
def is_free(square: Square, token: int) -> bool:
    """Whether an ordinary move may enter a cell under this token."""
    return (token == Token.NONE) & (square.floor != Floor.HOLE)


@rule
def see_square(table: Table, square: Square, sight: SpotSight) -> None:
    """Without branches, which the processor could not predict here."""
    sight.hole = square.floor == Floor.HOLE
    sight.obstacle = square.token == Token.OBSTACLE
    sight.lock = square.token == Token.LOCK
    sight.item = (square.floor == Floor.ITEM) & (table.item_piles[square.pile] > 0)
    sight.secret = (square.floor == Floor.SECRET) & (table.secret_piles[square.pile] > 0)


@rule
def see_step(table: Table, spot: int, sight: StepSight) -> None:
    if spot == WALL:
        sight.wall = 1
    elif spot == OUTSIDE:
        sight.open_door = 1
    else:
        sight.leak = table.rooms[room_of(spot)].leak
        see_square(table, square_at(table, spot), sight.cell)

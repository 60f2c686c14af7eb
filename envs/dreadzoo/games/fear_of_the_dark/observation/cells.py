"""Writing what is on one cell. Tables take the place of branches that could not be predicted."""

from itertools import product

import numpy as np

from dreadzoo.engine import rule
from dreadzoo.games.fear_of_the_dark.observation.fields import CELL_KINDS, FLOOR_KINDS, SpotSight
from dreadzoo.games.fear_of_the_dark.state import PILES, Floor, Square, Table, Token

_BARE_CODES = len(Floor) * PILES
_CODES = list(product(Token, Floor, range(PILES)))


def _kind(token: Token, floor: Floor, pile: int) -> float:
    under = {Floor.PLAIN: 0, Floor.HOLE: 1, Floor.ITEM: 2 + pile, Floor.SECRET: 2 + PILES + pile}
    return (FLOOR_KINDS * token + under[floor]) / CELL_KINDS


def _flags(token: Token, floor: Floor, stocked: bool) -> list[bool]:
    """In the order of `SpotSight`."""
    finds = [stocked and floor == symbol for symbol in (Floor.ITEM, Floor.SECRET)]
    return [floor == Floor.HOLE, token == Token.OBSTACLE, token == Token.LOCK, *finds]


_KINDS = np.array([_kind(*code) for code in _CODES], np.float32)
_FLAGS = np.array(
    [[_flags(token, floor, stocked) for stocked in (False, True)] for token, floor, _ in _CODES],
    np.float32,
)


@rule
def code_of(square: Square, token: int) -> int:
    """One number for a cell under this token. Bare plain floor is 0."""
    return _BARE_CODES * token + PILES * square.floor + square.pile


@rule
def stocked_symbols(table: Table) -> int:
    """The set of the codes of the bare symbols whose pile has a card."""
    codes = 0
    for pile in range(PILES):
        codes |= (table.item_piles[pile] > 0) << PILES * Floor.ITEM + pile
        codes |= (table.secret_piles[pile] > 0) << PILES * Floor.SECRET + pile
    return codes


@rule
def cell_kind(code: int) -> float:
    """As one value of `Cells`."""
    return float(_KINDS[code])


@rule
def see_cell(code: int, stocked: int, sight: SpotSight) -> None:
    row = stocked >> code % _BARE_CODES & 1
    sight.hole = _FLAGS[code, row, 0]
    sight.obstacle = _FLAGS[code, row, 1]
    sight.lock = _FLAGS[code, row, 2]
    sight.item = _FLAGS[code, row, 3]
    sight.secret = _FLAGS[code, row, 4]

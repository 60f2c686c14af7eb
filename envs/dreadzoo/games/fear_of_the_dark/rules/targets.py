"""What lies next to the figure, for the actions that need a step or a target (FOD-R11)."""

from dreadzoo.engine import Int8, Record, rule
from dreadzoo.games.fear_of_the_dark.geometry import OUTSIDE, Adjacent, find_adjacent, square_at
from dreadzoo.games.fear_of_the_dark.state import SIDES, Floor, Table, Token


class Targets(Record):
    """Each is a set of sides."""

    open_doors: Int8
    unbarred: Int8
    """Cells without a token (FOD-19)."""
    holes: Int8
    obstacles: Int8
    locks: Int8
    items: Int8
    """Symbols whose pile has a card, as are the secrets (FOD-14)."""
    secrets: Int8


@rule
def find_targets(table: Table, spot: int, targets: Targets) -> None:
    """It takes no branch, which the processor could not predict here."""
    adjacent = Adjacent()
    find_adjacent(table, spot, adjacent)
    spots = adjacent.spots
    for side in range(SIDES):
        square, is_cell = square_at(table, max(spots[side], 0)), spots[side] >= 0
        has_item = (square.floor == Floor.ITEM) & (table.item_piles[square.pile] > 0)
        has_secret = (square.floor == Floor.SECRET) & (table.secret_piles[square.pile] > 0)
        targets.open_doors |= (spots[side] == OUTSIDE) << side
        targets.unbarred |= (is_cell & (square.token == Token.NONE)) << side
        targets.holes |= (is_cell & (square.floor == Floor.HOLE)) << side
        targets.obstacles |= (is_cell & (square.token == Token.OBSTACLE)) << side
        targets.locks |= (is_cell & (square.token == Token.LOCK)) << side
        targets.items |= (is_cell & has_item) << side
        targets.secrets |= (is_cell & has_secret) << side

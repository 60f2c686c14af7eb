"""How near the player is to winning, for shaping."""

from dreadzoo.engine import rule
from dreadzoo.games.fear_of_the_dark.content.record import Content
from dreadzoo.games.fear_of_the_dark.state import Ending, Table


@rule
def progress(table: Table, content: Content, seat: int) -> float:
    """The share of the rooms that is revealed, with the way out as one more."""
    done = table.revealed + (table.ending == Ending.ESCAPED)
    return done / (table.revealed + table.maze_deck + 1)

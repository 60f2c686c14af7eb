"""The end of the game."""

from dreadzoo.engine import Outcome, announce, rule, settle
from dreadzoo.games.fear_of_the_dark.state import PLAYER, Ending, Happened, Table


@rule
def end_game(table: Table, ending: Ending) -> None:
    table.ending = ending
    announce(table, Happened.ENDED, PLAYER, ending)
    if ending == Ending.ESCAPED:
        settle(table, PLAYER, Outcome.WIN, 1.0)
    else:
        settle(table, PLAYER, Outcome.LOSS, -1.0)

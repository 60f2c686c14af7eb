"""The worths, in points, that the scripted bots and the estimates have in common."""

from dreadzoo.engine import rule
from dreadzoo.games.dead_by_daylight.state import Table

HOOKING, SACRIFICE_TOKEN = 28.0, 14.0
"""To the Killer."""
KILLERS_BLOODPOINT = 2.0
CROW_TOLL = 3.0
"""What a crow's bonus turn costs a Survivor."""


@rule
def repair_worth(table: Table, progress: int) -> int:
    return 5 + table.generators_done + 4 * progress


@rule
def gate_worth(progress: int) -> int:
    return 25 + 14 * progress


@rule
def rescue_worth(table: Table) -> float:
    return 30.0 + 2 * table.sacrifice


@rule
def stake(table: Table, who: int) -> float:
    """What it costs a Survivor to meet the Killer."""
    piece = table.pieces[who]
    if not piece.wounded:
        return 9.0
    return 2.0 if piece.wounded_this_round else 15.0 + 8 * piece.sacrifice_token

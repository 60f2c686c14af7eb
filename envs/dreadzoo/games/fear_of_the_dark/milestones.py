"""What the player can achieve on the way out of the maze."""

from collections.abc import Sequence
from enum import IntEnum

from dreadzoo.engine import bit, rule
from dreadzoo.games.fear_of_the_dark.content.record import Content
from dreadzoo.games.fear_of_the_dark.geometry import room_of
from dreadzoo.games.fear_of_the_dark.options import Options
from dreadzoo.games.fear_of_the_dark.state import Ending, Happened, Item, Secret, Table, Token


class Milestone(IntEnum):
    ROOM_ENTERED = 0
    OBSTACLE_CLEARED = 1
    SIXTH_REVEALED = 2
    ROOM_EXPLORED = 3
    THREAT_AVOIDED = 4
    ITEM_FOUND = 5
    MATCH_FOUND = 6
    SECRET_FOUND = 7
    PAPER_BURNED = 8
    THIRD_REVEALED = 9
    HALF_REVEALED = 10
    TWO_THIRDS_REVEALED = 11
    FIVE_SIXTHS_REVEALED = 12
    MAZE_REVEALED = 13
    ESCAPED = 14


_SIXTHS = (
    Milestone.SIXTH_REVEALED.value,
    Milestone.THIRD_REVEALED.value,
    Milestone.HALF_REVEALED.value,
    Milestone.TWO_THIRDS_REVEALED.value,
    Milestone.FIVE_SIXTHS_REVEALED.value,
)


def milestones_of(options: Options, agent: str) -> Sequence[Milestone]:
    return tuple(Milestone)


@rule
def _just_achieved(table: Table, index: int) -> int:
    """The milestones that one event of this decision shows."""
    event = table.events[index]
    match event.kind:
        case Happened.REMOVED if event.subject == Token.OBSTACLE:
            return bit(Milestone.OBSTACLE_CLEARED)
        case Happened.DREW_TILE if index > 0:
            cause = table.events[index - 1].kind
            if cause == Happened.RETURNED or cause == Happened.DISCARDED:
                return bit(Milestone.ROOM_EXPLORED)
        case Happened.THREAT if not event.target:
            return bit(Milestone.THREAT_AVOIDED)
        case Happened.FOUND_ITEM:
            is_match = event.subject == Item.MATCH
            return bit(Milestone.ITEM_FOUND) | is_match * bit(Milestone.MATCH_FOUND)
        case Happened.FOUND_SECRET:
            is_match = event.subject == Secret.MATCH
            return bit(Milestone.SECRET_FOUND) | is_match * bit(Milestone.MATCH_FOUND)
        case Happened.BURNED_PAPER:
            return bit(Milestone.PAPER_BURNED)
    return 0


@rule
def reached(table: Table, content: Content, seat: int) -> int:
    """The shares are of the maze deck as it was dealt. The whole maze includes what Stun adds."""
    found, dealt = 0, content.tile_count - content.reserve_tiles
    for index in range(table.event_count):
        found |= _just_achieved(table, index)
    for sixths in range(len(_SIXTHS)):
        found |= (6 * table.revealed >= (sixths + 1) * dealt) * bit(_SIXTHS[sixths])
    found |= (room_of(table.figure) > 0) * bit(Milestone.ROOM_ENTERED)
    found |= (table.maze_deck == 0) * bit(Milestone.MAZE_REVEALED)
    return found | (table.ending == Ending.ESCAPED) * bit(Milestone.ESCAPED)

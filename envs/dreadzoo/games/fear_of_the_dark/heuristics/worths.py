"""What exploring, a find, a mind card and a turning of a tile are worth."""

from dreadzoo.engine import rule, total
from dreadzoo.games.fear_of_the_dark.content.record import Content
from dreadzoo.games.fear_of_the_dark.geometry import (
    OUTSIDE,
    square_at,
)
from dreadzoo.games.fear_of_the_dark.heuristics.routes import (
    LOOKAHEAD,
    Route,
    action_towards,
    find_on_route,
    judge_join,
)
from dreadzoo.games.fear_of_the_dark.observation.question import symbol_by_door
from dreadzoo.games.fear_of_the_dark.rules.fire import cards_left, has_fire
from dreadzoo.games.fear_of_the_dark.state import (
    Item,
    Mind,
    Secret,
    Table,
    Threat,
    Token,
)

ACTIONS_A_MATCH = 4
ACTIONS_A_PAPER = 2
ACTIONS_A_ROOM = 1.5
SPARE_TO_EXPLORE = 4
"""The actions to spare at which exploring beats walking in, when a threat could be fatal."""


@rule
def wants_to_explore(table: Table, content: Content) -> bool:
    """Explore when a threat could end the game and there are actions to spare, or plenty anyway."""
    if table.maze_deck == 0:
        return False
    supply = total(table.hand) + cards_left(table) + ACTIONS_A_MATCH * table.matches
    spare = supply + ACTIONS_A_PAPER * table.papers - ACTIONS_A_ROOM * table.maze_deck
    danger = table.horrors > 0 and table.threat_deck[Threat.HORROR] > 0
    for tile in range(content.tile_count):
        if table.unseen_tiles[tile] and content.tiles[tile].echo and content.tiles[tile].threat:
            danger = danger or spare >= table.maze_deck
    if danger and content.sudden_death:
        return spare >= SPARE_TO_EXPLORE
    return spare >= SPARE_TO_EXPLORE + table.maze_deck


@rule
def finds_are_worth_it(table: Table) -> bool:
    useful = table.untaken_items[Item.MATCH] + table.untaken_items[Item.PAPER]
    useful += table.untaken_secrets[Secret.MATCH] + table.untaken_secrets[Secret.MAP]
    return useful >= 3 and table.maze_deck > 1


@rule
def free_steps(table: Table, content: Content, route: Route) -> int:
    """How far an ordinary move would go before something stops it."""
    for step in range(min(route.length, LOOKAHEAD)):
        spot = route.spots[step]
        if spot == OUTSIDE:
            explores = has_fire(table) and wants_to_explore(table, content)
            return step if explores and table.hand[Mind.EXPLORE] else step + 1
        if action_towards(table, spot) != Mind.MOVE or square_at(table, spot).token == Token.LOCK:
            return step
    return LOOKAHEAD


@rule
def card_worth(table: Table, content: Content, route: Route, card: int, copies: int) -> int:
    """How much one more of a card is worth beside so many copies of it."""
    needed = False
    for step in range(min(route.length, LOOKAHEAD)):
        needed = needed or action_towards(table, route.spots[step]) == card
    match card:
        case Mind.LIGHT:
            return 90 if table.matches and not copies else 5
        case Mind.MOVE:
            return 70 - 10 * copies
        case Mind.EXPLORE:
            return 65 - 10 * copies if wants_to_explore(table, content) else 20 - 10 * copies
        case Mind.PICK_UP:
            if copies or not finds_are_worth_it(table):
                return 8
            return 75 if find_on_route(table, route) else 35
    if copies:
        return 6
    return 80 if needed else 40 if card == Mind.CLEAR else 15


@rule
def join_worth(table: Table, content: Content, printed_side: int) -> int:
    """A good turning of the drawn tile is quick to cross, and opens towards empty space."""
    cost, crowd, ways_out = judge_join(table, content, printed_side)
    find = symbol_by_door(content.tiles[table.reveal.tile], printed_side)
    return -4 * cost - 2 * crowd + ways_out + 3 * find

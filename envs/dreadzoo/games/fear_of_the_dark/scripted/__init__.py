"""The scripted player: it follows the cheapest route onward, and packs its hand for that route."""

from dreadzoo.engine import Mask, Stream, pick_weighted, rule, total
from dreadzoo.games.fear_of_the_dark.actions import Act
from dreadzoo.games.fear_of_the_dark.content.record import Content
from dreadzoo.games.fear_of_the_dark.geometry import (
    DOOR_CELL,
    OUTSIDE,
    cell_of,
    room_of,
    square_at,
)
from dreadzoo.games.fear_of_the_dark.heuristics.routes import (
    LOOKAHEAD,
    Route,
    find_route,
    judge_join,
    symbol_by_door,
)
from dreadzoo.games.fear_of_the_dark.rules.finds import find_beside
from dreadzoo.games.fear_of_the_dark.rules.fire import cards_left, has_fire
from dreadzoo.games.fear_of_the_dark.state import (
    MINDS,
    NO_ROOM,
    SIDES,
    Floor,
    Item,
    Mind,
    Question,
    Secret,
    Secrets,
    Table,
    Threat,
    Token,
)

UNDECIDED = -1
ACTIONS_A_MATCH = 4
ACTIONS_A_PAPER = 2
ACTIONS_A_ROOM = 1.5
SPARE_TO_EXPLORE = 4
"""The actions to spare at which exploring beats walking in, when a threat could be fatal."""


@rule
def scripted(
    table: Table, secrets: Secrets, content: Content, seat: int, mask: Mask, stream: Stream
) -> int:
    route = Route()
    find_route(table, content, route)
    action = UNDECIDED
    match table.question.kind:
        case Question.ACTION:
            action = _action(table, content, route, mask)
        case Question.TAKE_CARD:
            action = _card(table, content, route, mask, True)
        case Question.RETURN_CARD | Question.DISCARD_CARD | Question.LOSE_CARD:
            action = _card(table, content, route, mask, False)
        case Question.STEP:
            action = _step(table, content, route, mask)
        case Question.CLEAR | Question.UNLOCK:
            action = Act.SIDE + route.sides[0]
        case Question.ROTATE:
            action = _join(table, content, mask)
        case Question.MAP_ROOM:
            action = _room(table, mask, False)
        case Question.PASSAGE_ROOM | Question.LEVER_ROOM:
            action = _room(table, mask, True)
        case Question.PASSAGE_WALL:
            action = _wall(table, mask)
    return action if action != UNDECIDED and mask[action] else pick_weighted(stream, mask)


@rule
def _wants_to_explore(table: Table, content: Content) -> bool:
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
def _finds_are_worth_it(table: Table) -> bool:
    useful = table.untaken_items[Item.MATCH] + table.untaken_items[Item.PAPER]
    useful += table.untaken_secrets[Secret.MATCH] + table.untaken_secrets[Secret.MAP]
    return useful >= 3 and table.maze_deck > 1


@rule
def _need(table: Table, spot: int) -> int:
    """The action that gets the figure towards or onto a spot of the route."""
    if spot == OUTSIDE:
        return Mind.MOVE
    square = square_at(table, spot)
    if square.token == Token.OBSTACLE:
        return Mind.CLEAR
    return Mind.TIPTOE if square.floor == Floor.HOLE else Mind.MOVE


@rule
def _free_steps(table: Table, content: Content, route: Route) -> int:
    """How far an ordinary move would go before something stops it."""
    for step in range(min(route.length, LOOKAHEAD)):
        spot = route.spots[step]
        if spot == OUTSIDE:
            explores = has_fire(table) and _wants_to_explore(table, content)
            return step if explores and table.hand[Mind.EXPLORE] else step + 1
        if _need(table, spot) != Mind.MOVE or square_at(table, spot).token == Token.LOCK:
            return step
    return LOOKAHEAD


@rule
def _action(table: Table, content: Content, route: Route, mask: Mask) -> int:
    held, ahead = total(table.hand), route.spots[0]
    if route.length == 0:
        return Act.PLAY + Mind.PICK_UP
    if ahead != OUTSIDE and square_at(table, ahead).token == Token.LOCK:
        return Act.KEY
    need, free = _need(table, ahead), _free_steps(table, content, route)
    escapes = table.maze_deck == 0 and free == route.length and free <= content.move_steps

    if not escapes:
        if held == 1 and mask[Act.PAPER]:
            return Act.PAPER
        if held == 1 and mask[Act.PLAY + Mind.LIGHT]:
            return Act.PLAY + Mind.LIGHT
        if held == 0 and mask[Act.STRIKE]:
            # One card that is spare anyway buys the larger hand.
            spare_card = cards_left(table) > content.light_cards + 1
            return Act.FORCE + Mind.LIGHT if spare_card else Act.STRIKE.value
        if mask[Act.PLAY + Mind.PICK_UP] and _finds_are_worth_it(table):
            return Act.PLAY + Mind.PICK_UP
    if need == Mind.MOVE and free == 0:
        return Act.PLAY + Mind.EXPLORE

    spare_cards = held - table.hand[Mind.MOVE] - (table.hand[Mind.LIGHT] if table.matches else 0)
    if need == Mind.MOVE and spare_cards > 0:
        stops_soon = free <= content.short_move_steps
        if stops_soon or not (table.hand[Mind.MOVE] or escapes):
            return Act.SHORT_MOVE
    if mask[Act.PLAY + need]:
        return Act.PLAY + need
    if held <= 2 and mask[Act.PLAY + Mind.LIGHT] and not escapes:
        return Act.PLAY + Mind.LIGHT
    return Act.FORCE + need


@rule
def _worth(table: Table, content: Content, route: Route, card: int, copies: int) -> int:
    """How much one more of a card is worth beside so many copies of it."""
    needed = False
    for step in range(min(route.length, LOOKAHEAD)):
        needed = needed or _need(table, route.spots[step]) == card
    match card:
        case Mind.LIGHT:
            return 90 if table.matches and not copies else 5
        case Mind.MOVE:
            return 70 - 10 * copies
        case Mind.EXPLORE:
            return 65 - 10 * copies if _wants_to_explore(table, content) else 20 - 10 * copies
        case Mind.PICK_UP:
            if copies or not _finds_are_worth_it(table):
                return 8
            return 75 if _find_on_route(table, route) else 35
    if copies:
        return 6
    return 80 if needed else 40 if card == Mind.CLEAR else 15


@rule
def _find_on_route(table: Table, route: Route) -> bool:
    for step in range(min(route.length - 1, LOOKAHEAD)):
        if find_beside(table, route.spots[step], True):
            return True
    return find_beside(table, table.figure, True)


@rule
def _card(table: Table, content: Content, route: Route, mask: Mask, taking: bool) -> int:
    """Take the card that is worth most, and give up the one that is worth least."""
    best, best_score = UNDECIDED, 0
    for card in range(MINDS):
        if mask[Act.CARD + card]:
            if taking:
                score = _worth(table, content, route, card, table.hand[card])
            else:
                copies = table.hand[card] if has_fire(table) else table.mind_deck[card]
                score = -_worth(table, content, route, card, copies - 1)
            if best == UNDECIDED or score > best_score:
                best, best_score = Act.CARD + card, score
    return best


@rule
def _step(table: Table, content: Content, route: Route, mask: Mask) -> int:
    onward = Act.STEP + route.sides[0]
    if route.length == 0 or not mask[onward]:
        return Act.STOP
    if mask[Act.STOP]:
        if route.spots[0] == OUTSIDE and _free_steps(table, content, route) == 0:
            return Act.STOP
        can_pick_up = table.hand[Mind.PICK_UP] > 0 and find_beside(table, table.figure, True)
        if can_pick_up and _finds_are_worth_it(table):
            return Act.STOP
    return onward


@rule
def _join(table: Table, content: Content, mask: Mask) -> int:
    best, best_score = UNDECIDED, 0
    for side in range(SIDES):
        if mask[Act.JOIN + side]:
            cost, crowd, ways_out = judge_join(table, content, side)
            find = symbol_by_door(content.tiles[table.reveal.tile], side)
            score = -4 * cost - 2 * crowd + ways_out + 3 * find
            if best == UNDECIDED or score > best_score:
                best, best_score = Act.JOIN + side, score
    return best


@rule
def _room(table: Table, mask: Mask, nearest: bool) -> int:
    """The nearest room for a way through; the furthest for a tile that need not be crossed."""
    here = table.rooms[room_of(table.figure)]
    best, best_score = UNDECIDED, 0
    for room in range(table.room_count):
        if mask[Act.ROOM + room]:
            distance = abs(table.rooms[room].x - here.x) + abs(table.rooms[room].y - here.y)
            score = -distance if nearest else distance
            if best == UNDECIDED or score > best_score:
                best, best_score = Act.ROOM + room, score
    return best


@rule
def _wall(table: Table, mask: Mask) -> int:
    """A wall with empty space behind it and a free cell before it; best, the figure's own."""
    room = table.rooms[table.question.argument]
    best = UNDECIDED
    for side in range(SIDES):
        square = room.squares[DOOR_CELL[side]]
        free = square.token == Token.NONE and square.floor != Floor.HOLE
        if mask[Act.SIDE + side] and room.neighbours[side] == NO_ROOM and free:
            if cell_of(table.figure) == DOOR_CELL[side]:
                return Act.SIDE + side
            best = Act.SIDE + side
    return best

"""Writing what a seat observes at any moment."""

from dreadzoo.engine import Array, rule, share, total, unary
from dreadzoo.games.fear_of_the_dark.content.record import Content
from dreadzoo.games.fear_of_the_dark.geometry import (
    OUTSIDE,
    WALL,
    beyond,
    cell_of,
    room_of,
    square_at,
)
from dreadzoo.games.fear_of_the_dark.heuristics.routes import LOOKAHEAD, Route, find_route
from dreadzoo.games.fear_of_the_dark.observation.fields import Observation, SpotSight, StepSight
from dreadzoo.games.fear_of_the_dark.observation.question import see_question
from dreadzoo.games.fear_of_the_dark.rules.finds import find_beside
from dreadzoo.games.fear_of_the_dark.rules.fire import cards_left
from dreadzoo.games.fear_of_the_dark.rules.moving import leads_on
from dreadzoo.games.fear_of_the_dark.state import (
    CELLS,
    MAX_TILES,
    MINDS,
    PILE_SIZE,
    PILES,
    SIDES,
    Floor,
    Question,
    Secrets,
    Square,
    Table,
    Token,
)


@rule
def _few(count: int) -> float:
    return share(count, count + 1)


@rule
def _shares(values: Array[float], bag: Array[int]) -> None:
    each = 1 / max(1, total(bag))
    for kind in range(len(bag)):
        values[kind] = bag[kind] * each


@rule
def observe(table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation) -> None:
    seen.sudden_death = content.sudden_death
    seen.exit_in_last_room = content.exit_in_last_room
    _see_means(table, seen)
    _see_decks(table, secrets, content, seen)
    _see_surroundings(table, secrets, content, seen)
    if table.question.seat == seat:
        see_question(table, content, seen)


@rule
def _see_means(table: Table, seen: Observation) -> None:
    for card in range(MINDS):
        seen.hand[card] = _few(table.hand[card])
        seen.mind_deck[card] = _few(table.mind_deck[card])
    unary(seen.hand_size, total(table.hand))
    unary(seen.mind_left, cards_left(table))
    unary(seen.matches, table.matches)
    seen.papers, seen.keys, seen.horrors = _few(table.papers), _few(table.keys), _few(table.horrors)


@rule
def _see_decks(table: Table, secrets: Secrets, content: Content, seen: Observation) -> None:
    unary(seen.maze_deck, table.maze_deck)
    seen.reserve = _few(table.reserve)
    threats = echoes = both = 0
    for index in range(MAX_TILES):
        tile, unseen = content.tiles[index], table.unseen_tiles[index]
        threats += unseen * tile.threat
        echoes += unseen * tile.echo
        both += unseen * tile.threat * tile.echo
    each = 1 / max(1, table.maze_deck + table.reserve)
    seen.threat_odds, seen.echo_odds = threats * each, echoes * each
    seen.threatening_echo_odds = both * each
    _shares(seen.threats, table.threat_deck)
    _shares(seen.items, table.untaken_items)
    _shares(seen.secrets, table.untaken_secrets)
    for pile in range(PILES):
        size = table.item_piles[pile]
        seen.item_piles[pile] = share(size, PILE_SIZE)
        seen.secret_piles[pile] = share(table.secret_piles[pile], PILE_SIZE)
        for depth in range(size if secrets.peeked[pile] else 0):
            seen.peeked[pile][depth][secrets.items[pile][size - 1 - depth]] = 1


@rule
def _see_square(table: Table, square: Square, sight: SpotSight) -> None:
    """Without branches, which the processor could not predict here."""
    sight.hole = square.floor == Floor.HOLE
    sight.obstacle = square.token == Token.OBSTACLE
    sight.lock = square.token == Token.LOCK
    sight.item = (square.floor == Floor.ITEM) & (table.item_piles[square.pile] > 0)
    sight.secret = (square.floor == Floor.SECRET) & (table.secret_piles[square.pile] > 0)


@rule
def _see_step(table: Table, spot: int, sight: StepSight) -> None:
    if spot == WALL:
        sight.wall = 1
    elif spot == OUTSIDE:
        sight.open_door = 1
    else:
        sight.leak = table.rooms[room_of(spot)].leak
        _see_square(table, square_at(table, spot), sight.cell)


@rule
def _see_surroundings(table: Table, secrets: Secrets, content: Content, seen: Observation) -> None:
    room = room_of(table.figure)
    seen.cell[cell_of(table.figure)] = 1
    seen.in_leak = table.rooms[room].leak
    for side in range(SIDES):
        spot = beyond(table, table.figure, side)
        if spot == OUTSIDE and not leads_on(table, content, room):
            spot = WALL
        _see_step(table, spot, seen.around[side])
        if seen.around[side].cell.item:
            pile = square_at(table, spot).pile
            if secrets.peeked[pile]:
                seen.peeked_beside[secrets.items[pile][table.item_piles[pile] - 1]] = 1

    shown = table.question.argument if table.question.kind == Question.LEVER_CELL else room
    for cell in range(CELLS):
        _see_square(table, table.rooms[shown].squares[cell], seen.room[cell])

    route = Route()
    find_route(table, content, route)
    if route.length:
        seen.route_starts[route.sides[0]] = 1
        seen.route_length = share(route.length, 2 * LOOKAHEAD)
    for step in range(min(route.length, LOOKAHEAD)):
        spot = route.spots[step]
        _see_step(table, spot, seen.route[step])
        seen.route[step].find_beside = spot != OUTSIDE and find_beside(table, spot, fire=True)

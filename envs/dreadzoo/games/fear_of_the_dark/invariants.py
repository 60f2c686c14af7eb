"""What holds in every position."""

from dreadzoo.engine import rule, total
from dreadzoo.games.fear_of_the_dark.content.record import START_TILE, Content
from dreadzoo.games.fear_of_the_dark.geometry import (
    EASTWARD,
    NORTHWARD,
    room_at,
    room_of,
    square_at,
)
from dreadzoo.games.fear_of_the_dark.rules.fire import has_fire
from dreadzoo.games.fear_of_the_dark.state import (
    FATAL_HORRORS,
    ITEMS,
    MAX_HAND,
    MINDS,
    PILES,
    PLAYER,
    SECRETS,
    SIDES,
    Item,
    State,
    Table,
    Token,
)


@rule
def check(state: State, content: Content) -> None:
    _check_cards(state, content)
    _check_piles(state)
    _check_maze(state.table, content)


@rule
def _check_cards(state: State, content: Content) -> None:
    table = state.table
    for card in range(MINDS):
        if table.hand[card] + table.mind_deck[card] + table.discarded[card] != content.mind[card]:
            raise AssertionError("a mind card was made or lost")
    if total(table.hand) > MAX_HAND:
        raise AssertionError("the hand is too large")
    if table.matches > content.match_tokens:
        raise AssertionError("there are more matches than match tokens")
    if table.keys > content.items[Item.KEY] or table.papers > content.items[Item.PAPER]:
        raise AssertionError("table.keys or table.papers is more than the pack has")
    if table.horrors >= FATAL_HORRORS and content.sudden_death and not table.over:
        raise AssertionError("table.horrors is fatal, but the game goes on")
    if total(table.unseen_tiles) != table.maze_deck + table.reserve:
        raise AssertionError("the unseen tiles are not the maze deck and the reserve")
    if table.revealed + total(table.unseen_tiles) != content.tile_count:
        raise AssertionError("a tile was made or lost")
    for tile in range(content.tile_count, len(table.unseen_tiles)):
        if table.unseen_tiles[tile]:
            raise AssertionError("an unseen tile is not in the pack")


@rule
def _check_piles(state: State) -> None:
    table, hidden, known = state.table, state.hidden, state.secrets[PLAYER]
    for item in range(ITEMS):
        dealt = 0
        for pile in range(PILES):
            for card in range(table.item_piles[pile]):
                dealt += hidden.items[pile][card] == item
                if known.peeked[pile] and known.items[pile][card] != hidden.items[pile][card]:
                    raise AssertionError("a pile is not as it was seen")
        if dealt > table.untaken_items[item]:
            raise AssertionError("an item was made")
    for secret in range(SECRETS):
        dealt = 0
        for pile in range(PILES):
            for card in range(table.secret_piles[pile]):
                dealt += hidden.secrets[pile][card] == secret
        if dealt > table.untaken_secrets[secret]:
            raise AssertionError("a secret was made")


@rule
def _check_maze(table: Table, content: Content) -> None:
    if table.last_room >= table.room_count:
        raise AssertionError("table.last_room is not below table.room_count")
    if room_of(table.figure) >= table.room_count:
        raise AssertionError("table.figure is outside the maze")
    obstacles, locks = table.supply[Token.OBSTACLE], table.supply[Token.LOCK]
    for index in range(table.room_count):
        room = table.rooms[index]
        if room.tile != START_TILE and room.tile >= content.tile_count:
            raise AssertionError("a room's tile is not in the pack")
        for square in room.squares:
            obstacles += square.token == Token.OBSTACLE
            locks += square.token == Token.LOCK
        if room_at(table, room.x, room.y) != index:
            raise AssertionError("two rooms overlap")
        for side in range(SIDES):
            there = room_at(table, room.x + EASTWARD[side], room.y + NORTHWARD[side])
            if room.neighbours[side] != there:
                raise AssertionError("a room's neighbours are not the rooms beside it")
    if obstacles != content.obstacle_tokens or locks != content.lock_tokens:
        raise AssertionError("a token was made or lost")
    if square_at(table, table.figure).token != Token.NONE:
        raise AssertionError("the figure stands on a token")
    if table.rooms[room_of(table.figure)].leak and has_fire(table):
        raise AssertionError("there is fire in the leak room")

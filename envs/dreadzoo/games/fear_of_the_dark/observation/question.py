"""Writing what belongs to the pending question."""

from dreadzoo.engine import rule, share
from dreadzoo.games.fear_of_the_dark.content.record import Content, Tile
from dreadzoo.games.fear_of_the_dark.geometry import (
    DOOR_CELL,
    EASTWARD,
    NEXT_CELL,
    NORTHWARD,
    WALL,
    is_open_door,
    place_behind,
    printed_side_at,
    room_at,
    room_of,
    turns_to_join,
)
from dreadzoo.games.fear_of_the_dark.observation.cells import cell_kind, code_of
from dreadzoo.games.fear_of_the_dark.observation.counts import unary
from dreadzoo.games.fear_of_the_dark.observation.fields import FAR, JoinSight, Observation
from dreadzoo.games.fear_of_the_dark.rules.maze import gets_token
from dreadzoo.games.fear_of_the_dark.rules.revealing import can_join
from dreadzoo.games.fear_of_the_dark.state import (
    CELLS,
    MAX_ROOMS,
    NO_ROOM,
    PILE_SIZE,
    PILES,
    SIDES,
    Edge,
    Floor,
    Question,
    Secrets,
    Table,
    Token,
)


@rule
def see_question(table: Table, secrets: Secrets, content: Content, seen: Observation) -> None:
    question = table.question
    seen.question[question.kind] = 1
    unary(seen.steps_left, table.move.steps_left)
    seen.may_stop = table.move.steps_taken > 0
    seen.tiptoeing = table.move.tiptoe
    match question.kind:
        case Question.DISCARD_CARD:
            seen.paying_for[question.argument] = 1
        case Question.TAKE_CARD:
            unary(seen.cards_to_take, question.argument)
        case Question.PICK_UP:
            seen.secrets_allowed = question.argument
        case Question.ROTATE:
            _see_drawn_tile(table, content, seen)
        case Question.MAP_ROOM | Question.PASSAGE_ROOM | Question.LEVER_ROOM:
            _see_rooms_to_choose(table, seen)
        case Question.MAP_DOOR | Question.PASSAGE_WALL | Question.LEVER_CELL:
            _see_rooms_to_choose(table, seen)
            seen.rooms[question.argument].chosen = 1
        case Question.PEEK:
            for pile in range(PILES):
                seen.piles[pile].cards = share(table.item_piles[pile], PILE_SIZE)
                seen.piles[pile].known = secrets.peeked[pile]


@rule
def _see_drawn_tile(table: Table, content: Content, seen: Observation) -> None:
    reveal, tile = table.reveal, content.tiles[table.reveal.tile]
    seen.walking_in = reveal.walking_in
    seen.tile_threat, seen.tile_echo = tile.threat, tile.echo
    seen.tile_beside = share(reveal.room + 1, MAX_ROOMS)
    seen.tile_side[reveal.side] = 1
    for cell in range(CELLS):
        square = tile.squares[cell]
        token = square.token if gets_token(table, content, reveal.tile, cell) else Token.NONE.value
        seen.tile_cells[cell] = cell_kind(code_of(square, token))
    for side in range(SIDES):
        seen.tile_doors[side] = tile.doors[side]
        if can_join(table, content, side):
            _see_join(table, tile, printed_side=side, join=seen.joins[side])


@rule
def _see_join(table: Table, tile: Tile, printed_side: int, join: JoinSight) -> None:
    join.legal, join.find = 1, symbol_by_door(tile, printed_side)
    x, y = place_behind(table, table.reveal.room, table.reveal.side)
    turns = turns_to_join(printed_side, table.reveal.side)
    for side in range(SIDES):
        door = printed_side_at(side, turns)
        if tile.doors[door] and room_at(table, x + EASTWARD[side], y + NORTHWARD[side]) == NO_ROOM:
            join.open_door[side] = 1


@rule
def symbol_by_door(tile: Tile, printed_side: int) -> bool:
    """Whether an item or secret symbol lies beside a door's cell."""
    for side in range(SIDES):
        cell = NEXT_CELL[DOOR_CELL[printed_side], side]
        if cell != WALL:
            floor = tile.squares[cell].floor
            if floor == Floor.ITEM or floor == Floor.SECRET:
                return True
    return False


@rule
def _see_rooms_to_choose(table: Table, seen: Observation) -> None:
    here = table.rooms[room_of(table.figure)]
    for index in range(table.room_count):
        room, sight = table.rooms[index], seen.rooms[index]
        sight.laid = 1
        for side in range(SIDES):
            ahead = (room.x - here.x) * EASTWARD[side] + (room.y - here.y) * NORTHWARD[side]
            sight.offset[side] = share(ahead, FAR)
            sight.open_door[side] = is_open_door(table, index, side)
            sight.wall[side] = room.edges[side] == Edge.WALL
        for square in room.squares:
            if square.token == Token.LOCK:
                sight.lock = 1

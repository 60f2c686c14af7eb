"""Writing what belongs to the pending question."""

from dreadzoo.engine import rule, share, unary
from dreadzoo.games.fear_of_the_dark.content.record import Content
from dreadzoo.games.fear_of_the_dark.geometry import EASTWARD, NORTHWARD, is_open_door, room_of
from dreadzoo.games.fear_of_the_dark.heuristics.routes import BLOCKED, judge_join, symbol_by_door
from dreadzoo.games.fear_of_the_dark.observation.fields import FAR, Observation
from dreadzoo.games.fear_of_the_dark.rules.revealing import can_join
from dreadzoo.games.fear_of_the_dark.state import SIDES, Edge, Question, Table, Token


@rule
def see_question(table: Table, content: Content, seen: Observation) -> None:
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
            _see_maze(table, seen)
        case Question.MAP_DOOR | Question.PASSAGE_WALL | Question.LEVER_CELL:
            _see_maze(table, seen)
            seen.rooms[question.argument].chosen = 1


@rule
def _see_drawn_tile(table: Table, content: Content, seen: Observation) -> None:
    tile = content.tiles[table.reveal.tile]
    seen.walking_in = table.reveal.walking_in
    seen.tile_threat, seen.tile_echo = tile.threat, tile.echo
    for side in range(SIDES):
        if can_join(table, content, side):
            join = seen.joins[side]
            cost, crowd, ways_out = judge_join(table, content, side)
            join.legal, join.cost = 1, cost / BLOCKED
            join.crowd, join.ways_out = crowd / SIDES, ways_out / (SIDES - 1)
            join.find = symbol_by_door(tile, side)


@rule
def _see_maze(table: Table, seen: Observation) -> None:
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

"""Laying out a game (DBD-1 to DBD-6)."""

from dreadzoo.engine import Frame, bit, pick, pick_bit, push, rule, without
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.rules.board import current_turn, in_turn_order
from dreadzoo.games.dead_by_daylight.rules.draft import begin_draft
from dreadzoo.games.dead_by_daylight.rules.effects import give_reveals
from dreadzoo.games.dead_by_daylight.rules.prompts import note
from dreadzoo.games.dead_by_daylight.rules.rounds import reset_round
from dreadzoo.games.dead_by_daylight.state import Happened, State, Step
from dreadzoo.games.dead_by_daylight.vocabulary import (
    FACES,
    KILLER,
    MAX_ITEMS,
    NONE,
    PIECES,
    SURVIVORS,
    Mode,
    Obstacle,
)


@rule
def setup(state: State, content: Content) -> None:
    table, stream = state.table, state.hidden.stream
    table.map = pick_bit(stream, content.map_pool)
    board = content.maps[table.map]
    for room in range(board.room_count):
        table.rooms[room].props = board.rooms[room].props
    for path in range(board.path_count):
        table.paths[path] = Obstacle.WALL if board.walls[path] else Obstacle.NOTHING
    table.unrevealed = content.props
    for item in range(MAX_ITEMS):
        state.hidden.item_deck[item] = content.items[item].count
    _seat_characters(state, content)
    table.first = pick(stream, SURVIVORS)
    table.carried = current_turn(table).owner = NONE
    reset_round(state, content)
    push(table, Step.PLACE_PIECES)
    for position in range(SURVIVORS - 1, -1, -1):
        give_reveals(table, in_turn_order(table, position), count=1, optional=False)
    if content.mode != Mode.ADEPT:
        begin_draft(state, content)


@rule
def _seat_characters(state: State, content: Content) -> None:
    table, stream, pool = state.table, state.hidden.stream, content.survivor_pool
    for who in range(SURVIVORS):
        piece = table.pieces[who]
        piece.character = (
            pick_bit(stream, pool) if content.lineup[who] == NONE else content.lineup[who]
        )
        pool = without(pool, bit(piece.character))
        piece.perks = content.survivors[piece.character].perks
        piece.bloodpoints = content.numbers.survivor_bloodpoints
        piece.sacrifice_token = 1
        piece.room = NONE
    killer = table.pieces[KILLER]
    killer.character = pick_bit(stream, content.killer_pool)
    killer.perks = content.killers[killer.character].perks
    killer.bloodpoints = content.numbers.killer_bloodpoints
    killer.room = NONE


@rule
def place_pieces(state: State, content: Content, frame: Frame) -> None:
    """A die gives each piece its starting room, and pays and reveals nothing (DBD-6, DBD-R13)."""
    table = state.table
    for position in range(PIECES):
        who, face = in_turn_order(table, position), pick(state.hidden.stream, FACES)
        table.pieces[who].room = content.maps[table.map].start_rooms[face]
        note(table, Happened.STARTED, who, table.pieces[who].room, face)

"""Revealing a room, and dark echoes."""

from dreadzoo.engine import Frame, Mask, announce, ask, draw, push, rule
from dreadzoo.games.fear_of_the_dark.actions import Act
from dreadzoo.games.fear_of_the_dark.content.record import Content
from dreadzoo.games.fear_of_the_dark.geometry import (
    DOOR_CELL,
    opposite,
    place_behind,
    spot_at,
    turns_to_join,
)
from dreadzoo.games.fear_of_the_dark.rules.maze import gets_token, lay_tile, remove_newest_room
from dreadzoo.games.fear_of_the_dark.rules.threats import flip_threat
from dreadzoo.games.fear_of_the_dark.state import (
    PLAYER,
    SIDES,
    Floor,
    Happened,
    Question,
    Secrets,
    State,
    Step,
    Table,
)


@rule
def reveal_room(state: State, room: int, side: int, walking_in: bool) -> None:
    """Draw the tile behind an open door, and ask how to turn it (FOD-21)."""
    table, reveal = state.table, state.table.reveal
    table.maze_deck -= 1
    table.revealed += 1
    reveal.tile = draw(state.hidden.stream, table.unseen_tiles)
    reveal.room, reveal.side, reveal.walking_in = room, side, walking_in
    announce(table, Happened.DREW_TILE, PLAYER, reveal.tile)
    ask(table, Question.ROTATE, PLAYER)


@rule
def can_join(table: Table, content: Content, printed_side: int) -> bool:
    """A tile joins by a door, and when walking in by one whose cell the move may enter (FOD-22,
    FOD-R9)."""
    tile, entry = content.tiles[table.reveal.tile], DOOR_CELL[printed_side]
    if not tile.doors[printed_side]:
        return False
    if not table.reveal.walking_in:
        return True
    if tile.squares[entry].floor == Floor.HOLE:
        return table.move.tiptoe != 0
    return not gets_token(table, content, table.reveal.tile, entry)


@rule
def list_joins(table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask) -> None:
    for side in range(SIDES):
        mask[Act.JOIN + side] = can_join(table, content, side)


@rule
def join_tile(state: State, content: Content, asked: Frame, kind: Act, printed_side: int) -> None:
    """Lay the tile and enter it, then meet its threat, then its echo. Either of these ends a move
    (FOD-23, FOD-R10)."""
    table, reveal = state.table, state.table.reveal
    tile = content.tiles[reveal.tile]
    x, y = place_behind(table, reveal.room, reveal.side)
    turns = turns_to_join(printed_side, reveal.side)
    room = lay_tile(table, content, reveal.tile, x=x, y=y, turns=turns)
    announce(table, Happened.LAID, PLAYER, subject=reveal.tile, target=room)
    if reveal.walking_in:
        table.figure = spot_at(room, DOOR_CELL[opposite(reveal.side)])
        if tile.threat or tile.echo:
            table.move.steps_left = 0
    if tile.echo:
        push(table, Step.ECHO)
    if tile.threat:
        flip_threat(state, content, room)


@rule
def echo(state: State, content: Content, frame: Frame) -> None:
    """An echo room vanishes and puts the figure back before its door. The next tile takes its
    place, as by Explore (FOD-26, FOD-27, FOD-R15)."""
    table, reveal = state.table, state.table.reveal
    announce(table, Happened.ECHOED, PLAYER, reveal.tile)
    if reveal.walking_in:
        table.figure = spot_at(reveal.room, DOOR_CELL[reveal.side])
    remove_newest_room(table)
    table.last_room = reveal.room
    if table.maze_deck > 0:
        reveal_room(state, reveal.room, reveal.side, walking_in=False)

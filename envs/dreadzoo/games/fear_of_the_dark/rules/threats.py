"""Threat cards."""

from dreadzoo.engine import Frame, announce, ask, draw, rule, total
from dreadzoo.games.fear_of_the_dark.actions import Act
from dreadzoo.games.fear_of_the_dark.content.record import Content
from dreadzoo.games.fear_of_the_dark.geometry import DOOR_CELL
from dreadzoo.games.fear_of_the_dark.rules.ending import end_game
from dreadzoo.games.fear_of_the_dark.rules.fire import cards_left, discard_card, put_out_fire
from dreadzoo.games.fear_of_the_dark.rules.maze import place_token
from dreadzoo.games.fear_of_the_dark.state import (
    FATAL_HORRORS,
    PLAYER,
    Ending,
    Happened,
    Question,
    State,
    Table,
    Threat,
    Token,
)


@rule
def flip_threat(state: State, content: Content, room: int) -> None:
    """A revealed threat room flips a card, which acts only on walking in, Leak excepted (FOD-24,
    FOD-25, FOD-48)."""
    table = state.table
    if total(table.threat_deck) == 0:
        return
    threat = draw(state.hidden.stream, table.threat_deck)
    takes_effect = table.reveal.walking_in != 0 or threat == Threat.LEAK
    announce(table, Happened.THREAT, PLAYER, subject=threat, target=takes_effect)
    if not takes_effect:
        return
    match threat:
        case Threat.HORROR:
            _horror(table, content)
        case Threat.STUN:
            _stun(table)
        case Threat.DRAUGHT:
            put_out_fire(table)
        case Threat.COLLAPSE:
            _block_way_back(table, content, Token.OBSTACLE)
        case Threat.LOCK_IN:
            _block_way_back(table, content, Token.LOCK)
        case Threat.LEAK:
            _leak(table, room)


@rule
def _horror(table: Table, content: Content) -> None:
    """A Horror costs a mind card. A second one is fatal, except on Easy (FOD-28, FOD-46)."""
    table.horrors += 1
    if table.horrors >= FATAL_HORRORS and content.sudden_death:
        end_game(table, Ending.SECOND_HORROR)
    elif cards_left(table) > 0:
        ask(table, Question.LOSE_CARD, PLAYER)


@rule
def lose_card(state: State, content: Content, asked: Frame, kind: Act, card: int) -> None:
    discard_card(state.table, card)


@rule
def _stun(table: Table) -> None:
    """Stun moves a reserve tile to the maze deck, even to an empty one (FOD-29, FOD-R14)."""
    if table.reserve > 0:
        table.reserve -= 1
        table.maze_deck += 1


@rule
def _block_way_back(table: Table, content: Content, token: Token) -> None:
    """A token lands on the cell that the figure came from. In an echo room that is fatal instead,
    except on Easy, where nothing happens (FOD-31, FOD-32, FOD-47, FOD-R16)."""
    reveal = table.reveal
    if not content.tiles[reveal.tile].echo:
        place_token(table, table.rooms[reveal.room].squares[DOOR_CELL[reveal.side]], token)
    elif content.sudden_death:
        end_game(table, Ending.LOST_IN_ECHO)


@rule
def _leak(table: Table, room: int) -> None:
    """A Leak marks the room, and puts out the fire of a figure in it. There is one leak token, so a
    pack's further Leaks do nothing (FOD-33, FOD-34, FOD-R23)."""
    for other in range(table.room_count):
        if table.rooms[other].leak:
            return
    table.rooms[room].leak = 1
    if table.reveal.walking_in:
        put_out_fire(table)

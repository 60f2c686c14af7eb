"""Dead by Daylight as a picture: the tracks, the map, the players' boards and the viewer's hand."""

from dreadzoo.engine.drawing import BOARD, Canvas
from dreadzoo.games.dead_by_daylight.drawing.boards import draw_boards, draw_hand, draw_tracks
from dreadzoo.games.dead_by_daylight.drawing.rooms import draw_map
from dreadzoo.games.dead_by_daylight.text.names import Known, piece_name
from dreadzoo.games.dead_by_daylight.vocabulary import PIECES


def draw(canvas: Canvas, known: Known) -> None:
    side, main = BOARD.inset(8).cut_right(300, gap=8)
    tracks, rooms = main.cut_top(48, gap=8)
    hand, boards = side.cut_bottom(124, gap=6)
    draw_tracks(canvas, tracks, known)
    draw_map(canvas, rooms, known)
    draw_boards(canvas, boards, known)
    draw_hand(canvas, hand, known)


def seat_name(known: Known, seat: int) -> str:
    played = [who for who in range(PIECES) if known.content.seat_of[who] == seat]
    return " with ".join(piece_name(known, who) for who in played)

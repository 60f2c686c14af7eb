"""A Touch of Evil as a picture: the town, the Elders and the hand, and beside them the sheets."""

from dreadzoo.engine.drawing import BOARD, Canvas
from dreadzoo.games.touch_of_evil.drawing.cards import draw_elders, draw_hand, draw_tracks
from dreadzoo.games.touch_of_evil.drawing.sheets import draw_heroes, draw_villain
from dreadzoo.games.touch_of_evil.drawing.town import draw_town
from dreadzoo.games.touch_of_evil.text.names import Known, hero_name


def draw(canvas: Canvas, known: Known) -> None:
    side, main = BOARD.inset(8).cut_right(280, gap=6)
    tracks, main = main.cut_top(46, gap=6)
    hand, main = main.cut_bottom(80, gap=6)
    elders, town = main.cut_bottom(86, gap=6)
    villain, heroes = side.cut_top(112, gap=6)
    draw_tracks(canvas, tracks, known)
    draw_town(canvas, town, known)
    draw_elders(canvas, elders, known)
    draw_hand(canvas, hand, known)
    draw_villain(canvas, villain, known)
    draw_heroes(canvas, heroes, known)


def seat_name(known: Known, seat: int) -> str:
    return hero_name(known, seat)

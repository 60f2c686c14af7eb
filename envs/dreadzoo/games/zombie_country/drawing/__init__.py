"""Zombie Country as a picture: the clock, the town, the team and the viewer's cards."""

from dreadzoo.engine.drawing import BOARD, Canvas
from dreadzoo.games.zombie_country.drawing.team import draw_clock, draw_hand, draw_team
from dreadzoo.games.zombie_country.drawing.town import draw_town
from dreadzoo.games.zombie_country.text.names import Known
from dreadzoo.games.zombie_country.text.names import survivor_name as seat_name

__all__ = ["draw", "seat_name"]


def draw(canvas: Canvas, known: Known) -> None:
    clock, rest = BOARD.inset(8).cut_top(56, gap=6)
    hand, rest = rest.cut_bottom(66, gap=6)
    team, town = rest.cut_bottom(118, gap=6)
    draw_clock(canvas, clock, known)
    draw_town(canvas, town, known)
    draw_team(canvas, team, known)
    draw_hand(canvas, hand, known)

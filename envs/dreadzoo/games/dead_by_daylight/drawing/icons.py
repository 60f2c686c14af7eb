"""The colours and signs of props, paths and pieces."""

from dreadzoo.engine.drawing import Area, Canvas, Colour, Point, blend, initials, token
from dreadzoo.games.dead_by_daylight.text.names import Known, piece_name
from dreadzoo.games.dead_by_daylight.vocabulary import FACE_DOWN, KILLER, Card, Obstacle, Prop

CATEGORY_COLOURS = (Colour.YELLOW, Colour.BLUE, Colour.GREEN, Colour.RED)
CARD_COLOURS = (Colour.GREEN, Colour.BLUE, Colour.ORANGE, Colour.PURPLE, Colour.MUTED)
_DASHES = (0, 9, 1, 0)
_SURVIVOR_COLOURS = (Colour.TEAL, Colour.PINK, Colour.INK, Colour.ORANGE)

_SIGNS: dict[int, list[list[Point]]] = {
    Prop.GENERATOR: [[(6, 2), (3.5, 5), (6.5, 5), (4, 8)]],
    Prop.GATE: [[(2.5, 8), (2.5, 2.5), (7.5, 2.5), (7.5, 8)], [(5, 2.5), (5, 8)]],
    Prop.CHEST: [[(2, 7.5), (2, 3), (8, 3), (8, 7.5), (2, 7.5)], [(2, 5), (8, 5)]],
    Prop.LOCKER: [[(3.3, 8), (3.3, 2), (6.7, 2), (6.7, 8), (3.3, 8)]],
    Prop.CROW: [[(1.8, 4.5), (3.4, 3.5), (5, 6.8), (6.6, 3.5), (8.2, 4.5)]],
    Prop.PALLET: [[(2, y), (8, y)] for y in (2.8, 5, 7.2)],
    Prop.HOOK: [[(6.3, 2), (6.3, 6.8), (5, 8), (3.3, 7.3), (3, 5.6)]],
    Prop.TOTEM: [[(2.5, 8), (6, 2)], [(7.5, 8), (4, 2)], [(3.2, 6.5), (6.8, 6.5)]],
}
"""Strokes on a tile of 10 by 10."""


def draw_prop(canvas: Canvas, area: Area, prop: int) -> None:
    if prop >= FACE_DOWN:
        colour = CATEGORY_COLOURS[prop - FACE_DOWN]
        canvas.box(area, blend(colour, 0.18), blend(colour, 0.7), radius=3)
        canvas.text(area, "?", 12, colour, bold=True, align="centre")
        return
    canvas.box(area, CATEGORY_COLOURS[prop // 2], radius=3)
    for stroke in _SIGNS[prop]:
        canvas.line([area.at(x / 10, y / 10) for x, y in stroke], Colour.TABLE, 1.8)


def draw_path(canvas: Canvas, line: list[Point], kind: int) -> None:
    canvas.line(line, CARD_COLOURS[kind], 3 if kind == Card.CROUCH else 2.5, _DASHES[kind])
    if kind == Card.VAULT:
        canvas.arrowhead(line[-1], line[max(0, len(line) - 4)], CARD_COLOURS[kind], 14)


def draw_obstacle(canvas: Canvas, area: Area, obstacle: int) -> None:
    if obstacle == Obstacle.PALLET:
        draw_prop(canvas, area, Prop.PALLET)
    elif obstacle == Obstacle.BEAR_TRAP:
        canvas.disc(area.centre, area.width / 2, Colour.RED, Colour.TABLE)
        teeth = [area.at(0.2 + 0.15 * n, 0.35 if n % 2 else 0.62) for n in range(5)]
        canvas.line(teeth, Colour.TABLE, 1.6)
    elif obstacle != Obstacle.NOTHING:
        canvas.box(area, Colour.MUTED if obstacle == Obstacle.WALL else Colour.EDGE, radius=1)
        for joint in (
            (0, 0.5, 1, 0.5),
            (0.5, 0, 0.5, 0.5),
            (0.25, 0.5, 0.25, 1),
            (0.75, 0.5, 0.75, 1),
        ):
            canvas.line([area.at(*joint[:2]), area.at(*joint[2:])], Colour.TABLE, 1.2)


def piece_colour(who: int) -> Colour:
    return Colour.RED if who == KILLER else _SURVIVOR_COLOURS[who]


def draw_piece(canvas: Canvas, centre: Point, known: Known, who: int) -> Area:
    """A figure. A wounded one has a red ring."""
    letters = "K" if who == KILLER else initials(piece_name(known, who))
    area = token(canvas, centre, 11, piece_colour(who), letters)
    if known.table.pieces[who].wounded:
        canvas.disc(centre, 12, None, Colour.RED, 2.5)
    return area

"""The cells and walls of one tile."""

from collections.abc import Sequence

from dreadzoo.engine.drawing import Area, Canvas, Colour, blend
from dreadzoo.games.fear_of_the_dark.state import (
    SIDES,
    Edge,
    Floor,
    Item,
    Mind,
    Side,
    Square,
    Token,
)
from dreadzoo.games.fear_of_the_dark.text.names import Known, card_name
from dreadzoo.games.fear_of_the_dark.text.tiles import floor_name, top_name

ITEM, SECRET = Colour.GREEN, Colour.PURPLE
HOLE, LEAK = "#000000", blend(Colour.BLUE, 0.3)
_WALL = "#b9b3a4"
_CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))
"""Clockwise, so that side `n` runs from corner `n` to the next."""


def _floor(canvas: Canvas, area: Area, square: Square, covered: bool) -> None:
    """A hole or a symbol. Under a token or the figure it fills its cell, so that it still shows."""
    size = area.width
    if square.floor == Floor.HOLE:
        canvas.disc(area.centre, (0.49 if covered else 0.36) * size, HOLE, Colour.FAINT)
    elif square.floor != Floor.PLAIN:
        colour, radius = (ITEM, 3) if square.floor == Floor.ITEM else (SECRET, size)
        canvas.box(area.inset(0.5 if covered else 0.16 * size), colour, radius=radius)
        if size >= 12 and not covered:
            number = str(square.pile + 1)
            canvas.text(area, number, max(10, 0.4 * size), Colour.TABLE, bold=True, align="centre")


def draw_square(
    canvas: Canvas, area: Area, square: Square, ground: str, stood_on: bool = False
) -> None:
    size = area.width
    canvas.box(area.inset(0.5), ground, radius=0)
    _floor(canvas, area, square, covered=stood_on or square.token != Token.NONE)
    if square.token == Token.OBSTACLE:
        rubble = ((0.14, 0.82), (0.24, 0.42), (0.4, 0.5), (0.56, 0.18), (0.78, 0.44), (0.86, 0.82))
        canvas.polygon([area.at(*point) for point in rubble], Colour.RED)
    elif square.token == Token.LOCK:
        canvas.disc(area.at(0.5, 0.4), 0.17 * size, None, Colour.BLUE, 0.08 * size)
        canvas.box(Area(*area.at(0.22, 0.44), 0.56 * size, 0.4 * size), Colour.BLUE, radius=2)


def tooltip(known: Known, square: Square) -> tuple[str, str]:
    """The name of what is on a cell, and what it means. Both are empty for plain floor."""
    clear, key, lever, tiptoe, pick_up = (
        card_name(known.pack, card)
        for card in (Mind.CLEAR, Item.KEY, Item.LEVER, Mind.TIPTOE, Mind.PICK_UP)
    )
    floor = floor_name(square)
    if square.token != Token.NONE:
        means = clear if square.token == Token.OBSTACLE else f"a {key} or a {lever}"
        title = top_name(square) + (floor and f" on {floor}")
        return title.capitalize(), f"Blocks this cell until {means} removes it."
    if square.floor == Floor.HOLE:
        return "Hole", f"Only {tiptoe} enters it."
    return floor.capitalize(), floor and f"Use {pick_up} from an adjacent cell."


def draw_walls(canvas: Canvas, area: Area, edges: Sequence[int]) -> None:
    weight = max(2, area.width / 36)
    for side in Side:
        start, end = area.at(*_CORNERS[side]), area.at(*_CORNERS[(side + 1) % SIDES])
        span = Area(*start, end[0] - start[0], end[1] - start[1])
        jambs = [span.at(share, share) for share in (1 / 3, 2 / 3)]
        if edges[side] == Edge.WALL:
            canvas.line([start, end], _WALL, weight)
            continue
        canvas.line([start, jambs[0]], _WALL, weight)
        canvas.line([jambs[1], end], _WALL, weight)
        if edges[side] == Edge.PASSAGE:
            for jamb in jambs:
                canvas.disc(jamb, weight, SECRET)

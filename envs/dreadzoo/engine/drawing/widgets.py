"""Parts that most boards have: panels, pieces, tracks and cards."""

from collections.abc import Sequence
from typing import NamedTuple

from dreadzoo.engine.drawing.canvas import Canvas
from dreadzoo.engine.drawing.lettering import text_width
from dreadzoo.engine.drawing.shapes import Area, Colour, Point, blend

_GAP = 4


def panel(canvas: Canvas, area: Area, title: str = "", edge: str | None = None) -> Area:
    """Draw a panel, and give the area left inside it."""
    canvas.box(area, Colour.PANEL, edge, radius=8, weight=1.5)
    inside = area.inset(10, 8)
    if title:
        heading, inside = inside.cut_top(13, gap=6)
        canvas.text(heading, title.upper(), 11, Colour.MUTED, bold=True)
    return inside


def initials(name: str) -> str:
    """Two letters for a piece: "Jake Park" is JP, and "The Nurse" is Nr."""
    words = name.removeprefix("The ").split() or ["?"]
    consonants = [letter for letter in words[0][1:] if letter not in "aeiou"]
    return words[0][0] + (words[-1][0] if len(words) > 1 else "".join(consonants[:1]))


def token(canvas: Canvas, centre: Point, radius: float, colour: str, letters: str) -> Area:
    """Draw a round piece, and give the area that it covers."""
    area = Area.around(centre, 2 * radius)
    canvas.disc(centre, radius, colour, Colour.TABLE, 1.5)
    canvas.text(area.inset(0, 1), letters, max(10, radius), Colour.TABLE, bold=True, align="centre")
    return area


class Piece(NamedTuple):
    """A figure, or with `square` a counter, that stands in a place with others."""

    letters: str
    colour: str
    title: str
    text: str | None = None
    actions: Sequence[int] = ()
    square: bool = False


def pieces(canvas: Canvas, area: Area, items: Sequence[Piece], size: float = 20) -> None:
    """Centred rows of pieces, from the top of the area. In a crowd they shrink to plain dots."""
    while size > 4 and (area.width // size) * max(1, area.height // size) < len(items):
        size -= 1
    across = max(1, int(area.width // size))
    for index, item in enumerate(items):
        row, column = divmod(index, across)
        in_row = min(across, len(items) - row * across)
        x = area.centre[0] + (column - in_row / 2) * size
        place = Area(x, area.y + row * size, size, size)
        radius = 3 if item.square else size / 2
        canvas.box(place.inset(0.5), item.colour, Colour.TABLE, radius)
        if text_width(item.letters, 10, bold=True) <= size >= 12:
            canvas.text(
                place, item.letters, max(10, size / 2), Colour.TABLE, bold=True, align="centre"
            )
        canvas.spot(place, item.title, item.text, item.actions, radius)


def legend(canvas: Canvas, area: Area, signs: Sequence[tuple[str, str, str]]) -> None:
    """A row that explains counters. Each sign is a name, a colour and the counter's letters."""
    for place, (name, colour, letters) in zip(area.columns(len(signs)), signs, strict=True):
        icon, words = place.cut_left(place.height, gap=5)
        canvas.box(icon, colour, radius=3)
        canvas.text(icon, letters, 10, Colour.TABLE, bold=True, align="centre")
        canvas.text(words, name, 11, Colour.MUTED)


def pips(canvas: Canvas, area: Area, filled: int, total: int, colour: str) -> None:
    """A track of `total` cells. One too long to count becomes a bar."""
    total = max(total, filled)
    if area.width < 5 * total:
        canvas.box(area, Colour.EDGE, radius=2)
        canvas.box(area._replace(width=area.width * max(filled, 0) / total), colour, radius=2)
        return
    for index, cell in enumerate(area.columns(total, 2)):
        canvas.box(cell, colour if index < filled else Colour.EDGE, radius=2)


def stats(canvas: Canvas, area: Area, values: Sequence[tuple[str, object]]) -> None:
    """A row of figures, each above its name."""
    for cell, (name, value) in zip(area.columns(len(values), _GAP), values, strict=True):
        below, above = cell.cut_bottom(12, gap=1)
        canvas.text(above, str(value), min(20, above.height - 2), bold=True, align="centre")
        canvas.text(below, name, 11, Colour.MUTED, align="centre")


class Chip(NamedTuple):
    """A card or a marker, shown by its name."""

    name: str
    text: str | None = None
    """What it does, for the tooltip."""
    colour: str = Colour.MUTED
    actions: Sequence[int] = ()
    spent: bool = False


def _flow(area: Area, items: Sequence[Chip], size: float) -> list[Area]:
    """The places of as many chips as fit."""
    places: list[Area] = []
    x, y, height = area.x, area.y, 1.75 * size - 1
    for item in items:
        width = min(area.width, text_width(item.name, size) + size)
        if x + width > area.right + 0.01:
            x, y = area.x, y + height + _GAP - 1
        if y + height > area.bottom + 0.01 and (places or y > area.y):
            break
        places.append(Area(x, y, width, height))
        x += width + _GAP
    return places


def chips(canvas: Canvas, area: Area, items: Sequence[Chip], size: float = 12) -> None:
    """Lay out chips like words. They shrink to fit, and any left over share one last chip."""
    while len(places := _flow(area, items, size)) < len(items) and size > 10:
        size -= 0.5
    shown, kept = list(items), len(places)
    while len(places) < len(shown):
        kept -= 1
        rest = items[kept:]
        lines = [f"{item.name}: {item.text}" if item.text else item.name for item in rest]
        actions = [action for item in rest for action in item.actions]
        shown = [*items[:kept], Chip(f"+{len(rest)} more", "\n".join(lines), actions=actions)]
        places = _flow(area, shown, size)
    for place, item in zip(places, shown, strict=True):
        fill = None if item.spent else blend(item.colour, 0.2)
        canvas.box(place, fill, Colour.EDGE if item.spent else blend(item.colour, 0.55), radius=4)
        ink = Colour.MUTED if item.spent else Colour.INK
        canvas.text(place.inset(2, 3), item.name, size, ink, align="centre")
        canvas.spot(place, item.name, item.text, item.actions, radius=4)

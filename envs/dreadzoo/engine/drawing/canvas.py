"""What a game draws on."""

import math
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from typing import Literal

import numpy as np

from dreadzoo.engine.drawing.lettering import LEADING, fit, printable, text_width
from dreadzoo.engine.drawing.shapes import (
    Area,
    Box,
    Colour,
    Line,
    Point,
    Polygon,
    Shape,
    Spot,
    Text,
)

_SHARES = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Canvas:
    """Collects shapes, the later on top. `legal` holds the actions that the viewer may play."""

    def __init__(self, legal: Iterable[int] = ()) -> None:
        self.legal = frozenset(legal)
        self.shapes: list[Shape] = []
        self.spots: list[Spot] = []
        self.hands: list[Area] = []

    def box(
        self,
        area: Area,
        fill: str | None,
        edge: str | None = None,
        radius: float = 6,
        weight: float = 1,
    ) -> None:
        if area.width > 0 and area.height > 0:
            radius = min(radius, area.width / 2, area.height / 2)
            self.shapes.append(Box(area, fill, edge, radius, weight))

    def disc(
        self,
        centre: Point,
        radius: float,
        fill: str | None,
        edge: str | None = None,
        weight: float = 1,
    ) -> None:
        self.box(Area.around(centre, 2 * radius), fill, edge, radius, weight)

    def polygon(self, points: Sequence[Point], fill: str) -> None:
        self.shapes.append(Polygon(tuple(points), fill))

    def line(
        self, points: Sequence[Point], colour: str, weight: float = 2, dash: float = 0
    ) -> None:
        """A line through the points; with `dash`, in strokes about that long."""
        if not dash:
            self.shapes.append(Line(tuple(points), colour, weight))
            return
        lengths = list(accumulate((math.dist(*pair) for pair in pairwise(points)), initial=0.0))
        xs, ys = zip(*points, strict=True)
        for start in np.arange(0, lengths[-1], dash + weight + 4):
            ends = start, min(start + dash, lengths[-1])
            stroke = zip(
                *(np.interp(ends, lengths, axis).tolist() for axis in (xs, ys)), strict=True
            )
            self.line(list(stroke), colour, weight)

    def arrowhead(self, tip: Point, coming_from: Point, colour: str, size: float = 10) -> None:
        angle = math.atan2(coming_from[1] - tip[1], coming_from[0] - tip[0])
        barbs = [
            (tip[0] + size * math.cos(angle + turn), tip[1] + size * math.sin(angle + turn))
            for turn in (-0.5, 0.5)
        ]
        self.polygon([tip, *barbs], colour)

    def text(
        self,
        area: Area,
        words: str,
        size: float = 13,
        colour: str = Colour.INK,
        *,
        bold: bool = False,
        align: Literal["left", "centre", "right"] = "left",
        top: bool = False,
    ) -> None:
        """Words that never leave the area: they wrap, shrink, and at last end in an ellipsis."""
        lines, size = fit(words, area.width, area.height, size, bold)
        height = size + (len(lines) - 1) * size * LEADING
        y = area.y if top else area.y + (area.height - height) / 2
        for index, line in enumerate(lines):
            width = text_width(line, size, bold)
            x = area.x + (area.width - width) * _SHARES[align]
            if line:
                place = Area(x, y + index * size * LEADING, width, size)
                self.shapes.append(Text(place, line, colour, bold))

    def spot(
        self,
        area: Area,
        title: str = "",
        text: str | None = None,
        actions: Iterable[int] = (),
        radius: float = 6,
    ) -> None:
        """Give an area a tooltip. If any of the actions is legal, outline it to be clicked."""
        legal = tuple(sorted({int(action) for action in actions} & self.legal))
        if legal:
            self.box(area, None, Colour.CHOICE, radius, 2)
        if legal or title or text:
            self.spots.append(Spot(area, printable(title), printable(text or ""), legal, radius))

    def hand(self, area: Area) -> None:
        """Mark where the viewer's own cards lie, so that one key at the table leads there."""
        self.hands.append(area)

"""The vocabulary of a game's `drawing` module. It needs no graphics library."""

from dreadzoo.engine.drawing.canvas import Canvas
from dreadzoo.engine.drawing.lettering import text_width
from dreadzoo.engine.drawing.routes import routes
from dreadzoo.engine.drawing.shapes import BOARD, Area, Colour, Point, blend, seat_colour
from dreadzoo.engine.drawing.widgets import (
    Chip,
    Piece,
    chips,
    initials,
    legend,
    panel,
    pieces,
    pips,
    stats,
    token,
)

__all__ = [
    "BOARD",
    "Area",
    "Canvas",
    "Chip",
    "Colour",
    "Piece",
    "Point",
    "blend",
    "chips",
    "initials",
    "legend",
    "panel",
    "pieces",
    "pips",
    "routes",
    "seat_colour",
    "stats",
    "text_width",
    "token",
]

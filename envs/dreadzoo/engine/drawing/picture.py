"""A picture of a game: the game's own drawing, and a caption under it."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from dreadzoo.engine.content.files import StrPath, write_atomically
from dreadzoo.engine.content.validation import index_of
from dreadzoo.engine.core.state import NOBODY
from dreadzoo.engine.drawing.canvas import Canvas
from dreadzoo.engine.drawing.shapes import BOARD, Colour
from dreadzoo.engine.drawing.sight import Sight, drawing_of
from dreadzoo.engine.drawing.svg import to_svg
from dreadzoo.engine.drawing.widgets import panel
from dreadzoo.engine.runtime.position import Position, View, game_of

if TYPE_CHECKING:
    from PIL.Image import Image

CAPTIONED = BOARD._replace(height=768)
_CAPTION_EVENTS = 4


def board(sight: Sight) -> Canvas:
    """The game's drawing, or its description if it has none."""
    canvas = Canvas(sight.legal)
    if drawing := drawing_of(sight.game):
        drawing.draw(canvas, sight.known)
    else:
        inside = panel(canvas, BOARD.inset(8), sight.game.title).inset(0, 8)
        watching = sight.known.seat == NOBODY
        words = "\n".join(sight.events()) if watching else sight.game.describe(sight.known)
        canvas.text(inside, words, 22, top=True)
    return canvas


class Picture:
    """One moment of a game, 1088 by 768 pixels. A notebook shows it as it is."""

    def __init__(self, sight: Sight, events: Sequence[str]) -> None:
        self._canvas = canvas = board(sight)
        strip = CAPTIONED.cut_top(BOARD.height)[1].inset(8, 0).cut_bottom(8)[1]
        question, story = panel(canvas, strip).cut_left(440, gap=24)
        heading, question = question.cut_top(13, gap=6)
        title = f"{sight.game.title}: {sight.viewer}"
        canvas.text(heading, title.upper(), 11, Colour.MUTED, bold=True)
        canvas.text(question, sight.headline(), 15, Colour.CHOICE, bold=True, top=True)
        for row, event in zip(story.rows(_CAPTION_EVENTS), events[-_CAPTION_EVENTS:], strict=False):
            canvas.text(row, event, 12)

    def svg(self) -> str:
        return to_svg(self._canvas, CAPTIONED)

    def pixels(self) -> NDArray[np.uint8]:
        """`[height, width, 3]`, in RGB."""
        return np.array(self._image())

    def save(self, path: StrPath) -> None:
        """Write a `.png` or an `.svg` file."""
        suffix = Path(path).suffix.lower()
        index_of(suffix, (".png", ".svg"), "kind of picture file")
        if suffix == ".svg":
            write_atomically(path, self.svg().encode())
        else:
            from dreadzoo.engine.drawing.pixels import to_png

            write_atomically(path, to_png(self._image()))

    def _image(self) -> "Image":
        from dreadzoo.engine.drawing.pixels import to_image

        return to_image(self._canvas, CAPTIONED)

    def _repr_svg_(self) -> str:
        return self.svg()


def draw(subject: View | Position) -> Picture:
    """A view as its agent sees it, or a position as a spectator sees it."""
    if isinstance(subject, View):
        sight = Sight.of(subject)
    elif isinstance(subject, Position):
        game = game_of(subject)
        sight = Sight.public(game.variant, game.states)
    else:
        raise ValueError(f"draw() takes env.view() or env.position(), not {subject!r}")
    return Picture(sight, sight.events())

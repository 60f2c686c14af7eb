"""The render modes of a single-game environment."""

import warnings
from typing import Any

from dreadzoo.engine.content.validation import index_of
from dreadzoo.engine.core.text import render
from dreadzoo.engine.drawing.picture import Picture
from dreadzoo.engine.drawing.sight import SPECTATOR, Sight, viewer_seat
from dreadzoo.engine.drawing.window import Window
from dreadzoo.engine.runtime.position import Position
from dreadzoo.engine.runtime.variant import Variant

RENDER_MODES = ("ansi", "human", "rgb_array")


def _sight(position: Position, viewer: str) -> Sight:
    truncated = bool(position._report.truncated)
    if viewer == SPECTATOR:
        return Sight.public(position._variant, position._memory, truncated)
    return Sight.of(position.view(viewer), truncated)


class Renderer:
    """Follows a game, to show each viewer what has happened since its last move."""

    def __init__(self, variant: Variant, mode: str, viewer: str | None) -> None:
        index_of(mode, RENDER_MODES, "render_mode")
        if viewer is not None:
            viewer_seat(variant, viewer)
        if viewer == SPECTATOR and mode == "ansi":
            raise ValueError("render_mode 'ansi' shows an agent's view; name one in render_for")
        if viewer is None and mode == "human":  # A window that changed seats would only flicker.
            viewer = variant.agents[0] if len(variant.agents) == 1 else SPECTATOR
        self._variant, self._mode, self._viewer = variant, mode, viewer
        viewers = variant.agents if viewer is None else (viewer,)
        self._unseen: dict[str, list[str]] = {each: [] for each in viewers}
        self._window = Window(variant.game.title)

    def follow(self, position: Position, mover: int | None) -> None:
        """Take note of the move of a seat, or of a new game."""
        for viewer, unseen in self._unseen.items():
            if mover is None or viewer in (SPECTATOR, position.agents[mover]):
                unseen.clear()
            sight = _sight(position, viewer)
            unseen.extend(news := sight.events())
            if self._mode == "human" and (news or sight.legal or sight.ended or mover is None):
                self._show(position, viewer)

    def render(self, position: Position, agent: str) -> Any:
        viewer = self._viewer or agent
        if self._mode == "ansi":
            return self._text(position, viewer)
        if self._mode == "rgb_array":
            return self._picture(position, viewer).pixels()
        return None  # The window follows the game by itself.

    def _show(self, position: Position, viewer: str) -> None:
        if self._window.has_screen():
            self._window.show(self._picture(position, viewer))
        else:
            warnings.warn("there is no screen, so 'human' mode prints text", stacklevel=1)
            print(self._text(position, viewer), end="\n\n")

    def _picture(self, position: Position, viewer: str) -> Picture:
        return Picture(_sight(position, viewer), self._unseen[viewer])

    def _text(self, position: Position, viewer: str) -> str:
        if viewer == SPECTATOR:
            return "\n".join([*self._unseen[viewer], _sight(position, viewer).headline()])
        view = position.view(viewer)
        legal = view.legal_actions()
        return render(self._variant.game, view._knowledge(), self._unseen[viewer], legal)

    def close(self) -> None:
        self._window.close()

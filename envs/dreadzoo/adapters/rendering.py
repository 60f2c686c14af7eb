"""The render modes of a single-game environment."""

import warnings
from dataclasses import replace
from typing import Any

from dreadzoo.engine.content.validation import index_of
from dreadzoo.engine.core.text import render
from dreadzoo.engine.drawing.picture import Picture
from dreadzoo.engine.drawing.sight import SPECTATOR, Sight, viewer_seat
from dreadzoo.engine.drawing.window import Window
from dreadzoo.engine.runtime.position import Position
from dreadzoo.engine.runtime.single import SingleGame
from dreadzoo.engine.runtime.variant import Variant

RENDER_MODES = ("ansi", "human", "rgb_array")


def _sight(game: SingleGame, viewer: str) -> Sight:
    stopped = game.ended and not game.done
    if viewer == SPECTATOR:
        sight = Sight.public(game.variant, game.states, stopped)
    else:
        sight = Sight.of(Position(game).view(viewer), stopped)
    return replace(sight, limit=game.report.now.decisions) if game.report.truncated else sight


def _news(game: SingleGame, viewer: str) -> list[str]:
    """What has happened since the viewer's last move; for a spectator, since anyone's."""
    if viewer == SPECTATOR:
        return _sight(game, viewer).events()
    return [line for line in Position(game).view(viewer).history() if line]


class Renderer:
    """Shows a game to a viewer, with what has happened since its last move."""

    def __init__(self, variant: Variant, mode: str, viewer: str | None) -> None:
        index_of(mode, RENDER_MODES, "render_mode")
        if viewer is not None:
            viewer_seat(variant, viewer)
        if viewer == SPECTATOR and mode == "ansi":
            raise ValueError("render_mode 'ansi' shows an agent's view; name one in render_for")
        if viewer is None and mode == "human":  # A window that changed seats would only flicker.
            viewer = variant.agents[0] if len(variant.agents) == 1 else SPECTATOR
        self._variant, self._mode, self._viewer = variant, mode, viewer
        self._window = Window(variant.game.title)

    def follow(self, game: SingleGame, is_new: bool = False) -> None:
        """After a move or a deal, bring the window up to date. Other modes work when asked."""
        if self._mode != "human" or self._viewer is None:
            return
        sight = _sight(game, self._viewer)
        if not (is_new or sight.events() or sight.legal or sight.ended):
            return
        if self._window.has_screen():
            self._window.show(Picture(sight, _news(game, self._viewer)))
        else:
            warnings.warn("there is no screen, so 'human' mode prints text", stacklevel=1)
            print(self._text(game, self._viewer), end="\n\n")

    def render(self, game: SingleGame, agent: str) -> Any:
        viewer = self._viewer or agent
        if self._mode == "ansi":
            return self._text(game, viewer)
        if self._mode == "rgb_array":
            return Picture(_sight(game, viewer), _news(game, viewer)).pixels()
        return None

    def _text(self, game: SingleGame, viewer: str) -> str:
        sight, news = _sight(game, viewer), _news(game, viewer)
        if viewer == SPECTATOR:
            return "\n".join([*news, sight.headline()])
        legal = Position(game).view(viewer).legal_actions()
        return render(self._variant.game, sight.known, news, legal)

    def close(self) -> None:
        self._window.close()

"""What the single-game environments share: seeding, illegal actions, rendering and recording."""

import warnings
from collections.abc import Mapping
from typing import Any, Literal, get_args

from dreadzoo.adapters.rendering import RENDER_MODES, Renderer
from dreadzoo.engine.compiler.records import record_at
from dreadzoo.engine.content.validation import check_seed, index_of
from dreadzoo.engine.runtime.loops import RESUME, Settings
from dreadzoo.engine.runtime.position import Position
from dreadzoo.engine.runtime.variant import configure
from dreadzoo.replays.recording import Recorder, Recording
from dreadzoo.replays.stored import Deal

OnIllegal = Literal["raise", "substitute"]

__all__ = ["RENDER_MODES", "Episodes", "OnIllegal", "check_on_illegal", "warn_of_substitute"]


def check_on_illegal(on_illegal: OnIllegal) -> None:
    index_of(on_illegal, get_args(OnIllegal), "on_illegal")


def warn_of_substitute(refusal: ValueError) -> None:
    warnings.warn(
        f"{refusal}. The lowest legal action is played instead, now and from now on; "
        'info["illegal_action"] flags each case.',
        stacklevel=5,
    )


class Episodes:
    """Plays one game after another. The games of a seed are those of a batch with that seed."""

    def __init__(
        self, game: str, options: Mapping[str, Any], on_illegal: OnIllegal, render_mode: str | None
    ) -> None:
        check_on_illegal(on_illegal)
        own = dict(options)
        viewer = own.pop("render_for", None)
        folder, games = own.pop("record", None), own.pop("record_games", None)
        self.variant, self.settings = configure(game, own)
        if games is not None and folder is None:
            raise ValueError("record_games needs record, the folder for the replays")
        if viewer is not None and render_mode is None:
            raise ValueError("render_for needs a render_mode")
        self._renderer = (
            None if render_mode is None else Renderer(self.variant, render_mode, viewer)
        )
        self._recorder = None if folder is None else Recorder(folder, games)
        self._recording: Recording | None = None
        self.on_illegal, self.render_mode = on_illegal, render_mode
        self._position: Position | None = None
        self._number = -1
        self._warned = False
        settings = record_at(Settings, self.settings)
        settings.seed = check_seed(None)
        self.shaped = settings.shaping != 0

    @property
    def position(self) -> Position:
        if self._position is None:
            raise RuntimeError("call reset() before using the environment")
        return self._position

    def reset(self, seed: int | None, options: Mapping[str, Any] | None) -> Position:
        """Deal the first game of `seed`, the next game, or go on from `options["position"]`."""
        start = (options or {}).get("position")
        if start is not None:
            self._check_start(start)
        if seed is not None:
            record_at(Settings, self.settings).seed = check_seed(seed)
            self._number = -1
        self._save_recording()
        self._number += 1
        if start is None:
            position = Position._deal(self.variant, self.settings, self._number)
        else:
            position = start.clone()
            position._variant, position._deal_id = self.variant, object()
            position._report.decisions = 0
            position._run(RESUME, self.settings)
        self._position = position
        if self._recorder:
            dealt = Deal(seed=record_at(Settings, self.settings).seed, number=self._number)
            origin = dealt if start is None else position.clone()
            self._recording = self._recorder.begin(self.variant, origin)
        if self._renderer:
            self._renderer.follow(position, None)
        return position

    def _check_start(self, start: object) -> None:
        if not isinstance(start, Position):
            raise ValueError(f'options["position"] must be a Position, not {start!r}')
        theirs, ours = start._variant.stored(), self.variant.stored()
        for part in ("game", "options"):
            if theirs[part] != ours[part]:
                raise ValueError(
                    f"the position has {part} {theirs[part]}, but this environment has {ours[part]}"
                )
        if theirs["pack"] != ours["pack"]:
            raise ValueError("the position has another content pack than this environment")
        if start.done:
            raise ValueError("the position's game is already over")

    def play(self, action: Any) -> bool:
        """Play an action of the agent to act, and say whether another had to take its place."""
        position = self.position
        chosen = position._in_range(action)
        illegal = not position._mask[0, chosen]
        if illegal:
            self.object_to(position._refusal(chosen))
            chosen = position.legal_actions()[0]
        mover = position._report.seat
        position._run(chosen, self.settings)
        if self._recording:
            self._recording.actions.append(chosen)
            if position._report.terminated or position._report.truncated:
                self._save_recording()
        if self._renderer:
            self._renderer.follow(position, mover)
        return illegal

    def object_to(self, refusal: ValueError) -> None:
        """Raise, or warn once that illegal actions are replaced."""
        if self.on_illegal == "raise":
            raise refusal
        if not self._warned:
            warn_of_substitute(refusal)
            self._warned = True

    def _save_recording(self) -> None:
        if self._recorder and self._recording and self._recording.actions:
            self._recorder.save(self._recording)
        self._recording = None

    def render(self, agent: str) -> Any:
        """The game in the chosen render mode, as `render_for` or else the agent sees it."""
        position = self.position
        if self._renderer is None:
            warnings.warn("render() needs a render_mode, such as 'ansi'", stacklevel=3)
            return None
        return self._renderer.render(position, agent)

    def close(self) -> None:
        """Save the replay of an unfinished game, and close the window."""
        self._save_recording()
        if self._renderer:
            self._renderer.close()

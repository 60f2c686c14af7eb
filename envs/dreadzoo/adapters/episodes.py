"""What the single-game environments share: seeding, illegal actions, rendering and recording."""

import warnings
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dreadzoo.adapters.illegal import OnIllegal, Referee
from dreadzoo.adapters.rendering import Renderer
from dreadzoo.engine.compiler.records import record_at
from dreadzoo.engine.content.validation import check_seed
from dreadzoo.engine.core.sets import set_of
from dreadzoo.engine.runtime import observations
from dreadzoo.engine.runtime.copies import OwnsArrays
from dreadzoo.engine.runtime.position import Position, check_start
from dreadzoo.engine.runtime.rows import Floats
from dreadzoo.engine.runtime.single import JUST, SingleGame
from dreadzoo.engine.runtime.slots import Settings
from dreadzoo.engine.runtime.variant import configure, milestone_flags
from dreadzoo.replays.recording import Recorder, Recording
from dreadzoo.replays.stored import Deal


class Episodes(OwnsArrays):
    """Plays one game after another. The games of a seed are those of a batch with that seed."""

    def __init__(
        self, game: str, options: Mapping[str, Any], on_illegal: OnIllegal, render_mode: str | None
    ) -> None:
        self.referee = Referee(on_illegal)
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
        self._game: SingleGame | None = None
        self._seed: int | None = None
        """Until the user gives one, each game has a fresh one, so that copies differ."""
        self._number = -1
        settings = record_at(Settings, self.settings)
        self.pays_early = settings.shaping != 0 or settings.milestone_reward != 0
        self.shows_milestones = bool(own.get("milestones"))

    @property
    def game(self) -> SingleGame:
        if self._game is None:
            raise RuntimeError("call reset() before using the environment")
        return self._game

    @property
    def position(self) -> Position:
        """The running game itself, and not a copy."""
        return Position(self.game)

    @property
    def is_seeded(self) -> bool:
        return self._seed is not None

    def reset(self, seed: int | None, options: Mapping[str, Any] | None) -> SingleGame:
        """Deal the first game of `seed`, the next game, or go on from `options["position"]`."""
        given = (options or {}).get("position")
        start = None if given is None else check_start(self.variant, given)
        if seed is not None:
            self._seed, self._number = check_seed(seed), -1
        self._save_recording()
        self._number += 1
        seed = check_seed(self._seed)
        if start is None:
            self._game = game = SingleGame.deal(self.variant, seed, self._number, self.settings)
        else:
            self._game = game = start.as_new_game(self.variant, self.settings)
        if self._recorder:
            origin = Position(game.copy()) if start else Deal(seed=seed, number=self._number)
            self._recording = self._recorder.begin(self.variant, origin)
        if self._renderer:
            self._renderer.follow(game, is_new=True)
        return game

    def play(self, action: Any) -> bool:
        """Play an action of the agent to act, and say whether it was illegal."""
        game = self.game
        chosen = game.in_range(action)
        if game.masks[0, chosen]:
            self.run(chosen)
            return False
        self.referee.object_to(game.refusal(0, chosen))
        if self.referee.on_illegal == "substitute":
            self.run(game.legal_actions()[0])
        else:
            self.forfeit([game.report.seat])
        return True

    def run(self, action: int, asked: bool = True) -> None:
        """Play a legal action."""
        game = self.game
        game.run(action, self.settings, asked)
        if self._recording:
            self._recording.actions.append(action)
            if game.ended:
                self._save_recording()
        if self._renderer:
            self._renderer.follow(game)

    def forfeit(self, seats: Iterable[int]) -> None:
        self.game.forfeit(set_of(seats), self.settings)
        self._save_recording()

    def state(self) -> Floats:
        return observations.states(self.game, JUST[0]).reshape(-1)

    def milestone_info(self, seat: int) -> dict[str, NDArray[np.int8]]:
        if not self.shows_milestones:
            return {}
        reached = milestone_flags([self.variant], JUST[0], self.game.reports["now"]["milestones"])
        return {"milestones": reached[0, seat].astype(np.int8)}

    def _save_recording(self) -> None:
        if self._recorder and self._recording and self._recording.actions:
            self._recorder.save(self._recording)
        self._recording = None

    def render(self, agent: str) -> Any:
        """The game in the chosen render mode, as `render_for` or else the agent sees it."""
        game = self.game
        if self._renderer is None:
            warnings.warn("render() needs a render_mode, such as 'ansi'", stacklevel=3)
            return None
        return self._renderer.render(game, agent)

    def close(self) -> None:
        """Save the replay of an unfinished game, and close the window."""
        self._save_recording()
        if self._renderer:
            self._renderer.close()

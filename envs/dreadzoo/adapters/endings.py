"""What a batch tells of the game that ended last in each row."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dreadzoo.adapters.batch_step import Flags
from dreadzoo.engine.compiler.records import record_at
from dreadzoo.engine.runtime import observations
from dreadzoo.engine.runtime.batches import PositionBatch, Rows, views_of
from dreadzoo.engine.runtime.many import ManyGames
from dreadzoo.engine.runtime.rows import Floats, Numbers
from dreadzoo.engine.runtime.slots import Settings
from dreadzoo.engine.runtime.variant import milestone_flags


class Endings:
    agents: tuple[str, ...]
    _games: ManyGames

    def _milestones(self, episodes: NDArray[Any]) -> Flags:
        if not record_at(Settings, self._games.settings).track_milestones:
            raise ValueError("this batch keeps no milestones; make it with milestones=True")
        return milestone_flags(self._games.variants, episodes["variant"], episodes["milestones"])

    def _ended(self, rows: Rows) -> Numbers:
        games = self._games
        chosen = games.rows(rows)
        if not (ended := games.reports["has_ended"][chosen]).all():
            raise ValueError(f"no game has ended yet in row {chosen[ended.argmin()]}")
        return chosen

    def _last(self, field: str, rows: Rows) -> NDArray[Any]:
        found: NDArray[Any] = self._games.reports["last"][field][self._ended(rows)]
        return found

    def final_positions(self, rows: Rows) -> PositionBatch:
        """Copies of the games that ended last in these rows."""
        return PositionBatch(self._games.finished(self._ended(rows)))

    def final_observations(self, rows: Rows, seats: ArrayLike | None = None) -> Floats:
        """`[rows, seats, values]`: each seat's last sight of the game that ended last. Given a
        seat for each row, `[rows, values]`."""
        ended = self._games.finished(self._ended(rows))
        if seats is None:
            return observations.every_seat(ended, ended.all)
        return views_of(ended, None, seats).observation

    def final_returns(self, rows: Rows) -> NDArray[np.float64]:
        """`[rows, seats]`: the unshaped rewards of that game."""
        return self._last("returns", rows)[:, : len(self.agents)].copy()

    def final_outcomes(self, rows: Rows) -> NDArray[np.int8]:
        """`[rows, seats]`: each seat's `Outcome` in that game; `NONE` if it was truncated."""
        return self._last("outcomes", rows)[:, : len(self.agents)].copy()

    def final_milestones(self, rows: Rows) -> Flags:
        """`[rows, seats, milestones]`: those reached in that game."""
        return self._milestones(self._games.reports["last"][self._ended(rows)])

    def final_numbers(self, rows: Rows) -> Numbers:
        """Which game of the seed it was."""
        return self._last("number", rows)

    def final_lengths(self, rows: Rows) -> Numbers:
        """How many decisions it had, of all seats and forced ones included."""
        return self._last("decisions", rows)

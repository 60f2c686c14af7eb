"""Many games as one learning seat meets them: the core of the vector environments."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numba
import numpy as np
from numpy.typing import ArrayLike, NDArray

from dreadzoo.adapters.batch import BatchEnv
from dreadzoo.adapters.episodes import OnIllegal, check_on_illegal, warn_of_substitute
from dreadzoo.adapters.opponents import MAX_GAMES_UNASKED, Learner, Opponents, Seating
from dreadzoo.bots.base import BatchBot, Rows, act_rows
from dreadzoo.bots.mlp import Floats
from dreadzoo.engine.compiler.kernel import NUMBERS, Kernel, compiled_kernel
from dreadzoo.engine.compiler.translation import rule
from dreadzoo.engine.core.state import NOBODY
from dreadzoo.engine.runtime.loops import HOLD, Slot

RESULT = np.dtype([("seat", "i1"), ("outcome", "i1"), ("decisions", "i8"), ("return", "f8")])
"""How a game that has just ended went for the learner. The return is unshaped."""

_TERMINATED, _TRUNCATED = 1, 2
_WORTH_THREADS = 128
"""Fewer games than this are not worth handing to other threads."""


@rule
def _sift(slots: Any, rows: Any, learner: Any, seats: Any, rewards: Any, endings: Any) -> int:
    """Book the moves just played. Gather and count the rows where an opponent moves next."""
    count = 0
    for index in range(len(rows)):
        row = rows[index]
        slot = slots[row]
        slot.action = HOLD
        seats[row] = slot.seat
        rewards[row] += slot.rewards[learner[row]]
        if slot.terminated or slot.truncated:
            endings[row] = _TERMINATED if slot.terminated else _TRUNCATED
        elif slot.seat != learner[row]:
            rows[count] = row
            count += 1
    return count


@cache
def _sifter() -> Kernel:
    parameters = Slot, NUMBERS, NUMBERS, NUMBERS, numba.float32[::1], NUMBERS
    return compiled_kernel("vector steps", _sift, parameters)


class LearnerBatch:
    """Between calls every game waits for the learner. A finished game restarts at once.

    The arrays have a row for each game. `action_mask` is overwritten by the next step; the others
    are new each time.
    """

    def __init__(
        self,
        game: str,
        num_envs: int,
        *,
        agent: Learner = None,
        opponents: Opponents = "scripted",
        on_illegal: OnIllegal = "substitute",
        **options: Any,
    ) -> None:
        check_on_illegal(on_illegal)
        if "seed" in options:
            raise ValueError("a vector environment takes its seed when it is reset, not as seed=")
        self.batch = BatchEnv(game, num_envs, **options)
        self.variant, self.num_envs = self.batch._variant, self.batch.num_envs
        self.seating = Seating(self.variant, agent, opponents, self.num_envs)
        self._on_illegal, self._warned, self._ready = on_illegal, False, False
        self._all = np.arange(self.num_envs)
        built_in = [bot for bot in self.seating.bots if isinstance(bot, BatchBot)]
        self._opponents_are_built_in = len(built_in) == len(self.seating.bots)
        self._opponents_observe = any(bot._reads_observations for bot in built_in)
        self.observation = self.batch._step.observation
        self._clear()

    def _clear(self) -> None:
        self.rewards = np.zeros(self.num_envs, np.float32)
        self.terminated, self.truncated, self.illegal = np.zeros((3, self.num_envs), np.bool_)
        self.results = np.zeros(self.num_envs, RESULT)
        self.final_observations: dict[int, NDArray[np.float32]] = {}
        """By row, the learner's last sight of each game that has just ended."""

    @property
    def action_mask(self) -> NDArray[np.int8]:
        self._require_reset()
        return self.batch._step.action_mask

    def _require_reset(self) -> None:
        if not self._ready:
            raise RuntimeError("call reset() before using the environment")

    def reset(self, seed: int | None) -> None:
        self.batch.reset(seed)
        if seed is not None:
            self.seating.seed(np.random.default_rng(seed))
        self._ready = False
        self._clear()
        self._begin(self._all)

    def step(self, actions: ArrayLike, rows: Rows | None = None) -> None:
        """Play an action in each game, or only in `rows`, and let the opponents answer."""
        self._require_reset()
        rows = self._all if rows is None else rows
        given = np.asarray(actions)
        if given.shape != self._all.shape or given.dtype.kind not in "iu":
            self.batch._checked(given, self._all)
        chosen, replaced = self._legal(given[rows], rows)
        self._play(rows, chosen)
        self.illegal[replaced] = True

    def _legal(self, given: NDArray[Any], rows: Rows) -> tuple[NDArray[Any], Rows]:
        """The actions to play, and the rows where they are not the ones given."""
        masks = self.batch._step.action_mask
        try:
            return self.batch._checked(given, rows), rows[:0]
        except ValueError as refusal:
            if self._on_illegal == "raise" or not 0 <= given.min() <= given.max() < masks.shape[1]:
                raise
            if not self._warned:
                warn_of_substitute(refusal)
                self._warned = True
        illegal = masks[rows, given] == 0
        return np.where(illegal, masks[rows].argmax(axis=1), given.astype(np.int64)), rows[illegal]

    def _play(self, rows: Rows, actions: NDArray[Any]) -> None:
        """Play the learner's actions, and then the opponents' until every game waits for it."""
        self._ready = False  # An opponent's error leaves games at seats that are not ours.
        self._clear()
        endings = self._run(rows, actions, self.rewards)
        if len(ended := endings.nonzero()[0]):
            self.terminated, self.truncated = endings == _TERMINATED, endings == _TRUNCATED
            self._finish(ended)
        self._begin(ended)

    def _begin(self, rows: Rows) -> None:
        """Seat the players of new games, and play those up to the learner's first decision."""
        seats, learner = self.batch._step.seat, self.seating.learner
        for _ in range(MAX_GAMES_UNASKED):
            self.seating.draw(rows)
            rows = rows[seats[rows] != learner[rows]]
            if not len(rows):
                self.observation = np.empty_like(self.batch._step.observation)
                self._observe(learner, self.observation)
                self._ready = True
                return
            unpaid = np.zeros_like(self.rewards)
            rows = self._run(rows, self._ask_opponents(rows), unpaid).nonzero()[0]
        raise self.seating.never_asked()

    def _run(self, rows: Rows, actions: NDArray[Any], rewards: Floats) -> NDArray[np.int64]:
        """Play these games until each has ended or asks the learner, and say how each ended.

        A few games need many more rounds of this loop than the rest, so a round must be cheap:
        unlike `BatchEnv.step`, it neither observes nor touches the other games' results.
        """
        batch, variant, learner = self.batch, self.variant, self.seating.learner
        step, reports, play = batch._step, batch._reports, variant.kernels.play
        orders, endings, rows = reports["action"], np.zeros_like(learner), rows.copy()
        orders[:] = HOLD

        def work(part: slice) -> None:
            states, finals, slots = batch._states[part], batch._finals[part], batch._slots[part]
            play(
                (
                    states,
                    finals,
                    variant.content,
                    step.action_mask[part],
                    slots,
                    batch._settings,
                    variant.appraisal,
                )
            )

        while True:
            orders[rows] = actions
            given = orders.copy() if batch._recorder else None
            self._spread(work, len(rows))
            if batch._recorder and given is not None:
                batch._recorder.note(given, reports)
            count = _sifter()((batch._slots, rows, learner, step.seat, rewards, endings))
            if not count:
                return endings
            rows = rows[:count]
            actions = self._ask_opponents(rows)

    def _spread(self, work: Callable[[slice], None], games: int) -> None:
        if games < _WORTH_THREADS:
            work(slice(None))
        else:
            self.batch._in_parallel(work)

    def _ask_opponents(self, rows: Rows) -> NDArray[Any]:
        batch, bots = self.batch, self.seating.bots
        if self._opponents_observe:
            watchers = np.full(self.num_envs, NOBODY)
            watchers[rows] = batch._step.seat[rows]
            self._observe(watchers, batch._step.observation)
        try:
            if len(bots) == 1:
                actions = act_rows(bots[0], batch, rows)
            else:
                actions = np.empty(len(rows), np.int64)
                asked = self.seating.bot_of[rows, batch._step.seat[rows]]
                for number in np.unique(asked):
                    own = asked == number
                    actions[own] = act_rows(bots[number], batch, rows[own])
            return actions if self._opponents_are_built_in else batch._checked(actions, rows)
        except ValueError as error:
            raise ValueError(f"an opponent failed: {error}") from error

    def _finish(self, rows: Rows) -> None:
        batch, seats = self.batch, self.seating.learner[rows]
        tables, results = batch._tables(batch._finals), self.results
        results["seat"][rows] = seats
        results["outcome"][rows] = tables["outcomes"][rows, seats]
        results["return"][rows] = tables["returns"][rows, seats]
        results["decisions"][rows] = batch._reports["length"][rows]
        last = np.empty((len(rows), self.observation.shape[1]), np.float32)
        finals, variant = batch._finals[rows], self.variant
        variant.kernels.observe((finals, variant.content, seats, batch._as_records(last)))
        self.final_observations.update(zip(rows.tolist(), last, strict=True))

    def _observe(self, seats: Rows, into: Floats) -> None:
        batch, variant = self.batch, self.variant
        observe, records = variant.kernels.observe, batch._as_records(into)

        def work(part: slice) -> None:
            observe((batch._states[part], variant.content, seats[part], records[part]))

        self._spread(work, self.num_envs)

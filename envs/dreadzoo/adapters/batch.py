"""Many games stepped in one call."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dreadzoo.engine.compiler.records import Memory, allocate, dtype_of, opaque, record_at, size_of
from dreadzoo.engine.content.files import StrPath
from dreadzoo.engine.content.validation import check_seed, finite_number, whole_number
from dreadzoo.engine.core.chance import Purpose, Stream
from dreadzoo.engine.core.state import NOBODY
from dreadzoo.engine.runtime.loops import DEAL, HOLD, Settings, Slot
from dreadzoo.engine.runtime.machine import memory_limit
from dreadzoo.engine.runtime.orders import ALL_LEGAL, checker, reporter
from dreadzoo.engine.runtime.position import View
from dreadzoo.engine.runtime.sampling import make_streams, sample_legal
from dreadzoo.engine.runtime.variant import configure
from dreadzoo.replays.recording import BatchRecorder

_ROW_BYTES = 34
"""A row's number, seat and two endings, and its action as it was given and as it is played."""


@dataclass(frozen=True)
class BatchStep:
    """One row for each game. The arrays are overwritten by the next step."""

    observation: NDArray[np.float32]
    """Of the seat to act; after an ending, in the game that has just begun."""
    action_mask: NDArray[np.int8]
    seat: NDArray[np.int64]
    rewards: NDArray[np.float32]
    """`[num_envs, seats]`: what this step paid each seat."""
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


@cache
def _pool(process: int, workers: int) -> ThreadPoolExecutor:
    """A pool does not survive a fork, so each process has its own."""
    return ThreadPoolExecutor(workers, thread_name_prefix="dreadzoo")


class BatchEnv:
    """`num_envs` games of one variant. A finished game restarts within the same step.

    Row `i` plays games `i`, `i + num_envs`, ... of its seed, whatever the number of threads.
    """

    def __init__(
        self,
        game: str,
        num_envs: int = 1024,
        *,
        seed: int | None = None,
        threads: int = 1,
        skip_forced: bool = False,
        record: StrPath | None = None,
        record_games: int | None = None,
        **options: Any,
    ) -> None:
        self.num_envs = whole_number(num_envs, "num_envs", 1)
        self._threads = min(whole_number(threads, "threads", 1), self.num_envs)
        self._variant, self._settings = configure(game, options)
        settings = record_at(Settings, self._settings)
        settings.seed = check_seed(seed)
        settings.restart = self.num_envs
        settings.skip_forced = bool(skip_forced)
        rules = self._variant.game
        self.agents = self._variant.agents
        self.observation_names = rules.observation_names
        self.action_names = rules.action_names
        self._refuse_if_too_large()

        self._states = allocate(rules.state, self.num_envs)
        self._finals = allocate(rules.state, self.num_envs)
        self._slots = allocate(Slot, self.num_envs)
        self._streams = make_streams(settings.seed, self.num_envs, Purpose.SAMPLE)
        self._step = BatchStep(
            np.zeros((self.num_envs, len(self.observation_names)), np.float32),
            np.zeros((self.num_envs, len(self.action_names)), np.int8),
            np.zeros(self.num_envs, np.int64),
            np.zeros((self.num_envs, len(self.agents)), np.float32),
            np.zeros(self.num_envs, np.bool_),
            np.zeros(self.num_envs, np.bool_),
        )
        self._rows = np.arange(self.num_envs)
        self._started = False
        self._reset_id = object()
        self._bot_memories: dict[object, Any] = {}
        """What bots with memory keep about the games since the last reset."""
        self._recorder: BatchRecorder | None = None
        if record is not None:
            self._recorder = BatchRecorder(self._variant, self._settings, record, record_games)

    def _refuse_if_too_large(self) -> None:
        game = self._variant.game
        each = 2 * size_of(game.state) + size_of(game.observation) + len(game.action_names)
        each += size_of(Slot) + size_of(Stream) + 4 * len(self.agents) + _ROW_BYTES
        needed, (limit, whose) = self.num_envs * each, memory_limit()
        if needed > limit:
            raise ValueError(
                f"num_envs={self.num_envs} needs {needed / 2**30:.1f} GiB, "
                f"but {whose} has {limit / 2**30:.1f} GiB"
            )

    @property
    def _reports(self) -> NDArray[Any]:
        return self._slots.view(dtype_of(Slot))

    @property
    def shaping(self) -> float:
        """The weight of progress in the rewards. It can be annealed between steps."""
        return record_at(Settings, self._settings).shaping

    @shaping.setter
    def shaping(self, weight: float) -> None:
        weight = finite_number(weight, "shaping")
        if weight and not self.shaping and self._started:
            raise ValueError("shaping is off, and running games cannot turn it on")
        record_at(Settings, self._settings).shaping = weight

    def reset(self, seed: int | None = None) -> BatchStep:
        """Start new games: the first of `seed` if it is given, else the next of the last seed."""
        numbers = self._reports["number"]
        if seed is not None:
            record_at(Settings, self._settings).seed = check_seed(seed)
            self._streams = make_streams(check_seed(seed), self.num_envs, Purpose.SAMPLE)
        numbers[:] = numbers + self.num_envs if self._started and seed is None else self._rows
        self._started, self._reset_id, self._bot_memories = True, object(), {}
        return self._play(DEAL)

    def step(self, actions: ArrayLike) -> BatchStep:
        """Play one action in each game. If any is illegal, raise ValueError and change nothing."""
        return self._play(self._checked(actions, self._rows))

    def _step_rows(self, rows: NDArray[np.int64], actions: ArrayLike) -> BatchStep:
        """Step only some games. The others stay as they are, with no reward and no ending."""
        orders = np.full(self.num_envs, HOLD)
        orders[rows] = self._checked(actions, rows)
        return self._play(orders, observed=lambda part: orders[part] != HOLD)

    def _checked(self, actions: ArrayLike, rows: NDArray[np.int64]) -> NDArray[Any]:
        self._require_reset()
        given = np.asarray(actions)
        if given.shape != rows.shape or given.dtype.kind not in "iu":
            raise ValueError(
                f"actions must be {len(rows)} integers, not {given.dtype} of shape {given.shape}"
            )
        names, masks = self.action_names, self._step.action_mask
        numbers = np.ascontiguousarray(given, np.int64)
        index = checker()((masks, np.ascontiguousarray(rows, np.int64), numbers))
        if index != ALL_LEGAL:
            row = rows[index]
            action = whole_number(given[index].item(), f"the action of game {row}", 0, len(names))
            legal = ", ".join(f"{each} ({names[each]})" for each in masks[row].nonzero()[0])
            raise ValueError(
                f"action {action} ({names[action]}) is illegal in game {row}; legal: {legal}"
            )
        return numbers

    def _require_reset(self) -> None:
        if not self._started:
            raise RuntimeError("call reset() before using the batch")

    def _play(
        self, orders: ArrayLike, observed: Callable[[slice], NDArray[np.bool_]] | None = None
    ) -> BatchStep:
        """Carry out the orders. Once some rows are played, `observed` may say which of them need
        an observation."""
        variant, step, reports = self._variant, self._step, self._reports
        play, observe = variant.kernels.play, variant.kernels.observe
        report = reporter()
        observations = self._as_records(step.observation)
        reports["action"] = orders

        def work(part: slice) -> None:
            states, masks, seats = self._states[part], step.action_mask[part], step.seat[part]
            slots = self._slots[part]
            play(
                (
                    states,
                    self._finals[part],
                    variant.content,
                    masks,
                    slots,
                    self._settings,
                    variant.appraisal,
                )
            )
            report((slots, seats, step.rewards[part], step.terminated[part], step.truncated[part]))
            watchers = seats if observed is None else np.where(observed(part), seats, NOBODY)
            observe((states, variant.content, watchers, observations[part]))

        self._in_parallel(work)
        if self._recorder:
            self._recorder.note(orders, reports)
        return step

    def _in_parallel(self, work: Callable[[slice], None]) -> None:
        if self._threads == 1:
            work(slice(None))
            return
        bounds = [self.num_envs * part // self._threads for part in range(self._threads + 1)]
        own, *others = (slice(*pair) for pair in pairwise(bounds))
        jobs = [_pool(os.getpid(), len(others)).submit(work, part) for part in others]
        try:
            work(own)
        finally:
            wait(jobs)
        for job in jobs:
            job.result()

    def _as_records(self, observations: NDArray[np.float32]) -> Memory:
        return observations.view(opaque(self._variant.game.observation)).reshape(-1)

    def sample_actions(self) -> NDArray[np.int64]:
        """A random legal action for each game, from a stream apart from the deals."""
        self._require_reset()
        return sample_legal(self._step.action_mask, self._streams, self._rows)

    def view(self, row: int) -> View:
        """What the seat to act in one game knows."""
        self._require_reset()
        row = whole_number(row, "row", 0, self.num_envs)
        memory, step = self._states[row : row + 1], self._step
        seat, mask = int(step.seat[row]), step.action_mask[row].copy()
        deal_id = self._reset_id, int(self._reports["number"][row])
        return View(self._variant, memory, seat, mask, deal_id)

    def _last_games(self, rows: ArrayLike) -> Memory:
        finals: Memory = self._finals[np.atleast_1d(np.asarray(rows))]
        if not self._tables(finals)["started"].all():
            raise ValueError("no game has ended yet in one of these rows")
        return finals

    def _tables(self, memory: Memory) -> NDArray[Any]:
        return memory.view(dtype_of(self._variant.game.state))["table"]

    def final_observations(self, rows: ArrayLike) -> NDArray[np.float32]:
        """`[rows, seats, values]`: each seat's last sight of the game that ended last."""
        finals, variant = self._last_games(rows), self._variant
        seats = np.tile(np.arange(len(self.agents), dtype=np.int64), len(finals))
        found = np.empty((len(seats), len(self.observation_names)), np.float32)
        states = finals.repeat(len(self.agents))
        variant.kernels.observe((states, variant.content, seats, self._as_records(found)))
        return found.reshape(len(finals), len(self.agents), found.shape[1])

    def final_returns(self, rows: ArrayLike) -> NDArray[np.float64]:
        """`[rows, seats]`: the unshaped rewards of the game that ended last."""
        return self._tables(self._last_games(rows))["returns"][:, : len(self.agents)].copy()

    def final_outcomes(self, rows: ArrayLike) -> NDArray[np.int8]:
        """`[rows, seats]`: each seat's `Outcome` in that game; `NONE` if it was truncated."""
        return self._tables(self._last_games(rows))["outcomes"][:, : len(self.agents)].copy()

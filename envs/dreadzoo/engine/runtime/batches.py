"""Many positions, and many views, at the speed of a batch."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal, Self, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dreadzoo.engine.compiler.records import Memory, record_at
from dreadzoo.engine.content.validation import SEED_LIMIT, check_seed, whole_number
from dreadzoo.engine.core.hashed_secrets import hashed_secrets
from dreadzoo.engine.core.selections import select
from dreadzoo.engine.runtime import observations
from dreadzoo.engine.runtime.copies import OwnsArrays
from dreadzoo.engine.runtime.many import ManyGames, pick_rows, refuse_if_too_large
from dreadzoo.engine.runtime.observations import SparseRows
from dreadzoo.engine.runtime.plans import Job
from dreadzoo.engine.runtime.position import Position, View, game_of
from dreadzoo.engine.runtime.rows import Floats, GameRows, Numbers, Series
from dreadzoo.engine.runtime.sampling import sample_legal
from dreadzoo.engine.runtime.single import JUST, SingleGame
from dreadzoo.engine.runtime.slots import MEASURE, RESUME, Settings
from dreadzoo.engine.runtime.variant import Observation

Rows = ArrayLike | slice | None
"""Whatever picks rows of an array. None picks all."""

_WORTH_CHECKING = 4096


def _index(given: int | np.integer[Any], count: int) -> int:
    if not -count <= given < count:
        raise IndexError(f"there is no row {given} in a batch of {count}")
    return int(given) % count


class ViewBatch(OwnsArrays):
    """What one seat knows in each of many games.

    It is a window on them, and raises an error once they have moved on. `views[i]` is a copy.
    """

    def __init__(self, games: GameRows, rows: Numbers, seats: Numbers | None = None) -> None:
        self._source, self._version, self._rows = games, games.version, rows
        self._seats = games.asked(rows) if seats is None else seats

    @property
    def _games(self) -> GameRows:
        if self._source.have_moved(self._rows, self._version):
            raise RuntimeError(
                "these games have moved on since their views were taken; "
                "take new ones, or keep copies such as views[i]"
            )
        return self._source

    def __len__(self) -> int:
        return len(self._rows)

    @overload
    def __getitem__(self, rows: int | np.integer[Any]) -> View: ...
    @overload
    def __getitem__(self, rows: slice | list[int] | NDArray[Any]) -> Self: ...
    def __getitem__(self, rows: Any) -> "View | Self":
        if isinstance(rows, int | np.integer):
            index = _index(rows, len(self))
            return View(self._games, int(self._rows[index]), int(self._seats[index]))
        own = np.arange(len(self))[rows] if isinstance(rows, slice) else pick_rows(rows, len(self))
        return type(self)(self._games, self._rows[own], self._seats[own])

    def __iter__(self) -> Iterator[View]:
        return (self[index] for index in range(len(self)))

    @property
    def game(self) -> str:
        """The game's name, with its version."""
        return self._source.variant.name

    @property
    def agents(self) -> tuple[str, ...]:
        return self._source.variant.agents

    @property
    def rows(self) -> Numbers:
        """Each view's row in the batch that it was taken from."""
        return self._rows.copy()

    @property
    def seat(self) -> Numbers:
        """Whose view each is, as an index into `agents`."""
        return self._seats.copy()

    @property
    def game_id(self) -> Numbers:
        """The same in all views of one game, and in those of no other."""
        return self._games.game_ids(self._rows)

    @property
    def observation(self) -> Floats:
        return self.observe()

    @overload
    def observe(
        self, observation: Observation | None = None, *, sparse: Literal[False] = False
    ) -> Floats: ...
    @overload
    def observe(
        self, observation: Observation | None = None, *, sparse: Literal[True]
    ) -> SparseRows: ...
    def observe(
        self, observation: Observation | None = None, *, sparse: bool = False
    ) -> Floats | SparseRows:
        """Any selection, by its name or as a list of the values' names; by default the batch's."""
        games = self._games
        variant = games.variant
        selection = variant.selection if observation is None else select(variant.game, observation)
        if sparse:
            return observations.sparse(games, selection, self._rows, self._seats)
        return observations.dense(games, selection, self._rows, self._seats)

    @property
    def action_mask(self) -> NDArray[np.int8]:
        return self._games.masks_of(self._rows, self._seats)

    def resample(self, worlds: int = 1, seed: ArrayLike | None = None) -> "PositionBatch":
        """So many random positions that agree with the first view, then with the second, and so on.

        `seed` is one for all, or `[views, worlds]` seeds as `View.resample` takes them.
        """
        games, shape = self._games, (len(self), whole_number(worlds, "worlds", 1))
        if (count := shape[0] * shape[1]) > _WORTH_CHECKING:
            refuse_if_too_large(games.variant, count, f"resampling {count} worlds")
        if np.ndim(seed) == 0:  # type: ignore[arg-type]
            seeds = np.random.default_rng(check_seed(seed)).integers(SEED_LIMIT, size=shape)
        else:
            seeds = np.asarray(seed)
            whole = seeds.shape == shape and seeds.dtype.kind in "iu"
            if not whole or (seeds.astype(np.int64) < 0).any():
                raise ValueError(f"seed must be one seed, or an array of {shape} seeds")
        return PositionBatch(ManyGames.resampled(games, self._rows, self._seats, seeds))

    def __reduce__(self) -> tuple[Any, ...]:
        return _joined, ([view._game for view in self], self._seats, self._source.variant)

    def __repr__(self) -> str:
        return f"<ViewBatch of {self.game}, {len(self)} views>"


def _joined(known: list[SingleGame], seats: Numbers, variant: Any) -> ViewBatch:
    """A pickled window holds only what its seats know."""
    games = ManyGames.of_known(known, variant)
    return ViewBatch(games, games.all, seats.copy())


def as_batch(view: View) -> ViewBatch:
    return ViewBatch(view._game, JUST[0], JUST[view._seat])


def series_of(views: ViewBatch) -> Series:
    return views._games.series


def rows_needed(views: ViewBatch) -> int:
    """How many streams `scripted_actions` and `random_actions` need: one for each row."""
    return len(views._source.states)


def scripted_actions(views: ViewBatch, streams: Memory) -> Numbers:
    return views._games.scripted(views._rows, views._seats, streams)


def random_actions(views: ViewBatch, streams: Memory) -> Numbers:
    games = views._games
    return sample_legal(games.masks, streams, views._rows, games.slots, views._seats)


def views_of(games: ManyGames, rows: Rows, seats: ArrayLike | None) -> ViewBatch:
    """The views of these seats; by default of those that are asked."""
    chosen = games.rows(rows)
    if seats is None:
        return ViewBatch(games, chosen)
    given, count = np.asarray(seats), len(games.variant.agents)
    whole = given.shape in ((), chosen.shape) and (given.dtype.kind in "iu" or not given.size)
    if not whole or ((given < 0) | (given >= count)).any():
        raise ValueError(
            f"seats must be one integer from 0 to {count - 1}, or {len(chosen)} of them"
        )
    return ViewBatch(games, chosen, np.full(len(chosen), given, np.int64))


class PositionBatch:
    """Many whole games, secrets included, each independent of where it came from."""

    def __init__(self, games: ManyGames) -> None:
        self._games = games

    @classmethod
    def of(cls, positions: Iterable[Position]) -> Self:
        """Copies of positions of one game, with the same agents and observation."""
        given = list(positions)
        if not given:
            raise ValueError("a PositionBatch needs at least one position")
        for row, position in enumerate(given):
            if not isinstance(position, Position):
                raise ValueError(f"row {row} is not a Position, but {position!r:.80}")
            own, first = position._variant, given[0]._variant
            if own.selection is not first.selection or own.agents != first.agents:
                raise ValueError(
                    f"row {row} has another game, other agents or another observation than row 0"
                )
        return cls(ManyGames.of([game_of(position) for position in given]))

    def __len__(self) -> int:
        return len(self._games.all)

    @overload
    def __getitem__(self, rows: int | np.integer[Any]) -> Position: ...
    @overload
    def __getitem__(self, rows: slice | list[int] | NDArray[Any]) -> Self: ...
    def __getitem__(self, rows: Any) -> "Position | Self":
        if isinstance(rows, int | np.integer):
            return Position(SingleGame.of_row(self._games, _index(rows, len(self))))
        return type(self)(self._games.take(self._games.rows(rows)))

    def __iter__(self) -> Iterator[Position]:
        return (self[row] for row in range(len(self)))

    def __copy__(self) -> Self:
        return self[:]

    @property
    def agents(self) -> tuple[str, ...]:
        return self._games.variant.agents

    @property
    def seat(self) -> Numbers:
        """The seat to act in each game, as an index into `agents`; -1 once it is over."""
        return self._games.reports["seat"].astype(np.int64)

    @property
    def sides(self) -> Numbers:
        """`[games, seats]`: the same number for seats that win or lose together."""
        known = np.array([variant.sides for variant in self._games.variants], np.int64)
        sides: Numbers = known[self._games.reports["now"]["variant"]]
        return sides

    @property
    def done(self) -> NDArray[np.bool_]:
        return self._games.done

    @property
    def decisions(self) -> Numbers:
        """How many each game has had since it was dealt, resampled or put into a batch."""
        return self._games.reports["now"]["decisions"].copy()

    @property
    def returns(self) -> NDArray[np.float64]:
        """`[games, seats]`: the unshaped rewards; 0 until a game is over."""
        return self._games.tables["returns"][:, : len(self.agents)].copy()

    @property
    def progress(self) -> NDArray[np.float64]:
        """`[games, seats]`: our own estimate of how near each seat is to winning, from 0 to 1."""
        games, reports = self._games, self._games.reports
        reports["action"] = MEASURE
        games.play(games.all)
        return reports["progress"][:, : len(self.agents)].copy()

    def apply(self, actions: ArrayLike, rows: Rows = None, *, skip_forced: bool = False) -> None:
        """Play an action in each game, or in each of `rows`. Finished games ignore theirs.

        If any is illegal, raise ValueError and change nothing.
        """
        games = self._games
        chosen = games.rows(rows, distinct=True)
        games.give(chosen, actions)
        record_at(Settings, games.settings).skip_forced = bool(skip_forced)
        games.play(chosen)

    def views(self, rows: Rows = None, seats: ArrayLike | None = None) -> ViewBatch:
        """What these seats know: by default those to act, and the first where a game is over."""
        return views_of(self._games, rows, seats)

    def state(self, rows: Rows = None) -> Floats:
        """`[games, values]`, as an environment's `state()`."""
        return observations.states(self._games, self._games.rows(rows))

    def hashed_secrets(self) -> SparseRows:
        """All secrets and the hidden part, each field's value hashed to one of 4,096 flags."""
        indptr, flags = hashed_secrets(self._games.variant.game, self._games.states)
        return SparseRows(indptr, flags, np.ones(len(flags), np.float32))

    def check(self) -> None:
        """Raise AssertionError if a game breaks one of its invariants."""
        self._games.check(self._games.all)

    def __repr__(self) -> str:
        return f"<PositionBatch of {self._games.variant.name}, {len(self)} games>"


def _run_plans(worlds: PositionBatch, job: Job, seats: Numbers, guesses: Numbers) -> None:
    games = worlds._games
    assert games.variant.kernels.plans
    games.variant.kernels.plans((games.states, games.contents, games.slots, job, seats, guesses))


def take_back_plans(worlds: PositionBatch) -> None:
    games = worlds._games
    _run_plans(worlds, Job.TAKE_BACK, games.all, games.all)
    games.command(games.all, RESUME)
    games.play(games.all)


def read_plans(worlds: PositionBatch) -> Numbers:
    guesses = np.zeros(len(worlds), np.int64)
    _run_plans(worlds, Job.READ, guesses, guesses)
    return guesses


def write_plans(worlds: PositionBatch, seats: Numbers, guesses: Numbers) -> None:
    """`seats` are those that are asked."""
    _run_plans(worlds, Job.WRITE, seats, guesses)

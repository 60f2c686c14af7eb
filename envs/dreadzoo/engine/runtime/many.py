"""Many games in progress, with a log of the actions that were asked for."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dreadzoo.engine.compiler.records import Memory, allocate, record_at, size_of
from dreadzoo.engine.content.validation import whole_number
from dreadzoo.engine.core.state import NOBODY
from dreadzoo.engine.runtime.copies import OwnsArrays
from dreadzoo.engine.runtime.machine import memory_limit
from dreadzoo.engine.runtime.prefetching import first_footprint, survey
from dreadzoo.engine.runtime.rows import GameRows, Numbers, Series
from dreadzoo.engine.runtime.single import SingleGame, earlier_events
from dreadzoo.engine.runtime.slots import RESUME, Settings, Slot
from dreadzoo.engine.runtime.threads import in_parts
from dreadzoo.engine.runtime.trails import Trail
from dreadzoo.engine.runtime.transfers import (
    ACCEPTED,
    ACTION_BITS,
    LOG_IS_FULL,
    LOGGED_DECISIONS,
    giver,
)
from dreadzoo.engine.runtime.variant import Variant

_FIRST_LOG = 64
_FIRST_SURVEY, _SURVEYS_APART = 16, 1024
"""In versions. The gap doubles from the first number to the second."""

Origin = Callable[[int], SingleGame]
"""`(seed)`: a new copy of what a game began with, if that was not a deal."""


@dataclass(frozen=True)
class Copied:
    game: SingleGame

    def __call__(self, seed: int) -> SingleGame:
        return self.game.copy()


@dataclass(frozen=True)
class Past:
    """How one row's game came about."""

    variant: Variant
    origin: Origin | None
    seed: int
    number: int
    log: NDArray[np.int32]
    decisions: int

    def first(self) -> SingleGame:
        if self.origin:
            return self.origin(self.seed)
        return SingleGame.deal(self.variant, self.seed, self.number)

    def play_again(self, game: SingleGame) -> Iterator[int]:
        """Play every decision, the forced ones too, and give each action."""
        entries = self.log.tolist()[::-1]
        for decision in range(self.decisions):
            asked = bool(entries) and entries[-1] >> ACTION_BITS == decision % LOGGED_DECISIONS
            action = entries.pop() % (1 << ACTION_BITS) if asked else int(game.masks[0].argmax())
            game.run(action, asked=asked)
            yield action

    @cached_property
    def _trail(self) -> Trail:
        game = self.first()
        for _ in self.play_again(game):
            pass
        return game.trail

    def __call__(self) -> Trail:
        return self._trail


def refuse_if_too_large(variant: Variant, count: int, what: str, beside: int = 0) -> None:
    """`beside` is what the caller keeps for each game, in bytes."""
    game = variant.game
    each = size_of(game.state) + size_of(Slot) + len(game.action_names) + 4 * _FIRST_LOG + beside
    needed, (limit, whose) = count * each, memory_limit()
    if needed > limit:
        raise ValueError(
            f"{what} needs {needed / 2**30:.1f} GiB, but {whose} has {limit / 2**30:.1f} GiB"
        )


class ManyGames(OwnsArrays, GameRows):
    """What a `PositionBatch` and the batch environments are made of."""

    def __init__(
        self, variants: Sequence[Variant], count: int, settings: Memory | None = None
    ) -> None:
        """Games that have not been run yet. By default, finished ones are kept."""
        self._take_variants(variants)
        game = self.variant.game
        self.settings = (self.variant.unlimited if settings is None else settings).copy()
        shared = record_at(Settings, self.settings)
        shared.keep_anchor = False
        self.states, self.slots = allocate(game.state, count), allocate(Slot, count)
        self.finals = allocate(game.state, count) if shared.restart else None
        """The game that ended last in each row."""
        self.masks = np.zeros((count, len(game.action_names)), np.int8)
        self.log = np.zeros((count, _FIRST_LOG), np.int32)
        self.origins = np.full(count, None, object)
        self.all = np.arange(count)
        self.footprint = first_footprint(game.state, len(self.variant.agents))
        self._next_survey = _FIRST_SURVEY
        self.series, self.threads, self.version = Series(count), 1, 0
        self._moved = np.zeros(count, np.int64)
        """The version at which each game last moved."""

    def _take_variants(self, variants: Sequence[Variant]) -> None:
        self.variants, self.variant = list(variants), variants[-1]
        if len(variants) == 1:
            self.contents, self.appraisals = self.variant.content, self.variant.appraisal
        else:
            self.contents = np.concatenate([each.content for each in variants])
            self.appraisals = np.concatenate([each.appraisal for each in variants])

    def switch_to(self, variant: Variant) -> None:
        """Deal this variant from now on."""
        now, last = self.reports["now"]["variant"], self.reports["last"]["variant"]
        used, places = np.unique([now, last], return_inverse=True)
        now[:], last[:] = places.reshape(2, -1)
        self._take_variants([*(self.variants[index] for index in used), variant])
        record_at(Settings, self.settings).variant = len(used)

    @classmethod
    def of(cls, games: Sequence[SingleGame]) -> Self:
        variants = {game.variant.digest: game.variant for game in games}
        many = cls(list(variants.values()), len(games))
        many.load(games)
        return many

    @classmethod
    def of_known(cls, known: Sequence[SingleGame], variant: Variant) -> Self:
        """Rows for views, whose games cannot be run."""
        many = cls([*(game.variant for game in known), variant], len(known))
        for row, game in enumerate(known):
            many.states[row], many.masks[row] = game.states[0], game.masks[0]
            many.slots[row], many.origins[row] = game.slots[0], Copied(game)
        many.reports["now"]["variant"] = many.all
        return many

    def load(self, games: Sequence[SingleGame]) -> None:
        """Put a game into each row. Its variant must be among `variants`."""
        indices = {variant.digest: index for index, variant in enumerate(self.variants)}
        self.states[:] = np.concatenate([game.states for game in games])
        self.origins[:] = [Copied(game.copy()) for game in games]
        now = self.reports["now"]
        now["variant"] = [indices[game.variant.digest] for game in games]
        now["dealt"] = now["decisions"] = now["logged"] = self.reports["acted"] = 0
        self.command(self.all, RESUME)
        self.play(self.all)

    @classmethod
    def resampled(cls, games: GameRows, rows: Numbers, seats: Numbers, seeds: Numbers) -> Self:
        """For each of `rows`, a world for each of its row of `seeds`."""
        worlds, each = cls(games.variants, seeds.size), seeds.shape[1]
        worlds.threads, now = games.threads, worlds.reports["now"]
        now["variant"] = games.reports["now"]["variant"][rows].repeat(each)
        now["seed"] = seeds.reshape(-1)
        sources = games.states, rows.repeat(each), seats.repeat(each)
        games.variant.kernels.resample((*sources, worlds.states, worlds.contents, worlds.slots))
        for index, (row, seat) in enumerate(zip(rows.tolist(), seats.tolist(), strict=True)):
            origin = partial(SingleGame.known_to(games, row, seat).resampled, seat)
            worlds.origins[index * each : (index + 1) * each] = origin
        worlds.command(worlds.all, RESUME)
        worlds.play(worlds.all)
        return worlds

    def take(self, rows: Numbers) -> Self:
        """Copies of some games, without the environment's limits."""
        taken = type(self)(self.variants, 0)
        taken.states, taken.slots = self.states[rows], self.slots[rows]
        taken.masks, taken.origins = self.masks.take(rows, axis=0), self.origins[rows]
        used = int(taken.reports["now"]["logged"].max(initial=0))
        taken.log = np.zeros((len(rows), used + _FIRST_LOG), np.int32)
        taken.log[:, :used] = self.log[rows, :used]
        taken.all, taken._moved = np.arange(len(rows)), np.zeros(len(rows), np.int64)
        taken.series, taken.threads = Series(len(rows)), self.threads
        taken.footprint = self.footprint
        return taken

    def finished(self, rows: Numbers) -> Self:
        """Copies of the games that ended last in these rows, without their trails."""
        assert self.finals is not None
        ended = type(self)(self.variants, len(rows))
        ended.states, ended.threads = self.finals[rows], self.threads
        ended.reports["now"]["variant"] = self.reports["last"]["variant"][rows]
        ended.command(ended.all, RESUME)
        ended.play(ended.all)
        for row in range(len(rows)):
            record = ended.states[row : row + 1].copy()
            ended.origins[row] = partial(_resumed, ended.variant_of(row), record)
        return ended

    def rows(self, given: ArrayLike | slice | None, distinct: bool = False) -> Numbers:
        """Row numbers from whatever picks rows of an array. None picks all."""
        if given is None:
            return self.all
        if isinstance(given, slice):
            return self.all[given].copy()
        return pick_rows(given, len(self.all), distinct)

    def check_shape(self, rows: Numbers, actions: ArrayLike) -> Numbers:
        given = np.asarray(actions)
        if given.shape != rows.shape or (given.dtype.kind not in "iu" and len(rows)):
            raise ValueError(
                f"actions must be {len(rows)} integers, not {given.dtype} of shape {given.shape}"
            )
        return np.require(given, np.int64, ["C", "W"])

    def give(self, rows: Numbers, actions: ArrayLike, by_opponent: bool = False) -> None:
        """Set the action that `play` carries out in each of these distinct rows.

        If any is illegal, raise ValueError and change nothing. Finished games ignore theirs.
        """
        numbers = self.check_shape(rows, actions)
        while True:
            games = self.masks, self.slots, self.log, self._moved
            index = giver()((*games, rows, numbers, self.version + 1, int(by_opponent)))
            if index != LOG_IS_FULL:
                break
            self.log = np.concatenate([self.log, np.zeros_like(self.log)], axis=1)
        if index != ACCEPTED:
            row, given = int(rows[index]), np.asarray(actions)[index].item()
            action = whole_number(given, f"the action of game {row}", 0, self.masks.shape[1])
            raise self.refusal(row, action, f"in game {row}")
        self.version += 1
        if self.version >= self._next_survey:
            self._next_survey = self.version + min(self.version, _SURVEYS_APART)
            self.footprint = survey(self.variant.game.state, self.states, len(self.variant.agents))

    def command(self, rows: Numbers, command: int, same_step: bool = False) -> None:
        """Set a command of `slots` in place of an action."""
        self.version += 1
        reports = self.reports
        reports["action"][rows], reports["by_opponent"][rows] = command, same_step
        self._moved[rows] = self.version

    def play_here(self, rows: Numbers) -> None:
        """As `play`, on this thread."""
        finals = self.states if self.finals is None else self.finals
        games = self.states, finals, self.contents, self.appraisals, self.masks, self.slots
        self.variant.kernels.play((*games, self.settings, rows, self.footprint.played))

    def play(self, rows: Numbers) -> None:
        if self.threads == 1:
            self.play_here(rows)
        else:
            in_parts(lambda part: self.play_here(rows[part]), len(rows), self.threads)

    def have_moved(self, rows: Numbers, since: int) -> bool:
        return self.version != since and bool((self._moved[rows] > since).any())

    def game_ids(self, rows: Numbers) -> Numbers:
        ids: Numbers = self.series.first + self.reports["deals"][rows] * self.series.rows + rows
        return ids

    def game_id_of(self, row: int) -> int:
        return self.series.first + self._slot(row).deals * self.series.rows + row

    def _slot(self, row: int) -> Slot:
        return record_at(Slot, self.slots[row:])

    def past(self, row: int, ended: bool = False) -> Past:
        """Of the running game, or of one that has `ended` in the last call of `play`."""
        game = self._slot(row).last if ended else self._slot(row).now
        origin, log = None if game.dealt else self.origins[row], self.log[row, : game.logged].copy()
        variant = self.variants[game.variant]
        return Past(variant, origin, game.seed, game.number, log, game.decisions)

    def trail_of(self, row: int) -> Trail:
        return self.past(row)

    def heard(self, row: int, seat: int) -> partial[list[str]]:
        past = self.past(row)
        return partial(earlier_events, past.variant, past, seat)

    @property
    def done(self) -> NDArray[np.bool_]:
        done: NDArray[np.bool_] = self.reports["seat"] == NOBODY
        return done


def _resumed(variant: Variant, record: Memory, seed: int) -> SingleGame:
    return SingleGame.resume(variant, record)


def pick_rows(given: Any, count: int, distinct: bool = False) -> Numbers:
    """Row numbers from an integer, a list of them or a boolean mask, as NumPy reads those."""
    rows = np.atleast_1d(np.asarray(given))
    if rows.dtype == np.bool_ and rows.shape == (count,):
        return np.flatnonzero(rows)
    if rows.ndim != 1 or (rows.dtype.kind not in "iu" and rows.size):
        raise ValueError(
            f"rows must be integers or {count} booleans, not {rows.dtype} of shape {rows.shape}"
        )
    if not rows.size or (rows[0] >= 0 and rows[-1] < count and (rows[1:] > rows[:-1]).all()):
        return rows.astype(np.int64)
    if (outside := (rows < -count) | (rows >= count)).any():
        raise ValueError(f"there is no row {rows[outside][0]} in a batch of {count}")
    rows = rows.astype(np.int64) % count
    if distinct and (times := np.bincount(rows)).max() > 1:
        raise ValueError(f"row {times.argmax()} is given more than once")
    return rows

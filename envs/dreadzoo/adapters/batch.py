"""Many games stepped in one call, with the opponents played inside it."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from dreadzoo.adapters.batch_step import BatchStep, Flags, report
from dreadzoo.adapters.endings import Endings
from dreadzoo.adapters.illegal import OnIllegal, Referee
from dreadzoo.adapters.opponents import play_opponents, restarted
from dreadzoo.adapters.seating import Agents, Seating
from dreadzoo.adapters.spaces import Described
from dreadzoo.bots.lineup import Opponents
from dreadzoo.engine.compiler.records import record_at, size_of
from dreadzoo.engine.content.files import StrPath
from dreadzoo.engine.content.validation import check_seed, finite_number, whole_number
from dreadzoo.engine.core.chance import Purpose
from dreadzoo.engine.runtime import observations
from dreadzoo.engine.runtime.batches import PositionBatch, Rows, ViewBatch, views_of
from dreadzoo.engine.runtime.copies import OwnsArrays
from dreadzoo.engine.runtime.many import ManyGames, refuse_if_too_large
from dreadzoo.engine.runtime.position import Position, View, check_start
from dreadzoo.engine.runtime.rows import NO_NUMBERS, Floats, Numbers, Series
from dreadzoo.engine.runtime.sampling import make_streams, sample_legal
from dreadzoo.engine.runtime.slots import DEAL, FORFEIT, TRUNCATE, Settings
from dreadzoo.engine.runtime.variant import configure
from dreadzoo.replays.recording import BatchRecorder


def _checked_seeds(seed: Any, count: int) -> int | list[int]:
    if np.ndim(seed) == 0:
        return check_seed(seed)
    if len(seed) != count:
        raise ValueError(f"give one seed, or {count} of them, not {len(seed)}")
    return [whole_number(each, "a seed", 0) for each in seed]


class BatchEnv(Described, Endings, OwnsArrays):
    """`num_envs` games of one kind. A finished game restarts within the same step.

    Row `i` plays games `i`, `i + num_envs`, ... of its seed, whatever the number of threads.
    """

    def __init__(
        self,
        game: str,
        num_envs: int = 1024,
        *,
        seed: ArrayLike | None = None,
        threads: int = 1,
        skip_forced: bool = False,
        record: StrPath | None = None,
        record_games: int | None = None,
        agents: Agents = None,
        opponents: Opponents | None = None,
        solo: bool = False,
        rotate: bool = False,
        sparse: bool = False,
        reuse: bool = False,
        on_illegal: OnIllegal = "raise",
        max_episode_steps: int | None = None,
        **options: Any,
    ) -> None:
        self.num_envs = count = whole_number(num_envs, "num_envs", 1)
        if "agent" in options:
            raise ValueError("batch_env takes agents=, not agent=")
        self._game, self._options = game, options
        self.variant, settings = configure(game, options)
        self.agents = self.variant.agents
        self._seed = None if seed is None else _checked_seeds(seed, count)
        self._sparse, self._referee = bool(sparse), Referee(on_illegal)
        limited = max_episode_steps is not None
        self._max_steps = whole_number(max_episode_steps, "max_episode_steps", 1) if limited else 0
        values = len(self.observation_names)
        beside = size_of(self.variant.game.state) + (1 if sparse else 4) * values
        refuse_if_too_large(self.variant, count, f"num_envs={count}", beside)

        self._seating: Seating | None = None
        if agents is not None or opponents is not None or solo:
            bots = "scripted" if opponents is None else opponents
            self._seating = Seating(self.variant, agents, bots, count, solo=solo, rotate=rotate)
        shared = record_at(Settings, settings)
        shared.restart, shared.skip_forced = count, bool(skip_forced)
        shared.has_opponents = self._seating is not None
        self._games = ManyGames([self.variant], count, settings)
        self._games.threads = whole_number(threads, "threads", 1)
        self._reused = np.empty((count, values), np.float32) if reuse and not sparse else None
        self._recorder = None if record is None else BatchRecorder(record, record_games)
        self._seeded = self._ready = False
        """Whether the user has given a seed, and whether every game waits for the caller."""

    @property
    def _settings(self) -> Settings:
        return record_at(Settings, self._games.settings)

    @property
    def _running(self) -> ManyGames:
        if not self._ready:
            raise RuntimeError("call reset() before using the batch")
        return self._games

    @property
    def shaping(self) -> float:
        """The weight of progress in the rewards. It can be annealed between steps."""
        return self._settings.shaping

    @shaping.setter
    def shaping(self, weight: float) -> None:
        weight = finite_number(weight, "shaping")
        if weight and not self.shaping and self._ready:
            raise ValueError("shaping is off, and running games cannot turn it on")
        self._settings.shaping = weight

    @property
    def milestone_reward(self) -> float:
        """What each milestone pays. It can be annealed between steps."""
        return self._settings.milestone_reward

    @milestone_reward.setter
    def milestone_reward(self, reward: float) -> None:
        reward = finite_number(reward, "milestone_reward")
        if reward and not self._settings.track_milestones:
            raise ValueError("this batch keeps no milestones; make it with milestones=True")
        self._settings.milestone_reward = reward

    def configure(self, *, opponents: Opponents | None = None, **options: Any) -> None:
        """Change the opponents, or some of the game's options, from each row's next game on."""
        variant = self.variant
        if fixed := options.keys() - {"content", *variant.game.options.model_fields}:
            own = ", ".join(["opponents", "content", *variant.game.options.model_fields])
            raise ValueError(f"{min(fixed)!r} cannot be changed between games; choose from: {own}")
        if options:
            variant, _ = configure(self._game, self._options | options)
        if variant.agents != self.agents:
            raise ValueError(
                f"these options have the agents {', '.join(variant.agents)}, but the batch has "
                f"{', '.join(self.agents)}; make another batch for them"
            )
        if opponents is not None:
            if self._seating is None:
                raise ValueError("this batch has no opponents; make it with agents= or opponents=")
            self._seating.lineup.replace(opponents)
        if options:
            self.variant, self._options = variant, self._options | options
            self._games.switch_to(variant)
            variant.set_milestones(self._settings)

    def reset(
        self, seed: ArrayLike | None = None, *, positions: Iterable[Position] | None = None
    ) -> BatchStep:
        """Start new games: the first of `seed` if it is given, else the next of the last seed.

        With a seed for each row, each plays games 0, 1, ... of its own. With a position for each,
        they go on from those, and later games are dealt as usual.
        """
        games = self._games
        starts = None if positions is None else [check_start(self.variant, p) for p in positions]
        if starts is not None and len(starts) != self.num_envs:
            raise ValueError(f"the batch needs {self.num_envs} positions, not {len(starts)}")
        if seed is None and self._seeded:
            games.reports["now"]["number"] += self._settings.restart
        else:
            self._sow(self._seed if seed is None else _checked_seeds(seed, self.num_envs))
        self._ready, games.series = False, Series(self.num_envs)
        games.reports["owed"] = games.reports["deals"] = 0
        self._steps = np.zeros(self.num_envs, np.int64)
        if starts is None:
            games.command(games.all, DEAL)
            games.play(games.all)
        else:
            games.load(starts)
        if self._seating:
            games.reports["unseen"] = games.reports["restarted"] = True
        self._settle(games.all)
        return self._report(games.all, None, observe=True)

    def _sow(self, seed: int | list[int] | None) -> None:
        """Without a seed every reset draws a fresh one, so that copies of the batch differ."""
        one = not isinstance(seed, list)
        seeds = seed if isinstance(seed, list) else [check_seed(seed)]
        now = self._games.reports["now"]
        now["seed"], now["number"] = seeds, self._games.all if one else 0
        self._settings.restart, self._seeded = self.num_envs if one else 1, seed is not None
        self._streams = make_streams(seeds[0], self.num_envs, Purpose.SAMPLE)
        if self._seating:
            self._seating.lineup.seed(np.random.default_rng(seeds))

    def step(self, actions: ArrayLike, rows: Rows = None, *, observe: bool = True) -> BatchStep:
        """Play one action in each game, or in each of `rows`, and let the opponents answer.

        A bad action raises ValueError and changes nothing. Without `observe`, the observation has
        no values; a bot takes its own from `views()`.
        """
        games = self._running
        chosen = games.rows(rows, distinct=True)
        illegal = self._give(chosen, actions)
        if observe and not (self._seating or self._recorder or self._max_steps):
            return self._report(chosen, illegal, observe, games.play_here)
        self._ready = False  # An opponent's error leaves games at seats that are not the caller's.
        games.play(chosen)
        self._settle(chosen)
        if self._max_steps:
            self._count_steps(chosen)
        return self._report(chosen, illegal, observe)

    def _report(
        self, rows: Numbers, illegal: Flags | None, observe: bool, play: Any = None
    ) -> BatchStep:
        into = None if self._reused is None else self._reused[: len(rows)]
        return report(
            self._games, rows, illegal, observe=observe, sparse=self._sparse, play=play, into=into
        )

    def _give(self, rows: Numbers, actions: ArrayLike) -> Flags | None:
        """Pass the actions on, and flag the illegal ones if there are any."""
        games = self._games
        try:
            games.give(rows, actions)
        except ValueError as refusal:
            given = games.check_shape(rows, actions)
            if (outside := (given < 0) | (given >= games.masks.shape[1])).any():
                games.give(rows[outside], np.asarray(actions)[outside])
            self._referee.object_to(refusal)
        else:
            return None
        illegal: Flags = games.masks[rows, given] == 0
        if self._referee.on_illegal == "substitute":
            games.give(rows, np.where(illegal, games.masks[rows].argmax(axis=1), given))
        else:
            games.give(rows[~illegal], given[~illegal])
            games.command(rows[illegal], FORFEIT)
            games.reports["offenders"][rows[illegal]] = 1 << games.asked(rows[illegal])
        return illegal

    def _settle(self, rows: Numbers) -> None:
        """Go on from rows that have just been played, until each waits for the caller."""
        if self._seating:
            play_opponents(self._games, rows, self._seating, self._recorder)
        elif self._recorder:
            self._recorder.note(self._games, restarted(self._games, rows))
        self._ready = True

    def _count_steps(self, rows: Numbers) -> None:
        games, reports = self._games, self._games.reports
        ended = (reports["terminated"] | reports["truncated"])[rows] != 0
        self._steps[rows] = np.where(ended, 0, self._steps[rows] + 1)
        if len(late := rows[self._steps[rows] >= self._max_steps]):
            self._ready, self._steps[late] = False, 0
            games.command(late, TRUNCATE, same_step=True)
            games.play(late)
            self._settle(late)

    def sample_actions(self) -> Numbers:
        """A random legal action for each game, from a stream apart from the deals."""
        games = self._running
        return sample_legal(games.masks, self._streams, games.all, games.slots, NO_NUMBERS)

    @property
    def game_numbers(self) -> Numbers:
        """Which game of the seed each row is playing."""
        numbers: Numbers = self._running.reports["now"]["number"].copy()
        return numbers

    @property
    def learners(self) -> Flags:
        """`[games, seats]`: the seats that the caller plays in the running games."""
        if self._seating is None:
            return np.ones((self.num_envs, len(self.agents)), np.bool_)
        return self._seating.learners.astype(np.bool_)

    def view(self, row: int) -> View:
        """What the seat to act in one game knows."""
        return self.views(whole_number(row, "row", 0, self.num_envs))[0]

    def views(self, rows: Rows = None, seats: ArrayLike | None = None) -> ViewBatch:
        """What the seats to act know, or else `seats`."""
        return views_of(self._running, rows, seats)

    def positions(self, rows: Rows = None) -> PositionBatch:
        """Independent copies of the running games, secrets included."""
        return PositionBatch(self._running.take(self._games.rows(rows)))

    def state(self, rows: Rows = None) -> Floats:
        """`[games, values]`: the table and all secrets, for a centralised critic."""
        return observations.states(self._running, self._games.rows(rows))

    def milestones(self, rows: Rows = None) -> Flags:
        """`[rows, seats, milestones]`: those reached so far, in the order of `milestone_names`."""
        return self._milestones(self._running.reports["now"][self._games.rows(rows)])

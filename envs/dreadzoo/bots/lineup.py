"""Which bot plays which seat in each of many games. All that seats fixed bots goes through it."""

import os
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from dreadzoo.bots.base import BatchBot, Bot, Policy, PolicyBot, act_many, is_bot, reseeded
from dreadzoo.bots.loading import load_bot
from dreadzoo.engine.content.files import StrPath
from dreadzoo.engine.content.validation import SEED_LIMIT, index_of
from dreadzoo.engine.runtime.batches import ViewBatch
from dreadzoo.engine.runtime.copies import OwnsArrays
from dreadzoo.engine.runtime.rows import Numbers

T = TypeVar("T")

Opponents: TypeAlias = StrPath | Bot | Policy | Mapping[str, "Opponents"] | Sequence["Opponents"]

_DEFAULT = "scripted"


def role_of(agent: str) -> str:
    return agent.rpartition("_")[0] or agent


def assign(agents: Sequence[str], chosen: Mapping[str, T], default: T) -> list[T]:
    """Each agent's player: the one given for that agent, else for its role, else the default."""
    for name in chosen:
        index_of(name, dict.fromkeys([*map(role_of, agents), *agents]), "role or agent")
    return [chosen.get(agent, chosen.get(role_of(agent), default)) for agent in agents]


def identity(player: object) -> str | int:
    """The same for two mentions of one bot."""
    return os.fspath(player) if isinstance(player, str | os.PathLike) else id(player)


class Rotation:
    """Moves the players of each role one seat along with every game.

    A place is a player's seat in game 0, and stands for that player in all games.
    """

    def __init__(self, agents: Sequence[str], rotate: bool) -> None:
        roles = [role_of(agent) for agent in agents]
        peers = [[seat for seat, other in enumerate(roles) if other == role] for role in roles]
        period = int(np.lcm.reduce([len(each) for each in peers])) if rotate else 1
        self._places = np.array(
            [
                [own[(own.index(seat) - game) % len(own)] for seat, own in enumerate(peers)]
                for game in range(period)
            ]
        )

    def places(self, numbers: Numbers) -> Numbers:
        """`[games, seats]`: the place of each seat's player in the games with these numbers."""
        return self._places[numbers % len(self._places)]

    def by_place(self, numbers: Numbers, by_seat: NDArray[Any]) -> NDArray[Any]:
        """`[games, seats, ...]` results of the games with these numbers, reordered by place."""
        found = np.empty_like(by_seat)
        found[np.arange(len(numbers))[:, None], self.places(numbers)] = by_seat
        return found


_Plan: TypeAlias = "int | list[_Plan] | dict[tuple[int, ...], _Plan]"
"""A bot's number, a list to draw one plan from, or a plan for each group of seats."""


class Lineup(OwnsArrays):
    """The bots of `games` running games."""

    def __init__(self, game: str, agents: Sequence[str], opponents: Opponents, games: int) -> None:
        self._game, self._agents = game, agents
        self._random = np.random.default_rng()
        self._bots: list[Bot] = []
        self._bot_of = np.zeros((games, len(agents)), np.int64)
        """For each game and seat, an index into `_bots`."""
        self._plan = self._read(opponents, {}, self._bots)

    def _read(self, given: Any, known: dict[str | int, int], bots: list[Bot]) -> _Plan:
        if isinstance(given, Mapping):
            keys = assign(self._agents, {key: key for key in given}, None)
            groups = {key: tuple(s for s, own in enumerate(keys) if own == key) for key in keys}
            plans = {k: self._read(given.get(k, _DEFAULT), known, bots) for k in [*given, *groups]}
            return {seats: plans[key] for key, seats in groups.items()}
        if isinstance(given, list | tuple):
            if not given:
                raise ValueError("a list of opponents must not be empty")
            return [self._read(each, known, bots) for each in given]
        if identity(given) not in known:
            known[identity(given)] = len(bots)
            bots.append(self._load(given))
        return known[identity(given)]

    def _load(self, given: Any) -> Bot:
        if isinstance(given, str | os.PathLike):
            return load_bot(self._game, given)
        if isinstance(given, BatchBot):
            given.check_game(self._game)
        if is_bot(given):
            bot: Bot = given
            return bot
        if callable(given):
            return PolicyBot(given)
        raise ValueError(
            "an opponent is a bot's name or path, an object with act(view), a function of "
            f"(observation, action_mask), or a dict or list of those, not {given!r}"
        )

    @property
    def is_batched(self) -> bool:
        """Whether every bot has `act_many`."""
        return all(hasattr(bot, "act_many") for bot in self._bots)

    def seated(self, row: int) -> list[Bot]:
        """The bot in each seat of one game."""
        return [self._bots[index] for index in self._bot_of[row]]

    def replace(self, opponents: Opponents) -> None:
        """Draw from these from now on. Running games keep their bots."""
        playing, indices = np.unique(self._bot_of, return_inverse=True)
        bots = [self._bots[index] for index in playing]
        self._plan = self._read(opponents, {id(bot): n for n, bot in enumerate(bots)}, bots)
        self._bots = bots[: len(playing)] + self._reseeded(bots[len(playing) :], self._random)
        self._bot_of = indices.reshape(self._bot_of.shape)

    def seed(self, source: np.random.Generator) -> None:
        """Restart the draws and the bots' random streams, before new games in all rows."""
        planned = sorted(_planned(self._plan))
        self._plan = _renumbered(self._plan, planned)
        self._random = np.random.default_rng(source.integers(SEED_LIMIT))
        self._bots = [self._bots[index] for index in planned]
        self._bot_of[:] = 0
        self.seed_bots(source)

    def seed_bots(self, source: np.random.Generator) -> None:
        self._bots = self._reseeded(self._bots, source)

    @staticmethod
    def _reseeded(bots: Sequence[Bot], source: np.random.Generator) -> list[Bot]:
        return [
            reseeded(bot, int(source.integers(SEED_LIMIT))) if hasattr(bot, "reseeded") else bot
            for bot in bots
        ]

    def choose(self, candidates: Numbers, count: int) -> Numbers:
        """Random ones, from the stream of the draws."""
        return self._random.choice(candidates, count)

    def draw(self, rows: Numbers, places: Numbers | None = None) -> None:
        """Seat the bots of new games; with `places`, as a `Rotation` gives them."""
        if len(self._bots) > 1:
            self._follow(self._plan, rows, range(len(self._agents)))
            if places is not None:
                self._bot_of[rows] = np.take_along_axis(self._bot_of[rows], places, axis=1)

    def _follow(self, plan: _Plan, rows: Numbers, seats: Sequence[int]) -> None:
        if isinstance(plan, int):
            self._bot_of[rows[:, None], np.array(seats, np.int64)] = plan
        elif isinstance(plan, dict):
            for group, part in plan.items():
                self._follow(part, rows, [seat for seat in seats if seat in group])
        else:
            drawn = self._random.integers(len(plan), size=len(rows))
            for choice in np.unique(drawn):
                self._follow(plan[choice], rows[drawn == choice], seats)

    def act(self, views: ViewBatch) -> Numbers:
        """The action of each view's bot. It may be illegal."""
        if len(self._bots) == 1:
            return act_many(self._bots[0], views)
        asked = self._bot_of[views.rows, views.seat]
        if len(numbers := np.bincount(asked).nonzero()[0]) == 1:
            return act_many(self._bots[numbers[0]], views)
        actions = np.empty(len(views), np.int64)
        for number in numbers:
            own = asked == number
            actions[own] = act_many(self._bots[number], views[own])
        return actions


def _planned(plan: _Plan) -> set[int]:
    if isinstance(plan, int):
        return {plan}
    return set().union(*map(_planned, plan.values() if isinstance(plan, dict) else plan))


def _renumbered(plan: _Plan, kept: list[int]) -> _Plan:
    if isinstance(plan, int):
        return kept.index(plan)
    if isinstance(plan, dict):
        return {seats: _renumbered(part, kept) for seats, part in plan.items()}
    return [_renumbered(part, kept) for part in plan]

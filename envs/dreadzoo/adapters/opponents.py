"""Who sits where when one agent learns: its seat and the other seats' bots, drawn for each game."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from dreadzoo.bots.base import BatchBot, Bot, Rows
from dreadzoo.bots.lineup import assign, role_of
from dreadzoo.bots.loading import load_bot
from dreadzoo.engine.content.files import StrPath
from dreadzoo.engine.content.validation import SEED_LIMIT, index_of
from dreadzoo.engine.runtime.position import View
from dreadzoo.engine.runtime.variant import Variant

Policy = Callable[[NDArray[np.float32], NDArray[np.int8]], Any]
"""`(observation, action_mask)`: an action."""
Opponents: TypeAlias = "StrPath | Bot | Policy | Mapping[str, Opponents] | Sequence[Opponents]"
Learner = str | Sequence[str] | None
"""An agent, a role, or several of them. None is the first agent."""

MAX_GAMES_UNASKED = 1000
"""A game in which the learner is never asked is passed over, this many times in a row at most."""

_DEFAULT = "scripted"


@dataclass(frozen=True)
class _PolicyBot:
    policy: Policy

    def act(self, view: View) -> int:
        action: int = self.policy(view.observation, view.action_mask)
        return action


_Plan: TypeAlias = "int | list[_Plan] | dict[tuple[int, ...], _Plan]"
"""A bot's number, a list to draw one plan from, or a plan for each group of seats."""


class Seating:
    """The players of `games` running games."""

    def __init__(self, variant: Variant, agent: Learner, opponents: Opponents, games: int) -> None:
        self._variant = variant
        self._seats = np.array(learner_seats(variant.agents, agent))
        self.learner = np.full(games, self._seats[0])
        """The learner's seat in each game."""
        self.bot_of = np.zeros((games, len(variant.agents)), np.int64)
        """For each game and seat, an index into `bots`."""
        self.bots: list[Bot] = []
        self._plan = self._read(opponents, {})
        self._random = np.random.default_rng()

    def _read(self, given: Any, known: dict[str | int, int]) -> _Plan:
        agents = self._variant.agents
        if isinstance(given, Mapping):
            keys = assign(agents, {key: key for key in given}, None)
            groups = {key: tuple(s for s, own in enumerate(keys) if own == key) for key in keys}
            plans = {key: self._read(given.get(key, _DEFAULT), known) for key in [*given, *groups]}
            return {seats: plans[key] for key, seats in groups.items()}
        if isinstance(given, list | tuple):
            if not given:
                raise ValueError("a list of opponents must not be empty")
            return [self._read(each, known) for each in given]
        identity = os.fspath(given) if isinstance(given, str | os.PathLike) else id(given)
        if identity not in known:
            known[identity] = len(self.bots)
            self.bots.append(self._load(given))
        return known[identity]

    def _load(self, given: object) -> Bot:
        if isinstance(given, str | os.PathLike):
            return load_bot(self._variant.game.versioned_name, given)
        if isinstance(given, BatchBot):
            given._check_game(self._variant.game)
        if isinstance(given, Bot):
            return given
        if callable(given):
            return _PolicyBot(given)
        raise ValueError(
            "an opponent is a bot's name or path, an object with act(view), a function of "
            f"(observation, action_mask), or a dict or list of those, not {given!r}"
        )

    def seed(self, source: np.random.Generator) -> None:
        """Restart the draws and the built-in bots. A user's own bots keep their randomness."""
        self._random = np.random.default_rng(source.integers(SEED_LIMIT))
        self.bots = [
            bot._reseeded(int(source.integers(SEED_LIMIT))) if isinstance(bot, BatchBot) else bot
            for bot in self.bots
        ]

    def draw(self, rows: Rows) -> None:
        """Seat the players of new games."""
        if len(self._seats) > 1:
            self.learner[rows] = self._random.choice(self._seats, len(rows))
        if len(self.bots) > 1:
            self._follow(self._plan, rows, range(self.bot_of.shape[1]))

    def _follow(self, plan: _Plan, rows: Rows, seats: Sequence[int]) -> None:
        if isinstance(plan, int):
            self.bot_of[rows[:, None], np.array(seats, np.int64)] = plan
        elif isinstance(plan, dict):
            for group, part in plan.items():
                self._follow(part, rows, [seat for seat in seats if seat in group])
        else:
            drawn = self._random.integers(len(plan), size=len(rows))
            for choice in np.unique(drawn):
                self._follow(plan[choice], rows[drawn == choice], seats)

    def never_asked(self) -> RuntimeError:
        names = " or ".join(self._variant.agents[seat] for seat in np.unique(self._seats))
        return RuntimeError(
            f"{MAX_GAMES_UNASKED} games in a row ended before {names} had a decision to make; "
            "choose another agent or raise max_decisions"
        )


def learner_seats(agents: Sequence[str], agent: Learner) -> list[int]:
    """The seats that an agent, a role or a list of those stands for."""
    if agent is None:
        return [0]
    names: list[Any] = list(agent) if isinstance(agent, list | tuple) else [agent]
    if not names:
        raise ValueError("a list of agents must not be empty")
    for name in names:
        index_of(name, dict.fromkeys([*agents, *map(role_of, agents)]), "agent or role")
    return [
        seat for name in names for seat, own in enumerate(agents) if name in (own, role_of(own))
    ]

"""The games of one match, with the fixed bots that sit in them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from dreadzoo.adapters.batch import BatchEnv
from dreadzoo.bots.base import BatchBot, Bot, Rows, act_rows
from dreadzoo.bots.lineup import Rotation, assign, role_of
from dreadzoo.bots.loading import load_bot
from dreadzoo_training.config import LEARNER, PAST, Config
from dreadzoo_training.learner import Finished


class Arena:
    def __init__(
        self, config: Config, index: int, size: int, past: Bot, random: np.random.Generator
    ) -> None:
        def seed() -> int:
            return int(random.integers(2**63))

        self.name = config.match_names[index]
        self.batch = BatchEnv(
            config.game,
            size,
            seed=seed(),
            threads=config.threads,
            skip_forced=True,
            shaping=config.shaping[0],
            **config.option_sets[index],
        )
        agents = self.batch.agents
        players = assign(agents, config.matches[index].bots, LEARNER)
        if LEARNER not in players:
            raise ValueError(f"the bots of the match {self.name} leave no seat for the learner")
        self._rotation = Rotation(self.batch, rotate=True)
        self._learns = np.array(players) == LEARNER
        self._fixed = [
            (
                past if name == PAST else load_bot(config.game, name, seed()),
                np.array(players) == name,
            )
            for name in dict.fromkeys(players)
            if name != LEARNER
        ]
        self._observes = np.ones(len(agents), np.bool_)
        for bot, places in self._fixed:
            self._observes[places] = not isinstance(bot, BatchBot) or bot._reads_observations
        self._teacher = load_bot(config.game, config.imitation.bot, seed())
        self._roles: dict[str, list[int]] = {}
        for place in np.flatnonzero(self._learns).tolist():
            self._roles.setdefault(role_of(agents[place]), []).append(place)
        finals = self.batch._tables(self.batch._finals)
        self._about_last_game = (
            self._rotation.numbers,
            self.batch._reports["length"],
            finals["outcomes"][:, : len(agents)],
            finals["returns"][:, : len(agents)],
        )
        self._endings: list[list[NDArray[Any]]] = []
        self.step = self.batch.reset()

    def learner_rows(self) -> Rows:
        """The games in which the learner is to act."""
        if not self._fixed:
            return self.batch._rows
        return np.flatnonzero(self._learns[self._rotation.acting()])

    def advice(self, rows: Rows) -> NDArray[np.int64]:
        """What the teacher would play in these games."""
        return act_rows(self._teacher, self.batch, rows)

    def play(self, rows: Rows, chosen: NDArray[np.int64]) -> Rows:
        """Play the learner's actions in `rows` and the bots' in the rest. Returns who ended."""
        actions = np.empty(self.batch.num_envs, np.int64)
        actions[rows] = chosen
        for bot, places in self._fixed:
            own = np.flatnonzero(places[self._rotation.acting()])
            actions[own] = act_rows(bot, self.batch, own)
        self.batch._play(self.batch._checked(actions, self.batch._rows), self._observed)
        ended = np.flatnonzero(self.step.terminated | self.step.truncated)
        if len(ended):
            self._endings.append([source[ended] for source in self._about_last_game])
        return ended

    def _observed(self, rows: slice) -> NDArray[np.bool_]:
        return self._observes[self._rotation.acting(rows)]

    def take_results(self) -> list[Finished]:
        """How the learner did in the games that have ended since the last call."""
        if not self._endings:
            return []
        following, decisions, *by_seat = map(np.concatenate, zip(*self._endings, strict=True))
        self._endings.clear()
        numbers = following - self.batch.num_envs
        outcomes, returns = (self._rotation.by_place(numbers, each) for each in by_seat)
        return [
            Finished(f"{self.name}/{role}", outcomes[:, places], returns[:, places], decisions)
            for role, places in self._roles.items()
        ]

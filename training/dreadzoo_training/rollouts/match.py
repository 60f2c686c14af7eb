"""The games of one match. The batch plays the opponents, so every row waits for the learner."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

import dreadzoo
from dreadzoo import BatchStep, Outcome
from dreadzoo.bots.lineup import assign, role_of
from dreadzoo.engine.core.registry import find_game
from dreadzoo.engine.runtime.rows import Numbers
from dreadzoo.engine.runtime.variant import configure
from dreadzoo_training.rollouts.incentives import Incentives
from dreadzoo_training.rollouts.league import League, Opponent, PastOpponent
from dreadzoo_training.rollouts.results import Finished
from dreadzoo_training.settings import LEARNER, PAST, NetworkConfig, pool_of

_TICKETS = 16
"""The draws from the league that stand for "past" during one rollout."""


class MatchGames:
    step: BatchStep
    """The latest, once `begin_rollout` has been called. Its rewards include the incentives."""

    def __init__(
        self,
        config: NetworkConfig,
        index: int,
        size: int,
        observation: tuple[str, ...],
        league: League,
        random: np.random.Generator,
    ) -> None:
        self.name, self.size = config.match_names[index], size
        self._league, self._random = league, random
        options = config.option_sets[index]
        agents = configure(config.game, options)[0].agents
        bots = {key: pool_of(pool) for key, pool in config.matches[index].bots.items()}
        players = assign(agents, bots, (LEARNER,))
        own = [agent for agent, pool in zip(agents, players, strict=True) if pool == (LEARNER,)]
        if not own:
            raise ValueError(f"the bots of the match {self.name} leave no seat for the learner")
        self._pools = {key: pool for key, pool in bots.items() if pool != (LEARNER,)}
        names = config.matches[index].opponents
        self.meets_past = PAST in names
        self._fixed = {
            name: Opponent(dreadzoo.load_bot(config.game, name, self._seed()))
            for name in names
            if name != PAST
        }
        self._past: list[PastOpponent] = []
        self._has_opponents = len(own) < len(agents)
        seating: dict[str, Any] = {"agents": own, "rotate": True} if self._has_opponents else {}
        self.batch = dreadzoo.batch_env(
            config.game,
            size,
            seed=self._seed(),
            threads=config.threads,
            skip_forced=True,
            sparse=True,
            observation=observation,
            **seating,
            **config.rewards(),
            **options,
        )
        self._roles = {
            role: np.array([role_of(a) == role for a in agents]) for role in map(role_of, own)
        }
        self._incentives = Incentives(find_game(config.game), config.action_rewards)
        self._counts_milestones = any(config.milestone_reward)
        self._endings: list[list[NDArray[Any]]] = []
        self._started = False

    def _seed(self) -> int:
        return int(self._random.integers(2**63))

    def begin_rollout(self, shaping: float, milestone_reward: float, manners: float) -> None:
        self._incentives.manners = manners
        self.batch.shaping, self.batch.milestone_reward = shaping, milestone_reward
        if self._has_opponents and (self.meets_past or not self._started):
            self.batch.configure(opponents=self._opponents())
        if not self._started:
            self.step, self._started = self.batch.reset(), True

    def _opponents(self) -> Any:
        tickets = self._draw_past() if self.meets_past else []
        pools = {
            key: [tickets if name == PAST else self._fixed[name] for name in pool]
            for key, pool in self._pools.items()
        }
        if len(self._fixed) == 1 and not tickets:
            return next(iter(self._fixed.values()))
        return pools

    def _draw_past(self) -> list[PastOpponent]:
        league, seated = self._league, {each.snapshot: each for each in self._past}
        self._past = [
            seated.get(snapshot) or league.opponent(snapshot, self.size, self._seed())
            for snapshot in league.snapshots
        ]
        drawn = self._random.choice(len(self._past), _TICKETS, p=league.probabilities(self.name))
        return [self._past[index] for index in drawn]

    def play(self, actions: Numbers) -> tuple[Numbers, float]:
        """Returns the rows whose games have ended, and the mean number of moves in a row."""
        batch, learners = self.batch, self.batch.learners
        ids = batch.views().game_id if self._past else None
        seats = self.step.seat
        earned = self._incentives(batch.views(), actions) if self._incentives else None
        self.step = step = batch.step(actions)
        if earned is not None:
            step.rewards[np.arange(self.size), seats] += earned
        if len(ended := np.flatnonzero(step.terminated | step.truncated)):
            outcomes, own = batch.final_outcomes(ended), learners[ended]
            ending = [own, outcomes, batch.final_returns(ended), batch.final_lengths(ended)]
            if self._counts_milestones:
                ending.append(batch.final_milestones(ended).sum(axis=2))
            self._endings.append(ending)
            if ids is not None:
                points = (1.0 + (outcomes == Outcome.WIN) - (outcomes == Outcome.LOSS)) / 2
                self._score_past(ended, ids[ended], points.mean(axis=1, where=own))
        moves = 0
        for opponent in (*self._fixed.values(), *self._past):
            moves, opponent.moves = moves + opponent.moves, 0
        return ended, 1 + moves / self.size

    def _score_past(self, rows: Numbers, ids: Numbers, points: NDArray[np.float64]) -> None:
        for opponent in self._past:
            opponent.snapshot.add_results(self.name, points[opponent.took_part(rows, ids)])

    def take_results(self) -> list[Finished]:
        """How the learner did in the games that have ended since the last call."""
        if not self._endings:
            return []
        parts = map(np.concatenate, zip(*self._endings, strict=True))
        learners, outcomes, returns, decisions, *milestones = parts
        self._endings.clear()
        found = []
        for role, seats in self._roles.items():
            by_seat = outcomes, returns, *milestones
            own = [each[learners & seats].reshape(len(decisions), -1) for each in by_seat]
            found.append(Finished(f"{self.name}/{role}", own[0], own[1], decisions, *own[2:]))
        return found

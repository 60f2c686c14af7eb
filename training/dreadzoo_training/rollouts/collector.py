"""Playing the games of all matches with the network, and keeping what an update needs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
import torch
from torch import Tensor

from dreadzoo import BatchEnv, PositionBatch, SparseRows
from dreadzoo.bots.mlp import Floats
from dreadzoo.bots.sparse import legal_actions
from dreadzoo.engine.runtime.rows import Numbers
from dreadzoo_training.devices import download, upload
from dreadzoo_training.networks.legal import LegalActions
from dreadzoo_training.networks.network import Inputs, Network
from dreadzoo_training.networks.sparse import SparseInput
from dreadzoo_training.rollouts.buffers import SparseBuffer
from dreadzoo_training.rollouts.match import MatchGames
from dreadzoo_training.rollouts.results import Finished
from dreadzoo_training.rollouts.teaching import Teaching
from dreadzoo_training.rollouts.trajectories import Trajectories
from dreadzoo_training.settings import LoopSettings

Games = BatchEnv | PositionBatch
Choose = Callable[[LegalActions, Tensor], Numbers]
"""`(legal, logprobs)`: for each row, an index into the legal actions of all rows."""


class HiddenState(Protocol):
    """What a critic is told beside the seat's observation."""

    width: int

    def __call__(self, games: Games, seats: Numbers) -> SparseRows: ...


@dataclass(frozen=True)
class Decisions:
    """One row for each decision of the learner. Forced moves are never among them."""

    choices: Numbers
    """Which of its legal actions was played: 0 for the first."""
    values: Floats
    memories: Floats
    """The recurrent state before the decision. Without columns unless there is a memory."""


@dataclass(frozen=True)
class Rollout:
    """It is valid until the next one is collected."""

    steps: int
    decisions: Decisions
    advantages: Floats
    settled: Numbers
    """The decisions whose consequences are known, and that can be learnt from."""
    following: Numbers
    """For each decision the same seat's next one, or a negative number."""
    games: list[Finished]

    @property
    def returns(self) -> Floats:
        return self.decisions.values + self.advantages


class Collector:
    """Keeps the games going from one rollout to the next.

    In a step, only the observations and their legal actions go to the device, with the noise for
    the draws, and only the actions come back. The rest comes back once for a whole rollout.
    """

    def __init__(
        self,
        matches: Sequence[MatchGames],
        network: Network,
        settings: LoopSettings,
        most_steps: int,
        random: np.random.Generator,
        hidden_state: HiddenState | None = None,
    ) -> None:
        self.matches, self._network, self._settings = matches, network, settings
        self._random, self._hidden_state = random, hidden_state
        self.device = network.first.weight.device
        sizes = np.array([match.size for match in matches])
        self._firsts: list[int] = (sizes.cumsum() - sizes).tolist()
        """Where each match's games begin among all."""
        self._moves = np.zeros(len(matches))
        """By match: the moves of all seats in one of its games, since the run began."""
        games, seats = int(sizes.sum()), max(len(match.batch.agents) for match in matches)
        capacity = most_steps + games * (seats + 1)
        self.trajectories = Trajectories(games, seats, capacity)
        self._observations, self._legal = SparseBuffer(capacity), SparseBuffer(capacity)
        """The values of `_legal` are the log-probabilities that the actions had in play."""
        self._hidden, self._advice = SparseBuffer(capacity), SparseBuffer(capacity)
        size = network.settings.memory
        self._seats = seats
        self._memories = torch.zeros(games * seats, size, device=self.device) if size else None
        self._kept = np.zeros(0, np.int64)
        empty = np.zeros(0, np.float32), np.zeros((0, size), np.float32)
        self._last = Decisions(self._kept, *empty)

    def sample(self, legal: LegalActions, logprobs: Tensor) -> Numbers:
        """Draw from the policy, by the Gumbel-max trick."""
        noise = self._random.standard_exponential(len(legal.actions), np.float32)
        return download(legal.argmax(logprobs - upload(noise, self.device).log_()))

    @torch.no_grad()
    def collect(
        self,
        steps: int,
        gae_lambda: float,
        teaching: Teaching | None = None,
        choose: Choose | None = None,
    ) -> Rollout:
        """Play until the learner has made `steps` decisions."""
        start, last, kept = self.trajectories.size, self._last, self._kept
        for buffer in (self._observations, self._legal, self._hidden, self._advice):
            if len(buffer):
                buffer.keep(kept)
        choices = [last.choices[kept]]
        on_device: list[list[Tensor]] = []
        while self.trajectories.size < start + steps:
            # The games of all matches go on at one pace, however many moves are the opponents'.
            due = np.flatnonzero(self._moves < self._moves.min() + 1).tolist()
            actions, chosen, outputs = self._decide(due, teaching, choose or self.sample)
            choices.append(chosen)
            on_device.append(outputs)
            for index in due:
                own, actions = np.split(actions, [self.matches[index].size])
                self._play(index, own)

        logprobs, values, *memories = (download(torch.cat(x)) for x in zip(*on_device, strict=True))
        self._legal.since(start).values[:] = logprobs
        memories = memories or [np.zeros((len(values), 0), np.float32)]
        self._last = decisions = Decisions(
            np.concatenate(choices),
            np.concatenate([last.values[kept], values]),
            np.concatenate([last.memories[kept], *memories]),
        )
        following = self.trajectories.following
        advantages, settled, self._kept = self.trajectories.settle(
            decisions.values, self._settings.gamma, gae_lambda
        )
        games = [finished for match in self.matches for finished in match.take_results()]
        return Rollout(len(values), decisions, advantages, settled, following, games)

    def _decide(
        self, due: list[int], teaching: Teaching | None, choose: Choose
    ) -> tuple[Numbers, Numbers, list[Tensor]]:
        """One pass of the network for the games of these matches."""
        first, matches = self.trajectories.size, [self.matches[index] for index in due]
        for match in matches:
            assert isinstance(match.step.observation, SparseRows)
            self._observations.append(match.step.observation)
            self._legal.append(legal_actions(match.step.action_mask))
            if self._hidden_state:
                self._hidden.append(self._hidden_state(match.batch, match.step.seat))
        games = np.concatenate([self._firsts[i] + np.arange(self.matches[i].size) for i in due])
        seats = np.concatenate([match.step.seat for match in matches])
        self.trajectories.decide(games, seats)

        places, before = self._recall(games, seats)
        hidden = self._hidden.since(first) if self._hidden_state else None
        inputs = self._inputs(
            self._observations.since(first), self._legal.since(first), hidden, before
        )
        logprobs, values, after, _ = self._network(inputs)
        outputs = [logprobs, values]
        if self._memories is not None:
            self._memories[places] = after
            outputs.append(before)

        legal = inputs.legal
        chosen, advice = choose(legal, logprobs), np.zeros(len(legal.actions), np.float32)
        if teaching:
            advice = teaching.advice([match.batch.views() for match in matches], legal)
            chosen = np.where(
                self._random.random(len(games)) < teaching.control,
                self.sample(legal, upload(advice, self.device).log())
                if teaching.soft
                else np.flatnonzero(advice),
                chosen,
            )
        self._advice.append(legal.sparse._replace(values=advice))
        return legal.actions[chosen].astype(np.int64), chosen - legal.starts[:-1], outputs

    def _recall(self, games: Numbers, seats: Numbers) -> tuple[Tensor | None, Tensor | None]:
        """Where these seats' memories are, and a copy of them."""
        if self._memories is None:
            return None, None
        places = upload(games * self._seats + seats, self.device)
        return places, self._memories[places]

    def _play(self, index: int, actions: Numbers) -> None:
        match, first = self.matches[index], self._firsts[index]
        ended, moves = match.play(actions)
        self._moves[index] += moves
        self.trajectories.pay(first, match.step.rewards)
        if len(ended):
            self.trajectories.finish(first + ended, self._final_values(match, first, ended))
            if self._memories is not None:
                by_game = self._memories.view(-1, self._seats, self._memories.shape[1])
                by_game.index_fill_(0, upload(first + ended, self.device), 0)

    def _final_values(self, match: MatchGames, first: int, ended: Numbers) -> Floats:
        """0 after a game's end; after a truncation, the critic's estimate for each seat."""
        count = len(match.batch.agents)
        values = np.zeros((len(ended), count), np.float32)
        if (cut := match.step.truncated[ended]).any():
            rows, seats = ended[cut].repeat(count), np.tile(np.arange(count), cut.sum())
            positions = match.batch.final_positions(rows)
            views = positions.views(seats=seats)
            inputs = self._inputs(
                views.observe(sparse=True),
                legal_actions(views.action_mask),
                self._hidden_state(positions, seats) if self._hidden_state else None,
                self._recall(first + rows, seats)[1],
            )
            estimates = download(self._network(inputs).values)
            values[cut] = estimates.reshape(-1, count) - self._settings.truncation_penalty
        return values

    def _inputs(
        self,
        observations: SparseRows,
        legal: SparseRows,
        hidden: SparseRows | None,
        memories: Tensor | None,
        batch_sizes: Numbers | None = None,
    ) -> Inputs:
        shape, device, told = self._network.shape, self.device, self._hidden_state
        return Inputs(
            SparseInput(observations, shape.observations, device),
            LegalActions(legal, shape.actions, device),
            SparseInput(hidden, told.width, device) if hidden and told else None,
            memories,
            batch_sizes,
        )

    def inputs_of(self, rows: Numbers, batch_sizes: Numbers | None = None) -> Inputs:
        """Those of some decisions of the latest rollout."""
        hidden = self._hidden.take(rows) if self._hidden_state else None
        memories = (
            None if self._memories is None else upload(self._last.memories[rows], self.device)
        )
        sparse = self._observations.take(rows), self._legal.take(rows), hidden
        return self._inputs(*sparse, memories, batch_sizes)

    def advice_on(self, rows: Numbers) -> Floats:
        """The teacher's probability for each legal action of these decisions; 0 without one."""
        return self._advice.take(rows).values

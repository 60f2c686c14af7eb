"""Playing many games with the network, and turning them into samples to learn from."""

from collections.abc import Sequence
from dataclasses import dataclass, fields

import numpy as np
import torch
from numpy.typing import NDArray

from dreadzoo.bots.base import Bot, Rows
from dreadzoo.bots.mlp import Floats
from dreadzoo.bots.trained import draw_actions, legal_softmax
from dreadzoo.engine.compiler.records import Memory
from dreadzoo.engine.core.registry import find_game
from dreadzoo_training.config import Config
from dreadzoo_training.learner import Finished
from dreadzoo_training.ppo.arena import Arena
from dreadzoo_training.ppo.ledger import Ledger
from dreadzoo_training.ppo.network import Inputs, Network
from dreadzoo_training.ppo.secrets import SecretFlags
from dreadzoo_training.ppo.sparse import Sparse

NO_ADVICE = -1


@dataclass(frozen=True)
class Decisions:
    """One row for each decision of the learner. Forced moves are never among them."""

    inputs: Inputs
    masks: NDArray[np.int8]
    actions: NDArray[np.int64]
    odds: Floats
    """How likely the action was when it was chosen."""
    values: Floats
    advice: NDArray[np.int64]
    """The teacher's action, or `NO_ADVICE`."""

    @staticmethod
    def join(parts: Sequence["Decisions"]) -> "Decisions":
        inputs, *arrays = ([getattr(p, f.name) for p in parts] for f in fields(Decisions))
        return Decisions(Inputs.join(inputs), *map(np.concatenate, arrays))

    def __getitem__(self, rows: Rows) -> "Decisions":
        return Decisions(*(getattr(self, field.name)[rows] for field in fields(self)))


@dataclass(frozen=True)
class Rollout:
    steps: int
    decisions: Decisions
    advantages: Floats
    settled: Rows
    """The decisions whose consequences are known, and that can be learnt from."""
    following: Rows
    """For each decision the same seat's next one, or a negative number."""
    games: list[Finished]


class Player:
    """Keeps the games of all matches going from one rollout to the next."""

    def __init__(
        self, config: Config, network: Network, past: Bot, random: np.random.Generator
    ) -> None:
        self._settings, self._network, self._random = config.ppo, network, random
        shares = np.array([match.share for match in config.matches])
        sizes = np.maximum(np.rint(shares / shares.sum() * config.ppo.num_envs), 1).astype(int)
        self.arenas = [
            Arena(config, index, size, past, random) for index, size in enumerate(sizes.tolist())
        ]
        self._firsts: list[int] = (sizes.cumsum() - sizes).tolist()
        """Where each arena's games begin among the ledger's."""
        games, seats = int(sizes.sum()), max(len(arena.batch.agents) for arena in self.arenas)
        self._ledger = Ledger(games, seats, config.ppo.batch + games * (seats + 1))
        self._open: list[Decisions] = []
        self._memories = np.zeros((games, seats, config.network.memory), np.float32)
        told = config.network.critic_sees_secrets
        self._secrets = SecretFlags(find_game(config.game)) if told else None

    def collect(
        self, steps: int, shaping: float, advise: bool, control: float, gae_lambda: float
    ) -> Rollout:
        """Play until the learner has made `steps` decisions, `control` of them as advised."""
        for arena in self.arenas:
            arena.batch.shaping = shaping
        parts, start = self._open, self._ledger.size
        while self._ledger.size < start + steps:
            rows = [arena.learner_rows() for arena in self.arenas]
            parts.append(self._decide(rows, advise, control))
            done = 0
            for arena, first, own in zip(self.arenas, self._firsts, rows, strict=True):
                ended = arena.play(own, parts[-1].actions[done : done + len(own)])
                self._ledger.pay(first, arena.step.rewards)
                if len(ended):
                    self._ledger.finish(first + ended, self._final_values(arena, first, ended))
                    self._memories[first + ended] = 0
                done += len(own)

        decisions, played = Decisions.join(parts), self._ledger.size - start
        following = self._ledger.following
        advantages, settled, kept = self._ledger.settle(
            decisions.values, self._settings.gamma, gae_lambda
        )
        self._open = [decisions[kept]]
        games = [finished for arena in self.arenas for finished in arena.take_results()]
        return Rollout(played, decisions, advantages, settled, following, games)

    def _decide(self, rows: list[Rows], advise: bool, control: float) -> Decisions:
        """One pass of the network for the games of all arenas."""
        asked = list(zip(self.arenas, rows, strict=True))
        games = np.concatenate([first + own for first, own in zip(self._firsts, rows, strict=True)])
        seats = np.concatenate([arena.step.seat[own] for arena, own in asked])
        inputs = Inputs(
            Sparse.join([Sparse.of(arena.step.observation, own) for arena, own in asked]),
            self._secrets_of([(arena.batch._states, own) for arena, own in asked]),
            self._memories[games, seats],
        )
        masks = np.concatenate([arena.step.action_mask[own] for arena, own in asked])
        logits, values, self._memories[games, seats] = self._think(inputs, masks)
        self._ledger.decide(games, seats)
        odds = legal_softmax(logits, masks, 1.0)
        actions = draw_actions(odds, self._random.random(len(odds)))
        advice = np.full(len(actions), NO_ADVICE)
        if advise:
            advice = np.concatenate([arena.advice(own) for arena, own in asked])
            actions = np.where(self._random.random(len(actions)) < control, advice, actions)
        chosen = odds[np.arange(len(odds)), actions].astype(np.float32)
        return Decisions(inputs, masks, actions, chosen, values, advice)

    def _secrets_of(self, games: list[tuple[Memory, Rows]]) -> Sparse:
        if self._secrets is None:
            return Sparse.blank(sum(len(rows) for _, rows in games))
        return Sparse.join([self._secrets.of(states, rows) for states, rows in games])

    def _final_values(self, arena: Arena, first: int, ended: Rows) -> Floats:
        """0 after a game's end; after a truncation, the critic's estimate for each seat."""
        values = np.zeros((len(ended), len(arena.batch.agents)), np.float32)
        if (cut := arena.step.truncated[ended]).any():
            seen = arena.batch.final_observations(ended[cut])
            rows, seats = ended[cut].repeat(seen.shape[1]), np.arange(seen.shape[1])
            inputs = Inputs(
                Sparse.of(seen.reshape(len(rows), -1), np.arange(len(rows))),
                self._secrets_of([(arena.batch._finals, rows)]),
                self._memories[first + rows, np.tile(seats, len(seen))],
            )
            estimates = self._think(inputs)[1]
            values[cut] = estimates.reshape(len(seen), -1) - self._settings.truncation_penalty
        return values

    def _think(self, inputs: Inputs, masks: NDArray[np.int8] | None = None) -> list[Floats]:
        with torch.inference_mode():
            return [output.cpu().numpy() for output in self._network(inputs, None, masks)]

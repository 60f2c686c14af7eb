"""What our own algorithms share: one network for every seat, its games, and its optimiser."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from typing import TypeVar

import numpy as np
import torch
from torch import Tensor

from dreadzoo import BatchEnv, SparseRows
from dreadzoo.bots.mlp import Floats, Mlp
from dreadzoo.bots.pointers import Targets
from dreadzoo.bots.tensor_file import Tensors
from dreadzoo.engine.core.hashed_secrets import FLAGS
from dreadzoo.engine.runtime.rows import Numbers
from dreadzoo_training.algorithms.base import DivergedError, Learner, Report, Spaces, check_weights
from dreadzoo_training.devices import download, torch_settings, upload
from dreadzoo_training.networks.average import Average
from dreadzoo_training.networks.network import Network, Outputs, Shape
from dreadzoo_training.networks.soap import Soap
from dreadzoo_training.networks.storage import pack_state, unpack_state
from dreadzoo_training.rollouts.collector import Choose, Collector, Games, HiddenState, Rollout
from dreadzoo_training.rollouts.league import League
from dreadzoo_training.rollouts.match import MatchGames
from dreadzoo_training.rollouts.minibatches import Minibatch, Sample, sequences, shuffled
from dreadzoo_training.rollouts.teaching import Teaching
from dreadzoo_training.settings import NetworkConfig, refuse_unless_it_fits

C = TypeVar("C", bound=NetworkConfig)
Terms = dict[str, Tensor]
"""Figures to log."""
Loss = Callable[[Minibatch], tuple[Tensor, Terms]]

_BYTES_PER_STEP = 150
"""Beside an observation's non-zero values, which take about a byte for each observed value."""


class _Secrets:
    width = FLAGS

    def __call__(self, games: Games, seats: Numbers) -> SparseRows:
        return (games.positions() if isinstance(games, BatchEnv) else games).hashed_secrets()


class NetworkLearner(Learner[C]):
    def __init__(self, config: C, spaces: Spaces, seed: int) -> None:
        super().__init__(config, spaces, seed)
        loop, names, wanted = config.loop, spaces.observation_names, config.network
        self.random, self.device = np.random.default_rng(seed), torch.device(config.device)
        targets = Targets(self.game, wanted.pointers, names) if wanted.pointers else None
        most_steps = min(loop.batch, config.steps)
        each = _BYTES_PER_STEP + len(names) + 8 * wanted.memory
        refuse_unless_it_fits(f"{config.table}.batch = {loop.batch:,}", most_steps * each)

        self.league, self._average = League(self.game, names, loop.past_selves), Average()
        shares = np.array([match.share for match in config.matches])
        sizes = np.maximum(np.rint(shares / shares.sum() * loop.num_envs), 1)
        self.matches = [
            MatchGames(config, index, int(size), names, self.league, self.random)
            for index, size in enumerate(sizes)
        ]
        state = self.global_state()
        shape = Shape(
            len(names),
            len(spaces.action_names),
            targets,
            spaces.entities,
            state.width if state else 0,
        )
        self.network = Network(shape, wanted, seed).to(self.device)
        told = _Secrets() if wanted.critic_sees_secrets else state
        self.collector = Collector(self.matches, self.network, loop, most_steps, self.random, told)
        parameters, fused = self.network.parameters(), self.device.type in ("cpu", "cuda")
        self.optimiser = (
            Soap(parameters, loop.momentum)
            if loop.optimiser == "soap"
            else torch.optim.Adam(parameters, betas=(loop.momentum, 0.99), fused=fused)
        )

    def global_state(self) -> HiddenState | None:
        """The inputs of a centralised critic, for an algorithm that has one."""
        return None

    def torch_settings(self) -> AbstractContextManager[None]:
        return torch_settings(self.config.threads, self.config.precision == "bfloat16")

    @property
    def is_solo(self) -> bool:
        return all(len(match.batch.agents) == 1 for match in self.matches)

    @property
    def _meets_past(self) -> bool:
        return any(match.meets_past for match in self.matches)

    def collect(
        self,
        done: int,
        gae_lambda: float,
        *,
        until: int | None = None,
        teaching: Teaching | None = None,
        choose: Choose | None = None,
    ) -> Rollout:
        """Play a batch of steps, or the fewer that are left `until` the end of a phase."""
        config = self.config
        if self._meets_past and not self.league.snapshots:
            self.league.add(self.network.export(with_critic=False))
        schedules = config.shaping, config.milestone_reward, config.manners
        rewards = [config.at(schedule, done) for schedule in schedules]
        for match in self.matches:
            match.begin_rollout(*rewards)
        steps = min(config.loop.batch, min(until or config.steps, config.steps) - done)
        return self.collector.collect(steps, gae_lambda, teaching, choose)

    def optimise(
        self,
        rollout: Rollout,
        loss: Loss,
        *,
        learning_rate: float,
        epochs: int,
        minibatch: int,
        keep: float = 1.0,
        normalise_advantages: bool = False,
    ) -> dict[str, float]:
        """Descend `loss` on the rollout's settled decisions, and give the means of its figures."""
        advantages, returns, settled = rollout.advantages, rollout.returns, rollout.settled
        if not len(settled):
            return {"learning_rate": learning_rate}
        if not np.isfinite(advantages).all():
            raise DivergedError
        own = advantages[settled]
        unexplained = own.var() / (returns[settled].var() + 1e-8)
        if normalise_advantages:
            advantages = (advantages - own.mean()) / (own.std() + 1e-8)
        if self.config.network.memory:
            unroll = self.config.loop.unroll
            samples = sequences(settled, rollout.following, unroll, minibatch, self.random)
        else:
            samples = shuffled(settled, advantages, keep, minibatch, self.random)
        made = (self._minibatch(rollout, each, advantages, returns) for each in samples)
        minibatches: Iterable[Minibatch] = list(made) * epochs if epochs > 1 else made

        self.optimiser.param_groups[0]["lr"] = learning_rate
        figures: dict[str, list[Tensor]] = defaultdict(list)
        for index, batch in enumerate(minibatches):
            if index == 0:
                self.network.recentre(batch.inputs)
            total, terms = loss(batch)
            self._descend(total)
            for name, value in terms.items():
                figures[name].append(value.detach())
        means = download(torch.stack([torch.stack(each).mean() for each in figures.values()]))
        if not np.isfinite(means).all():
            raise DivergedError
        metrics = dict(zip(figures, means.tolist(), strict=True))
        return metrics | {
            "explained_variance": float(1 - unexplained),
            "learning_rate": learning_rate,
        }

    def _minibatch(
        self, rollout: Rollout, sample: Sample, advantages: Floats, returns: Floats
    ) -> Minibatch:
        rows, decisions = sample.rows, rollout.decisions
        inputs = self.collector.inputs_of(rows, sample.batch_sizes)
        arrays: Sequence[Floats | Numbers] = (
            inputs.legal.sparse.values,
            inputs.legal.starts[:-1] + decisions.choices[rows],
            self.collector.advice_on(rows),
            advantages[rows],
            returns[rows],
            sample.weights,
        )
        return Minibatch(inputs, *(upload(array, self.device) for array in arrays))

    def _descend(self, loss: Tensor) -> None:
        self.optimiser.zero_grad()
        torch.autograd.backward(loss)
        parameters = self.optimiser.param_groups[0]["params"]
        torch.nn.utils.clip_grad_norm_(parameters, self.config.loop.max_grad_norm)
        try:
            self.optimiser.step()
        except torch.linalg.LinAlgError:  # type: ignore[attr-defined]
            # SOAP has met gradients that are not finite.
            raise DivergedError from None

    def value_loss(self, batch: Minibatch, outputs: Outputs) -> tuple[Tensor, Terms]:
        """The critic's weighted squared error."""
        error = batch.mean((outputs.values - batch.returns).square())
        return self.config.loop.value_weight * error, {"value_loss": error}

    def finish(self, done: int, rollout: Rollout, metrics: dict[str, float]) -> Report:
        """After an update: add to the league and the average, and report."""
        config, loop, after = self.config, self.config.loop, done + rollout.steps
        check_weights(self.network)
        if self._meets_past and after // loop.past_every > done // loop.past_every:
            self.league.add(self.network.export(with_critic=False))
        if (span := min(loop.average_steps, after - config.first_step)) > 0:
            self._average.add(self.network.export(), rollout.steps / span)
        else:
            self._average.policy = None
        return Report(rollout.steps, metrics | config.reward_figures(done), rollout.games)

    def state(self) -> Tensors:
        return (
            pack_state(self.network, self.optimiser) | self.league.state() | self._average.state()
        )

    def restore(self, tensors: Tensors) -> None:
        unpack_state(self.network, self.optimiser, tensors)
        self.league.restore(tensors, self.network.export())
        self._average.restore(tensors, self.network.export())

    def policy(self) -> Mlp:
        return self._average.policy or self.network.export()

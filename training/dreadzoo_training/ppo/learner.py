"""The update: imitation of a teacher first, if asked for, and then PPO."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from dreadzoo.bots.bot_file import read_bot
from dreadzoo.bots.loading import bot_path
from dreadzoo.bots.mlp import Floats, Mlp
from dreadzoo.bots.pointers import Targets
from dreadzoo.bots.tensor_file import Tensors
from dreadzoo.engine.core.registry import find_game
from dreadzoo_training.checkpoint import RUN_FILE, read_checkpoint
from dreadzoo_training.config import PAST, Config, value_at
from dreadzoo_training.learner import Report, pack_state, unpack_state, unpack_weights
from dreadzoo_training.ppo.minibatches import Sample, sequences, shuffled
from dreadzoo_training.ppo.network import Inputs, Network
from dreadzoo_training.ppo.past import Average, PastSelves
from dreadzoo_training.ppo.rollout import NO_ADVICE, Decisions, Player, Rollout
from dreadzoo_training.ppo.soap import Soap
from dreadzoo_training.ppo.sparse import Rows

_ILLEGAL = -1e9


@dataclass(frozen=True)
class Plan:
    """The settings of one iteration."""

    steps: int
    epochs: int
    minibatch: int
    keep: float
    learning_rate: float
    gae_lambda: float
    reinforce: bool
    entropy: float
    imitation: float
    control: float


@dataclass(frozen=True)
class Minibatch:
    inputs: Inputs
    steps: Rows | None
    masks: NDArray[np.int8]
    penalties: Tensor
    """Added to the logits: 0 for a legal action."""
    actions: Tensor
    odds: Tensor
    advice: Tensor
    advantages: Tensor
    returns: Tensor
    weights: Tensor


class PPOLearner:
    """One network plays every seat that no fixed bot takes."""

    def __init__(self, config: Config, seed: int) -> None:
        self._config, self._game = config, find_game(config.game)
        self._random = np.random.default_rng(seed)
        sizes = len(self._game.observation_names), len(self._game.action_names)
        targets = Targets(self._game, config.network.pointers) if config.network.pointers else None
        self.network = Network(*sizes, config.network, seed, targets).to(config.device)
        parameters, momentum = self.network.parameters(), config.ppo.momentum
        self.optimiser = (
            Soap(parameters, momentum)
            if config.ppo.optimiser == "soap"
            else torch.optim.Adam(parameters, betas=(momentum, 0.99), fused=True)
        )
        self._past = PastSelves(self._game, config.ppo.past_selves, seed + 1)
        self._average = Average()
        self._meets_past = any(PAST in match.bots.values() for match in config.matches)
        self._player = Player(config, self.network, self._past, self._random)
        solo = all(len(arena.batch.agents) == 1 for arena in self._player.arenas)
        self._entropy = config.ppo.entropy or ((0.01,) if solo else (0.05,))

    def iterate(self, steps_done: int) -> Report:
        plan, shaping = self._plan(steps_done), self._config.at(self._config.shaping, steps_done)
        if self._meets_past and not self._past:
            self._past.add(self.network.policy())
        rollout = self._player.collect(
            plan.steps, shaping, plan.imitation > 0, plan.control, plan.gae_lambda
        )
        metrics = self._update(rollout, plan) if len(rollout.settled) else {}
        self._remember(steps_done, steps_done + rollout.steps)
        metrics |= {"learning_rate": plan.learning_rate, "shaping": shaping}
        return Report(rollout.steps, metrics, rollout.games)

    def _remember(self, before: int, after: int) -> None:
        settings = self._config.ppo
        if self._meets_past and after // settings.past_every > before // settings.past_every:
            self._past.add(self.network.policy())
        span = min(settings.average_steps, after - self._config.imitation.steps)
        if span > 0:
            self._average.add(self.network.policy(), (after - before) / span)
        else:
            self._average.policy = None

    def _plan(self, done: int) -> Plan:
        config, ppo, imitation = self._config, self._config.ppo, self._config.imitation
        if done < imitation.steps:
            return Plan(
                steps=min(ppo.batch, imitation.steps - done, config.steps - done),
                epochs=imitation.epochs,
                minibatch=imitation.minibatch,
                keep=1.0,
                learning_rate=value_at(imitation.learning_rate, done / imitation.steps),
                gae_lambda=imitation.gae_lambda,
                reinforce=False,
                entropy=0.0,
                imitation=1.0,
                control=value_at(imitation.control, done / imitation.steps),
            )
        return Plan(
            steps=min(ppo.batch, config.steps - done),
            epochs=ppo.epochs,
            minibatch=ppo.minibatch,
            keep=ppo.keep,
            learning_rate=config.at(ppo.learning_rate, done),
            gae_lambda=ppo.gae_lambda,
            reinforce=True,
            entropy=config.at(self._entropy, done),
            imitation=config.at(ppo.imitation, done),
            control=0.0,
        )

    def _update(self, rollout: Rollout, plan: Plan) -> dict[str, float]:
        decisions, advantages, settled = rollout.decisions, rollout.advantages, rollout.settled
        returns = decisions.values + advantages
        unexplained = advantages[settled].var() / (returns[settled].var() + 1e-8)
        if self._config.ppo.normalise_advantages:
            spread = advantages[settled].std() + 1e-8
            advantages = (advantages - advantages[settled].mean()) / spread
        if self._config.network.memory:
            unroll = self._config.ppo.unroll
            samples = sequences(settled, rollout.following, unroll, plan.minibatch, self._random)
        else:
            samples = shuffled(settled, advantages, plan.keep, plan.minibatch, self._random)
        minibatches = [self._minibatch(each, decisions, advantages, returns) for each in samples]
        self.network.recentre(minibatches[0].inputs)

        self.optimiser.param_groups[0]["lr"] = plan.learning_rate
        figures: dict[str, list[Tensor]] = defaultdict(list)
        for _ in range(plan.epochs):
            for minibatch in minibatches:
                loss, terms = self._loss(minibatch, plan)
                self.descend(loss)
                for name, value in terms.items():
                    figures[name].append(value.detach())
        metrics = {name: torch.stack(values).mean().item() for name, values in figures.items()}
        if not np.isfinite(list(metrics.values())).all():
            raise ValueError("training diverged; try a lower learning_rate")
        return metrics | {"explained_variance": float(1 - unexplained)}

    def _minibatch(
        self, sample: Sample, decisions: Decisions, advantages: Floats, returns: Floats
    ) -> Minibatch:
        rows, own = sample.rows, decisions[sample.rows]
        penalties = (own.masks == 0) * np.float32(_ILLEGAL)
        played = penalties, own.actions, own.odds, own.advice
        arrays = *played, advantages[rows], returns[rows], sample.weights
        tensors = (torch.from_numpy(array).to(self._config.device) for array in arrays)
        return Minibatch(own.inputs, sample.steps, own.masks, *tensors)

    def _loss(self, batch: Minibatch, plan: Plan) -> tuple[Tensor, dict[str, Tensor]]:
        def mean(each: Tensor) -> Tensor:
            return (each * batch.weights).mean()

        settings = self._config.ppo
        logits, values, _ = self.network(batch.inputs, batch.steps, batch.masks)
        log_odds = torch.log_softmax(logits + batch.penalties, dim=1)
        terms = {"value_loss": mean((values - batch.returns).square())}
        loss = settings.value_weight * terms["value_loss"]

        if plan.reinforce:
            # The floor matters only for the teacher's last moves, left over from imitation.
            ratio = log_odds.gather(1, batch.actions[:, None])[:, 0].exp() / batch.odds.clamp(1e-4)
            clipped = ratio.clamp(1 - settings.clip, 1 + settings.clip)
            gain = torch.minimum(ratio * batch.advantages, clipped * batch.advantages)
            terms["policy_loss"] = -mean(gain)
            terms["entropy"] = -mean((log_odds.softmax(dim=1) * log_odds).sum(dim=1))
            terms["clipped"] = mean(clipped != ratio)
            loss = loss + terms["policy_loss"] - plan.entropy * terms["entropy"]

        if plan.imitation:
            advised = log_odds.gather(1, batch.advice.clamp(0)[:, None])[:, 0]
            known = batch.advice != NO_ADVICE
            terms["imitation_loss"] = -mean(advised * known)
            terms["agreement"] = mean(advised.detach().exp() * known)
            loss = loss + plan.imitation * terms["imitation_loss"]
        return loss, terms

    def descend(self, loss: Tensor) -> None:
        """One step of the optimiser."""
        self.optimiser.zero_grad()
        torch.autograd.backward(loss)
        parameters = self.optimiser.param_groups[0]["params"]
        torch.nn.utils.clip_grad_norm_(parameters, self._config.ppo.max_grad_norm, foreach=True)
        self.optimiser.step()

    def start_from(self, source: str) -> None:
        """Begin with the weights of a run's folder, critic included, or with those of a bot."""
        if (Path(source) / RUN_FILE).is_file():
            header, tensors = read_checkpoint(Path(source), self._game)
            if header.config.get("algo") == "ppo":
                return unpack_weights(self.network, tensors)
        self.network.adopt(read_bot(bot_path(self._game, source), self._game)[1])

    def state(self) -> Tensors:
        return pack_state(self.network, self.optimiser) | self._past.state() | self._average.state()

    def restore(self, tensors: Tensors) -> None:
        unpack_state(self.network, self.optimiser, tensors)
        self._past.restore(tensors, self.network.policy())
        self._average.restore(tensors, self.network.policy())

    def policy(self) -> Mlp:
        return self._average.policy or self.network.policy()

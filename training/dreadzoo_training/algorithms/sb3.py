"""MaskablePPO from Stable-Baselines3, one rollout at a time."""

import random
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Literal, Self

import numpy as np
import torch
from numpy.typing import NDArray
from pydantic import Field, model_validator
from sb3_contrib import MaskablePPO
from stable_baselines3.common.logger import Logger

from dreadzoo import TrainedBot
from dreadzoo.bots.lineup import role_of
from dreadzoo.bots.mlp import Mlp
from dreadzoo.bots.tensor_file import Tensors
from dreadzoo.engine.content.validation import Model
from dreadzoo.engine.runtime.variant import configure
from dreadzoo_training.algorithms.base import Learner, Report, Spaces, check_weights
from dreadzoo_training.devices import torch_settings
from dreadzoo_training.networks.storage import pack_state, unpack_state
from dreadzoo_training.rollouts.results import Finished
from dreadzoo_training.sb3.export import ACTIVATIONS, policy_of
from dreadzoo_training.sb3.vector import MaskedVecEnv
from dreadzoo_training.settings import (
    PAST,
    Config,
    Count,
    Pool,
    Schedule,
    Share,
    Weight,
    pool_of,
    refuse_unless_it_fits,
)

_METRICS = {
    "policy_loss": "train/policy_gradient_loss",
    "value_loss": "train/value_loss",
    "approx_kl": "train/approx_kl",
    "clip_fraction": "train/clip_fraction",
    "explained_variance": "train/explained_variance",
}


class SB3Settings(Model):
    """From `n_steps` on, the names are MaskablePPO's."""

    agent: str | tuple[str, ...] | None = None
    """By default a random seat in each game, so that the bot can play them all."""
    opponents: Pool | dict[str, Pool] = "scripted"
    past_selves: Count = Field(default=4, le=64)
    past_every: Count = 100_000
    num_envs: Count = 128
    n_steps: Count = 64
    batch_size: Count = 1024
    n_epochs: Count = 3
    learning_rate: Schedule = (1e-3, 1e-4)
    ent_coef: Schedule | None = None
    """By default 0.01 in a solo game and 0.03 in any other."""
    gamma: Share = 1.0
    gae_lambda: Share = 0.9
    clip_range: float = Field(default=0.2, gt=0)
    vf_coef: Weight = 0.5
    max_grad_norm: float = Field(default=0.5, gt=0)

    @model_validator(mode="after")
    def _minibatches_fit(self) -> Self:
        if self.batch_size < 2 or self.rollout % self.batch_size:
            raise ValueError(
                f"batch_size ({self.batch_size}) must be at least 2 and divide "
                f"num_envs x n_steps ({self.rollout})"
            )
        return self

    @property
    def rollout(self) -> int:
        return self.num_envs * self.n_steps

    @property
    def opponent_names(self) -> list[str]:
        pools = self.opponents.values() if isinstance(self.opponents, dict) else [self.opponents]
        return [name for pool in pools for name in pool_of(pool)]


class SB3Config(Config):
    algo: Literal["sb3"] = "sb3"
    sb3: SB3Settings = SB3Settings()

    def bots(self, steps: int) -> Iterator[str]:
        return (name for name in self.sb3.opponent_names if name != PAST)


class _TrainingVecEnv(MaskedVecEnv):
    """Keeps the results of finished games for the logs, and follows the run's schedules."""

    finished: list[NDArray[Any]]

    def begin_rollout(self, shaping: float, milestone_reward: float) -> None:
        batch, self.finished = self._games.batch, []
        batch.shaping, batch.milestone_reward = shaping, milestone_reward

    def seat(self, opponents: Any) -> None:
        self._games.batch.configure(opponents=opponents)

    def step_wait(self) -> Any:
        observation, rewards, ended, infos = super().step_wait()
        self.finished.append(self._games.results[ended])
        return observation, rewards, ended, infos


class SB3(Learner[SB3Config]):
    config_type = SB3Config

    def __init__(self, config: SB3Config, spaces: Spaces, seed: int) -> None:
        super().__init__(config, spaces, seed)
        own, hidden = config.sb3, list(config.network.hidden)
        each = 8 * (len(spaces.observation_names) + len(spaces.action_names))
        refuse_unless_it_fits(f"sb3.num_envs x sb3.n_steps = {own.rollout:,}", own.rollout * each)
        self._random = np.random.default_rng(seed)
        self._agents = configure(config.game, config.options)[0].agents
        self._env = _TrainingVecEnv(
            config.game,
            own.num_envs,
            agent=own.agent or self._agents,
            on_illegal="raise",
            skip_forced=True,
            threads=config.threads,
            observation=spaces.observation_names,
            **config.rewards(),
            **config.options,
        )
        with self.torch_settings():
            self.model = MaskablePPO(
                "MlpPolicy",
                self._env,
                n_steps=own.n_steps,
                batch_size=own.batch_size,
                n_epochs=own.n_epochs,
                gamma=own.gamma,
                gae_lambda=own.gae_lambda,
                clip_range=own.clip_range,
                vf_coef=own.vf_coef,
                max_grad_norm=own.max_grad_norm,
                policy_kwargs={
                    "net_arch": {"pi": hidden, "vf": [hidden[0], *config.network.value_hidden]},
                    "activation_fn": ACTIVATIONS[config.network.activation],
                },
                seed=seed,
                device=config.device,
            )
        self.model.set_logger(Logger(None, []))
        self.past = [self._snapshot()] * (own.past_selves if PAST in own.opponent_names else 0)
        """The networks of the `past` opponents, which are replaced in turn."""
        self._env.seat(self._opponents(own.opponents))

    @contextmanager
    def torch_settings(self) -> Iterator[None]:
        """Stable-Baselines3 draws from the global generators: lend it ours, then put them back."""
        seed, device = int(self._random.integers(2**32)), torch.device(self.config.device)
        others = [] if device.type == "cpu" else [device]
        with torch_settings(self.config.threads):
            before = random.getstate(), np.random.get_state()
            try:
                with torch.random.fork_rng(others, device_type=device.type if others else "cuda"):
                    np.random.seed(seed)
                    torch.manual_seed(seed)
                    yield
            finally:
                random.setstate(before[0])
                np.random.set_state(before[1])

    def _snapshot(self) -> Mlp:
        return policy_of(self.model, with_critic=False)

    def _opponents(self, given: Any) -> Any:
        """With a list of earlier selves in the place of `past`."""
        if isinstance(given, Mapping):
            return {key: self._opponents(value) for key, value in given.items()}
        if isinstance(given, tuple):
            return [self._opponents(each) for each in given]
        names = self.spaces.observation_names
        if given == PAST:
            return [TrainedBot(self.game, each, 0, observation=names) for each in self.past]
        return given

    def iterate(self, steps_done: int) -> Report:
        config, own, model = self.config, self.config.sb3, self.model
        entropy = own.ent_coef or (0.01 if len(self._agents) == 1 else 0.03,)
        learning_rate = config.at(own.learning_rate, steps_done)
        model.lr_schedule = lambda _: learning_rate
        model.ent_coef = config.at(entropy, steps_done)
        rewards = config.shaping, config.milestone_reward
        self._env.begin_rollout(*(config.at(each, steps_done) for each in rewards))
        try:
            model.learn(own.rollout, reset_num_timesteps=False)
        except (ValueError, RuntimeError):
            check_weights(model.policy)  # Torch itself would only print the tensor at fault.
            raise
        check_weights(model.policy)

        after = steps_done + own.rollout
        if self.past and after // own.past_every > steps_done // own.past_every:
            self.past[after // max(own.past_every, own.rollout) % len(self.past)] = self._snapshot()
            self._env.seat(self._opponents(own.opponents))
        logged = model.logger.name_to_value
        metrics = {name: float(logged[key]) for name, key in _METRICS.items()}
        metrics |= {"entropy": -float(logged["train/entropy_loss"]), "learning_rate": learning_rate}
        finite = {name: value for name, value in metrics.items() if np.isfinite(value)}
        return Report(
            own.rollout, finite | config.reward_figures(steps_done), list(self._finished())
        )

    def _finished(self) -> Iterator[Finished]:
        results = np.concatenate(self._env.finished)
        roles = np.array([role_of(agent) for agent in self._agents])[results["seat"]]
        for role in np.unique(roles):
            own = results[roles == role]
            outcomes, returns = own["outcome"][:, None], own["return"][:, None]
            yield Finished(f"match_0/{role}", outcomes, returns, own["decisions"])

    def state(self) -> Tensors:
        tensors = pack_state(self.model.policy, self.model.policy.optimizer)
        for index, network in enumerate(self.past):
            tensors |= network.tensors(f"past.{index}")
        return tensors

    def restore(self, tensors: Tensors) -> None:
        unpack_state(self.model.policy, self.model.policy.optimizer, tensors)
        current = self._snapshot()
        self.past = [
            current.with_tensors(tensors, name) if f"{name}.0.weight" in tensors else current
            for name in (f"past.{index}" for index in range(len(self.past)))
        ]
        self._env.seat(self._opponents(self.config.sb3.opponents))

    def policy(self) -> Mlp:
        return policy_of(self.model)

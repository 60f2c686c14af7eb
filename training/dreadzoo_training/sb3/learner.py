"""`dreadzoo train --algo sb3`: MaskablePPO, one rollout at a time."""

from collections.abc import Iterator, Mapping
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, model_validator
from sb3_contrib import MaskablePPO
from stable_baselines3.common.logger import Logger

from dreadzoo.bots.lineup import role_of
from dreadzoo.bots.mlp import Mlp
from dreadzoo.bots.tensor_file import Tensors
from dreadzoo.bots.trained import TrainedBot
from dreadzoo.engine.content.validation import Model, validate
from dreadzoo.engine.runtime.variant import configure
from dreadzoo_training.config import PAST, Config, Count, Schedule, Share, Weight
from dreadzoo_training.learner import Finished, Report, pack_state, unpack_state
from dreadzoo_training.sb3.export import ACTIVATIONS, policy_of
from dreadzoo_training.sb3.vector import MaskedVecEnv

Bots = str | tuple[str, ...]

_METRICS = {
    "policy_loss": "train/policy_gradient_loss",
    "value_loss": "train/value_loss",
    "approx_kl": "train/approx_kl",
    "clip_fraction": "train/clip_fraction",
    "explained_variance": "train/explained_variance",
}


class SB3Settings(Model):
    """The table `[sb3]` of a config. From `n_steps` on, the names are MaskablePPO's."""

    agent: str | tuple[str, ...] | None = None
    """By default a random seat in each game, so that the bot can play them all."""
    opponents: Bots | dict[str, Bots] = "scripted"
    past_selves: Count = Field(4, le=64)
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
    clip_range: float = Field(0.2, gt=0)
    vf_coef: Weight = 0.5
    max_grad_norm: float = Field(0.5, gt=0)

    @model_validator(mode="after")
    def _minibatches_fit(self) -> Self:
        rollout = self.num_envs * self.n_steps
        if self.batch_size < 2 or rollout % self.batch_size:
            raise ValueError(
                f"batch_size ({self.batch_size}) must be at least 2 and divide "
                f"num_envs x n_steps ({rollout})"
            )
        return self


class _CountingVecEnv(MaskedVecEnv):
    """Keeps the results of finished games for the logs."""

    finished: list[NDArray[Any]]

    def step_wait(self) -> Any:
        observation, rewards, ended, infos = super().step_wait()
        self.finished.append(self._games.results[ended])
        return observation, rewards, ended, infos


class SB3Learner:
    def __init__(self, config: Config, seed: int) -> None:
        self._config = config
        self._settings = own = validate(SB3Settings, config.sb3, "the training config's [sb3]")
        variant, _ = configure(config.game, config.options)
        self._game, self._agents = variant.game, variant.agents
        self._past: list[Mlp] = []
        """The networks of the `past` opponents, which are overwritten in turn."""
        self._env = _CountingVecEnv(
            config.game,
            own.num_envs,
            agent=own.agent or self._agents,
            opponents=self._with_past(own.opponents),
            on_illegal="raise",
            skip_forced=True,
            threads=config.threads,
            shaping=max(config.shaping),
            **config.options,
        )
        hidden = list(config.network.hidden)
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
        for network in self._past:
            _overwrite(network, self.policy())

    def _with_past(self, opponents: Any) -> Any:
        """The opponents with a list of earlier selves in the place of `past`."""
        if isinstance(opponents, Mapping):
            return {key: self._with_past(value) for key, value in opponents.items()}
        if isinstance(opponents, tuple):
            return [self._with_past(each) for each in opponents]
        if opponents != PAST:
            return opponents
        if not self._past:
            shape = len(self._game.action_names), len(self._game.observation_names)
            blank = [(np.zeros(shape), np.zeros(shape[0]))]
            self._past = [Mlp(blank, "relu") for _ in range(self._settings.past_selves)]
        return [TrainedBot(self._game, network, seed=0) for network in self._past]

    def iterate(self, steps_done: int) -> Report:
        config, own, model = self._config, self._settings, self.model
        steps = own.num_envs * own.n_steps
        entropy = own.ent_coef or (0.01 if len(self._agents) == 1 else 0.03,)
        learning_rate = config.at(own.learning_rate, steps_done)
        model.lr_schedule = lambda _: learning_rate
        model.ent_coef = config.at(entropy, steps_done)
        self._env._games.batch.shaping = shaping = config.at(config.shaping, steps_done)
        self._env.finished = []
        model.learn(steps, reset_num_timesteps=False)

        turn = (steps_done + steps) // own.past_every
        if self._past and turn > steps_done // own.past_every:
            _overwrite(self._past[self._snapshot_number(steps_done + steps)], self.policy())
        logged = model.logger.name_to_value
        metrics = {name: float(logged[key]) for name, key in _METRICS.items()}
        metrics |= {
            "entropy": -float(logged["train/entropy_loss"]),
            "learning_rate": learning_rate,
            "shaping": shaping,
        }
        finite = {name: value for name, value in metrics.items() if np.isfinite(value)}
        return Report(steps, finite, list(self._finished()))

    def _snapshot_number(self, steps_done: int) -> int:
        own = self._settings
        return steps_done // max(own.past_every, own.num_envs * own.n_steps) % len(self._past)

    def _finished(self) -> Iterator[Finished]:
        results = np.concatenate(self._env.finished)
        roles = np.array([role_of(agent) for agent in self._agents])[results["seat"]]
        for role in np.unique(roles):
            own = results[roles == role]
            name = f"{self._config.match_names[0]}/{role}"
            yield Finished(name, own["outcome"][:, None], own["return"][:, None], own["decisions"])

    def state(self) -> Tensors:
        tensors = pack_state(self.model.policy, self.model.policy.optimizer)
        for number, network in enumerate(self._past):
            for layer, pair in enumerate(zip(network.weights, network.biases, strict=True)):
                tensors[f"past.{number}.{layer}.weight"] = pair[0].T
                tensors[f"past.{number}.{layer}.bias"] = pair[1]
        return tensors

    def restore(self, tensors: Tensors) -> None:
        unpack_state(self.model.policy, self.model.policy.optimizer, tensors)
        current = self.policy()
        for number, network in enumerate(self._past):
            names = [f"past.{number}.{layer}" for layer in range(len(current.weights))]
            layers = [
                (tensors[f"{name}.weight"], tensors[f"{name}.bias"])
                for name in names
                if f"{name}.weight" in tensors and f"{name}.bias" in tensors
            ]
            whole = len(layers) == len(names)
            _overwrite(network, Mlp(layers, current.activation) if whole else current)

    def policy(self) -> Mlp:
        return policy_of(self.model)


def _overwrite(network: Mlp, source: Mlp) -> None:
    """In place, because the environment's opponents hold on to the network."""
    vars(network).update(vars(source))

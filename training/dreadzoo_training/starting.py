"""A new run: its config as the caller means it, and the weights that it starts from."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from dreadzoo.bots.bot_file import read_bot
from dreadzoo.bots.loading import bot_path
from dreadzoo.bots.mlp import Mlp
from dreadzoo.bots.onnx.interface import SUFFIX
from dreadzoo.bots.pointers import observed_fields
from dreadzoo.bots.tensor_file import Tensors
from dreadzoo.engine.content.files import StrPath
from dreadzoo.engine.content.tables import Tables, merged
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.core.registry import find_game
from dreadzoo.engine.core.selections import select
from dreadzoo_training.algorithms import algorithm_name, find_algorithm
from dreadzoo_training.algorithms.base import Spaces
from dreadzoo_training.algorithms.policy_gradient import GradientConfig
from dreadzoo_training.checkpoint import RUN_FILE, read_checkpoint
from dreadzoo_training.config import (
    game_of,
    in_current_format,
    is_config_file,
    lift_run_keys,
    make_config,
    read_settings,
)
from dreadzoo_training.networks.growing import can_grow, critic_fits, grown
from dreadzoo_training.networks.network import Network, fits_critic
from dreadzoo_training.networks.storage import unpack_weights
from dreadzoo_training.settings import Config, NetworkConfig

_LONGEST_WARMUP = 500_000


@dataclass(frozen=True)
class Start:
    """What `start_from` names."""

    policy: Mlp
    observation_names: tuple[str, ...]
    run_config: Mapping[str, Any] | None = None
    run_tensors: Tensors | None = None

    @classmethod
    def read(cls, game: Game, source: str) -> Self:
        if (path := bot_path(game, source)).suffix.lower() == SUFFIX:
            raise ValueError(
                f"{source} is an ONNX file, which cannot be trained on; start from a bot file, "
                "or let this one teach the run as imitation.bot"
            )
        header, policy = read_bot(path, game)
        if not (Path(source) / RUN_FILE).is_file():
            return cls(policy, header.observation_names)
        run, tensors = read_checkpoint(Path(source), game)
        return cls(policy, header.observation_names, run.config, tensors)

    def settings(self, game: Game, observation: Any = None) -> Tables:
        """Those of a run that its weights fit, less pointers at what `observation` lacks."""
        policy, selection = self.policy, select(game, self.observation_names)
        network: Tables = {
            "hidden": policy.sizes[1:-1],
            "activation": policy.activation,
            "layer_norm": policy.layer_norm,
            "memory": policy.memory_size,
            "entities": policy.entities.spec.width if policy.entities else 0,
            "pointers": policy.pointer_fields,
        }
        if policy.critic and policy.critic.shared:
            network["value_hidden"] = policy.critic.sizes[1:-1]
        if self.run_config and self.run_config["algo"] != "sb3":
            network = self.run_config["network"]
        if isinstance(observation, str | list | tuple):
            names = select(game, observation).names
            network = network | {"pointers": observed_fields(game, policy.pointer_fields, names)}
        return {"observation": selection.name or selection.names, "network": network}

    def _has_whole_network(self, config: NetworkConfig) -> bool:
        theirs = self.run_config or {}
        if Spaces.of(config).observation_names != self.observation_names:
            return False
        same_critic = (theirs.get("algo") == "mappo") == (config.algo == "mappo")
        return same_critic and theirs.get("network") == config.network.model_dump(mode="json")

    def has_critic(self, config: NetworkConfig) -> bool:
        own = config.network
        plain = not (own.memory or own.entities or own.layer_norm or own.critic_sees_secrets)
        grows = plain and critic_fits(self.policy, own.value_hidden)
        fits = config.algo != "mappo" and (grows or fits_critic(self.policy, own))
        return fits or self._has_whole_network(config)

    def load_into(self, network: Network, config: NetworkConfig) -> None:
        if self.run_tensors and self._has_whole_network(config):
            unpack_weights(network, self.run_tensors)
            return
        policy, fresh = self.policy, network.export()
        observed = Spaces.of(config).observation_names
        pointers = observed_fields(find_game(config.game), policy.pointer_fields, observed)
        if can_grow(policy, fresh) and pointers.keys() <= fresh.pointer_fields.keys():
            policy = grown(policy, self.observation_names, fresh, observed)
        elif observed != self.observation_names:
            raise ValueError(
                "a bot can start a run that observes other values only if both have as many "
                "layers, and no memory, entities or layer_norm; let it teach the run as "
                "imitation.bot"
            )
        network.adopt(policy)


def new_run(target: StrPath, overrides: Mapping[str, Any]) -> tuple[Config, Spaces, Start | None]:
    observation = lift_run_keys(overrides).get("observation")
    settings = read_settings(target, overrides.get("algo"), observation)
    game, algo = game_of(settings), algorithm_name(overrides.get("algo") or settings.get("algo"))
    source = overrides.get("start_from") or in_current_format(settings, algo).get("start_from")
    start = None
    can_start = issubclass(find_algorithm(algo).config_type, NetworkConfig)
    if can_start and isinstance(source, str | os.PathLike):
        start = Start.read(game, os.fspath(source))
        written = settings.get("observation") if is_config_file(target) else None
        fitting = start.settings(game, observation or written)
        if observation is None:
            settings = read_settings(target, overrides.get("algo"), fitting["observation"])
        # The layers of a shipped config give way to the bot's; the user's own must fit them.
        settings = merged(fitting, settings) if is_config_file(target) else settings | fitting
    config = make_config(settings, overrides)
    if isinstance(config, GradientConfig):
        config = _with_warm_start(config, settings, overrides, start)
    spaces = Spaces.of(config)
    imitates = config.algo == "imitation" or (
        isinstance(config, GradientConfig) and config.imitation.steps
    )
    if start and not (imitates or set(start.observation_names) <= set(spaces.observation_names)):
        theirs = select(find_game(config.game), start.observation_names).name or "other values"
        raise ValueError(
            f"the bot to start from observes {theirs}, and this run does not; "
            "leave observation out, or begin with imitation.steps in which it teaches as "
            "imitation.bot"
        )
    return config, spaces, start


def _with_warm_start(
    config: GradientConfig,
    settings: Mapping[str, Any],
    overrides: Mapping[str, Any],
    start: Start | None,
) -> GradientConfig:
    """Fit the config's warm start to a bot or a length that it was not written for."""
    steps, given = config.imitation.steps, overrides.get("imitation") or {}
    if overrides.get("start_from") and not settings.get("start_from") and not given:
        steps = 0
    elif given.get("steps") is None:
        planned = settings.get("steps", Config.model_fields["steps"].default)
        if isinstance(planned, int) and config.steps < planned:
            steps = min(steps, max(config.steps // 2, config.steps * steps // planned))
    changes: Tables = {"imitation": config.imitation.model_copy(update={"steps": steps})}
    chosen = "critic_warmup" in config.model_fields_set
    if start and not (steps or chosen or start.has_critic(config)):
        changes["critic_warmup"] = min(config.steps // 5, _LONGEST_WARMUP)
    return config.model_copy(update=changes)

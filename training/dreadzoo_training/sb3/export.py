"""MaskablePPO's `MlpPolicy` as a bot that runs without torch."""

from collections.abc import Mapping
from typing import Any

from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.torch_layers import FlattenExtractor
from torch import nn

from dreadzoo.adapters.spaces import action_space, vector_space
from dreadzoo.bots.bot_file import write_bot
from dreadzoo.bots.mlp import Activation, Mlp
from dreadzoo.engine.content.files import StrPath
from dreadzoo.engine.runtime.variant import configure

ACTIVATIONS: dict[Activation, type[nn.Module]] = {"relu": nn.ReLU, "tanh": nn.Tanh}


def export_bot(
    model: MaskablePPO,
    game: str,
    path: StrPath,
    *,
    deterministic: bool = False,
    options: Mapping[str, Any] | None = None,
) -> None:
    """Write a bot file that plays as `model.predict(..., deterministic=deterministic)` does.

    `options` are the game's options that it was trained with, for the record.
    """
    variant, _ = configure(game, options or {})
    rules = variant.game
    try:
        policy = policy_of(model)
        spaces = model.observation_space, model.action_space
        if spaces != (vector_space(rules), action_space(rules)):
            raise ValueError(
                f"it maps {spaces[0]} to {spaces[1]}, "
                f"but {rules.versioned_name} has {vector_space(rules)} and {action_space(rules)}"
            )
    except ValueError as error:
        raise ValueError(f"cannot export the model: {error}") from None
    write_bot(
        path,
        rules,
        policy,
        options=[variant.options.model_dump(mode="json")],
        temperature=0.0 if deterministic else 1.0,
        training={"algo": "sb3", "steps": model.num_timesteps},
    )


def policy_of(model: MaskablePPO) -> Mlp:
    """A copy of the model's actor, or a ValueError that says what a bot file cannot hold."""
    if not isinstance(model, MaskablePPO):
        raise ValueError(f"it is a {type(model).__name__}, not a MaskablePPO")
    policy = model.policy
    if type(policy) is not MaskableActorCriticPolicy:
        raise ValueError(f"its policy is a {type(policy).__name__}, not the MlpPolicy")
    if (extractor := type(policy.pi_features_extractor)) is not FlattenExtractor:
        raise ValueError(f"its features extractor is a {extractor.__name__}, not the default")
    normaliser = model.get_vec_normalize_env()
    if normaliser is not None and normaliser.norm_obs:
        raise ValueError("it was trained on observations that VecNormalize changed")
    activation = next((k for k, kind in ACTIVATIONS.items() if kind is policy.activation_fn), None)
    if activation is None:
        raise ValueError(f"its activation is {policy.activation_fn.__name__}, not ReLU or Tanh")
    layers = [*policy.mlp_extractor.policy_net, policy.action_net]
    expected = [nn.Linear, policy.activation_fn] * (len(layers) // 2) + [nn.Linear]
    if [type(layer) for layer in layers] != expected:
        found = ", ".join(type(layer).__name__ for layer in layers)
        raise ValueError(f"its layers are {found}, not linear ones with one activation between")
    arrays = [
        (layer.weight.detach().cpu().numpy(), layer.bias.detach().cpu().numpy())
        for layer in actor_layers(model)
    ]
    return Mlp(arrays, activation)


def actor_layers(model: MaskablePPO) -> list[nn.Linear]:
    layers = [*model.policy.mlp_extractor.policy_net, model.policy.action_net]
    return [layer for layer in layers if isinstance(layer, nn.Linear)]

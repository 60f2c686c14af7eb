"""MaskablePPO's `MlpPolicy` as a bot that runs without torch."""

from collections.abc import Mapping, Sequence
from typing import Any

from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.torch_layers import FlattenExtractor
from torch import nn

from dreadzoo.adapters.spaces import action_space, vector_space
from dreadzoo.bots.bot_file import write_bot
from dreadzoo.bots.mlp import Activation, Critic, Layer, Mlp
from dreadzoo.engine.content.files import StrPath
from dreadzoo.engine.core.selections import SELECTIONS, select
from dreadzoo.engine.runtime.variant import configure
from dreadzoo_training.devices import download

ACTIVATIONS: dict[Activation, type[nn.Module]] = {"relu": nn.ReLU, "tanh": nn.Tanh}


def export_bot(
    model: MaskablePPO,
    game: str,
    path: StrPath,
    *,
    deterministic: bool = False,
    options: Mapping[str, Any] | None = None,
    observation: str | Sequence[str] | None = None,
) -> None:
    """Write a bot file that plays as `model.predict(..., deterministic=deterministic)` does.

    `options` are the game's options that it was trained with, for the record. `observation` is
    what it observed: by default the named selection of its size.
    """
    variant, _ = configure(game, options or {})
    rules = variant.game
    try:
        policy = policy_of(model)
        given = observation or (options or {}).get("observation")
        choices = [select(rules, name) for name in ([given] if given else SELECTIONS)]
        fitting = {each.names: each for each in choices if len(each.names) == policy.sizes[0]}
        if len(fitting) > 1:
            names = " and ".join(str(each.name) for each in fitting.values())
            raise ValueError(f"{names} both have its size; say which with observation=")
        selection = next(iter(fitting.values()), choices[0])
        variant, _ = configure(game, {**(options or {}), "observation": selection})
        spaces = model.observation_space, model.action_space
        if spaces != (vector_space(variant), action_space(variant)):
            raise ValueError(
                f"it maps {spaces[0]} to {spaces[1]}, "
                f"but {variant.name} has {vector_space(variant)} and {action_space(variant)}"
            )
    except ValueError as error:
        raise ValueError(f"cannot export the model: {error}") from None
    write_bot(
        path,
        rules,
        policy,
        options=[] if options is None else [variant.options.model_dump(mode="json")],
        observation=selection.names,
        temperature=0.0 if deterministic else 1.0,
        training={"algo": "sb3", "steps": model.num_timesteps},
    )


def policy_of(model: MaskablePPO, with_critic: bool = True) -> Mlp:
    """A copy of the model's networks, or a ValueError that says what a bot file cannot hold."""
    if not isinstance(model, MaskablePPO):
        raise ValueError(f"it is a {type(model).__name__}, not a MaskablePPO")
    policy = model.policy
    if type(policy) is not MaskableActorCriticPolicy:
        raise ValueError(f"its policy is a {type(policy).__name__}, not the MlpPolicy")
    if (extractor := type(policy.pi_features_extractor)) is not FlattenExtractor:
        raise ValueError(f"its features extractor is a {extractor.__name__}, not the default")
    observations, rewards = _may_be_normalised(model)
    if observations:
        raise ValueError("it was trained on observations that VecNormalize changed")
    activation = next((k for k, kind in ACTIVATIONS.items() if kind is policy.activation_fn), None)
    if activation is None:
        raise ValueError(f"its activation is {policy.activation_fn.__name__}, not ReLU or Tanh")
    actor = _arrays([*policy.mlp_extractor.policy_net, policy.action_net], policy.activation_fn)
    if rewards or not with_critic:
        return Mlp(actor, activation)
    critic = _arrays([*policy.mlp_extractor.value_net, policy.value_net], policy.activation_fn)
    return Mlp(actor, activation, critic=Critic(critic, shared=False))


def _may_be_normalised(model: MaskablePPO) -> tuple[bool, bool]:
    """Whether `VecNormalize` may have changed the model's observations, and its rewards."""
    if (normaliser := model.get_vec_normalize_env()) is not None:
        return normaliser.norm_obs, normaliser.norm_reward
    # A loaded model has lost its wrappers, but keeps the last observation from either side of them.
    stored = vars(model)
    if stored.get("_last_original_obs") is None:
        return False, False
    last = stored.get("_last_obs")
    return last is None or last.min() < 0 or last.max() > 1, True


def _arrays(layers: Sequence[nn.Module], activation: type[nn.Module]) -> list[Layer]:
    if [type(layer) for layer in layers] != [nn.Linear, activation] * (len(layers) // 2) + [
        nn.Linear
    ]:
        found = ", ".join(type(layer).__name__ for layer in layers)
        raise ValueError(f"its layers are {found}, not linear ones with one activation between")
    linear = [layer for layer in layers if isinstance(layer, nn.Linear)]
    return [(download(layer.weight), download(layer.bias)) for layer in linear]

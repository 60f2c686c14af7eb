"""The stored form of a trained bot: its weights, and what they were trained for."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from dreadzoo.bots.entities import EntitySpec
from dreadzoo.bots.mlp import Activation, Mlp
from dreadzoo.bots.pointers import Targets
from dreadzoo.bots.tensor_file import Tensors, read_tensors, write_tensors
from dreadzoo.engine.content.files import StrPath
from dreadzoo.engine.content.validation import Model, validate
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.core.registry import is_named
from dreadzoo.engine.core.selections import select

MAX_BYTES = 256 * 2**20
VERSION = 2


class CriticShape(Model):
    hidden: tuple[int, ...]
    shared: bool
    """Whether it reads the policy's first hidden layer, and not the observation."""


class Architecture(Model):
    kind: Literal["mlp", "gru"]
    """Decides the other keys and the names of the arrays, so other networks need no new format."""
    hidden: tuple[int, ...]
    activation: Activation
    memory: int = 0
    """The size of a "gru"'s state."""
    pointers: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """By block of actions, the observed arrays that describe its targets."""
    layer_norm: bool = False
    entities: EntitySpec | None = None
    critic: CriticShape | None = None


class BotHeader(Model):
    format: Literal["dreadzoo-bot"]
    format_version: Literal[1, 2]
    game: str
    revision: int
    options: tuple[dict[str, Any], ...]
    """Each set of game options that it was trained on."""
    architecture: Architecture
    temperature: float = Field(ge=0)
    """Divides the logits in play. 0 always takes the likeliest action."""
    shaping: float = 0.0
    """The weight of progress in the rewards that its critic last learnt from."""
    observation_names: tuple[str, ...]
    action_names: tuple[str, ...]
    training: dict[str, Any]
    """How it was made. Nothing here changes how it plays."""


def write_bot(
    path: StrPath,
    game: Game,
    policy: Mlp,
    *,
    options: Sequence[Mapping[str, Any]] = (),
    observation: str | Sequence[str] = "raw",
    temperature: float = 1.0,
    shaping: float = 0.0,
    training: Mapping[str, Any] | None = None,
) -> None:
    names = select(game, observation).names
    _check_sizes(game, names, policy)
    described = {
        "format": "dreadzoo-bot",
        "format_version": VERSION,
        "game": game.versioned_name,
        "revision": game.revision,
        "options": options,
        "architecture": {
            "kind": "gru" if policy.memory else "mlp",
            "memory": policy.memory_size,
            "hidden": policy.sizes[1:-1],
            "activation": policy.activation,
            "pointers": policy.pointer_fields,
            "layer_norm": policy.layer_norm,
            "entities": policy.entities.spec if policy.entities else None,
            "critic": _critic_shape(policy),
        },
        "temperature": temperature,
        "shaping": shaping,
        "observation_names": names,
        "action_names": game.action_names,
        "training": training or {},
    }
    header = validate(BotHeader, described, "the bot")
    write_tensors(path, header.model_dump(mode="json"), policy.tensors("layers"))


def read_bot(path: StrPath, game: Game) -> tuple[BotHeader, Mlp]:
    """A bot for `game`, or a ValueError that says why the file is not one."""
    try:
        if Path(path).is_file() and (size := Path(path).stat().st_size) > MAX_BYTES:
            raise ValueError(
                f"it is too large: {size / 2**20:.1f} MiB, where the limit is {MAX_BYTES >> 20} MiB"
            )
        data, tensors = read_tensors(path, "bot", VERSION)
        header = validate(BotHeader, data, "its metadata")
        if not is_named(game, header.game):
            raise ValueError(f"it plays {header.game}, not {game.versioned_name}")
        names = select(game, header.observation_names).names
        _check_actions(header.action_names, game.action_names)
        policy = _mlp(game, names, header.architecture, tensors)
        _check_sizes(game, names, policy)
    except ValueError as error:
        raise ValueError(f"cannot load the bot {path}: {error}") from None
    return header, policy


def _critic_shape(policy: Mlp) -> CriticShape | None:
    critic = policy.critic
    return CriticShape(hidden=critic.sizes[1:-1], shared=critic.shared) if critic else None


def _check_actions(stored: Sequence[str], current: Sequence[str]) -> None:
    for index, (theirs, ours) in enumerate(zip_longest(stored, current)):
        if theirs != ours:
            raise ValueError(f"its action {index} is {theirs!r}, but the game's is {ours!r}")


def _check_sizes(game: Game, names: Sequence[str], policy: Mlp) -> None:
    inputs, outputs = len(names), len(game.action_names)
    if (policy.sizes[0], policy.sizes[-1]) != (inputs, outputs):
        raise ValueError(
            f"the network maps {policy.sizes[0]} values to {policy.sizes[-1]} actions, "
            f"but {game.versioned_name} has {inputs} and {outputs}"
        )


def _mlp(game: Game, names: Sequence[str], architecture: Architecture, tensors: Tensors) -> Mlp:
    depth = len(architecture.hidden) + 1
    targets = Targets(game, architecture.pointers, names) if architecture.pointers else None
    policy = Mlp.from_tensors(
        tensors,
        "layers",
        depth,
        architecture.activation,
        targets,
        entities=architecture.entities,
        layer_norm=architecture.layer_norm,
        shared_critic=not architecture.critic or architecture.critic.shared,
    )
    if (critic := _critic_shape(policy)) != architecture.critic:
        raise ValueError(f"its critic is {critic}, but it declares {architecture.critic}")
    if extra := tensors.keys() - policy.tensors("layers").keys():
        raise ValueError(f"the array {min(extra)} is no part of the network that it declares")
    if policy.sizes[1:-1] != architecture.hidden:
        raise ValueError(
            f"its hidden layers are {policy.sizes[1:-1]}, but it declares {architecture.hidden}"
        )
    if policy.memory_size != architecture.memory or (architecture.kind == "gru") != bool(
        policy.memory
    ):
        raise ValueError(
            f"it has a memory of {policy.memory_size} values, but declares {architecture.memory} "
            f"and the kind {architecture.kind!r}"
        )
    return policy

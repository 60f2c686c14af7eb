"""What a training algorithm gives the run that drives it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
import torch
from numpy.typing import NDArray

from dreadzoo.bots.mlp import Mlp
from dreadzoo.bots.tensor_file import Tensors


@dataclass(frozen=True)
class Finished:
    """Games that have ended, as the learner's seats of one role in one match saw them."""

    name: str
    """`<match>/<role>`."""
    outcomes: NDArray[Any]
    """`[games, seats]`."""
    returns: NDArray[Any]
    """`[games, seats]`, unshaped."""
    decisions: NDArray[Any]
    """`[games]`."""


@dataclass(frozen=True)
class Report:
    steps: int
    metrics: dict[str, float]
    games: Sequence[Finished]


class Learner(Protocol):
    def iterate(self, steps_done: int) -> Report:
        """Play some steps and learn from them."""

    def state(self) -> Tensors:
        """All that `restore` needs to carry on."""

    def restore(self, tensors: Tensors) -> None: ...

    def policy(self) -> Mlp: ...


def pack_state(module: torch.nn.Module, optimiser: torch.optim.Optimizer) -> Tensors:
    """A network's weights and its optimiser's moments, each under its parameter's name."""
    tensors = {f"network.{name}": value for name, value in module.state_dict().items()}
    for name, parameter in module.named_parameters():
        for key, value in optimiser.state.get(parameter, {}).items():
            tensors[f"optimiser.{name}.{key}"] = value
    return {name: np.array(value.detach().cpu().numpy()) for name, value in tensors.items()}


def unpack_weights(module: torch.nn.Module, tensors: Tensors) -> None:
    try:
        module.load_state_dict(_under("network.", tensors))
    except RuntimeError as error:
        cause = " ".join(str(error).split())
        raise ValueError(f"the stored weights do not fit the network: {cause}") from None


def unpack_state(
    module: torch.nn.Module, optimiser: torch.optim.Optimizer, tensors: Tensors
) -> None:
    """Restore what `pack_state` gave."""
    unpack_weights(module, tensors)
    names = {parameter: name for name, parameter in module.named_parameters()}
    order = [parameter for group in optimiser.param_groups for parameter in group["params"]]
    moments = {}
    for index, parameter in enumerate(order):
        if stored := _under(f"optimiser.{names[parameter]}.", tensors):
            shapes = {(), parameter.shape, *((side, side) for side in parameter.shape)}
            if any(value.shape not in shapes for value in stored.values()):
                raise ValueError(f"the stored optimiser state does not fit {names[parameter]}")
            moments[index] = stored
    optimiser.load_state_dict(optimiser.state_dict() | {"state": moments})


def _under(prefix: str, tensors: Tensors) -> dict[str, torch.Tensor]:
    return {
        name.removeprefix(prefix): torch.tensor(array)
        for name, array in tensors.items()
        if name.startswith(prefix)
    }

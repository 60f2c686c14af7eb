"""A network's weights and its optimiser's moments as named arrays, which any device can load."""

import numpy as np
import torch

from dreadzoo.bots.tensor_file import Tensors
from dreadzoo_training.devices import download


def pack_weights(module: torch.nn.Module, prefix: str = "network.") -> Tensors:
    return {prefix + name: np.array(download(each)) for name, each in module.state_dict().items()}


def pack_state(module: torch.nn.Module, optimiser: torch.optim.Optimizer) -> Tensors:
    tensors = pack_weights(module)
    for name, parameter in module.named_parameters():
        for key, value in optimiser.state.get(parameter, {}).items():
            tensors[f"optimiser.{name}.{key}"] = np.array(download(value))
    return tensors


def unpack_weights(module: torch.nn.Module, tensors: Tensors, prefix: str = "network.") -> None:
    try:
        module.load_state_dict(_under(prefix, tensors))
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

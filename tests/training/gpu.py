"""A stand-in for a GPU: tensors that claim the device "meta", but compute on the CPU.

As on a GPU, they cannot meet CPU tensors or become NumPy arrays. Every transfer is noted.
"""

import torch
from torch.utils._python_dispatch import TorchDispatchMode, return_and_correct_aliasing
from torch.utils._pytree import tree_leaves, tree_map

aten = torch.ops.aten
DEVICE = torch.device("meta")


class OnDevice(torch.Tensor):
    @staticmethod
    def __new__(cls, held):
        layout = {"strides": held.stride(), "storage_offset": held.storage_offset()}
        made = cls._make_wrapper_subclass(
            cls, held.shape, dtype=held.dtype, device=DEVICE, **layout
        )
        made.held = held
        return made

    __torch_function__ = torch._C._disabled_torch_function_impl

    @classmethod
    def __torch_dispatch__(cls, operation, types, args=(), kwargs=None):
        raise AssertionError(f"{operation} ran after the simulation")

    def __deepcopy__(self, memo):
        twin = self.detach().clone()
        return torch.nn.Parameter(twin) if isinstance(self, torch.nn.Parameter) else twin


class SimulatedGpu(TorchDispatchMode):
    def __init__(self):
        super().__init__()
        self.uploads, self.downloads, self.operations = [], [], set()

    def __torch_dispatch__(self, operation, types, args=(), kwargs=None):
        kwargs = kwargs or {}
        tensors = [each for each in tree_leaves((args, kwargs)) if isinstance(each, torch.Tensor)]
        there, target = any(isinstance(each, OnDevice) for each in tensors), kwargs.get("device")
        if not there and target != DEVICE:
            return operation(*args, **kwargs)
        here = [each for each in tensors if not isinstance(each, OnDevice) and each.ndim]
        leaves = target not in (None, DEVICE)
        if operation in (aten._to_copy.default, aten.copy_.default):
            self.uploads += here
            self.downloads += tensors if leaves else []
        elif operation is aten._local_scalar_dense.default:
            self.downloads += tensors
        elif here:
            raise RuntimeError(f"{operation} mixes the devices")
        self.operations.add(operation.overloadpacket.__name__)
        own = kwargs | ({"device": torch.device("cpu")} if target else {})
        given = tree_map(lambda x: x.held if isinstance(x, OnDevice) else x, (args, own))
        result = operation(*given[0], **given[1])
        if leaves:
            return result
        wrapped = tree_map(lambda x: OnDevice(x) if isinstance(x, torch.Tensor) else x, result)
        return return_and_correct_aliasing(operation, args, kwargs, wrapped)

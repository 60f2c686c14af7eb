"""Logits and probabilities of the legal actions alone, which are a few of hundreds.

They lie in one flat tensor, row after row. A CPU computes only those, in compiled loops. Any other
device computes all and picks them, by operations whose gradients repeat on CUDA.
"""

from functools import cached_property
from typing import Any, cast

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from dreadzoo import SparseRows
from dreadzoo.bots.mlp import Floats
from dreadzoo.bots.sparse import Indices
from dreadzoo.bots.summing import summing_jit
from dreadzoo.engine.compiler.jit import jit
from dreadzoo_training.devices import download, upload


def arrays(*tensors: Tensor) -> list[NDArray[Any]]:
    """CPU tensors as the compiled loops take them."""
    return [download(tensor.contiguous()) for tensor in tensors]


class LegalActions:
    def __init__(self, legal: SparseRows, actions: int, device: torch.device) -> None:
        """The indices of `legal` are the actions, of which a game has `actions`."""
        self.sparse, self.width, self.device = legal, actions, device
        self.starts, self.actions = legal.indptr, legal.indices
        self.on_cpu = device.type == "cpu"

    def __len__(self) -> int:
        """The number of rows."""
        return len(self.starts) - 1

    @cached_property
    def _places(self) -> Tensor:
        """Where each legal action is in a flattened `[rows, actions]` tensor."""
        rows = np.arange(len(self)).repeat(np.diff(self.starts))
        return upload(rows * self.width + self.actions, self.device)

    @cached_property
    def rows(self) -> Tensor:
        """The row of each legal action."""
        return self._places // self.width

    @cached_property
    def columns(self) -> Tensor:
        """Each legal action."""
        return self._places % self.width

    def pick(self, dense: Tensor) -> Tensor:
        return dense.reshape(-1)[self._places]

    def _spread(self, flat: Tensor) -> Tensor:
        dense = flat.new_full((len(self) * self.width,), -torch.inf)
        return dense.index_put((self._places,), flat).view(-1, self.width)

    def linear(self, layer: nn.Linear, hidden: Tensor) -> Tensor:
        """The layer's outputs for the legal actions."""
        if not self.on_cpu:
            return self.pick(layer(hidden))
        return cast(Tensor, cast(Any, _Linear).apply(hidden, layer.weight, layer.bias, self))

    def log_softmax(self, logits: Tensor) -> Tensor:
        if not self.on_cpu:
            return self.pick(self._spread(logits).log_softmax(1))
        return cast(Tensor, cast(Any, _LogSoftmax).apply(logits, self.starts))

    def argmax(self, flat: Tensor) -> Tensor:
        """For each row, the index into `flat` of its largest."""
        if self.on_cpu:
            return torch.from_numpy(_argmax(self.starts, *arrays(flat)))
        best = self._spread(flat.detach()).argmax(1)
        firsts = self.width * torch.arange(len(self), device=self.device)
        return torch.searchsorted(self._places, firsts + best)


class _Linear(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any, hidden: Tensor, weight: Tensor, bias: Tensor, legal: LegalActions
    ) -> Tensor:
        ctx.save_for_backward(hidden, weight)
        ctx.legal = legal.starts, legal.actions
        return torch.from_numpy(_linear(*ctx.legal, *arrays(hidden, weight, bias)))

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
        found = _linear_gradients(*ctx.legal, *arrays(*ctx.saved_tensors, gradient))
        return *map(torch.from_numpy, found), None


class _LogSoftmax(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, logits: Tensor, starts: Indices) -> Tensor:
        shifted = torch.from_numpy(_less_largest(starts, *arrays(logits)))
        logprobs = shifted - torch.from_numpy(_row_sums(starts, *arrays(shifted.exp()))).log_()
        ctx.save_for_backward(logprobs)
        ctx.starts = starts
        return logprobs

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None]:
        totals = torch.from_numpy(_row_sums(ctx.starts, *arrays(gradient)))
        return gradient - ctx.saved_tensors[0].exp() * totals, None


@summing_jit
def _linear(
    starts: Indices, actions: Indices, hidden: Floats, weight: Floats, bias: Floats
) -> Floats:
    logits = np.empty(len(actions), np.float32)
    for row in range(len(hidden)):
        for at in range(starts[row], starts[row + 1]):
            action, total = np.uint32(actions[at]), np.float32(0)
            for unit in range(hidden.shape[1]):
                total += hidden[row, unit] * weight[action, unit]
            logits[at] = total + bias[action]
    return logits


@jit
def _linear_gradients(
    starts: Indices, actions: Indices, hidden: Floats, weight: Floats, gradient: Floats
) -> tuple[Floats, Floats, Floats]:
    of_hidden, of_weight = np.zeros_like(hidden), np.zeros_like(weight)
    of_bias = np.zeros(len(weight), np.float32)
    for row in range(len(hidden)):
        for at in range(starts[row], starts[row + 1]):
            action, own = np.uint32(actions[at]), gradient[at]
            of_bias[action] += own
            for unit in range(hidden.shape[1]):
                of_hidden[row, unit] += own * weight[action, unit]
                of_weight[action, unit] += own * hidden[row, unit]
    return of_hidden, of_weight, of_bias


@jit
def _less_largest(starts: Indices, flat: Floats) -> Floats:
    shifted = np.empty_like(flat)
    for row in range(len(starts) - 1):
        largest = np.float32(-np.inf)
        for at in range(starts[row], starts[row + 1]):
            largest = max(largest, flat[np.uint64(at)])
        for at in range(starts[row], starts[row + 1]):
            shifted[np.uint64(at)] = flat[np.uint64(at)] - largest
    return shifted


@jit
def _row_sums(starts: Indices, flat: Floats) -> Floats:
    """For each entry, the sum of its row."""
    sums = np.empty_like(flat)
    for row in range(len(starts) - 1):
        total = np.float32(0)
        for at in range(starts[row], starts[row + 1]):
            total += flat[np.uint64(at)]
        for at in range(starts[row], starts[row + 1]):
            sums[np.uint64(at)] = total
    return sums


@jit
def _argmax(starts: Indices, flat: Floats) -> NDArray[np.int64]:
    best = starts[:-1].astype(np.int64)
    for row in range(len(best)):
        found, largest = best[row], np.float32(-np.inf)
        for at in range(starts[row], starts[row + 1]):
            if flat[np.uint64(at)] > largest:
                found, largest = at, flat[np.uint64(at)]
        best[row] = found
    return best

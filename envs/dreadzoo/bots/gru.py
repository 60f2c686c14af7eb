"""The memory of a recurrent policy, without torch."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float32]

PARTS = "input", "state", "output"


class Gru:
    """A gated recurrent unit, as in torch, whose state is projected and added to its input."""

    def __init__(self, layers: Sequence[tuple[ArrayLike, ArrayLike]]) -> None:
        """A `(weight, bias)` for each of `PARTS`, the weight `[outputs, inputs]`."""
        self.weights = [np.array(np.transpose(w), np.float32, order="C") for w, _ in layers]
        self.biases = [np.array(bias, np.float32) for _, bias in layers]
        if self.weights[-1].ndim != 2:
            raise ValueError("the memory's arrays do not fit together")
        self.size, self.width = size, width = self.weights[-1].shape
        shapes = [(width, 3 * size), (size, 3 * size), (size, width)]
        for weight, bias, shape in zip(self.weights, self.biases, shapes, strict=True):
            if weight.shape != shape or bias.shape != shape[1:]:
                raise ValueError("the memory's arrays do not fit together")
            if not (np.isfinite(weight).all() and np.isfinite(bias).all()):
                raise ValueError("the memory has weights that are not finite")

    def recall(self, values: Floats, states: Floats) -> Floats:
        """Move `states` on by `values`, in place, and return `values` plus their projection."""
        seen, kept = (
            np.split(inputs @ self.weights[part] + self.biases[part], 3, axis=1)
            for part, inputs in enumerate((values, states))
        )
        reset, update = ((1 + np.tanh((seen[gate] + kept[gate]) / 2)) / 2 for gate in (0, 1))
        new = np.tanh(seen[2] + reset * kept[2])
        states[:] = new + update * (states - new)
        recalled: Floats = values + states @ self.weights[2] + self.biases[2]
        return recalled

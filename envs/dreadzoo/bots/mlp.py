"""A policy network that runs without torch."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any, Literal, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dreadzoo.bots import gru, pointers
from dreadzoo.bots.gru import Gru
from dreadzoo.bots.pointers import Pointers, Targets
from dreadzoo.engine.compiler.jit import jit

Floats = NDArray[np.float32]
Activation = Literal["relu", "tanh"]


class Mlp:
    """Linear layers with an activation between them, from an observation to action logits.

    A recurrent policy has a `memory` after its first hidden layer. `pointers` read the last.
    """

    def __init__(
        self,
        layers: Sequence[tuple[ArrayLike, ArrayLike]],
        activation: Activation,
        memory: Gru | None = None,
        pointers: Pointers | None = None,
    ) -> None:
        """Each layer is `(weight, bias)`, the weight `[outputs, inputs]` as in torch."""
        self.activation, self.memory, self.pointers = activation, memory, pointers
        self.weights = [np.array(np.transpose(w), np.float32, order="C") for w, _ in layers]
        """Each `[inputs, outputs]`."""
        self.biases = [np.array(bias, np.float32) for _, bias in layers]
        for index, (weight, bias) in enumerate(zip(self.weights, self.biases, strict=True)):
            if weight.ndim != 2 or bias.shape != weight.shape[1:]:
                raise ValueError(f"the weight and the bias of layer {index} do not fit together")
            if not (np.isfinite(weight).all() and np.isfinite(bias).all()):
                raise ValueError(f"layer {index} has weights that are not finite")
        for index, (before, after) in enumerate(pairwise(self.weights)):
            if before.shape[1] != after.shape[0]:
                raise ValueError(f"layers {index} and {index + 1} do not fit together")
        if memory and self.sizes[1:-1][:1] != (memory.width,):
            raise ValueError("the memory does not fit the first hidden layer")
        if pointers and self.sizes[1:-1][-1:] != (pointers.width,):
            raise ValueError("the pointers do not fit the last hidden layer")

    @classmethod
    def from_tensors(
        cls,
        tensors: Mapping[str, NDArray[Any]],
        prefix: str,
        depth: int,
        activation: Activation,
        targets: Targets | None,
    ) -> Self:
        """The opposite of `tensors`."""

        def array(name: str) -> NDArray[Any]:
            if name not in tensors:
                raise ValueError(f"the array {name} is missing")
            if (kind := tensors[name].dtype) not in (np.float16, np.float32):
                raise ValueError(f"the array {name} is {kind}, not float32 or float16")
            return tensors[name]

        def layers(group: str, parts: Iterable[object]) -> list[tuple[ArrayLike, ArrayLike]]:
            names = [f"{prefix}{group}.{part}" for part in parts]
            return [(array(f"{name}.weight"), array(f"{name}.bias")) for name in names]

        recurrent = any(name.startswith(f"{prefix}.memory.") for name in tensors)
        return cls(
            layers("", range(depth)),
            activation,
            Gru(layers(".memory", gru.PARTS)) if recurrent else None,
            Pointers(targets, layers(".pointers", pointers.PARTS)) if targets else None,
        )

    def tensors(self, prefix: str) -> dict[str, Floats]:
        """Views of the arrays by name, each weight `[outputs, inputs]`."""
        groups: list[tuple[str, Iterable[object], Mlp | Gru | Pointers | None]] = [
            ("", range(len(self.weights)), self),
            (".memory", gru.PARTS, self.memory),
            (".pointers", pointers.PARTS, self.pointers),
        ]
        named: dict[str, Floats] = {}
        for group, parts, owner in groups:
            if owner:
                for part, weight, bias in zip(parts, owner.weights, owner.biases, strict=True):
                    name = f"{prefix}{group}.{part}"
                    named |= {f"{name}.weight": weight.T, f"{name}.bias": bias}
        return named

    @property
    def sizes(self) -> tuple[int, ...]:
        """The number of inputs, then each layer's number of outputs."""
        return len(self.weights[0]), *map(len, self.biases)

    @property
    def memory_size(self) -> int:
        return self.memory.size if self.memory else 0

    @property
    def targets(self) -> Targets | None:
        return self.pointers.targets if self.pointers else None

    @property
    def pointer_fields(self) -> dict[str, tuple[str, ...]]:
        return self.pointers.targets.fields if self.pointers else {}

    def logits(
        self,
        observations: Floats,
        rows: NDArray[np.int64],
        states: Floats | None = None,
        masks: NDArray[np.int8] | None = None,
    ) -> Floats:
        """The logits for some rows of a contiguous `[games, inputs]` array.

        A recurrent policy needs `states`, as `[rows, memory_size]`, and moves them on in place.
        One with pointers needs `masks`, as `[rows, actions]`.
        """
        values = np.tile(self.biases[0], (len(rows), 1))
        _add_product(observations, rows, self.weights[0], values)
        for index in range(1, len(self.weights)):
            values = np.maximum(values, 0) if self.activation == "relu" else np.tanh(values)
            if index == 1 and self.memory:
                assert states is not None
                values = self.memory.recall(values, states)
            hidden, values = values, values @ self.weights[index] + self.biases[index]
        if self.pointers:
            assert masks is not None
            self.pointers.score(observations, rows, masks, hidden, values)
        return values


@jit
def _add_product(inputs: Floats, rows: NDArray[np.int64], weight: Floats, sums: Floats) -> None:
    """`sums += inputs[rows] @ weight`, at the cost of the inputs that are not zero."""
    columns = np.empty(inputs.shape[1] + 1, np.uint32)
    for index in range(len(rows)):
        row, total, count = inputs[rows[index]], sums[index], 0
        for column in range(len(row)):
            columns[count] = column
            count += row[column] != 0
        for first in range(0, count - 3, 4):
            a, b, c, d = columns[first], columns[first + 1], columns[first + 2], columns[first + 3]
            of_a, of_b, of_c, of_d = row[a], row[b], row[c], row[d]
            for unit in range(len(total)):
                pair = of_a * weight[a, unit] + of_b * weight[b, unit]
                total[unit] += pair + of_c * weight[c, unit] + of_d * weight[d, unit]
        for last in range(count - count % 4, count):
            a = columns[last]
            of_a = row[a]
            for unit in range(len(total)):
                total[unit] += of_a * weight[a, unit]

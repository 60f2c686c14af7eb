"""A policy network, with its critic, that runs without torch."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count, pairwise, takewhile
from typing import Any, Literal, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dreadzoo.bots import gru, pointers, sparse
from dreadzoo.bots.entities import Entities, EntitySpec
from dreadzoo.bots.gru import Gru
from dreadzoo.bots.pointers import Pointers, Targets
from dreadzoo.engine.runtime.observations import SparseRows

Floats = NDArray[np.float32]
Activation = Literal["relu", "tanh"]
Layer = tuple[ArrayLike, ArrayLike]
"""`(weight, bias)`, the weight `[outputs, inputs]` as in torch."""

NORM_EPSILON = 1e-5


class Layers:
    """Linear layers, each of which reads the one before."""

    def __init__(self, layers: Sequence[Layer], what: str = "layer") -> None:
        self.weights = [np.array(np.transpose(w), np.float32, order="C") for w, _ in layers]
        """Each `[inputs, outputs]`."""
        self.biases = [np.array(bias, np.float32) for _, bias in layers]
        for index, (weight, bias) in enumerate(zip(self.weights, self.biases, strict=True)):
            if weight.ndim != 2 or bias.shape != weight.shape[1:]:
                raise ValueError(f"the weight and the bias of {what} {index} do not fit together")
            if not (np.isfinite(weight).all() and np.isfinite(bias).all()):
                raise ValueError(f"{what} {index} has weights that are not finite")
        for index, (before, after) in enumerate(pairwise(self.weights)):
            if before.shape[1] != after.shape[0]:
                raise ValueError(f"{what}s {index} and {index + 1} do not fit together")

    @property
    def sizes(self) -> tuple[int, ...]:
        """The number of inputs, then each layer's number of outputs."""
        return len(self.weights[0]), *map(len, self.biases)


class Critic(Layers):
    """From the policy's first hidden layer, or if not `shared` the observation, to a value."""

    def __init__(self, layers: Sequence[Layer], shared: bool = True) -> None:
        super().__init__(layers, "the critic's layer")
        self.shared = shared


class Mlp(Layers):
    """Linear layers with an activation between them, from an observation to action logits.

    `entities` add to the first hidden layer, and a `memory` follows it. `pointers` read the last.
    """

    def __init__(
        self,
        layers: Sequence[Layer],
        activation: Activation,
        memory: Gru | None = None,
        pointers: Pointers | None = None,
        *,
        critic: Critic | None = None,
        entities: Entities | None = None,
        layer_norm: bool = False,
    ) -> None:
        super().__init__(layers)
        self.activation, self.layer_norm = activation, layer_norm
        self.memory, self.pointers, self.critic, self.entities = memory, pointers, critic, entities
        hidden = self.sizes[1:-1]
        if memory and hidden[:1] != (memory.width,):
            raise ValueError("the memory does not fit the first hidden layer")
        if pointers and hidden[-1:] != (pointers.width,):
            raise ValueError("the pointers do not fit the last hidden layer")
        if critic:
            read = hidden[:1] if critic.shared else self.sizes[:1]
            if critic.sizes[:1] != read or critic.sizes[-1] != 1:
                raise ValueError("the critic does not fit the policy")
        if entities:
            entities.check_fit(self.sizes)

    @classmethod
    def from_tensors(
        cls,
        tensors: Mapping[str, NDArray[Any]],
        prefix: str,
        depth: int,
        activation: Activation,
        targets: Targets | None = None,
        *,
        entities: EntitySpec | None = None,
        layer_norm: bool = False,
        shared_critic: bool = True,
    ) -> Self:
        """The opposite of `tensors`."""

        def array(name: str) -> NDArray[Any]:
            if name not in tensors:
                raise ValueError(f"the array {name} is missing")
            if (kind := tensors[name].dtype) not in (np.float16, np.float32):
                raise ValueError(f"the array {name} is {kind}, not float32 or float16")
            return tensors[name]

        def layers(group: str, parts: Iterable[object]) -> list[Layer]:
            names = [f"{prefix}{group}.{part}" for part in parts]
            return [(array(f"{name}.weight"), array(f"{name}.bias")) for name in names]

        recurrent = any(name.startswith(f"{prefix}.memory.") for name in tensors)
        stored = takewhile(lambda index: f"{prefix}.critic.{index}.weight" in tensors, count())
        critic, encoder = layers(".critic", stored), None
        if entities:
            weights = {name: array(f"{prefix}.entities.{name}") for name in entities.shapes(0, 0)}
            encoder = Entities(entities, weights)
        return cls(
            layers("", range(depth)),
            activation,
            Gru(layers(".memory", gru.PARTS)) if recurrent else None,
            Pointers(targets, layers(".pointers", pointers.PARTS)) if targets else None,
            critic=Critic(critic, shared_critic) if critic else None,
            entities=encoder,
            layer_norm=layer_norm,
        )

    def with_tensors(self, tensors: Mapping[str, NDArray[Any]], prefix: str) -> Self:
        """A network of the same kind and sizes, with the weights that are stored under `prefix`."""
        twin = self.from_tensors(
            tensors,
            prefix,
            len(self.weights),
            self.activation,
            self.pointers.targets if self.pointers else None,
            entities=self.entities.spec if self.entities else None,
            layer_norm=self.layer_norm,
            shared_critic=not self.critic or self.critic.shared,
        )
        if (twin.sizes, twin.memory_size) != (self.sizes, self.memory_size):
            raise ValueError(f"the stored weights under {prefix} do not fit the network")
        return twin

    def tensors(self, prefix: str) -> dict[str, Floats]:
        """Views of the arrays by name, each layer's weight `[outputs, inputs]`."""
        groups: list[tuple[str, Iterable[object], Layers | Gru | Pointers | None]] = [
            ("", count(), self),
            (".memory", gru.PARTS, self.memory),
            (".pointers", pointers.PARTS, self.pointers),
            (".critic", count(), self.critic),
        ]
        named: dict[str, Floats] = {}
        for group, parts, owner in groups:
            if owner:
                for weight, bias, part in zip(owner.weights, owner.biases, parts, strict=False):
                    name = f"{prefix}{group}.{part}"
                    named |= {f"{name}.weight": weight.T, f"{name}.bias": bias}
        if self.entities:
            named |= {f"{prefix}.entities.{k}": v for k, v in self.entities.weights.items()}
        return named

    @property
    def memory_size(self) -> int:
        return self.memory.size if self.memory else 0

    @property
    def pointer_fields(self) -> dict[str, tuple[str, ...]]:
        return self.pointers.targets.fields if self.pointers else {}

    def logits(
        self, observations: SparseRows, masks: NDArray[np.int8], states: Floats | None = None
    ) -> Floats:
        """`[rows, actions]`. Only those of the legal actions are meaningful.

        A recurrent policy needs `states`, as `[rows, memory_size]`, and moves them on in place.
        """
        if len(self.weights) == 1:
            return sparse.linear(observations, self.weights[0], self.biases[0])
        return self._logits(observations, masks, *self._first_layer(observations, states))

    def values(self, observations: SparseRows, states: Floats | None = None) -> Floats:
        """The critic's value of each row. `states` are as for `logits`."""
        assert self.critic is not None
        first = self._first_layer(observations, states)[0] if self.critic.shared else None
        return self._values(observations, first)

    def logits_and_values(
        self, observations: SparseRows, masks: NDArray[np.int8], states: Floats | None = None
    ) -> tuple[Floats, Floats]:
        """Both, for one pass through the layer that they share."""
        if not (self.critic and self.critic.shared):
            return self.logits(observations, masks, states), self.values(observations)
        first, embedded = self._first_layer(observations, states)
        return self._logits(observations, masks, first, embedded), self._values(observations, first)

    def _logits(
        self,
        observations: SparseRows,
        masks: NDArray[np.int8],
        hidden: Floats,
        embedded: list[Floats],
    ) -> Floats:
        for weight, bias in zip(self.weights[1:-1], self.biases[1:-1], strict=True):
            hidden = self._activate(hidden @ weight + bias)
        logits: Floats = hidden @ self.weights[-1] + self.biases[-1]
        if self.pointers:
            self.pointers.add_scores(observations, masks, hidden, logits)
        if encoder := self.entities:
            logits += encoder.spec.scores(np, encoder.weights, embedded, hidden, logits.shape[1])
        return logits

    def _values(self, observations: SparseRows, first: Floats | None) -> Floats:
        assert self.critic is not None
        (weight, bias), *later = zip(self.critic.weights, self.critic.biases, strict=True)
        values: Floats = (
            sparse.linear(observations, weight, bias) if first is None else first @ weight + bias
        )
        for weight, bias in later:
            values = self._activate(values) @ weight + bias
        return values.reshape(-1)

    def _first_layer(
        self, observations: SparseRows, states: Floats | None
    ) -> tuple[Floats, list[Floats]]:
        """Its outputs, and the entities' embeddings."""
        hidden = sparse.linear(observations, self.weights[0], self.biases[0])
        embedded: list[Floats] = []
        if encoder := self.entities:
            dense = sparse.densify(observations, self.sizes[0])
            pooled, embedded = encoder.spec.encode(np, encoder.weights, dense)
            hidden += pooled
        hidden = self._activate(hidden)
        if self.memory:
            assert states is not None
            hidden = self.memory.recall(hidden, states)
        return hidden, embedded

    def _activate(self, values: Floats) -> Floats:
        """In place."""
        if self.layer_norm:
            values -= values.mean(axis=1, keepdims=True)
            values /= np.sqrt(np.square(values).mean(axis=1, keepdims=True) + NORM_EPSILON)
        if self.activation == "relu":
            np.maximum(values, 0, out=values)
        else:
            np.tanh(values, out=values)
        return values

"""The policy and its critic."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import Any, cast

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.utils.rnn import PackedSequence

from dreadzoo.bots.gru import Gru
from dreadzoo.bots.mlp import Floats, Mlp
from dreadzoo.bots.pointers import Pointers, Targets
from dreadzoo_training.config import NetworkSettings
from dreadzoo_training.ppo import secrets
from dreadzoo_training.ppo.sparse import Rows, Sparse

_SECRET_UNITS = 64
_POINTER_UNITS = 32


@dataclass(frozen=True)
class Inputs:
    """What the network is given for each of some decisions."""

    observations: Sparse
    secrets: Sparse
    """For the critic alone. Without columns unless it sees secrets."""
    memories: Floats
    """What the seat remembered before the decision. Without columns unless there is a memory."""

    @staticmethod
    def join(parts: Sequence["Inputs"]) -> "Inputs":
        return Inputs(
            Sparse.join([part.observations for part in parts]),
            Sparse.join([part.secrets for part in parts]),
            np.concatenate([part.memories for part in parts]),
        )

    def __getitem__(self, rows: Rows) -> "Inputs":
        return Inputs(self.observations[rows], self.secrets[rows], self.memories[rows])


class _CentredProduct(torch.autograd.Function):
    """`(inputs - centre) @ weight`, with the inputs kept sparse in both directions."""

    @staticmethod
    def forward(ctx: Any, weight: Tensor, bias: Tensor, centre: Tensor, inputs: Sparse) -> Tensor:
        ctx.centre, ctx.inputs = centre, inputs
        return (inputs @ weight.detach()).add_(bias - centre @ weight)

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, Tensor, None, None]:
        total = gradient.sum(0)
        product = ctx.inputs.transposed @ gradient.contiguous()
        return product.addr_(ctx.centre, total, alpha=-1), total, None, None


class SparseLinear(nn.Module):
    """The first layer. Its inputs are centred, or those that are nearly always on would all push
    a unit the same way in each update and so limit the learning rate."""

    centre: Tensor

    def __init__(self, inputs: int, outputs: int, generator: torch.Generator) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.empty(inputs, outputs))
        self.bias = nn.Parameter(torch.zeros(outputs))
        self.register_buffer("centre", torch.zeros(inputs))
        nn.init.normal_(self.weight, std=(2 / inputs) ** 0.5, generator=generator)

    def forward(self, inputs: Sparse) -> Tensor:
        apply: Any = _CentredProduct.apply
        return cast(Tensor, apply(self.weight, self.bias, self.centre, inputs))

    @torch.no_grad()
    def recentre(self, inputs: Sparse) -> None:
        """Move the centre to the inputs' mean, leaving every output as it is."""
        shift = torch.as_tensor(inputs.mean()).to(self.centre) - self.centre
        self.bias.add_(shift @ self.weight)
        self.centre += shift


class Memory(nn.Module):
    """The trainable form of `Gru`. It starts by adding nothing to its input."""

    def __init__(self, width: int, size: int, generator: torch.Generator) -> None:
        super().__init__()
        self.cell = nn.GRU(width, size, device="meta").to_empty(device="cpu")
        self.output = _stack([size, width], 0.0, generator)[0]
        for parameter in self.cell.parameters():
            nn.init.uniform_(parameter, -(width**-0.5), width**-0.5, generator)

    def forward(self, values: Tensor, before: Tensor, steps: Tensor) -> tuple[Tensor, Tensor]:
        """The values with what they recall, and the state after each."""
        packed = PackedSequence(values, steps)
        states = self.cell(packed, before[None, : int(steps[0])])[0].data
        return values + self.output(states), states

    def layers(self) -> list[tuple[Tensor, Tensor]]:
        own = dict(self.named_parameters())
        cell = [(own[f"cell.weight_{x}h_l0"], own[f"cell.bias_{x}h_l0"]) for x in "ih"]
        return [*cell, (own["output.weight"], own["output.bias"])]


class PointerHead(nn.Module):
    """The trainable form of `Pointers`. It starts by adding nearly nothing to the logits."""

    def __init__(self, targets: Targets, width: int, generator: torch.Generator) -> None:
        super().__init__()
        self.targets = targets
        shown = targets.columns.shape[1]
        self.key = cast(nn.Linear, _stack([shown, _POINTER_UNITS], 1.0, generator)[0])
        self.query = cast(nn.Linear, _stack([width, _POINTER_UNITS], 0.01, generator)[0])
        nn.init.normal_(self.key.weight, std=1.0, generator=generator)

    def forward(
        self, seen: Sparse, masks: NDArray[np.int8], hidden: Tensor, logits: Tensor
    ) -> Tensor:
        rows, actions = self.targets.pairs(masks)
        arrays = rows, actions, seen.pick(rows, self.targets.columns[actions])
        row, action, shown = (torch.from_numpy(array).to(logits.device) for array in arrays)
        scores = (self.key(shown).relu_() * self.query(hidden).index_select(0, row)).sum(dim=1)
        return logits.index_put_((row, action), scores, accumulate=True)

    def layers(self) -> list[tuple[Tensor, Tensor]]:
        return [(layer.weight, layer.bias) for layer in (self.key, self.query)]


class Network(nn.Module):
    """Action logits and a value, from two stacks of layers on one shared first layer."""

    def __init__(
        self,
        inputs: int,
        actions: int,
        settings: NetworkSettings,
        seed: int,
        targets: Targets | None = None,
    ) -> None:
        super().__init__()
        generator, width = torch.Generator().manual_seed(seed), settings.hidden[0]
        told = _SECRET_UNITS if settings.critic_sees_secrets else 0
        self.activation = settings.activation
        self.first = SparseLinear(inputs, width, generator)
        self.actor = _stack([*settings.hidden, actions], 0.01, generator)
        self.critic = _stack([width + told, *settings.value_hidden, 1], 0.1, generator)
        self.secrets = SparseLinear(secrets.WIDTH, told, generator) if told else None
        self.memory = Memory(width, settings.memory, generator) if settings.memory else None
        self.pointers = PointerHead(targets, settings.hidden[-1], generator) if targets else None

    def forward(
        self, inputs: Inputs, steps: Rows | None = None, masks: NDArray[np.int8] | None = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Logits, values, and the memories after each decision.

        With `steps`, the inputs are a `Sample`'s sequences, and only their first memories count.
        Without `masks`, the logits lack what pointers add.
        """
        shared = self._activate(self.first(inputs.observations))
        memories = torch.from_numpy(inputs.memories).to(shared.device)
        if self.memory is not None and len(shared):
            counts = torch.as_tensor([len(shared)] if steps is None else steps)
            shared, memories = self.memory(shared, memories, counts)
        known = shared
        if self.secrets is not None:
            known = torch.cat([shared, self._activate(self.secrets(inputs.secrets))], dim=1)
        logits, values, hidden = self.heads(shared, known)
        if self.pointers is not None and masks is not None:
            logits = self.pointers(inputs.observations, masks, hidden, logits)
        return logits, values, memories

    def heads(self, for_actor: Tensor, for_critic: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Logits, values, and the actor's last hidden layer."""
        outputs = []
        for (*hidden, last), values in (self.actor, for_actor), (self.critic, for_critic):
            for layer in hidden:
                values = self._activate(layer(values))
            outputs.append((last(values), values))
        (logits, last_hidden), (values, _) = outputs
        return logits, values.squeeze(1), last_hidden

    def _activate(self, values: Tensor) -> Tensor:
        return values.relu_() if self.activation == "relu" else values.tanh_()

    def recentre(self, inputs: Inputs) -> None:
        self.first.recentre(inputs.observations)
        if self.secrets is not None:
            self.secrets.recentre(inputs.secrets)

    @torch.no_grad()
    def policy(self) -> Mlp:
        def arrays(layers: list[tuple[Tensor, Tensor]]) -> list[tuple[Floats, Floats]]:
            return [(w.detach().cpu().numpy(), b.detach().cpu().numpy()) for w, b in layers]

        first = self.first
        layers = [(first.weight.T, first.bias - first.centre @ first.weight), *self._actor_layers()]
        memory = None if self.memory is None else Gru(arrays(self.memory.layers()))
        head = self.pointers
        pointers = None if head is None else Pointers(head.targets, arrays(head.layers()))
        return Mlp(arrays(layers), self.activation, memory, pointers)

    @torch.no_grad()
    def adopt(self, policy: Mlp) -> None:
        """Take over a bot's weights. The critic's own layers stay, and so do a memory and
        pointers that the bot lacks."""
        own = self.policy()
        same = (policy.sizes, policy.activation) == (own.sizes, own.activation)
        same &= policy.pointer_fields in ({}, own.pointer_fields)
        if not same or policy.memory_size not in (0, own.memory_size):
            raise ValueError(
                f"the bot to start from has hidden = {list(policy.sizes[1:-1])}, activation = "
                f'"{policy.activation}", memory = {policy.memory_size} and '
                f"pointers = {policy.pointer_fields}; give the same in [network]"
            )
        self.first.centre.zero_()
        layers = [(self.first.weight.T, self.first.bias), *self._actor_layers()]
        if self.memory is not None and policy.memory:
            layers += self.memory.layers()
        if self.pointers is not None and policy.pointers:
            layers += self.pointers.layers()
        for target, array in zip(chain(*layers), policy.tensors("").values(), strict=True):
            target.copy_(torch.from_numpy(array))

    def _actor_layers(self) -> list[tuple[Tensor, Tensor]]:
        return [(layer.weight, layer.bias) for layer in cast(list[nn.Linear], self.actor)]


def _stack(sizes: Sequence[int], last_gain: float, generator: torch.Generator) -> nn.ModuleList:
    layers = nn.ModuleList()
    for index, (inputs, outputs) in enumerate(pairwise(sizes), 2):
        layer = nn.Linear(inputs, outputs, device="meta").to_empty(device="cpu")
        nn.init.orthogonal_(layer.weight, last_gain if index == len(sizes) else 2**0.5, generator)
        nn.init.zeros_(layer.bias)
        layers.append(layer)
    return layers

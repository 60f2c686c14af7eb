"""The policy and its critic."""

from dataclasses import dataclass
from typing import NamedTuple, cast

import torch
from torch import Tensor, nn

from dreadzoo.bots.entities import EntitySpec
from dreadzoo.bots.gru import Gru
from dreadzoo.bots.mlp import NORM_EPSILON, Critic, Layer, Mlp
from dreadzoo.bots.pointers import Pointers, Targets
from dreadzoo.engine.core.hashed_secrets import FLAGS
from dreadzoo.engine.runtime.rows import Numbers
from dreadzoo_training.devices import download
from dreadzoo_training.networks.entities import EntityEncoder
from dreadzoo_training.networks.layers import stack
from dreadzoo_training.networks.legal import LegalActions
from dreadzoo_training.networks.memory import Memory
from dreadzoo_training.networks.pointers import PointerHead
from dreadzoo_training.networks.sparse import SparseInput, SparseLinear
from dreadzoo_training.settings import NetworkSettings

_SECRET_UNITS = 64

Layers = list[tuple[Tensor, Tensor]]


@dataclass(frozen=True)
class Shape:
    """What a network's form takes from the game."""

    observations: int
    actions: int
    targets: Targets | None = None
    entities: EntitySpec | None = None
    state: int = 0
    """The inputs of a centralised critic, if there is one."""


@dataclass(frozen=True)
class Inputs:
    """What the network is given for each of some decisions."""

    observations: SparseInput
    legal: LegalActions
    hidden_state: SparseInput | None = None
    """What the seat cannot see, for a critic alone."""
    memories: Tensor | None = None
    """The recurrent state before each decision."""
    batch_sizes: Numbers | None = None
    """If given, the rows are packed sequences, and only the first memory of each counts."""


class Outputs(NamedTuple):
    logprobs: Tensor
    """Of the legal actions."""
    values: Tensor
    memories: Tensor | None
    view_values: Tensor | None
    """Beside a centralised critic: those of the critic that a bot keeps."""


class Network(nn.Module):
    """Action logits and a value, from two stacks of layers on one shared first layer."""

    def __init__(self, shape: Shape, settings: NetworkSettings, seed: int) -> None:
        super().__init__()
        random, first, last = torch.Generator().manual_seed(seed), *_ends(settings.hidden)
        told = _SECRET_UNITS if settings.critic_sees_secrets else 0
        self.shape, self.settings = shape, settings
        self.first = SparseLinear(shape.observations, first, random)
        self.actor = stack([*settings.hidden, shape.actions], 0.01, random)
        self.critic = stack([first + told, *settings.value_hidden, 1], 0.1, random)
        self.secrets = SparseLinear(FLAGS, told, random) if told else None
        self.memory = Memory(first, settings.memory, random) if settings.memory else None
        self.pointers = PointerHead(shape.targets, last, random) if shape.targets else None
        spec = shape.entities
        self.entities = EntityEncoder(spec, first, last, random) if spec else None
        self.state = SparseLinear(shape.state, _SECRET_UNITS, random) if shape.state else None
        sizes = [first + _SECRET_UNITS, *settings.value_hidden, 1]
        self.central = stack(sizes, 0.1, random) if shape.state else None

    def forward(self, inputs: Inputs, critic_only: bool = False) -> Outputs:
        """With `critic_only`, the values' gradients stop short of the layers of the policy."""
        shared, memories = self.first(inputs.observations), None
        if self.entities is not None:
            pooled, embedded = self.entities.encode(inputs.observations.dense)
            shared = shared + pooled
        shared = self._activate(shared)
        if self.memory is not None:
            sizes = [len(shared)] if inputs.batch_sizes is None else inputs.batch_sizes
            shared, memories = self.memory(shared, inputs.memories, torch.as_tensor(sizes))

        legal, hidden = inputs.legal, self._hidden(self.actor, shared)
        logits = legal.linear(cast(nn.Linear, self.actor[-1]), hidden)
        if self.pointers is not None:
            logits = logits + self.pointers(inputs.observations, legal, hidden)
        if self.entities is not None:
            logits = logits + legal.pick(self.entities.scores(embedded, hidden, legal.width))

        known, view_values = shared.detach() if critic_only else shared, None
        if (reader := self._hidden_state_reader) is not None:
            known = torch.cat([known, self._activate(reader(inputs.hidden_state))], dim=1)
        if self.central is not None:
            view_values = self._value(self.critic, shared.detach())
        values = self._value(self.central or self.critic, known)
        return Outputs(legal.log_softmax(logits), values, memories, view_values)

    @property
    def _hidden_state_reader(self) -> SparseLinear | None:
        return self.secrets or self.state

    def _hidden(self, layers: nn.ModuleList, inputs: Tensor) -> Tensor:
        for layer in list(layers)[:-1]:
            inputs = self._activate(layer(inputs))
        return inputs

    def _value(self, layers: nn.ModuleList, inputs: Tensor) -> Tensor:
        last = cast(nn.Linear, layers[-1])
        return (self._hidden(layers, inputs) * last.weight).sum(1) + last.bias

    def _activate(self, values: Tensor) -> Tensor:
        if self.settings.layer_norm:
            values = nn.functional.layer_norm(values, values.shape[1:], eps=NORM_EPSILON)
        return values.relu_() if self.settings.activation == "relu" else values.tanh_()

    def recentre(self, inputs: Inputs) -> None:
        self.first.recentre(inputs.observations)
        if (reader := self._hidden_state_reader) is not None and inputs.hidden_state is not None:
            reader.recentre(inputs.hidden_state)

    @torch.no_grad()
    def soften(self, temperature: float) -> None:
        """Divide all logits by this."""
        heads = [self.actor[-1], *([self.pointers.query] if self.pointers else [])]
        scoring = [each for head in heads for each in head.parameters()]
        if self.entities is not None:
            named = self.entities.named_parameters()
            scoring += [each for name, each in named if name.startswith("query")]
        for each in scoring:
            each.div_(temperature)

    @torch.no_grad()
    def export(self, with_critic: bool = True) -> Mlp:
        """A copy that plays without torch. It cannot keep a critic that sees secrets."""

        def arrays(layers: Layers) -> list[Layer]:
            return [(download(weight), download(bias)) for weight, bias in layers]

        layers = [(self.first.weight.T, self.first.plain_bias), *_layers(self.actor)]
        head, with_critic = self.pointers, with_critic and self.secrets is None
        return Mlp(
            arrays(layers),
            self.settings.activation,
            None if self.memory is None else Gru(arrays(self.memory.layers())),
            None if head is None else Pointers(head.targets, arrays(head.layers())),
            critic=Critic(arrays(_layers(self.critic))) if with_critic else None,
            entities=None if self.entities is None else self.entities.export(),
            layer_norm=self.settings.layer_norm,
        )

    @torch.no_grad()
    def adopt(self, policy: Mlp) -> None:
        """Take over a bot's weights, and its critic if that fits. Parts that it lacks stay."""
        own = self.export()
        spec = policy.entities.spec if policy.entities else None
        same = (policy.sizes, policy.activation) == (own.sizes, own.activation)
        same &= policy.layer_norm == own.layer_norm and spec in (None, self.shape.entities)
        same &= policy.pointer_fields in ({}, own.pointer_fields)
        if not same or policy.memory_size not in (0, own.memory_size):
            raise ValueError(
                f"the bot to start from has hidden = {list(policy.sizes[1:-1])}, activation = "
                f'"{policy.activation}", layer_norm = {str(policy.layer_norm).lower()}, memory = '
                f"{policy.memory_size}, entities = {spec.width if spec else 0} and "
                f"pointers = {policy.pointer_fields}; give the same or wider layers in [network], "
                "or leave it out"
            )
        self.first.centre.zero_()
        layers = [(self.first.weight.T, self.first.bias), *_layers(self.actor)]
        pairs = [(layers, _arrays(policy))]
        if self.memory is not None and policy.memory:
            pairs.append((self.memory.layers(), _arrays(policy.memory)))
        if self.pointers is not None and policy.pointers:
            pairs.append((self.pointers.layers(), _arrays(policy.pointers)))
        if policy.critic and fits_critic(policy, self.settings):
            pairs.append((_layers(self.critic), _arrays(policy.critic)))
        for ours, theirs in pairs:
            for layer, given in zip(ours, theirs, strict=True):
                for target, source in zip(layer, given, strict=True):
                    target.copy_(source)
        if self.entities is not None and policy.entities:
            for name, parameter in self.entities.named_parameters():
                parameter.copy_(torch.from_numpy(policy.entities.weights[name]))


def fits_critic(policy: Mlp, settings: NetworkSettings) -> bool:
    """Whether a network with these settings can take over the bot's critic."""
    critic = policy.critic
    if critic is None or not critic.shared or settings.critic_sees_secrets:
        return False
    return critic.sizes[1:-1] == settings.value_hidden


def _ends(sizes: tuple[int, ...]) -> tuple[int, int]:
    return sizes[0], sizes[-1]


def _layers(layers: nn.ModuleList) -> Layers:
    return [(layer.weight, layer.bias) for layer in cast(list[nn.Linear], layers)]


def _arrays(part: Mlp | Gru | Pointers | Critic) -> Layers:
    pairs = zip(part.weights, part.biases, strict=True)
    return [(torch.from_numpy(weight.T), torch.from_numpy(bias)) for weight, bias in pairs]

"""The trainable form of `dreadzoo.bots.entities.Entities`."""

import torch
from torch import Tensor, nn

from dreadzoo.bots.entities import Entities, EntitySpec
from dreadzoo_training.devices import download

_GAINS = {"embed": 2.0, "place": 0.0, "send": 0.5, "fetch": 0.5, "pool": 0.0, "query": 0.0}
"""By kind of weight. The encoder starts by adding nothing, so a plain bot can be given one."""


class EntityEncoder(nn.Module):
    def __init__(self, spec: EntitySpec, first: int, last: int, generator: torch.Generator) -> None:
        super().__init__()
        self.spec = spec
        for name, shape in spec.shapes(first, last).items():
            gain = _GAINS[name.partition("_")[0]] / shape[0] ** 0.5
            self.register_parameter(
                name, nn.Parameter(gain * torch.randn(shape, generator=generator))
            )

    def encode(self, observations: Tensor) -> tuple[Tensor, list[Tensor]]:
        return self.spec.encode(torch, dict[str, Tensor](self.named_parameters()), observations)

    def scores(self, embedded: list[Tensor], hidden: Tensor, actions: int) -> Tensor:
        weights = dict[str, Tensor](self.named_parameters())
        return self.spec.scores(torch, weights, embedded, hidden, actions)

    def export(self) -> Entities:
        return Entities(self.spec, {name: download(each) for name, each in self.named_parameters()})

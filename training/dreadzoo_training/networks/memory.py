"""The trainable form of `dreadzoo.bots.gru.Gru`."""

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import PackedSequence

from dreadzoo_training.networks.layers import linear


class Memory(nn.Module):
    """It starts by adding nothing to its input."""

    def __init__(self, width: int, size: int, generator: torch.Generator) -> None:
        super().__init__()
        self.cell = nn.GRU(width, size, device="meta").to_empty(device="cpu")
        self.output = linear(size, width, 0.0, generator)
        for parameter in self.cell.parameters():
            nn.init.uniform_(parameter, -(width**-0.5), width**-0.5, generator)

    def forward(self, inputs: Tensor, before: Tensor, batch_sizes: Tensor) -> tuple[Tensor, Tensor]:
        """The inputs plus the projected states, and the state after each input."""
        packed = PackedSequence(inputs, batch_sizes)
        states = self.cell(packed, before[None, : int(batch_sizes[0])])[0].data
        return inputs + self.output(states), states

    def layers(self) -> list[tuple[Tensor, Tensor]]:
        own = dict(self.named_parameters())
        cell = [(own[f"cell.weight_{x}h_l0"], own[f"cell.bias_{x}h_l0"]) for x in "ih"]
        return [*cell, (own["output.weight"], own["output.bias"])]

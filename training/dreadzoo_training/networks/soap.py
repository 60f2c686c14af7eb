"""SOAP (Vyas et al., 2024): Adam, run along the principal axes of each matrix's gradients.

Observed values are many and strongly correlated, which Adam alone copes with badly.
"""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

_SQUARES = 0.99
"""The decay of the running squares, as Adam's second beta."""
_SPREADS = 0.97
"""The decay of the running covariances."""
_MEASURE_EVERY = 3
_TURN_EVERY = 48
_WARM_UP = 24
"""Steps are shortened until the axes are known."""
_MOST_AXES = 3072
"""A longer side of a matrix keeps its own axes."""


class _Axes:
    """One side's axes. Inputs that were never on keep their own, so products leave them out."""

    def __init__(self, matrix: Tensor, side: int) -> None:
        self.matrix, self._side = matrix, side
        on_cpu = matrix.cpu()
        turned = (on_cpu != torch.eye(len(matrix))).any(1)
        places = (turned | (on_cpu[turned] != 0).any(0)).nonzero()[:, 0]
        self._places = None if len(places) == len(matrix) else places.to(matrix.device)
        self._forth = on_cpu[places][:, places].to(matrix.device)
        self._back = self._forth.T.contiguous()

    def along(self, values: Tensor) -> Tensor:
        return self._times(values, self._forth if self._side else self._back)

    def back(self, values: Tensor) -> Tensor:
        return self._times(values, self._back if self._side else self._forth)

    def _times(self, values: Tensor, turn: Tensor) -> Tensor:
        places, side = self._places, self._side
        part = values if places is None else values.index_select(side, places)
        part = part @ turn if side else turn @ part
        return part if places is None else values.index_copy(side, places, part)


class Soap(torch.optim.Optimizer):
    def __init__(self, parameters: Iterable[Tensor], momentum: float) -> None:
        super().__init__(parameters, {"lr": 0.0, "momentum": momentum})
        self._axes: dict[tuple[Tensor, int], _Axes] = {}

    @torch.no_grad()
    def step(self, closure: Any = None) -> None:  # type: ignore[override]
        (group,) = self.param_groups
        for parameter in group["params"]:
            if parameter.grad is not None:
                direction = self._direction(parameter, parameter.grad, group["momentum"])
                parameter.sub_(direction, alpha=group["lr"])

    def _axes_of(self, parameter: Tensor, side: int) -> _Axes:
        matrix, known = self.state[parameter][f"axes_{side}"], self._axes.get((parameter, side))
        if known is None or known.matrix is not matrix:
            known = self._axes[parameter, side] = _Axes(matrix, side)
        return known

    def _direction(self, parameter: Tensor, gradient: Tensor, momentum: float) -> Tensor:
        if not (state := self.state[parameter]):
            state.update(_first_state(gradient))
        axes = {side: self._axes_of(parameter, side) for side in (0, 1) if f"axes_{side}" in state}
        step = int(state["step"].add_(1))

        along = gradient
        for each in axes.values():
            along = each.along(along)
        mean = state["mean"].lerp_(along, 1 - momentum)
        square = state["square"].mul_(_SQUARES).addcmul_(along, along, value=1 - _SQUARES)
        scale = (square / (1 - _SQUARES**step)).sqrt_().add_(1e-8)
        direction: Tensor = torch.div(mean, scale, out=scale)
        for each in axes.values():
            direction = each.back(direction)

        for side, each in axes.items():
            if step % _MEASURE_EVERY == 0 or step < _TURN_EVERY:
                rows = gradient.T if side else gradient
                state[f"spread_{side}"].addmm_(rows, rows.T, beta=_SPREADS)
            if step % _TURN_EVERY == 0 or step in (3, 12):
                unturned = each.back(state["mean"])
                _turn(state, side)
                state["mean"] = self._axes_of(parameter, side).along(unturned)
        return direction.mul_(min(step / _WARM_UP, 1) / (1 - momentum**step))


def _first_state(gradient: Tensor) -> dict[str, Tensor]:
    state = {"step": torch.zeros(())}
    state["mean"], state["square"] = torch.zeros_like(gradient), torch.zeros_like(gradient)
    for side, size in enumerate(gradient.shape):
        if gradient.ndim == 2 and 1 < size <= _MOST_AXES:
            state[f"spread_{side}"] = gradient.new_zeros(size, size)
            state[f"axes_{side}"] = torch.eye(size).to(gradient)
    return state


def _turn(state: dict[str, Tensor], side: int) -> None:
    """Move one side to its latest principal axes, and share the squares out anew among them."""
    spread = state[f"spread_{side}"]
    # On the CPU, since Apple's GPUs have no eigh.
    shares, axes = (each.to(spread.device) for each in _principal_axes(spread.cpu()))
    totals = state["square"].sum(side, keepdim=True)
    state["square"] = totals * shares.clamp(1e-8).unsqueeze(1 - side)
    state[f"axes_{side}"] = axes


def _principal_axes(spread: Tensor) -> tuple[Tensor, Tensor]:
    """Each axis's share of the variance, and the axes. Inputs that were never on keep their own."""
    live = spread.diagonal().nonzero()[:, 0]
    within = spread[live][:, live] / (spread.trace() + 1e-30) + 1e-8 * torch.eye(len(live))
    shares, axes = torch.zeros(len(spread)), torch.eye(len(spread))
    shares[live], axes[live[:, None], live] = torch.linalg.eigh(within)
    return shares, axes

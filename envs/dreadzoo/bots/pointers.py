"""Scoring an action by what the observation shows of its target, without torch.

One small layer reads every exit, room or card, so what is learnt of one holds for all of them.
"""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dreadzoo.engine.core.game import Game

Floats = NDArray[np.float32]
Numbers = NDArray[np.int64]

PARTS = "key", "query"
ZERO, ONE = -2, -1
"""In place of an observed value's index: a constant."""


class Targets:
    """Which observed values describe each action's target.

    `fields` gives some arrays of the observation for a block of actions: with `exit = ["exits"]`,
    the action `exit.north` points at the values `exits.north` and `exits.north.*`.
    """

    def __init__(
        self, game: Game, fields: Mapping[str, Sequence[str]], observed: Sequence[str]
    ) -> None:
        self.fields = {block: tuple(fields[block]) for block in sorted(fields)}
        tables = [_columns(game, observed, block, arrays) for block, arrays in self.fields.items()]
        self.columns: Numbers = np.concatenate(tables, axis=1)
        """`[actions, key inputs]`: the index of each input in the observation."""
        self._points = (self.columns == ONE).any(axis=1)

    def pairs(self, masks: NDArray[np.int8]) -> tuple[Numbers, Numbers]:
        """The row and the action of each legal action that has a target."""
        rows, actions = np.divmod(np.flatnonzero(masks != 0), masks.shape[1])
        points = self._points[actions]
        return rows[points], actions[points]


def _columns(game: Game, observed: Sequence[str], block: str, arrays: Sequence[str]) -> Numbers:
    members = {
        action: name.removeprefix(block)
        for action, name in enumerate(game.action_names)
        if name.startswith(f"{block}.")
    }
    if not members:
        blocks = dict.fromkeys(name.split(".")[0] for name in game.action_names if "." in name)
        raise ValueError(
            f"pointers: {game.versioned_name} has no block of actions {block!r}; "
            f"it has {', '.join(blocks) or 'none'}"
        )
    if not arrays:
        raise ValueError(f"pointers: {block} needs at least one array of the observation")
    found = {
        action: [index for array in arrays for index in _values(game, observed, array + member)]
        for action, member in members.items()
    }
    width = max(map(len, found.values()))
    table = np.full((len(game.action_names), width + 1), ZERO)
    for action, indices in found.items():
        if len(indices) != width:
            raise ValueError(f"pointers: the targets of {block} are not all of one size")
        table[action] = *indices, ONE
    return table


def _values(game: Game, observed: Sequence[str], target: str) -> list[int]:
    names = enumerate(observed)
    if found := [index for index, name in names if f"{name}.".startswith(f"{target}.")]:
        return found
    raise ValueError(f"pointers: {game.versioned_name} observes nothing named {target!r}")


class Pointers:
    """Adds `query(last hidden layer) · relu(key(target))` to the logit of each legal action."""

    def __init__(self, targets: Targets, layers: Sequence[tuple[ArrayLike, ArrayLike]]) -> None:
        """A `(weight, bias)` for each of `PARTS`, the weight `[outputs, inputs]`."""
        self.targets = targets
        self.weights = [np.array(np.transpose(w), np.float32, order="C") for w, _ in layers]
        self.biases = [np.array(bias, np.float32) for _, bias in layers]
        if self.weights[-1].ndim != 2:
            raise ValueError("the pointers' arrays do not fit together")
        self.width, units = self.weights[-1].shape
        shapes = [(targets.columns.shape[1], units), (self.width, units)]
        for weight, bias, shape in zip(self.weights, self.biases, shapes, strict=True):
            if weight.shape != shape or bias.shape != (units,):
                raise ValueError("the pointers' arrays do not fit together, or not their targets")
            if not (np.isfinite(weight).all() and np.isfinite(bias).all()):
                raise ValueError("the pointers have weights that are not finite")

    def score(
        self, seen: Floats, rows: Numbers, masks: NDArray[np.int8], hidden: Floats, logits: Floats
    ) -> None:
        """Add to `logits`. They, `masks` and `hidden` have a row for each of `rows` of `seen`."""
        own, actions = self.targets.pairs(masks)
        columns = self.targets.columns[actions]
        shown = np.where(columns < 0, columns == ONE, seen[rows[own, None], columns.clip(0)])
        keys = np.maximum(shown @ self.weights[0] + self.biases[0], 0)
        queries = hidden @ self.weights[1] + self.biases[1]
        logits[own, actions] += (keys * queries[own]).sum(axis=1)

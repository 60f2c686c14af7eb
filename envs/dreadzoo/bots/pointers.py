"""Scoring an action by what the observation shows of its target, without torch.

One small layer reads every exit, room or card, so what is learnt of one holds for all of them.
"""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dreadzoo.bots.sparse import Indices, legal_actions
from dreadzoo.bots.summing import summing_jit
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.runtime.observations import SparseRows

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
        self.values = len(observed)
        used = self.columns != ZERO
        starts = used.argmax(axis=1)
        self.spans: Numbers = np.stack([starts, starts + used.sum(axis=1)], axis=1)
        """For each action, the run of key inputs that belongs to its block. It may be empty."""

    def keys(
        self, observations: SparseRows, legal: SparseRows, weight: Floats, bias: Floats
    ) -> Floats:
        """`[legal actions, units]`: each target's rectified key, or 0 where there is no target."""
        places = self.columns, self.spans, self.values
        return _keys(*observations, legal.indptr, legal.indices, *places, weight, bias)


def observed_fields(
    game: Game, fields: Mapping[str, Sequence[str]], observed: Sequence[str]
) -> dict[str, list[str]]:
    """`fields`, less the arrays that are not observed and the blocks that are left without any."""
    kept = {}
    for block, arrays in fields.items():
        first, *_ = _members(game, block).values()
        if own := [array for array in arrays if _places(observed, array + first)]:
            kept[block] = own
    return kept


def _members(game: Game, block: str) -> dict[int, str]:
    """The block's actions, each with what follows the block in its name."""
    return {
        action: name.removeprefix(block)
        for action, name in enumerate(game.action_names)
        if name.startswith(f"{block}.")
    }


def _places(observed: Sequence[str], target: str) -> list[int]:
    return [index for index, name in enumerate(observed) if f"{name}.".startswith(f"{target}.")]


def _columns(game: Game, observed: Sequence[str], block: str, arrays: Sequence[str]) -> Numbers:
    if not (members := _members(game, block)):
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
    if found := _places(observed, target):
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

    def add_scores(
        self, observations: SparseRows, masks: NDArray[np.int8], hidden: Floats, logits: Floats
    ) -> None:
        legal = legal_actions(masks)
        keys = self.targets.keys(observations, legal, self.weights[0], self.biases[0])
        scores = match_keys(legal.indptr, keys, hidden @ self.weights[1] + self.biases[1])
        logits[np.arange(len(logits)).repeat(np.diff(legal.indptr)), legal.indices] += scores


@summing_jit
def _keys(
    indptr: Indices,
    indices: Indices,
    values: Floats,
    starts: Indices,
    actions: Indices,
    columns: Numbers,
    spans: Numbers,
    width: int,
    weight: Floats,
    bias: Floats,
) -> Floats:
    keys, dense = np.zeros((len(actions), len(bias)), np.float32), np.zeros(width + 2, np.float32)
    dense[ONE] = 1
    for row in range(len(starts) - 1):
        filled = False
        for pair in range(np.uint32(starts[row]), np.uint32(starts[row + 1])):
            action = actions[pair]
            if spans[action, 0] == spans[action, 1]:
                continue
            if not filled:
                dense[:width] = 0
                filled = True
                for at in range(indptr[row], indptr[row + 1]):
                    dense[np.uint32(indices[np.uint64(at)])] = values[np.uint64(at)]
            for place in range(np.uint64(spans[action, 0]), np.uint64(spans[action, 1])):
                value = dense[columns[action, place]]
                if value != 0:
                    for unit in range(len(bias)):
                        keys[pair, unit] += value * weight[place, unit]
            for unit in range(len(bias)):
                key = keys[pair, unit] + bias[unit]
                keys[pair, unit] = max(key, np.float32(0))
    return keys


@summing_jit
def match_keys(starts: Indices, keys: Floats, queries: Floats) -> Floats:
    """The dot product of each key and its row's query."""
    scores = np.empty(len(keys), np.float32)
    for row in range(len(queries)):
        for pair in range(np.uint32(starts[row]), np.uint32(starts[row + 1])):
            total = np.float32(0)
            for unit in range(keys.shape[1]):
                total += keys[pair, unit] * queries[row, unit]
            scores[pair] = total
    return scores

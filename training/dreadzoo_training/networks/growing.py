"""A bot's weights in a wider network, or one that observes other values, so that it can learn on.

Nothing reads the new units and values at first, so the network plays as the bot does, unless it
lacks values that the bot read.
"""

from collections.abc import Sequence

import numpy as np

from dreadzoo.bots.mlp import Critic, Floats, Layer, Layers, Mlp
from dreadzoo.bots.pointers import ONE, ZERO, Numbers, Pointers, Targets

_DROPPED = min(ZERO, ONE) - 1
"""In place of a value's index: the new network does not observe it."""
_FAINT = 1e-3
"""Scales the keys of a new block of pointers. At 0 they would get no gradient."""


def can_grow(small: Mlp, large: Mlp) -> bool:
    """Whether `large` has as many layers as `small`, and in each at least its units."""
    if small.activation != large.activation:
        return False
    if any(each.memory or each.entities or each.layer_norm for each in (small, large)):
        return False
    return _fits(small.sizes[1:], large.sizes[1:])


def grown(small: Mlp, read: Sequence[str], large: Mlp, observed: Sequence[str]) -> Mlp:
    """`large` with the weights of `small`. They observe `observed` and `read`."""
    place = {name: index for index, name in enumerate(observed)}
    inputs = np.array([place.get(name, _DROPPED) for name in read])
    critic, pointers = None, None
    if small.critic and large.critic and critic_fits(small, large.critic.sizes[1:-1]):
        critic = Critic(_laid_into(small.critic, large.critic, np.arange(small.sizes[1])))
    if small.pointers and large.pointers:
        pointers = _grown_pointers(small.pointers, large.pointers, inputs)
    return Mlp(_laid_into(small, large, inputs), large.activation, None, pointers, critic=critic)


def critic_fits(policy: Mlp, hidden: Sequence[int]) -> bool:
    """Whether the policy has a critic that can grow into these layers."""
    critic = policy.critic
    return critic is not None and critic.shared and _fits(critic.sizes[1:-1], hidden)


def _fits(sizes: Sequence[int], room: Sequence[int]) -> bool:
    return len(sizes) == len(room) and bool(np.less_equal(sizes, room).all())


def _laid_into(small: Layers, large: Layers, inputs: Numbers) -> list[Layer]:
    layers: list[Layer] = []
    for depth, (old_weight, old_bias) in enumerate(zip(small.weights, small.biases, strict=True)):
        weight, bias, units = large.weights[depth].copy(), large.biases[depth].copy(), len(old_bias)
        weight[:, :units] = 0
        kept = inputs != _DROPPED
        weight[inputs[kept], :units], bias[:units] = old_weight[kept], old_bias
        layers.append((weight.T, bias))
        inputs = np.arange(units)
    return layers


def _grown_pointers(small: Pointers, large: Pointers, inputs: Numbers) -> Pointers:
    (old_key, old_query), (key_bias, query_bias) = small.weights, small.biases
    key: Floats = _FAINT * large.weights[0]
    query = np.zeros_like(large.weights[1])
    query[: len(old_query)] = old_query
    for action, span in _blocks(large.targets):
        columns, theirs = large.targets.columns[action], small.targets.columns[action]
        if (theirs == ZERO).all():
            key[span.stop - 1] -= key_bias
            continue
        key[span] = 0
        for source in np.flatnonzero(theirs != ZERO):
            value = ONE if theirs[source] == ONE else inputs[theirs[source]]
            key[np.flatnonzero(columns == value)[:1]] += old_key[source]
    return Pointers(large.targets, [(key.T, key_bias), (query.T, query_bias)])


def _blocks(targets: Targets) -> list[tuple[int, slice]]:
    """For each block of actions, one of them and the key's inputs that it has."""
    spans = {(start, stop): action for action, (start, stop) in enumerate(targets.spans.tolist())}
    return [(action, slice(start, stop)) for (start, stop), action in spans.items() if stop > start]

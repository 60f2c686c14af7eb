from itertools import pairwise

import numpy as np

from dreadzoo.bots.gru import Gru
from dreadzoo.bots.mlp import Critic, Mlp
from dreadzoo.bots.pointers import Pointers, Targets
from dreadzoo.engine.core.selections import select


def random_layers(sizes, seed=0):
    random = np.random.default_rng(seed)
    return [
        (random.normal(size=(outputs, inputs)), random.normal(size=outputs))
        for inputs, outputs in pairwise(sizes)
    ]


def kuhn_policy(activation="tanh"):
    return Mlp(random_layers([7, 8, 3]), activation)


def recurrent_policy(inputs, actions, width=8, size=4):
    memory = [
        random_layers(pair)[0] for pair in [(width, 3 * size), (size, 3 * size), (size, width)]
    ]
    return Mlp(
        random_layers([inputs, width, actions]),
        "tanh",
        Gru(memory),
        critic=Critic(random_layers([width, 1])),
    )


def pointing_policy(game, fields, width=8, units=4):
    """One that observes `v0`."""
    names = select(game, "v0").names
    targets = Targets(game, fields, names)
    parts = [random_layers([size, units])[0] for size in (targets.columns.shape[1], width)]
    layers = random_layers([len(names), width, len(game.action_names)])
    return Mlp(layers, "tanh", pointers=Pointers(targets, parts))


def constant_policy(logits):
    """A Kuhn poker policy that ignores what it sees."""
    return Mlp([(np.zeros((3, 7)), logits)], "relu")

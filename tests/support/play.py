"""Seeded play for tests."""

from collections import Counter

import numpy as np

import dreadzoo
from dreadzoo.engine.compiler.records import dtype_of
from dreadzoo.testing.play import positions

__all__ = ["final_records", "positions", "records", "soak"]


def soak(game, options, games, bot="random", seed=0, watch=None):
    """Play `games` whole games, checking the invariants after each decision.

    `watch(states)` gets the running and the just finished records as a structured array.
    Gives a count of the first seat's outcomes.
    """
    size = min(games, 256)
    batch = dreadzoo.batch_env(game, num_envs=size, seed=seed, **options)
    player = dreadzoo.load_bot(game, bot, seed=seed)
    batch.reset()
    outcomes = Counter()
    while len(rows := np.flatnonzero(batch.game_numbers < games)):
        step = batch.step(player.act_many(batch.views(rows)), rows, observe=False)
        ended = rows[step.terminated | step.truncated]
        for states in (records(batch)[rows], final_records(batch)[ended]):
            batch.variant.kernels.check((states, batch.variant.content))
            if watch:
                watch(states.view(dtype_of(batch.variant.game.state)))
        outcomes.update(map(dreadzoo.Outcome, batch.final_outcomes(ended)[:, 0]))
    return outcomes


def records(batch):
    """The records of a batch's running games themselves."""
    return batch._games.states


def final_records(batch):
    return batch._games.finals

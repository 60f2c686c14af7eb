"""What each seat expects the others to have planned in secret."""

import numpy as np

from dreadzoo.bots.trained import TrainedBot, draw_actions, legal_softmax
from dreadzoo.engine.content.validation import SEED_LIMIT
from dreadzoo.engine.core.plans import PLANNING
from dreadzoo.engine.runtime.batches import (
    PositionBatch,
    ViewBatch,
    read_plans,
    take_back_plans,
    write_plans,
)
from dreadzoo.engine.runtime.memories import SeatMemories

_GUESSES = 16
_TEMPERATURE = 1.0


class Guesses:
    """A resampled world deals face-down plans at random, and moves that do well against such plans
    do badly against real ones. So when a seat plans, it has the network plan for everybody in a few
    worlds, and it keeps those plans for the rest of the round."""

    def __init__(self, network: TrainedBot) -> None:
        self._network = network
        self._kept = SeatMemories(_GUESSES, np.int64)

    def update(self, views: ViewBatch, random: np.random.Generator) -> None:
        seed = int(random.integers(SEED_LIMIT))
        views = views[read_plans(views.resample(1, seed)) == PLANNING]
        if not len(views):
            return
        policy, worlds = self._network.policy, views.resample(_GUESSES, seed)
        take_back_plans(worlds)
        while len(rows := np.flatnonzero((guesses := read_plans(worlds)) == PLANNING)):
            asked = worlds.views(rows)
            seen, masks = asked.observe(self._network.selection, sparse=True), asked.action_mask
            blank = np.zeros((len(rows), policy.memory_size), np.float32)
            odds = legal_softmax(policy.logits(seen, masks, blank), masks, _TEMPERATURE)
            worlds.apply(draw_actions(odds, random.random(len(rows))), rows)
        self._kept.store(views, guesses.reshape(len(views), _GUESSES))

    def lay_into(
        self, worlds: PositionBatch, views: ViewBatch, random: np.random.Generator
    ) -> None:
        """`worlds` holds as many for each view. They take its guesses in turn."""
        count = len(worlds) // len(views)
        turns = (random.integers(_GUESSES, size=(len(views), 1)) + np.arange(count)) % _GUESSES
        guesses = np.take_along_axis(self._kept.recall(views), turns, axis=1)
        write_plans(worlds, views.seat.repeat(count), guesses.reshape(-1))

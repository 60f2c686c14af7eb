"""A bot that plays by an ONNX file."""

from pathlib import Path

import numpy as np

from dreadzoo.bots.base import BatchBot
from dreadzoo.bots.onnx.interface import LOGITS, NEXT_STATE, VALUE
from dreadzoo.bots.trained import Probabilities, draw_actions, legal_softmax
from dreadzoo.engine.content.extras import needs_extra
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.runtime.batches import ViewBatch, as_batch
from dreadzoo.engine.runtime.memories import SeatMemories
from dreadzoo.engine.runtime.position import View
from dreadzoo.engine.runtime.rows import Floats, Numbers


class OnnxBot(BatchBot):
    """Draws a legal action from the file's logits, as a `TrainedBot` does from its own."""

    def __init__(self, game: Game, path: Path, seed: int) -> None:
        with needs_extra("onnx"):
            from dreadzoo.bots.onnx.network import OnnxNetwork
        try:
            self._network = OnnxNetwork(path, game)
            self._refuse_probabilities(len(game.action_names))
        except ValueError as error:
            raise ValueError(f"cannot load the bot {path}: {error}") from None
        super().__init__(game, seed)

    def _refuse_probabilities(self, actions: int) -> None:
        """Read as logits they would play almost at random. At temperature 0 they do no harm."""
        network, rows = self._network, 4
        seen = np.random.default_rng(0).random((rows, len(self.observation_names)), np.float32)
        states = np.zeros((rows, network.memory_size), np.float32)
        (given,) = network.run([LOGITS], seen, np.ones((rows, actions), np.int8), states)
        if network.temperature and given.min() >= 0 and np.allclose(given.sum(axis=1), 1, 1e-3):
            raise ValueError("its output is probabilities, not logits; leave the softmax out")

    @property
    def observation_names(self) -> tuple[str, ...]:
        """The values that it reads, whatever the environment observes."""
        return self._network.selection.names

    def reseed(self, seed: int) -> None:
        self._random = np.random.default_rng(seed)
        self._memories = SeatMemories(self._network.memory_size)

    def probabilities(self, view: View | ViewBatch) -> Probabilities:
        """How likely the bot is to play each action; for a `ViewBatch`, a row for each view."""
        self.check_game(view.game)
        if isinstance(view, View):
            return self._consider(as_batch(view))[0].reshape(-1)
        return self._consider(view)[0]

    def value(self, view: View | ViewBatch) -> float | Floats:
        """The file's output `value`; for a `ViewBatch`, one for each view."""
        self.check_game(view.game)
        network, views = self._network, as_batch(view) if isinstance(view, View) else view
        if not network.has_value:
            raise ValueError(f"this bot's file has no output {VALUE!r}")
        inputs = views.observe(network.selection), views.action_mask, self._memories.recall(views)
        values = network.run([VALUE], *inputs)[0].astype(np.float32).reshape(len(views))
        return float(values[0]) if isinstance(view, View) else values

    def choose(self, views: ViewBatch) -> Numbers:
        probabilities, states = self._consider(views)
        self._memories.store(views, states)
        return draw_actions(probabilities, self._random.random(len(views)))

    def _consider(self, views: ViewBatch) -> tuple[Probabilities, Floats]:
        """The probabilities, and the states after this decision. A forced move leaves them."""
        network, masks, states = self._network, views.action_mask, self._memories.recall(views)
        if not len(views):
            return np.zeros(masks.shape), states
        outputs = [LOGITS, NEXT_STATE] if network.memory_size else [LOGITS]
        logits, *after = network.run(outputs, views.observe(network.selection), masks, states)
        logits = np.where(masks, logits.astype(np.float32), -np.inf)
        if not np.isfinite(logits.max(axis=1)).all():
            raise ValueError("the ONNX model's logits for the legal actions are not finite")
        if after:
            chooses = masks.sum(axis=1) > 1
            states[chooses] = after[0][chooses]
        return legal_softmax(logits, masks, network.temperature), states

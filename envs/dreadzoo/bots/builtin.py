"""The random and the scripted bot."""

from dreadzoo.bots.base import BatchBot
from dreadzoo.engine.compiler.records import Memory
from dreadzoo.engine.core.chance import Purpose
from dreadzoo.engine.runtime.batches import ViewBatch, random_actions, rows_needed, scripted_actions
from dreadzoo.engine.runtime.rows import Numbers
from dreadzoo.engine.runtime.sampling import make_streams


class _StreamBot(BatchBot):
    """Has a random stream for each row, so that one game's moves never change another's."""

    def reseed(self, seed: int) -> None:
        self._seed = seed
        self._streams = make_streams(seed, 1, Purpose.BOT)

    def _streams_for(self, views: ViewBatch) -> Memory:
        if len(self._streams) < (needed := rows_needed(views)):
            more = make_streams(self._seed, needed, Purpose.BOT)
            more[: len(self._streams)] = self._streams
            self._streams = more
        return self._streams


class RandomBot(_StreamBot):
    """Picks each legal action with the same probability."""

    def choose(self, views: ViewBatch) -> Numbers:
        return random_actions(views, self._streams_for(views))


class ScriptedBot(_StreamBot):
    """Runs the game's own rules of thumb."""

    def choose(self, views: ViewBatch) -> Numbers:
        return scripted_actions(views, self._streams_for(views))

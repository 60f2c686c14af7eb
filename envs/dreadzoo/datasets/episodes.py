"""A game as an episode for each seat."""

import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dreadzoo.engine.core.state import Outcome
from dreadzoo.engine.runtime.position import Position, game_of
from dreadzoo.engine.runtime.rows import Floats, Numbers
from dreadzoo.engine.runtime.variant import Variant


@dataclass(frozen=True)
class Episode:
    """The decisions at which one seat had a choice. It ends with one more observation and mask."""

    observations: Floats
    action_masks: NDArray[np.int8]
    actions: Numbers
    rewards: Floats
    terminated: bool
    metadata: dict[str, Any]


class GameLog:
    """The decisions of a running game. They wait in a temporary file, and not in memory."""

    def __init__(self, variant: Variant, seats: int) -> None:
        self._variant = variant
        self._decision = np.dtype(
            [
                ("seat", np.int64),
                ("action", np.int64),
                ("paid", np.float64),
                ("observation", np.float32, (len(variant.selection.names),)),
                ("mask", np.int8, (len(variant.game.action_names),)),
            ]
        )
        self._file = tempfile.TemporaryFile()  # noqa: SIM115 (closed by `close`)
        self.paid = np.zeros(seats)
        """Each seat's rewards so far. The caller adds to it."""

    def add(self, seat: int, observation: Floats, mask: NDArray[np.int8], action: int) -> None:
        decision = np.array((seat, action, self.paid[seat], observation, mask), self._decision)
        self._file.write(decision.tobytes())

    def finish(self, final: Position, metadata: Mapping[str, Any]) -> Iterator[Episode]:
        """The episodes of the seats that had a decision. Afterwards the log is empty."""
        self._file.seek(0)
        decisions = np.frombuffer(self._file.read(), self._decision)
        self._file.seek(0)
        self._file.truncate()
        paid, self.paid = self.paid, np.zeros_like(self.paid)
        for seat in np.unique(decisions["seat"]).tolist():
            own, view = decisions[decisions["seat"] == seat], final.view(final.agents[seat])
            outcome = Outcome(game_of(final).knowledge(seat).table.outcomes[seat])
            yield Episode(
                observations=np.vstack([own["observation"], view.observe(self._variant.selection)]),
                action_masks=np.vstack([own["mask"], view.action_mask]),
                actions=own["action"].copy(),
                rewards=np.diff(own["paid"], append=paid[seat]).astype(np.float32),
                terminated=final.done,
                metadata={**metadata, "agent": view.agent, "outcome": outcome.name.lower()},
            )

    def close(self) -> None:
        self._file.close()

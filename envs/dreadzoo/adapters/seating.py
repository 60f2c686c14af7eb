"""Who sits where in each game: the learner's seats, and the bots in the others."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from dreadzoo.bots.lineup import Lineup, Opponents, Rotation, role_of
from dreadzoo.engine.content.validation import index_of
from dreadzoo.engine.runtime.copies import OwnsArrays
from dreadzoo.engine.runtime.rows import Numbers
from dreadzoo.engine.runtime.variant import Variant

Agents = str | Sequence[str] | None
"""An agent, a role, or several of them. None is the first agent."""

MAX_GAMES_UNASKED = 1000
"""A game in which the learner is never asked is passed over, this many times in a row at most."""


class Seating(OwnsArrays):
    """The players of `games` running games.

    The learner takes the seats of all `agents`, or if it plays `solo` a random one of them.
    """

    def __init__(
        self,
        variant: Variant,
        agents: Agents,
        opponents: Opponents,
        games: int,
        *,
        solo: bool,
        rotate: bool = False,
    ) -> None:
        self._agents, self._solo = variant.agents, solo
        self._seats = np.array(learner_seats(variant.agents, agents))
        self._rotation = Rotation(variant.agents, rotate) if rotate else None
        self.lineup = Lineup(variant.name, variant.agents, opponents, games)
        self.learners = np.zeros((games, len(variant.agents)), np.int8)
        """`[games, seats]`: 1 where the learner sits."""
        self.learners[:, self._seats[:1] if solo else self._seats] = 1
        self._unmoved = self.learners[0].copy()

    def draw(self, rows: Numbers, numbers: Numbers) -> None:
        """Seat the players of the new games with these numbers."""
        drawn = self._solo and len(self._seats) > 1
        if drawn:
            self.learners[rows] = 0
            self.learners[rows, self.lineup.choose(self._seats, len(rows))] = 1
        places = self._rotation.places(numbers) if self._rotation else None
        if places is not None and not drawn:
            self.learners[rows] = self._unmoved[places]
        self.lineup.draw(rows, places)

    def never_asked(self) -> RuntimeError:
        names = " or ".join(self._agents[seat] for seat in np.unique(self._seats))
        return RuntimeError(
            f"{MAX_GAMES_UNASKED} games in a row ended before {names} had a decision to make; "
            "choose another agent or raise max_decisions"
        )


def learner_seats(agents: Sequence[str], given: Agents) -> list[int]:
    """The seats that an agent, a role or a list of those stands for."""
    if given is None:
        return [0]
    names: list[Any] = list(given) if isinstance(given, list | tuple) else [given]
    if not names:
        raise ValueError("a list of agents must not be empty")
    for name in names:
        index_of(name, dict.fromkeys([*agents, *map(role_of, agents)]), "agent or role")
    return [
        seat for name in names for seat, own in enumerate(agents) if name in (own, role_of(own))
    ]

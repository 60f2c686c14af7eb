"""What one seat or a spectator sees of a game. Pictures and the table are made from this alone."""

from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Self

from dreadzoo.engine.compiler.records import Memory, allocate, record_at
from dreadzoo.engine.content.validation import index_of
from dreadzoo.engine.core.game import Game, Knowledge
from dreadzoo.engine.core.lessons import (
    ending_of,
    explanation_of,
    heading_of,
    standing_answer_of,
    status_of,
)
from dreadzoo.engine.core.state import NOBODY, Outcome
from dreadzoo.engine.core.teaching import Explanation, Heading, StandingAnswer, Status
from dreadzoo.engine.core.text import Known, narration, seen_events
from dreadzoo.engine.runtime.position import View
from dreadzoo.engine.runtime.rows import state_of
from dreadzoo.engine.runtime.variant import Variant

SPECTATOR = "spectator"
"""Stands for an agent wherever a point of view is chosen. A spectator knows no secrets."""


@cache
def drawing_of(game: Game) -> ModuleType | None:
    """The module `drawing` in the package that declares the game's state."""
    package = game.state.__module__.rpartition(".")[0]
    if package and find_spec(f"{package}.drawing"):
        return import_module(f"{package}.drawing")
    return None


def viewer_seat(variant: Variant, viewer: str) -> int:
    """The seat of an agent, or `NOBODY` for the spectator."""
    index_of(viewer, (*variant.agents, SPECTATOR), "point of view")
    return variant.seats.get(viewer, NOBODY)


def seat_title(agents: tuple[str, ...], seat: int) -> str:
    """What people call a seat: "Killer", "Survivor 2"."""
    if seat == NOBODY:
        return "Spectator"
    roles = [agent.rpartition("_")[0] or agent for agent in agents]
    title = roles[seat].replace("_", " ").capitalize()
    if roles.count(roles[seat]) == 1:
        return title
    return f"{title} {roles[: seat + 1].count(roles[seat])}"


def knowledge_of(variant: Variant, memory: Memory, seat: int) -> Known:
    """A copy of the table and of one seat's secrets. A spectator's secrets are blank."""
    known, truth = state_of(variant, allocate(variant.game.state)), state_of(variant, memory)
    known.table = truth.table
    if seat != NOBODY:
        known.secrets[0] = truth.secrets[seat]
    content = record_at(variant.game.content, variant.content)
    return Knowledge(known.table, known.secrets[0], content, variant.pack, seat, variant.agents)


@dataclass(frozen=True)
class Sight:
    game: Game
    known: Known
    legal: tuple[int, ...] = ()
    """Empty unless the viewer is being asked."""
    prompt: str = ""
    truncated: bool = False
    limit: int | None = None
    """The `max_decisions` that truncated the game, where that is known to be the cause."""

    @classmethod
    def of(cls, view: View, truncated: bool = False) -> Self:
        game, known = view._variant.game, view._knowledge()
        if truncated or known.table.question.seat != known.seat:
            return cls(game, known, truncated=truncated)
        return cls(game, known, tuple(view.legal_actions()), game.prompt(known))

    @classmethod
    def public(cls, variant: Variant, memory: Memory, truncated: bool = False) -> Self:
        return cls(variant.game, knowledge_of(variant, memory, NOBODY), truncated=truncated)

    def name(self, seat: int) -> str:
        """The seat's character if the drawing has `seat_name`, and else the seat's title."""
        namer = getattr(drawing_of(self.game), "seat_name", None)
        if namer is None or seat == NOBODY:
            return seat_title(self.known.agents, seat)
        return str(namer(self.known, seat))

    @property
    def viewer(self) -> str:
        return self.name(self.known.seat)

    @property
    def ended(self) -> bool:
        return self.truncated or bool(self.known.table.over)

    def events(self) -> list[str]:
        """What the viewer saw happen since the last decision."""
        return [line for line in narration(self.game, self.known) if line]

    def story(self) -> list[Heading | str]:
        """The same, with the headings of the rounds and turns that begin there."""
        told = (
            part
            for event in seen_events(self.known)
            for part in (
                heading_of(self.game, self.known, event),
                self.game.narrate(self.known, event),
            )
        )
        return [part for part in told if part]

    def status(self) -> Status:
        return status_of(self.game, self.known)

    def explain(self, action: int) -> Explanation:
        return explanation_of(self.game, self.known, action)

    def standing_answer(self) -> StandingAnswer | None:
        return standing_answer_of(self.game, self.known, self.legal)

    def label(self, action: int) -> str:
        return self.game.label(self.known, *self.game.action_parts[action])

    def headline(self) -> str:
        """The viewer's question, who else is asked, or how the game ended."""
        if self.truncated and self.limit is not None:
            limit = f"{self.limit:,} decision{'' if self.limit == 1 else 's'}"
            return f"Game over. It reached the limit of {limit}, so nobody wins."
        if self.truncated:
            return "The game was stopped before its end."
        if self.ended:
            return " ".join(
                filter(None, ("Game over.", ending_of(self.game, self.known), self._result()))
            )
        if self.legal:
            return self.prompt
        return f"{self.name(self.known.table.question.seat)} is to move."

    def _result(self) -> str:
        agents, seat = self.known.agents, self.known.seat
        outcomes = list(self.known.table.outcomes)[: len(agents)]
        winners = [self.name(n) for n, end in enumerate(outcomes) if end == Outcome.WIN]
        if len(set(outcomes)) == 1:
            everyone = "Everyone" if len(agents) > 1 else self.name(0)
            ends = {Outcome.WIN: f"{everyone} wins.", Outcome.LOSS: f"{everyone} loses."}
            result = ends.get(Outcome(outcomes[0]), "It is a draw.")
        elif len(winners) > 1:
            result = f"{', '.join(winners[:-1])} and {winners[-1]} win."
        else:
            result = f"{winners[0] if winners else 'Nobody'} wins."
        own = {Outcome.WIN: "You win.", Outcome.LOSS: "You lose."}.get(Outcome(outcomes[seat]))
        if seat == NOBODY or own is None or len(set(outcomes)) == 1 < len(agents):
            return result
        alone = len(agents) == 1 or winners == [self.viewer]
        return own if alone else f"{own} {result}"

"""What a game supplies so that people can learn it at the table. Every part is optional."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from dreadzoo.engine.core.state import NOBODY, Event


@dataclass(frozen=True, kw_only=True)
class Primer:
    """How one mode of a game is played. `str()` gives it as plain text."""

    mode: str
    """The mode in a few words, such as "Cooperative, 4 Heroes"."""
    goal: Sequence[str]
    """How each side wins."""
    losing: Sequence[str]
    """Every way to lose."""
    round: Sequence[str]
    """The steps of one round, in order."""
    notes: Sequence[str] = ()
    """What else a first game needs."""

    def sections(self) -> dict[str, list[str]]:
        """The parts that are not empty, by their titles."""
        parts = {
            "How to win": self.goal,
            "How to lose": self.losing,
            "One round": self.round,
            "Good to know": self.notes,
        }
        return {title: list(lines) for title, lines in parts.items() if lines}

    def __str__(self) -> str:
        parts = (
            "\n".join([title, *(f"- {line}" for line in lines)])
            for title, lines in self.sections().items()
        )
        return "\n\n".join([self.mode, *parts])


class Track(NamedTuple):
    """How near one way of ending the game is."""

    name: str
    value: int
    limit: int
    meaning: str
    """What happens when the track runs out, such as "The Killer wins at 8."."""
    danger: bool = False
    """Whether that would be bad for the viewer."""

    def __str__(self) -> str:
        return f"{self.name} {self.value} of {self.limit}. {self.meaning}"


class Status(NamedTuple):
    """What the viewer is playing for, and how near each side is."""

    goal: str
    tracks: Sequence[Track] = ()

    def __str__(self) -> str:
        return "\n".join([self.goal, *map(str, self.tracks)])


class Explanation(NamedTuple):
    """One legal choice, in whole sentences. `str()` puts the warning first."""

    effect: str
    """What it does, and where it leads."""
    cost: str = ""
    warning: str = ""
    """Only for a choice that wastes the turn, destroys a card or loses the game."""

    def __str__(self) -> str:
        return " ".join(filter(None, (self.warning, self.effect, self.cost)))


class Term(NamedTuple):
    """An entry of the look-up."""

    group: str
    name: str
    text: str
    also: Sequence[str] = ()
    """Other words by which the board or a choice calls it."""


class Heading(NamedTuple):
    """The title of a stretch of the log: a round, a phase or one seat's turn."""

    title: str
    seat: int = NOBODY
    """Whose turn it is."""
    round: bool = False
    """Whether a new round begins here."""


class StandingAnswer(NamedTuple):
    """An answer that a person may give once, for every question that offers the same title."""

    title: str
    action: int


@dataclass(frozen=True, kw_only=True)
class Teaching:
    """A game's `teaching`. `knowledge` is one seat's, or with `seat == NOBODY` a spectator's."""

    primer: Callable[[Any, Any], Primer] | None = None
    """`(options, pack)`: how the mode in play is won, lost and played."""
    glossary: Callable[[Any, Any], Iterable[Term]] | None = None
    """`(options, pack)`: every word that the board, the choices and the log use."""
    status: Callable[[Any], Status] | None = None
    """`(knowledge)`: the viewer's goal, and how near each side is."""
    explain: Callable[[Any, Any, int], Explanation] | None = None
    """`(knowledge, kind, index)`: a legal action of the seat that is asked."""
    ending: Callable[[Any], str] | None = None
    """`(knowledge)`: why the game, which is over, ended."""
    heading: Callable[[Any, Event], Heading | None] | None = None
    """`(knowledge, event)`: the stretch of the log that begins with this event, if one does."""
    standing_answer: Callable[[Any, Sequence[int]], StandingAnswer | None] | None = None
    """`(knowledge, legal actions)`: the standing answer that the pending question takes."""

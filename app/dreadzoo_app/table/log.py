"""All that one viewer has seen and chosen, under the headings of rounds and turns."""

from typing import Literal, NamedTuple

from dreadzoo.engine import NOBODY, Heading
from dreadzoo.engine.drawing.sight import Sight

Answered = Literal["chosen", "forced", "standing"]
"""How a person's question was answered: by them, by its only choice, or by a standing answer."""

_PREFIXES = {"chosen": "You chose", "forced": "Your only choice", "standing": "Standing answer"}


class Line(NamedTuple):
    text: str
    kind: Answered | Literal["event"] = "event"


class Section(NamedTuple):
    """The lines under one heading."""

    start: int
    """The heading's place in the log."""
    heading: Heading
    lines: dict[int, Line]
    """By their places in the log."""
    others: bool
    """Whether it is another seat's turn or a phase of the game's own."""


class Log:
    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.entries: list[Heading | Line] = []
        self.fresh = 0
        """Where the entries begin that the viewer has not yet acted on."""
        self.round = ""
        """The title of the current round."""
        self._heading: Heading | None = None

    def begin_decision(self, sight: Sight, seat: int) -> None:
        """A game without headings of its own is grouped by who decides."""
        if sight.game.teaching.heading is None and len(sight.known.agents) > 1:
            self._head(Heading(sight.name(seat), seat))

    def answer(self, label: str, how: Answered) -> None:
        self.entries.append(Line(f"{_PREFIXES[how]}: {label}", how))
        if how == "chosen":
            self.fresh = len(self.entries)

    def hear(self, sight: Sight) -> None:
        """Add what has happened since the last decision."""
        story = sight.story()
        if story and self.seat == NOBODY and self.has_lines(self.fresh):
            self.fresh = len(self.entries)
        if story and isinstance(story[0], Heading) and self._began_with_choice(story[0]):
            choice = self.entries.pop()
            self._head(story[0])
            self.entries.append(choice)
            self.fresh = len(self.entries)
        for part in story:
            if isinstance(part, Heading):
                self._head(part)
            else:
                self.entries.append(Line(part))

    def _began_with_choice(self, heading: Heading) -> bool:
        """Whether the viewer's turn is announced only by the first thing that they did in it."""
        last = self.entries[-1] if self.entries else None
        own_already = self._heading is not None and self._heading.seat == self.seat
        chose = isinstance(last, Line) and last.kind == "chosen"
        return chose and heading.seat == self.seat and (heading.round or not own_already)

    def _head(self, heading: Heading) -> None:
        if heading != self._heading:
            self.entries.append(heading)
            self._heading = heading
        if heading.round:
            self.round = heading.title

    def has_lines(self, start: int) -> bool:
        return any(isinstance(entry, Line) for entry in self.entries[start:])

    def sections(self, start: int = 0) -> list[Section]:
        """The entries from `start` on. A turn in which nothing was seen is left out."""
        sections = [Section(-1, Heading(""), {}, others=False)]
        for place, entry in enumerate(self.entries):
            if isinstance(entry, Heading):
                others = not entry.round and self.seat not in (NOBODY, entry.seat)
                sections.append(Section(place, entry, {}, others))
            elif place >= start:
                sections[-1].lines[place] = entry
        return [
            each for each in sections if each.lines or (each.heading.round and each.start >= start)
        ]

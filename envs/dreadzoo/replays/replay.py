"""A stored game, to look at and to play again."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from dreadzoo.engine.compiler.records import Memory, allocate, record_at
from dreadzoo.engine.content.files import StrPath, write_atomically
from dreadzoo.engine.content.validation import finite_number, index_of, whole_number
from dreadzoo.engine.core.stored_fields import stored_fields
from dreadzoo.engine.drawing.picture import Picture
from dreadzoo.engine.drawing.sight import SPECTATOR, Sight, knowledge_of, viewer_seat
from dreadzoo.engine.runtime.position import Position
from dreadzoo.engine.runtime.rows import state_of
from dreadzoo.engine.runtime.single import SingleGame
from dreadzoo.engine.runtime.variant import Variant, restore_variant
from dreadzoo.replays import stored
from dreadzoo.replays.recording import deal
from dreadzoo.replays.snapshots import capture, restore

_FAULTS = (ValueError, AssertionError, LookupError, ArithmeticError, RuntimeError)
"""What a game's code may raise on numbers that no real game holds."""


@contextmanager
def showing(moment: int) -> Iterator[None]:
    """Blame the file when one of its moments cannot be put into words or drawn."""
    try:
        yield
    except _FAULTS as error:
        raise ValueError(f"moment {moment} of the replay cannot be shown: {error}") from error


class Replay:
    """A game as a row of moments. Moment `n` is the game after `n` decisions.

    Events and pictures come from the stored fields, so they outlast a correction of the rules.
    """

    def __init__(self, data: stored.StoredReplay, variant: Variant) -> None:
        self.data, self.variant = data, variant
        self._memories: list[Memory] = []
        memory, strict = allocate(variant.game.state), data.revision == variant.revision
        for number, moment in enumerate(data.moments):
            try:
                last = number == len(data.moments) - 1
                if last != (moment.action is None) or not (last or moment.question):
                    raise ValueError("each moment but the last has a question and an action")
                restore(variant, memory, moment, strict)
            except ValueError as error:
                raise ValueError(f"it is damaged at moment {number}: {error}") from None
            self._memories.append(memory.copy())

    @property
    def game(self) -> str:
        return self.data.game

    @property
    def agents(self) -> tuple[str, ...]:
        return self.variant.agents

    @property
    def moves(self) -> list[tuple[str, str]]:
        """Each decision's agent and the name of its action."""
        moments = self.data.moments
        return [(m.question.agent, m.action) for m in moments if m.question and m.action]

    @property
    def returns(self) -> dict[str, float]:
        """Each agent's unshaped reward: 0 if the game was stopped early."""
        paid = state_of(self.variant, self._memories[-1]).table.returns
        return dict(zip(self.agents, paid, strict=False))

    def __len__(self) -> int:
        return len(self._memories)

    def _number(self, moment: int) -> int:
        return whole_number(moment, "moment", -len(self), len(self)) % len(self)

    def sight(self, moment: int, viewer: str) -> Sight:
        """What an agent, or a spectator, knew at a moment."""
        moment = self._number(moment)
        variant, question = self.variant, self.data.moments[moment].question
        game, names = variant.game, variant.game.action_names
        known = knowledge_of(variant, self._memories[moment], viewer_seat(variant, viewer))
        if moment == len(self) - 1 or question is None or question.agent != viewer:
            truncated = moment == len(self) - 1 and not known.table.over
            limit = moment if moment == variant.max_decisions else None
            return Sight(game, known, truncated=truncated, limit=limit)
        legal = tuple(names.index(name) for name in question.legal if name in names)
        return Sight(game, known, legal, question.prompt)

    def events(self, moment: int, agent: str = SPECTATOR) -> list[str]:
        """What an agent, or a spectator, saw happen since the moment before."""
        sight = self.sight(moment, agent)
        with showing(moment):
            return sight.events()

    def draw(self, moment: int, agent: str = SPECTATOR) -> Picture:
        """A moment as an agent, or a spectator, saw it."""
        sight = self.sight(moment, agent)
        with showing(moment):
            return Picture(sight, sight.events())

    def save_gif(self, path: StrPath, agent: str = SPECTATOR, fps: float = 2) -> None:
        """Write an animation of the moments at which the agent saw something or was asked."""
        from dreadzoo.engine.drawing.pixels import to_gif

        if not 0.1 <= finite_number(fps, "fps") <= 50:
            raise ValueError(f"fps must be from 0.1 to 50, not {fps!r}")
        images = (self.draw(moment, agent)._image() for moment in self.notable(agent))
        write_atomically(path, to_gif(images, fps))

    def notable(self, viewer: str) -> list[int]:
        """The first and last moments, and those at which the viewer saw something or was asked."""
        return [
            number
            for number, moment in enumerate(self.data.moments)
            if number in (0, len(self) - 1)
            or any(event.only in (None, viewer) for event in moment.events)
            or (moment.question and moment.question.agent == viewer)
        ]

    def position(self, moment: int) -> Position:
        """The whole game at a moment. Raises ValueError if today's rules do not lead there."""
        wanted = self._number(moment)
        return next(position for n, position in enumerate(self._play_again()) if n == wanted)

    def verify(self) -> None:
        """Play the game again under today's rules. Raises ValueError at the first difference."""
        for _ in self._play_again():
            pass

    def _first(self) -> Position:
        variant, start = self.variant, self.data.start
        if self.data.deal is not None:
            return deal(variant, self.data.deal)
        if start is None:
            raise ValueError("this game went on from a resampled position, so no moves lead to it")
        game, memory = variant.game, allocate(variant.game.state)
        try:
            stored_fields(game.state).write(memory, start.fields, strict=True)
            if (state := state_of(variant, memory)).table.started:
                game.check(state, record_at(game.content, variant.content))
            position = Position(SingleGame.resume(variant, memory))
            for name in start.actions:
                position.apply(index_of(name, game.action_names, "action"))
        except _FAULTS as error:
            raise ValueError(f"the replay's first position cannot be set up: {error}") from None
        return position

    def _play_again(self) -> Iterator[Position]:
        position, names = self._first(), self.variant.game.action_names
        after = "at the start"
        for number, moment in enumerate(self.data.moments):
            if difference := self._difference(number, position):
                raise ValueError(
                    f"the first difference is at moment {number}, {after}: {difference}"
                )
            yield position
            if moment.action is not None:
                after = f"after {position.agent} played {moment.action}"
                try:
                    position.apply(index_of(moment.action, names, "action"))
                except ValueError as error:
                    raise ValueError(
                        f"the first difference is at moment {number}: {error}"
                    ) from None

    @cached_property
    def _event_kinds(self) -> set[str]:
        """Only these are compared, since a release may tell more of the same game."""
        return {event.kind for moment in self.data.moments for event in moment.events}

    def _difference(self, number: int, position: Position) -> str | None:
        then, memory = self.data.moments[number], self._memories[number]
        now, leaves = capture(position, memory, None), stored_fields(self.variant.game.state)
        # The random stream comes last: a number that people can see says more.
        changed = sorted(now.changes, key=lambda name: name.startswith("hidden."))
        pairs: list[tuple[str, Any, Any]] = [
            (name, leaves.read(memory, name), now.changes[name]) for name in changed
        ]
        # A stored position keeps none of the events that led to it.
        if number or self.data.deal:
            events = [event for event in now.events if event.kind in self._event_kinds]
            pairs.append(("the number of events", len(then.events), len(events)))
            pairs += [("an event", *pair) for pair in zip(then.events, events, strict=False)]
        for part in ("agent", "kind", "argument", "detail", "legal"):
            values = (getattr(each.question, part, None) for each in (then, now))
            pairs.append((f"the question's {part!r}", next(values), next(values)))
        for what, recorded, replayed in pairs:
            if recorded != replayed:
                return f"{what} was recorded as {recorded} and is now {replayed}"
        return None

    def __repr__(self) -> str:
        return f"<Replay of {self.game}, {len(self) - 1} decisions>"


def load_replay(path: StrPath) -> Replay:
    """Open a replay file."""
    try:
        data = stored.read(path)
        rules = data.model_dump(include={"game", "revision", "options", "pack"})
        return Replay(data, restore_variant(rules))
    except ValueError as error:
        raise ValueError(f"cannot load the replay {path}: {error}") from None

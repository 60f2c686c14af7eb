"""A game to set up by hand, run uncompiled, for rule tests."""

from collections import deque
from unittest import mock

from dreadzoo import Outcome, Position
from dreadzoo.engine import NOBODY, ask, clear, drop_frames, push
from dreadzoo.engine.compiler.records import record_at
from dreadzoo.engine.core import chance
from dreadzoo.engine.core.text import seen_events
from dreadzoo.engine.runtime.rows import state_of
from dreadzoo.engine.runtime.single import SingleGame
from dreadzoo.engine.runtime.slots import RESUME
from dreadzoo.engine.runtime.variant import make_variant


class Scene:
    """A dealt game whose `table`, `secrets`, `hidden` and `content` a test may edit freely."""

    def __init__(self, game, seed=0, **options):
        self.variant = make_variant(game, {**options, "compiled": False})
        self.position = Position(SingleGame.deal(self.variant, seed, 0))
        self.state = state_of(self.variant, self.position._memory)
        self.table, self.secrets, self.hidden = (
            self.state.table,
            self.state.secrets,
            self.state.hidden,
        )
        self.content = record_at(self.variant.game.content, self.variant.content)
        self.pack = self.variant.pack
        self.rigged = deque()

    def rig(self, *values):
        """Fix the next random draws, each counted from 0 as `pick` gives it."""
        self.rigged.extend(values)
        return self

    def dice(self, *faces):
        """Fix the next results of `roll`."""
        return self.rig(*(face - 1 for face in faces))

    def call(self, function, *arguments):
        """Call any rule, with the rigged draws in force."""
        honest = chance._below

        def below(stream, count):
            if not self.rigged:
                return honest(stream, count)
            value = self.rigged.popleft()
            assert 0 <= value < count, f"rigged {value} for a draw below {count}"
            return value

        with mock.patch.object(chance, "_below", below):
            return function(*arguments)

    def clear_agenda(self):
        """Forget the pending question, the agenda and the events."""
        drop_frames(self.table, 0)
        clear(self.table.question)
        self.table.question.seat = NOBODY
        for part in (self.table, *self.secrets):
            clear(part.events)
            part.event_count = 0
        return self

    def resume(self):
        """Run to the next question, or refresh the mask of the pending one after an edit."""
        self.call(self.position._game.run, RESUME)
        return self

    def start_round(self):
        return self.clear_agenda().resume()

    def run(self, step, seat=NOBODY, argument=0, detail=0):
        """Replace the agenda by one step, and run to the next question."""
        push(self.clear_agenda().table, step, seat, argument, detail)
        return self.resume()

    def ask(self, question, seat, argument=0, detail=0):
        """Replace the agenda by one question."""
        ask(self.clear_agenda().table, question, seat, argument, detail)
        return self.resume()

    def play(self, *actions):
        """Play actions, given by name or by id."""
        names = self.variant.game.action_names
        for action in actions:
            self.resume()
            self.call(
                self.position.apply, names.index(action) if type(action) is str else int(action)
            )
        return self

    def legal(self):
        """The names of the legal actions."""
        return {self.position.action_name(a) for a in self.resume().position.legal_actions()}

    def events(self, kind=None, seat=0):
        """The event records that a seat saw since the last decision."""
        seen = seen_events(self.position.view(self.variant.agents[seat])._knowledge())
        return [event for event in seen if kind is None or event.kind == kind]

    def check(self):
        """Assert the game's invariants."""
        self.variant.game.check(self.state, self.content)

    @property
    def agent(self):
        return self.position.agent

    @property
    def question(self):
        return self.table.question

    def outcome(self, seat=0):
        return Outcome(self.table.outcomes[seat])

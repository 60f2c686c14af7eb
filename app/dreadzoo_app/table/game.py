"""One game at the table: people in some seats, bots in the rest."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

from dreadzoo import Position
from dreadzoo.engine import NOBODY, StandingAnswer
from dreadzoo.engine.content.validation import SEED_LIMIT, check_seed
from dreadzoo.engine.core.actions import WAIT
from dreadzoo.engine.drawing.sight import SPECTATOR, Sight
from dreadzoo.engine.runtime.position import game_of
from dreadzoo.engine.runtime.variant import Variant
from dreadzoo.replays.recording import Recording, deal
from dreadzoo.replays.replay import Replay
from dreadzoo.replays.stored import Deal
from dreadzoo_app.table.log import Answered, Log
from dreadzoo_app.table.players import PERSON, Opponent, Roster
from dreadzoo_app.table.reference import plain_labels

Span = Literal["round", "game"]
"""How long a standing answer holds."""

SPANS: dict[Span, str] = {"round": "this round", "game": "all game"}


class ConflictError(ValueError):
    """A request that does not fit the game as it now stands. Nothing was changed."""


class Setup(NamedTuple):
    """What a game starts from."""

    variant: Variant
    max_decisions: int | None
    position: Position | None = None


class TableGame:
    """Bots answer at once, and so does a person with only one choice or a standing answer.

    With no person seated, a spectator moves the game on by playing `WAIT`.
    """

    def __init__(
        self, setup: Setup, opponents: Mapping[str, Opponent], roster: Roster, seed: int | None
    ) -> None:
        self.setup, self.variant, self.roster = setup, setup.variant, roster
        self.opponents, self.seed = opponents, check_seed(seed)
        seats, start = self.variant.seats, setup.position
        self.bots = {
            agent: roster.load(opponent, (self.seed + seats[agent]) % SEED_LIMIT)
            for agent, opponent in opponents.items()
        }
        origin = Deal(seed=self.seed, number=0) if start is None else start.clone()
        self.recording = Recording(self.variant, origin)
        self.position = deal(self.variant, origin) if isinstance(origin, Deal) else origin.clone()
        viewers = [agent for agent in seats if agent not in opponents] or [SPECTATOR]
        self.viewer = viewers[0]
        """The person who was asked last."""
        self.standing: dict[str, dict[str, Span]] = {viewer: {} for viewer in viewers}
        """Each person's standing answers, by their titles."""
        self.unasked: list[int] = []
        """The decisions that standing answers made."""
        self.stopped = False
        self.notices: dict[str, str] = {}
        """What has gone wrong beside the game, by its subject."""
        self.on_change: Callable[[], None] = lambda: None
        self._logs = {viewer: Log(seats.get(viewer, NOBODY)) for viewer in viewers}
        self._replay: Replay | None = None
        self._listen()

    @property
    def players(self) -> dict[str, str]:
        titles = {agent: opponent.title for agent, opponent in self.opponents.items()}
        return {agent: titles.get(agent, PERSON) for agent in self.variant.agents}

    @property
    def turn(self) -> int:
        """The number of decisions so far. A move names it, so that a stale one can be refused."""
        return len(self.recording.actions)

    @property
    def ended(self) -> bool:
        limit = self.setup.max_decisions
        return self.stopped or self.position.done or (limit is not None and self.turn >= limit)

    @property
    def log(self) -> Log:
        return self._logs[self.viewer]

    def sight(self, viewer: str | None = None) -> Sight:
        viewer, position = viewer or self.viewer, self.position
        cut_short = self.ended and not position.done
        if viewer == SPECTATOR:
            sight = Sight.public(self.variant, game_of(position).states, cut_short)
        else:
            sight = Sight.of(position.view(viewer), cut_short)
        return replace(sight, limit=self.turn) if cut_short and not self.stopped else sight

    def choices(self) -> dict[int, str]:
        """What the viewer can do now, in words."""
        if self.ended:
            return {}
        return plain_labels(self.sight(), self.variant) or {WAIT: "Play on"}

    def standing_answer(self, viewer: str | None = None) -> StandingAnswer | None:
        """The one that the pending question takes. None is taken against a warning."""
        sight = self.sight(viewer)
        answer = sight.standing_answer()
        return None if answer is None or sight.explain(answer.action).warning else answer

    def spans(self) -> list[Span]:
        return ["round", "game"] if self.log.round else ["game"]

    def move(self, turn: int, action: int, standing: Span | None = None) -> None:
        """Play the viewer's action, and then on to the next choice that a person has."""
        if self.ended:
            raise ConflictError("the game is over, so that move was not played")
        if turn != self.turn:
            raise ConflictError("the game has moved on since that choice, so it was not played")
        choices = self.choices()
        if action not in choices:
            offered = "; ".join(choices.values())
            raise ConflictError(f"that move is not legal now; choose from: {offered}")
        if standing is not None:
            answer = self.standing_answer()
            if answer is None or answer.action != action or standing not in self.spans():
                raise ConflictError("that move cannot be a standing answer, so it was not played")
            self.standing[self.viewer][answer.title] = standing
        if action != WAIT:
            self._apply(action, "chosen")
            self.on_change()  # The bots may think for a long time.
        self.play_on()

    def withdraw(self, title: str) -> None:
        """Take back one of the viewer's standing answers."""
        if self.standing[self.viewer].pop(title, None):
            self.on_change()

    def hint(self) -> dict[int, float]:
        """The adviser's probabilities for the viewer's choices, from the viewer's knowledge."""
        if not self.sight().legal:
            raise ConflictError("you are not being asked anything, so there is no hint")
        return self.roster.advise(self.position.view(self.viewer))

    def stop(self) -> None:
        """End the game where it stands."""
        if not self.ended:
            self.stopped = True
            self.on_change()

    def replay(self) -> Replay:
        if not self.ended:
            raise ConflictError("a replay shows every seat's secrets, so end the game first")
        if self._replay is None:
            self._replay = Replay(self.recording.stored(self.players), self.variant)
        return self._replay

    def play_on(self) -> None:
        """Go on until a person has a choice, or a spectator has something new to see."""
        position, turn, heard = self.position, self.turn, len(self.log.entries)
        try:
            while not self.ended and (agent := position.agent) is not None:
                if self.viewer == SPECTATOR and self.log.has_lines(heard):
                    return
                if agent in self.bots:
                    self._apply(int(self.bots[agent].act(position.view())))
                elif len(legal := position.legal_actions()) == 1:
                    self._apply(legal[0], "forced")
                elif (answer := self.standing_answer(agent)) and (
                    answer.title in self.standing[agent]
                ):
                    self._apply(answer.action, "standing")
                else:
                    self.viewer = agent
                    return
        finally:
            if self.turn != turn:
                self.on_change()

    def repeat(self, action: int, unasked: bool) -> None:
        """Play a decision of a saved game again.

        A quick bot is asked too, which brings its memory and its random stream up to date.
        """
        agent = self.position.agent
        if agent is None:
            raise ValueError("the game is over")
        if agent in self.bots:
            if self.opponents[agent].quick:
                self.bots[agent].act(self.position.view())
            self._apply(action)
        elif len(self.position.legal_actions()) == 1:
            self._apply(action, "forced")
        elif unasked:
            self._apply(action, "standing")
        else:
            self.viewer = agent
            self._apply(action, "chosen")

    def _apply(self, action: int, answered: Answered | None = None) -> None:
        agent, legal = self.position.agent, self.position.legal_actions()
        if agent is not None and action in legal:
            for viewer, log in self._logs.items():
                sight = self.sight(viewer)
                log.begin_decision(sight, self.variant.seats[agent])
                if answered and viewer == agent:
                    held = self.standing_answer(agent) if answered == "standing" else None
                    label = held.title if held else plain_labels(sight, self.variant)[action]
                    log.answer(label, answered)
        self.position.apply(action)
        if answered == "standing":
            self.unasked.append(self.turn)
        self.recording.actions.append(action)
        self._listen()

    def _listen(self) -> None:
        for viewer, log in self._logs.items():
            round_before = log.round
            log.hear(self.sight(viewer))
            if log.round != round_before:
                held = self.standing[viewer].items()
                self.standing[viewer] = {title: span for title, span in held if span == "game"}

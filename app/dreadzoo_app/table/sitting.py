"""One game at the table: people in some seats, bots in the rest."""

from collections.abc import Mapping
from typing import NamedTuple

from dreadzoo import Position
from dreadzoo.engine.compiler.records import Memory, record_at
from dreadzoo.engine.content.validation import SEED_LIMIT, check_seed
from dreadzoo.engine.core.actions import WAIT
from dreadzoo.engine.drawing.sight import SPECTATOR, Sight
from dreadzoo.engine.runtime.loops import RESUME, Settings
from dreadzoo.engine.runtime.variant import Variant
from dreadzoo.replays.recording import Recorder, Recording, deal
from dreadzoo.replays.replay import Replay
from dreadzoo.replays.stored import Deal
from dreadzoo_app.table.players import PERSON, Roster


class ConflictError(ValueError):
    """A request that does not fit the game as it now stands. Nothing was changed."""


class LogLine(NamedTuple):
    text: str
    chosen: bool = False
    """Whether this is the viewer's own choice, and not an event."""


class Setup(NamedTuple):
    """What a game starts from."""

    variant: Variant
    settings: Memory
    position: Position | None = None


class Sitting:
    """Bots answer at once, and so does a person who has only one choice.

    With no person seated, a spectator moves the game on by playing `WAIT`.
    """

    def __init__(
        self,
        setup: Setup,
        players: Mapping[str, str],
        roster: Roster,
        seed: int | None = None,
        recorder: Recorder | None = None,
    ) -> None:
        self.variant, self._settings, start = setup
        agents, seed = self.variant.agents, check_seed(seed)
        if set(players) != set(agents):
            raise ValueError(f"each of these seats needs a player: {', '.join(agents)}")
        self.players = {agent: players[agent] for agent in agents}
        self._roster, self._recorder = roster, recorder
        self._bots = {
            agent: roster.load(players[agent], (seed + seat) % SEED_LIMIT)
            for seat, agent in enumerate(agents)
            if players[agent] != PERSON
        }
        origin = Deal(seed=seed, number=0) if start is None else start.clone()
        self._recording = Recording(self.variant, origin)
        self.position = deal(self.variant, origin) if isinstance(origin, Deal) else origin.clone()
        self.position._report.decisions = 0
        self.position._run(RESUME, self._settings)
        viewers = [agent for agent in agents if agent not in self._bots] or [SPECTATOR]
        self.viewer = viewers[0]
        """The person who was asked last."""
        self._logs: dict[str, list[LogLine]] = {viewer: [] for viewer in viewers}
        self._stopped = False
        self._replay: Replay | None = None
        self._listen()
        if self.viewer != SPECTATOR:
            self._play_on()

    @property
    def turn(self) -> int:
        """The number of decisions so far. A move names it, so that a stale one can be refused."""
        return len(self._recording.actions)

    @property
    def ended(self) -> bool:
        limit = record_at(Settings, self._settings).max_decisions
        return self._stopped or self.position.done or 0 < limit <= self.turn

    @property
    def log(self) -> list[LogLine]:
        """All that the viewer has seen and chosen."""
        return self._logs[self.viewer]

    def sight(self, viewer: str | None = None) -> Sight:
        viewer, position = viewer or self.viewer, self.position
        cut_short = self.ended and not position.done
        if viewer == SPECTATOR:
            return Sight.public(self.variant, position._memory, cut_short)
        return Sight.of(position.view(viewer), cut_short)

    def choices(self) -> dict[int, str]:
        """What the viewer can do now, in words."""
        if self.ended:
            return {}
        sight = self.sight()
        return {action: sight.label(action) for action in sight.legal} or {WAIT: "Play on"}

    def move(self, turn: int, action: int) -> None:
        """Play the viewer's action, and then on to the next choice that a person has."""
        if self.ended:
            raise ConflictError("the game is over, so that move was not played")
        if turn != self.turn:
            raise ConflictError("the game has moved on since that choice, so it was not played")
        choices = self.choices()
        if action not in choices:
            offered = "; ".join(choices.values())
            raise ConflictError(f"that move is not legal now; choose from: {offered}")
        if action != WAIT:
            self.log.append(LogLine(choices[action], chosen=True))
            self._apply(action)
        self._play_on()

    def hint(self) -> tuple[str, dict[int, float]]:
        """A bot's title and its odds for the viewer's choices, from the viewer's knowledge."""
        if not self.sight().legal:
            raise ConflictError("you are not being asked anything, so there is no hint")
        return self._roster.advise(self.position.view(self.viewer))

    def stop(self) -> None:
        """End the game where it stands."""
        if not self.ended:
            self._stopped = True
            self._save()

    def replay(self) -> Replay:
        if not self.ended:
            raise ConflictError("a replay shows every seat's secrets, so end the game first")
        if self._replay is None:
            self._replay = Replay(self._recording.stored(self.players), self.variant)
        return self._replay

    def _save(self) -> None:
        if self._recorder and self.turn:
            self._recorder.save(self._recording, self.players)

    def _apply(self, action: int) -> None:
        if action not in self.position.legal_actions():
            raise self.position._refusal(action)
        self.position._run(action, self._settings)
        self._recording.actions.append(action)
        self._listen()
        if self.ended:
            self._save()

    def _listen(self) -> None:
        for viewer, log in self._logs.items():
            log.extend(map(LogLine, self.sight(viewer).events()))

    def _play_on(self) -> None:
        position, heard = self.position, len(self.log)
        while not self.ended and (agent := position.agent) is not None:
            if self.viewer == SPECTATOR and len(self.log) > heard:
                return
            legal = position.legal_actions()
            if agent in self._bots:
                self._apply(int(self._bots[agent].act(position.view())))
            elif len(legal) == 1:
                self._apply(legal[0])
            else:
                self.viewer = agent
                return

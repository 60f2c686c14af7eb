"""Recording: only the actions are noted in play, and the game is played again to store it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import count
from os import PathLike
from pathlib import Path

from dreadzoo.engine.compiler.records import allocate, record_at
from dreadzoo.engine.content.files import StrPath, write_atomically
from dreadzoo.engine.content.validation import whole_number
from dreadzoo.engine.core.stored_fields import stored_fields
from dreadzoo.engine.runtime.many import ManyGames
from dreadzoo.engine.runtime.position import Position, game_of
from dreadzoo.engine.runtime.rows import Numbers
from dreadzoo.engine.runtime.single import SingleGame
from dreadzoo.engine.runtime.slots import Settings
from dreadzoo.engine.runtime.trails import current_round
from dreadzoo.engine.runtime.variant import Variant
from dreadzoo.replays.snapshots import capture
from dreadzoo.replays.stored import FORMAT, Deal, Start, StoredReplay, encode


def deal(variant: Variant, which: Deal) -> Position:
    return Position(SingleGame.deal(variant, which.seed, which.number))


@dataclass
class Recording:
    """One game so far."""

    variant: Variant
    origin: Deal | Position
    actions: list[int] = field(default_factory=list)

    def _first(self) -> Position:
        origin = self.origin
        return deal(self.variant, origin) if isinstance(origin, Deal) else origin.clone()

    def _start(self) -> Start | None:
        origin, game = self.origin, self.variant.game
        if isinstance(origin, Deal) or (latest := current_round(game_of(origin).trail)) is None:
            return None
        fields = stored_fields(game.state).changes(allocate(game.state), latest.anchor)
        return Start(fields=fields, actions=[game.action_names[each] for each in latest.actions])

    def stored(self, players: Mapping[str, str] | None = None) -> StoredReplay:
        position, before, moments = self._first(), allocate(self.variant.game.state), []
        for action in self.actions:
            moments.append(capture(position, before, action))
            before = game_of(position).states.copy()
            position.apply(action)
        moments.append(capture(position, before, None))
        return StoredReplay(
            format=FORMAT,
            format_version=1,
            **self.variant.stored(),
            players=dict(players or {}),
            deal=self.origin if isinstance(self.origin, Deal) else None,
            start=self._start(),
            moments=moments,
        )


class Recorder:
    """Writes the replays of one environment into a folder, and never over another file."""

    def __init__(self, folder: StrPath, games: int | None = None) -> None:
        if not isinstance(folder, str | PathLike):
            raise ValueError(f"record must be the path of a folder, not {folder!r}")
        self._left = None if games is None else whole_number(games, "record_games", 0)
        self._folder = Path(folder)
        self._folder.mkdir(parents=True, exist_ok=True)

    def begin(self, variant: Variant, origin: Deal | Position) -> Recording | None:
        """A recording of a game that has just started, unless there have been enough."""
        if self._left == 0:
            return None
        if self._left is not None:
            self._left -= 1
        return Recording(variant, origin)

    def save(self, recording: Recording, players: Mapping[str, str] | None = None) -> Path:
        data, origin = encode(recording.stored(players)), recording.origin
        which = f"{origin.seed}-{origin.number}" if isinstance(origin, Deal) else "position"
        path = self._claim(f"{recording.variant.game.name}-{which}")
        try:
            write_atomically(path, data)
        except BaseException:
            path.unlink()
            raise
        return path

    def _claim(self, stem: str) -> Path:
        """A name that no other game has, even one recorded by another process."""
        self._folder.mkdir(parents=True, exist_ok=True)
        copies = count(2)
        path = self._folder / f"{stem}.json"
        while True:
            try:
                path.touch(exist_ok=False)
            except FileExistsError:
                path = self._folder / f"{stem}-{next(copies)}.json"
            else:
                return path


class BatchRecorder:
    """Records the games of a batch as they end; with a limit, those with the lowest numbers."""

    def __init__(self, folder: StrPath, games: int | None) -> None:
        self._recorder = Recorder(folder)
        self._games = None if games is None else whole_number(games, "record_games", 0)

    def note(self, games: ManyGames, restarted: Numbers) -> None:
        """Call it after each `play`, which leaves the ended games' actions in the log."""
        reports = games.reports[restarted]
        last, stride = reports["last"]["number"], record_at(Settings, games.settings).restart
        reported = (reports["terminated"] | reports["truncated"]) != 0
        wanted = reported & (last + stride == reports["now"]["number"])
        if self._games is not None:
            wanted &= last < self._games
        for row in restarted[wanted].tolist():
            past = games.past(row, ended=True)
            dealt = Deal(seed=past.seed, number=past.number)
            origin = Position(past.first()) if past.origin else dealt
            actions = list(past.play_again(past.first()))
            self._recorder.save(Recording(past.variant, origin, actions))

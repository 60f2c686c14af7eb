"""Recording: only the actions are noted in play, and the game is played again to store it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dreadzoo.engine.compiler.records import Memory, allocate, record_at
from dreadzoo.engine.content.files import StrPath, write_atomically
from dreadzoo.engine.content.validation import whole_number
from dreadzoo.engine.core.stored_fields import stored_fields
from dreadzoo.engine.runtime.loops import DEAL, HOLD, Settings
from dreadzoo.engine.runtime.position import Position
from dreadzoo.engine.runtime.variant import Variant
from dreadzoo.replays.snapshots import capture
from dreadzoo.replays.stored import FORMAT, Deal, Start, StoredReplay, encode


def deal(variant: Variant, which: Deal) -> Position:
    settings = variant.unlimited.copy()
    record_at(Settings, settings).seed = which.seed
    return Position._deal(variant, settings, which.number)


@dataclass
class Recording:
    """One game so far."""

    variant: Variant
    origin: Deal | Position
    actions: list[int] = field(default_factory=list)
    unasked: int = 0
    """How many further decisions were forced, and so played by the engine itself."""

    def _first(self) -> Position:
        origin = self.origin
        return deal(self.variant, origin) if isinstance(origin, Deal) else origin.clone()

    def _start(self) -> Start | None:
        origin, game = self.origin, self.variant.game
        if isinstance(origin, Deal) or origin._since is None:
            return None
        fields = stored_fields(game.state).changes(allocate(game.state), origin._anchor)
        return Start(fields=fields, actions=[game.action_names[each] for each in origin._since])

    def _moves(self, position: Position) -> Iterator[int]:
        """Every decision in order. The caller plays each on `position`."""
        given = iter(self.actions)
        for _ in range(len(self.actions) + self.unasked):
            legal = position.legal_actions()
            yield legal[0] if self.unasked and len(legal) == 1 else next(given)

    def stored(self, players: Mapping[str, str] | None = None) -> StoredReplay:
        position, before, moments = self._first(), allocate(self.variant.game.state), []
        for action in self._moves(position):
            moments.append(capture(position, before, action))
            before = position._memory.copy()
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
    """Follows the rows of a batch. With a limit it records the games with the lowest numbers."""

    def __init__(
        self, variant: Variant, settings: Memory, folder: StrPath, games: int | None
    ) -> None:
        self._variant, self._settings = variant, settings
        self._recorder = Recorder(folder)
        self._games = None if games is None else whole_number(games, "record_games", 0)
        self._running: dict[int, Recording] = {}

    def note(self, orders: ArrayLike, reports: NDArray[Any]) -> None:
        """Take note of orders that the batch has just carried out."""
        given = np.broadcast_to(orders, reports.shape)
        ended = (reports["terminated"] | reports["truncated"]) != 0
        finished = []
        for row, recording in list(self._running.items()):
            if given[row] == DEAL:
                del self._running[row]
            elif given[row] != HOLD:
                recording.actions.append(int(given[row]))
                if ended[row]:
                    recording.unasked = int(reports["length"][row]) - len(recording.actions)
                    finished.append(self._running.pop(row))
        begun = ended | (given == DEAL)
        if self._games is not None:
            begun &= reports["number"] < self._games
        seed = record_at(Settings, self._settings).seed
        for row in np.flatnonzero(begun).tolist():
            which = Deal(seed=seed, number=int(reports["number"][row]))
            self._running[row] = Recording(self._variant, which)
        for recording in finished:
            self._recorder.save(recording)

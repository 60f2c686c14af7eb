"""The table's games: those in memory, and those that wait on disk."""

import secrets
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from dreadzoo.engine.drawing.sight import SPECTATOR
from dreadzoo_app.table.game import ConflictError, TableGame
from dreadzoo_app.table.lobby import Lobby
from dreadzoo_app.table.saves import Summary, summary_of

MAX_GAMES = 32
"""In memory. A saved game makes way for another, and is read again when it is asked for."""


class UnknownGameError(ValueError):
    """No game has that key."""


class Listed(NamedTuple):
    key: str
    played: float
    """When it last changed, in seconds since 1970."""
    summary: Summary | None
    fault: str = ""
    """Why it cannot be opened, or is not saved."""


@dataclass
class _Slot:
    game: TableGame | None = None
    summary: Summary | None = None
    played: float = 0
    """0 until it changes at this table."""
    saved: bool = True
    recorded: int = 0
    """The number of decisions that the game had when it was last recorded, or opened."""
    lock: threading.Lock = field(default_factory=threading.Lock)


class Room:
    """Each game is used by one request at a time. None is dropped unasked."""

    def __init__(self, lobby: Lobby) -> None:
        self._lobby, self._saves = lobby, lobby.saves
        self._slots: dict[str, _Slot] = {}
        """The least recently used first."""
        self._lock = threading.Lock()

    def _make_space(self) -> None:
        for key, slot in list(self._slots.items()):
            if len(self._slots) < MAX_GAMES:
                return
            if slot.saved and slot.lock.acquire(blocking=False):
                self._close(key, slot)
                slot.lock.release()
        if len(self._slots) >= MAX_GAMES:
            raise ConflictError(f"{MAX_GAMES} games are open already; discard one of them first")

    def _close(self, key: str, slot: _Slot) -> None:
        self._record(slot)
        self._slots.pop(key, None)
        if self._saves:
            self._saves.release(key)

    def add(self, game: TableGame) -> str:
        key, slot = f"{game.variant.game.name}-{secrets.token_hex(8)}", _Slot(game, saved=False)
        game.on_change = lambda: self._keep(key, slot, game)
        with slot.lock:
            with self._lock:
                self._make_space()
                self._slots[key] = slot
            game.on_change()
            if game.viewer != SPECTATOR:
                game.play_on()
        return key

    def _keep(self, key: str, slot: _Slot, game: TableGame) -> None:
        slot.summary, slot.played, slot.saved = summary_of(game), time.time(), False
        game.notices.pop("save", None)
        if self._saves:
            try:
                self._saves.write(key, game)
                slot.saved = True
            except (OSError, ValueError) as error:
                path = self._saves.path(key)
                game.notices["save"] = f"The last move is not saved in {path}: {error}"
        if game.ended:
            self._record(slot)

    def _record(self, slot: _Slot) -> None:
        game, recorder = slot.game, self._lobby.recorder
        if recorder and game and game.turn != slot.recorded:
            try:
                recorder.save(game.recording, game.players)
                slot.recorded = game.turn
                game.notices.pop("replay", None)
            except OSError as error:
                game.notices["replay"] = f"The replay could not be written: {error}"

    @contextmanager
    def _hold(self, key: str) -> Iterator[_Slot]:
        while True:
            with self._lock:
                if key not in self._slots:
                    if not (self._saves and key in self._saves.written()):
                        raise UnknownGameError("there is no such game; it may have been discarded")
                    self._make_space()
                slot = self._slots[key] = self._slots.pop(key, _Slot())
            with slot.lock:
                if self._slots.get(key) is slot:  # Else it was closed while this request waited.
                    yield slot
                    return

    @contextmanager
    def use(self, key: str) -> Iterator[TableGame]:
        with self._hold(key) as slot:
            if slot.game is None:
                assert self._saves
                slot.game = opened = self._saves.open(key, self._lobby.roster)
                slot.recorded = opened.turn
                opened.on_change = lambda: self._keep(key, slot, opened)
                if opened.viewer != SPECTATOR:
                    opened.play_on()
            yield slot.game

    def discard(self, key: str) -> None:
        with self._hold(key) as slot:
            if self._saves and key in self._saves.written():
                self._saves.delete(key)
            with self._lock:
                self._close(key, slot)

    def listing(self) -> list[Listed]:
        """The game that was played last comes first."""
        with self._lock:
            games = {
                key: Listed(key, slot.played, slot.summary, slot.game.notices.get("save", ""))
                for key, slot in self._slots.items()
                if slot.game and slot.played
            }
        if saves := self._saves:
            for key, played in saves.written().items():
                try:
                    games[key] = games.get(key) or Listed(key, played, saves.summary(key))
                except ValueError as error:
                    games[key] = Listed(key, played, None, str(error))
        return sorted(games.values(), key=lambda listed: -listed.played)

    def close(self) -> None:
        """Leave every game as it stands, and name what could not be written."""
        for key, slot in list(self._slots.items()):
            with slot.lock:
                if slot.game and not slot.saved:
                    self._keep(key, slot, slot.game)
                self._close(key, slot)
                for subject, notice in slot.game.notices.items() if slot.game else ():
                    if subject != "history":
                        print(notice, file=sys.stderr)

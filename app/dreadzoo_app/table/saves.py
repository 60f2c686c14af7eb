"""Games on disk, each written again after every move."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from filelock import BaseFileLock, FileLock, Timeout
from platformdirs import user_data_path
from pydantic import Field

from dreadzoo import Position
from dreadzoo.engine.content.files import write_atomically
from dreadzoo.engine.content.stored_json import read_stored
from dreadzoo.engine.content.validation import SEED_LIMIT, Model, Text, index_of, validate
from dreadzoo.engine.core.lessons import primer_of
from dreadzoo.engine.core.registry import listed_name
from dreadzoo.engine.runtime import position_file
from dreadzoo.engine.runtime.position import game_of
from dreadzoo_app.table.game import ConflictError, Setup, Span, TableGame
from dreadzoo_app.table.players import Roster

_SUFFIX = ".save.json"


class Summary(Model):
    """What a list of games says about one."""

    game: Text
    title: Text
    about: Text
    ended: bool


class _Bot(Model):
    title: Text
    name: Text | None = None
    file: str | None = None


class _Save(Model):
    format: Literal["dreadzoo-save"]
    format_version: Literal[1]
    summary: Summary
    bots: dict[str, _Bot]
    seed: int = Field(ge=0, lt=SEED_LIMIT)
    max_decisions: int | None = Field(ge=0)
    stopped: bool
    standing: dict[str, dict[Text, Span]]
    unasked: list[int] = Field(fail_fast=True)
    actions: list[str] = Field(fail_fast=True)
    start: dict[str, Any] | None
    """The position that the game went on from, unless the seed dealt it."""
    position: dict[str, Any]
    """Where the actions lead. It outlasts a correction of the rules, which they may not."""


def _position_data(position: Position) -> dict[str, Any]:
    return position_file.to_data(game_of(position))


def summary_of(game: TableGame) -> Summary:
    variant, sight = game.variant, game.sight()
    people = [sight.name(seat) for agent, seat in variant.seats.items() if agent not in game.bots]
    seats = f"You: {', '.join(people)}" if len(variant.agents) > 1 else ""
    tracks = (f"{track.name} {track.value}/{track.limit}" for track in sight.status().tracks)
    parts = (
        primer_of(variant.game, variant.options, variant.pack).mode,
        seats if people else "Bots only",
        sight.headline() if game.ended else ", ".join(tracks) or f"Decision {game.turn + 1}",
    )
    about = " · ".join(filter(None, parts))
    return Summary(
        game=listed_name(variant.game), title=variant.game.title, about=about, ended=game.ended
    )


def _encode(game: TableGame) -> bytes:
    start, names = game.setup.position, game.variant.game.action_names
    data = {
        "format": "dreadzoo-save",
        "format_version": 1,
        "summary": summary_of(game).model_dump(),
        "bots": {
            agent: {"title": title, "file" if isinstance(source, Path) else "name": str(source)}
            for agent, (title, source, *_) in game.opponents.items()
        },
        "seed": game.seed,
        "max_decisions": game.setup.max_decisions,
        "stopped": game.stopped,
        "standing": game.standing,
        "unasked": game.unasked,
        "actions": [names[action] for action in game.recording.actions],
        "start": None if start is None else _position_data(start),
        "position": _position_data(game.position),
    }
    return json.dumps(data).encode()


def _restore(save: _Save, path: Path, roster_of: Callable[[str], Roster]) -> TableGame:
    position = Position(position_file.from_data(save.position, path))
    variant, limit = position.variant, save.max_decisions
    roster, names = roster_of(listed_name(variant.game)), variant.game.action_names
    for agent in save.bots:
        index_of(agent, variant.agents, "seat")
    bots = {agent: roster.recall(bot.title, bot.name, bot.file) for agent, bot in save.bots.items()}
    try:
        start = None if save.start is None else Position(position_file.from_data(save.start, path))
        game = TableGame(Setup(variant, limit, start), bots, roster, save.seed)
        unasked = set(save.unasked)
        for turn, name in enumerate(save.actions):
            game.repeat(index_of(name, names, "action"), turn in unasked)
        if _position_data(game.position) != _position_data(position):
            raise ValueError("they lead elsewhere")
    except ValueError:
        left = None if limit is None else max(0, limit - len(save.actions))
        game = TableGame(Setup(variant, left, position), bots, roster, save.seed)
        game.notices["history"] = (
            "This game's earlier moves cannot be played again, perhaps because a rule was "
            "corrected. It goes on from its last position, where its log and replay begin."
        )
    game.stopped = save.stopped
    game.standing = {viewer: dict(save.standing.get(viewer, {})) for viewer in game.standing}
    return game


class Saves:
    """A folder of saved games. One table at a time plays each."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or user_data_path("dreadzoo", appauthor=False) / "games"
        self._locks: dict[str, BaseFileLock] = {}

    def path(self, key: str) -> Path:
        return self.folder / f"{key}{_SUFFIX}"

    def written(self) -> dict[str, float]:
        """When each game was saved, by its key."""
        times = {}
        with suppress(OSError):
            for path in self.folder.glob(f"?*{_SUFFIX}"):
                with suppress(OSError):
                    times[path.name.removesuffix(_SUFFIX)] = path.stat().st_mtime
        return times

    def _fault(self, key: str, error: Exception) -> ValueError:
        return ValueError(f"cannot open the saved game {self.path(key)}: {error}")

    def summary(self, key: str) -> Summary:
        try:
            summary = read_stored(self.path(key), "save").get("summary")
            return validate(Summary, summary, "it is damaged")
        except (OSError, ValueError) as error:
            raise self._fault(key, error) from None

    def _claim(self, key: str) -> None:
        if key not in self._locks:
            self.folder.mkdir(parents=True, exist_ok=True)
            lock = FileLock(self.folder / f"{key}.lock", thread_local=False)
            try:
                lock.acquire(blocking=False)
            except Timeout:
                raise ConflictError(
                    "that game is open at another table; close that one first"
                ) from None
            self._locks[key] = lock

    def release(self, key: str) -> None:
        if lock := self._locks.pop(key, None):
            lock.release()

    def open(self, key: str, roster_of: Callable[[str], Roster]) -> TableGame:
        with suppress(OSError):  # A folder that cannot be written is named at the first move.
            self._claim(key)
        try:
            save = validate(_Save, read_stored(self.path(key), "save"), "it is damaged")
            return _restore(save, self.path(key), roster_of)
        except (OSError, ValueError) as error:
            self.release(key)
            raise self._fault(key, error) from None

    def write(self, key: str, game: TableGame) -> None:
        self._claim(key)
        write_atomically(self.path(key), _encode(game))

    def delete(self, key: str) -> None:
        self._claim(key)
        self.path(key).unlink(missing_ok=True)
        self.release(key)
        (self.folder / f"{key}.lock").unlink(missing_ok=True)

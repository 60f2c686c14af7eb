"""The stored form of a replay: how to play the game again, and what each decision changed."""

import json
from typing import Any, Literal

from pydantic import Field

from dreadzoo.engine.content.files import StrPath
from dreadzoo.engine.content.stored_json import read_stored
from dreadzoo.engine.content.validation import SEED_LIMIT, Model, Text, validate
from dreadzoo.engine.core.stored_fields import Value

FORMAT: Literal["dreadzoo-replay"] = "dreadzoo-replay"
_SHORT = 1 << 15


class Deal(Model):
    """The game with this number among the games of a seed."""

    seed: int = Field(ge=0, lt=SEED_LIMIT)
    number: int = Field(ge=0, lt=SEED_LIMIT)


class Start(Model):
    """A position: the fields that are not zero at the start of a round, and the actions since."""

    fields: dict[str, Value]
    actions: list[str]


class StoredEvent(Model):
    kind: str
    seat: int = Field(-1, ge=-1, lt=128)
    subject: int = Field(0, ge=-_SHORT, lt=_SHORT)
    target: int = Field(0, ge=-_SHORT, lt=_SHORT)
    amount: int = Field(0, ge=-_SHORT, lt=_SHORT)
    only: str | None = None
    """The agent that alone saw it."""


class StoredQuestion(Model):
    agent: str
    kind: str
    argument: int = Field(0, ge=-_SHORT, lt=_SHORT)
    detail: int = Field(0, ge=-_SHORT, lt=_SHORT)
    prompt: Text
    legal: list[str]


class Moment(Model):
    """The game as it stood at one question, and the answer that was given."""

    changes: dict[str, Value]
    """Since the moment before, or for the first moment since a zeroed record."""
    events: list[StoredEvent] = Field(default_factory=list, fail_fast=True)
    question: StoredQuestion | None = None
    """None once the game is over."""
    action: str | None = None
    """None at the last moment."""
    label: Text = ""


class StoredReplay(Model):
    format: Literal["dreadzoo-replay"]
    format_version: Literal[1]
    game: str
    revision: int
    options: dict[str, Any]
    pack: dict[str, Any] | None = None
    players: dict[str, Text] = Field(default_factory=dict)
    """Who played each seat, where that is known."""
    deal: Deal | None = None
    start: Start | None = None
    """Neither this nor `deal` is given if the game went on from a resampled position."""
    moments: list[Moment] = Field(min_length=1, fail_fast=True)


def encode(replay: StoredReplay) -> bytes:
    """JSON with one moment on each line."""
    data = replay.model_dump(exclude_defaults=True)
    moments = ",\n".join(json.dumps(each, ensure_ascii=False) for each in data.pop("moments"))
    head = json.dumps(data, ensure_ascii=False).removesuffix("}")
    return f'{head}, "moments": [\n{moments}\n]}}\n'.encode()


def read(path: StrPath) -> StoredReplay:
    return validate(StoredReplay, read_stored(path, "replay"), "it is damaged")

"""The stored form of a replay: how to play the game again, and what each decision changed."""

import json
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from dreadzoo.engine.content.files import StrPath
from dreadzoo.engine.content.validation import SEED_LIMIT, Model, validate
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
    prompt: str
    legal: list[str]


class Moment(Model):
    """The game as it stood at one question, and the answer that was given."""

    changes: dict[str, Value]
    """Since the moment before, or for the first moment since a zeroed record."""
    events: list[StoredEvent] = Field(default_factory=list)
    question: StoredQuestion | None = None
    """None once the game is over."""
    action: str | None = None
    """None at the last moment."""
    label: str = ""


class StoredReplay(Model):
    format: Literal["dreadzoo-replay"]
    format_version: Literal[1]
    game: str
    revision: int
    options: dict[str, Any]
    pack: dict[str, Any] | None = None
    players: dict[str, str] = Field(default_factory=dict)
    """Who played each seat, where that is known."""
    deal: Deal | None = None
    start: Start | None = None
    """Neither this nor `deal` is given if the game went on from a resampled position."""
    moments: list[Moment] = Field(min_length=1)


def encode(replay: StoredReplay) -> bytes:
    """JSON with one moment on each line."""
    data = replay.model_dump(exclude_defaults=True)
    moments = ",\n".join(json.dumps(each, ensure_ascii=False) for each in data.pop("moments"))
    head = json.dumps(data, ensure_ascii=False).removesuffix("}")
    return f'{head}, "moments": [\n{moments}\n]}}\n'.encode()


def read(path: StrPath) -> StoredReplay:
    raw = Path(path).read_bytes()
    try:
        data = json.loads(raw)
    except (ValueError, RecursionError) as error:
        if FORMAT.encode() in raw[:100]:
            raise ValueError(f"it is cut short or damaged ({error})") from None
        data = None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise ValueError("it is not a Dreadzoo replay file")
    if (version := data.get("format_version")) != 1:
        raise ValueError(f"it has format version {version!r}, and this release reads version 1")
    return validate(StoredReplay, data, "it is damaged")

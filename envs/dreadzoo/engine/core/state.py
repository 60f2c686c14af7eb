"""What every game's record has: the agenda, the events, the result and the random stream."""

from enum import IntEnum
from typing import Annotated, Protocol

from dreadzoo.engine.compiler.records import Array, Between, Flag, Float64, Int8, Int16, Record
from dreadzoo.engine.core.chance import Stream

NOBODY = -1
MAX_SEATS = 8
MAX_FRAMES = 96
MAX_EVENTS = 192
MAX_PRIVATE_EVENTS = 24
TRANSIENT = ("question", "running", "agenda", "agenda_size", "events", "event_count")
"""The engine's own fields that are empty, or only narration, at the start of a round."""


class Outcome(IntEnum):
    NONE = 0
    WIN = 1
    DRAW = 2
    LOSS = 3


class Frame(Record):
    """A step to run or a question to ask."""

    kind: Int16
    """A member of the game's `Step` or `Question`."""
    is_question: Int8
    seat: Int8
    argument: Int16
    detail: Int16


class Event(Record):
    """Something that happened. The game says what the three numbers mean for each kind."""

    kind: Int8
    seat: Int8
    subject: Int16
    target: Int16
    amount: Int16
    order: Int16
    """How many public events came before it."""


class BaseTable(Record):
    """The engine's share of the public part."""

    question: Frame
    """The pending question. Its seat is `NOBODY` when there is none."""
    running: Frame
    agenda_size: Int16
    event_count: Int16
    started: Flag
    over: Flag
    outcomes: Annotated[Array[Annotated[Int8, Outcome, Between(0, max(Outcome))]], MAX_SEATS]
    returns: Annotated[Array[Float64], MAX_SEATS]
    agenda: Annotated[Array[Frame], MAX_FRAMES]
    events: Annotated[Array[Event], MAX_EVENTS]
    """What all saw since the last decision."""


class BaseSecrets(Record):
    """The engine's share of what one seat knows."""

    events: Annotated[Array[Event], MAX_PRIVATE_EVENTS]
    """What this seat alone saw since the last decision."""
    event_count: Int16


class BaseHidden(Record):
    """The engine's share of what nobody knows."""

    stream: Stream


class AnyState(Protocol):
    """A game's `State`, as far as the engine looks into it."""

    table: BaseTable
    secrets: Array[BaseSecrets]
    hidden: BaseHidden

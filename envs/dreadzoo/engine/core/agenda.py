"""What rules call to move a game on: the agenda, events and the result."""

from dreadzoo.engine.compiler.translation import clear, rule
from dreadzoo.engine.core.state import (
    MAX_EVENTS,
    MAX_FRAMES,
    MAX_PRIVATE_EVENTS,
    NOBODY,
    BaseSecrets,
    BaseTable,
    Event,
    Outcome,
)

_AGENDA_FULL = f"the agenda is past its capacity of {MAX_FRAMES} frames"
_EVENTS_FULL = f"one decision is past the capacity of {MAX_EVENTS} public events"
_PRIVATE_FULL = f"one decision is past the capacity of {MAX_PRIVATE_EVENTS} private events"


@rule
def push(
    table: BaseTable, step: int, seat: int = NOBODY, argument: int = 0, detail: int = 0
) -> None:
    """Put a step on the agenda. It is a stack: what is pushed last happens first."""
    if table.agenda_size == MAX_FRAMES:
        raise OverflowError(_AGENDA_FULL)
    frame = table.agenda[table.agenda_size]
    frame.kind = step
    frame.is_question = 0
    frame.seat = seat
    frame.argument = argument
    frame.detail = detail
    table.agenda_size += 1


@rule
def ask(table: BaseTable, question: int, seat: int, argument: int = 0, detail: int = 0) -> None:
    """Put a question on the agenda. The game waits for `seat` when it comes to the top."""
    push(table, question, seat, argument, detail)
    table.agenda[table.agenda_size - 1].is_question = 1


@rule
def drop_frames(table: BaseTable, keep: int) -> None:
    """Call off all but the oldest `keep` frames of the agenda."""
    while table.agenda_size > keep:
        table.agenda_size -= 1
        clear(table.agenda[table.agenda_size])


@rule
def _write(
    event: Event, order: int, kind: int, seat: int, subject: int, target: int, amount: int
) -> None:
    event.order = order
    event.kind = kind
    event.seat = seat
    event.subject = subject
    event.target = target
    event.amount = amount


@rule
def announce(
    table: BaseTable,
    kind: int,
    seat: int = NOBODY,
    subject: int = 0,
    target: int = 0,
    amount: int = 0,
) -> None:
    """Record an event that all seats see."""
    if table.event_count == MAX_EVENTS:
        raise OverflowError(_EVENTS_FULL)
    _write(table.events[table.event_count], table.event_count, kind, seat, subject, target, amount)
    table.event_count += 1


@rule
def confide(
    table: BaseTable,
    secrets: BaseSecrets,
    kind: int,
    seat: int = NOBODY,
    subject: int = 0,
    target: int = 0,
    amount: int = 0,
) -> None:
    """Record an event that only the owner of `secrets` sees."""
    if secrets.event_count == MAX_PRIVATE_EVENTS:
        raise OverflowError(_PRIVATE_FULL)
    event = secrets.events[secrets.event_count]
    _write(event, table.event_count, kind, seat, subject, target, amount)
    secrets.event_count += 1


@rule
def settle(table: BaseTable, seat: int, outcome: Outcome, reward: float) -> None:
    """End the game with this result for `seat`; call it for every seat. No further step runs."""
    table.over = 1
    table.outcomes[seat] = outcome
    table.returns[seat] = reward

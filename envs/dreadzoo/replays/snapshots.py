"""Between a state record and a replay's moment."""

from collections.abc import Iterator

from dreadzoo.engine.compiler.records import Memory
from dreadzoo.engine.compiler.translation import clear
from dreadzoo.engine.content.validation import index_of
from dreadzoo.engine.core.state import NOBODY, AnyState, BaseSecrets, BaseTable
from dreadzoo.engine.core.stored_fields import stored_fields
from dreadzoo.engine.drawing.sight import Sight
from dreadzoo.engine.runtime.position import Position
from dreadzoo.engine.runtime.rows import state_of
from dreadzoo.engine.runtime.variant import Variant
from dreadzoo.replays.stored import Moment, StoredEvent, StoredQuestion


def _question_names(variant: Variant) -> dict[int, str]:
    return {kind.value: kind.name.lower() for kind in variant.game.questions}


def _events(variant: Variant, state: AnyState) -> Iterator[StoredEvent]:
    """Everyone's events. A private one stands before the public one that followed it."""
    parts: list[tuple[str | None, BaseTable | BaseSecrets]] = [
        *((agent, state.secrets[seat]) for agent, seat in variant.seats.items()),
        (None, state.table),
    ]
    seen = [(part.events[n], only) for only, part in parts for n in range(part.event_count)]
    for event, only in sorted(seen, key=lambda pair: pair[0].order):
        yield StoredEvent(
            kind=variant.game.events(event.kind).name.lower(),
            seat=event.seat,
            subject=event.subject,
            target=event.target,
            amount=event.amount,
            only=only,
        )


def capture(position: Position, before: Memory, action: int | None) -> Moment:
    """The moment at which `action` is about to be played."""
    variant = position._variant
    game, state = variant.game, state_of(variant, position._memory)
    question, label = None, ""
    if position.agent is not None:
        sight, asked = Sight.of(position.view()), state.table.question
        question = StoredQuestion(
            agent=position.agent,
            kind=_question_names(variant)[asked.kind],
            argument=asked.argument,
            detail=asked.detail,
            prompt=sight.prompt,
            legal=[game.action_names[each] for each in sight.legal],
        )
        label = "" if action is None else sight.label(action)
    return Moment(
        changes=stored_fields(game.state).changes(before, position._memory),
        events=list(_events(variant, state)),
        question=question,
        action=None if action is None else game.action_names[action],
        label=label,
    )


def restore(variant: Variant, memory: Memory, moment: Moment, strict: bool) -> None:
    """Move a record on to a moment without running a rule. Its agenda stays empty.

    Unless `strict`, fields, events and questions that the game no longer has are left out.
    """
    stored_fields(variant.game.state).write(memory, moment.changes, strict)
    state = state_of(variant, memory)
    _restore_events(variant, state, moment.events, strict)
    question, stored = state.table.question, moment.question
    clear(question)
    question.seat = NOBODY
    if stored is not None:
        kinds = {name: kind for kind, name in _question_names(variant).items()}
        if strict:
            index_of(stored.kind, kinds, "question")
        question.seat = variant.seat_of(stored.agent)
        if stored.kind in kinds:
            question.kind, question.is_question = kinds[stored.kind], 1
            question.argument, question.detail = stored.argument, stored.detail


def _restore_events(
    variant: Variant, state: AnyState, events: list[StoredEvent], strict: bool
) -> None:
    kinds = {kind.name.lower(): kind for kind in variant.game.events}
    state.table.event_count = 0
    for secrets in state.secrets:
        secrets.event_count = 0
    for stored in events:
        if strict:
            index_of(stored.kind, kinds, "event")
        if stored.kind not in kinds:
            continue
        part = state.table if stored.only is None else state.secrets[variant.seat_of(stored.only)]
        if part.event_count == len(part.events):
            raise ValueError(f"one moment has more than {len(part.events)} events")
        event = part.events[part.event_count]
        event.kind, event.order = kinds[stored.kind], state.table.event_count
        event.seat, event.subject = stored.seat, stored.subject
        event.target, event.amount = stored.target, stored.amount
        part.event_count += 1

"""The step of one game, as a function of its record."""

from typing import Any

import numpy as np

from dreadzoo.engine.compiler.primitives import copy_record, count_flags
from dreadzoo.engine.compiler.records import Record
from dreadzoo.engine.compiler.translation import Rule, clear, rule, switch
from dreadzoo.engine.core.actions import WAIT, Mask
from dreadzoo.engine.core.agenda import drop_frames
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.core.state import NOBODY, AnyState, Frame

MAX_STEPS = 10_000
_TOO_MANY_STEPS = f"the rules passed the cap of {MAX_STEPS} steps without asking a question"
_USUAL_EVENTS = 6
"""So many are cleared without counting, which spares the processor a guess."""


@rule
def _forget_events(state: AnyState, seats: int) -> None:
    table = state.table
    for index in range(_USUAL_EVENTS):
        clear(table.events[index])
    for index in range(_USUAL_EVENTS, table.event_count):
        clear(table.events[index])
    table.event_count = 0
    for seat in range(seats):
        secrets = state.secrets[seat]
        for index in range(secrets.event_count):
            clear(secrets.events[index])
        secrets.event_count = 0


@rule
def _move_frame(source: Frame, target: Frame) -> None:
    """Field by field: one wide load would have to wait for the narrow stores of a recent `push`."""
    target.kind, source.kind = source.kind, 0
    target.is_question, source.is_question = source.is_question, 0
    target.seat, source.seat = source.seat, 0
    target.argument, source.argument = source.argument, 0
    target.detail, source.detail = source.detail, 0


def step_rule(game: Game) -> Rule:
    setup, start_round = game.setup, game.start_round
    run_step = switch(game.steps)
    list_choices = switch({kind: pair[0] for kind, pair in game.questions.items()})
    take_answer = switch({kind: pair[1] for kind, pair in game.questions.items()})
    block_of = np.array([act.value for act in game.actions for _ in act.names], np.int64)

    @rule
    def answer(state: AnyState, content: Record, action: int) -> None:
        table = state.table
        table.running = table.question
        clear(table.question)
        table.question.seat = NOBODY
        kind = int(block_of[action])
        take_answer(table.running.kind, state, content, table.running, kind, action - kind)

    @rule
    def run_agenda(state: Any, content: Record, anchor: Record, keep: bool) -> bool:
        table, kept = state.table, False
        for _ in range(MAX_STEPS):
            clear(table.running)
            if table.over:
                drop_frames(table, 0)
                return kept
            if table.question.is_question:
                return kept
            table.question.seat = NOBODY
            if table.agenda_size == 0:
                if keep:
                    copy_record(anchor, state)
                    kept = True
                if table.started:
                    start_round(state, content)
                else:
                    table.started = 1
                    setup(state, content)
                continue
            top = table.agenda[table.agenda_size - 1]
            kind, is_question = top.kind, top.is_question
            _move_frame(top, table.question if is_question else table.running)
            table.agenda_size -= 1
            if not is_question:
                run_step(kind, state, content, table.running)
        raise OverflowError(_TOO_MANY_STEPS)

    @rule
    def write_mask(state: AnyState, content: Record, mask: Mask) -> int:
        clear(mask)
        table, question = state.table, state.table.question
        if table.over:
            mask[WAIT] = 1
            return 1
        if question.seat < 0:
            raise RuntimeError("the rules put a question to nobody")
        list_choices(question.kind, table, state.secrets[question.seat], content, question, mask)
        count = count_flags(mask)
        if count == 0:
            raise RuntimeError("the rules asked a question that has no legal action")
        return count

    @rule
    def step(
        state: AnyState,
        content: Record,
        action: int,
        seats: int,
        mask: Mask,
        anchor: Record,
        keep: bool,
    ) -> tuple[int, bool]:
        """Play the action, unless it is negative, and run to the next question or the end.

        Gives the number of legal actions, which `mask` flags, and whether `anchor` was written:
        with `keep`, it gets the record at each start of a round.
        """
        if action >= 0:
            _forget_events(state, seats)
            answer(state, content, action)
        kept = run_agenda(state, content, anchor, keep)
        return write_mask(state, content, mask), kept

    return step

"""The loop around the step: deals, forced moves, rewards, endings and prefetching."""

from typing import Any

from dreadzoo.engine.compiler.bit_sets import count_bits
from dreadzoo.engine.compiler.primitives import copy_record, nth_flag, prefetch
from dreadzoo.engine.compiler.records import Record
from dreadzoo.engine.compiler.translation import Rule, clear, rule
from dreadzoo.engine.core.actions import Mask
from dreadzoo.engine.core.chance import Purpose, seed_stream
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.core.sets import bit, has, without
from dreadzoo.engine.core.state import MAX_SEATS, AnyState, BaseTable, Outcome
from dreadzoo.engine.runtime.prefetching import fetch_half
from dreadzoo.engine.runtime.slots import (
    DEAL,
    FORFEIT,
    FORFEIT_REWARD,
    HOLD,
    MEASURE,
    RESUME,
    TRUNCATE,
    Episode,
    Settings,
    Slot,
)
from dreadzoo.engine.runtime.step import MAX_STEPS, step_rule

_TOO_MANY_FORCED = f"the rules passed the cap of {MAX_STEPS} forced decisions in a row"
_LOGGED = vars(Slot)["now"].offset + vars(Episode)["logged"].offset
"""Most steps touch a slot only up to here."""


@rule
def _no_milestones(table: BaseTable, content: Record, seat: int) -> int:
    return 0


@rule
def _open_report(slot: Slot) -> None:
    slot.new_round = 0
    if slot.by_opponent:
        return
    slot.terminated = slot.truncated = slot.restarted = slot.unseen = 0
    if slot.paid:
        clear(slot.rewards)
        slot.paid = 0
    if slot.action >= 0 or slot.action == FORFEIT:
        slot.acted |= bit(slot.seat)
        if slot.owes:
            slot.owed[slot.seat] = slot.owes = 0
            for seat in range(MAX_SEATS):
                slot.owes |= slot.owed[seat] != 0


@rule
def _pay(slot: Slot, seat: int, amount: float) -> None:
    if not slot.unseen:
        slot.paid = 1
        slot.rewards[seat] += amount
        if has(slot.acted, seat):
            slot.owes = 1
            slot.owed[seat] += amount


@rule
def _deal(state: Any, slot: Slot, settings: Settings) -> None:
    now = slot.now
    clear(state)
    seed_stream(state.hidden.stream, now.seed, now.number, Purpose.DEAL)
    clear(now.milestones)
    now.variant, now.dealt = settings.variant, 1
    now.decisions = now.logged = slot.acted = 0
    slot.unseen = settings.has_opponents


@rule
def _report_ending(table: BaseTable, slot: Slot, settings: Settings) -> None:
    last, forfeited = slot.last, slot.action == FORFEIT
    copy_record(last, slot.now)
    slot.has_ended = 1
    slot.terminated = forfeited or table.over != 0
    slot.truncated = 1 - slot.terminated
    for seat in range(settings.seats):
        last.outcomes[seat], last.returns[seat] = table.outcomes[seat], table.returns[seat]
        if forfeited and has(slot.offenders, seat):
            last.outcomes[seat], last.returns[seat] = Outcome.LOSS, FORFEIT_REWARD
        _pay(slot, seat, last.returns[seat])


def play_loop(game: Game) -> Rule:
    """The loop that carries out the action or command in the slot of each of `rows`.

    `copies` gets the anchor, or with `settings.restart` each finished game.
    """
    step = step_rule(game)
    progress, reached = game.progress, game.reached or _no_milestones

    @rule
    def note_milestones(table: BaseTable, content: Record, slot: Slot, settings: Settings) -> None:
        """Those that hold before the first decision are not paid for."""
        now = slot.now
        for seat in range(settings.seats):
            if now.decisions == 0:
                now.milestones[seat] = settings.out_of_reach[seat]
            new = without(reached(table, content, seat), now.milestones[seat])
            now.milestones[seat] |= new
            if new and now.decisions:
                _pay(slot, seat, settings.milestone_reward * count_bits(new))

    @rule
    def run(
        state: AnyState, anchor: Record, content: Record, mask: Mask, slot: Slot, settings: Settings
    ) -> bool:
        """Step up to a question that is to be asked, and say whether the game ended first."""
        action, keep = slot.action, settings.keep_anchor != 0
        skip_forced = settings.skip_forced != 0 and action != RESUME
        for _ in range(MAX_STEPS):
            slot.now.decisions += action >= 0
            choices, kept = step(state, content, action, settings.seats, mask, anchor, keep)
            slot.new_round |= kept
            if settings.track_milestones:
                note_milestones(state.table, content, slot, settings)
            if state.table.over or 0 < settings.max_decisions <= slot.now.decisions:
                if slot.action != DEAL:
                    return True
                if not skip_forced:
                    raise RuntimeError("the game ended before its first question")
                # A game of forced moves alone would pass unseen, so its first is asked after all.
                _deal(state, slot, settings)
                action, skip_forced = DEAL, False
            elif choices == 1 and skip_forced:
                action = nth_flag(mask, 0)
            else:
                return False
        raise OverflowError(_TOO_MANY_FORCED)

    @rule
    def measure(table: BaseTable, appraisal: Record, slot: Slot, settings: Settings) -> None:
        for seat in range(settings.seats):
            now = progress(table, appraisal, seat)
            if slot.action >= 0:
                _pay(slot, seat, settings.shaping * (now - slot.progress[seat]))
            slot.progress[seat] = now

    @rule
    def carry_out(
        state: Any,
        copy: Record,
        contents: Any,
        appraisals: Any,
        mask: Mask,
        slot: Slot,
        settings: Settings,
    ) -> None:
        while True:
            if slot.action == DEAL:
                _deal(state, slot, settings)
            ended = slot.action in (FORFEIT, TRUNCATE)
            if not ended and slot.action != MEASURE:
                ended = run(state, copy, contents[slot.now.variant], mask, slot, settings)
                slot.seat = state.table.question.seat
            if settings.shaping != 0 or slot.action == MEASURE:
                measure(state.table, appraisals[slot.now.variant], slot, settings)
            if not ended:
                return
            if not slot.unseen:
                _report_ending(state.table, slot, settings)
                if settings.restart == 0:
                    return
                copy_record(copy, state)
            slot.now.number += settings.restart
            slot.deals += 1
            slot.action, slot.restarted = DEAL, 1

    @rule
    def play(
        states: Any,
        copies: Any,
        contents: Any,
        appraisals: Any,
        masks: Any,
        slots: Any,
        shared: Any,
        rows: Any,
        footprint: Any,
    ) -> None:
        settings = shared[0]
        for index in range(len(rows)):
            row, coming = rows[index], rows[min(index + 2, len(rows) - 1)]
            fetch_half(states[coming], footprint, 0, len(footprint), half=0)
            slot = slots[row]
            _open_report(slot)
            if slot.action != HOLD:
                carry_out(
                    states[row], copies[row], contents, appraisals, masks[row], slot, settings
                )
            prefetch(slots[coming], 0)
            prefetch(slots[coming], _LOGGED)
            fetch_half(states[coming], footprint, 0, len(footprint), half=1)

    return play

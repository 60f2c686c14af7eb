"""The loops that run a game's rules over many records. A single position is a batch of one."""

from collections.abc import Callable
from functools import cached_property
from typing import Annotated, Any

import numpy as np

from dreadzoo.engine.compiler.kernel import (
    MASKS,
    NUMBER,
    NUMBERS,
    Kernel,
    compiled_kernel,
    plain_kernel,
)
from dreadzoo.engine.compiler.primitives import (
    copy_past_cache,
    count_flags,
    finish_copies,
    nth_flag,
    prefetch,
)
from dreadzoo.engine.compiler.records import Array, Float64, Int8, Int64, Record, size_of
from dreadzoo.engine.compiler.translation import Rule, clear, rule, switch
from dreadzoo.engine.core.agenda import drop_frames
from dreadzoo.engine.core.chance import Purpose, Stream, seed_stream
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.core.state import MAX_SEATS, NOBODY, AnyState
from dreadzoo.engine.runtime.prefetching import fetchers

MAX_STEPS = 10_000
CACHE_SIZE = 1 << 19
"""About what one core's own cache holds."""
_TOO_MANY_STEPS = f"the rules passed the cap of {MAX_STEPS} steps without asking a question"
_TOO_MANY_FORCED = f"the rules passed the cap of {MAX_STEPS} forced decisions in a row"

# Orders that a slot takes in place of an action.
DEAL = -1
"""Start game `slot.number`."""
RESUME = -2
"""Run the record as it stands up to its next question."""
HOLD = -3
"""Leave the game alone."""


class Settings(Record):
    """What the games of one environment share."""

    seed: Int64
    seats: Int64
    max_decisions: Int64
    """0 for no limit."""
    restart: Int64
    """0 to keep a finished game; else what to add to its number for the next game of the slot."""
    shaping: Float64
    skip_forced: Int8


class Slot(Record):
    """One game's order to the loop, and the loop's report."""

    action: Int64
    number: Int64
    decisions: Int64
    length: Int64
    """The decisions of the game that ended last."""
    seat: Int8
    terminated: Int8
    truncated: Int8
    new_round: Int8
    """Whether the agenda ran empty, so that the copy holds a later start of a round."""
    rewards: Annotated[Array[Float64], MAX_SEATS]
    progress: Annotated[Array[Float64], MAX_SEATS]


def _play_loop(game: Game) -> Rule:
    """The loop that applies each slot's action.

    `copies` gets the last start of a round, or with `settings.restart` each finished game.
    """
    setup, start_round, progress = game.setup, game.start_round, game.progress
    run_step = switch(game.steps)
    list_choices = switch({kind: pair[0] for kind, pair in game.questions.items()})
    take_answer = switch({kind: pair[1] for kind, pair in game.questions.items()})
    block_of = np.array([act.value for act in game.actions for _ in act.names], np.int64)
    fetch_first, fetch_second, fetch_third, fetch_last = fetchers(game.state, 4)

    @rule
    def answer(state: AnyState, content: Record, action: int, seats: int) -> None:
        table = state.table
        for index in range(table.event_count):
            clear(table.events[index])
        table.event_count = 0
        for seat in range(seats):
            secrets = state.secrets[seat]
            for index in range(secrets.event_count):
                clear(secrets.events[index])
            secrets.event_count = 0
        table.running = table.question
        clear(table.question)
        table.question.seat = NOBODY
        kind = int(block_of[action])
        take_answer(table.running.kind, state, content, table.running, kind, action - kind)

    @rule
    def advance(
        states: Any, copies: Any, row: int, content: Record, slot: Slot, keep: bool
    ) -> None:
        state = states[row]
        table = state.table
        for _ in range(MAX_STEPS):
            clear(table.running)
            if table.over:
                drop_frames(table, 0)
                return
            if table.question.is_question:
                return
            table.question.seat = NOBODY
            if table.agenda_size == 0:
                if keep:
                    copies[row] = state
                    slot.new_round = 1
                if table.started:
                    start_round(state, content)
                else:
                    table.started = 1
                    setup(state, content)
                continue
            top = table.agenda[table.agenda_size - 1]
            if top.is_question:
                table.question = top
                drop_frames(table, table.agenda_size - 1)
            else:
                table.running = top
                drop_frames(table, table.agenda_size - 1)
                run_step(table.running.kind, state, content, table.running)
        raise OverflowError(_TOO_MANY_STEPS)

    @rule
    def write_mask(state: AnyState, content: Record, mask: Any) -> int:
        """Write the asked seat's legal actions and count them."""
        clear(mask)
        table = state.table
        if table.over:
            mask[0] = 1
            return 1
        question = table.question
        if question.seat < 0:
            raise RuntimeError("the rules put a question to nobody")
        list_choices(question.kind, table, state.secrets[question.seat], content, question, mask)
        count = count_flags(mask)
        if count == 0:
            raise RuntimeError("the rules asked a question that has no legal action")
        return count

    @rule
    def run(
        states: Any,
        copies: Any,
        row: int,
        content: Record,
        mask: Any,
        slot: Slot,
        rules: Settings,
        coming: AnyState,
        appraisal: Record,
    ) -> bool:
        """Carry out the slot's order, and say whether the game has ended. On the way, prefetch
        the game that is `coming`."""
        state, action = states[row], slot.action
        dealt, skip_forced = action == DEAL, rules.skip_forced != 0
        for _ in range(MAX_STEPS):
            if action == DEAL:
                clear(state)
                seed_stream(state.hidden.stream, rules.seed, slot.number, Purpose.DEAL)
                slot.decisions = 0
            elif action != RESUME:
                answer(state, content, action, rules.seats)
                slot.decisions += 1
            fetch_second(coming, 0, rules.seats)
            advance(states, copies, row, content, slot, rules.restart == 0)
            fetch_third(coming, 0, rules.seats)
            if action < 0 and rules.shaping != 0:
                for seat in range(rules.seats):
                    slot.progress[seat] = progress(state.table, appraisal, seat)
            choices = write_mask(state, content, mask)
            fetch_last(coming, 0, rules.seats)
            if state.table.over or 0 < rules.max_decisions <= slot.decisions:
                if not dealt:
                    return True
                if not skip_forced:
                    raise RuntimeError("the game ended before its first question")
                # A game of forced moves alone would pass unseen, so its first is asked after all.
                action, skip_forced = DEAL, False
            elif choices == 1 and skip_forced:
                action = nth_flag(mask, 0)
            else:
                return False
        raise OverflowError(_TOO_MANY_FORCED)

    @rule
    def play(
        states: Any,
        copies: Any,
        contents: Any,
        masks: Any,
        slots: Any,
        shared: Any,
        appraisals: Any,
    ) -> None:
        content, rules, appraisal = contents[0], shared[0], appraisals[0]
        for row in range(len(states)):
            slot, table = slots[row], states[row].table
            slot.terminated = slot.truncated = slot.new_round = 0
            clear(slot.rewards)
            if slot.action == HOLD:
                continue
            ahead = min(row + 1, len(states) - 1)
            while ahead + 1 < len(states) and slots[ahead].action == HOLD:
                ahead += 1
            coming = states[ahead]
            fetch_first(coming, 0, rules.seats)
            while True:
                ended = run(
                    states, copies, row, content, masks[row], slot, rules, coming, appraisal
                )
                if slot.action >= 0 and rules.shaping != 0:
                    for seat in range(rules.seats):
                        reached = progress(table, appraisal, seat)
                        slot.rewards[seat] = rules.shaping * (reached - slot.progress[seat])
                        slot.progress[seat] = reached
                slot.seat = table.question.seat
                if not ended:
                    break
                slot.terminated, slot.truncated = table.over, 1 - table.over
                slot.length = slot.decisions
                for seat in range(rules.seats):
                    slot.rewards[seat] += table.returns[seat]
                if rules.restart == 0:
                    break
                copies[row] = states[row]
                slot.number += rules.restart
                slot.action = DEAL

    return play


def _observe_loop(game: Game) -> Rule:
    observe, blank, size = game.observe, game.observation, size_of(game.observation)
    fetch_first, fetch_second, fetch_last = fetchers(game.state, 3)

    @rule
    def observe_all(states: Any, contents: Any, seats: Any, observations: Any) -> None:
        is_large = len(states) * size > CACHE_SIZE
        for row in range(len(states)):
            state, seat = states[row], seats[row]
            if seat == NOBODY:
                continue
            ahead = min(row + 1, len(states) - 1)
            while ahead + 1 < len(states) and seats[ahead] == NOBODY:
                ahead += 1
            fetch_first(states[ahead], seats[ahead], 1)
            seen = blank()
            fetch_second(states[ahead], seats[ahead], 1)
            observe(state.table, state.secrets[seat], contents[0], seat, seen)
            fetch_last(states[ahead], seats[ahead], 1)
            prefetch(observations[ahead], size - 1)  # Its two ends go through the cache.
            if is_large:
                copy_past_cache(observations[row], seen)
            else:
                observations[row] = seen
        finish_copies()

    return observe_all


def _scripted_loop(game: Game) -> Rule:
    scripted = game.scripted
    fetch_first, fetch_last = fetchers(game.state, 2)

    @rule
    def choose_all(
        states: Any, contents: Any, masks: Any, streams: Any, rows: Any, actions: Any
    ) -> None:
        for index in range(len(rows)):
            row, coming = rows[index], states[rows[min(index + 1, len(rows) - 1)]]
            fetch_first(coming, coming.table.question.seat, 1)
            table, mask = states[row].table, masks[row]
            seat = table.question.seat
            secrets = states[row].secrets[seat]
            action = scripted(table, secrets, contents[0], seat, mask, streams[row])
            if action < 0 or action >= len(mask) or not mask[action]:
                raise RuntimeError("the scripted bot chose an illegal action")
            actions[index] = action
            fetch_last(coming, coming.table.question.seat, 1)

    return choose_all


def _resample_loop(game: Game) -> Rule:
    redeal = game.redeal

    @rule
    def resample(sources: Any, targets: Any, contents: Any, seat: int, seed: int) -> None:
        source, target = sources[0], targets[0]
        clear(target)
        target.table = source.table
        target.secrets[seat] = source.secrets[seat]
        seed_stream(target.hidden.stream, seed, 0, Purpose.RESAMPLE)
        redeal(target, contents[0], seat)

    return resample


def _check_loop(game: Game) -> Rule:
    check = game.check

    @rule
    def check_all(states: Any, contents: Any) -> None:
        for row in range(len(states)):
            check(states[row], contents[0])

    return check_all


class Kernels:
    """A game's entry points. Each is built when it is first used."""

    def __init__(self, game: Game, compiled: bool) -> None:
        self.game, self.compiled = game, compiled

    def _build(self, job: str, make: Callable[[Game], Rule], *parameters: Any) -> Kernel:
        if self.compiled:
            return compiled_kernel(f"{self.game.name} {job}", make(self.game), parameters)
        return plain_kernel(make(self.game), parameters)

    @cached_property
    def play(self) -> Kernel:
        state, content = self.game.state, self.game.content
        return self._build(
            "rules", _play_loop, state, state, content, MASKS, Slot, Settings, self.game.appraised
        )

    @cached_property
    def observe(self) -> Kernel:
        game = self.game
        parameters = game.state, game.content, NUMBERS, game.observation
        return self._build("observation", _observe_loop, *parameters)

    @cached_property
    def scripted(self) -> Kernel:
        parameters = self.game.state, self.game.appraised, MASKS, Stream, NUMBERS, NUMBERS
        return self._build("scripted bot", _scripted_loop, *parameters)

    @cached_property
    def resample(self) -> Kernel:
        state, content = self.game.state, self.game.content
        return self._build("resampling", _resample_loop, state, state, content, NUMBER, NUMBER)

    @cached_property
    def check(self) -> Kernel:
        return self._build("invariants", _check_loop, self.game.state, self.game.content)

"""A game's entry points into compiled code. A single position is a batch of one."""

from functools import cached_property
from typing import Any

from dreadzoo.engine.compiler.kernel import (
    FLOATS,
    INDICES,
    MASKS,
    NUMBER,
    NUMBERS,
    Kernel,
    compiled_kernel,
    plain_kernel,
)
from dreadzoo.engine.compiler.translation import Rule, clear, rule
from dreadzoo.engine.core.actions import WAIT
from dreadzoo.engine.core.chance import Purpose, Stream, seed_stream
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.runtime.observing import observe_loop
from dreadzoo.engine.runtime.plans import plans_loop
from dreadzoo.engine.runtime.playing import play_loop
from dreadzoo.engine.runtime.prefetching import fetch_seen
from dreadzoo.engine.runtime.slots import Settings, Slot

JOBS = "play", "observe", "estimate", "scripted", "resample", "check", "plans"
"""The members of `Kernels`, from the slowest to compile."""


def _scripted_loop(game: Game) -> Rule:
    scripted = game.scripted

    @rule
    def choose_all(
        states: Any,
        appraisals: Any,
        masks: Any,
        slots: Any,
        footprint: Any,
        streams: Any,
        rows: Any,
        seats: Any,
        actions: Any,
    ) -> None:
        for index in range(len(rows)):
            following = min(index + 1, len(rows) - 1)
            for half in range(2):
                fetch_seen(states[rows[following]], footprint, seats[following], half)
            row, seat, action = rows[index], seats[index], int(WAIT)
            state, mask, appraisal = states[row], masks[row], appraisals[slots[row].now.variant]
            if seat == slots[row].seat:
                secrets = state.secrets[seat]
                action = scripted(state.table, secrets, appraisal, seat, mask, streams[row])
                if action < 0 or action >= len(mask) or not mask[action]:
                    raise RuntimeError("the scripted bot chose an illegal action")
            actions[index] = action

    return choose_all


def _resample_loop(game: Game) -> Rule:
    redeal = game.redeal

    @rule
    def resample(
        sources: Any, rows: Any, seats: Any, worlds: Any, contents: Any, slots: Any
    ) -> None:
        """Each world's slot gives its seed."""
        for index in range(len(worlds)):
            source, seat, world, now = (
                sources[rows[index]],
                seats[index],
                worlds[index],
                slots[index].now,
            )
            clear(world)
            world.table = source.table
            world.secrets[seat] = source.secrets[seat]
            seed_stream(world.hidden.stream, now.seed, 0, Purpose.RESAMPLE)
            redeal(world, contents[now.variant], seat)

    return resample


def _check_loop(game: Game) -> Rule:
    check = game.check

    @rule
    def check_all(states: Any, contents: Any) -> None:
        for row in range(len(states)):
            check(states[row], contents[0])

    return check_all


class Kernels:
    """Each is built when it is first used."""

    def __init__(self, game: Game, compiled: bool) -> None:
        self.game, self.compiled = game, compiled

    def _build(self, job: str, loop: Rule, *parameters: Any) -> Kernel:
        if self.compiled:
            return compiled_kernel(f"{self.game.name} {job}", loop, parameters)
        return plain_kernel(loop, parameters)

    @cached_property
    def play(self) -> Kernel:
        game = self.game
        records = game.state, game.state, game.content, game.appraised
        parameters = *records, MASKS, Slot, Settings, NUMBERS, INDICES
        return self._build("rules", play_loop(game), *parameters)

    def _observer(self, job: str, with_estimates: bool) -> Kernel:
        game = self.game
        games = game.state, game.appraised if with_estimates else game.content, Slot, INDICES
        output = INDICES, INDICES, INDICES, FLOATS, NUMBER
        loop = observe_loop(game, with_estimates)
        return self._build(job, loop, *games, NUMBERS, NUMBERS, *output)

    @cached_property
    def observe(self) -> Kernel:
        return self._observer("observation", with_estimates=False)

    @cached_property
    def estimate(self) -> Kernel:
        """As `observe`, with the estimates after the facts."""
        if self.game.estimates is None:
            return self.observe
        return self._observer("estimates", with_estimates=True)

    @cached_property
    def scripted(self) -> Kernel:
        game = self.game
        games = game.state, game.appraised, MASKS, Slot, INDICES
        parameters = *games, Stream, NUMBERS, NUMBERS, NUMBERS
        return self._build("scripted bot", _scripted_loop(game), *parameters)

    @cached_property
    def resample(self) -> Kernel:
        game = self.game
        parameters = game.state, NUMBERS, NUMBERS, game.state, game.content, Slot
        return self._build("resampling", _resample_loop(game), *parameters)

    @cached_property
    def plans(self) -> Kernel | None:
        game = self.game
        parameters = game.state, game.content, Slot, NUMBER, NUMBERS, NUMBERS
        return self._build("plans", plans_loop(game.plans), *parameters) if game.plans else None

    @cached_property
    def check(self) -> Kernel:
        game = self.game
        return self._build("invariants", _check_loop(game), game.state, game.content)

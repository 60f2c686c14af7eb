"""Dice."""

from dreadzoo.engine import Stream, announce, bit, roll, rule, total
from dreadzoo.games.touch_of_evil.content.record import Effect
from dreadzoo.games.touch_of_evil.rules.stats import shadow_stage
from dreadzoo.games.touch_of_evil.state import MAIN, TARGETS, Happened, Roll, State, Table
from dreadzoo.games.touch_of_evil.vocabulary import ELDERS, Amount


@rule
def d3(stream: Stream) -> int:
    """Half a die, rounded up (TOE-2)."""
    return (roll(stream) + 1) // 2


@rule
def open_die(state: State, seat: int) -> int:
    """Roll one die for all to see."""
    face = roll(state.hidden.stream)
    announce(state.table, Happened.DIE, seat, amount=face)
    return face


@rule
def count_hits(stream: Stream, dice: int, target: int) -> int:
    """How many of the dice show `target` or more (TOE-3, TOE-42)."""
    hits = 0
    for _ in range(dice):
        hits += roll(stream) >= target
    return hits


@rule
def throw(stream: Stream, dice: Roll) -> None:
    """Roll the dice at the main target, then those at each Elder."""
    dice.hits[MAIN] = count_hits(stream, dice.dice[MAIN], dice.target)
    for elder in range(ELDERS):
        dice.hits[elder] = count_hits(stream, dice.dice[elder], dice.target)


@rule
def targets_with(dice: Roll, hits: bool) -> int:
    """A bit for each target at which a die has hit, or at which one has missed."""
    found = 0
    for target in range(TARGETS):
        if dice.hits[target] > 0 if hits else dice.hits[target] < dice.dice[target]:
            found |= bit(target)
    return found


@rule
def announce_roll(table: Table, kind: int, seat: int, dice: Roll) -> None:
    announce(table, kind, seat, total(dice.dice), target=dice.target, amount=total(dice.hits))


@rule
def amount_of(state: State, effect: Effect, seat: int) -> int:
    match effect.amount:
        case Amount.D3:
            return effect.n * d3(state.hidden.stream)
        case Amount.D6:
            return effect.n * roll(state.hidden.stream)
        case Amount.SUCCESSES:
            return effect.n * state.table.heroes[seat].successes
        case Amount.STAGE:
            return effect.n * (shadow_stage(state.table) + 1)
    return effect.n

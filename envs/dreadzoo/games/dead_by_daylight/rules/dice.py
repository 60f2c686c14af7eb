"""Rolls, from naming the dice to the final result. rolls.py says what each result does."""

from dreadzoo.engine import Frame, bit, has, pick, push, rule, without
from dreadzoo.games.dead_by_daylight.actions import Act
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.rules.board import current_roll, stands
from dreadzoo.games.dead_by_daylight.rules.effects import gain
from dreadzoo.games.dead_by_daylight.rules.prompts import choose, deeper, note, window
from dreadzoo.games.dead_by_daylight.sets import all_below
from dreadzoo.games.dead_by_daylight.state import (
    MAX_ROLLS,
    Happened,
    Purpose,
    Question,
    Roll,
    State,
    Step,
    Table,
    Trigger,
)
from dreadzoo.games.dead_by_daylight.vocabulary import FACES, FAILURE, GREAT, KILLER


@rule
def begin_roll(
    table: Table, who: int, purpose: int, target: int, danger: bool = False, dice: int = 1
) -> None:
    """Have a Survivor roll (DBD-29, DBD-30). It must be the last thing pushed."""
    table.roll_depth = deeper(table.roll_depth, MAX_ROLLS)
    throw = current_roll(table)
    throw.roller = who
    throw.purpose = purpose
    throw.target = target
    throw.dice = dice
    throw.danger = danger or (is_open_check(throw) and table.pieces[who].mad != 0)
    push(table, Step.THROW)
    if is_open_check(throw):
        window(table, Trigger.CHECKING, who)


@rule
def is_open_check(throw: Roll) -> bool:
    """Whether a roll is a skill check that perks and madness can reach (DBD-R12, DBD-R13)."""
    return throw.purpose < Purpose.LOCKER


@rule
def _face(state: State, content: Content, danger: int) -> int:
    face = pick(state.hidden.stream, FACES)
    if danger:
        return FAILURE if face < content.numbers.danger_die_failures else GREAT
    return face


@rule
def throw_dice(state: State, content: Content, frame: Frame) -> None:
    table, throw = state.table, current_roll(state.table)
    throw.thrown = 1
    for die in range(throw.dice):
        throw.faces[die] = _face(state, content, throw.danger)
        note(table, Happened.ROLLED, throw.roller, throw.danger, throw.faces[die])
    push(table, Step.KEEP_DIE)
    window(table, Trigger.ROLLED, throw.roller)


@rule
def rerollable_dice(table: Table) -> int:
    """Each die is rerolled at most once (DBD-32)."""
    throw = current_roll(table)
    return without(all_below(throw.dice), throw.rerolled)


@rule
def reroll(state: State, content: Content, die: int) -> None:
    throw = current_roll(state.table)
    throw.rerolled |= bit(die)
    throw.faces[die] = _face(state, content, throw.danger)
    note(state.table, Happened.REROLLED, throw.roller, throw.danger, throw.faces[die])


@rule
def grade(face: int) -> int:
    """0 for a failure, 1 for a success and 2 for a great success."""
    return int(face > FAILURE) + int(face == GREAT)


@rule
def offer_dice(state: State, content: Content, frame: Frame) -> None:
    """Pay the Killer for each failure (DBD-31). Then find the die that counts."""
    table, throw = state.table, current_roll(state.table)
    failures = best = grades = distinct = 0
    for die in range(throw.dice):
        face = throw.faces[die]
        failures += face == FAILURE
        if face > throw.faces[best]:
            best = die
        if not has(grades, grade(face)):
            grades |= bit(grade(face))
            distinct |= bit(die)
    gain(table, content, KILLER, failures)
    options = distinct if is_open_check(throw) else bit(best)
    choose(table, content, Question.KEEP_DIE, throw.roller, Act.DIE, options=options)


@rule
def keep_die(state: State, content: Content, who: int, die: int, detail: int) -> None:
    table, throw = state.table, current_roll(state.table)
    throw.result = throw.faces[die]
    push(table, Step.SETTLE_ROLL)
    # The face of a phantasm roll is a price, which no effect can turn into a success.
    if throw.result == FAILURE and stands(table, who) and throw.purpose != Purpose.PHANTASM:
        window(table, Trigger.FAILED, who)

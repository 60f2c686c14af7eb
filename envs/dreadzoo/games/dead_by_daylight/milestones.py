"""What each side achieves on its way to a win."""

from enum import IntEnum

from dreadzoo.engine import Event, Outcome, bit, count_bits, rule
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.options import Options
from dreadzoo.games.dead_by_daylight.rules.board import gates_powered, wounded_survivors
from dreadzoo.games.dead_by_daylight.sets import bit_if
from dreadzoo.games.dead_by_daylight.state import Happened, Place, Table
from dreadzoo.games.dead_by_daylight.vocabulary import KILLER, KILLER_SEAT, SURVIVORS, Deed, Prop


class Milestone(IntEnum):
    """The Killer's, then the Survivors', each the easiest first."""

    POWER_USED = 0
    BONUS_TURN_TAKEN = 1
    SURVIVOR_WOUNDED = 2
    TWO_WOUNDED = 3
    SURVIVOR_PICKED_UP = 4
    SURVIVOR_HOOKED = 5
    THREE_WOUNDED = 6
    QUARTER_SACRIFICE = 7
    SECOND_SURVIVOR_HOOKED = 8
    HALF_SACRIFICE = 9
    TWO_ON_HOOKS = 10
    THIRD_SURVIVOR_HOOKED = 11
    THREE_QUARTERS_SACRIFICE = 12
    LAST_SACRIFICE_LEFT = 13

    GENERATOR_REPAIRED = 14
    ITEM_FOUND = 15
    ITEM_USED = 16
    TOTEM_CLEANSED = 17
    TEAMMATE_RESCUED = 18
    WOUND_HEALED = 19
    FIRST_GENERATOR = 20
    GENERATOR_COMPLETED = 21
    HALF_THE_GENERATORS = 22
    LAST_GENERATOR_LEFT = 23
    GATES_POWERED = 24
    GATE_STARTED = 25
    GATE_NEARLY_OPEN = 26

    WIN = 27


def milestones_of(options: Options, agent: str) -> list[Milestone]:
    *others, win = Milestone
    first = Milestone.GENERATOR_REPAIRED
    return [*(others[:first] if agent.startswith("killer") else others[first:]), win]


@rule
def reached(table: Table, content: Content, seat: int) -> int:
    found = bit_if(table.outcomes[seat] == Outcome.WIN, Milestone.WIN)
    if seat == KILLER_SEAT:
        for index in range(table.event_count):
            found |= _killers_deed(table.events[index])
        return found | _hunt(table, content)
    for index in range(table.event_count):
        found |= _survivors_deed(table, content, seat, table.events[index])
    return found | _escape(table, content)


@rule
def _killers_deed(event: Event) -> int:
    is_own_bonus = (event.kind == Happened.BONUS_TURN) & (event.subject == KILLER)
    found = bit_if(is_own_bonus, Milestone.BONUS_TURN_TAKEN)
    found |= bit_if(event.kind == Happened.POWER_USED, Milestone.POWER_USED)
    return found | bit_if(event.kind == Happened.PICKED_UP, Milestone.SURVIVOR_PICKED_UP)


@rule
def _hunt(table: Table, content: Content) -> int:
    wounded, on_hooks, ever_hooked = count_bits(wounded_survivors(table)), 0, 0
    for who in range(SURVIVORS):
        on_hooks += table.pieces[who].place == Place.HOOKED
        ever_hooked += 1 - table.pieces[who].sacrifice_token
    sacrifice, needed = table.sacrifice, content.numbers.sacrifice_to_win
    return (
        bit_if(wounded >= 1, Milestone.SURVIVOR_WOUNDED)
        | bit_if(wounded >= 2, Milestone.TWO_WOUNDED)
        | bit_if(wounded >= 3, Milestone.THREE_WOUNDED)
        | bit_if(ever_hooked >= 1, Milestone.SURVIVOR_HOOKED)
        | bit_if(ever_hooked >= 2, Milestone.SECOND_SURVIVOR_HOOKED)
        | bit_if(ever_hooked >= 3, Milestone.THIRD_SURVIVOR_HOOKED)
        | bit_if(on_hooks >= 2, Milestone.TWO_ON_HOOKS)
        | bit_if(4 * sacrifice >= needed, Milestone.QUARTER_SACRIFICE)
        | bit_if(2 * sacrifice >= needed, Milestone.HALF_SACRIFICE)
        | bit_if(4 * sacrifice >= 3 * needed, Milestone.THREE_QUARTERS_SACRIFICE)
        | bit_if(_is_one_short(sacrifice, needed), Milestone.LAST_SACRIFICE_LEFT)
    )


@rule
def _is_one_short(count: int, needed: int) -> bool:
    """Never at the start, whatever the pack."""
    return count >= max(needed - 1, 1)


@rule
def _survivors_deed(table: Table, content: Content, seat: int, event: Event) -> int:
    """Heals and gates count for the team, and the rest for the seat whose Survivor did it."""
    kind = event.kind
    if kind == Happened.HEALED:
        return bit(Milestone.WOUND_HEALED)
    if kind == Happened.PROGRESS and table.rooms[event.target].props[Prop.GATE]:
        is_near = _is_one_short(event.amount, content.numbers.gate_progress)
        return bit(Milestone.GATE_STARTED) | bit_if(is_near, Milestone.GATE_NEARLY_OPEN)
    is_done = kind == Happened.GENERATOR_DONE
    is_rescue = (kind == Happened.INTERACTED) & (event.amount == Deed.RESCUE)
    found = (
        bit_if((kind == Happened.PROGRESS) | is_done, Milestone.GENERATOR_REPAIRED)
        | bit_if(is_done, Milestone.GENERATOR_COMPLETED)
        | bit_if(kind == Happened.ITEM_DRAWN, Milestone.ITEM_FOUND)
        | bit_if(kind == Happened.ITEM_USED, Milestone.ITEM_USED)
        | bit_if(kind == Happened.TOTEM_CLEANSED, Milestone.TOTEM_CLEANSED)
        | bit_if(is_rescue, Milestone.TEAMMATE_RESCUED)
    )
    return found if found and content.seat_of[event.subject] == seat else 0


@rule
def _escape(table: Table, content: Content) -> int:
    done, needed = table.generators_done, content.numbers.generators_to_power_gates
    return (
        bit_if(done >= 1, Milestone.FIRST_GENERATOR)
        | bit_if(2 * done >= needed, Milestone.HALF_THE_GENERATORS)
        | bit_if(_is_one_short(done, needed), Milestone.LAST_GENERATOR_LEFT)
        | bit_if(gates_powered(table, content), Milestone.GATES_POWERED)
    )

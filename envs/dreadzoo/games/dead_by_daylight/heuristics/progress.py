"""How near each side is to winning."""

from dreadzoo.engine import count_bits, rule
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.rules.board import gates_powered, wounded_survivors
from dreadzoo.games.dead_by_daylight.state import Table
from dreadzoo.games.dead_by_daylight.vocabulary import KILLER_SEAT, MAX_ROOMS, SURVIVORS, Prop


@rule
def progress(table: Table, content: Content, seat: int) -> float:
    """Half, plus half of the side's lead: repairs and the gate against sacrifice and wounds."""
    numbers = content.numbers
    power = numbers.generators_to_power_gates * numbers.generator_progress
    repairs = table.generators_done * numbers.generator_progress * 2
    gate = 0
    for room in range(MAX_ROOMS):
        if table.rooms[room].props[Prop.GATE]:
            gate = max(gate, table.rooms[room].progress)
        else:
            repairs += table.rooms[room].progress  # Unfinished work counts half.
    powered = min(repairs / 2, power - (not gates_powered(table, content)))
    escape = (powered + gate) / (power + numbers.gate_progress)
    wounds = count_bits(wounded_survivors(table)) / SURVIVORS
    sacrifice = min((table.sacrifice + wounds) / numbers.sacrifice_to_win, 1.0)
    return (1 + (sacrifice - escape if seat == KILLER_SEAT else escape - sacrifice)) / 2

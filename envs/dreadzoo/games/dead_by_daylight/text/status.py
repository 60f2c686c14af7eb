"""How near each side is to winning, and why a game has ended."""

from dreadzoo.engine import NOBODY, Outcome, Status, Track, counted
from dreadzoo.games.dead_by_daylight.rules.board import gates_powered
from dreadzoo.games.dead_by_daylight.text.names import Known, room_name
from dreadzoo.games.dead_by_daylight.vocabulary import KILLER_SEAT, MAX_ROOMS, Prop


def _best_gate(known: Known) -> tuple[int, int]:
    """The most progress on a gate, and its room."""
    rooms = known.table.rooms
    return max((rooms[n].progress * (rooms[n].props[Prop.GATE] > 0), n) for n in range(MAX_ROOMS))


def status(known: Known) -> Status:
    table, numbers = known.table, known.content.numbers
    is_killer = known.seat == KILLER_SEAT
    is_survivor = not is_killer and known.seat != NOBODY
    sacrifice, generators = numbers.sacrifice_to_win, numbers.generators_to_power_gates
    if is_killer:
        goal = f"Hook Survivors until the sacrifice reaches {sacrifice}, before they open a gate."
    elif not is_survivor:
        goal = "The Survivors must open an exit gate before the Killer fills the sacrifice track."
    elif gates_powered(table, known.content):
        goal = f"Open an exit gate before the sacrifice reaches {sacrifice}."
    else:
        goal = f"Complete {counted(generators, 'generator')}, then open an exit gate."
    return Status(
        goal,
        [
            Track(
                "Generators",
                min(table.generators_done, generators),
                generators,
                f"At {generators} the exit gates can be opened.",
                danger=is_killer,
            ),
            Track(
                "Exit gate",
                min(_best_gate(known)[0], numbers.gate_progress),
                numbers.gate_progress,
                f"The Survivors win at {numbers.gate_progress}.",
                danger=is_killer,
            ),
            Track(
                "Sacrifice",
                min(table.sacrifice, sacrifice),
                sacrifice,
                f"The Killer wins at {sacrifice}.",
                danger=is_survivor,
            ),
        ],
    )


def ending(known: Known) -> str:
    table, numbers = known.table, known.content.numbers
    if table.outcomes[KILLER_SEAT] == Outcome.WIN:
        return f"The sacrifice reached {table.sacrifice} before an exit gate was opened."
    return (
        f"The Survivors opened the exit gate at {room_name(known, _best_gate(known)[1])}, "
        f"with the sacrifice at {table.sacrifice} of {numbers.sacrifice_to_win}."
    )

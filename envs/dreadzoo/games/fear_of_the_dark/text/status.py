"""How near the game is to each of its ends, and why it ended."""

from dreadzoo.engine import Status, Track, counted, total
from dreadzoo.games.fear_of_the_dark.state import FATAL_HORRORS, Ending, Threat
from dreadzoo.games.fear_of_the_dark.text.names import Known, card_name, room_name, tile_name


def way_out(known: Known) -> str:
    """The doors that lead out once the maze deck is empty."""
    if not known.content.exit_in_last_room:
        return "any open door"
    last = "the room laid last"
    if not known.table.maze_deck:
        last = room_name(known, known.table.last_room)
    return f"an open door of {last}"


def status(known: Known) -> Status:
    table, content = known.table, known.content
    goal = f"Step out through {way_out(known)}."
    if table.maze_deck:
        more = counted(table.maze_deck, "more room")
        goal = f"Reveal {more}, then step out through {way_out(known)}."
    rooms = max(1, table.revealed + table.maze_deck)
    meaning = "After the last, the way out opens."
    if added := content.reserve_tiles - table.reserve:
        meaning += f" {card_name(known.pack, Threat.STUN)} has added {counted(added, 'room')}."
    tracks = [
        Track("Rooms revealed", table.revealed, rooms, meaning),
        Track(
            "Mind cards discarded",
            total(table.discarded),
            total(content.mind),
            "You lose when all are gone.",
            danger=True,
        ),
    ]
    if content.sudden_death and content.threats[Threat.HORROR] >= FATAL_HORRORS:
        name, met = card_name(known.pack, Threat.HORROR), min(table.horrors, FATAL_HORRORS)
        tracks.append(Track(f"{name} cards", met, FATAL_HORRORS, "The second is fatal.", True))
    return Status(goal, tracks)


def ending(known: Known) -> str:
    table, pack = known.table, known.pack
    left = f"{counted(table.maze_deck, 'room')} still to reveal"
    how_near = f"with {left}" if table.maze_deck else "before you reached the way out"
    match Ending(table.ending):
        case Ending.OUT_OF_MIND:
            return f"Your last mind card was discarded, {how_near}."
        case Ending.SECOND_HORROR:
            return f"You walked into a second {card_name(pack, Threat.HORROR)}, which is fatal."
        case Ending.LOST_IN_ECHO:
            echo = tile_name(pack, table.reveal.tile)
            return f"A threat blocked the way back from the {echo}, which was a dark echo."
        case Ending.TRAPPED:
            return f"You were trapped with no step to take and no other action left, {how_near}."
    return "You revealed every room and stepped out of the maze."

"""Why an event happened, as far as the events of the same decision tell."""

from dreadzoo.engine import Event
from dreadzoo.games.dead_by_daylight.rules.board import current_window
from dreadzoo.games.dead_by_daylight.state import Happened, Manner, Phase, Place, Trigger
from dreadzoo.games.dead_by_daylight.text.names import Known, card_name, perk_name, piece_name
from dreadzoo.games.dead_by_daylight.vocabulary import FAILURE, GREAT, KILLER, Deed, Obstacle

_ROLLS = (Happened.ROLLED, Happened.REROLLED)
_PAYING_DEEDS = {
    Deed.STARTLE_CROW: "for the crow",
    Deed.TAKE_CROW: "for the crow",
    Deed.VENERATE: "from the hex totem",
    Deed.RESCUE: "for the rescue",
}


def _before(known: Known, event: Event, skipped: int = -1) -> Event:
    """The last earlier event that is not of the kind `skipped`, or one of no kind."""
    for order in reversed(range(event.order)):
        if known.table.events[order].kind != skipped:
            return known.table.events[order]
    blank = Event()
    blank.kind = -1
    return blank


def _later(known: Known, event: Event, kind: Happened) -> list[Event]:
    events = (known.table.events[n] for n in range(event.order + 1, known.table.event_count))
    return [each for each in events if each.kind == kind]


def failed_move(known: Known, event: Event) -> str:
    before, is_killer = _before(known, event, skipped=Happened.FREED), event.subject == KILLER
    if before.kind == Happened.CARD_PLAYED and before.subject == event.subject:
        card = card_name(before.target)
        if is_killer:
            return f"no {card} path leads out of the room"
        if before.target == known.table.sealed_card:
            return f"{card} cards move no Survivor this round"
        return f"no {card} path out of the room is open"
    if not is_killer:
        return "the roll for Deerstalker has failed"
    if before.kind == Happened.OBSTACLE_REMOVED and before.amount == Obstacle.PALLET:
        return "the pallet was in the way"
    if before.kind == Happened.ITEM_USED:
        return f"{piece_name(known, before.subject)}'s item bars the way"
    return "the Survivors have barred the way"


def wound(known: Known, event: Event) -> str:
    before = _before(known, event)
    if before.kind == Happened.INTERACTED and before.amount == Deed.ATTACK:
        return "by the attack"
    if before.kind == Happened.OBSTACLE_REMOVED and before.amount == Obstacle.BEAR_TRAP:
        return "by the trap"
    if before.kind == Happened.MOVED and before.amount == Manner.CHAINSAW:
        return "by the Chainsaw"
    return f"by {piece_name(known, KILLER)}"


def escape(known: Known, event: Event) -> str:
    """How a Survivor has come out of a locker, off a hook or out of the Killer's grip."""
    before = _before(known, event, skipped=Happened.BLOODPOINTS)
    if event.target == Place.HOOKED:
        return "comes off the sabotaged hook"
    if event.target == Place.HIDDEN:
        if before.kind in _ROLLS and before.subject == event.subject:
            return "slips out of the searched locker, which is removed"
        return "leaves the locker"
    if before.kind in (Happened.MOVED, Happened.REVEALED, Happened.MOVE_FAILED):
        return "goes free, since the carry ends without a free hook"
    while before.kind in _ROLLS:
        if before.amount == GREAT:
            return "breaks free with a great success"
        before = _before(known, before)
    return "gets away without being hooked"


def payment(known: Known, event: Event) -> str:
    """Why bloodpoints were gained or given up. Empty if an earlier decision's line has said so."""
    before = _before(known, event)
    if event.order == 0 and any(n.order == 1 for n in _later(known, event, Happened.BONUS_TURN)):
        is_cheap = event.subject == KILLER and -event.amount < known.content.numbers.bonus_turn_cost
        return f"for a bonus turn{', which madness makes cheaper,' * is_cheap}" * (event.amount < 0)
    is_killers_gain = event.subject == KILLER and event.amount > 0
    if before.kind in _ROLLS and before.amount == FAILURE and is_killers_gain:
        return "for the failure"
    if before.kind == Happened.INTERACTED:
        return _PAYING_DEEDS.get(Deed(before.amount), "")
    if before.kind == Happened.TOTEM_CLEANSED:
        return "from the hex totem"
    if before.kind == Happened.PERK_USED:
        return f"for {perk_name(known, before.target)}"
    return ""


def sacrifice(known: Known, event: Event) -> str:
    before, name = _before(known, event), piece_name(known, event.subject)
    if before.subject == event.subject:
        if before.kind == Happened.OBSTACLE_REMOVED and before.amount == Obstacle.BEAR_TRAP:
            return f"{name} was wounded already"
        if before.kind == Happened.HOOKED and not _is_from_cleanup(known, event):
            return f"{name} is hooked for the first time"
    return f"{name} hangs on a hook at Cleanup"


def _is_from_cleanup(known: Known, event: Event) -> bool:
    """Cleanup counts the hooked in the order of their numbers, and may follow a hooking at once."""
    table = known.table
    if any(each.subject <= event.subject for each in _later(known, event, Happened.SACRIFICE)):
        return False
    is_ending = table.over or current_window(table).trigger == Trigger.CLEANUP_END
    in_cleanup = table.phase == Phase.CLEANUP and not table.turn_depth and is_ending
    return bool(in_cleanup or _later(known, event, Happened.ROUND_BEGAN))

"""Where rounds, phases and turns begin in the log."""

from dreadzoo.engine import Event, Heading
from dreadzoo.games.zombie_country.state import Happened, Phase
from dreadzoo.games.zombie_country.text.causes import kind_beside
from dreadzoo.games.zombie_country.text.names import Known, phase_name, survivor_name


def heading(known: Known, event: Event) -> Heading | None:
    table = known.table
    match event.kind:
        case Happened.ROUND:
            return Heading(f"Round {event.subject}", round=True)
        case Happened.GAVE_UP | Happened.MIGRATED:
            return Heading(phase_name(Phase.MIGRATION))
        case Happened.EVENT:
            return Heading(phase_name(Phase.EVENTS))
        case Happened.REVEALED | Happened.PLANNED:
            return Heading(phase_name(Phase.PLANNING))
        case Happened.SAID if not table.turn.open:
            return Heading(phase_name(Phase.PLANNING))
        case Happened.PERFORMED | Happened.CANCELLED:
            return Heading(f"The {survivor_name(known, event.seat)}'s turn", event.seat)
        case Happened.HIT:
            return Heading(phase_name(Phase.COUNTER_ATTACK))
        case Happened.WIELDED if table.phase == Phase.COUNTER_ATTACK:
            # An Attack that lapses may be the last action of the round. A strike never lapses.
            if kind_beside(known, event, 1) != Happened.LAPSED:
                return Heading(phase_name(Phase.COUNTER_ATTACK))
    return None

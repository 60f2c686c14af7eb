"""Why something in the log happened, read from the events around it."""

from dreadzoo.engine import NOBODY, Event
from dreadzoo.games.touch_of_evil.content.effects import flatten
from dreadzoo.games.touch_of_evil.state import Battle, Happened, Status
from dreadzoo.games.touch_of_evil.text.cards import wording
from dreadzoo.games.touch_of_evil.text.names import Known
from dreadzoo.games.touch_of_evil.vocabulary import CURSE_CARD, NONE, Do

_SHOWINGS = (Happened.DREW, Happened.PLAYED, Happened.CAME_UP, Happened.TOOK_EFFECT)
_NOTHING = Event()
_NOTHING.kind = NONE


def neighbour(known: Known, event: Event, step: int) -> Event:
    """The public event so many places later, or one of no kind."""
    index = event.order + step
    return known.table.events[index] if 0 <= index < known.table.event_count else _NOTHING


def is_move_of_elder(event: Event, status: Status) -> bool:
    return event.kind == Happened.ELDER_MOVED and event.target == status


def is_crowded_out(known: Known, event: Event) -> bool:
    """Whether a Minion leaves the board because another has come to its space."""
    pushed = neighbour(known, event, -1).kind == Happened.MINION_PLACED
    return event.kind == Happened.MINION_REMOVED and pushed


def card_before(known: Known, event: Event, verb: Do) -> int:
    """The latest card shown since the last decision, if it has this effect; or NONE."""
    for earlier in reversed(list(known.table.events)[: event.order]):
        if earlier.kind in _SHOWINGS:
            scripts = wording(known.pack).entries[earlier.subject][1].scripts().values()
            has_it = any(effect.verb == verb for script in scripts for effect in flatten(script))
            return earlier.subject if has_it or earlier.subject == CURSE_CARD else NONE
    return NONE


def of_shadow(known: Known, event: Event) -> str:
    """The start of the sentence that says where the Shadow goes."""
    before = neighbour(known, event, -1)
    if is_move_of_elder(before, Status.DEAD):
        return "With an Elder dead, the"
    if before.kind == Happened.MINION_PLACED and before.target == NONE:
        return "For want of a counter, the"
    return "With a Minion crowded out, the" if is_crowded_out(known, before) else "The"


def _someone_may_flee(known: Known, event: Event) -> bool:
    """Whether an Elder who rolls to flee was in the Hunting Party."""
    table = known.table
    later = list(table.events)[event.order : table.event_count]
    moved = {each.subject for each in later if each.kind == Happened.ELDER_MOVED}
    if table.fight.kind != Battle.SHOWDOWN and all(e.kind != Happened.SHOWDOWN_OVER for e in later):
        return False
    return any(
        dealt.card != NONE
        and known.content.cards[dealt.card].flees_on
        and (table.elders[dealt.elder].status == Status.PARTY or dealt.elder in moved)
        for dealt in list(table.dealt)[: table.dealt_count]
    )


def of_die(known: Known, event: Event) -> str:
    """The pattern of the sentence for a single die."""
    if event.seat != NOBODY:
        if (card := card_before(known, event, Do.ROLL)) == CURSE_CARD:
            needed = known.content.curse_grows_on
            return f"{{hero}} rolls {{amount}} for the curse, which grows on {needed}+."
        return "{hero} rolls {amount} for " + ("the effect." if card == NONE else "{roller}.")
    after = neighbour(known, event, 1).kind
    hunting = is_move_of_elder(neighbour(known, event, -1), Status.HUNTING)
    if hunting and after in (Happened.MINION_REMOVED, Happened.ELDER_WOUNDS):
        needed = known.content.hunting_elder_wins_on
        return f"The Elder rolls {{amount}} against the Minion there, needing {needed}+."
    if after != Happened.MINION_PLACED and _someone_may_flee(known, event):
        return "An Elder who may flee rolls {amount}."
    return "Two ways are equally short, and a roll of {amount} picks one."


def of_investigation(known: Known, event: Event) -> str:
    """The pattern of the sentence for a gain or a loss."""
    before, after = neighbour(known, event, -1), neighbour(known, event, 1)
    if event.amount > 0:
        if before.kind == Happened.MINION_REMOVED:
            before = neighbour(known, event, -2)
        cause = " as a reward" * (before.kind == Happened.DEFEATED)
        return f"{{hero}} gains {{amount}} Investigation{cause}, and has {{target}}."
    purchases = (Happened.HEALED, Happened.PEEKED, Happened.GAINED, Happened.REVEALED)
    cause, verb = "", "parts with"
    if before.kind == Happened.KNOCKED_OUT:
        cause, verb = " to the knock-out", "loses"
    elif before.kind == Happened.REVEALED and known.table.events[0].kind == Happened.ACCUSED:
        cause, verb = " for a false accusation", "loses"
    elif before.kind in (Happened.JOINED, Happened.ACCUSED, Happened.SHOWDOWN):
        cause, verb = " for it", "pays"
    elif event.order == 0 and after.kind in (*purchases, Happened.DREW_UNSEEN):
        verb = "pays"
    return f"{{hero}} {verb} {{amount}} Investigation{cause}, and has {{target}}."

"""Why a track changed or an action lapsed, read from the events around it."""

from collections.abc import Sequence

from dreadzoo.engine import Event
from dreadzoo.games.zombie_country.content import schema as models
from dreadzoo.games.zombie_country.rules.places import card_of
from dreadzoo.games.zombie_country.state import BASIC_DEEDS, EDGE, Deed, Happened, Phase, Question
from dreadzoo.games.zombie_country.text.names import (
    Known,
    card_name,
    deed_name,
    event_name,
    nth,
    nth_name,
    special_card,
    tile_at,
)

_ROLLS = {Happened.ATTACKED, Happened.KILLED}
_DRAWN = {Happened.EVENT, Happened.SPECIAL_EVENT, Happened.CHOSE}
_PLAYED = {Happened.PERFORMED, Happened.CRAFTED, Happened.MOVED}
_RULES = {Happened.ROUND, Happened.PLANNED, Happened.CANCELLED, Happened.INVENTORY, Happened.HIT}
_SOURCES = _ROLLS | _DRAWN | _PLAYED | _RULES | {Happened.WIELDED}
"""The events from which changes follow."""


def _events(known: Known) -> list[Event]:
    return list(known.table.events)[: known.table.event_count]


def beside(known: Known, event: Event, steps: int) -> Event | None:
    """The public event so many places after this one, within the same decision."""
    index = event.order + steps
    return known.table.events[index] if 0 <= index < known.table.event_count else None


def kind_beside(known: Known, event: Event, steps: int) -> int | None:
    other = beside(known, event, steps)
    return None if other is None else other.kind


def _source(known: Known, event: Event) -> Event | None:
    earlier = reversed(_events(known)[: event.order])
    return next((each for each in earlier if each.kind in _SOURCES), None)


def _card(known: Known, source: Event) -> tuple[str, Sequence[models.Effect]]:
    """The name and the effects of the card that an event brought into play."""
    pack, subject = known.pack, source.subject
    match source.kind:
        case Happened.EVENT if subject < known.content.event_count:
            return event_name(known, subject), nth(pack.events, subject).effects
        case Happened.SPECIAL_EVENT | Happened.CHOSE:
            special = nth(pack.special_events, subject)
            chosen = special.options[source.target] if source.kind == Happened.CHOSE else special
            return nth_name(pack.special_events, subject), chosen.effects
        case Happened.PERFORMED if subject >= BASIC_DEEDS:
            effects = special_card(known, source.seat, subject).effects
            return deed_name(known, source.seat, subject), effects
        case Happened.CRAFTED:
            return nth_name(pack.recipes, subject), nth(pack.recipes, subject).effects
        case Happened.MOVED if card_of(subject) != EDGE:
            return card_name(known, card_of(subject)), tile_at(known, card_of(subject)).entered
    return "", ()


def _closes_round(known: Known, event: Event) -> bool:
    """Whether only changes of loudness lie between this event and the end of the round."""
    later = (each.kind for each in _events(known)[event.order :])
    after = next((kind for kind in later if kind != Happened.LOUDNESS), None)
    if after is None:
        return (
            known.table.phase == Phase.COUNTER_ATTACK and known.table.question.kind == Question.SIDE
        )
    return after in (Happened.ROUND, Happened.ENDED)


def _by_rule(known: Known, event: Event, source: Event | None) -> str:
    """A cause that the neighbouring events prove."""
    before, after = beside(known, event, -1), kind_beside(known, event, 1)
    origin = None if source is None else source.kind
    planning = event.order == 0 and after is None and known.table.phase == Phase.PLANNING
    if event.kind == Happened.WOUNDS:
        return "from the hits" if origin == Happened.HIT else ""
    if event.kind == Happened.LOUDNESS:
        if origin == Happened.ROUND:
            return "for having kept silent"
        if before is not None and before.kind == Happened.HIT and before.amount:
            return "from the hits"
        if after in _ROLLS:
            return "from the noise of the weapon"
        return "for speaking" if planning or after == Happened.SAID else ""
    if planning or (event.order == 0 and after == Happened.PLANNED):
        return "for a further card"
    if origin == Happened.CANCELLED:
        return "for cancelling"
    if origin == Happened.INVENTORY:
        return "by resting"
    if source is not None and origin == Happened.PERFORMED:
        paid = event.order - source.order - 1
        if source.target and known.content.unplanned_cost:
            if paid == 0:
                return "for acting unplanned"
            paid -= 1
        special = source.subject >= BASIC_DEEDS
        if special and paid == 0 and special_card(known, source.seat, source.subject).cost:
            return f"for {deed_name(known, source.seat, source.subject)}"
    return ""


def cause_of(known: Known, event: Event) -> str:
    """Words to follow a change of wounds, stamina or loudness; none if two causes could fit."""
    source = _source(known, event)
    if cause := _by_rule(known, event, source):
        return cause
    track, earlier = Happened(event.kind).name.lower(), _events(known)[: event.order]
    fight = track == "loudness" and event.amount == 1 and _closes_round(known, event)
    if source is None and any(each.kind == Happened.ITEM_MOVED for each in earlier):
        return "" if fight else "from the craft"
    name, effects = _card(known, source) if source is not None else ("", ())
    fitting = [e for e in effects if e.do == track and (e.amount or 0) * event.amount > 0]
    if fight and not (source is not None and source.kind in _DRAWN):
        if source is None or not fitting:
            return "because most of the team fought here"
        first = event.order == source.order + 1 and event.seat == source.seat
        return f"from {name}" if first and fitting[0].when == "always" else ""
    if fitting:
        return f"from {name}"
    unprompted = source is None or source.kind == Happened.PLANNED
    return "for being overloaded" if unprompted and track == "stamina" else ""


def lapse(known: Known, event: Event) -> str:
    """Why an action did nothing."""
    source = _source(known, event)
    if source is None or source.kind != Happened.PERFORMED:
        return "has no enemy within reach of that weapon, so the attack is lost"
    move = Deed(min(source.subject, BASIC_DEEDS)).name.lower()
    if source.subject >= BASIC_DEEDS:
        special = special_card(known, source.seat, source.subject)
        if special.cost and source.order + 1 == event.order:
            return f"lacks the {special.cost} stamina that it costs, so the action is lost"
        move = special.action or ""
    where = "is at the edge of town" if move == "back" else "is at the end of the street"
    return f"{where}, so the move is lost"

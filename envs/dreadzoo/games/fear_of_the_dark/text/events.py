"""Events in words, and the headings of the log."""

from dreadzoo.engine import Event, Heading, counted, listed
from dreadzoo.games.fear_of_the_dark.rules.fire import has_fire
from dreadzoo.games.fear_of_the_dark.state import (
    PLAYER,
    Happened,
    Item,
    Mind,
    Secret,
    Side,
    Threat,
    Token,
)
from dreadzoo.games.fear_of_the_dark.text.cards import card_rule
from dreadzoo.games.fear_of_the_dark.text.causes import (
    event_before,
    is_short_move,
    lock_openers,
    paid_for,
)
from dreadzoo.games.fear_of_the_dark.text.names import Known, card_name, room_name, tile_name, words
from dreadzoo.games.fear_of_the_dark.text.status import ending
from dreadzoo.games.fear_of_the_dark.text.tiles import dangers


def _returned(known: Known, event: Event) -> str:
    card = card_name(known.pack, Mind(event.subject))
    line = f"You play {card}."
    if is_short_move(known, event):
        line = f"You return {card} to move up to {counted(known.content.short_move_steps, 'cell')}."
    if has_fire(known.table) or paid_for(known.table, event) == Mind.LIGHT:
        return line
    return f"{line} It was the last card in your hand, so your fire goes out."


def _discarded(known: Known, event: Event) -> str:
    card, action = card_name(known.pack, Mind(event.subject)), paid_for(known.table, event)
    if action is None:
        return f"You lose {card} for ever to the {card_name(known.pack, Threat.HORROR)}."
    return f"You discard {card} for ever, to pay for {card_name(known.pack, action)}."


def _threat(known: Known, event: Event) -> str:
    threat = Threat(event.subject)
    line = f"The threat is {card_name(known.pack, threat)}"
    if not event.target:
        return f"{line}. It does nothing, since you did not walk in."
    return f"{line}. {card_rule(known.pack, known.content, threat)}"


def _fire_out(known: Known, event: Event) -> str:
    cause = event_before(known.table, event)
    if cause is not None and cause.kind == Happened.THREAT:
        return f"The {card_name(known.pack, Threat(cause.subject))} puts your fire out."
    return "This room leaks, so your fire goes out."


def _removed(known: Known, event: Event) -> str:
    room = room_name(known, event.target)
    if event.subject == Token.OBSTACLE:
        return f"You clear an obstacle in {room}."
    means = listed((card_name(known.pack, item) for item in lock_openers(known)), "or")
    return f"Your {means} opens a lock in {room}."


def _drew(known: Known, event: Event) -> str:
    marks = dangers(known.content.tiles[event.subject])
    tile = tile_name(known.pack, event.subject) + (f", with {listed(marks)}" if marks else "")
    cause = event_before(known.table, event)
    if cause is not None and cause.kind == Happened.ECHOED:
        return f"In its place comes the {tile}."
    return f"The next room is the {tile}."


def _found(known: Known, card: Item | Secret) -> str:
    kind = "an item" if isinstance(card, Item) else "a secret"
    rule = card_rule(known.pack, known.content, card)
    return f"You find {kind}: {card_name(known.pack, card)}. {rule}"


def narrate(known: Known, event: Event) -> str:
    pack, subject = known.pack, event.subject
    match Happened(event.kind):
        case Happened.RETURNED:
            return _returned(known, event)
        case Happened.DISCARDED:
            return _discarded(known, event)
        case Happened.TOOK:
            return f"You take {card_name(pack, Mind(subject))}."
        case Happened.LIT_MATCH:
            return "You light a match for a new hand."
        case Happened.BURNED_PAPER:
            return f"You burn a {card_name(pack, Item.PAPER)} for a new hand."
        case Happened.STEPPED:
            return f"You step {words(Side(subject))}."
        case Happened.DREW_TILE:
            return _drew(known, event)
        case Happened.LAID:
            return f"The {tile_name(pack, subject)} is laid as room {event.target}."
        case Happened.THREAT:
            return _threat(known, event)
        case Happened.FIRE_OUT:
            return _fire_out(known, event)
        case Happened.ECHOED:
            return f"The {tile_name(pack, subject)} was only a dark echo, and is gone."
        case Happened.REMOVED:
            return _removed(known, event)
        case Happened.FOUND_ITEM:
            return _found(known, Item(subject))
        case Happened.FOUND_SECRET:
            return _found(known, Secret(subject))
        case Happened.OPENED_PASSAGE:
            return f"A passage opens {words(Side(subject))} from {room_name(known, event.target)}."
        case Happened.PEEKED:
            return f"In item pile {event.target + 1} you see: {card_name(pack, Item(subject))}."
        case Happened.ENDED:
            return ending(known)


def _action_begun(known: Known, event: Event) -> str:
    match event.kind:
        case Happened.RETURNED | Happened.DISCARDED:
            if is_short_move(known, event):
                return "Short move"
            action = paid_for(known.table, event)
            return "" if action is None else card_name(known.pack, action)
        case Happened.LIT_MATCH if event.order == 0:
            return "Strike a match"
        case Happened.BURNED_PAPER:
            return card_name(known.pack, Item.PAPER)
        case Happened.REMOVED if event.subject == Token.LOCK and lock_openers(known) == [Item.KEY]:
            return card_name(known.pack, Item.KEY)
    return ""


def heading(known: Known, event: Event) -> Heading | None:
    """Each action is a round."""
    title = _action_begun(known, event)
    return Heading(title, PLAYER, round=True) if title else None

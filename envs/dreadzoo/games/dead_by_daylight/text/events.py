"""Events in words."""

from dreadzoo.engine import Event, counted
from dreadzoo.games.dead_by_daylight.state import Happened, Manner
from dreadzoo.games.dead_by_daylight.text import causes
from dreadzoo.games.dead_by_daylight.text.names import (
    Known,
    card_name,
    face_name,
    item_name,
    path_name,
    perk_name,
    piece_name,
    power_name,
    prop_name,
    room_name,
    with_article,
    words,
)
from dreadzoo.games.dead_by_daylight.text.questions import USE_PHRASES, deed_phrase
from dreadzoo.games.dead_by_daylight.vocabulary import KILLER, NONE, ItemUse, Obstacle

_PLAIN = {
    Happened.BONUS_TURN: "{} takes a bonus turn.",
    Happened.INTERACTION_STOPPED: "{}'s interaction is stopped by the item.",
    Happened.TOTEM_CLEANSED: "{} cleanses the hex totem.",
    Happened.HEALED: "{} is healed.",
    Happened.HID: "{} goes into a locker.",
    Happened.PICKED_UP: "{} is picked up.",
    Happened.ITEM_DRAWN: "{} draws an item.",
    Happened.ITEMS_RESHUFFLED: "The discarded items are shuffled into a new deck.",
    Happened.GATE_OPENED: "{} opens the exit gate.",
    Happened.PLANNED: "{} sets a card.",
    Happened.PHANTASM_SPRUNG: "{} springs a phantasm trap.",
    Happened.HOOKED: "{} is put on a hook.",
}


def narrate(known: Known, event: Event) -> str:
    kind, who = Happened(event.kind), event.subject
    name = "" if who == NONE else piece_name(known, who)
    if kind in _PLAIN:
        return _PLAIN[kind].format(name)
    if kind in _WITH_CAUSES:
        return _with_cause(known, event, name)
    tell = _about_cards if kind in _ABOUT_CARDS else _about_the_board
    return tell(known, kind, who, event.target, event.amount)


_WITH_CAUSES = {
    Happened.MOVE_FAILED,
    Happened.WOUNDED,
    Happened.FREED,
    Happened.BLOODPOINTS,
    Happened.SACRIFICE,
}


def _with_cause(known: Known, event: Event, name: str) -> str:
    """For bloodpoints the target is the new total, and for an escape the place that is left."""
    match event.kind:
        case Happened.MOVE_FAILED:
            return f"{name}'s move fails: {causes.failed_move(known, event)}."
        case Happened.WOUNDED:
            return f"{name} is wounded {causes.wound(known, event)}."
        case Happened.FREED:
            return f"{name} {causes.escape(known, event)}."
        case Happened.BLOODPOINTS:
            verb = "gains" if event.amount > 0 else "gives up"
            change = f"{counted(abs(event.amount), 'bloodpoint')} {causes.payment(known, event)}"
            return f"{name} {verb} {change.strip()} and has {event.target}."
    return f"The sacrifice rises to {event.amount}, since {causes.sacrifice(known, event)}."


def _about_cards(known: Known, kind: Happened, who: int, target: int, amount: int) -> str:
    """The target is a card, a perk or an item."""
    name = piece_name(known, who)
    match kind:
        case Happened.PERK_COPY_DISCARDED:
            return f"{name} draws a copy of {perk_name(known, target)} and discards it."
        case Happened.PERK_PICKED if target == NONE:
            return f"{name} keeps a printed perk."
        case Happened.PERK_PICKED:
            return f"{name} picks {perk_name(known, target)}."
        case Happened.PERK_TAKEN:
            return f"{name} covers {perk_name(known, amount)} with {perk_name(known, target)}."
        case Happened.PERK_USED:
            return f"{name} uses {perk_name(known, target)}."
        case Happened.ANNOUNCED:
            return f"{name} says {'nothing' if target == NONE else card_name(target)}."
        case Happened.PLANNED_CARD:
            return f"{name}'s card is {card_name(target)}."
        case Happened.CARD_EXPOSED:
            return f"{name}'s set card is shown: {card_name(target)}."
        case Happened.CARD_PLAYED:
            return f"{name} plays {card_name(target)}."
        case Happened.CARD_DISCARDED:
            return f"{name} discards {card_name(target)}."
        case Happened.ITEM_SEEN:
            return f"{name}'s new item: {item_name(known, target)}."
        case Happened.ITEM_USED:
            return f"{name} uses the {item_name(known, target)} to {USE_PHRASES[ItemUse(amount)]}."
        case Happened.ITEM_DISCARDED:
            return f"{name} discards the {item_name(known, target)}."
    return f"{name}'s {item_name(known, target)} is wasted by the failed roll."


_ABOUT_CARDS = {
    kind
    for kind in Happened
    if kind.name.startswith(("PERK_", "CARD_", "ITEM_", "PLANNED_", "ANNOUNCED"))
}


def _about_the_board(known: Known, kind: Happened, who: int, target: int, amount: int) -> str:
    name = "" if who == NONE else piece_name(known, who)
    match kind:
        case Happened.ROUND_BEGAN:
            return f"A new round begins, with {name} as first player."
        case Happened.STARTED:
            return f"{name} rolls {amount} and starts at {room_name(known, target)}."
        case Happened.MOVED:
            verbs = {Manner.PUSH: "is pushed", Manner.JUMP: "goes straight"}
            return f"{name} {verbs.get(Manner(amount), 'moves')} to {room_name(known, target)}."
        case Happened.REVEALED:
            return (
                f"{name} reveals {with_article(prop_name(amount))} at {room_name(known, target)}."
            )
        case Happened.OBSTACLE_PLACED if amount == Obstacle.WALL:
            return f"The wall is back on {path_name(known, target)}."
        case Happened.OBSTACLE_PLACED if amount == Obstacle.LIFTED_WALL:
            return f"{name} lifts the wall on {path_name(known, target)}."
        case Happened.OBSTACLE_PLACED:
            return f"{name} puts a {words(Obstacle(amount))} on {path_name(known, target)}."
        case Happened.OBSTACLE_REMOVED if amount == Obstacle.BEAR_TRAP:
            verb = "takes up" if who == KILLER else "springs"
            return f"{name} {verb} the bear trap on {path_name(known, target)}."
        case Happened.OBSTACLE_REMOVED:
            return f"{name} destroys the {words(Obstacle(amount))} on {path_name(known, target)}."
        case Happened.PROP_MOVED:
            return f"{name} moves {with_article(prop_name(amount))} to {room_name(known, target)}."
        case Happened.INTERACTED:
            return f"{name} chooses to {deed_phrase(known, amount, target)}."
        case Happened.ROLLED | Happened.REROLLED:
            verb = "rolls" if kind == Happened.ROLLED else "rerolls and gets"
            return f"{name} {verb} {face_name(amount, bool(target))}."
        case Happened.PROGRESS:
            verb = "sets back" if who == KILLER else "raises"
            return f"{name} {verb} the progress at {room_name(known, target)} to {amount}."
        case Happened.GENERATOR_DONE:
            return f"{name} completes the generator at {room_name(known, target)}, making {amount}."
        case Happened.MADNESS:
            return (
                f"{name} {'goes mad' if amount else 'has failed a check, which ends the madness'}."
            )
    return f"{name} uses {power_name(known)}."

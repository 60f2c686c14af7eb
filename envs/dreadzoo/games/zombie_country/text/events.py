"""Events in words."""

from dreadzoo.engine import NOBODY, Event, counted
from dreadzoo.games.zombie_country.state import (
    DISCARD,
    FOUND,
    HAND,
    NONE,
    Ending,
    Happened,
    Mode,
    Tier,
)
from dreadzoo.games.zombie_country.text import cards
from dreadzoo.games.zombie_country.text.names import (
    Known,
    card_name,
    deed_name,
    event_name,
    holder_name,
    item_name,
    nth_name,
    place_name,
    survivor_name,
)
from dreadzoo.games.zombie_country.text.questions import message_text

_ENDINGS = {
    Ending.ESCAPED: "The team drives out of town with its food, and wins.",
    Ending.WITHDREW: "The team withdraws from town.",
    Ending.DEATH: "The {who} dies, and the team has lost.",
    Ending.DUSK: "Night falls, and the team has lost.",
}


def narrate(known: Known, event: Event) -> str:
    who = "" if event.seat == NOBODY else survivor_name(known, event.seat)
    if event.kind == Happened.ENDED:
        return _ENDINGS[Ending(event.subject)].format(who=who)
    if event.kind == Happened.ROUND:
        return f"Round {event.subject} begins, with the {who} as start player."
    if event.kind == Happened.ITEM_SEEN:
        return (
            f"You see {item_name(known, event.subject)} go to {holder_name(known, event.target)}."
        )
    if event.seat == NOBODY:
        return _in_town(known, event)
    return f"The {who} {_with_items(known, event) or _by_survivor(known, event)}."


def _in_town(known: Known, event: Event) -> str:
    pack, subject, target, amount = known.pack, event.subject, event.target, event.amount
    match event.kind:
        case Happened.LAID:
            return f"{card_name(known, subject)} comes into view."
        case Happened.VEHICLE:
            return f"A {nth_name(pack.vehicles, subject)} stands at {card_name(known, target)}."
        case Happened.BUILT:
            return f"A {nth_name(pack.structures, subject)} stands at {card_name(known, target)}."
        case Happened.GAVE_UP | Happened.SCATTERED:
            return (
                f"{counted(amount, 'enemy leaves', 'enemies leave')} {card_name(known, subject)}."
            )
        case Happened.MIGRATED | Happened.SPAWNED:
            group = counted(
                amount, *(f"tier {Tier(subject).name} enem{end}" for end in ("y", "ies"))
            )
            if event.kind == Happened.SPAWNED:
                return f"New at {card_name(known, target)}: {group}."
            return f"Noise draws {group} to {card_name(known, target)}."
        case Happened.GREW:
            return "The event deck grows by an unseen card."
        case Happened.SHUFFLED:
            return "The Active events are shuffled with their discards."
        case Happened.DUSK:
            return f"Dusk reaches {amount} of {known.content.dusk_track}."
        case Happened.ASSAULT:
            return f"{card_name(known, subject)} is under Assault: street and inside are one place."
        case Happened.ITEM_PLACED:
            return f"A face-down item lies at {card_name(known, subject)}."
        case Happened.ENEMY_CHANGED:
            return f"Tier {Tier(subject).name} is now the {nth_name(pack.enemies, target)}."
        case Happened.OPENED:
            return f"The door of {card_name(known, subject)} is open."
        case Happened.RESTOCKED:
            return f"{card_name(known, subject)} can be searched again."
    return f"{card_name(known, subject)} is now Empty."


def _with_items(known: Known, event: Event) -> str | None:
    pack, subject, target, amount = known.pack, event.subject, event.target, event.amount
    match event.kind:
        case Happened.SHOWED:
            if target == HAND + event.seat:
                return f"shows {item_name(known, subject)}"
            verb = "last saw" if amount else "reports"
            return f"{verb} {item_name(known, subject)} on {holder_name(known, target)}"
        case Happened.INVENTORY:
            return f"chooses to {Mode(subject).name.title()}"
        case Happened.TURNED_OVER:
            return f"turns over {counted(amount, 'item')}"
        case Happened.SEARCHED:
            return f"rolls {subject}, for a search total of {target} and {counted(amount, 'card')}"
        case Happened.ITEM_MOVED:
            item = "an item" if amount == NONE else item_name(known, amount)
            if target == DISCARD:
                return f"discards {item}"
            if target == HAND + event.seat:
                return f"takes {item} from {holder_name(known, subject)}"
            if target < FOUND:
                return f"gives {item} to the {survivor_name(known, target - HAND)}"
            return f"leaves {item} on {holder_name(known, target)}"
        case Happened.OFFERED:
            return f"offers the {survivor_name(known, subject)} an item"
        case Happened.REFUSED:
            return "refuses it"
        case Happened.CRAFTED:
            return f"crafts: {nth_name(pack.recipes, subject)}"
        case Happened.RELOADED:
            return f"reloads the {item_name(known, subject)}"
        case Happened.REPAIRED:
            return f"starts the {nth_name(pack.vehicles, subject)}"
    return None


def _by_survivor(known: Known, event: Event) -> str:
    pack, seat = known.pack, event.seat
    subject, target, amount = event.subject, event.target, event.amount
    match event.kind:
        case Happened.EVENT if subject < known.content.event_count:
            effects = list(pack.events.values())[subject].effects
            return f"draws {event_name(known, subject)}: {cards.effects_text(pack, effects)}"
        case Happened.EVENT:
            return "draws a dusk card"
        case Happened.SPECIAL_EVENT:
            effects = list(pack.special_events.values())[subject].effects
            text = f": {cards.effects_text(pack, effects)}" if effects else ""
            return f"draws the special event {nth_name(pack.special_events, subject)}{text}"
        case Happened.CHOSE:
            return f"chooses: {list(pack.special_events.values())[subject].options[target].name}"
        case Happened.WOUNDS:
            return f"{'takes' if amount > 0 else 'heals'} {counted(abs(amount), 'wound')}"
        case Happened.STAMINA | Happened.LOUDNESS:
            track = Happened(event.kind).name.lower()
            return f"{'gains' if amount > 0 else 'loses'} {abs(amount)} {track}"
        case Happened.SAID:
            return f'says "{message_text(known, seat, subject, target)}"'
        case Happened.SHOWED_PLAN:
            return f"has planned {deed_name(known, seat, subject)}"
        case Happened.REVEALED:
            return f"reveals {deed_name(known, seat, subject)}"
        case Happened.PLANNED:
            return f"lays {counted(amount, 'card')} face down"
        case Happened.PERFORMED:
            return f"performs {deed_name(known, seat, subject)}{', unplanned' if target else ''}"
        case Happened.CANCELLED:
            return f"cancels {deed_name(known, seat, subject)}"
        case Happened.MOVED:
            return f"is now {place_name(known, subject)}"
        case Happened.WIELDED:
            return f"fights with {item_name(known, subject)}"
        case Happened.ATTACKED | Happened.KILLED:
            result = "kills" if event.kind == Happened.KILLED else "wounds" if amount else "misses"
            return f"rolls {target} and {result} a {nth_name(pack.enemies, subject)}"
        case Happened.HIT:
            return f"is hit {counted(amount, 'time')}" if amount else "wards off every hit"
    return "can do nothing with that action"

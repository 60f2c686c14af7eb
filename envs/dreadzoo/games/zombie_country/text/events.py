"""Events in words."""

from dreadzoo.engine import NOBODY, Event, counted
from dreadzoo.games.zombie_country.state import (
    BASIC_DEEDS,
    DISCARD,
    DRAWN,
    FOUND,
    HAND,
    NONE,
    Happened,
    Mode,
    Tier,
)
from dreadzoo.games.zombie_country.text import cards
from dreadzoo.games.zombie_country.text.causes import beside, cause_of, lapse
from dreadzoo.games.zombie_country.text.names import (
    Known,
    card_name,
    deed_name,
    event_name,
    holder_name,
    item_name,
    nth,
    nth_name,
    place_name,
    special_card,
    survivor_name,
    tile_at,
)
from dreadzoo.games.zombie_country.text.questions import message_text
from dreadzoo.games.zombie_country.text.status import ending


def narrate(known: Known, event: Event) -> str:
    who = "" if event.seat == NOBODY else survivor_name(known, event.seat)
    if event.kind == Happened.ENDED:
        return ending(known)
    if event.kind == Happened.ROUND:
        return f"Round {event.subject} begins, with the {who} as start player."
    if event.kind == Happened.ITEM_SEEN:
        return _seen(known, event)
    if event.seat == NOBODY:
        return _in_town(known, event)
    return f"The {who} {_with_items(known, event) or _by_survivor(known, event)}."


def _seen(known: Known, event: Event) -> str:
    """Names, for the few who see it, an item that is drawn or that all just saw move."""
    item = item_name(known, event.subject)
    if event.target == DRAWN:
        return f"You draw {item}."
    return f"You see that it is {item}."


def _in_town(known: Known, event: Event) -> str:
    pack, subject, target, amount = known.pack, event.subject, event.target, event.amount
    match event.kind:
        case Happened.LAID:
            laid = tile_at(known, subject).laid
            brings = f": {cards.effects_text(pack, laid)}" if laid else ""
            return f"{card_name(known, subject)} comes into view{brings}."
        case Happened.VEHICLE:
            return f"A {nth_name(pack.vehicles, subject)} stands at {card_name(known, target)}."
        case Happened.BUILT:
            return f"A {nth_name(pack.structures, subject)} stands at {card_name(known, target)}."
        case Happened.GAVE_UP:
            return (
                f"{counted(amount, 'enemy leaves', 'enemies leave')} {card_name(known, subject)}, "
                f"with nobody within {counted(known.content.hearing, 'card')}."
            )
        case Happened.SCATTERED if amount:
            gone = counted(amount, "enemy is", "enemies are")
            return f"{gone} driven off {card_name(known, subject)}."
        case Happened.SCATTERED:
            return f"The street at {card_name(known, subject)} has no enemy to drive off."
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
    rolled = beside(known, event, -1)
    low = f"a total under {known.content.empty_below}"
    why = "a roll of 1" if rolled is not None and rolled.subject == 1 else low
    return f"After {why}, {card_name(known, subject)} is Empty."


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
            why = "" if subject == HAND + event.seat else ", being unable to carry it"
            return f"leaves {item} on {holder_name(known, target)}{why}"
        case Happened.OFFERED:
            return f"offers the {survivor_name(known, subject)} an item"
        case Happened.REFUSED:
            return "refuses it"
        case Happened.CRAFTED:
            text = cards.recipe_text(pack, nth(pack.recipes, subject))
            return f"crafts {nth_name(pack.recipes, subject)} ({text})"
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
            effects = nth(pack.events, subject).effects
            return f"draws {event_name(known, subject)}: {cards.effects_text(pack, effects)}"
        case Happened.EVENT:
            after = beside(known, event, 1)
            moves = after is not None and after.kind == Happened.DUSK
            return "draws a dusk card" + ("" if moves else ", but dusk moves only once a round")
        case Happened.SPECIAL_EVENT:
            effects = nth(pack.special_events, subject).effects
            text = f": {cards.effects_text(pack, effects)}" if effects else ""
            return f"draws the special event {nth_name(pack.special_events, subject)}{text}"
        case Happened.CHOSE:
            option = nth(pack.special_events, subject).options[target]
            return f"chooses {option.name} ({cards.effects_text(pack, option.effects)})"
        case Happened.WOUNDS:
            change = f"{'takes' if amount > 0 else 'heals'} {counted(abs(amount), 'wound')}"
            return f"{change} {cause_of(known, event)}".rstrip()
        case Happened.STAMINA | Happened.LOUDNESS:
            track = Happened(event.kind).name.lower()
            change = f"{'gains' if amount > 0 else 'loses'} {abs(amount)} {track}"
            return f"{change} {cause_of(known, event)}".rstrip()
        case Happened.SAID:
            return f'says "{message_text(known, seat, subject, target)}"'
        case Happened.SHOWED_PLAN:
            return f"has planned {deed_name(known, seat, subject)}"
        case Happened.REVEALED:
            return f"reveals {deed_name(known, seat, subject)}"
        case Happened.PLANNED:
            return f"lays {counted(amount, 'card')} face down"
        case Happened.PERFORMED:
            name = deed_name(known, seat, subject)
            if subject >= BASIC_DEEDS:
                name += f" ({cards.special_text(pack, special_card(known, seat, subject))})"
            return f"performs {name}{', unplanned' if target else ''}"
        case Happened.CANCELLED:
            return f"cancels {deed_name(known, seat, subject)}"
        case Happened.MOVED:
            return f"is now {place_name(known, subject)}"
        case Happened.WIELDED:
            return f"fights with {item_name(known, subject)}"
        case Happened.ATTACKED | Happened.KILLED:
            result = "kills" if event.kind == Happened.KILLED else "wounds" if amount else "misses"
            enemy, defence = nth_name(pack.enemies, subject), nth(pack.enemies, subject).defence
            return f"rolls {target} and {result} a {enemy} (defence {defence})"
        case Happened.HIT:
            hit = f"is hit {counted(amount, 'time')} by the enemies in reach"
            return hit if amount else "wards off every hit with armour"
    return lapse(known, event)

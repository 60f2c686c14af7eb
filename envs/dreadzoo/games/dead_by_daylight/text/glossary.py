"""The look-up: every word of the board, the choices and the log."""

from collections.abc import Iterator

from dreadzoo.engine import Term, counted, display_name, listed
from dreadzoo.games.dead_by_daylight.content.schema import CATEGORY_NAMES, Pack, SurvivorEntry
from dreadzoo.games.dead_by_daylight.options import Options
from dreadzoo.games.dead_by_daylight.text.deeds import PROP_USES, deed_effects
from dreadzoo.games.dead_by_daylight.text.names import (
    capitalised,
    card_name,
    card_text,
    prop_name,
    room_title,
)
from dreadzoo.games.dead_by_daylight.vocabulary import (
    FACE_DOWN,
    FACES,
    MAX_DICE,
    SURVIVOR_PERKS,
    Card,
    Deed,
    Perk,
    Prop,
    first_kind,
)

_DEED_NAMES = {
    Deed.SEARCH_CHEST: ("Search a chest",),
    Deed.HIDE: ("Hide", "Hiding"),
    Deed.STARTLE_CROW: ("Startle a crow",),
    Deed.DROP_PALLET: ("Drop a pallet",),
    Deed.REPAIR: ("Repair",),
    Deed.OPEN_GATE: ("Work on the exit gate",),
    Deed.SABOTAGE: ("Sabotage",),
    Deed.RESCUE: ("Rescue",),
    Deed.CLEANSE: ("Cleanse",),
    Deed.HEAL: ("Heal",),
    Deed.ATTACK: ("Attack",),
    Deed.PICK_UP: ("Pick up",),
    Deed.SEARCH_LOCKER: ("Search a locker",),
    Deed.TAKE_CROW: ("Take a crow",),
    Deed.DAMAGE: ("Damage",),
    Deed.VENERATE: ("Draw on a hex totem",),
}


def glossary(options: Options, pack: Pack) -> Iterator[Term]:
    yield from _the_game(pack)
    yield from _moving()
    yield from _conditions()
    for deed, effect in deed_effects(pack).items():
        name, *also = _DEED_NAMES[deed]
        yield Term("Interactions", name, effect, also)
    yield from _props()
    yield from _characters(pack)
    yield from _cards(pack)
    yield from _places(pack)


def _the_game(pack: Pack) -> Iterator[Term]:
    numbers = pack.numbers
    entries: dict[tuple[str, ...], str] = {
        ("Killer",): "Hunts the four Survivors, and wins when the sacrifice track is full.",
        ("Survivor",): "One of four who repair generators and open an exit gate. They win or "
        "lose together.",
        ("Sacrifice",): f"The Killer wins at {numbers.sacrifice_to_win}. It rises for each first "
        "hooking, for each hooked Survivor at Cleanup, and when a bear trap catches the wounded.",
        (
            "Sacrifice token",
            "Token",
        ): "It goes on the sacrifice track when its Survivor is first hooked.",
        ("Progress",): f"A generator needs {numbers.generator_progress}, and an exit gate "
        f"{numbers.gate_progress}.",
        ("Powered",): "The exit gates can be worked on once the Survivors have completed "
        f"{counted(numbers.generators_to_power_gates, 'generator')}.",
        ("Bloodpoint", "BP"): "They pay for perks. A Survivor starts with "
        f"{numbers.survivor_bloodpoints} and holds at most {numbers.survivor_bloodpoint_limit}; "
        f"the Killer starts with {numbers.killer_bloodpoints} and holds at most "
        f"{numbers.killer_bloodpoint_limit}.",
        ("Setup",): "Any perks are picked, each Survivor reveals one prop, and a die gives every "
        "character a starting room.",
        ("Planning", "plan", "set"): "Each Survivor sets one movement card and the Killer two, "
        "face down unless a perk says otherwise.",
        ("Table talk", "silent", "announce"): "Before Planning, each Survivor may name a card "
        "aloud. It may be untrue, and the Killer hears it.",
        ("Cleanup",): "The end of a round. Each hooked Survivor adds 1 sacrifice, the Entity "
        "leaves, all cards come back, and the first player changes.",
        ("First player",): "The Survivor who moves first this round. The others follow in order.",
        ("Interaction", "interact"): "The one thing that a character may do in a room after "
        "moving. A failed move leaves none.",
        ("Bonus turn",): "A further turn, with a card from the hand. Survivors get them from "
        "crows and perks. The Killer may buy one a round for "
        f"{counted(numbers.bonus_turn_cost, 'bloodpoint')}, less 1 for each mad Survivor.",
        ("Perk",): "Each character has three. Each can be used once a round, for its cost.",
        ("Power",): "The Killer can use it once a round, in place of an interaction.",
        ("Item",): "Drawn from a chest and kept face down, one at a time. Using it discards it.",
        ("Skill check", "die", "dice", "roll", "success", "failure", "great success"): "One "
        "die: 0 is a failure, 1 to 4 a success and 5 a great success. Each failure gives the "
        "Killer 1 bloodpoint.",
        ("Danger die",): f"Of its {FACES} faces, {numbers.danger_die_failures} are failures and "
        "the rest great successes.",
        ("Reroll",): "Each die can be rolled again once, and only the new face counts.",
    }
    return (Term("The game", name, text, also) for (name, *also), text in entries.items())


def _moving() -> Iterator[Term]:
    for card in Card:
        name = card_name(card)
        text = "A card, and the kind of path that it moves along."
        if card == Card.VAULT:
            text = "A card, and the kind of path that it moves along. These paths run one way."
        elif card == Card.WAIT:
            text = "The Killer's fifth card: stay in the room, and interact."
        yield Term("Moving", name, text)
    entries: dict[tuple[str, ...], str] = {
        ("Path", "way", "room"): "Joins two rooms, or three if it forks. Rooms that a path joins "
        "are next to each other, whatever lies on it.",
        ("Step",): "A move along one path of any kind, without a card.",
        ("Spent", "discard"): "A played or discarded movement card lies face up until Cleanup.",
        ("Expose",): "Turn a set card face up, for all to see.",
        ("Wall", "destroy"): "Stops Survivors. The Killer goes through it, which destroys it.",
        ("Lifted wall",): "A wall that stops nobody until this turn ends.",
        ("Pallet on a path",): "Survivors pass it. It stops the Killer and ends the turn, and is "
        "then gone.",
    }
    yield from (Term("Moving", name, text, also) for (name, *also), text in entries.items())


def _conditions() -> Iterator[Term]:
    entries: dict[tuple[str, ...], str] = {
        ("Wounded",): "From the next round on the Killer can pick this Survivor up, until they "
        "are healed. A second wound does nothing.",
        ("Carried", "carry"): f"The Killer names 1 to {MAX_DICE} dice for the Survivor to roll. "
        "Any 5 frees them; otherwise each die lets the Killer carry them one room.",
        ("Hooked",): "This Survivor takes no turns, and adds 1 sacrifice at every Cleanup until "
        "rescued.",
        ("Mad",): "This Survivor makes skill checks with the danger die until they fail one.",
        ("Entity",): "Blocks a sabotaged hook until Cleanup, so that nobody can be hung on it.",
    }
    return (Term("Marks", name, text, also) for (name, *also), text in entries.items())


def _props() -> Iterator[Term]:
    yield Term(
        "Props",
        "Prop",
        "A tile in a room. Face down, it shows only its category; whoever enters reveals one.",
        ["face down", "reveal"],
    )
    for prop in map(Prop, range(FACE_DOWN)):
        yield Term("Props", capitalised(prop_name(prop)), PROP_USES[prop])
    for category, name in enumerate(CATEGORY_NAMES):
        kinds = [prop_name(first_kind(category) + each) for each in (0, 1)]
        yield Term("Props", name.title(), f"A category of prop: {listed(kinds, 'or')}.")


def _printed_perks(pack: Pack, entry: SurvivorEntry) -> str:
    return listed(display_name(perk, pack.perks[perk]) for perk in entry.perks)


def _characters(pack: Pack) -> Iterator[Term]:
    for key, killer in pack.killers.items():
        power = display_name(killer.power, pack.powers[killer.power])
        text = f"A Killer with the power {power} and the perks {_printed_perks(pack, killer)}."
        yield Term("Killers", display_name(key, killer), f"{text} {card_text(killer)}".strip())
    for key, survivor in pack.survivors.items():
        text = f"A Survivor with the perks {_printed_perks(pack, survivor)}. {card_text(survivor)}"
        yield Term("Survivors", display_name(key, survivor), text.strip())


def _cards(pack: Pack) -> Iterator[Term]:
    for key, power in pack.powers.items():
        text = f"{card_text(power)} Once a round, in place of an interaction."
        yield Term("Powers", display_name(key, power), text.strip(), [key.replace("_", " ")])
    for perk in Perk:
        key = perk.name.lower()
        entry, side = pack.perks[key], "Survivor" if perk < SURVIVOR_PERKS else "Killer"
        text = f"{card_text(entry)} Costs {counted(entry.cost, 'bloodpoint')}."
        yield Term(f"{side} perks", display_name(key, entry), text.strip())
    for key, item in pack.items.items():
        text = f"{card_text(item)} The deck has {item.count}."
        yield Term("Items", display_name(key, item), text.strip())


def _places(pack: Pack) -> Iterator[Term]:
    for key, board in pack.maps.items():
        title = display_name(key, board)
        names = {room: room_title(room, entry) for room, entry in board.rooms.items()}
        size = f"{counted(len(board.rooms), 'room')} and {counted(len(board.paths), 'path')}"
        yield Term("Maps", title, f"A map of {size}. {card_text(board)}".strip())
        for room, name in names.items():
            ways = [
                f"{path.kind.title()} to {names[other]}"
                for path in board.paths.values()
                for start, other, forward in path.ends()
                if start == room and forward
            ]
            yield Term(title, name, f"A room. Its paths: {listed(ways)}.")

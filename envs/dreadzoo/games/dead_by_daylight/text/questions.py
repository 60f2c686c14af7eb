"""Questions and actions in words."""

from collections.abc import Callable

from dreadzoo.engine import counted, listed, lowest, members
from dreadzoo.games.dead_by_daylight.actions import Act
from dreadzoo.games.dead_by_daylight.rules.board import current_roll, current_window
from dreadzoo.games.dead_by_daylight.rules.items import held_items
from dreadzoo.games.dead_by_daylight.state import Question, Trigger
from dreadzoo.games.dead_by_daylight.text.names import (
    Known,
    capitalised,
    card_name,
    face_name,
    item_name,
    path_name,
    perk_entry,
    perk_name,
    piece_name,
    power_name,
    prop_name,
    room_name,
    words,
)
from dreadzoo.games.dead_by_daylight.text.table import exit_name
from dreadzoo.games.dead_by_daylight.vocabulary import (
    ITEM_USES,
    KILLER,
    NONE,
    Answer,
    Deed,
    ItemUse,
    Obstacle,
)

_PROMPTS = {
    Question.ANNOUNCE: "name a card aloud, truly or not, or stay silent",
    Question.MOVE_CARD: "discard a card to move by",
    Question.SEAL_CARD: "discard the kind of card that will move no Survivor this round",
    Question.SWAP_CARD: "choose the card to set instead",
    Question.KEEP_ITEM: "choose the one item to keep",
    Question.INTERACT: "choose an interaction",
    Question.PATH: "choose a path",
    Question.STEP: "move along any path",
    Question.REVEAL_ROOM: "choose a room in which to reveal a prop",
    Question.REVEAL_PROP: "choose the prop to reveal",
    Question.KEEP_DIE: "choose the die that counts",
    Question.PALLET_PATH: "choose the path for the pallet",
    Question.CARRY_DICE: "name the dice. Each lets you carry one room, but any 5 is an escape",
    Question.MOVE_TRAP: "choose where the bear trap comes from",
    Question.SAW_VICTIM: "choose whom the Chainsaw wounds",
    Question.PHANTASM: "a phantasm trap has been sprung. Take bloodpoints, or pay to strike",
    Question.PUSH: "choose where to push the victim",
    Question.WHISPERS: "pay, or plan face up",
    Question.EMPATHY: "give or take",
    Question.SWAP_GIVE: "choose the prop to send away",
    Question.SWAP_TAKE: "choose the prop to bring here",
}

_MOMENTS = {
    Trigger.PLANNING_START: "Planning starts",
    Trigger.PLANNING_END: "Planning ends",
    Trigger.CLEANUP_START: "Cleanup starts",
    Trigger.CLEANUP_END: "Cleanup ends",
    Trigger.TURN_START: "{subject}'s turn starts",
    Trigger.BEFORE_INTERACTION: "{subject} has moved and may interact next",
    Trigger.TURN_END: "{subject}'s turn ends",
    Trigger.LEAVING: "{subject} is about to leave the room",
    Trigger.MOVING: "{subject} is moving to {room}",
    Trigger.ARRIVED: "{subject} has entered {room}",
    Trigger.AT_PALLET: "a pallet is in the way",
    Trigger.KILLER_ENTERING: "{subject} is about to enter {room}",
    Trigger.KILLER_ENTERED: "{subject} has entered {room}",
    Trigger.OBSTACLE_BROKEN: "{subject} has destroyed a pallet or a wall",
    Trigger.CROW_REVEALED: "a crow has been revealed",
    Trigger.CHECKING: "{subject} is about to make a skill check",
    Trigger.ROLLED: "{subject} has rolled {dice}",
    Trigger.FAILED: "{subject} has rolled a failure",
    Trigger.REPAIR_FAILED: "{subject} has failed a repair",
    Trigger.GENERATOR_DONE: "a generator has been completed",
    Trigger.CLEANSED: "{subject} has cleansed a totem",
    Trigger.HEALED: "{other} has been healed",
    Trigger.SABOTAGED: "{subject} has sabotaged a hook",
    Trigger.CHEST_SEARCHED: "{subject} has searched a chest",
    Trigger.DRAWING: "{subject} is about to draw an item",
    Trigger.USING_ITEM: "{subject} is using an item",
    Trigger.KILLER_INTERACTING: "{subject} is about to {intent}",
    Trigger.ATTACKED: "{subject} has attacked {other}",
    Trigger.PICKED_UP: "{subject} has finished carrying {other}",
    Trigger.HOOKED: "{subject} has hooked {other}",
    Trigger.DAMAGING: "{subject} is damaging the generator at {room}",
    Trigger.DAMAGED: "{subject} has damaged the generator at {room}",
}

DEED_PHRASES = {
    Deed.SEARCH_CHEST: "search a chest",
    Deed.HIDE: "hide in a locker",
    Deed.STARTLE_CROW: "startle a crow for a bonus turn",
    Deed.DROP_PALLET: "drop a pallet on a path",
    Deed.REPAIR: "repair the generator",
    Deed.OPEN_GATE: "work on the exit gate",
    Deed.SABOTAGE: "sabotage an empty hook",
    Deed.RESCUE: "rescue {} from the hook",
    Deed.CLEANSE: "cleanse a hex totem",
    Deed.HEAL: "heal {}",
    Deed.ATTACK: "attack {}",
    Deed.PICK_UP: "pick up {}",
    Deed.SEARCH_LOCKER: "search the locker of {}",
    Deed.TAKE_CROW: "take a crow",
    Deed.DAMAGE: "damage the generator",
    Deed.VENERATE: "draw on a hex totem",
}

USE_PHRASES = {
    ItemUse.BLIND: "stop the Killer's interaction",
    ItemUse.HEAL: "heal",
    ItemUse.REMOVE_WALL: "destroy a wall",
    ItemUse.REPEL: "keep the Killer out",
    ItemUse.REPAIR: "repair the generator",
    ItemUse.REROLL: "reroll a die",
    ItemUse.GIVE_BLOODPOINTS: "give bloodpoints",
    ItemUse.REVEAL: "reveal props",
    ItemUse.DRAW: "draw another item",
    ItemUse.EXPOSE: "expose the Killer's cards",
}

_PASSES = {
    Question.ANNOUNCE: "Stay silent",
    Question.INTERACT: "Do not interact",
    Question.STEP: "Stay here",
    Question.REVEAL_ROOM: "Reveal no more",
    Question.BUY_BONUS_TURN: "Take no bonus turn",
    Question.CARRY_STEP: "Stop here",
    Question.MOVE_TRAP: "Use a new trap",
    Question.CONSENT: "Refuse",
}


def deed_phrase(known: Known, deed: int, other: int = NONE) -> str:
    return DEED_PHRASES[Deed(deed)].format(
        "a Survivor" if other == NONE else piece_name(known, other)
    )


def prompt(known: Known) -> str:
    name, request = piece_name(known, known.table.question.argument), _request(known)
    return f"{request}." if request.startswith(f"{name} ") else f"{name}: {request}."


def _request(known: Known) -> str:
    table = known.table
    kind, who, detail = Question(table.question.kind), table.question.argument, table.choice.detail
    piece = table.pieces[who]
    match kind:
        case Question.PICK_PERK:
            return (
                f"cover {perk_name(known, piece.perks[piece.picks_made])} with a card, or keep it"
            )
        case Question.PLAN if who == KILLER:
            return f"set your {('first', 'second', 'third')[piece.planned]} card"
        case Question.PLAN:
            return f"set a card face {'up' if piece.openness else 'down'}"
        case Question.REACT:
            return f"{_moment(known)}. React, or pass"
        case Question.TARGET:
            return f"{deed_phrase(known, detail)}. Choose which"
        case Question.BUY_BONUS_TURN:
            return f"you may buy a bonus turn for {counted(detail, 'bloodpoint')}"
        case Question.CARRY_STEP:
            rooms = counted(table.carry_steps, "room")
            return f"carry {piece_name(known, table.carried)} up to {rooms} further"
        case Question.POWER_TARGET:
            return f"aim {power_name(known)}"
        case Question.SPARK:
            return f"pay, or {'be wounded' if piece.mad else 'go mad'}"
        case Question.PERK_TARGET:
            return f"choose for {perk_name(known, detail)}"
        case Question.ITEM_TARGET:
            item, use = divmod(detail, ITEM_USES)
            return f"use the {item_name(known, item)} to {USE_PHRASES[ItemUse(use)]}"
        case Question.CONSENT:
            asker = piece_name(known, current_window(table).subject)
            return (
                f"{asker} {'offers you' if detail == Answer.GIVE else 'asks you for'} bloodpoints"
            )
    return _PROMPTS[kind]


def _moment(known: Known) -> str:
    table, moment, throw = known.table, current_window(known.table), current_roll(known.table)
    text = _MOMENTS[Trigger(moment.trigger)]
    fillers: dict[str, Callable[[], str]] = {
        "subject": lambda: piece_name(known, moment.subject),
        "other": lambda: piece_name(known, moment.target),
        "room": lambda: room_name(known, moment.target),
        "intent": lambda: deed_phrase(known, table.intent.deed, table.intent.target),
        "dice": lambda: listed([_die(known, die) for die in range(throw.dice)]),
    }
    return text.format(**{key: fill() for key, fill in fillers.items() if f"{{{key}}}" in text})


def _die(known: Known, die: int) -> str:
    throw = current_roll(known.table)
    return face_name(throw.faces[die], bool(throw.danger))


def room_in_question(known: Known) -> int:
    """The room whose exits and props the pending question means."""
    table = known.table
    if table.choice.options and table.choice.room != NONE:
        return table.choice.room
    return table.pieces[table.question.argument].room


def label(known: Known, kind: Act, index: int) -> str:
    """Choices that would read alike, such as a pack's parallel paths, are numbered."""
    table, own = known.table, _label(known, kind, index)
    others = table.choice.options * (table.choice.first_action == kind)
    if kind == Act.KEEP_ITEM:
        others = held_items(known.secrets, table.question.argument)
    alike = [other for other in members(others) if _label(known, kind, other) == own]
    return f"{own} ({alike.index(index) + 1})" if index in alike and len(alike) > 1 else own


def _label(known: Known, kind: Act, index: int) -> str:
    table = known.table
    question, who = Question(table.question.kind), table.question.argument
    match kind:
        case Act.WAIT:
            return "Wait"
        case Act.PASS if question == Question.PICK_PERK:
            piece = table.pieces[who]
            return f"Keep {perk_name(known, piece.perks[piece.picks_made])}"
        case Act.PASS:
            return _PASSES.get(question, "Pass")
        case Act.CARD:
            return card_name(index)
        case Act.EXIT:
            return exit_name(known, room_in_question(known), index)
        case Act.INTERACT if index == Deed.POWER:
            return f"Use {power_name(known)}"
        case Act.INTERACT:
            return capitalised(deed_phrase(known, index))
        case Act.CHAINSAW:
            return f"Use {power_name(known)}, discarding {card_name(index)}"
        case Act.PERK:
            entry = perk_entry(known, index)[1]
            verb = "Take" if question == Question.PICK_PERK else "Use"
            return f"{verb} {perk_name(known, index)} (costs {entry.cost})"
        case Act.USE_ITEM:
            item = item_name(known, lowest(held_items(known.secrets, who)))
            return f"Use the {item} to {USE_PHRASES[ItemUse(index)]}"
        case Act.KEEP_ITEM:
            return f"Keep the {item_name(known, index)}"
        case Act.SURVIVOR:
            return piece_name(known, index)
        case Act.ROOM:
            return room_name(known, index)
        case Act.PATH:
            return f"The {words(Obstacle(table.paths[index]))} on {path_name(known, index)}"
        case Act.PROP:
            return f"The {prop_name(index)}"
        case Act.DIE:
            return f"Die {index + 1}, showing {_die(known, index)}"
        case Act.DICE:
            return counted(index + 1, "die", "dice")
        case Act.SLOT:
            return f"The Killer's {('first', 'second', 'third')[index]} card"
    return _answer(known, question, Answer(index))


def _answer(known: Known, question: Question, answer: Answer) -> str:
    price = counted(known.table.choice.detail, "bloodpoint")
    match answer:
        case Answer.PAY:
            return f"Pay {price}"
        case Answer.SUFFER if question == Question.WHISPERS:
            return "Plan face up"
        case Answer.SUFFER:
            return (
                "Be wounded" if known.table.pieces[known.table.question.argument].mad else "Go mad"
            )
        case Answer.JUMP:
            room = known.table.choice.room
            move = "" if known.table.pieces[KILLER].room == room else "go and "
            return f"Pay {price} to {move}attack or pick up a Survivor at {room_name(known, room)}"
        case Answer.BONUS_TURN:
            return "Buy a bonus turn"
        case Answer.AGREE:
            return "Agree"
    return "Give bloodpoints" if answer == Answer.GIVE else "Take bloodpoints"

"""What each legal choice does, what it costs and where it leads."""

from dreadzoo.engine import Explanation, bit, counted, listed, lowest, members
from dreadzoo.games.dead_by_daylight.actions import Act
from dreadzoo.games.dead_by_daylight.rules.board import (
    bloodpoint_limit,
    current_roll,
    current_window,
    exits_of_kind,
    floor_plan,
    free_hooks,
    gates_powered,
    rooms_through,
)
from dreadzoo.games.dead_by_daylight.rules.cards import hand_of, known_of
from dreadzoo.games.dead_by_daylight.rules.items import held_items
from dreadzoo.games.dead_by_daylight.rules.powers import chainsaw_exits
from dreadzoo.games.dead_by_daylight.state import Question
from dreadzoo.games.dead_by_daylight.text.deeds import deed_effects
from dreadzoo.games.dead_by_daylight.text.moves import (
    explain_card,
    explain_move,
    reach,
    room_summary,
    rooms_named,
)
from dreadzoo.games.dead_by_daylight.text.names import (
    Known,
    card_name,
    card_text,
    face_name,
    item_entry,
    item_name,
    path_name,
    perk_entry,
    perk_name,
    piece_name,
    power_entry,
    power_name,
    prop_name,
    room_name,
)
from dreadzoo.games.dead_by_daylight.text.questions import USE_PHRASES, room_in_question
from dreadzoo.games.dead_by_daylight.text.table import piece_status
from dreadzoo.games.dead_by_daylight.vocabulary import (
    FACES,
    FAILURE,
    ITEM_USES,
    KILLER,
    Answer,
    Card,
    Deed,
    ItemUse,
    Perk,
    Power,
    category_of,
    first_kind,
)

_PASSES = {
    Question.ANNOUNCE: "You say nothing, and then set a card as usual.",
    Question.REACT: "You use nothing at this moment, and play goes on.",
    Question.STEP: "You take no step, and remain in this room.",
    Question.REVEAL_ROOM: "The other props remain face down.",
    Question.BUY_BONUS_TURN: "You keep your bloodpoints, and the round goes on.",
    Question.MOVE_TRAP: "The trap comes from your supply, and the others stay where they are.",
    Question.CONSENT: "No bloodpoints change hands.",
}


def explain(known: Known, kind: Act, index: int) -> Explanation:
    question = known.table.question
    return _BY_BLOCK[kind](known, Question(question.kind), question.argument, index)


def _points(amount: int) -> str:
    return counted(amount, "bloodpoint")


def _price(known: Known, who: int, amount: int) -> str:
    return f"Costs {amount} of your {_points(known.table.pieces[who].bloodpoints)}."


def _perk_text(known: Known, perk: int) -> str:
    return f"{perk_name(known, perk)}: {card_text(perk_entry(known, perk)[1]) or 'a perk.'}"


def _power_text(known: Known) -> str:
    return f"{power_name(known)}: {card_text(power_entry(known)[1]) or 'your power.'}"


def _item_text(known: Known, item: int) -> str:
    return f"{item_name(known, item)}: {card_text(item_entry(known, item)[1]) or 'an item.'}"


def _pass(known: Known, question: Question, who: int, index: int) -> Explanation:
    table, piece = known.table, known.table.pieces[who]
    if question == Question.PICK_PERK:
        return Explanation(f"You keep {_perk_text(known, piece.perks[piece.picks_made])}")
    if question == Question.INTERACT:
        return Explanation("You do nothing in this room.", warning="This wastes the interaction.")
    if question == Question.CARRY_STEP:
        name = piece_name(known, table.carried)
        if free_hooks(table, piece.room) > 0:
            return Explanation(f"{name} is put on the hook here.")
        return Explanation(f"{name} goes free.", warning="There is no free hook in this room.")
    return Explanation(_PASSES[question])


def _card(known: Known, question: Question, who: int, card: int) -> Explanation:
    name = card_name(card)
    if question == Question.ANNOUNCE:
        return Explanation(f"All hear you say {name}, the Killer too. You may still set any card.")
    if question == Question.SEAL_CARD:
        return Explanation(
            f"{name} cards move no Survivor this round.",
            f"You cannot play {name} this round either.",
            "This wastes the perk: no Survivor has this card." * (card == Card.WAIT),
        )
    return explain_card(known, who, card)


def _exit(known: Known, question: Question, who: int, way: int) -> Explanation:
    room = room_in_question(known)
    path = path_name(known, floor_plan(known.table, known.content, room).ways[way].path)
    if question == Question.PALLET_PATH:
        return Explanation(f"The pallet goes on {path}, where it stops the Killer once.")
    if question == Question.POWER_TARGET:
        return Explanation(f"A bear trap goes on {path}.")
    if question == Question.ITEM_TARGET:
        return Explanation(f"The wall on {path} is destroyed.")
    mover = known.table.choice.detail if question == Question.PUSH else who
    return explain_move(known, mover, room, way)


def _interact(known: Known, question: Question, who: int, deed: int) -> Explanation:
    if deed == Deed.POWER:
        return Explanation(_power_text(known), "Takes this interaction, once a round.")
    return Explanation(deed_effects(known.pack)[Deed(deed)], warning=_futility(known, who, deed))


def _futility(known: Known, who: int, deed: int) -> str:
    table, content, piece = known.table, known.content, known.table.pieces[who]
    is_full = piece.bloodpoints >= bloodpoint_limit(content, who)
    if deed == Deed.DAMAGE and not table.rooms[piece.room].progress:
        return "This generator has no progress to lose."
    if deed == Deed.REPAIR and gates_powered(table, content):
        return "The gates are powered already."
    if deed == Deed.VENERATE and is_full:
        return "You can hold no more bloodpoints."
    if deed == Deed.SEARCH_CHEST and piece.items:
        return "You can keep only one item, so one will be discarded."
    if deed == Deed.STARTLE_CROW:
        hand = members(hand_of(table, known.secrets, content, who))
        if not any(reach(known, who, bit(piece.room), card) for card in hand):
            return "This wastes the interaction: no card in your hand leads out of this room."
    return ""


def _chainsaw(known: Known, question: Question, who: int, card: int) -> Explanation:
    exits = chainsaw_exits(known.table, known.content) & exits_of_kind(card)
    here = known.table.pieces[who].room
    rooms = rooms_named(known, rooms_through(known.table, known.content, here, exits))
    return Explanation(
        f"You go to {rooms}, and wound a healthy Survivor who stands there.",
        f"Takes this interaction, and {card_name(card)} is spent until Cleanup.",
    )


def _perk(known: Known, question: Question, who: int, perk: int) -> Explanation:
    piece, cost = known.table.pieces[who], known.content.perks[perk].cost
    if question == Question.PICK_PERK:
        covered = perk_name(known, piece.perks[piece.picks_made])
        return Explanation(
            _perk_text(known, perk),
            f"It replaces {covered} for this game, and each use costs {_points(cost)}.",
        )
    price = _price(known, who, cost) if cost else "It is free."
    return Explanation(_perk_text(known, perk), f"{price} Once a round.")


def _use_item(known: Known, question: Question, who: int, use: int) -> Explanation:
    item = lowest(held_items(known.secrets, who))
    return Explanation(_item_text(known, item), "The item is discarded.")


def _keep_item(known: Known, question: Question, who: int, item: int) -> Explanation:
    held = known_of(known.secrets, who).items
    lost = [item_name(known, n) for n in range(len(held)) for _ in range(held[n] - (n == item))]
    warning = f"You discard {listed(f'the {name}' for name in lost)}."
    return Explanation(_item_text(known, item), warning=warning)


def _purpose(known: Known, question: Question) -> str:
    """The perk, power, item or interaction that a target is chosen for."""
    detail = known.table.choice.detail
    if question == Question.PERK_TARGET:
        return _perk_text(known, detail)
    if question == Question.ITEM_TARGET:
        item, use = divmod(detail, ITEM_USES)
        return f"You use the {item_name(known, item)} to {USE_PHRASES[ItemUse(use)]}."
    if question == Question.TARGET:
        return deed_effects(known.pack)[Deed(detail)]
    if question == Question.REVEAL_ROOM:
        return "You reveal one face-down prop there."
    return _power_text(known)


def _survivor(known: Known, question: Question, who: int, other: int) -> Explanation:
    room = room_name(known, known.table.pieces[other].room)
    status = ", ".join(piece_status(known, other))
    return Explanation(
        f"{_purpose(known, question)} {piece_name(known, other)} is at {room}: {status}."
    )


def _room(known: Known, question: Question, who: int, room: int) -> Explanation:
    return Explanation(f"{_purpose(known, question)} {room_summary(known, room)}")


def _path(known: Known, question: Question, who: int, path: int) -> Explanation:
    if question == Question.MOVE_TRAP:
        to = path_name(known, known.table.choice.detail)
        return Explanation(f"The trap leaves {path_name(known, path)}, and goes on {to}.")
    return Explanation(f"Survivors can take {path_name(known, path)} until this turn ends.")


def _prop(known: Known, question: Question, who: int, prop: int) -> Explanation:
    table = known.table
    if question == Question.REVEAL_PROP:
        first = first_kind(category_of(prop))
        tiles = [counted(table.unrevealed[kind], prop_name(kind)) for kind in (first, first + 1)]
        return Explanation(f"It is turned face up. The tiles not yet seen are {listed(tiles)}.")
    other = room_name(known, table.choice.detail)
    if question == Question.SWAP_GIVE:
        return Explanation(f"It goes to {other}, and one of its category comes back.")
    return Explanation(f"It comes here from {other}.")


def _die(known: Known, question: Question, who: int, die: int) -> Explanation:
    throw = current_roll(known.table)
    face = face_name(throw.faces[die], bool(throw.danger))
    if question == Question.KEEP_DIE:
        warning = "This fails the check." * (throw.faces[die] == FAILURE)
        return Explanation(f"The result of the roll is {face}.", warning=warning)
    return Explanation(f"This die is rolled again, and its new face counts in place of {face}.")


def _dice(known: Known, question: Question, who: int, index: int) -> Explanation:
    escape = 1 - (1 - 1 / FACES) ** (index + 1)
    return Explanation(
        f"{piece_name(known, known.table.carried)} breaks free on any 5, which is a chance of "
        f"{escape:.0%}. Otherwise you carry them up to {counted(index + 1, 'room')}."
    )


def _slot(known: Known, question: Question, who: int, slot: int) -> Explanation:
    card = "That card"
    if who == KILLER:
        card = card_name(known_of(known.secrets, who).plan[slot])
    if known.table.choice.detail == Perk.TINKERER:
        return Explanation(f"{card} goes back to your hand, and you set another in its place.")
    return Explanation(f"{card} is turned face up, for all to see.")


def _answer(known: Known, question: Question, who: int, answer: int) -> Explanation:
    table, perks, detail = known.table, known.content.perks, known.table.choice.detail
    match Answer(answer):
        case Answer.PAY:
            spared = "plan face down" if question == Question.WHISPERS else "come to no harm"
            return Explanation(f"You {spared}.", _price(known, who, detail))
        case Answer.SUFFER if question == Question.WHISPERS:
            return Explanation("You set your card before the others, for all to see.")
        case Answer.SUFFER if table.pieces[who].mad:
            return Explanation("You keep your bloodpoints, and are wounded if you were not yet.")
        case Answer.SUFFER:
            return Explanation("You make skill checks with the danger die until you fail one.")
        case Answer.JUMP:
            is_there = table.pieces[who].room == table.choice.room
            move = "stay at" if is_there else "go straight to"
            return Explanation(
                f"You {move} {room_name(known, table.choice.room)}, and may attack a healthy "
                "Survivor there or pick up one who was wounded before this round.",
                _price(known, who, detail),
            )
        case Answer.TAKE if question == Question.PHANTASM:
            amount = known.content.powers[Power.PHANTASM_TRAP].amount
            return Explanation(f"You gain {_points(amount)}, and leave the Survivor alone.")
        case Answer.BONUS_TURN:
            price = detail if who == KILLER else perks[Perk.SABOTEUR].surcharge
            return _bonus_turn(known, who, price)
        case Answer.TAKE if question == Question.PERK_TARGET:
            return Explanation(f"You gain {_points(perks[Perk.SABOTEUR].amount)}.")
    passed = _points(perks[Perk.EMPATHY].amount)
    if question == Question.CONSENT:
        asker = piece_name(known, current_window(table).subject)
        is_gift = detail == Answer.GIVE
        return Explanation(f"{asker} {'gives you' if is_gift else 'takes'} {passed}.")
    verb = "get" if answer == Answer.GIVE else "give you"
    return Explanation(f"If {piece_name(known, detail)} agrees, they {verb} {passed}.")


def _bonus_turn(known: Known, who: int, price: int) -> Explanation:
    here = bit(known.table.pieces[who].room)
    ways = [
        f"{card_name(card)} to {rooms_named(known, rooms)}" if rooms else "Wait, to stay here"
        for card in members(hand_of(known.table, known.secrets, known.content, who))
        if (rooms := reach(known, who, here, card)) or card == Card.WAIT
    ]
    effect = "You take another turn at once, with a card from your hand"
    if not ways:
        warning = "This wastes the turn: no card in your hand leads out of this room."
        return Explanation(f"{effect}.", _price(known, who, price), warning)
    return Explanation(f"{effect}: {'; '.join(ways)}.", _price(known, who, price))


_BY_BLOCK = {
    Act.PASS: _pass,
    Act.CARD: _card,
    Act.EXIT: _exit,
    Act.INTERACT: _interact,
    Act.CHAINSAW: _chainsaw,
    Act.PERK: _perk,
    Act.USE_ITEM: _use_item,
    Act.KEEP_ITEM: _keep_item,
    Act.SURVIVOR: _survivor,
    Act.ROOM: _room,
    Act.PATH: _path,
    Act.PROP: _prop,
    Act.DIE: _die,
    Act.DICE: _dice,
    Act.SLOT: _slot,
    Act.ANSWER: _answer,
}

"""How a scripted Survivor scores each action. Passing scores 0."""

from dreadzoo.engine import bit, has, members, rule, set_of, without
from dreadzoo.games.dead_by_daylight.actions import Act
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.heuristics.card_worths import item_worth, survivor_perk_gain
from dreadzoo.games.dead_by_daylight.heuristics.look_ahead import Worths
from dreadzoo.games.dead_by_daylight.heuristics.outlook import (
    BLOODPOINT,
    Outlook,
    best_exit,
    card_worth,
    deed_worth,
    exit_worth,
    exposure,
    fears_spark,
    reveal_worth,
)
from dreadzoo.games.dead_by_daylight.rules.board import (
    bloodpoint_limit,
    current_roll,
    current_turn,
    current_window,
    exits_of_kind,
    floor_plan,
    gates_powered,
    near_rooms,
    paths_with,
    rooms_with,
    step_exits,
    survivors_in,
    wounded_survivors,
)
from dreadzoo.games.dead_by_daylight.rules.cards import hand_of, known_of
from dreadzoo.games.dead_by_daylight.rules.survivor_deeds import survivor_deeds
from dreadzoo.games.dead_by_daylight.state import Purpose, Question, Secrets, Table, Trigger
from dreadzoo.games.dead_by_daylight.vocabulary import (
    EXITS,
    FACE_DOWN,
    FAILURE,
    GREAT,
    ITEM_USES,
    KILLER,
    NONE,
    PERK_SLOTS,
    Answer,
    Deed,
    ItemUse,
    Obstacle,
    Perk,
    Prop,
)

_NEVER = -100.0


@rule
def score_for_survivor(
    table: Table, secrets: Secrets, content: Content, outlook: Outlook, block: int, index: int
) -> float:
    question, who = table.question.kind, table.question.argument
    if block == Act.CARD:
        # Naming a good card is only of use to the Killer, so an announcement is any card.
        return (
            0.0
            if question == Question.ANNOUNCE
            else card_worth(table, content, outlook, who, index)
        )
    if block == Act.EXIT:
        return _exit_score(table, content, outlook, who, index)
    if block == Act.INTERACT:
        return _deed_score(table, secrets, content, outlook, who=who, deed=index)
    if block == Act.PERK:
        price = content.perks[index].cost * BLOODPOINT
        price *= 0.3 if table.pieces[who].bloodpoints >= bloodpoint_limit(content, who) else 1.0
        price *= 4.0 if fears_spark(table, content, who) else 1.0
        return _perk_gain(table, secrets, content, outlook, who=who, perk=index) - price
    if block == Act.USE_ITEM:
        return _item_gain(table, content, who, index)
    if block == Act.KEEP_ITEM:
        return item_worth(content, index)
    if block == Act.PROP:
        return _prop_score(table, content, outlook, who, index)
    if block == Act.SURVIVOR:
        return _teammate_score(table, content, outlook, who, index)
    if block == Act.ROOM:
        return _room_score(table, content, outlook, who, index)
    if block == Act.DIE:
        face = current_roll(table).faces[index]
        return 10.0 * (face if question == Question.KEEP_DIE else -face)
    if block == Act.PATH:
        return _lifting_gain(table, secrets, content, outlook, who=who, paths=bit(index))
    if block == Act.ANSWER:
        return _answer_score(table, secrets, content, outlook, who=who, answer=index)
    return -2.0 * index  # Of the Killer's cards, the first tells most.


@rule
def _exit_score(table: Table, content: Content, outlook: Outlook, who: int, way: int) -> float:
    question, room = table.question.kind, table.pieces[who].room
    beyond = floor_plan(table, content, room).ways[way].to
    if question == Question.PALLET_PATH:
        return -3.0 * floor_plan(table, content, table.pieces[KILLER].room).distance[beyond]
    if question == Question.ITEM_TARGET:
        return outlook.visit[beyond]
    values = outlook.stay
    if question == Question.PATH and current_turn(table).owner == who:
        values = outlook.visit
    if question == Question.PERK_TARGET and current_window(table).trigger == Trigger.ARRIVED:
        values = outlook.visit
    return exit_worth(table, content, values, who, room=room, way=way) - values[room]


@rule
def _bonus_gain(
    table: Table, secrets: Secrets, content: Content, outlook: Outlook, who: int
) -> float:
    """What a bonus turn with the best card in hand adds to staying."""
    best = _NEVER
    for card in members(hand_of(table, secrets, content, who)):
        best = max(best, card_worth(table, content, outlook, who, card))
    return best - outlook.stay[table.pieces[who].room]


@rule
def _step_gain(table: Table, content: Content, values: Worths, who: int) -> float:
    room = table.pieces[who].room
    return (
        best_exit(table, content, values, who, room=room, exits=step_exits(table, content, who))
        - values[room]
    )


@rule
def _deed_score(
    table: Table, secrets: Secrets, content: Content, outlook: Outlook, who: int, deed: int
) -> float:
    if deed == Deed.STARTLE_CROW:
        return _bonus_gain(table, secrets, content, outlook, who) - 2.5
    return deed_worth(table, content, outlook, who, room=table.pieces[who].room, deed=deed)


@rule
def _proxy_worth(table: Table, content: Content, outlook: Outlook, other: int) -> float:
    """The best interaction that a teammate could make where they stand."""
    deeds, best, room = survivor_deeds(table, content, other), 0.0, table.pieces[other].room
    for deed in members(deeds):
        best = max(best, deed_worth(table, content, outlook, other, room=room, deed=deed))
    return best


@rule
def _stake(table: Table) -> float:
    """What rides on the roll under way."""
    purpose = current_roll(table).purpose
    if purpose == Purpose.OPEN_GATE or purpose == Purpose.LOCKER or purpose == Purpose.CARRY:
        return 25.0
    if purpose == Purpose.CLEANSE or purpose == Purpose.PHANTASM:
        return 3.0
    return 11.0


@rule
def _lifting_gain(
    table: Table, secrets: Secrets, content: Content, outlook: Outlook, who: int, paths: int
) -> float:
    """What lifting one of these walls gains, if the turn's owner has a card set for it."""
    mover = current_turn(table).owner
    room, best = table.pieces[mover].room, 0.0
    plan = floor_plan(table, content, room)
    if content.seat_of[mover] == content.seat_of[who] and table.pieces[mover].planned:
        card = known_of(secrets, mover).plan[0]
        for way in range(EXITS):
            if has(plan.forward & exits_of_kind(card), way) and has(paths, plan.ways[way].path):
                usual = card_worth(table, content, outlook, mover, card)
                best = max(best, outlook.visit[plan.ways[way].to] - usual)
    return best


@rule
def _perk_gain(
    table: Table, secrets: Secrets, content: Content, outlook: Outlook, who: int, perk: int
) -> float:
    piece, moment, throw = table.pieces[who], current_window(table), current_roll(table)
    room, danger = piece.room, outlook.threat[piece.room] * exposure(table, content, who)
    if has(_BONUS_TURNS, perk):
        toll = 5.0 if perk == Perk.UP_THE_ANTE else 2.5 * (perk == Perk.PREMONITION)
        return _bonus_gain(table, secrets, content, outlook, who) - toll
    if has(_STEPS_BEFORE_INTERACTING, perk):
        return _step_gain(table, content, outlook.visit, who)
    if perk == Perk.ALERT or perk == Perk.BALANCED_LANDING:
        return (
            _step_gain(table, content, outlook.stay, who) + BLOODPOINT * content.perks[perk].amount
        )
    if perk == Perk.PROVE_THYSELF:
        best, near = 0.0, without(survivors_in(table, near_rooms(table, content, who)), bit(who))
        for other in members(near):
            best = max(best, _proxy_worth(table, content, outlook, other))
        return best
    if perk == Perk.LEADER and moment.subject != who:
        return outlook.stay[moment.target] - outlook.stay[room] if piece.played else -1.0
    if perk == Perk.BOND:
        return _stake(table) * (0.3 if throw.danger else 0.22)
    if perk == Perk.IRON_WILL:
        return _stake(table)
    if perk == Perk.THIS_IS_NOT_HAPPENING:
        # The danger die only pays where nothing but a great success would be in time.
        desperate = table.sacrifice >= content.numbers.sacrifice_to_win - 1
        return 3.0 if desperate and throw.purpose == Purpose.REPAIR else -1.0
    if perk == Perk.QUICK_AND_QUIET or perk == Perk.SPINE_CHILL:
        return danger * (0.8 if perk == Perk.QUICK_AND_QUIET else 0.25)
    if perk == Perk.DEJA_VU:
        return deed_worth(table, content, outlook, who, room=room, deed=Deed.REPAIR)
    if perk == Perk.URBAN_EVASION:
        return _lifting_gain(
            table, secrets, content, outlook, who=who, paths=paths_with(table, Obstacle.WALL)
        )
    if perk == Perk.OPEN_HANDED:
        return 2.0 if moment.subject == who and piece.wounded else 0.5
    if perk == Perk.ACE_IN_THE_HOLE:
        near = near_rooms(table, content, who) & rooms_with(table, Prop.GENERATOR)
        swaps = table.rooms[room].props[FACE_DOWN] and near and not gates_powered(table, content)
        return 8.0 - outlook.work[room] if swaps else 0.0
    if perk == Perk.EMPATHY:
        return 1.0 if piece.wounded and not piece.bloodpoints else -0.5
    if perk == Perk.LIGHTWEIGHT:
        return 2.0 if outlook.onward[room] < 12 else 0.0
    return survivor_perk_gain(perk)


_BONUS_TURNS = set_of((Perk.ADRENALINE, Perk.RESILIENCE, Perk.UP_THE_ANTE, Perk.PREMONITION))
_STEPS_BEFORE_INTERACTING = set_of((Perk.SPRINT_BURST, Perk.LITHE, Perk.DARK_SENSE))


@rule
def _item_gain(table: Table, content: Content, who: int, use: int) -> float:
    trigger, throw = current_window(table).trigger, current_roll(table)
    if use == ItemUse.BLIND:
        deed = table.intent.deed
        wipes = deed == Deed.DAMAGE and table.rooms[table.pieces[who].room].progress > 1
        return 10.0 if deed == Deed.PICK_UP or deed == Deed.ATTACK or wipes else -5.0
    if use == ItemUse.REPEL:
        at_stake = survivors_in(table, bit(table.pieces[who].room)) & wounded_survivors(table)
        return 10.0 if at_stake or table.carried != NONE else 1.0
    if use == ItemUse.REROLL:
        best = 0
        for die in range(throw.dice):
            best = max(best, throw.faces[die])
        if throw.purpose == Purpose.CARRY:
            return 2.0 if best < GREAT else _NEVER
        return _stake(table) - 5 if best == FAILURE else _NEVER
    if use == ItemUse.GIVE_BLOODPOINTS:
        return (
            1.0 if trigger == Trigger.CLEANUP_START and not table.pieces[who].bloodpoints else -5.0
        )
    if use == ItemUse.REPAIR:
        return -5.0 if gates_powered(table, content) else 10.0
    if use == ItemUse.REVEAL:
        lost = gates_powered(table, content) and not rooms_with(table, Prop.GATE)
        return 8.0 if lost else 3.0
    if use == ItemUse.REMOVE_WALL:
        return -3.0
    return 10.0 if use == ItemUse.HEAL else 5.0 if use == ItemUse.DRAW else 2.0


@rule
def _prop_score(table: Table, content: Content, outlook: Outlook, who: int, prop: int) -> float:
    if table.question.kind != Question.REVEAL_PROP:
        wanted = FACE_DOWN if table.question.kind == Question.SWAP_GIVE else Prop.GENERATOR.value
        return 10.0 * (prop == wanted)
    return reveal_worth(table, content, outlook, who, room=table.choice.room, back=prop)


@rule
def _room_score(table: Table, content: Content, outlook: Outlook, who: int, room: int) -> float:
    props = table.rooms[room].props
    if table.question.kind == Question.REVEAL_ROOM:
        return 1.0 + 5 * props[FACE_DOWN]
    if table.choice.detail == Perk.ACE_IN_THE_HOLE:
        return 10.0 * (props[Prop.GENERATOR] and not table.rooms[room].progress)
    return outlook.onward[room] - outlook.work[room]


@rule
def _teammate_score(
    table: Table, content: Content, outlook: Outlook, who: int, other: int
) -> float:
    piece, question, detail = table.pieces[other], table.question.kind, table.choice.detail
    if question == Question.PERK_TARGET and detail == Perk.PROVE_THYSELF:
        return _proxy_worth(table, content, outlook, other)
    if question == Question.PERK_TARGET and detail == Perk.EMPATHY:
        return 1.0 * piece.bloodpoints
    if question == Question.ITEM_TARGET and detail % ITEM_USES == ItemUse.GIVE_BLOODPOINTS:
        return 10.0 * (other == who)
    return outlook.threat[piece.room] * exposure(table, content, other)


@rule
def _answer_score(
    table: Table, secrets: Secrets, content: Content, outlook: Outlook, who: int, answer: int
) -> float:
    piece = table.pieces[who]
    if answer == Answer.BONUS_TURN:
        return _bonus_gain(table, secrets, content, outlook, who) - 2 * BLOODPOINT
    if answer == Answer.SUFFER:
        if table.question.kind == Question.WHISPERS:
            return -5.0 if piece.wounded else -1.0
        return 0.0 if piece.mad and piece.wounded else -8.0
    return -BLOODPOINT if answer == Answer.PAY or answer == Answer.GIVE else BLOODPOINT


_FAR_SIGHTED_QUESTIONS = set_of(
    (
        Question.PLAN,
        Question.MOVE_CARD,
        Question.PATH,
        Question.STEP,
        Question.PERK_TARGET,
        Question.ITEM_TARGET,
    )
)
_FAR_SIGHTED_PERKS = (
    _BONUS_TURNS
    | _STEPS_BEFORE_INTERACTING
    | set_of(
        (
            Perk.ALERT,
            Perk.BALANCED_LANDING,
            Perk.LEADER,
            Perk.ACE_IN_THE_HOLE,
            Perk.LIGHTWEIGHT,
        )
    )
)


@rule
def needs_look_ahead(table: Table, content: Content, who: int) -> bool:
    """Whether a legal action is scored by the worth of rooms, which is slow to work out."""
    question, choice = table.question.kind, table.choice
    for slot in range(PERK_SLOTS):
        perk = table.pieces[who].perks[slot]
        if has(choice.perk_slots, slot):
            own_turn = content.seat_of[current_turn(table).owner] == content.seat_of[who]
            if has(_FAR_SIGHTED_PERKS, perk) or (perk == Perk.URBAN_EVASION and own_turn):
                return True
    if question == Question.INTERACT:
        return has(choice.options, Deed.STARTLE_CROW)
    return has(_FAR_SIGHTED_QUESTIONS, question)

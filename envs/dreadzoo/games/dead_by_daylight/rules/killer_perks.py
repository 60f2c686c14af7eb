"""The Killers' 30 perks. The pack has each one's cost, number and text."""

from dreadzoo.engine import Frame, bit, has, members, push, rule, without
from dreadzoo.games.dead_by_daylight.actions import Act
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.rules.abilities import (
    Ability,
    always,
    any_exit,
    can_take_bonus_turn,
    expose_killers_card,
    generator_was_done,
    holds_a_card,
    killers_hidden_cards,
    subject_is_near,
    take_bloodpoints,
    take_bonus_turn,
    take_step,
    use_danger_die,
)
from dreadzoo.games.dead_by_daylight.rules.board import (
    all_rooms,
    current_move,
    current_roll,
    current_turn,
    current_window,
    floor_plan,
    free_lockers,
    gates_powered,
    is_near,
    near_rooms,
    stands,
    step_exits,
    survivors_in,
    survivors_with,
    together,
    wounded_survivors,
)
from dreadzoo.games.dead_by_daylight.rules.cards import has_cards, private_of, set_card, spend_card
from dreadzoo.games.dead_by_daylight.rules.dice import begin_roll, reroll, rerollable_dice
from dreadzoo.games.dead_by_daylight.rules.effects import gain, hide, set_progress, wound
from dreadzoo.games.dead_by_daylight.rules.killer_deeds import deeds_on_survivors
from dreadzoo.games.dead_by_daylight.rules.movement import take_exit
from dreadzoo.games.dead_by_daylight.rules.powers import demand
from dreadzoo.games.dead_by_daylight.rules.prompts import ask_piece, choose, window
from dreadzoo.games.dead_by_daylight.sets import all_below, bit_if
from dreadzoo.games.dead_by_daylight.state import (
    Happened,
    Manner,
    Openness,
    Place,
    Purpose,
    Question,
    Scope,
    State,
    Step,
    Table,
    Trigger,
    Window,
)
from dreadzoo.games.dead_by_daylight.vocabulary import (
    KILLER,
    MAX_ROOMS,
    NONE,
    SURVIVORS,
    Answer,
    Card,
    Deed,
    Obstacle,
    Perk,
    Prop,
)


@rule
def _can_push(table: Table, content: Content, who: int, moment: Window) -> int:
    return stands(table, moment.target)


@rule
def _brutal_strength(state: State, content: Content, who: int, target: int, amount: int) -> None:
    table, victim = state.table, current_window(state.table).target
    room = table.pieces[victim].room
    options = floor_plan(table, content, room).forward
    choose(
        table, content, Question.PUSH, KILLER, Act.EXIT, options=options, detail=victim, room=room
    )


@rule
def push_victim(state: State, content: Content, who: int, way: int, victim: int) -> None:
    take_exit(state, content, victim, way, Manner.PUSH)


@rule
def _near_check(table: Table, content: Content, who: int, moment: Window) -> int:
    return not current_roll(table).danger and is_near(table, content, who, moment.subject)


@rule
def _wounded_check(table: Table, content: Content, who: int, moment: Window) -> int:
    return not current_roll(table).danger and table.pieces[moment.subject].wounded != 0


@rule
def _healing_check(table: Table, content: Content, who: int, moment: Window) -> int:
    return not current_roll(table).danger and current_roll(table).purpose == Purpose.HEAL


@rule
def _shadowborn(state: State, content: Content, who: int, target: int, amount: int) -> None:
    state.table.killer_bonus_taken = 1
    ask_piece(state.table, content, Question.PLAN, KILLER)


@rule
def _bloodhound(state: State, content: Content, who: int, target: int, amount: int) -> None:
    gain(state.table, content, current_window(state.table).target, -amount)
    gain(state.table, content, KILLER, amount)


@rule
def _prey(table: Table, content: Content, who: int, moment: Window) -> int:
    found = 0
    for other in range(SURVIVORS):
        if stands(table, other) and table.pieces[other].planned:
            found |= bit_if(has_cards(table, content, other), other)
    return found


@rule
def _predator(state: State, content: Content, who: int, prey: int, amount: int) -> None:
    table, card = state.table, private_of(state, content, prey).plan[0]
    spend_card(table, content, prey, card, Happened.CARD_DISCARDED)
    table.pieces[prey].planned = 0
    table.pieces[prey].openness = Openness.FACE_DOWN
    ask_piece(table, content, Question.PLAN, prey)


@rule
def _enduring(state: State, content: Content, who: int, target: int, amount: int) -> None:
    current_move(state.table).stopped = 0


@rule
def _unplayed_slots(table: Table, content: Content, who: int, moment: Window) -> int:
    piece = table.pieces[KILLER]
    unplayed = without(all_below(piece.planned), all_below(piece.played))
    return unplayed if has_cards(table, content, who) else 0


@rule
def _tinkerer(state: State, content: Content, who: int, slot: int, amount: int) -> None:
    ask_piece(state.table, content, Question.SWAP_CARD, KILLER, slot)


@rule
def swap_card(state: State, content: Content, asked: Frame, kind: Act, card: int) -> None:
    state.table.returned_card = state.table.pieces[KILLER].shown[asked.detail]
    set_card(state, content, KILLER, asked.detail, card)


@rule
def _anyone(table: Table, content: Content, who: int, moment: Window) -> int:
    return survivors_in(table, all_rooms(table, content))


@rule
def _anyone_wounded(table: Table, content: Content, who: int, moment: Window) -> int:
    return survivors_in(table, all_rooms(table, content)) & wounded_survivors(table)


@rule
def _stridor(state: State, content: Content, who: int, victim: int, amount: int) -> None:
    state.table.pieces[victim].openness = Openness.FACE_UP_FIRST


@rule
def _whispers(state: State, content: Content, who: int, victim: int, price: int) -> None:
    demand(state.table, content, Question.WHISPERS, victim, price)


@rule
def answer_whispers(state: State, content: Content, who: int, answer: int, price: int) -> None:
    piece = state.table.pieces[who]
    if answer == Answer.PAY:
        gain(state.table, content, who, -price)
    elif piece.openness == Openness.FACE_DOWN:
        piece.openness = Openness.FACE_UP


@rule
def _third_seal(state: State, content: Content, who: int, target: int, amount: int) -> None:
    ask_piece(state.table, content, Question.SEAL_CARD, KILLER)


@rule
def seal_card(state: State, content: Content, asked: Frame, kind: Act, card: int) -> None:
    spend_card(state.table, content, KILLER, card, Happened.CARD_DISCARDED)
    state.table.sealed_card = card


@rule
def _unattended_generators(table: Table, content: Content, who: int, moment: Window) -> int:
    found = 0
    for room in range(MAX_ROOMS):
        if table.rooms[room].progress and not survivors_in(table, bit(room)):
            found |= bit_if(table.rooms[room].props[Prop.GENERATOR], room)
    return found


@rule
def _ruin(state: State, content: Content, who: int, room: int, amount: int) -> None:
    set_progress(state.table, KILLER, room, max(state.table.rooms[room].progress - amount, 0))


@rule
def _nobody_hooked(table: Table, content: Content, who: int, moment: Window) -> int:
    return not survivors_in(table, all_rooms(table, content), Place.HOOKED)


@rule
def _near_and_healthy(table: Table, content: Content, who: int, moment: Window) -> int:
    return without(survivors_in(table, near_rooms(table, content, who)), wounded_survivors(table))


@rule
def _overcharge(state: State, content: Content, who: int, victim: int, amount: int) -> None:
    wound(state.table, victim)


@rule
def _overwhelm(state: State, content: Content, who: int, target: int, amount: int) -> None:
    user = current_window(state.table).subject
    begin_roll(state.table, user, Purpose.OVERWHELMING_PRESENCE, NONE, danger=True)


@rule
def _no_witness(table: Table, content: Content, who: int, moment: Window) -> int:
    return not survivors_with(table, KILLER)


@rule
def _can_follow(table: Table, content: Content, who: int, moment: Window) -> int:
    """The Killer cannot follow against an arrow, over a pallet or while carrying (DBD-R26)."""
    move = current_move(table)
    barred = move.against_arrow or (move.obstacle == Obstacle.PALLET and move.manner != Manner.PUSH)
    return together(table, who, moment.subject) and not barred and table.carried == NONE


@rule
def _thrill(state: State, content: Content, who: int, target: int, amount: int) -> None:
    current_move(state.table).followers |= bit(KILLER)


@rule
def _murmur_exits(table: Table, content: Content, who: int, moment: Window) -> int:
    move = current_move(table)
    one_way = move.path != NONE and content.maps[table.map].path_kinds[move.path] == Card.VAULT
    return step_exits(table, content, who) if one_way or move.obstacle == Obstacle.WALL else 0


@rule
def _wounded_and_here(table: Table, content: Content, who: int, moment: Window) -> int:
    return table.pieces[moment.subject].wounded != 0 and together(table, who, moment.subject)


@rule
def _deerstalker(state: State, content: Content, who: int, target: int, amount: int) -> None:
    begin_roll(
        state.table, current_window(state.table).subject, Purpose.DEERSTALKER, NONE, danger=True
    )


@rule
def _attacks_unmoved(table: Table, content: Content, who: int, moment: Window) -> int:
    turn, intent = current_turn(table), table.intent
    return turn.owner == who and not (turn.moved or intent.stopped) and intent.deed == Deed.ATTACK


@rule
def _insidious(state: State, content: Content, who: int, target: int, amount: int) -> None:
    """The pick-up is declared anew, so that a Flashlight can answer it."""
    state.table.intent.deed = Deed.PICK_UP
    window(state.table, Trigger.KILLER_INTERACTING, KILLER, state.table.intent.target)


@rule
def _endgame_turn(table: Table, content: Content, who: int, moment: Window) -> int:
    own_turn = moment.subject == who
    return own_turn and gates_powered(table, content) and can_take_bonus_turn(table, content, who)


@rule
def _another_victim(table: Table, content: Content, who: int, moment: Window) -> int:
    return deeds_on_survivors(table, bit(moment.target)) != 0


@rule
def _unrelenting(state: State, content: Content, who: int, target: int, amount: int) -> None:
    spared = bit(current_window(state.table).target)
    push(state.table, Step.INTERACT, KILLER, Scope.SURVIVORS_ONLY, spared)


@rule
def _by_a_locker(table: Table, content: Content, who: int, moment: Window) -> int:
    stayed = has(survivors_in(table, bit(moment.target)), moment.subject)
    return bit_if(stayed and free_lockers(table, moment.target) > 0, moment.subject)


@rule
def _distressing(state: State, content: Content, who: int, victim: int, amount: int) -> None:
    hide(state.table, victim)


@rule
def _carry_dice(table: Table, content: Content, who: int, moment: Window) -> int:
    return current_roll(table).purpose == Purpose.CARRY and rerollable_dice(table) != 0


@rule
def _iron_grasp(state: State, content: Content, who: int, target: int, amount: int) -> None:
    for die in members(rerollable_dice(state.table)):
        reroll(state, content, die)


_PLANNING_START = (Trigger.PLANNING_START,)
_PLANNING_END = (Trigger.PLANNING_END,)
_CHECKING = (Trigger.CHECKING,)

KILLER_ABILITIES = {
    Perk.BRUTAL_STRENGTH: Ability((Trigger.ATTACKED,), _can_push, _brutal_strength),
    Perk.UNNERVING_PRESENCE: Ability(_CHECKING, _near_check, use_danger_die),
    Perk.AGITATION: Ability((Trigger.ATTACKED,), any_exit, take_step, Act.EXIT),
    Perk.SHADOWBORN: Ability(_PLANNING_END, holds_a_card, _shadowborn),
    Perk.BLOODHOUND: Ability((Trigger.HOOKED,), always, _bloodhound),
    Perk.PREDATOR: Ability(_PLANNING_END, _prey, _predator, Act.SURVIVOR),
    Perk.LIGHTBORN: Ability(_PLANNING_END, killers_hidden_cards, expose_killers_card, Act.SLOT),
    Perk.ENDURING: Ability((Trigger.AT_PALLET,), always, _enduring),
    Perk.TINKERER: Ability((Trigger.GENERATOR_DONE,), _unplayed_slots, _tinkerer, Act.SLOT),
    Perk.STRIDOR: Ability(_PLANNING_START, _anyone_wounded, _stridor, Act.SURVIVOR),
    Perk.THANATOPHOBIA: Ability(_CHECKING, _wounded_check, use_danger_die),
    Perk.A_NURSES_CALLING: Ability((Trigger.HEALED,), always, take_bloodpoints),
    Perk.THIRD_SEAL: Ability(_PLANNING_START, always, _third_seal),
    Perk.DEVOUR_HOPE: Ability((Trigger.CLEANUP_START,), generator_was_done, take_bonus_turn),
    Perk.RUIN: Ability(_PLANNING_START, _unattended_generators, _ruin, Act.ROOM),
    Perk.MONITOR_AND_ABUSE: Ability((Trigger.CLEANUP_END,), _nobody_hooked, take_bloodpoints),
    Perk.OVERCHARGE: Ability((Trigger.DAMAGED,), _near_and_healthy, _overcharge, Act.SURVIVOR),
    Perk.OVERWHELMING_PRESENCE: Ability((Trigger.USING_ITEM,), subject_is_near, _overwhelm),
    Perk.MONSTROUS_SHRINE: Ability((Trigger.HOOKED,), _no_witness, take_bloodpoints),
    Perk.SPIES_FROM_THE_SHADOWS: Ability((Trigger.CROW_REVEALED,), always, take_bloodpoints),
    Perk.THRILL_OF_THE_HUNT: Ability((Trigger.MOVING,), _can_follow, _thrill),
    Perk.BITTER_MURMUR: Ability((Trigger.KILLER_ENTERED,), _murmur_exits, take_step, Act.EXIT),
    Perk.DEERSTALKER: Ability((Trigger.LEAVING,), _wounded_and_here, _deerstalker),
    Perk.INSIDIOUS: Ability((Trigger.KILLER_INTERACTING,), _attacks_unmoved, _insidious),
    Perk.NO_ONE_ESCAPES_DEATH: Ability((Trigger.TURN_END,), _endgame_turn, take_bonus_turn),
    Perk.WHISPERS: Ability(_PLANNING_START, _anyone, _whispers, Act.SURVIVOR),
    Perk.SLOPPY_BUTCHER: Ability(_CHECKING, _healing_check, use_danger_die),
    Perk.UNRELENTING: Ability((Trigger.ATTACKED, Trigger.PICKED_UP), _another_victim, _unrelenting),
    Perk.DISTRESSING: Ability((Trigger.ARRIVED,), _by_a_locker, _distressing),
    Perk.IRON_GRASP: Ability((Trigger.ROLLED,), _carry_dice, _iron_grasp),
}

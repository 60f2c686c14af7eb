"""The Survivors' 35 perks. The pack has each one's cost, number and text."""

from dreadzoo.engine import bit, has, push, rule, total, without
from dreadzoo.games.dead_by_daylight.actions import Act
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.rules.abilities import (
    Ability,
    always,
    any_exit,
    expose_killers_card,
    generator_was_done,
    holds_a_card,
    is_subject,
    killers_hidden_cards,
    take_bloodpoints,
    take_bonus_turn,
    take_step,
    use_danger_die,
)
from dreadzoo.games.dead_by_daylight.rules.board import (
    WALLS,
    all_rooms,
    current_move,
    current_roll,
    current_turn,
    current_window,
    exits_clear_of,
    floor_plan,
    free_lockers,
    is_near,
    near_rooms,
    paths_with,
    stands,
    step_exits,
    survivors_in,
    survivors_with,
    together,
)
from dreadzoo.games.dead_by_daylight.rules.cards import has_cards
from dreadzoo.games.dead_by_daylight.rules.dice import begin_roll
from dreadzoo.games.dead_by_daylight.rules.effects import (
    bonus_turn,
    gain,
    give_step,
    hide,
    move_prop,
    return_lifted_walls,
    set_obstacle,
)
from dreadzoo.games.dead_by_daylight.rules.items import take_item
from dreadzoo.games.dead_by_daylight.rules.movement import take_exit
from dreadzoo.games.dead_by_daylight.rules.prompts import ask_piece, window
from dreadzoo.games.dead_by_daylight.rules.survivor_deeds import (
    do_survivor_deed,
    patients,
    sabotage,
    survivor_deeds,
)
from dreadzoo.games.dead_by_daylight.rules.trading_perks import (
    ace_in_the_hole,
    empathy,
    empathy_partners,
    swap_rooms,
)
from dreadzoo.games.dead_by_daylight.sets import bit_if
from dreadzoo.games.dead_by_daylight.state import (
    Manner,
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
    EXITS,
    FAILURE,
    KILLER,
    NONE,
    Answer,
    Deed,
    Obstacle,
    Perk,
    Prop,
)


@rule
def _near_teammates(table: Table, content: Content, who: int, moment: Window) -> int:
    return without(survivors_in(table, near_rooms(table, content, who)), bit(who))


@rule
def _prove_thyself(state: State, content: Content, who: int, other: int, amount: int) -> None:
    push(state.table, Step.INTERACT, other, Scope.ANYTHING)
    window(state.table, Trigger.BEFORE_INTERACTION, other)


@rule
def _leader_followers(table: Table, content: Content, who: int, moment: Window) -> int:
    if current_move(table).against_arrow:
        return 0
    if moment.subject == who:
        return without(survivors_with(table, who), current_move(table).followers)
    return without(bit_if(together(table, who, moment.subject), who), current_move(table).followers)


@rule
def _leader(state: State, content: Content, who: int, follower: int, amount: int) -> None:
    current_move(state.table).followers |= bit(follower)


@rule
def _can_bond(table: Table, content: Content, who: int, moment: Window) -> int:
    alone = current_roll(table).dice == 1
    return alone and moment.subject != who and is_near(table, content, who, moment.subject)


@rule
def _bond(state: State, content: Content, who: int, target: int, dice: int) -> None:
    """The dice are danger dice if the check uses one (DBD-R22)."""
    current_roll(state.table).dice = dice


@rule
def _sprint_burst_exits(table: Table, content: Content, who: int, moment: Window) -> int:
    """After a move by card, any path will do, the one just taken included (DBD-R20)."""
    by_card = moment.subject == who and current_move(table).manner == Manner.CARD
    return step_exits(table, content, who) if by_card else 0


@rule
def _killer_came(table: Table, content: Content, who: int, moment: Window) -> int:
    return table.pieces[who].room == moment.target


@rule
def _can_hide(table: Table, content: Content, who: int, moment: Window) -> int:
    return table.pieces[who].room == moment.target and free_lockers(table, moment.target) > 0


@rule
def _quick_and_quiet(state: State, content: Content, who: int, target: int, amount: int) -> None:
    hide(state.table, who)


@rule
def _botany_patients(table: Table, content: Content, who: int, moment: Window) -> int:
    own_turn = moment.subject == who and current_turn(table).owner == who
    return patients(table, who) if own_turn else 0


@rule
def _self_if_wounded(table: Table, content: Content, who: int, moment: Window) -> int:
    return bit_if(moment.subject == who and table.pieces[who].wounded != 0, who)


@rule
def _heal_on_danger(state: State, content: Content, who: int, patient: int, amount: int) -> None:
    begin_roll(state.table, who, Purpose.FIRST_AID, patient, danger=True)


@rule
def _can_steel(table: Table, content: Content, who: int, moment: Window) -> int:
    return current_roll(table).result == FAILURE and is_near(table, content, who, moment.subject)


@rule
def _iron_will(state: State, content: Content, who: int, target: int, amount: int) -> None:
    current_roll(state.table).result = FAILURE + 1


@rule
def _crow_destinations(table: Table, content: Content, who: int, moment: Window) -> int:
    room = table.pieces[who].room
    has_crow = table.rooms[room].props[Prop.CROW]
    return without(all_rooms(table, content), bit(room)) if has_crow else 0


@rule
def _calm_spirit(state: State, content: Content, who: int, room: int, amount: int) -> None:
    move_prop(state.table, who, Prop.CROW, state.table.pieces[who].room, room)


@rule
def _saboteur_ways(table: Table, content: Content, who: int, moment: Window) -> int:
    if moment.subject != who:
        return 0
    card = content.perks[Perk.SABOTEUR]
    affordable = table.pieces[who].bloodpoints >= card.cost + card.surcharge
    may_move = moment.target != who and has_cards(table, content, who)
    return bit(Answer.TAKE) | bit_if(affordable and may_move, Answer.BONUS_TURN)


@rule
def _saboteur(state: State, content: Content, who: int, way: int, amount: int) -> None:
    if way == Answer.TAKE:
        gain(state.table, content, who, amount)
    else:
        gain(state.table, content, who, -content.perks[Perk.SABOTEUR].surcharge)
        bonus_turn(state.table, who)


@rule
def _landing_exits(table: Table, content: Content, who: int, moment: Window) -> int:
    if current_turn(table).owner != who:
        return 0
    return exits_clear_of(table, content, table.pieces[who].room, WALLS, any_direction=True)


@rule
def _balanced_landing(state: State, content: Content, who: int, way: int, amount: int) -> None:
    gain(state.table, content, who, amount)
    take_exit(state, content, who, way, Manner.STEP)


@rule
def _walls(table: Table, content: Content, who: int, moment: Window) -> int:
    return paths_with(table, Obstacle.WALL)


@rule
def _urban_evasion(state: State, content: Content, who: int, path: int, amount: int) -> None:
    set_obstacle(state.table, who, path, Obstacle.LIFTED_WALL)
    current_turn(state.table).lifted_walls |= bit(path)


@rule
def _streetwise(state: State, content: Content, who: int, target: int, amount: int) -> None:
    state.table.rooms[current_window(state.table).target].props[Prop.CHEST] += 1


@rule
def _can_raise(table: Table, content: Content, who: int, moment: Window) -> int:
    return moment.subject == who and has_cards(table, content, who)


@rule
def _up_the_ante(state: State, content: Content, who: int, target: int, amount: int) -> None:
    gain(state.table, content, KILLER, amount)
    return_lifted_walls(state.table)
    bonus_turn(state.table, who)


@rule
def _onward_exits(table: Table, content: Content, who: int, moment: Window) -> int:
    """After one's own move on one's own turn: the exits along another path."""
    if moment.subject != who or current_turn(table).owner != who:
        return 0
    plan, found = floor_plan(table, content, table.pieces[who].room), 0
    for way in range(EXITS):
        found |= bit_if(plan.ways[way].path != current_move(table).path, way)
    return found & step_exits(table, content, who)


@rule
def _lithe_exits(table: Table, content: Content, who: int, moment: Window) -> int:
    move = current_move(table)
    if move.obstacle == Obstacle.PALLET or table.rooms[move.origin].props[Prop.PALLET]:
        return _onward_exits(table, content, who, moment)
    return 0


@rule
def _dark_sense_exits(table: Table, content: Content, who: int, moment: Window) -> int:
    has_props = total(table.rooms[moment.target].props)
    return 0 if has_props else _onward_exits(table, content, who, moment)


@rule
def _technician(state: State, content: Content, who: int, target: int, amount: int) -> None:
    push(state.table, Step.INTERACT, who, Scope.NO_REPAIR)
    window(state.table, Trigger.BEFORE_INTERACTION, who)


@rule
def _small_game(state: State, content: Content, who: int, target: int, amount: int) -> None:
    gain(state.table, content, KILLER, -amount)


@rule
def _healed_other(table: Table, content: Content, who: int, moment: Window) -> int:
    other = moment.target
    able = moment.subject == who and other != who and stands(table, other)
    return bit_if(able and has_cards(table, content, other), other)


@rule
def _well_make_it(state: State, content: Content, who: int, other: int, amount: int) -> None:
    bonus_turn(state.table, other)


@rule
def _own_plain_check(table: Table, content: Content, who: int, moment: Window) -> int:
    return moment.subject == who and not current_roll(table).danger


@rule
def _is_hooked(table: Table, content: Content, who: int, moment: Window) -> int:
    return table.pieces[who].place == Place.HOOKED


@rule
def _slippery_meat(state: State, content: Content, who: int, target: int, amount: int) -> None:
    sabotage(state.table, content, who, who)


@rule
def _was_wounded(table: Table, content: Content, who: int, moment: Window) -> int:
    return table.pieces[who].wounded_this_round != 0 and has_cards(table, content, who)


@rule
def _anyone_if_at_gate(table: Table, content: Content, who: int, moment: Window) -> int:
    at_gate = table.rooms[table.pieces[who].room].props[Prop.GATE]
    return survivors_in(table, all_rooms(table, content)) if at_gate else 0


@rule
def _no_one_left_behind(state: State, content: Content, who: int, other: int, amount: int) -> None:
    give_step(state.table, other, optional=True)


@rule
def _spine_chill(state: State, content: Content, who: int, target: int, amount: int) -> None:
    begin_roll(state.table, who, Purpose.SPINE_CHILL, NONE, danger=True)


@rule
def _took_part(table: Table, content: Content, who: int, moment: Window) -> int:
    return moment.subject == who or moment.target == who


@rule
def _kindred(state: State, content: Content, who: int, target: int, amount: int) -> None:
    moment = current_window(state.table)
    gain(state.table, content, moment.subject, amount)
    if moment.target != NONE and moment.target != moment.subject:
        gain(state.table, content, moment.target, amount)


@rule
def _lightweight(state: State, content: Content, who: int, target: int, amount: int) -> None:
    ask_piece(state.table, content, Question.MOVE_CARD, who)


@rule
def _plunder(state: State, content: Content, who: int, target: int, amount: int) -> None:
    for _ in range(amount):
        take_item(state, content, who)


@rule
def _can_use_crow(table: Table, content: Content, who: int, moment: Window) -> int:
    came = table.pieces[who].room == moment.target
    return came and has(survivor_deeds(table, content, who), Deed.STARTLE_CROW)


@rule
def _premonition(state: State, content: Content, who: int, target: int, amount: int) -> None:
    do_survivor_deed(state.table, content, who, Deed.STARTLE_CROW, NONE)


@rule
def _at_another_generator(table: Table, content: Content, who: int, moment: Window) -> int:
    room = table.pieces[who].room
    return room != moment.target and table.rooms[room].props[Prop.GENERATOR] != 0


@rule
def _deja_vu(state: State, content: Content, who: int, target: int, amount: int) -> None:
    do_survivor_deed(state.table, content, who, Deed.REPAIR, NONE)


_AS_INTERACTION = (Trigger.INTERACTION,)
_TURN_START = (Trigger.TURN_START,)
_ARRIVED = (Trigger.ARRIVED,)
_KILLER_ENTERED = (Trigger.KILLER_ENTERED,)

SURVIVOR_ABILITIES = {
    Perk.PROVE_THYSELF: Ability(_AS_INTERACTION, _near_teammates, _prove_thyself, Act.SURVIVOR),
    Perk.LEADER: Ability((Trigger.MOVING,), _leader_followers, _leader, Act.SURVIVOR),
    Perk.BOND: Ability((Trigger.CHECKING,), _can_bond, _bond),
    Perk.SPRINT_BURST: Ability(_ARRIVED, _sprint_burst_exits, take_step, Act.EXIT),
    Perk.ADRENALINE: Ability((Trigger.CLEANUP_START,), generator_was_done, take_bonus_turn),
    Perk.QUICK_AND_QUIET: Ability(_KILLER_ENTERED, _can_hide, _quick_and_quiet),
    Perk.BOTANY_KNOWLEDGE: Ability(
        (Trigger.TURN_START, Trigger.BEFORE_INTERACTION),
        _botany_patients,
        _heal_on_danger,
        Act.SURVIVOR,
    ),
    Perk.EMPATHY: Ability(_TURN_START, empathy_partners, empathy, Act.SURVIVOR),
    Perk.SELF_CARE: Ability(_TURN_START, _self_if_wounded, _heal_on_danger),
    Perk.IRON_WILL: Ability((Trigger.FAILED,), _can_steel, _iron_will),
    Perk.CALM_SPIRIT: Ability(_AS_INTERACTION, _crow_destinations, _calm_spirit, Act.ROOM),
    Perk.SABOTEUR: Ability((Trigger.SABOTAGED,), _saboteur_ways, _saboteur, Act.ANSWER),
    Perk.BALANCED_LANDING: Ability(_AS_INTERACTION, _landing_exits, _balanced_landing, Act.EXIT),
    Perk.URBAN_EVASION: Ability(_TURN_START, _walls, _urban_evasion, Act.PATH),
    Perk.STREETWISE: Ability((Trigger.CHEST_SEARCHED,), is_subject, _streetwise),
    Perk.OPEN_HANDED: Ability(_TURN_START, killers_hidden_cards, expose_killers_card, Act.SLOT),
    Perk.ACE_IN_THE_HOLE: Ability(
        (Trigger.BEFORE_INTERACTION,), swap_rooms, ace_in_the_hole, Act.ROOM
    ),
    Perk.UP_THE_ANTE: Ability((Trigger.TURN_END,), _can_raise, _up_the_ante),
    Perk.LITHE: Ability(_ARRIVED, _lithe_exits, take_step, Act.EXIT),
    Perk.ALERT: Ability((Trigger.OBSTACLE_BROKEN, Trigger.DAMAGING), any_exit, take_step, Act.EXIT),
    Perk.TECHNICIAN: Ability((Trigger.REPAIR_FAILED,), is_subject, _technician),
    Perk.SMALL_GAME: Ability((Trigger.CLEANSED,), is_subject, _small_game),
    Perk.WELL_MAKE_IT: Ability((Trigger.HEALED,), _healed_other, _well_make_it),
    Perk.THIS_IS_NOT_HAPPENING: Ability((Trigger.CHECKING,), _own_plain_check, use_danger_die),
    Perk.SLIPPERY_MEAT: Ability((Trigger.PLANNING_START,), _is_hooked, _slippery_meat),
    Perk.RESILIENCE: Ability((Trigger.CLEANUP_START,), _was_wounded, take_bonus_turn),
    Perk.NO_ONE_LEFT_BEHIND: Ability(
        _AS_INTERACTION, _anyone_if_at_gate, _no_one_left_behind, Act.SURVIVOR
    ),
    Perk.SPINE_CHILL: Ability(_KILLER_ENTERED, _killer_came, _spine_chill),
    Perk.DARK_SENSE: Ability(_ARRIVED, _dark_sense_exits, take_step, Act.EXIT),
    Perk.HOPE: Ability((Trigger.GENERATOR_DONE,), always, take_bloodpoints),
    Perk.KINDRED: Ability((Trigger.SABOTAGED,), _took_part, _kindred),
    Perk.LIGHTWEIGHT: Ability((Trigger.PLANNING_END,), holds_a_card, _lightweight),
    Perk.PLUNDERERS_INSTINCT: Ability((Trigger.DRAWING,), is_subject, _plunder),
    Perk.PREMONITION: Ability(_KILLER_ENTERED, _can_use_crow, _premonition),
    Perk.DEJA_VU: Ability((Trigger.DAMAGING,), _at_another_generator, _deja_vu),
}

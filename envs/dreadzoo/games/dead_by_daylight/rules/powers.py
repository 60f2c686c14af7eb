"""The six Killers' powers (DBD-53, DBD-R19)."""

from dreadzoo.engine import Frame, bit, count_bits, has, push, rule, without
from dreadzoo.games.dead_by_daylight.actions import Act
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.rules.board import (
    ANY_COMPONENT,
    all_rooms,
    current_move,
    exits_clear_of,
    exits_of_kind,
    floor_plan,
    in_turn_order,
    near_rooms,
    paths_with,
    power_of,
    stands,
    survivors_in,
    wounded_survivors,
)
from dreadzoo.games.dead_by_daylight.rules.cards import spend_card, unspent_cards
from dreadzoo.games.dead_by_daylight.rules.dice import begin_roll
from dreadzoo.games.dead_by_daylight.rules.effects import gain, set_obstacle, wound
from dreadzoo.games.dead_by_daylight.rules.movement import begin_move
from dreadzoo.games.dead_by_daylight.rules.prompts import choose, note
from dreadzoo.games.dead_by_daylight.rules.survivor_deeds import empty_exits
from dreadzoo.games.dead_by_daylight.sets import bit_if
from dreadzoo.games.dead_by_daylight.state import (
    Happened,
    Manner,
    Purpose,
    Question,
    Scope,
    State,
    Step,
    Table,
)
from dreadzoo.games.dead_by_daylight.vocabulary import (
    KILLER,
    MAX_ROOMS,
    NONE,
    PATH_KINDS,
    SURVIVORS,
    Answer,
    Obstacle,
    Power,
    Prop,
)


@rule
def power_targets(table: Table, content: Content) -> int:
    """The exits or rooms that the power can be aimed at. The Chainsaw's depend on the hand."""
    power, room = power_of(table, content), table.pieces[KILLER].room
    near, tokens = near_rooms(table, content, KILLER), content.powers[power].tokens
    found = 0
    if power == Power.BEAR_TRAP and tokens:
        found = empty_exits(table, content, room)
    elif power == Power.WAILING_BELL:
        found = without(all_rooms(table, content), near)
    elif power == Power.SPENCERS_LAST_BREATH:
        found = without(near, bit(room))
    elif power == Power.PHANTASM_TRAP:
        for other in range(MAX_ROOMS):
            tokens -= table.rooms[other].phantasm
        found = bit_if(tokens > 0 and not table.rooms[room].phantasm, room)
    elif power == Power.CARTERS_SPARK:
        for who in range(SURVIVORS):
            found |= bit_if(stands(table, who), table.pieces[who].room)
        found &= near
    return found


@rule
def _spend_power(table: Table, content: Content) -> None:
    table.power_used = 1
    note(table, Happened.POWER_USED, KILLER, power_of(table, content))


@rule
def use_power(table: Table, content: Content) -> None:
    _spend_power(table, content)
    block = Act.EXIT if power_of(table, content) == Power.BEAR_TRAP else Act.ROOM
    choose(
        table, content, Question.POWER_TARGET, KILLER, block, options=power_targets(table, content)
    )


@rule
def aim_power(state: State, content: Content, who: int, target: int, detail: int) -> None:
    table, power = state.table, power_of(state.table, content)
    if power == Power.BEAR_TRAP:
        path = floor_plan(table, content, table.pieces[KILLER].room).ways[target].path
        traps = paths_with(table, Obstacle.BEAR_TRAP)
        has_spare = count_bits(traps) < content.powers[power].tokens
        choose(
            table,
            content,
            Question.MOVE_TRAP,
            KILLER,
            Act.PATH,
            options=traps,
            detail=path,
            optional=has_spare,
        )
    elif power == Power.PHANTASM_TRAP:
        table.rooms[target].phantasm = 1
        if table.rooms[target].props[Prop.TOTEM]:
            gain(table, content, KILLER, content.powers[power].amount)
    elif power == Power.CARTERS_SPARK:
        for position in range(SURVIVORS - 1, -1, -1):
            if has(survivors_in(table, bit(target)), in_turn_order(table, position)):
                push(table, Step.SHOCK, in_turn_order(table, position))
    else:
        begin_move(table, KILLER, target, NONE, Manner.JUMP)


@rule
def set_bear_trap(state: State, content: Content, who: int, old_path: int, path: int) -> None:
    if old_path != NONE:
        set_obstacle(state.table, KILLER, old_path, Obstacle.NOTHING)
    set_obstacle(state.table, KILLER, path, Obstacle.BEAR_TRAP)


@rule
def chainsaw_exits(table: Table, content: Content) -> int:
    if table.power_used or power_of(table, content) != Power.CHAINSAW:
        return 0
    return exits_clear_of(table, content, table.pieces[KILLER].room, ANY_COMPONENT)


@rule
def chainsaw_cards(table: Table, content: Content) -> int:
    """The cards that would work the Chainsaw, if they are in the hand."""
    exits, cards = chainsaw_exits(table, content), 0
    for card in range(PATH_KINDS):
        cards |= bit_if(exits & exits_of_kind(card) != 0, card)
    return cards & unspent_cards(table, content, KILLER)


@rule
def use_chainsaw(table: Table, content: Content, card: int) -> None:
    options = chainsaw_exits(table, content) & exits_of_kind(card)
    _spend_power(table, content)
    spend_card(table, content, KILLER, card, Happened.CARD_DISCARDED)
    choose(table, content, Question.PATH, KILLER, Act.EXIT, options=options, detail=Manner.CHAINSAW)


@rule
def offer_saw_victims(state: State, content: Content, frame: Frame) -> None:
    table = state.table
    healthy = without(survivors_in(table, bit(frame.argument)), wounded_survivors(table))
    choose(table, content, Question.SAW_VICTIM, KILLER, Act.SURVIVOR, options=healthy)


@rule
def saw(state: State, content: Content, who: int, victim: int, detail: int) -> None:
    wound(state.table, victim)


@rule
def spring_phantasm(state: State, content: Content, frame: Frame) -> None:
    table, who, room = state.table, frame.seat, frame.argument
    table.rooms[room].phantasm = 0
    note(table, Happened.PHANTASM_SPRUNG, who, room)
    begin_roll(table, who, Purpose.PHANTASM, room)


@rule
def answer_phantasm(state: State, content: Content, who: int, answer: int, face: int) -> None:
    table, room = state.table, current_move(state.table).destination
    if answer == Answer.TAKE:
        gain(table, content, KILLER, content.powers[Power.PHANTASM_TRAP].amount)
        return
    gain(table, content, KILLER, -face)
    push(table, Step.AMBUSH, KILLER, room)
    if table.pieces[KILLER].room != room:
        begin_move(table, KILLER, room, NONE, Manner.JUMP)


@rule
def ambush(state: State, content: Content, frame: Frame) -> None:
    """The Hag interacts with a Survivor at the sprung trap, unless she was kept from it."""
    if state.table.pieces[KILLER].room == frame.argument:
        push(state.table, Step.INTERACT, KILLER, Scope.SURVIVORS_ONLY)


@rule
def demand(table: Table, content: Content, question: int, who: int, price: int) -> None:
    """Have a Survivor pay, if they can and want to, or suffer."""
    options = bit(Answer.SUFFER) | bit_if(table.pieces[who].bloodpoints >= price, Answer.PAY)
    choose(table, content, question, who, Act.ANSWER, options=options, detail=price)


@rule
def shock(state: State, content: Content, frame: Frame) -> None:
    price = content.powers[Power.CARTERS_SPARK].amount
    demand(state.table, content, Question.SPARK, frame.seat, price)


@rule
def answer_spark(state: State, content: Content, who: int, answer: int, price: int) -> None:
    table, tokens = state.table, content.powers[Power.CARTERS_SPARK].tokens
    for other in range(SURVIVORS):
        tokens -= table.pieces[other].mad
    if answer == Answer.PAY:
        gain(table, content, who, -price)
    elif table.pieces[who].mad:
        wound(table, who)
    elif tokens > 0:
        table.pieces[who].mad = 1
        note(table, Happened.MADNESS, who, amount=1)

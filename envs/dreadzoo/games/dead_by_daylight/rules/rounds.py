"""The four phases of a round, and the turns within them (DBD-7)."""

from dreadzoo.engine import Frame, bit, clear, push, rule
from dreadzoo.games.dead_by_daylight.actions import Act
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.rules.abilities import can_take_bonus_turn
from dreadzoo.games.dead_by_daylight.rules.board import (
    bonus_turn_price,
    current_turn,
    in_turn_order,
)
from dreadzoo.games.dead_by_daylight.rules.cards import (
    expose_card,
    has_cards,
    private_of,
    set_card,
    spend_card,
)
from dreadzoo.games.dead_by_daylight.rules.effects import (
    add_sacrifice,
    bonus_turn,
    gain,
    give_turn,
    return_lifted_walls,
    stop_turn,
)
from dreadzoo.games.dead_by_daylight.rules.movement import move_by_card
from dreadzoo.games.dead_by_daylight.rules.prompts import (
    ask_piece,
    choose,
    could_react,
    deeper,
    note,
    window,
)
from dreadzoo.games.dead_by_daylight.rules.reactions import ready_perks
from dreadzoo.games.dead_by_daylight.sets import all_below
from dreadzoo.games.dead_by_daylight.state import (
    Happened,
    Openness,
    Phase,
    Place,
    Question,
    Scope,
    State,
    Step,
    Trigger,
)
from dreadzoo.games.dead_by_daylight.vocabulary import (
    KILLER,
    NONE,
    PATH_KINDS,
    PIECES,
    PLAN_SLOTS,
    SURVIVORS,
    Answer,
)


@rule
def start_round(state: State, content: Content) -> None:
    table = state.table
    table.round += 1
    table.phase = Phase.PLANNING
    ready_perks(table)
    note(table, Happened.ROUND_BEGAN, table.first)
    push(table, Step.PLAN_NEXT)
    if content.table_talk:
        for position in range(SURVIVORS - 1, -1, -1):
            push(table, Step.TALK, in_turn_order(table, position))
    window(table, Trigger.PLANNING_START)


@rule
def offer_talk(state: State, content: Content, frame: Frame) -> None:
    """All speak before anyone plans, and nothing holds them to their word (DBD-9)."""
    table, who = state.table, frame.seat
    if table.pieces[who].place != Place.HOOKED:
        cards = all_below(PATH_KINDS)
        choose(table, content, Question.ANNOUNCE, who, Act.CARD, options=cards, optional=True)


@rule
def talk(state: State, content: Content, who: int, card: int, detail: int) -> None:
    state.table.pieces[who].announced = card
    note(state.table, Happened.ANNOUNCED, who, card)


@rule
def plan_next(state: State, content: Content, frame: Frame) -> None:
    """Face-up cards are set first, then the other Survivors', then the Killer's two (DBD-8).

    Hooked Survivors do not plan (DBD-60).
    """
    table, planner, openness = state.table, KILLER, -1
    for position in range(SURVIVORS):
        who = in_turn_order(table, position)
        piece = table.pieces[who]
        if not piece.planned and piece.place != Place.HOOKED and piece.openness > openness:
            planner, openness = who, piece.openness
    if table.pieces[KILLER].planned < 2:
        push(table, Step.PLAN_NEXT)
        ask_piece(table, content, Question.PLAN, planner)
    else:
        push(table, Step.SURVIVOR_PHASE)
        window(table, Trigger.PLANNING_END)


@rule
def plan_card(state: State, content: Content, asked: Frame, kind: Act, card: int) -> None:
    who = asked.argument
    piece = state.table.pieces[who]
    set_card(state, content, who, piece.planned, card)
    if piece.openness != Openness.FACE_DOWN:
        expose_card(state, content, who, piece.planned)
    piece.planned += 1


@rule
def survivor_phase(state: State, content: Content, frame: Frame) -> None:
    """Each Survivor takes a turn, clockwise from the first player (DBD-10, DBD-75)."""
    table = state.table
    table.phase = Phase.SURVIVORS
    push(table, Step.KILLER_PHASE)
    for position in range(SURVIVORS - 1, -1, -1):
        give_turn(table, in_turn_order(table, position))


@rule
def killer_phase(state: State, content: Content, frame: Frame) -> None:
    """One turn for each set card, and the offer of a third after the second (DBD-11, DBD-12)."""
    table, killer = state.table, state.table.pieces[KILLER]
    table.phase = Phase.KILLER
    if killer.played == killer.planned:
        push(table, Step.CLEANUP)
        return
    push(table, Step.KILLER_PHASE)
    if killer.played == 1:
        push(table, Step.OFFER_BONUS_TURN)
    give_turn(table, KILLER)


@rule
def offer_bonus_turn(state: State, content: Content, frame: Frame) -> None:
    table, price = state.table, bonus_turn_price(state.table, content)
    if can_take_bonus_turn(table, content, KILLER) and table.pieces[KILLER].bloodpoints >= price:
        offer = bit(Answer.BONUS_TURN)
        choose(
            table,
            content,
            Question.BUY_BONUS_TURN,
            KILLER,
            Act.ANSWER,
            options=offer,
            detail=price,
            optional=True,
        )


@rule
def buy_bonus_turn(state: State, content: Content, who: int, answer: int, price: int) -> None:
    if answer != NONE:
        gain(state.table, content, KILLER, -price)
        bonus_turn(state.table, KILLER)


@rule
def begin_turn(state: State, content: Content, frame: Frame) -> None:
    """Without a set card there is no turn, but for a bonus turn (DBD-60, DBD-R8)."""
    table, who, is_bonus = state.table, frame.seat, frame.argument
    piece = table.pieces[who]
    if is_bonus:
        note(table, Happened.BONUS_TURN, who)
    elif piece.played == piece.planned or piece.place == Place.HOOKED:
        return
    table.turn_depth = deeper(table.turn_depth)
    current_turn(table).owner = who
    push(table, Step.CLOSE_TURN, who)
    push(table, Step.AFTER_MOVE, who)
    push(table, Step.PLAY_CARD, who, is_bonus)
    if who != KILLER:
        window(table, Trigger.TURN_START, who)


@rule
def play_card(state: State, content: Content, frame: Frame) -> None:
    table, who, is_bonus = state.table, frame.seat, frame.argument
    piece = table.pieces[who]
    # A turn that interrupted the start of this one may have led to a hook, or used the last card.
    if piece.place == Place.HOOKED or (is_bonus and not has_cards(table, content, who)):
        stop_turn(table, who)
    elif is_bonus:
        ask_piece(table, content, Question.MOVE_CARD, who)
    else:
        card = private_of(state, content, who).plan[piece.played]
        piece.shown[piece.played] = card
        piece.played += 1
        spend_card(table, content, who, card, Happened.CARD_PLAYED)
        move_by_card(table, content, who, card)


@rule
def play_from_hand(state: State, content: Content, asked: Frame, kind: Act, card: int) -> None:
    """A bonus turn moves by a card from the hand (DBD-14)."""
    spend_card(state.table, content, asked.argument, card, Happened.CARD_PLAYED)
    move_by_card(state.table, content, asked.argument, card)


@rule
def after_move(state: State, content: Content, frame: Frame) -> None:
    """A failed move leaves no interaction and no power (DBD-21, DBD-R15)."""
    table, who = state.table, frame.seat
    if not current_turn(table).stopped:
        push(table, Step.INTERACT, who, Scope.OWN_TURN)
        if who != KILLER:
            window(table, Trigger.BEFORE_INTERACTION, who)


@rule
def close_turn(state: State, content: Content, frame: Frame) -> None:
    if could_react(state.table, Trigger.TURN_END, frame.seat):
        push(state.table, Step.END_TURN)
        window(state.table, Trigger.TURN_END, frame.seat)
    else:
        end_turn(state, content, frame)


@rule
def end_turn(state: State, content: Content, frame: Frame) -> None:
    return_lifted_walls(state.table)
    clear(current_turn(state.table))
    state.table.turn_depth -= 1


@rule
def begin_cleanup(state: State, content: Content, frame: Frame) -> None:
    state.table.phase = Phase.CLEANUP
    push(state.table, Step.ADVANCE_SACRIFICE)
    window(state.table, Trigger.CLEANUP_START)


@rule
def advance_sacrifice(state: State, content: Content, frame: Frame) -> None:
    """Cleanup adds 1 sacrifice for each hooked Survivor, which may end the game (DBD-15)."""
    for who in range(SURVIVORS):
        if state.table.pieces[who].place == Place.HOOKED:
            add_sacrifice(state.table, content, who)
    push(state.table, Step.END_ROUND)


@rule
def end_round(state: State, content: Content, frame: Frame) -> None:
    """Cleanup then removes the Entity, passes the first player on and returns cards (DBD-15)."""
    table = state.table
    table.first = in_turn_order(table, 1)
    reset_round(state, content)
    window(table, Trigger.CLEANUP_END)


@rule
def reset_round(state: State, content: Content) -> None:
    table = state.table
    table.entity = table.sealed_card = table.returned_card = NONE
    table.generator_done_this_round = table.power_used = table.killer_bonus_taken = 0
    clear(table.spent)
    for who in range(PIECES):
        piece = table.pieces[who]
        piece.planned = piece.played = piece.wounded_this_round = 0
        piece.openness = Openness.FACE_DOWN
        piece.announced = NONE
        clear(private_of(state, content, who).plan)
        for slot in range(PLAN_SLOTS):
            piece.shown[slot] = NONE

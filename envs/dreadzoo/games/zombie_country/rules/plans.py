"""Laying plans, and performing, cancelling and buying actions."""

from dreadzoo.engine import Frame, Mask, announce, ask, clear, push, rule, total
from dreadzoo.games.zombie_country.actions import Act
from dreadzoo.games.zombie_country.content.record import Content, Special
from dreadzoo.games.zombie_country.rules.combat import begin_attack
from dreadzoo.games.zombie_country.rules.survivors import (
    add_stamina,
    character_of,
    in_turn,
    seat_after,
)
from dreadzoo.games.zombie_country.rules.talk import open_window
from dreadzoo.games.zombie_country.rules.town import begin_move, queue_effects
from dreadzoo.games.zombie_country.state import (
    BASIC_DEEDS,
    DEEDS,
    NONE,
    Deed,
    Happened,
    Phase,
    Question,
    Secrets,
    State,
    Step,
    Table,
    Window,
)


@rule
def special_of(table: Table, content: Content, seat: int, deed: int) -> Special:
    return content.specials[character_of(table, content, seat).specials[deed - BASIC_DEEDS]]


@rule
def universal_cards(table: Table, secrets: Secrets, content: Content, seat: int) -> int:
    """The universal cards in hand are those neither revealed nor face down (ZC-29)."""
    cards = character_of(table, content, seat).cards + 0
    for deed in range(BASIC_DEEDS):
        cards -= table.survivors[seat].revealed[deed] + secrets.plan[deed]
    return cards


@rule
def in_hand(table: Table, secrets: Secrets, content: Content, seat: int, deed: int) -> bool:
    """Whether a survivor holds a card that can be played as this action."""
    if deed < BASIC_DEEDS:
        return universal_cards(table, secrets, content, seat) > 0
    owned = deed - BASIC_DEEDS < character_of(table, content, seat).special_count
    return owned & (table.survivors[seat].revealed[deed] + secrets.plan[deed] == 0)


@rule
def reveal(state: State, content: Content, frame: Frame) -> None:
    """Phase 4: everyone turns up last round's plan and lays the next (ZC-26)."""
    table = state.table
    table.phase = Phase.PLANNING
    for index in range(content.players):
        seat = in_turn(table, content, index)
        survivor, plan = table.survivors[seat], state.secrets[seat].plan
        survivor.revealed = survivor.pending = plan
        for deed in range(DEEDS):
            if plan[deed]:
                announce(table, Happened.REVEALED, seat, deed)
        survivor.planned = survivor.plan_shown = 0
        clear(plan)
        clear(survivor.shown_plan)
    open_window(table, content, Window.AFTER_PLANNING)
    for index in range(content.players - 1, -1, -1):
        ask(table, Question.PLAN, in_turn(table, content, index))
    open_window(table, content, Window.BEFORE_PLANNING)


@rule
def list_plans(table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask) -> None:
    """Any action can be planned once, with a card that is still in hand (ZC-27 to ZC-29)."""
    mask[Act.DONE] = 1
    for deed in range(DEEDS):
        held = in_hand(table, secrets, content, asked.seat, deed)
        mask[Act.PLAN + deed] = held & (not secrets.plan[deed])


@rule
def lay_plan(state: State, content: Content, asked: Frame, kind: Act, deed: int) -> None:
    """The first card is free, and each further one costs stamina (ZC-30, ZC-31)."""
    table, seat = state.table, asked.seat
    survivor = table.survivors[seat]
    if kind == Act.PLAN:
        if survivor.planned:
            add_stamina(table, content, seat, -content.extra_card_cost)
        state.secrets[seat].plan[deed] = 1
        survivor.planned += 1
        if survivor.stamina >= content.extra_card_cost:
            ask(table, Question.PLAN, seat)
            return
    announce(table, Happened.PLANNED, seat, amount=survivor.planned)


@rule
def begin_actions(state: State, content: Content, frame: Frame) -> None:
    """Phase 5 opens with the overloaded losing 1 stamina (ZC-58)."""
    table = state.table
    table.phase = Phase.ACTIONS
    for seat in range(content.players):
        add_stamina(table, content, seat, -table.survivors[seat].overloaded)
    push(table, Step.NEXT_TURN, table.start_player)


@rule
def has_pending(table: Table, seat: int) -> bool:
    return total(table.survivors[seat].pending) > 0


@rule
def next_turn(state: State, content: Content, frame: Frame) -> None:
    """Seats take one action at a time, from `frame.seat` on, until all have finished (ZC-32)."""
    table = state.table
    clear(table.turn)
    for step in range(content.players):
        seat = seat_after(content, frame.seat, step)
        survivor = table.survivors[seat]
        if not has_pending(table, seat) and survivor.stamina < content.unplanned_cost:
            survivor.finished = 1
        if not survivor.finished:
            push(table, Step.NEXT_TURN, seat_after(content, seat, 1))
            ask(table, Question.TURN, seat)
            return
    table.phase = Phase.COUNTER_ATTACK


@rule
def list_turns(table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask) -> None:
    """A revealed card must be performed or cancelled; another can be bought with stamina.

    ZC-33, ZC-34, ZC-R12.
    """
    seat = asked.seat
    survivor = table.survivors[seat]
    mask[Act.DONE] = not has_pending(table, seat)
    for deed in range(DEEDS):
        if survivor.pending[deed]:
            mask[Act.PERFORM + deed] = 1
            mask[Act.CANCEL + deed] = survivor.stamina >= content.cancel_cost
        elif not survivor.revealed[deed] and in_hand(table, secrets, content, seat, deed):
            cost = special_of(table, content, seat, deed).cost if deed >= BASIC_DEEDS else 0
            mask[Act.BUY + deed] = survivor.stamina >= content.unplanned_cost + cost


@rule
def take_turn(state: State, content: Content, asked: Frame, kind: Act, deed: int) -> None:
    table, seat = state.table, asked.seat
    survivor = table.survivors[seat]
    if kind == Act.DONE:
        survivor.finished = 1
        return
    survivor.revealed[deed], survivor.pending[deed] = 1, 0
    if kind == Act.CANCEL:
        announce(table, Happened.CANCELLED, seat, deed)
        add_stamina(table, content, seat, -content.cancel_cost)
        return
    table.turn.unplanned = kind == Act.BUY
    announce(table, Happened.PERFORMED, seat, subject=deed, target=table.turn.unplanned)
    add_stamina(table, content, seat, -content.unplanned_cost * table.turn.unplanned)
    if deed < BASIC_DEEDS:
        push(table, Step.PERFORM, seat, argument=deed, detail=NONE)
        return
    special = special_of(table, content, seat, deed)
    if survivor.stamina < special.cost:
        announce(table, Happened.LAPSED, seat)
        return
    add_stamina(table, content, seat, -special.cost)
    table.turn.special = 1 + character_of(table, content, seat).specials[deed - BASIC_DEEDS]
    if special.action != NONE:
        push(table, Step.PERFORM, seat, argument=special.action, detail=special.mode)
    queue_effects(table, special.effects, seat, survivor.card)


@rule
def perform(state: State, content: Content, frame: Frame) -> None:
    """A basic action; an Inventory may be held to one mode."""
    if frame.argument == Deed.ATTACK:
        begin_attack(state, content, frame.seat)
    elif frame.argument == Deed.INVENTORY:
        ask(state.table, Question.INVENTORY, frame.seat, frame.detail)
    else:
        begin_move(state.table, frame.seat, frame.argument)

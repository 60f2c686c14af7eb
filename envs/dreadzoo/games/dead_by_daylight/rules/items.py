"""Drawing, keeping and using items (DBD-33, DBD-34, DBD-68)."""

from dreadzoo.engine import (
    Frame,
    Mask,
    allow,
    bit,
    clear,
    confide,
    draw,
    has,
    lowest,
    members,
    push,
    rule,
    set_above,
    set_of,
    total,
    without,
)
from dreadzoo.games.dead_by_daylight.actions import Act
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.rules.board import (
    ALL_SURVIVORS,
    WALLS,
    current_move,
    current_roll,
    current_turn,
    current_window,
    exits_clear_of,
    floor_plan,
    rooms_to_reveal,
    stands,
    survivors_in,
    together,
    wounded_survivors,
)
from dreadzoo.games.dead_by_daylight.rules.cards import (
    expose_card,
    face_down_slots,
    known_of,
    private_of,
)
from dreadzoo.games.dead_by_daylight.rules.dice import reroll, rerollable_dice
from dreadzoo.games.dead_by_daylight.rules.effects import (
    gain,
    give_reveals,
    heal,
    repair,
    set_obstacle,
)
from dreadzoo.games.dead_by_daylight.rules.prompts import (
    ITEM_TRIGGERS,
    ask_piece,
    choose,
    note,
    window,
)
from dreadzoo.games.dead_by_daylight.sets import bit_if
from dreadzoo.games.dead_by_daylight.state import (
    Happened,
    Place,
    Purpose,
    Question,
    Secrets,
    State,
    Step,
    Table,
    Trigger,
)
from dreadzoo.games.dead_by_daylight.vocabulary import (
    ITEM_USES,
    KILLER,
    MAX_ITEMS,
    SURVIVORS,
    ItemUse,
    Obstacle,
    Prop,
    Timing,
)

_LOCAL_TRIGGERS = bit(Trigger.TURN_START) | bit(Trigger.KILLER_INTERACTING)
"""The windows that are only for those in the acting piece's room."""
_AGAINST_THE_KILLER = set_of(
    (ItemUse.BLIND, ItemUse.REPEL, ItemUse.REMOVE_WALL, ItemUse.GIVE_BLOODPOINTS)
)
"""What an item can do while the Killer is halfway through a move or an interaction."""


@rule
def begin_draw(table: Table, who: int) -> None:
    push(table, Step.DRAW_ITEM, who)
    window(table, Trigger.DRAWING, who)


@rule
def take_item(state: State, content: Content, who: int) -> None:
    """Take the top card. An empty deck is first made anew from the discards (DBD-R17)."""
    table, deck, piece = state.table, state.hidden.item_deck, state.table.pieces[who]
    if not total(deck):
        if not total(table.item_discards):
            return
        _reshuffle(state, content)
    item = draw(state.hidden.stream, deck)
    private_of(state, content, who).items[item] += 1
    piece.items += 1
    piece.ruled_out_items = 0
    note(table, Happened.ITEM_DRAWN, who)
    confide(
        table, state.secrets[content.seat_of[who]], Happened.ITEM_SEEN, subject=who, target=item
    )


@rule
def _reshuffle(state: State, content: Content) -> None:
    table = state.table
    for item in range(MAX_ITEMS):
        for who in range(SURVIVORS):
            if table.pieces[who].items and table.item_discards[item] == content.items[item].count:
                table.pieces[who].ruled_out_items |= bit(item)
    state.hidden.item_deck = table.item_discards
    clear(table.item_discards)
    note(table, Happened.ITEMS_RESHUFFLED)


@rule
def draw_item(state: State, content: Content, frame: Frame) -> None:
    take_item(state, content, frame.seat)
    if state.table.pieces[frame.seat].items > 1:
        ask_piece(state.table, content, Question.KEEP_ITEM, frame.seat)


@rule
def held_items(secrets: Secrets, who: int) -> int:
    """The set of kinds that one of a seat's Survivors holds."""
    return set_above(known_of(secrets, who).items, 0)


@rule
def list_items(table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask) -> None:
    allow(mask, Act.KEEP_ITEM, held_items(secrets, asked.argument))


@rule
def _discard_item(state: State, content: Content, who: int, item: int) -> None:
    private_of(state, content, who).items[item] -= 1
    state.table.pieces[who].items -= 1
    state.table.item_discards[item] += 1


@rule
def keep_item(state: State, content: Content, asked: Frame, kind: Act, kept: int) -> None:
    who = asked.argument
    for item in range(MAX_ITEMS):
        for _ in range(private_of(state, content, who).items[item] - (item == kept)):
            _discard_item(state, content, who, item)
            note(state.table, Happened.ITEM_DISCARDED, who, item)


@rule
def may_use_item(table: Table, who: int) -> bool:
    """Whether the open window is one for this holder, whatever the item (DBD-R14, DBD-R24)."""
    moment, piece = current_window(table), table.pieces[who]
    if not piece.items or not has(ITEM_TRIGGERS, moment.trigger):
        return False
    if piece.place == Place.CARRIED:
        return moment.trigger == Trigger.ROLLED and current_roll(table).purpose == Purpose.CARRY
    if not stands(table, who):
        return False
    if moment.trigger == Trigger.KILLER_ENTERING:
        return piece.room == moment.target
    if has(_LOCAL_TRIGGERS, moment.trigger):
        return together(table, who, moment.subject)
    return moment.subject != KILLER


@rule
def _is_timely(table: Table, who: int, when: int) -> bool:
    owner = current_turn(table).owner
    if when == Timing.OWN_TURN:
        return owner == who
    if when == Timing.SURVIVOR_TURN:
        return 0 <= owner < SURVIVORS
    return when == Timing.ANY_TIME or owner == KILLER


@rule
def item_uses(table: Table, secrets: Secrets, content: Content, who: int) -> int:
    """What a Survivor's item can do in the open window."""
    if not may_use_item(table, who):
        return 0
    card, found = content.items[lowest(held_items(secrets, who))], 0
    uses = card.uses if _is_timely(table, who, card.when) else 0
    trigger = current_window(table).trigger
    if trigger == Trigger.ROLLED:
        uses &= bit(ItemUse.REROLL) | bit_if(stands(table, who), ItemUse.GIVE_BLOODPOINTS)
    elif trigger == Trigger.KILLER_ENTERING or trigger == Trigger.KILLER_INTERACTING:
        uses &= _AGAINST_THE_KILLER
    for use in members(uses):
        found |= bit_if(_item_targets(table, content, who, use) != 0, use)
    return found


@rule
def _item_targets(table: Table, content: Content, who: int, use: int) -> int:
    """The Survivors, exits or dice that an effect can take; 1 if it works without any."""
    trigger, room, found = current_window(table).trigger, table.pieces[who].room, 0
    if use == ItemUse.BLIND:
        found = trigger == Trigger.KILLER_INTERACTING and not table.intent.stopped
    elif use == ItemUse.REPEL:
        found = trigger == Trigger.KILLER_ENTERING and not current_move(table).stopped
    elif use == ItemUse.HEAL:
        found = survivors_in(table, bit(room)) & wounded_survivors(table)
    elif use == ItemUse.REMOVE_WALL:
        unwalled = exits_clear_of(table, content, room, WALLS, any_direction=True)
        found = without(floor_plan(table, content, room).exits, unwalled)
    elif use == ItemUse.REPAIR:
        found = table.rooms[room].props[Prop.GENERATOR]
    elif use == ItemUse.REROLL:
        found = rerollable_dice(table) if trigger == Trigger.ROLLED else 0
    elif use == ItemUse.GIVE_BLOODPOINTS:
        found = ALL_SURVIVORS
    elif use == ItemUse.REVEAL:
        found = rooms_to_reveal(table) != 0
    elif use == ItemUse.EXPOSE:
        found = face_down_slots(table, KILLER) != 0
    else:
        found = 1
    return found


@rule
def use_item(state: State, content: Content, who: int, use: int) -> None:
    """The card is shown and discarded first; Overwhelming Presence may then waste it."""
    table = state.table
    item = lowest(held_items(state.secrets[content.seat_of[who]], who))
    _discard_item(state, content, who, item)
    note(table, Happened.ITEM_USED, who, item, use)
    push(table, Step.APPLY_ITEM, who, item, use)
    window(table, Trigger.USING_ITEM, who, use)


@rule
def apply_item(state: State, content: Content, frame: Frame) -> None:
    table, who, item, use = state.table, frame.seat, frame.argument, frame.detail
    if table.pieces[who].item_wasted:
        table.pieces[who].item_wasted = 0
        note(table, Happened.ITEM_WASTED, who, item)
        return
    if content.items[item].then_draw:
        begin_draw(table, who)
    block = Act.SURVIVOR
    if use == ItemUse.REMOVE_WALL:
        block = Act.EXIT
    elif use == ItemUse.REROLL:
        block = Act.DIE
    targets = _item_targets(table, content, who, use)
    choose(
        table,
        content,
        Question.ITEM_TARGET,
        who,
        block,
        options=targets,
        detail=item * ITEM_USES + use,
    )


@rule
def aim_item(state: State, content: Content, who: int, target: int, item_and_use: int) -> None:
    table, room = state.table, state.table.pieces[who].room
    item, use = divmod(item_and_use, ITEM_USES)
    amount = content.items[item].amounts[use]
    if use == ItemUse.BLIND:
        table.intent.stopped = 1
    elif use == ItemUse.REPEL:
        current_move(table).stopped = 1
    elif use == ItemUse.HEAL:
        heal(table, who, target)
    elif use == ItemUse.REMOVE_WALL:
        path = floor_plan(table, content, room).ways[target].path
        set_obstacle(table, who, path, Obstacle.NOTHING)
    elif use == ItemUse.REPAIR:
        repair(table, content, who, room, amount)
    elif use == ItemUse.REROLL:
        reroll(state, content, target)
    elif use == ItemUse.GIVE_BLOODPOINTS:
        gain(table, content, target, amount)
    elif use == ItemUse.REVEAL:
        give_reveals(table, who, count=amount, optional=True)
    elif use == ItemUse.DRAW:
        begin_draw(table, who)
    else:
        for slot in members(face_down_slots(table, KILLER)):
            expose_card(state, content, KILLER, slot)

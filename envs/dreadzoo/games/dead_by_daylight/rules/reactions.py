"""Windows, in which the players use perks and items in turn (DBD-66, DBD-67)."""

import numpy as np

from dreadzoo.engine import (
    NOBODY,
    Frame,
    Mask,
    allow,
    bit,
    clear,
    has,
    members,
    push,
    rule,
    set_of,
    switch,
    without,
)
from dreadzoo.games.dead_by_daylight.actions import Act
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.rules.board import ALL_SURVIVORS, current_window, in_turn_order
from dreadzoo.games.dead_by_daylight.rules.effects import gain
from dreadzoo.games.dead_by_daylight.rules.items import item_uses, may_use_item, use_item
from dreadzoo.games.dead_by_daylight.rules.killer_perks import KILLER_ABILITIES
from dreadzoo.games.dead_by_daylight.rules.prompts import (
    ask_piece,
    choose,
    could_react,
    deeper,
    note,
)
from dreadzoo.games.dead_by_daylight.rules.survivor_perks import SURVIVOR_ABILITIES
from dreadzoo.games.dead_by_daylight.sets import all_below, bit_if
from dreadzoo.games.dead_by_daylight.state import (
    Happened,
    Place,
    Question,
    Secrets,
    State,
    Step,
    Table,
)
from dreadzoo.games.dead_by_daylight.vocabulary import KILLER, PERK_SLOTS, PIECES, SURVIVORS, Perk

_ABILITIES = SURVIVOR_ABILITIES | KILLER_ABILITIES
_TRIGGER_SETS = np.array([set_of(_ABILITIES[perk].triggers) for perk in Perk], np.int64)
_BLOCKS = np.array([_ABILITIES[perk].block for perk in Perk], np.int64)
_targets_of = switch({perk: ability.targets for perk, ability in _ABILITIES.items()})
_effect_of = switch({perk: ability.effect for perk, ability in _ABILITIES.items()})


@rule
def ready_perks(table: Table) -> None:
    """Each round, every perk can be used once again (DBD-66)."""
    clear(table.listeners)
    for who in range(PIECES):
        clear(table.pieces[who].perk_used)
        for perk in table.pieces[who].perks:
            for trigger in members(int(_TRIGGER_SETS[perk])):
                table.listeners[trigger] |= bit(who)


@rule
def _targets(table: Table, content: Content, who: int, perk: int) -> int:
    """A rule of its own, since a large switch slows every call of the rule that holds it."""
    targets: int = _targets_of(perk, table, content, who, current_window(table))
    return targets


@rule
def usable_perks(table: Table, content: Content, who: int, trigger: int) -> int:
    """The set of a piece's perk slots that it can use now.

    Hidden and hooked Survivors use none but Slippery Meat (DBD-36).
    """
    if not has(table.listeners[trigger], who):
        return 0
    piece, ready, found = table.pieces[who], 0, 0
    for slot in range(PERK_SLOTS):
        perk = piece.perks[slot]
        is_due = has(int(_TRIGGER_SETS[perk]), trigger) & (not piece.perk_used[slot])
        is_able = (piece.place == Place.STANDING) | (perk == Perk.SLIPPERY_MEAT)
        can_pay = piece.bloodpoints >= content.perks[perk].cost
        ready |= bit_if(is_due & is_able & can_pay, slot)
    for slot in members(ready):
        found |= bit_if(_targets(table, content, who, piece.perks[slot]) != 0, slot)
    return found


@rule
def allow_perks(table: Table, who: int, mask: Mask) -> None:
    for slot in members(table.choice.perk_slots):
        mask[Act.PERK + table.pieces[who].perks[slot]] = 1


@rule
def use_perk(table: Table, content: Content, who: int, perk: int) -> None:
    piece, targets = table.pieces[who], _targets(table, content, who, perk)
    for slot in range(PERK_SLOTS):
        if piece.perks[slot] == perk:
            piece.perk_used[slot] = 1
    note(table, Happened.PERK_USED, who, perk)
    gain(table, content, who, -content.perks[perk].cost)
    choose(
        table, content, Question.PERK_TARGET, who, int(_BLOCKS[perk]), options=targets, detail=perk
    )


@rule
def aim_perk(state: State, content: Content, who: int, target: int, perk: int) -> None:
    _effect_of(perk, state, content, who, target, content.perks[perk].amount)


@rule
def open_window(state: State, content: Content, frame: Frame) -> None:
    table = state.table
    table.window_depth = deeper(table.window_depth)
    moment = current_window(table)
    moment.trigger = frame.argument
    moment.subject = frame.seat
    moment.target = frame.detail
    _poll(table, content, start=0)


@rule
def poll_window(state: State, content: Content, frame: Frame) -> None:
    _poll(state.table, content, frame.argument)


@rule
def _turn_positions(table: Table, pieces: int) -> int:
    """The set of the positions that these pieces have in the turn order."""
    survivors = pieces & ALL_SURVIVORS
    twice_round = survivors | survivors << SURVIVORS
    return (twice_round >> table.first & ALL_SURVIVORS) | (pieces & bit(KILLER))


@rule
def _poll(table: Table, content: Content, start: int) -> None:
    """Ask the next piece that could react, as far as anyone else can tell, or close the window."""
    trigger = current_window(table).trigger
    pieces = could_react(table, trigger, current_window(table).subject)
    for position in members(without(_turn_positions(table, pieces), all_below(start))):
        who = in_turn_order(table, position)
        slots = usable_perks(table, content, who, trigger)
        if slots or may_use_item(table, who):
            table.choice.perk_slots = slots
            ask_piece(table, content, Question.REACT, who, position)
            return
    clear(current_window(table))
    table.window_depth -= 1


@rule
def list_reactions(
    table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask
) -> None:
    mask[Act.PASS] = 1
    allow_perks(table, asked.argument, mask)
    allow(mask, Act.USE_ITEM, item_uses(table, secrets, content, asked.argument))


@rule
def react(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    """After a perk or an item the same piece is asked again."""
    table, who, position = state.table, asked.argument, asked.detail
    clear(table.choice)
    if kind == Act.PASS:
        _poll(table, content, position + 1)
        return
    push(table, Step.POLL_WINDOW, NOBODY, position)
    if kind == Act.PERK:
        use_perk(table, content, who, index)
    else:
        use_item(state, content, who, index)

"""Writing the pending question, and the turn, window and roll that it comes in."""

from dreadzoo.engine import flag_members, flags, has, members, rule, set_of, share, without
from dreadzoo.games.dead_by_daylight.actions import Act
from dreadzoo.games.dead_by_daylight.content.faces import squashed
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.observation.fields import Observation
from dreadzoo.games.dead_by_daylight.observation.rooms import see_moves, see_ways
from dreadzoo.games.dead_by_daylight.observation.scales import pointer
from dreadzoo.games.dead_by_daylight.rules.board import current_roll, current_turn, current_window
from dreadzoo.games.dead_by_daylight.rules.cards import rooms_before_card
from dreadzoo.games.dead_by_daylight.rules.draft import first_perk, perks_to_pick
from dreadzoo.games.dead_by_daylight.rules.items import item_uses
from dreadzoo.games.dead_by_daylight.sets import all_below
from dreadzoo.games.dead_by_daylight.state import Purpose, Question, Secrets, Table, Trigger
from dreadzoo.games.dead_by_daylight.vocabulary import (
    DEEDS,
    FACES,
    ITEM_USES,
    MAX_DICE,
    MAX_ITEMS,
    MAX_PATHS,
    MAX_ROOMS,
    NONE,
    PIECES,
    SURVIVORS,
    Deed,
)

_PURPOSES = len(Purpose)
_ABOUT_ROOMS = set_of(
    (
        Trigger.MOVING,
        Trigger.ARRIVED,
        Trigger.KILLER_ENTERING,
        Trigger.KILLER_ENTERED,
        Trigger.CROW_REVEALED,
        Trigger.GENERATOR_DONE,
        Trigger.CHEST_SEARCHED,
        Trigger.DAMAGING,
        Trigger.DAMAGED,
    )
)
_CARD_QUESTIONS = set_of((Question.PLAN, Question.MOVE_CARD, Question.SWAP_CARD))
_PRICED = set_of((Question.BUY_BONUS_TURN, Question.PHANTASM, Question.SPARK, Question.WHISPERS))


@rule
def see_moment(table: Table, who: int, seen: Observation) -> None:
    turn, moment = current_turn(table), current_window(table)
    seen.turn_owner, seen.own_turn = pointer(turn.owner, PIECES), turn.owner == who
    seen.turn_moved, seen.turn_stopped = turn.moved != 0, turn.stopped != 0
    seen.carry_steps = share(table.carry_steps, MAX_DICE)
    seen.carried = pointer(table.carried, SURVIVORS)
    seen.trigger[moment.trigger] = table.window_depth != 0
    room = moment.target if has(_ABOUT_ROOMS, moment.trigger) else NONE
    seen.window_room = pointer(room, MAX_ROOMS)
    if table.intent.deed >= Deed.ATTACK:
        seen.about_deed = pointer(table.intent.deed, DEEDS)
    if table.roll_depth:
        throw = current_roll(table)
        seen.roller = pointer(throw.roller, SURVIVORS)
        seen.roll_purpose = pointer(throw.purpose, _PURPOSES)
        seen.dice_count, seen.danger = share(throw.dice, MAX_DICE), throw.danger
        flags(seen.rerolled, throw.rerolled)
        for die in range(throw.dice):
            seen.dice[die] = share(throw.thrown * (throw.faces[die] + 1), FACES)


@rule
def see_question(
    table: Table, secrets: Secrets, content: Content, hand: int, here: int, seen: Observation
) -> None:
    kind, who, choice = table.question.kind, table.question.argument, table.choice
    seen.question[kind] = 1
    if has(_CARD_QUESTIONS, kind):
        starts = rooms_before_card(table, secrets, content, who)
        see_moves(table, content, who, starts=starts, hand=hand, seen=seen)
        return
    seen.optional = choice.optional != 0
    flags(seen.options, choice.options)
    for slot in members(choice.perk_slots):
        seen.perks[table.pieces[who].perks[slot]] = 1
    if kind == Question.INTERACT:
        return
    if kind == Question.REACT:
        flag_members(seen.item, item_uses(table, secrets, content, who))
        if table.roll_depth:
            seen.options[current_roll(table).purpose] = 0.5
        elif current_window(table).trigger == Trigger.KILLER_INTERACTING:
            seen.options[table.intent.deed] = 0.5
    elif kind == Question.PICK_PERK:
        for card in members(perks_to_pick(table, secrets, who)):
            seen.perks[first_perk(who) + card] = 1
        seen.options[table.pieces[who].picks_made] = 1
    else:
        _see_targets(table, content, here, seen)
        _see_detail(content, kind, choice.detail, seen)


@rule
def _see_targets(table: Table, content: Content, here: int, seen: Observation) -> None:
    choice = table.choice
    if choice.first_action == Act.EXIT:
        see_ways(table, content, here, choice.options, seen)
    elif without(choice.options, all_below(DEEDS)):
        seen.options[DEEDS - 1] = 1


@rule
def _see_detail(content: Content, kind: int, detail: int, seen: Observation) -> None:
    if has(_PRICED, kind):
        seen.price = squashed(detail)
    if kind == Question.CONSENT:
        seen.options[detail] = 0.5
    elif kind == Question.PHANTASM:
        seen.dice[0] = share(detail + 1, FACES)
    elif kind == Question.PERK_TARGET:
        seen.perks[detail] = 1
    elif kind == Question.ITEM_TARGET:
        item, use = divmod(detail, ITEM_USES)
        seen.item[use], seen.about_item = 1, pointer(item, MAX_ITEMS)
        seen.items[item].card = content.items[item].face
    elif kind == Question.TARGET:
        seen.about_deed = pointer(detail, DEEDS)
    elif kind == Question.MOVE_TRAP:
        seen.about_path = pointer(detail, MAX_PATHS)
    elif kind == Question.PUSH or kind == Question.EMPATHY:
        seen.about_survivor = pointer(detail, SURVIVORS)
    elif kind == Question.SWAP_GIVE or kind == Question.SWAP_TAKE:
        seen.about_room = pointer(detail, MAX_ROOMS)

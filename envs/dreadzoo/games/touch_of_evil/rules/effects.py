"""Runs a script: each effect's condition, its space, its Heroes, and its branches.

The frames carry the Hero, the effect's number and the space that "here" means.
"""

from dreadzoo.engine import NOBODY, Frame, ask, bit, has, push, rule, without
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.content.record import Content
from dreadzoo.games.touch_of_evil.rules.decks import random_location
from dreadzoo.games.touch_of_evil.rules.dice import amount_of, open_die
from dreadzoo.games.touch_of_evil.rules.prompts import all_below, left_of, offer, offer_heroes
from dreadzoo.games.touch_of_evil.rules.stats import (
    dice_for,
    fighters,
    holds,
    leader,
    side_bits,
    standing,
)
from dreadzoo.games.touch_of_evil.rules.tracks import change_investigation
from dreadzoo.games.touch_of_evil.rules.verbs import (
    affect_board,
    affect_hero,
    affect_showdown,
    interrupt,
    select_elder,
)
from dreadzoo.games.touch_of_evil.rules.windows import finish_test, push_script, start_test
from dreadzoo.games.touch_of_evil.rules.wounds import health_to_spare
from dreadzoo.games.touch_of_evil.state import Question, State, Step, Table
from dreadzoo.games.touch_of_evil.vocabulary import NONE, Do, Pick, Who


@rule
def start_effect(state: State, content: Content, frame: Frame) -> None:
    table, seat, number, space = state.table, frame.seat, frame.argument, frame.detail
    effect = content.effects[number]
    push_script(table, seat, effect.next, space)
    if not holds(table, content, effect.condition, seat=seat, space=space, elder=effect.elder):
        if effect.do == Do.GROUP:
            push_script(table, seat, effect.otherwise, space)
    elif effect.where == Pick.HERE and effect.who == Who.SELF:
        perform(state, content, frame)
    elif effect.where == Pick.CHOSEN:
        spaces = all_below(content.space_count)
        offer(table, Question.CHOOSE_SPACE, seat, Act.SPACE, spaces, argument=number)
    elif effect.where == Pick.RANDOM:
        _select_heroes(table, content, seat, number, random_location(state, content))
    else:
        space = effect.space if effect.where == Pick.NAMED else space
        _select_heroes(table, content, seat, number, space)


@rule
def choose_space(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    _select_heroes(state.table, content, asked.seat, asked.argument, index)


@rule
def _richest(table: Table, content: Content) -> int:
    """The standing Hero with the most Investigation, the earliest in turn order; as a bit."""
    found, most = 0, -1
    for turn in range(content.players):
        seat = left_of(content, table.first, turn)
        if not table.heroes[seat].down and table.heroes[seat].investigation > most:
            found, most = bit(seat), table.heroes[seat].investigation
    return found


@rule
def _heroes_meant(table: Table, content: Content, who: int, seat: int, space: int) -> int:
    match who:
        case Who.FOCUS:
            focus = table.resolving[table.resolving_count - 1].focus
            return bit(seat if focus == NOBODY else focus)
        case Who.LEADER:
            return bit(leader(table, content, seat))
        case Who.RICHEST:
            return _richest(table, content)
        case Who.RIVALS | Who.CHOSEN_RIVAL:
            return without(standing(table, content), side_bits(content, seat))
        case Who.HERE:
            return standing(table, content, space)
        case Who.HUNTERS | Who.CHOSEN_HUNTER:
            return fighters(table, content)
    return standing(table, content)


@rule
def _select_heroes(table: Table, content: Content, seat: int, number: int, space: int) -> None:
    who = content.effects[number].who
    if who == Who.SELF:
        push(table, Step.PERFORM, seat, number, space)
        return
    heroes = _heroes_meant(table, content, who, seat, space)
    if who >= Who.CHOSEN:
        chooser = leader(table, content, seat) if who == Who.CHOSEN_HUNTER else seat
        offer_heroes(
            table, content, Question.CHOOSE_HERO, chooser, heroes, argument=number, detail=space
        )
        return
    for turn in range(content.players - 1, -1, -1):
        if has(heroes, left_of(content, table.first, turn)):
            push(table, Step.PERFORM, left_of(content, table.first, turn), number, space)


@rule
def choose_hero(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    chosen = left_of(content, asked.seat, index)
    push(state.table, Step.PERFORM, chosen, asked.argument, asked.detail)


@rule
def perform(state: State, content: Content, frame: Frame) -> None:
    effect = content.effects[frame.argument]
    if effect.do <= Do.TOLL:
        _branch(state, content, frame)
        return
    amount = amount_of(state, effect, frame.seat)
    if effect.do <= Do.DISCARD_GEAR:
        affect_hero(state, content, effect, seat=frame.seat, space=frame.detail, amount=amount)
    elif effect.do <= Do.RIDE:
        affect_board(state, content, effect, seat=frame.seat, space=frame.detail, amount=amount)
    elif effect.do <= Do.ELDER_TEST:
        select_elder(state, content, frame.seat, frame.argument)
    elif effect.do <= Do.DEFEAT_MINION:
        interrupt(state, content, effect, frame.seat, amount)
    else:
        affect_showdown(state, content, effect, frame.seat, amount)


@rule
def _branch(state: State, content: Content, frame: Frame) -> None:
    table, seat, number, space = state.table, frame.seat, frame.argument, frame.detail
    effect, hero = content.effects[number], table.heroes[seat]
    match effect.do:
        case Do.GROUP:
            push_script(table, seat, effect.then, space)
        case Do.ROLL:
            passed = open_die(state, seat) >= effect.target
            push_script(table, seat, effect.then if passed else effect.otherwise, space)
        case Do.TEST:
            if not hero.down:
                dice = dice_for(table, content, seat, effect.skill)
                if effect.second_skill != NONE:  # TOE-4
                    dice += dice_for(table, content, seat, effect.second_skill)
                push(table, Step.TEST_RESULT, seat, number, space)
                start_test(state, content, seat, dice, effect.target)
        case _:
            means = health_to_spare(table, content) if effect.do == Do.TOLL else hero.investigation
            if means >= effect.n:
                ask(table, Question.CHOOSE, seat, number, space)
            else:
                push_script(table, seat, effect.otherwise, space)


@rule
def test_result(state: State, content: Content, frame: Frame) -> None:
    effect = content.effects[frame.argument]
    passed = finish_test(state.table, content, frame.seat) > 0
    push_script(state.table, frame.seat, effect.then if passed else effect.otherwise, frame.detail)


@rule
def choose_branch(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    """A choice, a payment, or Wounds that the group takes in full or not at all (TOE-R17)."""
    table, seat, effect = state.table, asked.seat, content.effects[asked.argument]
    push_script(table, seat, effect.then if kind == Act.YES else effect.otherwise, asked.detail)
    if kind == Act.YES and effect.do == Do.PAY:
        change_investigation(table, seat, -effect.n)
    elif kind == Act.YES and effect.do == Do.TOLL:
        push(table, Step.SHARE, seat, effect.n)

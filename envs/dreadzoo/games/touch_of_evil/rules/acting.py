"""A Hero's actions after moving."""

from dreadzoo.engine import NOBODY, Frame, Mask, allow, announce, ask, bit, push, rule
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.content.record import END, Content
from dreadzoo.games.touch_of_evil.rules.elders import peek
from dreadzoo.games.touch_of_evil.rules.gear import gain_gear
from dreadzoo.games.touch_of_evil.rules.playable import flag_plays, is_ready
from dreadzoo.games.touch_of_evil.rules.prompts import left_of, offer_heroes
from dreadzoo.games.touch_of_evil.rules.rounds import acting_together
from dreadzoo.games.touch_of_evil.rules.showdown import declare_showdown
from dreadzoo.games.touch_of_evil.rules.stats import (
    item_price,
    lair_price,
    peek_price,
    secretive_elders,
    skill_of,
)
from dreadzoo.games.touch_of_evil.rules.tracks import change_investigation
from dreadzoo.games.touch_of_evil.rules.trading import flag_trades, start_trade, stop_trading
from dreadzoo.games.touch_of_evil.rules.windows import finish_test, play, poll, resolve, start_test
from dreadzoo.games.touch_of_evil.rules.wounds import heal_hero
from dreadzoo.games.touch_of_evil.state import (
    Happened,
    Question,
    Secrets,
    Stage,
    State,
    Step,
    Table,
)
from dreadzoo.games.touch_of_evil.vocabulary import (
    FIRST_GEAR,
    FIRST_SPACE,
    MAX_COUNTERS,
    MAX_SERVICES,
    NONE,
    SEARCH_TARGET,
    Deck,
    Mode,
    Module,
    Skill,
    Window,
)


@rule
def next_actor(state: State, content: Content, frame: Frame) -> None:
    """A team chooses the order in which its Heroes act (TOE-107)."""
    table, waiting = state.table, 0
    for seat in range(frame.seat, frame.seat + acting_together(content)):
        if table.heroes[seat].stage == Stage.MOVED:
            waiting |= bit(seat)
    if content.mode == Mode.TEAMS:
        offer_heroes(table, content, Question.NEXT_ACTOR, frame.seat, waiting)
    elif waiting:
        _begin_actions(table, frame.seat)


@rule
def choose_actor(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    push(state.table, Step.NEXT_ACTOR, asked.seat)
    _begin_actions(state.table, left_of(content, asked.seat, index))


@rule
def _begin_actions(table: Table, seat: int) -> None:
    table.active, table.trades, table.heroes[seat].stage = seat, 0, Stage.ACTING
    ask(table, Question.ACTION, seat)


@rule
def offer_actions(state: State, content: Content, frame: Frame) -> None:
    if state.table.heroes[frame.seat].stage == Stage.ACTING:
        ask(state.table, Question.ACTION, frame.seat)


@rule
def _may_use(table: Table, content: Content, card: int, seat: int) -> bool:
    """Whether a service, or a round Minion's action, is open to the acting Hero."""
    return is_ready(table, content, card, seat, window=Window.ACTION, focus=seat)


@rule
def _flag_services(table: Table, content: Content, seat: int, mask: Mask) -> None:
    """Services are open from the Encounter to the end of the turn (TOE-18, TOE-29)."""
    hero = table.heroes[seat]
    site = content.sites[hero.space]
    for slot in range(MAX_SERVICES):
        service = site.services[slot]
        if service != NONE and _may_use(table, content, service, seat):
            mask[Act.SERVICE + slot] = 1
    for index in range(content.decks[Deck.TOWN].count if site.shop else 0):
        item = FIRST_GEAR + index
        if table.unseen[item] and hero.investigation >= item_price(table, content, seat, item):
            mask[Act.BUY + index] = 1


@rule
def list_actions(
    table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask
) -> None:
    """Act in any order.

    The Encounter is due unless a Showdown takes its place (TOE-25, TOE-26, TOE-35).
    """
    seat, hero = asked.seat, table.heroes[asked.seat]
    place, funds = table.places[hero.space], hero.investigation
    due = hero.encountered == NONE and content.cards[FIRST_SPACE + hero.space].script != END
    mask[Act.ENCOUNTER], mask[Act.END_TURN] = due, not due
    if hero.encountered == hero.space or (hero.encountered == NONE and not due):
        _flag_services(table, content, seat, mask)
    if hero.encountered == NONE and table.lairs[content.side_of[seat]]:
        lair = content.cards[secrets.lairs[0]]
        mask[Act.SHOWDOWN] = lair.space == hero.space and funds >= lair.price
    if place.clues and not hero.collected:
        if content.modules[Module.COLLECT_TEST]:
            mask[Act.SEARCH + Skill.SPIRIT] = mask[Act.SEARCH + Skill.CUNNING] = 1
        else:
            mask[Act.COLLECT] = 1
    mask[Act.HEAL] = hero.wounds > 0 and funds >= content.heal_price
    if funds >= peek_price(table, content, seat):
        viewer = NOBODY if content.mode == Mode.COOPERATIVE else seat
        allow(mask, Act.PEEK, secretive_elders(table, viewer))
    mask[Act.BUY_LAIR] = funds >= lair_price(table, content, seat)
    if place.swarm != NONE:
        mask[Act.SWARM] = _may_use(table, content, place.swarm, seat)
    flag_trades(table, content, seat, mask)
    flag_plays(table, secrets, content, seat, window=Window.ACTION, focus=seat, mask=mask)


@rule
def _collect(table: Table, seat: int, most: int) -> None:
    place = table.places[table.heroes[seat].space]
    taken = min(most, place.clues)
    place.clues -= taken
    announce(table, Happened.COLLECTED, seat, target=table.heroes[seat].space, amount=taken)
    change_investigation(table, seat, taken)


@rule
def searched(state: State, content: Content, frame: Frame) -> None:
    """A search collects 1 Investigation for each success (TOE-96)."""
    successes = finish_test(state.table, content, frame.seat)
    if not state.table.heroes[frame.seat].down:
        _collect(state.table, frame.seat, successes)


@rule
def act(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    table, seat, hero = state.table, asked.seat, state.table.heroes[asked.seat]
    if kind != Act.GIVE and kind != Act.REQUEST:
        stop_trading(table)
    if kind == Act.END_TURN:
        hero.stage = Stage.DONE
        poll(table, content, Window.TURN_END, seat)
        return
    push(table, Step.OFFER_ACTIONS, seat)
    match kind:
        case Act.ENCOUNTER:  # TOE-27, TOE-28, TOE-29
            hero.encountered = hero.space
            resolve(table, content, FIRST_SPACE + hero.space, seat, hero.space)
        case Act.COLLECT:  # TOE-30
            hero.collected = 1
            _collect(table, seat, most=MAX_COUNTERS)
        case Act.SEARCH:
            hero.collected = 1
            push(table, Step.SEARCHED, seat)
            start_test(state, content, seat, skill_of(hero, index), SEARCH_TARGET)
        case Act.HEAL:  # TOE-31
            change_investigation(table, seat, -content.heal_price)
            heal_hero(table, seat, amount=1)
        case Act.PEEK:
            change_investigation(table, seat, -peek_price(table, content, seat))
            peek(state, content, seat, index)
        case Act.BUY_LAIR:
            change_investigation(table, seat, -lair_price(table, content, seat))
            push(table, Step.DRAW, seat, Deck.LAIR)
        case Act.BUY:
            item = FIRST_GEAR + index
            change_investigation(table, seat, -item_price(table, content, seat, item))
            table.unseen[item] -= 1
            announce(table, Happened.GAINED, seat, item)
            gain_gear(table, content, seat, item)
        case Act.SHOWDOWN:
            declare_showdown(state, content, seat)
        case Act.GIVE | Act.REQUEST:
            start_trade(table, content, seat, giving=kind == Act.GIVE)
        case _:
            play(state, content, seat, kind, index, window=Window.ACTION, focus=seat)

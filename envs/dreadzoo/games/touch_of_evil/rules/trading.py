"""Trades between companions."""

from dreadzoo.engine import Frame, Mask, announce, ask, bit, clear, members, rule, without
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.content.record import Content
from dreadzoo.games.touch_of_evil.rules.gear import gear_bits, give
from dreadzoo.games.touch_of_evil.rules.prompts import left_of, offer, offer_heroes
from dreadzoo.games.touch_of_evil.rules.stats import companions
from dreadzoo.games.touch_of_evil.state import Happened, Question, State, Table
from dreadzoo.games.touch_of_evil.vocabulary import FIRST_GEAR, MAX_TRADES


@rule
def _tradable(table: Table, seat: int, partner: int, giving: bool) -> int:
    """In one run of trades no card returns to a Hero, and a refusal stands (TOE-R28)."""
    giver, taker = (seat, partner) if giving else (partner, seat)
    cards = gear_bits(table.heroes[giver])
    if not table.trading:
        return cards
    return without(cards, table.parted_with[taker] | table.withheld[giver])


@rule
def trade_partners(table: Table, content: Content, seat: int, giving: bool) -> int:
    """The companions to give a card to, or to ask for one (TOE-79, TOE-R24)."""
    if content.side_size == 1 or table.trades >= MAX_TRADES:
        return 0
    found = 0
    for other in members(companions(table, content, seat)):
        if _tradable(table, seat, other, giving):
            found |= bit(other)
    return found


@rule
def flag_trades(table: Table, content: Content, seat: int, mask: Mask) -> None:
    mask[Act.GIVE] = trade_partners(table, content, seat, giving=True) != 0
    mask[Act.REQUEST] = trade_partners(table, content, seat, giving=False) != 0


@rule
def start_trade(table: Table, content: Content, seat: int, giving: bool) -> None:
    partners = trade_partners(table, content, seat, giving)
    table.trades += 1
    table.trading = not content.trades_repeat
    offer_heroes(table, content, Question.PARTNER, seat, partners, argument=1 if giving else 0)


@rule
def stop_trading(table: Table) -> None:
    """The Hero does something else, after which any trade may have a point again."""
    if table.trading:
        table.trading = 0
        clear(table.parted_with)
        clear(table.withheld)


@rule
def choose_partner(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    table, partner, giving = state.table, left_of(content, asked.seat, index), asked.argument
    cards = _tradable(table, asked.seat, partner, giving == 1)
    offer(table, Question.TRADE, asked.seat, Act.GEAR, cards, argument=giving, detail=partner)


@rule
def choose_traded(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    """The giver must agree (TOE-R18)."""
    giving, partner = asked.argument, asked.detail
    if giving:
        give(state.table, content, asked.seat, partner, FIRST_GEAR + index)
    else:
        ask(state.table, Question.CONSENT, partner, FIRST_GEAR + index, asked.seat)


@rule
def consent(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    table, card = state.table, asked.argument
    if kind == Act.YES:
        give(table, content, asked.seat, asked.detail, card)
        return
    announce(table, Happened.REFUSED, asked.seat, card, target=asked.detail)
    if table.trading:
        table.withheld[asked.seat] |= bit(card - FIRST_GEAR)

"""Guessing at the cards that lie face down (DBD-8)."""

from dreadzoo.engine import PLANNING, Plans, clear, rule
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.resampling import CARD_BITS, deal_plan
from dreadzoo.games.dead_by_daylight.rules.cards import private_of
from dreadzoo.games.dead_by_daylight.state import Question, State, Step, Table
from dreadzoo.games.dead_by_daylight.vocabulary import NONE, PIECES, PLAN_SLOTS

_PIECE_BITS = PLAN_SLOTS * CARD_BITS
_ROUNDS = 1 << 16
"""A guess holds each piece's cards, and above them the round, counted up to this."""


@rule
def _setting_cards(table: Table) -> bool:
    """Not the cards that a perk asks for once all have planned."""
    if not table.question.is_question or table.question.kind != Question.PLAN:
        return False
    return table.agenda[table.agenda_size - 1].kind == Step.PLAN_NEXT


@rule
def take_back(state: State, content: Content) -> None:
    table = state.table
    if _setting_cards(table):
        clear(table.question)
        for who in range(PIECES):
            if table.pieces[who].shown[0] == NONE:
                table.pieces[who].planned = 0
                clear(private_of(state, content, who).plan)


@rule
def read(state: State, content: Content) -> int:
    table = state.table
    if _setting_cards(table):
        return PLANNING
    guess = table.round % _ROUNDS << PIECES * _PIECE_BITS
    for who in range(PIECES):
        for slot in range(table.pieces[who].planned):
            card = private_of(state, content, who).plan[slot]
            guess |= card + 1 << who * _PIECE_BITS + slot * CARD_BITS
    return guess


@rule
def write(state: State, content: Content, seat: int, guess: int) -> None:
    if guess >> PIECES * _PIECE_BITS == state.table.round % _ROUNDS:
        for who in range(PIECES):
            if content.seat_of[who] != seat:
                deal_plan(state, content, who, guess >> who * _PIECE_BITS)


PLANS = Plans(take_back=take_back, read=read, write=write)

"""A solo game that only a player with a memory can win: see a card, wait, and then name it."""

import dataclasses

import kuhn_poker as kuhn
from dreadzoo import engine
from dreadzoo.engine import Outcome, rule

TURNS = 4


@rule
def setup(state, content) -> None:
    state.secrets[0].card = engine.pick(state.hidden.stream, 2)


@rule
def start_turn(state, content) -> None:
    engine.ask(state.table, kuhn.Question.BET_OR_PASS, 0)


@rule
def answer(state, content, asked, kind, index) -> None:
    state.table.turns += 1
    if state.table.turns == TURNS:
        if (kind == kuhn.Act.BET) == (state.secrets[0].card == kuhn.Card.QUEEN):
            engine.settle(state.table, 0, Outcome.WIN, 1)
        else:
            engine.settle(state.table, 0, Outcome.LOSS, -1)


@rule
def observe(table, secrets, content, seat, seen) -> None:
    seen.card[secrets.card] = table.turns == 0
    seen.asked = table.turns / TURNS


GAME = dataclasses.replace(
    kuhn.GAME,
    name="recall",
    agents=lambda options: ["player_0"],
    setup=setup,
    start_round=start_turn,
    questions={kuhn.Question.BET_OR_PASS: (kuhn.list_bets, answer)},
    observe=observe,
)

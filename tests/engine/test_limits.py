"""Passing a capacity is an error that names it."""

from dataclasses import replace

import pytest

import dreadzoo
import kuhn_poker as kuhn
from dreadzoo import engine
from dreadzoo.engine.core import registry


def flood(write):
    def start_round(state, content):
        while True:
            write(state)

    return start_round


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"start_round": flood(lambda s: engine.push(s.table, 0))}, "96 frames"),
        ({"start_round": flood(lambda s: engine.announce(s.table, 0))}, "192 public events"),
        ({"start_round": flood(lambda s: engine.confide(s.table, s.secrets[0], 0))}, "24 private"),
        ({"start_round": lambda state, content: None}, "10000 steps"),
        (
            {"questions": {kuhn.Question.BET_OR_PASS: (lambda *_: None, kuhn.bet_or_pass)}},
            "no legal action",
        ),
    ],
)
def test_runaway_rules_are_stopped(changes, message, monkeypatch):
    monkeypatch.setitem(registry._games, "broken_v0", replace(kuhn.GAME, name="broken", **changes))
    with pytest.raises((OverflowError, RuntimeError), match=message):
        dreadzoo.env("broken", compiled=False).reset(seed=0)


def test_a_name_cannot_be_registered_twice():
    with pytest.raises(ValueError, match="already registered as kuhn_poker_v0"):
        engine.register(replace(kuhn.GAME))


def test_a_field_must_have_a_fixed_width():
    with pytest.raises(TypeError, match="'count' is declared as <class 'int'>"):

        class Loose(engine.Record):
            count: int

"""A slip in a game's declaration is an error that names it."""

from dataclasses import replace
from enum import IntEnum
from typing import Annotated

import pytest

import dreadzoo
import kuhn_poker as kuhn
from dreadzoo.engine import Actions, Array, Int8, Options, Record, block
from dreadzoo.engine.core import registry


class Empty(Record):
    pass


class Plain(Record):
    count: Int8


class Shaped(Options):
    shaping: int = 0


class Hasty(Actions):
    BET = block("Bet")


class TwoSteps(IntEnum):
    DEAL = 0
    SHOW = 1


def state(**parts):
    declared = {"table": kuhn.Table, "secrets": Annotated[Array[kuhn.Secrets], 2]}
    declared |= {"hidden": kuhn.Hidden, **parts}
    return type(Record)("State", (Record,), {"__annotations__": declared})


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"sides": lambda: [0, 1]}, "sides of kuhn_poker"),
        ({"plans": print}, "plans.take_back of kuhn_poker"),
        ({"options": dict}, "options of kuhn_poker must be a class derived from Options"),
        ({"options": Shaped}, "the option shaping of kuhn_poker is a keyword"),
        ({"pack_folder": "pack"}, "pack_folder of kuhn_poker must be a Path"),
        ({"content": kuhn.Content()}, "content of kuhn_poker must be a class derived from Record"),
        ({"content": Empty}, "the content of kuhn_poker needs at least one field"),
        ({"state": state(deck=Plain)}, "must be table, secrets and hidden"),
        ({"state": state(table=Plain)}, "state.table .* derived from BaseTable"),
        ({"state": state(hidden=Int8)}, "state.hidden .* derived from BaseHidden"),
        ({"state": state(secrets=kuhn.Secrets)}, "state.secrets .* must be an array"),
        ({"observation": Plain}, "only Float32 fields"),
        ({"actions": Hasty}, "the first action of kuhn_poker must be WAIT"),
        ({"agents": ["player_0"]}, r"agents of kuhn_poker must be a function of \(options\)"),
        ({"label": lambda known, kind: ""}, r"label .* \(knowledge, kind, index\)"),
        ({"steps": {0: kuhn.showdown}}, "steps .* members of an IntEnum"),
        ({"steps": {TwoSteps.SHOW: kuhn.showdown}}, "no rule for TwoSteps .*DEAL"),
        ({"steps": {kuhn.Step.SHOWDOWN: kuhn.setup}}, r"SHOWDOWN .* \(state, content, frame\)"),
        ({"questions": {kuhn.Question.BET_OR_PASS: kuhn.list_bets}}, "BET_OR_PASS .* two rules"),
        (
            {"questions": {kuhn.Question.BET_OR_PASS: (kuhn.list_bets, kuhn.showdown)}},
            r"BET_OR_PASS .* \(state, content, question, kind, index\)",
        ),
    ],
)
def test_a_faulty_game_is_refused(changes, message):
    with pytest.raises(TypeError, match=message):
        replace(kuhn.GAME, **changes)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"agents": lambda options: ["player_0"] * 2}, "same name: player_0, player_0"),
        ({"agents": lambda options: ["a_0", "a_1", "a_2"]}, "3 agents, but state.secrets holds 2"),
        ({"sides": lambda options: [0]}, "sides of broken must give 2 integers"),
        ({"sides": lambda options: [0.2, 0.7]}, "sides of broken must give 2 integers"),
        ({"prepare": lambda options, pack: None}, "must return a Content, not NoneType"),
        ({"prepare": lambda options, pack: Plain()}, "must return a Content, not Plain"),
    ],
)
def test_faulty_agents_or_content_are_refused(changes, message, monkeypatch):
    monkeypatch.setitem(registry._games, "broken_v0", replace(kuhn.GAME, name="broken", **changes))
    with pytest.raises((TypeError, ValueError), match=message):
        dreadzoo.env("broken", compiled=False)


def test_an_action_must_be_a_block():
    with pytest.raises(TypeError, match="each member of Act must be a block"):

        class Act(Actions):
            WAIT = 0


def test_a_block_needs_an_enum_or_a_count_above_zero():
    with pytest.raises(TypeError, match="'Lead' takes an IntEnum or a count"):
        block("Lead", ["hearts", "spades"])
    with pytest.raises(ValueError, match="'Lead' has no actions"):
        block("Lead", 0)

"""What invalidates a kernel."""

import sys
from types import FunctionType

import pytest

import dreadzoo
from dreadzoo.engine.compiler.digest import digest
from dreadzoo.engine.core.registry import find_game
from dreadzoo.games.fear_of_the_dark.heuristics import routes

SOURCE = """
from enum import IntEnum

import numpy as np

from dreadzoo.engine import Int8, Int16, Record, switch

class Coin(IntEnum):
    GOLD = 0
    SILVER = 1

class Purse(Record):
    gold: Int8
    silver: Int8

FEE = 1
RATES = np.array([10, 20])
TAXES = (3, 4)

def _scaled(factor):
    def scaled(value) -> int:
        return value * factor
    return scaled

double = _scaled(2)

def tip(value, extra=5) -> int:
    return double(value) + extra

pay = switch({Coin.GOLD: tip})

def worth(kind) -> int:
    "Count the coins."
    purse = Purse()  # Empty.
    return pay(kind, purse.gold) + RATES[Coin.SILVER] - TAXES[0] - FEE + 7
"""


def digest_of(source):
    names = {"__name__": "__main__"}
    exec(source, names)
    return digest(names["worth"])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("purse.gold", "purse.silver"),
        ("+ 7", "+ 8"),
        ("+ 7", "- 7"),
        ("FEE = 1", "FEE = 1.0"),
        ("[10, 20]", "[10, 21]"),
        ("(3, 4)", "(4, 3)"),
        ("SILVER = 1", "SILVER = -1"),
        ("gold: Int8", "gold: Int16"),
        ("_scaled(2)", "_scaled(3)"),
        ("extra=5", "extra=6"),
        ("extra=5) -> int", "extra=5) -> float"),
        ("{Coin.GOLD:", "{Coin.SILVER:"),
    ],
)
def test_an_edit_to_anything_that_a_rule_reaches_counts(old, new):
    assert digest_of(SOURCE.replace(old, new)) != digest_of(SOURCE)


@pytest.mark.parametrize(
    ("old", "new"),
    [("Count the coins.", "Add up."), ("# Empty.", ""), ("FEE = 1", "\n\nUNUSED = 2\nFEE = 1")],
)
def test_words_lines_and_unused_constants_do_not_count(old, new):
    assert old in SOURCE
    assert digest_of(SOURCE.replace(old, new)) == digest_of(SOURCE)


def test_a_constant_counts_only_for_the_kernels_that_use_it(monkeypatch):
    game = find_game("fear_of_the_dark")
    before = digest(game.scripted), digest(game.setup)
    monkeypatch.setattr(routes, "HOLE_TOLL", routes.HOLE_TOLL + 1)
    assert digest(game.scripted) != before[0]
    assert digest(game.setup) == before[1]


@pytest.mark.parametrize("name", [name for name in dreadzoo.list_games() if name != "kuhn_poker"])
def test_every_module_of_a_games_rules_is_part_of_their_digest(name, monkeypatch):
    game = find_game(name)
    roots = (game.setup, game.start_round, game.progress, game.observe, game.scripted)
    roots += (*game.steps.values(), *game.questions.values())

    def counts(function):
        with monkeypatch.context() as patch:
            patch.setattr(function, "__qualname__", "renamed")
            return digest(*roots) != before

    before = digest(*roots)
    modules = [each for each in sys.modules if each.startswith(f"dreadzoo.games.{name}.rules.")]
    assert modules
    for module in modules:
        functions = [
            each
            for each in vars(sys.modules[module]).values()
            if isinstance(each, FunctionType) and each.__module__ == module
        ]
        assert not functions or any(map(counts, functions)), module

"""Nothing in a game's heuristics/ reaches its raw observation."""

import sys
from ctypes import addressof, memmove, sizeof
from inspect import getsource
from symtable import symtable
from types import FunctionType

import grimp
import numpy as np
import pytest

from dreadzoo.engine.compiler.records import record_at
from dreadzoo.engine.core.registry import find_game
from dreadzoo.games.fear_of_the_dark.heuristics import routes
from tests.contract.variants import GAMES, covering
from tests.support.play import positions

shipped_games = pytest.mark.parametrize("name", [name for name in GAMES if name != "kuhn_poker"])


def modules(package):
    return [module for name, module in sys.modules.items() if f"{name}.".startswith(f"{package}.")]


def changed(value):
    if isinstance(value, tuple):
        return tuple(map(changed, value))
    if isinstance(value, dict):
        return {key: changed(item) for key, item in value.items()}
    return 2 * value + 1 if type(value) in (int, float, np.ndarray) else value


def _judge(*arguments, **named):
    raise AssertionError("a heuristic was called")


def upset_heuristics(name, patch):
    """Change each constant that heuristics/ defines, wherever it is imported. The numbers within
    its functions count too, so those refuse to run."""
    package = f"dreadzoo.games.{name}"
    own = {
        (key, id(vars(module)[key]))
        for module in modules(f"{package}.heuristics")
        for key in _constants(module)
    }
    assert own
    for module in modules(package):
        for key, value in list(vars(module).items()):
            if (key, id(value)) in own:
                patch.setattr(module, key, changed(value))
            elif _is_heuristic(value):
                patch.setattr(value, "__code__", _judge.__code__)


def _constants(module):
    """Those that a module defines itself."""
    symbols = symtable(getsource(module), module.__name__, "exec").get_symbols()
    return [each.get_name() for each in symbols if each.is_assigned() and each.get_name().isupper()]


def _is_heuristic(value):
    plain = isinstance(value, FunctionType) and not value.__closure__
    return plain and ".heuristics" in value.__module__


def raw(game, position, observe):
    """Uncompiled and from a new content record, so that it reads today's constants."""
    variant, seen = position._variant, game.observation()
    state = record_at(game.state, position._memory)
    seat, content = state.table.question.seat, game.prepare(variant.options, variant.pack)
    observe(state.table, state.secrets[seat], content, seat, seen)
    return bytes(seen)


def check_raw_ignores_heuristics(name, observe, patch):
    game = find_game(name)
    played = [
        position.clone()
        for options in covering(name)[:3]
        for turn, (position, _) in enumerate(positions(name, options, "scripted", limit=200))
        if turn % 23 == 0
    ]
    before = [raw(game, position, observe) for position in played]
    upset_heuristics(name, patch)
    assert [raw(game, position, observe) for position in played] == before, "raw has changed"


@shipped_games
def test_no_constant_of_the_heuristics_changes_a_raw_value(name, monkeypatch):
    check_raw_ignores_heuristics(name, find_game(name).observe, monkeypatch)


@shipped_games
def test_facts_that_use_the_games_own_estimates_are_caught(name, monkeypatch):
    game = find_game(name)

    def observe(table, secrets, content, seat, seen):
        appraisal = game.appraised()
        memmove(addressof(appraisal), addressof(content), sizeof(content))
        if game.appraise:
            game.appraise(appraisal)
        game.observe(table, secrets, content, seat, seen)
        game.estimate(table, secrets, appraisal, seat, seen, game.estimates())

    with pytest.raises(AssertionError, match="a heuristic was called"):
        check_raw_ignores_heuristics(name, observe, monkeypatch)


@pytest.mark.parametrize(
    ("judge", "cause"),
    [
        (lambda table: routes.HOLE_TOLL, "raw has changed"),
        (lambda table: routes.action_towards(table, table.figure), "a heuristic was called"),
    ],
    ids=["constant", "function"],
)
def test_a_judgement_among_the_facts_is_caught(judge, cause, monkeypatch):
    def observe(table, secrets, content, seat, seen):
        seen.reserve = judge(table)

    with pytest.raises(AssertionError, match=cause):
        check_raw_ignores_heuristics("fear_of_the_dark", observe, monkeypatch)


@pytest.fixture(scope="module")
def imports():
    return grimp.build_graph("dreadzoo", cache_dir=None)


@shipped_games
def test_nothing_that_makes_a_fact_imports_the_heuristics(name, imports):
    """So no table or size that is worked out at import depends on them either."""
    game = find_game(name)
    assert ".heuristics" in game.estimate.__module__
    makers = [game.observe, game.observation, game.prepare, game.setup, game.start_round]
    makers += [game.content, game.reached, game.describe, game.label, game.narrate]
    makers += [*game.steps.values(), *(rule for pair in game.questions.values() for rule in pair)]
    roots = {each.__module__ for each in makers}
    reached = roots.union(*map(imports.find_upstream_modules, roots))
    assert [module for module in reached if ".heuristics" in module] == []

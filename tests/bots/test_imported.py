import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

import dreadzoo
from dreadzoo_app.cli import app, main

GAME, BET = "kuhn_poker", 2
SOURCE = """
import dreadzoo

class Bets:
    def act(self, view):
        return 2

class ForGame(Bets):
    def __init__(self, game):
        assert game.startswith("kuhn_poker")

def make(game, size=3):
    return ForGame(game)

def policy(observation, action_mask):
    return action_mask.nonzero()[0][-1]

def needs_more(weights):
    return Bets()

class Faulty:
    def act(self, view):
        return int("x")

bot, number = Bets(), 3
elsewhere = dreadzoo.load_bot("fear_of_the_dark", "random")
chat = dreadzoo.ChatBot("kuhn_poker", lambda messages: "")
"""


@pytest.fixture(autouse=True)
def own_module(tmp_path, monkeypatch):
    (tmp_path / "my_bots.py").write_text(SOURCE)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    sys.modules.pop("my_bots", None)


@pytest.mark.parametrize("attribute", ["bot", "Bets", "ForGame", "make", "policy"])
def test_a_bot_a_class_a_factory_and_a_policy(attribute):
    env = dreadzoo.env(GAME)
    env.reset(seed=0)
    assert dreadzoo.load_bot(GAME, f"my_bots:{attribute}").act(env.view()) == BET


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("my_bot:bot", "No module named 'my_bot'"),
        ("my_bots:absent", "no attribute 'absent'"),
        ("my_bots:number", "gives 3, which has no act"),
        ("my_bots:needs_more", "must take no argument, only `game`"),
        ("my_bots:elsewhere", "this bot plays fear_of_the_dark"),
        ("my_bots:", "unknown bot"),
    ],
)
def test_a_wrong_name_is_refused_with_the_cause(name, cause):
    with pytest.raises(ValueError, match=cause):
        dreadzoo.load_bot(GAME, name)


def test_a_path_never_runs_code():
    with pytest.raises(ValueError, match="unknown bot"):
        dreadzoo.load_bot(GAME, Path("my_bots:bot"))
    with pytest.raises(ValueError, match="unknown bot"):
        dreadzoo.evaluate(GAME, Path("my_bots:bot"), games=1)
    Path("my_bots:bot").write_text("a file of that name comes first")
    with pytest.raises(ValueError, match="cannot load the bot"):
        dreadzoo.load_bot(GAME, "my_bots:bot")
    assert "my_bots" not in sys.modules


@pytest.mark.parametrize("module", ["search", "trained", "expert"])
def test_a_built_in_name_is_never_a_module(module):
    Path(f"{module}.py").write_text(SOURCE)
    with pytest.raises(ValueError):
        dreadzoo.load_bot(GAME, f"{module}:bot")
    assert module not in sys.modules


def test_the_evaluate_command_takes_it_and_shows_fallbacks():
    words = ["evaluate", GAME, "my_bots:Bets", "my_bots:chat", "--games", "10"]
    lines = CliRunner().invoke(app, words, catch_exceptions=False).output.splitlines()
    assert [line.split()[0] for line in lines[-2:]] == ["my_bots:Bets", "my_bots:chat"]
    fallbacks, _, decisions = lines[-1].split()[-3:]
    assert lines[1].endswith("fallbacks") and int(fallbacks) == int(decisions) >= 20


def test_the_command_says_where_a_users_bot_failed(monkeypatch):
    monkeypatch.setattr(sys, "argv", ["dreadzoo", "evaluate", GAME, "my_bots:Faulty"])
    with pytest.raises(SystemExit, match=r"literal.*\n  in Faulty.act, .*my_bots.py:\d+$"):
        main()
    monkeypatch.setattr(sys, "argv", ["dreadzoo", "evaluate", GAME, "my_bots:number"])
    with pytest.raises(SystemExit, match=r"^error: [^\n]*$"):
        main()

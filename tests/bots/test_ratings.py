import json
import sys

import numpy as np
import pytest

import dreadzoo
from dreadzoo.evaluation.ratings import fit_ratings
from tests.bots.test_evaluation import command

BOTS = ["weak", "scripted", "strong"]
TRUTH = np.array([-300, 0, 120])


def true_wins(companies=(200, 0, -150)):
    return 1 / (1 + 10 ** (-(TRUTH[:, None] + np.array(companies)) / 400))


def test_the_fit_finds_the_ratings_that_made_the_table():
    ratings = fit_ratings("killer", BOTS, true_wins(), 1_000_000)
    assert [each.rating for each in ratings] == pytest.approx(TRUTH, abs=0.1)
    assert [(each.bot, each.role) for each in ratings] == [(bot, "killer") for bot in BOTS]


def test_the_intervals_hold_their_level():
    random, covered = np.random.default_rng(0), []
    for _ in range(200):
        ratings = fit_ratings("killer", BOTS, random.binomial(80, true_wins()) / 80, 80)
        covered += [ratings[bot].low < TRUTH[bot] < ratings[bot].high for bot in (0, 2)]
    assert 0.92 < np.mean(covered) < 0.98


def test_bots_that_never_or_always_win_get_finite_ratings_around_the_middle_one():
    never, middle, always = fit_ratings("a", list("xyz"), [[0, 0], [0.5, 0.4], [1, 1]], 2000)
    assert -3000 < never.low < never.high < 0 == middle.rating < always.low < always.high < 3000


def test_each_role_gets_a_table_and_ratings_from_the_same_games(tmp_path):
    game, bots, file = "dead_by_daylight", ["novice", "scripted"], tmp_path / "ratings.json"
    text = command(game, *bots, "--ratings", "--games", 100, "--json", file)
    stored = json.loads(file.read_text())
    assert len(stored["results"]) == 4
    rated = {(each["role"], each["bot"]): each for each in stored["ratings"]}
    for role, table in zip(("killer", "survivor"), text.split("\n\n"), strict=True):
        assert rated[role, "novice"]["high"] < rated[role, "scripted"]["rating"] == 0
        wins = dreadzoo.evaluate(game, {role: "novice"}, games=100).score(role).wins
        row = next(line for line in table.splitlines() if line.startswith("novice"))
        assert f"{wins} {rated[role, 'novice']['rating']:+.0f} (" in " ".join(row.split())


@pytest.mark.filterwarnings("error")
def test_a_solo_game_is_rated_by_its_wins():
    rows = command("fear_of_the_dark", "random", "scripted", "--ratings", "--games", 50)
    assert rows.splitlines()[1].split() == ["bot", "wins", "rating"]
    assert rows.splitlines()[3].endswith("0 (anchor)")


def test_the_table_names_the_rated_seats_and_other_opponents_are_refused():
    given = "touch_of_evil", "novice", "scripted", "--ratings", "--games", 4
    assert "wins as hero_0, hero_1 " in command(*given, "--agent", "hero_0", "--agent", "hero_1")
    with pytest.raises(ValueError, match="--seat"):
        command(*given, "--opponents", "random")


@pytest.mark.parametrize("bots", [["random"], ["random", "scripted", "random"]])
def test_a_pool_needs_different_bots(bots):
    with pytest.raises(ValueError, match="at least two bots, and none of them twice"):
        command("kuhn_poker", *bots, "--ratings")


def test_a_missing_library_is_named_before_any_game_is_played(monkeypatch):
    monkeypatch.setitem(sys.modules, "statsmodels", None)
    monkeypatch.delattr("dreadzoo.evaluation.matches.evaluate")
    with pytest.raises(ImportError, match=r"\.\[ratings\]"):
        command("kuhn_poker", "random", "scripted", "--ratings")

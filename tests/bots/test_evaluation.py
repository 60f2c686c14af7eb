import json

import numpy as np
import pytest
from typer.testing import CliRunner

import dreadzoo
from dreadzoo.bots.lineup import assign
from dreadzoo.bots.trained import TrainedBot
from dreadzoo.evaluation.scores import wilson
from dreadzoo_app.cli import app
from kuhn_poker import GAME, Act
from tests.bots.networks import constant_policy


class Always:
    def __init__(self, action):
        self.action, self.asked = action, []

    def act(self, view):
        self.asked.append(view.agent)
        return self.action


def batched(action):
    return TrainedBot(GAME, constant_policy(np.eye(3)[action]), 0, temperature=0)


def first_seat_has_the_higher_card(games, seed):
    batch = dreadzoo.batch_env("kuhn_poker", games, seed=seed)
    first = batch.reset().observation[:, :3].argmax(1)
    return first > batch.step(np.full(games, Act.PASS)).observation[:, :3].argmax(1)


@pytest.mark.parametrize(("kind", "games"), [(batched, 1), (batched, 1301), (Always, 101)])
@pytest.mark.parametrize("rotate", [False, True])
def test_exactly_the_first_games_of_the_seed_are_scored(kind, games, rotate):
    wins = first_seat_has_the_higher_card(games, seed=5)
    if rotate:
        wins[1::2] = ~wins[1::2]
    bots = {"player_0": kind(Act.BET), "player_1": kind(Act.BET)}
    result = dreadzoo.evaluate("kuhn_poker", bots, games=games, seed=5, rotate=rotate)
    score = result.score("player_0")
    assert score.wins.rate == result.score("player_1").losses.rate == wins.mean()
    assert score.mean_return == pytest.approx(4 * wins.mean() - 2)
    assert result.mean_decisions == 2


@pytest.mark.parametrize("kind", [batched, Always])
def test_results_follow_the_bot_as_seats_rotate(kind):
    result = dreadzoo.evaluate(
        "kuhn_poker", {"player_1": kind(Act.BET)}, opponents=kind(Act.PASS), games=700
    )
    assert result.score("player_1").wins.rate == result.score("player_0").losses.rate == 1
    assert result.mean_decisions == 2.5


def test_a_users_bot_meets_one_game_at_a_time():
    bot = Always(Act.BET)
    dreadzoo.evaluate("kuhn_poker", bot, games=3)
    assert bot.asked == ["player_0", "player_1"] * 3


def test_an_illegal_move_stops_the_evaluation():
    with pytest.raises(ValueError, match=r"action 0 \(wait\) is illegal"):
        dreadzoo.evaluate("kuhn_poker", Always(Act.WAIT), games=3)


def test_truncations_are_neither_wins_nor_losses():
    result = dreadzoo.evaluate("kuhn_poker", "random", games=50, max_decisions=1)
    score = result.score("player")
    rates = score.wins, score.draws, score.losses, score.truncations
    assert [each.rate for each in rates] == [0, 0, 0, 1]
    assert result.options == {"max_decisions": 1}


def test_the_seed_fixes_the_result():
    one, same, other = (
        dreadzoo.evaluate("kuhn_poker", {"player_0": "random"}, seed=seed) for seed in (1, 1, 2)
    )
    assert one == same
    assert one.scores != other.scores


def test_wilsons_interval_matches_the_textbook_and_counts_a_team_once():
    hits = np.arange(263)[:, None] < 81
    rate = wilson(hits)
    assert (rate.low, rate.high) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(np.tile(hits, 4)) == rate
    assert wilson(np.zeros((20, 1), bool)).high == pytest.approx(0.1611, abs=1e-4)


def test_an_agent_overrides_its_role():
    agents = ["killer_0", "survivor_0", "survivor_1"]
    assert assign(agents, {"survivor_1": "b", "survivor": "a"}, "c") == ["c", "a", "b"]


@pytest.mark.parametrize(
    ("bots", "keywords", "cause"),
    [
        ({"killer": "random"}, {}, "unknown role or agent 'killer'; choose from: player, player_0"),
        ("clever", {}, "unknown bot 'clever'"),
        ("random", {"games": 0}, "games must be"),
        ("random", {"seed": -1}, "seed must be"),
        ("random", {"colour": 1}, "unknown key 'colour'"),
    ],
)
def test_bad_arguments_name_their_cause(bots, keywords, cause):
    with pytest.raises(ValueError, match=cause):
        dreadzoo.evaluate("kuhn_poker", bots, **keywords)


def command(*words):
    return CliRunner().invoke(app, ["evaluate", *map(str, words)], catch_exceptions=False).stdout


def test_the_command_prints_and_stores_what_the_function_gives(tmp_path):
    stored = tmp_path / "scores.json"
    text = command("kuhn_poker", "random", "--agent", "player_1", "--games", 300, "--json", stored)
    result = dreadzoo.evaluate("kuhn_poker", {"player_1": "random"}, games=300)
    assert str(result) in text
    assert stored.read_text() == result.to_json()
    document = json.loads(stored.read_text())
    assert (document["format"], document["format_version"]) == ("dreadzoo-evaluation", 1)
    assert document["results"][0]["scores"][1]["wins"]["low"] == result.score("player_1").wins.low


def test_a_fixed_seat_keeps_its_bot():
    text = command("kuhn_poker", "scripted", "--seat", "player_1=random", "--games", 300)
    assert str(dreadzoo.evaluate("kuhn_poker", {"player_1": "random"}, games=300)) in text


def test_the_matrix_has_each_bot_against_each():
    bots = "random", "scripted"
    rows = command("kuhn_poker", *bots, "--matrix", "--games", 300).splitlines()[2:]
    for bot, row in zip(bots, rows, strict=True):
        results = [
            dreadzoo.evaluate("kuhn_poker", {"player_0": bot}, opponents=other, games=300)
            for other in bots
        ]
        cells = " ".join(str(result.score("player_0").wins) for result in results)
        assert row.split() == [bot, *cells.split()]


def test_each_line_up_is_recorded_in_its_own_folder(tmp_path):
    command(
        "kuhn_poker", "random", "scripted", "--games", 9, "--record", tmp_path, "--record-games", 3
    )
    assert {each.name: len(list(each.iterdir())) for each in tmp_path.iterdir()} == {"1": 3, "2": 3}


def test_a_solo_game_has_no_matrix():
    with pytest.raises(ValueError, match="needs other seats"):
        command("fear_of_the_dark", "random", "--matrix")

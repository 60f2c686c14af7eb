"""Training really learns."""

import runpy
from pathlib import Path

import pytest

import dreadzoo
from dreadzoo_training import train
from kuhn_poker import Card
from tests.training.kuhn import TURNS, betting_probs, exploitability

FEAR = "fear_of_the_dark"
UNIFORM = {(card, history): 0.5 for card in Card for history in TURNS[0] + TURNS[1]}


def kuhn_probs(path):
    return betting_probs(dreadzoo.load_bot("kuhn_poker", path))


def wins(bot, games=2000):
    return dreadzoo.evaluate(FEAR, bot, games=games).score("player").wins


def test_exploitability_has_its_known_values():
    equilibrium = {key: float(key[0] == Card.KING and key[1] != "") for key in UNIFORM}
    equilibrium |= {(Card.JACK, "p"): 1 / 3, (Card.QUEEN, "b"): 1 / 3, (Card.QUEEN, "pb"): 1 / 3}
    assert exploitability(equilibrium) == pytest.approx(0, abs=1e-12)
    assert exploitability(UNIFORM) == pytest.approx(11 / 24)


@pytest.mark.parametrize("algo", ["ppo", "mappo", "mmd"])
@pytest.mark.parametrize(
    "seed",
    [
        pytest.param(seed, marks=pytest.mark.soak if seed else pytest.mark.extended)
        for seed in range(3)
    ],
)
def test_self_play_on_kuhn_poker_comes_close_to_equilibrium(tmp_path, algo, seed):
    path = train("kuhn_poker", algo=algo, seed=seed, out=tmp_path)
    assert exploitability(kuhn_probs(path)) < 0.02


@pytest.mark.parametrize("algo", ["ppo", "mappo", "mmd"])
def test_a_short_self_play_on_kuhn_poker_is_hard_to_exploit(tmp_path, algo):
    path = train("kuhn_poker", algo=algo, steps=150_000, out=tmp_path)
    assert exploitability(kuhn_probs(path)) < 0.08


@pytest.mark.parametrize(
    "settings",
    [
        {"ppo": {"entropy": 0, "average_steps": 0}},
        {"algo": "mmd", "mmd": {"magnet_every": 5000, "magnet_weight": 0.1, "average_steps": 0}},
        {"algo": "pqn"},
    ],
    ids=["ppo", "mmd with a moving magnet", "pqn"],
)
def test_a_best_response_to_random_play_finds_what_there_is_to_win(tmp_path, settings):
    path = train("kuhn_poker", exploit="random", steps=60_000, out=tmp_path, **settings)
    result = dreadzoo.evaluate("kuhn_poker", {"player_0": path}, opponents="random", games=40_000)
    assert result.score("player_0").mean_return == pytest.approx(11 / 24, abs=0.04)


@pytest.mark.parametrize(
    "settings",
    [
        {"algo": "imitation"},
        {"imitation": {"steps": 100_000}},
        {"ppo": {"imitation": 30, "average_steps": 0, "learning_rate": [4e-3, 0]}},
    ],
)
def test_imitation_copies_the_teachers_mixed_strategy(tmp_path, settings):
    probs = kuhn_probs(train("kuhn_poker", steps=100_000, out=tmp_path, **settings))
    assert probs[Card.JACK, "p"] == pytest.approx(1 / 3, abs=0.07)
    assert probs[Card.KING, "p"] > 0.95
    assert probs[Card.KING, ""] < 0.05


@pytest.mark.parametrize("algo", ["ppo", "mappo", "pqn", "sb3"])
def test_a_bot_keeps_a_critic_that_knows_a_king_from_a_jack(tmp_path, algo):
    more = {"ppo": {"average_steps": 0}} if "ppo" in algo else {}
    path = train("kuhn_poker", algo=algo, steps=24_000, out=tmp_path, **more)
    batch = dreadzoo.batch_env("kuhn_poker", 30, seed=0)
    cards = batch.reset().observation[:, :3].argmax(axis=1)
    values = dreadzoo.load_bot("kuhn_poker", path).value(batch.views())
    assert values[cards == Card.JACK].max() < -0.3 < 0.3 < values[cards == Card.KING].min()


def test_a_short_run_on_a_real_game_wins_at_least_half_as_often_as_its_teacher(tmp_path):
    settings = {"observation": "v0", "imitation": {"steps": 150_000}}
    path = train(FEAR, steps=200_000, out=tmp_path, **settings)
    assert wins(path, 1000).low > max(wins("scripted", 1000).rate / 2, wins("random", 1000).high)


@pytest.mark.soak
def test_the_default_config_comes_near_the_scripted_bot_from_facts_alone(tmp_path):
    assert wins(train(FEAR, out=tmp_path)).low > 0.7 * wins("scripted").rate


@pytest.mark.soak
def test_the_quickstart_beats_the_scripted_bot(tmp_path):
    config = Path(__file__).parents[2] / "configs" / "trained" / f"{FEAR}.toml"
    assert wins(train(config, out=tmp_path)).low > wins("scripted").high


@pytest.mark.soak
def test_the_script_to_copy_beats_random_play(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    script = Path(__file__).parents[2] / "training" / "train_ppo.py"
    assert wins(runpy.run_path(script, run_name="__main__")["path"]).low > wins("random").high

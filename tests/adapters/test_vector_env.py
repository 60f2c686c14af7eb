"""The vector environments, checked against `gym_env`."""

import numpy as np
import pytest
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import NormalizeObservation, RecordEpisodeStatistics

import dreadzoo
from dreadzoo.bots.mlp import Mlp
from dreadzoo.engine.core.registry import find_game
from dreadzoo_training.sb3 import vec_env
from tests.contract.variants import every_game

PASS, BET = 1, 2


def random_legal(masks, chooser):
    return (masks * (1 + chooser.random(masks.shape))).argmax(axis=-1)


def random_network(game):
    rules, chooser = find_game(game), np.random.default_rng(0)
    shape = len(rules.action_names), len(rules.observation_names)
    policy = Mlp([(chooser.normal(size=shape), np.zeros(shape[0]))], "relu")
    return dreadzoo.TrainedBot(rules, policy, seed=0, temperature=0)


@every_game
@pytest.mark.parametrize("skip_forced", [False, True])
@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
def test_one_game_in_a_vector_is_gym_env(game, mode, skip_forced):
    options = {
        "agent": dreadzoo.env(game).possible_agents,
        "opponents": ["scripted", "random"],
        "skip_forced": skip_forced,
        "shaping": 0.5,
        "max_decisions": 150,
    }
    single, chooser = dreadzoo.gym_env(game, **options), np.random.default_rng(0)
    vector = dreadzoo.vector_env(game, 1, autoreset_mode=mode, **options)
    (observation, info), (observations, infos) = single.reset(seed=1), vector.reset(seed=1)
    endings = 0
    while endings < 4:
        np.testing.assert_array_equal(observations[0], observation)
        np.testing.assert_array_equal(infos["action_mask"][0], info["action_mask"])
        action = random_legal(info["action_mask"], chooser)
        observation, reward, *flags, info = single.step(action)
        observations, rewards, terminated, truncated, infos = vector.step([action])
        assert rewards[0] == pytest.approx(reward, abs=1e-5)
        assert [terminated[0], truncated[0]] == flags
        if any(flags):
            endings += 1
            if mode == "SameStep":
                last, ending = infos["final_obs"][0], infos["final_info"]
            else:
                last, ending = observations[0], infos
                observations, rewards, terminated, truncated, infos = vector.step([0])
                assert not (rewards[0] or terminated[0] or truncated[0])
            np.testing.assert_array_equal(last, observation)
            np.testing.assert_array_equal(ending["action_mask"][0], info["action_mask"])
            assert ending["outcome"][0] == info["outcome"]
            observation, info = single.reset()


@every_game
def test_each_row_plays_the_game_of_its_number(game):
    """Against a deterministic network, row i's first game is `gym_env`'s game i."""
    agent = dreadzoo.env(game).possible_agents[-1]
    options = {"agent": agent, "opponents": random_network(game), "max_decisions": 120}
    vector, single = vec_env(game, 4, seed=7, **options), dreadzoo.gym_env(game, **options)
    vector.reset()
    endings = {}
    while len(endings) < 4:
        _, rewards, ended, infos = vector.step(vector.action_masks().argmax(axis=1))
        for row in np.flatnonzero(ended):
            endings.setdefault(row, (rewards[row], infos[row]))
    for row in range(4):
        single.reset(seed=None if row else 7)
        terminated = truncated = False
        while not (terminated or truncated):
            last, reward, terminated, truncated, _ = single.step(single.action_masks().argmax())
        paid, info = endings[row]
        np.testing.assert_array_equal(info["terminal_observation"], last)
        assert (paid, info["TimeLimit.truncated"]) == (pytest.approx(reward), truncated)


@every_game
def test_threads_do_not_change_the_games(game):
    pair = [dreadzoo.vector_env(game, 130, threads=threads) for threads in (1, 2)]
    chooser = np.random.default_rng(0)
    for envs in pair:
        envs.reset(seed=0)
    for _ in range(10):
        actions = random_legal(pair[0].action_masks(), chooser)
        one, other = (envs.step(actions) for envs in pair)
        np.testing.assert_equal(one, other)


def test_each_game_draws_its_own_opponent():
    opponents = [lambda observation, mask: BET, lambda observation, mask: PASS]
    envs = dreadzoo.vector_env("kuhn_poker", 400, opponents=opponents, autoreset_mode="SameStep")
    envs.reset(seed=0)
    first, second = (abs(envs.step(np.full(400, BET))[1]) == 2 for _ in range(2))
    for share in (first.mean(), second.mean(), (first == second).mean()):
        assert 0.4 < share < 0.6


def test_results_are_not_overwritten_by_the_next_step():
    envs = dreadzoo.vector_env("kuhn_poker", 16, autoreset_mode=AutoresetMode.SAME_STEP)
    envs.reset(seed=0)
    *arrays, info = envs.step(np.full(16, BET))
    arrays += [info["action_mask"], info["illegal_action"], *info["final_obs"]]
    kept = [array.copy() for array in arrays]
    envs.step(np.full(16, PASS))
    np.testing.assert_equal(arrays, kept)


def test_gymnasiums_vector_wrappers_work():
    envs = RecordEpisodeStatistics(NormalizeObservation(dreadzoo.vector_env("kuhn_poker", 8)))
    envs.reset(seed=0)
    for _ in range(2):
        _, rewards, terminated, _, info = envs.step(np.full(8, BET))
        assert terminated.all()
        np.testing.assert_array_equal(info["episode"]["r"], rewards)
        assert info["episode"]["l"].tolist() == [1] * 8
        assert not envs.step(np.full(8, BET))[2].any()


@every_game
def test_a_vector_records_replays_that_verify(game, tmp_path):
    agents = dreadzoo.env(game).possible_agents
    options = {"agent": agents, "skip_forced": True, "max_decisions": 30, "record_games": 6}
    envs = dreadzoo.vector_env(game, 3, record=tmp_path, **options)
    envs.reset(seed=0)
    for _ in range(64):
        envs.step(envs.action_masks().argmax(axis=1))
    files = list(tmp_path.iterdir())
    assert len(files) == 6
    for file in files:
        dreadzoo.load_replay(file).verify()

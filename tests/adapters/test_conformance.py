"""The libraries' own checkers, on every game. tests/packaging runs these on old versions too."""

import gymnasium
import numpy as np
import pettingzoo
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, state_test
from stable_baselines3.common.env_checker import check_env as sb3_check_env

import dreadzoo
from dreadzoo.adapters.registration import library_id
from tests.contract.variants import every_game

IDS = {
    "fear_of_the_dark": "dreadzoo/FearOfTheDark-v1",
    "dead_by_daylight": "dreadzoo/DeadByDaylight-v1",
    "zombie_country": "dreadzoo/ZombieCountry-v1",
    "touch_of_evil": "dreadzoo/TouchOfEvil-v1",
}
every_id = pytest.mark.parametrize(("game", "known_as"), IDS.items(), ids=IDS)

pytestmark = pytest.mark.filterwarnings(
    "ignore:.* is illegal for ", "ignore::UserWarning:pettingzoo", "ignore:.*not having a spec"
)


@every_game
@pytest.mark.parametrize("opponents", ["scripted", ["random", "scripted"]], ids=["one", "drawn"])
def test_gymnasium_and_sb3_accept_the_first_and_the_last_seat(game, opponents):
    agents = dreadzoo.env(game).possible_agents
    for agent in (agents[0], agents[-1], agents):
        check_env(dreadzoo.gym_env(game, agent=agent, opponents=opponents))
        sb3_check_env(dreadzoo.gym_env(game, agent=agent, opponents=opponents))


@every_game
def test_pettingzoo_accepts_both_views(game):
    api_test(dreadzoo.env(game, max_decisions=60), num_cycles=60)
    parallel_api_test(dreadzoo.parallel_env(game, max_cycles=150), num_cycles=200)
    parallel_seed_test(lambda: dreadzoo.parallel_env(game), num_cycles=100)
    state_test(dreadzoo.env(game, on_illegal="substitute"), dreadzoo.parallel_env(game))


@every_game
def test_the_state_of_version_0_is_every_seats_observation(game):
    env, single = (
        make(game, observation="v0") for make in (dreadzoo.parallel_env, dreadzoo.gym_env)
    )
    seen, _ = env.reset(seed=0)
    rows = env.state().reshape(len(env.agents), -1)
    np.testing.assert_array_equal(rows, [seen[agent]["observation"] for agent in env.agents])
    observation, _ = single.reset(seed=0)
    assert single.state() in single.state_space
    np.testing.assert_array_equal(single.state()[: len(observation)], observation)


@every_id
def test_gymnasium_makes_each_game_by_its_id(game, known_as, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    env = gymnasium.make(known_as, opponents="random", render_mode="ansi")
    observation, info = env.reset(seed=1)
    expected, _ = dreadzoo.gym_env(game, opponents="random").reset(seed=1)
    np.testing.assert_array_equal(observation, expected)
    np.testing.assert_array_equal(env.get_wrapper_attr("action_masks")(), info["action_mask"])
    check_env(env.unwrapped)


@every_id
def test_make_vec_is_native(game, known_as):
    envs = gymnasium.make_vec(known_as, num_envs=3, opponents="random")
    assert isinstance(envs, dreadzoo.vector_env)
    observations, info = envs.reset(seed=0)
    assert observations in envs.observation_space
    assert envs.step(info["action_mask"].argmax(axis=1))[0] in envs.observation_space


@every_id
@pytest.mark.skipif(not hasattr(pettingzoo, "make"), reason="PettingZoo has no registry yet")
def test_pettingzoo_makes_each_game_by_its_id(game, known_as):
    for kind, view in (("aec", dreadzoo.env), ("parallel", dreadzoo.parallel_env)):
        env = pettingzoo.make(kind, known_as, max_cycles=5)
        assert isinstance(env, view)
        assert env.metadata["name"] == f"{game}_v1"


def test_an_id_carries_the_version():
    assert library_id("touch_of_evil_v12") == "dreadzoo/TouchOfEvil-v12"

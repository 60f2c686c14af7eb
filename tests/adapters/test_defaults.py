"""Ordinary use under default settings gives right results."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest

import dreadzoo
from dreadzoo import Outcome
from dreadzoo.engine.core import text
from kuhn_poker import Act

KUHN, MAZE = "kuhn_poker", "fear_of_the_dark"
MAZE_ID = "dreadzoo/FearOfTheDark-v1"

pytestmark = pytest.mark.filterwarnings("ignore:.*loses the game at once")


def test_an_illegal_action_forfeits_in_gym_env():
    env = dreadzoo.gym_env(KUHN)
    env.reset(seed=0)
    with pytest.warns(UserWarning, match="loses the game at once"):
        _, reward, terminated, truncated, info = env.step(Act.WAIT)
    assert (reward, terminated, truncated) == (-1, True, False)
    assert (info["outcome"], info["illegal_action"]) == (Outcome.LOSS, True)
    assert env.reset()[1]["action_mask"].tolist() == [0, 1, 1]


def test_an_illegal_action_forfeits_in_vector_env():
    envs = dreadzoo.vector_env(MAZE, 2)
    _, info = envs.reset(seed=0)
    _, rewards, terminated, _, info = envs.step([0, info["action_mask"][1].argmax()])
    assert (rewards.tolist(), terminated.tolist()) == ([-1, 0], [True, False])
    assert (info["outcome"][0], info["illegal_action"].tolist()) == (Outcome.LOSS, [True, False])


@pytest.mark.parametrize(
    ("actions", "rewards"),
    [
        ((Act.WAIT, Act.WAIT), (-1, 0)),
        ((Act.BET, Act.BET), (0, -1)),
        ((Act.WAIT, Act.BET), (-1, -1)),
    ],
)
def test_an_illegal_action_forfeits_in_parallel_env(actions, rewards):
    env = dreadzoo.parallel_env(KUHN)
    env.reset(seed=0)
    _, paid, terminations, _, infos = env.step(dict(zip(env.agents, actions, strict=True)))
    assert (tuple(paid.values()), set(terminations.values()), env.agents) == (rewards, {True}, [])
    assert [info["illegal_action"] for info in infos.values()] == [each < 0 for each in rewards]


def test_an_illegal_action_can_forfeit_in_env():
    env = dreadzoo.env(KUHN, on_illegal="forfeit")
    env.reset(seed=0)
    env.step(Act.WAIT)
    paid = {}
    for agent in env.agent_iter():
        _, paid[agent], terminated, _, _ = env.last()
        assert terminated
        env.step(None)
    assert paid == {"player_0": -1, "player_1": 0}


def deals(env, count=6):
    found = []
    for _ in range(count):
        env.reset()
        games = env if hasattr(env, "position") else getattr(env, "_games", None)
        batch = getattr(games, "batch", env)
        position = env.position() if hasattr(env, "position") else batch.positions()[0]
        found.append(position._memory.tobytes())
    return found


@pytest.mark.parametrize("kind", ["env", "parallel_env", "gym_env", "vector_env", "batch_env"])
@pytest.mark.parametrize("used", [False, True])
def test_copies_deal_the_same_games_only_if_they_were_seeded(kind, used):
    env = getattr(dreadzoo, kind)(MAZE, *[2] * (kind in ("vector_env", "batch_env")))
    if used:
        env.reset()
    assert not set(deals(copy.deepcopy(env))) & set(deals(env))
    env.reset(seed=1)
    assert deals(copy.deepcopy(env)) == deals(env)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_workers_that_share_an_unseeded_environment_play_different_games():
    env = dreadzoo.gym_env(KUHN, agent="player_1", opponents="random")
    env.reset()
    envs = gymnasium.vector.AsyncVectorEnv([lambda: env] * 2)
    seen = np.array([envs.reset()[0] for _ in range(40)])
    envs.close()
    assert not np.array_equal(seen[:, 0], seen[:, 1])


@pytest.mark.parametrize("name", ["random", "trained"])
def test_a_seed_fixes_the_score_of_a_loaded_bot(name):
    bot = dreadzoo.load_bot(MAZE, name)
    results = [dreadzoo.evaluate(MAZE, each, games=60, seed=5) for each in (bot, bot, name)]
    assert len({(each.mean_decisions, each.scores[0].wins) for each in results}) == 1


def test_opponents_can_be_set_through_a_vector_of_wrappers():
    envs = gymnasium.vector.SyncVectorEnv([lambda: dreadzoo.gym_env(KUHN)] * 2)
    for answer, stakes in ((Act.PASS, 1), (Act.BET, 2)):
        envs.set_attr("opponents", lambda observation, mask, answer=answer: answer)
        for seed in range(0, 8, 2):
            envs.reset(seed=seed)
            assert np.abs(envs.step([Act.BET] * 2)[1]).tolist() == [stakes] * 2
    with pytest.raises(ValueError, match="unknown bot 'genius'"):
        envs.set_attr("opponents", "genius")


@pytest.mark.parametrize("mode", ["SameStep", "NextStep"])
@pytest.mark.parametrize("limit", [{"max_decisions": 5}, {"max_episode_steps": 5}])
def test_a_vector_env_with_a_seed_for_each_row_equals_gymnasiums_own(mode, limit):
    options = {"milestones": True, **limit}
    ours = gymnasium.make_vec(MAZE_ID, 3, autoreset_mode=mode, **options)
    theirs = gymnasium.make_vec(MAZE_ID, 3, "sync", {"autoreset_mode": mode}, **options)
    results = [envs.reset(seed=[7, 8, 20]) for envs in (ours, theirs)]
    truncations = 0
    for _ in range(14):
        (*arrays, info), (*expected, expected_info) = results
        for pair in zip(arrays, expected, strict=True):
            np.testing.assert_array_equal(*pair)
        for key in ("action_mask", "milestones"):
            np.testing.assert_array_equal(info[key], expected_info[key])
            if "final_info" in expected_info:
                rows = expected_info["_final_info"]
                finals = (each["final_info"][key][rows] for each in (info, expected_info))
                np.testing.assert_array_equal(*finals)
        results = [envs.step(info["action_mask"].argmax(axis=1)) for envs in (ours, theirs)]
        truncations += results[0][3].sum()
    assert truncations >= 6


def through_read_only_buffers(thing):
    """As Ray delivers it."""
    buffers = []
    data = pickle.dumps(thing, protocol=5, buffer_callback=buffers.append)
    frozen = [buffer.raw().tobytes() for buffer in buffers]
    return pickle.loads(data, buffers=frozen), frozen


@pytest.mark.parametrize("kind", ["env", "parallel_env", "gym_env", "vector_env", "batch_env"])
def test_an_environment_can_be_unpickled_from_read_only_buffers(kind):
    many = kind in ("vector_env", "batch_env")
    bots = {"opponents": ["random", "scripted"]} if many or kind == "gym_env" else {}
    env = getattr(dreadzoo, kind)(KUHN, *[2] * many, **bots)
    env.reset(seed=0)
    twin, buffers = through_read_only_buffers(env)
    before = copy.deepcopy([bytearray(each) for each in buffers])
    action = [Act.BET] * 2 if many else {"player_0": Act.BET} if kind == "parallel_env" else Act.BET
    assert repr(twin.step(action)) == repr(env.step(action))
    assert repr(twin.reset()) == repr(env.reset())
    assert buffers == before


def test_views_and_positions_can_be_unpickled_from_read_only_buffers():
    batch, bot = dreadzoo.batch_env(MAZE, 2, seed=0), dreadzoo.load_bot(MAZE, "scripted", seed=0)
    batch.reset()
    things = bot, batch.view(0), batch.views(), batch.positions()[0], batch.positions()
    (twin, view, views, position, positions), _ = through_read_only_buffers(things)
    assert view.text() == views[0].text() == batch.view(0).text()
    actions = twin.act_many(views)
    position.apply(actions[0])
    positions.apply(actions)
    assert position.view().key() == positions.views()[0].key() != view.key()
    assert view.resample(seed=0).legal_actions() == view.legal_actions()


def test_a_render_mode_costs_nothing_until_something_is_rendered(monkeypatch):
    env = dreadzoo.gym_env(MAZE, render_mode="rgb_array")
    with monkeypatch.context() as patched:
        patched.setattr(text, "seen_events", None)
        env.reset(seed=0)
        env.step(env.action_masks().argmax())
    assert env.render().shape == (768, 1088, 3)


@pytest.mark.parametrize("name", ["Scripted", "RANDOM", " Trained", "Search:8"])
def test_a_bots_name_may_have_any_case(name):
    assert type(dreadzoo.load_bot(MAZE, name)) is type(
        dreadzoo.load_bot(MAZE, name.strip().lower())
    )


def test_too_many_games_are_refused_at_once():
    with pytest.raises(ValueError, match="games must be an integer from 1 to 10000000"):
        dreadzoo.evaluate(MAZE, "random", games=10**12)


def test_agent_and_agents_name_each_other():
    with pytest.raises(ValueError, match="takes agents=, not agent="):
        dreadzoo.batch_env("dead_by_daylight", 2, agent="killer")
    with pytest.raises(ValueError, match="takes agent=, not agents="):
        dreadzoo.gym_env("dead_by_daylight", agents="killer")

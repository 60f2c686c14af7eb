import copy
import pickle
import subprocess
import sys

import numpy as np
import pytest

import dreadzoo
from dreadzoo.bots.mlp import Critic, Mlp
from dreadzoo.bots.sparse import compress
from dreadzoo.bots.trained import TrainedBot, draw_actions
from kuhn_poker import GAME, Act
from tests.bots.networks import constant_policy, kuhn_policy, random_layers


@pytest.fixture
def env():
    env = dreadzoo.env("kuhn_poker")
    env.reset(seed=0)
    return env


@pytest.mark.parametrize(
    ("activation", "function"), [("relu", lambda x: np.maximum(x, 0)), ("tanh", np.tanh)]
)
def test_the_network_computes_what_dense_products_would(activation, function):
    layers, random = random_layers([40, 9, 6, 5]), np.random.default_rng(1)
    density = np.linspace(0, 1, 30)[:, None]
    seen = (random.random((30, 40)) * (random.random((30, 40)) < density)).astype(np.float32)
    rows = np.arange(30)[::-1].copy()
    expected = seen[rows] @ layers[0][0].T + layers[0][1]
    for weight, bias in layers[1:]:
        expected = function(expected) @ weight.T + bias
    logits = Mlp(layers, activation).logits(compress(seen[rows]), np.ones((30, 5), np.int8))
    np.testing.assert_allclose(logits, expected, atol=1e-4)


@pytest.mark.parametrize(("temperature", "bet"), [(1, 0.75), (0.5, 0.9), (0, 1)])
def test_probabilities_are_masked_and_sharpened_by_the_temperature(env, temperature, bet):
    bot = TrainedBot(GAME, constant_policy([1000, 0, np.log(3)]), 0, temperature)
    np.testing.assert_allclose(bot.probabilities(env.view()), [0, 1 - bet, bet], atol=1e-6)
    actions = bot.act_batch(np.zeros((4000, 7)), np.tile([0, 1, 1], (4000, 1)))
    assert set(actions) <= {Act.PASS, Act.BET}
    assert np.mean(actions == Act.BET) == pytest.approx(bet, abs=0.02)


@pytest.mark.parametrize("shared", [True, False])
def test_a_critic_values_one_view_and_many(shared):
    layers = [(np.eye(7), np.zeros(7)), (np.zeros((3, 7)), np.zeros(3))]
    by_card = Critic([([[-1, 0, 2, 0, 0, 0, 0]], [0.5])], shared)
    bot = TrainedBot(GAME, Mlp(layers, "relu", critic=by_card), 0)
    batch = dreadzoo.batch_env("kuhn_poker", 12, seed=0)
    expected = np.array([-0.5, 0.5, 2.5])[batch.reset().observation[:, :3].argmax(axis=1)]
    assert bot.value(batch.views()).tolist() == expected.tolist()
    assert [bot.value(view) for view in batch.views()] == expected.tolist()
    assert bot.value(batch.views([])).shape == (0,)


def test_a_bot_without_a_critic_has_no_value(env):
    with pytest.raises(ValueError, match="holds no critic"):
        TrainedBot(GAME, kuhn_policy(), 0).value(env.view())


def test_rounding_never_draws_an_illegal_action():
    probs = np.array([[0, 0.5, 0.4999, 0]] * 2)
    assert draw_actions(probs, np.array([0.0, 0.99999])).tolist() == [1, 2]


def test_a_seat_that_is_not_asked_waits(env):
    assert TrainedBot(GAME, kuhn_policy(), 0).act(env.position().view("player_1")) == Act.WAIT


@pytest.mark.parametrize(
    ("observations", "masks", "cause"),
    [
        (np.zeros(7), np.ones(3), "shapes"),
        (np.zeros((2, 6)), np.ones((2, 3)), "shapes"),
        (np.zeros((2, 7)), np.ones((1, 3)), "shapes"),
        (np.full((1, 7), np.nan), np.ones((1, 3)), "finite"),
        (np.zeros((2, 7)), [[0, 1, 0], [0, 0, 0]], "row 1 has no legal action"),
    ],
)
def test_a_faulty_batch_is_refused(observations, masks, cause):
    with pytest.raises(ValueError, match=cause):
        TrainedBot(GAME, kuhn_policy(), 0).act_batch(observations, masks)


@pytest.mark.parametrize("kind", ["random", "trained"])
def test_seeds_copies_and_pickles_repeat_a_bots_play(env, kind):
    def make(seed):
        if kind == "trained":
            return TrainedBot(GAME, constant_policy([0, 0, 0]), seed)
        return dreadzoo.load_bot("kuhn_poker", kind, seed)

    def play(bot):
        return [bot.act(env.view()) for _ in range(40)]

    bot, expected = make(1), play(make(1))
    twins = copy.deepcopy(bot), pickle.loads(pickle.dumps(bot)), make(2).reseeded(1)
    assert play(bot.reseeded(2)) != expected
    assert [play(each) for each in (*twins, bot)] == [expected] * 4


def test_a_view_of_another_game_is_refused(env):
    with pytest.raises(ValueError, match="plays fear_of_the_dark_v1, not kuhn_poker_v0"):
        dreadzoo.load_bot("fear_of_the_dark", "trained").act(env.view())


def test_the_shipped_bot_plays_without_torch():
    script = (
        "import sys; sys.modules['torch'] = None; import dreadzoo;"
        "print(dreadzoo.evaluate('fear_of_the_dark', 'trained', games=200).scores[0].wins.low)"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert float(done.stdout) > 0.2

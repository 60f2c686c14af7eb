"""Starting from a bot in a wider network, or one that observes other values."""

import numpy as np
import pytest

import dreadzoo
from dreadzoo.engine.core.registry import find_game
from dreadzoo_training.algorithms import make_learner
from dreadzoo_training.starting import new_run
from tests.training.learners import SMALL

GAME = "dead_by_daylight"
POINTERS = {"card": ["moves", "cards"], "exit": ["exits", "ways"], "room": "rooms"}
POINTERS |= {"survivor": "survivors", "path": "obstacles"}


def started(source, **settings):
    own = {"start_from": source, "ppo": SMALL, "matches": [{}]} | settings
    config, spaces, start = new_run(GAME, own)
    learner = make_learner(config, 0, spaces)
    start.load_into(learner.network, config)
    return learner


def bot_of(learner):
    names = learner.spaces.observation_names
    return dreadzoo.TrainedBot(find_game(GAME), learner.policy(), 0, 0.3, names)


def positions(bot):
    batch = dreadzoo.batch_env(GAME, 32, seed=0, skip_forced=True)
    batch.reset()
    for _ in range(40):
        yield batch.views()
        batch.step(bot.act_many(batch.views()))


@pytest.mark.parametrize(
    ("source", "network"),
    [
        ("trained:v0", {"hidden": [176, 130]}),
        ("held_out:0", {"hidden": [64, 50], "value_hidden": [40]}),
    ],
)
def test_a_grown_network_plays_and_judges_as_the_bot_does(source, network):
    old = dreadzoo.load_bot(GAME, source, seed=0)
    learner = started(source, observation="assisted", network=network | {"pointers": POINTERS})
    new = bot_of(learner)
    assert list(new.policy.sizes[1:-1]) == network["hidden"]
    assert bool(learner.config.critic_warmup) == (old.policy.critic is None)
    for views in positions(old):
        assert new.probabilities(views) == pytest.approx(old.probabilities(views), abs=0.01)
        if old.policy.critic:
            assert new.value(views) == pytest.approx(old.value(views), abs=1e-4)


def test_a_wider_critic_that_cannot_take_the_bots_is_warmed_up():
    network = {"value_hidden": [40], "entities": 4}
    assert started("held_out:0", network=network).config.critic_warmup > 0


def test_the_new_units_and_values_come_to_be_read():
    network = {"hidden": [64, 50], "pointers": POINTERS}
    learner = started("held_out:0", network=network)
    assert not learner.policy().weights[1][48:, :48].any()
    learner.advance(0)
    assert learner.policy().weights[1][48:, :48].any()


def test_a_run_that_imitates_may_drop_values_and_keeps_the_weights_of_the_rest():
    settings = {"observation": "raw"}
    with pytest.raises(ValueError, match="this run does not"):
        started("held_out:0", **settings)
    policy = started("held_out:0", imitation={"steps": 100}, **settings).policy()
    first = dreadzoo.load_bot(GAME, "held_out:0").policy.weights[0]
    assert np.array_equal(policy.weights[0], first[: policy.sizes[0]])
    assert policy.pointer_fields == {"room": ("rooms",), "survivor": ("survivors",)}


@pytest.mark.parametrize(
    "network", [{"hidden": [160, 64]}, {"hidden": [160]}, {"layer_norm": True}]
)
def test_a_network_that_cannot_hold_the_bot_is_refused(network):
    with pytest.raises(ValueError, match=r"imitation\.bot"):
        started("trained:v0", observation="assisted", network=network)


@pytest.mark.parametrize("network", [{}, {"entities": 4}])
def test_softening_divides_every_logit(network):
    learner = started("held_out:0", network=network)
    learner.advance(0)
    before = bot_of(learner)
    learner.network.soften(3)
    after = bot_of(learner)
    before.temperature, after.temperature = 3, 1
    for views in positions(before):
        assert after.probabilities(views) == pytest.approx(before.probabilities(views), abs=1e-4)

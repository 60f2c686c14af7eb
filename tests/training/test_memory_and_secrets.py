"""The recurrent policy, the critic that sees secrets, and learning from a part of each batch."""

from dataclasses import replace

import numpy as np
import pytest
import torch

import dreadzoo
from dreadzoo.engine.core import registry
from dreadzoo_training import train
from dreadzoo_training.config import make_config
from dreadzoo_training.ppo.learner import PPOLearner
from dreadzoo_training.ppo.minibatches import sequences, shuffled
from tests.training import recall

SMALL = {"num_envs": 32, "batch": 1024, "minibatch": 256, "learning_rate": 5e-3}


def make_learner(game, **settings):
    return PPOLearner(make_config({"game": game, "ppo": SMALL}, settings), seed=0)


@pytest.mark.parametrize(("memory", "low", "high"), [(0, 0.4, 0.6), (8, 0.95, 1)])
def test_only_a_policy_with_memory_learns_to_recall(tmp_path, monkeypatch, memory, low, high):
    monkeypatch.setattr(registry, "_games", dict(registry._games))
    registry.register(recall.GAME)
    network = {"hidden": [16], "memory": memory}
    path = train("recall", steps=30_000, network=network, ppo=SMALL, out=tmp_path, quiet=True)
    assert low < dreadzoo.evaluate("recall", path, games=500).score("player").wins.rate <= high


@pytest.fixture(scope="module")
def remembering():
    """A learner whose memory counts, in games that end early, and its second rollout."""
    network = {"hidden": [16], "memory": 4, "critic_sees_secrets": True}
    learner = make_learner("dead_by_daylight", network=network, options={"max_decisions": 45})
    with torch.no_grad():
        learner.network.memory.output.weight.normal_(generator=torch.Generator().manual_seed(0))
    return learner, [learner._player.collect(1024, 0.0, False, 0.0, 0.9) for _ in range(2)][1]


@pytest.mark.parametrize("unroll", [1, 3, 100])
def test_an_update_meets_each_decision_once_with_the_memory_that_it_was_made_with(
    remembering, unroll
):
    learner, rollout = remembering
    samples = sequences(rollout.settled, rollout.following, unroll, 300, np.random.default_rng(0))
    assert sorted(np.concatenate([each.rows for each in samples])) == rollout.settled.tolist()
    assert min(unroll, 5) <= max(len(each.steps) for each in samples) <= unroll
    for sample in samples:
        decisions = rollout.decisions[sample.rows]
        values = learner.network(decisions.inputs, sample.steps)[1].detach()
        np.testing.assert_allclose(values, decisions.values, atol=1e-5)


def test_each_game_starts_with_a_blank_memory(remembering):
    rollout = remembering[1]
    blank = ~rollout.decisions.inputs.memories.any(axis=1)
    assert blank.sum() > 32
    assert not blank[rollout.following[rollout.following >= 0]].any()


def test_the_exported_bot_computes_what_the_network_does_and_can_be_adopted(remembering):
    learner, rollout = remembering
    inputs = rollout.decisions.inputs
    seen = (inputs.observations @ torch.eye(inputs.observations.width)).numpy()
    states, policy = inputs.memories.copy(), learner.policy()
    other = PPOLearner(learner._config, seed=1).network
    other.adopt(policy)
    logits = policy.logits(seen, np.arange(len(seen)), states)
    for network in learner.network, other:
        theirs, _, after = network(inputs)
        np.testing.assert_allclose(theirs.detach(), logits, atol=1e-5)
        np.testing.assert_allclose(after.detach(), states, atol=1e-5)


def test_a_recurrent_run_with_past_selves_and_an_average_resumes():
    settings = {
        "network": {"memory": 4, "critic_sees_secrets": True},
        "matches": [{"bots": {"player_0": "past"}}],
        "ppo": {"past_every": 1000, "average_steps": 5000},
    }
    learner, resumed = (make_learner("kuhn_poker", **settings) for _ in range(2))
    learner.iterate(learner.iterate(0).steps)
    resumed.restore(learner.state())
    np.testing.assert_equal(resumed.state(), learner.state())
    assert resumed.policy().memory_size == resumed._past._bots[-1]._policy.memory_size == 4


def test_secrets_help_the_critic_and_never_reach_the_policy():
    explained = {}
    for told in False, True:
        learner = make_learner("kuhn_poker", network={"critic_sees_secrets": told})
        explained[told] = [learner.iterate(0).metrics["explained_variance"] for _ in range(20)][-1]
    assert explained[True] > explained[False] + 0.1

    inputs = learner._player.collect(200, 0.0, False, 0.0, 0.9).decisions.inputs
    order = np.random.default_rng(0).permutation(len(inputs.secrets))
    logits, values, _ = learner.network(inputs)
    other_logits, other_values, _ = learner.network(replace(inputs, secrets=inputs.secrets[order]))
    assert torch.equal(logits, other_logits)
    assert not torch.allclose(values, other_values, atol=0.1)


def test_keeping_a_part_favours_large_advantages_without_biasing_the_mean():
    random, rows = np.random.default_rng(0), np.arange(200_000)
    advantages = np.where(random.random(len(rows)) < 0.05, 1.9, -0.1).astype(np.float32)
    samples = shuffled(rows, advantages, 0.25, 1000, random)
    kept, weights = (
        np.concatenate([getattr(each, part) for each in samples]) for part in ("rows", "weights")
    )
    assert len(set(kept)) == len(kept) == pytest.approx(50_000, rel=0.02)
    assert advantages[kept].mean() > 0.2
    assert (advantages[kept] * weights).mean() == pytest.approx(advantages.mean(), abs=0.005)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [({"ppo": {"keep": 0.5}}, "set ppo.keep = 1"), ({"algo": "sb3"}, 'only with algo="ppo"')],
)
def test_what_cannot_go_with_a_memory_is_refused(settings, cause):
    with pytest.raises(ValueError, match=cause):
        make_config({"game": "kuhn_poker", "network": {"memory": 4}}, settings)

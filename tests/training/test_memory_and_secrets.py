"""The recurrent policy, and the critics that see more than the seat does."""

from dataclasses import replace

import numpy as np
import pytest
import torch

import dreadzoo
from dreadzoo.engine.core import registry
from dreadzoo_training import train
from dreadzoo_training.rollouts.minibatches import sequences
from tests.training import recall
from tests.training.learners import make_learner

PPO = {"num_envs": 32, "batch": 1024, "minibatch": 256, "learning_rate": 5e-3}
TOLD = [{"network": {"critic_sees_secrets": True}}, {"algo": "mappo"}]


@pytest.mark.parametrize(("memory", "low", "high"), [(0, 0.4, 0.6), (8, 0.95, 1)])
def test_only_a_policy_with_memory_learns_to_recall(tmp_path, monkeypatch, memory, low, high):
    monkeypatch.setattr(registry, "_games", dict(registry._games))
    monkeypatch.setattr(registry, "_listed", list(registry._listed))
    registry.register(recall.GAME)
    network = {"hidden": [16], "memory": memory}
    path = train("recall", steps=30_000, network=network, ppo=PPO, out=tmp_path, quiet=True)
    assert low < dreadzoo.evaluate("recall", path, games=500).score("player").wins.rate <= high


@pytest.fixture(scope="module")
def remembering():
    """A learner whose memory counts, in games that end early, and its second rollout."""
    network = {"hidden": [16], "memory": 4, "critic_sees_secrets": True}
    learner = make_learner(
        "dead_by_daylight", network=network, options={"max_decisions": 45}, ppo=PPO
    )
    with torch.no_grad():
        learner.network.memory.output.weight.normal_(generator=torch.Generator().manual_seed(0))
    return learner, [learner.collect(0, 0.9) for _ in range(2)][1]


@pytest.mark.parametrize("unroll", [1, 3, 100])
def test_an_update_meets_each_decision_once_with_the_memory_that_it_was_made_with(
    remembering, unroll
):
    learner, rollout = remembering
    samples = sequences(rollout.settled, rollout.following, unroll, 300, np.random.default_rng(0))
    assert sorted(np.concatenate([each.rows for each in samples])) == rollout.settled.tolist()
    assert min(unroll, 5) <= max(len(each.batch_sizes) for each in samples) <= unroll
    for sample in samples:
        outputs = learner.network(learner.collector.inputs_of(sample.rows, sample.batch_sizes))
        stored = rollout.decisions.values[sample.rows]
        np.testing.assert_allclose(outputs.values.detach(), stored, atol=1e-5)


def test_each_game_starts_with_a_blank_memory(remembering):
    rollout = remembering[1]
    blank = ~rollout.decisions.memories.any(axis=1)
    assert blank.sum() > 32
    assert not blank[rollout.following[rollout.following >= 0]].any()


@pytest.mark.parametrize("told", TOLD)
def test_secrets_help_the_critic_and_never_reach_the_policy(told):
    explained = []
    for settings in {}, told:
        learner = make_learner(ppo=PPO, **settings)
        explained.append([learner.advance(0).metrics["explained_variance"] for _ in range(20)][-1])
    assert explained[1] > explained[0] + 0.1

    rows = learner.collect(0, 0.9).settled
    inputs, others = (learner.collector.inputs_of(each) for each in (rows, rows[::-1].copy()))
    true, false = (
        learner.network(x) for x in (inputs, replace(inputs, hidden_state=others.hidden_state))
    )
    assert torch.equal(true.logprobs, false.logprobs)
    assert not torch.allclose(true.values, false.values, atol=0.1)


@pytest.mark.parametrize("observation", ["raw", "v0"])
def test_a_centralised_critic_serves_matches_of_any_size_and_truncated_games(observation):
    matches = [{"options": {"players": players, "max_decisions": 20}} for players in (3, 5)]
    learner = make_learner("dead_by_daylight", "mappo", observation=observation, matches=matches)
    report = learner.advance(0)
    assert len(report.games) == 4 and report.metrics["view_value_loss"] > 0


@pytest.mark.parametrize(
    ("game", "count", "total"),
    [("fear_of_the_dark", 90, 162_913), ("dead_by_daylight", 86, 170_800)],
)
def test_secrets_are_hashed_to_the_flags_that_stored_critics_read(game, count, total):
    batch = dreadzoo.batch_env(game, 8, seed=0)
    step = batch.reset()
    for _ in range(30):
        step = batch.step(step.action_mask.argmax(axis=1))
    flags = batch.positions().hashed_secrets().indices
    assert (len(flags), flags.sum()) == (count, total)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [({"ppo": {"keep": 0.5}}, "set ppo.keep = 1"), ({"algo": "sb3"}, "not use network.memory")],
)
def test_what_cannot_go_with_a_memory_is_refused(settings, cause):
    with pytest.raises(ValueError, match=cause):
        make_learner(network={"memory": 4}, **settings)

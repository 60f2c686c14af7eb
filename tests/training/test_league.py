"""Earlier selves, and pools of bots."""

import numpy as np
import pytest

import dreadzoo
from dreadzoo_training.rollouts.teaching import Teaching
from kuhn_poker import Act
from tests.bots.networks import constant_policy
from tests.training.learners import always, make_learner


def betting(learner, tmp_path):
    """A rollout in which the learner always bets."""
    teacher = dreadzoo.load_bot("kuhn_poker", always(Act.BET, tmp_path))
    return learner.collect(0, 1, teaching=Teaching(teacher, 1))


def test_past_selves_are_frozen_copies_and_survive_a_resume():
    settings = {
        "matches": [{"bots": {"player_0": "past"}}],
        "ppo": {"past_every": 300, "past_selves": 3, "average_steps": 5000},
    }
    learner, resumed, policies, done = make_learner(**settings), make_learner(**settings), [], 0
    for _ in range(5):
        done += learner.advance(done).steps
        policies.append(learner.network.export())
    resumed.restore(learner.state())
    for snapshot, policy in zip(resumed.league.snapshots, policies[-3:], strict=True):
        np.testing.assert_array_equal(snapshot.policy.weights[1], policy.weights[1])
    np.testing.assert_equal(resumed.state(), learner.state())
    assert resumed.state()["league.0.match_0"][1] > 50
    mean = np.mean([policy.weights[1] for policy in policies], axis=0)
    np.testing.assert_allclose(resumed.policy().weights[1], mean, atol=1e-4)
    assert np.abs(mean - policies[-1].weights[1]).max() > 1e-3


def test_the_past_self_that_is_harder_to_beat_is_met_more(tmp_path):
    learner = make_learner(matches=[{"bots": {"player_0": "past"}}])
    for action in Act.PASS, Act.BET:
        learner.league.add(constant_policy(50 * np.eye(3)[action]))
    stakes = [np.abs(betting(learner, tmp_path).games[0].returns) for _ in range(6)]
    folds, calls = (snapshot.records["match_0"] for snapshot in learner.league.snapshots)
    assert folds[0] == pytest.approx(folds[1])
    assert calls[0] / calls[1] == pytest.approx(0.5, abs=0.08)
    assert 0.2 < (stakes[0] == 2).mean() < 0.8
    assert 0.8 < (np.concatenate(stakes[1:]) == 2).mean() < 1


def test_each_game_draws_one_bot_of_a_pool(tmp_path):
    folds, calls = always(Act.PASS, tmp_path), always(Act.BET, tmp_path)
    matches = [{"bots": {"player_0": [folds, calls, calls, calls]}}]
    (games,) = betting(make_learner(matches=matches, ppo={"batch": 2000}), tmp_path).games
    assert (np.abs(games.returns) == 2).mean() == pytest.approx(0.75, abs=0.04)


@pytest.mark.parametrize(("pool", "cause"), [([], "at least 1"), (["learner"], "cannot hold")])
def test_a_faulty_pool_is_refused(pool, cause):
    with pytest.raises(ValueError, match=cause):
        make_learner(matches=[{"bots": {"player_0": pool}}])

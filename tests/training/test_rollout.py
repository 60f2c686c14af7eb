import numpy as np
import pytest
import torch

import dreadzoo
from dreadzoo.bots.sparse import compress, densify
from dreadzoo_training.networks.average import Average
from dreadzoo_training.rollouts.buffers import SparseBuffer
from dreadzoo_training.rollouts.minibatches import shuffled
from dreadzoo_training.rollouts.teaching import Teaching
from kuhn_poker import Act
from tests.bots.networks import constant_policy
from tests.training.learners import always, make_learner, played_actions


def taught(learner, teacher):
    """A rollout in which the teacher makes all of the learner's moves."""
    return learner.collect(0, 1, teaching=Teaching(dreadzoo.load_bot("kuhn_poker", teacher), 1))


@pytest.mark.parametrize(("shaping", "paid"), [(0.0, 1), (0.5, 1.5)])
def test_the_learner_gets_its_own_reward_in_either_seat_against_a_fixed_bot(
    tmp_path, shaping, paid
):
    matches = [{"bots": {"player_1": always(Act.PASS, tmp_path)}}]
    learner = make_learner(shaping=shaping, matches=matches)
    rollout = taught(learner, always(Act.BET, tmp_path))
    goes_first = learner.collector.inputs_of(rollout.settled).observations.dense[:, 3]
    assert set(played_actions(learner, rollout, rollout.settled)) == {Act.BET}
    assert 0.3 < goes_first.mean() < 0.7
    assert rollout.returns[rollout.settled] == pytest.approx(paid)
    (games,) = rollout.games
    assert (games.outcomes == dreadzoo.Outcome.WIN).all() and (games.returns == 1).all()


def test_both_seats_get_the_result_in_self_play(tmp_path):
    rollout = taught(make_learner(ppo={"batch": 384}), always(Act.BET, tmp_path))
    first, second = rollout.returns[rollout.settled].reshape(-1, 2, 16).transpose(1, 0, 2)
    assert np.abs(first) == pytest.approx(2)
    assert second == pytest.approx(-first)


def test_a_truncated_game_is_worth_the_critics_estimate_less_the_penalty():
    learner = make_learner(options={"max_decisions": 1}, ppo={"truncation_penalty": 0.5})
    with torch.no_grad():
        learner.network.critic[-1].weight.zero_()
        learner.network.critic[-1].bias.fill_(0.75)
    rollout = learner.collect(0, 1)
    assert rollout.returns[rollout.settled] == pytest.approx(0.25)


def test_actions_are_drawn_with_the_probabilities_that_are_stored():
    learner = make_learner(ppo={"batch": 8000, "num_envs": 500})
    with torch.no_grad():
        learner.network.actor[-1].weight.zero_()
        learner.network.actor[-1].bias.copy_(torch.tensor([50, 0, np.log(3)]))
    rollout = learner.collect(0, 1)
    bets = played_actions(learner, rollout, rollout.settled) == Act.BET
    stored = learner.collector.inputs_of(rollout.settled).legal.sparse.values
    assert bets.mean() == pytest.approx(0.75, abs=0.02)
    np.testing.assert_allclose(np.exp(stored).reshape(-1, 2), [[0.25, 0.75]] * len(bets), 1e-5)


def test_forced_moves_never_reach_the_network():
    learner = make_learner("fear_of_the_dark")
    assert (
        np.diff(learner.collector.inputs_of(learner.collect(0, 1).settled).legal.starts).min() > 1
    )


def test_every_decision_is_learnt_from_exactly_once_with_what_was_seen_then():
    matches = [{}, {"bots": {"player_0": "random"}}]
    learner, steps, settled = make_learner(matches=matches, ppo={"batch": 100}), 0, 0
    for _ in range(6):
        rollout = learner.collect(0, 0.9)
        steps, settled = steps + rollout.steps, settled + len(rollout.settled)
        inputs = learner.collector.inputs_of(rollout.settled)
        logprobs, values, *_ = learner.network(inputs)
        np.testing.assert_allclose(
            values.detach(), rollout.decisions.values[rollout.settled], 1e-4, 1e-6
        )
        np.testing.assert_allclose(logprobs.detach(), inputs.legal.sparse.values, atol=1e-6)
    assert 0 < steps - settled == learner.collector.trajectories.size <= 16 * 2


def test_matches_share_the_games_and_have_their_own_options():
    matches = [{"name": "short", "options": {"max_decisions": 1}}, {"name": "whole", "share": 3}]
    learner = make_learner(matches=matches)
    assert [match.size for match in learner.matches] == [4, 12]
    truncated = {(each.name, not each.outcomes.any()) for each in learner.advance(0).games}
    assert truncated == {("short/player", True), ("whole/player", False)}


def test_equal_shares_play_as_many_games_however_many_seats_are_the_learners():
    matches = [{}, {"bots": {"player_0": "random"}}]
    alone, against = make_learner(matches=matches, ppo={"batch": 4000}).collect(0, 1).games
    assert len(against.decisions) == pytest.approx(len(alone.decisions), rel=0.1)


def test_milestones_are_paid_by_their_schedule_and_logged():
    def paid(done):
        settings = {"milestone_reward": [1, 0], "steps": 10_000, "ppo": {"batch": 2000}}
        rollout = make_learner("fear_of_the_dark", **settings).collect(done, 1)
        return rollout.returns[rollout.settled].mean(), rollout.games[0].milestones.mean()

    (early, reached), (late, _) = paid(0), paid(8000)
    assert reached > 1
    assert early > late + 0.3


def test_a_buffer_grows_and_keeps_the_rows_that_it_is_told_to():
    random, density = np.random.default_rng(0), np.linspace(0, 1, 12)[:, None] ** 2
    dense = (random.random((12, 70)) < density) * random.random((12, 70), np.float32)
    buffer, picked = SparseBuffer(12), np.array([7, 0, 7, 11])
    for part in dense[:3], dense[:0], dense[3:]:
        buffer.append(compress(part))
    np.testing.assert_array_equal(densify(buffer.since(2), 70), dense[2:])
    buffer.keep(picked)
    np.testing.assert_array_equal(densify(buffer.since(0), 70), dense[picked])


def test_keeping_a_part_favours_large_advantages_without_biasing_the_mean():
    random, rows = np.random.default_rng(0), np.arange(200_000)
    advantages = np.where(random.random(len(rows)) < 0.05, 1.9, -0.1).astype(np.float32)
    samples = shuffled(rows, advantages, 0.25, 1000, random)
    kept, weights = (
        np.concatenate([getattr(each, part) for each in samples]) for part in ("rows", "weights")
    )
    assert len(set(kept)) == np.count_nonzero(weights) == pytest.approx(50_000, rel=0.02)
    assert weights.mean() == pytest.approx(1, abs=0.01)
    assert advantages[kept].mean() > 0.2
    assert (advantages[kept] * weights).mean() == pytest.approx(advantages.mean(), abs=0.005)


def test_the_average_moves_by_each_policys_share():
    average = Average()
    average.add(constant_policy([0, 4, 8]), share=0.1)
    average.add(constant_policy([4, 4, 0]), share=0.25)
    assert average.policy.biases[0].tolist() == [1, 4, 6]

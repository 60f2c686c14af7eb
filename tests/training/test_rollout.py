import numpy as np
import pytest
import torch

from dreadzoo.bots.bot_file import write_bot
from dreadzoo_training.config import make_config
from dreadzoo_training.ppo.learner import PPOLearner
from dreadzoo_training.ppo.past import Average
from kuhn_poker import GAME, Act
from tests.bots.networks import constant_policy


def make_learner(game="kuhn_poker", **settings):
    base = {"game": game, "ppo": {"num_envs": 16, "batch": 400, "minibatch": 100}}
    return PPOLearner(make_config(base, settings), seed=0)


def collect(learner, shaping=0.0, control=0.0):
    """The settled decisions of one rollout, and the return of each."""
    rollout = learner._player.collect(
        400, shaping, advise=control > 0, control=control, gae_lambda=1
    )
    returns = rollout.decisions.values + rollout.advantages
    return rollout.decisions[rollout.settled], returns[rollout.settled]


def always(action, tmp_path):
    write_bot(tmp_path / action.name, GAME, constant_policy(np.eye(3)[action]), temperature=0)
    return str(tmp_path / action.name)


@pytest.mark.parametrize(("shaping", "paid"), [(0.0, 1), (0.5, 1.5)])
def test_the_learner_gets_its_own_reward_in_either_seat_against_a_fixed_bot(
    tmp_path, shaping, paid
):
    learner = make_learner(
        shaping=shaping,
        matches=[{"bots": {"player_1": always(Act.PASS, tmp_path)}}],
        imitation={"bot": always(Act.BET, tmp_path)},
    )
    decisions, returns = collect(learner, shaping, control=1.0)
    goes_first = (decisions.inputs.observations @ torch.eye(7))[:, 3]
    assert set(decisions.actions) == {Act.BET}
    assert 0.3 < goes_first.mean() < 0.7
    assert returns == pytest.approx(paid)


def test_both_seats_get_the_result_in_self_play(tmp_path):
    learner = make_learner(imitation={"bot": always(Act.BET, tmp_path)})
    _, returns = collect(learner, control=1.0)
    first, second = returns.reshape(-1, 2, 16).transpose(1, 0, 2)
    assert np.abs(first) == pytest.approx(2)
    assert second == pytest.approx(-first)


def test_a_truncated_game_is_worth_the_critics_estimate_less_the_penalty():
    learner = make_learner(options={"max_decisions": 1}, ppo={"truncation_penalty": 0.5})
    with torch.no_grad():
        learner.network.critic[-1].weight.zero_()
        learner.network.critic[-1].bias.fill_(0.75)
    assert collect(learner)[1] == pytest.approx(0.25)


def test_forced_moves_never_reach_the_network():
    decisions, _ = collect(make_learner("fear_of_the_dark"))
    assert decisions.masks.sum(1).min() >= 2
    assert decisions.masks[np.arange(len(decisions.actions)), decisions.actions].all()


def test_every_decision_is_learnt_from_exactly_once():
    player = make_learner(matches=[{}, {"bots": {"player_0": "random"}}])._player
    rollouts = [player.collect(50, 0.0, False, 0.0, 0.9) for _ in range(6)]
    settled = sum(len(rollout.settled) for rollout in rollouts)
    assert settled + player._ledger.size == sum(rollout.steps for rollout in rollouts)
    assert player._ledger.size <= 16 * 2


def test_matches_share_the_games_and_have_their_own_options():
    matches = [{"name": "short", "options": {"max_decisions": 1}}, {"name": "whole", "share": 3}]
    learner = make_learner(matches=matches)
    assert [arena.batch.num_envs for arena in learner._player.arenas] == [4, 12]
    truncated = {(each.name, not each.outcomes.any()) for each in learner.iterate(0).games}
    assert truncated == {("short/player", True), ("whole/player", False)}


def test_past_selves_are_frozen_copies_and_survive_a_resume():
    settings = {
        "matches": [{"bots": {"player_0": "past"}}],
        "ppo": {"past_every": 300, "past_selves": 3, "average_steps": 5000},
    }
    learner, resumed, policies, done = make_learner(**settings), make_learner(**settings), [], 0
    for _ in range(5):
        done += learner.iterate(done).steps
        policies.append(learner.network.policy())
    resumed.restore(learner.state())
    for bot, policy in zip(resumed._past._bots, policies[-3:], strict=True):
        np.testing.assert_array_equal(bot._policy.weights[1], policy.weights[1])
    np.testing.assert_equal(resumed.state(), learner.state())
    mean = np.mean([policy.weights[1] for policy in policies], axis=0)
    np.testing.assert_allclose(resumed.policy().weights[1], mean, atol=1e-4)
    assert np.abs(mean - policies[-1].weights[1]).max() > 1e-3


def test_the_average_moves_by_each_policys_share():
    average = Average()
    average.add(constant_policy([0, 4, 8]), share=0.1)
    average.add(constant_policy([4, 4, 0]), share=0.25)
    assert average.policy.biases[0].tolist() == [1, 4, 6]

"""The choice among actions, on made-up scores."""

import numpy as np
import pytest

from dreadzoo.bots.search import race


class Scores:
    """Each action's mean, plus luck that a world's actions share, plus luck of its own."""

    def __init__(self, means, shared=0.0, own=0.0, seed=0):
        self.means, self.shared, self.own = np.array(means, float), shared, own
        self.random, self.spent = np.random.default_rng(seed), np.zeros(len(means), int)

    def __call__(self, actions, worlds):
        self.spent[actions] += worlds
        shared = self.shared * self.random.normal(size=(worlds, 1))
        own = self.own * self.random.normal(size=(worlds, len(actions)))
        return self.means[actions] + shared + own

    def winner(self, budget=256):
        return race(self, np.arange(len(self.means)), budget)


def test_luck_that_all_actions_share_hides_nothing():
    assert {Scores([0, -0.01, 0.02, 0.01], shared=50, seed=s).winner() for s in range(20)} == {2}


def test_a_clearly_better_action_is_found_among_many():
    means = [0] + [-0.3] * 6 + [1] + [-0.3] * 4
    assert sum(Scores(means, own=1, seed=s).winner() == 7 for s in range(100)) >= 90


def test_noise_seldom_unseats_a_better_first_action():
    assert sum(Scores([0] + [-0.3] * 5, own=1, seed=s).winner() == 0 for s in range(100)) >= 90


def test_asking_for_a_larger_lead_leaves_fewer_moves_to_luck():
    def strays(enough):
        equals = (Scores([0] * 6, own=1, seed=s) for s in range(300))
        return sum(race(scores, np.arange(6), 256, enough) != 0 for scores in equals)

    assert 4 * strays(3) < strays(2)


@pytest.mark.parametrize("means", [[0, 0, 0], [0, -1, -2]])
def test_it_stops_early_when_nothing_beats_the_first(means):
    scores = Scores(means, shared=1)
    assert scores.winner(10_000) == 0
    assert scores.spent.sum() < 4000


def test_the_budget_goes_to_the_promising_actions():
    scores = Scores([0, -5, 0.7, -5, -5], own=1)
    scores.winner()
    assert scores.spent[0] >= scores.spent[2] > scores.spent[[1, 3, 4]].max()


@pytest.mark.parametrize("budget", [2, 3, 7, 50, 256, 1000])
@pytest.mark.parametrize("actions", [2, 3, 9, 200])
def test_the_budget_is_never_passed(budget, actions):
    scores = Scores(np.linspace(0, 0.1, actions), own=1)
    scores.winner(budget)
    assert 0 < scores.spent.sum() <= budget

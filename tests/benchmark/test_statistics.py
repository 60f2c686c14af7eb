"""The figures by hand, and their intervals by simulation. `-s` prints the coverage."""

import numpy as np
import pytest
from scipy import stats

from dreadzoo_training.benchmark.statistics import (
    Estimate,
    binomial_variance,
    interquartile_mean,
    mean,
    probability_of_improvement,
    score_profile,
)

TRIALS, GAMES = 1000, 200


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        ([[0.0, 0.3, 9.0, 0.2], [0.1, 0.4, 0.8, -7.0]], 0.25),
        ([[0.9, 0.0, 0.3]], 0.4),
        ([[0.0, 0.1, 0.2], [0.3, 0.6, 1.0]], 0.3),
    ],
)
def test_interquartile_mean_drops_a_quarter_at_each_end(scores, expected):
    assert interquartile_mean(np.array(scores)).value == pytest.approx(expected)


def test_improvement_compares_within_tasks_and_counts_ties_as_half():
    first, second = np.array([[0.1, 0.2], [0.8, 0.9]]), np.array([[0.2, 0.3], [0.6, 0.7]])
    assert probability_of_improvement(first, second).value == (0.125 + 1) / 2
    assert probability_of_improvement(second, first).value == (0.875 + 0) / 2
    assert probability_of_improvement(first, np.array([[0, 0.15, 1], [1, 1, 1]])).value == 0.25


def test_differences_between_tasks_do_not_widen_the_interval():
    found = interquartile_mean(np.array([[0.0] * 3, [0.25] * 3, [1.0] * 3]))
    assert found.low == found.value == found.high == pytest.approx(0.35)


def test_one_task_gets_student_s_interval():
    scores = np.array([[0.1, 0.2, 0.6]])
    found, wanted = mean(scores), stats.ttest_1samp(scores[0], 0).confidence_interval()
    assert (found.low, found.high) == pytest.approx(tuple(wanted))


def test_winning_no_game_does_not_prove_that_none_can_be_won():
    scores = np.zeros((1, 5))
    assert 3 / 1000 < mean(scores, binomial_variance(scores, 200)).high < 0.01


def test_one_seed_gives_no_interval():
    scores = np.array([[0.25], [0.75]])
    assert mean(scores) == probability_of_improvement(scores, scores) == Estimate(0.5, None, None)


def test_a_profile_counts_the_runs_above_each_threshold():
    share, low, high = score_profile(np.array([[0, 0.5], [0.5, 1]]), np.array([-1, 0, 0.5, 1]))
    assert share.tolist() == [1, 0.75, 0.25, 0]
    assert (low[1], high[1]) == pytest.approx(tuple(stats.binomtest(3, 4).proportion_ci()))
    assert (high[0], low[3]) == (1, 0)


def test_many_seeds_need_no_table_of_all_pairs():
    scores = np.random.default_rng(0).random((2, 1, 300_000))  # That table would take 720 GB.
    found = probability_of_improvement(*scores)
    assert 0.49 < found.low < 0.5 < found.high < 0.51


def alike(random, shape):
    return random.normal(0.5, 0.1, shape)


def uneven(random, shape):
    """Tasks that differ in level and, tenfold, in spread."""
    levels, spreads = np.linspace(0.1, 0.9, shape[-2]), np.geomspace(0.1, 0.01, shape[-2])
    return random.normal(levels[:, None], spreads[:, None], shape)


def rare_wins(random, shape):
    means = np.geomspace(0.005, 0.2, shape[-2])[:, None]
    return random.binomial(GAMES, random.beta(4, 4 / means - 4, shape)) / GAMES


each_design = pytest.mark.parametrize(("tasks", "seeds"), [(1, 3), (1, 5), (9, 3), (9, 5)])
each_spread = pytest.mark.parametrize("draw", [alike, uneven, rare_wins])


@each_design
@each_spread
@pytest.mark.parametrize("statistic", [mean, interquartile_mean])
def test_an_interval_covers_the_truth_19_times_in_20(statistic, draw, tasks, seeds):
    samples = draw(np.random.default_rng(0), (20_000, tasks, seeds))
    trimmed = 0.25 if statistic is interquartile_mean else 0
    values = stats.trim_mean(samples.reshape(len(samples), -1), trimmed, axis=1)
    found = [
        statistic(each, binomial_variance(each, GAMES) if draw is rare_wins else 0.0)
        for each in samples[:TRIALS]
    ]
    coverage = np.mean([each.low <= values.mean() <= each.high for each in found])
    reach = np.median([each.high - each.value for each in found]) / values.std()
    print(f"covers {coverage:.1%}, and reaches {reach:.1f} standard errors")
    assert coverage >= 0.93
    assert reach < (7 if tasks == 1 else 3.5)


@each_design
@each_spread
def test_equal_algorithms_are_seldom_called_different(draw, tasks, seeds):
    first, second = draw(np.random.default_rng(1), (2, TRIALS // 2, tasks, seeds))
    found = list(map(probability_of_improvement, first, second))
    wrong = np.mean([not each.low <= 0.5 <= each.high for each in found])
    print(f"called different in {wrong:.1%}")
    assert wrong <= 0.065


def test_a_real_difference_is_found_and_covered():
    first, second = alike(np.random.default_rng(2), (2, TRIALS // 2, 9, 3))
    found = list(map(probability_of_improvement, first + 0.1, second))
    truth = stats.norm.cdf(1 / np.sqrt(2))
    assert np.mean([each.low <= truth <= each.high for each in found]) >= 0.93
    assert np.mean([each.low > 0.5 for each in found]) > 0.8

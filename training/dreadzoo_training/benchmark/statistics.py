"""Figures with 95% intervals that hold with few seeds, from scores as `[tasks, seeds]`.

The tasks are fixed and the seeds are random. A percentile bootstrap is far too narrow for three or
five seeds, so these intervals are analytic, and take no longer than sorting the scores.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, special, stats

Scores = NDArray[np.float64]
_TAIL = 0.025


@dataclass(frozen=True)
class Estimate:
    """A figure and its interval, which one seed alone cannot give."""

    value: float
    low: float | None = None
    high: float | None = None

    def within(self, lowest: float, highest: float) -> "Estimate":
        if self.low is None or self.high is None:
            return self
        return Estimate(self.value, max(self.low, lowest), min(self.high, highest))


def mean(scores: Scores, least_variance: Scores | float = 0.0) -> Estimate:
    return _trimmed_mean(scores, 0, least_variance)


def interquartile_mean(scores: Scores, least_variance: Scores | float = 0.0) -> Estimate:
    """The mean of all runs, without the best and the worst quarter (rounded down)."""
    return _trimmed_mean(scores, scores.size // 4, least_variance)


def _trimmed_mean(scores: Scores, cut: int, least_variance: Scores | float) -> Estimate:
    """A t interval from each task's winsorised variance (Yuen), with Welch's degrees of freedom."""
    kept = np.sort(scores, axis=None)[cut : scores.size - cut]
    value, seeds = float(kept.mean()), scores.shape[1]
    if seeds < 2:
        return Estimate(value)
    winsorised = scores.clip(kept[0], kept[-1])
    inside = (winsorised == scores).sum(axis=1)
    variances = np.maximum(winsorised.var(axis=1, ddof=1), least_variance * (inside > 0))
    share = len(kept) / scores.size
    parts = variances * (seeds - 1) * seeds / len(kept) ** 2 / max(seeds - 1 / share, 1)
    # With Yuen's own degrees of freedom, one task of five seeds would be covered in only 92%.
    freedoms = np.maximum(inside - 1 - (inside < seeds) / 2, 1)
    if not parts.any():
        return Estimate(value, value, value)
    freedom = 1 / ((parts / parts.sum()) ** 2 / freedoms).sum()
    reach = float(special.stdtrit(freedom, 1 - _TAIL)) * math.sqrt(parts.sum())
    return Estimate(value, value - reach, value + reach)


def binomial_variance(rates: Scores, games: int) -> Scores:
    """What the games of a scoring alone add to each task's variance. It is above 0 even if no run
    won a game (Agresti and Coull)."""
    played = games * rates.shape[1]
    rate = (rates.mean(axis=1) * played + 2) / (played + 4)
    return np.asarray(rate * (1 - rate) / games)


def probability_of_improvement(first: Scores, second: Scores) -> Estimate:
    """How often a run of `first` beats one of `second` on the same task. A tie counts half.

    The interval is Newcombe's score interval for Mann and Whitney's statistic, with a continuity
    correction, so it is wide even if every run of one beats every run of the other.
    """
    (tasks, m), n = first.shape, second.shape[1]
    ranks = stats.rankdata(np.hstack([first, second]), axis=1)[:, :m]
    value = float((ranks.sum(axis=1).mean() - m * (m + 1) / 2) / (m * n))
    if min(m, n) < 2:
        return Estimate(value)
    pairs, z = tasks * m * n, float(special.ndtri(1 - _TAIL))

    def lowest(seen: float) -> float:
        def excess(p: float) -> float:
            factor = 1 + ((m + n) / 2 - 1) * ((1 - p) / (2 - p) + p / (1 + p))
            return seen - p - z * math.sqrt(p * (1 - p) * factor / pairs)

        return float(optimize.brentq(excess, 0, seen)) if seen > 0 else 0.0

    step = 0.5 / pairs
    return Estimate(value, lowest(value - step), 1 - lowest(1 - value - step))


def score_profile(scores: Scores, thresholds: Scores) -> tuple[Scores, Scores, Scores]:
    """The share of all runs that score above each threshold, and Clopper and Pearson's bounds."""
    runs = scores.size
    above = runs - np.searchsorted(np.sort(scores, axis=None), thresholds, side="right")
    low = np.where(above > 0, special.betaincinv(above, runs - above + 1, _TAIL), 0.0)
    high = np.where(above < runs, special.betaincinv(above + 1, runs - above, 1 - _TAIL), 1.0)
    return above / runs, low, high

"""Ratings from a cross-play table. docs/bots.md explains the model."""

import math
import warnings
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dreadzoo.engine.content.extras import needs_extra

_POINTS = 400 / math.log(10)
"""Elo's scale: 400 points are ten times the odds of a win."""
_ANCHOR = "scripted"


@dataclass(frozen=True)
class Rating:
    """A bot's strength in one role, against the anchor's, with its 95% interval."""

    bot: str
    role: str
    rating: float
    low: float
    high: float

    def __str__(self) -> str:
        if self.low == self.high:
            return "0 (anchor)"
        return f"{self.rating:+z.0f} ({self.low:+z.0f} to {self.high:+z.0f})"


def check_installed() -> None:
    with needs_extra("ratings"):
        import statsmodels  # noqa: F401


def fit_ratings(role: str, bots: Sequence[str], wins: ArrayLike, games: int) -> list[Rating]:
    """`wins[i, j]` is the share of `games` that bot `i` won in this role, in company `j`.

    A logistic regression gives each bot and each company a term. Half a win and half a loss are
    added to every bot, so that one that never wins has a finite rating.
    """
    check_installed()
    from statsmodels.genmod.families import Binomial
    from statsmodels.genmod.generalized_linear_model import GLM

    rates = np.asarray(wins, np.float64)
    count, companies = rates.shape
    anchor = _anchor(bots, rates)
    others = np.flatnonzero(np.arange(count) != anchor)
    of_bot = np.eye(count)[:, others].repeat(companies, axis=0)
    of_company = np.tile(np.eye(companies), (count, 1))
    results = np.stack([rates.ravel(), 1 - rates.ravel()], axis=1) * games + 0.5 / companies
    model = GLM(results, np.hstack([of_bot, of_company]), Binomial())
    with warnings.catch_warnings(action="ignore"):  # It warns of a table that it fits exactly.
        fit = model.fit(method="newton")
    points = np.zeros((count, 3))
    points[others] = _POINTS * np.column_stack([fit.params, fit.conf_int()])[: len(others)]
    return [Rating(bot, role, *own) for bot, own in zip(bots, points.tolist(), strict=True)]


def _anchor(bots: Sequence[str], rates: NDArray[np.float64]) -> int:
    """Without the scripted bot the middle one, since the weakest may have no win to measure by."""
    names = [bot.strip().lower() for bot in bots]
    middle = np.argsort(rates.mean(axis=1), kind="stable")[len(bots) // 2]
    return names.index(_ANCHOR) if _ANCHOR in names else int(middle)

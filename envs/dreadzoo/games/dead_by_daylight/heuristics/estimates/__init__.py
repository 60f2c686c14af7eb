"""The estimates that the "assisted" observation adds to the facts."""

from dreadzoo.games.dead_by_daylight.heuristics.estimates.fields import Estimates
from dreadzoo.games.dead_by_daylight.heuristics.estimates.focus import estimate

__all__ = ["Estimates", "estimate"]

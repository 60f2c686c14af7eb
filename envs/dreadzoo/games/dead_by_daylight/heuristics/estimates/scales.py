"""Small helpers for writing the observation."""

from dreadzoo.engine import clipped, rule
from dreadzoo.games.dead_by_daylight.heuristics.estimates.fields import Prospect


@rule
def points(worth: float) -> float:
    """A rough worth, as a share of 64."""
    return clipped(worth / 64)


@rule
def in_all(prospect: Prospect) -> float:
    """The sum is made in 64 bits, as Python makes it."""
    return 1.0 * prospect.gain + prospect.onward

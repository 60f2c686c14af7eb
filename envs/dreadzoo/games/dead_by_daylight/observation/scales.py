"""Small helpers for writing the observation."""

from dreadzoo.engine import lowest, rule
from dreadzoo.games.dead_by_daylight.observation.fields import Flags, Prospect


@rule
def flag_members(flags: Flags, first: int, bits: int, value: float) -> None:
    while bits:
        flags[first + lowest(bits)] = value
        bits &= bits - 1


@rule
def points(worth: float) -> float:
    """A rough worth, as a share of 64."""
    return min(max(worth / 64, 0.0), 1.0)


@rule
def in_all(prospect: Prospect) -> float:
    """The sum is made in 64 bits, as Python makes it."""
    return 1.0 * prospect.gain + prospect.onward

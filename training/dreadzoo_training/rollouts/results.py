"""How training games ended."""

from dataclasses import dataclass
from typing import Any

from numpy.typing import NDArray


@dataclass(frozen=True)
class Finished:
    """Games that have ended, as the learner's seats of one role in one match saw them."""

    name: str
    """`<match>/<role>`."""
    outcomes: NDArray[Any]
    """`[games, seats]`."""
    returns: NDArray[Any]
    """`[games, seats]`, unshaped."""
    decisions: NDArray[Any]
    """`[games]`."""
    milestones: NDArray[Any] | None = None
    """`[games, seats]`: how many each reached, if they are paid for."""

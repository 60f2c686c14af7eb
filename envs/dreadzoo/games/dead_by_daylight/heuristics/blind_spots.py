"""Where a resampled world misleads a search."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def blind_spots(views: Any) -> NDArray[np.bool_]:
    """While the other side's cards lie face down, a world deals them at random. Moves that do well
    against such plans do badly against real ones. The Survivors plan first (DBD-8)."""
    seen = views.observe(["phase.planning", "phase.survivors", "is_killer"])
    planning, survivors_move, is_killer = seen.T > 0
    blind: NDArray[np.bool_] = survivors_move | (planning & is_killer)
    return blind

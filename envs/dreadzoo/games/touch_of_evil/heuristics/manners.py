"""Good company: a Hero takes up a companion's time with a trade only where it has a use."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from dreadzoo.games.touch_of_evil.actions import Act

_TRADE = -0.006


def manners(views: Any, actions: NDArray[np.int64]) -> NDArray[np.float32]:
    earned: NDArray[np.float32] = np.float32(_TRADE) * np.isin(actions, [Act.GIVE, Act.REQUEST])
    return earned

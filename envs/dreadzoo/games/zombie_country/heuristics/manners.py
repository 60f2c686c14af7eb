"""Good company: a survivor says what it plans and plans what it said, and does not chatter."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from dreadzoo.engine import ids_of
from dreadzoo.games.zombie_country.actions import FIRST_WORD, Act
from dreadzoo.games.zombie_country.state import DEEDS, Deed

_BROKEN_WORD = -0.05
_KEPT_WORD = 0.004
"""Once a round. It is small, so that a survivor keeps silent where that matters."""
_FUSS = -0.001
"""For each message and each offer."""

_READ = (
    *(f"survivors.0.said.intend_{deed}" for deed in ids_of(Deed)),
    *(f"survivors.0.plan.{deed}" for deed in ids_of(Deed)),
    "window.before_planning",
    "window.after_planning",
    "count",
)


def manners(views: Any, actions: NDArray[np.int64]) -> NDArray[np.float32]:
    offers = (actions >= Act.GIVE_TO) & (actions < Act.GIVE)
    earned = np.float32(_FUSS) * (offers | (actions >= FIRST_WORD))
    if len(talking := np.flatnonzero(views.action_mask[:, Act.INTEND])):
        earned[talking] += _promises(views[talking].observe(_READ), actions[talking])
    return earned


def _promises(seen: NDArray[np.float32], actions: NDArray[np.int64]) -> NDArray[np.float64]:
    """What was said before planning is judged at the first chance to speak after it."""
    said, laid = seen[:, :DEEDS] == 1, seen[:, DEEDS : 2 * DEEDS] == 1
    before_planning, after_planning, has_spoken = seen[:, -3:].T > 0
    just_planned = after_planning & ~has_spoken
    says = actions[:, None] == Act.INTEND + np.arange(DEEDS)
    due = (said & just_planned[:, None]) | (says & ~before_planning[:, None])
    broken = (due & ~laid).sum(axis=1)
    kept = just_planned & due.any(axis=1) & (broken == 0)
    earned: NDArray[np.float64] = _BROKEN_WORD * broken + _KEPT_WORD * kept
    return earned

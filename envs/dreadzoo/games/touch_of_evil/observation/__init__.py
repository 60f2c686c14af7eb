"""What one seat observes."""

from dreadzoo.games.touch_of_evil.observation.fields import Observation
from dreadzoo.games.touch_of_evil.observation.table import observe

__all__ = ["Observation", "observe"]

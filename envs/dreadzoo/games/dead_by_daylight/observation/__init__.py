"""What one seat observes."""

from dreadzoo.games.dead_by_daylight.observation.fields import Observation
from dreadzoo.games.dead_by_daylight.observation.table import observe

__all__ = ["Observation", "observe"]

"""What one seat observes."""

from dreadzoo.games.fear_of_the_dark.observation.fields import Observation
from dreadzoo.games.fear_of_the_dark.observation.table import observe

__all__ = ["Observation", "observe"]

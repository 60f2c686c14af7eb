"""The game in words, from one seat's knowledge."""

from dreadzoo.games.dead_by_daylight.text.events import narrate
from dreadzoo.games.dead_by_daylight.text.questions import label, prompt
from dreadzoo.games.dead_by_daylight.text.table import describe

__all__ = ["describe", "label", "narrate", "prompt"]

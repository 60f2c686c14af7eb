"""The game in words, from one seat's knowledge."""

from dreadzoo.games.touch_of_evil.text.events import narrate
from dreadzoo.games.touch_of_evil.text.questions import label, prompt
from dreadzoo.games.touch_of_evil.text.table import describe

__all__ = ["describe", "label", "narrate", "prompt"]

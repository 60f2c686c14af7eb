"""The game in words, from one seat's knowledge."""

from dreadzoo.games.fear_of_the_dark.text.events import narrate
from dreadzoo.games.fear_of_the_dark.text.questions import label, prompt
from dreadzoo.games.fear_of_the_dark.text.table import describe

__all__ = ["describe", "label", "narrate", "prompt"]

"""The game in words, from one seat's knowledge."""

from dreadzoo.engine import Teaching
from dreadzoo.games.fear_of_the_dark.text.choices import explain
from dreadzoo.games.fear_of_the_dark.text.events import heading, narrate
from dreadzoo.games.fear_of_the_dark.text.glossary import glossary
from dreadzoo.games.fear_of_the_dark.text.maze_choices import standing_answer
from dreadzoo.games.fear_of_the_dark.text.primer import primer
from dreadzoo.games.fear_of_the_dark.text.questions import label, prompt
from dreadzoo.games.fear_of_the_dark.text.status import ending, status
from dreadzoo.games.fear_of_the_dark.text.table import describe

TEACHING = Teaching(
    primer=primer,
    glossary=glossary,
    status=status,
    explain=explain,
    ending=ending,
    heading=heading,
    standing_answer=standing_answer,
)

__all__ = ["TEACHING", "describe", "label", "narrate", "prompt"]

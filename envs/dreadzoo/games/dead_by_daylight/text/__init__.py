"""The game in words, from one seat's knowledge."""

from dreadzoo.engine import Teaching
from dreadzoo.games.dead_by_daylight.text.events import narrate
from dreadzoo.games.dead_by_daylight.text.explanations import explain
from dreadzoo.games.dead_by_daylight.text.glossary import glossary
from dreadzoo.games.dead_by_daylight.text.headings import heading
from dreadzoo.games.dead_by_daylight.text.primer import primer
from dreadzoo.games.dead_by_daylight.text.questions import label, prompt
from dreadzoo.games.dead_by_daylight.text.standing_answers import standing_answer
from dreadzoo.games.dead_by_daylight.text.status import ending, status
from dreadzoo.games.dead_by_daylight.text.table import describe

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

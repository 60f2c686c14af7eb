"""The game in words, from one seat's knowledge."""

from dreadzoo.engine import Teaching
from dreadzoo.games.touch_of_evil.text.events import heading, narrate
from dreadzoo.games.touch_of_evil.text.explanations import explain
from dreadzoo.games.touch_of_evil.text.glossary import glossary
from dreadzoo.games.touch_of_evil.text.primer import primer
from dreadzoo.games.touch_of_evil.text.questions import label, prompt, standing_answer
from dreadzoo.games.touch_of_evil.text.status import ending, status
from dreadzoo.games.touch_of_evil.text.table import describe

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

"""The game in words, from one seat's knowledge."""

from dreadzoo.engine import Teaching
from dreadzoo.games.zombie_country.text.events import narrate
from dreadzoo.games.zombie_country.text.explanations import explain
from dreadzoo.games.zombie_country.text.glossary import glossary
from dreadzoo.games.zombie_country.text.headings import heading
from dreadzoo.games.zombie_country.text.primer import primer
from dreadzoo.games.zombie_country.text.questions import label, prompt, standing_answer
from dreadzoo.games.zombie_country.text.status import ending, status
from dreadzoo.games.zombie_country.text.table import describe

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

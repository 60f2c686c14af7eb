"""How a game is played, in words."""

from typing import Any

from dreadzoo.engine.core.lessons import primer_text
from dreadzoo.engine.runtime.variant import configure


def primer(game: str, **options: Any) -> str:
    """The goal, every way to lose and one round, for the mode that the options select."""
    variant, _ = configure(game, options)
    return primer_text(variant.game, variant.options, variant.pack)

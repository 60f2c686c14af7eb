"""The options of Fear of the Dark."""

from typing import Literal

from pydantic import Field

from dreadzoo import engine
from dreadzoo.games.fear_of_the_dark.state import MAX_TILES


class Options(engine.Options):
    difficulty: Literal["easy", "normal", "hard"] = Field(
        "normal", description="how many matches you start with, and whether a threat can be fatal"
    )
    exit: Literal["any_door", "last_room"] = Field(
        "any_door",
        description="whether every open door is a way out, or only those of the room laid last",
    )
    rooms: int | None = Field(
        None,
        ge=1,
        le=MAX_TILES,
        description="how many rooms the maze deck starts with; by default the game's usual number",
    )

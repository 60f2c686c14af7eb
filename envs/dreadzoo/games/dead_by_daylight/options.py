"""The options of Dead by Daylight."""

from typing import Literal, Self

from pydantic import Field, model_validator

from dreadzoo import engine
from dreadzoo.engine import Names


class Options(engine.Options):
    players: int = Field(
        5, ge=3, le=5, description="The Killer and 2 to 4 players who share the four Survivors"
    )
    mode: Literal["adept", "bloodweb", "devout"] = Field(
        "adept", description="Printed perks, picks from five drawn cards, or picks from the deck"
    )
    map: Names | None = Field(None, description="A map, or maps to draw from; by default all")
    killer: Names | None = Field(
        None, description="A Killer, or Killers to draw from; by default all"
    )
    survivors: Names | None = Field(
        None,
        description="Up to four Survivors who always play, in this order, or more to draw from; "
        "by default all",
    )
    table_talk: bool = Field(
        False, description="Before Planning, each Survivor may name a card aloud, truly or not"
    )

    @model_validator(mode="after")
    def _lists_name_each_once(self) -> Self:
        for option in ("map", "killer", "survivors"):
            names = getattr(self, option)
            if names is not None and not 0 < len(set(names)) == len(names):
                raise ValueError(f"{option} needs at least one name and none twice, not {names}")
        return self


def agents(options: Options) -> list[str]:
    return ["killer_0", *(f"survivor_{number}" for number in range(options.players - 1))]


def sides(options: Options) -> list[int]:
    return [0] + [1] * (options.players - 1)

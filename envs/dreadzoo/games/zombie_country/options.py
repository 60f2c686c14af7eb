"""The game's options."""

from typing import Literal, Self

from pydantic import Field, model_validator

from dreadzoo import engine
from dreadzoo.engine import Name, Names
from dreadzoo.games.zombie_country.state import MAX_CARDS, MAX_SYMBOLS, SEATS


class Options(engine.Options):
    players: int = Field(3, ge=1, le=SEATS, description="How many survivors play.")
    difficulty: Literal["easy", "normal", "hard"] = Field(
        "normal", description="One, two or three dusk cards."
    )
    scenario: Name = Field("street", description="The scenario, such as street or town.")
    streets: int | None = Field(
        None, ge=1, le=2, description="Main streets, in place of the scenario's own number."
    )
    buildings: int | None = Field(
        None,
        ge=2,
        le=MAX_CARDS,
        description="Buildings on each main street, in place of the scenario's own number.",
    )
    working_vehicles: bool = Field(
        False, description="An easier variant: vehicles are found working, and need no repair."
    )
    characters: Names = Field(
        (), description="The characters of the first seats, in order; the others are dealt."
    )
    talk: Literal["structured", "none", "symbols", "free"] = Field(
        "structured", description="What can be said, and whether it costs the silence token."
    )
    symbols: int = Field(
        4, ge=1, le=MAX_SYMBOLS, description="How many symbols there are, if talk is by symbols."
    )
    talk_noise: bool = Field(
        False, description="A variant: losing the silence token also adds 1 loudness."
    )
    withdrawal_reward: float = Field(
        -0.8,
        ge=-1,
        le=1,
        description="The score of a team that gives up and leaves town; a win is 1.",
    )

    @model_validator(mode="after")
    def _characters_fit(self) -> Self:
        if len(self.characters) > self.players:
            raise ValueError(f"{len(self.characters)} characters for {self.players} players")
        if len(set(self.characters)) < len(self.characters):
            raise ValueError("a character is named twice")
        return self

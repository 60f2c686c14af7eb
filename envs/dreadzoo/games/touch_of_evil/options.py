"""The game's options."""

from typing import Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from dreadzoo import engine
from dreadzoo.engine import Names, canonical, ids_of, index_of
from dreadzoo.games.touch_of_evil.vocabulary import MAX_HEROES, MAX_PRINTED, Module

MODULES = tuple(ids_of(Module))
TEAM_SIZES = (2, 3, 4)
_MOST_INVESTIGATION = 100


class Options(engine.Options):
    players: int = Field(4, ge=2, le=MAX_HEROES, description="The number of Heroes")
    mode: Literal["competitive", "cooperative", "teams"] = Field(
        "competitive", description="competitive, cooperative or teams"
    )
    team_size: int | None = Field(
        None, ge=2, le=4, description="Heroes in a team; by default 2. Only in the teams mode"
    )
    advanced: Names = Field(
        (),
        description=f"The advanced game is all (or true) of: {', '.join(MODULES)}",
        json_schema_extra={"items": {"enum": list(MODULES)}},
    )
    showdown_chart: bool = Field(False, description="Roll on the optional Showdown chart")
    villain: Names = Field((), description="A Villain, or a list to draw from; by default any")
    villain_health: int | None = Field(
        None,
        ge=1,
        le=MAX_PRINTED,
        description="The Villain's printed health, for an easier or a harder game",
    )
    investigation: int | None = Field(
        None,
        ge=0,
        le=_MOST_INVESTIGATION,
        description="The Investigation that each Hero starts with, if not the usual amount",
    )
    heroes: Names = Field(
        (),
        description="Heroes for the seats in order (any other seat draws one), or a list longer "
        "than the number of players to draw from",
    )

    @field_validator("advanced", mode="before")
    @classmethod
    def _all_or_nothing(cls, value: Any) -> Any:
        word = canonical(str(value))
        if word in ("true", "all"):
            return MODULES
        return () if word in ("false", "none") else value

    @model_validator(mode="after")
    def _check(self) -> Self:
        for module in self.advanced:
            index_of(module, MODULES, "advanced module")
        if len(set(self.heroes)) < len(self.heroes):
            raise ValueError("heroes names a Hero twice")
        if self.mode != "teams":
            if self.team_size is not None:
                raise ValueError("team_size needs mode='teams'")
        elif self.players % self.side_size or self.players == self.side_size:
            raise ValueError(self._advice_on_teams())
        return self

    def _advice_on_teams(self) -> str:
        """An extra Hero evens the teams (TOE-104)."""
        count, size = next(
            (count, size)
            for count in range(self.players, MAX_HEROES + 1)
            for size in sorted(TEAM_SIZES, key=lambda size: size != self.side_size)
            if count % size == 0 and count > size
        )
        extra = count - self.players
        advice = ("use", "add a hero and use", "add two heroes and use")[extra]
        return (
            f"{self.players} players do not make two or more equal teams of {self.side_size}; "
            f"{advice} players={count}, team_size={size}"
        )

    @property
    def side_size(self) -> int:
        """How many Heroes win or lose together."""
        sizes = {"competitive": 1, "cooperative": self.players, "teams": self.team_size or 2}
        return sizes[self.mode]


def max_decisions(options: Options) -> int:
    """Every Hero may answer in every Hero's turn, so a round grows with their square (TOE-R24)."""
    return max(5000, 5000 * options.players**2 // 4**2)

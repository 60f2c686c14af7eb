"""A whole pack: well-formed tables whose scenarios can be played."""

from typing import Self

from pydantic import model_validator

from dreadzoo.games.zombie_country.content.schema import Tables
from dreadzoo.games.zombie_country.content.soundness import check_scenario


class Pack(Tables):
    @model_validator(mode="after")
    def _games_can_be_won_and_lost(self) -> Self:
        for key, scenario in self.scenarios.items():
            check_scenario(self, key, scenario.streets, scenario.buildings)
        return self

"""What an environment does with an illegal action."""

import warnings
from typing import Literal, get_args

from dreadzoo.engine.content.validation import index_of

OnIllegal = Literal["raise", "forfeit", "substitute"]

_CONSEQUENCES = {
    "forfeit": "The offender loses the game at once, so check that your mask is applied",
    "substitute": "The lowest legal action is played instead",
}


class Referee:
    def __init__(self, on_illegal: OnIllegal) -> None:
        index_of(on_illegal, get_args(OnIllegal), "on_illegal")
        self.on_illegal, self._warned = on_illegal, False

    def object_to(self, refusal: ValueError) -> None:
        """Raise, or warn once of what happens instead."""
        if self.on_illegal == "raise":
            raise refusal
        if not self._warned:
            consequence = _CONSEQUENCES[self.on_illegal]
            warnings.warn(
                f'{refusal}. {consequence}; "illegal_action" flags each case.', stacklevel=4
            )
            self._warned = True

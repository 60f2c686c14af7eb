"""How a pack writes an effect, and which keys each effect takes."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Self

from pydantic import Field, field_validator, model_validator

from dreadzoo.engine import Model, Name, canonical, ids_of, index_of, one_of
from dreadzoo.games.touch_of_evil.vocabulary import (
    MAX_OFFER,
    Amount,
    Cancel,
    Condition,
    Deck,
    Do,
    Skill,
    Who,
)

MAX_AMOUNT = 20
MAX_SCRIPT = 8
MAX_NESTING = 4


SkillName = Annotated[Name, one_of(ids_of(Skill), "skill")]
ConditionName = Annotated[Name, one_of(ids_of(Condition), "condition")]
DRAWN_DECKS = ids_of(deck for deck in Deck if deck not in (Deck.TOWN, Deck.SECRET))

NEEDS = {
    Do.TEST: "skills target",
    Do.ROLL: "target",
    Do.TRAIN: "skills",
    Do.DRAW: "deck",
    Do.SPAWN: "minion",
    Do.FIGHT: "minion",
    Do.ADD_SECRET: "elder",
    Do.WOUND_ELDER: "elder",
    Do.ELDER_TEST: "elder skills target",
    Do.CANCEL: "cards",
    Do.FIGHT_WITH: "skills",
}
SIGNED = {Do.INVESTIGATION, Do.SHADOW, Do.CLUES, Do.HASTEN, Do.BOOST}
COUNTED = SIGNED | {
    *(Do.PAY, Do.TOLL, Do.WOUND, Do.HEAL, Do.DRAW_AND_KEEP, Do.MARCH, Do.ADD_DICE, Do.REROLL),
    *(Do.REROLL_ENEMY, Do.PREVENT, Do.HEAL_VILLAIN, Do.SHARE_HITS),
}
BRANCHING = {Do.GROUP, Do.TEST, Do.ROLL, Do.CHOOSE, Do.PAY, Do.TOLL}
UNHURRIED = {
    *(Do.TEST, Do.HEAL, Do.TRAVEL, Do.DRAW, Do.DRAW_AND_KEEP, Do.SPAWN, Do.MINION_CHART, Do.MARCH),
    *(Do.FIGHT, Do.VILLAIN_ATTACK, Do.RIDE, Do.TOLL, Do.SHARE_HITS, Do.WOUND_ELDER, Do.ELDER_TEST),
    *(Do.CHASE, Do.RALLY),
}
"""Effects that cannot happen in the middle of a roll, a pending card or pending Wounds."""


class Effect(Model):
    do: Annotated[Name, one_of(ids_of(Do), "effect")]
    n: int | str | None = None
    who: Annotated[Name, one_of(ids_of(Who), "who")] = "self"
    where: Name = "here"
    """here, random, chosen or a space."""
    only_if: ConditionName = "always"
    skills: tuple[SkillName, ...] = Field(default=(), max_length=2)
    target: int | None = Field(default=None, ge=2, le=6)
    deck: Annotated[Name, one_of(DRAWN_DECKS, "deck")] | None = None
    minion: Name | None = None
    elder: Name | None = None
    """random, chosen or an Elder."""
    cards: tuple[Annotated[Name, one_of(ids_of(Cancel), "kind of card")], ...] = ()
    then: tuple["Effect", ...] = Field(default=(), max_length=MAX_SCRIPT)
    otherwise: tuple["Effect", ...] = Field(default=(), max_length=MAX_SCRIPT)

    @field_validator("n", mode="before")
    @classmethod
    def _check_amount(cls, n: Any) -> Any:
        if isinstance(n, str):
            word = canonical(n)  # Which writes a minus sign as an underscore.
            index_of(word.removeprefix("_"), ids_of(Amount)[1:], "amount")
            return word.replace("_", "-")
        if n is not None and (type(n) is not int or not 0 < abs(n) <= MAX_AMOUNT):
            raise ValueError(f"must be a whole number from 1 to {MAX_AMOUNT}, or its negative")
        return n

    @model_validator(mode="after")
    def _check_keys(self) -> Self:
        verb = self.verb
        needed = {*NEEDS.get(verb, "").split(), *["n"] * (verb in COUNTED)}
        needed |= {"elder"} if self.only_if == "elder_lives" else set()
        allowed = needed | ({"then", "otherwise"} if verb in BRANCHING else set())
        allowed |= {"cards"} if verb == Do.DISPEL else set()
        for key in "n skills target deck minion elder cards then otherwise".split():  # noqa: SIM905
            if key in needed and not getattr(self, key):
                raise ValueError(f"the effect {self.do} needs {key}")
            if key not in allowed and getattr(self, key):
                raise ValueError(f"the effect {self.do} takes no {key}")
        amount, count = self.amount
        if count < 0 and verb not in SIGNED:
            raise ValueError(f"the effect {self.do} cannot have a negative n")
        if verb in (Do.PAY, Do.TOLL, Do.DRAW_AND_KEEP) and amount != Amount.FIXED:
            raise ValueError(f"the effect {self.do} needs a plain number for n")
        if verb == Do.DRAW_AND_KEEP and count > MAX_OFFER:
            raise ValueError(f"draw_and_keep shows at most {MAX_OFFER} cards")
        if verb in (Do.TRAIN, Do.FIGHT_WITH) and len(self.skills) > 1:
            raise ValueError(f"the effect {self.do} takes one skill")
        if self.depth > MAX_NESTING:
            raise ValueError(f"effects nest at most {MAX_NESTING} deep")
        return self

    @property
    def verb(self) -> Do:
        return Do[self.do.upper()]

    @property
    def amount(self) -> tuple[Amount, int]:
        """What `n` counts, and the number to multiply it by."""
        if isinstance(self.n, str):
            return Amount[self.n.removeprefix("-").upper()], -1 if self.n[0] == "-" else 1
        return Amount.FIXED, self.n or 0

    @property
    def depth(self) -> int:
        return 1 + max((effect.depth for effect in self.then + self.otherwise), default=0)


Script = Annotated[tuple[Effect, ...], Field(max_length=MAX_SCRIPT)]


def flatten(script: Iterable[Effect]) -> Iterator[Effect]:
    """Every effect of a script, those in its branches included."""
    for effect in script:
        yield effect
        yield from flatten(effect.then + effect.otherwise)

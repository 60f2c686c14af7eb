"""What is printed on a card and on a space, as the numbers that a seat observes."""

from enum import auto
from typing import Annotated

from dreadzoo.engine import Array, Category, Float32, PointsAt, Record
from dreadzoo.games.touch_of_evil.vocabulary import MAX_SPACES, TRAITS, Do, Limit, Window, Word

LISTED_ROADS = 3
LISTED_BONUSES = 2
VERBS = len(Do)


class Landmark(Word):
    """The corners are in the order of their decks."""

    MANOR = auto()
    WINDMILL = auto()
    WOODS = auto()
    KEEP = auto()
    TOWN = auto()
    SHOP = auto()
    DANGEROUS = auto()
    OTHER = auto()


class EffectPrint(Record):
    verb: Annotated[Float32, Category(of=VERBS)]
    """Its `do`, in the order of the table under "Writing cards"."""
    amount: Float32
    """Its `n`, as 0.5 plus a twelfth of it. A die counts as its mean."""


class CardPrint(Record):
    when: Annotated[Float32, Category(of=len(Window))]
    """The last `Window` in which it can be used; none if it acts by itself."""
    cost: Float32
    """The Investigation that using it costs, or a Lair's or a Town Item's price, over 10."""
    limit: Annotated[Float32, Category(of=len(Limit))]
    """How often it can be used: `round` (1), `fight_round` (2) or `discard` (3)."""
    effect: EffectPrint
    """Its first effect that is not a branch."""
    bonuses: Annotated[Array[Float32], LISTED_BONUSES, Category(of=TRAITS)]
    """The `Trait` of each of its two largest bonuses."""
    sizes: Annotated[Array[Float32], LISTED_BONUSES]
    """Each bonus, as 0.5 plus a twelfth of it."""


class SpacePrint(Record):
    kind: Annotated[Float32, Category(of=len(Landmark))]
    """Manor, Windmill, Woods or Keep deck, town, shop, dangerous or other; none for a road."""
    roads: Annotated[Array[Float32], LISTED_ROADS, PointsAt("spaces", of=MAX_SPACES)]
    """Neighbours. A road is listed once: at its end farther from Town Hall, if that has room."""

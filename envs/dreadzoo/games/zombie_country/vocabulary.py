"""The effects, modifiers and conditions from which cards are built."""

from enum import IntEnum

from dreadzoo.engine import rule


class Do(IntEnum):
    GROW = 0
    SHUFFLE = 1
    SPECIAL = 2
    ASSAULT = 3
    DUSK = 4
    SPAWN = 5
    PLACE_ITEM = 6
    PLACE_VEHICLE = 7
    BUILD = 8
    SET_ENEMY = 9
    SCATTER = 10
    UNBLOCK = 11
    RESTOCK = 12
    WOUNDS = 13
    STAMINA = 14
    LOUDNESS = 15
    GAIN = 16
    LOSE = 17
    RELOAD = 18
    REPAIR = 19
    USE = 20


class At(IntEnum):
    """The very card, or the building that owns it, or that building's neighbours (ZC-R9)."""

    SPOT = 0
    HERE = 1
    AHEAD = 2
    BEHIND = 3


class Who(IntEnum):
    SELF = 0
    HERE = 1
    ALL = 2


class When(IntEnum):
    """A condition. Each is a bit, so that a situation is a sum of them."""

    ALWAYS = 1
    SILENT = 2
    LOUD = 4
    INSIDE = 8
    OUTSIDE = 16
    MELEE = 32
    RANGED = 64
    FISTS = 128


LOUD = 2
"""The loudness from which `When.LOUD` holds."""


class Stat(IntEnum):
    ACCURACY = 0
    SPEED = 1
    NOISE = 2
    SEARCH = 3
    ARMOUR = 4


class Link(IntEnum):
    NONE = 0
    CROSSROADS = 1
    PASSAGE = 2


class Kind(IntEnum):
    """The rulebook's eight classes of item, a small and a large one for each `Need`."""

    SMALL_FOOD = 0
    LARGE_FOOD = 1
    SMALL_EQUIPMENT = 2
    LARGE_EQUIPMENT = 3
    SMALL_WEAPON = 4
    LARGE_WEAPON = 5
    SMALL_MATERIAL = 6
    LARGE_MATERIAL = 7


@rule
def family_of(kind: int) -> int:
    """The `Need` that a class of item meets."""
    return kind >> 1


@rule
def is_large(kind: int) -> bool:
    return kind & 1 != 0


class Talk(IntEnum):
    STRUCTURED = 0
    NONE = 1
    SYMBOLS = 2
    FREE = 3


FOOD_POINTS = {"small_food": 1, "large_food": 3}
"""How much food an item of each class counts as (ZC-R23)."""
DUSK_CARDS = 3

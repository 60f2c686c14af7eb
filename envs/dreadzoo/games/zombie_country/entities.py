"""The kinds of entity that a survivor observes, each as numbers from 0 to 1.

Counts are divided by a round figure and cut off at 1. A value that can be negative is centred on
one half.
"""

from enum import IntEnum
from typing import Annotated

from dreadzoo.engine import Array, Category, Float32, PointsAt, Record, Remembered
from dreadzoo.games.zombie_country.actions import FIRST_WORD, Act
from dreadzoo.games.zombie_country.state import (
    MAX_CARDS,
    MAX_CHARACTERS,
    MAX_ENEMIES,
    MAX_ITEMS,
    MAX_PARTS,
    MAX_STREETS,
    MAX_STRUCTURES,
    MAX_SYMBOLS,
    MAX_TILES,
    SEATS,
    TIERS,
    Deed,
    Mode,
    Need,
    Side,
    Tier,
)
from dreadzoo.games.zombie_country.vocabulary import Do, Kind, Stat, When

EFFECTS, STATS, CONDITIONS, KINDS = len(Do), len(Stat), len(When), len(Kind)

TownCard = Annotated[Float32, PointsAt("town", of=MAX_CARDS)]
EffectKind = Annotated[Float32, Category(of=EFFECTS)]
StatKind = Annotated[Float32, Category(of=STATS)]
Guarantee = Annotated[Float32, Category(of=3)]

Word = IntEnum(  # type: ignore[misc]
    "Word",
    [name.replace(".", "_") for kind in Act if kind >= FIRST_WORD for name in kind.names],
    start=0,
)


class Site(IntEnum):
    """The cards that are shown in detail: down each `Route`, then the observer's own."""

    AHEAD = 0
    BEHIND = 1
    BRANCH = 2
    PASSAGE = 3
    HERE = 4


class Basic(IntEnum):
    FORWARD = 0
    BACK = 1
    ATTACK = 2
    INVENTORY = 3
    EFFECTS_ONLY = 4


class Door(IntEnum):
    UNSEARCHED = 0
    SEARCHED = 1
    EMPTY = 2
    BLOCKED = 3


DOORS = len(Door)


class SeenText(Record):
    effect: EffectKind
    """Its first effect."""
    amount: Float32
    """That effect's amount from -10 to 10, or 0 if it has none."""
    second_effect: EffectKind
    """Its second effect."""
    stat: StatKind
    """What its first modifier changes: accuracy, speed, noise, search, armour."""
    bonus: Float32
    """That modifier's amount from -10 to 10, or 0 if it has none."""
    condition: Annotated[Float32, Category(of=CONDITIONS)]
    """When that modifier, or else the first effect, applies; none for always."""


class SeenSurvivor(Record):
    health_left: Float32
    """Wounds that it would take to kill, out of 10; 0 for an empty seat."""
    stamina: Float32
    """Out of 10."""
    loudness: Float32
    """Out of 6."""
    silent: Float32
    """Holds the silence token."""
    is_start_player: Float32
    """Holds the start-player token."""
    depth: Float32
    """Steps from the edge, out of 30."""
    distance: Float32
    """Steps from the observer, out of 8."""
    same_place: Float32
    """Stands in the observer's place."""
    inside: Float32
    """Stands inside a building."""
    items: Float32
    """Items carried, out of 12."""
    overloaded: Float32
    """Carries more than the capacity."""
    food: Annotated[Float32, Remembered()]
    """Food known to be carried, out of 6."""
    parts: Annotated[Array[Float32], MAX_PARTS, Remembered()]
    """Repair parts known to be carried."""
    known: Annotated[Array[Float32], Need, Remembered()]
    """Items of each family known to be carried, out of 4."""
    arms: Annotated[Float32, Remembered()]
    """The summed accuracy of the weapons known to be carried, out of 12."""
    ammo: Float32
    """Rounds in the carried weapons, out of 12."""
    planned: Float32
    """Cards face down, out of 4."""
    plan: Annotated[Array[Float32], Deed]
    """The plan for next round: the observer's own, or one that has been shown."""
    revealed: Annotated[Array[Float32], Deed]
    """1 for a revealed card still to perform, one half for one that is spent."""
    finished: Float32
    """Has ended this round's actions."""
    said: Annotated[Array[Float32], Word]
    """1 for a message of this round, one half for one of the last."""
    goal_distance: Float32
    """Steps from the observer to the card named as a goal, out of 20."""
    goal_depth: Float32
    """Steps from the edge to that card, out of 30."""
    report_depth: Float32
    """Steps from the edge to the card reported on, out of 30."""
    second_symbol: Annotated[Float32, Category(of=MAX_SYMBOLS)]
    """A symbol that came second in a window of this round."""
    cards: Float32
    """Universal cards, out of 8."""
    specials: Annotated[Array[Float32], 2, Category(of=len(Basic))]
    """The `Basic` action that each special performs."""
    involved: Float32
    """Is the other party to the offer that is being asked about."""
    card: TownCard
    """Where it stands."""
    character: Annotated[Float32, Category(of=MAX_CHARACTERS)]
    """Its number in the pack."""
    wields: Annotated[Float32, Category(of=MAX_ITEMS + 1)]
    """This round's weapon, once chosen: fists, then each item of the deck."""
    plan_shown: Float32
    """All have seen its plan."""
    goal: TownCard
    """The card that it named as a goal."""
    reported: Annotated[Array[Float32], Side, PointsAt("town", of=MAX_CARDS)]
    """The card on whose street, and on whose inside, it reported."""
    shown_food: Float32
    """If it showed its items this round or the last: the food known to be carried, out of 6."""
    shown_parts: Annotated[Array[Float32], MAX_PARTS]
    """Likewise, the repair parts."""


class SeenSite(Record):
    exists: Float32
    """There is such a card."""
    is_edge: Float32
    """It is the edge of town."""
    open: Float32
    """It is a building that can be entered."""
    blocked: Float32
    """Its door is blocked."""
    searchable: Float32
    """Its building can be searched: 1 if nobody has yet, else one half."""
    search_modifier: Float32
    """From -4 to 4, if it can be searched."""
    guarantee: Guarantee
    """What its first search is still to yield: some other item, food, a repair part."""
    intensity: Float32
    """Out of 4."""
    enemies: Annotated[Array[Float32], Tier]
    """On its street, out of 4."""
    threat: Annotated[Array[Float32], Side]
    """The attacks of the enemies there, out of 4."""
    safer_inside: Float32
    """It can be entered, and the street is the more dangerous side."""
    face_down: Float32
    """Face-down items, out of 4."""
    found: Annotated[Array[Float32], Side]
    """Found items, out of 12."""
    structures: Float32
    """Out of 3."""
    assault: Float32
    """An Assault joins its street and inside."""
    company: Float32
    """Other survivors on it, out of 3."""
    text: SeenText
    """Its effects on arrival, and its modifiers."""


class SeenCard(Record):
    distance: Float32
    """1 + the steps from the observer, out of 40; 0 if it is not laid."""
    searchable: Float32
    """Its building can be searched."""
    enemies: Float32
    """On its street, out of 8."""
    food: Annotated[Float32, Remembered()]
    """Food remembered there, out of 6."""
    tile: Annotated[Float32, Category(of=MAX_TILES)]
    """Its number among the pack's buildings and annexes."""
    street: Annotated[Float32, Category(of=MAX_STREETS - 1)]
    """The second main street, or the side street of the first or second; none for the first."""
    behind: TownCard
    """Where Back leads. Forward leads the other way."""
    passage: TownCard
    """Where its passage leads."""
    face_down: Float32
    """Face-down items, out of 12."""
    found: Float32
    """Found items on its street, out of 24."""


class SeenStreet(Record):
    buildings_left: Float32
    """Still to be laid, out of 12."""
    branches_from: TownCard
    """The card from which the branch route leads into it."""


class SeenBuilding(Record):
    card: TownCard
    """None for an empty slot."""
    door: Annotated[Float32, Category(of=DOORS)]
    """Not yet searched, searched, Empty or blocked."""
    assault: Float32
    """An Assault joins its street and inside."""
    intensity: Float32
    """Out of 9."""
    search_modifier: Float32
    """From -10 to 10; 0 if it cannot be searched, whatever its door."""
    guarantee: Guarantee
    """What its first search is still to yield: some other item, food, a repair part."""
    found: Float32
    """Found items inside, out of 24."""


class SeenHorde(Record):
    card: TownCard
    """None for an empty slot."""
    inside: Float32
    """They are inside the building."""
    tier: Annotated[Float32, PointsAt("enemy_types", of=TIERS)]
    """What they are."""
    count: Float32
    """Out of 16."""
    wounded: Float32
    """How many of them are wounded, out of 16."""


class SeenStructure(Record):
    card: TownCard
    """None for an empty slot."""
    number: Annotated[Float32, Category(of=MAX_STRUCTURES)]
    """Its number in the pack."""
    stat: StatKind
    """What its first modifier changes."""
    bonus: Float32
    """By how much, from -10 to 10."""


class SeenVehicle(Record):
    seats: Float32
    """Out of 4; 0 until it appears."""
    depth: Float32
    """Steps from the edge, out of 30."""
    here: Float32
    """It is on the observer's card."""
    lacks: Annotated[Array[Float32], MAX_PARTS]
    """The parts for its usual repair; none once it works."""
    card: TownCard
    """Where it stands."""
    working: Float32
    """It has been started."""


class SeenItem(Record):
    number: Annotated[Float32, Category(of=MAX_ITEMS)]
    """Its number in the deck; none for an empty slot."""
    family: Annotated[Array[Float32], Need]
    """One half for a small item, 1 for a large one."""
    weight: Float32
    """Weight less the capacity that it adds, from -5 to 5."""
    part: Float32
    """It is a repair part."""
    speed: Float32
    """A weapon's speed, out of 2."""
    noise: Float32
    """A weapon's noise, out of 4."""
    reach: Annotated[Float32, Category(of=3)]
    """A weapon is ranged, has an area, or both."""
    ammo: Float32
    """Rounds left, out of 6."""
    heals: Float32
    """Wounds that it can heal, out of 3."""
    accuracy: Float32
    """A weapon's accuracy, out of 9."""
    reloading: Annotated[Float32, Category(of=3)]
    """A weapon with ammunition needs a reload, reloads for free, or is discarded when empty."""
    which_part: Annotated[Float32, Category(of=MAX_PARTS)]
    """The first repair part that it is."""
    text: SeenText
    """Its effects when it is used up, and its modifiers while it is carried."""


class RecalledItem(Record):
    number: Annotated[Float32, Category(of=MAX_ITEMS)]
    """Its number in the deck; none for an empty slot."""
    kind: Annotated[Float32, Category(of=KINDS)]
    """Its class: a small and a large one for each `Need`."""
    which_part: Annotated[Float32, Category(of=MAX_PARTS)]
    """The first repair part that it is."""
    carrier: Annotated[Float32, PointsAt("survivors", of=SEATS)]
    """Who carries it."""
    card: TownCard
    """Where it lies. With neither a card nor a carrier, it is among the discards."""
    inside: Float32
    """It lies inside the building."""
    doubtful: Float32
    """Something has left that place unseen since."""
    ammo: Float32
    """Rounds left, out of 9."""


class SeenRecipe(Record):
    effect: EffectKind
    """Its first effect."""
    second_effect: EffectKind
    """Its second effect."""
    large: Float32
    """It takes a whole Craft."""


class SeenEnemy(Record):
    defence: Float32
    """Out of 10."""
    health: Float32
    """Out of 4."""
    attacks: Float32
    """Out of 3."""
    speed: Float32
    """Out of 2."""
    threshold: Float32
    """Out of 6."""
    range: Float32
    """Out of 3."""
    marker: Float32
    """A wound lies on its card."""
    number: Annotated[Float32, Category(of=MAX_ENEMIES)]
    """Its number in the pack."""


class SeenSpecial(Record):
    does: Annotated[Array[Float32], Basic, Category()]
    """The basic action that it performs."""
    mode: Annotated[Array[Float32], Mode, Category()]
    """The Inventory mode to which it is held."""
    affordable: Float32
    """The observer has more stamina than it costs."""
    cost: Float32
    """In stamina, out of 9."""
    text: SeenText
    """Its effects, and its modifiers."""


class SeenSkill(Record):
    stat: StatKind
    """What it changes; none for an empty slot."""
    bonus: Float32
    """By how much, from -10 to 10."""
    condition: Annotated[Float32, Category(of=CONDITIONS)]
    """When it applies; none for always."""


class SeenOption(Record):
    wounds: Float32
    """From -3 to 3."""
    stamina: Float32
    """From -5 to 5."""
    loudness: Float32
    """From -3 to 3."""
    items: Float32
    """Items gained less items lost, from -2 to 2."""
    spawns: Float32
    """It brings enemies."""
    effect: EffectKind
    """Its first effect."""
    second_effect: EffectKind
    """Its second effect."""

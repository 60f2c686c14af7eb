"""The kinds of thing in the box, and how many of each the engine has room for."""

from enum import IntEnum

from dreadzoo.engine import rule

NONE = -1
"""No room, path, card, perk or piece."""

SURVIVORS = 4
KILLER = 4
"""Pieces 0 to 3 are the Survivors, in clockwise order, and piece 4 is the Killer."""
PIECES = 5
KILLER_SEAT = 0
SEATS = 5
PERK_SLOTS = 3
PLAN_SLOTS = 3
MAX_DICE = 4

MAX_MAPS = 8
MAX_ROOMS = 12
MAX_PATHS = 24
EXITS_PER_KIND = 3
MAX_CHARACTERS = 32
MAX_ITEMS = 12
MAX_COPIES = 10
"""Of one kind of item."""
MAX_SLOTS = 4
"""For the props of one category in one room, at setup."""
MAX_PLUNDER = 4
"""The further items that Plunderer's Instinct can draw."""
MAX_NUMBER = 30
"""The most that a pack can give as a price, an amount, a limit or a count of tiles."""

FACES = 6
FAILURE = 0
GREAT = 5


class Mode(IntEnum):
    ADEPT = 0
    BLOODWEB = 1
    DEVOUT = 2


class Card(IntEnum):
    """A movement card. All but Wait are also the kinds of path."""

    SPRINT = 0
    SNEAK = 1
    CROUCH = 2
    VAULT = 3
    WAIT = 4


CARDS = len(Card)
PATH_KINDS = CARDS - 1


class Exit(IntEnum):
    """A room's ways out, three for each kind of path. A forked path is two of them."""

    SPRINT_1 = 0
    SPRINT_2 = 1
    SPRINT_3 = 2
    SNEAK_1 = 3
    SNEAK_2 = 4
    SNEAK_3 = 5
    CROUCH_1 = 6
    CROUCH_2 = 7
    CROUCH_3 = 8
    VAULT_1 = 9
    VAULT_2 = 10
    VAULT_3 = 11


EXITS = len(Exit)


class Prop(IntEnum):
    """Two face-up kinds for each category, then the back of each category."""

    GENERATOR = 0
    GATE = 1
    CHEST = 2
    LOCKER = 3
    CROW = 4
    PALLET = 5
    HOOK = 6
    TOTEM = 7
    FACE_DOWN_OBJECTIVE = 8
    FACE_DOWN_SURVIVAL = 9
    FACE_DOWN_ALTRUISM = 10
    FACE_DOWN_BOLDNESS = 11


PROPS = len(Prop)
FACE_DOWN = Prop.FACE_DOWN_OBJECTIVE.value
"""Category c has the kinds 2c and 2c + 1, and the back FACE_DOWN + c."""
CATEGORIES = PROPS - FACE_DOWN


@rule
def category_of(prop: int) -> int:
    return prop // 2 if prop < FACE_DOWN else prop - FACE_DOWN


@rule
def first_kind(category: int) -> int:
    """The first of a category's two face-up kinds. The second is the next prop."""
    return 2 * category


class Obstacle(IntEnum):
    """What lies on a path."""

    NOTHING = 0
    WALL = 1
    PALLET = 2
    BEAR_TRAP = 3
    LIFTED_WALL = 4
    """Out of the way until the turn ends, through Urban Evasion."""


class Power(IntEnum):
    BEAR_TRAP = 0
    WAILING_BELL = 1
    CHAINSAW = 2
    SPENCERS_LAST_BREATH = 3
    PHANTASM_TRAP = 4
    CARTERS_SPARK = 5


class ItemUse(IntEnum):
    BLIND = 0
    HEAL = 1
    REMOVE_WALL = 2
    REPEL = 3
    REPAIR = 4
    REROLL = 5
    GIVE_BLOODPOINTS = 6
    REVEAL = 7
    DRAW = 8
    EXPOSE = 9


ITEM_USES = len(ItemUse)


class Timing(IntEnum):
    """Whose turn an item can be used on."""

    ANY_TIME = 0
    OWN_TURN = 1
    SURVIVOR_TURN = 2
    KILLER_TURN = 3


class Deed(IntEnum):
    """An interaction: the Survivors', then the Killer's."""

    SEARCH_CHEST = 0
    HIDE = 1
    STARTLE_CROW = 2
    DROP_PALLET = 3
    REPAIR = 4
    OPEN_GATE = 5
    SABOTAGE = 6
    RESCUE = 7
    CLEANSE = 8
    HEAL = 9
    ATTACK = 10
    PICK_UP = 11
    SEARCH_LOCKER = 12
    TAKE_CROW = 13
    DAMAGE = 14
    VENERATE = 15
    POWER = 16


DEEDS = len(Deed)


class Answer(IntEnum):
    PAY = 0
    SUFFER = 1
    GIVE = 2
    TAKE = 3
    AGREE = 4
    BONUS_TURN = 5
    JUMP = 6


class Perk(IntEnum):
    """The Survivors' perks, then the Killers'."""

    PROVE_THYSELF = 0
    LEADER = 1
    BOND = 2
    SPRINT_BURST = 3
    ADRENALINE = 4
    QUICK_AND_QUIET = 5
    BOTANY_KNOWLEDGE = 6
    EMPATHY = 7
    SELF_CARE = 8
    IRON_WILL = 9
    CALM_SPIRIT = 10
    SABOTEUR = 11
    BALANCED_LANDING = 12
    URBAN_EVASION = 13
    STREETWISE = 14
    OPEN_HANDED = 15
    ACE_IN_THE_HOLE = 16
    UP_THE_ANTE = 17
    LITHE = 18
    ALERT = 19
    TECHNICIAN = 20
    SMALL_GAME = 21
    WELL_MAKE_IT = 22
    THIS_IS_NOT_HAPPENING = 23
    SLIPPERY_MEAT = 24
    RESILIENCE = 25
    NO_ONE_LEFT_BEHIND = 26
    SPINE_CHILL = 27
    DARK_SENSE = 28
    HOPE = 29
    KINDRED = 30
    LIGHTWEIGHT = 31
    PLUNDERERS_INSTINCT = 32
    PREMONITION = 33
    DEJA_VU = 34
    BRUTAL_STRENGTH = 35
    UNNERVING_PRESENCE = 36
    AGITATION = 37
    SHADOWBORN = 38
    BLOODHOUND = 39
    PREDATOR = 40
    LIGHTBORN = 41
    ENDURING = 42
    TINKERER = 43
    STRIDOR = 44
    THANATOPHOBIA = 45
    A_NURSES_CALLING = 46
    THIRD_SEAL = 47
    DEVOUR_HOPE = 48
    RUIN = 49
    MONITOR_AND_ABUSE = 50
    OVERCHARGE = 51
    OVERWHELMING_PRESENCE = 52
    MONSTROUS_SHRINE = 53
    SPIES_FROM_THE_SHADOWS = 54
    THRILL_OF_THE_HUNT = 55
    BITTER_MURMUR = 56
    DEERSTALKER = 57
    INSIDIOUS = 58
    NO_ONE_ESCAPES_DEATH = 59
    WHISPERS = 60
    SLOPPY_BUTCHER = 61
    UNRELENTING = 62
    DISTRESSING = 63
    IRON_GRASP = 64


PERKS = len(Perk)
SURVIVOR_PERKS = Perk.BRUTAL_STRENGTH.value
"""A set of one side's perks has bit `perk % SURVIVOR_PERKS` for each."""

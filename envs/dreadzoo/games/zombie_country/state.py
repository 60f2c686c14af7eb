"""The position: what all see, what each survivor knows, and where the items really are.

A *card* is one space of the town, numbered in the order of laying; card 0 is the edge. A *place*
is a card's street or the inside of its building. A *holder* is anywhere that an item can be.
"""

from enum import IntEnum
from typing import Annotated

from dreadzoo.engine import (
    Array,
    BaseHidden,
    BaseSecrets,
    BaseTable,
    Between,
    Bits,
    Flag,
    Int8,
    Int16,
    Int64,
    Record,
)
from dreadzoo.games.zombie_country.vocabulary import FOOD_POINTS

SEATS = 4
MAX_CARDS = 40
MAX_PLACES = 2 * MAX_CARDS
MAIN_STREETS = 2
"""The side street of main street `n` is street `n + MAIN_STREETS`."""
MAX_STREETS = 2 * MAIN_STREETS
MAX_ITEMS = 96
MAX_TILES = 64
"""Kinds of building and annex together."""
MAX_EVENT_CARDS = 64
MAX_SPECIAL_EVENTS = 24
MAX_VEHICLES = 8
MAX_STRUCTURES = 6
MAX_RECIPES = 20
MAX_OPTIONS = 3
MAX_INPUTS = 3
MAX_PARTS = 3
MAX_ENEMY_HEALTH = 4
MAX_SYMBOLS = 8
WORDS = 42
"""The different messages."""
MAX_MESSAGES = WORDS * SEATS
"""Each seat's latest of each message."""
SLOTS = 12
"""Items in a hand, and on one page of a pile."""
MAX_HANDLING = 24
"""Things that one Inventory action may take, drop or offer (ZC-R27)."""
MAX_LOUDNESS = 6
MESSAGES_PER_WINDOW = 2
SMALL_CRAFTS = 3
"""What one Craft can make in place of a large craft (ZC-46)."""
MAX_ROUNDS = 32_000
MAX_HORDE = 10_000
"""Enemies of one tier in one place."""
MAX_DUSK_IN_PILE = 2

# The limits of a pack on which the state's ranges depend.
MAX_CHARACTERS = 16
MAX_SPECIALS = 32
MAX_ENEMIES = 16
MAX_SURE_FINDS = 6
MAX_HEALTH = 20
MAX_STAMINA = 10
MAX_CAPACITY = 20
MAX_COPIES = 20
MAX_PRINTED = 9
"""The most ammunition, accuracy, seats or added capacity on one card."""
MAX_PER_PLAYERS = 40
"""The most events dealt from one pile, and the longest dusk track."""

NONE = -1
FISTS = -1
EDGE = 0
FAR = 99
"""The distance between cards that only the edge joins."""

# Holders.
UNKNOWN = 0
DECK = 1
DISCARD = 2
DRAWN = 3
HAND = 4
"""Plus a seat."""
FOUND = HAND + SEATS
"""Plus a place."""
FACE_DOWN = FOUND + MAX_PLACES
"""Plus a card."""
HOLDERS = FACE_DOWN + MAX_CARDS


class Side(IntEnum):
    STREET = 0
    INSIDE = 1


class Route(IntEnum):
    """A way off a card. From the edge, `BRANCH` is the second entrance."""

    AHEAD = 0
    BEHIND = 1
    BRANCH = 2
    PASSAGE = 3


class Aim(IntEnum):
    """Where a target stands: down a `Route`, or on the attacker's own card."""

    AHEAD = 0
    BEHIND = 1
    BRANCH = 2
    PASSAGE = 3
    STREET = 4
    INSIDE = 5


class Tier(IntEnum):
    """An enemy token's colour, and an event pile."""

    X = 0
    Y = 1
    Z = 2


class Deed(IntEnum):
    """An action card: the four edges of a universal card, then the character's specials."""

    FORWARD = 0
    BACK = 1
    ATTACK = 2
    INVENTORY = 3
    FIRST_SPECIAL = 4
    SECOND_SPECIAL = 5


class Mode(IntEnum):
    COORDINATE = 0
    CRAFT = 1
    SEARCH = 2


class Need(IntEnum):
    FOOD = 0
    EQUIPMENT = 1
    WEAPON = 2
    MATERIAL = 3


class Window(IntEnum):
    """A moment for talk."""

    BEFORE_PLANNING = 0
    AFTER_PLANNING = 1
    COORDINATING = 2


class Phase(IntEnum):
    LOUDNESS = 0
    MIGRATION = 1
    EVENTS = 2
    PLANNING = 3
    ACTIONS = 4
    COUNTER_ATTACK = 5


class Pile(IntEnum):
    """Where an event card is."""

    MAIN = 0
    ACTIVE = 1
    DISCARDS = 2


class Ending(IntEnum):
    NONE = 0
    ESCAPED = 1
    WITHDREW = 2
    DEATH = 3
    DUSK = 4


ROUTES = len(Route)
AIMS = len(Aim)
TIERS = len(Tier)
DEEDS = len(Deed)
BASIC_DEEDS = Deed.FIRST_SPECIAL.value
NEEDS = len(Need)


class Step(IntEnum):
    LAY_BUILDING = 0
    EFFECT = 1
    LOUDNESS = 2
    MIGRATE = 3
    DRAW_EVENT = 4
    REVEAL = 5
    BEGIN_ACTIONS = 6
    NEXT_TURN = 7
    PERFORM = 8
    AFTER_SHOT = 9
    HANDLE = 10
    CLOSE_INVENTORY = 11
    OFFER_STRIKE = 12
    COUNTER_ATTACK = 13
    END_ROUND = 14
    CLAIM = 15
    WALK = 16


class Question(IntEnum):
    """What is asked. The comments give a frame's argument and detail."""

    OPTION = 0  # special event
    TALK = 1  # window, messages sent
    TALK_ABOUT = 2  # the message's action
    PLAN = 3
    TURN = 4
    ROUTE = 5  # forward or back
    WEAPON = 6
    STRIKE = 7
    TARGET = 8  # the speed of a defensive strike
    WOUNDED = 9  # place, tier
    SIDE = 10
    INVENTORY = 11  # the only mode allowed, or NONE
    KEEP = 12  # items still to keep
    HANDLE = 13
    INGREDIENT = 14  # recipe, input
    GIFT = 15  # receiver
    ACCEPT = 16  # giver


class Happened(IntEnum):
    """An event. The comments give its subject, target and amount."""

    ROUND = 0  # round
    LAID = 1  # card
    VEHICLE = 2  # vehicle, card
    BUILT = 3  # structure, card
    GAVE_UP = 4  # card, -, enemies
    MIGRATED = 5  # tier, card, enemies
    EVENT = 6  # event card
    SPECIAL_EVENT = 7  # special event
    CHOSE = 8  # special event, option
    GREW = 9
    SHUFFLED = 10
    DUSK = 11  # -, -, counter
    ASSAULT = 12  # card
    SPAWNED = 13  # tier, card, enemies
    ITEM_PLACED = 14  # card
    ENEMY_CHANGED = 15  # tier, enemy type
    SCATTERED = 16  # card, -, enemies
    OPENED = 17  # card
    RESTOCKED = 18  # card
    REPAIRED = 19  # vehicle
    WOUNDS = 20  # -, -, change
    STAMINA = 21  # -, -, change
    LOUDNESS = 22  # -, -, change
    SAID = 23  # action, card
    SHOWED_PLAN = 24  # deed
    SHOWED = 25  # item, holder, 1 if it is only remembered there
    REVEALED = 26  # deed
    PLANNED = 27  # -, -, cards
    PERFORMED = 28  # deed, whether unplanned
    CANCELLED = 29  # deed
    LAPSED = 30
    MOVED = 31  # place
    WIELDED = 32  # item or FISTS
    ATTACKED = 33  # enemy type, die, damage
    KILLED = 34  # enemy type, die, damage
    HIT = 35  # -, -, hits
    INVENTORY = 36  # mode
    TURNED_OVER = 37  # -, -, items
    SEARCHED = 38  # die, total, items drawn
    EMPTIED = 39  # card
    ITEM_MOVED = 40  # source holder, target holder, the item if all see it or else NONE
    ITEM_SEEN = 41  # item, holder
    OFFERED = 42  # receiver
    REFUSED = 43
    CRAFTED = 44  # recipe
    RELOADED = 45  # item
    ENDED = 46  # ending


CardNumber = Annotated[Int8, Between(EDGE, MAX_CARDS - 1)]
SeatNumber = Annotated[Int8, Between(0, SEATS - 1)]
ItemNumber = Annotated[Int8, Between(0, MAX_ITEMS - 1)]
ItemCount = Annotated[Int8, Between(0, MAX_ITEMS)]
EnemyCount = Annotated[Int16, Between(0, MAX_HORDE)]
KnownHolder = Annotated[Int8, Between(UNKNOWN, FACE_DOWN - 1)]
"""Nobody ever knows which item lies face down."""
UnseenCount = Annotated[Int8, Between(0, MAX_PER_PLAYERS + MAX_DUSK_IN_PILE)]


class Survivor(Record):
    character: Annotated[Int8, Between(0, MAX_CHARACTERS - 1)]
    card: CardNumber
    side: Annotated[Int8, Side, Between(0, max(Side))]
    wounds: Annotated[Int8, Between(0, MAX_HEALTH)]
    stamina: Annotated[Int8, Between(0, MAX_STAMINA)]
    loudness: Annotated[Int8, Between(0, MAX_LOUDNESS)]
    silent: Flag
    """Whether the silence token is on the character."""
    overloaded: Flag
    ammo: Annotated[Int8, Between(0, SLOTS * MAX_PRINTED)]
    """The rounds in all carried weapons."""
    planned: Annotated[Int8, Between(0, DEEDS)]
    """How many cards lie face down."""
    plan_shown: Flag
    shown_plan: Annotated[Array[Flag], Deed]
    revealed: Annotated[Array[Flag], Deed]
    """The cards revealed or bought since the last planning began."""
    pending: Annotated[Array[Flag], Deed]
    """Those of them still to perform."""
    finished: Flag
    armed: Flag
    """Whether this round's weapon has been chosen."""
    weapon: Annotated[Int8, Between(FISTS, MAX_ITEMS - 1)]
    weapon_heard: Flag
    fought_on: Annotated[Int64, Bits(MAX_CARDS)]
    """A bit for each card on which the character fought this round."""


class Card(Record):
    tile: Annotated[Int8, Between(NONE, MAX_TILES - 1)]
    street: Annotated[Int8, Between(0, MAX_STREETS - 1)]
    column: Annotated[Int8, Between(0, MAX_CARDS - 1)]
    building: CardNumber
    """The building card that owns this one; itself if it is a building."""
    building_ahead: CardNumber
    building_behind: CardNumber
    exits: Annotated[Array[Annotated[Int8, Between(NONE, MAX_CARDS - 1)]], Route]
    blocked: Flag
    empty: Flag
    just_emptied: Flag
    searched_by: Annotated[Int8, Bits(SEATS)]
    """A bit for each seat that has searched the building."""
    assault: Flag
    structures: Annotated[Int8, Bits(MAX_STRUCTURES)]
    """A bit for each structure."""
    seats: Annotated[Int8, Between(0, MAX_VEHICLES * MAX_PRINTED)]
    """In the working vehicles here."""
    enemies: Annotated[Array[Array[EnemyCount]], Side, Tier]
    arriving: Annotated[Array[EnemyCount], Tier]
    """Enemies on their way here, during migration."""


class Street(Record):
    buildings_left: Annotated[Int8, Between(0, MAX_CARDS - 1)]
    last_card: CardNumber
    last_building: CardNumber
    """`EDGE` until the street has a building."""


class Vehicle(Record):
    card: CardNumber
    """`EDGE` until it appears."""
    working: Flag


class Message(Record):
    seat: SeatNumber
    word: Annotated[Int8, Between(0, WORDS - 1)]
    """Its action, counted from the first talk action."""
    age: Annotated[Int8, Between(0, 1)]
    """0 if it was said this round, 1 if last round."""
    card: CardNumber
    """The card that it names; for a symbol, 1 if it came second in its window."""


class EventDeck(Record):
    """A card has no identity until it is first drawn, so the event decks hide nothing."""

    unseen: Annotated[Array[Array[UnseenCount]], Pile, Tier]
    unseen_dusk: Annotated[Array[Annotated[Int8, Between(0, MAX_DUSK_IN_PILE)]], Tier]
    """How many of a tier's unseen cards are dusk cards."""
    seen: Annotated[Array[Annotated[Int8, Pile, Between(0, max(Pile))]], MAX_EVENT_CARDS]
    """Where each card is; `MAIN` if it has never been drawn."""
    active: Annotated[Int8, Between(0, MAX_EVENT_CARDS)]
    """The size of the Active deck."""
    specials_used: Annotated[Array[Flag], MAX_SPECIAL_EVENTS]


class Turn(Record):
    """The action being performed."""

    special: Annotated[Int8, Between(0, MAX_SPECIALS)]
    """1 + the special's number, or 0."""
    unplanned: Flag
    open: Annotated[Int8, Between(0, SEATS)]
    """1 + the seat whose Inventory is under way, or 0."""
    mode: Annotated[Int8, Mode, Between(0, max(Mode))]
    crafts: Annotated[Int8, Between(0, SMALL_CRAFTS)]
    recipe: Annotated[Int8, Between(0, MAX_RECIPES - 1)]
    handled: Annotated[Int8, Between(0, MAX_HANDLING)]
    approached: Annotated[Array[Flag], SEATS]
    """Whom the actor has turned to with an offer."""
    invited: Annotated[Array[Flag], SEATS]
    on_offer: ItemCount
    """How many items the actor has to choose from."""
    page: Annotated[Int8, Between(0, (MAX_ITEMS - 1) // SLOTS)]


class Table(BaseTable):
    round: Annotated[Int16, Between(0, MAX_ROUNDS)]
    phase: Annotated[Int8, Phase, Between(0, max(Phase))]
    start_player: SeatNumber
    dusk: Annotated[Int8, Between(0, MAX_PER_PLAYERS)]
    dusk_advanced: Flag
    ending: Annotated[Int8, Ending, Between(0, max(Ending))]
    card_count: Annotated[Int8, Between(0, MAX_CARDS)]
    message_count: Annotated[Int16, Between(0, MAX_MESSAGES)]
    enemy_types: Annotated[Array[Annotated[Int8, Between(0, MAX_ENEMIES - 1)]], Tier]
    markers: Annotated[Array[Flag], Tier]
    fought: Flag
    """Whether any attack was rolled this round."""
    finds_owed: Annotated[Int8, Bits(MAX_SURE_FINDS)]
    """A bit for each of the scenario's sure finds that no laid building holds yet."""
    escape: Annotated[Int8, Between(NONE, MAX_VEHICLES - 1)]
    """The first vehicle that seats everyone, a working one for preference, or `NONE`."""
    parts_claimed: Annotated[Int8, Bits(MAX_PARTS)]
    """A bit for each repair part that a building's first search has yielded."""
    turn: Turn
    streets: Annotated[Array[Street], MAX_STREETS]
    """The two main streets, then their side streets."""
    vehicles: Annotated[Array[Vehicle], MAX_VEHICLES]
    survivors: Annotated[Array[Survivor], SEATS]
    counts: Annotated[Array[ItemCount], HOLDERS]
    """How many items each holder has."""
    cards: Annotated[Array[Card], MAX_CARDS]
    event_deck: EventDeck
    messages: Annotated[Array[Message], MAX_MESSAGES]
    tiles_laid: Annotated[Array[Annotated[Int8, Between(0, MAX_COPIES)]], MAX_TILES]
    ammo_spent: Annotated[Array[Annotated[Int8, Between(0, MAX_PRINTED)]], MAX_ITEMS]
    told: Annotated[Array[KnownHolder], MAX_ITEMS]
    """Where each item was when all last saw it."""
    distance: Annotated[Array[Array[Annotated[Int8, Between(0, FAR)]]], MAX_CARDS, MAX_CARDS]
    wounded: Annotated[Array[Array[Array[EnemyCount]]], MAX_PLACES, Tier, MAX_ENEMY_HEALTH - 1]
    """How many of a place's enemies have 1, 2 and 3 wounds."""


class Stock(Record):
    """What a win needs, among the items that a seat believes a holder to have."""

    food: Annotated[Int16, Between(0, MAX_ITEMS * max(FOOD_POINTS.values()))]
    parts: Annotated[Array[ItemCount], MAX_PARTS]


class Tally(Record):
    """The kinds of item that a seat believes to be in a hand or among the discards."""

    families: Annotated[Array[ItemCount], Need]
    accuracy: Annotated[Int16, Between(0, MAX_ITEMS * MAX_PRINTED)]
    """Summed over the weapons."""


class Secrets(BaseSecrets):
    plan: Annotated[Array[Flag], Deed]
    hand: Annotated[Array[ItemNumber], SLOTS]
    load: Annotated[Int16, Between(SLOTS * (1 - MAX_PRINTED), MAX_CAPACITY + MAX_PRINTED + 1)]
    """Carried weight, less the capacity that bags add."""
    gift: ItemNumber
    """The item being offered, while the receiver is asked."""
    tally: Annotated[Array[Tally], FOUND]
    stock: Annotated[Array[Stock], FACE_DOWN]
    offer: Annotated[Array[ItemNumber], MAX_ITEMS]
    """The search draw or the pile that the seat is looking at."""
    believed: Annotated[Array[KnownHolder], MAX_ITEMS]
    """The holder in which the seat last knew each item to be."""
    sure: Annotated[Array[Flag], MAX_ITEMS]
    """Whether nothing has left that holder unseen since."""


class Hidden(BaseHidden):
    holder: Annotated[Array[Annotated[Int8, Between(UNKNOWN, HOLDERS - 1)]], MAX_ITEMS]


class State(Record):
    table: Table
    secrets: Annotated[Array[Secrets], SEATS]
    hidden: Hidden

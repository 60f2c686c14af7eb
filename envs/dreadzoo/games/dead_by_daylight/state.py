"""A game of Dead by Daylight as one record.

A set of rooms, exits, cards or pieces is a number with one bit for each. The frame of a step has
a piece in its `seat`. That of a question has the asked seat there, and the piece in `argument`.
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
    Int32,
    Int64,
    Record,
)
from dreadzoo.games.dead_by_daylight.actions import Act
from dreadzoo.games.dead_by_daylight.vocabulary import (
    CARDS,
    FACES,
    ITEM_USES,
    KILLER,
    MAX_CHARACTERS,
    MAX_COPIES,
    MAX_DICE,
    MAX_ITEMS,
    MAX_MAPS,
    MAX_NUMBER,
    MAX_PATHS,
    MAX_PLUNDER,
    MAX_ROOMS,
    MAX_SLOTS,
    NONE,
    PATH_KINDS,
    PERK_SLOTS,
    PIECES,
    PLAN_SLOTS,
    SEATS,
    SURVIVOR_PERKS,
    SURVIVORS,
    Card,
    Deed,
    Obstacle,
    Perk,
    Prop,
)

MAX_NESTING = 20
"""How many turns, moves or windows can interrupt one another."""
MAX_ROLLS = 2
"""A roll is only ever interrupted by Overwhelming Presence's."""


class Phase(IntEnum):
    SETUP = 0
    PLANNING = 1
    SURVIVORS = 2
    KILLER = 3
    CLEANUP = 4


class Place(IntEnum):
    STANDING = 0
    HIDDEN = 1
    HOOKED = 2
    CARRIED = 3


class Openness(IntEnum):
    """How a Survivor plans. The more open plan earlier."""

    FACE_DOWN = 0
    FACE_UP = 1
    FACE_UP_FIRST = 2


class Step(IntEnum):
    CHOSEN = 0
    OPEN_WINDOW = 1
    POLL_WINDOW = 2
    OFFER_PERKS = 3
    SHOW_PERKS = 4
    PLACE_PIECES = 5
    TALK = 6
    PLAN_NEXT = 7
    SURVIVOR_PHASE = 8
    KILLER_PHASE = 9
    OFFER_BONUS_TURN = 10
    CLEANUP = 11
    END_ROUND = 12
    TURN = 13
    PLAY_CARD = 14
    AFTER_MOVE = 15
    END_TURN = 16
    FREE_STEP = 17
    BREAK_PALLET = 18
    DEPART = 19
    CROSS = 20
    REVEAL = 21
    FOLLOW = 22
    CLOSE_TURN = 23
    END_MOVE = 24
    SURVEY = 25
    THROW = 26
    KEEP_DIE = 27
    SETTLE_ROLL = 28
    INTERACT = 29
    DRAW_ITEM = 30
    APPLY_ITEM = 31
    STRIKE = 32
    WIPE_PROGRESS = 33
    CARRY = 34
    SAW = 35
    AMBUSH = 36
    SHOCK = 37
    ADVANCE_SACRIFICE = 38
    SPRING_PHANTASM = 39


class Question(IntEnum):
    PICK_PERK = 0
    ANNOUNCE = 1
    PLAN = 2
    MOVE_CARD = 3
    SEAL_CARD = 4
    SWAP_CARD = 5
    KEEP_ITEM = 6
    REACT = 7
    INTERACT = 8
    PATH = 9
    STEP = 10
    REVEAL_ROOM = 11
    REVEAL_PROP = 12
    KEEP_DIE = 13
    TARGET = 14
    PALLET_PATH = 15
    BUY_BONUS_TURN = 16
    CARRY_DICE = 17
    CARRY_STEP = 18
    POWER_TARGET = 19
    MOVE_TRAP = 20
    SAW_VICTIM = 21
    PHANTASM = 22
    SPARK = 23
    PERK_TARGET = 24
    ITEM_TARGET = 25
    PUSH = 26
    WHISPERS = 27
    EMPATHY = 28
    CONSENT = 29
    SWAP_GIVE = 30
    SWAP_TAKE = 31


class Trigger(IntEnum):
    """A moment at which perks or items can be used."""

    PLANNING_START = 0
    PLANNING_END = 1
    CLEANUP_START = 2
    CLEANUP_END = 3
    TURN_START = 4
    BEFORE_INTERACTION = 5
    TURN_END = 6
    INTERACTION = 7
    """Not a window: these perks are offered among the interactions."""
    LEAVING = 8
    MOVING = 9
    ARRIVED = 10
    AT_PALLET = 11
    KILLER_ENTERING = 12
    KILLER_ENTERED = 13
    OBSTACLE_BROKEN = 14
    CROW_REVEALED = 15
    CHECKING = 16
    ROLLED = 17
    FAILED = 18
    REPAIR_FAILED = 19
    GENERATOR_DONE = 20
    CLEANSED = 21
    HEALED = 22
    SABOTAGED = 23
    CHEST_SEARCHED = 24
    DRAWING = 25
    USING_ITEM = 26
    KILLER_INTERACTING = 27
    ATTACKED = 28
    PICKED_UP = 29
    HOOKED = 30
    DAMAGING = 31
    DAMAGED = 32


class Scope(IntEnum):
    """What an interaction may be."""

    OWN_TURN = 0
    ANYTHING = 1
    NO_REPAIR = 2
    SURVIVORS_ONLY = 3


class Manner(IntEnum):
    """What moves a piece."""

    CARD = 0
    STEP = 1
    PUSH = 2
    CHAINSAW = 3
    JUMP = 4


class Purpose(IntEnum):
    """What a roll decides. The skill checks come first."""

    REPAIR = 0
    OPEN_GATE = 1
    CLEANSE = 2
    HEAL = 3
    LOCKER = 4
    CARRY = 5
    PHANTASM = 6
    BEAR_TRAP = 7
    FIRST_AID = 8
    SPINE_CHILL = 9
    DEERSTALKER = 10
    OVERWHELMING_PRESENCE = 11


class Happened(IntEnum):
    """An event's `subject` is a piece. text/events.py says what its other numbers mean."""

    ROUND_BEGAN = 0
    PERK_COPY_DISCARDED = 1
    PERK_PICKED = 2
    PERK_TAKEN = 3
    STARTED = 4
    ANNOUNCED = 5
    PLANNED = 6
    PLANNED_CARD = 7
    CARD_EXPOSED = 8
    CARD_PLAYED = 9
    CARD_DISCARDED = 10
    BONUS_TURN = 11
    MOVED = 12
    MOVE_FAILED = 13
    REVEALED = 14
    OBSTACLE_PLACED = 15
    OBSTACLE_REMOVED = 16
    PROP_MOVED = 17
    INTERACTED = 18
    INTERACTION_STOPPED = 19
    ROLLED = 20
    REROLLED = 21
    BLOODPOINTS = 22
    PROGRESS = 23
    GENERATOR_DONE = 24
    TOTEM_CLEANSED = 25
    WOUNDED = 26
    HEALED = 27
    MADNESS = 28
    HID = 29
    PICKED_UP = 30
    HOOKED = 31
    FREED = 32
    SACRIFICE = 33
    PERK_USED = 34
    POWER_USED = 35
    PHANTASM_SPRUNG = 36
    ITEM_DRAWN = 37
    ITEM_SEEN = 38
    ITEM_USED = 39
    ITEM_DISCARDED = 40
    ITEM_WASTED = 41
    ITEMS_RESHUFFLED = 42
    GATE_OPENED = 43


MAX_ROUND = 2**31 - 1
"""All that the field holds, since a game has no round limit (DBD-R23)."""
MAX_HELD = 2 + MAX_PLUNDER
"""The item held, the one drawn and those of Plunderer's Instinct, until one is kept."""

PieceNumber = Annotated[Int8, Between(0, KILLER)]
PieceOrNone = Annotated[Int8, Between(NONE, KILLER)]
SurvivorNumber = Annotated[Int8, Between(0, SURVIVORS - 1)]
SurvivorOrNone = Annotated[Int8, Between(NONE, SURVIVORS - 1)]
RoomNumber = Annotated[Int8, Between(0, MAX_ROOMS - 1)]
RoomOrNone = Annotated[Int8, Between(NONE, MAX_ROOMS - 1)]
PathOrNone = Annotated[Int8, Between(NONE, MAX_PATHS - 1)]
CardOrNone = Annotated[Int8, Card, Between(NONE, max(Card))]
OnPath = Annotated[Int8, Obstacle, Between(0, max(Obstacle))]
Face = Annotated[Int8, Between(0, FACES - 1)]
PackCount = Annotated[Int8, Between(0, MAX_NUMBER)]
"""A count whose limit is one of the pack's numbers."""
PlanCount = Annotated[Int8, Between(0, PLAN_SLOTS)]
DiceCount = Annotated[Int8, Between(0, MAX_DICE)]
HeldCount = Annotated[Int8, Between(0, MAX_HELD)]
Copies = Annotated[Int8, Between(0, MAX_COPIES)]
Depth = Annotated[Int8, Between(0, MAX_NESTING)]
PieceSet = Annotated[Int8, Bits(PIECES)]
PerkSet = Annotated[Int64, Bits(SURVIVOR_PERKS)]
"""Of one side's perks. The Survivors have more than the Killers."""


class Piece(Record):
    """A character's figure and board."""

    character: Annotated[Int8, Between(0, MAX_CHARACTERS - 1)]
    room: RoomOrNone
    place: Annotated[Int8, Place, Between(0, max(Place))]
    bloodpoints: PackCount
    perks: Annotated[Array[Annotated[Int8, Perk, Between(0, max(Perk))]], PERK_SLOTS]
    perk_used: Annotated[Array[Flag], PERK_SLOTS]
    picks_made: Annotated[Int8, Between(0, PERK_SLOTS)]
    has_offer: Flag
    """Whether its player has seen the perk cards that it can pick from."""
    wounded: Flag
    wounded_this_round: Flag
    mad: Flag
    sacrifice_token: Flag
    items: HeldCount
    item_wasted: Flag
    ruled_out_items: Annotated[Int16, Bits(MAX_ITEMS)]
    """The kinds that its item cannot be, as all their copies lay in a reshuffled discard pile."""
    openness: Annotated[Int8, Openness, Between(0, max(Openness))]
    announced: Annotated[Int8, Card, Between(NONE, PATH_KINDS - 1)]
    planned: PlanCount
    """How many cards it has set this round."""
    played: PlanCount
    shown: Annotated[Array[CardOrNone], PLAN_SLOTS]
    """Each set card that lies face up."""


class Room(Record):
    props: Annotated[Array[Annotated[Int8, Between(0, MAX_ROOMS * MAX_SLOTS)]], Prop]
    """Perks can bring all the props of a category into one room."""
    progress: PackCount
    """On its generator or gate: a room has at most one of the two."""
    phantasm: Flag


class Turn(Record):
    lifted_walls: Annotated[Int32, Bits(MAX_PATHS)]
    owner: PieceOrNone
    moved: Flag
    stopped: Flag
    """Whether its interaction is lost."""


class Move(Record):
    mover: PieceNumber
    origin: RoomNumber
    destination: RoomNumber
    path: PathOrNone
    manner: Annotated[Int8, Manner, Between(0, max(Manner))]
    obstacle: OnPath
    """What lay on the path when the move began."""
    against_arrow: Flag
    stopped: Flag
    followers: PieceSet


class Roll(Record):
    roller: SurvivorNumber
    purpose: Annotated[Int8, Purpose, Between(0, max(Purpose))]
    target: Annotated[Int8, Between(NONE, MAX_PATHS - 1)]
    """The room, path or Survivor that it is about."""
    danger: Flag
    dice: DiceCount
    thrown: Flag
    faces: Annotated[Array[Face], MAX_DICE]
    rerolled: Annotated[Int8, Bits(MAX_DICE)]
    result: Face


class Window(Record):
    """A moment that all may react to, in turn."""

    trigger: Annotated[Int8, Trigger, Between(0, max(Trigger))]
    subject: PieceOrNone
    """The piece that it happens to, or that acts."""
    target: Annotated[Int8, Between(NONE, MAX_ROOMS - 1)]
    """The other piece, the room or the item's use, where there is one."""


class Intent(Record):
    """The interaction that the Killer has declared."""

    deed: Annotated[Int8, Deed, Between(0, max(Deed))]
    target: SurvivorOrNone
    stopped: Flag


class Choice(Record):
    """The public side of the pending question."""

    options: Annotated[Int32, Bits(MAX_PATHS)]
    first_action: Annotated[Int32, Between(0, max(Act))]
    """The action that bit 0 of `options` stands for."""
    detail: Annotated[Int8, Between(0, MAX_ITEMS * ITEM_USES - 1)]
    """Passed on with the pick. The largest stands for an item and its use."""
    optional: Flag
    perk_slots: Annotated[Int8, Bits(PERK_SLOTS)]
    """The set of the piece's perks that it may use."""
    room: RoomOrNone
    """The room whose exits or props are meant."""


class Table(BaseTable):
    round: Annotated[Int32, Between(0, MAX_ROUND)]
    phase: Annotated[Int8, Phase, Between(0, max(Phase))]
    map: Annotated[Int8, Between(0, MAX_MAPS - 1)]
    first: SurvivorNumber
    sacrifice: PackCount
    generators_done: Annotated[Int8, Between(0, MAX_ROOMS)]
    generator_done_this_round: Flag
    entity: RoomOrNone
    """The room whose hook the Entity blocks."""
    power_used: Flag
    killer_bonus_taken: Flag
    sealed_card: CardOrNone
    returned_card: CardOrNone
    """A face-up card that Tinkerer took back into the Killer's hand."""
    carried: SurvivorOrNone
    carry_steps: DiceCount
    turn_depth: Depth
    move_depth: Depth
    roll_depth: Annotated[Int8, Between(0, MAX_ROLLS)]
    window_depth: Depth
    intent: Intent
    choice: Choice
    spent: Annotated[Array[Annotated[Int8, Bits(CARDS)]], SEATS]
    """The set of cards that each seat has played or discarded this round."""
    listeners: Annotated[Array[PieceSet], Trigger]
    """The set of pieces with a perk for each trigger; worked out anew each round."""
    pieces: Annotated[Array[Piece], PIECES]
    rooms: Annotated[Array[Room], MAX_ROOMS]
    paths: Annotated[Array[OnPath], MAX_PATHS]
    unrevealed: Annotated[Array[PackCount], Prop]
    """The tiles that nobody has seen. A face-down prop becomes one of them as it is turned."""
    item_discards: Annotated[Array[Copies], MAX_ITEMS]
    perk_discards: PerkSet
    """The Survivors' perk cards that were drawn as copies in Bloodweb."""
    # Four stacks. Item 0 of each stands for "none under way".
    turns: Annotated[Array[Turn], MAX_NESTING + 1]
    moves: Annotated[Array[Move], MAX_NESTING + 1]
    windows: Annotated[Array[Window], MAX_NESTING + 1]
    rolls: Annotated[Array[Roll], MAX_ROLLS + 1]


class Private(Record):
    """What only its player knows of a piece."""

    offer: PerkSet
    """The set of perk cards that it picks from."""
    picks: Annotated[Array[Annotated[Int8, Perk, Between(NONE, max(Perk))]], PERK_SLOTS]
    plan: Annotated[Array[Annotated[Int8, Card, Between(0, max(Card))]], PLAN_SLOTS]
    items: Annotated[Array[HeldCount], MAX_ITEMS]


class Secrets(BaseSecrets):
    pieces: Annotated[Array[Private], 2]
    """Piece n is item n % 2, since a pair is always Survivors 0 and 1, or 2 and 3."""


class Hidden(BaseHidden):
    item_deck: Annotated[Array[Copies], MAX_ITEMS]


class State(Record):
    table: Table
    secrets: Annotated[Array[Secrets], SEATS]
    hidden: Hidden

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
    Int8,
    Int16,
    Int32,
    Int64,
    Record,
)
from dreadzoo.games.dead_by_daylight.vocabulary import (
    MAX_DICE,
    MAX_ITEMS,
    MAX_PATHS,
    MAX_ROOMS,
    PERK_SLOTS,
    PIECES,
    PLAN_SLOTS,
    SEATS,
    Card,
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
    ARRIVE = 23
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


class Scope(IntEnum):
    """What an interaction may be."""

    OWN_TURN = 0
    ANYTHING = 1
    NO_REPAIR = 2
    SURVIVORS_ONLY = 3


class Answer(IntEnum):
    PAY = 0
    SUFFER = 1
    GIVE = 2
    TAKE = 3
    AGREE = 4
    BONUS_TURN = 5
    JUMP = 6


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


class Piece(Record):
    """A character's figure and board."""

    character: Int8
    room: Int8
    place: Annotated[Int8, Place]
    bloodpoints: Int8
    perks: Annotated[Array[Annotated[Int8, Perk]], PERK_SLOTS]
    perk_used: Annotated[Array[Int8], PERK_SLOTS]
    picks_made: Int8
    has_offer: Int8
    """Whether its player has seen the perk cards that it can pick from."""
    wounded: Int8
    wounded_this_round: Int8
    mad: Int8
    sacrifice_token: Int8
    items: Int8
    item_wasted: Int8
    ruled_out_items: Int16
    """The kinds that its item cannot be, as all their copies lay in a reshuffled discard pile."""
    openness: Annotated[Int8, Openness]
    announced: Annotated[Int8, Card]
    planned: Int8
    """How many cards it has set this round."""
    played: Int8
    shown: Annotated[Array[Annotated[Int8, Card]], PLAN_SLOTS]
    """Each set card that lies face up."""


class Room(Record):
    props: Annotated[Array[Int8], Prop]
    progress: Int8
    """On its generator or gate: a room has at most one of the two."""
    phantasm: Int8


class Turn(Record):
    lifted_walls: Int32
    owner: Int8
    moved: Int8
    stopped: Int8
    """Whether its interaction is lost."""


class Move(Record):
    mover: Int8
    origin: Int8
    destination: Int8
    path: Int8
    manner: Annotated[Int8, Manner]
    obstacle: Annotated[Int8, Obstacle]
    """What lay on the path when the move began."""
    against_arrow: Int8
    stopped: Int8
    followers: Int8


class Roll(Record):
    roller: Int8
    purpose: Annotated[Int8, Purpose]
    target: Int8
    """The room, path or Survivor that it is about."""
    danger: Int8
    dice: Int8
    thrown: Int8
    faces: Annotated[Array[Int8], MAX_DICE]
    rerolled: Int8
    result: Int8


class Window(Record):
    """A moment that all may react to, in turn."""

    trigger: Annotated[Int8, Trigger]
    subject: Int8
    """The piece that it happens to, or that acts."""
    target: Int8
    """The other piece, the room or the item's use, where there is one."""


class Intent(Record):
    """The interaction that the Killer has declared."""

    deed: Annotated[Int8, Deed]
    target: Int8
    stopped: Int8


class Choice(Record):
    """The public side of the pending question."""

    options: Int32
    first_action: Int32
    """The action that bit 0 of `options` stands for."""
    detail: Int8
    optional: Int8
    perk_slots: Int8
    """The set of the piece's perks that it may use."""
    room: Int8
    """The room whose exits or props are meant."""


class Table(BaseTable):
    round: Int32
    phase: Annotated[Int8, Phase]
    map: Int8
    first: Int8
    sacrifice: Int8
    generators_done: Int8
    generator_done_this_round: Int8
    entity: Int8
    """The room whose hook the Entity blocks."""
    power_used: Int8
    killer_bonus_taken: Int8
    sealed_card: Annotated[Int8, Card]
    returned_card: Annotated[Int8, Card]
    """A face-up card that Tinkerer took back into the Killer's hand."""
    carried: Int8
    carry_steps: Int8
    turn_depth: Int8
    move_depth: Int8
    roll_depth: Int8
    window_depth: Int8
    intent: Intent
    choice: Choice
    spent: Annotated[Array[Int8], SEATS]
    """The set of cards that each seat has played or discarded this round."""
    listeners: Annotated[Array[Int8], Trigger]
    """The set of pieces with a perk for each trigger; worked out anew each round."""
    pieces: Annotated[Array[Piece], PIECES]
    rooms: Annotated[Array[Room], MAX_ROOMS]
    paths: Annotated[Array[Annotated[Int8, Obstacle]], MAX_PATHS]
    unrevealed: Annotated[Array[Int8], Prop]
    """The tiles that nobody has seen. A face-down prop becomes one of them as it is turned."""
    item_discards: Annotated[Array[Int8], MAX_ITEMS]
    perk_discards: Int64
    """The Survivors' perk cards that were drawn as copies in Bloodweb."""
    # Four stacks. Item 0 of each stands for "none under way".
    turns: Annotated[Array[Turn], MAX_NESTING + 1]
    moves: Annotated[Array[Move], MAX_NESTING + 1]
    windows: Annotated[Array[Window], MAX_NESTING + 1]
    rolls: Annotated[Array[Roll], MAX_ROLLS + 1]


class Private(Record):
    """What only its player knows of a piece."""

    offer: Int64
    """The set of perk cards that it picks from."""
    picks: Annotated[Array[Annotated[Int8, Perk]], PERK_SLOTS]
    plan: Annotated[Array[Annotated[Int8, Card]], PLAN_SLOTS]
    items: Annotated[Array[Int8], MAX_ITEMS]


class Secrets(BaseSecrets):
    pieces: Annotated[Array[Private], 2]
    """Piece n is item n % 2, since a pair is always Survivors 0 and 1, or 2 and 3."""


class Hidden(BaseHidden):
    item_deck: Annotated[Array[Int8], MAX_ITEMS]


class State(Record):
    table: Table
    secrets: Annotated[Array[Secrets], SEATS]
    hidden: Hidden

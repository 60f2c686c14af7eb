"""The state of Fear of the Dark."""

from enum import IntEnum
from typing import Annotated

from dreadzoo.engine import (
    Array,
    BaseHidden,
    BaseSecrets,
    BaseTable,
    Between,
    Flag,
    Int8,
    Int16,
    Record,
)

PLAYER = 0
MAX_TILES = 15
MAX_ROOMS = MAX_TILES + 1
PILES = 4
PILE_SIZE = 2
MAX_COPIES = 6
MAX_MIND = 12
MAX_MATCHES = 8
MAX_STEPS = 6
MAX_HAND = 6
MAX_TOKENS = 99
FATAL_HORRORS = 2
NO_ROOM = -1


class Side(IntEnum):
    NORTH = 0
    EAST = 1
    SOUTH = 2
    WEST = 3


class Cell(IntEnum):
    NORTH_WEST = 0
    NORTH = 1
    NORTH_EAST = 2
    WEST = 3
    CENTRE = 4
    EAST = 5
    SOUTH_WEST = 6
    SOUTH = 7
    SOUTH_EAST = 8


class Floor(IntEnum):
    PLAIN = 0
    HOLE = 1
    ITEM = 2
    SECRET = 3


class Token(IntEnum):
    NONE = 0
    OBSTACLE = 1
    LOCK = 2


class Edge(IntEnum):
    WALL = 0
    DOOR = 1
    PASSAGE = 2


class Mind(IntEnum):
    """The mind cards, and the action that each stands for."""

    LIGHT = 0
    MOVE = 1
    TIPTOE = 2
    EXPLORE = 3
    PICK_UP = 4
    CLEAR = 5


class Threat(IntEnum):
    HORROR = 0
    STUN = 1
    DRAUGHT = 2
    COLLAPSE = 3
    LOCK_IN = 4
    LEAK = 5


class Item(IntEnum):
    MATCH = 0
    PAPER = 1
    KEY = 2
    LEVER = 3


class Secret(IntEnum):
    MATCH = 0
    MAP = 1
    PASSAGE = 2
    INFORMATION = 3


class Ending(IntEnum):
    NONE = 0
    ESCAPED = 1
    OUT_OF_MIND = 2
    SECOND_HORROR = 3
    LOST_IN_ECHO = 4
    TRAPPED = 5


SIDES = len(Side)
CELLS = len(Cell)
MINDS = len(Mind)
ITEMS = len(Item)
SECRETS = len(Secret)
SPOTS = MAX_ROOMS * CELLS


class Step(IntEnum):
    KEEP_MOVING = 0
    ECHO = 1


class Question(IntEnum):
    ACTION = 0
    RETURN_CARD = 1
    """Pay for a short move."""
    DISCARD_CARD = 2
    """Pay for the action in `argument`."""
    LOSE_CARD = 3
    TAKE_CARD = 4
    """`argument` cards are still to be taken."""
    STEP = 5
    PICK_UP = 6
    """`argument` says whether there was fire when the action was paid for."""
    CLEAR = 7
    UNLOCK = 8
    ROTATE = 9
    MAP_ROOM = 10
    MAP_DOOR = 11
    """Of the room in `argument`, as are the next wall and cell."""
    PASSAGE_ROOM = 12
    PASSAGE_WALL = 13
    LEVER_ROOM = 14
    LEVER_CELL = 15
    PEEK = 16


class Happened(IntEnum):
    """Events, with what their `subject` and `target` hold."""

    RETURNED = 0  # mind card
    DISCARDED = 1  # mind card
    TOOK = 2  # mind card
    LIT_MATCH = 3
    BURNED_PAPER = 4
    STEPPED = 5  # side
    DREW_TILE = 6  # tile
    LAID = 7  # tile, room
    THREAT = 8  # threat, whether it takes effect
    FIRE_OUT = 9
    ECHOED = 10  # tile
    REMOVED = 11  # token, room
    FOUND_ITEM = 12  # item
    FOUND_SECRET = 13  # secret
    OPENED_PASSAGE = 14  # side, room
    PEEKED = 15  # item, pile
    ENDED = 16  # ending


Copies = Annotated[Int8, Between(0, MAX_COPIES)]
"""A number of cards of one kind."""
Tiles = Annotated[Int8, Between(0, MAX_TILES)]
Tokens = Annotated[Int8, Between(0, MAX_TOKENS)]
Steps = Annotated[Int8, Between(0, MAX_STEPS)]
PileSize = Annotated[Int8, Between(0, PILE_SIZE)]
RoomIndex = Annotated[Int8, Between(0, MAX_ROOMS - 1)]
Coordinate = Annotated[Int8, Between(-MAX_TILES, MAX_TILES)]


class Square(Record):
    """One cell of a tile."""

    floor: Annotated[Int8, Floor, Between(0, max(Floor))]
    pile: Annotated[Int8, Between(0, PILES - 1)]
    """Which pile an item or secret symbol names."""
    token: Annotated[Int8, Token, Between(0, max(Token))]


class Room(Record):
    """A laid tile, as it lies. `x` grows eastwards and `y` northwards from the start tile."""

    tile: Annotated[Int8, Between(0, MAX_TILES)]
    """The highest number is the start tile."""
    x: Coordinate
    y: Coordinate
    leak: Flag
    edges: Annotated[Array[Annotated[Int8, Edge, Between(0, max(Edge))]], Side]
    neighbours: Annotated[Array[Annotated[Int8, Between(NO_ROOM, MAX_ROOMS - 1)]], Side]
    squares: Annotated[Array[Square], Cell]


class Move(Record):
    steps_left: Steps
    steps_taken: Steps
    tiptoe: Flag


class Reveal(Record):
    """A drawn tile, and the open door behind which it is laid."""

    tile: Annotated[Int8, Between(0, MAX_TILES - 1)]
    room: RoomIndex
    side: Annotated[Int8, Side, Between(0, max(Side))]
    walking_in: Flag


class Table(BaseTable):
    rooms: Annotated[Array[Room], MAX_ROOMS]
    """In laying order; room 0 is the start tile."""
    room_count: Annotated[Int8, Between(0, MAX_ROOMS)]
    last_room: RoomIndex
    """Holds the way out under `exit="last_room"`."""
    figure: Annotated[Int16, Between(0, SPOTS - 1)]
    """A spot: 9 times the room, plus the cell."""
    move: Move
    reveal: Reveal

    hand: Annotated[Array[Copies], Mind]
    mind_deck: Annotated[Array[Copies], Mind]
    discarded: Annotated[Array[Copies], Mind]
    matches: Annotated[Int8, Between(0, MAX_MATCHES)]
    papers: Copies
    keys: Copies
    horrors: Copies

    maze_deck: Tiles
    reserve: Annotated[Int8, Between(0, MAX_TILES - 1)]
    revealed: Tiles
    unseen_tiles: Annotated[Array[Flag], MAX_TILES]
    """The maze deck and the reserve as one bag, since nobody knows which tile is in which."""
    threat_deck: Annotated[Array[Copies], Threat]
    item_piles: Annotated[Array[PileSize], PILES]
    secret_piles: Annotated[Array[PileSize], PILES]
    untaken_items: Annotated[Array[Copies], Item]
    """In the piles or in the box."""
    untaken_secrets: Annotated[Array[Copies], Secret]

    supply: Annotated[Array[Tokens], Token]
    passages_left: Tokens
    ending: Annotated[Int8, Ending, Between(0, max(Ending))]


ItemPiles = Annotated[Array[Array[Annotated[Int8, Item, Between(0, max(Item))]]], PILES, PILE_SIZE]
"""Each pile from the bottom up."""


class Secrets(BaseSecrets):
    peeked: Annotated[Array[Flag], PILES]
    items: ItemPiles
    """The piles that were peeked at."""


class Hidden(BaseHidden):
    items: ItemPiles
    secrets: Annotated[
        Array[Array[Annotated[Int8, Secret, Between(0, max(Secret))]]], PILES, PILE_SIZE
    ]


class State(Record):
    table: Table
    secrets: Annotated[Array[Secrets], 1]
    hidden: Hidden

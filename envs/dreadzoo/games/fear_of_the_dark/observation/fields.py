"""The facts that the player knows, as numbers from 0 to 1."""

from enum import IntEnum
from typing import Annotated

from dreadzoo.engine import Array, Category, Float32, Group, PointsAt, Record, Remembered
from dreadzoo.games.fear_of_the_dark.state import (
    MAX_HAND,
    MAX_MATCHES,
    MAX_MIND,
    MAX_ROOMS,
    MAX_STEPS,
    MAX_TILES,
    PILE_SIZE,
    PILES,
    Cell,
    Item,
    Mind,
    Question,
    Secret,
    Side,
    Threat,
    Token,
)

FAR = 4
"""In `offset`, rooms further off than this along an axis are shown as this far."""
FLOOR_KINDS = 2 + 2 * PILES
"""Plain, a hole, and the symbol of each item pile and each secret pile."""
CELL_KINDS = FLOOR_KINDS * len(Token) - 1
"""Each floor under each token or none, but for bare plain floor."""


class Doorway(IntEnum):
    DOOR = 0
    PASSAGE = 1
    OPEN_DOOR = 2
    OPEN_PASSAGE = 3


Cells = Annotated[Array[Float32], Cell, Category(of=CELL_KINDS)]
RoomPointer = Annotated[Float32, PointsAt("rooms", of=MAX_ROOMS)]


class CardSight(Record):
    held: Float32
    """Copies in the hand, as a count."""
    in_deck: Float32
    """Copies in the mind deck, as a count."""
    discarded: Float32
    """Copies discarded, as a count."""
    number: Float32
    """The cells that its action walks or the cards that it takes, of 6."""


class PileSight(Record):
    cards: Float32
    """Its cards, of 2."""
    known: Annotated[Float32, Remembered()]
    """It was peeked at before."""


class SpotSight(Record):
    hole: Float32
    """A hole."""
    obstacle: Float32
    """An obstacle token."""
    lock: Float32
    """A lock token."""
    item: Float32
    """An item symbol whose pile has a card."""
    secret: Float32
    """A secret symbol whose pile has a card."""


class StepSight(Record):
    wall: Float32
    """No way through."""
    open_door: Float32
    """An open door, to a new room or out of the maze."""
    leak: Float32
    """A cell of the leak room."""
    cell: SpotSight
    """What is on the cell."""


class JoinSight(Record):
    legal: Float32
    """The tile may join by this side."""
    find: Float32
    """A symbol lies beside the entry cell."""
    open_door: Annotated[Array[Float32], Side]
    """The open doors that the new room would have."""


class RoomSight(Record):
    x: Float32
    """For a room `d` places east of the figure's, `1/2 + d / (2|d| + 4)`; 0 if it is not laid."""
    y: Float32
    """Likewise northwards."""
    cells: Cells
    """What is on each cell: a hole (0), item pile 1 to 4 (1-4) or secret pile 1 to 4 (5-8); an
    obstacle on plain floor (9) or on those (10-18); a lock likewise (19-28)."""
    doors: Annotated[Array[Float32], Side, Category(of=len(Doorway))]
    """Each side is a wall (none), a door (0) or passage (1) that faces a room, or an open door (2)
    or passage (3)."""
    leads_to: Annotated[Array[Float32], Side, PointsAt("rooms", of=MAX_ROOMS)]
    """The room that each side connects to."""
    leak: Float32
    """It leaks."""
    laid: Float32
    """It is on the table. This and the features below are given only while a Map, Passage or
    Lever is resolved."""
    chosen: Float32
    """The pending question is about this room."""
    offset: Annotated[Array[Float32], Side]
    """How many rooms it lies from the figure in each direction, of 4."""
    open_door: Annotated[Array[Float32], Side]
    """Its open doors."""
    wall: Annotated[Array[Float32], Side]
    """Its sides with no door or passage."""
    lock: Float32
    """It has a lock."""


class Observation(Record):
    question: Annotated[Array[Float32], Question, Category(), Group("question")]
    """The pending question."""
    paying_for: Annotated[Array[Float32], Mind, PointsAt("cards")]
    """The action that a discard is to pay for."""
    cards_to_take: Annotated[Array[Float32], MAX_HAND]
    """The cards still to take, in unary."""
    secrets_allowed: Float32
    """The Pick up under way was paid for with fire."""
    steps_left: Annotated[Array[Float32], MAX_STEPS]
    """The steps left in this move, in unary."""
    may_stop: Float32
    """This move has had its first step."""
    tiptoeing: Float32
    """This move may enter holes."""

    walking_in: Annotated[Float32, Group("drawn_tile")]
    """The drawn tile is being walked into."""
    tile_threat: Float32
    """It has a threat."""
    tile_echo: Float32
    """It is an echo."""
    tile_doors: Annotated[Array[Float32], Side]
    """Its printed doors."""
    tile_cells: Cells
    """Its printed cells, numbered as a room's, with the tokens that the supply can give."""
    tile_beside: RoomPointer
    """The room that it will join."""
    tile_side: Annotated[Array[Float32], Side, Category()]
    """The side of that room."""

    hand: Annotated[Array[Float32], Mind, Group("player")]
    """Copies in the hand, as counts: 1/2 for one, 2/3 for two, and so on."""
    mind_deck: Annotated[Array[Float32], Mind]
    """Copies in the mind deck, as counts."""
    hand_size: Annotated[Array[Float32], MAX_HAND]
    """The size of the hand, in unary. The first value is fire."""
    mind_left: Annotated[Array[Float32], MAX_MIND]
    """The mind cards not yet discarded, in unary."""
    matches: Annotated[Array[Float32], MAX_MATCHES]
    """Matches, in unary."""
    papers: Float32
    """Papers held, as a count."""
    keys: Float32
    """Keys held, as a count."""
    horrors: Float32
    """Horrors kept, as a count."""
    in_room: RoomPointer
    """The figure's room."""
    cell: Annotated[Array[Float32], Cell, PointsAt("room")]
    """The figure's cell."""
    in_leak: Float32
    """The figure is in the leak room."""

    sudden_death: Annotated[Float32, Group("table")]
    """A second Horror or an echo can end the game."""
    exit_in_last_room: Float32
    """Only the last room has the way out."""
    last_room: RoomPointer
    """That room, so far; only with `exit="last_room"`."""
    short_move_steps: Float32
    """The cells of a short move, of 6."""
    strike_cards: Float32
    """The cards that a struck match buys, of 6."""
    paper_cards: Float32
    """The cards that a Paper buys, of 6."""
    match_tokens: Float32
    """The most matches that can be held, of 8."""
    obstacle_supply: Float32
    """The obstacle tokens not in the maze, as a count."""
    lock_supply: Float32
    """The lock tokens, likewise."""
    passage_supply: Float32
    """The passage tokens, likewise."""
    maze_deck: Annotated[Array[Float32], MAX_TILES]
    """The tiles in the maze deck, in unary."""
    reserve: Float32
    """The tiles in the reserve, as a count."""
    revealed: Float32
    """The tiles revealed, of 15."""
    seen_tiles: Annotated[Array[Float32], MAX_TILES]
    """Which they were, in the pack's order."""
    threat_odds: Float32
    """The share of the unseen tiles that has a threat."""
    echo_odds: Float32
    """The share that is an echo."""
    threatening_echo_odds: Float32
    """The share that is both."""
    threats: Annotated[Array[Float32], Threat]
    """Each kind's share of the threat deck."""
    threat_cards: Float32
    """The size of the threat deck, of 36."""
    items: Annotated[Array[Float32], Item]
    """Each kind's share of the items not yet taken."""
    secrets: Annotated[Array[Float32], Secret]
    """Each kind's share of the secrets not yet taken."""
    item_piles: Annotated[Array[Float32], PILES]
    """The cards in each item pile, of 2."""
    secret_piles: Annotated[Array[Float32], PILES]
    """The cards in each secret pile, of 2."""
    peeked: Annotated[
        Array[Array[Array[Float32]]], PILES, PILE_SIZE, Item, Category(), Remembered()
    ]
    """The cards of the item piles that were peeked at, from the top."""
    peeked_beside: Annotated[Array[Float32], Item, Remembered()]
    """The top card of an adjacent item symbol's pile, if it was peeked at."""

    cards: Annotated[Array[CardSight], Mind]
    """The kinds of mind card."""
    room: Annotated[Array[SpotSight], Cell]
    """The cells of the figure's room; while a Lever is pulled, of the chosen room."""
    around: Annotated[Array[StepSight], Side]
    """What lies one step away."""
    joins: Annotated[Array[JoinSight], Side]
    """Each way of joining the drawn tile, by printed side."""
    piles: Annotated[Array[PileSight], PILES]
    """The item piles, while one is chosen for Information."""
    rooms: Annotated[Array[RoomSight], MAX_ROOMS]
    """The whole maze, in laying order."""

"""What the player observes, as numbers from 0 to 1."""

from typing import Annotated

from dreadzoo.engine import Array, Float32, Record
from dreadzoo.games.fear_of_the_dark.heuristics.routes import LOOKAHEAD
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
)

FAR = 4
"""Rooms further off than this along an axis are shown as this far."""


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
    find_beside: Float32
    """From there, something can be picked up (on the route only)."""
    cell: SpotSight
    """What is on the cell."""


class JoinSight(Record):
    legal: Float32
    """The tile may join by this side."""
    cost: Float32
    """The cost in steps of crossing to the best open door, of 20; 1 if there is none."""
    crowd: Float32
    """The laid rooms around the position behind that door, of 4."""
    ways_out: Float32
    """The open doors that can be reached, of 3."""
    find: Float32
    """A symbol lies beside the entry cell."""


class RoomSight(Record):
    laid: Float32
    """The room is on the table."""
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
    question: Annotated[Array[Float32], Question]
    """The pending question."""
    paying_for: Annotated[Array[Float32], Mind]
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
    sudden_death: Float32
    """A second Horror or an echo can end the game."""
    exit_in_last_room: Float32
    """Only the last room has the way out."""
    hand: Annotated[Array[Float32], Mind]
    """Copies in the hand: 1/2 for one, 2/3 for two, and so on."""
    mind_deck: Annotated[Array[Float32], Mind]
    """Copies in the mind deck, likewise."""
    hand_size: Annotated[Array[Float32], MAX_HAND]
    """The size of the hand, in unary. The first value is fire."""
    mind_left: Annotated[Array[Float32], MAX_MIND]
    """The mind cards not yet discarded, in unary."""
    matches: Annotated[Array[Float32], MAX_MATCHES]
    """Matches, in unary."""
    papers: Float32
    """Papers held, scaled like the hand."""
    keys: Float32
    """Keys held, likewise."""
    horrors: Float32
    """Horrors kept, likewise."""
    maze_deck: Annotated[Array[Float32], MAX_TILES]
    """The tiles in the maze deck, in unary."""
    reserve: Float32
    """The tiles in the reserve, scaled like the hand."""
    threat_odds: Float32
    """The chance that the next tile has a threat."""
    echo_odds: Float32
    """The chance that it is an echo."""
    threatening_echo_odds: Float32
    """The chance that it is both."""
    threats: Annotated[Array[Float32], Threat]
    """The chance of each card on the next flip."""
    items: Annotated[Array[Float32], Item]
    """Each kind's share of the items not yet taken."""
    secrets: Annotated[Array[Float32], Secret]
    """Each kind's share of the secrets not yet taken."""
    item_piles: Annotated[Array[Float32], PILES]
    """The cards in each item pile, of 2."""
    secret_piles: Annotated[Array[Float32], PILES]
    """The cards in each secret pile, of 2."""
    peeked: Annotated[Array[Array[Array[Float32]]], PILES, PILE_SIZE, Item]
    """The cards of the item piles that were peeked at, from the top."""
    peeked_beside: Annotated[Array[Float32], Item]
    """The top card of an adjacent item symbol's pile, if it was peeked at."""
    cell: Annotated[Array[Float32], Cell]
    """The figure's cell."""
    in_leak: Float32
    """The figure is in the leak room."""
    room: Annotated[Array[SpotSight], Cell]
    """The figure's room; while a Lever is pulled, the chosen room."""
    around: Annotated[Array[StepSight], Side]
    """What lies one step away."""
    route_starts: Annotated[Array[Float32], Side]
    """The first step of the cheapest route through an open door; all 0 if there is none."""
    route_length: Float32
    """That route's steps, of 16."""
    route: Annotated[Array[StepSight], LOOKAHEAD]
    """Where its first steps lead."""
    walking_in: Float32
    """The drawn tile is being walked into."""
    tile_threat: Float32
    """The drawn tile has a threat."""
    tile_echo: Float32
    """The drawn tile is an echo."""
    joins: Annotated[Array[JoinSight], Side]
    """Each way of joining the drawn tile, by printed side."""
    rooms: Annotated[Array[RoomSight], MAX_ROOMS]
    """The maze in laying order, while a Map, Passage or Lever is resolved."""

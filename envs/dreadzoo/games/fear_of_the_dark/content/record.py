"""The pack and the options as the record that the rules read."""

from typing import Annotated

from dreadzoo.engine import Array, Int8, Int16, Record
from dreadzoo.games.fear_of_the_dark.state import (
    MAX_TILES,
    Cell,
    Item,
    Mind,
    Secret,
    Side,
    Square,
    Threat,
)

START_TILE = MAX_TILES


class Tile(Record):
    """A tile as it is printed."""

    doors: Annotated[Array[Int8], Side]
    squares: Annotated[Array[Square], Cell]
    threat: Int8
    echo: Int8


class Content(Record):
    tiles: Annotated[Array[Tile], MAX_TILES + 1]
    """The room tiles, and at `START_TILE` the start tile."""
    tile_count: Int8
    threat_tiles: Int16
    """The set of the tiles with a threat."""
    echo_tiles: Int16
    mind: Annotated[Array[Int8], Mind]
    threats: Annotated[Array[Int8], Threat]
    items: Annotated[Array[Int8], Item]
    secrets: Annotated[Array[Int8], Secret]

    matches: Int8
    sudden_death: Int8
    exit_in_last_room: Int8

    reserve_tiles: Int8
    match_tokens: Int8
    obstacle_tokens: Int8
    lock_tokens: Int8
    passage_tokens: Int8
    move_steps: Int8
    short_move_steps: Int8
    tiptoe_steps: Int8
    strike_cards: Int8
    light_cards: Int8
    paper_cards: Int8

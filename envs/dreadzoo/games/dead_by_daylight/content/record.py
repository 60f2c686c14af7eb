"""The pack and the options as the record that the rules read."""

from typing import Annotated

from dreadzoo.engine import Array, Int8, Int16, Int64, Record
from dreadzoo.games.dead_by_daylight.content.faces import (
    ExitsFace,
    ItemFace,
    NumbersFace,
    PathFace,
    PerkFace,
    PowerFace,
)
from dreadzoo.games.dead_by_daylight.vocabulary import (
    FACES,
    MAX_CHARACTERS,
    MAX_ITEMS,
    MAX_MAPS,
    MAX_PATHS,
    MAX_ROOMS,
    PERK_SLOTS,
    PIECES,
    SURVIVORS,
    Exit,
    ItemUse,
    Perk,
    Power,
    Prop,
)

HORIZON = 4


class Way(Record):
    path: Int8
    to: Int8


class RoomPlan(Record):
    pull: Int64
    """Four bits for each room: all set for this one, one fewer for each move that it is from here.

    The bitwise or of several rooms' pulls thus tells how near each room is to the nearest of them.
    """
    ways: Annotated[Array[Way], Exit]
    exits: Int16
    forward: Int16
    """The exits that do not run against an arrow."""
    near: Int16
    """The room itself and the connected ones (DBD-28)."""
    distance: Annotated[Array[Int8], MAX_ROOMS]
    """The moves to each room, whatever lies on the paths."""
    props: Annotated[Array[Int8], Prop]
    face: ExitsFace


class Board(Record):
    room_count: Int8
    path_count: Int8
    start_rooms: Annotated[Array[Int8], FACES]
    walls: Annotated[Array[Int8], MAX_PATHS]
    path_kinds: Annotated[Array[Int8], MAX_PATHS]
    path_faces: Annotated[Array[PathFace], MAX_PATHS]
    rooms: Annotated[Array[RoomPlan], MAX_ROOMS]


class Character(Record):
    perks: Annotated[Array[Int8], PERK_SLOTS]
    power: Int8


class PowerCard(Record):
    tokens: Int8
    amount: Int8
    face: PowerFace


class PerkCard(Record):
    cost: Int8
    amount: Int8
    surcharge: Int8
    face: PerkFace


class ItemCard(Record):
    uses: Int16
    amounts: Annotated[Array[Int8], ItemUse]
    count: Int8
    when: Int8
    then_draw: Int8
    face: ItemFace


class Numbers(Record):
    sacrifice_to_win: Int8
    generators_to_power_gates: Int8
    generator_progress: Int8
    gate_progress: Int8
    survivor_bloodpoints: Int8
    survivor_bloodpoint_limit: Int8
    killer_bloodpoints: Int8
    killer_bloodpoint_limit: Int8
    bonus_turn_cost: Int8
    totem_bloodpoints: Int8
    crow_bloodpoints: Int8
    rescue_bloodpoints: Int8
    danger_die_failures: Int8
    bloodweb_draw: Int8


class Content(Record):
    mode: Int8
    table_talk: Int8
    players: Int8
    seat_of: Annotated[Array[Int8], PIECES]
    partner: Annotated[Array[Int8], PIECES]
    """The other Survivor who shares each piece's hand (DBD-74)."""
    numbers: Numbers
    numbers_face: NumbersFace
    map_pool: Int64
    killer_pool: Int64
    survivor_pool: Int64
    lineup: Annotated[Array[Int8], SURVIVORS]
    """The Survivors that are not drawn."""
    survivor_deck: Int64
    killer_deck: Int64
    props: Annotated[Array[Int8], Prop]
    powers: Annotated[Array[PowerCard], Power]
    perks: Annotated[Array[PerkCard], Perk]
    items: Annotated[Array[ItemCard], MAX_ITEMS]
    survivors: Annotated[Array[Character], MAX_CHARACTERS]
    killers: Annotated[Array[Character], MAX_CHARACTERS]
    maps: Annotated[Array[Board], MAX_MAPS]

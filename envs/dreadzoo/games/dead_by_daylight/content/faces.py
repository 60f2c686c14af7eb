"""What the cards and maps print, as the numbers from 0 to 1 that an observation holds."""

from typing import Annotated

from dreadzoo.engine import Array, Category, Float32, PointsAt, Record, rule
from dreadzoo.games.dead_by_daylight.vocabulary import (
    MAX_ROOMS,
    PATH_KINDS,
    PERKS,
    Exit,
    ItemUse,
    Timing,
)

RoomPointer = Annotated[Float32, PointsAt("rooms", of=MAX_ROOMS)]


@rule
def squashed(number: int) -> float:
    """A pack's number, which is seldom large but may be."""
    return number / (number + 4)


class PerkFace(Record):
    kind: Annotated[Float32, Category(of=PERKS)]
    """Which `Perk` it is."""
    cost: Float32
    """Its cost in bloodpoints, squashed."""
    amount: Float32
    """The number in its effect, squashed."""


class ItemFace(Record):
    uses: Annotated[Array[Float32], ItemUse]
    """The amount of each of its effects, squashed."""
    timing: Annotated[Float32, Category(of=len(Timing))]
    """When it can be used: at any time, or on one's own, a Survivor's or the Killer's turn."""
    then_draw: Float32
    """Whether another item is drawn after it."""


class PathFace(Record):
    kind: Annotated[Float32, Category(of=PATH_KINDS)]
    """The `Card` that takes it."""
    rooms: Annotated[Array[RoomPointer], 3]
    """The rooms that it joins. A Vault path runs from the first to the second."""


class ExitsFace(Record):
    to: Annotated[Array[RoomPointer], Exit]
    """The room beyond each exit that does not run against an arrow."""


class NumbersFace(Record):
    sacrifice_to_win: Float32
    """The sacrifice at which the Killer wins."""
    generators_to_power_gates: Float32
    """The generators that power the gates."""
    generator_progress: Float32
    """The progress that completes a generator."""
    gate_progress: Float32
    """The progress that opens a gate."""
    survivor_bloodpoint_limit: Float32
    """The most bloodpoints that a Survivor holds."""
    killer_bloodpoint_limit: Float32
    """Likewise the Killer."""
    bonus_turn_cost: Float32
    """The price of the Killer's bonus turn while nobody is mad."""
    totem_bloodpoints: Float32
    """What a totem gives."""
    crow_bloodpoints: Float32
    """What a crow gives."""
    rescue_bloodpoints: Float32
    """What a rescue gives."""
    danger_die_failures: Float32
    """The failures on the danger die."""
    saboteur_surcharge: Float32
    """The price of Saboteur's bonus turn."""


class PowerFace(Record):
    tokens: Float32
    """The power's traps or madness tokens, squashed."""
    amount: Float32
    """The number in its effect, squashed."""

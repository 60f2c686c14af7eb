"""Our own judgements of a position, as numbers from 0 to 1."""

from typing import Annotated

from dreadzoo.engine import Array, Float32, Group, Record
from dreadzoo.games.dead_by_daylight.vocabulary import (
    MAX_DICE,
    MAX_ROOMS,
    SURVIVORS,
    Card,
    Exit,
    Prop,
)


class Prospect(Record):
    gain: Float32
    """The rough worth of the observer's best interaction there, in points of 64."""
    onward: Float32
    """Likewise of what follows: a Survivor's next turns, or the rest of the Killer's round."""
    threat: Float32
    """For a Survivor: the rough probability that the Killer comes by this round."""
    attack: Float32
    """For the Killer: the probability of meeting a healthy Survivor, once all have moved, and that
    nobody heals the wound in the next round."""
    pick_up: Float32
    """For the Killer: the probability of meeting one to pick up, and of carrying them to a hook."""


class RoomGuess(Record):
    carry: Float32
    """For the Killer: 1 with a free hook, falling to 0 if 4 moves cannot carry anyone to one."""
    prospect: Prospect
    """What the observer can expect here."""


class Focus(Record):
    props: Annotated[Array[Float32], Prop]
    """As in `rooms`."""
    progress: Float32
    """As in `rooms`."""
    phantasm: Float32
    """As in `rooms`."""
    killer: Float32
    """As in `rooms`."""
    healthy: Float32
    """As in `rooms`."""
    wounded: Float32
    """As in `rooms`."""
    hidden: Float32
    """As in `rooms`."""
    hooked: Float32
    """As in `rooms`."""
    carry: Float32
    """As in `rooms`."""
    prospect: Prospect
    """As in `rooms`."""


class Glimpse(Record):
    prospect: Prospect
    """As for that room."""
    work: Float32
    """A half if it has a generator or gate, and the rest for the progress."""
    crow: Float32
    """Its crows, of 2 or more."""
    totem: Float32
    """Likewise its totems."""
    near_hooked: Float32
    """How near it is to a hooked Survivor: 1 there, 0 if 4 moves."""
    near_healthy: Float32
    """Likewise to a healthy Survivor other than the observer."""
    near_wounded: Float32
    """Likewise to a wounded one."""


class ExitSight(Record):
    open: Float32
    """Whether there is such an exit, and no arrow against it."""
    wall: Float32
    """Whether a wall is on it."""
    pallet: Float32
    """Whether a pallet is on it."""
    bear_trap: Float32
    """Whether a bear trap is on it."""
    to_hook: Float32
    """While a Survivor is carried: 0.75 if it leads the Killer nearer to a free hook, and 0.25 more
    for a face-down Boldness prop beyond."""
    near_killer: Float32
    """How near the room beyond is to the Killer: 1 there, 0 if 4 moves."""
    beyond: Glimpse
    """The room that it leads to."""


class PieceGuess(Record):
    nearness: Float32
    """1 if it is in the room in focus, falling to 0 at 4 moves."""


class SurvivorGuess(Record):
    piece: PieceGuess
    """Its figure."""
    helpers: Float32
    """The teammates who might heal it: one move away, and next to move before it does. Of 3."""


class Estimates(Record):
    own_piece: PieceGuess
    """The observer's piece."""
    killer: PieceGuess
    """The Killer."""
    survivors: Annotated[Array[SurvivorGuess], SURVIVORS]
    """The Survivors."""
    cards: Annotated[Array[Glimpse], Card]
    """The best room that each card leads to; all 0 if the move would fail. While the Killer plans,
    a card is played after those set so far, and prey in any of its rooms counts."""
    best_card: Prospect
    """The best that a card in hand leads to."""
    best_step: Prospect
    """The best room that one move along any path leads to."""
    best_jump: Annotated[Float32, Group("hunt")]
    """For the Nurse and the Wraith: the best `onward` that the power leads to."""
    carry: Annotated[Array[Float32], MAX_DICE + 1]
    """For the Killer: the moves that carry a Survivor from its room to the nearest free hook."""
    focus: Focus
    """The room that the observer will likely act from: the one that is asked about or being moved
    to, else the piece's. A planning Killer is taken to leave by the first exit of each set card."""
    exits: Annotated[Array[ExitSight], Exit]
    """The exits of the room in focus."""
    rooms: Annotated[Array[RoomGuess], MAX_ROOMS]
    """Every room."""

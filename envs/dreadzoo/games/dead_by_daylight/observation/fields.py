"""What an agent sees, as numbers from 0 to 1."""

from typing import Annotated

from dreadzoo.engine import Array, Float32, Record
from dreadzoo.games.dead_by_daylight.state import Question, Trigger
from dreadzoo.games.dead_by_daylight.vocabulary import (
    DEEDS,
    MAX_DICE,
    MAX_ITEMS,
    MAX_MAPS,
    MAX_PATHS,
    MAX_ROOMS,
    PATH_KINDS,
    PLAN_SLOTS,
    SURVIVORS,
    Card,
    Exit,
    ItemUse,
    Perk,
    Power,
    Prop,
)

Flags = Array[Float32]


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


class RoomSight(Record):
    props: Annotated[Flags, Prop]
    """How many of each prop, of 2 or more. A hook that the Entity blocks is not counted."""
    progress: Float32
    """The share of its generator or gate that is done."""
    phantasm: Float32
    """Whether it has a phantasm trap."""
    killer: Float32
    """Whether the Killer is here."""
    healthy: Float32
    """Healthy Survivors standing here, of 2 or more."""
    wounded: Float32
    """Wounded Survivors standing here, of 2 or more."""
    hidden: Float32
    """Whether a Survivor hides here."""
    hooked: Float32
    """Whether a Survivor hangs here."""
    carry: Float32
    """For the Killer: 1 with a free hook, falling to 0 if 4 moves cannot carry anyone to one."""
    prospect: Prospect
    """What the observer can expect here."""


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


class PieceSight(Record):
    room: Float32
    """Its room's number plus 1, of 12."""
    nearness: Float32
    """1 if it is in the room in focus, falling to 0 at 4 moves."""
    bloodpoints: Float32
    """The share of its limit."""
    wounded: Float32
    """Whether it is wounded."""
    wounded_this_round: Float32
    """Whether it was wounded this round."""
    mad: Float32
    """Whether it is mad."""
    hidden: Float32
    """Whether it is in a locker."""
    hooked: Float32
    """1 on a hook, 0.5 while carried."""
    sacrifice_token: Float32
    """Whether its board still has its token."""
    item: Float32
    """Whether it holds an item."""
    turn_order: Float32
    """1 for the first player, down to 0.25 for the last Survivor."""
    to_play: Float32
    """Its set cards that are still to be played, of 3."""
    subject: Float32
    """1 if the open window is about it, 0.5 if it is the other party."""


class SurvivorSight(Record):
    piece: PieceSight
    """Its figure and board."""
    own: Float32
    """Whether the observer controls it."""
    helpers: Float32
    """The teammates one move away whose next turn comes before its own, of 3."""
    card: Annotated[Flags, PATH_KINDS]
    """1 for its set card, if the observer knows it; else 0.5 for the card that it announced."""


class Observation(Record):
    own_piece: PieceSight
    """The piece that the observer is asked about, or else the first that it controls."""
    is_killer: Float32
    """Whether the observer is the Killer."""
    hand: Annotated[Flags, Card]
    """The cards in the observer's hand."""
    cards: Annotated[Array[Glimpse], Card]
    """The best room that each card leads to; all 0 if the move would fail. While the Killer plans,
    a card is played after those set so far, and prey in any of its rooms counts."""
    best_card: Prospect
    """The best that a card in hand leads to."""
    best_step: Prospect
    """The best room that one move along any path leads to."""
    best_jump: Float32
    """For the Nurse and the Wraith: the best `onward` that the power leads to."""
    item: Annotated[Flags, ItemUse]
    """What the piece's item can do: 1 if it can now, else 0.5."""
    held_items: Annotated[Flags, MAX_ITEMS]
    """The kinds of item that the piece holds, or 0.5 for those that its partner holds."""
    question: Annotated[Flags, Question]
    """What the observer is asked; all 0 if it is not."""
    trigger: Annotated[Flags, Trigger]
    """The open window."""
    options: Annotated[Flags, DEEDS]
    """1 for the legal choices within the question's block of actions, where paths past 16 count as
    the last. 0.5 for what is being answered: a roll's purpose, the Killer's declared interaction,
    or Empathy's giving or taking. In the draft, the perk slot."""
    perks: Annotated[Flags, Perk]
    """1 for a perk that is on offer or being aimed, else 0.5 for the piece's unused ones."""
    others_perks: Annotated[Flags, Perk]
    """The other pieces' perks that are unused this round."""
    sacrifice: Float32
    """The share of the sacrifice track that is full."""
    generators: Float32
    """The share of the needed generators that are completed."""
    powered: Float32
    """Whether the gates are powered."""
    own_turn: Float32
    """Whether it is the piece's turn."""
    dice: Annotated[Flags, MAX_DICE]
    """Each die of the roll under way, plus 1, of 6."""
    danger: Float32
    """Whether that roll uses the danger die."""
    carry: Annotated[Flags, MAX_DICE + 1]
    """For the Killer: the moves that carry a Survivor from its room to a free hook, up to 4."""
    carry_steps: Float32
    """The moves left to the carrying Killer, of 4."""
    killer: PieceSight
    """The Killer's figure and board."""
    power: Annotated[Flags, Power]
    """The Killer's power: 1, or 0.5 once it is used this round."""
    bonus_turn: Float32
    """Whether the Killer may still take a bonus turn this round, and can pay for it."""
    killer_plan: Annotated[Array[Flags], PLAN_SLOTS, Card]
    """The Killer's set cards that the observer knows, the next to be played first."""
    killer_spent: Annotated[Flags, Card]
    """The cards that the Killer has played or discarded: 1 for the sealed one, else 0.5."""
    survivors: Annotated[Array[SurvivorSight], SURVIVORS]
    """The Survivors, numbered as in the actions."""
    focus: RoomSight
    """The room in focus: the one that is asked about or being moved to, else the piece's. While
    the Killer plans, where the cards set so far would lead, by their first exits."""
    exits: Annotated[Array[ExitSight], Exit]
    """The exits of the room in focus."""
    rooms: Annotated[Array[RoomSight], MAX_ROOMS]
    """Every room."""
    paths: Annotated[Flags, MAX_PATHS]
    """What lies on each path: 0.25 a wall, 0.5 a pallet, 0.75 a bear trap, 1 a lifted wall."""
    item_discards: Annotated[Flags, MAX_ITEMS]
    """The discarded copies of each kind of item, of 4 or more."""
    map: Annotated[Flags, MAX_MAPS]
    """Which of the pack's maps is played."""

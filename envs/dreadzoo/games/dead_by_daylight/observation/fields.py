"""The facts that a seat may know, as numbers from 0 to 1.

The groups that are usually all zero come last, so that a sparse observation can pass them by.
"""

from typing import Annotated

from dreadzoo.engine import Array, Category, Float32, Group, PointsAt, Record, Remembered
from dreadzoo.games.dead_by_daylight.content.faces import (
    ExitsFace,
    ItemFace,
    NumbersFace,
    PathFace,
    PerkFace,
    PowerFace,
    RoomPointer,
)
from dreadzoo.games.dead_by_daylight.state import Phase, Purpose, Question, Trigger
from dreadzoo.games.dead_by_daylight.vocabulary import (
    CARDS,
    DEEDS,
    FACE_DOWN,
    MAX_CHARACTERS,
    MAX_DICE,
    MAX_ITEMS,
    MAX_MAPS,
    MAX_PATHS,
    MAX_ROOMS,
    PATH_KINDS,
    PERK_SLOTS,
    PERKS,
    PIECES,
    PLAN_SLOTS,
    SURVIVOR_PERKS,
    SURVIVORS,
    Card,
    Exit,
    ItemUse,
    Perk,
    Power,
    Prop,
)

Values = Array[Float32]
SurvivorPointer = Annotated[Float32, PointsAt("survivors", of=SURVIVORS)]
PieceKind = Annotated[Float32, Category(of=PIECES)]
ObstacleKind = Annotated[Float32, Category(of=4)]


class RoomSight(Record):
    props: Annotated[Values, Prop]
    """How many of each prop, of 2 or more. A hook that the Entity blocks is not counted."""
    extra_props: Float32
    """The props that those counts leave out, squashed."""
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
    exits: ExitsFace
    """Its ways out."""


class Summary(Record):
    objective: Float32
    """0.5 if there is a generator, 1 if an exit gate."""
    hook: Float32
    """The hooks, as in `rooms`."""
    progress: Float32
    """As in `rooms`."""
    killer: Float32
    """As in `rooms`."""
    healthy: Float32
    """As in `rooms`."""
    wounded: Float32
    """As in `rooms`."""


class MoveSight(Record):
    rooms: Annotated[Values, MAX_ROOMS, PointsAt("rooms")]
    """The rooms that it can lead to, as the paths are."""
    beyond: Summary
    """The most that any of them holds."""


class WaySight(Record):
    to: RoomPointer
    """The room that it leads to."""
    obstacle: ObstacleKind
    """What lies on it, as in `paths`."""
    beyond: Summary
    """What that room holds."""


class PieceSight(Record):
    character: Annotated[Float32, Category(of=MAX_CHARACTERS)]
    """Which of its side's characters it is, numbered as in the pack."""
    room: RoomPointer
    """Its room."""
    distance: Float32
    """The moves from the observer's room to its own, whatever lies on the paths, of 11."""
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
    card: Annotated[Values, PATH_KINDS]
    """1 for its set card, if the observer knows it; else 0.5 for the card that it announced."""
    exposed: Float32
    """Whether its set card lies face up and is still to be played."""
    openness: Float32
    """0.5 if it must plan face up, and 1 if also first."""
    announced: Annotated[Float32, Category(of=PATH_KINDS)]
    """The card that it announced."""
    spent: Annotated[Values, PATH_KINDS, Category()]
    """The cards that its player has played or discarded this round."""


class PerkSlot(Record):
    card: PerkFace
    """The perk."""
    used: Float32
    """Whether it has been used this round."""


class ObstacleSight(Record):
    kind: ObstacleKind
    """As in `paths`."""
    path: PathFace
    """The path."""


class ItemSight(Record):
    copies: Float32
    """How many the observer's pieces hold, of 6."""
    card: ItemFace
    """What it does, if they hold it or are using it."""
    ruled_out: Annotated[Values, SURVIVORS, PointsAt("survivors"), Remembered()]
    """The Survivors whose item it cannot be, as all its copies were in a reshuffled pile."""


class Observation(Record):
    own_piece: PieceSight
    """The piece that the observer is asked about, or else the first that it controls."""
    killer: PieceSight
    """The Killer's figure and board."""
    survivors: Annotated[Array[SurvivorSight], SURVIVORS]
    """The Survivors, numbered as in the actions."""
    perk_slots: Annotated[Array[Array[PerkSlot]], PIECES, PERK_SLOTS]
    """Each piece's perks: the Survivors', then the Killer's."""
    rooms: Annotated[Array[RoomSight], MAX_ROOMS]
    """Every room."""
    here: Summary
    """What the room in `question_room` holds."""
    numbers: NumbersFace
    """The pack's numbers, squashed."""
    power_card: PowerFace
    """The numbers of the Killer's power."""

    round: Annotated[Float32, Group("table")]
    """The round `n`, as `n / (n + 16)`."""
    phase: Annotated[Values, Phase, Category()]
    """The phase of the round."""
    map: Annotated[Values, MAX_MAPS, Category()]
    """Which of the pack's maps is played."""
    sacrifice: Float32
    """The share of the sacrifice track that is full."""
    generators: Float32
    """The share of the needed generators that are completed."""
    spare_generators: Float32
    """The completed generators past those, of 12."""
    generator_this_round: Float32
    """Whether one was completed this round."""
    powered: Float32
    """Whether the gates are powered."""
    entity: RoomPointer
    """The room whose hook the Entity blocks."""
    paths: Annotated[Array[ObstacleKind], MAX_PATHS]
    """What lies on each path: 0.25 a wall, 0.5 a pallet, 0.75 a bear trap, 1 a lifted wall."""
    item_discards: Annotated[Values, MAX_ITEMS]
    """The discarded copies of each kind of item, of 4 or more."""
    unseen_props: Annotated[Values, FACE_DOWN, Remembered()]
    """The tiles of each face-up kind of `Prop` that nobody has seen, of 30."""

    power: Annotated[Values, Power, Category(), Group("killers_cards")]
    """The Killer's power: 1, or 0.5 once it is used this round."""
    bonus_turn: Float32
    """Whether the Killer may still take a bonus turn this round, and can pay for it."""
    bonus_turn_taken: Float32
    """Whether the Killer has had this round's bonus turn, or has given it up."""
    killer_plan: Annotated[Array[Values], PLAN_SLOTS, Card, Category()]
    """The Killer's set cards that the observer knows, the next to be played first."""
    killer_exposed: Annotated[Values, PLAN_SLOTS]
    """Which of them lie face up."""
    killer_played: Float32
    """How many set cards the Killer has played, of 3."""
    killer_spent: Annotated[Values, Card, Category()]
    """The cards that the Killer has played or discarded: 1 for the sealed one, else 0.5."""
    returned_card: Annotated[Float32, Category(of=CARDS), Remembered()]
    """A face-up card that Tinkerer took back into the Killer's hand."""

    is_killer: Annotated[Float32, Group("own_cards")]
    """Whether the observer is the Killer."""
    own_survivor: SurvivorPointer
    """Which Survivor `own_piece` is."""
    hand: Annotated[Values, Card, Category()]
    """The cards in the observer's hand."""
    item: Annotated[Values, ItemUse, Category()]
    """What the piece's item can do: 1 if it can now, else 0.5."""
    held_items: Annotated[Values, MAX_ITEMS, PointsAt("items")]
    """The kinds of item that the piece holds, or 0.5 for those that its partner holds."""
    perks: Annotated[Values, Perk, Category()]
    """1 for a perk that is on offer or being aimed, else 0.5 for the piece's unused ones."""
    others_perks: Annotated[Values, Perk, Category()]
    """The other pieces' perks that are unused this round."""

    question: Annotated[Values, Question, Category(), Group("question")]
    """What the observer is asked; all 0 if it is not."""
    options: Annotated[Values, DEEDS]
    """1 for the legal choices within the question's block of actions, where paths past 16 count as
    the last. 0.5 for what is being answered: a roll's purpose, the Killer's declared interaction,
    or Empathy's giving or taking. In the draft, the perk slot."""
    optional: Float32
    """Whether the observer may pass in place of those."""
    question_room: RoomPointer
    """The room that the observer is asked about, or else its piece's."""
    waiting_for: PieceKind
    """The piece that is asked, if it is not the observer's: a Survivor, or last the Killer."""
    price: Float32
    """The bloodpoints that the question asks for, squashed."""
    about_room: RoomPointer
    """The room that a prop is traded with."""
    about_survivor: SurvivorPointer
    """The Survivor who is pushed, or asked to trade."""
    about_path: Annotated[Float32, PointsAt("obstacles", of=MAX_PATHS)]
    """The path that a bear trap is going on."""
    about_item: Annotated[Float32, PointsAt("items", of=MAX_ITEMS)]
    """The item that is being aimed."""
    about_deed: Annotated[Float32, Category(of=DEEDS)]
    """The interaction whose target is chosen, or else the one that the Killer has declared."""

    trigger: Annotated[Values, Trigger, Category(), Group("moment")]
    """The open window."""
    window_room: RoomPointer
    """The room that it is about."""
    turn_owner: PieceKind
    """Whose turn it is."""
    own_turn: Float32
    """Whether it is the piece's turn."""
    turn_moved: Float32
    """Whether the turn's owner has moved."""
    turn_stopped: Float32
    """Whether the turn has lost its interaction."""
    carry_steps: Float32
    """The moves left to the carrying Killer, of 4."""
    carried: SurvivorPointer
    """Whom the Killer carries."""
    roller: SurvivorPointer
    """Who makes the roll under way."""
    roll_purpose: Annotated[Float32, Category(of=len(Purpose))]
    """What it decides."""
    dice_count: Float32
    """Its dice, of 4."""
    dice: Annotated[Values, MAX_DICE]
    """Each die, plus 1, of 6."""
    rerolled: Annotated[Values, MAX_DICE]
    """The dice that have been rerolled."""
    danger: Float32
    """Whether it uses the danger die."""

    moves: Annotated[Array[MoveSight], Card]
    """Each card in hand, while the observer is asked to play or set one. The Killer's follows the
    cards that are set before it."""
    obstacles: Annotated[Array[ObstacleSight], MAX_PATHS]
    """Each path on which something lies."""
    ways: Annotated[Array[WaySight], Exit]
    """The exits of `question_room` that the observer may choose."""
    items: Annotated[Array[ItemSight], MAX_ITEMS]
    """Each kind of item, numbered as in the pack."""

    drawn_perks: Annotated[Array[Values], 2, SURVIVOR_PERKS, Group("draft")]
    """The perk cards of its side that the piece, then its partner, could pick from: 1 more than
    the cost of each, squashed."""
    picked_perks: Annotated[Array[Values], 2, PERK_SLOTS, Category(of=PERKS)]
    """The card that the piece, then its partner, has picked for each slot."""
    discarded_copies: Annotated[Array[Values], SURVIVORS, PERK_SLOTS, Remembered()]
    """The Survivors' printed perks whose card was drawn as a copy and discarded."""

"""The three parts of a position, and the kinds of step, question and event."""

from enum import auto
from typing import Annotated

from dreadzoo.engine import (
    NOBODY,
    Array,
    BaseHidden,
    BaseSecrets,
    BaseTable,
    Between,
    Bits,
    Flag,
    Int8,
    Int16,
    Int64,
    Record,
)
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.vocabulary import (
    DECK_CARDS,
    ELDERS,
    FIRST_SHADOW,
    LAST_CARD,
    MAX_BONUS,
    MAX_CARDS,
    MAX_CARRIED,
    MAX_COUNTERS,
    MAX_DECK_SIZE,
    MAX_EVENT_KINDS,
    MAX_GEAR_KINDS,
    MAX_HEROES,
    MAX_MINION_KINDS,
    MAX_OFFER,
    MAX_POWERS,
    MAX_PRINTED,
    MAX_RESOLVING,
    MAX_SECRETS,
    MAX_SLOTS,
    MAX_SPACES,
    MAX_TRADES,
    MAX_USES,
    MAX_VILLAINS,
    NONE,
    PARTY_SIZE,
    STAGES,
    Deck,
    Section,
    Skill,
    Trait,
    Window,
    Word,
)

MAIN = ELDERS
"""The target of dice that are not aimed at an Elder."""
TARGETS = ELDERS + 1

# The most that a pack can pile up, with every card's bonus on one trait.
_MAX_SHARED_BONUS = MAX_BONUS * (MAX_POWERS + MAX_SLOTS + MAX_SECRETS)
_MAX_WORLD = _MAX_SHARED_BONUS + ELDERS
_MAX_OWN_BONUS = _MAX_SHARED_BONUS + MAX_BONUS * (MAX_CARRIED + PARTY_SIZE + 2)
"""With the Hero's gear, Elders, sheet and Lair."""
_MAX_TRAIT = _MAX_OWN_BONUS + 2 * MAX_PRINTED
"""With a printed skill and its training."""
_MAX_TEST_DICE = 2 * (_MAX_TRAIT + 1)
"""Two skills, and Militia."""
_MAX_DICE = max(_MAX_TEST_DICE + MAX_COUNTERS, MAX_PRINTED + MAX_BONUS + STAGES * (_MAX_WORLD + 1))
"""A boosted Hero's, or those of a Villain who grows with each stage."""
_MAX_VILLAIN_HEALTH = MAX_PRINTED * MAX_HEROES + 2 * STAGES + _MAX_WORLD + MAX_BONUS

Seat = Annotated[Int8, Between(0, MAX_HEROES - 1)]
SeatOrNobody = Annotated[Int8, Between(NOBODY, MAX_HEROES - 1)]
SpaceNumber = Annotated[Int8, Between(0, MAX_SPACES - 1)]
SpaceOrNone = Annotated[Int8, Between(NONE, MAX_SPACES - 1)]
ElderNumber = Annotated[Int8, Between(0, ELDERS - 1)]
MinionOrNone = Annotated[Int16, Between(NONE, LAST_CARD[Section.MINIONS])]
CardNumber = Annotated[Int16, Between(0, MAX_CARDS - 1)]
LairCard = Annotated[Int16, Between(0, LAST_CARD[Section.LAIRS])]
SecretCard = Annotated[Int16, Between(0, LAST_CARD[Section.SECRETS])]
Copies = Annotated[Int8, Between(0, MAX_PRINTED)]
GearSet = Annotated[Int64, Bits(MAX_GEAR_KINDS)]
PileSize = Annotated[Int8, Between(0, MAX_DECK_SIZE)]
Counters = Annotated[Int16, Between(0, MAX_COUNTERS)]
DiceCount = Annotated[Int16, Between(0, _MAX_DICE)]
Face = Annotated[Int8, Between(0, 6)]
"""A die's face, or 0 for none."""


class Step(Word):
    SOLE_CHOICE = auto()
    POLL = auto()
    RUN_CARD = auto()
    FINISH_CARD = auto()
    EFFECT = auto()
    PERFORM = auto()
    TEST_RESULT = auto()
    DRAW = auto()

    TURN = auto()
    BEGIN_MOVE = auto()
    ROLL_MOVE = auto()
    MOVE_WINDOW = auto()
    OFFER_MOVE = auto()
    ARRIVE = auto()
    NEXT_ACTOR = auto()
    OFFER_ACTIONS = auto()
    SEARCHED = auto()
    CHECK_LOAD = auto()

    HARM = auto()
    SUFFER = auto()
    LOSE = auto()
    SHARE = auto()
    HARM_ELDER = auto()
    ELDER_SUFFERS = auto()

    CLASH = auto()
    ATTACK = auto()
    RIDE = auto()
    FIGHT_ROUND = auto()
    GAP = auto()
    OFFER_ESCAPE = auto()
    EXCHANGE = auto()
    AIM = auto()
    APPLY_HITS = auto()
    END_FIGHT = auto()

    START_SHOWDOWN = auto()
    INVITE = auto()
    PICK_PARTY = auto()
    REVEAL_PARTY = auto()
    ACCUSE = auto()
    SHOWDOWN_ROUND = auto()
    REGROUP = auto()
    ENGAGE = auto()

    MYSTERY_PHASE = auto()
    GATHER_TRIGGERS = auto()
    NEXT_TRIGGER = auto()
    TRIGGER = auto()
    CURSE = auto()
    HUNT = auto()
    REVIVE = auto()
    VILLAIN_STIRS = auto()
    PASS_MARKER = auto()


class Question(Word):
    MOVE = auto()
    ACTION = auto()
    READY = auto()
    RESPOND = auto()
    KEEP_EVENT = auto()
    DISCARD_EVENT = auto()
    LOSE = auto()
    CONSENT = auto()
    CHOOSE = auto()
    REVEAL = auto()
    JOIN = auto()
    REGROUP = auto()

    # These are put by `prompts.offer`.
    NEXT_ACTOR = auto()
    RECOVER = auto()
    KEEP_LAIR = auto()
    SHED = auto()
    HAND_OVER = auto()
    DISCARD_GEAR = auto()
    PARTNER = auto()
    TRADE = auto()
    CHOOSE_HERO = auto()
    CHOOSE_SPACE = auto()
    CHOOSE_ELDER = auto()
    SHARE = auto()
    HEAL_WHOM = auto()
    DISPEL = auto()
    TRIGGER = auto()
    VICTIM = auto()
    FIRST_FIGHTER = auto()
    AIM = auto()
    REROLL = auto()
    PARTY = auto()
    ACCUSE = auto()
    ATTACH = auto()


class Happened(Word):
    """`text/events.py` shows what an event's subject, target and amount are."""

    ROUND = auto()
    MYSTERY_PHASE = auto()
    SHADOW = auto()
    DIE = auto()
    TESTED = auto()
    ROLLED_MOVE = auto()
    MOVED = auto()
    LINGERED = auto()

    DREW = auto()
    DREW_UNSEEN = auto()
    SAW = auto()
    SHUFFLED = auto()
    PLAYED = auto()
    CAME_UP = auto()
    TOOK_EFFECT = auto()
    CANCELLED = auto()
    DISCARDED = auto()
    GAINED = auto()
    GAVE = auto()
    REFUSED = auto()

    INVESTIGATION = auto()
    TRAINED = auto()
    WOUNDED = auto()
    HEALED = auto()
    PREVENTED = auto()
    KNOCKED_OUT = auto()
    REVIVED = auto()
    CURSE = auto()

    CLUES = auto()
    MILITIA = auto()
    MINION_PLACED = auto()
    MINION_REMOVED = auto()
    FIGHT = auto()
    ATTACK_ROLL = auto()
    ENEMY_ROLL = auto()
    BOOSTED = auto()
    ESCAPED = auto()
    DEFEATED = auto()

    PEEKED = auto()
    SAW_SECRET = auto()
    REVEALED = auto()
    SECRET_ADDED = auto()
    ELDER_TESTED = auto()
    ELDER_WOUNDS = auto()
    ELDER_MOVED = auto()

    SHOWDOWN = auto()
    JOINED = auto()
    ACCUSED = auto()
    VILLAIN_WOUNDS = auto()
    SHOWDOWN_OVER = auto()
    VILLAIN_WON = auto()

    COLLECTED = auto()


class Stage(Word):
    """How far a Hero's turn of this round has come."""

    WAITING = auto()
    MOVING = auto()
    MOVED = auto()
    ACTING = auto()
    DONE = auto()


class Status(Word):
    """Where an Elder is. The first four are living Town Elders."""

    HOME = auto()
    HUNTING = auto()
    ESCORT = auto()
    PARTY = auto()
    DEAD = auto()
    EVIL = auto()
    SLAIN = auto()


class Battle(Word):
    NONE = auto()
    COUNTER = auto()
    CARD = auto()
    ATTACK = auto()
    """One round against the Villain outside a Showdown, or against a transformed Hero."""
    SHOWDOWN = auto()


class Hero(Record):
    sheet: Annotated[Int16, Between(0, LAST_CARD[Section.HEROES])]
    space: SpaceNumber
    down: Flag
    fighting: Flag
    stage: Annotated[Int8, Stage, Between(0, max(Stage))]
    investigation: Counters
    wounds: Annotated[Int16, Between(0, _MAX_OWN_BONUS + MAX_PRINTED - 1)]
    pending: Annotated[Int16, Between(0, _MAX_DICE + MAX_RESOLVING * _MAX_TEST_DICE)]
    """Wounds that are about to land."""
    curse: Annotated[Int8, Between(0, MAX_PRINTED + 1)]
    boost: Annotated[Int16, Between(-MAX_COUNTERS, MAX_COUNTERS)]
    """Extra fight dice until this fight ends."""
    successes: Annotated[Int16, Between(0, _MAX_TEST_DICE)]
    """In the Hero's latest test."""
    hand_size: PileSize
    gear_count: Annotated[Int8, Between(0, MAX_CARRIED)]
    use_count: Annotated[Int8, Between(0, MAX_USES)]

    lingered: Flag
    collected: Flag
    encountered: SpaceOrNone
    """The space that the Hero has encountered this turn, or NONE."""

    windows: Annotated[Int16, Bits(len(Window))]
    """A bit for each `Window` in which one of the Hero's face-up cards may be used."""
    traits: Annotated[Array[Annotated[Int16, Between(-_MAX_OWN_BONUS, _MAX_TRAIT)]], Trait]
    """The sum of every bonus that applies to the Hero. `stats.refresh` keeps both up to date."""
    training: Annotated[Array[Annotated[Int8, Between(0, MAX_PRINTED)]], Skill]
    gear: Annotated[Array[Annotated[Int16, Between(0, LAST_CARD[Section.ITEMS])]], MAX_CARRIED]
    uses: Annotated[Array[Annotated[Int16, Between(0, LAST_CARD[Section.SERVICES])]], MAX_USES]
    """The cards with a limit that the Hero has used."""
    shown_count: PileSize
    shown: Annotated[Array[Copies], MAX_EVENT_KINDS]
    """The Events in hand that everyone saw the Hero take from the discards."""


class Place(Record):
    minion: MinionOrNone
    swarm: MinionOrNone
    """The round Minion."""
    clues: Counters
    """Investigation lying here."""
    militia: Flag


class Elder(Record):
    status: Annotated[Int8, Status, Between(0, max(Status))]
    hero: SeatOrNobody
    """Whom an Elder in the party or on escort is with."""
    space: SpaceOrNone
    """Where an Elder on the hunt is."""
    wounds: Annotated[Int16, Between(0, MAX_PRINTED - 1)]
    pending: Annotated[Int16, Between(0, MAX_RESOLVING + 1)]


class Dealt(Record):
    """A Secret under an Elder."""

    elder: ElderNumber
    card: Annotated[Int16, Between(NONE, LAST_CARD[Section.SECRETS])]
    """NONE while it is face down."""
    peekers: Annotated[Int16, Bits(MAX_HEROES)]
    """A bit for each seat that has seen it."""
    plain: Flag
    """Whether a peek has shown all that it is no Reveal Immediately card."""


class InPlay(Record):
    card: Annotated[Int16, Between(0, LAST_CARD[Section.MYSTERIES])]
    seat: SeatOrNobody
    """The owner of an Event, or NOBODY for a Mystery card."""


class Resolving(Record):
    """A card that has been shown and has not finished."""

    card: CardNumber
    seat: Seat
    focus: SeatOrNobody
    """The Hero in whose window it was played."""
    window: Annotated[Int8, Window, Between(0, max(Window))]
    held: Flag
    """Whether it is a real card, to be discarded afterwards."""
    cancelled: Flag


class Roll(Record):
    target: Face
    dice: Annotated[Array[DiceCount], TARGETS]
    hits: Annotated[Array[DiceCount], TARGETS]


class Fight(Record):
    kind: Annotated[Int8, Battle, Between(0, max(Battle))]
    enemy: CardNumber
    space: SpaceNumber
    starter: Seat
    hero: Seat
    """Whose exchange it is."""
    round: Counters
    in_round: Flag
    skill: Annotated[Int8, Skill, Between(0, max(Skill))]
    wounds: Annotated[Int16, Between(0, MAX_PRINTED + _MAX_WORLD + _MAX_DICE)]
    """A Minion's."""
    beaten: Flag
    lair: LairCard
    militia_with: SeatOrNobody
    attack: Roll
    defence: Roll
    """The enemy's dice."""


class Table(BaseTable):
    round: Counters
    shadow: Annotated[Int8, Between(0, FIRST_SHADOW)]
    first: Seat
    active: SeatOrNobody
    villain: Annotated[Int8, Between(0, MAX_VILLAINS - 1)]
    villain_wounds: Annotated[Int16, Between(0, _MAX_VILLAIN_HEALTH + _MAX_DICE)]
    world: Annotated[Array[Annotated[Int16, Between(-_MAX_SHARED_BONUS, _MAX_WORLD)]], Trait]
    """The sum of the bonuses that apply to everyone."""

    offered: Annotated[Int64, Bits(MAX_GEAR_KINDS)]
    """A bit for each index of the block `offered_kind` that answers the pending question, if that
    was put by `prompts.offer`; or the spaces in reach. Otherwise it is left over."""
    offered_kind: Annotated[Int16, Between(0, Act.KEEP_LAIR.value)]
    may_pass: Flag
    trades: Annotated[Int8, Between(0, MAX_TRADES)]
    trading: Flag
    """Whether the Hero who is acting, or about to fight, has done nothing else since a trade."""
    move_face: Face
    move_bonus: Annotated[Int16, Between(-MAX_SPACES, MAX_SPACES)]
    move_draw_taken: Flag
    threatened: ElderNumber
    """The Elder whose Wounds are pending."""
    triggers: Annotated[Int64, Bits(MAX_SLOTS)]
    """A bit for each card of `Content.triggered` that has yet to resolve."""
    offer_size: Annotated[Int8, Between(0, MAX_OFFER)]
    """The cards that the asked seat has drawn to keep one."""
    lairs: Annotated[Array[Annotated[Int8, Between(0, 2)]], MAX_HEROES]
    """How many Lair cards each side holds."""

    fight: Fight
    test: Roll
    resolving_count: Annotated[Int8, Between(0, MAX_RESOLVING)]
    resolving: Annotated[Array[Resolving], MAX_RESOLVING]
    heroes: Annotated[Array[Hero], MAX_HEROES]
    blocked: Annotated[Int64, Bits(MAX_SPACES)]
    """A bit for each space with a Minion that is not round."""
    places: Annotated[Array[Place], MAX_SPACES]
    minions_out: Annotated[Array[Copies], MAX_MINION_KINDS]
    elders: Annotated[Array[Elder], ELDERS]
    dealt_count: Annotated[Int8, Between(0, MAX_SECRETS)]
    dealt: Annotated[Array[Dealt], MAX_SECRETS]
    in_play_count: Annotated[Int8, Between(0, MAX_SLOTS)]
    in_play: Annotated[Array[InPlay], MAX_SLOTS]

    deck_sizes: Annotated[Array[PileSize], Deck]
    unseen: Annotated[Array[Copies], DECK_CARDS]
    """The copies of each card in its deck or face down somewhere, or a Town Item's stock."""
    discards: Annotated[Array[Copies], DECK_CARDS]
    removed: Annotated[Array[Copies], DECK_CARDS]

    parted_with: Annotated[Array[GearSet], MAX_HEROES]
    """While `trading`, the cards that each Hero has handed to another."""
    withheld: Annotated[Array[GearSet], MAX_HEROES]
    """While `trading`, those that each has refused to give."""


class Secrets(BaseSecrets):
    held: Annotated[Int64, Bits(MAX_EVENT_KINDS)]
    """A bit for each Event of which the hand has a copy."""
    hand: Annotated[Array[Copies], MAX_EVENT_KINDS]
    offer: Annotated[Array[Annotated[Int8, Between(0, MAX_EVENT_KINDS - 1)]], MAX_OFFER]
    lairs: Annotated[Array[LairCard], 2]
    """The side's Lair card, and a second while one is being chosen."""
    known: Annotated[Array[SecretCard], MAX_SECRETS]
    """Each dealt Secret that this seat has peeked at."""


class Hidden(BaseHidden):
    deck: Annotated[Array[Copies], DECK_CARDS]
    dealt: Annotated[Array[SecretCard], MAX_SECRETS]


class State(Record):
    table: Table
    secrets: Annotated[Array[Secrets], MAX_HEROES]
    hidden: Hidden

"""The three parts of a position, and the kinds of step, question and event."""

from enum import auto
from typing import Annotated

from dreadzoo.engine import Array, BaseHidden, BaseSecrets, BaseTable, Int8, Int16, Int64, Record
from dreadzoo.games.touch_of_evil.vocabulary import (
    DECK_CARDS,
    ELDERS,
    MAX_CARRIED,
    MAX_EVENT_KINDS,
    MAX_HEROES,
    MAX_MINION_KINDS,
    MAX_OFFER,
    MAX_RESOLVING,
    MAX_SECRETS,
    MAX_SLOTS,
    MAX_SPACES,
    MAX_USES,
    Deck,
    Skill,
    Trait,
    Window,
    Word,
)

MAIN = ELDERS
"""The target of dice that are not aimed at an Elder."""
TARGETS = ELDERS + 1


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
    sheet: Int16
    space: Int8
    down: Int8
    fighting: Int8
    stage: Annotated[Int8, Stage]
    investigation: Int16
    wounds: Int16
    pending: Int16
    """Wounds that are about to land."""
    curse: Int8
    boost: Int16
    """Extra fight dice until this fight ends."""
    successes: Int16
    """In the Hero's latest test."""
    hand_size: Int8
    gear_count: Int8
    use_count: Int8

    lingered: Int8
    collected: Int8
    encountered: Int8
    """The space that the Hero has encountered this turn, or NONE."""

    windows: Int16
    """A bit for each `Window` in which one of the Hero's face-up cards may be used."""
    traits: Annotated[Array[Int16], Trait]
    """The sum of every bonus that applies to the Hero. `stats.refresh` keeps both up to date."""
    training: Annotated[Array[Int8], Skill]
    gear: Annotated[Array[Int16], MAX_CARRIED]
    uses: Annotated[Array[Int16], MAX_USES]
    """The cards with a limit that the Hero has used."""
    shown_count: Int8
    shown: Annotated[Array[Int8], MAX_EVENT_KINDS]
    """The Events in hand that everyone saw the Hero take from the discards."""


class Place(Record):
    minion: Int16
    swarm: Int16
    """The round Minion."""
    clues: Int16
    """Investigation lying here."""
    militia: Int8


class Elder(Record):
    status: Annotated[Int8, Status]
    hero: Int8
    """Whom an Elder in the party or on escort is with."""
    space: Int8
    """Where an Elder on the hunt is."""
    wounds: Int16
    pending: Int16


class Dealt(Record):
    """A Secret under an Elder."""

    elder: Int8
    card: Int16
    """NONE while it is face down."""
    peekers: Int16
    """A bit for each seat that has seen it."""
    plain: Int8
    """Whether a peek has shown all that it is no Reveal Immediately card."""


class InPlay(Record):
    card: Int16
    seat: Int8
    """The owner of an Event, or NOBODY for a Mystery card."""


class Resolving(Record):
    """A card that has been shown and has not finished."""

    card: Int16
    seat: Int8
    focus: Int8
    """The Hero in whose window it was played."""
    window: Annotated[Int8, Window]
    held: Int8
    """Whether it is a real card, to be discarded afterwards."""
    cancelled: Int8


class Roll(Record):
    target: Int8
    dice: Annotated[Array[Int16], TARGETS]
    hits: Annotated[Array[Int16], TARGETS]


class Fight(Record):
    kind: Annotated[Int8, Battle]
    enemy: Int16
    space: Int8
    starter: Int8
    hero: Int8
    """Whose exchange it is."""
    round: Int16
    in_round: Int8
    skill: Annotated[Int8, Skill]
    wounds: Int16
    """A Minion's."""
    beaten: Int8
    lair: Int16
    militia_with: Int8
    attack: Roll
    defence: Roll
    """The enemy's dice."""


class Table(BaseTable):
    round: Int16
    shadow: Int8
    first: Int8
    active: Int8
    villain: Int8
    villain_wounds: Int16
    world: Annotated[Array[Int16], Trait]
    """The sum of the bonuses that apply to everyone."""

    offered: Int64
    """A bit for each index of the block `offered_kind` that answers the pending question, if that
    was put by `prompts.offer`; or the spaces in reach. Otherwise it is left over."""
    offered_kind: Int16
    may_pass: Int8
    trades: Int8
    move_face: Int8
    move_bonus: Int16
    move_draw_taken: Int8
    threatened: Int8
    """The Elder whose Wounds are pending."""
    triggers: Int64
    """A bit for each card of `Content.triggered` that has yet to resolve."""
    offer_size: Int8
    """The cards that the asked seat has drawn to keep one."""
    lairs: Annotated[Array[Int8], MAX_HEROES]
    """How many Lair cards each side holds."""

    fight: Fight
    test: Roll
    resolving_count: Int8
    resolving: Annotated[Array[Resolving], MAX_RESOLVING]
    heroes: Annotated[Array[Hero], MAX_HEROES]
    blocked: Int64
    """A bit for each space with a Minion that is not round."""
    places: Annotated[Array[Place], MAX_SPACES]
    minions_out: Annotated[Array[Int8], MAX_MINION_KINDS]
    elders: Annotated[Array[Elder], ELDERS]
    dealt_count: Int8
    dealt: Annotated[Array[Dealt], MAX_SECRETS]
    in_play_count: Int8
    in_play: Annotated[Array[InPlay], MAX_SLOTS]

    deck_sizes: Annotated[Array[Int8], Deck]
    unseen: Annotated[Array[Int8], DECK_CARDS]
    """The copies of each card in its deck or face down somewhere, or a Town Item's stock."""
    discards: Annotated[Array[Int8], DECK_CARDS]
    removed: Annotated[Array[Int8], DECK_CARDS]


class Secrets(BaseSecrets):
    held: Int64
    """A bit for each Event of which the hand has a copy."""
    hand: Annotated[Array[Int8], MAX_EVENT_KINDS]
    offer: Annotated[Array[Int8], MAX_OFFER]
    lairs: Annotated[Array[Int16], 2]
    """The side's Lair card, and a second while one is being chosen."""
    known: Annotated[Array[Int16], MAX_SECRETS]
    """Each dealt Secret that this seat has peeked at."""


class Hidden(BaseHidden):
    deck: Annotated[Array[Int8], DECK_CARDS]
    dealt: Annotated[Array[Int16], MAX_SECRETS]


class State(Record):
    table: Table
    secrets: Annotated[Array[Secrets], MAX_HEROES]
    hidden: Hidden

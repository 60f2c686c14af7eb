"""The facts that one seat knows, as numbers from 0 to 1. Heroes go from the observer leftward."""

from enum import auto
from typing import Annotated

from dreadzoo.engine import Array, Category, Float32, Group, PointsAt, Record, Remembered
from dreadzoo.games.touch_of_evil.content.prints import CardPrint, EffectPrint, SpacePrint
from dreadzoo.games.touch_of_evil.state import Battle, Question, Status
from dreadzoo.games.touch_of_evil.vocabulary import (
    CORNERS,
    DESCRIBED_CARDS,
    ELDERS,
    MAX_CARDS,
    MAX_EVENT_KINDS,
    MAX_GEAR_KINDS,
    MAX_HEROES,
    MAX_MINION_KINDS,
    MAX_SECRETS,
    MAX_SERVICES,
    MAX_SHEETS,
    MAX_SPACES,
    MAX_VILLAINS,
    SKILLS,
    STAGES,
    Cancel,
    Mode,
    Module,
    Skill,
    Trait,
    Window,
    Word,
)

DESCRIBED_MINIONS = 6
LISTED_SECRETS = 2

Floats = Array[Float32]
BySpace = Annotated[Floats, MAX_SPACES, PointsAt("spaces")]
ToSpace = Annotated[Float32, PointsAt("spaces", of=MAX_SPACES)]
ToHero = Annotated[Float32, PointsAt("heroes", of=MAX_HEROES)]
ToCard = Annotated[Float32, PointsAt("cards", of=DESCRIBED_CARDS)]


class Role(Word):
    """Why a card that is not in the observer's hand or gear is described."""

    OFFERED = auto()
    IN_PLAY = auto()
    RESOLVING = auto()
    LAIR = auto()
    POWER = auto()
    ABILITY = auto()


ROLES = len(Role)


class HeroSight(Record):
    ally: Float32
    """On the observer's side."""
    rival: Float32
    """On another side."""
    sheet: Annotated[Float32, Category(of=MAX_SHEETS)]
    """Which Hero."""
    space: ToSpace
    """Where the Hero is."""
    nearness: Float32
    """1 in the observer's space, 0 from 10 spaces away."""
    down: Float32
    """Knocked out."""
    fighting: Float32
    """In the fight."""
    first: Float32
    """Holds the First Player marker."""
    focus: Float32
    """The pending question is about this Hero."""
    militia: Float32
    """In a Showdown, the Militia would serve this Hero."""
    offered: Float32
    """May be chosen."""
    dice: Float32
    """Fight dice against the Villain, over 16."""
    combat: Float32
    """Combat, over 16."""
    wits: Annotated[Floats, 3]
    """Spirit, Cunning and Honor, over 10."""
    gear: Float32
    """Items and Allies, over 8."""
    health_left: Float32
    """Over 8."""
    wounds: Float32
    """Over 6."""
    pending: Float32
    """Wounds about to land, over 6."""
    investigation: Float32
    """Over 20."""
    surplus: Float32
    """Investigation beyond 20, over 60."""
    hand: Float32
    """Events held, over 10."""
    has_lair: Float32
    """Their side holds a Lair card."""
    elders: Float32
    """Elders with the Hero, over 2."""
    curse: Float32
    """1 once transformed."""
    shown: Annotated[Float32, PointsAt("events", of=MAX_EVENT_KINDS), Remembered()]
    """An Event in their hand that everyone saw them take."""


class ElderSight(Record):
    status: Annotated[Floats, Status, Category()]
    """Where the Elder is."""
    mine: Float32
    """With the observer."""
    with_hero: ToHero
    """Whom the Elder is with."""
    space: ToSpace
    """Where the Elder hunts."""
    card: ToCard
    """The Elder's print, while in the Hunting Party or on offer for it."""
    focus: Float32
    """Is being attached."""
    threatened: Float32
    """The observer may respond to this Elder's Wounds."""
    offered: Float32
    """May be chosen."""
    wounded: Float32
    """Has a Wound, or is about to take one."""
    face_down: Float32
    """Has a face-down Secret."""
    more_secrets: Float32
    """Secrets beyond the first, over 4."""
    revealed: Annotated[Floats, LISTED_SECRETS, Category(of=MAX_SECRETS)]
    """The first and the latest face-up Secret."""
    peeked: Annotated[Floats, LISTED_SECRETS, Category(of=MAX_SECRETS), Remembered()]
    """The first and the latest face-down Secret that the observer has seen."""
    peekers: Annotated[Floats, LISTED_SECRETS, Remembered()]
    """Who has seen the first and the latest face-down Secret: a bit for each Hero, over 255."""
    unknown: Annotated[Float32, Remembered()]
    """Secrets that the observer has not seen, over 2."""
    watched: Annotated[Float32, Remembered()]
    """A rival has peeked at a face-down Secret."""
    evil: Annotated[Float32, Remembered()]
    """The observer knows of an evil Secret."""
    flees: Annotated[Float32, Remembered()]
    """The known chance of fleeing each round."""
    combat: Annotated[Float32, Remembered()]
    """The Combat that the known Secrets add, over 6."""


class LairSight(Record):
    held: Float32
    """The observer's side holds it."""
    card: ToCard
    """Its print."""
    space: ToSpace
    """Where it is."""
    price: Float32
    """Over 6."""
    nearness: Float32
    """1 in the observer's space, 0 from 10 spaces away."""
    here: Float32
    """It is in the observer's space."""
    eventful: Float32
    """It has an effect when the Showdown starts or in each round."""
    affordable: Float32
    """The observer can pay its price."""


class SpaceSight(Record):
    offered: Float32
    """May be chosen."""
    foe: Annotated[Float32, PointsAt("foes", of=DESCRIBED_MINIONS)]
    """The Minion that stops a move here."""
    print: SpacePrint
    """The map, while the observer moves, may escape or chooses a space."""


class FoeSight(Record):
    kind: Annotated[Float32, Category(of=MAX_MINION_KINDS)]
    """Which Minion. A round one shows nothing else."""
    dice: Float32
    """Over 12."""
    health: Float32
    """Over 10."""
    reward: Float32
    """Over 10."""
    skill: Annotated[Float32, Category(of=SKILLS)]
    """The `Skill` that it is fought with; none for Combat."""


class CardSight(Record):
    role: Annotated[Float32, Category(of=ROLES)]
    """On offer, in play, resolving, a Lair, a Villain's power or an ability; none if it is simply
    in the observer's hand or gear."""
    number: Annotated[Float32, Category(of=MAX_CARDS)]
    """Which card, unless `events` or `items` points at it."""
    owner: ToHero
    """Whose it is, if it is in play or resolving."""
    print: CardPrint
    """What it does."""


class CardLink(Record):
    card: ToCard
    """Its print, while the observer has it or is offered it."""


class ItemSight(Record):
    card: ToCard
    """Its print, while the observer has it or is offered it."""
    carrier: ToHero
    """The nearest Hero to the observer's left who carries it."""


class Observation(Record):
    question: Annotated[Floats, Question, Category(), Group("question")]
    """The pending question, if it is put to the observer."""
    window: Annotated[Floats, Window, Category()]
    """The window in which the observer may respond."""
    may_pass: Float32
    """The observer may choose none of what is on offer."""
    source: Annotated[Floats, Cancel]
    """Whether the card being resolved can be cancelled as each of these."""
    count: Float32
    """The Wounds, losses, re-rolls or price in question, or how far the move may go, over 20."""
    giving: Float32
    """The trade is a gift, not a request."""
    item: Annotated[Float32, PointsAt("items", of=MAX_GEAR_KINDS)]
    """The Item or Ally that is asked for or handed over."""
    may_reveal: Float32
    """The observer has just seen a Reveal Immediately Secret."""
    at_enemy: Float32
    """The dice to re-roll are the enemy's."""
    free_draw: Float32
    """The observer has rolled 1 to move and has not drawn for it."""
    trades: Float32
    """The share of this phase's trades that are used up."""
    traded_out: Annotated[Floats, 2]
    """In a run of trades, nothing is left to give; nothing is left to ask for."""
    gear_left: Annotated[Floats, CORNERS]
    """While moving: the share of Items and Allies in each corner deck."""

    mode: Annotated[Floats, Mode, Category(), Group("table")]
    """The mode."""
    modules: Annotated[Floats, Module]
    """The advanced modules in use."""
    showdown_chart: Float32
    """The Showdown chart is in use."""
    round: Float32
    """Over 40."""
    shadow: Float32
    """The Shadow Track, over 20."""
    stage: Annotated[Floats, STAGES, Category()]
    """Its stage."""
    lair_price: Float32
    """Over 12."""
    peek_price: Float32
    """Over 8."""
    mysteries: Float32
    """The Mystery cards that remain in play, over 6."""
    villain: Annotated[Floats, MAX_VILLAINS, Category()]
    """Which Villain."""
    villain_combat: Float32
    """Over 12."""
    villain_health: Float32
    """Health left for each Hero of a side, over 16."""
    villain_wounds: Float32
    """As a share of its health."""

    traits: Annotated[Floats, Trait, Group("observer")]
    """The observer's skills and other bonuses, over 10; a penalty shows as 0."""
    funds: Annotated[Floats, 4]
    """The observer's Investigation, in four steps of 4."""
    encountered: Float32
    """1 if the observer has encountered this space this turn, 0.5 if another."""
    collected: Float32
    """The observer has collected this turn."""
    spent: Annotated[Floats, 3]
    """The observer has used up their own ability; an Elder's; a service or another action."""
    room: Annotated[Floats, CORNERS + 1]
    """The observer has room for a card of each corner deck, and for a Town Item."""
    hand: Annotated[Floats, MAX_EVENT_KINDS, PointsAt("events")]
    """The observer's Events: 0.5 for one copy, 1 for more."""
    gear: Annotated[Floats, MAX_GEAR_KINDS, PointsAt("items")]
    """The observer's Items and Allies: 1, or less with each limited use."""

    space: Annotated[BySpace, Group("board")]
    """Where the observer is."""
    others: BySpace
    """1 where an ally is, and 0.5 where only rivals are."""
    clues: BySpace
    """The Investigation in each space, over 6."""
    swarms: BySpace
    """Round Minions."""
    militia: BySpace
    """Militia."""
    toward_lair: BySpace
    """While moving: for each space in reach, 1 / (1 + its distance from the side's Lair)."""

    fight: Annotated[Floats, Battle, Category(), Group("fight")]
    """The kind of fight going on."""
    fight_round: Float32
    """Over 6."""
    fight_skill: Annotated[Floats, Skill, Category()]
    """The skill that the round is fought with."""
    enemy: Annotated[Float32, Category(of=MAX_CARDS)]
    """The enemy's card."""
    enemy_dice: Float32
    """Over 12."""
    enemy_left: Float32
    """The enemy's remaining health, over 10."""
    enemy_wounds: Float32
    """The Minion's Wounds, over 10."""
    targets: Annotated[Floats, 3]
    """The face needed in the open test, the Hero's roll and the enemy's, over 6."""
    rolled: Annotated[Floats, 3]
    """The dice of those three rolls, over 30."""
    hits: Float32
    """The Hero's hits or successes in the open roll, over 6."""
    misses: Float32
    """The other dice, over 10."""
    enemy_hits: Float32
    """At the Hero, over 6."""
    elder_hits: Float32
    """At Elders in the party, over 2."""
    aimed: Annotated[Floats, ELDERS, PointsAt("elders")]
    """The Hero's dice at each Evil Elder, over 4."""

    decision: Annotated[Array[EffectPrint], 3]
    """The effect that the observer is deciding, and the first of its `then` and `otherwise`."""
    heroes: Annotated[Array[HeroSight], MAX_HEROES]
    """Each Hero."""
    elders: Annotated[Array[ElderSight], ELDERS]
    """Each Elder."""
    lairs: Annotated[Array[LairSight], 2]
    """The side's Lair card, and a second one while choosing."""
    spaces: Annotated[Array[SpaceSight], MAX_SPACES]
    """Each space."""
    foes: Annotated[Array[FoeSight], DESCRIBED_MINIONS]
    """The kinds of Minion on the board."""
    cards: Annotated[Array[CardSight], DESCRIBED_CARDS]
    """The cards that bear on the decision."""
    events: Annotated[Array[CardLink], MAX_EVENT_KINDS]
    """Each Event of the pack."""
    items: Annotated[Array[ItemSight], MAX_GEAR_KINDS]
    """Each Item and Ally of the pack."""
    services: Annotated[Array[CardLink], MAX_SERVICES]
    """The services of the space in which the observer is acting."""

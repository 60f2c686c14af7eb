"""What one seat sees, as numbers from 0 to 1. Heroes are listed from the observer leftward."""

from typing import Annotated

from dreadzoo.engine import Array, Float32, Record
from dreadzoo.games.touch_of_evil.state import Battle, Question, Status
from dreadzoo.games.touch_of_evil.vocabulary import (
    CORNERS,
    ELDERS,
    MAX_EVENT_KINDS,
    MAX_GEAR_KINDS,
    MAX_HEROES,
    MAX_SPACES,
    MAX_VILLAINS,
    STAGES,
    Cancel,
    Family,
    Mode,
    Module,
    Skill,
    Trait,
    Window,
)

Floats = Array[Float32]


class HeroSight(Record):
    ally: Float32
    """On the observer's side."""
    rival: Float32
    """On another side."""
    down: Float32
    """Knocked out."""
    fighting: Float32
    """In the fight."""
    first: Float32
    """Holds the First Player marker."""
    focus: Float32
    """The Hero whom the pending question is about."""
    dice: Float32
    """Fight dice against the Villain, over 16."""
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
    hand: Float32
    """Events held, over 10."""
    has_lair: Float32
    """Their side holds a Lair card."""
    elders: Float32
    """Elders with the Hero, over 2."""
    curse: Float32
    """1 once transformed."""
    nearness: Float32
    """1 in the observer's space, 0 from 10 spaces away."""


class ElderSight(Record):
    status: Annotated[Floats, Status]
    """Where the Elder is."""
    mine: Float32
    """With the observer."""
    with_hero: Float32
    """With the Hero this many seats to the left, plus 1, over 8."""
    focus: Float32
    """The Elder who is being attached."""
    wounded: Float32
    """Has a Wound, or is about to take one."""
    unknown: Float32
    """Secrets that the observer has not seen, over 2."""
    face_down: Float32
    """Has a face-down Secret."""
    watched: Float32
    """A rival has peeked at a face-down Secret."""
    evil: Float32
    """The observer knows of an evil Secret."""
    flees: Float32
    """The known chance of fleeing each round."""
    worth: Float32
    """The worth in dice of the Elder's ability and known Secrets, over 6."""


class LairSight(Record):
    held: Float32
    """The observer's side holds it."""
    price: Float32
    """Over 6."""
    nearness: Float32
    """1 in the observer's space, 0 from 10 spaces away."""
    here: Float32
    """It is in the observer's space."""
    comfort: Float32
    """0.5, give or take a sixth for each die that its bonus is worth to the Heroes."""
    eventful: Float32
    """It has an effect when the Showdown starts or in each round."""
    affordable: Float32
    """The observer can pay its price."""


class Observation(Record):
    question: Annotated[Floats, Question]
    """The pending question, if it is put to the observer."""
    window: Annotated[Floats, Window]
    """The window in which the observer may respond."""
    choices: Annotated[Floats, MAX_GEAR_KINDS]
    """What is on offer, by its index in its block of actions: spaces in reach, Heroes, Elders,
    drawn Events, a shop's stock. An Item or Ally shows 0.25 plus its worth in dice over 6, and a
    card in play more the more it burdens the observer."""
    may_pass: Float32
    """The observer may choose none of them."""
    effect: Annotated[Floats, Family]
    """The kind of effect being decided, or else the main one of the card being resolved."""
    source: Annotated[Floats, Cancel]
    """Whether that card can be cancelled as each of these."""
    amount: Float32
    """The Wounds, losses or price in question, over 6."""

    mode: Annotated[Floats, Mode]
    """The mode."""
    modules: Annotated[Floats, Module]
    """The advanced modules in use."""
    showdown_chart: Float32
    """The Showdown chart is in use."""
    round: Float32
    """Over 40."""
    shadow: Float32
    """The Shadow Track, over 20."""
    stage: Annotated[Floats, STAGES]
    """Its stage."""
    darkness_near: Float32
    """0 from Shadow 8 up, rising to 1 at Darkness."""
    lair_price: Float32
    """Over 12."""
    peek_price: Float32
    """Over 8."""

    villain: Annotated[Floats, MAX_VILLAINS]
    """Which Villain."""
    villain_combat: Float32
    """Over 12."""
    villain_health: Float32
    """Health left for each Hero of a side, over 16."""
    villain_wounds: Float32
    """As a share of its health."""
    prospects: Annotated[Floats, 4]
    """The side's expected damage in a Showdown over what would win it, in four steps of 0.5."""

    heroes: Annotated[Array[HeroSight], MAX_HEROES]
    """Each Hero."""
    traits: Annotated[Floats, Trait]
    """The observer's skills and other bonuses, over 10; a penalty shows as 0."""
    funds: Annotated[Floats, 4]
    """The observer's Investigation, in four steps of 4."""
    encountered: Float32
    """1 if the observer has encountered this space this turn, 0.5 if another."""
    collected: Float32
    """The observer has collected this turn."""
    free_draw: Float32
    """The observer has rolled 1 to move and has not drawn for it."""
    trades: Float32
    """The share of this phase's trades that are used up."""
    spent: Annotated[Floats, 3]
    """The observer has used up their own ability; an Elder's; a service or another action."""
    hand: Annotated[Floats, MAX_EVENT_KINDS]
    """The observer's Events: 0.5 for one copy, 1 for more."""
    hand_effects: Annotated[Floats, Family]
    """Their number by main effect, over 4."""
    gear: Annotated[Floats, MAX_GEAR_KINDS]
    """The observer's Items and Allies: 1, or less with each limited use."""
    gear_effects: Annotated[Floats, Family]
    """The kinds of ability that they and the Hero's own sheet give."""
    room: Annotated[Floats, CORNERS + 1]
    """The observer has room for a card of each corner deck, and for a Town Item."""
    gear_left: Annotated[Floats, CORNERS]
    """While moving: the chance that each corner deck gives an Item or Ally."""
    lairs: Annotated[Array[LairSight], 2]
    """The side's Lair card, and a second one while choosing."""
    elders: Annotated[Array[ElderSight], ELDERS]
    """Each Elder."""
    mysteries: Float32
    """The Mystery cards that remain in play, over 6."""

    space: Annotated[Floats, MAX_SPACES]
    """Where the observer is."""
    others: Annotated[Floats, MAX_SPACES]
    """1 where an ally is, and 0.5 where only rivals are."""
    clues: Annotated[Floats, MAX_SPACES]
    """The Investigation in each space, over 6."""
    minions: Annotated[Floats, MAX_SPACES]
    """A Minion's dice times its health, over 12."""
    swarms: Annotated[Floats, MAX_SPACES]
    """Round Minions."""
    militia: Annotated[Floats, MAX_SPACES]
    """Militia."""
    toward_lair: Annotated[Floats, MAX_SPACES]
    """While moving: for each space in reach, 1 / (1 + its distance from the side's Lair)."""

    fight: Annotated[Floats, Battle]
    """The kind of fight going on."""
    fight_round: Float32
    """Over 6."""
    fight_skill: Annotated[Floats, Skill]
    """The skill that the round is fought with."""
    enemy_dice: Float32
    """Over 12."""
    enemy_left: Float32
    """The enemy's remaining health, over 10."""
    minion_odds: Float32
    """The rounds that the Hero would last over those needed to beat the Minion, over 4."""
    hits: Float32
    """The Hero's hits or successes in the open roll, over 6."""
    misses: Float32
    """The other dice, over 10."""
    enemy_hits: Float32
    """At the Hero, over 6."""
    elder_hits: Float32
    """At Elders in the party, over 2."""
    aimed: Annotated[Floats, ELDERS]
    """The Hero's dice at each Evil Elder, over 4."""

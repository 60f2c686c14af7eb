"""The pack and the options as the record that the rules read."""

from typing import Annotated

from dreadzoo.engine import Array, Int8, Int16, Int64, Record
from dreadzoo.games.touch_of_evil.content.prints import CardPrint, EffectPrint, SpacePrint
from dreadzoo.games.touch_of_evil.vocabulary import (
    MAX_CARDS,
    MAX_DECK_KINDS,
    MAX_EFFECTS,
    MAX_HEROES,
    MAX_POWERS,
    MAX_SERVICES,
    MAX_SHEETS,
    MAX_SPACES,
    MAX_VILLAINS,
    STAGES,
    Amount,
    Condition,
    Deck,
    Do,
    Limit,
    Mode,
    Module,
    Pick,
    Reveal,
    Section,
    Skill,
    Terrain,
    Trait,
    Trigger,
    Who,
    Whose,
    Window,
)

END = 0
"""The effect number that stands for no effect: an empty script, or the end of one."""


class Effect(Record):
    do: Annotated[Int8, Do]
    who: Annotated[Int8, Who]
    where: Annotated[Int8, Pick]
    space: Int8
    condition: Annotated[Int8, Condition]
    amount: Annotated[Int8, Amount]
    n: Int8
    skill: Int8
    second_skill: Int8
    target: Int8
    deck: Annotated[Int8, Deck]
    which_elder: Annotated[Int8, Pick]
    elder: Int8
    cards: Int8
    """A bit for each `Cancel`."""
    minion: Int16
    then: Int16
    otherwise: Int16
    next: Int16


class Card(Record):
    """Any entry of the pack: a card, a sheet, a chart's row or a space's text."""

    section: Annotated[Int8, Section]
    deck: Annotated[Int8, Deck]
    copies: Int8
    price: Int8
    space: Int8
    """A Lair's space, or where a Hero starts."""
    bonus: Annotated[Array[Int8], Trait]
    skills: Annotated[Array[Int8], Skill]
    """An Elder's or an enemy's own. A Hero's are in `bonus`."""
    health: Int8
    reward: Int8
    supply: Int8
    fought_with: Annotated[Int8, Skill]

    script: Int16
    triggers: Annotated[Array[Int16], Trigger]
    windows: Int16
    """A bit for each `Window`. An Event with none is a Play Immediately card."""
    whose: Int8
    """A bit for each way in which its user may stand to the window's Hero: see `standing_to`."""
    condition: Annotated[Int8, Condition]
    cost: Int8
    limit: Annotated[Int8, Limit]
    cancelled_as: Int8
    """A bit for each `Cancel`."""
    gist: Int16
    """The first effect of the script that is not a branch."""

    lasting: Int8
    removed: Int8
    weightless: Int8
    is_round: Int8
    evil: Int8
    martyr: Int8
    flees_on: Int8
    reveal: Annotated[Int8, Reveal]


class CardList(Record):
    count: Int8
    gear_count: Int8
    """How many of them are Items and Allies, which come first."""
    cards: Annotated[Array[Int16], MAX_DECK_KINDS]


class Site(Record):
    terrain: Annotated[Int8, Terrain]
    shop: Int8
    corner: Int8
    """The corner deck drawn here, or NONE."""
    neighbours: Int64
    """A bit for each space."""
    homeward: Annotated[Array[Int8], 2]
    """The next space toward Town Hall on a roll of 1-3, and of 4-6."""
    services: Annotated[Array[Int16], MAX_SERVICES]
    distance: Annotated[Array[Int8], MAX_SPACES]
    within: Annotated[Array[Int64], MAX_SPACES]
    """The set of the spaces that are at most so far away."""


class Villain(Record):
    """What the chosen options leave of a Villain's sheet."""

    curses: Int8
    power_count: Int8
    powers: Annotated[Array[Int16], MAX_POWERS]
    chart: Annotated[Array[Int16], 6]


class Content(Record):
    players: Int8
    mode: Annotated[Int8, Mode]
    side_size: Int8
    side_of: Annotated[Array[Int8], MAX_HEROES]
    modules: Annotated[Array[Int8], Module]
    uses_showdown_chart: Int8
    trades_repeat: Int8
    """Only in a game stored under revision 0, which had no TOE-R28."""
    urgent_secrets: Int8
    """Whether any Secret in the game is a Reveal Immediately card."""
    fixed_heroes: Annotated[Array[Int8], MAX_HEROES]
    hero_pool: Annotated[Array[Int8], MAX_SHEETS]
    villain_pool: Annotated[Array[Int8], MAX_VILLAINS]

    starting_investigation: Int8
    heal_price: Int8
    peek_price: Int8
    town_item_limit: Int8
    training_limit: Int8
    hunting_elder_wins_on: Int8
    curse_grows_on: Int8
    curse_stages: Int8
    lair_prices: Annotated[Array[Int8], STAGES]
    stage_health: Annotated[Array[Int8], STAGES]
    stage_combat: Annotated[Array[Int8], STAGES]
    """The Villain's bonuses from the Shadow Track, summed up to each stage."""

    space_count: Int8
    town_hall: Int8
    nearest_first: Annotated[Array[Int8], MAX_SPACES]
    sites: Annotated[Array[Site], MAX_SPACES]

    decks: Annotated[Array[CardList], Deck]
    playable: Annotated[Array[Array[Int64]], Window, Whose]
    """A bit for each Event that fits a window, for a seat that stands thus to its Hero."""
    answerable: Annotated[Array[Int8], Window]
    """The `whose` bits of all the cards and abilities that fit each window."""
    triggered: Annotated[Array[CardList], Trigger]
    villains: Annotated[Array[Villain], MAX_VILLAINS]
    mystery_chart: Annotated[Array[Int16], 7]
    showdown_chart: Annotated[Array[Int16], 13]
    """By the roll."""
    cards: Annotated[Array[Card], MAX_CARDS]
    effects: Annotated[Array[Effect], MAX_EFFECTS]

    card_prints: Annotated[Array[CardPrint], MAX_CARDS]
    effect_prints: Annotated[Array[EffectPrint], MAX_EFFECTS]
    space_prints: Annotated[Array[SpacePrint], MAX_SPACES]

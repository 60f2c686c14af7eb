"""The words in which a pack describes its cards, and how many of each thing the game holds."""

from enum import IntEnum, auto

NONE = -1
"""No card, space or Elder."""

MAX_HEROES = 8
MAX_SPACES = 40
MAX_SERVICES = 3
ELDERS = 6
MAX_EVENT_KINDS = 50
MAX_GEAR_KINDS = 60
MAX_TOWN_KINDS = 16
MAX_SECRETS = 20
MAX_MINION_KINDS = 48
MAX_DECK_KINDS = 50
MAX_EFFECTS = 1024
MAX_POWERS = 5
MAX_SLOTS = 24
"""Remains in Play cards on the table at once, and kinds of card that share one trigger."""
MAX_OFFER = 4
MAX_CARRIED = 14
MAX_RESOLVING = 16
MAX_USES = 32
DESCRIBED_CARDS = 16
"""The cards whose prints a seat observes at once."""
MAX_COUNTERS = 999
MAX_DECK_SIZE = 100
MAX_PRINTED = 20
"""A pack's largest skill, health, price, limit, supply or number of copies."""
MAX_BONUS = 9
"""The most that one card's bonus adds to a trait, or takes from it."""
MAX_TRADES = 6
"""Trades and regroupings in one action phase or before one fight round (TOE-R24)."""

FIRST_SHADOW = 20
STAGES = 5
STAGE_LENGTH = 4
FIRST_RED_STAGE = 3
PARTY_SIZE = 2
HIT = 5
SEARCH_TARGET = 5


class Word(IntEnum):
    """An enum whose members count up from 0."""

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[int]) -> int:
        return count


class Mode(Word):
    COMPETITIVE = auto()
    COOPERATIVE = auto()
    TEAMS = auto()


class Module(Word):
    """The separately optional parts of the advanced game."""

    COLLECT_TEST = auto()
    VILLAIN_ABILITIES = auto()
    CHARTS = auto()
    CURSE = auto()
    SECRETS = auto()


class Section(Word):
    """The pack's tables whose entries are cards. Each has its own range of card numbers."""

    EVENTS = auto()
    ITEMS = auto()
    MYSTERIES = auto()
    ENCOUNTERS = auto()
    LAIRS = auto()
    SECRETS = auto()
    ELDERS = auto()
    HEROES = auto()
    VILLAINS = auto()
    POWERS = auto()
    MINIONS = auto()
    VILLAIN_EVENTS = auto()
    SERVICES = auto()
    SPACES = auto()
    MYSTERY_CHART = auto()
    SHOWDOWN_CHART = auto()
    CURSES = auto()


CAPACITY = {
    Section.EVENTS: MAX_EVENT_KINDS,
    Section.ITEMS: MAX_GEAR_KINDS,
    Section.MYSTERIES: MAX_DECK_KINDS,
    Section.ENCOUNTERS: 64,
    Section.LAIRS: 20,
    Section.SECRETS: MAX_SECRETS,
    Section.ELDERS: ELDERS,
    Section.HEROES: 16,
    Section.VILLAINS: 8,
    Section.POWERS: 40,
    Section.MINIONS: MAX_MINION_KINDS,
    Section.VILLAIN_EVENTS: 32,
    Section.SERVICES: 16,
    Section.SPACES: MAX_SPACES,
    Section.MYSTERY_CHART: 6,
    Section.SHOWDOWN_CHART: 11,
    Section.CURSES: 1,
}
FIRST_CARD = {section: sum(list(CAPACITY.values())[:section]) for section in Section}
LAST_CARD = {section: FIRST_CARD[section] + CAPACITY[section] - 1 for section in Section}
MAX_CARDS = sum(CAPACITY.values())
DECK_CARDS = FIRST_CARD[Section.ELDERS]
"""Cards below this number belong to a deck. Events start at 0."""
FIRST_GEAR = FIRST_CARD[Section.ITEMS]
FIRST_SECRET = FIRST_CARD[Section.SECRETS]
FIRST_ELDER = FIRST_CARD[Section.ELDERS]
FIRST_HERO = FIRST_CARD[Section.HEROES]
FIRST_VILLAIN = FIRST_CARD[Section.VILLAINS]
FIRST_MINION = FIRST_CARD[Section.MINIONS]
FIRST_SPACE = FIRST_CARD[Section.SPACES]
CURSE_CARD = FIRST_CARD[Section.CURSES]
MAX_SHEETS = CAPACITY[Section.HEROES]
MAX_VILLAINS = CAPACITY[Section.VILLAINS]


class Deck(Word):
    MANOR = auto()
    WINDMILL = auto()
    WOODS = auto()
    KEEP = auto()
    TOWN = auto()
    EVENT = auto()
    MYSTERY = auto()
    LAIR = auto()
    SECRET = auto()


DECKS = len(Deck)
CORNERS = Deck.TOWN.value


class Terrain(Word):
    ROAD = auto()
    TOWN = auto()
    CORNER = auto()
    DANGEROUS = auto()


class Skill(Word):
    SPIRIT = auto()
    CUNNING = auto()
    COMBAT = auto()
    HONOR = auto()


SKILLS = len(Skill)


class Trait(Word):
    """What a card's `bonus` adds to. The four skills come first."""

    SPIRIT = auto()
    CUNNING = auto()
    COMBAT = auto()
    HONOR = auto()
    HEALTH = auto()
    MOVE = auto()
    AIM = auto()
    AGAINST_MINIONS = auto()
    AGAINST_VILLAIN = auto()
    FIGHT_WITH_SPIRIT = auto()
    FIGHT_WITH_CUNNING = auto()
    CARRY = auto()
    BOUNTY = auto()
    PEEK_DISCOUNT = auto()
    SHOP_DISCOUNT = auto()
    LAIR_PRICE = auto()
    VILLAIN_COMBAT = auto()
    VILLAIN_HEALTH = auto()
    VILLAIN_GROWTH = auto()
    VILLAIN_HEALING = auto()
    MINION_COMBAT = auto()
    MINION_HEALTH = auto()


TRAITS = len(Trait)


class Window(Word):
    """When a card or ability may be used."""

    NEVER = auto()
    TURN_START = auto()
    MOVE = auto()
    ACTION = auto()
    TURN_END = auto()
    CARD = auto()
    BEFORE_ROUND = auto()
    TEST = auto()
    FIGHT_ROLL = auto()
    WOUNDS = auto()
    ELDER_WOUNDS = auto()
    MYSTERY_PHASE = auto()


ANY_TIME = (
    Window.TURN_START,
    Window.ACTION,
    Window.TURN_END,
    Window.BEFORE_ROUND,
    Window.MYSTERY_PHASE,
)


class Whose(Word):
    """Whose turn, roll, card or Wounds a card may answer."""

    OWN = auto()
    COMPANION = auto()
    ALLY = auto()
    RIVAL = auto()
    ANYONE = auto()


class Limit(Word):
    NONE = auto()
    ROUND = auto()
    FIGHT_ROUND = auto()
    DISCARD = auto()


class Trigger(Word):
    MYSTERY_PHASE = auto()
    SHOWDOWN_START = auto()
    EACH_ROUND = auto()
    ON_DEFEAT = auto()


class Cancel(Word):
    """What a card counts as for cancelling."""

    EVENT = auto()
    MYSTERY = auto()
    LAIR = auto()
    VILLAIN_EVENT = auto()


class Reveal(Word):
    """What the Elder does when a Reveal Immediately Secret is shown."""

    NO = auto()
    HUNTS = auto()
    ESCORTS = auto()


class Condition(Word):
    ALWAYS = auto()
    SHOWDOWN = auto()
    NO_SHOWDOWN = auto()
    COMPETITIVE = auto()
    ALLIED = auto()
    STANDING = auto()
    HERO_HERE = auto()
    OUTSIDE_TOWN = auto()
    LATE = auto()
    MINIONS_ABROAD = auto()
    ELDER_LIVES = auto()


class Who(Word):
    SELF = auto()
    FOCUS = auto()
    LEADER = auto()
    RICHEST = auto()
    EACH = auto()
    RIVALS = auto()
    HERE = auto()
    HUNTERS = auto()
    CHOSEN = auto()
    CHOSEN_RIVAL = auto()
    CHOSEN_HUNTER = auto()


class Pick(Word):
    """How an effect finds its space or its Elder."""

    HERE = auto()
    RANDOM = auto()
    CHOSEN = auto()
    NAMED = auto()


class Amount(Word):
    FIXED = auto()
    D3 = auto()
    D6 = auto()
    SUCCESSES = auto()
    STAGE = auto()


class Do(Word):
    """The effects. The game's page says what each does."""

    GROUP = auto()
    TEST = auto()
    ROLL = auto()
    CHOOSE = auto()
    PAY = auto()
    TOLL = auto()

    INVESTIGATION = auto()
    WOUND = auto()
    HEAL = auto()
    CURE = auto()
    TRAIN = auto()
    TRAVEL = auto()
    DRAW = auto()
    DRAW_AND_KEEP = auto()
    RECOVER = auto()
    DISCARD_EVENT = auto()
    DISCARD_GEAR = auto()

    SHADOW = auto()
    CLUES = auto()
    MILITIA = auto()
    SPAWN = auto()
    MINION_CHART = auto()
    MARCH = auto()
    CLEAR = auto()
    FIGHT = auto()
    VILLAIN_ATTACK = auto()
    RIDE = auto()

    PEEK = auto()
    EXPOSE = auto()
    ADD_SECRET = auto()
    WOUND_ELDER = auto()
    ELDER_TEST = auto()

    CANCEL = auto()
    DISPEL = auto()
    HASTEN = auto()
    ADD_DICE = auto()
    REROLL = auto()
    REROLL_ENEMY = auto()
    PREVENT = auto()
    BOOST = auto()
    DEFEAT_MINION = auto()

    HEAL_VILLAIN = auto()
    SHARE_HITS = auto()
    FIGHT_WITH = auto()
    CHASE = auto()
    RALLY = auto()
    CALL_OFF = auto()

"""What one survivor sees, remembers and can work out, as numbers from 0 to 1.

Counts are divided by a round figure and cut off at 1. A value that can be negative is centred on
one half. Seats are listed from the observer on.
"""

from enum import IntEnum
from typing import Annotated

from dreadzoo.engine import Array, Float32, Record
from dreadzoo.games.zombie_country.actions import FIRST_WORD, Act
from dreadzoo.games.zombie_country.heuristics.outlook import Chore
from dreadzoo.games.zombie_country.state import (
    MAX_CARDS,
    MAX_ENEMY_HEALTH,
    MAX_OPTIONS,
    MAX_PARTS,
    MAX_RECIPES,
    MAX_VEHICLES,
    SEATS,
    SLOTS,
    Aim,
    Deed,
    Mode,
    Need,
    Question,
    Route,
    Side,
    Tier,
    Window,
)

Word = IntEnum(  # type: ignore[misc]
    "Word",
    [name.replace(".", "_") for kind in Act if kind >= FIRST_WORD for name in kind.names],
    start=0,
)


class Site(IntEnum):
    """The cards that are shown in detail: down each `Route`, then three on the observer's way."""

    AHEAD = 0
    BEHIND = 1
    BRANCH = 2
    PASSAGE = 3
    HERE = 4
    PROJECTED = 5
    BEYOND = 6


class Basic(IntEnum):
    FORWARD = 0
    BACK = 1
    ATTACK = 2
    INVENTORY = 3
    EFFECTS_ONLY = 4


class SeenSurvivor(Record):
    health_left: Float32
    """Wounds that it would take to kill, out of 10; 0 for an empty seat."""
    stamina: Float32
    """Out of 10."""
    loudness: Float32
    """Out of 6."""
    silent: Float32
    """Holds the silence token."""
    is_start_player: Float32
    """Holds the start-player token."""
    depth: Float32
    """Steps from the edge, out of 30."""
    distance: Float32
    """Steps from the observer, out of 8."""
    same_place: Float32
    """Stands in the observer's place."""
    inside: Float32
    """Stands inside a building."""
    items: Float32
    """Items carried, out of 12."""
    overloaded: Float32
    """Carries more than the capacity."""
    food: Float32
    """Food known to be carried, out of 6."""
    parts: Annotated[Array[Float32], MAX_PARTS]
    """Repair parts known to be carried."""
    known: Annotated[Array[Float32], Need]
    """Items of each family known to be carried, out of 4."""
    arms: Float32
    """The summed accuracy of the weapons known to be carried, out of 12."""
    ammo: Float32
    """Rounds in the carried weapons, out of 12."""
    weapon: Float32
    """The rating of this round's weapon, once chosen, out of 16."""
    planned: Float32
    """Cards face down, out of 4."""
    plan: Annotated[Array[Float32], Deed]
    """The plan for next round: the observer's own, or one that has been shown."""
    revealed: Annotated[Array[Float32], Deed]
    """1 for a revealed card still to perform, one half for one that is spent."""
    finished: Float32
    """Has ended this round's actions."""
    said: Annotated[Array[Float32], Word]
    """1 for a message of this round, one half for one of the last."""
    goal_distance: Float32
    """Steps from the observer to the card named as a goal, out of 20."""
    goal_depth: Float32
    """Steps from the edge to that card, out of 30."""
    report_depth: Float32
    """Steps from the edge to the card reported on, out of 30."""
    second_symbol: Float32
    """1 + a symbol that came second in a window of this round, out of 8."""
    cards: Float32
    """Universal cards, out of 8."""
    specials: Annotated[Array[Float32], 2]
    """What each special performs: 1 + its `Basic`, out of 5."""
    involved: Float32
    """Is the other party to the offer that is being asked about."""
    would_welcome_gift: Float32
    """Estimate, in a Coordinate: the observer has something for it and has not yet offered."""


class SeenSite(Record):
    exists: Float32
    """There is such a card."""
    is_edge: Float32
    """It is the edge of town."""
    open: Float32
    """It is a building that can be entered."""
    blocked: Float32
    """Its door is blocked."""
    searchable: Float32
    """Its building can be searched: 1 if nobody has yet, else one half."""
    search_modifier: Float32
    """From -4 to 4, if it can be searched."""
    guarantee: Float32
    """Its first search is still to yield: 1 a repair part, 2/3 food, 1/3 something else."""
    intensity: Float32
    """Out of 4."""
    enemies: Annotated[Array[Float32], Tier]
    """On its street, out of 4."""
    threat: Annotated[Array[Float32], Side]
    """The attacks of the enemies there, out of 4."""
    safer_inside: Float32
    """It can be entered, and the street is the more dangerous side."""
    face_down: Float32
    """Face-down items, out of 4."""
    found: Annotated[Array[Float32], Side]
    """Found items, out of 12."""
    structures: Float32
    """Out of 3."""
    assault: Float32
    """An Assault joins its street and inside."""
    company: Float32
    """Other survivors on it, out of 3."""
    chore: Annotated[Array[Float32], Chore]
    """Estimate: what an Inventory there would be for."""


class SeenCard(Record):
    distance: Float32
    """1 + the steps from the observer, out of 40; 0 if it is not laid."""
    searchable: Float32
    """Its building can be searched."""
    enemies: Float32
    """On its street, out of 8."""
    food: Float32
    """Food remembered there, out of 6."""


class SeenVehicle(Record):
    seats: Float32
    """Out of 4; 0 until it appears."""
    depth: Float32
    """Steps from the edge, out of 30."""
    here: Float32
    """It is on the observer's card."""
    lacks: Annotated[Array[Float32], MAX_PARTS]
    """The parts for its usual repair; none once it works."""


class SeenItem(Record):
    number: Float32
    """1 + its number in the deck, out of 96; 0 for an empty slot."""
    family: Annotated[Array[Float32], Need]
    """One half for a small item, 1 for a large one."""
    weight: Float32
    """Weight less the capacity that it adds, from -5 to 5."""
    part: Float32
    """It is a repair part."""
    rating: Float32
    """Estimate from a loaded weapon's accuracy, speed, reach, area and noise, out of 16."""
    speed: Float32
    """A weapon's speed, out of 2."""
    noise: Float32
    """A weapon's noise, out of 4."""
    reach: Float32
    """1/3 for a ranged weapon, plus 2/3 for an area weapon."""
    ammo: Float32
    """Rounds left, out of 6."""
    heals: Float32
    """Wounds that it can heal, out of 3."""
    worth: Float32
    """Estimate, in a question about items: what it is worth to carry, out of 10."""
    suits: Float32
    """Estimate. On offer and useful: 1 if it fits, one half if in place of lesser things. In hand:
    1 if it is worth nothing, or is a gift; as an ingredient, its gain from -10 to 10."""


class SeenEnemy(Record):
    defence: Float32
    """Out of 10."""
    health: Float32
    """Out of 4."""
    attacks: Float32
    """Out of 3."""
    speed: Float32
    """Out of 2."""
    threshold: Float32
    """Out of 6."""
    range: Float32
    """Out of 3."""
    marker: Float32
    """A wound lies on its card."""


class SeenSpecial(Record):
    does: Annotated[Array[Float32], Basic]
    """The basic action that it performs."""
    mode: Annotated[Array[Float32], Mode]
    """The Inventory mode to which it is held."""
    affordable: Float32
    """The observer has more stamina than it costs."""
    worth: Float32
    """Estimate, in planning: what its effects would do now, out of 4."""


class SeenOption(Record):
    worth: Float32
    """Estimate: what its effects would do, from -10 to 10."""
    wounds: Float32
    """From -3 to 3."""
    stamina: Float32
    """From -5 to 5."""
    loudness: Float32
    """From -3 to 3."""
    items: Float32
    """Items gained less items lost, from -2 to 2."""
    spawns: Float32
    """It brings enemies."""


class Observation(Record):
    question: Annotated[Array[Float32], Question]
    """What the observer is asked."""
    subject: Float32
    """The question's own number (special event, message, recipe...), to tell like ones apart."""
    count: Float32
    """Messages sent, items still to keep, or ingredients spent, out of 4."""
    window: Annotated[Array[Float32], Window]
    """The talk window."""
    talk_is_priced: Float32
    """A message now would cost the silence token."""
    talk: Annotated[Array[Float32], 4]
    """The talk mode: structured, none, symbols, free."""
    talk_noise: Float32
    """Losing the token adds loudness."""
    mode: Annotated[Array[Float32], Mode]
    """The mode of the observer's Inventory, or the one to which it is held."""
    crafts: Float32
    """Small crafts used up in this Inventory, out of 3."""
    handled: Float32
    """Items handled in this Inventory, out of 24."""
    page: Float32
    """The open page of a pile, out of 8."""
    round: Float32
    """Out of 60."""
    players: Float32
    """Out of 4."""
    dusk_left: Float32
    """Steps left on the dusk track, out of 8."""
    dusk_cards: Float32
    """Dusk cards in the game, out of 3."""
    dusk_ahead: Float32
    """Dusk cards known to be in the Active deck, out of 3."""
    main_deck: Float32
    """Cards in the main deck, out of 40."""
    active_deck: Float32
    """Cards in the Active deck, out of 40."""
    item_deck: Float32
    """Cards in the item deck, out of 96."""
    discarded: Annotated[Array[Float32], Need]
    """Items of each family known to be among the discards, out of 16."""
    buildings_left: Float32
    """Still to be laid on the main streets, out of 8."""
    vehicle_known: Float32
    """A vehicle that seats everyone has appeared."""
    vehicle_works: Float32
    """It has been started."""
    vehicle_distance: Float32
    """Steps to it, out of 20."""
    parts_needed: Annotated[Array[Float32], MAX_PARTS]
    """The repair parts that it needs, or may need."""
    parts_unfound: Annotated[Array[Float32], MAX_PARTS]
    """Those that nobody is known to have found."""
    team_food: Float32
    """The food known to be carried or at the vehicle, out of what a win needs."""
    fed: Float32
    """The observer carries a full share of food."""
    wants_food: Float32
    """Estimate: the observer should look for food."""
    delivering: Float32
    """The observer carries a needed part."""
    retreating: Float32
    """Estimate: it is time to withdraw."""
    hopeless: Float32
    """Estimate: something is lacking, and nothing is left to search."""
    has_news: Float32
    """The observer carries food or a part that the others have not been shown."""
    goal_distance: Float32
    """Estimate: steps to the card worth heading for, out of 20."""
    way_now: Annotated[Array[Float32], Route]
    """The first step towards it."""
    way_next: Annotated[Array[Float32], Route]
    """The step from the projected card, where this round's moves lead, to the one beyond."""
    chore_left: Annotated[Array[Float32], Chore]
    """Estimate: the chore on the projected card that this round will leave undone."""
    pending: Annotated[Array[Float32], Basic]
    """The basic actions that the observer's revealed cards have still to perform."""
    laid: Annotated[Array[Float32], Basic]
    """The basic actions in the observer's plan."""
    cards_in_hand: Annotated[Array[Float32], 3]
    """The observer holds at least 1, 2, 3 universal cards."""
    stamina_at_least: Annotated[Array[Float32], 3]
    """The observer has at least 1, 2, 3 stamina."""
    weary: Float32
    """The observer's stamina is not full."""
    wounds: Float32
    """The observer's, out of 8."""
    room: Float32
    """Carrying capacity left, out of 10."""
    fists: Float32
    """The rating of the observer's fists, out of 16."""
    character: Float32
    """1 + the number of the observer's character, out of 16."""
    needs_silence: Float32
    """One of the observer's skills needs the silence token."""
    danger: Float32
    """The attacks of the enemies in the observer's place, out of 4."""
    under_fire: Float32
    """The attacks of ranged enemies on the next cards, out of 4."""
    specials: Annotated[Array[SeenSpecial], 2]
    """The observer's special cards."""
    enemy_types: Annotated[Array[SeenEnemy], Tier]
    """The enemy card of each tier."""
    wounded: Annotated[Array[Array[Float32]], Aim, Tier]
    """When choosing a target: some such enemy is wounded."""
    wounds_at_target: Annotated[Array[Float32], MAX_ENEMY_HEALTH]
    """When choosing among the wounded: some have so many wounds."""
    options: Annotated[Array[SeenOption], MAX_OPTIONS]
    """The options of the special event being asked about."""
    recipes: Annotated[Array[Float32], MAX_RECIPES]
    """Estimate, for each recipe that can be made now: its gain, from -10 to 10; else 0."""
    sites: Annotated[Array[SeenSite], Site]
    """The cards around the observer and on the way."""
    survivors: Annotated[Array[SeenSurvivor], SEATS]
    """The observer, then the others in seat order."""
    hand: Annotated[Array[SeenItem], SLOTS]
    """What the observer carries."""
    offer: Annotated[Array[SeenItem], SLOTS]
    """The search draw, the open page of a pile, or a gift."""
    vehicles: Annotated[Array[SeenVehicle], MAX_VEHICLES]
    """The pack's vehicles."""
    town: Annotated[Array[SeenCard], MAX_CARDS]
    """Every card in the order of laying; card 0 is the edge."""

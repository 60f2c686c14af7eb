"""The facts that one survivor sees, remembers and can work out. Seats count from its own."""

from typing import Annotated

from dreadzoo.engine import Array, Category, Float32, Group, PointsAt, Record, Remembered
from dreadzoo.games.zombie_country.content.schema import MAX_MODIFIERS
from dreadzoo.games.zombie_country.entities import (
    Basic,
    RecalledItem,
    SeenBuilding,
    SeenCard,
    SeenEnemy,
    SeenHorde,
    SeenItem,
    SeenOption,
    SeenRecipe,
    SeenSite,
    SeenSkill,
    SeenSpecial,
    SeenStreet,
    SeenStructure,
    SeenSurvivor,
    SeenVehicle,
    Site,
)
from dreadzoo.games.zombie_country.state import (
    MAX_CARDS,
    MAX_CHARACTERS,
    MAX_ENEMY_HEALTH,
    MAX_OPTIONS,
    MAX_PARTS,
    MAX_RECIPES,
    MAX_STREETS,
    MAX_VEHICLES,
    SEATS,
    SLOTS,
    Aim,
    Mode,
    Need,
    Phase,
    Question,
    Tier,
    Window,
)

BUILDINGS = 12
HORDES = 16
STRUCTURES = 4
RECALLED = 20


class Observation(Record):
    question: Annotated[Array[Float32], Question, Category(), Group("question")]
    """What the observer is asked."""
    subject: Annotated[Float32, Category(of=256)]
    """The question's own number (special event, message, recipe...), to tell like ones apart."""
    count: Float32
    """Messages sent, items still to keep, or ingredients spent, out of 4."""
    window: Annotated[Array[Float32], Window, Category()]
    """The talk window."""
    talk_is_priced: Float32
    """A message now would cost the silence token."""
    mode: Annotated[Array[Float32], Mode, Category()]
    """The mode of the observer's Inventory, or the one to which it is held."""
    crafts: Float32
    """Small crafts used up in this Inventory, out of 3."""
    handled: Float32
    """Items handled in this Inventory, out of 24."""
    page: Float32
    """The open page of a pile, out of 8."""
    pile: Float32
    """The items on all its pages, out of 96."""
    gift: Annotated[Float32, PointsAt("hand", of=SLOTS)]
    """The item that the observer is offering, while a partner decides."""
    wounded: Annotated[Array[Array[Float32]], Aim, Tier]
    """When choosing a target: some such enemy is wounded."""
    wounds_at_target: Annotated[Array[Float32], MAX_ENEMY_HEALTH]
    """When choosing among the wounded: some have so many wounds."""
    talk: Annotated[Array[Float32], 4, Category(), Group("game")]
    """The talk mode: structured, none, symbols, free."""
    talk_noise: Float32
    """Losing the token adds loudness."""
    food_to_win: Float32
    """For each survivor, out of 9."""
    food_to_withdraw: Float32
    """For each survivor, out of 9."""
    round: Float32
    """Out of 60."""
    phase: Annotated[Float32, Category(of=len(Phase))]
    """Loudness, migration, events, planning, actions or counter-attack."""
    players: Float32
    """Out of 4."""
    dusk_left: Float32
    """Steps left on the dusk track, out of 8."""
    dusk_cards: Float32
    """Dusk cards in the game, out of 3."""
    dusk_ahead: Annotated[Float32, Remembered()]
    """Dusk cards known to be in the Active deck, out of 3."""
    main_deck: Float32
    """Cards in the main deck, out of 40."""
    active_deck: Float32
    """Cards in the Active deck, out of 40."""
    active_surplus: Float32
    """Those beyond 40, out of 24."""
    item_discards: Float32
    """Cards among the item discards, out of 96."""
    item_deck: Float32
    """Cards in the item deck, out of 96."""
    discarded: Annotated[Array[Float32], Need, Remembered()]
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
    parts_unfound: Annotated[Array[Float32], MAX_PARTS, Remembered()]
    """Those that nobody is known to have found."""
    team_food: Annotated[Float32, Remembered()]
    """The food known to be carried or at the vehicle, out of what a win needs."""
    fed: Annotated[Float32, Group("self")]
    """The observer carries a full share of food."""
    delivering: Float32
    """The observer carries a needed part."""
    has_news: Annotated[Float32, Remembered()]
    """The observer carries food or a part that the others have not been shown."""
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
    load: Float32
    """Carried weight less the capacity that bags add, from -30 to 30; 0 with empty hands."""
    character: Annotated[Float32, Category(of=MAX_CHARACTERS)]
    """The number of the observer's character in the pack."""
    strength: Float32
    """The accuracy of its fists, out of 9."""
    speed: Float32
    """Their speed, out of 2."""
    full_stamina: Float32
    """What a Coordinate refills it to, out of 10."""
    needs_silence: Float32
    """One of the observer's skills needs the silence token."""
    danger: Float32
    """The attacks of the enemies in the observer's place, out of 4."""
    under_fire: Float32
    """The attacks of ranged enemies on the next cards, out of 4."""
    skills: Annotated[Array[SeenSkill], MAX_MODIFIERS]
    """The modifiers of the observer's character."""
    specials: Annotated[Array[SeenSpecial], 2]
    """The observer's special cards."""
    enemy_types: Annotated[Array[SeenEnemy], Tier]
    """The enemy card of each tier."""
    options: Annotated[Array[SeenOption], MAX_OPTIONS]
    """The options of the special event being asked about."""
    recipe_cards: Annotated[Array[SeenRecipe], MAX_RECIPES]
    """In an Inventory, the pack's recipes for which the observer has the time and the inputs."""
    sites: Annotated[Array[SeenSite], Site]
    """The cards next to the observer, and its own."""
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
    streets: Annotated[Array[SeenStreet], MAX_STREETS]
    """The two main streets, then their side streets."""
    buildings: Annotated[Array[SeenBuilding], BUILDINGS]
    """The buildings, from the latest card back."""
    hordes: Annotated[Array[SeenHorde], HORDES]
    """The enemies of one tier in one place, from the latest card back."""
    structures: Annotated[Array[SeenStructure], STRUCTURES]
    """What has been built, from the latest card back."""
    recalled: Annotated[Array[RecalledItem], RECALLED, Remembered()]
    """The items that the observer knows or remembers with partners or in town, then as discards."""

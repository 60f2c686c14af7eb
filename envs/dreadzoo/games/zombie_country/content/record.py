"""The pack and the options as the record that the rules read."""

from typing import Annotated

from dreadzoo.engine import Array, Float32, Float64, Int8, Int16, Int32, Int64, Record
from dreadzoo.games.zombie_country import state
from dreadzoo.games.zombie_country.content import schema as models
from dreadzoo.games.zombie_country.entities import (
    SeenBuilding,
    SeenEnemy,
    SeenItem,
    SeenOption,
    SeenRecipe,
    SeenSkill,
    SeenSpecial,
    SeenStructure,
    SeenText,
)
from dreadzoo.games.zombie_country.state import Tier

MAX_EFFECTS = 640

Effects = Int16
"""Where a list starts in `Content.effects`; 0 for an empty list."""
Labels = Int64
"""A bit for each item class, family and tag."""


class Effect(Record):
    item: Labels
    do: Int8
    when: Int16
    at: Int8
    who: Int8
    amount: Int8
    tier: Int8
    subject: Int8
    """An enemy type or a structure."""
    is_price: Int8
    last: Int8


class Modifier(Record):
    when: Int16
    stat: Int8
    amount: Int8


class Modifiers(Record):
    count: Int8
    entries: Annotated[Array[Modifier], models.MAX_MODIFIERS]


class Special(Record):
    action: Int8
    mode: Int8
    cost: Int8
    effects: Effects
    modifiers: Modifiers


class Character(Record):
    health: Int8
    cards: Int8
    strength: Int8
    speed: Int8
    stamina: Int8
    capacity: Int8
    special_count: Int8
    specials: Annotated[Array[Int8], 2]
    needs_silence: Int8
    skills: Modifiers


class Enemy(Record):
    defence: Int8
    health: Int8
    attacks: Int8
    speed: Int8
    threshold: Int8
    range: Int8


class Tile(Record):
    guaranteed: Labels
    copies: Int8
    link: Int8
    annexes: Int8
    intensity: Int8
    searchable: Int8
    search: Int8
    blocked: Int8
    indoor: Int8
    finds: Int8
    """A bit for each of the scenario's sure finds that it meets."""
    parts: Int8
    """A bit for each repair part that it guarantees."""
    food: Int8
    """The least food that it guarantees."""
    laid: Effects
    entered: Effects
    modifiers: Modifiers


class Vehicle(Record):
    recipes: Int32
    """A bit for each recipe that starts it."""
    seats: Int8
    parts: Int8
    """A bit for each repair part of its usual recipe."""


class Item(Record):
    labels: Labels
    kind: Int8
    weight: Int8
    capacity: Int8
    food: Int8
    parts: Int8
    is_weapon: Int8
    accuracy: Int8
    speed: Int8
    noise: Int8
    ranged: Int8
    area: Int8
    ammo: Int8
    free_ammo: Int8
    single_use: Int8
    heals: Int8
    """The most wounds that a small craft can heal with it."""
    reloads: Int8
    effects: Effects
    modifiers: Modifiers


class Recipe(Record):
    inputs: Annotated[Array[Labels], state.MAX_INPUTS]
    needs: Labels
    """Those of all its inputs, and of its tool."""
    does: Int32
    """A bit for each kind of effect that it has."""
    builds: Int8
    """A bit for each structure."""
    input_count: Int8
    large: Int8
    effects: Effects


class EventCard(Record):
    pile: Int8
    effects: Effects


class SpecialEvent(Record):
    effects: Effects
    option_count: Int8
    options: Annotated[Array[Effects], state.MAX_OPTIONS]


class CharacterFace(Record):
    number: Float32
    cards: Float32
    strength: Float32
    speed: Float32
    stamina: Float32
    performs: Annotated[Array[Float32], 2]
    """What each special performs, as a category."""
    basics: Annotated[Array[Int8], 2]
    """The same as a `Basic`."""
    affordable_from: Annotated[Array[Int8], 2]
    """More stamina than each special costs; more than anyone has, if there is no such card."""
    specials: Annotated[Array[SeenSpecial], 2]
    skills: Annotated[Array[SeenSkill], models.MAX_MODIFIERS]


class Faces(Record):
    """What each card prints, in the form in which it is observed."""

    items: Annotated[Array[SeenItem], state.MAX_ITEMS]
    tiles: Annotated[Array[SeenText], state.MAX_TILES]
    buildings: Annotated[Array[SeenBuilding], state.MAX_TILES]
    structures: Annotated[Array[SeenStructure], state.MAX_STRUCTURES]
    enemies: Annotated[Array[SeenEnemy], state.MAX_ENEMIES]
    characters: Annotated[Array[CharacterFace], state.MAX_CHARACTERS]
    recipes: Annotated[Array[SeenRecipe], state.MAX_RECIPES]
    options: Annotated[Array[Array[SeenOption]], state.MAX_SPECIAL_EVENTS, state.MAX_OPTIONS]


class Content(Record):
    withdrawal_reward: Float64
    food_labels: Labels
    players: Int8
    talk: Int8
    symbols: Int8
    talk_noise: Int8
    working_vehicles: Int8
    extra_card_cost: Int8
    cancel_cost: Int8
    unplanned_cost: Int8
    hearing: Int8
    empty_below: Int8
    food_to_win: Int8
    food_to_withdraw: Int8
    streets: Int8
    street_buildings: Int8
    side_street_buildings: Int8
    sure_finds: Int8
    dusk_track: Int8
    steps_to: Annotated[Array[Array[Int8]], state.SEATS, state.SEATS]
    """How many places after one seat another comes."""
    parts: Int8
    """A bit for each repair part that a vehicle for the whole team may need."""
    chosen: Annotated[Array[Int8], state.SEATS]
    """Each seat's character, or `NONE` to deal one."""
    first_enemies: Annotated[Array[Int8], Tier]
    piles: Annotated[Array[Int8], Tier]
    dusk_cards: Annotated[Array[Int8], Tier]
    search_rows: Int8
    search_draws: Annotated[Array[Int8], models.MAX_SEARCH_ROWS]
    search_keeps: Annotated[Array[Int8], models.MAX_SEARCH_ROWS]
    character_count: Int8
    building_count: Int8
    """The tiles from here on are annexes."""
    tile_count: Int8
    vehicle_count: Int8
    item_count: Int8
    recipe_count: Int8
    event_count: Int8
    """The dusk cards come after these."""
    special_event_count: Int8
    characters: Annotated[Array[Character], state.MAX_CHARACTERS]
    specials: Annotated[Array[Special], state.MAX_SPECIALS]
    enemies: Annotated[Array[Enemy], state.MAX_ENEMIES]
    tiles: Annotated[Array[Tile], state.MAX_TILES]
    vehicles: Annotated[Array[Vehicle], state.MAX_VEHICLES]
    structures: Annotated[Array[Modifiers], state.MAX_STRUCTURES]
    items: Annotated[Array[Item], state.MAX_ITEMS]
    recipes: Annotated[Array[Recipe], state.MAX_RECIPES]
    events: Annotated[Array[EventCard], state.MAX_EVENT_CARDS]
    special_events: Annotated[Array[SpecialEvent], state.MAX_SPECIAL_EVENTS]
    effects: Annotated[Array[Effect], MAX_EFFECTS]
    faces: Faces

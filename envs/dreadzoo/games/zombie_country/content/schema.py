"""The models of a content pack."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from dreadzoo import engine
from dreadzoo.engine import Entry, Model, Name, ids_of, one_of
from dreadzoo.games.zombie_country import state
from dreadzoo.games.zombie_country.state import Mode, Tier
from dreadzoo.games.zombie_country.vocabulary import DUSK_CARDS, At, Do, Kind, Link, Stat, When, Who

MAX_MODIFIERS = 3
MAX_SEARCH_ROWS = 16
MAX_TAGS = 62


TierName = Annotated[Name, one_of(ids_of(Tier), "tier")]
Condition = Annotated[Name, one_of(ids_of(When), "condition")]
Amount = Annotated[int, Field(ge=-9, le=9)]
Count = Annotated[int, Field(ge=0, le=state.MAX_PRINTED)]
Speed = Annotated[int, Field(ge=0, le=2)]
Copies = Annotated[int, Field(ge=0, le=state.MAX_COPIES)]
PerPlayers = Annotated[
    tuple[Annotated[int, Field(ge=1, le=state.MAX_PER_PLAYERS)], ...],
    Field(min_length=state.SEATS, max_length=state.SEATS),
]

_ARGUMENTS = {
    "spawn": {"tier"},
    "build": {"structure"},
    "set_enemy": {"tier", "enemy"},
    "scatter": {"amount"},
    "wounds": {"amount"},
    "stamina": {"amount"},
    "loudness": {"amount"},
    "gain": {"item"},
    "lose": {"item"},
}
_ON_THE_MAP = {"spawn", "place_item", "place_vehicle", "build"}
_ONLY_IN = {"special": "events", "dusk": "events", "use": "recipes", "repair": "recipes"}


class Effect(Model):
    do: Annotated[Name, one_of(ids_of(Do), "effect")]
    when: Condition = "always"
    at: Annotated[Name, one_of(ids_of(At), "place")] = "spot"
    who: Annotated[Name, one_of(ids_of(Who), "group")] = "self"
    amount: Amount | None = None
    tier: TierName | None = None
    enemy: Name | None = None
    structure: Name | None = None
    item: Name | None = None
    """A class, a family of classes or a tag."""

    @model_validator(mode="after")
    def _has_its_arguments(self) -> Self:
        needed = _ARGUMENTS.get(self.do, set())
        for key in ("amount", "tier", "enemy", "structure", "item"):
            if (getattr(self, key) is None) == (key in needed):
                raise ValueError(f"{self.do} {'needs' if key in needed else 'takes no'} {key}")
        return self

    @property
    def is_price(self) -> bool:
        """Whether an option with this effect is open only to those who can pay it."""
        tiring = self.do == "stamina" and (self.amount or 0) < 0 and self.who == "self"
        return self.when == "always" and (tiring or self.do == "lose")


class Modifier(Model):
    stat: Annotated[Name, one_of(ids_of(Stat), "stat")]
    amount: Amount
    when: Condition = "always"


Effects = Annotated[tuple[Effect, ...], Field(max_length=6)]
Modifiers = Annotated[tuple[Modifier, ...], Field(max_length=MAX_MODIFIERS)]


class Rules(Entry):
    capacity: Annotated[int, Field(ge=1, le=state.MAX_CAPACITY)]
    extra_card_cost: Count
    cancel_cost: Count
    unplanned_cost: Count
    hearing: Count
    empty_below: Count
    food_to_win: Annotated[int, Field(ge=1, le=9)]
    food_to_withdraw: Annotated[int, Field(ge=1, le=9)]


class SearchTable(Entry):
    rows: tuple[tuple[Count, Count], ...] = Field(min_length=1, max_length=MAX_SEARCH_ROWS)


class Scenario(Entry):
    streets: int = Field(ge=1, le=2)
    buildings: int = Field(ge=2, le=state.MAX_CARDS)
    """On each main street."""
    side_street_buildings: Count
    sure_finds: tuple[Name, ...] = Field(max_length=state.MAX_SURE_FINDS)
    """For each of these, an open building of the town guarantees such an item."""
    enemies: dict[TierName, Name] = Field(min_length=len(Tier))
    pile_x: PerPlayers
    pile_y: PerPlayers
    pile_z: PerPlayers
    dusk_track: PerPlayers


class Character(Entry):
    health: int = Field(ge=1, le=state.MAX_HEALTH)
    cards: int = Field(ge=1, le=8)
    strength: Count
    speed: Speed
    stamina: int = Field(ge=1, le=state.MAX_STAMINA)
    extra_capacity: Count = 0
    specials: tuple[Name, ...] = Field((), max_length=2)
    skills: Modifiers = ()


class Special(Entry):
    """Its `effects` apply, and then the basic `action` follows with the `modifiers`."""

    action: Annotated[Name, one_of(ids_of(state.Deed)[: state.BASIC_DEEDS], "action")] | None = None
    mode: Annotated[Name, one_of(ids_of(Mode), "mode")] | None = None
    cost: Count = 0
    modifiers: Modifiers = ()
    effects: Effects = ()


class Enemy(Entry):
    defence: int = Field(ge=1, le=20)
    health: int = Field(ge=1, le=state.MAX_ENEMY_HEALTH)
    attacks: Count
    speed: Speed
    threshold: Count
    range: Count = 0


class Tile(Entry):
    copies: Copies = 1
    link: Annotated[Name, one_of(ids_of(Link), "link")] = "none"
    laid: Effects = ()
    entered: Effects = ()
    modifiers: Modifiers = ()


class Building(Tile):
    annexes: int = Field(ge=0, le=3)
    intensity: Count
    searchable: bool = True
    search: Amount = 0
    guaranteed: Name | None = None
    blocked: bool = False
    indoor: Count = 0


class Vehicle(Entry):
    seats: int = Field(ge=1, le=state.MAX_PRINTED)
    repair: tuple[Name, ...] = Field(min_length=1, max_length=4)
    """The recipes that start it, the usual one first."""


class Structure(Entry):
    modifiers: Modifiers


class Weapon(Model):
    accuracy: Count
    speed: Speed
    noise: Count
    ranged: bool = False
    area: bool = False
    ammo: Count = 0
    free_ammo: bool = False
    single_use: bool = False


class Item(Entry):
    kind: Annotated[Name, one_of(ids_of(Kind), "class")]
    weight: int = Field(ge=1, le=9)
    copies: Copies = 1
    tags: tuple[Name, ...] = ()
    capacity: Count = 0
    weapon: Weapon | None = None
    modifiers: Modifiers = ()
    effects: Effects = ()

    @property
    def labels(self) -> tuple[str, ...]:
        """Every word by which an effect or a recipe can ask for this item."""
        consumable = ["consumable"] if self.effects else []
        return ("any", self.kind, self.kind.split("_")[1], *self.tags, *consumable)


class Recipe(Entry):
    size: Literal["small", "large"]
    inputs: tuple[Name, ...] = Field(max_length=state.MAX_INPUTS)
    tool: Name | None = None
    effects: Effects


class EventCard(Entry):
    pile: TierName
    effects: Effects


class Option(Model):
    name: str
    effects: Effects


class SpecialEvent(Entry):
    effects: Effects = ()
    options: tuple[Option, ...] = Field((), max_length=state.MAX_OPTIONS)

    @model_validator(mode="after")
    def _one_option_is_free(self) -> Self:
        if self.options and all(any(e.is_price for e in o.effects) for o in self.options):
            raise ValueError("one option must cost neither stamina nor an item")
        return self


class Tables(engine.Pack):
    """The tables of a pack, each well formed and naming only what exists."""

    rules: dict[Literal["printed"], Rules] = Field(min_length=1)
    search: dict[Literal["table"], SearchTable] = Field(min_length=1)
    scenarios: dict[Name, Scenario] = Field(min_length=1)
    characters: dict[Name, Character] = Field(
        min_length=state.SEATS, max_length=state.MAX_CHARACTERS
    )
    specials: dict[Name, Special] = Field(max_length=state.MAX_SPECIALS)
    enemies: dict[Name, Enemy] = Field(max_length=state.MAX_ENEMIES)
    buildings: dict[Name, Building]
    annexes: dict[Name, Tile]
    vehicles: dict[Name, Vehicle] = Field(max_length=state.MAX_VEHICLES)
    structures: dict[Name, Structure] = Field(max_length=state.MAX_STRUCTURES)
    items: dict[Name, Item]
    recipes: dict[Name, Recipe] = Field(max_length=state.MAX_RECIPES)
    events: dict[Name, EventCard] = Field(max_length=state.MAX_EVENT_CARDS - DUSK_CARDS)
    special_events: dict[Name, SpecialEvent] = Field(
        min_length=1, max_length=state.MAX_SPECIAL_EVENTS
    )

    @property
    def item_cards(self) -> list[tuple[str, Item]]:
        """The item deck, copies and all, in the order in which the rules number it."""
        return [(key, item) for key, item in self.items.items() for _ in range(item.copies)]

    @property
    def tiles(self) -> list[tuple[str, Tile]]:
        return [*self.buildings.items(), *self.annexes.items()]

    @property
    def labels(self) -> list[str]:
        return list(dict.fromkeys(label for item in self.items.values() for label in item.labels))

    def effect_lists(self) -> Iterator[tuple[str, str, Effects]]:
        """Every list of effects, with its table and its path within the table."""
        for table in ("specials", "items", "recipes", "events", "special_events"):
            for key, entry in getattr(self, table).items():
                yield table, f"{key}.effects", entry.effects
        for table in ("buildings", "annexes"):
            for key, tile in getattr(self, table).items():
                yield table, f"{key}.laid", tile.laid
                yield table, f"{key}.entered", tile.entered
        for key, special in self.special_events.items():
            for option in special.options:
                yield "special_events", f"{key}.options", option.effects

    @model_validator(mode="after")
    def _fits_the_engine(self) -> Self:
        for what, count, limit in (
            ("item cards", len(self.item_cards), state.MAX_ITEMS),
            ("kinds of building and annex", len(self.tiles), state.MAX_TILES),
            ("item classes and tags", len(self.labels), MAX_TAGS),
        ):
            if count > limit:
                raise ValueError(f"{count} {what} are past the capacity of {limit}")
        return self

    @model_validator(mode="after")
    def _references_resolve(self) -> Self:
        labels = self.labels

        def refer(where: str, names: Any, known: Any, what: str) -> None:
            for name in names:
                if name is not None and name not in known:
                    choices = ", ".join(known)
                    raise ValueError(f"{where}: unknown {what} {name!r}; choose from: {choices}")

        for table, path, effects in self.effect_lists():
            for effect in effects:
                where = f"{table}.{path}"
                refer(where, [effect.enemy], self.enemies, "enemy")
                refer(where, [effect.structure], self.structures, "structure")
                refer(where, [effect.item], labels, "item class or tag")
                if _ONLY_IN.get(effect.do, table) != table:
                    raise ValueError(f"{where}: only {_ONLY_IN[effect.do]} can have {effect.do}")
                plain = effect.do in _ON_THE_MAP and effect.when == "always"
                if path.endswith(".laid") and not plain:
                    allowed = ", ".join(sorted(_ON_THE_MAP))
                    raise ValueError(f"{where}: only {allowed}, with no condition, can be here")
        for key, character in self.characters.items():
            refer(f"characters.{key}", character.specials, self.specials, "special")
        for key, building in self.buildings.items():
            refer(f"buildings.{key}", [building.guaranteed], labels, "item class or tag")
        for key, recipe in self.recipes.items():
            refer(f"recipes.{key}", [*recipe.inputs, recipe.tool], labels, "item class or tag")
        repairs = [k for k, r in self.recipes.items() if any(e.do == "repair" for e in r.effects)]
        for key, vehicle in self.vehicles.items():
            refer(f"vehicles.{key}", vehicle.repair, repairs, "repair recipe")
        for key, scenario in self.scenarios.items():
            refer(f"scenarios.{key}", scenario.enemies.values(), self.enemies, "enemy")
            refer(f"scenarios.{key}", scenario.sure_finds, labels, "item class or tag")
        return self

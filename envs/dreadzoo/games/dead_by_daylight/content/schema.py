"""What a content pack of Dead by Daylight may hold."""

from collections import Counter
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from dreadzoo import engine
from dreadzoo.engine import Entry, Model, Name, canonical, ids_of, index_of
from dreadzoo.games.dead_by_daylight.vocabulary import (
    EXITS_PER_KIND,
    FACES,
    MAX_CHARACTERS,
    MAX_COPIES,
    MAX_ITEMS,
    MAX_MAPS,
    MAX_NUMBER,
    MAX_PATHS,
    MAX_PLUNDER,
    MAX_ROOMS,
    MAX_SLOTS,
    PERK_SLOTS,
    SURVIVOR_PERKS,
    SURVIVORS,
    ItemUse,
    Perk,
    Power,
    Prop,
    Timing,
    first_kind,
)

Small = Annotated[int, Field(ge=0, le=MAX_NUMBER)]
Positive = Annotated[int, Field(ge=1, le=MAX_NUMBER)]
Slots = Annotated[int, Field(ge=0, le=MAX_SLOTS)]
CATEGORY_NAMES = ("objective", "survival", "altruism", "boldness")


class Numbers(Entry):
    sacrifice_to_win: Positive
    generators_to_power_gates: Positive
    generator_progress: Positive
    gate_progress: Positive
    survivor_bloodpoints: Small
    survivor_bloodpoint_limit: Positive
    killer_bloodpoints: Small
    killer_bloodpoint_limit: Positive
    bonus_turn_cost: Small
    totem_bloodpoints: Small
    crow_bloodpoints: Small
    rescue_bloodpoints: Small
    danger_die_failures: int = Field(ge=0, le=FACES)
    bloodweb_draw: int = Field(ge=1, le=8)

    @model_validator(mode="after")
    def _nobody_starts_over_the_limit(self) -> Self:
        for side in ("survivor", "killer"):
            if getattr(self, f"{side}_bloodpoints") > getattr(self, f"{side}_bloodpoint_limit"):
                raise ValueError(f"{side}_bloodpoints is over {side}_bloodpoint_limit")
        return self


class Props(Entry):
    generator: Small
    gate: Positive
    chest: Small
    locker: Small
    crow: Small
    pallet: Small
    hook: Positive
    totem: Small


class RoomEntry(Model):
    name: str | None = None
    start_faces: tuple[Annotated[int, Field(ge=0, lt=FACES)], ...] = ()
    objective: int = Field(0, ge=0, le=1)
    survival: Slots = 0
    altruism: Slots = 0
    boldness: Slots = 0
    x: int = Field(ge=0, le=100)
    y: int = Field(ge=0, le=100)


class PathEntry(Model):
    kind: Annotated[Literal["sprint", "sneak", "crouch", "vault"], BeforeValidator(canonical)]
    rooms: tuple[Name, ...] = Field(min_length=2, max_length=3)
    wall: bool = False

    @model_validator(mode="after")
    def _joins_different_rooms(self) -> Self:
        if len(set(self.rooms)) < len(self.rooms):
            raise ValueError("a path names a room twice")
        if self.kind == "vault" and len(self.rooms) > 2:
            raise ValueError("a vault path runs one way, so it cannot fork")
        return self

    def ends(self) -> list[tuple[str, str, bool]]:
        """Each room, a room across the path, and whether the arrow allows going there."""
        return [
            (room, other, self.kind != "vault" or room == self.rooms[0])
            for room in self.rooms
            for other in self.rooms
            if other != room
        ]


class MapEntry(Entry):
    rooms: dict[Name, RoomEntry] = Field(min_length=2, max_length=MAX_ROOMS)
    paths: dict[Name, PathEntry] = Field(max_length=MAX_PATHS)

    @model_validator(mode="after")
    def _is_one_board(self) -> Self:
        faces = sorted(face for room in self.rooms.values() for face in room.start_faces)
        if faces != list(range(FACES)):
            raise ValueError(f"start_faces must give each of 0 to 5 to one room, not {faces}")
        exits: Counter[tuple[str, str]] = Counter()
        for key, path in self.paths.items():
            for room, _, _ in path.ends():
                index_of(room, self.rooms, f"room in path {key}:")
                exits[room, path.kind] += 1
        for (room, kind), count in exits.items():
            if count > EXITS_PER_KIND:
                raise ValueError(
                    f"{room} has {count} {kind} exits, past the capacity of {EXITS_PER_KIND}"
                )
        for room in self.rooms:
            if cut_off := self.rooms.keys() - self.distances(room).keys():
                raise ValueError(f"{min(cut_off)} is unreachable from {room}")
        return self

    def distances(self, origin: str) -> dict[str, int]:
        """The moves from a room to each that it leads to, along the arrows and through walls."""
        ways = [end for path in self.paths.values() for end in path.ends()]
        found, waiting = {origin: 0}, [origin]
        for here in waiting:
            for room, other, forward in ways:
                if room == here and forward and other not in found:
                    found[other] = found[here] + 1
                    waiting.append(other)
        return found


class SurvivorEntry(Entry):
    perks: tuple[Name, ...] = Field(min_length=PERK_SLOTS, max_length=PERK_SLOTS)

    @model_validator(mode="after")
    def _has_three_perks_of_its_side(self) -> Self:
        for perk in self.perks:
            index_of(perk, self._perk_ids(), "perk for this side:")
        if len(set(self.perks)) < PERK_SLOTS:
            raise ValueError("a character's perks must all differ")
        return self

    def _perk_ids(self) -> list[str]:
        return ids_of(Perk)[:SURVIVOR_PERKS]


class KillerEntry(SurvivorEntry):
    power: Name

    @model_validator(mode="after")
    def _has_a_known_power(self) -> Self:
        index_of(self.power, ids_of(Power), "power")
        return self

    def _perk_ids(self) -> list[str]:
        return ids_of(Perk)[SURVIVOR_PERKS:]


class PowerEntry(Entry):
    tokens: Small = 0
    amount: Small = 0


class PerkEntry(Entry):
    cost: Small
    amount: Small = 0
    surcharge: Small = 0
    """The further price of its dearer choice."""
    in_deck: bool = True


class UseEntry(Model):
    effect: Name
    amount: int = Field(1, ge=1, le=MAX_ROOMS)

    @model_validator(mode="after")
    def _is_known(self) -> Self:
        index_of(self.effect, ids_of(ItemUse), "effect")
        return self


class ItemEntry(Entry):
    count: int = Field(ge=0, le=MAX_COPIES)
    when: Name
    uses: tuple[UseEntry, ...] = Field(min_length=1)
    then_draw: bool = False

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        index_of(self.when, ids_of(Timing), "moment")
        if len({use.effect for use in self.uses}) < len(self.uses):
            raise ValueError("an item lists an effect twice")
        return self


class Pack(engine.Pack):
    numbers: Numbers
    props: Props
    maps: dict[Name, MapEntry] = Field(min_length=1, max_length=MAX_MAPS)
    survivors: dict[Name, SurvivorEntry] = Field(min_length=SURVIVORS, max_length=MAX_CHARACTERS)
    killers: dict[Name, KillerEntry] = Field(min_length=1, max_length=MAX_CHARACTERS)
    powers: dict[Name, PowerEntry]
    perks: dict[Name, PerkEntry]
    items: dict[Name, ItemEntry] = Field(max_length=MAX_ITEMS)

    @model_validator(mode="after")
    def _describes_each_perk_and_power(self) -> Self:
        for what, given, known in (
            ("perk", self.perks, ids_of(Perk)),
            ("power", self.powers, ids_of(Power)),
        ):
            for key in given:
                index_of(key, known, what)
            if missing := [key for key in known if key not in given]:
                raise ValueError(f"{what}s has no entry for {missing[0]}")
        if not 1 <= self.perks["bond"].amount <= 4:
            raise ValueError("perks.bond: amount is the number of dice, from 1 to 4")
        if self.perks["plunderers_instinct"].amount > MAX_PLUNDER:
            raise ValueError(
                f"perks.plunderers_instinct: amount is past the capacity of {MAX_PLUNDER} items"
            )
        return self

    @model_validator(mode="after")
    def _props_fill_each_map(self) -> Self:
        for key, board in self.maps.items():
            for category, name in enumerate(CATEGORY_NAMES):
                kinds = ids_of(map(Prop, (first_kind(category), first_kind(category) + 1)))
                tiles = sum(getattr(self.props, kind) for kind in kinds)
                slots = sum(getattr(room, name) for room in board.rooms.values())
                if slots > tiles:
                    raise ValueError(
                        f"maps.{key} has {slots} {name} slots, but props has only {tiles} tiles "
                        f"of {' and '.join(kinds)}"
                    )
        if self.numbers.generators_to_power_gates > self.props.generator:
            raise ValueError("numbers.generators_to_power_gates is more than props.generator")
        return self

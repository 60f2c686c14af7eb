"""Fills the content record from the options and a pack."""

from collections.abc import Sequence

from dreadzoo.engine import Record, ids_of, index_of, set_of
from dreadzoo.games.zombie_country import state
from dreadzoo.games.zombie_country.content import schema as models
from dreadzoo.games.zombie_country.content.faces import print_faces
from dreadzoo.games.zombie_country.content.pack import Pack
from dreadzoo.games.zombie_country.content.record import MAX_EFFECTS, Content, Modifiers
from dreadzoo.games.zombie_country.content.soundness import check_scenario, holds, street_length
from dreadzoo.games.zombie_country.options import Options
from dreadzoo.games.zombie_country.state import NONE, Deed, Mode, Tier
from dreadzoo.games.zombie_country.vocabulary import (
    DUSK_CARDS,
    FOOD_POINTS,
    At,
    Do,
    Kind,
    Link,
    Stat,
    Talk,
    When,
    Who,
)

DUSK_PILES = {"easy": "z", "normal": "zz", "hard": "zzy"}


def prepare(options: Options, pack: Pack) -> Content:
    index_of(options.scenario, pack.scenarios, "scenario")
    packer = _Packer(pack, pack.scenarios[options.scenario])
    packer.add_people()
    packer.add_town()
    packer.add_items()
    packer.add_events()
    packer.add_settings(options)
    print_faces(packer.content)
    return packer.content


def _copy(entry: object, record: Record, names: str) -> None:
    for name in names.split():
        setattr(record, name, getattr(entry, name))


def _bits(names: Sequence[str | None], known: Sequence[str]) -> int:
    return set_of(index for index, name in enumerate(known) if name in names)


def _healing(effects: Sequence[models.Effect]) -> int:
    return max(0, -sum(effect.amount or 0 for effect in effects if effect.do == "wounds"))


class _Packer:
    def __init__(self, pack: Pack, scenario: models.Scenario) -> None:
        self.pack, self.scenario, self.content = pack, scenario, Content()
        self.labels, self.effects_used = pack.labels, 1
        usual = [pack.recipes[vehicle.repair[0]] for vehicle in pack.vehicles.values()]
        self.parts = list(dict.fromkeys(name for each in usual for name in each.inputs))
        del self.parts[state.MAX_PARTS :]

    def effects(self, effects: Sequence[models.Effect]) -> int:
        first = self.effects_used
        self.effects_used += len(effects)
        if self.effects_used > MAX_EFFECTS:
            raise ValueError(f"the pack is past the capacity of {MAX_EFFECTS - 1} effects")
        for index, effect in enumerate(effects, first):
            packed = self.content.effects[index]
            packed.do, packed.when = Do[effect.do.upper()], When[effect.when.upper()]
            packed.at, packed.who = At[effect.at.upper()], Who[effect.who.upper()]
            packed.amount, packed.tier = effect.amount or 0, Tier[(effect.tier or "x").upper()]
            packed.item = _bits([effect.item], self.labels)
            packed.is_price, packed.last = effect.is_price, index == self.effects_used - 1
            if effect.enemy is not None:
                packed.subject = list(self.pack.enemies).index(effect.enemy)
            if effect.structure is not None:
                packed.subject = list(self.pack.structures).index(effect.structure)
        return first if effects else 0

    def modifiers(self, modifiers: Sequence[models.Modifier]) -> Modifiers:
        packed = Modifiers()
        packed.count = len(modifiers)
        for modifier, entry in zip(modifiers, packed.entries, strict=False):
            entry.stat, entry.when = Stat[modifier.stat.upper()], When[modifier.when.upper()]
            entry.amount = modifier.amount
        return packed

    def add_people(self) -> None:
        pack, content = self.pack, self.content
        content.character_count = len(pack.characters)
        for entry, character in zip(pack.characters.values(), content.characters, strict=False):
            _copy(entry, character, "health cards strength speed stamina")
            character.capacity = pack.rules["printed"].capacity + entry.extra_capacity
            character.skills = self.modifiers(entry.skills)
            character.needs_silence = any(skill.when == "silent" for skill in entry.skills)
            character.special_count = len(entry.specials)
            for index, name in enumerate(entry.specials):
                character.specials[index] = list(pack.specials).index(name)
        for card, special in zip(pack.specials.values(), content.specials, strict=False):
            special.action = Deed[card.action.upper()] if card.action else NONE
            special.mode = Mode[card.mode.upper()] if card.mode else NONE
            special.cost, special.effects = card.cost, self.effects(card.effects)
            special.modifiers = self.modifiers(card.modifiers)
        for enemy, packed in zip(pack.enemies.values(), content.enemies, strict=False):
            _copy(enemy, packed, "defence health attacks speed threshold range")

    def add_town(self) -> None:
        pack, content, finds = self.pack, self.content, self.scenario.sure_finds
        content.building_count, content.tile_count = len(pack.buildings), len(pack.tiles)
        for (_, entry), tile in zip(pack.tiles, content.tiles, strict=False):
            tile.copies, tile.link = entry.copies, Link[entry.link.upper()]
            tile.laid, tile.entered = self.effects(entry.laid), self.effects(entry.entered)
            tile.modifiers = self.modifiers(entry.modifiers)
            if isinstance(entry, models.Building):
                _copy(entry, tile, "annexes intensity searchable search blocked indoor")
                tile.guaranteed = _bits([entry.guaranteed], self.labels)
                tile.finds = _bits([find for find in finds if holds(entry, find)], finds)
                tile.parts = _bits([entry.guaranteed], self.parts)
                tile.food = FOOD_POINTS.get(entry.guaranteed or "", entry.guaranteed == "food")
        content.vehicle_count = len(pack.vehicles)
        for card, vehicle in zip(pack.vehicles.values(), content.vehicles, strict=False):
            vehicle.seats, vehicle.recipes = card.seats, _bits(card.repair, list(pack.recipes))
            vehicle.parts = _bits(pack.recipes[card.repair[0]].inputs, self.parts)
        for index, structure in enumerate(pack.structures.values()):
            content.structures[index] = self.modifiers(structure.modifiers)

    def add_items(self) -> None:
        pack, content = self.pack, self.content
        content.item_count, content.recipe_count = len(pack.item_cards), len(pack.recipes)
        content.food_labels = _bits(["food", *FOOD_POINTS], self.labels)
        simple = [r for r in pack.recipes.values() if r.size == "small" and len(r.inputs) == 1]
        for (_, entry), item in zip(pack.item_cards, content.items, strict=False):
            _copy(entry, item, "weight capacity")
            item.kind, item.food = Kind[entry.kind.upper()], FOOD_POINTS.get(entry.kind, 0)
            labels = entry.labels
            item.labels, item.parts = _bits(labels, self.labels), _bits(labels, self.parts)
            item.effects = self.effects(entry.effects)
            item.modifiers = self.modifiers(entry.modifiers)
            uses = [recipe.effects for recipe in simple if recipe.inputs[0] in labels]
            item.heals = max(map(_healing, [entry.effects, *uses]))
            item.reloads = any(effect.do == "reload" for effects in uses for effect in effects)
            if entry.weapon:
                item.is_weapon = 1
                _copy(entry.weapon, item, "accuracy speed noise ranged area")
                _copy(entry.weapon, item, "ammo free_ammo single_use")
        for card, recipe in zip(pack.recipes.values(), content.recipes, strict=False):
            recipe.large, recipe.input_count = card.size == "large", len(card.inputs)
            for index, name in enumerate(card.inputs):
                recipe.inputs[index] = _bits([name], self.labels)
            recipe.needs = _bits([*card.inputs, card.tool], self.labels)
            recipe.effects = self.effects(card.effects)
            recipe.does = _bits([e.do for e in card.effects], ids_of(Do))
            recipe.builds = _bits([e.structure for e in card.effects], list(pack.structures))

    def add_events(self) -> None:
        pack, content = self.pack, self.content
        content.event_count = len(pack.events)
        content.special_event_count = len(pack.special_events)
        for entry, event in zip(pack.events.values(), content.events, strict=False):
            event.pile, event.effects = Tier[entry.pile.upper()], self.effects(entry.effects)
        dusk = self.effects([models.Effect(do="dusk")])
        for index in range(DUSK_CARDS):
            content.events[content.event_count + index].effects = dusk
        cards = pack.special_events.values()
        for card, special in zip(cards, content.special_events, strict=False):
            special.effects, special.option_count = self.effects(card.effects), len(card.options)
            for index, option in enumerate(card.options):
                special.options[index] = self.effects(option.effects)

    def add_settings(self, options: Options) -> None:
        pack, content, scenario = self.pack, self.content, self.scenario
        _copy(options, content, "players symbols talk_noise working_vehicles withdrawal_reward")
        content.talk = Talk[options.talk.upper()]
        rules = pack.rules["printed"]
        _copy(rules, content, "extra_card_cost cancel_cost unplanned_cost hearing empty_below")
        _copy(rules, content, "food_to_win food_to_withdraw")
        content.streets = options.streets or scenario.streets
        content.street_buildings = options.buildings or street_length(scenario, content.streets)
        check_scenario(pack, options.scenario, content.streets, content.street_buildings)
        content.side_street_buildings = scenario.side_street_buildings
        content.sure_finds = set_of(range(len(scenario.sure_finds)))
        column = options.players - 1
        content.dusk_track = scenario.dusk_track[column]
        piles = scenario.pile_x, scenario.pile_y, scenario.pile_z
        for tier, dealt in zip(Tier, piles, strict=True):
            name = tier.name.lower()
            content.piles[tier] = dealt[column]
            content.dusk_cards[tier] = DUSK_PILES[options.difficulty].count(name)
            content.first_enemies[tier] = list(pack.enemies).index(scenario.enemies[name])
        chosen = [index_of(name, pack.characters, "character") for name in options.characters]
        for seat in range(state.SEATS):
            content.chosen[seat] = chosen[seat] if seat < len(chosen) else NONE
            for other in range(state.SEATS):
                content.steps_to[seat][other] = (other - seat) % options.players
        for vehicle in content.vehicles:
            content.parts |= vehicle.parts if vehicle.seats >= options.players else 0
        rows = pack.search["table"].rows
        content.search_rows = len(rows)
        for index, (draws, keeps) in enumerate(rows):
            content.search_draws[index], content.search_keeps[index] = draws, keeps

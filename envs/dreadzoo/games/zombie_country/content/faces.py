"""What the cards print, as observed values. It is worked out once for each pack."""

from dreadzoo.engine import lowest, share
from dreadzoo.games.zombie_country.content.record import Content, Effect, Modifiers
from dreadzoo.games.zombie_country.entities import (
    CONDITIONS,
    EFFECTS,
    STATS,
    Basic,
    SeenOption,
    SeenRecipe,
    SeenSkill,
    SeenText,
)
from dreadzoo.games.zombie_country.scales import category, signed
from dreadzoo.games.zombie_country.state import (
    MAX_CHARACTERS,
    MAX_ENEMIES,
    MAX_ITEMS,
    MAX_PARTS,
    MAX_PRINTED,
    MAX_STAMINA,
    MAX_STRUCTURES,
    NONE,
)
from dreadzoo.games.zombie_country.vocabulary import Do, When, family_of, is_large


def _effects(content: Content, first: int) -> list[Effect]:
    found = [content.effects[first]] if first else []
    while found and not found[-1].last:
        found.append(content.effects[first + len(found)])
    return found


def _condition(when: int) -> float:
    return 0.0 if when == When.ALWAYS else category(lowest(when), CONDITIONS)


def _name_effects(effects: list[Effect], face: SeenText | SeenOption | SeenRecipe) -> None:
    first, second, *_ = [effect.do for effect in effects] + [NONE, NONE]
    face.effect, face.second_effect = category(first, EFFECTS), category(second, EFFECTS)


def _modifier(modifiers: Modifiers, index: int, face: SeenText | SeenSkill) -> None:
    if index < modifiers.count:
        entry = modifiers.entries[index]
        face.stat, face.bonus = category(entry.stat, STATS), signed(entry.amount, 10)
        face.condition = _condition(entry.when)


def _text(content: Content, first: int, modifiers: Modifiers) -> SeenText:
    text, effects = SeenText(), _effects(content, first)
    _name_effects(effects, text)
    if effects:
        text.amount = signed(effects[0].amount, 10) if effects[0].amount else 0
        text.condition = _condition(effects[0].when)
    _modifier(modifiers, 0, text)
    return text


def _items(content: Content) -> None:
    for item in range(content.item_count):
        card, face = content.items[item], content.faces.items[item]
        face.number, face.weight = category(item, MAX_ITEMS), signed(card.weight - card.capacity, 5)
        face.family[family_of(card.kind)] = share(1 + is_large(card.kind), 2)
        face.part, face.which_part = card.parts != 0, category(lowest(card.parts), MAX_PARTS)
        face.heals, face.text = share(card.heals, 3), _text(content, card.effects, card.modifiers)
        face.accuracy, face.speed = share(card.accuracy, MAX_PRINTED), share(card.speed, 2)
        face.noise, face.reach = share(card.noise, 4), share(card.ranged + 2 * card.area, 3)
        if card.ammo:
            face.reloading = category(2 if card.single_use else card.free_ammo, 3)
    for index in range(content.recipe_count):
        recipe = content.recipes[index]
        _name_effects(_effects(content, recipe.effects), content.faces.recipes[index])
        content.faces.recipes[index].large = recipe.large


def _town(content: Content) -> None:
    faces = content.faces
    for index in range(content.tile_count):
        tile, face = content.tiles[index], faces.buildings[index]
        faces.tiles[index] = _text(content, tile.entered, tile.modifiers)
        face.intensity = share(tile.intensity, MAX_PRINTED)
        face.search_modifier = signed(tile.search, 10) if tile.searchable else 0
        if tile.guaranteed:
            face.guarantee = category(2 if tile.parts else 1 if tile.food else 0, 3)
    for index, structure in enumerate(faces.structures):
        text = _text(content, 0, content.structures[index])
        structure.number = category(index, MAX_STRUCTURES)
        structure.stat, structure.bonus = text.stat, text.bonus


def _enemies(content: Content) -> None:
    faces = content.faces
    for index, (enemy, face) in enumerate(zip(content.enemies, faces.enemies, strict=True)):
        face.defence, face.health = share(enemy.defence, 10), share(enemy.health, 4)
        face.attacks, face.speed = share(enemy.attacks, 3), share(enemy.speed, 2)
        face.threshold, face.range = share(enemy.threshold, 6), share(enemy.range, 3)
        face.number = category(index, MAX_ENEMIES)


def _character(content: Content, number: int) -> None:
    character, face = content.characters[number], content.faces.characters[number]
    face.number, face.cards = category(number, MAX_CHARACTERS), share(character.cards, 8)
    face.strength, face.speed = share(character.strength, MAX_PRINTED), share(character.speed, 2)
    face.stamina = share(character.stamina, 10)
    for index, skill in enumerate(face.skills):
        _modifier(character.skills, index, skill)
    face.affordable_from[0] = face.affordable_from[1] = MAX_STAMINA + 1
    for index in range(character.special_count):
        special, card = content.specials[character.specials[index]], face.specials[index]
        basic = Basic.EFFECTS_ONLY if special.action == NONE else special.action
        face.basics[index], face.performs[index] = basic, category(basic, len(Basic))
        face.affordable_from[index] = special.cost + 1
        card.does[basic], card.cost = 1, share(special.cost, MAX_PRINTED)
        card.text = _text(content, special.effects, special.modifiers)
        if special.mode != NONE:
            card.mode[special.mode] = 1


def _option(effects: list[Effect], face: SeenOption) -> None:
    def change(do: Do) -> int:
        return sum(effect.amount for effect in effects if effect.do == do)

    does = [effect.do for effect in effects]
    face.wounds, face.stamina = signed(change(Do.WOUNDS), 3), signed(change(Do.STAMINA), 5)
    face.loudness, face.spawns = signed(change(Do.LOUDNESS), 3), Do.SPAWN in does
    face.items = signed(does.count(Do.GAIN) - does.count(Do.LOSE), 2)
    _name_effects(effects, face)


def print_faces(content: Content) -> None:
    _items(content)
    _town(content)
    _enemies(content)
    for character in range(content.character_count):
        _character(content, character)
    for special, faces in zip(content.special_events, content.faces.options, strict=True):
        for option in range(special.option_count):
            _option(_effects(content, special.options[option]), faces[option])

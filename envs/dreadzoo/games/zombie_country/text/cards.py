"""What a card does, put into words from its data, so that a changed pack describes itself."""

from collections.abc import Iterable

from dreadzoo.engine import counted, display_name
from dreadzoo.games.zombie_country.content import schema as models
from dreadzoo.games.zombie_country.content.pack import Pack
from dreadzoo.games.zombie_country.text.names import with_commas
from dreadzoo.games.zombie_country.vocabulary import FOOD_POINTS, LOUD

_WHEN = {
    "always": "",
    "silent": " if silent",
    "loud": f" at loudness {LOUD} or more",
    "inside": " if inside",
    "outside": " if outside",
    "melee": " with a melee weapon",
    "ranged": " with a ranged weapon",
    "fists": " with fists",
}
_AT = {
    "spot": "here",
    "here": "at this building",
    "ahead": "at the building ahead",
    "behind": "at the building behind",
}
_WHO = {"self": "", "here": " for all in this place", "all": " for everyone"}
_EFFECTS = {
    "grow": "the event deck grows",
    "shuffle": "the event deck is shuffled",
    "special": "a special event",
    "assault": "an Assault on this building",
    "dusk": "dusk draws nearer",
    "spawn": "tier {tier} enemies appear {at}",
    "place_item": "a face-down item appears {at}",
    "place_vehicle": "a vehicle appears {at}",
    "build": "{structure} goes up {at}",
    "set_enemy": "tier {tier} becomes {enemy}",
    "scatter": "drive up to {amount} of the weakest enemies off this street",
    "unblock": "a blocked door here opens",
    "restock": "this building is no longer Empty",
    "wounds": "wounds {amount:+}{who}",
    "stamina": "stamina {amount:+}{who}",
    "loudness": "loudness {amount:+}{who}",
    "gain": "gain an item ({item})",
    "lose": "lose an item ({item})",
    "reload": "reload the emptiest weapon",
    "repair": "start a vehicle on this street",
    "use": "the item takes effect",
}


def _words(key: str | None) -> str:
    return (key or "").replace("_", " ")


def _parts(*parts: object) -> str:
    return "; ".join(str(part) for part in parts if part)


def effects_text(pack: Pack, effects: Iterable[models.Effect]) -> str:
    return with_commas(
        _EFFECTS[effect.do].format(
            amount=effect.amount,
            at=_AT[effect.at],
            who=_WHO[effect.who],
            tier=(effect.tier or "").upper(),
            item=_words(effect.item),
            enemy=effect.enemy and display_name(effect.enemy, pack.enemies[effect.enemy]),
            structure=effect.structure
            and display_name(effect.structure, pack.structures[effect.structure]),
        )
        + _WHEN[effect.when]
        for effect in effects
    )


def modifiers_text(modifiers: Iterable[models.Modifier]) -> str:
    return ", ".join(f"{each.stat} {each.amount:+}{_WHEN[each.when]}" for each in modifiers)


def _weapon_text(weapon: models.Weapon) -> str:
    ammo = "one use" if weapon.single_use else f"{'free ' * weapon.free_ammo}ammo {weapon.ammo}"
    traits = [
        "ranged" if weapon.ranged else "melee",
        f"accuracy {weapon.accuracy}",
        f"speed {weapon.speed}",
        f"noise {weapon.noise}",
    ]
    return ", ".join(traits + ["area"] * weapon.area + [ammo] * bool(weapon.ammo))


def item_text(pack: Pack, item: models.Item) -> str:
    return _parts(
        ", ".join([_words(item.kind), *map(_words, item.tags), f"weight {item.weight}"]),
        item.kind in FOOD_POINTS and f"food {FOOD_POINTS[item.kind]}",
        item.capacity and f"capacity +{item.capacity}",
        item.weapon and _weapon_text(item.weapon),
        modifiers_text(item.modifiers),
        item.effects and f"used up: {effects_text(pack, item.effects)}",
    )


def recipe_text(pack: Pack, recipe: models.Recipe) -> str:
    return _parts(
        f"{recipe.size} craft",
        recipe.inputs and f"spends {' + '.join(map(_words, recipe.inputs))}",
        recipe.tool and f"needs {_words(recipe.tool)}",
        effects_text(pack, recipe.effects),
    )


def special_text(pack: Pack, special: models.Special) -> str:
    return _parts(
        special.cost and f"costs {special.cost} stamina",
        special.effects and effects_text(pack, special.effects),
        special.action and f"acts as {(special.mode or special.action).title()}",
        modifiers_text(special.modifiers),
    )


def character_text(character: models.Character) -> str:
    return _parts(
        f"{counted(character.cards, 'universal card')}, strength {character.strength}, "
        f"speed {character.speed}",
        modifiers_text(character.skills),
    )


def enemy_text(enemy: models.Enemy) -> str:
    return (
        f"defence {enemy.defence}, health {enemy.health}, {counted(enemy.attacks, 'attack')}, "
        f"speed {enemy.speed}, hears loudness {enemy.threshold}"
        + (f", range {enemy.range}" if enemy.range else "")
    )


def vehicle_text(pack: Pack, vehicle: models.Vehicle) -> str:
    ways = (
        f"{display_name(key, pack.recipes[key])}: {' + '.join(pack.recipes[key].inputs)}"
        for key in vehicle.repair
    )
    return f"{counted(vehicle.seats, 'seat')}; started by {', or '.join(ways)}"


def tile_text(pack: Pack, tile: models.Tile) -> str:
    """What a building or an annex does once it is laid."""
    facts = []
    if isinstance(tile, models.Building):
        facts.append(f"intensity {tile.intensity}")
        facts.append(f"search {tile.search:+}" if tile.searchable else "cannot be searched")
        facts += [f"first search adds {_words(tile.guaranteed)}"] * bool(tile.guaranteed)
    return _parts(
        ", ".join(facts),
        tile.entered and f"on arrival: {effects_text(pack, tile.entered)}",
        modifiers_text(tile.modifiers),
    )

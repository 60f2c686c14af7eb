"""Checks that every deal of a scenario fits the table, holds what a win needs, and ends."""

from dreadzoo.games.zombie_country.content.schema import Building, Scenario, Tables
from dreadzoo.games.zombie_country.state import MAX_CARDS, SEATS
from dreadzoo.games.zombie_country.vocabulary import FOOD_POINTS

OPENING_CARDS = 3
"""Active event cards for each player at the start."""


def holds(building: Building, find: str) -> bool:
    """Whether a building meets one of a scenario's sure finds (ZC-R25)."""
    return building.guaranteed == find and building.searchable and not building.blocked


def street_length(scenario: Scenario, streets: int) -> int:
    """The buildings on each main street: another number of streets shares out the same ones."""
    return scenario.buildings * scenario.streets // streets


def check_scenario(pack: Tables, key: str, streets: int, length: int) -> None:
    """Raise a ValueError that names the scenario and its fault."""
    scenario = pack.scenarios[key]
    fault = (
        _town(pack, scenario, streets, length)
        or _win(pack, scenario, streets * length)
        or _dusk(pack, scenario)
    )
    if fault:
        raise ValueError(f"scenarios.{key}: {fault}")


def _town(pack: Tables, scenario: Scenario, streets: int, length: int) -> str | None:
    needed = streets * (length + scenario.side_street_buildings)
    deck = [each for each in pack.buildings.values() for _ in range(each.copies)]
    plain = sum(each.link == "none" for each in deck)
    if plain < needed:
        return f"it lays {needed} buildings, but the pack has only {plain} without a link"
    annexes = sum(sorted((each.annexes for each in deck), reverse=True)[:needed])
    plain = sum(each.copies for each in pack.annexes.values() if each.link == "none")
    if plain < annexes:
        return f"it may lay {annexes} annexes, but the pack has only {plain} without a link"
    if needed + annexes >= MAX_CARDS:
        return f"it may lay {needed + annexes} cards, past the capacity of {MAX_CARDS - 1}"
    return None


def _win(pack: Tables, scenario: Scenario, buildings: int) -> str | None:
    finds, rules = scenario.sure_finds, pack.rules["printed"]
    if len(set(finds)) < len(finds) or len(finds) > buildings:
        return f"its sure finds must differ, and be no more than its {buildings} buildings"
    items = [item for _, item in pack.item_cards]
    for find in finds:
        if not any(
            holds(each, find) and each.copies and each.link == "none"
            for each in pack.buildings.values()
        ):
            return f"no open building without a link guarantees {find!r}"
        if not any(find in item.labels for item in items):
            return f"the deck has no {find!r}"
    food = sum(FOOD_POINTS.get(item.kind, 0) for item in items if item.weight <= rules.capacity)
    if food < SEATS * rules.food_to_win:
        return f"the deck has {food} food that can be carried, too little for {SEATS} players"
    if not any(vehicle.seats >= SEATS for vehicle in pack.vehicles.values()):
        return f"no vehicle has {SEATS} seats"
    for name, vehicle in pack.vehicles.items():
        recipe = pack.recipes[vehicle.repair[0]]
        inputs = [*recipe.inputs, *([recipe.tool] if recipe.tool else [])]
        if len(set(inputs)) < len(inputs) or not set(inputs) <= set(finds):
            return f"its sure finds do not cover the first repair recipe of {name}"
    return None


def _dusk(pack: Tables, scenario: Scenario) -> str | None:
    for tier, dealt in ("x", scenario.pile_x), ("y", scenario.pile_y), ("z", scenario.pile_z):
        size = sum(event.pile == tier for event in pack.events.values())
        if max(dealt) > size:
            return f"it deals {max(dealt)} events from pile {tier}, which has {size}"
    if any(dealt < OPENING_CARDS * (seat + 1) for seat, dealt in enumerate(scenario.pile_x)):
        return f"pile x needs {OPENING_CARDS} cards for each player"
    idle = sum(
        event.pile == "x" and not any(e.do == "grow" and e.when == "always" for e in event.effects)
        for event in pack.events.values()
    )
    if idle >= OPENING_CARDS:
        return f"{idle} events of pile x do not grow the deck, so dusk might never come"
    return None

"""What a team achieves on its way to a win. Every seat shares them, as it shares the result."""

from collections.abc import Sequence
from enum import IntEnum

from dreadzoo.engine import Event, bit, rule
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.options import Options
from dreadzoo.games.zombie_country.rules.places import card_of
from dreadzoo.games.zombie_country.state import (
    EDGE,
    FISTS,
    MAIN_STREETS,
    NONE,
    Ending,
    Happened,
    Table,
)


class Milestone(IntEnum):
    ENEMY_KILLED = 0
    SECOND_BUILDING_REACHED = 1
    BUILDING_SEARCHED = 2
    STREET_SEARCHED = 3
    VEHICLE_REACHED = 4
    RECIPE_MADE = 5
    PART_FOUND = 6
    WEAPON_USED = 7
    FOOD_FOUND = 8
    HALFWAY = 9
    TEAM_AT_VEHICLE = 10
    THREE_BUILDINGS_SEARCHED = 11
    TEAM_HALFWAY = 12
    ALL_PARTS_FOUND = 13
    VEHICLE_STARTED = 14
    FIVE_BUILDINGS_SEARCHED = 15
    TEAM_ABOARD = 16
    STREET_END_REACHED = 17
    ESCAPED = 18


_TEAMWORK = (Milestone.TEAM_HALFWAY, Milestone.TEAM_AT_VEHICLE, Milestone.TEAM_ABOARD)


def milestones_of(options: Options, agent: str) -> Sequence[Milestone]:
    absent = set(_TEAMWORK if options.players == 1 else ())
    if options.working_vehicles:
        absent.add(Milestone.VEHICLE_STARTED)
    if options.buildings and options.buildings * (options.streets or 1) < 5:
        absent.add(Milestone.FIVE_BUILDINGS_SEARCHED)
    return [each for each in Milestone if each not in absent]


@rule
def _if(holds: bool, milestone: int) -> int:
    return bit(milestone) if holds else 0


@rule
def _buildings_in(table: Table, card: int) -> int:
    """How many buildings of a main street lie between the edge and a card, with its own."""
    building, count = table.cards[card].building + 0, 0
    if table.cards[card].street < MAIN_STREETS:
        while building != EDGE:
            building, count = table.cards[building].building_behind + 0, count + 1
    return count


@rule
def _by_walking(table: Table, content: Content, card: int) -> int:
    length, depth, beyond = content.street_buildings, _buildings_in(table, card), 0
    for seat in range(content.players):
        beyond += 2 * _buildings_in(table, table.survivors[seat].card) > length
    return (
        _if(depth >= 2, Milestone.SECOND_BUILDING_REACHED)
        | _if(2 * depth > length, Milestone.HALFWAY)
        | _if(beyond == content.players, Milestone.TEAM_HALFWAY)
        | _if(depth == length, Milestone.STREET_END_REACHED)
    )


@rule
def _by_searching(table: Table, content: Content) -> int:
    searched, food = 0, 0
    for card in range(EDGE + 1, table.card_count):
        if table.cards[card].searched_by:
            searched, food = searched + 1, food + content.tiles[table.cards[card].tile].food
    parts = table.parts_claimed & content.parts
    return (
        _if(searched >= 1, Milestone.BUILDING_SEARCHED)
        | _if(searched >= 3, Milestone.THREE_BUILDINGS_SEARCHED)
        | _if(searched >= 5, Milestone.FIVE_BUILDINGS_SEARCHED)
        | _if(food > 0, Milestone.FOOD_FOUND)
        | _if(parts != 0, Milestone.PART_FOUND)
        | _if(parts != 0 and parts == content.parts, Milestone.ALL_PARTS_FOUND)
    )


@rule
def _by_event(table: Table, content: Content, event: Event) -> int:
    match event.kind:
        case Happened.MOVED:
            return _by_walking(table, content, card_of(event.subject))
        case Happened.SEARCHED | Happened.ITEM_MOVED:
            # A search counts once its draw has been kept or discarded.
            return _by_searching(table, content)
        case Happened.TURNED_OVER:
            return bit(Milestone.STREET_SEARCHED)
        case Happened.KILLED:
            return bit(Milestone.ENEMY_KILLED)
        case Happened.CRAFTED:
            return bit(Milestone.RECIPE_MADE)
        case Happened.REPAIRED:
            return bit(Milestone.VEHICLE_STARTED)
        case Happened.WIELDED if event.subject != FISTS:
            lapsed = table.events[event.order + 1].kind == Happened.LAPSED
            return _if(not lapsed, Milestone.WEAPON_USED)
    return 0


@rule
def _at_vehicles(table: Table, content: Content) -> int:
    present, seated = 0, 0
    for seat in range(content.players):
        card, riders = table.survivors[seat].card, 0
        for other in range(content.players):
            riders += table.survivors[other].card == card
        present += table.escape != NONE and card == table.vehicles[table.escape].card
        seated += table.cards[card].seats >= riders
    return (
        _if(present > 0 or seated > 0, Milestone.VEHICLE_REACHED)
        | _if(max(present, seated) == content.players, Milestone.TEAM_AT_VEHICLE)
        | _if(seated == content.players, Milestone.TEAM_ABOARD)
    )


@rule
def reached(table: Table, content: Content, seat: int) -> int:
    found = _if(table.ending == Ending.ESCAPED, Milestone.ESCAPED)
    for index in range(table.event_count):
        found |= _by_event(table, content, table.events[index])
    return found | _at_vehicles(table, content) if table.event_count else found

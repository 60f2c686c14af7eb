"""Writing the town: every card, what stands on it, and the observer's surroundings in detail."""

from typing import Annotated

from dreadzoo.engine import (
    Array,
    Int8,
    Record,
    count_bits,
    flag_members,
    members,
    rule,
    share,
    total,
)
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.entities import (
    DOORS,
    Door,
    SeenBuilding,
    SeenCard,
    SeenHorde,
    SeenSite,
    Site,
)
from dreadzoo.games.zombie_country.observation.fields import (
    BUILDINGS,
    HORDES,
    STRUCTURES,
    Observation,
)
from dreadzoo.games.zombie_country.rules.enemies import enemies_at
from dreadzoo.games.zombie_country.rules.inventory import SIDES, can_search
from dreadzoo.games.zombie_country.rules.places import (
    card_of,
    found_inside,
    found_outside,
    place_at,
    side_of,
)
from dreadzoo.games.zombie_country.rules.reckoning import company, food_on, threat, walk_length
from dreadzoo.games.zombie_country.rules.town import can_enter, is_building
from dreadzoo.games.zombie_country.scales import category, town_card
from dreadzoo.games.zombie_country.state import (
    EDGE,
    FACE_DOWN,
    MAX_CARDS,
    MAX_STREETS,
    MAX_TILES,
    NONE,
    ROUTES,
    SLOTS,
    TIERS,
    Route,
    Secrets,
    Side,
    Table,
)


class Noted(Record):
    """The cards that are buildings, and where the hordes stand."""

    buildings: Annotated[Array[Int8], MAX_CARDS]
    places: Annotated[Array[Int8], HORDES + SIDES * TIERS]
    tiers: Annotated[Array[Int8], HORDES + SIDES * TIERS]


@rule
def see_site(table: Table, content: Content, seat: int, card: int, seen: SeenSite) -> None:
    spot = table.cards[card]
    seen.exists, seen.company = 1, share(company(table, content, seat, card), 3)
    seen.found[Side.STREET] = share(table.counts[found_outside(card)], SLOTS)
    if card == EDGE:
        seen.is_edge = 1
        return
    street = threat(table, content, card, Side.STREET)
    seen.threat[Side.STREET], seen.text = share(street, 4), content.faces.tiles[spot.tile]
    for tier in range(TIERS):
        seen.enemies[tier] = share(spot.enemies[Side.STREET][tier] * (street > 0), 4)
    seen.face_down = share(table.counts[FACE_DOWN + card], 4)
    seen.structures = share(count_bits(spot.structures), 3)
    if spot.building != card:
        return
    tile, inside = content.tiles[spot.tile], threat(table, content, card, Side.INSIDE)
    seen.open, seen.blocked, seen.assault = can_enter(table, card), spot.blocked, spot.assault
    seen.threat[Side.INSIDE], seen.intensity = share(inside, 4), share(tile.intensity, 4)
    seen.safer_inside = (inside < street) & (not spot.blocked)
    seen.found[Side.INSIDE] = share(table.counts[found_inside(card)], SLOTS)
    searchable, fresh = can_search(table, content, card), spot.searched_by == 0
    seen.searchable = share(searchable * (1 + fresh), 2)
    seen.search_modifier = share(searchable * (4 + tile.search), 8)
    seen.guarantee = share(fresh, 1) * content.faces.buildings[spot.tile].guarantee


@rule
def see_sites(table: Table, content: Content, seat: int, seen: Observation) -> None:
    here = table.survivors[seat].card
    for site in range(ROUTES + 1):
        card = here if site == Site.HERE else table.cards[here].exits[site]
        if card != NONE:
            see_site(table, content, seat, card, seen.sites[site])


@rule
def _see_building(table: Table, content: Content, card: int, seen: SeenBuilding) -> None:
    spot = table.cards[card]
    face = content.faces.buildings[spot.tile]
    door = max(Door.SEARCHED * (spot.searched_by != 0), Door.EMPTY * spot.empty)
    door = max(door, Door.BLOCKED * spot.blocked)
    seen.card, seen.door, seen.assault = town_card(card), category(door, DOORS), spot.assault
    seen.intensity, seen.search_modifier = face.intensity, face.search_modifier
    seen.guarantee = share(spot.searched_by == 0, 1) * face.guarantee
    seen.found = share(table.counts[found_inside(card)], 2 * SLOTS)


@rule
def _see_card(table: Table, secrets: Secrets, here: int, card: int, seen: SeenCard) -> None:
    spot = table.cards[card]
    seen.distance = share(1 + walk_length(table, here, card), 40)
    seen.tile, seen.street = category(spot.tile, MAX_TILES), share(spot.street, MAX_STREETS - 1)
    seen.behind = town_card(spot.exits[Route.BEHIND])
    seen.passage = town_card(spot.exits[Route.PASSAGE])
    seen.enemies = share(total(spot.enemies[Side.STREET]), 8)
    seen.food = share(food_on(secrets, card), 6)
    seen.face_down = share(table.counts[FACE_DOWN + card], SLOTS)
    seen.found = share(table.counts[found_outside(card)], 2 * SLOTS)


@rule
def _see_horde(table: Table, place: int, tier: int, seen: SeenHorde) -> None:
    seen.card, seen.inside = town_card(card_of(place)), side_of(place)
    seen.tier, seen.count = category(tier, TIERS), share(enemies_at(table, place, tier), 16)
    if table.fought:
        seen.wounded = share(total(table.wounded[place][tier]), 16)


@rule
def _see_structures(table: Table, content: Content, seen: Observation) -> None:
    listed = 0
    for card in range(table.card_count - 1, -1, -1):
        for structure in members(table.cards[card].structures):
            if listed < STRUCTURES:
                seen.structures[listed] = content.faces.structures[structure]
                seen.structures[listed].card = town_card(card)
                listed += 1


@rule
def see_town(
    table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation
) -> None:
    """Every candidate is noted, and kept if it is one: branches here would be guessed wrong."""
    here, noted, buildings, hordes, structures = table.survivors[seat].card, Noted(), 0, 0, 0
    for card in range(table.card_count - 1, -1, -1):
        spot = table.cards[card]
        _see_card(table, secrets, here, card, seen.town[card])
        if spot.exits[Route.BRANCH] != NONE:
            street = table.cards[spot.exits[Route.BRANCH]].street
            seen.streets[street].branches_from = town_card(card)
        noted.buildings[buildings] = card
        buildings += is_building(table, card)
        structures |= spot.structures
        hordes = min(hordes, HORDES)
        for side in range(SIDES):
            for tier in range(TIERS):
                noted.places[hordes], noted.tiers[hordes] = place_at(card, side), tier
                hordes += spot.enemies[side][tier] != 0
    for index in range(buildings):
        card = noted.buildings[index] + 0
        seen.town[card].searchable = can_search(table, content, card)
        if index < BUILDINGS:
            _see_building(table, content, card, seen.buildings[index])
    for index in range(min(hordes, HORDES)):
        _see_horde(table, noted.places[index], noted.tiers[index], seen.hordes[index])
    if structures:
        _see_structures(table, content, seen)
    for street in range(MAX_STREETS):
        seen.streets[street].buildings_left = share(table.streets[street].buildings_left, 12)


@rule
def see_vehicles(table: Table, content: Content, seat: int, seen: Observation) -> None:
    here = table.survivors[seat].card
    for vehicle in range(content.vehicle_count):
        card, working = table.vehicles[vehicle].card, table.vehicles[vehicle].working
        if card != EDGE:
            printed, parked = content.vehicles[vehicle], seen.vehicles[vehicle]
            parked.seats, parked.here = share(printed.seats, 4), card == here
            parked.depth = share(table.distance[EDGE][card], 30)
            parked.card, parked.working = town_card(card), working
            flag_members(parked.lacks, 0 if working else printed.parts)
    if table.escape != NONE:
        escape = table.vehicles[table.escape]
        seen.vehicle_known, seen.vehicle_works = 1, escape.working
        seen.vehicle_distance = share(walk_length(table, here, escape.card), 20)

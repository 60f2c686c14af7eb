"""Writing the town: every card, what stands on it, and the observer's surroundings in detail."""

from dreadzoo.engine import count_bits, flag_members, members, rule, share, total
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.observation.entities import (
    DOORS,
    Door,
    SeenBuilding,
    SeenSite,
    Site,
)
from dreadzoo.games.zombie_country.observation.fields import (
    BUILDINGS,
    HORDES,
    STRUCTURES,
    Observation,
)
from dreadzoo.games.zombie_country.observation.scales import category, signed, town_card
from dreadzoo.games.zombie_country.reckoning import company, food_on, threat, walk_length
from dreadzoo.games.zombie_country.rules.inventory import SIDES, can_search
from dreadzoo.games.zombie_country.rules.places import found_inside, found_outside, place_at
from dreadzoo.games.zombie_country.rules.town import can_enter, is_building
from dreadzoo.games.zombie_country.state import (
    EDGE,
    FACE_DOWN,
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
    if can_search(table, content, card):
        seen.searchable = share(2 - (spot.searched_by != 0), 2)
        seen.search_modifier = signed(tile.search, 4)
    if not spot.searched_by:
        seen.guarantee = content.faces.buildings[spot.tile].guarantee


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
    door = Door.SEARCHED.value if spot.searched_by else Door.UNSEARCHED.value
    door = Door.BLOCKED.value if spot.blocked else Door.EMPTY.value if spot.empty else door
    seen.card, seen.door, seen.assault = town_card(card), category(door, DOORS), spot.assault
    seen.intensity, seen.search_modifier = face.intensity, face.search_modifier
    seen.guarantee = 0.0 if spot.searched_by else face.guarantee
    seen.found = share(table.counts[found_inside(card)], 2 * SLOTS)


@rule
def _see_hordes(table: Table, card: int, listed: int, seen: Observation) -> int:
    """Add a card's enemies to those listed so far, and count all."""
    present = 0
    for side in range(SIDES):
        for tier in range(TIERS):
            present |= (table.cards[card].enemies[side][tier] != 0) << 4 * side + tier
    for group in members(present):
        if listed < HORDES:
            side, tier, horde = group >> 2, group & 3, seen.hordes[listed]
            horde.card, horde.inside, horde.tier = town_card(card), side, category(tier, TIERS)
            horde.count = share(table.cards[card].enemies[side][tier], 16)
            horde.wounded = share(total(table.wounded[place_at(card, side)][tier]), 16)
            listed += 1
    return listed


@rule
def see_town(
    table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation
) -> None:
    here, buildings, hordes, structures = table.survivors[seat].card, 0, 0, 0
    for card in range(table.card_count - 1, -1, -1):
        spot, shown = table.cards[card], seen.town[card]
        shown.distance = share(1 + walk_length(table, here, card), 40)
        shown.tile, shown.street = (
            category(spot.tile, MAX_TILES),
            share(spot.street, MAX_STREETS - 1),
        )
        shown.behind = town_card(spot.exits[Route.BEHIND])
        shown.passage = town_card(spot.exits[Route.PASSAGE])
        shown.enemies = share(total(spot.enemies[Side.STREET]), 8)
        shown.food = share(food_on(secrets, card), 6)
        shown.face_down = share(table.counts[FACE_DOWN + card], SLOTS)
        shown.found = share(table.counts[found_outside(card)], 2 * SLOTS)
        if spot.exits[Route.BRANCH] != NONE:
            street = table.cards[spot.exits[Route.BRANCH]].street
            seen.streets[street].branches_from = town_card(card)
        if is_building(table, card):
            shown.searchable = can_search(table, content, card)
            if buildings < BUILDINGS:
                _see_building(table, content, card, seen.buildings[buildings])
                buildings += 1
        hordes = _see_hordes(table, card, hordes, seen)
        for structure in members(spot.structures):
            if structures < STRUCTURES:
                seen.structures[structures] = content.faces.structures[structure]
                seen.structures[structures].card = town_card(card)
                structures += 1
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

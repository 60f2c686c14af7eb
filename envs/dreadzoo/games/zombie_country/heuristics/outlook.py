"""What one survivor can work out about where to go and what to do there.

These are estimates, not rules. The observation shows them and the scripted team acts on them.
"""

from enum import IntEnum

from dreadzoo.engine import Int64, Record, bit, has, rule, set_of
from dreadzoo.games.zombie_country.actions import Act
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.rules.inventory import can_search
from dreadzoo.games.zombie_country.rules.places import found_inside, found_outside
from dreadzoo.games.zombie_country.rules.reckoning import (
    basic_deed,
    escape_card,
    parts_in,
    parts_needed,
    parts_unfound,
    team_food,
    threat,
    walk_length,
)
from dreadzoo.games.zombie_country.rules.talk import last_said
from dreadzoo.games.zombie_country.rules.town import buildings_left, leads
from dreadzoo.games.zombie_country.state import (
    DEEDS,
    EDGE,
    FACE_DOWN,
    FAR,
    HAND,
    MAIN_STREETS,
    MAX_PARTS,
    NONE,
    ROUTES,
    Deed,
    Need,
    Route,
    Secrets,
    Side,
    Table,
)

# A survivor's wants are a sum of these, and of a bit for each repair part that nobody has found.
ALL_PARTS = set_of(range(MAX_PARTS))
FOOD = bit(MAX_PARTS)
DELIVERY = 2 * FOOD
"""To bring a carried part to the vehicle."""
RETREAT = 2 * DELIVERY

ROUNDS_A_BUILDING = 3
LAST_BUILDINGS = 2
"""With no more than these still to be laid, a hungry survivor searches a building out."""


class Chore(IntEnum):
    """What an Inventory action on a card would be for."""

    NONE = 0
    REPAIR = 1
    SEARCH = 2
    SCAVENGE = 3
    """Search the street."""
    FETCH_OUTSIDE = 4
    FETCH_INSIDE = 5
    OPEN_DOOR = 6
    POOL = 7
    """Leave and look for parts and food at the vehicle."""


class Outlook(Record):
    wanted: Int64
    goal: Int64
    """The card to head for now."""
    start: Int64
    """Where this round's moves lead."""
    chore: Int64
    """What will be left to do there."""
    route: Int64
    """The way on from there, or `NONE`."""
    end: Int64
    """The last known card on that way."""


@rule
def others_said(table: Table, content: Content, seat: int, action: int) -> bool:
    for other in range(content.players):
        if other != seat and last_said(table, other, action) != NONE:
            return True
    return False


@rule
def _dusk_is_too_near(table: Table, content: Content) -> bool:
    """Whether the way out is much shorter than the way to a win, with one dusk card to go."""
    if table.dusk + 1 < content.dusk_track or table.dusk == 0:
        return False
    way_out, way_on, card = 0, ROUNDS_A_BUILDING * buildings_left(table), escape_card(table)
    for seat in range(content.players):
        way_out = max(way_out, table.distance[EDGE][table.survivors[seat].card])
    return card == NONE and way_on > 2 * way_out


@rule
def is_hopeless(table: Table, content: Content, wanted: int) -> bool:
    """Whether something is still wanted from a town that has nothing left to search."""
    if not wanted & (FOOD | ALL_PARTS) or buildings_left(table) > 0:
        return False
    for card in range(1, table.card_count):
        if can_search(table, content, card) or table.counts[FACE_DOWN + card]:
            return False
    return True


@rule
def wants(table: Table, secrets: Secrets, content: Content, seat: int) -> int:
    needed, own = parts_needed(table, content), secrets.stock[HAND + seat].food
    wanted, card = parts_unfound(table, secrets, content), escape_card(table)
    known = team_food(table, secrets, content)
    if needed & parts_in(secrets, HAND + seat):
        wanted += DELIVERY
    if known < content.players * content.food_to_win and (
        own < content.food_to_win
        or (card != NONE and others_said(table, content, seat, Act.NEED + Need.FOOD))
    ):
        wanted += FOOD
    if own >= content.food_to_withdraw or known >= content.players * content.food_to_withdraw:
        called_off = card != NONE and others_said(table, content, seat, Act.WITHDRAW)
        if called_off or _dusk_is_too_near(table, content):
            return wanted + RETREAT
    return wanted


@rule
def chore_at(
    table: Table, secrets: Secrets, content: Content, seat: int, card: int, wanted: int
) -> int:
    if card == EDGE or wanted & RETREAT:
        return Chore.NONE.value
    spot, needed = table.cards[card], parts_needed(table, content)
    tile, at_vehicle = content.tiles[spot.tile], card == escape_card(table)
    if at_vehicle and needed and needed & parts_in(secrets, HAND + seat) == needed:
        return Chore.REPAIR.value
    if at_vehicle and wanted & DELIVERY:
        return Chore.POOL.value
    hungry = wanted & FOOD != 0
    if hungry and not wanted & DELIVERY:
        if secrets.stock[found_outside(card)].food and not at_vehicle:
            return Chore.FETCH_OUTSIDE.value
        if secrets.stock[found_inside(card)].food and not at_vehicle:
            return Chore.FETCH_INSIDE.value
    if can_search(table, content, card):
        untried = table.escape == NONE and not has(spot.searched_by, seat)
        if hungry or untried or wanted & ALL_PARTS:
            return Chore.SEARCH.value
    if table.counts[FACE_DOWN + card] and wanted & (FOOD | ALL_PARTS):
        return Chore.SCAVENGE.value
    if spot.blocked and hungry and tile.food:
        return Chore.OPEN_DOOR.value
    return Chore.POOL.value if at_vehicle else Chore.NONE.value


@rule
def _frontier(table: Table, otherwise: int) -> int:
    for street in range(MAIN_STREETS):
        if table.streets[street].buildings_left:
            return table.streets[street].last_card
    return otherwise


@rule
def goal_from(
    table: Table, secrets: Secrets, content: Content, seat: int, card: int, wanted: int
) -> int:
    """The card to head for from `card`."""
    vehicle = escape_card(table)
    if wanted & RETREAT:
        return EDGE
    if vehicle == NONE:
        late = buildings_left(table) <= LAST_BUILDINGS
        stay = wanted & FOOD != 0 and late and can_search(table, content, card)
        return card if stay else _frontier(table, card)
    if not wanted & (FOOD | ALL_PARTS) or (wanted & DELIVERY and not wanted & ALL_PARTS):
        return vehicle
    best, least = NONE, 2 * FAR
    for other in range(1, table.card_count):
        chore = chore_at(table, secrets, content, seat, card=other, wanted=wanted)
        if chore == Chore.NONE or chore == Chore.POOL:
            continue
        tile, fresh = content.tiles[table.cards[other].tile], table.cards[other].searched_by == 0
        cost = 2 * walk_length(table, card, other) + walk_length(table, other, vehicle)
        if fresh and (tile.parts & wanted or (tile.food and wanted & FOOD)):
            cost -= 8
        elif chore == Chore.FETCH_INSIDE or chore == Chore.FETCH_OUTSIDE:
            cost -= 6
        elif wanted & ALL_PARTS and buildings_left(table):
            continue
        elif chore == Chore.SCAVENGE:
            cost += 4
        if cost < least:
            best, least = other, cost
    if best != NONE:
        return best
    if is_hopeless(table, content, wanted) and last_said(table, seat, Act.WITHDRAW) != NONE:
        return EDGE
    return _frontier(table, vehicle)


@rule
def route_towards(table: Table, card: int, goal: int, deed: int = NONE) -> int:
    """The route that comes nearest to the goal, of those open to a move if one is given."""
    best, least = NONE, 2 * FAR
    for route in range(ROUTES):
        beside = table.cards[card].exits[route]
        if beside != NONE and (deed == NONE or leads(table, card, deed, route)):
            length = walk_length(table, beside, goal)
            if length < least:
                best, least = route, length
    return best


@rule
def way_on(table: Table, start: int, goal: int) -> tuple[int, int]:
    """The route to take from `start`, or `NONE` to stay, and the last known card on that way."""
    if goal != start:
        route = route_towards(table, start, goal)
        return route, table.cards[start].exits[route] + 0
    street = table.streets[table.cards[start].street]
    grows = start != EDGE and street.last_building == start and street.buildings_left > 0
    return Route.AHEAD.value if grows and table.escape == NONE else NONE, start


@rule
def pending_as(table: Table, content: Content, seat: int, basic: int) -> int:
    """A revealed card still to perform that does this basic action, or `NONE`."""
    for deed in range(DEEDS):
        if table.survivors[seat].pending[deed] and basic_deed(table, content, seat, deed) == basic:
            return deed
    return NONE


@rule
def destination(table: Table, card: int, goal: int, move: int) -> int:
    route = route_towards(table, card, goal, move)
    return card if route == NONE else table.cards[card].exits[route]


@rule
def is_detour(table: Table, card: int, goal: int, move: int) -> bool:
    after = destination(table, card, goal, move)
    return walk_length(table, after, goal) > walk_length(table, card, goal)


@rule
def projected_card(table: Table, content: Content, seat: int, goal: int) -> int:
    """Where this round's remaining moves lead, if detours are cancelled while stamina allows."""
    survivor = table.survivors[seat]
    card = survivor.card + 0
    for deed in range(DEEDS - 1, -1, -1):
        move = basic_deed(table, content, seat, deed) if survivor.pending[deed] else NONE
        if move == Deed.FORWARD or move == Deed.BACK:
            can_cancel = survivor.stamina >= content.cancel_cost
            if not (can_cancel and is_detour(table, card, goal, move)):
                card = destination(table, card, goal, move)
    return card


@rule
def chore_left(
    table: Table, secrets: Secrets, content: Content, seat: int, card: int, goal: int, wanted: int
) -> int:
    """The chore on the projected card that this round's Inventory will not have done."""
    here = table.survivors[seat].card
    leaving = way_on(table, card, goal)[0] != NONE
    if leaving and pending_as(table, content, seat, Deed.INVENTORY) != NONE:
        spent = (
            card != here
            and chore_at(table, secrets, content, seat, card=here, wanted=wanted) != Chore.NONE
        )
        if not spent:
            return Chore.NONE.value
    return chore_at(table, secrets, content, seat, card=card, wanted=wanted)


@rule
def look_ahead(table: Table, secrets: Secrets, content: Content, seat: int, ahead: Outlook) -> None:
    wanted, here = wants(table, secrets, content, seat), table.survivors[seat].card
    goal = goal_from(table, secrets, content, seat, card=here, wanted=wanted)
    start = projected_card(table, content, seat, goal)
    ahead.wanted, ahead.goal, ahead.start = wanted, goal, start
    if start != here:
        goal = goal_from(table, secrets, content, seat, card=start, wanted=wanted)
    ahead.chore = chore_left(table, secrets, content, seat, card=start, goal=goal, wanted=wanted)
    ahead.route, ahead.end = way_on(table, start, goal)


@rule
def threat_on(table: Table, content: Content, card: int) -> int:
    """The threats of both sides of a card together."""
    return threat(table, content, card, Side.STREET) + threat(table, content, card, Side.INSIDE)

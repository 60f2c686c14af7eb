"""Laying the town, and walking through it."""

from dreadzoo.engine import (
    NOBODY,
    Frame,
    Mask,
    announce,
    ask,
    count_bits,
    pick,
    push,
    rule,
    without,
)
from dreadzoo.games.zombie_country.actions import Act
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.rules.places import card_of, street_of
from dreadzoo.games.zombie_country.rules.survivors import place_of
from dreadzoo.games.zombie_country.state import (
    EDGE,
    FAR,
    MAIN_STREETS,
    NONE,
    ROUTES,
    Deed,
    Happened,
    Question,
    Route,
    Secrets,
    Side,
    State,
    Step,
    Table,
    Tier,
)
from dreadzoo.games.zombie_country.vocabulary import Link


@rule
def is_building(table: Table, card: int) -> bool:
    return (card != EDGE) & (table.cards[card].building == card)


@rule
def can_enter(table: Table, card: int) -> bool:
    """A building's door is on its own card, and may be blocked (ZC-4, ZC-R8)."""
    return is_building(table, card) & (not table.cards[card].blocked)


@rule
def buildings_left(table: Table) -> int:
    """How many buildings the main streets have still to get."""
    return table.streets[0].buildings_left + table.streets[1].buildings_left


@rule
def arena(table: Table, place: int) -> int:
    """A place, or its street where an Assault has made the two one (ZC-24)."""
    card = table.cards[card_of(place)]
    return street_of(card_of(place)) if card.assault and not card.blocked else place


@rule
def queue_effects(table: Table, first: int, seat: int, card: int) -> None:
    if first:
        push(table, Step.EFFECT, seat, argument=first, detail=card)


@rule
def _copies_left(table: Table, content: Content, tile: int, street: int, finds: int) -> int:
    """The copies that can be drawn: a link that could lead nowhere is passed over (ZC-R26)."""
    card = content.tiles[tile]
    if finds and not card.finds & finds:
        return 0
    if card.link != Link.NONE and street >= MAIN_STREETS:
        return 0
    if card.link == Link.PASSAGE and content.streets < MAIN_STREETS:
        return 0
    if card.link == Link.CROSSROADS and (
        content.side_street_buildings == 0 or table.streets[street + MAIN_STREETS].last_card != EDGE
    ):
        return 0
    return card.copies - table.tiles_laid[tile]


@rule
def _draw_tile(
    state: State, content: Content, street: int, first: int, end: int, finds: int = 0
) -> int:
    """Draw among the tiles from `first` up to `end`; one that meets some of `finds`, if given."""
    table, left = state.table, 0
    for tile in range(first, end):
        left += _copies_left(table, content, tile, street, finds)
    ticket, tile = pick(state.hidden.stream, left), first - 1
    while ticket >= 0:
        tile += 1
        ticket -= _copies_left(table, content, tile, street, finds)
    table.tiles_laid[tile] += 1
    return tile


@rule
def _join_passage(table: Table, one: int, other: int) -> None:
    """Link two cards, and shorten the distances that the link shortens (ZC-R4)."""
    table.cards[one].exits[Route.PASSAGE], table.cards[other].exits[Route.PASSAGE] = other, one
    distance = table.distance
    for start in range(table.card_count):
        for end in range(table.card_count):
            across = min(
                distance[start][one] + distance[other][end],
                distance[start][other] + distance[one][end],
            )
            distance[start][end] = min(distance[start][end], across + 1)


@rule
def lay_card(table: Table, content: Content, street: int, tile: int) -> int:
    """Put a building or an annex at the end of a street."""
    row, new = table.streets[street], table.card_count + 0
    table.card_count += 1
    card, before, printed = table.cards[new], row.last_card, content.tiles[tile]
    card.tile, card.street, card.column = tile, street, table.cards[before].column + 1
    for route in range(ROUTES):
        card.exits[route] = NONE
    card.exits[Route.BEHIND] = before
    if row.last_building == EDGE and street > 0:
        table.cards[before].exits[Route.BRANCH] = new
    else:
        table.cards[before].exits[Route.AHEAD] = new
    for other in range(new):
        joined = before != EDGE or other == EDGE
        steps = min(table.distance[before][other] + 1, FAR) if joined else FAR
        table.distance[new][other] = table.distance[other][new] = steps
    if tile < content.building_count:
        card.building_behind, card.blocked = row.last_building, printed.blocked
        card.enemies[Side.INSIDE][Tier.X] = printed.indoor
        if row.last_building != EDGE or street == 0:
            table.cards[row.last_building].building_ahead = new
        row.last_building = new
    card.building, row.last_card = row.last_building, new
    announce(table, Happened.LAID, subject=new)
    if street < MAIN_STREETS:
        for other in range(1, new):
            beside = table.cards[other]
            linked = printed.link == Link.PASSAGE or content.tiles[beside.tile].link == Link.PASSAGE
            if linked and beside.street == 1 - street and beside.column == card.column:
                _join_passage(table, new, other)
    if printed.link == Link.CROSSROADS:
        side_street = table.streets[street + MAIN_STREETS]
        side_street.last_card, side_street.buildings_left = new, content.side_street_buildings
        push(table, Step.LAY_BUILDING, argument=street + MAIN_STREETS)
    queue_effects(table, printed.laid, NOBODY, new)
    return new


@rule
def lay_building(state: State, content: Content, frame: Frame) -> None:
    """Lay the next building of a street, and its annexes (ZC-3, ZC-R3).

    The last buildings bring the sure finds and the vehicle, if those are still owed (ZC-R25).
    """
    table, street = state.table, frame.argument
    if table.streets[street].buildings_left == 0:
        return
    due = street < MAIN_STREETS and count_bits(table.finds_owed) >= buildings_left(table)
    finds = table.finds_owed if due else 0
    tile = _draw_tile(state, content, street, first=0, end=content.building_count, finds=finds)
    table.finds_owed = without(table.finds_owed, content.tiles[tile].finds)
    table.streets[street].buildings_left -= 1
    card = lay_card(table, content, street, tile)
    for _ in range(content.tiles[tile].annexes):
        annex = _draw_tile(
            state, content, street, first=content.building_count, end=content.tile_count
        )
        lay_card(table, content, street, annex)
    if street < MAIN_STREETS and table.streets[street].buildings_left == 0:
        last_chance = table.streets[1 - street].buildings_left == 0
        if table.escape == NONE and (last_chance or pick(state.hidden.stream, 2) == 0):
            place_vehicle(state, content, card, seats=content.players)


@rule
def place_vehicle(state: State, content: Content, card: int, seats: int) -> None:
    """A random vehicle with at least so many seats appears, face up (ZC-77, ZC-R23)."""
    table, chosen, matches = state.table, NONE, 0
    for vehicle in range(content.vehicle_count):
        if table.vehicles[vehicle].card == EDGE and content.vehicles[vehicle].seats >= seats:
            matches += 1
            if pick(state.hidden.stream, matches) == 0:
                chosen = vehicle
    if chosen != NONE:
        table.vehicles[chosen].card = card
        announce(table, Happened.VEHICLE, subject=chosen, target=card)
        if table.escape == NONE and content.vehicles[chosen].seats >= content.players:
            table.escape = chosen
        if content.working_vehicles:
            table.vehicles[chosen].working = 1
            table.cards[card].seats += content.vehicles[chosen].seats


@rule
def leads(table: Table, card: int, deed: int, route: int) -> bool:
    """Back goes out of town, Forward in or into a side street, and either through a passage.

    ZC-35 to ZC-38.
    """
    if table.cards[card].exits[route] == NONE:
        return False
    return route == Route.PASSAGE or (route == Route.BEHIND) == (deed == Deed.BACK)


@rule
def begin_move(table: Table, seat: int, deed: int) -> None:
    routes, only = 0, 0
    for route in range(ROUTES):
        if leads(table, table.survivors[seat].card, deed, route):
            routes, only = routes + 1, route
    if routes == 0:
        announce(table, Happened.LAPSED, seat)
    elif routes > 1:
        ask(table, Question.ROUTE, seat, deed)
    else:
        push(table, Step.WALK, seat, only)


@rule
def list_routes(table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask) -> None:
    for route in range(ROUTES):
        mask[Act.GO + route] = leads(table, table.survivors[asked.seat].card, asked.argument, route)


@rule
def choose_route(state: State, content: Content, asked: Frame, kind: Act, route: int) -> None:
    push(state.table, Step.WALK, asked.seat, route)


@rule
def walk(state: State, content: Content, frame: Frame) -> None:
    table, seat = state.table, frame.seat
    survivor = table.survivors[seat]
    card = table.cards[survivor.card].exits[frame.argument]
    survivor.card, survivor.side = card, Side.STREET
    announce(table, Happened.MOVED, seat, place_of(table, seat))
    if card != EDGE:
        reached = table.cards[card]
        queue_effects(table, content.tiles[reached.tile].entered, seat, card)
        if table.streets[reached.street].last_building == reached.building:
            push(table, Step.LAY_BUILDING, argument=reached.street)


@rule
def stand(table: Table, seat: int, side: int) -> None:
    if table.survivors[seat].side != side:
        table.survivors[seat].side = side
        announce(table, Happened.MOVED, seat, place_of(table, seat))


@rule
def list_sides(table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask) -> None:
    mask[Act.STAND + Side.STREET] = mask[Act.STAND + Side.INSIDE] = 1


@rule
def choose_side(state: State, content: Content, asked: Frame, kind: Act, side: int) -> None:
    stand(state.table, asked.seat, side)

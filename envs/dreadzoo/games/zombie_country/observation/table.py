"""Writing what a seat observes at any moment."""

from dreadzoo.engine import count_bits, flag_members, rule, share, total, unary
from dreadzoo.games.zombie_country import reckoning
from dreadzoo.games.zombie_country.actions import FIRST_WORD, Act
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.heuristics import outlook, worth
from dreadzoo.games.zombie_country.observation.fields import (
    Basic,
    Observation,
    SeenSite,
    SeenSurvivor,
    Site,
)
from dreadzoo.games.zombie_country.observation.question import see_item, see_question
from dreadzoo.games.zombie_country.observation.scales import seat_after, signed
from dreadzoo.games.zombie_country.rules.enemies import enemy_of
from dreadzoo.games.zombie_country.rules.inventory import can_search
from dreadzoo.games.zombie_country.rules.places import found_inside, found_outside
from dreadzoo.games.zombie_country.rules.plans import special_of, universal_cards
from dreadzoo.games.zombie_country.rules.survivors import character_of, place_of
from dreadzoo.games.zombie_country.rules.town import buildings_left, can_enter
from dreadzoo.games.zombie_country.state import (
    BASIC_DEEDS,
    DECK,
    DEEDS,
    DISCARD,
    EDGE,
    FACE_DOWN,
    FISTS,
    HAND,
    MAX_ITEMS,
    MAX_PARTS,
    MAX_SYMBOLS,
    NEEDS,
    NONE,
    ROUTES,
    SLOTS,
    TIERS,
    Pile,
    Question,
    Route,
    Secrets,
    Side,
    Table,
)
from dreadzoo.games.zombie_country.vocabulary import DUSK_CARDS


@rule
def observe(table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation) -> None:
    _see_game(table, secrets, content, seen)
    _see_self(table, secrets, content, seat, seen)
    _see_way(table, secrets, content, seat, seen)
    _see_town(table, secrets, content, seat, seen)
    for step in range(content.players):
        other = seat_after(content, seat, step)
        _see_survivor(table, secrets, content, seat, other=other, seen=seen.survivors[step])
    _see_messages(table, content, seat, seen)
    offering = table.question.kind == Question.ACCEPT and table.question.argument == seat
    for slot in range(table.counts[HAND + seat]):
        see_item(table, content, seat, secrets.hand[slot], seen.hand[slot])
        seen.hand[slot].suits = offering and secrets.hand[slot] == secrets.gift
    if table.question.seat == seat:
        see_question(table, secrets, content, seat, seen)


@rule
def _see_messages(table: Table, content: Content, seat: int, seen: Observation) -> None:
    for index in range(table.message_count):
        message = table.messages[index]
        speaker = seen.survivors[seat_after(content, message.seat, content.players - seat)]
        speaker.said[message.word] = share(2 - message.age, 2)
        action = FIRST_WORD + message.word
        if message.card == 0:
            continue
        if action >= Act.SYMBOL:
            if message.age == 0:
                speaker.second_symbol = share(1 + action - Act.SYMBOL, MAX_SYMBOLS)
        elif action == Act.GOAL:
            steps = reckoning.walk_length(table, table.survivors[seat].card, message.card)
            speaker.goal_distance = share(steps, 20)
            speaker.goal_depth = share(table.distance[EDGE][message.card], 30)
        else:
            speaker.report_depth = share(table.distance[EDGE][message.card], 30)


@rule
def _see_game(table: Table, secrets: Secrets, content: Content, seen: Observation) -> None:
    deck, main, dusk = table.event_deck, table.event_deck.unseen[Pile.MAIN], content.dusk_cards
    seen.talk[content.talk], seen.talk_noise = 1, content.talk_noise
    seen.round, seen.players = share(table.round, 60), share(content.players, 4)
    seen.dusk_left = share(content.dusk_track - table.dusk, 8)
    seen.dusk_cards = share(total(dusk), DUSK_CARDS)
    ahead = 0
    for card in range(DUSK_CARDS):
        ahead += deck.seen[content.event_count + card] == Pile.ACTIVE
    seen.dusk_ahead = share(ahead, DUSK_CARDS)
    seen.main_deck = share(total(main), 40)
    seen.active_deck = share(deck.active, 40)
    seen.item_deck = share(table.counts[DECK], MAX_ITEMS)
    for family in range(NEEDS):
        seen.discarded[family] = share(secrets.tally[DISCARD].families[family], 16)
    seen.buildings_left = share(buildings_left(table), 8)
    food = reckoning.team_food(table, secrets, content)
    seen.team_food = share(food, content.players * content.food_to_win)
    for tier in range(TIERS):
        enemy, card_seen = enemy_of(table, content, tier), seen.enemy_types[tier]
        card_seen.defence, card_seen.health = share(enemy.defence, 10), share(enemy.health, 4)
        card_seen.attacks, card_seen.speed = share(enemy.attacks, 3), share(enemy.speed, 2)
        card_seen.threshold, card_seen.range = share(enemy.threshold, 6), share(enemy.range, 3)
        card_seen.marker = table.markers[tier]


@rule
def _basic(table: Table, content: Content, seat: int, deed: int) -> int:
    basic = reckoning.basic_deed(table, content, seat, deed)
    return Basic.EFFECTS_ONLY.value if basic == NONE else basic


@rule
def _see_self(
    table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation
) -> None:
    survivor, character = table.survivors[seat], character_of(table, content, seat)
    cards = universal_cards(table, secrets, content, seat)
    unary(seen.cards_in_hand, cards)
    unary(seen.stamina_at_least, survivor.stamina)
    for deed in range(DEEDS):
        if survivor.pending[deed]:
            seen.pending[_basic(table, content, seat, deed)] = 1
        if secrets.plan[deed]:
            seen.laid[_basic(table, content, seat, deed)] = 1
    for index in range(character.special_count):
        special = special_of(table, content, seat, BASIC_DEEDS + index)
        seen.specials[index].does[_basic(table, content, seat, BASIC_DEEDS + index)] = 1
        seen.specials[index].affordable = survivor.stamina > special.cost
        if special.mode != NONE:
            seen.specials[index].mode[special.mode] = 1
    seen.weary, seen.wounds = survivor.stamina < character.stamina, share(survivor.wounds, 8)
    seen.room = share(character.capacity - secrets.load, 10)
    seen.fists = share(worth.weapon_rating(table, content, seat, FISTS), 16)
    seen.character, seen.needs_silence = share(survivor.character + 1, 16), character.needs_silence
    seen.danger = share(reckoning.threat(table, content, survivor.card, survivor.side), 4)
    seen.under_fire = share(reckoning.under_fire(table, content, survivor.card), 4)
    seen.fed = secrets.stock[HAND + seat].food >= content.food_to_win
    seen.has_news = reckoning.has_news(table, secrets, content, seat)


@rule
def _see_way(
    table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation
) -> None:
    here, wanted = table.survivors[seat].card, outlook.wants(table, secrets, content, seat)
    needed = reckoning.parts_needed(table, content)
    flag_members(seen.parts_needed, needed)
    flag_members(seen.parts_unfound, wanted & outlook.ALL_PARTS)
    seen.wants_food, seen.delivering = wanted & outlook.FOOD != 0, wanted & outlook.DELIVERY != 0
    seen.retreating = wanted & outlook.RETREAT != 0
    if table.escape != NONE:
        vehicle = table.vehicles[table.escape]
        seen.vehicle_known, seen.vehicle_works = 1, vehicle.working
        seen.vehicle_distance = share(reckoning.walk_length(table, here, vehicle.card), 20)
        seen.hopeless = outlook.is_hopeless(table, content, wanted)
    _see_site(table, secrets, content, seat, card=here, wanted=wanted, seen=seen.sites[Site.HERE])
    for route in range(ROUTES):
        beside = table.cards[here].exits[route]
        if beside != NONE:
            _see_site(
                table, secrets, content, seat, card=beside, wanted=wanted, seen=seen.sites[route]
            )
    goal = outlook.goal_from(table, secrets, content, seat, card=here, wanted=wanted)
    if goal != here:
        seen.goal_distance = share(reckoning.walk_length(table, here, goal), 20)
        seen.way_now[outlook.route_towards(table, here, goal)] = 1
    start = outlook.projected_card(table, content, seat, goal)
    if start != here:
        goal = outlook.goal_from(table, secrets, content, seat, card=start, wanted=wanted)
    seen.chore_left[
        outlook.chore_left(table, secrets, content, seat, card=start, goal=goal, wanted=wanted)
    ] = 1
    route, end = outlook.way_on(table, start, goal)
    if route != NONE:
        seen.way_next[route] = 1
    for site, card in ((Site.PROJECTED.value, start), (Site.BEYOND.value, end)):
        if card == here:
            seen.sites[site] = seen.sites[Site.HERE]
        elif card == table.cards[here].exits[Route.AHEAD]:
            seen.sites[site] = seen.sites[Site.AHEAD]
        else:
            _see_site(
                table, secrets, content, seat, card=card, wanted=wanted, seen=seen.sites[site]
            )


@rule
def _see_site(
    table: Table,
    secrets: Secrets,
    content: Content,
    seat: int,
    card: int,
    wanted: int,
    seen: SeenSite,
) -> None:
    spot = table.cards[card]
    seen.exists, seen.company = 1, share(reckoning.company(table, content, seat, card), 3)
    seen.chore[outlook.chore_at(table, secrets, content, seat, card=card, wanted=wanted)] = 1
    seen.found[Side.STREET] = share(table.counts[found_outside(card)], SLOTS)
    if card == EDGE:
        seen.is_edge = 1
        return
    street = reckoning.threat(table, content, card, Side.STREET)
    if street:
        seen.threat[Side.STREET] = share(street, 4)
        for tier in range(TIERS):
            seen.enemies[tier] = share(spot.enemies[Side.STREET][tier], 4)
    seen.face_down = share(table.counts[FACE_DOWN + card], 4)
    if spot.structures:
        seen.structures = share(count_bits(spot.structures), 3)
    if spot.building != card:
        return
    tile, inside = content.tiles[spot.tile], reckoning.threat(table, content, card, Side.INSIDE)
    seen.open, seen.blocked, seen.assault = can_enter(table, card), spot.blocked, spot.assault
    seen.threat[Side.INSIDE], seen.intensity = share(inside, 4), share(tile.intensity, 4)
    seen.safer_inside = inside < street and not spot.blocked
    seen.found[Side.INSIDE] = share(table.counts[found_inside(card)], SLOTS)
    if can_search(table, content, card):
        seen.searchable = share(2 - (spot.searched_by != 0), 2)
        seen.search_modifier = signed(tile.search, 4)
    if tile.guaranteed and not spot.searched_by:
        seen.guarantee = share(3 if tile.parts else 2 if tile.food else 1, 3)


@rule
def _see_town(
    table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation
) -> None:
    here = table.survivors[seat].card
    for card in range(table.card_count):
        shown, street = seen.town[card], table.cards[card].enemies[Side.STREET]
        shown.distance = share(1 + reckoning.walk_length(table, here, card), 40)
        shown.searchable = can_search(table, content, card)
        shown.enemies = share(total(street), 8)
        food = reckoning.food_on(secrets, card)
        shown.food = share(food, 6)
    for vehicle in range(content.vehicle_count):
        card = table.vehicles[vehicle].card
        if card != EDGE:
            printed, parked = content.vehicles[vehicle], seen.vehicles[vehicle]
            parked.seats, parked.here = share(printed.seats, 4), card == here
            parked.depth = share(table.distance[EDGE][card], 30)
            if not table.vehicles[vehicle].working:
                flag_members(parked.lacks, printed.parts)


@rule
def _see_survivor(
    table: Table, secrets: Secrets, content: Content, seat: int, other: int, seen: SeenSurvivor
) -> None:
    survivor, stock = table.survivors[other], secrets.stock[HAND + other]
    character = character_of(table, content, other)
    seen.health_left = share(character.health - survivor.wounds, 10)
    seen.cards = share(character.cards, 8)
    for index in range(character.special_count):
        seen.specials[index] = share(1 + _basic(table, content, other, BASIC_DEEDS + index), 5)
    seen.stamina, seen.loudness = share(survivor.stamina, 10), share(survivor.loudness, 6)
    seen.silent, seen.is_start_player = survivor.silent, table.start_player == other
    seen.depth = share(table.distance[EDGE][survivor.card], 30)
    seen.distance = share(
        reckoning.walk_length(table, table.survivors[seat].card, survivor.card), 8
    )
    seen.same_place, seen.inside = place_of(table, other) == place_of(table, seat), survivor.side
    seen.planned, seen.finished = share(survivor.planned, 4), survivor.finished
    if table.counts[HAND + other]:
        seen.items, seen.overloaded = share(table.counts[HAND + other], SLOTS), survivor.overloaded
        tally = secrets.tally[HAND + other]
        seen.food, seen.ammo = share(stock.food, 6), share(survivor.ammo, 12)
        seen.arms = share(tally.accuracy, 12)
        for family in range(NEEDS):
            seen.known[family] = share(tally.families[family], 4)
        for part in range(MAX_PARTS):
            seen.parts[part] = stock.parts[part] > 0
    if survivor.armed:
        seen.weapon = share(worth.weapon_rating(table, content, other, survivor.weapon), 16)
    for deed in range(DEEDS):
        seen.plan[deed] = secrets.plan[deed] if other == seat else survivor.shown_plan[deed]
        seen.revealed[deed] = share(survivor.revealed[deed] + survivor.pending[deed], 2)

"""What holds in every position, beyond the ranges that the state declares."""

from dreadzoo.engine import count_bits, rule, total, without
from dreadzoo.games.zombie_country.actions import FIRST_WORD
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.rules.beliefs import believe, on_display
from dreadzoo.games.zombie_country.rules.enemies import enemies_at, enemy_of, with_wounds
from dreadzoo.games.zombie_country.rules.events import unseen_of
from dreadzoo.games.zombie_country.rules.items import net_weight
from dreadzoo.games.zombie_country.rules.places import card_of, place_count
from dreadzoo.games.zombie_country.rules.plans import universal_cards
from dreadzoo.games.zombie_country.rules.survivors import character_of
from dreadzoo.games.zombie_country.rules.talk import last_said
from dreadzoo.games.zombie_country.rules.town import buildings_left, can_enter
from dreadzoo.games.zombie_country.state import (
    BASIC_DEEDS,
    DECK,
    DEEDS,
    EDGE,
    FACE_DOWN,
    FISTS,
    FOUND,
    HAND,
    HOLDERS,
    MAIN_STREETS,
    MAX_ENEMY_HEALTH,
    MAX_EVENT_CARDS,
    MAX_ITEMS,
    MAX_PARTS,
    MAX_STREETS,
    MAX_VEHICLES,
    NEEDS,
    NONE,
    ROUTES,
    TIERS,
    UNKNOWN,
    Ending,
    Pile,
    Route,
    Secrets,
    Side,
    State,
    Table,
)
from dreadzoo.games.zombie_country.vocabulary import DUSK_CARDS


@rule
def check(state: State, content: Content) -> None:
    table = state.table
    _check_round(table, content)
    _check_items(state, content)
    for seat in range(content.players):
        _check_survivor(state, content, seat)
        _check_hand(state, content, seat)
        _check_beliefs(state.secrets[seat], content)
    _check_streets(table, content)
    for card in range(table.card_count):
        _check_card(table, content, card)
    _check_vehicles(table, content)
    _check_enemies(table, content)
    _check_events(table, content)
    _check_messages(table, content)


@rule
def _check_round(table: Table, content: Content) -> None:
    if table.start_player >= content.players or table.turn.open > content.players:
        raise AssertionError("start_player or turn.open is a seat that nobody plays")
    if table.dusk >= content.dusk_track + table.over:
        raise AssertionError("the game goes on with dusk at the end of its track")
    if (table.ending != Ending.NONE) != (table.over != 0):
        raise AssertionError("ending and over disagree")


@rule
def _check_items(state: State, content: Content) -> None:
    table, where = state.table, state.hidden.holder
    for holder in range(DECK, HOLDERS):
        count = table.counts[holder] + 0
        for item in range(content.item_count if count else 0):
            count -= where[item] == holder
        if count != 0:
            raise AssertionError("a holder's count of items is wrong")
    if table.counts[UNKNOWN] or total(table.counts) != content.item_count:
        raise AssertionError("an item was made or lost")
    for item in range(content.item_count, MAX_ITEMS):
        if where[item] != UNKNOWN:
            raise AssertionError("an item that the pack lacks has a holder")
    for item in range(content.item_count):
        if table.ammo_spent[item] > content.items[item].ammo:
            raise AssertionError("a weapon's ammo_spent is more than it holds")
        for seat in range(content.players):
            secrets = state.secrets[seat]
            if secrets.sure[item] and secrets.believed[item] != where[item]:
                raise AssertionError("a survivor is sure of something untrue")
            plain = where[item] == HAND + seat or on_display(table, content, item, where[item])
            if plain and not secrets.sure[item]:
                raise AssertionError("a survivor does not know an item in plain sight")


@rule
def _check_survivor(state: State, content: Content, seat: int) -> None:
    table, secrets = state.table, state.secrets[seat]
    survivor, character = table.survivors[seat], character_of(table, content, seat)
    if survivor.character >= content.character_count:
        raise AssertionError("a survivor's character is not in the pack")
    if (
        total(secrets.plan) != survivor.planned
        or universal_cards(table, secrets, content, seat) < 0
    ):
        raise AssertionError("an action card was made or lost")
    for deed in range(BASIC_DEEDS + character.special_count, DEEDS):
        if secrets.plan[deed] or survivor.revealed[deed] or survivor.pending[deed]:
            raise AssertionError("a survivor plays a special that the character lacks")
    if survivor.stamina > character.stamina:
        raise AssertionError("a survivor's stamina is more than the character's")
    if survivor.wounds >= character.health + table.over:
        raise AssertionError("the game goes on with a dead survivor")
    if survivor.card >= table.card_count:
        raise AssertionError("a survivor is off the map")
    if survivor.side == Side.INSIDE and not can_enter(table, survivor.card):
        raise AssertionError("a survivor is inside where there is no way in")


@rule
def _check_hand(state: State, content: Content, seat: int) -> None:
    table, secrets = state.table, state.secrets[seat]
    survivor, capacity = table.survivors[seat], character_of(table, content, seat).capacity
    load, food, ammo = 0, 0, 0
    for slot in range(table.counts[HAND + seat]):
        item = secrets.hand[slot]
        load += net_weight(content, item)
        food += content.items[item].food
        ammo += content.items[item].ammo - table.ammo_spent[item]
        if state.hidden.holder[item] != HAND + seat:
            raise AssertionError("a hand lists an item that is elsewhere")
    if load != secrets.load or ammo != survivor.ammo or food != secrets.stock[HAND + seat].food:
        raise AssertionError("a hand's totals are wrong")
    if load > capacity + 1 or survivor.overloaded != (load > capacity):
        raise AssertionError("a survivor's load breaks the carrying rules")
    wields = survivor.armed and survivor.weapon != FISTS
    if wields and state.hidden.holder[survivor.weapon] != HAND + seat:
        raise AssertionError("a survivor's weapon is not in hand")


@rule
def _check_beliefs(secrets: Secrets, content: Content) -> None:
    recounted, wrong = Secrets(), 0
    for item in range(content.item_count):
        believe(recounted, content, item, secrets.believed[item], sure=False)
    for holder in range(FACE_DOWN):
        stock, expected = secrets.stock[holder], recounted.stock[holder]
        wrong += stock.food != expected.food
        for part in range(MAX_PARTS):
            wrong += stock.parts[part] != expected.parts[part]
    for holder in range(FOUND):
        tally, recount = secrets.tally[holder], recounted.tally[holder]
        wrong += tally.accuracy != recount.accuracy
        for family in range(NEEDS):
            wrong += tally.families[family] != recount.families[family]
    if wrong:
        raise AssertionError("a survivor's stock or tally differs from what is believed")


@rule
def _check_streets(table: Table, content: Content) -> None:
    for street in range(MAX_STREETS):
        row, most = table.streets[street], content.side_street_buildings + 0
        if street < MAIN_STREETS:
            most = content.street_buildings * (street < content.streets)
        if row.buildings_left > most:
            raise AssertionError("a street's buildings_left is more than the scenario lays")
        if max(row.last_card, row.last_building) >= table.card_count:
            raise AssertionError("a street ends off the map")
    for tile in range(content.tile_count):
        if table.tiles_laid[tile] > content.tiles[tile].copies:
            raise AssertionError("tiles_laid is more than the pack's copies")
    if without(table.finds_owed, content.sure_finds):
        raise AssertionError("finds_owed has a find that the scenario lacks")
    left = buildings_left(table)
    if count_bits(table.finds_owed) > left or (left == 0 and table.escape == NONE):
        raise AssertionError("the town can no longer get what a win needs")


@rule
def _leads_to(table: Table, start: int, end: int) -> bool:
    for route in range(ROUTES):
        if table.cards[start].exits[route] == end:
            return True
    return False


@rule
def _check_card(table: Table, content: Content, card: int) -> None:
    spot = table.cards[card]
    if spot.tile >= content.tile_count or (spot.tile == NONE) != (card == EDGE):
        raise AssertionError("a card's tile is not in the pack, or the edge has one")
    if max(spot.building, spot.building_ahead, spot.building_behind) >= table.card_count:
        raise AssertionError("a card's building is off the map")
    if (spot.exits[Route.BEHIND] == NONE) != (card == EDGE):
        raise AssertionError("a card's exits do not lead back to the edge")
    for route in range(ROUTES):
        beside = spot.exits[route]
        if beside == NONE:
            continue
        if beside >= table.card_count or not _leads_to(table, beside, card):
            raise AssertionError("one of a card's exits leads off the map, or only one way")
        if table.distance[card][beside] != 1:
            raise AssertionError("neighbouring cards are not one step apart")
    for other in range(card + 1):
        steps = table.distance[card][other]
        if steps != table.distance[other][card] or (steps == 0) != (other == card):
            raise AssertionError("a distance between two cards is impossible")


@rule
def _check_vehicles(table: Table, content: Content) -> None:
    for vehicle in range(MAX_VEHICLES):
        card = table.vehicles[vehicle].card
        if card >= table.card_count or (card != EDGE and vehicle >= content.vehicle_count):
            raise AssertionError("a vehicle is off the map, or not in the pack")
        if card == EDGE and (table.vehicles[vehicle].working or vehicle == table.escape):
            raise AssertionError("a vehicle that has not appeared is working, or is the escape")
    for card in range(table.card_count):
        seats = 0
        for vehicle in range(content.vehicle_count):
            if table.vehicles[vehicle].card == card and table.vehicles[vehicle].working:
                seats += content.vehicles[vehicle].seats
        if seats != table.cards[card].seats:
            raise AssertionError("a card's seats are not those of its working vehicles")


@rule
def _check_enemies(table: Table, content: Content) -> None:
    for tier in range(TIERS):
        health = enemy_of(table, content, tier).health
        if health == 0:
            raise AssertionError("one of the enemy_types is not in the pack")
        for place in range(place_count(table)):
            if card_of(place) == EDGE and enemies_at(table, place, tier):
                raise AssertionError("an enemy has left town")
            if table.cards[card_of(place)].arriving[tier]:
                raise AssertionError("enemies are still arriving after the migration")
            for wounds in range(MAX_ENEMY_HEALTH):
                count = with_wounds(table, place, tier, wounds)
                if count < 0 or (count > 0 and wounds >= health):
                    raise AssertionError("the wounded enemies do not add up")


@rule
def _check_events(table: Table, content: Content) -> None:
    deck, cards = table.event_deck, total(content.piles) + total(content.dusk_cards)
    active = total(deck.unseen[Pile.ACTIVE])
    dusk = total(content.dusk_cards) - total(deck.unseen_dusk)
    for tier in range(TIERS):
        cards -= unseen_of(table, tier)
    for event in range(MAX_EVENT_CARDS):
        if deck.seen[event] != Pile.MAIN:
            if event >= content.event_count + DUSK_CARDS:
                raise AssertionError("an event card that the pack lacks has been seen")
            cards -= 1
            dusk -= event >= content.event_count
            active += deck.seen[event] == Pile.ACTIVE
    if cards != 0 or dusk != 0 or active != deck.active:
        raise AssertionError("an event card was made or lost")


@rule
def _check_messages(table: Table, content: Content) -> None:
    for index in range(table.message_count):
        message = table.messages[index]
        if message.seat >= content.players or message.card >= table.card_count:
            raise AssertionError("a message is from an empty seat, or names a card off the map")
        if last_said(table, message.seat, FIRST_WORD + message.word) != index:
            raise AssertionError("a seat's message is listed twice")

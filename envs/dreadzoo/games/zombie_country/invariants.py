"""What holds in every position."""

from dreadzoo.engine import rule
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.rules.beliefs import on_display
from dreadzoo.games.zombie_country.rules.enemies import enemies_at, enemy_of, with_wounds
from dreadzoo.games.zombie_country.rules.items import net_weight
from dreadzoo.games.zombie_country.rules.plans import universal_cards
from dreadzoo.games.zombie_country.rules.survivors import character_of
from dreadzoo.games.zombie_country.rules.town import can_enter
from dreadzoo.games.zombie_country.state import (
    DECK,
    DEEDS,
    EDGE,
    HAND,
    HOLDERS,
    MAX_ENEMY_HEALTH,
    MAX_LOUDNESS,
    NONE,
    ROUTES,
    TIERS,
    Pile,
    Side,
    State,
    Table,
)
from dreadzoo.games.zombie_country.vocabulary import DUSK_CARDS


@rule
def check(state: State, content: Content) -> None:
    _check_items(state, content)
    for seat in range(content.players):
        _check_survivor(state, content, seat)
    _check_town(state.table, content)
    _check_events(state.table, content)


@rule
def _check_items(state: State, content: Content) -> None:
    table, where = state.table, state.hidden.holder
    counted = 0
    for holder in range(DECK, HOLDERS):
        count = table.counts[holder] + 0
        counted += count
        for item in range(content.item_count if count else 0):
            count -= where[item] == holder
        if count != 0:
            raise AssertionError("a holder's count of items is wrong")
    if counted != content.item_count:
        raise AssertionError("an item was made or lost")
    for item in range(content.item_count):
        if not 0 <= table.ammo_spent[item] <= content.items[item].ammo:
            raise AssertionError("a weapon's ammunition is out of range")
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
    load, food, ammo, planned = 0, 0, 0, 0
    for slot in range(table.counts[HAND + seat]):
        item = secrets.hand[slot]
        load += net_weight(content, item)
        food += content.items[item].food
        ammo += content.items[item].ammo - table.ammo_spent[item]
        if state.hidden.holder[item] != HAND + seat:
            raise AssertionError("a hand lists an item that is elsewhere")
    if load != secrets.load or ammo != survivor.ammo or food != secrets.stock[HAND + seat].food:
        raise AssertionError("a hand's totals are wrong")
    if load > character.capacity + 1 or survivor.overloaded != (load > character.capacity):
        raise AssertionError("a survivor's load breaks the carrying rules")
    for deed in range(DEEDS):
        planned += secrets.plan[deed]
    if planned != survivor.planned or universal_cards(table, secrets, content, seat) < 0:
        raise AssertionError("an action card was made or lost")
    if not (0 <= survivor.stamina <= character.stamina and 0 <= survivor.loudness <= MAX_LOUDNESS):
        raise AssertionError("stamina or loudness is out of range")
    if not 0 <= survivor.wounds < character.health + table.over:
        raise AssertionError("the game goes on with a dead survivor")
    if not 0 <= survivor.card < table.card_count:
        raise AssertionError("a survivor is off the map")
    if survivor.side == Side.INSIDE and not can_enter(table, survivor.card):
        raise AssertionError("a survivor is inside where there is no way in")


@rule
def _check_town(table: Table, content: Content) -> None:
    for card in range(table.card_count):
        for route in range(ROUTES):
            beside = table.cards[card].exits[route]
            if beside != NONE and table.distance[card][beside] != 1:
                raise AssertionError("neighbouring cards are not one step apart")
    for place in range(2 * table.card_count):
        for tier in range(TIERS):
            if place >> 1 == EDGE and enemies_at(table, place, tier):
                raise AssertionError("an enemy has left town")
            for wounds in range(MAX_ENEMY_HEALTH):
                count = with_wounds(table, place, tier, wounds)
                if count < 0 or (count > 0 and wounds >= enemy_of(table, content, tier).health):
                    raise AssertionError("the wounded enemies do not add up")
    if table.streets[0].buildings_left + table.streets[1].buildings_left == 0 and (
        table.finds_owed or table.escape == NONE
    ):
        raise AssertionError("the town is complete but lacks what a win needs")


@rule
def _check_events(table: Table, content: Content) -> None:
    deck, cards, active = table.event_deck, 0, 0
    for tier in range(TIERS):
        cards += content.piles[tier] + content.dusk_cards[tier]
        cards -= deck.unseen[0][tier] + deck.unseen[1][tier] + deck.unseen[2][tier]
        active += deck.unseen[Pile.ACTIVE][tier]
    for event in range(content.event_count + DUSK_CARDS):
        cards -= deck.seen[event] != Pile.MAIN
        active += deck.seen[event] == Pile.ACTIVE
    if cards != 0 or active != deck.active:
        raise AssertionError("an event card was made or lost")

"""The order of a round, and the checks at its end."""

from dreadzoo.engine import Frame, announce, clear, push, rule
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.rules.places import found_inside, found_outside, place_count
from dreadzoo.games.zombie_country.rules.survivors import add_loudness, end_game, in_turn
from dreadzoo.games.zombie_country.rules.talk import age_messages
from dreadzoo.games.zombie_country.state import (
    EDGE,
    HAND,
    MAX_ENEMY_HEALTH,
    MAX_ROUNDS,
    TIERS,
    Ending,
    Happened,
    Phase,
    State,
    Step,
    Table,
)

_TOO_LONG = f"the game is past the capacity of {MAX_ROUNDS} rounds"


@rule
def start_round(state: State, content: Content) -> None:
    """The next seat starts, and the six phases go on the agenda, the last first (ZC-1, ZC-2)."""
    table = state.table
    if table.round == MAX_ROUNDS:
        raise OverflowError(_TOO_LONG)
    table.round += 1
    table.start_player = in_turn(table, content, index=1)
    table.phase = Phase.LOUDNESS
    announce(table, Happened.ROUND, table.start_player, table.round)
    age_messages(table)
    push(table, Step.END_ROUND)
    push(table, Step.COUNTER_ATTACK)
    for index in range(content.players - 1, -1, -1):
        push(table, Step.OFFER_STRIKE, in_turn(table, content, index))
    push(table, Step.BEGIN_ACTIONS)
    push(table, Step.REVEAL)
    for index in range(content.players - 1, -1, -1):
        push(table, Step.DRAW_EVENT, in_turn(table, content, index))
    push(table, Step.MIGRATE)
    push(table, Step.LOUDNESS)


@rule
def quieten(state: State, content: Content, frame: Frame) -> None:
    """Phase 1: token holders lose 1 loudness, and the others get the token back (ZC-7)."""
    for seat in range(content.players):
        survivor = state.table.survivors[seat]
        add_loudness(state.table, seat, -survivor.silent)
        survivor.silent = 1
    state.table.phase = Phase.MIGRATION


@rule
def _food(state: State, content: Content, holder: int) -> int:
    food = 0
    for item in range(content.item_count):
        if state.hidden.holder[item] == holder:
            food += content.items[item].food
    return food


@rule
def _has_won(state: State, content: Content) -> bool:
    """The team wins with a seat for each in a working vehicle, and enough food on its card.

    ZC-71, ZC-R23.
    """
    table = state.table
    for seat in range(content.players):
        card = table.survivors[seat].card
        if table.cards[card].seats == 0:
            return False
        food = _food(state, content, found_outside(card)) + _food(
            state, content, found_inside(card)
        )
        riders = 0
        for other in range(content.players):
            if table.survivors[other].card == card:
                riders += 1
                food += _food(state, content, HAND + other)
        if table.cards[card].seats < riders or food < riders * content.food_to_win:
            return False
    return True


@rule
def _has_withdrawn(state: State, content: Content) -> bool:
    """The team withdraws when all are at the edge with enough food between them (ZC-75, ZC-R24)."""
    food = 0
    for seat in range(content.players):
        if state.table.survivors[seat].card != EDGE:
            return False
        food += state.secrets[seat].stock[HAND + seat].food
    return food >= content.players * content.food_to_withdraw


@rule
def _heal_enemies(table: Table) -> None:
    """Enemies heal, and a wounded one leaves a marker on its type for a round (ZC-64, ZC-R16)."""
    clear(table.markers)
    if table.fought:
        for place in range(place_count(table)):
            for tier in range(TIERS):
                for level in range(MAX_ENEMY_HEALTH - 1):
                    if table.wounded[place][tier][level]:
                        table.wounded[place][tier][level], table.markers[tier] = 0, 1
    table.fought = 0


@rule
def end_round(state: State, content: Content, frame: Frame) -> None:
    """Clear what lasts a round, then look for a win or a withdrawal (ZC-R24)."""
    table = state.table
    _heal_enemies(table)
    table.dusk_advanced = 0
    for card in range(table.card_count):
        table.cards[card].assault = table.cards[card].just_emptied = 0
    for seat in range(content.players):
        survivor = table.survivors[seat]
        survivor.finished = survivor.armed = survivor.weapon = survivor.weapon_heard = 0
        survivor.fought_on = 0
    if _has_won(state, content):
        end_game(table, content, Ending.ESCAPED)
    elif _has_withdrawn(state, content):
        end_game(table, content, Ending.WITHDREW)

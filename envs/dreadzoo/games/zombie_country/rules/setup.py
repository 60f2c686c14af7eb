"""Laying out a game."""

from dreadzoo.engine import bit, pick, pick_bit, push, rule, without
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.content.soundness import OPENING_CARDS
from dreadzoo.games.zombie_country.rules.survivors import character_of
from dreadzoo.games.zombie_country.state import (
    DECK,
    EDGE,
    NONE,
    ROUTES,
    TIERS,
    Deed,
    Pile,
    State,
    Step,
    Tier,
)


@rule
def _deal_character(state: State, content: Content, seat: int) -> int:
    if content.chosen[seat] != NONE:
        return content.chosen[seat]
    left = bit(content.character_count) - 1
    for earlier in range(seat):
        left = without(left, bit(state.table.survivors[earlier].character))
    return pick_bit(state.hidden.stream, left)


@rule
def setup(state: State, content: Content) -> None:
    """Deal the characters, stack the decks and lay the two opening buildings (ZC-R1, ZC-R2)."""
    table = state.table
    for seat in range(content.players):
        survivor = table.survivors[seat]
        survivor.character = _deal_character(state, content, seat)
        survivor.stamina, survivor.silent = character_of(table, content, seat).stamina, 1
        survivor.planned = survivor.plan_shown = 1
        survivor.shown_plan[Deed.FORWARD] = state.secrets[seat].plan[Deed.FORWARD] = 1
    table.start_player = pick(state.hidden.stream, content.players)
    table.enemy_types = content.first_enemies
    deck = table.event_deck
    for tier in range(TIERS):
        deck.unseen[Pile.MAIN][tier] = content.piles[tier] + content.dusk_cards[tier]
    deck.unseen_dusk = content.dusk_cards
    deck.active = deck.unseen[Pile.ACTIVE][Tier.X] = OPENING_CARDS * content.players
    deck.unseen[Pile.MAIN][Tier.X] -= deck.active
    table.counts[DECK] = content.item_count
    for item in range(content.item_count):
        state.hidden.holder[item] = DECK
    table.card_count, table.cards[EDGE].tile = 1, NONE
    for route in range(ROUTES):
        table.cards[EDGE].exits[route] = NONE
    table.escape, table.finds_owed = NONE, content.sure_finds
    for street in range(content.streets):
        table.streets[street].buildings_left = content.street_buildings
    push(table, Step.LAY_BUILDING, argument=content.streets - 1)
    push(table, Step.LAY_BUILDING, argument=0)

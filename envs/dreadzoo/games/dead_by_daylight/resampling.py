"""Dealing anew all that one seat cannot know: plans, items and perk picks.

Face-down props need nothing, since a tile is only drawn as it is turned over.
"""

from dreadzoo.engine import bit, clear, draw, has, members, pick, pick_bit, rule, without
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.rules.board import in_turn_order
from dreadzoo.games.dead_by_daylight.rules.cards import private_of, unspent_cards
from dreadzoo.games.dead_by_daylight.rules.draft import first_perk, perk_set
from dreadzoo.games.dead_by_daylight.state import Phase, State, Table
from dreadzoo.games.dead_by_daylight.vocabulary import (
    KILLER,
    KILLER_SEAT,
    MAX_ITEMS,
    NONE,
    PERK_SLOTS,
    PIECES,
    SURVIVORS,
    Mode,
)

CARD_BITS = 3
_ATTEMPTS = 10_000


@rule
def redeal(state: State, content: Content, seat: int) -> None:
    for who in range(PIECES):
        if content.seat_of[who] != seat:
            deal_plan(state, content, who, 0)
    _deal_items(state, content, seat)
    if state.table.phase == Phase.SETUP and content.mode != Mode.ADEPT:
        _deal_draft(state, content, seat)


@rule
def _shown_cards(table: Table, who: int) -> int:
    found = 0
    if who != NONE:
        for slot in range(table.pieces[who].planned):
            if table.pieces[who].shown[slot] != NONE:
                found |= bit(table.pieces[who].shown[slot])
    return found


@rule
def deal_plan(state: State, content: Content, who: int, guess: int) -> None:
    """`guess` has `CARD_BITS` for each slot: 0, or 1 more than a card to deal if it may be."""
    table, partner, private = state.table, content.partner[who], private_of(state, content, who)
    piece = table.pieces[who]
    taken = _shown_cards(table, who) | _shown_cards(table, partner)
    if NONE < partner < who and table.pieces[partner].planned:
        taken |= bit(private_of(state, content, partner).plan[0])
    if who == KILLER and table.returned_card != NONE:
        taken |= bit(table.returned_card)
    for slot in range(piece.planned):
        card = piece.shown[slot]
        if card == NONE:
            possible = without(unspent_cards(table, content, who), taken)
            card = (guess >> slot * CARD_BITS) % bit(CARD_BITS) - 1
            if card == NONE or not has(possible, card):
                card = pick_bit(state.hidden.stream, possible)
            taken |= bit(card)
        private.plan[slot] = card


@rule
def _deal_items(state: State, content: Content, seat: int) -> None:
    table, deck = state.table, state.hidden.item_deck
    for _ in range(_ATTEMPTS):
        for item in range(MAX_ITEMS):
            deck[item] = content.items[item].count - table.item_discards[item]
            for own in state.secrets[seat].pieces:
                deck[item] -= own.items[item]
        possible = True
        for who in range(SURVIVORS):
            if content.seat_of[who] != seat:
                held = private_of(state, content, who).items
                clear(held)
                for _ in range(table.pieces[who].items):
                    item = draw(state.hidden.stream, deck)
                    held[item] += 1
                    possible = possible and not has(table.pieces[who].ruled_out_items, item)
        if possible:
            return
    raise RuntimeError("no deal of the items agrees with what the seat knows")


@rule
def _deal_draft(state: State, content: Content, seat: int) -> None:
    table, killer = state.table, private_of(state, content, KILLER)
    if seat != KILLER_SEAT and table.pieces[KILLER].has_offer:
        killer.offer = content.killer_deck
        if content.mode == Mode.BLOODWEB:
            killer.offer = _random_hand(state, content, KILLER, content.killer_deck)
        _pick_at_random(state, content, KILLER, killer.offer)
    if content.mode == Mode.BLOODWEB:
        _deal_bloodweb(state, content, seat)
        return
    for _ in range(_ATTEMPTS):
        if _deal_devout(state, content, seat):
            return
    raise RuntimeError("no picks of perks agree with what the seat knows")


@rule
def _random_hand(state: State, content: Content, who: int, deck: int) -> int:
    deck, hand = without(deck, perk_set(state.table.pieces[who].perks, PERK_SLOTS)), 0
    for _ in range(content.numbers.bloodweb_draw):
        hand |= bit(pick_bit(state.hidden.stream, without(deck, hand)))
    return hand


@rule
def _pick_at_random(state: State, content: Content, who: int, cards: int) -> None:
    """Make as many picks as the piece has made. One in four keeps the printed perk."""
    piece, stream, picks = (
        state.table.pieces[who],
        state.hidden.stream,
        private_of(state, content, who).picks,
    )
    cards = without(cards, perk_set(piece.perks, PERK_SLOTS))
    for slot in range(piece.picks_made):
        picks[slot] = NONE
        if cards and pick(stream, 4):
            card = pick_bit(stream, cards)
            cards = without(cards, bit(card))
            picks[slot] = first_perk(who) + card


@rule
def _deal_bloodweb(state: State, content: Content, seat: int) -> None:
    deck = without(content.survivor_deck, state.table.perk_discards)
    if seat != KILLER_SEAT:
        for own in state.secrets[seat].pieces:
            deck = without(deck, own.offer)
    for who in range(SURVIVORS):
        if content.seat_of[who] != seat and state.table.pieces[who].has_offer:
            hand = _random_hand(state, content, who, deck)
            deck = without(deck, hand)
            private_of(state, content, who).offer = hand
            _pick_at_random(state, content, who, hand)


@rule
def _deal_devout(state: State, content: Content, seat: int) -> bool:
    """Try to have others take just the cards that the seat saw had gone before it picked."""
    table, deck, waiting = state.table, content.survivor_deck, 0
    for position in range(SURVIVORS):
        who = in_turn_order(table, position)
        private = private_of(state, content, who)
        if not table.pieces[who].has_offer:
            break
        if content.seat_of[who] != seat:
            waiting |= bit(who)
            continue
        if not _share_out(state, content, waiting, without(deck, private.offer)):
            return False
        waiting = 0
        deck = without(private.offer, perk_set(private.picks, table.pieces[who].picks_made))
    deck = content.survivor_deck
    for position in range(SURVIVORS):
        who = in_turn_order(table, position)
        private = private_of(state, content, who)
        if table.pieces[who].has_offer:
            private.offer = deck
            if has(waiting, who):
                _pick_at_random(state, content, who, deck)
            deck = without(deck, perk_set(private.picks, table.pieces[who].picks_made))
    return True


@rule
def _share_out(state: State, content: Content, pickers: int, cards: int) -> bool:
    """Put these cards in random slots of these Survivors, and say whether that was legal."""
    places = 0
    for who in range(SURVIVORS):
        for slot in range(PERK_SLOTS if has(pickers, who) else 0):
            private_of(state, content, who).picks[slot] = NONE
            places |= bit(who * PERK_SLOTS + slot)
    for card in members(cards):
        place = pick_bit(state.hidden.stream, places)
        who, slot = divmod(place, PERK_SLOTS)
        if has(perk_set(state.table.pieces[who].perks, PERK_SLOTS), card):
            return False
        private_of(state, content, who).picks[slot] = card
        places = without(places, bit(place))
    return True

"""Deals again all that one seat has not seen."""

from dreadzoo.engine import has, members, rule
from dreadzoo.games.touch_of_evil.content.record import Content
from dreadzoo.games.touch_of_evil.rules.decks import add_to_hand, shows_itself, take_from
from dreadzoo.games.touch_of_evil.rules.stats import side_start
from dreadzoo.games.touch_of_evil.state import State
from dreadzoo.games.touch_of_evil.vocabulary import FIRST_GEAR, MAX_EVENT_KINDS, NONE, Deck


@rule
def _deal(state: State, content: Content, deck: int, plain: bool) -> int:
    """A card that the seat cannot place. If `plain`, one that would not have shown itself."""
    count, listed = 0, content.decks[deck]
    for index in range(listed.count):
        if not plain or not shows_itself(content, listed.cards[index]):
            count += state.hidden.deck[listed.cards[index]]
    return take_from(state, content, deck, count, plain)


@rule
def _redeal_events(state: State, content: Content, seat: int) -> None:
    table, deck, own = state.table, state.hidden.deck, state.secrets[seat]
    chooser = table.question.seat
    for card in range(MAX_EVENT_KINDS):
        deck[card] -= own.hand[card] - table.heroes[seat].shown[card]
    for slot in range(table.offer_size if chooser == seat else 0):
        deck[own.offer[slot]] -= 1
    for other in range(content.players):
        if other != seat:
            hero = table.heroes[other]
            for card in range(MAX_EVENT_KINDS):
                for _ in range(hero.shown[card]):
                    add_to_hand(state.secrets[other], card)
            for _ in range(hero.hand_size - hero.shown_count):
                add_to_hand(state.secrets[other], _deal(state, content, Deck.EVENT, plain=True))
    for slot in range(0 if chooser == seat else table.offer_size):
        state.secrets[chooser].offer[slot] = _deal(state, content, Deck.EVENT, plain=False)


@rule
def _redeal_lairs(state: State, content: Content, seat: int) -> None:
    table, own_side = state.table, content.side_of[seat]
    for which in range(table.lairs[own_side]):
        state.hidden.deck[state.secrets[seat].lairs[which]] -= 1
    for other in range(content.players):
        side, first = content.side_of[other], side_start(content, other)
        if side == own_side:
            state.secrets[other].lairs = state.secrets[seat].lairs
        elif other != first:
            state.secrets[other].lairs = state.secrets[first].lairs
        else:
            for which in range(table.lairs[side]):
                state.secrets[other].lairs[which] = _deal(state, content, Deck.LAIR, plain=False)


@rule
def _redeal_secrets(state: State, content: Content, seat: int) -> None:
    """Those known not to be Reveal Immediately cards are dealt first, while such cards are left."""
    table, truth = state.table, state.hidden.dealt
    for slot in range(table.dealt_count):
        truth[slot] = table.dealt[slot].card
        if truth[slot] == NONE and has(table.dealt[slot].peekers, seat):
            truth[slot] = state.secrets[seat].known[slot]
            state.hidden.deck[truth[slot]] -= 1
    for plain in (1, 0):
        for slot in range(table.dealt_count):
            if truth[slot] == NONE and table.dealt[slot].plain == plain:
                truth[slot] = _deal(state, content, Deck.SECRET, plain=plain == 1)
    for slot in range(table.dealt_count):
        for other in members(table.dealt[slot].peekers):
            state.secrets[other].known[slot] = truth[slot]


@rule
def redeal(state: State, content: Content, seat: int) -> None:
    state.hidden.deck = state.table.unseen
    for index in range(content.decks[Deck.TOWN].count):
        state.hidden.deck[FIRST_GEAR + index] = 0
    _redeal_events(state, content, seat)
    _redeal_lairs(state, content, seat)
    _redeal_secrets(state, content, seat)

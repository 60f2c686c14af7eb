"""Drawing and discarding. A deck is a bag, so no order is kept."""

from dreadzoo.engine import NOBODY, announce, bit, pick, rule, without
from dreadzoo.games.touch_of_evil.content.record import Content
from dreadzoo.games.touch_of_evil.state import Happened, Secrets, State, Table
from dreadzoo.games.touch_of_evil.vocabulary import NONE, Deck, Reveal, Section


@rule
def take_from(state: State, content: Content, deck: int, count: int, plain: bool = False) -> int:
    """Take one of the deck's `count` cards; if `plain`, only those that stay face down count."""
    ticket, listed = pick(state.hidden.stream, count), content.decks[deck]
    for index in range(listed.count):
        card = listed.cards[index]
        if not plain or not shows_itself(content, card):
            ticket -= state.hidden.deck[card]
        if ticket < 0:
            state.hidden.deck[card] -= 1
            return card
    raise AssertionError("a deck holds fewer cards than its size")


@rule
def shows_itself(content: Content, card: int) -> bool:
    """Whether this is a Play Immediately Event or a Reveal Immediately Secret."""
    entry = content.cards[card]
    return entry.windows == 0 if entry.section == Section.EVENTS else entry.reveal != Reveal.NO


@rule
def draw_unseen(state: State, content: Content, deck: int) -> int:
    """The top card, or NONE (TOE-R23). An empty deck is rebuilt from its discards (TOE-8)."""
    table = state.table
    if table.deck_sizes[deck] == 0:
        for index in range(content.decks[deck].count):
            card = content.decks[deck].cards[index]
            state.hidden.deck[card] += table.discards[card]
            table.unseen[card] += table.discards[card]
            table.deck_sizes[deck] += table.discards[card]
            table.discards[card] = 0
        if table.deck_sizes[deck] == 0:
            return NONE
        announce(table, Happened.SHUFFLED, NOBODY, target=deck)
    card = take_from(state, content, deck, table.deck_sizes[deck])
    table.deck_sizes[deck] -= 1
    return card


@rule
def gear_probability(table: Table, content: Content, deck: int) -> float:
    """The probability that the next card of a corner deck is an Item or Ally."""
    gear = 0
    for index in range(content.decks[deck].gear_count):
        gear += table.unseen[content.decks[deck].cards[index]]
    return gear / max(1, table.deck_sizes[deck])


@rule
def draw_openly(state: State, content: Content, deck: int) -> int:
    card = draw_unseen(state, content, deck)
    if card != NONE:
        state.table.unseen[card] -= 1
    return card


@rule
def discard(table: Table, content: Content, card: int) -> None:
    """Put a face-up card away. A Town Item returns to stock (TOE-18)."""
    if content.cards[card].deck == Deck.TOWN:
        table.unseen[card] += 1
    else:
        table.discards[card] += 1


@rule
def discard_openly(table: Table, content: Content, seat: int, card: int) -> None:
    announce(table, Happened.DISCARDED, seat, card)
    discard(table, content, card)


@rule
def random_location(state: State, content: Content) -> int:
    """The space on a Lair card, drawn and discarded (TOE-9).

    If the Heroes hold every Lair card it is Town Hall.
    """
    card = draw_openly(state, content, Deck.LAIR)
    if card == NONE:
        return content.town_hall
    state.table.discards[card] += 1
    return content.cards[card].space


@rule
def add_to_hand(secrets: Secrets, card: int) -> None:
    secrets.hand[card] += 1
    secrets.held |= bit(card)


@rule
def show_from_hand(state: State, seat: int, card: int) -> None:
    hero = state.table.heroes[seat]
    state.secrets[seat].hand[card] -= 1
    if state.secrets[seat].hand[card] == 0:
        state.secrets[seat].held = without(state.secrets[seat].held, bit(card))
    hero.hand_size -= 1
    if hero.shown[card]:
        hero.shown[card] -= 1
        hero.shown_count -= 1
    else:
        state.table.unseen[card] -= 1

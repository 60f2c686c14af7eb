"""What happens to a drawn card: Events, Lairs, Mysteries and the corner decks."""

from dreadzoo.engine import Frame, Mask, allow, announce, ask, clear, confide, rule
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.content.record import Content
from dreadzoo.games.touch_of_evil.rules.decks import (
    add_to_hand,
    discard_openly,
    draw_unseen,
    show_from_hand,
    shows_itself,
)
from dreadzoo.games.touch_of_evil.rules.gear import gain_gear
from dreadzoo.games.touch_of_evil.rules.prompts import all_below, offer
from dreadzoo.games.touch_of_evil.rules.stats import side_start
from dreadzoo.games.touch_of_evil.rules.windows import resolve
from dreadzoo.games.touch_of_evil.state import Happened, Question, Secrets, State, Table
from dreadzoo.games.touch_of_evil.vocabulary import NONE, Deck, Mode, Section


@rule
def draw_card(state: State, content: Content, frame: Frame) -> None:
    """Draw from the deck in the frame's argument.

    Lair cards and most Events stay secret, and any other card is kept or obeyed at once (TOE-27,
    TOE-33, TOE-39).
    """
    table, seat, deck = state.table, frame.seat, frame.argument
    card = draw_unseen(state, content, deck)
    if card == NONE:
        return
    if deck == Deck.LAIR:
        _take_lair(state, content, seat, card)
    elif deck == Deck.EVENT and not shows_itself(content, card):
        announce(table, Happened.DREW_UNSEEN, seat, target=deck, amount=1)
        confide(table, state.secrets[seat], Happened.SAW, seat, card)
        _take_event(state, seat, card)
    else:
        table.unseen[card] -= 1
        _obey(table, content, seat, card)


@rule
def _obey(table: Table, content: Content, seat: int, card: int) -> None:
    announce(table, Happened.DREW, seat, card)
    if content.cards[card].section == Section.ITEMS:
        gain_gear(table, content, seat, card)
    else:
        resolve(table, content, card, seat, table.heroes[seat].space, held=True)


@rule
def _take_event(state: State, seat: int, card: int) -> None:
    """The Event joins a secret hand, which has no limit (TOE-13)."""
    add_to_hand(state.secrets[seat], card)
    state.table.heroes[seat].hand_size += 1


@rule
def draw_and_keep(state: State, content: Content, seat: int, count: int) -> None:
    table, secrets = state.table, state.secrets[seat]
    for _ in range(count):
        card = draw_unseen(state, content, Deck.EVENT)
        if card != NONE:
            secrets.offer[table.offer_size] = card
            table.offer_size += 1
    if table.offer_size:
        announce(table, Happened.DREW_UNSEEN, seat, target=Deck.EVENT, amount=table.offer_size)
        ask(table, Question.KEEP_EVENT, seat)


@rule
def list_drawn(table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask) -> None:
    for slot in range(table.offer_size):
        mask[Act.EVENT + secrets.offer[slot]] = 1


@rule
def keep_event(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    """A Play Immediately card resolves only if it is the one kept (TOE-11)."""
    table, seat, secrets, kept = state.table, asked.seat, state.secrets[asked.seat], False
    for slot in range(table.offer_size):
        card = secrets.offer[slot]
        if card == index and not kept:
            kept = True
        else:
            table.unseen[card] -= 1
            table.discards[card] += 1
            announce(table, Happened.DISCARDED, seat, card)
    table.offer_size = 0
    clear(secrets.offer)
    if shows_itself(content, index):
        table.unseen[index] -= 1
        _obey(table, content, seat, index)
    else:
        _take_event(state, seat, index)


@rule
def recover(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    table, hero = state.table, state.table.heroes[asked.seat]
    table.discards[index] -= 1
    if shows_itself(content, index):
        _obey(table, content, asked.seat, index)
        return
    announce(table, Happened.GAINED, asked.seat, index)
    _take_event(state, asked.seat, index)
    hero.shown[index] += 1
    hero.shown_count += 1


@rule
def list_hand(table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask) -> None:
    allow(mask, Act.EVENT, secrets.held)


@rule
def discard_event(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    show_from_hand(state, asked.seat, index)
    state.table.discards[index] += 1
    announce(state.table, Happened.DISCARDED, asked.seat, index)


@rule
def _take_lair(state: State, content: Content, seat: int, card: int) -> None:
    """A side shares one Lair card (TOE-34, TOE-88, TOE-R19)."""
    table, side, first = state.table, content.side_of[seat], side_start(content, seat)
    if content.mode == Mode.COOPERATIVE:
        announce(table, Happened.DREW, seat, card)
    else:
        announce(table, Happened.DREW_UNSEEN, seat, target=Deck.LAIR, amount=1)
    for member in range(first, first + content.side_size):
        state.secrets[member].lairs[table.lairs[side]] = card
        if content.mode != Mode.COOPERATIVE:
            confide(table, state.secrets[member], Happened.SAW, seat, card)
    table.lairs[side] += 1
    if table.lairs[side] == 2:
        offer(table, Question.KEEP_LAIR, seat, Act.KEEP_LAIR, all_below(2))


@rule
def give_up_lair(state: State, content: Content, seat: int, which: int) -> int:
    """Turn one of the side's Lair cards face up, and give it."""
    first, card = side_start(content, seat), state.secrets[seat].lairs[which]
    for member in range(first, first + content.side_size):
        lairs = state.secrets[member].lairs
        lairs[0] = lairs[1 - which]
        lairs[1] = 0
    state.table.lairs[content.side_of[seat]] -= 1
    state.table.unseen[card] -= 1
    return card


@rule
def keep_lair(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    card = give_up_lair(state, content, asked.seat, which=1 - index)
    discard_openly(state.table, content, asked.seat, card)

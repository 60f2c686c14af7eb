"""Fire, matches and the mind cards."""

from dreadzoo.engine import Array, Frame, Mask, announce, ask, rule, total
from dreadzoo.games.fear_of_the_dark.actions import Act
from dreadzoo.games.fear_of_the_dark.content.record import Content
from dreadzoo.games.fear_of_the_dark.geometry import room_of
from dreadzoo.games.fear_of_the_dark.state import (
    MINDS,
    PLAYER,
    Happened,
    Question,
    Secrets,
    State,
    Table,
)


@rule
def has_fire(table: Table) -> bool:
    """The player has fire while the hand holds any mind card (FOD-1)."""
    return total(table.hand) > 0


@rule
def cards_left(table: Table) -> int:
    return total(table.hand) + total(table.mind_deck)


@rule
def can_use_match(table: Table) -> bool:
    """Matches do not work in the leak room (FOD-35)."""
    return (table.matches > 0) & (table.rooms[room_of(table.figure)].leak == 0)


@rule
def gain_match(table: Table, content: Content) -> None:
    """Gain a match, if a match token is left (FOD-40, FOD-R23)."""
    table.matches = min(table.matches + 1, content.match_tokens)


@rule
def return_card(table: Table, card: int) -> None:
    table.hand[card] -= 1
    table.mind_deck[card] += 1
    announce(table, Happened.RETURNED, PLAYER, card)


@rule
def discard_card(table: Table, card: int) -> None:
    """A discard is final. It comes from the hand with fire, and from the deck in darkness (FOD-7 to
    FOD-9, FOD-R6)."""
    if has_fire(table):
        table.hand[card] -= 1
    else:
        table.mind_deck[card] -= 1
    table.discarded[card] += 1
    announce(table, Happened.DISCARDED, PLAYER, card)


@rule
def _move_all(source: Array[int], target: Array[int]) -> None:
    for card in range(MINDS):
        target[card] += source[card]
        source[card] = 0


@rule
def put_out_fire(table: Table) -> None:
    """When the fire goes out, the hand returns to the mind deck (FOD-30, FOD-34)."""
    if has_fire(table):
        _move_all(source=table.hand, target=table.mind_deck)
        announce(table, Happened.FIRE_OUT, PLAYER)


@rule
def take_new_hand(table: Table, cards: int) -> None:
    """Return the hand and choose so many cards, or take all there are (FOD-3, FOD-4, FOD-R3)."""
    _move_all(source=table.hand, target=table.mind_deck)
    if total(table.mind_deck) > cards:
        ask(table, Question.TAKE_CARD, PLAYER, argument=cards)
        return
    for card in range(MINDS):
        for _ in range(table.mind_deck[card]):
            announce(table, Happened.TOOK, PLAYER, card)
    _move_all(source=table.mind_deck, target=table.hand)


@rule
def use_match(table: Table, cards: int) -> None:
    """A match buys a new hand of so many cards (FOD-2, FOD-10)."""
    table.matches -= 1
    announce(table, Happened.LIT_MATCH, PLAYER)
    take_new_hand(table, cards)


@rule
def list_deck(table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask) -> None:
    for card in range(MINDS):
        mask[Act.CARD + card] = table.mind_deck[card] > 0


@rule
def list_payable(
    table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask
) -> None:
    """The hand with fire, the deck in darkness."""
    fire = has_fire(table)
    for card in range(MINDS):
        mask[Act.CARD + card] = (table.hand[card] if fire else table.mind_deck[card]) > 0


@rule
def take_card(state: State, content: Content, asked: Frame, kind: Act, card: int) -> None:
    table = state.table
    table.mind_deck[card] -= 1
    table.hand[card] += 1
    announce(table, Happened.TOOK, PLAYER, card)
    if asked.argument > 1:
        ask(table, Question.TAKE_CARD, PLAYER, argument=asked.argument - 1)

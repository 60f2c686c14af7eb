"""Movement cards: hands, plans and discards."""

from dreadzoo.engine import Frame, Mask, allow, bit, confide, count_bits, rule, without
from dreadzoo.games.dead_by_daylight.actions import Act
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.rules.board import card_rooms
from dreadzoo.games.dead_by_daylight.rules.prompts import note
from dreadzoo.games.dead_by_daylight.sets import all_below, bit_if
from dreadzoo.games.dead_by_daylight.state import Happened, Private, Question, Secrets, State, Table
from dreadzoo.games.dead_by_daylight.vocabulary import CARDS, KILLER, NONE, PATH_KINDS, PLAN_SLOTS


@rule
def known_of(secrets: Secrets, who: int) -> Private:
    """What a seat knows of one of its own pieces."""
    return secrets.pieces[who % 2]


@rule
def private_of(state: State, content: Content, who: int) -> Private:
    return known_of(state.secrets[content.seat_of[who]], who)


@rule
def unspent_cards(table: Table, content: Content, who: int) -> int:
    """The cards that are in a piece's hand or set, as far as others know (DBD-4, DBD-16)."""
    cards = CARDS if who == KILLER else PATH_KINDS
    return without(all_below(cards), table.spent[content.seat_of[who]])


@rule
def _set_cards(table: Table, secrets: Secrets, who: int) -> int:
    found = 0
    if who != NONE:
        piece, plan = table.pieces[who], known_of(secrets, who).plan
        for slot in range(PLAN_SLOTS):
            found |= bit_if((piece.played <= slot) & (slot < piece.planned), plan[slot])
    return found


@rule
def hand_of(table: Table, secrets: Secrets, content: Content, who: int) -> int:
    """A pair of Survivors has one hand (DBD-74)."""
    on_table = _set_cards(table, secrets, who) | _set_cards(table, secrets, content.partner[who])
    return without(unspent_cards(table, content, who), on_table)


@rule
def has_cards(table: Table, content: Content, who: int) -> bool:
    """Whether a piece's hand is not empty, which all can see."""
    piece, partner = table.pieces[who], content.partner[who]
    on_table = piece.planned - piece.played
    if partner != NONE:
        on_table += table.pieces[partner].planned - table.pieces[partner].played
    return count_bits(unspent_cards(table, content, who)) > on_table


@rule
def face_down_slots(table: Table, who: int) -> int:
    piece, found = table.pieces[who], 0
    for slot in range(piece.played, piece.planned):
        found |= bit_if(piece.shown[slot] == NONE, slot)
    return found


@rule
def rooms_before_card(table: Table, secrets: Secrets, content: Content, who: int) -> int:
    """Where the set cards that come before the one in question can bring a piece."""
    piece, asked = table.pieces[who], table.question
    slot = piece.planned * (asked.kind == Question.PLAN)
    slot += asked.detail * (asked.kind == Question.SWAP_CARD)
    rooms = bit(piece.room)
    for earlier in range(piece.played, slot):
        card = known_of(secrets, who).plan[earlier]
        rooms = card_rooms(table, content, who, rooms, card) or rooms
    return rooms


@rule
def spend_card(table: Table, content: Content, who: int, card: int, how: int) -> None:
    """A played or discarded card lies face up until Cleanup (DBD-16, DBD-R3)."""
    table.spent[content.seat_of[who]] |= bit(card)
    note(table, how, who, card)


@rule
def set_card(state: State, content: Content, who: int, slot: int, card: int) -> None:
    table, seat = state.table, content.seat_of[who]
    private_of(state, content, who).plan[slot] = card
    table.pieces[who].shown[slot] = NONE
    note(table, Happened.PLANNED, who, amount=slot)
    confide(
        table, state.secrets[seat], Happened.PLANNED_CARD, subject=who, target=card, amount=slot
    )


@rule
def expose_card(state: State, content: Content, who: int, slot: int) -> None:
    card = private_of(state, content, who).plan[slot]
    state.table.pieces[who].shown[slot] = card
    note(state.table, Happened.CARD_EXPOSED, who, card, slot)


@rule
def list_hand(table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask) -> None:
    allow(mask, Act.CARD, hand_of(table, secrets, content, asked.argument))

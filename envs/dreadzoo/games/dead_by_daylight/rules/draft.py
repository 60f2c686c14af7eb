"""Picking perks in Bloodweb and Devout (DBD-70 to DBD-72, DBD-R18).

Each piece is asked once for each printed perk, so the length of the draft tells nothing.
"""

from dreadzoo.engine import (
    Array,
    Frame,
    Mask,
    allow,
    bit,
    clear,
    confide,
    count_bits,
    has,
    pick_bit,
    push,
    rule,
    without,
)
from dreadzoo.games.dead_by_daylight.actions import Act
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.rules.board import in_turn_order
from dreadzoo.games.dead_by_daylight.rules.cards import known_of, private_of
from dreadzoo.games.dead_by_daylight.rules.prompts import ask_piece, note
from dreadzoo.games.dead_by_daylight.sets import bit_if
from dreadzoo.games.dead_by_daylight.state import Happened, Question, Secrets, State, Step, Table
from dreadzoo.games.dead_by_daylight.vocabulary import (
    KILLER,
    NONE,
    PERK_SLOTS,
    PIECES,
    SURVIVOR_PERKS,
    SURVIVORS,
    Mode,
)


@rule
def first_perk(who: int) -> int:
    """The perk that bit 0 stands for in a set of this piece's perks."""
    return SURVIVOR_PERKS if who == KILLER else 0


@rule
def perk_deck(content: Content, who: int) -> int:
    return content.killer_deck if who == KILLER else content.survivor_deck


@rule
def perk_set(perks: Array[int], count: int) -> int:
    """The first `count` perks of a board as a set, leaving out any `NONE`."""
    found = 0
    for slot in range(count):
        if perks[slot] != NONE:
            found |= bit(perks[slot] % SURVIVOR_PERKS)
    return found


@rule
def begin_draft(state: State, content: Content) -> None:
    table = state.table
    push(table, Step.SHOW_PERKS)
    for position in range(PIECES - 1, -1, -1):
        push(table, Step.OFFER_PERKS, in_turn_order(table, position))
    if content.mode == Mode.BLOODWEB:
        deck = content.survivor_deck
        for position in range(SURVIVORS):
            deck = _deal(state, content, in_turn_order(table, position), deck)
        _deal(state, content, KILLER, content.killer_deck)


@rule
def _deal(state: State, content: Content, who: int, deck: int) -> int:
    """Draw a Bloodweb hand, and give what is left of the deck."""
    table, private = state.table, private_of(state, content, who)
    table.pieces[who].has_offer = 1
    while count_bits(private.offer) < content.numbers.bloodweb_draw:
        card = pick_bit(state.hidden.stream, deck)
        deck = without(deck, bit(card))
        if has(perk_set(table.pieces[who].perks, PERK_SLOTS), card):
            note(table, Happened.PERK_COPY_DISCARDED, who, first_perk(who) + card)
            table.perk_discards |= bit_if(who != KILLER, card)
        else:
            private.offer |= bit(card)
    return deck


@rule
def offer_perks(state: State, content: Content, frame: Frame) -> None:
    """In Devout a player looks through the deck, and so sees which cards have gone."""
    table, who = state.table, frame.seat
    if content.mode == Mode.DEVOUT:
        deck = perk_deck(content, who)
        for other in range(0 if who == KILLER else SURVIVORS):
            picks = private_of(state, content, other).picks
            deck = without(deck, perk_set(picks, table.pieces[other].picks_made))
        private_of(state, content, who).offer = deck
        table.pieces[who].has_offer = 1
    for _ in range(PERK_SLOTS):
        ask_piece(table, content, Question.PICK_PERK, who)


@rule
def perks_to_pick(table: Table, secrets: Secrets, who: int) -> int:
    private, piece = known_of(secrets, who), table.pieces[who]
    held = perk_set(piece.perks, PERK_SLOTS) | perk_set(private.picks, piece.picks_made)
    return without(private.offer, held)


@rule
def list_perks(table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask) -> None:
    who = asked.argument
    mask[Act.PASS] = 1
    allow(mask, Act.PERK + first_perk(who), perks_to_pick(table, secrets, who))


@rule
def pick_perk(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    table, who, perk = state.table, asked.argument, index if kind == Act.PERK else NONE
    slot = table.pieces[who].picks_made
    private_of(state, content, who).picks[slot] = perk
    table.pieces[who].picks_made += 1
    confide(
        table,
        state.secrets[asked.seat],
        Happened.PERK_PICKED,
        subject=who,
        target=perk,
        amount=slot,
    )


@rule
def show_perks(state: State, content: Content, frame: Frame) -> None:
    table = state.table
    table.perk_discards = 0
    for who in range(PIECES):
        piece, private = table.pieces[who], private_of(state, content, who)
        for slot in range(PERK_SLOTS):
            if private.picks[slot] != NONE:
                note(table, Happened.PERK_TAKEN, who, private.picks[slot], piece.perks[slot])
                piece.perks[slot] = private.picks[slot]
        piece.picks_made = piece.has_offer = 0
        clear(private)

"""Talk: the windows, the messages and their price."""

from dreadzoo.engine import Frame, Mask, announce, ask, clear, rule
from dreadzoo.games.zombie_country.actions import FIRST_WORD, Act
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.rules.beliefs import believe, look_through, show
from dreadzoo.games.zombie_country.rules.places import place_at
from dreadzoo.games.zombie_country.rules.survivors import (
    add_loudness,
    character_of,
    in_turn,
    place_of,
    seat_after,
)
from dreadzoo.games.zombie_country.state import (
    BASIC_DEEDS,
    DEEDS,
    FOUND,
    HAND,
    MESSAGES_PER_WINDOW,
    NEEDS,
    NONE,
    UNKNOWN,
    Happened,
    Question,
    Secrets,
    Side,
    State,
    Table,
    Window,
)
from dreadzoo.games.zombie_country.vocabulary import Talk


@rule
def open_window(table: Table, content: Content, window: int, place: int = NONE) -> None:
    """One pass in turn order, for everyone or for those in one place (ZC-R22)."""
    if content.talk == Talk.NONE or content.players == 1:
        return
    for index in range(content.players - 1, -1, -1):
        seat = in_turn(table, content, index)
        if place == NONE or place_of(table, seat) == place:
            ask(table, Question.TALK, seat, window)


@rule
def list_messages(
    table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask
) -> None:
    mask[Act.DONE] = 1
    if content.talk == Talk.SYMBOLS:
        for symbol in range(content.symbols):
            mask[Act.SYMBOL + symbol] = 1
        return
    for step in range(content.players):
        specials = character_of(table, content, seat_after(content, asked.seat, step)).special_count
        # INTEND is followed by one ASK block for each partner.
        for deed in range(DEEDS):
            mask[Act.INTEND + step * DEEDS + deed] = deed < BASIC_DEEDS + specials
    for need in range(NEEDS):
        mask[Act.NEED + need] = 1
    mask[Act.WITHDRAW] = mask[Act.GOAL] = mask[Act.SHOW_ITEMS] = 1
    mask[Act.REPORT + Side.STREET] = mask[Act.REPORT + Side.INSIDE] = 1
    mask[Act.SHOW_PLAN] = asked.argument != Window.BEFORE_PLANNING


@rule
def costs_silence(table: Table, content: Content, seat: int, window: int) -> bool:
    """Speaking costs the silence token, once a round and never in a Coordinate.

    ZC-5, ZC-6, ZC-43.
    """
    priced = content.talk != Talk.FREE and window != Window.COORDINATING
    return priced and table.survivors[seat].silent != 0


@rule
def send_message(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    table, seat = state.table, asked.seat
    if kind == Act.DONE:
        return
    if costs_silence(table, content, seat, asked.argument):
        table.survivors[seat].silent = 0
        add_loudness(table, seat, content.talk_noise)
    if asked.detail + 1 < MESSAGES_PER_WINDOW:
        ask(table, Question.TALK, seat, argument=asked.argument, detail=asked.detail + 1)
    if kind == Act.GOAL or kind == Act.REPORT:
        ask(table, Question.TALK_ABOUT, seat, kind + index)
        return
    _record(table, seat, kind + index, card=asked.detail if kind == Act.SYMBOL else 0)
    if kind == Act.SHOW_PLAN:
        survivor = table.survivors[seat]
        survivor.plan_shown, survivor.shown_plan = 1, state.secrets[seat].plan
        for deed in range(DEEDS):
            if survivor.shown_plan[deed]:
                announce(table, Happened.SHOWED_PLAN, seat, deed)
    elif kind == Act.SHOW_ITEMS:
        _tell(state, content, seat, HAND + seat)


@rule
def list_cards(table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask) -> None:
    for card in range(table.card_count):
        mask[Act.CARD + card] = 1


@rule
def name_card(state: State, content: Content, asked: Frame, kind: Act, card: int) -> None:
    _record(state.table, asked.seat, asked.argument, card)
    if asked.argument != Act.GOAL:
        place = place_at(card, side=asked.argument - Act.REPORT)
        _tell(state, content, asked.seat, FOUND + place)


@rule
def _tell(state: State, content: Content, seat: int, holder: int) -> None:
    """Everyone learns what the speaker knows of a holder, and what it only remembers."""
    table, own, told = state.table, state.secrets[seat], 0
    if table.counts[holder] == 0:
        return
    for item in range(content.item_count):
        if own.believed[item] == holder and own.sure[item]:
            show(state, content, seat, item)
            told += 1
        elif own.believed[item] == holder:
            announce(table, Happened.SHOWED, seat, subject=item, target=holder, amount=1)
            for other in range(content.players):
                if state.secrets[other].believed[item] == UNKNOWN:
                    believe(state.secrets[other], content, item, holder, sure=False)
    if told == table.counts[holder]:
        for other in range(content.players):
            look_through(state, content, other, holder)


@rule
def last_said(table: Table, seat: int, action: int) -> int:
    """Where a seat's message stands among those of this round and the last, or `NONE`."""
    for index in range(table.message_count):
        message = table.messages[index]
        if (message.seat == seat) & (message.word == action - FIRST_WORD):
            return index
    return NONE


@rule
def _record(table: Table, seat: int, action: int, card: int) -> None:
    announce(table, Happened.SAID, seat, subject=action, target=card)
    index = last_said(table, seat, action)
    if index == NONE:
        index += table.message_count + 1
        table.message_count += 1
    message = table.messages[index]
    message.seat, message.word, message.age, message.card = seat, action - FIRST_WORD, 0, card


@rule
def age_messages(table: Table) -> None:
    """A message is remembered for its own round and the next."""
    kept = 0
    for index in range(table.message_count):
        is_new = table.messages[index].age == 0
        table.messages[kept] = table.messages[index]
        table.messages[kept].age = 1
        kept += is_new
    for index in range(kept, table.message_count):
        clear(table.messages[index])
    table.message_count = kept

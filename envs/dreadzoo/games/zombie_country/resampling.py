"""Redealing what one seat does not know: the other plans, and the items that it has not seen."""

from dreadzoo.engine import pick, rule
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.rules.beliefs import believe, on_display
from dreadzoo.games.zombie_country.rules.crafting import missing_inputs
from dreadzoo.games.zombie_country.rules.inventory import lay_out
from dreadzoo.games.zombie_country.rules.items import can_part_with, net_weight
from dreadzoo.games.zombie_country.rules.places import is_hand
from dreadzoo.games.zombie_country.rules.plans import in_hand
from dreadzoo.games.zombie_country.rules.survivors import character_of
from dreadzoo.games.zombie_country.state import (
    DECK,
    DEEDS,
    DRAWN,
    FACE_DOWN,
    HAND,
    HOLDERS,
    UNKNOWN,
    Question,
    State,
)

PATIENCE = 2_000
"""Swaps to try for one hand before items that the seat remembers elsewhere are tried too."""
MAX_SWAPS = 200_000
_STUCK = f"resampling found no hand that fits within {MAX_SWAPS} swaps"


@rule
def redeal(state: State, content: Content, seat: int) -> None:
    """Deal at random, then swap items until each hand agrees with what all can see of it."""
    table = state.table
    _deal_items(state, content, seat)
    for other in range(content.players):
        if other != seat:
            _sort_hand(state, content, other)
    for swap in range(MAX_SWAPS + 1):
        misfit = _misfit(state, content, seat)
        if misfit == 0:
            break
        if swap == MAX_SWAPS:
            raise RuntimeError(_STUCK)
        _try_swap(state, content, seat, misfit, swap)
    for other in range(content.players):
        if other != seat:
            _recall(state, content, other)
            _deal_plan(state, content, other)
    if table.turn.open and table.turn.open - 1 != seat:
        lay_out(state, content, table.turn.open - 1)
    if table.question.is_question and table.question.kind == Question.ACCEPT:
        _deal_gift(state, content, seat)


@rule
def _room(state: State, content: Content, holder: int) -> int:
    room = state.table.counts[holder] + 0
    if room:
        for item in range(content.item_count):
            room -= state.hidden.holder[item] == holder
    return room


@rule
def _fill(state: State, content: Content, seat: int, holder: int, source: int) -> None:
    """Fill a holder with random items that are believed in `source`; with any if that is `DECK`."""
    where, believed = state.hidden.holder, state.secrets[seat].believed
    room, left = _room(state, content, holder), 0
    for counting in (True, False):
        for item in range(content.item_count if room else 0):
            strayed = source == HAND and believed[item] >= HAND
            if where[item] != UNKNOWN or not (
                source == DECK or strayed or believed[item] == holder
            ):
                continue
            if counting:
                left += 1
            else:
                if pick(state.hidden.stream, left) < room:
                    where[item], room = holder, room - 1
                left -= 1


@rule
def _deal_items(state: State, content: Content, seat: int) -> None:
    """Sure items first; then remembered ones, in place or in a hand nearby; then the rest."""
    secrets = state.secrets[seat]
    for item in range(content.item_count):
        if secrets.sure[item]:
            state.hidden.holder[item] = secrets.believed[item]
    for holder in range(DECK + 1, FACE_DOWN):
        _fill(state, content, seat, holder, source=UNKNOWN)
    for holder in range(HAND, FACE_DOWN):
        _fill(state, content, seat, holder, source=HAND)
    for holder in range(HOLDERS - 1, UNKNOWN, -1):
        _fill(state, content, seat, holder, source=DECK)


@rule
def _sort_hand(state: State, content: Content, seat: int) -> None:
    secrets, slot = state.secrets[seat], 0
    secrets.load = 0
    for item in range(content.item_count):
        if state.hidden.holder[item] == HAND + seat:
            secrets.hand[slot] = item
            secrets.load += net_weight(content, item)
            slot += 1


@rule
def _misfit(state: State, content: Content, seat: int) -> int:
    """How far the other hands are from their overload flags and from the pending question."""
    table, misfit = state.table, 0
    asked = table.question
    for other in range(content.players):
        secrets, own = state.secrets[other], state.secrets[seat]
        if other == seat:
            continue
        excess = secrets.load - character_of(table, content, other).capacity
        misfit += abs(excess - 1) if table.survivors[other].overloaded else max(excess, 0)
        for slot in range(table.counts[HAND + other]):
            item = secrets.hand[slot]
            if content.items[item].ammo and not own.sure[item]:
                misfit += 10
        if asked.kind == Question.INGREDIENT and asked.seat == other:
            recipe, first = asked.argument, asked.detail
            misfit += missing_inputs(table, secrets, content, other, recipe, first=first)
        if asked.kind == Question.ACCEPT and asked.seat == seat and asked.argument == other:
            misfit += not can_part_with(table, secrets, content, other, own.gift)
    return misfit


@rule
def _swap(state: State, content: Content, one: int, other: int) -> None:
    where = state.hidden.holder
    where[one], where[other] = where[other], where[one]
    for item in (one, other):
        if is_hand(where[item]):
            _sort_hand(state, content, where[item] - HAND)


@rule
def _try_swap(state: State, content: Content, seat: int, misfit: int, tries: int) -> None:
    """Swap a carried item with another, and undo it if that fits worse. A late swap may stay."""
    own, stream = state.secrets[seat], state.hidden.stream
    holder = (seat + 1 + pick(stream, content.players - 1)) % content.players
    count = state.table.counts[HAND + holder]
    if count == 0:
        return
    one = state.secrets[holder].hand[pick(stream, count)]
    other = pick(stream, content.item_count)
    if own.sure[one] or own.sure[other]:
        return
    if tries < PATIENCE and (own.believed[one] == HAND + holder or own.believed[other] != UNKNOWN):
        return
    _swap(state, content, one, other)
    if _misfit(state, content, seat) > misfit and (tries < 2 * PATIENCE or pick(stream, 100) > 0):
        _swap(state, content, one, other)


@rule
def _recall(state: State, content: Content, seat: int) -> None:
    """Another seat knows its own hand and what all were told, where that still holds."""
    table = state.table
    for item in range(content.item_count):
        holder = state.hidden.holder[item]
        known = table.told[item] == holder or on_display(table, content, item, holder)
        drawn = holder == DRAWN and table.turn.open == seat + 1
        if holder == HAND + seat or known or drawn:
            believe(state.secrets[seat], content, item, holder, sure=True)


@rule
def _deal_plan(state: State, content: Content, seat: int) -> None:
    table, secrets = state.table, state.secrets[seat]
    survivor = table.survivors[seat]
    if survivor.plan_shown:
        secrets.plan = survivor.shown_plan
        return
    for _ in range(survivor.planned):
        chosen, matches = 0, 0
        for deed in range(DEEDS):
            if in_hand(table, secrets, content, seat, deed) and not secrets.plan[deed]:
                matches += 1
                if pick(state.hidden.stream, matches) == 0:
                    chosen = deed
        secrets.plan[chosen] = 1


@rule
def _deal_gift(state: State, content: Content, seat: int) -> None:
    table = state.table
    giver, receiver = table.question.argument, table.question.seat
    gift, secrets, matches = state.secrets[seat].gift + 0, state.secrets[giver], 0
    if seat != giver and seat != receiver:
        for slot in range(table.counts[HAND + giver]):
            if can_part_with(table, secrets, content, giver, secrets.hand[slot]):
                matches += 1
                if pick(state.hidden.stream, matches) == 0:
                    gift = secrets.hand[slot] + 0
    secrets.gift = state.secrets[receiver].gift = gift
    believe(state.secrets[receiver], content, gift, HAND + giver, sure=True)

"""What holds in every position."""

from dreadzoo.engine import count_bits, has, rule, total, without
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.rules.board import (
    bloodpoint_limit,
    gates_powered,
    paths_with,
    stands,
    survivors_in,
    together,
)
from dreadzoo.games.dead_by_daylight.rules.cards import private_of, unspent_cards
from dreadzoo.games.dead_by_daylight.rules.draft import perk_set
from dreadzoo.games.dead_by_daylight.state import Phase, Place, Question, State, Table
from dreadzoo.games.dead_by_daylight.vocabulary import (
    CATEGORIES,
    FACE_DOWN,
    KILLER,
    MAX_ITEMS,
    MAX_MAPS,
    MAX_ROOMS,
    NONE,
    PERK_SLOTS,
    PERKS,
    PIECES,
    PLAN_SLOTS,
    PROPS,
    SURVIVOR_PERKS,
    SURVIVORS,
    Mode,
    Obstacle,
    Power,
    Prop,
)


@rule
def check(state: State, content: Content) -> None:
    table = state.table
    if not 0 <= table.map < MAX_MAPS or not has(content.map_pool, table.map):
        raise AssertionError("the map is not one of those in play")
    if not 0 <= table.first < SURVIVORS:
        raise AssertionError("the first player is not a Survivor")
    if not 0 <= table.sacrifice < content.numbers.sacrifice_to_win + table.over:
        raise AssertionError("the sacrifice track is out of range")
    for who in range(PIECES):
        _check_piece(table, content, who)
        _check_cards(state, content, who)
    _check_rooms(table, content)
    _check_props(table, content)
    _check_items(state, content)
    if table.phase == Phase.SETUP:
        _check_draft(state, content)
    nested = table.turn_depth or table.move_depth or table.roll_depth or table.window_depth
    if (
        table.question.is_question
        and table.question.kind == Question.PLAN
        and nested
        and not table.pieces[KILLER].planned
    ):
        raise AssertionError("a turn, move, roll or window outlasted its round")


@rule
def _check_piece(table: Table, content: Content, who: int) -> None:
    piece = table.pieces[who]
    if table.phase != Phase.SETUP and not 0 <= piece.room < content.maps[table.map].room_count:
        raise AssertionError("a piece is in no room")
    if not 0 <= piece.bloodpoints <= bloodpoint_limit(content, who):
        raise AssertionError("a piece's bloodpoints are out of range")
    for slot in range(PERK_SLOTS):
        if not 0 <= piece.perks[slot] < PERKS or (piece.perks[slot] < SURVIVOR_PERKS) == (
            who == KILLER
        ):
            raise AssertionError("a piece has a perk that is not of its side")
    if count_bits(perk_set(piece.perks, PERK_SLOTS)) != PERK_SLOTS:
        raise AssertionError("a piece has the same perk twice")
    if (piece.place == Place.CARRIED) != (table.carried == who):
        raise AssertionError("the Killer and a Survivor disagree on who is carried")
    if piece.place == Place.CARRIED and not together(table, who, KILLER):
        raise AssertionError("a carried Survivor is not with the Killer")
    if piece.place == Place.HOOKED and piece.sacrifice_token:
        raise AssertionError("a hooked Survivor has kept their sacrifice token")
    if who == KILLER and (not stands(table, who) or piece.wounded or piece.mad or piece.items):
        raise AssertionError("the Killer is in a Survivor's state")


@rule
def _check_cards(state: State, content: Content, who: int) -> None:
    table, partner = state.table, content.partner[who]
    piece, plan = table.pieces[who], private_of(state, content, who).plan
    if not 0 <= piece.played <= piece.planned <= (PLAN_SLOTS if who == KILLER else 1):
        raise AssertionError("a piece has set or played too many cards")
    free = unspent_cards(table, content, who)
    if partner != NONE and table.pieces[partner].planned > table.pieces[partner].played:
        free = without(free, 1 << private_of(state, content, partner).plan[0])
    for slot in range(piece.planned):
        if piece.shown[slot] != NONE and piece.shown[slot] != plan[slot]:
            raise AssertionError("a face-up card is not the one that was set")
        if slot >= piece.played:
            if not has(free, plan[slot]):
                raise AssertionError("a movement card is in two places")
            free ^= 1 << plan[slot]


@rule
def _check_rooms(table: Table, content: Content) -> None:
    numbers, phantasms = content.numbers, 0
    for number in range(MAX_ROOMS):
        room, limit = table.rooms[number], 0
        phantasms += room.phantasm
        if room.props[Prop.GENERATOR]:
            limit = numbers.generator_progress - 1
        elif room.props[Prop.GATE] and gates_powered(table, content):
            limit = numbers.gate_progress - 1 + table.over
        if not 0 <= room.progress <= limit:
            raise AssertionError("a room has progress that it cannot have")
        if room.props[Prop.GENERATOR] + room.props[Prop.GATE] + room.props[FACE_DOWN] > 1:
            raise AssertionError("a room has two objectives")
        for prop in range(PROPS):
            if room.props[prop] < 0:
                raise AssertionError("a room has lost a prop that it did not have")
        if table.phase != Phase.SETUP:
            hooked = count_bits(survivors_in(table, 1 << number, Place.HOOKED))
            if hooked + (table.entity == number) > room.props[Prop.HOOK]:
                raise AssertionError("a room has too few hooks for its Survivors and the Entity")
            if count_bits(survivors_in(table, 1 << number, Place.HIDDEN)) > room.props[Prop.LOCKER]:
                raise AssertionError("a room has too few lockers for those who hide there")
    if phantasms > content.powers[Power.PHANTASM_TRAP].tokens:
        raise AssertionError("there are more phantasm traps than tokens")
    if count_bits(paths_with(table, Obstacle.BEAR_TRAP)) > content.powers[Power.BEAR_TRAP].tokens:
        raise AssertionError("there are more bear traps than tokens")


@rule
def _on_the_map(table: Table, prop: int) -> int:
    count = 0
    for room in range(MAX_ROOMS):
        count += table.rooms[room].props[prop]
    return count


@rule
def _check_props(table: Table, content: Content) -> None:
    for prop in range(FACE_DOWN):
        count = _on_the_map(table, prop) + table.unrevealed[prop]
        if prop == Prop.GENERATOR:
            count += table.generators_done
        elif prop == Prop.PALLET:
            count += count_bits(paths_with(table, Obstacle.PALLET))
        lasts = prop == Prop.GENERATOR or prop == Prop.GATE or prop == Prop.HOOK
        if count > content.props[prop] or (lasts and count < content.props[prop]):
            raise AssertionError("a prop was made or lost")
    for category in range(CATEGORIES):
        tiles = table.unrevealed[2 * category] + table.unrevealed[2 * category + 1]
        if _on_the_map(table, FACE_DOWN + category) > tiles:
            raise AssertionError("more props lie face down than are unseen")


@rule
def _check_items(state: State, content: Content) -> None:
    table = state.table
    for item in range(MAX_ITEMS):
        copies = state.hidden.item_deck[item] + table.item_discards[item]
        for who in range(SURVIVORS):
            held = private_of(state, content, who).items[item]
            copies += held
            if held and has(table.pieces[who].ruled_out_items, item):
                raise AssertionError("a Survivor holds an item that was in the discard pile")
        if copies != content.items[item].count or state.hidden.item_deck[item] < 0:
            raise AssertionError("an item was made or lost")
    for who in range(SURVIVORS):
        count = table.pieces[who].items
        if total(private_of(state, content, who).items) != count:
            raise AssertionError("a Survivor's items are miscounted")
        if count > 1 and not table.over and table.question.argument != who:
            raise AssertionError("a Survivor holds more than one item")


@rule
def _check_draft(state: State, content: Content) -> None:
    taken = 0
    for who in range(PIECES):
        piece, private = state.table.pieces[who], private_of(state, content, who)
        picks = perk_set(private.picks, piece.picks_made)
        if without(picks, private.offer) or picks & perk_set(piece.perks, PERK_SLOTS):
            raise AssertionError("a perk was picked that was not on offer")
        if who != KILLER:
            cards = private.offer if content.mode == Mode.BLOODWEB else picks
            if cards & taken:
                raise AssertionError("a perk card is in two places")
            taken |= cards

"""What holds in every position, beyond the ranges that state.py declares."""

from dreadzoo.engine import bit, count_bits, has, rule, total, without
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
from dreadzoo.games.dead_by_daylight.state import MAX_NESTING, Phase, Place, Question, State, Table
from dreadzoo.games.dead_by_daylight.vocabulary import (
    CATEGORIES,
    FACE_DOWN,
    KILLER,
    MAX_ITEMS,
    MAX_PATHS,
    MAX_ROOMS,
    NONE,
    PERK_SLOTS,
    PIECES,
    PLAN_SLOTS,
    SURVIVOR_PERKS,
    SURVIVORS,
    Card,
    Mode,
    Obstacle,
    Power,
    Prop,
    first_kind,
)


@rule
def check(state: State, content: Content) -> None:
    table = state.table
    if _is_between_rounds(table):
        _check_nothing_under_way(table)
    if not has(content.map_pool, table.map):
        raise AssertionError("the map is not one of those in play")
    if table.sacrifice >= content.numbers.sacrifice_to_win + table.over:
        raise AssertionError("the sacrifice track is out of range")
    for who in range(PIECES):
        _check_character(table, content, who)
        _check_piece(table, content, who)
        _check_cards(state, content, who)
    _check_beyond_map(table, content)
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
def _is_between_rounds(table: Table) -> bool:
    """Whether the next round is about to start, as in a stored position."""
    return not (table.question.is_question or table.agenda_size or table.over)


@rule
def _are_placed(table: Table) -> bool:
    return table.phase != Phase.SETUP or _is_between_rounds(table)


@rule
def _check_nothing_under_way(table: Table) -> None:
    leftover = table.turn_depth | table.move_depth | table.roll_depth | table.window_depth
    for depth in range(MAX_NESTING + 1):
        turn, move = table.turns[depth], table.moves[depth]
        leftover |= turn.lifted_walls | turn.moved | turn.stopped
        leftover |= move.obstacle | move.against_arrow | move.stopped | move.followers
    for throw in table.rolls:
        leftover |= throw.thrown | throw.rerolled
    if leftover:
        raise AssertionError("a turn, move, roll or window outlasted its round")
    if table.choice.options or table.choice.perk_slots or table.intent.stopped:
        raise AssertionError("a choice or the Killer's intent outlasted its round")
    if total(table.spent):
        raise AssertionError("a card is spent before the round has begun")


@rule
def _check_character(table: Table, content: Content, who: int) -> None:
    """A pack's characters have three different perks, and an unused entry has none."""
    number = table.pieces[who].character
    character = content.killers[number] if who == KILLER else content.survivors[number]
    if count_bits(perk_set(character.perks, PERK_SLOTS)) != PERK_SLOTS:
        raise AssertionError("a piece's character is not in the pack")


@rule
def _check_beyond_map(table: Table, content: Content) -> None:
    board = content.maps[table.map]
    for room in range(board.room_count, MAX_ROOMS):
        if total(table.rooms[room].props) or table.rooms[room].phantasm or table.entity == room:
            raise AssertionError("something lies in a room that the map does not have")
    for path in range(board.path_count, MAX_PATHS):
        if table.paths[path] != Obstacle.NOTHING:
            raise AssertionError("an obstacle lies on a path that the map does not have")


@rule
def _check_piece(table: Table, content: Content, who: int) -> None:
    piece = table.pieces[who]
    if _are_placed(table) and not 0 <= piece.room < content.maps[table.map].room_count:
        raise AssertionError("a piece is in no room")
    if piece.bloodpoints > bloodpoint_limit(content, who):
        raise AssertionError("a piece's bloodpoints are out of range")
    for slot in range(PERK_SLOTS):
        if (piece.perks[slot] < SURVIVOR_PERKS) == (who == KILLER):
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
    if not piece.played <= piece.planned <= (PLAN_SLOTS if who == KILLER else 1):
        raise AssertionError("a piece has set or played too many cards")
    if who != KILLER and piece.shown[0] == Card.WAIT:
        raise AssertionError("a Survivor shows the Wait card, which only the Killer has")
    free = unspent_cards(table, content, who)
    if partner != NONE and table.pieces[partner].planned > table.pieces[partner].played:
        free = without(free, bit(private_of(state, content, partner).plan[0]))
    for slot in range(piece.planned):
        if piece.shown[slot] != NONE and piece.shown[slot] != plan[slot]:
            raise AssertionError("a face-up card is not the one that was set")
        if slot >= piece.played:
            if not has(free, plan[slot]):
                raise AssertionError("a movement card is in two places")
            free = without(free, bit(plan[slot]))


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
        if room.progress > limit:
            raise AssertionError("a room has progress that it cannot have")
        if room.props[Prop.GENERATOR] + room.props[Prop.GATE] + room.props[FACE_DOWN] > 1:
            raise AssertionError("a room has two objectives")
        if _are_placed(table):
            hooked = count_bits(survivors_in(table, bit(number), Place.HOOKED))
            if hooked + (table.entity == number) > room.props[Prop.HOOK]:
                raise AssertionError("a room has too few hooks for its Survivors and the Entity")
            if count_bits(survivors_in(table, bit(number), Place.HIDDEN)) > room.props[Prop.LOCKER]:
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
        kind = first_kind(category)
        tiles = table.unrevealed[kind] + table.unrevealed[kind + 1]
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
        if copies != content.items[item].count:
            raise AssertionError("an item was made or lost")
    for who in range(SURVIVORS):
        count = table.pieces[who].items
        if total(private_of(state, content, who).items) != count:
            raise AssertionError("a Survivor's items are miscounted")
        is_asked = table.question.is_question and table.question.argument == who
        if count > 1 and not table.over and not is_asked:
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

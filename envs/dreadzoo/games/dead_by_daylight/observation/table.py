"""Writing what a seat observes at any moment."""

from dreadzoo.engine import flag_members, has, lowest, rule, set_of, share
from dreadzoo.games.dead_by_daylight.content.record import HORIZON, Content
from dreadzoo.games.dead_by_daylight.observation.escape import see_escape
from dreadzoo.games.dead_by_daylight.observation.fields import Observation, PieceSight
from dreadzoo.games.dead_by_daylight.observation.hunt import see_hunt
from dreadzoo.games.dead_by_daylight.observation.question import see_question
from dreadzoo.games.dead_by_daylight.observation.surroundings import Pulls, find_pulls, see_exits
from dreadzoo.games.dead_by_daylight.observation.survey import helpers, may_buy_turn
from dreadzoo.games.dead_by_daylight.rules.board import (
    PALLETS,
    bloodpoint_limit,
    current_roll,
    current_turn,
    current_window,
    exits_clear_of,
    exits_of_kind,
    floor_plan,
    gates_powered,
    power_of,
)
from dreadzoo.games.dead_by_daylight.rules.cards import hand_of, known_of
from dreadzoo.games.dead_by_daylight.rules.items import held_items
from dreadzoo.games.dead_by_daylight.state import Phase, Place, Question, Secrets, Table, Trigger
from dreadzoo.games.dead_by_daylight.vocabulary import (
    CARDS,
    FACES,
    KILLER,
    KILLER_SEAT,
    MAX_DICE,
    MAX_ITEMS,
    MAX_PATHS,
    MAX_ROOMS,
    NONE,
    PERK_SLOTS,
    PIECES,
    PLAN_SLOTS,
    PROPS,
    SURVIVORS,
    Prop,
)


@rule
def observe(table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation) -> None:
    is_asked = table.question.is_question != 0 and table.question.seat == seat
    who = table.question.argument if is_asked else _first_piece(content, seat)
    focus = _focus(table, secrets, content, who, is_asked)
    _see_tracks(table, content, who, seen)
    _see_own(table, secrets, content, who, seen)
    if is_asked:
        see_question(table, secrets, content, who, seen)
    _see_pieces(table, secrets, content, who, focus=focus, seen=seen)
    _see_rooms(table, content, seen)
    pulls, hand = Pulls(), hand_of(table, secrets, content, who)
    if table.phase != Phase.SETUP:
        find_pulls(table, content, who, pulls)
        if who == KILLER:
            see_hunt(table, secrets, content, hand, pulls=pulls, seen=seen)
        else:
            see_escape(table, content, who, hand=hand, pulls=pulls, seen=seen)
    if focus != NONE:
        seen.focus = seen.rooms[focus]
        see_exits(table, content, focus, pulls, seen)


@rule
def _first_piece(content: Content, seat: int) -> int:
    who = 0
    while content.seat_of[who] != seat:
        who += 1
    return who


@rule
def _focus(table: Table, secrets: Secrets, content: Content, who: int, is_asked: bool) -> int:
    room = table.pieces[who].room
    if is_asked and table.choice.options and table.choice.room != NONE:
        return table.choice.room
    if table.window_depth and current_window(table).trigger == Trigger.MOVING:
        return current_window(table).target
    if is_asked and who == KILLER and table.question.kind == Question.PLAN:
        for slot in range(table.pieces[who].planned):
            card = known_of(secrets, who).plan[slot]
            exits = exits_clear_of(table, content, room, PALLETS) & exits_of_kind(card)
            if exits:
                room = floor_plan(table, content, room).ways[lowest(exits)].to
    return room


@rule
def _see_tracks(table: Table, content: Content, who: int, seen: Observation) -> None:
    numbers = content.numbers
    seen.is_killer = who == KILLER
    seen.sacrifice = share(table.sacrifice, numbers.sacrifice_to_win)
    seen.generators = share(table.generators_done, numbers.generators_to_power_gates)
    seen.powered = gates_powered(table, content)
    seen.own_turn = current_turn(table).owner == who
    seen.carry_steps = share(table.carry_steps, MAX_DICE)
    seen.power[power_of(table, content)] = share(2 - table.power_used, 2)
    seen.bonus_turn = may_buy_turn(table, content)
    seen.map[table.map] = 1
    for card in range(CARDS):
        seen.killer_spent[card] = share(has(table.spent[KILLER_SEAT], card), 2)
    if table.sealed_card != NONE:
        seen.killer_spent[table.sealed_card] = 1
    if table.window_depth:
        seen.trigger[current_window(table).trigger] = 1
    if table.roll_depth:
        throw = current_roll(table)
        seen.danger = throw.danger
        for die in range(throw.dice):
            seen.dice[die] = share(throw.thrown * (throw.faces[die] + 1), FACES)
    for item in range(MAX_ITEMS):
        seen.item_discards[item] = share(table.item_discards[item], 4)
    for path in range(MAX_PATHS):
        seen.paths[path] = share(table.paths[path], 4)


@rule
def _see_own(table: Table, secrets: Secrets, content: Content, who: int, seen: Observation) -> None:
    hand = hand_of(table, secrets, content, who)
    for card in range(CARDS):
        seen.hand[card] = has(hand, card)
    for slot in range(PERK_SLOTS):
        seen.perks[table.pieces[who].perks[slot]] = share(1 - table.pieces[who].perk_used[slot], 2)
        for other in range(PIECES):
            perk = table.pieces[other].perks[slot]
            is_ready = (other != who) & (not table.pieces[other].perk_used[slot])
            seen.others_perks[perk] = max(seen.others_perks[perk], share(is_ready, 1))
    for slot in range(table.pieces[who].picks_made):
        perk = known_of(secrets, who).picks[slot]
        if perk != NONE:
            seen.perks[table.pieces[who].perks[slot]] = 0
            seen.perks[perk] = 0.5
    partner = content.partner[who]
    if partner != NONE and table.pieces[partner].items:
        flag_members(seen.held_items, held_items(secrets, partner), value=0.5)
    if table.pieces[who].items:
        held = held_items(secrets, who)
        flag_members(seen.held_items, held)
        flag_members(seen.item, content.items[lowest(held)].uses, value=0.5)


@rule
def _see_pieces(
    table: Table, secrets: Secrets, content: Content, who: int, focus: int, seen: Observation
) -> None:
    for other in range(SURVIVORS):
        piece, sight = table.pieces[other], seen.survivors[other]
        is_own = content.seat_of[other] == content.seat_of[who]
        _see_piece(table, content, other, focus, sight.piece)
        sight.piece.turn_order = share(SURVIVORS - (other - table.first) % SURVIVORS, SURVIVORS)
        sight.own = is_own
        if table.phase != Phase.SETUP:
            sight.helpers = share(helpers(table, content, other), SURVIVORS - 1)
        if piece.shown[0] != NONE:
            sight.card[piece.shown[0]] = 1
        elif is_own and piece.planned:
            sight.card[known_of(secrets, other).plan[0]] = 1
        elif piece.announced != NONE:
            sight.card[piece.announced] = 0.5
    killer = table.pieces[KILLER]
    _see_piece(table, content, KILLER, focus, seen.killer)
    for slot in range(killer.played, killer.planned):
        card = known_of(secrets, KILLER).plan[slot] if who == KILLER else killer.shown[slot]
        if card != NONE:
            seen.killer_plan[slot - killer.played][card] = 1
    seen.own_piece = seen.killer if who == KILLER else seen.survivors[who].piece


@rule
def _see_piece(table: Table, content: Content, who: int, focus: int, sight: PieceSight) -> None:
    piece = table.pieces[who]
    if piece.room != NONE:
        sight.room = share(piece.room + 1, MAX_ROOMS)
        distance = floor_plan(table, content, focus).distance[piece.room]
        sight.nearness = share(HORIZON - distance, HORIZON)
    sight.bloodpoints = share(piece.bloodpoints, bloodpoint_limit(content, who))
    sight.wounded = piece.wounded
    sight.wounded_this_round = piece.wounded_this_round
    sight.mad = piece.mad
    sight.hidden = piece.place == Place.HIDDEN
    sight.hooked = share(2 * (piece.place == Place.HOOKED) + (piece.place == Place.CARRIED), 2)
    sight.sacrifice_token = piece.sacrifice_token
    sight.item = piece.items > 0
    sight.to_play = share(piece.planned - piece.played, PLAN_SLOTS)
    if table.window_depth:
        moment = current_window(table)
        is_party = (moment.target == who) & has(_TWO_PARTIES, moment.trigger)
        sight.subject = share(2 * (moment.subject == who) + is_party, 2)


_TWO_PARTIES = set_of(
    (
        Trigger.HEALED,
        Trigger.SABOTAGED,
        Trigger.KILLER_INTERACTING,
        Trigger.ATTACKED,
        Trigger.PICKED_UP,
        Trigger.HOOKED,
    )
)


@rule
def _see_rooms(table: Table, content: Content, seen: Observation) -> None:
    numbers = content.numbers
    for number in range(MAX_ROOMS):
        room, sight = table.rooms[number], seen.rooms[number]
        for prop in range(PROPS):
            sight.props[prop] = share(room.props[prop], 2)
        needed = numbers.gate_progress if room.props[Prop.GATE] else numbers.generator_progress
        sight.progress = share(room.progress, needed)
        sight.phantasm = room.phantasm
    if table.phase == Phase.SETUP:
        return
    if table.entity != NONE:
        hooks = table.rooms[table.entity].props[Prop.HOOK]
        seen.rooms[table.entity].props[Prop.HOOK] = share(hooks - 1, 2)
    seen.rooms[table.pieces[KILLER].room].killer = 1
    for who in range(SURVIVORS):
        piece = table.pieces[who]
        sight = seen.rooms[piece.room]
        hidden, hooked = piece.place == Place.HIDDEN, piece.place == Place.HOOKED
        loose = 1 - hidden - hooked
        sight.hidden = max(sight.hidden, share(hidden, 1))
        sight.hooked = max(sight.hooked, share(hooked, 1))
        sight.wounded = min(sight.wounded + share(loose * piece.wounded, 2), 1.0)
        sight.healthy = min(sight.healthy + share(loose * (1 - piece.wounded), 2), 1.0)

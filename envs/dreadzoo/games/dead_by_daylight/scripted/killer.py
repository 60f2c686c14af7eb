"""How the scripted Killer scores each action. Passing scores 0."""

from dreadzoo.engine import bit, count_bits, has, lowest, members, rule, set_of, without
from dreadzoo.games.dead_by_daylight.actions import Act
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.heuristics.card_worths import killer_perk_gain
from dreadzoo.games.dead_by_daylight.heuristics.hunt import (
    Hunt,
    arrival_worth,
    bloodpoint_worth,
    catch_worth,
    damage_worth,
    has_perk,
    jump_worth,
    landing_worth,
    line_worth,
    moves_to_hook,
    rest_worth,
    way_worth,
)
from dreadzoo.games.dead_by_daylight.rules.board import (
    current_move,
    current_roll,
    current_window,
    exits_clear_of,
    exits_of_kind,
    floor_plan,
    near_rooms,
    paths_with,
    power_of,
    stands,
    step_exits,
    survivors_in,
    together,
    wounded_survivors,
)
from dreadzoo.games.dead_by_daylight.rules.cards import hand_of, known_of
from dreadzoo.games.dead_by_daylight.rules.dice import rerollable_dice
from dreadzoo.games.dead_by_daylight.rules.killer_deeds import victims
from dreadzoo.games.dead_by_daylight.rules.powers import chainsaw_exits
from dreadzoo.games.dead_by_daylight.sets import bit_if
from dreadzoo.games.dead_by_daylight.state import (
    Manner,
    Phase,
    Place,
    Purpose,
    Question,
    Secrets,
    Table,
    Trigger,
)
from dreadzoo.games.dead_by_daylight.vocabulary import (
    FACE_DOWN,
    GREAT,
    KILLER,
    MAX_DICE,
    MAX_ROOMS,
    NONE,
    PATH_KINDS,
    SURVIVOR_PERKS,
    SURVIVORS,
    Answer,
    Card,
    Deed,
    Obstacle,
    Perk,
    Power,
    Prop,
)


@rule
def _next_card(table: Table, secrets: Secrets) -> int:
    killer = table.pieces[KILLER]
    return known_of(secrets, KILLER).plan[killer.played] if killer.played < killer.planned else NONE


@rule
def score_for_killer(
    table: Table, secrets: Secrets, content: Content, hunt: Hunt, block: int, index: int
) -> float:
    question, room = table.question.kind, table.pieces[KILLER].room
    next_card, hand = _next_card(table, secrets), hand_of(table, secrets, content, KILLER)
    if block == Act.CARD and question == Question.SEAL_CARD:
        return _seal_gain(table, content, index)
    if block == Act.CARD:
        return line_worth(
            table, content, hunt, first=index, second=next_card, hand=without(hand, bit(index))
        )
    if block == Act.EXIT:
        return _exit_score(table, content, hunt, index, next_card=next_card, hand=hand)
    if block == Act.INTERACT:
        return _deed_score(table, content, hunt, index, next_card=next_card, hand=hand)
    if block == Act.CHAINSAW:
        exits = chainsaw_exits(table, content) & exits_of_kind(index)
        left = without(hand, bit(index))
        best = 0.0
        for way in members(exits):
            best = max(best, _saw_worth(table, content, hunt, way, next_card=next_card, hand=left))
        return best - rest_worth(table, content, hunt, room, next_card=next_card, hand=hand)
    if block == Act.PERK:
        price = content.perks[index].cost * bloodpoint_worth(table, content)
        return _perk_gain(table, content, hunt, index, next_card=next_card, hand=hand) - price
    if block == Act.SURVIVOR:
        piece = table.pieces[index]
        distance = floor_plan(table, content, room).distance[piece.room]
        return 4.0 * piece.sacrifice_token + 6 * piece.wounded - 2.4 * distance + 2 * piece.items
    if block == Act.ROOM:
        return _room_score(table, content, hunt, index, next_card=next_card, hand=hand)
    if block == Act.PROP:
        return _REVEAL_ORDER[index - FACE_DOWN]
    if block == Act.DICE:
        needed = hunt.hook_distance[room] if hunt.hook_distance[room] <= MAX_DICE else 2
        return -10.0 * abs(index + 1 - needed)
    if block == Act.ANSWER:
        return _answer_score(table, content, hunt, index, hand)
    # A new trap beats moving one, and the first card is the cheaper to show.
    return -5.0 if block == Act.PATH else -2.0 * index


_REVEAL_ORDER = (0.0, 3.0, 6.0, 9.0)
"""Hooks and totems first, and generators last."""


@rule
def _saw_worth(
    table: Table, content: Content, hunt: Hunt, way: int, next_card: int, hand: int
) -> float:
    to = floor_plan(table, content, table.pieces[KILLER].room).ways[way].to
    return hunt.hit[to] + rest_worth(table, content, hunt, to, next_card=next_card, hand=hand)


@rule
def _step_worth(
    table: Table, content: Content, hunt: Hunt, way: int, next_card: int, hand: int
) -> float:
    """A step that a perk gives, before the interaction or after it."""
    to = floor_plan(table, content, table.pieces[KILLER].room).ways[way].to
    if table.carried != NONE:
        return -5.0 * moves_to_hook(hunt, to)
    if current_window(table).trigger == Trigger.KILLER_ENTERED:
        return arrival_worth(table, content, hunt, to, next_card=next_card, hand=hand)
    return landing_worth(table, content, hunt, to, next_card=next_card, hand=hand)


@rule
def _exit_score(
    table: Table, content: Content, hunt: Hunt, way: int, next_card: int, hand: int
) -> float:
    question, room = table.question.kind, table.pieces[KILLER].room
    if question == Question.PUSH:
        chosen = floor_plan(table, content, table.choice.room).ways[way]
        trapped = table.paths[chosen.path] == Obstacle.BEAR_TRAP
        return 20.0 * trapped - 4 * table.rooms[chosen.to].props[Prop.GENERATOR]
    to = floor_plan(table, content, room).ways[way].to
    if question == Question.CARRY_STEP:
        if hunt.hook_distance[room] == 0:
            return -10.0
        unseen = table.rooms[to].props[Prop.FACE_DOWN_BOLDNESS]
        return 100.0 - 10 * moves_to_hook(hunt, to) + 4 * unseen
    if question == Question.POWER_TARGET:
        return _traffic(table, to) + 3 * has(floor_plan(table, content, room).forward, way)
    if question == Question.PERK_TARGET:
        return _step_worth(table, content, hunt, way, next_card=next_card, hand=hand)
    if table.choice.detail == Manner.CHAINSAW:
        return _saw_worth(table, content, hunt, way, next_card=next_card, hand=hand)
    return way_worth(table, content, hunt, room, way=way, next_card=next_card, hand=hand)


@rule
def _traffic(table: Table, room: int) -> float:
    """How much Survivors will want to come and go there."""
    props = table.rooms[room].props
    pull = 3 * props[Prop.GENERATOR] + 2 * (props[FACE_DOWN] + props[Prop.GATE])
    pull += 5 * count_bits(survivors_in(table, bit(room), Place.HOOKED))
    return (
        1.0 * pull + 2 * table.rooms[room].progress + 2 * count_bits(survivors_in(table, bit(room)))
    )


@rule
def _spark_gain(table: Table, room: int) -> float:
    gained = 0.0
    for who in range(SURVIVORS):
        piece = table.pieces[who]
        if piece.room == room and stands(table, who) and not (piece.mad and piece.wounded):
            gained += 3.5 if piece.bloodpoints else 10.0 if piece.mad else 8.0
    return gained


@rule
def _room_score(
    table: Table, content: Content, hunt: Hunt, room: int, next_card: int, hand: int
) -> float:
    if table.question.kind == Question.PERK_TARGET:
        return 5.0 * table.rooms[room].progress
    if power_of(table, content) == Power.CARTERS_SPARK:
        return _spark_gain(table, room)
    return landing_worth(table, content, hunt, room, next_card=next_card, hand=hand)


@rule
def _deed_score(
    table: Table, content: Content, hunt: Hunt, deed: int, next_card: int, hand: int
) -> float:
    room, point = table.pieces[KILLER].room, bloodpoint_worth(table, content)
    if deed == Deed.POWER:
        return _power_gain(table, content, hunt, next_card, hand)
    if deed == Deed.PICK_UP:
        return hunt.catch[room]
    if deed == Deed.ATTACK:
        return hunt.hit[room]
    if deed == Deed.SEARCH_LOCKER:
        return 1 + catch_worth(table, content, hunt, lowest(victims(table, deed)), room) / 6
    if deed == Deed.DAMAGE:
        healthy = without(
            survivors_in(table, near_rooms(table, content, KILLER)), wounded_survivors(table)
        )
        overcharges = healthy != 0 and has_perk(table, content, Perk.OVERCHARGE)
        return damage_worth(table, content, room) + 8 * overcharges - 0.5
    return 2 * point if deed == Deed.VENERATE else point + 1


@rule
def _power_gain(table: Table, content: Content, hunt: Hunt, next_card: int, hand: int) -> float:
    power, room = power_of(table, content), table.pieces[KILLER].room
    if power == Power.BEAR_TRAP:
        is_new = count_bits(paths_with(table, Obstacle.BEAR_TRAP)) < content.powers[power].tokens
        return (6.0 if is_new else 0.0) + _traffic(table, room) / 2
    if power == Power.PHANTASM_TRAP:
        return 4.0 + _traffic(table, room) / 2 + 2 * table.rooms[room].props[Prop.TOTEM]
    if power == Power.CARTERS_SPARK:
        best = 0.0
        for other in range(MAX_ROOMS):
            best = max(
                best, has(near_rooms(table, content, KILLER), other) * _spark_gain(table, other)
            )
        return best
    stay = rest_worth(table, content, hunt, room, next_card=next_card, hand=hand)
    return jump_worth(table, content, hunt, room, next_card=next_card, hand=hand) - stay


@rule
def _seal_gain(table: Table, content: Content, card: int) -> float:
    """For each Survivor, the share of their exits that would be shut."""
    gained = 0.0
    for who in range(SURVIVORS):
        if table.pieces[who].place != Place.HOOKED:
            exits = step_exits(table, content, who)
            if exits and not without(exits, exits_of_kind(card)):
                gained += 8.0 + 10 * table.pieces[who].wounded
            elif exits & exits_of_kind(card):
                gained += 0.7
    return gained


@rule
def _perk_gain(
    table: Table, content: Content, hunt: Hunt, perk: int, next_card: int, hand: int
) -> float:
    room, moment = table.pieces[KILLER].room, current_window(table)
    if perk == Perk.AGITATION or perk == Perk.BITTER_MURMUR:
        best, here = -100.0, rest_worth(table, content, hunt, room, next_card=next_card, hand=hand)
        if perk == Perk.BITTER_MURMUR:
            here = arrival_worth(table, content, hunt, room, next_card=next_card, hand=hand)
        for way in members(step_exits(table, content, KILLER)):
            best = max(best, _step_worth(table, content, hunt, way, next_card=next_card, hand=hand))
        return best - (-5.0 * moves_to_hook(hunt, room) if table.carried != NONE else here)
    if has(_DANGER_SWAPS, perk % SURVIVOR_PERKS):
        purpose = current_roll(table).purpose
        return 15.0 if purpose == Purpose.OPEN_GATE else 1.0 if purpose == Purpose.CLEANSE else 4.5
    if perk == Perk.ENDURING:
        through = arrival_worth(
            table, content, hunt, current_move(table).destination, next_card=next_card, hand=hand
        )
        return through - landing_worth(table, content, hunt, room, next_card=next_card, hand=hand)
    if perk == Perk.BRUTAL_STRENGTH:
        untrapped = exits_clear_of(table, content, room, bit(Obstacle.BEAR_TRAP))
        traps = without(floor_plan(table, content, room).forward, untrapped)
        return 20.0 if traps and together(table, KILLER, moment.target) else 0.5
    if perk == Perk.THIRD_SEAL:
        best = 0.0
        for kind in range(PATH_KINDS):
            best = max(best, _seal_gain(table, content, kind))
        return best
    if perk == Perk.IRON_GRASP:
        for die in range(current_roll(table).dice):
            if current_roll(table).faces[die] == GREAT and has(rerollable_dice(table), die):
                return 20.0
        return -20.0
    if perk == Perk.STRIDOR or perk == Perk.WHISPERS:
        rooms = 0
        for other in range(MAX_ROOMS):
            rooms |= bit_if(floor_plan(table, content, room).distance[other] <= 2, other)
        near = survivors_in(table, rooms)
        return 8.0 if near & wounded_survivors(table) else 0.0
    if perk == Perk.THRILL_OF_THE_HUNT:
        return (
            5.0
            * table.pieces[moment.subject].wounded
            * (next_card == Card.WAIT or table.phase == Phase.KILLER)
            + 1
        )
    if perk == Perk.DEERSTALKER:
        return 6.0
    if perk == Perk.SHADOWBORN:
        return 2.0 * (table.pieces[KILLER].bloodpoints > 5) + 2 * (
            count_bits(wounded_survivors(table)) < 2
        )
    return killer_perk_gain(perk)


_DANGER_SWAPS = set_of(
    perk % SURVIVOR_PERKS
    for perk in (Perk.UNNERVING_PRESENCE, Perk.THANATOPHOBIA, Perk.SLOPPY_BUTCHER)
)


@rule
def _answer_score(table: Table, content: Content, hunt: Hunt, answer: int, hand: int) -> float:
    room, point = table.pieces[KILLER].room, bloodpoint_worth(table, content)
    if answer == Answer.TAKE:
        return point
    if answer == Answer.JUMP:
        sprung = table.choice.room
        return max(hunt.catch[sprung], hunt.hit[sprung]) - table.choice.detail * point
    best = 0.0
    for card in members(hand):
        best = max(best, line_worth(table, content, hunt, first=card, second=NONE, hand=0))
    return best - hunt.post[room] - hunt.bonus_price


@rule
def needs_room_values(table: Table) -> bool:
    """Whether a legal action is scored by the worth of rooms, which is slow to work out."""
    question, trigger = table.question.kind, current_window(table).trigger
    if question == Question.REACT:
        moves = trigger == Trigger.KILLER_ENTERED or trigger == Trigger.AT_PALLET
        return moves or trigger == Trigger.ATTACKED
    return question != Question.REVEAL_PROP and question != Question.TARGET

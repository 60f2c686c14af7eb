"""What the rest of a round is worth to the Killer, given where the Survivors are or will be.

Values are in points, weighed against each other by matches between the two bots.
"""

from typing import Annotated

from dreadzoo.engine import (
    Array,
    Float64,
    Int8,
    bit,
    clear,
    has,
    lowest,
    members,
    rule,
    without,
)
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.heuristics.look_ahead import Worths
from dreadzoo.games.dead_by_daylight.heuristics.routes import TOO_FAR, Routes
from dreadzoo.games.dead_by_daylight.heuristics.worths import (
    HOOKING,
    KILLERS_BLOODPOINT,
    SACRIFICE_TOKEN,
)
from dreadzoo.games.dead_by_daylight.rules.board import (
    all_rooms,
    bonus_turn_price,
    exits_of_kind,
    floor_plan,
    gates_powered,
    may_buy_turn,
    power_of,
)
from dreadzoo.games.dead_by_daylight.state import Phase, Place, Table
from dreadzoo.games.dead_by_daylight.vocabulary import (
    CARDS,
    KILLER,
    MAX_ROOMS,
    NONE,
    PERK_SLOTS,
    SURVIVORS,
    Card,
    Obstacle,
    Perk,
    Power,
    Prop,
)

_BROKEN_PALLET = 1.5
_FAR = 9
"""What a free hook out of reach counts as, in moves."""


class Hunt(Routes):
    whereabouts: Annotated[Array[Int8], SURVIVORS]
    catch: Worths
    """Picking someone up there."""
    hit: Worths
    """Wounding someone there."""
    best: Worths
    """The best interaction there."""
    second: Worths
    """The next best, for a second turn in the same room."""
    post: Worths
    """Ending the round there."""
    in_reach: Annotated[Array[Array[Float64]], MAX_ROOMS, Card]
    """The best catch or hit that a card leads to."""
    bonus_price: Float64


@rule
def bloodpoint_worth(table: Table, content: Content) -> float:
    spare = table.pieces[KILLER].bloodpoints - content.numbers.bonus_turn_cost
    return KILLERS_BLOODPOINT * (1.0 if spare < 3 else 0.6)


@rule
def moves_to_hook(hunt: Hunt, room: int) -> int:
    return hunt.hook_distance[room] if hunt.hook_distance[room] < TOO_FAR else _FAR


@rule
def catch_worth(table: Table, content: Content, hunt: Hunt, who: int, room: int) -> float:
    probability = 0.3
    if hunt.hook_distance[room] < TOO_FAR:
        probability = 1.0
        for _ in range(hunt.hook_distance[room]):
            probability *= 5 / 6
    if table.rooms[room].props[Prop.FACE_DOWN_BOLDNESS]:
        probability = (probability + 1) / 2
    return probability * (HOOKING + SACRIFICE_TOKEN * table.pieces[who].sacrifice_token)


@rule
def damage_worth(table: Table, content: Content, room: int) -> float:
    if gates_powered(table, content):
        return 0.0
    return table.rooms[room].progress * (4.2 + table.generators_done)


@rule
def has_perk(table: Table, content: Content, perk: int) -> bool:
    """Whether the Killer has this perk, unused and affordable."""
    piece = table.pieces[KILLER]
    for slot in range(PERK_SLOTS):
        if piece.perks[slot] == perk:
            return not piece.perk_used[slot] and piece.bloodpoints >= content.perks[perk].cost
    return False


@rule
def _offer(hunt: Hunt, room: int, worth: float) -> None:
    hunt.second[room] = max(hunt.second[room], min(hunt.best[room], worth))
    hunt.best[room] = max(hunt.best[room], worth)


@rule
def value_rooms(table: Table, content: Content, hunt: Hunt) -> None:
    """Value every room, with the Survivors at `hunt.whereabouts`."""
    clear(hunt.catch)
    clear(hunt.hit)
    clear(hunt.best)
    clear(hunt.second)
    clear(hunt.post)
    rooms, point, healthy = content.maps[table.map].room_count, bloodpoint_worth(table, content), 0
    for who in range(SURVIVORS):
        piece, room = table.pieces[who], hunt.whereabouts[who]
        pull = 2.5 if piece.wounded or piece.place == Place.HOOKED else 1.0
        for other in range(rooms):
            hunt.post[other] += (
                pull * _CLOSENESS[min(floor_plan(table, content, other).distance[room], 4)]
            )
        if piece.place == Place.HIDDEN and table.phase != Phase.PLANNING:
            _offer(hunt, room, 1 + catch_worth(table, content, hunt, who, room) / 6)
        elif piece.place == Place.HOOKED or piece.place == Place.CARRIED:
            continue
        elif not piece.wounded:
            healthy |= floor_plan(table, content, room).near
            hunt.hit[room] = 14.0 + 2.5 * piece.sacrifice_token
            _offer(hunt, room, hunt.hit[room])
        elif not piece.wounded_this_round:
            worth = catch_worth(table, content, hunt, who, room)
            hunt.catch[room] = max(hunt.catch[room], worth)
            _offer(hunt, room, worth)
    overcharges = healthy if has_perk(table, content, Perk.OVERCHARGE) else 0
    for room in range(rooms):
        props = table.rooms[room].props
        if props[Prop.GENERATOR]:
            _offer(hunt, room, damage_worth(table, content, room) + 8 * has(overcharges, room))
        if props[Prop.TOTEM]:
            _offer(hunt, room, 2 * point)
            _offer(hunt, room, 2 * point)
        if props[Prop.CROW]:
            _offer(hunt, room, point + 1)
        hunt.post[room] += table.rooms[room].progress
    price = bonus_turn_price(table, content)
    hunt.bonus_price = 1 + price * point if may_buy_turn(table, content) else 100.0
    _map_reach(table, content, hunt)


_CLOSENESS = (1.0, 1.0, 0.7, 0.3, 0.0)


@rule
def _map_reach(table: Table, content: Content, hunt: Hunt) -> None:
    clear(hunt.in_reach)
    for room in range(content.maps[table.map].room_count):
        hunt.in_reach[room][Card.WAIT] = max(hunt.catch[room], hunt.hit[room]) / 2
    for index in range(hunt.route_count):
        route = hunt.routes[index]
        reach, prey = hunt.in_reach[route.origin], max(hunt.catch[route.to], hunt.hit[route.to])
        reach[route.card] = max(reach[route.card], prey * (route.obstacle != Obstacle.PALLET))


@rule
def ending_worth(hunt: Hunt, room: int, hand: int) -> float:
    """Being in a room with no set card left, and perhaps buying a bonus turn."""
    bonus = 0.0
    for card in range(CARDS):
        bonus = max(bonus, has(hand, card) * (hunt.in_reach[room][card] - hunt.bonus_price))
    return hunt.post[room] + bonus


@rule
def rest_worth(
    table: Table, content: Content, hunt: Hunt, room: int, next_card: int, hand: int
) -> float:
    """Being in a room after an interaction there, with `next_card`, or `NONE`, still to play."""
    if next_card == NONE:
        return ending_worth(hunt, room, hand)
    if next_card == Card.WAIT:
        return hunt.second[room] + ending_worth(hunt, room, hand)
    plan = floor_plan(table, content, room)
    exits = plan.forward & exits_of_kind(next_card)
    best = 0.0 if exits else ending_worth(hunt, room, hand)
    if without(exits, hunt.open_exits[room]):
        best = _BROKEN_PALLET + ending_worth(hunt, room, hand)
    exits &= hunt.open_exits[room]
    for way in members(exits):
        to = plan.ways[way].to
        work = max(hunt.best[to], _power_floor(table, content, hunt, to, hand))
        best = max(best, work + ending_worth(hunt, to, hand))
    return best


@rule
def _power_floor(table: Table, content: Content, hunt: Hunt, room: int, hand: int) -> float:
    """Roughly what the power would gain there, if it is one that does not jump."""
    power = power_of(table, content)
    if table.power_used or power == Power.WAILING_BELL or power == Power.SPENCERS_LAST_BREATH:
        return 0.0
    if power != Power.CHAINSAW:
        return 4.0
    best = 0.0
    for card in members(hand):
        beyond = hunt.moves[room][card] * (card != Card.WAIT)
        best = max(best, hunt.hit[lowest(beyond)] if beyond else 0.0)
    return best


@rule
def jump_worth(
    table: Table, content: Content, hunt: Hunt, room: int, next_card: int, hand: int
) -> float:
    """The best rest of the round after the Nurse's or the Wraith's power."""
    power, near, best = power_of(table, content), floor_plan(table, content, room).near, 0.0
    rooms = without(all_rooms(table, content), near) if power == Power.WAILING_BELL else 0
    rooms = without(near, bit(room)) if power == Power.SPENCERS_LAST_BREATH else rooms
    if not table.power_used:
        for landing in members(rooms):
            best = max(
                best, landing_worth(table, content, hunt, landing, next_card=next_card, hand=hand)
            )
    return best


@rule
def landing_worth(
    table: Table, content: Content, hunt: Hunt, room: int, next_card: int, hand: int
) -> float:
    """As `rest_worth`, in a room where the Killer has not yet interacted."""
    if next_card == Card.WAIT:
        return hunt.best[room] + ending_worth(hunt, room, hand)
    return rest_worth(table, content, hunt, room, next_card=next_card, hand=hand)


@rule
def arrival_worth(
    table: Table, content: Content, hunt: Hunt, room: int, next_card: int, hand: int
) -> float:
    """Being in a room with an interaction to come, and then `next_card` or `NONE`."""
    rest = rest_worth(table, content, hunt, room, next_card=next_card, hand=hand)
    if hunt.catch[room] and hunt.hook_distance[room]:
        rest *= 0.6  # Carrying leads elsewhere.
    work = max(hunt.best[room], _power_floor(table, content, hunt, room, hand))
    return max(work + rest, jump_worth(table, content, hunt, room, next_card=next_card, hand=hand))


@rule
def way_worth(
    table: Table, content: Content, hunt: Hunt, room: int, way: int, next_card: int, hand: int
) -> float:
    """Taking an exit by a card, and then playing `next_card` or `NONE`."""
    to = floor_plan(table, content, room).ways[way].to
    if has(hunt.open_exits[room], way):
        return arrival_worth(table, content, hunt, to, next_card=next_card, hand=hand)
    worth = _BROKEN_PALLET + landing_worth(
        table, content, hunt, room, next_card=next_card, hand=hand
    )
    if has_perk(table, content, Perk.ENDURING):
        return max(
            worth, arrival_worth(table, content, hunt, to, next_card=next_card, hand=hand) - 2
        )
    return worth


@rule
def line_worth(
    table: Table, content: Content, hunt: Hunt, first: int, second: int, hand: int
) -> float:
    """Playing two cards, or one and `NONE`, from where the Killer stands."""
    room = table.pieces[KILLER].room
    if first == Card.WAIT:
        return arrival_worth(table, content, hunt, room, next_card=second, hand=hand)
    exits = floor_plan(table, content, room).forward & exits_of_kind(first)
    best = 0.0 if exits else landing_worth(table, content, hunt, room, next_card=second, hand=hand)
    for way in members(exits):
        best = max(
            best, way_worth(table, content, hunt, room, way=way, next_card=second, hand=hand)
        )
    return best

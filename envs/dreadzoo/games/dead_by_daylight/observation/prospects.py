"""What a player works out from the board before choosing: where each card leads, and to whom.

The forecast of the Survivors' moves is a rough one of our own, from public facts alone.
"""

from typing import Annotated

from dreadzoo.engine import Array, Float32, Int8, Int16, Record, has, lowest, rule, without
from dreadzoo.games.dead_by_daylight.content import Content
from dreadzoo.games.dead_by_daylight.observation.fields import CardSight, Observation, Prey
from dreadzoo.games.dead_by_daylight.rules.board import floor_plan, free_hooks, gates_powered
from dreadzoo.games.dead_by_daylight.rules.cards import hand_of, known_of
from dreadzoo.games.dead_by_daylight.state import Phase, Place, Secrets, Table
from dreadzoo.games.dead_by_daylight.vocabulary import (
    CARDS,
    EXITS_PER_KIND,
    FACES,
    KILLER,
    MAX_DICE,
    MAX_ROOMS,
    NONE,
    SURVIVORS,
    Card,
    Obstacle,
    Prop,
)

_WAIT = 1 << Card.WAIT
_TOO_FAR = MAX_DICE + 1
_CARRY_ODDS = (*((1 - 1 / FACES) ** dice for dice in range(_TOO_FAR)), 0.25)
"""DBD-55: by the moves to a free hook. With none in reach, one may yet be revealed."""


class _Survey(Record):
    lure: Annotated[Array[Float32], MAX_ROOMS]
    """How much each room draws Survivors."""
    carry: Annotated[Array[Int8], MAX_ROOMS]
    """The moves that carry a Survivor from each room to a free hook."""
    moves: Annotated[Array[Array[Int16]], MAX_ROOMS, Card]
    """The rooms that each card takes the Killer to."""
    carries: Annotated[Array[Int16], MAX_ROOMS]
    """The rooms that one move can carry a Survivor to."""


@rule
def _destinations(table: Table, content: Content, room: int, cards: int) -> int:
    """Where one of these cards can take a Survivor."""
    plan = floor_plan(table, content, room)
    found, waiting = 0, plan.forward
    while waiting:
        number = lowest(waiting)
        waiting &= waiting - 1
        way = plan.ways[number]
        is_open = has(cards, number // EXITS_PER_KIND) & (table.paths[way.path] != Obstacle.WALL)
        found |= is_open << way.to
    return found


@rule
def _work(table: Table, content: Content, room: int, seen: Observation) -> float:
    """A half for a generator, or once powered a gate, and the rest for its progress."""
    objective = Prop.GATE.value if gates_powered(table, content) else Prop.GENERATOR.value
    return (table.rooms[room].props[objective] > 0) * (1 + seen.rooms[room].progress) / 2


@rule
def _survey(table: Table, content: Content, seen: Observation, survey: _Survey) -> None:
    rooms, reached = content.maps[table.map].room_count, 0
    for room in range(rooms):
        unknown = table.rooms[room].props[Prop.FACE_DOWN_OBJECTIVE] > 0
        urgent = _work(table, content, room, seen) + seen.rooms[room].hooked
        survey.lure[room] = 1 + 16 * urgent + 3 * unknown
        survey.moves[room][Card.WAIT] = 1 << room
        plan = floor_plan(table, content, room)
        waiting = plan.forward
        while waiting:
            number = lowest(waiting)
            waiting &= waiting - 1
            way = plan.ways[number]
            obstacle = table.paths[way.path]
            to = (obstacle != Obstacle.PALLET) << way.to
            survey.moves[room][number // EXITS_PER_KIND] |= to
            survey.carries[room] |= to * (obstacle != Obstacle.WALL)
        reached |= (free_hooks(table, room) > 0) << room
    for _ in range(_TOO_FAR):
        nearer = reached
        for room in range(rooms):
            survey.carry[room] += not has(nearer, room)
            reached |= (survey.carries[room] & nearer != 0) << room


@rule
def _forecast(table: Table, content: Content, survey: _Survey, seen: Observation) -> None:
    """Spread each Survivor who has yet to move over the rooms in reach, by what draws them."""
    for who in range(SURVIVORS):
        piece, rooms = table.pieces[who], 0
        to_move = table.phase == Phase.PLANNING or piece.played < piece.planned
        if to_move and piece.place != Place.HOOKED:
            cards = _WAIT - 1 if piece.shown[0] == NONE else 1 << piece.shown[0]
            rooms = _destinations(table, content, piece.room, cards)
        if not rooms and piece.place == Place.STANDING:
            rooms = 1 << piece.room
        total, waiting = 0.0, rooms
        while waiting:
            total += survey.lure[lowest(waiting)]
            waiting &= waiting - 1
        while rooms:
            room = lowest(rooms)
            rooms &= rooms - 1
            prey, odds = seen.rooms[room].prey, survey.lure[room] / total
            if not piece.wounded:
                prey.attack += odds * (1 - prey.attack)
            elif not piece.wounded_this_round:
                odds *= _CARRY_ODDS[survey.carry[room]]
                prey.pick_up += odds * (1 - prey.pick_up)


@rule
def _best_prey(seen: Observation, rooms: int, best: Prey) -> None:
    while rooms:
        prey = seen.rooms[lowest(rooms)].prey
        rooms &= rooms - 1
        best.attack, best.pick_up = max(best.attack, prey.attack), max(best.pick_up, prey.pick_up)


@rule
def _reach(survey: _Survey, rooms: int, cards: int) -> int:
    """Where one of these cards can take the Killer from one of these rooms."""
    found = 0
    while rooms:
        for card in range(CARDS):
            found |= survey.moves[lowest(rooms)][card] * has(cards, card)
        rooms &= rooms - 1
    return found


@rule
def _see_card(
    table: Table, content: Content, rooms: int, seen: Observation, sight: CardSight
) -> None:
    while rooms:
        room = lowest(rooms)
        rooms &= rooms - 1
        sight.work = max(sight.work, _work(table, content, room, seen))
        sight.rescue = max(sight.rescue, seen.rooms[room].hooked)


@rule
def see_hunt(table: Table, secrets: Secrets, content: Content, seen: Observation) -> None:
    """The Killer's prospects. The rooms must have been seen."""
    killer, hand = table.pieces[KILLER], hand_of(table, secrets, content, KILLER)
    plan, starts, coming = known_of(secrets, KILLER).plan, 1 << killer.room, hand
    survey = _Survey()
    _survey(table, content, seen, survey)
    _forecast(table, content, survey, seen)
    seen.carry[survey.carry[killer.room]] = 1
    for room in range(content.maps[table.map].room_count):
        seen.rooms[room].carry = 1 - survey.carry[room] / _TOO_FAR
    if table.phase == Phase.PLANNING:
        for slot in range(killer.planned):
            starts = _reach(survey, starts, 1 << plan[slot]) or starts
    elif killer.played < killer.planned:
        coming = 1 << plan[killer.played]
    for room in range(content.maps[table.map].room_count):
        _best_prey(seen, _reach(survey, 1 << room, coming), seen.rooms[room].prey_next)
    for card in range(CARDS):
        rooms, sight = _reach(survey, starts, 1 << card), seen.cards[card]
        _see_card(table, content, rooms, seen, sight)
        _best_prey(seen, rooms, sight.prey)
        _best_prey(seen, _reach(survey, rooms, without(hand, 1 << card)), sight.prey_next)
    _best_prey(seen, _reach(survey, starts, hand), seen.prey_in_hand)


@rule
def see_moves(table: Table, content: Content, who: int, seen: Observation) -> None:
    """A Survivor's prospects with each card. The rooms must have been seen."""
    for card in range(Card.WAIT.value):
        rooms = _destinations(table, content, table.pieces[who].room, 1 << card)
        _see_card(table, content, rooms, seen, seen.cards[card])

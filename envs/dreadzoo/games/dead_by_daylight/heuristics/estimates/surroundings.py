"""Writing what lies beyond an exit or a card."""

import numpy as np

from dreadzoo.engine import Int64, Record, has, members, rule
from dreadzoo.games.dead_by_daylight.content.record import HORIZON, Content
from dreadzoo.games.dead_by_daylight.heuristics.estimates.fields import Estimates, Glimpse
from dreadzoo.games.dead_by_daylight.observation import Observation
from dreadzoo.games.dead_by_daylight.rules.board import floor_plan
from dreadzoo.games.dead_by_daylight.sets import all_below
from dreadzoo.games.dead_by_daylight.state import Place, Table
from dreadzoo.games.dead_by_daylight.vocabulary import KILLER, NONE, SURVIVORS, Obstacle, Prop

_NEARNESS = np.array([bits.bit_length() / HORIZON for bits in range(2**HORIZON)], np.float32)


class Pulls(Record):
    """How near each room is to the observer's fellow pieces, in the form of `RoomPlan.pull`."""

    hooked: Int64
    healthy: Int64
    wounded: Int64
    killer: Int64


@rule
def find_pulls(table: Table, content: Content, who: int, pulls: Pulls) -> None:
    pulls.killer = floor_plan(table, content, table.pieces[KILLER].room).pull
    for other in range(SURVIVORS):
        piece = table.pieces[other]
        pull, is_hooked = floor_plan(table, content, piece.room).pull, piece.place == Place.HOOKED
        pulls.hooked |= pull * is_hooked
        pull *= (other != who) & (not is_hooked)
        pulls.healthy |= pull * (1 - piece.wounded)
        pulls.wounded |= pull * piece.wounded


@rule
def nearness(pull: int, room: int) -> float:
    return float(_NEARNESS[pull >> HORIZON * room & all_below(HORIZON)])


@rule
def glimpse(room: int, pulls: Pulls, seen: Observation, guess: Estimates, sight: Glimpse) -> None:
    there = seen.rooms[room]
    sight.prospect = guess.rooms[room].prospect
    sight.work = (there.props[Prop.GENERATOR] + there.props[Prop.GATE] > 0) / 2 + there.progress / 2
    sight.crow, sight.totem = there.props[Prop.CROW], there.props[Prop.TOTEM]
    sight.near_hooked = nearness(pulls.hooked, room)
    sight.near_healthy = nearness(pulls.healthy, room)
    sight.near_wounded = nearness(pulls.wounded, room)


@rule
def see_exits(
    table: Table, content: Content, focus: int, pulls: Pulls, seen: Observation, guess: Estimates
) -> None:
    plan = floor_plan(table, content, focus)
    for number in members(plan.exits):
        way, sight = plan.ways[number], guess.exits[number]
        obstacle, there = table.paths[way.path], seen.rooms[way.to]
        sight.open = has(plan.forward, number)
        sight.wall = obstacle == Obstacle.WALL
        sight.pallet = obstacle == Obstacle.PALLET
        sight.bear_trap = obstacle == Obstacle.BEAR_TRAP
        if table.carried != NONE:
            sight.to_hook = 0.75 * (guess.rooms[way.to].carry > guess.focus.carry)
            sight.to_hook += 0.25 * (there.props[Prop.FACE_DOWN_BOLDNESS] > 0)
        sight.near_killer = nearness(pulls.killer, way.to)
        glimpse(way.to, pulls, seen, guess, sight.beyond)

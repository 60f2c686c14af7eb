"""The scripted bot's route and its judgement of each turning, for the assisted observation."""

from typing import Annotated

from dreadzoo.engine import Array, Category, Float32, Record, rule, share
from dreadzoo.games.fear_of_the_dark.content.record import Content
from dreadzoo.games.fear_of_the_dark.geometry import OUTSIDE
from dreadzoo.games.fear_of_the_dark.heuristics.routes import (
    BLOCKED,
    LOOKAHEAD,
    Route,
    find_route,
    judge_join,
)
from dreadzoo.games.fear_of_the_dark.observation.cells import stocked_symbols
from dreadzoo.games.fear_of_the_dark.observation.fields import Observation, StepSight
from dreadzoo.games.fear_of_the_dark.observation.surroundings import see_step
from dreadzoo.games.fear_of_the_dark.rules.finds import find_beside
from dreadzoo.games.fear_of_the_dark.state import SIDES, Secrets, Side, Table


class RouteSight(StepSight):
    find_beside: Float32
    """From there, something can be picked up."""


class NeighbourEstimate(Record):
    find_beside: Float32
    """Always 0: only the route's cells are searched for finds. Version 0 observes it."""


class JoinEstimate(Record):
    cost: Float32
    """The cost of crossing to the best open door, of 20; 1 if there is none."""
    crowd: Float32
    """The laid rooms around the position behind that door, of 4."""
    ways_out: Float32
    """The open doors that cost less than 20 to reach, of 3."""


class Estimates(Record):
    route_starts: Annotated[Array[Float32], Side, Category()]
    """The first step of the cheapest route through an open door, with our own tolls for holes,
    tokens and the leak; all 0 if there is none."""
    route_length: Float32
    """That route's steps, of 16."""
    route: Annotated[Array[RouteSight], LOOKAHEAD]
    """Where its first steps lead."""
    around: Annotated[Array[NeighbourEstimate], Side]
    """The cells one step away."""
    joins: Annotated[Array[JoinEstimate], Side]
    """Each legal way of joining the drawn tile, by printed side."""


@rule
def estimate(
    table: Table,
    secrets: Secrets,
    content: Content,
    seat: int,
    seen: Observation,
    estimates: Estimates,
) -> None:
    route = Route()
    find_route(table, content, route)
    if route.length:
        estimates.route_starts[route.sides[0]] = 1
        estimates.route_length = share(route.length, 2 * LOOKAHEAD)
    for step in range(min(route.length, LOOKAHEAD)):
        spot = route.spots[step]
        see_step(table, spot, stocked_symbols(table), estimates.route[step])
        estimates.route[step].find_beside = spot != OUTSIDE and find_beside(table, spot, fire=True)
    for side in range(SIDES):
        if seen.joins[side].legal:
            join = estimates.joins[side]
            cost, crowd, ways_out = judge_join(table, content, side)
            join.cost, join.crowd = cost / BLOCKED, crowd / SIDES
            join.ways_out = ways_out / (SIDES - 1)

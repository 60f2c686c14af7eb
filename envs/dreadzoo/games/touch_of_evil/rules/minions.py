"""Minion counters on the board."""

from dreadzoo.engine import NOBODY, announce, bit, push, roll, rule, without
from dreadzoo.games.touch_of_evil.content.record import Content
from dreadzoo.games.touch_of_evil.rules.dice import open_die
from dreadzoo.games.touch_of_evil.rules.stats import standing
from dreadzoo.games.touch_of_evil.rules.tracks import move_shadow
from dreadzoo.games.touch_of_evil.rules.windows import resolve
from dreadzoo.games.touch_of_evil.state import Happened, State, Step, Table
from dreadzoo.games.touch_of_evil.vocabulary import FIRST_MINION, NONE, Section


@rule
def step_homeward(state: State, content: Content, space: int) -> int:
    """The next space on the shortest path to Town Hall (TOE-10)."""
    ways = content.sites[space].homeward
    return ways[0] if ways[0] == ways[1] or open_die(state, NOBODY) <= 3 else ways[1]


@rule
def _lift(table: Table, content: Content, space: int, minion: int) -> None:
    if content.cards[minion].is_round:
        table.places[space].swarm = NONE
    else:
        table.places[space].minion = NONE
        table.blocked = without(table.blocked, bit(space))
    table.minions_out[minion - FIRST_MINION] -= 1


@rule
def remove_minion(table: Table, content: Content, space: int, minion: int) -> None:
    _lift(table, content, space, minion)
    announce(table, Happened.MINION_REMOVED, NOBODY, minion, target=space)


@rule
def _crowd_out(table: Table, content: Content, space: int, minion: int) -> None:
    table.minions_out[minion - FIRST_MINION] -= 1
    announce(table, Happened.MINION_REMOVED, NOBODY, minion, target=space)
    move_shadow(table, content, -1)


@rule
def put_minion(state: State, content: Content, space: int, minion: int) -> None:
    """A Minion pushes the one that is already there toward Town Hall (TOE-55, TOE-R6).

    One pushed out of Town Hall drops the Shadow by 1 (TOE-56). A round Minion pushes nothing, and a
    second one in a space drops the Shadow too (TOE-101, TOE-102).
    """
    table = state.table
    table.minions_out[minion - FIRST_MINION] += 1
    announce(table, Happened.MINION_PLACED, NOBODY, minion, target=space)
    if content.cards[minion].is_round:
        if table.places[space].swarm == NONE:
            table.places[space].swarm = minion
        else:
            _crowd_out(table, content, space, minion)
        return
    while True:
        resident = table.places[space].minion
        table.places[space].minion = minion
        table.blocked |= bit(space)
        if resident == NONE:
            return
        if space == content.town_hall:
            _crowd_out(table, content, space, resident)
            return
        space, minion = step_homeward(state, content, space), resident
        announce(table, Happened.MINION_PLACED, NOBODY, minion, target=space, amount=1)


@rule
def spawn(state: State, content: Content, space: int, minion: int) -> None:
    """Place a Minion, which fights any Hero there.

    With no counter left the Shadow drops by 1 (TOE-54, TOE-57).
    """
    table = state.table
    if table.minions_out[minion - FIRST_MINION] >= content.cards[minion].supply:
        announce(table, Happened.MINION_PLACED, NOBODY, minion, target=NONE)
        move_shadow(table, content, -1)
    else:
        put_minion(state, content, space, minion)
        push(table, Step.CLASH)


@rule
def roll_on_chart(state: State, content: Content, seat: int, space: int) -> None:
    """The Minion Chart brings a Minion or a Villain's event to this space (TOE-53, TOE-R20)."""
    table = state.table
    row = content.villains[table.villain].chart[roll(state.hidden.stream) - 1]
    if content.cards[row].section == Section.MINIONS:
        spawn(state, content, space, row)
    else:
        announce(table, Happened.CAME_UP, NOBODY, row, target=space)
        resolve(table, content, row, seat, space)


@rule
def _advance(state: State, content: Content, start: int, minion: int, steps: int) -> None:
    table, space = state.table, start
    _lift(table, content, start, minion)
    for _ in range(steps):
        space = step_homeward(state, content, space)
        if not content.cards[minion].is_round and standing(table, content, space):
            break
    put_minion(state, content, space, minion)


@rule
def march(state: State, content: Content, steps: int) -> None:
    """All head for Town Hall, the nearest first (TOE-122). Heroes halt those that fight."""
    for index in range(1, content.space_count):
        space = content.nearest_first[index]
        place = state.table.places[space]
        if place.minion != NONE:
            _advance(state, content, space, place.minion, steps)
        if place.swarm != NONE:
            _advance(state, content, space, place.swarm, steps)
    push(state.table, Step.CLASH)

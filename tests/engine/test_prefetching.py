"""A batch prefetches the cache lines that its games use, and few others."""

from typing import Annotated

import pytest

from dreadzoo.engine import Array, BaseHidden, BaseSecrets, BaseTable, Int8, Record
from dreadzoo.engine.compiler.primitives import CACHE_LINE
from dreadzoo.engine.compiler.records import allocate, dtype_of
from dreadzoo.engine.core.state import MAX_SEATS
from dreadzoo.engine.runtime.prefetching import survey


class Table(BaseTable):
    pile: Annotated[Array[Int8], 2000]


class Secrets(BaseSecrets):
    hand: Annotated[Array[Int8], 100]


class State(Record):
    table: Table
    secrets: Annotated[Array[Secrets], 3]
    hidden: BaseHidden


def lines(offsets, start):
    return {(start + int(offset)) // CACHE_LINE for offset in offsets}


@pytest.mark.parametrize("start", range(0, CACHE_LINE, 8))
def test_an_array_is_fetched_as_far_as_it_is_often_filled(start):
    games = allocate(State, 32)
    piles = games.view(dtype_of(State))["table"]["pile"]
    piles[:8, 499] = piles[0, 1999] = 1
    footprint, pile = survey(State, games, 2), Table.pile.offset
    for offsets in (footprint.played, *footprint.seen.reshape(MAX_SEATS, -1)):
        assert lines(range(pile, pile + 496), start) <= lines(offsets, start)
        assert not lines(range(pile + 600, pile + 1900), start) & lines(offsets, start)


def test_a_seat_that_looks_fetches_only_its_own_secrets():
    footprint, size = survey(State, allocate(State), 2), dtype_of(Secrets).itemsize

    def seats(offsets):
        return {seat for seat in (offsets - State.secrets.offset) // size if seat in range(3)}

    assert seats(footprint.played) == {0, 1}
    assert [seats(own) for own in footprint.seen.reshape(MAX_SEATS, -1)[:3]] == [{0}, {1}, {2}]

"""Prefetching the next game: a batch is larger than a core's cache."""

from collections.abc import Iterator

import numpy as np

from dreadzoo.engine.compiler.primitives import CACHE_LINE, prefetch
from dreadzoo.engine.compiler.records import Record, dtype_of, fields_of
from dreadzoo.engine.compiler.translation import Rule, rule
from dreadzoo.engine.core.state import AnyState

_FRONT = 512
"""Arrays fill from the front and are seldom full. A longer one is fetched to half its length, or
this far."""
_LOG_FRONT = {"agenda": 96, "events": 64}


def _offsets(record: type[Record]) -> Iterator[int]:
    """Offsets that fall into each cache line of the used parts, wherever the record starts."""
    layout, reached = dtype_of(record), -CACHE_LINE
    for field in fields_of(record):
        kind, start = layout[field.name], getattr(record, field.name).offset
        front = max(_FRONT, kind.itemsize // 2) if field.axes else kind.itemsize
        front = _LOG_FRONT.get(field.name, front)
        while reached < start + min(kind.itemsize, front) - 1:
            reached = max(start, reached + CACHE_LINE)
            yield reached


def _part_fetcher(record: type[Record]) -> Rule:
    offsets = np.array(list(_offsets(record)), np.int32)

    @rule
    def fetch_part(part: Record) -> None:
        for index in range(len(offsets)):
            prefetch(part, offsets[index])

    return fetch_part


def fetcher(state: type[Record]) -> Rule:
    """A rule `(state, first, seats)`, which fetches a game with the secrets of so many seats."""
    parts = {field.name: _part_fetcher(field.item) for field in fields_of(state)}
    table, secrets, hidden = parts["table"], parts["secrets"], parts["hidden"]

    @rule
    def fetch(state: AnyState, first: int, seats: int) -> None:
        table(state.table)
        hidden(state.hidden)
        for seat in range(first, first + seats):
            secrets(state.secrets[seat])

    return fetch

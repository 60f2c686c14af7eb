"""Prefetching the next game: a batch is larger than a core's cache.

The processor drops the end of a long burst of prefetches, so the loops ask in stages.
"""

from collections.abc import Iterator, Mapping

import numpy as np
from numpy.typing import NDArray

from dreadzoo.engine.compiler.primitives import CACHE_LINE, prefetch
from dreadzoo.engine.compiler.records import Record, dtype_of, fields_of
from dreadzoo.engine.compiler.translation import Rule, rule
from dreadzoo.engine.core.state import AnyState

_FRONT = 512
"""Arrays fill from the front and are seldom full. A longer one is fetched to half its length, or
this far."""
_PLAYED_FRONTS = {"agenda": 96, "events": 64}
_UNREAD = {"agenda": 0, "events": 0}


def _offsets(record: type[Record], fronts: Mapping[str, int]) -> Iterator[int]:
    """Offsets that fall into each cache line of the used parts, wherever the record starts."""
    layout, reached = dtype_of(record), -CACHE_LINE
    for field in fields_of(record):
        kind, start = layout[field.name], getattr(record, field.name).offset
        front = max(_FRONT, kind.itemsize // 2) if field.axes else kind.itemsize
        front = min(kind.itemsize, fronts.get(field.name, front))
        while front and reached < start + front - 1:
            reached = max(start, reached + CACHE_LINE)
            yield reached


def _part_fetcher(offsets: NDArray[np.int32]) -> Rule:
    @rule
    def fetch_part(part: Record) -> None:
        for index in range(len(offsets)):
            prefetch(part, offsets[index])

    return fetch_part


def _stage(state: type[Record], stage: int, stages: int, playing: bool) -> Rule:
    parts = {}
    for field in fields_of(state):
        fronts = _PLAYED_FRONTS if playing and field.name == "table" else _UNREAD
        used = _offsets(field.item, fronts) if playing or field.name != "hidden" else ()
        offsets = np.array(list(used), np.int32)
        parts[field.name] = _part_fetcher(np.array_split(offsets, stages)[stage])
    table, secrets, hidden = parts["table"], parts["secrets"], parts["hidden"]

    @rule
    def fetch(state: AnyState, first: int, seats: int) -> None:
        for seat in range(first, first + seats):
            secrets(state.secrets[seat])
        table(state.table)
        hidden(state.hidden)

    return fetch


def fetchers(state: type[Record], stages: int, playing: bool = False) -> list[Rule]:
    """For each stage a rule `(state, first, seats)`, which fetches its share of a game with the
    secrets of so many seats. Only `playing` needs the agenda, the events and what is hidden."""
    return [_stage(state, stage, stages, playing) for stage in range(stages)]


def fetcher(state: type[Record]) -> Rule:
    """All that a seat reads, at once."""
    return fetchers(state, 1)[0]

"""Prefetching the next game: a batch is larger than a core's cache.

Records are mostly empty, and each line that is fetched costs time. Arrays fill from the front, so
a batch looks now and then at how far its games have filled them, and fetches no further.
"""

from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dreadzoo.engine.compiler.primitives import CACHE_LINE, prefetch
from dreadzoo.engine.compiler.records import Memory, Record, allocate, dtype_of, size_of
from dreadzoo.engine.compiler.translation import rule
from dreadzoo.engine.core.state import MAX_SEATS

_WORD = 8
_WHOLE = 2 * CACHE_LINE
"""A field up to this size is fetched whole, and a longer one at least for its first word."""
_SAMPLE = 32
_OFTEN = 4
"""A word is worth fetching if so many games of the sample use it."""
_UNSEEN = {"agenda", "events"}


class Footprint(NamedTuple):
    """Offsets that fall into each cache line worth fetching, wherever a record starts."""

    played: NDArray[np.int32]
    seen: NDArray[np.int32]
    """For each of `MAX_SEATS` in turn, equally many: the table and that seat's secrets."""


NO_FOOTPRINT = Footprint(np.zeros(0, np.int32), np.zeros(0, np.int32))


def _offsets(part: np.dtype[Any], used: NDArray[np.bool_], skip: set[str]) -> NDArray[np.int32]:
    """`used` has a flag for each byte of the part."""
    assert part.fields is not None
    wanted = np.zeros(part.itemsize, np.bool_)
    for name, (kind, start, *_) in part.fields.items():
        if name not in skip:
            length = kind.itemsize
            if length > _WHOLE:
                length = used[start : start + length].nonzero()[0].max(initial=_WORD - 1) + 1
            wanted[start : start + length] = True
    words = np.unique(wanted.nonzero()[0] // _WORD * _WORD).tolist()
    kept = words[:1]
    for word, following in pairwise([*words, 2 * part.itemsize + CACHE_LINE]):
        if following - kept[-1] > CACHE_LINE:
            kept.append(word)
    return np.unique(np.array(kept, np.int32))


def survey(state: type[Record], games: Memory, seats: int) -> Footprint:
    """The footprint of these games, by a sample of them."""
    sample = games[:: max(1, len(games) // _SAMPLE)].copy().view(np.uint8)
    used = np.count_nonzero(sample.reshape(-1, size_of(state)), axis=0) >= _OFTEN
    layout = dtype_of(state)

    def part(name: str, skip: set[str]) -> NDArray[np.int32]:
        start = getattr(state, name).offset
        return _offsets(layout[name].base, used[start:], skip) + np.int32(start)

    first, apart = part("secrets", _UNSEEN), layout["secrets"].base.itemsize
    secrets = [first + apart * seat for seat in range(MAX_SEATS)]
    table = part("table", _UNSEEN)
    return Footprint(
        played=np.concatenate([*secrets[:seats], part("table", set()), part("hidden", set())]),
        seen=np.concatenate([each for own in secrets for each in (own, table)]),
    )


@cache
def first_footprint(state: type[Record], seats: int) -> Footprint:
    return survey(state, allocate(state), seats)


@rule
def fetch_half(state: Record, offsets: Any, start: int, count: int, half: int) -> None:
    """Half 0 or 1 of `count` offsets. The processor would drop the end of a longer burst."""
    for index in range(start + half * count // 2, start + (half + 1) * count // 2):
        prefetch(state, offsets[index])


@rule
def fetch_seen(state: Record, seen: Any, seat: int, half: int) -> None:
    count = len(seen) // MAX_SEATS
    fetch_half(state, seen, max(seat, 0) * count, count, half)

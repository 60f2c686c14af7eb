"""Observations and global states of many games, in arrays of their own."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dreadzoo.engine.compiler.values import SCAN
from dreadzoo.engine.core.global_state import GlobalState, global_state
from dreadzoo.engine.core.layout import Layout
from dreadzoo.engine.core.selections import Selection
from dreadzoo.engine.runtime.rows import Floats, GameRows, Numbers
from dreadzoo.engine.runtime.threads import in_parts
from dreadzoo.engine.runtime.variant import Variant

Prepare = Callable[[Numbers], None]
"""Plays some rows just before they are observed, while their records are still in the cache."""

_CACHE_SIZE = 1 << 19
"""About what one core's own cache holds."""
_AT_ONCE = 128
"""So many games are played, and then observed before they leave the cache."""
_SPARE = 1.1


class SparseRows(NamedTuple):
    """The values that are not zero. Those of row `i` lie from `indptr[i]` to `indptr[i + 1]`."""

    indptr: NDArray[np.int32]
    indices: NDArray[np.int32]
    values: Floats


def _runs(part: slice, prepare: Prepare | None) -> list[tuple[int, int]]:
    if prepare is None:
        return [(part.start, part.stop)]
    starts = range(part.start, part.stop, _AT_ONCE)
    return [(start, min(start + _AT_ONCE, part.stop)) for start in starts]


def dense(
    games: GameRows,
    selection: Selection,
    rows: Numbers,
    seats: Numbers,
    prepare: Prepare | None = None,
    into: Floats | None = None,
) -> Floats:
    """What each of `seats` sees in its row; if there are none, what the asked seats see."""
    width = len(selection.names)
    found = np.empty((len(rows), width), np.float32) if into is None else into
    values, large = found.reshape(-1), found.nbytes > _CACHE_SIZE

    def work(part: slice) -> None:
        for start, stop in _runs(part, prepare):
            if prepare:
                prepare(rows[start:stop])
            own = values[start * width : stop * width]
            games.write(selection, rows[start:stop], seats[start:stop], own, past_cache=large)

    in_parts(work, len(rows), games.threads)
    return found


class _Entries:
    """Sparse rows in arrays that grow."""

    def __init__(self, rows: int, room: int) -> None:
        self.indptr = np.zeros(rows + 1, np.int32)
        self.indices, self.values = np.empty(room, np.int32), np.empty(room, np.float32)

    def grow(self, used: int, room: int) -> None:
        indices, values = np.empty(room, np.int32), np.empty(room, np.float32)
        indices[:used], values[:used] = self.indices[:used], self.values[:used]
        self.indices, self.values = indices, values


_usual_entries: dict[Selection, float] = {}
"""For each row of the last call: a guess at the room that the next needs."""


def sparse(
    games: GameRows,
    selection: Selection,
    rows: Numbers,
    seats: Numbers,
    prepare: Prepare | None = None,
) -> SparseRows:
    """As `dense`, with only the values that are not zero."""
    width = len(selection.names)
    each = _SPARE * _usual_entries.get(selection, width / 4)

    def work(part: slice) -> _Entries:
        # The first part has room for the others, which are added to it.
        count = part.stop - part.start if part.start else len(rows)
        entries = _Entries(count, int(each * count) + 4 * (width + SCAN))
        for start, stop in _runs(part, prepare):
            if prepare:
                prepare(rows[start:stop])
            while start < stop:
                indptr = entries.indptr[start - part.start :]
                own = rows[start:stop], seats[start:stop]
                done = games.write(selection, *own, entries.values, indptr, entries.indices)
                if (start := start + done) < stop:
                    entries.grow(indptr[done], 2 * len(entries.values))
        return entries

    whole, *others = in_parts(work, len(rows), games.threads)
    row = len(rows) - sum(len(part.indptr) - 1 for part in others)
    for part in others:
        start, count = whole.indptr[row], part.indptr[-1]
        if start + count > len(whole.values):
            whole.grow(start, 2 * (start + count))
        whole.indptr[row : row + len(part.indptr)] = part.indptr + start
        whole.indices[start : start + count] = part.indices[:count]
        whole.values[start : start + count] = part.values[:count]
        row += len(part.indptr) - 1
    end = int(whole.indptr[-1])
    if len(rows):
        _usual_entries[selection] = end / len(rows)
    return SparseRows(whole.indptr, whole.indices[:end], whole.values[:end])


def _global_state(variant: Variant) -> GlobalState | None:
    return None if variant.selection.name == "v0" else global_state(variant.game)


def state_size(variant: Variant) -> int:
    own = _global_state(variant)
    return own.size if own else len(variant.agents) * len(variant.selection.names)


def state_layout(variant: Variant) -> Layout | None:
    own = _global_state(variant)
    return own.layout if own else None


def every_seat(games: GameRows, rows: Numbers) -> Floats:
    """`[rows, seats, values]`."""
    selection, count = games.variant.selection, len(games.variant.agents)
    found = dense(games, selection, rows.repeat(count), np.tile(np.arange(count), len(rows)))
    return found.reshape(len(rows), count, len(selection.names))


def states(games: GameRows, rows: Numbers) -> Floats:
    """The table and all secrets; in version 0, every seat's observation."""
    if own := _global_state(games.variant):
        return own.of(games.states, rows)
    return every_seat(games, rows).reshape(len(rows), state_size(games.variant))

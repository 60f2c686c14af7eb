"""Arrays that a bot keeps for each seat of each running game."""

from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from dreadzoo.engine.runtime.batches import ViewBatch, series_of
from dreadzoo.engine.runtime.rows import Numbers, Series

Values = NDArray[Any]


class SeatMemories:
    """Zero at the start of a game, and dropped with the environment or position that plays it."""

    def __init__(self, size: int, kind: type[np.generic] = np.float32) -> None:
        self._size, self._kind = size, kind
        self._kept: WeakKeyDictionary[Series, tuple[Numbers, Values]] = WeakKeyDictionary()
        """The id of each row's game, and `[rows, seats, size]`."""

    def recall(self, views: ViewBatch) -> Values:
        """`[views, size]`: a copy of what was last stored for these seats in these games."""
        games, memories, rows, ids = self._places(views)
        recalled: Values = np.where((games[rows] == ids)[:, None], memories[rows, views.seat], 0)
        return recalled

    def store(self, views: ViewBatch, values: Values) -> None:
        games, memories, rows, ids = self._places(views)
        memories[rows[games[rows] != ids]] = 0
        games[rows], memories[rows, views.seat] = ids, values

    def _places(self, views: ViewBatch) -> tuple[Numbers, Values, Numbers, Numbers]:
        series, ids = series_of(views), views.game_id
        if series not in self._kept:
            shape = series.rows, len(views.agents), self._size
            self._kept[series] = np.full(series.rows, -1), np.zeros(shape, self._kind)
        return *self._kept[series], (ids - series.first) % series.rows, ids

    def __getstate__(self) -> tuple[Any, ...]:
        return self._size, self._kind, list(self._kept.items())

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._size, self._kind, kept = state
        copies = {series: (games.copy(), values.copy()) for series, (games, values) in kept}
        self._kept = WeakKeyDictionary(copies)

"""Arrays that a bot keeps for each seat of each running game."""

from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from dreadzoo.engine.runtime.batches import ViewBatch, series_of
from dreadzoo.engine.runtime.rows import Floats, Numbers, Series


class SeatMemories:
    """Zero at the start of a game, and dropped with the environment or position that plays it."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._kept: WeakKeyDictionary[Series, tuple[Numbers, Floats]] = WeakKeyDictionary()
        """The id of each row's game, and `[rows, seats, size]`."""

    def recall(self, views: ViewBatch) -> Floats:
        """`[views, size]`: a copy of what was last stored for these seats in these games."""
        games, memories, rows, ids = self._places(views)
        recalled: Floats = np.where((games[rows] == ids)[:, None], memories[rows, views.seat], 0)
        return recalled

    def store(self, views: ViewBatch, values: Floats) -> None:
        games, memories, rows, ids = self._places(views)
        memories[rows[games[rows] != ids]] = 0
        games[rows], memories[rows, views.seat] = ids, values

    def _places(self, views: ViewBatch) -> tuple[Numbers, Floats, Numbers, Numbers]:
        series, ids = series_of(views), views.game_id
        if series not in self._kept:
            shape = series.rows, len(views.agents), self._size
            self._kept[series] = np.full(series.rows, -1), np.zeros(shape, np.float32)
        return *self._kept[series], (ids - series.first) % series.rows, ids

    def __getstate__(self) -> tuple[Any, ...]:
        return self._size, list(self._kept.items())

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._size, kept = state
        copies = {series: (games.copy(), values.copy()) for series, (games, values) in kept}
        self._kept = WeakKeyDictionary(copies)

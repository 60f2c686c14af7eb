"""Playing a batch's other seats, until every game waits for the learner."""

import numpy as np

from dreadzoo.adapters.seating import MAX_GAMES_UNASKED, Seating
from dreadzoo.engine.runtime.batches import ViewBatch
from dreadzoo.engine.runtime.many import ManyGames
from dreadzoo.engine.runtime.rows import Numbers
from dreadzoo.engine.runtime.transfers import SOME_RESTARTED, sifter
from dreadzoo.replays.recording import BatchRecorder


def restarted(games: ManyGames, rows: Numbers) -> Numbers:
    """Those of the rows in which a new game has just been dealt."""
    new: Numbers = rows[games.reports["restarted"][rows] != 0]
    return new


def play_opponents(
    games: ManyGames, rows: Numbers, seating: Seating, recorder: BatchRecorder | None
) -> None:
    """A few games need many more rounds of this loop than the rest, so a round must be cheap."""
    deals = np.zeros(len(games.all), np.int64)
    while len(rows):
        waiting, seats = np.empty((2, len(rows)), np.int64)
        count = sifter()((games.slots, rows, seating.learners, waiting, seats))
        if count == SOME_RESTARTED:
            new = restarted(games, rows)
            if recorder:
                recorder.note(games, new)
            deals[new] += 1
            if deals[new].max() > MAX_GAMES_UNASKED:
                raise seating.never_asked()
            _seat_players(games, new, seating)
        elif len(rows := waiting[:count]):
            try:
                actions = seating.lineup.act(ViewBatch(games, rows, seats[:count]))
                games.give(rows, actions, by_opponent=True)
            except ValueError as error:
                raise ValueError(f"an opponent failed: {error}") from error
            games.play(rows)


def _seat_players(games: ManyGames, rows: Numbers, seating: Seating) -> None:
    """What the learner is still owed follows it to its next seats."""
    reports = games.reports
    reports["restarted"][rows] = False
    owed = reports["owed"][:, : seating.learners.shape[1]]
    carried = owed[rows][seating.learners[rows] != 0]
    seating.draw(rows, reports["now"]["number"][rows])
    moved = np.zeros_like(owed[rows])
    moved[seating.learners[rows] != 0] = carried
    owed[rows] = moved

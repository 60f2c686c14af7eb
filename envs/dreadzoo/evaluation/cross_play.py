"""A pool of bots played with and against each other."""

from collections.abc import Callable, Sequence

from dreadzoo.bots.lineup import role_of
from dreadzoo.evaluation.ratings import Rating, fit_ratings
from dreadzoo.evaluation.scores import Evaluation, text_table


class CrossPlay:
    """Each bot in some places, with each bot in the seats that are left."""

    def __init__(
        self,
        play: Callable[[Sequence[str], str, str], Evaluation],
        bots: Sequence[str],
        places: Sequence[str],
        has_others: bool,
    ) -> None:
        self._bots, self._agent = bots, places[0]
        self._heads = bots if has_others else ["wins"]
        self._corner = f"wins as {', '.join(places)} \\ other seats" if has_others else "bot"
        companies = bots[: len(self._heads)]
        self.rows = [[play(places, bot, others) for others in companies] for bot in bots]

    def ratings(self) -> list[Rating]:
        wins = [[result.score(self._agent).wins.rate for result in row] for row in self.rows]
        return fit_ratings(role_of(self._agent), self._bots, wins, self.rows[0][0].games)

    def table(self, ratings: Sequence[Rating]) -> str:
        lines = [[self._corner, *self._heads, *(["rating"] if ratings else [])]]
        for index, (bot, row) in enumerate(zip(self._bots, self.rows, strict=True)):
            wins = [result.score(self._agent).wins for result in row]
            lines.append([bot, *map(str, [*wins, *ratings[index : index + 1]])])
        return text_table(lines)

"""The leaderboard's seats, and the scores of line-ups in them, each played once and kept."""

import time
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

import dreadzoo
from benchmarks.stored import once
from dreadzoo.bots.base import act_many
from dreadzoo.engine.core.registry import find_game
from dreadzoo.engine.runtime.rows import Numbers
from dreadzoo_training.dependencies import bot_digest

SEED, GAMES = 2026, 2000
FEAR, DAYLIGHT = "fear_of_the_dark", "dead_by_daylight"
ZOMBIES, EVIL = "zombie_country", "touch_of_evil"


@dataclass(frozen=True)
class Seats:
    """A role or an agent in a game with some options."""

    game: str
    agent: str
    options: dict[str, Any] = field(default_factory=dict)

    def __str__(self) -> str:
        options = "".join(f", `{key}={value}`" for key, value in self.options.items())
        return f"{find_game(self.game).title}, `{self.agent}`{options}"


KILLER, SURVIVORS = Seats(DAYLIGHT, "killer"), Seats(DAYLIGHT, "survivor")
TEAM, RIVAL = Seats(ZOMBIES, "survivor"), Seats(EVIL, "hero_0")
HEROES = Seats(EVIL, "hero", {"mode": "cooperative"})
ROLES = [Seats(FEAR, "player"), KILLER, SURVIVORS, TEAM, RIVAL, HEROES]
VARIANTS = [
    Seats(FEAR, "player", {"difficulty": "easy"}),
    Seats(FEAR, "player", {"difficulty": "hard"}),
    Seats(DAYLIGHT, "killer", {"mode": "bloodweb", "players": 4}),
    Seats(DAYLIGHT, "survivor", {"mode": "bloodweb", "players": 4}),
    Seats(DAYLIGHT, "killer", {"mode": "devout", "players": 3}),
    Seats(DAYLIGHT, "survivor", {"mode": "devout", "players": 3}),
    Seats(ZOMBIES, "survivor", {"players": 1}),
    Seats(ZOMBIES, "survivor", {"players": 2, "scenario": "town"}),
    Seats(ZOMBIES, "survivor", {"players": 4}),
    Seats(EVIL, "hero_0", {"players": 2, "advanced": True}),
    Seats(EVIL, "hero_0", {"players": 8}),
    Seats(EVIL, "hero_0", {"mode": "teams"}),
]


def version(game: str, bot: str) -> str:
    """The digest of a bot's network, or the name of one that is code."""
    return bot_digest(game, bot) or bot


class _Timed:
    """A bot that counts its moves, and the CPU time that they take."""

    def __init__(self, bot: dreadzoo.Bot) -> None:
        self._bot, self.moves, self.seconds = bot, 0, 0.0

    def act(self, view: dreadzoo.View) -> int:
        return self._bot.act(view)

    def act_many(self, views: dreadzoo.ViewBatch) -> Numbers:
        began = time.process_time()
        actions = act_many(self._bot, views)
        self.seconds += time.process_time() - began
        self.moves += int(np.count_nonzero(views.action_mask.sum(axis=1) > 1))
        return actions


class Board:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def score(
        self,
        seats: Seats,
        bot: str,
        others: str = "scripted",
        games: int = GAMES,
        fixed: Mapping[str, str] | None = None,
    ) -> dict[str, Any]:
        """The bot's, beside the `fixed` bots of some roles, and `others` in all other seats."""
        fixed = dict(fixed or {})

        def play() -> dict[str, Any]:
            own = _Timed(dreadzoo.load_bot(seats.game, bot, SEED))
            lineup = fixed | {seats.agent: own}
            result = dreadzoo.evaluate(
                seats.game, lineup, opponents=others, games=games, seed=SEED, **seats.options
            )
            return asdict(result.score(seats.agent)) | {"move_seconds": own.seconds / own.moves}

        players = [version(seats.game, each) for each in (bot, others, *fixed.values())]
        about = [asdict(seats), players, list(fixed), games, SEED]
        return once(self.folder / "scores", about, play)

    def wins(self, seats: Seats, bot: str, *more: Any, **named: Any) -> dreadzoo.Rate:
        return dreadzoo.Rate(**self.score(seats, bot, *more, **named)["wins"])

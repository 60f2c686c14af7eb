"""Score the bots that ship, and write docs/leaderboard.md.

Each result is kept in the output folder, so a stopped run goes on where it was, and a new
checkpoint repeats only the games that it plays in. Delete the folder after a change of rules.
"""

import argparse
import hashlib
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import dreadzoo
from benchmarks import markdown
from benchmarks.stored import fingerprint, once
from dreadzoo.bots.bot_file import read_bot
from dreadzoo.bots.loading import bot_path
from dreadzoo.bots.search import SearchBot
from dreadzoo.engine.core.registry import find_game
from dreadzoo_training import train

PAGE = Path(__file__).parents[1] / "docs" / "leaderboard.md"
CONFIGS = Path(__file__).parents[1] / "configs" / "trained"
SEED, GAMES = 2026, 2000
RESPONSE: dict[str, Any] = {
    "steps": 5_000_000,
    "start_from": "trained",
    "shaping": 1,
    "imitation": {"bot": "trained", "steps": 500_000, "control": 0, "learning_rate": 1e-3},
    "ppo": {"num_envs": 2048, "learning_rate": [1e-3, 0], "entropy": 0.01},
}
"""Laid over the config of the game's trained bot."""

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
RIVAL = Seats(EVIL, "hero_0")
ROLES = [
    (Seats(FEAR, "player"), 200),
    (KILLER, 200),
    (SURVIVORS, 30),
    (Seats(ZOMBIES, "survivor"), 100),
    (RIVAL, 200),
    (Seats(EVIL, "hero", {"mode": "cooperative"}), 200),
]
"""Each with the number of games that search plays, which is thousands of times slower."""
AGAINST_SEARCH = [(KILLER, 30), (SURVIVORS, 100), (RIVAL, 100)]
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


def checkpoint(game: str) -> Path:
    return bot_path(find_game(game), "trained")


def version(game: str, bot: str | Path) -> str:
    """A built-in bot's name, or the digest of a bot's file."""
    if isinstance(bot, str) and bot != "trained":
        return bot
    return hashlib.sha256(bot_path(find_game(game), bot).read_bytes()).hexdigest()


class Board:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def score(
        self, seats: Seats, bot: str | Path, others: str = "scripted", games: int = GAMES
    ) -> dict[str, Any]:
        def play() -> dict[str, Any]:
            own = dreadzoo.load_bot(seats.game, bot, SEED)
            began = time.process_time()
            lineup = {seats.agent: own}
            result = dreadzoo.evaluate(
                seats.game, lineup, opponents=others, games=games, seed=SEED, **seats.options
            )
            found = asdict(result.score(seats.agent))
            if isinstance(own, SearchBot):
                found["move_seconds"] = (time.process_time() - began) / own.searches.total()
            return found

        players = [version(seats.game, each) for each in (bot, others)]
        return once(self.folder / "scores", [asdict(seats), players, games, SEED], play)

    def wins(
        self, seats: Seats, bot: str | Path, others: str = "scripted", games: int = GAMES
    ) -> str:
        return str(dreadzoo.Rate(**self.score(seats, bot, others, games)["wins"]))

    def roles(self) -> str:
        rows = []
        for seats, games in ROLES:
            cut = [self.score(seats, "trained", others) for others in ("scripted", "trained")]
            rows.append(
                [
                    str(seats),
                    *(self.wins(seats, bot) for bot in ("random", "scripted")),
                    f"{self.wins(seats, 'search', games=games)} of {games}",
                    self.wins(seats, "trained"),
                    f"{max(each['truncations']['rate'] for each in cut):.2%}",
                ]
            )
        return table(["Seats", "Random", "Scripted", "Search", "Trained", "Truncated"], rows)

    def search(self) -> str:
        rows = []
        for seats, games in ROLES:
            base, own = (self.score(seats, bot, games=games) for bot in ("scripted", "search"))
            lead = 100 * (own["wins"]["rate"] - base["wins"]["rate"])
            rows.append([str(seats), str(games), f"{lead:+.1f}", f"{own['move_seconds']:.3f}"])
        return table(["Seats", "Games", "Lead in points", "CPU seconds a move"], rows)

    def variants(self) -> str:
        rows = [
            [
                str(seats),
                *(self.wins(seats, bot) for bot in ("scripted", "trained")),
                f"{self.score(seats, 'trained')['truncations']['rate']:.2%}",
            ]
            for seats in VARIANTS
        ]
        return table(["Seats", "Scripted", "Trained", "Truncated"], rows)

    def against_search(self) -> str:
        rows = [
            [str(seats), str(games), self.wins(seats, "trained", "search", games)]
            for seats, games in AGAINST_SEARCH
        ]
        return table(["Trained plays", "Games", "Wins against search"], rows)

    def responses(self) -> str:
        rows = []
        for seats in KILLER, SURVIVORS:
            name = fingerprint([version(DAYLIGHT, "trained"), seats.agent, RESPONSE])
            out, agents = self.folder / "responses" / name, [seats.agent]
            path = train(
                CONFIGS / f"{DAYLIGHT}.toml",
                exploit="trained",
                agents=agents,
                out=out,
                resume=True,
                **RESPONSE,
            )
            bots: list[str | Path] = ["scripted", "trained", path]
            rows.append([f"`{seats.agent}`", *(self.wins(seats, bot, "trained") for bot in bots)])
        return table(["Against the trained bot, as", "Scripted", "Trained", "Best response"], rows)

    def training(self) -> str:
        rows = []
        for game in FEAR, DAYLIGHT, ZOMBIES, EVIL:
            made = read_bot(checkpoint(game), find_game(game))[0].training
            rows.append(
                [
                    f"[{game}](../configs/trained/{game}.toml)",
                    str(made["config"]["seed"]),
                    f"{made['steps']:,}",
                    f"{made['cpu_seconds'] / 60:.1f}",
                    f"{checkpoint(game).stat().st_size / 1e6:.2f}",
                ]
            )
        return table(["Config", "Seed", "Steps", "CPU minutes", "MB"], rows)


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    return markdown.table([header, *rows])


PARTS: dict[str, Callable[[Board], str]] = {
    "roles": Board.roles,
    "variants": Board.variants,
    "training": Board.training,
    "search": Board.search,
    "against_search": Board.against_search,
    "responses": Board.responses,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("runs/leaderboard"))
    parser.add_argument("--part", choices=PARTS, help="print one table, and leave the page alone")
    arguments = parser.parse_args()
    board = Board(arguments.out)
    if arguments.part:
        print(PARTS[arguments.part](board))
        return
    tables = {name: part(board) for name, part in PARTS.items()}
    text = Path(__file__).with_name("leaderboard.template").read_text("utf-8")
    page = text.format(games=GAMES, seed=SEED, response_steps=RESPONSE["steps"], **tables)
    PAGE.write_text(page, "utf-8")


if __name__ == "__main__":
    main()

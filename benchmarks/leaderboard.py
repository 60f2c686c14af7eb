"""Score the bots that ship, and write docs/leaderboard.md.

Each result is kept in the output folder, so a stopped run goes on where it was, and a new
checkpoint repeats only the games that it plays in. Delete the folder after a change of rules or of
the search. Several processes may each work on a `--part`.
"""

import argparse
import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from benchmarks import conduct, markdown
from benchmarks.board import (
    DAYLIGHT,
    EVIL,
    FEAR,
    GAMES,
    HEROES,
    KILLER,
    RIVAL,
    ROLES,
    SEED,
    SURVIVORS,
    TEAM,
    VARIANTS,
    ZOMBIES,
    Board,
    version,
)
from benchmarks.stored import fingerprint, once
from dreadzoo import Rate
from dreadzoo.bots.lineup import role_of
from dreadzoo.bots.shipped import shipped_bots
from dreadzoo.engine.content.files import shipped
from dreadzoo.engine.core.registry import find_game
from dreadzoo_training import train
from dreadzoo_training.config import read_settings

PAGE = Path(__file__).parents[1] / "docs" / "leaderboard.md"
RELEASED, RAW, ASSISTED = "trained:v0", "trained:raw", "trained:assisted"
HELD_OUT = ["held_out:0", "held_out:1", "held_out:2"]

EXPERT_GAMES = [2000, 400, 400, 300, 1200, 200]
"""For each of `ROLES`. The expert is hundreds of times slower than its network."""
SEARCH_GAMES = [200, 200, 30, 100, 200, 200]
WATCHED_GAMES = 200
TELLTALES = {
    FEAR: ["play.tiptoe", "play.clear", "short_move"],
    DAYLIGHT: ["card.sprint", "interact.venerate", "interact.hide"],
    ZOMBIES: ["plan.attack", "show_plan", "give_to"],
    EVIL: ["buy", "peek", "service"],
}
"""For each held-out bot, an action or a block of actions that its style is about."""
RESPONSE: dict[str, Any] = {
    "steps": 5_000_000,
    "start_from": ASSISTED,
    "start_temperature": 1,
    "ppo": {"num_envs": 2048, "batch": 65_536, "learning_rate": [1e-3, 0], "barrier": 0.001},
}
"""Laid over the config of the bot that is exploited."""


def table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    return markdown.table([header, *([str(cell) for cell in row] for row in rows)])


def _heads(bots: Sequence[str]) -> list[str]:
    return [f"`{bot}`" for bot in bots]


def ladder(board: Board) -> str:
    bots = ["random", "novice", "casual", "scripted", "trained"]
    rows = [[seats, *(board.wins(seats, bot) for bot in bots)] for seats in ROLES]
    return table(["Seats", *_heads(bots)], rows)


def networks(board: Board) -> str:
    bots, rows = [RELEASED, RAW, ASSISTED], []
    for seats in ROLES + VARIANTS:
        cut = max(board.score(seats, bot)["truncations"]["rate"] for bot in (RAW, ASSISTED))
        wins = [board.wins(seats, bot) for bot in ("scripted", *bots)]
        rows.append([seats, *wins, f"{cut:.2%}"])
    return table(["Seats", *_heads(["scripted", *bots]), "Truncated"], rows)


def against_released(board: Board) -> str:
    bots = [RELEASED, RAW, ASSISTED]
    rows = [
        [seats, *(board.wins(seats, bot, RELEASED) for bot in bots)]
        for seats in (KILLER, SURVIVORS, RIVAL)
    ]
    return table(["Seats", *_heads(bots)], rows)


def lead(before: Rate, after: Rate) -> str:
    """In points, with Newcombe's interval for a difference of two rates."""
    gain = after.rate - before.rate
    low = gain - math.hypot(after.rate - after.low, before.high - before.rate)
    high = gain + math.hypot(after.high - after.rate, before.rate - before.low)
    return f"{100 * gain:+.1f} ({100 * low:.1f} to {100 * high:.1f})"


def _searching(board: Board, bot: str, base: str, counts: Sequence[int]) -> str:
    rows = []
    for seats, games in zip(ROLES, counts, strict=True):
        before, after = board.wins(seats, base), board.wins(seats, bot, games=games)
        seconds = board.score(seats, bot, games=games)["move_seconds"]
        removed = f"{(after.rate - before.rate) / (1 - before.rate):.0%}"
        figures = lead(before, after), removed, f"{seconds:.3f}"
        rows.append([seats, before, after, f"{games:,}", *figures])
    figure_heads = "Games", "Lead", "Losses removed", "CPU seconds a move"
    return table(["Seats", *_heads([base, bot]), *figure_heads], rows)


def expert(board: Board) -> str:
    return _searching(board, "expert", ASSISTED, EXPERT_GAMES)


def search(board: Board) -> str:
    return _searching(board, "search", "scripted", SEARCH_GAMES)


def partners(board: Board) -> str:
    rows = []
    for team in SURVIVORS, TEAM, HEROES:
        one = replace(team, agent=f"{team.agent}_0")
        for partner in HELD_OUT:
            rest = {role_of(one.agent): partner}
            mixed = [board.wins(one, bot, fixed=rest) for bot in (RAW, ASSISTED)]
            rows.append([team, f"`{partner}`", board.wins(team, partner), *mixed])
    return table(
        ["Team", "Partners", "Among themselves", f"With `{RAW}`", f"With `{ASSISTED}`"], rows
    )


def _watched(board: Board, game: str, bot: str, count: Callable[..., Any], *more: str) -> Any:
    about = [count.__name__, game, version(game, bot), WATCHED_GAMES, SEED]
    work = lambda: {"counted": count(*more, bot, WATCHED_GAMES, SEED)}  # noqa: E731
    return once(board.folder / "conduct", about, work)["counted"]


def styles(board: Board) -> str:
    rows = []
    for game, actions in TELLTALES.items():
        habits = [_watched(board, game, bot, conduct.habits, game) for bot in HELD_OUT]
        for action in actions:
            counts = [f"{each.get(action, 0):.1f}" for each in habits]
            rows.append([find_game(game).title, f"`{action}`", *counts])
    return table(["Game", "Action", *_heads(HELD_OUT)], rows)


def manners(board: Board) -> str:
    rows = []
    for bot in "scripted", RELEASED, RAW, ASSISTED:
        said, kept = _watched(board, ZOMBIES, bot, conduct.promises)
        trades = _watched(board, EVIL, bot, conduct.trades_a_turn)
        share = f" ({kept / said:.1%})" if said else ""
        rows.append([f"`{bot}`", f"{kept:,} of {said:,}{share}", f"{trades:.2f}"])
    return table(["Bot", "Announced plans kept", "Requests and gifts a turn"], rows)


def responses(board: Board) -> str:
    rows, config = [], shipped("configs") / shipped_bots(find_game(DAYLIGHT))[ASSISTED].config
    for seats in KILLER, SURVIVORS:
        name = fingerprint([version(DAYLIGHT, ASSISTED), seats.agent, RESPONSE])
        out, agents = board.folder / "responses" / name, [seats.agent]
        path = train(config, exploit=ASSISTED, agents=agents, out=out, resume=True, **RESPONSE)
        wins = [board.wins(seats, bot, ASSISTED) for bot in ("scripted", ASSISTED, str(path))]
        rows.append([f"`{seats.agent}`", *wins])
    return table(["As", *_heads(["scripted", ASSISTED]), "Best response"], rows)


def _steps(config: str) -> str:
    steps = read_settings(shipped("configs") / config)["steps"]
    return f"[{steps / 1e6:g}](../configs/{config})"


def training(board: Board) -> str:
    rows = []
    for game in map(find_game, TELLTALES):
        bots = [shipped_bots(game)[name] for name in (RELEASED, ASSISTED, RAW)]
        cells = [" + ".join(map(_steps, bot.stages)) for bot in bots]
        rows.append([game.title, *cells])
    return table(["Game", *_heads([RELEASED, ASSISTED, RAW])], rows)


ON_THE_PAGE = ladder, networks, against_released, partners, styles, manners, training, expert
PARTS = {part.__name__: part for part in (*ON_THE_PAGE, responses, search)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("runs/leaderboard"))
    parser.add_argument("--part", choices=PARTS, help="print one table, and leave the page alone")
    arguments = parser.parse_args()
    board = Board(arguments.out)
    if arguments.part:
        print(PARTS[arguments.part](board))
        return
    tables = {part.__name__: part(board) for part in (*ON_THE_PAGE, responses)}
    text = Path(__file__).with_name("leaderboard.template").read_text("utf-8")
    counts = {"games": GAMES, "watched": WATCHED_GAMES, "response_steps": RESPONSE["steps"]}
    PAGE.write_text(text.format(seed=SEED, **counts, **tables), "utf-8")


if __name__ == "__main__":
    main()

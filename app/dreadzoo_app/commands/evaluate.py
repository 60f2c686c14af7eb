"""`dreadzoo evaluate`."""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from dreadzoo.bots.lineup import assign, role_of
from dreadzoo.bots.loading import load_bot
from dreadzoo.engine.content.files import write_atomically
from dreadzoo.engine.runtime.variant import configure
from dreadzoo.evaluation import matches as evaluation
from dreadzoo.evaluation.scores import (
    Evaluation,
    milestone_table,
    results_json,
    score_table,
    text_table,
)
from dreadzoo_app.shared import GameOptions, parse_options


def evaluate(
    game: Annotated[str, typer.Argument(help="The game's name.")],
    bots: Annotated[
        list[str], typer.Argument(help="Bots to score in turn: names, bot files or run folders.")
    ],
    agent: Annotated[
        list[str] | None,
        typer.Option(help="A role or agent that the bots play; may be repeated. Default: all."),
    ] = None,
    opponents: Annotated[str, typer.Option(help="The bot in the other seats.")] = "scripted",
    seat: Annotated[
        list[str] | None,
        typer.Option(metavar="AGENT=BOT", help="A fixed bot for a role or agent; may be repeated."),
    ] = None,
    matrix: Annotated[
        bool, typer.Option("--matrix", help="Play each bot with each bot in the other seats.")
    ] = False,
    games: Annotated[int, typer.Option(help="Games for each line-up.")] = 2000,
    seed: Annotated[int, typer.Option(help="Fixes the deals and the bots' draws.")] = 0,
    rotate: Annotated[bool, typer.Option(help="Rotate the seats within each role.")] = True,
    json: Annotated[Path | None, typer.Option(help="Also write the results to this file.")] = None,
    record: Annotated[
        Path | None, typer.Option(help="Write replays here; for several line-ups, in 1/, 2/, ...")
    ] = None,
    record_games: Annotated[int, typer.Option(help="How many games of each to record.")] = 10,
    milestones: Annotated[
        bool, typer.Option("--milestones", help="Also show how often each milestone is reached.")
    ] = False,
    option: GameOptions = None,
) -> None:
    """Score bots on the same games: wins, draws, losses and truncations with 95% intervals."""
    options, fixed = parse_options(option), _parse_seats(seat or [])
    agents = configure(game, options)[0].agents
    if not agent:
        agent = [agents[0]] if matrix else list(dict.fromkeys(map(role_of, agents)))
    tested = assign(agents, dict.fromkeys(agent, True) | dict.fromkeys(fixed, False), False)
    places = [name for name, chosen in zip(agents, tested, strict=True) if chosen]
    if not places:
        raise ValueError("--seat takes every seat that the scored bots could play")
    if matrix and len(places) == len(agents):
        raise ValueError(f"--matrix needs other seats, but the bots would play all of {game}")
    for bot in {*bots, opponents, *fixed.values()}:
        load_bot(game, bot)  # A bad name should not cost the games before it.

    numbers = count(1)

    def play(bot: str, others: str) -> Evaluation:
        lineup = fixed | dict.fromkeys(places, bot)
        folder = record / str(next(numbers)) if record and len(bots) > 1 else record
        return evaluation.evaluate(
            game,
            lineup,
            opponents=others,
            games=games,
            seed=seed,
            rotate=rotate,
            record=folder,
            record_games=record_games,
            **options,
        )

    results, table = _matrix(play, bots, places) if matrix else _each(play, bots, opponents)
    print(f"{results[0].game}: {games:,} games of seed {seed}, with 95% intervals\n{table}")
    if milestones:
        print(f"\n{milestone_table([result.score(places[0]) for result in results])}")
    if json is not None:
        write_atomically(json, results_json(results).encode())


def _each(
    play: Callable[[str, str], Evaluation], bots: list[str], opponents: str
) -> tuple[list[Evaluation], str]:
    results = [play(bot, opponents) for bot in bots]
    if all(len(result.scores) == 1 for result in results):
        return results, score_table([result.scores[0] for result in results])
    return results, "\n\n".join(map(str, results))


def _matrix(
    play: Callable[[str, str], Evaluation], bots: list[str], places: list[str]
) -> tuple[list[Evaluation], str]:
    rows = [[play(bot, others) for others in bots] for bot in bots]
    lines = [[f"wins as {places[0]} \\ other seats", *bots]]
    for bot, row in zip(bots, rows, strict=True):
        lines.append([bot, *(str(result.score(places[0]).wins) for result in row)])
    return [result for row in rows for result in row], text_table(lines)


def _parse_seats(pairs: list[str]) -> dict[str, str]:
    for pair in pairs:
        if "=" not in pair:
            raise ValueError(f"a seat is written as agent=bot, not {pair!r}")
    return {name: bot for name, _, bot in (pair.partition("=") for pair in pairs)}


def register(app: typer.Typer) -> None:
    app.command()(evaluate)

"""`dreadzoo evaluate`."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer

from dreadzoo.bots.lineup import assign, role_of
from dreadzoo.bots.loading import load_bot
from dreadzoo.engine.content.files import write_atomically
from dreadzoo.engine.runtime.variant import configure
from dreadzoo.evaluation import matches as evaluation
from dreadzoo.evaluation.cross_play import CrossPlay
from dreadzoo.evaluation.ratings import Rating, check_installed
from dreadzoo.evaluation.scores import Evaluation, milestone_table, results_json, score_table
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
    ratings: Annotated[
        bool, typer.Option("--ratings", help="As --matrix, for each role, and rate the bots.")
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
    roles = list(dict.fromkeys(map(role_of, agents)))
    one_seat = len(roles) == 1 if ratings else matrix
    sides = [_places(agents, agent or (agents[:1] if one_seat else roles), fixed)]
    if ratings:
        sides = [list(own) for _, own in groupby(sides[0], role_of)]
    if not any(sides):
        raise ValueError("--seat takes every seat that the scored bots could play")
    if matrix and not ratings and len(sides[0]) == len(agents):
        raise ValueError(f"--matrix needs other seats, but the bots would play all of {game}")
    if ratings:
        _check_pool(bots, opponents)
    for bot in {*bots, opponents, *fixed.values()}:
        load_bot(game, bot)  # A bad name should not cost the games before it.

    played: dict[tuple[str, ...], Evaluation] = {}

    def play(places: Sequence[str], bot: str, others: str) -> Evaluation:
        """Each line-up is played once, however many tables it stands in."""
        lineup = tuple(assign(agents, fixed | dict.fromkeys(places, bot), others))
        if lineup not in played:
            folder = record / str(len(played) + 1) if record and len(bots) > 1 else record
            played[lineup] = evaluation.evaluate(
                game,
                dict(zip(agents, lineup, strict=True)),
                games=games,
                seed=seed,
                rotate=rotate,
                record=folder,
                record_games=record_games,
                **options,
            )
        return played[lineup]

    rated: list[Rating] = []
    if matrix or ratings:
        free = len(_places(agents, agents, fixed))
        crosses = [CrossPlay(play, bots, places, len(places) < free) for places in sides]
        fits = [cross.ratings() if ratings else [] for cross in crosses]
        table = "\n\n".join(cross.table(fit) for cross, fit in zip(crosses, fits, strict=True))
        shown = [result for row in crosses[0].rows for result in row]
        rated = [rating for fit in fits for rating in fit]
    else:
        shown = [play(sides[0], bot, opponents) for bot in bots]
        alone = all(len(result.scores) == 1 for result in shown)
        table = score_table([r.scores[0] for r in shown]) if alone else "\n\n".join(map(str, shown))
    print(f"{shown[0].game}: {games:,} games of seed {seed}, with 95% intervals\n{table}")
    if milestones:
        print(f"\n{milestone_table([result.score(sides[0][0]) for result in shown])}")
    if json is not None:
        results = list(played.values()) if ratings else shown
        write_atomically(json, results_json(results, rated).encode())


def _places(agents: Sequence[str], chosen: Sequence[str], fixed: Mapping[str, str]) -> list[str]:
    """The agents that the scored bots play."""
    tested = assign(agents, dict.fromkeys(chosen, True) | dict.fromkeys(fixed, False), False)
    return [name for name, own in zip(agents, tested, strict=True) if own]


def _check_pool(bots: Sequence[str], opponents: str) -> None:
    if opponents != "scripted":
        raise ValueError("--ratings seats the rated bots as opponents; fix others with --seat")
    if len(set(bots)) < max(len(bots), 2):
        raise ValueError("--ratings needs at least two bots, and none of them twice")
    check_installed()


def _parse_seats(pairs: list[str]) -> dict[str, str]:
    for pair in pairs:
        if "=" not in pair:
            raise ValueError(f"a seat is written as agent=bot, not {pair!r}")
    return {name: bot for name, _, bot in (pair.partition("=") for pair in pairs)}


def register(app: typer.Typer) -> None:
    app.command()(evaluate)

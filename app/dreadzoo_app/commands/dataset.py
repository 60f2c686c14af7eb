"""`dreadzoo dataset`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from dreadzoo import dataset_from_bots, dataset_from_replays
from dreadzoo_app.shared import GameOptions, parse_options


def dataset(
    game: Annotated[str, typer.Argument(help="The game's name.")],
    dataset_id: Annotated[str, typer.Argument(help="Minari's id, such as maze/scripted-v0.")],
    bot: Annotated[
        str | None, typer.Option(help="The bot whose play is kept. Default: scripted.")
    ] = None,
    agent: Annotated[
        list[str] | None,
        typer.Option(help="A role or agent to keep; may be repeated. Default: all."),
    ] = None,
    opponents: Annotated[
        str | None, typer.Option(help="The bot in the other seats. Default: scripted.")
    ] = None,
    games: Annotated[int | None, typer.Option(help="How many to play. Default: 1000.")] = None,
    seed: Annotated[
        int | None, typer.Option(help="Fixes the deals and the bots' draws. Default: 0.")
    ] = None,
    replays: Annotated[
        list[Path] | None,
        typer.Option(help="Read this replay or folder instead of playing; may be repeated."),
    ] = None,
    option: GameOptions = None,
) -> None:
    """Write a Minari dataset from bots or replays: an episode for each seat, with masks."""
    options = parse_options(option)
    flags = {"bot": bot, "opponents": opponents, "games": games, "seed": seed}
    play: dict[str, Any] = {name: value for name, value in flags.items() if value is not None}
    if not replays:
        written = dataset_from_bots(game, dataset_id, agents=agent or None, **play | options)
    else:
        unused = [f"--{name}" for name in play]
        if unused := unused + [f"-o {key}" for key in options if key != "observation"]:
            raise ValueError(f"{unused[0]} does not go with --replays, whose games are over")
        written = dataset_from_replays(game, dataset_id, replays, agents=agent or None, **options)
    print(
        f"Wrote {written.total_episodes:,} episodes with {written.total_steps:,} decisions to "
        f'{written.storage.data_path.parent}\nOpen it with minari.load_dataset("{dataset_id}")'
    )


def register(app: typer.Typer) -> None:
    app.command()(dataset)

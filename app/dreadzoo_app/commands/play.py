"""`dreadzoo play`."""

from pathlib import Path
from typing import Annotated

import typer

from dreadzoo.engine.content.extras import needs_extra
from dreadzoo_app.shared import GameOptions, parse_options

Host = Annotated[str, typer.Option(help="The address to listen on.")]
Port = Annotated[int, typer.Option(min=0, max=65535, help="The port; 0 takes any free one.")]
AllowHost = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME", help="Another name by which browsers reach this computer."),
]
Browser = Annotated[bool, typer.Option(help="Open the page in a browser.")]
SavesFolder = Annotated[
    Path | None,
    typer.Option(
        envvar="DREADZOO_SAVES", help="Where games are kept, instead of your data folder."
    ),
]


def play(
    game: Annotated[str | None, typer.Argument(help="The game; or choose it on the page.")] = None,
    option: GameOptions = None,
    seat: Annotated[
        list[str] | None,
        typer.Option(metavar="AGENT", help="Your seat, or 'spectator'; may be repeated."),
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(help="A bot's name or path; may be repeated. The first is your opponent."),
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Fixes the deal and the dice.")] = None,
    position: Annotated[Path | None, typer.Option(help="Go on from a saved position.")] = None,
    record: Annotated[Path | None, typer.Option(help="A folder for every game's replay.")] = None,
    saves: SavesFolder = None,
    save: Annotated[bool, typer.Option(help="Keep each game as it is played.")] = True,
    terminal: Annotated[bool, typer.Option("--terminal", help="Play in text.")] = False,
    host: Host = "127.0.0.1",
    port: Port = 0,
    allow_host: AllowHost = None,
    browser: Browser = True,
) -> None:
    """Play against bots, in the browser or in the terminal."""
    from dreadzoo import load_position
    from dreadzoo.engine.content.validation import check_seed
    from dreadzoo.replays.recording import Recorder
    from dreadzoo_app.table.lobby import Lobby
    from dreadzoo_app.table.saves import Saves
    from dreadzoo_app.table.terminal import play_in_terminal

    lobby = Lobby(
        game=game,
        options=parse_options(option),
        position=None if position is None else load_position(position),
        bots=bot or (),
        seats=seat or (),
        seed=None if seed is None else check_seed(seed),
        recorder=None if record is None else Recorder(record),
        saves=Saves(saves) if save else None,
    )
    if terminal:
        play_in_terminal(lobby)
    else:
        with needs_extra("play"):
            from dreadzoo_app.table.server import make_app, serve
        serve(make_app(lobby, hosts=[host, *(allow_host or ())]), host, port, browser)


def register(app: typer.Typer) -> None:
    app.command()(play)

"""`dreadzoo replay`."""

from pathlib import Path
from typing import Annotated
from urllib.parse import quote

import typer

from dreadzoo.engine.content.extras import needs_extra
from dreadzoo_app.commands.play import AllowHost, Browser, Host, Port, SavesFolder


def replay(
    file: Annotated[Path, typer.Argument(help="A replay file.")],
    seat: Annotated[str, typer.Option(metavar="AGENT", help="Whose view to show.")] = "spectator",
    gif: Annotated[Path | None, typer.Option(help="Write an animation to this file.")] = None,
    fps: Annotated[float, typer.Option(help="The animation's pictures a second.")] = 2,
    verify: Annotated[
        bool, typer.Option("--verify", help="Play it again, and name the first difference.")
    ] = False,
    saves: SavesFolder = None,
    host: Host = "127.0.0.1",
    port: Port = 0,
    allow_host: AllowHost = None,
    browser: Browser = True,
) -> None:
    """Step through a replay in the browser, export it as a GIF, or verify it."""
    from dreadzoo.engine.drawing.sight import viewer_seat
    from dreadzoo.replays.replay import load_replay
    from dreadzoo_app.table.lobby import Lobby
    from dreadzoo_app.table.saves import Saves

    loaded = load_replay(file)
    viewer_seat(loaded.variant, seat)
    if gif is not None:
        if gif.suffix.lower() != ".gif":
            raise ValueError(f"the name after --gif must end in .gif, not {gif.name!r}")
        loaded.save_gif(gif, seat, fps)
        print(f"Wrote {gif}")
    if verify:
        loaded.verify()
        print(f"All {len(loaded) - 1} decisions of {file} play out as recorded.")
    if gif is None and not verify:
        with needs_extra("play"):
            from dreadzoo_app.table.server import OPENED, make_app, serve
        app = make_app(Lobby(saves=Saves(saves)), loaded, [host, *(allow_host or ())])
        serve(app, host, port, browser, f"#replay/{OPENED}/{quote(seat)}/0")


def register(app: typer.Typer) -> None:
    app.command()(replay)

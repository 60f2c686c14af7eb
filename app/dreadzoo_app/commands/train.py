"""`dreadzoo train`."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from dreadzoo.engine.content.extras import needs_extra
from dreadzoo_app.shared import GameOptions, parse_options


def train(
    target: Annotated[
        str, typer.Argument(metavar="GAME|CONFIG.toml", help="A game's name, or a config file.")
    ],
    algo: Annotated[
        str | None, typer.Option(metavar="NAME", help="ppo, mappo, mmd, pqn, imitation or sb3.")
    ] = None,
    steps: Annotated[int | None, typer.Option(help="The run's total, resumed or not.")] = None,
    seed: Annotated[int | None, typer.Option(help="Fixes the weights, deals and draws.")] = None,
    out: Annotated[Path | None, typer.Option(help="The run's folder. Default: runs/GAME.")] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Carry on with its run, if it has one.")
    ] = False,
    device: Annotated[str | None, typer.Option(help="A torch device, such as cuda.")] = None,
    exploit: Annotated[
        str | None, typer.Option(metavar="BOT", help="Train a best response to this frozen bot.")
    ] = None,
    agent: Annotated[
        list[str] | None,
        typer.Option(help="With --exploit: a role or agent that the learner plays."),
    ] = None,
    setting: Annotated[
        list[str] | None,
        typer.Option(
            "--set", metavar="KEY=VALUE", help="A config key, as ppo.epochs=4; may be repeated."
        ),
    ] = None,
    option: GameOptions = None,
) -> None:
    """Train a bot. The run's folder gets bot.safetensors, logs and a learning curve."""
    settings = _nested(parse_options(setting))
    flags = {"algo": algo, "steps": steps, "seed": seed, "device": device}
    settings |= {key: value for key, value in flags.items() if value is not None}
    if option:
        settings["options"] = parse_options(option)
    with needs_extra("train"):
        import dreadzoo_training

        try:
            path = dreadzoo_training.train(
                target, out=out, resume=resume, exploit=exploit, agents=agent or (), **settings
            )
        except KeyboardInterrupt as stop:
            print(
                f"stopped: {stop}; add --resume to go on" if stop.args else "stopped",
                file=sys.stderr,
            )
            raise typer.Exit(130) from None
    print(f"saved {path}")


def _nested(settings: dict[str, Any]) -> dict[str, Any]:
    """Dotted keys as tables."""
    nested: dict[str, Any] = {}
    for dotted, value in settings.items():
        *tables, key = dotted.split(".")
        if dotted.partition(".")[0] in (
            "out",
            "resume",
            "quiet",
            "exploit",
            "agents",
            "on_update",
            "options",
        ):
            raise ValueError(f"{dotted} cannot be given with --set; see --help for its own flag")
        table = nested
        for name in tables:
            if not isinstance(table := table.setdefault(name, {}), dict):
                raise ValueError(f"--set gives {name} both a value and keys of its own")
        table[key] = value
    return nested


def register(app: typer.Typer) -> None:
    app.command()(train)

"""`dreadzoo content export` and `dreadzoo content check`."""

import json
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import typer

from dreadzoo.adapters.batch import BatchEnv
from dreadzoo.bots.base import act_many
from dreadzoo.bots.loading import load_bot
from dreadzoo.engine.content.files import write_atomically
from dreadzoo.engine.content.pack_files import differences, files_of, read_pack
from dreadzoo.engine.content.packs import read_layers
from dreadzoo.engine.core.registry import find_game
from dreadzoo.engine.runtime.variant import make_variant
from dreadzoo_app.shared import GameOptions, parse_options

_STANDS_ALONE = b"""\
# This pack stands alone, so an entry that you delete is gone from the game. To lay a few changes
# over the game's own pack instead, take out the next line and keep only what you change.
replace_all = true

"""
_CHANGES_SHOWN = 40
_TRIAL_DECISIONS = 20_000


def export(
    game: Annotated[str, typer.Argument(help="The game whose pack is copied.")],
    folder: Annotated[Path, typer.Argument(help="A new or empty folder.")],
) -> None:
    """Copy a game's own pack into a folder, ready to edit."""
    rules = find_game(game)
    if rules.pack_folder is None:
        raise ValueError(f"{rules.name} has no content pack")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise ValueError(
            f"{folder} is not an empty folder; choose another, so that nothing is lost"
        )
    files = files_of(rules.pack_folder)
    for file in files:
        preface = _STANDS_ALONE if file.name == "pack.toml" else b""
        write_atomically(folder / file.name, preface + file.read_bytes())
    print(f"Wrote {', '.join(file.name for file in files)} to {folder}.")
    print(f"After editing, run: dreadzoo content check {folder}")


def check(
    pack: Annotated[Path, typer.Argument(help="A pack's folder, or its one TOML file.")],
    games: Annotated[int, typer.Option(min=0, help="Trial games for each of two bots.")] = 100,
    option: GameOptions = None,
) -> None:
    """Check a pack, list what it changes, and play trial games with it."""
    header, files = read_pack(pack)
    try:
        find_game(header.game)
    except ValueError as error:
        raise ValueError(f"{files.origins['game',]}: {error}") from None
    options = parse_options(option) | {"content": pack}
    game = make_variant(header.game, options).game
    layers = read_layers(game.pack, game.name, game.pack_folder, pack)
    changes = [_describe(*change) for change in differences(layers.own, layers.merged)]
    print(f"Changes to {game.title}: {len(changes)}")
    for line in changes[:_CHANGES_SHOWN]:
        print(f"  {line}")
    if len(changes) > _CHANGES_SHOWN:
        print(f"  and {len(changes) - _CHANGES_SHOWN} more")
    for bot in ("random", "scripted") if games else ():
        try:
            cut_short = _try_out(header.game, bot, games, options)
        except (ArithmeticError, AssertionError, LookupError, RuntimeError, ValueError) as error:
            raise ValueError(f"{pack}: a game of {bot} play stopped: {error}") from None
        print(f"{games} games of {bot} play: no errors, {cut_short} cut short.")
    print("The pack is valid.")


def _describe(place: tuple[str, ...], old: Any, new: Any) -> str:
    if old is None or new is None:
        change = "removed" if new is None else "added"
    else:
        change = " -> ".join(json.dumps(v, ensure_ascii=False, default=str) for v in (old, new))
    return f"{'.'.join(place)}: {change}"


def _try_out(game: str, bot: str, games: int, options: dict[str, Any]) -> int:
    """Play games, checking the invariants after each decision, and count the truncated ones."""
    if not find_game(game).max_decisions:
        options = {"max_decisions": _TRIAL_DECISIONS} | options
    batch = BatchEnv(game, min(games, 256), seed=0, **options)
    player, truncated = load_bot(game, bot, seed=0), 0
    batch.reset()
    while len(rows := np.flatnonzero(batch.game_numbers < games)):
        step = batch.step(act_many(player, batch.views(rows)), rows, observe=False)
        truncated += int(step.truncated.sum())
        batch.positions(rows).check()
    return truncated


def register(app: typer.Typer) -> None:
    group = typer.Typer(no_args_is_help=True, help="Export and check content packs.")
    group.command()(export)
    group.command()(check)
    app.add_typer(group, name="content")

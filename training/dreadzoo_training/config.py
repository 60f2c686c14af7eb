"""Reading a config: from a TOML file or a game's name, with what the caller lays over it."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from dreadzoo.bots.lineup import assign
from dreadzoo.bots.pointers import Targets
from dreadzoo.engine.content.files import StrPath, shipped
from dreadzoo.engine.content.tables import Tables, merged, respell_keys
from dreadzoo.engine.content.toml_files import read_toml
from dreadzoo.engine.content.validation import canonical, validate
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.core.registry import find_game, list_games, listed_name
from dreadzoo.engine.core.selections import select
from dreadzoo.engine.runtime.variant import configure
from dreadzoo_training.algorithms import ALGORITHMS, algorithm_name, find_algorithm
from dreadzoo_training.settings import LEARNER, RUN_KEYS, Config, Match, NetworkConfig

_WHAT = "the training config"
_NAME_BOTS = "start_from", "bot", "bots", "opponents"


def is_config_file(target: StrPath) -> bool:
    return isinstance(target, os.PathLike) or str(target).lower().endswith(".toml")


def _read(path: Path) -> Tables:
    settings: Tables = respell_keys(read_toml(path), path)
    return settings


def game_of(settings: Mapping[str, Any]) -> Game:
    if "game" not in settings:
        raise ValueError(f"{_WHAT}: game is missing; choose from: {', '.join(list_games())}")
    return find_game(canonical(settings["game"]))


def read_settings(target: StrPath, algo: str | None = None, observation: Any = None) -> Tables:
    """The settings in a TOML file, or for a game's name those that ship for it and `algo`.

    `v0` names its values otherwise, so it takes the configs of "trained:v0", which observes it.
    """
    if is_config_file(target):
        return _read(Path(target))
    game, algo = find_game(str(target)), algorithm_name(algo)
    name, folder = listed_name(game).removesuffix("_v0"), shipped("configs")
    wants_v0 = isinstance(observation, str) and canonical(observation) == "v0"
    is_v0 = game.v0 is not None and (wants_v0 or canonical(target) == f"{game.name}_v0")
    path = (folder / "trained" if is_v0 else folder) / f"{name}.toml"
    own = _read(path) if path.is_file() else {"game": target}
    if algo != algorithm_name(own.get("algo")):
        own = used_part(own, find_algorithm(algo).config_type) | {"algo": algo}
        if (path := folder / "algorithms" / f"{algo}.toml").is_file():
            own = merged(own, _read(path).get(name, {}))
    return own | ({"format": 2, "observation": "v0"} if is_v0 else {})


def _table_type(model: type[BaseModel], key: str) -> type[BaseModel] | None:
    kind = model.model_fields[key].annotation
    return kind if isinstance(kind, type) and issubclass(kind, BaseModel) else None


def used_part(settings: Mapping[str, Any], model: type[BaseModel]) -> Tables:
    """The settings that `model` has keys for."""
    used = {key: value for key, value in settings.items() if key in model.model_fields}
    for key, value in used.items():
        if (table := _table_type(model, key)) and isinstance(value, Mapping):
            used[key] = used_part(value, table)
    return used


def _keys(settings: Mapping[str, Any], depth: int = 2) -> list[str]:
    """Dotted names, with the tables' own."""
    keys = []
    for key, value in settings.items():
        inner = _keys(value, depth - 1) if isinstance(value, Mapping) and depth > 1 else []
        keys += [*(f"{key}.{each}" for each in inner), key]
    return keys


def _refuse_unused(settings: Mapping[str, Any], algo: str) -> None:
    """Keys that no algorithm knows are left to the validation, which lists the valid ones."""
    used = set(_keys(used_part(settings, find_algorithm(algo).config_type)))
    for key in (key for key in _keys(settings) if key not in used):
        known = (find_algorithm(name).config_type for name in ALGORITHMS)
        users = [
            n
            for n, c in zip(ALGORITHMS, known, strict=True)
            if key in _keys(used_part(settings, c))
        ]
        if users:
            raise ValueError(
                f"{_WHAT}: {algo} does not use {key}, which is a setting of {', '.join(users)}"
            )


def bots_of_format_1(named: Any) -> Any:
    """A bot's name, or lists and tables of them, as a file of the first format meant them."""
    if isinstance(named, Mapping):
        return {key: bots_of_format_1(each) for key, each in named.items()}
    if isinstance(named, list | tuple):
        return [bots_of_format_1(each) for each in named]
    return "trained:v0" if canonical(named) == "trained" else named


def with_bots_of_format_1(settings: Any) -> Any:
    """A config in which "trained" stays the bot that it was when the config was stored."""
    if isinstance(settings, list | tuple):
        return [with_bots_of_format_1(each) for each in settings]
    if not isinstance(settings, Mapping):
        return settings
    return {
        key: bots_of_format_1(each) if key in _NAME_BOTS else with_bots_of_format_1(each)
        for key, each in settings.items()
    }


def from_format_1(settings: Mapping[str, Any], algo: str) -> Tables:
    """The same settings in today's format. The first observed `v0`, and let an algorithm pass
    over the others' tables."""
    ignored = {"sb3"} if algo != "sb3" else {"imitation", "ppo"}
    own = {k: v for k, v in with_bots_of_format_1(settings).items() if k not in ignored}
    if algo == "sb3" and isinstance(network := own.get("network"), Mapping):
        own["network"] = {k: v for k, v in network.items() if k != "pointers"}
    return {"observation": "v0"} | own | {"format": 2}


def in_current_format(settings: Mapping[str, Any], algo: str) -> Tables:
    """A config without a format is of today's, except where it names values of `v0`."""
    if settings.get("format") == 1:
        return from_format_1(settings, algo)
    game, network = canonical(settings.get("game")), settings.get("network")
    points = "format" not in settings and isinstance(network, Mapping) and network.get("pointers")
    if (
        game is not None
        and (found := find_game(game)).v0
        and (points or game == f"{found.name}_v0")
    ):
        return {"observation": "v0"} | dict(settings)
    return dict(settings)


def lift_run_keys(settings: Mapping[str, Any]) -> Tables:
    """`observation` and the rewards may also be given among the game's options."""
    if not isinstance(options := settings.get("options"), Mapping):
        return dict(settings)
    lifted = {key: value for key, value in options.items() if key in RUN_KEYS}
    if twice := [key for key in lifted if settings.get(key) is not None]:
        raise ValueError(f"{_WHAT}: {twice[0]} is given twice, once among the options")
    rest = {key: value for key, value in options.items() if key not in RUN_KEYS}
    return {**settings, **lifted, "options": rest}


def make_config(settings: Mapping[str, Any], overrides: Mapping[str, Any]) -> Config:
    """Lay `overrides` over `settings`, table by table. None leaves a setting as it is."""
    algo = algorithm_name(overrides.get("algo") or settings.get("algo"))
    base, overrides = in_current_format(lift_run_keys(settings), algo), lift_run_keys(overrides)
    whole = merged(base, overrides) | {"algo": algo}
    _refuse_unused(whole, algo)
    config = validate(find_algorithm(algo).config_type, whole, _WHAT)
    if not isinstance(config, NetworkConfig):
        return config
    if config.network.pointers:
        game = find_game(config.game)
        Targets(game, config.network.pointers, select(game, config.observation).names)
    if "matches" in overrides or not (chosen := overrides.get("options")):
        return config
    # The caller's game options hold in every match, also in those that set their own.
    chosen = {key: config.options[key] for key in chosen if key in config.options}
    matches = [m.model_copy(update={"options": m.options | chosen}) for m in config.matches]
    return config.model_copy(update={"matches": tuple(matches)})


def best_response(config: Config, bot: StrPath, agents: Sequence[str]) -> Config:
    """`config` with one match: the learner as `agents`, and a frozen bot in all other seats."""
    if not isinstance(config, NetworkConfig):
        raise ValueError(f"{config.algo} cannot exploit a bot; name it in {config.algo}.opponents")
    seats = configure(config.game, config.options)[0].agents
    own = [agents] if isinstance(agents, str) else agents or seats[:1]
    players = assign(seats, dict.fromkeys(own, LEARNER), os.fspath(bot))
    if set(players) == {LEARNER}:
        raise ValueError(f"the learner would play every seat, which leaves none for {bot}")
    match = Match(name="exploit", bots=dict(zip(seats, players, strict=True)))
    return config.model_copy(update={"matches": (match,)})

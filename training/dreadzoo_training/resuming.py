"""A stored run's config, with what the caller has changed since."""

from collections.abc import Mapping
from typing import Any

from dreadzoo.engine.content.tables import Tables
from dreadzoo_training.algorithms import algorithm_name
from dreadzoo_training.checkpoint import RunHeader
from dreadzoo_training.config import in_current_format, lift_run_keys, make_config
from dreadzoo_training.dependencies import changed
from dreadzoo_training.settings import Config


def resumed_config(
    header: RunHeader, config_file: Mapping[str, Any] | None, overrides: Mapping[str, Any]
) -> Config:
    """The run's own settings, then those that were edited in its file, then `overrides`."""
    stored, settings = make_config(header.config, {}), header.config
    if config_file is not None:
        before = (
            _unedited(header, config_file) if header.config_file is None else header.config_file
        )
        files = (
            in_current_format(lift_run_keys(each), stored.algo) for each in (before, config_file)
        )
        settings = _edited(settings, *files)
    if (algo := algorithm_name(overrides.get("algo") or settings.get("algo"))) != stored.algo:
        raise ValueError(f"a resumed run cannot change its algo from {stored.algo} to {algo}")
    config = make_config({"observation": stored.observation} | settings, overrides)
    if config.steps != stored.steps and config.steps < header.counters.steps:
        raise ValueError(
            f"steps is the run's total, and it has already made {header.counters.steps:,}; "
            f"ask for more than that, not for {config.steps:,}"
        )
    wanted = config.fixed_for_the_run()
    for key, before in stored.fixed_for_the_run().items():
        if before != wanted[key]:
            change = f"from {before!s:.300} to {wanted[key]!s:.300}"
            raise ValueError(f"a resumed run cannot change its {key} {change}")
    return config


def _unedited(header: RunHeader, config_file: Mapping[str, Any]) -> Tables:
    """For a run that does not know its file: the file's keys that flags are likely to overrule."""
    exploits = [match["name"] for match in header.config.get("matches", ())] == ["exploit"]
    keys = {"seed", "matches"} if exploits else {"seed"}
    return {key: value for key, value in config_file.items() if key in keys}


def _edited(stored: Mapping[str, Any], before: Mapping[str, Any], now: Mapping[str, Any]) -> Tables:
    """`stored` with the differences between `before` and `now`. A removed key gets its default."""
    result = dict(stored)
    for key in [*before, *(key for key in now if key not in before)]:
        old, new, own = before.get(key, {}), now.get(key, {}), stored.get(key)
        if isinstance(own, Mapping) and isinstance(old, Mapping) and isinstance(new, Mapping):
            result[key] = _edited(own, old, new)
        elif key not in now:
            result.pop(key, None)
        elif key not in before or old != new:
            result[key] = new
    return result


def check_dependencies(header: RunHeader, now: Mapping[str, str]) -> None:
    known = {name: digest for stage in header.stages for name, digest in stage.depends_on.items()}
    if names := changed(known, now):
        raise ValueError(
            f"the {names[0]} has changed since this run was trained with it; put it back, give the "
            "new one under another path, or begin a new run with start_from"
        )

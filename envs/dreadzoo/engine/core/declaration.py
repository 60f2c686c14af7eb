"""Checks on a `Game`, so that a slip is named where it is made and not deep in a kernel.

They trust none of its declared types.
"""

import inspect
from collections.abc import Mapping
from enum import IntEnum
from numbers import Integral
from pathlib import Path
from typing import Any

from dreadzoo.engine.compiler.fields import flat_fields
from dreadzoo.engine.compiler.records import Record, fields_of, size_of
from dreadzoo.engine.content.packs import Pack
from dreadzoo.engine.content.validation import Options
from dreadzoo.engine.core.actions import Actions
from dreadzoo.engine.core.state import BaseHidden, BaseSecrets, BaseTable
from dreadzoo.engine.core.teaching import Teaching

_BASES: dict[str, type] = {
    "options": Options,
    "pack": Pack,
    "state": Record,
    "content": Record,
    "observation": Record,
    "actions": Actions,
    "events": IntEnum,
}
_PARTS = {"table": (BaseTable, 0), "secrets": (BaseSecrets, 1), "hidden": (BaseHidden, 0)}
"""Each part of a state, with its base and its number of axes."""
_SIGNATURES = {
    "agents": "options",
    "prepare": "options, pack",
    "setup": "state, content",
    "start_round": "state, content",
    "observe": "table, secrets, content, seat, observation",
    "progress": "table, content, seat",
    "redeal": "state, content, seat",
    "scripted": "table, secrets, content, seat, mask, stream",
    "check": "state, content",
    "describe": "knowledge",
    "prompt": "knowledge",
    "label": "knowledge, kind, index",
    "narrate": "knowledge, event",
}
_TEACHING = {
    "primer": "options, pack",
    "glossary": "options, pack",
    "status": "knowledge",
    "explain": "knowledge, kind, index",
    "ending": "knowledge",
    "heading": "knowledge, event",
    "standing_answer": "knowledge, legal",
}
_PAIRS = {"appraisal": "appraise", "estimates": "estimate", "milestones": "reached"}
"""Optional parts that need each other."""
_OPTIONAL = {
    "sides": "options",
    "appraise": "appraisal",
    "revert": "content, revision",
    "estimate": "table, secrets, content, seat, observation, estimates",
    "milestones": "options, agent",
    "reached": "table, content, seat",
}
_PLANS = {
    "take_back": "state, content",
    "read": "state, content",
    "write": "state, content, seat, guess",
}
_STEP = "state, content, frame"
_QUESTION = ("table, secrets, content, question, mask", "state, content, question, kind, index")
_KEYWORDS = {
    *("game", "content", "compiled", "max_decisions", "max_cycles", "shaping", "on_illegal"),
    *("skip_forced", "render_mode", "render_for", "record", "record_games", "seed", "num_envs"),
    *("threads", "autoreset_mode", "agent", "opponents", "bots", "games", "rotate"),
    *("observation", "agents", "sparse", "reuse", "solo", "milestones", "milestone_reward"),
    "max_episode_steps",
}
"""The environments and `evaluate` keep these for themselves, so no option would ever get one."""


def check_declaration(game: Any) -> None:
    """Raise a TypeError that names the first part of the game that cannot work."""
    _check_classes(game)
    _check_records(game)
    for field, signature in _SIGNATURES.items():
        _check_function(getattr(game, field), signature, f"{field} of {game.name}")
    _check_teaching(game.name, game.teaching)
    for field, signature in _OPTIONAL.items():
        if getattr(game, field) is not None:
            _check_function(getattr(game, field), signature, f"{field} of {game.name}")
    for field, signature in _PLANS.items() if game.plans else ():
        _check_function(
            getattr(game.plans, field, None), signature, f"plans.{field} of {game.name}"
        )
    for field in ("steps", "questions"):
        _check_kinds(game.name, field, getattr(game, field))
    for kind, step in game.steps.items():
        _check_function(step, _STEP, f"the step {kind.name} of {game.name}")
    for kind, pair in game.questions.items():
        what = f"the question {kind.name} of {game.name}"
        if not isinstance(pair, tuple | list) or len(pair) != len(_QUESTION):
            raise TypeError(f"{what} needs two rules: one for the mask, and one for the answer")
        for function, signature in zip(pair, _QUESTION, strict=True):
            _check_function(function, signature, f"a rule for {what}")


def check_variant(
    game: Any, agents: tuple[str, ...], sides: tuple[object, ...], content: object
) -> None:
    """Check what the game gave for one set of options, since the kernels trust it."""
    if len(set(agents)) < len(agents):
        raise ValueError(f"two agents of {game.name} have the same name: {', '.join(agents)}")
    if len(sides) != len(agents) or not all(isinstance(side, Integral) for side in sides):
        raise ValueError(f"sides of {game.name} must give {len(agents)} integers, not {sides}")
    (room,) = next(part.shape for part in fields_of(game.state) if part.name == "secrets")
    if len(agents) > room:
        raise ValueError(f"{game.name} has {len(agents)} agents, but state.secrets holds {room}")
    if type(content) is not game.content:
        raise TypeError(
            f"prepare of {game.name} must return a {game.content.__name__}, "
            f"not {type(content).__name__}"
        )


def _check_classes(game: Any) -> None:
    for field, base in _BASES.items():
        given = getattr(game, field)
        if not (isinstance(given, type) and issubclass(given, base)):
            raise TypeError(
                f"{field} of {game.name} must be a class derived from {base.__name__}, "
                f"not {given!r}"
            )
    for one, other in _PAIRS.items():
        if (getattr(game, one) is None) != (getattr(game, other) is None):
            raise TypeError(f"{game.name} needs both {one} and {other}, or neither")
    if not issubclass(game.appraised, game.content):
        raise TypeError(f"appraisal of {game.name} must be derived from {game.content.__name__}")
    if not isinstance(game.pack_folder, Path | None):
        raise TypeError(f"pack_folder of {game.name} must be a Path, not {game.pack_folder!r}")
    if taken := sorted(_KEYWORDS.intersection(game.options.model_fields)):
        raise TypeError(f"the option {taken[0]} of {game.name} is a keyword of the environments")
    if game.action_names[:1] != ("wait",):
        raise TypeError(f"the first action of {game.name} must be WAIT")


def _check_records(game: Any) -> None:
    for field in ("state", "content", "observation"):
        if size_of(getattr(game, field)) == 0:
            raise TypeError(f"the {field} of {game.name} needs at least one field")
    names = [part.name for part in fields_of(game.state)]
    if sorted(names) != sorted(_PARTS):
        raise TypeError(f"the state of {game.name} must be table, secrets and hidden: {names}")
    for part in fields_of(game.state):
        base, axes = _PARTS[part.name]
        if not issubclass(part.item, base) or len(part.axes) != axes:
            form = "an array with, for each seat, a record" if axes else "a record"
            raise TypeError(
                f"state.{part.name} of {game.name} must be {form} derived from {base.__name__}"
            )
    if size_of(game.observation) != 4 * len(game.observation_names):
        raise TypeError(f"the observation of {game.name} must have only Float32 fields")
    if game.estimates is not None:
        estimates = {each.name for each in flat_fields(game.estimates)}
        if size_of(game.estimates) != 4 * len(estimates):
            raise TypeError(f"the estimates of {game.name} must have only Float32 fields")
        if both := estimates.intersection(game.observation_names):
            raise TypeError(f"{min(both)} of {game.name} is both a fact and an estimate")


def _check_teaching(name: str, teaching: object) -> None:
    if not isinstance(teaching, Teaching):
        raise TypeError(f"teaching of {name} must be a Teaching, not {teaching!r}")
    for field, signature in _TEACHING.items():
        if (function := getattr(teaching, field)) is not None:
            _check_function(function, signature, f"teaching.{field} of {name}")


def _check_kinds(name: str, field: str, handlers: Any) -> None:
    if not isinstance(handlers, Mapping) or not all(isinstance(key, IntEnum) for key in handlers):
        raise TypeError(f"{field} of {name} must be a dict whose keys are members of an IntEnum")
    for kinds in {type(kind) for kind in handlers}:
        if missing := [kind.name for kind in kinds if kind not in handlers]:
            raise TypeError(f"{name} has no rule for {kinds.__name__} {missing}")


def _check_function(function: Any, signature: str, what: str) -> None:
    try:
        inspect.signature(function).bind(*signature.split(", "))
    except TypeError:
        raise TypeError(f"{what} must be a function of ({signature})") from None

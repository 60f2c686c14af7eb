"""What users can rely on, read from the code as named facts. `pins.py` compares them."""

import ast
import hashlib
import inspect
import json
import tempfile
import textwrap
from enum import Enum
from functools import cached_property, partial
from importlib import import_module
from itertools import groupby
from pathlib import Path
from typing import get_origin

import typer
from safetensors.numpy import load_file

from dreadzoo.adapters.learner_batch import LearnerBatch
from dreadzoo.engine.compiler.records import axis_labels, fields_of, is_record
from dreadzoo.engine.content.pack_files import PROSE, Header
from dreadzoo.engine.content.packs import read_layers
from dreadzoo.engine.core.registry import find_game
from dreadzoo.engine.core.state import TRANSIENT
from dreadzoo.engine.runtime.observations import state_layout
from dreadzoo.engine.runtime.variant import make_variant
from dreadzoo_app.cli import app
from dreadzoo_training import train
from dreadzoo_training.algorithms import ALGORITHMS, find_algorithm
from dreadzoo_training.benchmark.suite import Suite

GAMES = ["dead_by_daylight_v0", "fear_of_the_dark_v0", "touch_of_evil_v0", "zombie_country_v0"]
LATEST = [game.replace("_v0", "_v1") for game in GAMES]
MODULES = [
    "dreadzoo",
    *(f"dreadzoo.{game}" for game in GAMES + LATEST),
    "dreadzoo.engine",
    "dreadzoo.engine.drawing",
    "dreadzoo.testing",
    "dreadzoo_training",
    "dreadzoo_training.benchmark",
    "dreadzoo_training.sb3",
]
HANDED_OUT = {
    "BatchStep",
    "Evaluation",
    "Job",
    "Knowledge",
    "Layout",
    "PositionBatch",
    "ViewBatch",
    "Picture",
    "Position",
    "Rate",
    "Replay",
    "Results",
    "Score",
    "TrainedBot",
    "View",
}
"""Classes whose objects users are given. Their constructors are private."""
UNDOCUMENTED = {
    "BaseTable": ("running", "agenda"),
    "Canvas": ("shapes", "spots"),
    "Game": ("action_parts", "appraised", "v0"),
    "BatchBot": ("reseed", "choose", "check_game"),
    "ChatBot": ("reseed", "choose"),
    "TrainedBot": ("reseed", "choose", "policy"),
    "BatchStep": ("agents",),
    "Replay": ("data", "sight", "notable"),
    "Stream": ("a", "b", "c", "d"),
}
"""Members that only the engine uses, though they have no underscore."""
LIMITS = dict.fromkeys(("minimum", "exclusiveMinimum", "minItems", "minProperties"), "at least")
LIMITS |= dict.fromkeys(("maximum", "exclusiveMaximum", "maxItems", "maxProperties"), "at most")


def listed(names):
    return f"[{', '.join(map(str, names))}]"


def digest(data):
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()[:12]


def literal(value):
    if isinstance(value, Enum):
        return f"{type(value).__name__}.{value.name}"
    return value.__name__ if callable(value) else repr(value)


def parameters(name, function, skip=0):
    for index, each in enumerate(list(inspect.signature(function).parameters.values())[skip:]):
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            yield f"{name}({'*' if each.kind == each.VAR_POSITIONAL else '**'})", "accepted"
            continue
        key = f"{name}({index if each.kind == each.POSITIONAL_ONLY else each.name})"
        need = "required" if each.default is each.empty else f"default {literal(each.default)}"
        place = f", argument {index}" if each.kind == each.POSITIONAL_OR_KEYWORD else ""
        yield key, need + place


def attributes(owner):
    """The names that a class declares, or that its methods assign to `self`."""
    yield from inspect.get_annotations(owner)
    for node in ast.walk(ast.parse(textwrap.dedent(inspect.getsource(owner)))):
        stored = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if stored and ast.unparse(node.value) == "self":
            yield node.attr


def members(name, cls):
    """Those of our own classes; what another library's base class gives is that library's."""
    for owner in reversed([base for base in cls.__mro__ if base.__module__.startswith("dreadzoo")]):
        for member in attributes(owner):
            if is_public(owner, member):
                yield f"{name}.{member}", "attribute"
        for member, value in vars(owner).items():
            if not is_public(owner, member):
                continue
            if isinstance(value, Enum):
                yield f"{name}.{member}", f"value {value.value!r}"
            elif isinstance(value, property | cached_property):
                yield f"{name}.{member}", "attribute"
                if getattr(value, "fset", None):
                    yield f"{name}.{member} =", "can be set"
            elif inspect.isroutine(found := getattr(cls, member, None)):
                yield f"{name}.{member}", "method"
                yield from parameters(f"{name}.{member}", found, skip=inspect.isfunction(value))


def is_public(owner, name):
    if name in ("model_config", "variant", *UNDOCUMENTED.get(owner.__name__, ())):
        return False
    return not name.startswith("_") or name in ("__len__", "__iter__", "__getitem__")


def is_made_by_users(cls):
    if issubclass(cls, Enum):
        return False
    has_own = inspect.isfunction(cls.__init__) and cls.__init__.__module__.startswith("dreadzoo")
    return (has_own or issubclass(cls, tuple)) and cls.__name__ not in HANDED_OUT


def described(name, thing):
    if isinstance(thing, type):
        yield name, "class"
        yield from members(name, thing)
        if is_made_by_users(thing):
            yield from parameters(name, thing)
    elif inspect.isfunction(inspect.unwrap(thing)) and not get_origin(thing):
        yield name, "function"
        yield from parameters(name, thing)
    else:
        yield name, f"value {thing!r}" if isinstance(thing, int | str | tuple) else "type"


def python():
    names = {}
    for module in map(import_module, MODULES):
        for export in module.__all__:
            name, thing = f"{module.__name__}.{export}", getattr(module, export)
            if isinstance(thing, partial):
                yield name, f"{names[id(thing.func)]} of {thing.args[0]}"
            elif callable(thing) and names.setdefault(id(thing), name) != name:
                yield name, f"the same as {names[id(thing)]}"
            else:
                yield from described(name, thing)
    yield from parameters("vector_env and vec_env", LearnerBatch, skip=2)


def commands(name="dreadzoo", command=None):
    command = command or typer.main.get_command(app)
    yield name, "command"
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for each in command.params:
        need = "required" if each.required else f"default {literal(each.default)}"
        many = each.multiple or each.nargs == -1
        kind = "flag" if getattr(each, "is_flag", False) else "values" if many else "value"
        place = [f"<{arguments.index(each)}>"] if each in arguments else None
        for spelling in place or (*each.opts, *each.secondary_opts):
            yield f"{name}({spelling})", f"{need}, {kind}"
    for word, inner in getattr(command, "commands", {}).items():
        yield from commands(f"{name} {word}", inner)


def usual(node):
    """A key's default. That of a table is told by the table's own keys."""
    default = json.dumps(node.get("default", {}))
    return "optional" if "{" in default else f"default {default}"


def keys(name, model):
    """A model's keys, with their defaults, choices and limits. Its classes' names stay private."""
    schema = model.model_json_schema()
    places = {}

    def walk(path, node):
        if reference := node.get("$ref"):
            target = schema["$defs"][reference.rpartition("/")[2]]
            if places.setdefault(reference, path) == path:
                yield from walk(path, target)
            else:
                yield f"{path} is", f"as {places[reference]}"
        for key, inner in sorted(node.get("properties", {}).items()):
            yield f"{path}({key})", "required" if key in node.get("required", ()) else usual(inner)
            yield from walk(f"{path}.{key}", inner)
        if choices := node.get("enum", [node["const"]] if "const" in node else None):
            yield f"{path} choices", listed(choices)
        for word, limit in LIMITS.items():
            if word in node:
                yield f"{path} {word}", f"{limit} {node[word]:g}"
        nested = [node.get(word) for word in ("items", "additionalProperties")]
        nested += node.get("patternProperties", {}).values()
        for inner in nested:
            if isinstance(inner, dict):
                yield from walk(f"{path}.*", inner)
        for index, inner in enumerate(node.get("prefixItems", ())):
            yield from walk(f"{path}.{index}", inner)
        for index, inner in enumerate(node.get("anyOf", node.get("oneOf", ()))):
            yield from walk(f"{path}|{index}" if index else path, inner)

    yield name, "table"
    yield from walk(name, schema)


def settings():
    for algorithm in ALGORITHMS:
        yield from keys(f"{algorithm} config", find_algorithm(algorithm).config_type)
    yield from keys("suite", Suite)
    yield from keys("pack", Header)


LARGE_RUN = """
game = "fear_of_the_dark"
observation = "v0"
steps = 64
network = { hidden = [3], value_hidden = [2], critic_sees_secrets = true }
ppo = { num_envs = 2, batch = 64, minibatch = 64, optimiser = "soap" }
"""


def large_run():
    """The arrays of a run whose settings make it too large to keep in `stored/`."""
    with tempfile.TemporaryDirectory() as folder:
        (config := Path(folder, "config.toml")).write_text(LARGE_RUN)
        bot = train(config, out=Path(folder, "run"), quiet=True)
        for name, array in sorted(load_file(bot.with_name("run.safetensors")).items()):
            yield name, f"{array.dtype} of shape {array.shape}"


def space(what, names):
    """Each run of names with the same first word. A bot's file has the names in full."""
    yield f"{what}s", f"{len(names)} in all"
    start = 0
    for word, run in groupby(names, lambda name: name.partition(".")[0]):
        group = list(run)
        spelling = f", named {digest(group)}" if group != [word] else ""
        yield f"{what} {word}", f"{start} to {start + len(group) - 1}{spelling}"
        start += len(group)


def stored_fields(path, record, skip=()):
    """The names under which positions and replays hold the state."""
    for field in fields_of(record):
        if field.name in skip:
            continue
        name = f"{path}.{field.name}"
        yield name, listed(member.name.lower() for member in field.enum) if field.enum else "field"
        for depth, axis in enumerate(field.axes):
            labels = f"at most {axis}" if isinstance(axis, int) else listed(axis_labels(axis))
            yield f"{name} axis {depth}", labels
        if is_record(field.item):
            yield from stored_fields(name, field.item, TRANSIENT if path == "state" else ())


def without_prose(data):
    if isinstance(data, dict):
        kept = (key for key in data if key not in (*PROSE, "source"))
        return {key: without_prose(data[key]) for key in kept}
    return list(map(without_prose, data)) if isinstance(data, list) else data


def game(name):
    rules = find_game(name)
    yield "agents", f"by default {listed(rules.agents(rules.options()))}"
    yield "max_decisions", f"default {make_variant(name, {}).max_decisions}"
    yield from keys("options", rules.options)
    yield from space("observation", make_variant(name, {}).selection.names)
    yield from space("action", rules.action_names)
    yield from stored_fields("state", rules.state)
    for what, kinds in (("event", rules.events), ("question", rules.questions)):
        yield from ((f"{what} {kind.name.lower()}", "kind") for kind in kinds)
    yield from keys("pack", rules.pack)
    # A stored file leaves the game's own pack out, and counts on finding the same one.
    for table, data in read_layers(rules.pack, rules.name, rules.pack_folder, None).own.items():
        yield f"own pack's {table}", f"digest {digest(without_prose(data))}"


def later_version(name):
    """All else is as in version 0."""
    variant = make_variant(name, {})
    yield from space("observation", variant.selection.names)
    yield from space("global state", state_layout(variant).names)
    yield "milestones", listed(variant.milestone_names)


TOPICS = {"python": python, "commands": commands, "settings": settings, "large_run": large_run}
TOPICS |= {name: partial(game, name) for name in GAMES}
TOPICS |= {name: partial(later_version, name) for name in LATEST}

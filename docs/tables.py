"""Write each game's observation and action tables into its page: `python docs/tables.py [GAME]`."""

import ast
import inspect
import re
import sys
from collections.abc import Iterator
from itertools import pairwise
from math import prod
from pathlib import Path

import dreadzoo
from dreadzoo.engine import Game, Record
from dreadzoo.engine.compiler.records import axis_labels, fields_of, is_record
from dreadzoo.engine.core.registry import find_game


def _meanings(record: type[Record]) -> dict[str, str]:
    """The docstring under each field."""
    (definition,) = ast.parse(inspect.getsource(record)).body
    assert isinstance(definition, ast.ClassDef)
    return {
        ast.unparse(field.target): " ".join(ast.literal_eval(below.value).split())
        for field, below in pairwise(definition.body)
        if isinstance(field, ast.AnnAssign) and isinstance(below, ast.Expr)
    }


def _fields(record: type[Record], prefix: str = "", repeats: int = 1) -> Iterator[str]:
    meanings = _meanings(record)
    for field in fields_of(record):
        if field.name not in meanings:
            raise ValueError(f"{record.__name__}.{field.name} needs a docstring")
        axes = [str(axis) if isinstance(axis, int) else axis.__name__ for axis in field.axes]
        name = prefix + field.name + "".join(f"[{axis}]" for axis in axes)
        count = repeats * prod(field.shape)
        yield f"| `{name}` | {'' if is_record(field.item) else count} | {meanings[field.name]} |"
        if is_record(field.item):
            yield from _fields(field.item, f"{name}.", count)


def _axes(record: type[Record]) -> Iterator[tuple[str, tuple[str, ...]]]:
    for field in fields_of(record):
        yield from ((a.__name__, axis_labels(a)) for a in field.axes if not isinstance(a, int))
        if is_record(field.item):
            yield from _axes(field.item)


def observation_table(game: Game) -> Iterator[str]:
    yield f"{len(game.observation_names)} values, named in order by `env.observation_names`.\n"
    yield "| Field | Values | Meaning |\n|---|---|---|"
    yield from _fields(game.observation)
    yield ""
    for axis, labels in dict(_axes(game.observation)).items():
        yield f"- `{axis}`: {', '.join(labels)}"


def action_table(game: Game) -> Iterator[str]:
    yield f"{len(game.action_names)} actions, named in order by `env.action_names`.\n"
    yield "| Ids | Names | Meaning |\n|---|---|---|"
    for kind in game.actions:
        first, last = kind.value, kind.value + len(kind.names) - 1
        if first == last:
            yield f"| {first} | `{kind.names[0]}` | {kind.meaning} |"
        else:
            yield f"| {first}-{last} | `{kind.names[0]}` to `{kind.names[-1]}` | {kind.meaning} |"


def page_of(game: str) -> Path:
    return Path(__file__).parent / "games" / f"{game.replace('_', '-')}.md"


def with_tables(game: str) -> str:
    """The game's page with a fresh table between each marker and its `<!-- end -->`."""
    text = page_of(game).read_text(encoding="utf-8")
    for marker, table in (("observation", observation_table), ("actions", action_table)):
        found = re.search(rf"<!-- {marker} -->\n(.*?)<!-- end -->", text, re.DOTALL)
        if found is None:
            raise ValueError(f"{page_of(game)} has no <!-- {marker} --> ... <!-- end --> section")
        lines = "".join(f"{line}\n" for line in table(find_game(game)))
        text = text[: found.start(1)] + lines + text[found.end(1) :]
    return text


if __name__ == "__main__":
    for name in sys.argv[1:] or dreadzoo.list_games():
        page_of(name).write_text(with_tables(name), encoding="utf-8")

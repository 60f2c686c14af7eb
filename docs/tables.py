"""Write each game's observation and action tables into its page: `python docs/tables.py [GAME]`."""

import ast
import inspect
import re
import sys
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

import dreadzoo
from dreadzoo.engine import Category, Game, PointsAt, Record, Remembered
from dreadzoo.engine.compiler.records import Field, axis_labels, fields_of, is_record
from dreadzoo.engine.core.layout import Layout
from dreadzoo.engine.core.registry import find_game
from dreadzoo.engine.core.selections import SELECTIONS, select


def _meanings(record: type[Record]) -> dict[str, str]:
    """The docstring under each field, also of the record's bases."""
    if record is Record:
        return {}
    (definition,) = ast.parse(inspect.getsource(record)).body
    assert isinstance(definition, ast.ClassDef)
    return _meanings(record.__mro__[1]) | {
        ast.unparse(field.target): " ".join(ast.literal_eval(below.value).split())
        for field, below in pairwise(definition.body)
        if isinstance(field, ast.AnnAssign) and isinstance(below, ast.Expr)
    }


def _kind(field: Field) -> str:
    notes = []
    if pointer := field.mark(PointsAt):
        notes.append(
            f"points at `{pointer.group}`" + (f", over {pointer.of}" if pointer.of else "")
        )
    elif category := field.mark(Category):
        notes.append("category" + (f", over {category.of}" if category.of else ""))
    return "; ".join([*notes, "remembered"] if field.mark(Remembered) else notes)


def _spelt(field: Field) -> str:
    axes = [str(axis) if isinstance(axis, int) else axis.__name__ for axis in field.axes]
    return field.name + "".join(f"[{axis}]" for axis in axes)


def _features(
    record: type[Record], fields: Sequence[Field], prefix: str, where: str, told: dict[type, str]
) -> Iterator[str]:
    """A row for each field. A record that has been `told` of is only referred to."""
    meanings = _meanings(record)
    for field in fields:
        if field.name not in meanings:
            raise ValueError(f"{record.__name__}.{field.name} needs a docstring")
        name, meaning = prefix + _spelt(field), meanings[field.name]
        if field.item in told:
            yield f"| | `{name}` | {_kind(field)} | {meaning} As {told[field.item]}. |"
            continue
        yield f"| | `{name}` | {_kind(field)} | {meaning} |"
        if is_record(field.item):
            told[field.item] = f"`{prefix}{field.name}` of `{where}`"
            yield from _features(field.item, fields_of(field.item), f"{name}.", where, told)


def _groups(
    layout: Layout, record: type[Record], estimates: bool, told: dict[type, str]
) -> Iterator[str]:
    yield "| Group | Feature | Kind | Meaning |\n|---|---|---|---|"
    for group in layout.values():
        if group.features[0].estimate != estimates:
            continue
        own = {name.partition(".")[0] for name in layout.names[group.slice]}
        fields = [field for field in fields_of(record) if field.name in own]
        head, first = f"| **`{group.name}`** {group.shape[0]} x {group.shape[1]} |", fields[0]
        if not is_record(first.item):
            yield f"{head} | | |"
            yield from _features(record, fields, "", group.name, told)
            continue
        row = next(_features(record, fields, "", group.name, dict(told)))
        yield head + row.removeprefix("| |")
        if first.item not in told:
            told[first.item] = f"`{group.name}`"
            yield from _features(first.item, fields_of(first.item), "", group.name, told)


def _axes(record: type[Record]) -> Iterator[tuple[str, tuple[str, ...]]]:
    for field in fields_of(record):
        yield from ((a.__name__, axis_labels(a)) for a in field.axes if not isinstance(a, int))
        if is_record(field.item):
            yield from _axes(field.item)


def observation_table(game: Game) -> Iterator[str]:
    sizes = [f"`{name}` {len(select(game, name).names):,}" for name in SELECTIONS]
    layout = select(game, "assisted").layout
    told: dict[type, str] = {}
    yield f"Values in each [selection](../observations.md): {', '.join(sizes)}."
    yield "Each group is entities x columns. The **facts**:\n"
    yield from _groups(layout, game.observation, False, told)
    axes = dict(_axes(game.observation))
    if game.estimates:
        yield "\nThe **estimates**, which are our own judgement and not in `raw`:\n"
        yield from _groups(layout, game.estimates, True, told)
        axes |= dict(_axes(game.estimates))
    yield ""
    for axis, labels in axes.items():
        yield f"- `{axis}`: {', '.join(labels)}"


def action_table(game: Game) -> Iterator[str]:
    yield f"{len(game.action_names)} actions, named in order by `env.action_names`.\n"
    yield "| Ids | Names | Points at | Meaning |\n|---|---|---|---|"
    for kind in game.actions:
        first, last = kind.value, kind.value + len(kind.names) - 1
        rest = f"{f'`{kind.points_at}`' if kind.points_at else ''} | {kind.meaning} |"
        if first == last:
            yield f"| {first} | `{kind.names[0]}` | {rest}"
        else:
            yield f"| {first}-{last} | `{kind.names[0]}` to `{kind.names[-1]}` | {rest}"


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

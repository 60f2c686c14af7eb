"""Which packs, bots and code a run rests on, and whether runs may stand side by side."""

import ast
import hashlib
import inspect
import sys
from collections.abc import Iterable, Mapping, Sequence
from importlib.metadata import version

from dreadzoo_training.algorithms import ALGORITHMS
from dreadzoo_training.benchmark.algorithms import bots_used
from dreadzoo_training.benchmark.records import Provenance, Record
from dreadzoo_training.benchmark.suite import Key, Spec, Task
from dreadzoo_training.dependencies import changed, dependencies, pack_digest


def task_digests(task: Task, imports: Sequence[str]) -> dict[str, str]:
    both = task.as_trained(), task.as_scored()
    bots = [each.opponents for each in both]
    found = dependencies(task.game, [each.options for each in both], bots)
    if imports:  # The default packs of our own games are fixed by their versions.
        found["default pack"] = pack_digest(task.game, task.options | {"content": None})
    return found | _code_digests([*imports, *_modules_of(bots)])


def provenance_of(spec: Spec, task: dict[str, str]) -> Provenance:
    bots = bots_used(spec)
    found = dependencies(spec.task.game, (), bots)
    found |= _code_digests(_modules_of([*bots, spec.algorithm.train or ""]))
    return Provenance(dreadzoo=version("dreadzoo"), task=task, algorithm=found)


def _modules_of(names: Iterable[str]) -> list[str]:
    """Those of names such as `module:function`, which have been imported when they were checked."""
    return [name.partition(":")[0].strip() for name in names if ":" in name]


def _code_digests(modules: Iterable[str]) -> dict[str, str]:
    """Comments and layout are left out."""
    found = {}
    for name in filter(sys.modules.__contains__, modules):
        try:
            source = inspect.getsource(sys.modules[name])
        except (OSError, TypeError):  # It is compiled, or has no file.
            continue
        code = ast.unparse(ast.parse(source)).encode()
        found[f"module {name}"] = hashlib.sha256(code).hexdigest()[:16]
    return found


def changes(before: Provenance, now: Provenance) -> list[str]:
    return [*changed(before.task, now.task), *changed(before.algorithm, now.algorithm)]


def check_comparable(records: Mapping[Key, Record]) -> None:
    """All runs of a task must have met the same game, and all of an algorithm be of one make."""
    seen: dict[tuple[object, ...], tuple[Key, object]] = {}
    for key, record in records.items():
        made = record.provenance
        facts: dict[tuple[object, ...], object] = {
            (key.task, "the revision of the rules"): record.spec.revision
        }
        facts |= {(key.task, f"the {name}"): each for name, each in made.task.items()}
        facts |= {(*key[:2], f"the {name}"): each for name, each in made.algorithm.items()}
        if record.spec.algorithm.train in ALGORITHMS and made.dreadzoo:
            facts[key.algorithm, None, "the version of Dreadzoo that trained"] = made.dreadzoo
        for what, value in facts.items():
            first, known = seen.setdefault(what, (key, value))
            if known != value:
                raise ValueError(
                    f"the runs ({first}) and ({key}) cannot be compared: {what[-1]} is {known} "
                    f"in one and {value} in the other"
                )

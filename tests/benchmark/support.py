"""Small suites, and the command as a process."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from tests.benchmark.plugins import attempts

ROOT = Path(__file__).parents[2]
PLUGINS = "tests.benchmark.plugins"
HEAD = """
format = 2
imports = ["kuhn_poker"]
seeds = [0, 1]
steps = 8000
games = 200
points = 4
"""
FIRST = '[tasks.first]\ngame = "kuhn_poker"\nagents = ["player_0"]\n'
BOTH = '[tasks.both]\ngame = "kuhn_poker"\n'


def plugin(name, settings=""):
    return f'[algorithms.{name}]\ntrain = "{PLUGINS}:{name}"\nsettings = {{ {settings} }}\n'


def write_suite(folder, *parts):
    path = folder / "suite.toml"
    path.write_text("\n".join((HEAD, *parts)))
    return path


def results_in(folder):
    return json.loads((folder / "results.json").read_text())


def environment():
    return os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (ROOT, ROOT / "examples")))}


@contextmanager
def command(*arguments, env=None):
    line = [sys.executable, "-m", "dreadzoo_app", "benchmark", *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(line, env=env or environment(), text=True, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_for(condition, process=None):
    for _ in range(6000):
        if condition():
            return
        assert process is None or process.poll() is None, process.communicate()
        time.sleep(0.1)
    raise AssertionError("it never happened")


def stalled_worker(out, process):
    """The folder and the process of the run that `stalls_once` holds, once it does."""
    work = out / "jobs" / "both" / "stalls_once" / "0" / "work"
    wait_for((work / "stalled").exists, process)
    return work, attempts(work)[0]


def assert_went_on_from_its_checkpoint(out, work):
    assert len(set(attempts(work))) == 2
    updates = [int(line) for line in (work / "updates.txt").read_text().split()]
    assert updates == sorted(updates)
    runs = results_in(out)["runs"]
    assert [[point["mark"] for point in run["curve"]] for run in runs] == [[1, 2, 3, 4]] * len(runs)

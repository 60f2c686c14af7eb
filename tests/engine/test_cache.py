"""The compile cache: the example game in fresh processes, and one small rule in this one."""

import os
import shutil
import subprocess
import sys

import pytest

import kuhn_poker
from dreadzoo.engine.compiler import cache
from dreadzoo.engine.compiler.kernel import compiled_kernel
from dreadzoo.engine.compiler.records import allocate, record_at

PLAY = """
import kuhn_poker, dreadzoo
env = dreadzoo.env("kuhn_poker")
env.reset(seed=0)
env.step(2)
env.step(2)
print(max(env.rewards.values()))
"""


@pytest.fixture
def folder(tmp_path):
    shutil.copy(kuhn_poker.__file__, tmp_path)
    return tmp_path


def start(folder, **variables):
    return subprocess.Popen(
        [sys.executable, "-B", "-c", PLAY],
        cwd=folder,
        env={**os.environ, "NUMBA_CACHE_DIR": str(folder / "cache"), **variables},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def finish(process):
    """The winner's reward, and whether the rules were compiled."""
    out, err = process.communicate()
    assert process.returncode == 0, err
    return float(out), "compiling kuhn_poker rules" in err


def test_cold_starts_at_once_fill_the_cache_and_an_edit_empties_it(folder):
    results = [finish(process) for process in [start(folder) for _ in range(3)]]
    assert {reward for reward, _ in results} == {2.0}
    assert any(compiled for _, compiled in results)
    assert finish(start(folder)) == (2.0, False)

    source = folder / "kuhn_poker.py"
    source.write_text(source.read_text().replace("Outcome.WIN, chips)", "Outcome.WIN, 5 * chips)"))
    assert finish(start(folder)) == (10.0, True)


def test_with_numbas_jit_disabled_a_game_runs_as_plain_python(folder):
    assert finish(start(folder, NUMBA_DISABLE_JIT="1")) == (2.0, False)
    assert not (folder / "cache").exists()


CELL = """
from dreadzoo.engine import Int8, Record, rule

class Purse(Record):
    gold: Int8
    silver: Int8

@rule
def worth(purses) -> int:
    "Count the coins."
    return purses[0].gold
"""


@pytest.fixture
def folders(tmp_path, monkeypatch):
    """The cache folders, in the order in which they are tried."""
    found = [tmp_path / "first", tmp_path / "second"]
    monkeypatch.setattr(cache, "cache_folders", lambda: found)
    return found


@pytest.fixture
def run_cell(folders, capsys):
    """Runs code that has no file, as a notebook does. Gives the result and whether it compiled."""

    def run(source=CELL):
        names = {"__name__": "__main__"}
        exec(source, names)
        memory = allocate(names["Purse"])
        purse = record_at(names["Purse"], memory)
        purse.gold, purse.silver = 1, 2
        result = compiled_kernel("purse", names["worth"], [names["Purse"]])((memory,))
        return result, "compiling purse" in capsys.readouterr().err

    return run


def test_code_without_a_file_is_compiled_again_when_it_names_another_field(run_cell):
    assert run_cell() == (1, True)
    assert run_cell() == (1, False)
    assert run_cell(CELL.replace("[0].gold", "[0].silver")) == (2, True)


def test_an_edited_docstring_is_not_compiled_again(run_cell):
    assert run_cell() == (1, True)
    assert run_cell(CELL.replace("Count the coins.", "Only gold counts.")) == (1, False)


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-100], lambda data: data[:500] + b"??" + data[502:]],
    ids=["empty", "cut_short", "overwritten"],
)
def test_a_damaged_file_is_a_miss_and_is_replaced(run_cell, folders, damage):
    run_cell()
    (file,) = folders[0].iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert run_cell() == (1, True)
    assert run_cell() == (1, False)


def test_a_folder_that_cannot_be_written_is_passed_over(run_cell, folders):
    """A file stands where the folder would go, which stops root too."""
    folders[0].touch()
    assert run_cell() == (1, True)
    assert run_cell() == (1, False)


def test_code_runs_where_no_cache_can_be_written(run_cell, folders):
    for blocked in folders:
        blocked.touch()
    assert run_cell() == (1, True)
    assert run_cell() == (1, True)

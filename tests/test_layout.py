import subprocess
import sys
from pathlib import Path

import pytest

import dreadzoo

ROOT = Path(__file__).parents[1]
GAMES = Path(dreadzoo.__file__).parent / "games"
JOBS = """actions content drawing invariants observation options pack packing resampling rules
scripted state text"""


def test_imports_point_down_the_layout():
    """The contracts are in pyproject.toml."""
    command = [Path(sys.executable).with_name("lint-imports"), "--no-cache"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize("game", sorted(path.parent.name for path in GAMES.glob("*/__init__.py")))
def test_games_have_the_same_names_for_the_same_jobs(game):
    assert set(JOBS.split()) <= {path.stem for path in (GAMES / game).iterdir()}

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import dreadzoo
from dreadzoo import engine
from dreadzoo.engine import drawing

ROOT = Path(__file__).parents[1]
GAMES = Path(dreadzoo.__file__).parent / "games"
JOBS = """actions content/build content/data content/schema drawing heuristics invariants milestones
observation/fields options resampling rules/setup scripted state
text/events text/names text/questions text/table"""

every_game = pytest.mark.parametrize(
    "game", sorted(path.parent.name for path in GAMES.glob("*/__init__.py"))
)


def test_imports_point_down_the_layout():
    """The contracts are in pyproject.toml."""
    command = [Path(sys.executable).with_name("lint-imports"), "--no-cache"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


@every_game
def test_games_have_the_same_names_for_the_same_jobs(game):
    paths = (GAMES / game).rglob("*")
    assert set(JOBS.split()) <= {
        p.relative_to(GAMES / game).with_suffix("").as_posix() for p in paths
    }


@every_game
def test_games_import_only_the_public_engine(game):
    public = {
        f"{module.__name__}.{name}" for module in (engine, drawing) for name in module.__all__
    }
    imported = {
        f"{node.module}.{alias.name}" if isinstance(node, ast.ImportFrom) else alias.name
        for path in (GAMES / game).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
    }
    assert {name for name in imported if name.startswith("dreadzoo.engine.")} - public == set()

"""What invalidates a kernel."""

from pathlib import Path

import pytest

import dreadzoo
from dreadzoo.engine.compiler.digest import digest
from dreadzoo.engine.core.registry import find_game
from dreadzoo.engine.runtime import loops
from dreadzoo.games.fear_of_the_dark.heuristics import routes

LOOPS = [getattr(loops, name) for name in dir(loops) if name.endswith("_loop")]


@pytest.mark.parametrize("name", [name for name in dreadzoo.list_games() if name != "kuhn_poker"])
def test_every_file_with_a_rule_is_part_of_a_digest(name, monkeypatch):
    read, hashed = Path.read_bytes, set()
    monkeypatch.setattr(Path, "read_bytes", lambda path: hashed.add(path) or read(path))
    for loop in LOOPS:
        digest(loop(find_game(name)))
    folder = Path(dreadzoo.__file__).parent / "games" / name
    rule_files = {path for path in folder.rglob("*.py") if "@rule\n" in path.read_text("utf-8")}
    assert rule_files
    assert rule_files <= hashed


def test_a_constant_counts_only_for_the_kernels_that_use_it(monkeypatch):
    game = find_game("fear_of_the_dark")
    before = digest(game.scripted), digest(game.setup)
    monkeypatch.setattr(routes, "HOLE_TOLL", routes.HOLE_TOLL + 1)
    assert digest(game.scripted) != before[0]
    assert digest(game.setup) == before[1]

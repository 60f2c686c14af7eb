"""`dreadzoo --import` brings a user's own game to the commands."""

import subprocess
import sys
from pathlib import Path

import kuhn_poker


def run(folder, *arguments):
    command = [sys.executable, "-P", "-c", "from dreadzoo_app.cli import main; main()", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_a_game_in_the_working_directory_can_be_scored():
    examples, scoring = Path(kuhn_poker.__file__).parent, ["evaluate", "kuhn_poker", "random"]
    assert "unknown game 'kuhn_poker'" in run(examples, *scoring).stderr
    assert "kuhn_poker_v0: 2,000 games" in run(examples, "--import", "kuhn_poker", *scoring).stdout


def test_a_missing_module_is_named(tmp_path):
    result = run(tmp_path, "--import", "my_game", "games")
    assert result.returncode == 1
    assert result.stderr.startswith("error: cannot import my_game: No module named")

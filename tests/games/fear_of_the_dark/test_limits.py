"""Threats that have run out, and the measure of progress."""

from dreadzoo.engine import clear
from dreadzoo.games.fear_of_the_dark.state import Happened
from tests.games.fear_of_the_dark.maze import Maze, walk_north


def test_fod_r23_there_is_one_leak_token():
    maze = Maze(at="north", hand="move light").top(threat="leak")
    maze.lay(1, 0).leak = 1
    assert walk_north(maze).events(Happened.THREAT)
    assert ([room.leak for room in maze.table.rooms][:3], maze.hand) == ([0, 1, 0], ["light"])


def test_an_empty_threat_deck_flips_nothing():
    maze = Maze(at="north", hand="move light").top(threat="stun")
    clear(maze.table.threat_deck)
    assert not walk_north(maze).events(Happened.THREAT)
    assert (maze.at[0], maze.hand) == (1, ["light"])


def test_progress_counts_the_revealed_rooms_and_the_way_out():
    maze = Maze(at="north", hand="move").top()
    maze.table.maze_deck, maze.table.revealed = 1, 0
    progress = maze.variant.game.progress
    assert progress(maze.table, maze.content, 0) == 0
    assert progress(walk_north(maze).table, maze.content, 0) == 0.5
    maze.play("step.north", "step.north", "step.north")
    assert progress(maze.table, maze.content, 0) == 1

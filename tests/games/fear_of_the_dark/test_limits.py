"""What runs out, and the measure of progress."""

import numpy as np
import pytest

import dreadzoo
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


@pytest.mark.parametrize(("rooms", "sizes"), [(None, (12, 3)), (2, (2, 13)), (15, (15, 0))])
def test_the_rooms_that_the_maze_deck_leaves_out_form_the_reserve(rooms, sizes):
    table = Maze(rooms=rooms).table
    assert (table.maze_deck, table.reserve) == sizes


def test_more_rooms_than_the_pack_has_are_refused(tmp_path):
    (pack := tmp_path / "pack.toml").write_text(
        'format = 1\ngame = "fear_of_the_dark"\nremove = ["rooms.cistern"]\n'
    )
    with pytest.raises(ValueError, match="rooms is 15, but the pack has 14"):
        dreadzoo.env("fear_of_the_dark", content=pack, rooms=15)


def test_fod_r22_no_action_is_free_so_a_bot_that_saves_its_cards_still_finishes():
    batch = dreadzoo.batch_env("fear_of_the_dark", 256, seed=0, difficulty="easy")
    thrifty = np.array([not name.startswith("force") for name in batch.action_names])
    likes = thrifty + np.random.default_rng(0).random((256, len(thrifty)))
    step, finished = batch.reset(), np.zeros(256, bool)
    for _ in range(500):
        step = batch.step(np.where(step.action_mask, likes, -1).argmax(axis=1))
        assert not step.truncated.any()
        finished |= step.terminated
    assert finished.all()

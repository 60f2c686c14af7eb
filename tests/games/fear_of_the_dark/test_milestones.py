"""Each milestone holds after the decision that earns it, and not before."""

import numpy as np
import pytest

import dreadzoo
from dreadzoo.games.fear_of_the_dark.milestones import Milestone, reached
from dreadzoo.games.fear_of_the_dark.state import Item, Secret
from tests.games.fear_of_the_dark.maze import PICK_UP, Maze, find


def earned(maze, *actions):
    """The milestones after the last action. None may hold before it."""
    for action in actions:
        assert reached(maze.table, maze.content, 0) == 0
        maze.play(action)
    return holding(maze)


def holding(maze):
    found = reached(maze.table, maze.content, 0)
    return {each.name.lower() for each in Milestone if found >> each & 1}


def test_entering_a_room():
    maze = Maze(at="north", hand="move").top()
    assert earned(maze, "play.move", "step.north", "join.south") == {"room_entered"}


@pytest.mark.parametrize("paying", [["play.explore"], ["force.explore", "card.explore"]])
def test_exploring_and_avoiding_a_threat(paying):
    maze = Maze(at="north", hand="explore").top(threat="horror")
    assert earned(maze, *paying) == {"room_explored"}
    assert holding(maze.play("join.south")) == {"threat_avoided"}


def test_the_tile_after_an_echo_is_not_explored():
    maze = Maze(at="north", hand="move", rooms=15).top(echo=True).top()
    assert earned(maze, "play.move", "step.north", "join.south") == set()


def test_clearing_an_obstacle_but_not_a_lock():
    maze = Maze(". # .|L . .|. . .", hand="clear")
    maze.table.keys = 1
    assert earned(maze, "key", "side.west", "play.clear", "side.north") == {"obstacle_cleared"}


@pytest.mark.parametrize(
    ("card", "milestones"),
    [
        (Item.KEY, "item_found"),
        (Item.MATCH, "item_found match_found"),
        (Secret.MAP, "secret_found"),
        (Secret.MATCH, "secret_found match_found"),
    ],
)
def test_finds(card, milestones):
    assert earned(find(card), *PICK_UP) == set(milestones.split())


def test_burning_a_paper():
    maze = Maze(hand="move")
    maze.table.papers = 1
    assert earned(maze, "paper") == {"paper_burned"}


@pytest.mark.parametrize(("rooms", "needed"), [(12, [2, 4, 6, 8, 10]), (4, [1, 2, 2, 3, 4])])
def test_the_shares_are_of_the_dealt_maze_deck(rooms, needed):
    maze, first = Maze(rooms=rooms), {}
    for maze.table.revealed in range(rooms + 1):
        first = dict.fromkeys(holding(maze), maze.table.revealed) | first
    shares = "sixth", "third", "half", "two_thirds", "five_sixths"
    assert first == {f"{share}_revealed": n for share, n in zip(shares, needed, strict=True)}


def test_the_empty_maze_deck_and_the_way_out():
    maze = Maze(at="north", hand="move")
    maze.table.maze_deck = 0
    assert holding(maze.play("play.move")) == {"maze_revealed"}
    assert holding(maze.play("step.north")) == {"maze_revealed", "escaped"}


class Preferring:
    """Plays the first legal action of these kinds, and else at random."""

    def __init__(self, *kinds):
        self.kinds, self.random = kinds, np.random.default_rng(0)

    def act(self, view):
        legal = list(view.legal_actions())
        liked = [a for kind in self.kinds for a in legal if view.action_name(a).startswith(kind)]
        return liked[0] if liked else self.random.choice(legal)


def test_neither_stalling_nor_losing_fast_scores_above_random_play():
    def score(bot):
        found = dreadzoo.evaluate("fear_of_the_dark", bot, games=200, seed=0)
        return found.score("player").milestone_score

    stalling = Preferring("stop", "short_move", "strike")
    losing = Preferring("stop", "force.light", "force")
    assert max(score(stalling), score(losing)) < score("random") < score("scripted") - 20

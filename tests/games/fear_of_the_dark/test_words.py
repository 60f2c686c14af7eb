"""The log gives causes, and the choices give their costs and dangers."""

import pytest

import dreadzoo
from dreadzoo.engine import Heading
from dreadzoo.engine.drawing.picture import board
from dreadzoo.engine.drawing.sight import Sight
from dreadzoo.games.fear_of_the_dark.state import Item, Secret, Token
from dreadzoo_app.table.reference import terms_of
from tests.drawing.reading import covered, labels
from tests.games.fear_of_the_dark.maze import PICK_UP, Maze, find, walk_north


def sight(maze):
    return Sight.of(maze.position.view("player_0"))


def said(maze, name):
    """An action's label and explanation."""
    action = maze.resume().variant.game.action_names.index(name)
    assert action in sight(maze).legal
    return sight(maze).label(action), sight(maze).explain(action)


def warning(maze, name):
    return said(maze, name)[1].warning


@pytest.mark.parametrize(
    ("actions", "title", "line"),
    [
        ("short_move card.light", "Short move", "You return Light to move up to 2 cells."),
        ("short_move card.move", "Short move", "You return Move to move up to 2 cells."),
        ("play.move", "Move", "You play Move."),
        ("play.light", "Light", "You play Light."),
        ("play.tiptoe", "Tiptoe", "You play Tiptoe."),
        ("force.move card.light", "Move", "You discard Light for ever, to pay for Move."),
        ("force.explore card.move", "Explore", "You discard Move for ever, to pay for Explore."),
        ("force.clear card.move", "Clear", "You discard Move for ever, to pay for Clear."),
        ("force.pick_up card.move", "Pick up", "You discard Move for ever, to pay for Pick up."),
        ("strike", "Strike a match", "You light a match for a new hand."),
    ],
)
def test_the_log_says_what_a_card_paid_for(actions, title, line):
    maze = Maze("# . i1|. . .|. . .", at="north", hand="light move tiptoe").play(*actions.split())
    story = sight(maze).story()
    assert story[:2] == [Heading(title, 0, round=True), line]
    assert sum(isinstance(part, Heading) for part in story) == 1


@pytest.mark.parametrize("echo", [False, True])
def test_a_card_lost_to_a_horror_paid_for_nothing(echo):
    maze = walk_north(Maze(at="north", hand="move light").top(threat="horror", echo=echo))
    assert sight(maze.play("card.light")).story()[0] == "You lose Light for ever to the Horror."


def test_the_log_says_why_the_fire_went_out():
    maze = walk_north(Maze(at="north", hand="move light").top(threat="draught"))
    assert sight(maze).events()[-1] == "The Draught puts your fire out."

    maze = Maze(at="north", hand="move light")
    maze.lay(0, 1).leak = 1
    assert "leaks" in warning(maze.play("play.move"), "step.north")
    assert sight(maze.play("step.north")).events()[-1] == "This room leaks, so your fire goes out."

    assert "your fire goes out" in sight(Maze(hand="move").play("play.move")).events()[0]
    assert "goes out" not in sight(Maze(hand="light").play("play.light")).events()[0]


def test_the_log_says_what_opened_a_lock():
    maze = Maze(". L .|. . .|. . .")
    maze.table.keys = 1
    heading, line = sight(maze.play("key", "side.north")).story()
    assert (heading.title, line) == ("Key", "Your Key opens a lock in room 0 (Start).")

    maze = find(Item.LEVER, cells=". L .|i1 . .|. . .").play(*PICK_UP, "room.0", "cell.north")
    assert sight(maze).story() == ["Your Lever opens a lock in room 0 (Start)."]


def test_turnings_that_lie_alike_have_their_own_labels_and_a_standing_answer():
    maze = Maze(at="north", hand="move").top(doors="ns").play("play.move", "step.north")
    assert said(maze, "join.south")[0] == "Not turned: doors north, south"
    assert said(maze, "join.north")[0] == "Turned about: doors north, south"
    assert sight(maze).standing_answer().action in sight(maze).legal

    maze = Maze(at="north", hand="move").top(doors="es").play("play.move", "step.north")
    assert sight(maze).standing_answer() is None


def test_a_turning_shows_no_token_that_the_supply_lacks():
    maze = Maze(at="north", hand="move").top(". . .|. # .|. . .", "ns")
    assert "obstacle centre" in said(maze.play("play.move", "step.north"), "join.south")[0]
    maze.table.supply[Token.OBSTACLE] = 0
    assert "obstacle" not in said(maze, "join.south")[0]


@pytest.mark.parametrize(("doors", "closes"), [("n", True), ("ne", False)])
def test_closing_the_last_open_door_is_warned_of(doors, closes):
    maze = Maze(doors=doors, at="north", hand="move").top(doors="s").play("play.move", "step.north")
    assert ("last open door" in warning(maze, "join.south")) == closes


def test_a_discard_warns_first_and_the_last_one_that_it_loses():
    maze = Maze(hand="move light")
    assert str(said(maze, "force.move")[1]).startswith("This destroys a mind card for ever")
    assert "Playing Move does the same" in warning(maze, "force.move")
    assert warning(maze, "play.move") == ""
    assert "destroys Light for ever" in warning(maze.play("force.move"), "card.light")

    maze = Maze(at="north").cards(deck="move")
    assert warning(maze, "force.move").endswith("loses the game.")
    maze.table.maze_deck = 0
    assert "unless this move leaves the maze" in warning(maze, "force.move")
    assert warning(maze, "force.light").endswith("loses the game.")
    maze.play("force.move", "card.move", "step.south", "step.north")
    assert said(maze, "step.north")[1] == ("Leave the maze, and win the game.", "", "")
    assert "loses the game" in warning(maze, "stop")


@pytest.mark.parametrize(("difficulty", "fatal"), [("easy", False), ("normal", True)])
def test_a_second_horror_is_warned_of_only_where_it_is_fatal(difficulty, fatal):
    maze = Maze(at="north", hand="move", difficulty=difficulty).play("play.move")
    assert warning(maze, "step.north") == ""
    maze.table.horrors = 1
    assert ("second Horror" in warning(maze, "step.north")) == fatal
    assert ("second Horror" in dreadzoo.primer("fear_of_the_dark", difficulty=difficulty)) == fatal


def test_a_match_that_buys_no_more_cards_is_warned_of():
    assert "no more cards" in warning(Maze(hand="move move move"), "strike")
    assert warning(Maze(hand="move move"), "strike") == ""


def test_a_symbol_under_a_token_or_the_figure_is_still_named_and_drawn():
    maze = find(Secret.MATCH, cells=". . .|s1 i2 .|. . .")
    maze.square(0, "west").token = Token.LOCK
    assert said(maze.play("play.pick_up"), "side.west")[0] == "Secret pile 1 to the west"
    text, canvas = maze.position.view().text(), board(sight(maze))
    assert "west cell of room 0 also has: secret pile 1" in text
    assert "centre cell of room 0 also has: item pile 2" in text
    assert "Lock on secret pile 1" in [spot.title for spot in canvas.spots]
    assert list(covered(canvas)) == []


def test_the_words_follow_a_pack_that_changes_only_numbers(tmp_path):
    (pack := tmp_path / "pack.toml").write_text(
        'format = 1\ngame = "fear_of_the_dark"\n[numbers]\nmove_steps = 6\nreserve_tiles = 10\n'
    )
    maze = Maze(hand="move", content=pack)
    assert said(maze, "play.move")[1].effect == "Walk up to 6 cells."
    assert "Walk up to 6 cells." in " ".join(labels(board(sight(maze))))
    (move,) = [term for term in terms_of(maze.variant) if term.name == "Move"]
    assert "6 cells" in move.text and "4 cells" not in move.text
    assert "starts with 5 rooms" in dreadzoo.primer("fear_of_the_dark", content=pack)


def test_the_track_of_rooms_says_why_it_has_grown():
    maze = walk_north(Maze(at="north", hand="move", rooms=4).top(threat="stun"))
    assert str(sight(maze).status().tracks[0]) == (
        "Rooms revealed 1 of 5. After the last, the way out opens. Stun has added 1 room."
    )

"""The facts show the whole maze."""

import pytest

import dreadzoo
from dreadzoo.engine.core.selections import select
from dreadzoo.engine.drawing.sight import Sight
from dreadzoo.games.fear_of_the_dark import GAME
from dreadzoo.games.fear_of_the_dark.geometry import (
    DOOR_CELL,
    beyond,
    is_open_door,
    room_of,
    spot_at,
)
from dreadzoo.games.fear_of_the_dark.observation import Observation, observe
from dreadzoo.games.fear_of_the_dark.observation.fields import CELL_KINDS
from dreadzoo.games.fear_of_the_dark.state import Edge, Floor, Item, Secret, Side
from tests.games.fear_of_the_dark.maze import PICK_UP, Maze, find
from tests.support.play import positions


def facts(table, secrets, content):
    observe(table, secrets, content, 0, seen := Observation())
    return seen


def facts_of(maze):
    return facts(maze.table, maze.secrets[0], maze.content)


def kind(value, of):
    return round(value * of) - 1


@pytest.fixture(scope="module")
def played():
    """What the player knows now and then in whole games, with the facts."""
    known = [
        Sight.of(position.clone().view()).known
        for seed in range(12)
        for turn, (position, _) in enumerate(
            positions(GAME.name, {"exit": ("any_door", "last_room")[seed % 2]}, "scripted", seed)
        )
        if turn % 5 == 0
    ]
    assert max(each.table.room_count for each in known) >= 12
    return [(each, facts(each.table, each.secrets, each.content)) for each in known]


def test_the_whole_maze_can_be_rebuilt_from_the_facts(played):
    floors = [(Floor.PLAIN, 0), (Floor.HOLE, 0)]
    floors += [(floor, pile) for floor in (Floor.ITEM, Floor.SECRET) for pile in range(4)]
    for known, seen in played:
        table = known.table
        here = table.rooms[kind(seen.in_room, 16)]
        assert spot_at(kind(seen.in_room, 16), list(seen.cell).index(1)) == table.figure
        assert sum(sight.x > 0 for sight in seen.rooms) == table.room_count
        for index in range(table.room_count):
            room, sight = table.rooms[index], seen.rooms[index]
            offsets = [round((4 * v - 2) / (1 - abs(2 * v - 1))) for v in (sight.x, sight.y)]
            assert (offsets, sight.leak) == ([room.x - here.x, room.y - here.y], room.leak)
            for square, value in zip(room.squares, sight.cells, strict=True):
                token, floor = divmod(round(value * CELL_KINDS), len(floors))
                assert (token, *floors[floor]) == (square.token, square.floor, square.pile)
            for side in Side:
                door, spot = (
                    kind(sight.doors[side], 4),
                    beyond(table, spot_at(index, DOOR_CELL[side]), side),
                )
                assert room.edges[side] == (Edge.WALL if door < 0 else 1 + door % 2)
                assert (door >= 2) == is_open_door(table, index, side)
                assert kind(sight.leads_to[side], 16) == (room_of(spot) if spot >= 0 else -1)


def test_each_turning_shows_its_open_doors():
    maze = Maze(at="north", hand="move").top(". . .|. o #|. . .", "esw")
    maze.lay(-1, 1)
    seen = facts_of(maze.play("play.move", "step.north"))
    joins = [(join.legal, list(join.open_door)) for join in seen.joins]
    assert joins == [
        (0, [0, 0, 0, 0]),
        (0, [0, 0, 0, 0]),
        (1, [0, 1, 0, 0]),
        (1, [1, 1, 0, 0]),
    ]
    assert [kind(value, CELL_KINDS) for value in seen.tile_cells][3:6] == [-1, 0, 9]


def test_a_pack_with_other_numbers_looks_different(tmp_path):
    numbers = "move_steps short_move_steps tiptoe_steps strike_cards light_cards paper_cards"
    numbers += " match_tokens obstacle_tokens lock_tokens passage_tokens reserve_tiles"
    looks = {bytes(facts_of(Maze()))}
    for name in numbers.split():
        value = 6 if name == "light_cards" else 5
        (pack := tmp_path / f"{name}.toml").write_text(
            f'format = 1\ngame = "fear_of_the_dark"\n[numbers]\n{name} = {value}\n'
        )
        looks.add(bytes(facts_of(Maze(content=pack))))
    assert len(looks) == 1 + len(numbers.split())


def test_only_a_peek_is_remembered():
    def after_peeking_at(item):
        maze = find(Secret.INFORMATION, cells=". i1 .|s1 . .|. . .").pile(1, item)
        return maze.play(*PICK_UP, "pile.0").position.view()

    key, paper = after_peeking_at(Item.KEY), after_peeking_at(Item.PAPER)
    assert (key.observe("raw") != paper.observe("raw")).any()
    assert (key.observe("memoryless") == paper.observe("memoryless")).all()


def test_the_route_and_the_judged_turnings_are_the_estimates():
    estimates = set(select(GAME, "assisted").names) - set(dreadzoo.env(GAME.name).observation_names)
    assert {"route_length", "route.0.open_door", "joins.north.ways_out"} <= estimates

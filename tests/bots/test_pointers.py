import numpy as np
import pytest

import dreadzoo
from dreadzoo.bots.bot_file import VERSION, read_bot, write_bot
from dreadzoo.bots.mlp import Mlp
from dreadzoo.bots.pointers import Pointers, Targets
from dreadzoo.bots.sparse import compress
from dreadzoo.bots.tensor_file import read_tensors, write_tensors
from dreadzoo.engine.core.registry import find_game
from dreadzoo.engine.core.selections import select
from tests.bots.networks import pointing_policy

GAME = find_game("fear_of_the_dark")
FIELDS = {"step": ["around", "route_starts"], "room": ["rooms"]}
NAMES = select(GAME, "v0").names
SIZES = len(NAMES), len(GAME.action_names)


def test_an_action_points_at_the_values_of_its_own_name():
    targets = Targets(GAME, FIELDS, NAMES)

    def read(action):
        columns = targets.columns[GAME.action_names.index(action)]
        return [NAMES[column] for column in columns if column >= 0]

    assert read("room.1") == [n for n in NAMES if n.startswith("rooms.1.")]
    assert read("step.east")[0] == "around.east.wall"
    assert read("step.east")[-1] == "route_starts.east"
    assert read("stop") == []


def test_one_weight_serves_every_target():
    targets = Targets(GAME, {"step": ["route_starts"]}, NAMES)
    doubles = Pointers(targets, [([[2, 0]], [0]), ([[0]], [np.log(3) / 2])])
    blank = [(np.zeros((1, SIZES[0])), [0]), (np.zeros((SIZES[1], 1)), np.zeros(SIZES[1]))]
    policy, ways = Mlp(blank, "relu", pointers=doubles), ("north", "east", "south", "west")
    seen, masks = np.zeros((4, SIZES[0]), np.float32), np.ones((4, SIZES[1]), np.int8)
    expected = np.zeros(masks.shape)
    for row, way in enumerate(ways):
        seen[row, NAMES.index(f"route_starts.{way}")] = 1
        expected[row, GAME.action_names.index(f"step.{way}")] = np.log(3)
    rows = np.array([3, 0, 2, 1])
    np.testing.assert_allclose(
        policy.logits(compress(seen[rows]), masks), expected[rows], atol=1e-6
    )


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"steps": ["around"]}, "no block of actions 'steps'; it has play, force"),
        ({"stop": ["around"]}, "no block of actions 'stop'"),
        ({"step": ["rooms"]}, "observes nothing named 'rooms.north'"),
        ({"step": []}, "at least one array"),
    ],
)
def test_names_that_do_not_match_are_refused(fields, cause):
    with pytest.raises(ValueError, match=cause):
        Targets(GAME, fields, NAMES)


@pytest.fixture
def path(tmp_path):
    write_bot(tmp_path / "bot", GAME, pointing_policy(GAME, FIELDS), observation="v0")
    return tmp_path / "bot"


def test_a_stored_bot_plays_alike_from_views_and_from_arrays(path):
    policy = pointing_policy(GAME, FIELDS)
    np.testing.assert_equal(read_bot(path, GAME)[1].tensors(""), policy.tensors(""))
    stored, greedy = (
        dreadzoo.load_bot(GAME.name, path),
        dreadzoo.TrainedBot(GAME, policy, 0, 0, "v0"),
    )
    env = dreadzoo.env(GAME.name, observation="v0")
    env.reset(seed=0)
    for _ in range(12):
        view = env.view()
        (best,) = greedy.act_batch(view.observation[None], view.action_mask[None])
        assert stored.probabilities(view).argmax() == best
        env.step(dreadzoo.load_bot(GAME.name, "scripted", seed=0).act(view))


@pytest.mark.parametrize(
    ("pointers", "arrays", "cause"),
    [
        ({}, {}, "no part of the network"),
        ({"room": ["rooms"]}, {}, "not their targets"),
        ({"door": ["rooms"]}, {}, "no block of actions 'door'"),
        (FIELDS, {"query.bias": np.full(4, np.inf, np.float32)}, "not finite"),
        (FIELDS, {"query.weight": np.zeros(4, np.float32)}, "do not fit together"),
        (FIELDS, {"query.weight": np.zeros((4, 5), np.float32)}, "the last hidden layer"),
    ],
)
def test_a_faulty_file_is_refused(path, pointers, arrays, cause):
    header, tensors = read_tensors(path, "bot", VERSION)
    header["architecture"]["pointers"] = pointers
    write_tensors(path, header, tensors | {f"layers.pointers.{k}": v for k, v in arrays.items()})
    with pytest.raises(ValueError, match=cause):
        dreadzoo.load_bot(GAME.name, path)

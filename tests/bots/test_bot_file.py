import json

import numpy as np
import pytest
import safetensors.numpy

import dreadzoo
from dreadzoo.bots import bot_file
from dreadzoo.bots.bot_file import read_bot, write_bot
from dreadzoo.bots.mlp import Mlp
from dreadzoo.bots.tensor_file import read_tensors, write_tensors
from kuhn_poker import GAME
from tests.bots.networks import kuhn_policy, random_layers


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "bot.safetensors"
    write_bot(path, GAME, kuhn_policy(), options=[{}], temperature=0.5, training={"steps": 7})
    return path


def critic_arrays(inputs):
    weight, bias = np.zeros((1, inputs), np.float32), np.zeros(1, np.float32)
    return {"layers.critic.0.weight": weight, "layers.critic.0.bias": bias}


def refused(path, cause):
    with pytest.raises(ValueError, match=cause) as error:
        dreadzoo.load_bot("kuhn_poker", path)
    assert str(path) in str(error.value)


def test_a_bot_comes_back_as_it_was_written(path):
    header, policy = read_bot(path, GAME)
    assert (header.game, header.temperature, header.training) == (
        "kuhn_poker_v0",
        0.5,
        {"steps": 7},
    )
    assert header.action_names == ("wait", "pass", "bet")
    assert policy.activation == "tanh"
    for name, array in kuhn_policy().tensors("layers").items():
        np.testing.assert_array_equal(policy.tensors("layers")[name], array)


def test_a_file_of_format_version_1_opens(tmp_path):
    """Written out by hand, so that a change to the writer cannot hide a change to the format."""
    header = {
        "format": "dreadzoo-bot",
        "format_version": 1,
        "game": "kuhn_poker_v0",
        "revision": 0,
        "options": [{}],
        "architecture": {"kind": "mlp", "hidden": [1], "activation": "relu"},
        "temperature": 1,
        "observation_names": list(GAME.observation_names),
        "action_names": ["wait", "pass", "bet"],
        "training": {},
    }
    tensors = {
        "layers.0.weight": np.array([[0, 0, 0, 2, 0, 0, 0]], np.float16),
        "layers.0.bias": np.array([-1], np.float16),
        "layers.1.weight": np.array([[9], [0], [np.log(3)]], np.float32),
        "layers.1.bias": np.zeros(3, np.float32),
    }
    safetensors.numpy.save_file(tensors, tmp_path / "old", {"dreadzoo": json.dumps(header)})
    env = dreadzoo.env("kuhn_poker")
    env.reset(seed=0)
    probs = dreadzoo.load_bot("kuhn_poker", tmp_path / "old").probabilities(env.view())
    np.testing.assert_allclose(probs, [0, 0.25, 0.75], atol=1e-6)


def test_a_truncated_file_is_refused_wherever_it_was_cut(path):
    whole = path.read_bytes()
    for length in [*range(0, len(whole), 37), len(whole) - 1]:
        path.write_bytes(whole[:length])
        refused(path, "truncated")


def test_foreign_files_are_refused(path):
    path.write_text("just some text, long enough to have a header")
    refused(path, "not a safetensors file")
    safetensors.numpy.save_file({"weight": np.zeros(3)}, path)
    refused(path, "not a Dreadzoo bot")
    safetensors.numpy.save_file({"weight": np.zeros(3)}, path, {"dreadzoo": "{"})
    refused(path, "not valid JSON")


def test_an_oversized_file_is_refused(path):
    with path.open("ab") as file:
        file.truncate(bot_file.MAX_BYTES + 2**20)
    refused(path, "too large: 257.0 MiB")


def test_a_bot_of_another_game_is_refused(path):
    with pytest.raises(ValueError, match="plays kuhn_poker_v0, not fear_of_the_dark_v1"):
        dreadzoo.load_bot("fear_of_the_dark", path)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format_version": 3}, "format version 3"),
        ({"format": "dreadzoo-run"}, "not a Dreadzoo bot"),
        ({"action_names": ["wait", "bet", "pass"]}, "action 1 is 'bet', but the game's is 'pass'"),
        ({"observation_names": []}, "needs at least one value"),
        ({"observation_names": ["card.ace"]}, "observes no value named 'card.ace'"),
        ({"temperature": -1}, "temperature"),
        ({"architecture": {"kind": "gru", "hidden": [8], "activation": "tanh"}}, "'gru'"),
        ({"architecture": {"kind": "mlp", "hidden": [9], "activation": "tanh"}}, "declares"),
        ({"architecture": {"kind": "mlp", "hidden": [8, 8], "activation": "tanh"}}, "missing"),
    ],
)
def test_faulty_metadata_is_refused(path, change, cause):
    header, tensors = read_tensors(path, "bot", bot_file.VERSION)
    write_tensors(path, header | change, tensors)
    refused(path, cause)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"layers.0.bias": np.full(8, np.nan, np.float32)}, "not finite"),
        ({"layers.0.bias": np.zeros(5, np.float32)}, "do not fit together"),
        ({"layers.0.bias": np.zeros(8, np.int64)}, "int64"),
        ({"layers.0.weight": np.zeros((8, 6), np.float32)}, "maps 6 values"),
        ({"layers.1.weight": np.zeros((3, 9), np.float32)}, "layers 0 and 1"),
        ({"stray": np.zeros(1, np.float32)}, "stray is no part"),
        (critic_arrays(8), "its critic is .* but it declares None"),
        (critic_arrays(7), "the critic does not fit"),
    ],
)
def test_faulty_arrays_are_refused(path, change, cause):
    header, tensors = read_tensors(path, "bot", bot_file.VERSION)
    write_tensors(path, header, tensors | change)
    refused(path, cause)


def test_a_network_that_does_not_fit_the_game_is_never_written(path):
    before = path.read_bytes()
    with pytest.raises(ValueError, match="to 4 actions"):
        write_bot(path, GAME, Mlp(random_layers([7, 4]), "relu"))
    assert path.read_bytes() == before


def test_a_run_folder_stands_for_its_bot(path):
    assert isinstance(dreadzoo.load_bot("kuhn_poker", path.parent), dreadzoo.Bot)
    path.unlink()
    with pytest.raises(ValueError, match="no such file"):
        dreadzoo.load_bot("kuhn_poker", path.parent)


@pytest.mark.parametrize("bot", ["clever", "", 3, None])
def test_an_unknown_bot_is_refused_with_the_choices(bot):
    with pytest.raises(ValueError, match=r"unknown bot .*random, scripted, search"):
        dreadzoo.load_bot("kuhn_poker", bot)

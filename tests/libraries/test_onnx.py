import copy
import json
import pickle

import numpy as np
import pytest
from typer.testing import CliRunner

import dreadzoo
from dreadzoo.bots.bot_file import Architecture
from dreadzoo.bots.entities import Entities, EntitySpec
from dreadzoo.bots.gru import Gru
from dreadzoo.bots.mlp import Critic, Mlp
from dreadzoo.bots.pointers import Pointers, Targets
from dreadzoo.engine.core.registry import find_game
from dreadzoo.engine.core.selections import select
from dreadzoo_app.cli import app

extended = pytest.mark.extended
pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")
GAMES = "fear_of_the_dark", "dead_by_daylight", "zombie_country", "touch_of_evil"
MAZE, KUHN = GAMES[0], "kuhn_poker"


def test_the_export_knows_every_part_of_a_network():
    """A new part needs its lines in bots/onnx/layers.py, and a case in `random_bot`."""
    exported = "kind hidden activation memory pointers layer_norm entities critic"
    assert set(Architecture.model_fields) == set(exported.split())


def random_bot(name, parts):
    game, random = find_game(name), np.random.default_rng(0)
    selection = select(game, "v0" if "pointers" in parts else "raw")
    inputs, actions = len(selection.names), len(game.action_names)

    def layer(inputs, outputs):
        return random.normal(0, 2 / inputs**0.5, (outputs, inputs)), random.normal(0, 0.3, outputs)

    def layers(*sizes):
        return list(map(layer, sizes, sizes[1:]))

    more = {"layer_norm": "norm" in parts}
    if "memory" in parts:
        more["memory"] = Gru([layer(16, 12), layer(4, 12), layer(4, 16)])
    if "pointers" in parts:
        fields = {"step": ["around", "route_starts"], "room": ["rooms"]}
        targets = Targets(game, fields, selection.names)
        more["pointers"] = Pointers(targets, [layer(targets.columns.shape[1], 5), layer(8, 5)])
    if "entities" in parts:
        spec = EntitySpec.of(selection.layout, game.action_names, width=6)
        weights = {k: random.normal(0, 0.2, shape) for k, shape in spec.shapes(16, 8).items()}
        more["entities"] = Entities(spec, weights)
    if "critic" in parts:
        shared = "apart" not in parts
        more["critic"] = Critic(layers(16 if shared else inputs, 7, 1), shared)
    hidden = () if "linear" in parts else (16, 8)
    policy = Mlp(layers(inputs, *hidden, actions), "relu" if "relu" in parts else "tanh", **more)
    return dreadzoo.TrainedBot(game, policy, 0, 0.7, selection.names)


def assert_same_moves(game, own, exported, steps=60):
    own, exported = own.reseeded(5), exported.reseeded(5)
    batch = dreadzoo.batch_env(game, 8, seed=0)
    batch.reset()
    for _ in range(steps):
        views = batch.views()
        np.testing.assert_allclose(
            exported.probabilities(views), own.probabilities(views), atol=1e-3
        )
        if own.policy.critic:
            np.testing.assert_allclose(exported.value(views), own.value(views), atol=1e-3)
        actions = own.act_many(views)
        assert exported.act_many(views).tolist() == actions.tolist()
        batch.step(actions, observe=False)


@extended
@pytest.mark.parametrize(
    ("game", "parts"),
    [
        (MAZE, "linear"),
        (MAZE, "relu critic apart"),
        (MAZE, "memory critic"),
        (MAZE, "norm pointers critic apart"),
        *((game, "relu norm entities memory critic") for game in GAMES),
    ],
)
def test_every_kind_of_network_chooses_the_same_moves(game, parts, tmp_path):
    own = random_bot(game, parts)
    dreadzoo.export_onnx(game, own, tmp_path / "bot.onnx")
    assert_same_moves(game, own, dreadzoo.load_bot(game, tmp_path / "bot.onnx"))


@extended
@pytest.mark.parametrize("game", GAMES)
def test_the_shipped_bots_choose_the_same_moves(game, tmp_path):
    file = str(tmp_path / "bot.onnx")
    CliRunner().invoke(app, ["export", game, "trained", file], catch_exceptions=False)
    assert_same_moves(game, dreadzoo.load_bot(game, "trained"), dreadzoo.load_bot(game, file))


@extended
def test_it_is_evaluated_copied_and_pickled_as_any_bot(tmp_path):
    own, file = random_bot(MAZE, "memory"), tmp_path / "bot.ONNX"
    dreadzoo.export_onnx(MAZE, own, file)
    lengths = [dreadzoo.evaluate(MAZE, bot, games=30).mean_decisions for bot in (own, file)]
    assert lengths[0] == lengths[1]
    loaded = dreadzoo.load_bot(MAZE, file)
    file.unlink()
    for twin in (copy.deepcopy(loaded), pickle.loads(pickle.dumps(loaded))):
        assert_same_moves(MAZE, own, twin, steps=5)


@extended
@pytest.mark.parametrize("axes", [None, {"x": {0: "n"}}], ids=["one row", "any batch"])
def test_a_network_from_torch_plays_by_its_logits_and_the_mask(axes, tmp_path):
    import torch

    torch.manual_seed(0)
    batch = dreadzoo.batch_env(MAZE, 5, seed=0, observation="assisted")
    step, file = batch.reset(), tmp_path / "torch.onnx"
    seen, masks = torch.from_numpy(step.observation), torch.from_numpy(step.action_mask)
    network = torch.nn.Linear(seen.shape[1], masks.shape[1])
    torch.onnx.export(network, seen[:1], file, input_names=["x"], dynamic_axes=axes, dynamo=False)
    expected = network(seen).masked_fill(masks == 0, -torch.inf).softmax(1).detach()
    found = dreadzoo.load_bot(MAZE, file).probabilities(batch.views())
    np.testing.assert_allclose(found, expected, atol=1e-5)


def made_elsewhere(path, inputs=None, outputs=None, metadata=None, weight=0.0):
    """For Kuhn poker, unless the arguments spoil it. Each output is made from the first input."""
    from dreadzoo.bots.onnx.graph import Graph

    g, inputs = Graph(), inputs or {"observation": (7,)}
    first, *_ = (g.input(name, *described) for name, described in inputs.items())
    for name, size in (outputs or {"logits": 3}).items():
        weights = np.full((inputs[first][0], size), weight)
        g.output(name, g("MatMul", g.floats(first), weights), size)
    text = metadata if isinstance(metadata, str) else json.dumps(metadata)
    path.write_bytes(g.serialised("elsewhere", {"dreadzoo": text} if metadata else {}))
    return path


@extended
@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"inputs": {"observation": (9,)}}, r"takes 9 observed values, but kuhn_poker_v0 has 7 \("),
        ({"inputs": {"observation": (7, np.int64)}}, r"is tensor\(int64\), not tensor\(float\)"),
        ({"inputs": {"observation": (7,), "legal": (3,)}}, "it has the input 'legal'"),
        ({"inputs": {"a": (7,), "b": (3,)}}, r"none of \['a', 'b'\] is named 'observation'"),
        ({"inputs": {"x": (7,), "action_mask": (4,)}}, "its mask has 4 actions, but .* has 3"),
        ({"inputs": {"x": (7,), "state": (4,)}}, "an output 'next_state'"),
        ({"outputs": {"scores": 5}}, r"'scores' is float32 of shape \(2, 5\), but .* \(2, 3\)"),
        ({"outputs": {"a": 3, "b": 1}}, "is named 'logits'"),
        ({"metadata": {"game": "touch_of_evil_v1"}}, "it plays touch_of_evil_v1, not kuhn_poker"),
        ({"metadata": {"action_names": ["wait", "bet", "pass"]}}, "its action 1 is 'bet'"),
        ({"metadata": {"observation": ["luck"]}}, "no value named 'luck'"),
        ({"metadata": {"format_version": 2}}, "format_version"),
        ({"metadata": "{"}, "not valid JSON"),
    ],
)
def test_a_file_that_does_not_fit_is_refused_with_the_difference(changes, cause, tmp_path):
    dreadzoo.load_bot(KUHN, made_elsewhere(tmp_path / "good.onnx", metadata={"game": KUHN}))
    with pytest.raises(ValueError, match=f"(?s)cannot load the bot .*bad.onnx: .*{cause}"):
        dreadzoo.load_bot(KUHN, made_elsewhere(tmp_path / "bad.onnx", **changes))


@extended
def test_probabilities_are_not_taken_for_logits(tmp_path):
    import onnx

    dreadzoo.export_onnx(MAZE, "trained", path := tmp_path / "bot.onnx")
    model = onnx.load(path)
    model.graph.node.append(onnx.helper.make_node("Softmax", ["logits"], ["odds"]))
    model.graph.output[0].name = "odds"
    onnx.save(model, path)
    with pytest.raises(ValueError, match="probabilities, not logits"):
        dreadzoo.load_bot(MAZE, path)


@extended
def test_other_bad_input(tmp_path):
    file = made_elsewhere(tmp_path / "bot.onnx", weight=np.nan)
    with pytest.raises(ValueError, match="not finite"):
        dreadzoo.evaluate(KUHN, file, games=1)
    for damaged in (b"", b"hello", file.read_bytes()[:100]):
        file.write_bytes(damaged)
        with pytest.raises(ValueError, match="not an ONNX model"):
            dreadzoo.load_bot(KUHN, file)
    with pytest.raises(ValueError, match="only a trained network"):
        dreadzoo.export_onnx(KUHN, "scripted", file)
    with pytest.raises(ValueError, match=r"must end in \.onnx"):
        dreadzoo.export_onnx(MAZE, "trained", tmp_path / "bot.safetensors")

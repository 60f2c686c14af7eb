"""Each kind of network: its gradients, and the bot that it makes."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest
import torch

import dreadzoo
from dreadzoo.bots.bot_file import read_bot, write_bot
from dreadzoo.bots.sparse import compress
from dreadzoo.bots.trained import legal_softmax
from dreadzoo_training import train
from dreadzoo_training.config import make_config
from dreadzoo_training.networks.sparse import SparseInput, SparseLinear
from tests.training.learners import make_learner

NAME = "dead_by_daylight"
POINTERS = {"card": ["cards"], "exit": ["exits"], "room": ["rooms"]}
KINDS = {
    "plain": {},
    "tanh": {"network": {"activation": "tanh", "value_hidden": []}},
    "normalised": {"network": {"layer_norm": True}},
    "pointers": {"observation": "v0", "network": {"pointers": POINTERS}},
    "entities": {"network": {"entities": 4}},
    "recurrent": {"network": {"memory": 4, "entities": 2}},
}
every_kind = pytest.mark.parametrize("kind", KINDS)


def build(kind, seed=0, **more):
    settings = {"network": {}} | KINDS[kind]
    settings["network"] = {"hidden": [16, 8]} | settings["network"]
    return make_learner(NAME, seed=seed, precision="float32", **settings, **more)


def shake(network):
    """Many parts start by adding nothing, which would hide their faults."""
    generator = torch.Generator().manual_seed(0)
    with torch.no_grad():
        for parameter in network.parameters():
            parameter += 0.1 * torch.randn(parameter.shape, generator=generator)


@cache
def played(kind):
    learner = build(kind)
    shake(learner.network)
    return learner, learner.collector.inputs_of(
        [learner.collect(0, 1) for _ in range(3)][-1].settled
    )


def test_the_sparse_layer_has_the_outputs_and_gradients_of_a_dense_one():
    random, density = np.random.default_rng(0), np.linspace(0, 1, 1100)[:, None]
    seen = (random.random((1100, 70)) < density) * random.random((1100, 70), np.float32)
    layer, cpu = SparseLinear(70, 5, torch.Generator()), torch.device("cpu")
    layer.recentre(SparseInput(compress(seen[600:]), 70, cpu))
    np.testing.assert_allclose(layer.centre, seen[600:].mean(0), atol=1e-5)
    ours = layer(SparseInput(compress(seen), 70, cpu))
    plain = (torch.from_numpy(seen) - layer.centre) @ layer.weight + layer.bias
    torch.testing.assert_close(ours, plain)
    gradients = [
        torch.autograd.grad(output.sin().mean(), [layer.weight, layer.bias])
        for output in (ours, plain)
    ]
    torch.testing.assert_close(*gradients)


@every_kind
def test_the_compiled_loops_give_the_outputs_and_gradients_of_torchs_own_operations(kind):
    learner, inputs = played(kind)
    legal = type(inputs.legal)(inputs.legal.sparse, inputs.legal.width, inputs.legal.device)
    legal.on_cpu, results = False, []
    for given in inputs, replace(inputs, legal=legal):
        logprobs, values, *_ = learner.network(given)
        loss = logprobs.sin().mean() + values.square().mean()
        gradients = torch.autograd.grad(loss, list(learner.network.parameters()))
        results.append((logprobs, given.legal.argmax(logprobs), gradients))
    torch.testing.assert_close(*results, atol=1e-5, rtol=1e-3)


@every_kind
def test_the_stored_bot_and_a_network_that_adopts_it_compute_the_same(kind, tmp_path):
    learner, inputs = played(kind)
    network, names = learner.network, learner.spaces.observation_names
    before = network(inputs)[:2]
    network.recentre(inputs)
    write_bot(tmp_path / "bot", learner.game, network.export(), observation=names)
    policy, other = read_bot(tmp_path / "bot", learner.game)[1], build(kind, seed=1).network
    other.recentre(inputs)
    other.adopt(policy)

    legal, rows = inputs.legal, inputs.observations.rows
    masks = np.zeros((len(legal), legal.width), np.int8)
    masks[legal.rows, legal.actions] = 1
    states = [None if inputs.memories is None else inputs.memories.numpy().copy() for _ in range(2)]
    probs = legal_softmax(policy.logits(rows, masks, states[0]), masks, 1.0)[masks != 0]
    stored = torch.tensor(probs).log().float(), torch.tensor(policy.values(rows, states[1]))
    for after in network(inputs)[:2], other(inputs)[:2], stored:
        torch.testing.assert_close(after, before, atol=2e-4, rtol=1e-4)


@pytest.mark.parametrize("kind", ["pointers", "entities", "recurrent"])
def test_a_plain_bot_can_be_given_further_parts_but_not_lose_any(kind):
    whole, inputs = played(kind)
    plain = make_learner(NAME, observation=whole.config.observation, network={"hidden": [16, 8]})
    shake(plain.network)
    grown = build(kind).network
    grown.adopt(plain.policy())
    torch.testing.assert_close(
        grown(inputs)[:2],
        plain.network(inputs)[:2],
        atol=0.2 if kind == "pointers" else 1e-5,
        rtol=0,
    )
    with pytest.raises(ValueError, match="give the same or wider layers"):
        plain.network.adopt(whole.policy())


@pytest.mark.parametrize(
    ("observation", "part"),
    [
        ("v0", {"pointers": POINTERS}),
        pytest.param("raw", {"entities": 16}, marks=pytest.mark.extended),
    ],
)
def test_scoring_actions_by_their_targets_speeds_up_imitation(observation, part):
    def loss(part):
        imitation = {"control": 1, "learning_rate": 3e-3, "batch": 4096, "minibatch": 128}
        settings = {"observation": observation, "network": {"hidden": [32], **part}}
        learner = make_learner(
            NAME, "imitation", imitation=imitation | {"num_envs": 64}, **settings
        )
        return [learner.advance(0).metrics["imitation_loss"] for _ in range(5)][-1]

    assert loss(part) < loss({}) - 0.03


@pytest.mark.parametrize("kind", ["pointers", "recurrent"])
def test_a_run_resumes_with_its_past_selves_and_average(tmp_path, kind):
    settings = KINDS[kind] | {
        "ppo": {"num_envs": 8, "batch": 256, "minibatch": 128, "average_steps": 512},
        "matches": [{"bots": {"killer": "past"}}],
    }
    (config := tmp_path / "plain.toml").write_text(f'game = "{NAME}"')
    out, views = tmp_path / "run", dreadzoo.batch_env(NAME, 4, seed=0)
    views.reset()
    bots = [
        dreadzoo.load_bot(NAME, train(config, out=out, steps=256, quiet=True, **settings)),
        dreadzoo.load_bot(NAME, train(NAME, out=out, steps=768, resume=True, quiet=True)),
    ]
    before, after = (bot.policy.tensors("") for bot in bots)
    assert all((after[name] != array).any() for name, array in before.items() if "query" in name)
    assert (bots[0].value(views.views()) != bots[1].value(views.views())).all()


def test_a_config_with_a_wrong_name_is_refused_before_training():
    with pytest.raises(ValueError, match=r"observes nothing named 'doors\.sprint_1'"):
        make_config({"game": NAME, "network": {"pointers": {"exit": "doors"}}}, {})


def test_an_entity_encoder_needs_entities():
    with pytest.raises(ValueError, match="needs an observation with groups of entities"):
        make_learner(network={"entities": 8})

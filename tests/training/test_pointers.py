import numpy as np
import pytest
import torch

import dreadzoo
from dreadzoo.bots.bot_file import read_bot
from dreadzoo.bots.pointers import Targets
from dreadzoo.engine.core.registry import find_game
from dreadzoo_training import train
from dreadzoo_training.config import NetworkSettings, make_config
from dreadzoo_training.ppo.learner import PPOLearner
from dreadzoo_training.ppo.network import Inputs, Network
from dreadzoo_training.ppo.sparse import Sparse

NAME = "dead_by_daylight"
GAME = find_game(NAME)
POINTERS = {"card": ["cards"], "exit": ["exits"], "room": ["rooms"]}


def network(fields, seed):
    sizes = len(GAME.observation_names), len(GAME.action_names)
    return Network(*sizes, NetworkSettings(hidden=(16, 8)), seed, Targets(GAME, fields))


def test_the_bot_and_a_network_that_adopts_it_have_the_trainers_logits():
    batch, rows = dreadzoo.batch_env(NAME, num_envs=64, seed=0), np.arange(64)
    step = batch.reset()
    for _ in range(40):
        step = batch.step(batch.sample_actions())
    seen, masks = step.observation, step.action_mask
    inputs = Inputs(Sparse.of(seen, rows), Sparse.blank(64), np.zeros((64, 0), np.float32))
    one, other = network(POINTERS, 0), network(POINTERS, 1)
    torch.nn.init.ones_(one.pointers.query.bias)
    other.adopt(one.policy())
    logits = one(inputs, None, masks)[0].detach()
    assert (logits - one(inputs)[0]).abs().max() > 1
    exported = torch.from_numpy(one.policy().logits(seen, rows, None, masks))
    for same in exported, other(inputs, None, masks)[0]:
        torch.testing.assert_close(same, logits, atol=1e-4, rtol=0)


def test_a_bot_with_other_pointers_cannot_be_adopted():
    with pytest.raises(ValueError, match=r"pointers = \{'exit'"):
        network(POINTERS, 0).adopt(network({"exit": ["exits"]}, 0).policy())


def test_pointers_speed_up_imitation():
    def loss(pointers):
        imitation = {"steps": 32_768, "control": 1, "learning_rate": 3e-3, "minibatch": 256}
        settings = {"game": NAME, "imitation": imitation, "ppo": {"batch": 8192, "num_envs": 64}}
        config = make_config(settings, {"network": {"hidden": [32], "pointers": pointers}})
        learner = PPOLearner(config, seed=0)
        return [learner.iterate(0).metrics["imitation_loss"] for _ in range(4)][-1]

    assert loss(POINTERS) < loss({}) - 0.03


def test_a_run_with_pointers_resumes_with_its_past_selves_and_average(tmp_path):
    settings = {
        "network": {"hidden": [8], "pointers": {"exit": "exits"}},
        "ppo": {"num_envs": 8, "batch": 256, "minibatch": 128, "average_steps": 512},
        "matches": [{"bots": {"killer": "past"}}],
    }
    (config := tmp_path / "plain.toml").write_text(f'game = "{NAME}"')
    out = tmp_path / "run"
    before = read_bot(train(config, out=out, steps=256, quiet=True, **settings), GAME)[1]
    header, after = read_bot(train(NAME, out=out, steps=768, resume=True, quiet=True), GAME)
    assert header.architecture.pointers == {"exit": ("exits",)}
    assert (after.pointers.weights[1] != before.pointers.weights[1]).any()


def test_a_config_with_a_wrong_name_is_refused_before_training():
    with pytest.raises(ValueError, match=r"observes nothing named 'doors\.sprint_1'"):
        make_config({"game": NAME, "network": {"pointers": {"exit": "doors"}}}, {})

"""Training on another device than the CPU, as far as that can be shown without one."""

import numpy as np
import pytest
import torch

from tests.training.gpu import DEVICE, SimulatedGpu
from tests.training.learners import make_learner, small

NAME = "dead_by_daylight"
NOT_REPEATABLE_ON_CUDA = {"index_add", "scatter_add", "scatter_reduce", "cumsum", "put", "bincount"}
NOT_ON_APPLE_GPUS = {"_linalg_eigh", "_foreach_norm", "_embedding_bag"}
CASES = {
    "pointers": ("ppo", {"observation": "v0", "network": {"pointers": {"exit": "exits"}}}),
    "soap": ("ppo", {"ppo": {"optimiser": "soap", "keep": 0.9}, "observation": "v0"}),
    "secrets": ("ppo", {"network": {"critic_sees_secrets": True}, "imitation": {"steps": 300}}),
    "memory": ("mappo", {"network": {"memory": 4}, "options": {"max_decisions": 20}}),
    "magnet": ("mmd", {"mmd": {"magnet_every": 100}}),
    "entities": ("pqn", {"network": {"entities": 2}}),
    "imitation": ("imitation", {}),
}


def build(case, device):
    algo, settings = CASES[case]
    settings = settings | {"network": {"hidden": [8], **settings.get("network", {})}}
    return make_learner(NAME, algo, device=device, precision="float32", **settings)


@pytest.mark.parametrize("case", CASES)
def test_an_update_on_a_device_is_that_of_the_cpu_and_resumes_there(case):
    with SimulatedGpu() as gpu:
        learner = build(case, "meta")
        assert {each.device for each in learner.network.state_dict().values()} == {DEVICE}
        metrics, state = learner.advance(0).metrics, learner.state()
    on_cpu = build(case, "cpu")
    assert metrics == pytest.approx(on_cpu.advance(0).metrics, rel=0.02, abs=2e-3)
    used = {name.removesuffix("_") for name in gpu.operations}
    assert "addmm" in used and not used & (NOT_REPEATABLE_ON_CUDA | NOT_ON_APPLE_GPUS)

    on_cpu.restore(state)
    np.testing.assert_equal(on_cpu.state(), state)
    assert on_cpu.advance(400).steps >= small()["ppo"]["batch"]


def test_only_observations_go_up_and_only_actions_come_down_in_a_step():
    with SimulatedGpu() as gpu:
        learner = build("pointers", "meta")
        del gpu.uploads[:], gpu.downloads[:]
        rollout = learner.collect(0, 0.9)
    *each_step, logprobs, values = gpu.downloads
    assert [(each.shape, each.dtype) for each in each_step] == [((16,), torch.int64)] * 25
    assert (logprobs.dtype, values.shape) == (torch.float32, (400,))
    inputs = learner.collector._observations.since(0), learner.collector._legal.since(0)
    # A place and a number for each non-zero value, and a place and noise for each legal action.
    assert rollout.steps == 400
    assert sum(each.numel() for each in gpu.uploads) == 2 * sum(len(x.indices) for x in inputs)
    assert torch.float64 not in {each.dtype for each in gpu.uploads}


def test_the_stand_in_notices_a_tensor_that_was_left_behind():
    with SimulatedGpu(), pytest.raises(RuntimeError, match="mixes the devices"):
        torch.ones(2).to(DEVICE) + torch.ones(2)

import numpy as np
import pytest
import torch

from dreadzoo_training.config import NetworkSettings
from dreadzoo_training.ppo.network import Inputs, Network
from dreadzoo_training.ppo.sparse import Sparse

ROWS = np.arange(12)


@pytest.fixture
def seen():
    random, density = np.random.default_rng(0), np.linspace(0, 1, 12)[:, None]
    return (random.random((12, 70)) * (random.random((12, 70)) < density)).astype(np.float32)


def dense(sparse):
    return (sparse @ torch.eye(sparse.width)).numpy()


def given(seen):
    return Inputs(Sparse.of(seen, ROWS), Sparse.blank(12), np.zeros((12, 0), np.float32))


def test_sparse_rows_can_be_joined_picked_and_transposed(seen):
    parts = [Sparse.of(seen, rows) for rows in (ROWS[:5], ROWS[:0], ROWS[5:])]
    whole, picked = Sparse.join(parts), np.array([7, 0, 7, 11])
    np.testing.assert_array_equal(dense(whole), seen)
    np.testing.assert_array_equal(dense(whole[picked]), seen[picked])
    np.testing.assert_array_equal(dense(whole.transposed), seen.T)
    np.testing.assert_allclose(whole.mean(), seen.mean(0), atol=1e-6)
    assert len(whole.values) == np.count_nonzero(seen)


def test_the_sparse_layer_has_the_outputs_and_gradients_of_a_dense_one(seen):
    layer, inputs = Network(70, 5, NetworkSettings(), seed=0).first, Sparse.of(seen, ROWS)
    layer.recentre(inputs[ROWS[6:]])
    ours = layer(inputs)
    plain = (torch.from_numpy(seen) - layer.centre) @ layer.weight + layer.bias
    torch.testing.assert_close(ours, plain)
    gradients = [
        torch.autograd.grad(output.sin().sum(), [layer.weight, layer.bias])
        for output in (ours, plain)
    ]
    torch.testing.assert_close(*gradients)


@pytest.mark.parametrize("activation", ["relu", "tanh"])
def test_centring_exporting_and_adopting_leave_the_policy_as_it_is(seen, activation):
    settings, inputs = NetworkSettings(activation=activation), given(seen)
    network, other = Network(70, 5, settings, seed=0), Network(70, 5, settings, seed=1)
    before = network(inputs)[0].detach()
    network.recentre(inputs)
    other.recentre(inputs)
    other.adopt(network.policy())
    assert network.first.centre.any()
    exported = torch.from_numpy(network.policy().logits(seen, ROWS))
    for after in (network(inputs)[0], exported, other(inputs)[0]):
        torch.testing.assert_close(after, before, atol=1e-6, rtol=0)

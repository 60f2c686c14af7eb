import numpy as np
import torch

from dreadzoo_training.networks.soap import Soap
from tests.training.learners import make_learner


def error_after_fitting(make_optimiser):
    """A linear map, from inputs whose correlations span three orders of magnitude."""
    generator = torch.Generator().manual_seed(0)
    mixing = torch.linalg.qr(torch.randn(30, 30, generator=generator))[0]
    inputs = torch.randn(500, 30, generator=generator) * torch.logspace(-1.5, 0, 30) @ mixing
    truth = torch.randn(30, 5, generator=generator)
    weight = torch.zeros(30, 5, requires_grad=True)
    optimiser = make_optimiser([weight])
    for step in range(300):
        optimiser.param_groups[0]["lr"] = 0.1 * (1 - step / 300)
        optimiser.zero_grad()
        rows = torch.randint(500, (32,), generator=generator)
        (inputs[rows] @ (weight - truth)).square().mean().backward()
        optimiser.step()
    return (weight.detach() - truth).square().mean()


def test_correlated_inputs_are_fitted_far_better_than_by_adam():
    soap = error_after_fitting(lambda parameters: Soap(parameters, 0.9))
    assert soap < error_after_fitting(torch.optim.Adam) / 10


def test_inputs_that_are_never_on_change_nothing_for_the_others():
    generator, live = torch.Generator().manual_seed(0), torch.tensor([1, 2, 4])
    narrow, wide = torch.zeros(3, 3), torch.zeros(6, 3)
    optimiser = Soap([narrow, wide], 0.9)
    optimiser.param_groups[0]["lr"] = 0.1
    for _ in range(60):
        narrow.grad = torch.randn(3, 3, generator=generator)
        wide.grad = torch.zeros(6, 3).index_copy(0, live, narrow.grad)
        optimiser.step()
    assert narrow.abs().max() > 0.1
    torch.testing.assert_close(wide, torch.zeros(6, 3).index_copy(0, live, narrow))


def test_its_state_survives_a_resume():
    learner, resumed = (make_learner(ppo={"optimiser": "soap"}) for _ in range(2))
    learner.advance(0)
    resumed.restore(learner.state())
    np.testing.assert_equal(resumed.state(), learner.state())
    assert "optimiser.first.weight.axes_0" in resumed.state()
    assert np.isfinite(resumed.advance(400).metrics["value_loss"])

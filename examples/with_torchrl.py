"""TorchRL: PPO self-play on the AEC view, with one masked actor and a centralised critic.

pip install torchrl
python examples/with_torchrl.py dead_by_daylight --steps 20000
"""

import argparse

import torch
from tensordict.nn import TensorDictModule
from torchrl.collectors import Collector
from torchrl.envs import MarlGroupMapType, PettingZooWrapper, check_env_specs
from torchrl.modules import MLP, MaskedCategorical, ProbabilisticActor
from torchrl.objectives import ClipPPOLoss

import dreadzoo

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("game")
parser.add_argument("--steps", type=int, default=20_000)
args = parser.parse_args()
torch.manual_seed(0)

game = dreadzoo.env(args.game, shaping=1.0)  # An illegal action raises.
seats, values = len(game.possible_agents), len(game.observation_names)
env = PettingZooWrapper(
    game, use_mask=True, return_state=True, group_map=MarlGroupMapType.ALL_IN_ONE_GROUP, seed=0
)
check_env_specs(env)

network = MLP(values, len(game.action_names), num_cells=[128, 128])
actor = ProbabilisticActor(
    TensorDictModule(network, [("agents", "observation", "observation")], [("agents", "logits")]),
    in_keys={"logits": ("agents", "logits"), "mask": ("agents", "action_mask")},
    out_keys=[("agents", "action")],
    distribution_class=MaskedCategorical,
    return_log_prob=True,
)
critic = TensorDictModule(
    MLP(game.state_space.shape[0], (seats, 1), num_cells=[128]), ["state"], [("agents", "value")]
)
loss = ClipPPOLoss(actor, critic, entropy_coeff=0.03, reduction="none")
names = ("action", "reward", "value", "done", "terminated", "advantage", "value_target")
loss.set_keys(**{name: ("agents", name) for name in names})
loss.make_value_estimator(gamma=1.0, lmbda=0.95)
optimiser = torch.optim.Adam(loss.parameters(), 1e-3)

steps = 0
for batch in Collector(env, actor, frames_per_batch=250, total_frames=args.steps):
    with torch.no_grad():
        loss.value_estimator(batch)
    asked = batch["agents", "mask"]  # Every seat draws an action, but only this one's is played.
    for _ in range(3):
        parts = loss(batch)
        total = (parts["loss_objective"] + parts["loss_entropy"])[asked].mean()
        total = total + parts["loss_critic"].mean()
        optimiser.zero_grad()
        total.backward()
        optimiser.step()
    steps += batch.numel()
    print(f"trained for {steps} steps, loss {total.item():.3f}")

"""OpenSpiel: its regret policy gradient learns every seat, in `rl_environment`.

pip install ".[open-spiel]" torch
python examples/with_open_spiel_rpg.py dead_by_daylight --steps 20000
"""

import argparse

import numpy as np
import torch
from open_spiel.python import rl_environment
from open_spiel.python.pytorch import policy_gradient

import dreadzoo

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("game")
parser.add_argument("--steps", type=int, default=20_000)
args = parser.parse_args()
torch.manual_seed(0)
np.random.seed(0)

env = rl_environment.Environment(dreadzoo.open_spiel_game(args.game), enable_legality_check=True)
env.seed(0)
values, actions = env.observation_spec()["info_state"][0], env.action_spec()["num_actions"]
agents = [
    policy_gradient.PolicyGradient(player, values, actions, loss_str="rpg", optimizer_str="adam")
    for player in range(env.num_players)
]

steps, returns = 0, []
while steps < args.steps:
    step = env.reset()
    while not step.last():
        step = env.step([agents[step.current_player()].step(step).action])
        steps += 1
    for agent in agents:
        agent.step(step)
    returns.append(step.rewards)

print(f"trained for {steps} steps")
print("mean returns of the last 100 games:", np.mean(returns[-100:], axis=0).round(2))

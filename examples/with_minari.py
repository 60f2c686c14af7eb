"""Minari: behaviour cloning from a dataset, scored beside random play.

pip install ".[minari]" torch
dreadzoo dataset fear_of_the_dark maze/scripted-v0 --games 2000 -o rooms=3
python examples/with_minari.py maze/scripted-v0
"""

import argparse

import minari
import numpy as np
import torch
from torch import nn

import dreadzoo

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("dataset_id", help="a dataset that bots have played")
parser.add_argument("--epochs", type=int, default=10)
parser.add_argument("--games", type=int, default=1000)
args = parser.parse_args()
torch.manual_seed(0)

dataset = minari.load_dataset(args.dataset_id)
columns = zip(
    *(
        (episode.observations[:-1], episode.infos["action_mask"][:-1], episode.actions)
        for episode in dataset
    ),
    strict=True,
)
observations, masks, actions = (torch.from_numpy(np.concatenate(column)) for column in columns)

network = nn.Sequential(
    nn.Linear(observations.shape[1], 128), nn.ReLU(), nn.Linear(128, masks.shape[1])
)


def logits(observations, masks):
    return network(observations).masked_fill(masks == 0, -torch.inf)


optimiser = torch.optim.Adam(network.parameters(), 3e-3)
for epoch in range(args.epochs):
    for rows in torch.randperm(len(actions)).split(256):
        loss = nn.functional.cross_entropy(logits(observations[rows], masks[rows]), actions[rows])
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
    print(f"epoch {epoch + 1}, loss {loss.item():.3f}")


class Clone:
    @torch.no_grad()
    def act_many(self, views):
        seen = map(torch.from_numpy, (views.observation, views.action_mask))
        return torch.distributions.Categorical(logits=logits(*seen)).sample().numpy()


# The dataset was played with these keywords of gym_env. Another seed gives new games.
options = dict(dataset.env_spec.kwargs)
game, agents, _ = options.pop("game"), options.pop("agent"), options.pop("skip_forced")
for bot in ("random", Clone()):
    seats = dict.fromkeys(agents, bot)
    print(dreadzoo.evaluate(game, seats, games=args.games, seed=2**40, **options))

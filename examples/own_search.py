"""A batched search that your own network guides: `python examples/own_search.py`.

It tries the network's likeliest actions in worlds that agree with what the seat knows, lets the
network play on for a while, and asks its critic about the games that are still running.
"""

import numpy as np
import torch

import dreadzoo
from own_ppo import train


class Search:
    """`network(sparse observation, mask)` gives a distribution over actions, and a value."""

    def __init__(self, network, candidates=3, worlds=8, depth=12, prior=0.05, seed=0):
        self.network, self.random = network, np.random.default_rng(seed)
        self.candidates, self.worlds, self.depth, self.prior = candidates, worlds, depth, prior

    def think(self, views):
        return self.network(views.observe(sparse=True), views.action_mask)

    @torch.no_grad()
    def act_many(self, views):
        policy, _ = self.think(views)
        logprobs, actions = (part.numpy() for part in policy.logits.topk(self.candidates))
        legal = np.take_along_axis(views.action_mask, actions, axis=1) == 1
        actions = np.where(legal, actions, actions[:, :1])

        # Every candidate meets the same worlds, so that luck cancels out.
        worlds = views.resample(self.worlds, seed=self.random.integers(2**63))
        games = worlds[np.arange(len(worlds)).repeat(self.candidates)]
        games.apply(actions.repeat(self.worlds, axis=0).reshape(-1), skip_forced=True)
        for _ in range(self.depth):
            if len(running := np.flatnonzero(~games.done)):
                moves = self.think(games.views(running))[0].sample().numpy()
                games.apply(moves, running, skip_forced=True)

        seats = views.seat.repeat(self.worlds * self.candidates)
        returns = games.returns[np.arange(len(games)), seats]
        values = np.where(games.done, returns, self.think(games.views(seats=seats))[1].numpy())
        worth = values.reshape(len(views), self.worlds, self.candidates).mean(axis=1)
        best = (worth + self.prior * logprobs).argmax(axis=1)
        return actions[np.arange(len(views)), best]


def main(game="fear_of_the_dark", role="player", steps=60_000, games=400, **options):
    # The critic is compared with the game's own returns, so it must learn from those alone.
    network = train(game, role, steps, milestone_reward=0, **options)
    scores = [
        dreadzoo.evaluate(game, {role: bot}, games=games, seed=1, **options).score(role)
        for bot in (network, Search(network))
    ]
    for score in scores:
        print(f"{score.bot}: wins {score.wins}")
    return scores


if __name__ == "__main__":
    main(rooms=2)

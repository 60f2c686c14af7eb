"""MAPPO for a team, on the batch: `python examples/own_mappo.py`.

The seats share an actor, which sees what one seat may know. The critic sees `batch.state()`.
"""

import numpy as np
import torch
from torch import nn
from torch.distributions import Categorical

import dreadzoo

NUM_ENVS, ROLLOUT, EPOCHS = 256, 32, 2
GAE_LAMBDA, CLIP, ENTROPY, LEARNING_RATE = 0.9, 0.2, 0.01, 1e-3


def mlp(inputs, outputs, width=64):
    hidden = nn.LayerNorm(width), nn.ReLU(), nn.Linear(width, width), nn.ReLU()
    return nn.Sequential(nn.Linear(inputs, width), *hidden, nn.Linear(width, outputs))


class Team(nn.Module):
    def __init__(self, batch):
        super().__init__()
        self.actor = mlp(len(batch.observation_names), len(batch.action_names))
        self.critic = mlp(len(batch.state_layout.names), len(batch.agents))

    def policy(self, observation, mask):
        logits = self.actor(torch.from_numpy(observation))
        return Categorical(logits=logits.masked_fill(torch.from_numpy(mask == 0), -1e9))

    def value(self, state, seat):
        return self.critic(torch.from_numpy(state))[np.arange(len(seat)), seat]

    @torch.no_grad()
    def act_many(self, views):
        return self.policy(views.observation, views.action_mask).sample().numpy()


def advantages_of(steps, values, seats):
    """Seats take turns, so a decision is followed by the same seat's next one in its row.

    Also flags the decisions that have such a one within the rollout.
    """
    rows = np.arange(NUM_ENVS)
    target, later_advantage = np.zeros((2, NUM_ENVS, seats), np.float32)
    followed = np.zeros((NUM_ENVS, seats), bool)
    advantages, known = [], []
    for step, value in zip(reversed(steps), reversed(values), strict=True):
        own, value = (rows, step.seat), value.numpy()
        advantage = followed[own] * (target[own] - value + GAE_LAMBDA * later_advantage[own])
        advantages.append(torch.from_numpy(advantage))
        known.append(torch.from_numpy(followed[own]))
        target[own] = step.reward + ~step.first * value
        later_advantage[own], followed[own] = ~step.first * advantage, True
    return advantages[::-1], known[::-1]


def train(game, role, steps, opponents, seed=0, **options):
    torch.manual_seed(seed)
    batch = dreadzoo.batch_env(
        game,
        NUM_ENVS,
        seed=seed,
        agents=role,
        opponents=opponents,
        skip_forced=True,
        milestone_reward=0.1,
        **options,
    )
    team = Team(batch)
    optimiser = torch.optim.Adam(team.parameters(), LEARNING_RATE)
    step = batch.reset()
    for _ in range(steps // (NUM_ENVS * ROLLOUT)):
        seen, states, actions, logprobs, values = [], [], [], [], []
        with torch.no_grad():
            for _ in range(ROLLOUT):
                policy = team.policy(step.observation, step.action_mask)
                seen.append(step)
                states.append(batch.state())
                values.append(team.value(states[-1], step.seat))
                actions.append(policy.sample())
                logprobs.append(policy.log_prob(actions[-1]))
                step = batch.step(actions[-1].numpy())
        advantages, known = advantages_of(seen, values, len(batch.agents))
        usable = torch.cat(advantages)[torch.cat(known)]

        for now in np.concatenate([torch.randperm(ROLLOUT) for _ in range(EPOCHS)]):
            policy = team.policy(seen[now].observation, seen[now].action_mask)
            ratio = (policy.log_prob(actions[now]) - logprobs[now]).exp()
            gain = (advantages[now] - usable.mean()) / (usable.std() + 1e-8)
            policy_loss = -torch.min(ratio * gain, ratio.clamp(1 - CLIP, 1 + CLIP) * gain)
            error = team.value(states[now], seen[now].seat) - values[now] - advantages[now]
            losses = policy_loss + 0.5 * error.square() - ENTROPY * policy.entropy()
            optimiser.zero_grad()
            (losses * known[now]).mean().backward()
            nn.utils.clip_grad_norm_(team.parameters(), 0.5)
            optimiser.step()
    return team


def main(game="dead_by_daylight", role="survivor", steps=200_000, opponents="random", **options):
    team = train(game, role, steps, opponents, **options)
    scores = [
        dreadzoo.evaluate(
            game, {role: bot}, opponents=opponents, games=200, seed=1, **options
        ).score(role)
        for bot in ("random", team)
    ]
    for score in scores:
        print(f"{score.bot}: wins {score.wins}, milestone score {score.milestone_score:.1f}")
    return scores


if __name__ == "__main__":
    main()

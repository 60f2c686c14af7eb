"""PPO for one role, on the batch: `python examples/own_ppo.py`.

The batch plays the other seats, so each row is an ordinary stream of observations and rewards.
"""

import numpy as np
import torch
from torch import nn
from torch.distributions import Categorical

import dreadzoo

NUM_ENVS, ROLLOUT, EPOCHS = 512, 16, 2
GAE_LAMBDA, CLIP, ENTROPY, LEARNING_RATE = 0.9, 0.2, 0.01, 2e-3


class Agent(nn.Module):
    """An actor and a critic on sparse observations. With `act_many` it is a bot too."""

    def __init__(self, values, actions, width=128):
        super().__init__()
        self.first = nn.EmbeddingBag(values, width, mode="sum", include_last_offset=True)
        nn.init.normal_(self.first.weight, std=0.05)
        self.body = nn.Sequential(
            nn.LayerNorm(width), nn.ReLU(), nn.Linear(width, width), nn.ReLU()
        )
        self.actor, self.critic = nn.Linear(width, actions), nn.Linear(width, 1)

    def forward(self, observation, mask):
        indptr, indices, values = map(torch.from_numpy, observation)
        hidden = self.body(self.first(indices, indptr, values))
        logits = self.actor(hidden).masked_fill(torch.from_numpy(mask == 0), -1e9)
        return Categorical(logits=logits, validate_args=False), self.critic(hidden)[:, 0]

    @torch.no_grad()
    def act_many(self, views):
        return self(views.observe(sparse=True), views.action_mask)[0].sample().numpy()


def advantages_of(steps, values):
    """`steps` and `values` go one past the rollout. A truncated game counts as over."""
    found, advantage = [], 0
    for now in reversed(range(len(steps) - 1)):
        after = steps[now + 1]
        goes_on = torch.from_numpy(~after.first)
        error = torch.from_numpy(after.reward) + goes_on * values[now + 1] - values[now]
        advantage = error + GAE_LAMBDA * goes_on * advantage
        found.append(advantage)
    return found[::-1]


def train(game, role, steps, seed=0, milestone_reward=0.1, **options):
    torch.manual_seed(seed)
    batch = dreadzoo.batch_env(
        game,
        NUM_ENVS,
        seed=seed,
        agents=role,
        solo=True,
        opponents="scripted",
        sparse=True,
        skip_forced=True,
        milestone_reward=milestone_reward,
        **options,
    )
    agent = Agent(len(batch.observation_names), len(batch.action_names))
    optimiser = torch.optim.Adam(agent.parameters(), LEARNING_RATE)
    step = batch.reset()
    for _ in range(steps // (NUM_ENVS * ROLLOUT)):
        seen, actions, logprobs, values = [step], [], [], []
        with torch.no_grad():
            for _ in range(ROLLOUT):
                policy, value = agent(step.observation, step.action_mask)
                actions.append(policy.sample())
                logprobs.append(policy.log_prob(actions[-1]))
                values.append(value)
                seen.append(step := batch.step(actions[-1].numpy()))
            values.append(agent(step.observation, step.action_mask)[1])
        advantages = advantages_of(seen, values)

        # Each step of the batch is one minibatch.
        for now in np.concatenate([torch.randperm(ROLLOUT) for _ in range(EPOCHS)]):
            policy, value = agent(seen[now].observation, seen[now].action_mask)
            ratio = (policy.log_prob(actions[now]) - logprobs[now]).exp()
            gain = (advantages[now] - advantages[now].mean()) / (advantages[now].std() + 1e-8)
            policy_loss = -torch.min(ratio * gain, ratio.clamp(1 - CLIP, 1 + CLIP) * gain).mean()
            value_loss = (value - values[now] - advantages[now]).square().mean()
            optimiser.zero_grad()
            (policy_loss + 0.5 * value_loss - ENTROPY * policy.entropy().mean()).backward()
            nn.utils.clip_grad_norm_(agent.parameters(), 0.5)
            optimiser.step()
    return agent


def main(game="fear_of_the_dark", role="player", steps=200_000, **options):
    agent = train(game, role, steps, **options)
    scores = [
        dreadzoo.evaluate(game, {role: bot}, games=1000, seed=1, **options).score(role)
        for bot in ("random", agent)
    ]
    for score in scores:
        print(f"{score.bot}: wins {score.wins}, milestone score {score.milestone_score:.1f}")
    return scores


if __name__ == "__main__":
    main(rooms=3)

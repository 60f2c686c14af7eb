"""A transformer built from `observation_layout` alone: `python examples/entity_transformer.py`.

Each entity is a token, and an action that is about an entity is scored from that entity's token.
It knows nothing of any one game. To be quick, it learns by imitating the scripted bot.
"""

import numpy as np
import torch
from torch import nn
from torch.nn import functional

import dreadzoo


class Tokens(nn.Module):
    """One group's entities. A column that holds a kind or an entity by its number is embedded."""

    def __init__(self, group, width):
        super().__init__()
        entities, columns = group.shape
        self.numbers = nn.Linear(columns, width)
        self.place = nn.Parameter(0.1 * torch.randn(entities, width))
        coded = [(c, f.of) for f in group.features if f.of for c in range(columns)[f.columns]]
        self.columns = [column for column, _ in coded]
        self.kinds = torch.tensor([kinds for _, kinds in coded])
        self.first_row = (self.kinds + 1).cumsum(0) - self.kinds - 1
        self.table = nn.Parameter(0.1 * torch.randn(int((self.kinds + 1).sum()), width))

    def forward(self, values):
        rows = ((values[..., self.columns] * self.kinds).round() + self.first_row).long()
        return self.numbers(values) + functional.embedding(rows, self.table).sum(-2) + self.place


class EntityPolicy(nn.Module):
    def __init__(self, layout, width=32, layers=1):
        super().__init__()
        self.layout = layout
        self.groups = nn.ModuleList(Tokens(group, width) for group in layout.values())
        layer = nn.TransformerEncoderLayer(
            width, 2, 2 * width, 0, batch_first=True, norm_first=True
        )
        self.encoder = nn.TransformerEncoder(layer, layers, enable_nested_tensor=False)
        counts = [group.shape[0] for group in layout.values()]
        first = dict(zip(layout, np.cumsum([0, *counts]).tolist(), strict=False))
        targets = layout.action_targets
        self.points = torch.tensor([target is not None for target in targets])
        self.token = [first[target.group] + target.entity if target else 0 for target in targets]
        self.query = nn.Parameter(torch.zeros(len(targets), width))
        self.pooled = nn.Linear(2 * width, len(targets))

    def forward(self, observation, mask):
        parts = self.layout.split(observation).values()
        tokens = [group(part) for group, part in zip(self.groups, parts, strict=True)]
        tokens = self.encoder(torch.cat(tokens, dim=1))
        logits = self.pooled(torch.cat([tokens.mean(1), tokens.amax(1)], dim=1))
        logits = logits + self.points * (tokens[:, self.token] * self.query).sum(-1)
        return logits.masked_fill(mask == 0, -1e9)

    @torch.no_grad()
    def act_many(self, views):
        logits = self(torch.from_numpy(views.observation), torch.from_numpy(views.action_mask))
        return torch.distributions.Categorical(logits=logits).sample().numpy()


def train(game, updates, seed=0, **options):
    torch.manual_seed(seed)
    batch = dreadzoo.batch_env(game, 128, seed=seed, skip_forced=True, **options)
    teacher, policy = (
        dreadzoo.load_bot(game, "scripted", seed),
        EntityPolicy(batch.observation_layout),
    )
    optimiser = torch.optim.Adam(policy.parameters(), 5e-3)
    step = batch.reset()
    for _ in range(updates):
        actions = teacher.act_many(batch.views())
        logits = policy(torch.from_numpy(step.observation), torch.from_numpy(step.action_mask))
        optimiser.zero_grad()
        functional.cross_entropy(logits, torch.from_numpy(actions)).backward()
        optimiser.step()
        step = batch.step(actions)
    return policy


def main(game="fear_of_the_dark", updates=400, games=300, **options):
    policy = train(game, updates, **options)
    scores = [
        dreadzoo.evaluate(game, bot, games=games, seed=1, **options).scores[0]
        for bot in ("random", policy)
    ]
    for score in scores:
        print(f"{score.bot}: wins {score.wins}, milestone score {score.milestone_score:.1f}")
    return scores


if __name__ == "__main__":
    main(rooms=3)

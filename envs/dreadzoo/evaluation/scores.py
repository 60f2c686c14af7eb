"""Results of an evaluation, with their intervals."""

import json
import math
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from statistics import NormalDist, fmean
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tabulate import tabulate

from dreadzoo.bots.chat import ChatCounts
from dreadzoo.evaluation.ratings import Rating

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Rate:
    """A share of the games, with its 95% interval."""

    rate: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.rate:.1%} ({100 * self.low:.1f}-{100 * self.high:.1f})"


def wilson(hits: NDArray[np.bool_]) -> Rate:
    """The share of true values in `[games, seats]`, with Wilson's interval.

    The seats of one game are not independent, so each game counts as one trial. That is exact for
    a team, and too wide rather than too narrow for rivals.
    """
    games, rate = len(hits), float(hits.mean())
    pull = _Z**2 / games
    centre = (rate + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return Rate(rate, 0.0 if rate == 0 else centre - reach, 1.0 if rate == 1 else centre + reach)


@dataclass(frozen=True)
class Score:
    """How one bot did in the seats of one role, averaged over those seats."""

    bot: str
    role: str
    agents: tuple[str, ...]
    """Its seats in the first game."""
    wins: Rate
    draws: Rate
    losses: Rate
    truncations: Rate
    mean_return: float
    milestones: dict[str, Rate] = field(default_factory=dict)
    """How often each of the role's milestones was reached, the easiest first."""
    milestone_score: float | None = None
    """From 0 to 100; None if the game has no milestones."""
    chat: ChatCounts | None = None
    """For a `ChatBot`: its calls in these seats, and how often another bot moved for it."""


def milestone_score(rates: Iterable[float]) -> float | None:
    """The geometric mean of 1 + percentage, less 1, as in Crafter: breadth counts most."""
    logs = [math.log1p(100 * rate) for rate in rates]
    return min(math.expm1(fmean(logs)), 100.0) if logs else None


@dataclass(frozen=True)
class Evaluation:
    """The scores of one line-up of bots, and all that is needed to repeat it."""

    game: str
    revision: int
    options: dict[str, Any]
    games: int
    seed: int
    rotate: bool
    mean_decisions: float
    """The average length of a game, forced decisions included."""
    scores: tuple[Score, ...]

    def score(self, agent: str) -> Score:
        """The score of the bot that was given this agent, or this whole role."""
        found = [score for score in self.scores if agent == score.role or agent in score.agents]
        if len(found) != 1:
            names = ", ".join(name for score in self.scores for name in score.agents)
            cause = f"several bots played {agent!r}" if found else f"unknown agent {agent!r}"
            raise ValueError(f"{cause}; choose from: {names}")
        return found[0]

    def to_json(self) -> str:
        """The same versioned document as `dreadzoo evaluate --json` writes."""
        return results_json([self])

    def __str__(self) -> str:
        return score_table(self.scores)


def results_json(evaluations: Sequence[Evaluation], ratings: Sequence[Rating] = ()) -> str:
    results = [asdict(evaluation) for evaluation in evaluations]
    document = {"format": "dreadzoo-evaluation", "format_version": 1, "results": results}
    document |= {"ratings": [asdict(rating) for rating in ratings]} if ratings else {}
    return json.dumps(document, indent=1, ensure_ascii=False, default=str) + "\n"


def score_table(scores: Sequence[Score]) -> str:
    heads = ["bot", "seats", "wins", "draws", "losses", "truncated", "return", "milestones"]
    lines = []
    for score in scores:
        seats = score.role if len(score.agents) == 1 else f"{len(score.agents)} x {score.role}"
        rates = map(str, (score.wins, score.draws, score.losses, score.truncations))
        breadth = [] if score.milestone_score is None else [f"{score.milestone_score:.1f}"]
        lines.append([score.bot, seats, *rates, f"{score.mean_return:+.3f}", *breadth])
    heads = heads[: len(lines[0])]
    if any(score.chat for score in scores):
        heads.append("fallbacks")
        for line, chat in zip(lines, (score.chat for score in scores), strict=True):
            line.append(f"{chat.fallbacks:,} of {chat.decisions:,}" if chat else "")
    return text_table([heads, *lines])


def milestone_table(scores: Sequence[Score]) -> str:
    """Each milestone's rate, with a column for each score."""
    names = dict.fromkeys(name for score in scores for name in score.milestones)
    lines = [[name, *(str(score.milestones.get(name, "")) for score in scores)] for name in names]
    return text_table([["milestone", *(f"{score.bot} ({score.role})" for score in scores)], *lines])


def text_table(lines: Sequence[Sequence[str]], style: str = "plain") -> str:
    """The first line heads the columns. Cells stay as they are written, and are never cut."""
    return tabulate(lines, "firstrow", style, disable_numparse=True)

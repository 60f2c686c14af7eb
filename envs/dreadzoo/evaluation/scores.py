"""Results of an evaluation, with their intervals."""

import json
import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from statistics import NormalDist
from typing import Any

import numpy as np
from numpy.typing import NDArray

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


def results_json(evaluations: Sequence[Evaluation]) -> str:
    results = [asdict(evaluation) for evaluation in evaluations]
    document = {"format": "dreadzoo-evaluation", "format_version": 1, "results": results}
    return json.dumps(document, indent=1, ensure_ascii=False, default=str) + "\n"


def score_table(scores: Sequence[Score]) -> str:
    lines = [["bot", "seats", "wins", "draws", "losses", "truncated", "return"]]
    for score in scores:
        seats = score.role if len(score.agents) == 1 else f"{len(score.agents)} x {score.role}"
        rates = map(str, (score.wins, score.draws, score.losses, score.truncations))
        lines.append([score.bot, seats, *rates, f"{score.mean_return:+.3f}"])
    return text_table(lines)


def text_table(lines: Sequence[Sequence[str]]) -> str:
    """Cells in columns. Nothing is cut to fit a terminal, so paths and figures stay whole."""
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)

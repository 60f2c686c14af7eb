"""Scoring bots over a fixed set of games."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dreadzoo.adapters.batch import BatchEnv
from dreadzoo.bots.base import BatchBot, Bot, act_rows
from dreadzoo.bots.lineup import Rotation, assign, role_of
from dreadzoo.bots.loading import load_bot
from dreadzoo.engine.content.files import StrPath
from dreadzoo.engine.content.validation import check_seed, whole_number
from dreadzoo.engine.core.state import Outcome
from dreadzoo.engine.runtime.variant import configure
from dreadzoo.evaluation.scores import Evaluation, Score, wilson

Player = Bot | StrPath
"""A bot, or a name or path for `load_bot`."""

_BATCH = 512
_ENGINE_OPTIONS = ("content", "max_decisions", "max_cycles")


def evaluate(
    game: str,
    bots: Player | Mapping[str, Player],
    *,
    opponents: Player = "scripted",
    games: int = 2000,
    seed: int = 0,
    rotate: bool = True,
    record: StrPath | None = None,
    record_games: int = 10,
    **options: Any,
) -> Evaluation:
    """Play games 0 to `games - 1` of `seed` to their end, and score each bot in each role.

    `bots` is one bot for all seats, or a bot for each of some roles or agents; `opponents` takes
    the other seats. With `rotate`, the bots of a role move one seat along with every game.
    The first `record_games` games are written as replays into the folder `record`.
    """
    games, seed = whole_number(games, "games", 1), check_seed(seed)
    variant, _ = configure(game, options)
    agents = variant.agents
    given = assign(agents, bots, opponents) if isinstance(bots, Mapping) else [bots] * len(agents)
    players = list({_identity(player): player for player in given}.values())
    owners = [[*map(_identity, players)].index(_identity(player)) for player in given]
    seeds = np.random.default_rng(seed).integers(2**63, size=len(players)).tolist()
    loaded = [_load(game, *pair) for pair in zip(players, seeds, strict=True)]

    # A user's bot may remember what it saw, so it meets every decision of one game at a time.
    batched = all(isinstance(bot, BatchBot) for bot in loaded)
    size = min(games, _BATCH) if batched else 1
    recorded = min(whole_number(record_games, "record_games", 1), games)
    batch = BatchEnv(
        game, size, seed=seed, skip_forced=batched, record=record, record_games=recorded, **options
    )
    outcomes, returns, decisions = _play(batch, loaded, np.array(owners), games, rotate)

    groups: dict[tuple[str, int], list[int]] = {}
    for place, agent in enumerate(agents):
        groups.setdefault((role_of(agent), owners[place]), []).append(place)
    scores = [
        Score(
            bot=_label(players[owner]),
            role=role,
            agents=tuple(agents[place] for place in places),
            wins=wilson(outcomes[:, places] == Outcome.WIN),
            draws=wilson(outcomes[:, places] == Outcome.DRAW),
            losses=wilson(outcomes[:, places] == Outcome.LOSS),
            truncations=wilson(outcomes[:, places] == Outcome.NONE),
            mean_return=float(returns[:, places].mean()),
        )
        for (role, owner), places in groups.items()
    ]
    return Evaluation(
        game=variant.game.versioned_name,
        revision=variant.game.revision,
        options=variant.options.model_dump(mode="json")
        | {key: options[key] for key in _ENGINE_OPTIONS if key in options},
        games=games,
        seed=seed,
        rotate=bool(rotate),
        mean_decisions=decisions / games,
        scores=tuple(scores),
    )


def _identity(player: Player) -> str | int:
    return os.fspath(player) if isinstance(player, str | os.PathLike) else id(player)


def _label(player: Player) -> str:
    return os.fspath(player) if isinstance(player, str | os.PathLike) else type(player).__name__


def _load(game: str, player: Player, seed: int) -> Bot:
    return player if isinstance(player, Bot) else load_bot(game, player, seed)


def _play(
    batch: BatchEnv, bots: Sequence[Bot], owners: NDArray[np.int64], games: int, rotate: bool
) -> tuple[NDArray[np.float64], NDArray[np.float64], int]:
    """`[games, places]` outcomes and returns, and the number of decisions in all."""
    outcomes, returns = np.zeros((2, games, len(batch.agents)))
    rotation, decisions = Rotation(batch, rotate), 0
    batch.reset()
    while len(rows := np.flatnonzero(rotation.numbers < games)):
        acting, actions = owners[rotation.acting()[rows]], np.empty(len(rows), np.int64)
        for owner, bot in enumerate(bots):
            if (own := acting == owner).any():
                actions[own] = act_rows(bot, batch, rows[own])
        step = batch._step_rows(rows, actions)
        if len(ended := np.flatnonzero(step.terminated | step.truncated)):
            numbers = rotation.numbers[ended] - batch.num_envs
            outcomes[numbers] = rotation.by_place(numbers, batch.final_outcomes(ended))
            returns[numbers] = rotation.by_place(numbers, batch.final_returns(ended))
            decisions += int(batch._reports["length"][ended].sum())
    return outcomes, returns, decisions

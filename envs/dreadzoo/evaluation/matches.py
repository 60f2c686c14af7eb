"""Scoring bots over a fixed set of games."""

import os
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dreadzoo.adapters.batch import BatchEnv
from dreadzoo.bots.base import Bot
from dreadzoo.bots.chat import ChatBot
from dreadzoo.bots.lineup import Lineup, Rotation, assign, identity, role_of
from dreadzoo.engine.content.files import StrPath
from dreadzoo.engine.content.validation import check_seed, ids_of, whole_number
from dreadzoo.engine.core.state import Outcome
from dreadzoo.engine.runtime.variant import Variant, configure
from dreadzoo.evaluation.scores import Evaluation, Score, milestone_score, wilson

Player = Bot | StrPath
"""A bot, or a name or path for `load_bot`."""

MAX_GAMES = 10_000_000
_BATCH = 512
_ENGINE_OPTIONS = ("content", "max_decisions", "max_cycles", "observation")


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
    games, seed = whole_number(games, "games", 1, MAX_GAMES + 1), check_seed(seed)
    variant, _ = configure(game, options)
    agents = variant.agents
    players = assign(agents, bots, opponents) if isinstance(bots, Mapping) else [bots] * len(agents)
    if several := [each for each in players if isinstance(each, list | tuple | Mapping)]:
        raise ValueError(f"evaluate takes one bot for each seat, not {several[0]!r:.80}")
    lineup = Lineup(variant.name, agents, dict(zip(agents, players, strict=True)), _BATCH)
    lineup.seed_bots(np.random.default_rng(seed))

    tracked: dict[str, Any] = options | {"milestones": bool(variant.milestone_names)}
    # A bot without act_many may remember what it saw, so it meets one whole game at a time.
    batch = BatchEnv(
        game,
        min(games, _BATCH) if lineup.is_batched else 1,
        seed=seed,
        skip_forced=lineup.is_batched,
        record=record,
        record_games=min(whole_number(record_games, "record_games", 1), games),
        **tracked,
    )
    lineup.draw(np.zeros(1, np.int64))
    seated = lineup.seated(0)
    results = _play(batch, lineup, Rotation(agents, rotate), games)

    groups: dict[tuple[str, str | int], list[int]] = {}
    for place, agent in enumerate(agents):
        groups.setdefault((role_of(agent), identity(players[place])), []).append(place)
    scores = [
        _score(variant, players[own[0]], seated[own[0]], own, results) for own in groups.values()
    ]
    return Evaluation(
        game=variant.name,
        revision=variant.game.revision,
        options=variant.options.model_dump(mode="json")
        | {key: options[key] for key in _ENGINE_OPTIONS if key in options},
        games=games,
        seed=seed,
        rotate=bool(rotate),
        mean_decisions=float(results.lengths.mean()),
        scores=tuple(scores),
    )


class _Results(NamedTuple):
    """By game and place."""

    outcomes: NDArray[np.int8]
    returns: NDArray[np.float64]
    milestones: NDArray[np.bool_]
    lengths: NDArray[np.int64]


def _play(batch: BatchEnv, lineup: Lineup, rotation: Rotation, games: int) -> _Results:
    shape = games, len(batch.agents)
    results = _Results(
        np.zeros(shape, np.int8),
        np.zeros(shape),
        np.zeros((*shape, len(batch.milestone_names)), np.bool_),
        np.zeros(games, np.int64),
    )
    batch.reset()
    rows = np.arange(batch.num_envs)
    lineup.draw(rows, rotation.places(rows))
    while len(rows):
        step = batch.step(lineup.act(batch.views(rows)), rows, observe=False)
        if len(ended := rows[step.terminated | step.truncated]):
            numbers, following = batch.final_numbers(ended), batch.game_numbers
            results.outcomes[numbers] = rotation.by_place(numbers, batch.final_outcomes(ended))
            results.returns[numbers] = rotation.by_place(numbers, batch.final_returns(ended))
            results.lengths[numbers] = batch.final_lengths(ended)
            if batch.milestone_names:
                reached = batch.final_milestones(ended)
                results.milestones[numbers] = rotation.by_place(numbers, reached)
            lineup.draw(ended, rotation.places(following[ended]))
            rows = np.flatnonzero(following < games)
    return results


def _score(
    variant: Variant, player: Player, bot: Bot, places: Sequence[int], results: _Results
) -> Score:
    outcomes, role = results.outcomes[:, places], role_of(variant.agents[places[0]])
    peers = [agent for agent in variant.agents if role_of(agent) == role]
    own = list(dict.fromkeys(each for place in places for each in variant.milestones[place]))
    rates = [wilson(results.milestones[:, places, int(each)]) for each in own]
    return Score(
        bot=os.fspath(player) if isinstance(player, str | os.PathLike) else type(player).__name__,
        role=role,
        agents=tuple(variant.agents[place] for place in places),
        wins=wilson(outcomes == Outcome.WIN),
        draws=wilson(outcomes == Outcome.DRAW),
        losses=wilson(outcomes == Outcome.LOSS),
        truncations=wilson(outcomes == Outcome.NONE),
        mean_return=float(results.returns[:, places].mean()),
        milestones=dict(zip(ids_of(own), rates, strict=True)),
        milestone_score=milestone_score(each.rate for each in rates),
        chat=bot.counts(peers) if isinstance(bot, ChatBot) else None,
    )

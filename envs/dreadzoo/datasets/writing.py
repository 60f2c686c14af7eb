"""A dataset from bots or from replays. Minari is imported when the first is written."""

import json
import os
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from gymnasium.envs.registration import EnvSpec

from dreadzoo.adapters.batch import BatchEnv
from dreadzoo.adapters.registration import library_id
from dreadzoo.adapters.seating import Agents, learner_seats
from dreadzoo.bots.base import Bot
from dreadzoo.bots.lineup import Lineup
from dreadzoo.bots.loading import list_bots
from dreadzoo.datasets.episodes import Episode
from dreadzoo.datasets.sources import played, replay_files, replayed
from dreadzoo.engine.content.extras import needs_extra
from dreadzoo.engine.content.files import StrPath
from dreadzoo.engine.content.validation import check_seed, whole_number
from dreadzoo.engine.runtime.variant import Observation, Variant, configure, make_variant

_BATCH = 64


def dataset_from_bots(
    game: str,
    dataset_id: str,
    bot: Bot | StrPath = "scripted",
    *,
    agents: Agents = None,
    opponents: Bot | StrPath = "scripted",
    games: int = 1000,
    seed: int = 0,
    **options: Any,
) -> Any:
    """Play games 0 to `games - 1` of `seed`, and give a new `MinariDataset` of `bot`'s episodes.

    It plays `agents`, or all seats. `opponents` takes the others, and is not recorded.
    """
    games, seed = whole_number(games, "games", 1), check_seed(seed)
    variant, _ = configure(game, options)
    seats = learner_seats(variant.agents, variant.agents if agents is None else agents)
    own = [variant.agents[seat] for seat in sorted(set(seats))]
    players = {agent: bot if agent in own else opponents for agent in variant.agents}
    lineup = Lineup(variant.name, variant.agents, players, _BATCH)
    lineup.seed_bots(np.random.default_rng(seed))
    # A bot without act_many may remember what it saw, so it meets one whole game at a time.
    size = min(games, _BATCH) if lineup.is_batched else 1
    batch = BatchEnv(game, size, seed=seed, skip_forced=lineup.is_batched, **options)

    # Whoever opens the dataset makes this environment, so it names no file or module of a bot.
    others = bot if len(own) == len(players) else opponents
    keywords = {"game": variant.name, "agent": own, "skip_forced": True, **options}
    keywords |= {"opponents": others} if others in list(list_bots(game)) else {}
    spec = EnvSpec(
        library_id(variant.name),
        "dreadzoo:gym_env",
        kwargs=json.loads(json.dumps(keywords, default=os.fspath)),
    )
    metadata = {
        "algorithm_name": _name(bot),
        "description": f"{_name(bot)} as {', '.join(own)} in {games:,} games of seed {seed}"
        + (f", with {_name(opponents)} in the other seats." if len(own) < len(players) else "."),
    }
    return _store(dataset_id, variant, played(batch, lineup, seats, games), spec, metadata)


def dataset_from_replays(
    game: str,
    dataset_id: str,
    replays: StrPath | Iterable[StrPath],
    *,
    agents: Agents = None,
    observation: Observation | None = None,
) -> Any:
    """A new `MinariDataset` of the episodes of `agents`, or of all, in replay files or folders."""
    variant = make_variant(game, {"observation": observation})
    files = replay_files([replays] if isinstance(replays, str | os.PathLike) else replays)
    metadata = {"algorithm_name": "replays", "description": f"{len(files):,} replays."}
    return _store(dataset_id, variant, replayed(variant, files, agents), None, metadata)


def _name(bot: Bot | StrPath) -> str:
    return os.fspath(bot) if isinstance(bot, str | os.PathLike) else type(bot).__name__


def _store(
    dataset_id: str,
    variant: Variant,
    episodes: Iterable[Episode],
    env_spec: EnvSpec | None,
    metadata: Mapping[str, Any],
) -> Any:
    with needs_extra("minari"):
        from dreadzoo.datasets.storage import store

    described = {
        "game": variant.name,
        "revision": variant.game.revision,
        "observation_names": variant.selection.names,
        "action_names": variant.game.action_names,
    }
    return store(dataset_id, variant, episodes, env_spec, {**metadata, "dreadzoo": described})

"""How a bot behaves among copies of itself, counted from the moves that it plays."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import numpy as np

import dreadzoo
from benchmarks.board import EVIL, ZOMBIES
from dreadzoo.bots.base import act_many
from dreadzoo.engine.core.registry import find_game

Moves = tuple[dreadzoo.ViewBatch, list[str]]
"""Views, and the name of the action that is played in each."""


def _watch(game: str, name: str, games: int, seed: int, **options: Any) -> Iterator[Moves]:
    """Every move of the first games of a seed, forced ones too."""
    batch = dreadzoo.batch_env(game, games, seed=seed, **options)
    bot, names = dreadzoo.load_bot(game, name, seed), np.array(find_game(game).action_names)
    batch.reset()
    rows = np.arange(games)
    while len(rows):
        actions = act_many(bot, views := batch.views(rows))
        yield views, names[actions].tolist()
        step = batch.step(actions, rows, observe=False)
        rows = rows[~(step.terminated | step.truncated)]


def habits(game: str, bot: str, games: int, seed: int) -> dict[str, float]:
    """By action and by block of actions, how often it is played in a game."""
    played = Counter(name for _, names in _watch(game, bot, games, seed) for name in names)
    for name, count in list(played.items()):
        if "." in name:
            played[name.partition(".")[0]] += count
    return {name: count / games for name, count in played.items()}


def trades_a_turn(bot: str, games: int, seed: int) -> float:
    """The requests and gifts of eight cooperating Heroes, for each turn in which one moves."""
    trades = turns = 0
    for views, names in _watch(EVIL, bot, games, seed, players=8, mode="cooperative"):
        moving = views.observe(["question.move"])[:, 0]
        turns += sum(
            bool(on) and n.startswith("space.") for on, n in zip(moving, names, strict=True)
        )
        trades += sum(name in ("give", "request") for name in names)
    return trades / turns


def promises(bot: str, games: int, seed: int) -> tuple[int, int]:
    """In Zombie Country: the plans that were announced, and those of them that the speaker laid in
    the same round."""
    rounds: Counter[tuple[int, int]] = Counter()
    said, laid = [], set()
    for views, names in _watch(ZOMBIES, bot, games, seed):
        seen = views.observe(["window.before_planning", "count"]).tolist()
        speakers = zip(views.rows.tolist(), views.seat.tolist(), strict=True)
        for speaker, (opening, has_spoken), name in zip(speakers, seen, names, strict=True):
            rounds[speaker] += bool(opening and not has_spoken)
            block, _, deed = name.partition(".")
            if block == "intend":
                said.append((speaker, rounds[speaker], deed))
            elif block == "plan":
                laid.add((speaker, rounds[speaker], deed))
    return len(said), sum(promise in laid for promise in said)

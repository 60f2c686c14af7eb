"""Checks that no secret reaches a seat that should not know it."""

import pickle
from typing import Any

import numpy as np

from dreadzoo.adapters.batch import BatchEnv
from dreadzoo.bots.base import act_many
from dreadzoo.bots.loading import load_bot
from dreadzoo.engine.compiler.translation import clear
from dreadzoo.engine.runtime.batches import PositionBatch, ViewBatch
from dreadzoo.engine.runtime.position import Position, game_of
from dreadzoo.engine.runtime.rows import state_of
from dreadzoo.engine.runtime.single import SingleGame
from dreadzoo.testing.play import Options, check_position, positions, record_of, require

_SEEDS = 0, 1


def sight(position: Position, agent: str, with_history: bool = True) -> dict[str, Any]:
    """Everything that reaches one agent. The estimates are written after the facts, so "assisted"
    stands for every selection."""
    game, view, seen = game_of(position), position.view(agent), position.observe(agent)
    seat = game.variant.seat_of(agent)
    found = {
        "agent to act": position.agent,
        "observation": seen["observation"].tobytes(),
        "assisted observation": view.observe("assisted").tobytes(),
        "mask": seen["action_mask"].tolist(),
        "events": view.events(),
        "text": view.text(),
        "record": SingleGame.known_to(game, 0, seat).states.tobytes(),
    }
    return found | {"history": view.history(), "key": view.key()} if with_history else found


def require_same_sight(one: dict[str, Any], other: dict[str, Any], agent: str) -> None:
    differing = [part for part in one if one[part] != other[part]]
    require(not differing, f"{agent} can tell the positions apart by: {', '.join(differing)}")


def resampling_varies(game: str, options: Options, bot: str) -> bool:
    """Resampling keeps what a seat knows and the invariants, and forgets the rest. Says whether it
    ever varied a secret, as it must in a game that has any."""
    varied = False
    for seed in _SEEDS:
        for turn, (position, _) in enumerate(positions(game, options, bot, seed, limit=300)):
            if turn > 8 and turn % 7:
                continue
            agents, with_history = position.agents, turn % 28 == 0
            for agent in {position.view().agent, agents[turn % len(agents)]}:
                sample = position.resample(agent, seed=turn)
                check_position(sample)
                one, other = (sight(each, agent, with_history) for each in (position, sample))
                require_same_sight(one, other, agent)
                again, direct = (
                    sample.resample(agent, turn + 1),
                    position.view(agent).resample(turn + 1),
                )
                require(record_of(again) == record_of(direct), "a resample remembers its source")
                varied |= _without_stream(sample) != _without_stream(direct)
    return varied


def check_resampling(game: str, options: Options, bot: str) -> None:
    resampling_varies(game, options, bot)


def _without_stream(position: Position) -> bytes:
    game = game_of(position.clone())
    clear(state_of(game.variant, game.states).hidden.stream)
    return game.states.tobytes()


def check_next_asked_is_public(game: str, options: Options, bot: str) -> None:
    """Whatever the other seats hold, a move that all see alike leads to the same seat being asked.

    Moves whose public results differ are passed over: those have shown something.
    """
    seed = looked_at = 0
    while seed < len(_SEEDS) or looked_at < 50:
        for turn, (position, action) in enumerate(positions(game, options, bot, seed, limit=300)):
            agent, looked_at = position.view().agent, looked_at + 1
            truth, sample = position.clone(), position.resample(agent, seed=turn + seed)
            known, drawn = (state_of(g.variant, g.states) for g in map(game_of, (truth, sample)))
            drawn.hidden.stream = known.hidden.stream
            truth.apply(action)
            sample.apply(action)
            if truth.view(agent).events() == sample.view(agent).events():
                require(truth.agent == sample.agent, f"who is asked after move {turn} is a secret")
        seed += 1


def _shown(game: str, views: ViewBatch) -> dict[str, Any]:
    worlds = views.resample(1, seed=0)
    return {
        "seats": views.seat.tolist(),
        "observations": views.observe("assisted").tobytes(),
        "sparse observations": [part.tobytes() for part in views.observe(sparse=True)],
        "masks": views.action_mask.tobytes(),
        "texts": [view.text() for view in views],
        "keys": [view.key() for view in views],
        "resampled worlds": [record_of(world) for world in worlds],
        "scripted actions": act_many(load_bot(game, "scripted", seed=0), views).tolist(),
    }


def check_view_batches(game: str, options: Options, bot: str) -> None:
    """A window on the true games shows the same as one on games with other secrets."""
    batch, player = BatchEnv(game, 3, seed=2, **options), load_bot(game, bot, seed=2)
    batch.reset()
    for turn in range(121):
        if turn % 40 == 0:
            seats = None if turn % 80 else np.arange(3) % len(batch.agents)
            views = batch.views(seats=seats)
            others = PositionBatch.of(view.resample(seed=turn) for view in views)
            truth = _shown(game, views)
            require_same_sight(truth, _shown(game, others.views(seats=seats)), "a ViewBatch")
        batch.step(act_many(player, batch.views()), observe=False)
    sent = pickle.loads(pickle.dumps(batch.views()))
    require_same_sight(_shown(game, batch.views()), _shown(game, sent), "a pickled ViewBatch")

"""Checks that each row of a batch operation equals the same operation on a single game."""

from dataclasses import fields

import numpy as np

from dreadzoo.adapters.aec import AECGame
from dreadzoo.adapters.batch import BatchEnv
from dreadzoo.bots.base import act_many
from dreadzoo.bots.loading import load_bot
from dreadzoo.engine.core.selections import SELECTIONS, select
from dreadzoo.engine.runtime.batches import PositionBatch
from dreadzoo.engine.runtime.observations import SparseRows
from dreadzoo.engine.runtime.position import View
from dreadzoo.engine.runtime.rows import Floats
from dreadzoo.engine.runtime.threads import WORTH_A_THREAD
from dreadzoo.testing.play import Options, record_of, require, require_equal

_ROWS = 3


def _require_same_view(one: View, other: View) -> None:
    require(one.agent == other.agent, "the agents to act differ")
    require_equal(one.observation, other.observation, "observations")
    require_equal(one.action_mask, other.action_mask, "masks")
    require(one.history() == other.history(), "histories differ")
    require(one.key() == other.key(), "keys differ")


def check_rows(game: str, options: Options, bot: str) -> None:
    """Some rows are stepped at a time, each beside an environment that plays the same games."""
    options = options | {"max_decisions": 70}
    batch, player = BatchEnv(game, _ROWS, seed=[4, 5, 6], **options), load_bot(game, bot, seed=0)
    envs = [AECGame(game, **options) for _ in range(_ROWS)]
    batch.reset()
    for row, env in enumerate(envs):
        env.reset(seed=4 + row)
    random = np.random.default_rng(0)
    for turn in range(120):
        rows = np.flatnonzero(random.random(_ROWS) < 0.8)
        actions = act_many(player, batch.views(rows))
        step = batch.step(actions, rows)
        for index, row in enumerate(rows.tolist()):
            env = envs[row]
            env.step(actions[index])
            if step.terminated[index] or step.truncated[index]:
                last = batch.final_positions([row])
                require(record_of(last[0]) == record_of(env.position()), "last positions differ")
                require_equal(last.state()[0], env.state(), "last states")
                env.reset()
            require_equal(step.observation[index], env.view().observation, "observations")
        if turn % 17 == 0:
            copies, states, views = batch.positions(), batch.state(), batch.views()
            for row, env in enumerate(envs):
                require(record_of(copies[row]) == record_of(env.position()), "positions differ")
                require_equal(states[row], env.state(), "states")
                _require_same_view(views[row], env.view())


def check_position_batches(game: str, options: Options, bot: str) -> None:
    batch, player = BatchEnv(game, 2, seed=7, **options), load_bot(game, bot, seed=0)
    batch.reset()
    for _ in range(25):
        batch.step(act_many(player, batch.views()), observe=False)
    seeds, views = np.arange(4).reshape(2, 2), batch.views()
    worlds = views.resample(2, seeds)
    singles = [views[row].resample(seed) for row in range(2) for seed in seeds[row]]
    for turn in range(60):
        if turn == 20:
            worlds = PositionBatch.of(singles)[::-1][[3, 2, 1, 0]]
        actions = act_many(player, worlds.views())
        worlds.apply(actions)
        for row, single in enumerate(singles):
            if not single.done:
                single.apply(actions[row])
            require(record_of(worlds[row]) == record_of(single), "positions differ")
            require(worlds.done[row] == single.done, "endings differ")
            require_equal(worlds.returns[row], list(single.returns.values()), "returns")
            if turn % 19 == 0:
                view = worlds.views()[row]
                _require_same_view(view, single.view(view.agent))
        progress = worlds.progress
        require(0 <= progress.min() <= progress.max() <= 1, "a seat's progress is not in [0, 1]")


def _densified(sparse: SparseRows, width: int) -> Floats:
    require(sparse.values.all(), "a sparse observation holds a zero")
    counts = np.diff(sparse.indptr)
    dense = np.zeros((len(counts), width), np.float32)
    dense[np.arange(len(counts)).repeat(counts), sparse.indices] = sparse.values
    return dense


def check_selections(game: str, options: Options, bot: str) -> None:
    """A name has the same value in every selection, and each layout covers its selection."""
    batch, player = BatchEnv(game, 8, seed=8, sparse=True, **options), load_bot(game, bot, seed=0)
    places = {name: n for n, name in enumerate(select(batch.variant.game, "assisted").names)}
    step = batch.reset()
    for turn in range(100):
        views = batch.views()
        assert isinstance(step.observation, SparseRows)
        dense = _densified(step.observation, len(batch.observation_names))
        require_equal(dense, views.observation, "sparse and dense observations")
        for name in SELECTIONS if turn % 20 == 0 else ():
            selection, dense = select(batch.variant.game, name), views.observe(name)
            columns = [places[each] for each in selection.names]
            require_equal(dense, views.observe("assisted")[:, columns], f"{name} and assisted")
            sparse = views.observe(name, sparse=True)
            require_equal(dense, _densified(sparse, len(columns)), f"sparse and dense {name}")
            groups = [
                group.reshape(len(dense), -1) for group in selection.layout.split(dense).values()
            ]
            require_equal(dense, np.concatenate(groups, axis=1), f"{name} and its groups")
        step = batch.step(act_many(player, views))


def check_threads(game: str, options: Options, bot: str) -> None:
    """Dense under random play; sparse, and with opponents, under any other."""
    size = 3 * WORTH_A_THREAD + 1
    options = options | ({} if bot == "random" else {"sparse": True, "opponents": bot})
    batches = [BatchEnv(game, size, seed=2, threads=threads, **options) for threads in (1, 3)]
    steps = [batch.reset() for batch in batches]
    for _ in range(20):
        for field in fields(steps[0]):
            one, other = (getattr(step, field.name) for step in steps)
            for pair in zip(one, other, strict=True) if isinstance(one, tuple) else [(one, other)]:
                require_equal(*pair, f"with 1 and with 3 threads, the steps' {field.name}")
        steps = [batch.step(batch.sample_actions()) for batch in batches]

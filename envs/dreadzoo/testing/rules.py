"""Checks of one game at a time: its masks, invariants, observations and copies."""

import copy
import pickle
import random
import tempfile
import warnings
from pathlib import Path

import numpy as np

from dreadzoo.adapters.aec import AECGame
from dreadzoo.adapters.batch import BatchEnv
from dreadzoo.bots.base import act_many
from dreadzoo.bots.loading import load_bot
from dreadzoo.engine.core.actions import WAIT
from dreadzoo.engine.runtime.position import game_of, load_position
from dreadzoo.engine.runtime.position_file import named_state
from dreadzoo.engine.runtime.rows import state_of
from dreadzoo.testing.play import (
    Options,
    changed,
    check_position,
    positions,
    record_of,
    require,
    require_equal,
)

_LONGEST_GAME = 20_000


def check_pettingzoo(game: str, options: Options, bot: str) -> None:
    from pettingzoo.test import api_test, seed_test

    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", category=UserWarning, module="pettingzoo")
        if bot == "random":
            api_test(AECGame(game, **changed(options, max_decisions=150)), num_cycles=100)
        else:
            seed_test(lambda: AECGame(game, **options), num_cycles=30)


def check_masks(game: str, options: Options, bot: str) -> None:
    chooser = random.Random(0)
    for position, _ in positions(game, options, bot, limit=150):
        mask, before = position.view().action_mask, record_of(position)
        require_equal(position.legal_actions(), np.flatnonzero(mask), "the mask and the actions")
        require(not mask[WAIT], "a question offers wait, which is for the seats that are not asked")
        for action in position.legal_actions():
            after = position.clone()
            after.apply(action)
            check_position(after)
        try:
            position.apply(chooser.choice(np.flatnonzero(mask == 0).tolist()))
        except ValueError:
            require(record_of(position) == before, "an illegal action changed the game")
        else:
            raise AssertionError("an illegal action was played")
        for other in set(position.agents) - {position.agent}:
            require(position.view(other).legal_actions() == [WAIT], f"{other} may act out of turn")


def check_invariants(game: str, options: Options, bot: str, games: int = 24) -> None:
    batch = BatchEnv(game, games, seed=0, **changed({"max_decisions": _LONGEST_GAME}, **options))
    player = load_bot(game, bot, seed=0)
    batch.reset()
    while len(rows := np.flatnonzero(batch.game_numbers < games)):
        step = batch.step(act_many(player, batch.views(rows)), rows, observe=False)
        batch.positions(rows).check()
        if len(ended := rows[step.terminated | step.truncated]):
            batch.final_positions(ended).check()


def check_observations(game: str, options: Options, bot: str) -> None:
    """The memoryless observation is part of the others, so it must tell questions apart."""
    batch = BatchEnv(game, 16, seed=1, **changed(options, observation="assisted"))
    player, masks = load_bot(game, bot, seed=1), dict[int, bytes]()
    step = batch.reset()
    for turn in range(600):
        views, ended = batch.views(), np.flatnonzero(step.terminated | step.truncated)
        arrays = {"observation": np.asarray(step.observation)}
        if turn % 20 == 0:
            arrays["state"] = batch.state()
        if len(ended):
            arrays["last observation"] = batch.final_observations(ended)
        for what, values in arrays.items():
            require(
                0 <= values.min() <= values.max() <= 1, f"a value of the {what} is not in [0, 1]"
            )
        for seen, mask in zip(views.observe("memoryless"), step.action_mask, strict=True):
            earlier = masks.setdefault(hash(seen.tobytes()), mask.tobytes())
            if earlier != mask.tobytes():
                differing = np.array(batch.action_names)[np.frombuffer(earlier, np.int8) != mask]
                raise AssertionError(
                    f"two questions look alike, but only one allows each of {differing}"
                )
        step = batch.step(act_many(player, views))


def check_interfaces_agree(game: str, options: Options, bot: str) -> None:
    options = options | {"shaping": 0.5, "max_decisions": 60 if bot == "random" else 150}
    options["observation"] = "raw" if bot == "random" else "assisted"
    envs = [AECGame(game, **options), AECGame(game, **changed(options, compiled=False))]
    batch = BatchEnv(game, 1, seed=3, **options)
    bots = [load_bot(game, bot, seed=4) for _ in envs]
    step = batch.reset()
    for env in envs:
        env.reset(seed=3)
    for _ in range(200):
        action, plain = (each.act(env.view()) for each, env in zip(bots, envs, strict=True))
        require(action == plain, f"the {bot} bot's compiled and uncompiled actions differ")
        for env in envs:
            require(record_of(env.position()) == record_of(batch.positions()[0]), "records differ")
            require(env.agent_selection == step.agent[0], "the agents to act differ")
            seen = env.observe(env.agent_selection)
            require_equal(seen["observation"], step.observation[0], "observations")
            require_equal(seen["action_mask"], step.action_mask[0], "masks")
            env.step(action)
        step = batch.step([action])
        for env in envs:
            rewards = list(env.rewards.values())
            require(np.allclose(rewards, step.rewards[0], atol=1e-6), "rewards differ")
            require(set(env.terminations.values()) == {step.terminated[0]}, "endings differ")
            require(set(env.truncations.values()) == {step.truncated[0]}, "truncations differ")
            if step.terminated[0] or step.truncated[0]:
                last = [env.observe(agent)["observation"] for agent in env.agents]
                require_equal(last, batch.final_observations(0)[0], "last observations")
                env.reset()


def check_saving(game: str, options: Options, bot: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for turn, (position, action) in enumerate(positions(game, options, bot, limit=160)):
            if turn % 80 in (0, 53):
                position.save(path := Path(folder, "position.json"))
                pair, variant = (position.clone(), load_position(path)), game_of(position).variant
                one, other = (
                    named_state(variant, state_of(variant, game_of(p).states)) for p in pair
                )
                require(one == other, "a saved position opens as another")
                for each in pair:
                    each.apply(action)
                require(
                    record_of(pair[0]) == record_of(pair[1]), "a saved position goes on otherwise"
                )


def check_copies(game: str, options: Options, bot: str) -> None:
    env, player = AECGame(game, **options), load_bot(game, bot, seed=0)
    env.reset(seed=5)
    for turn in range(30):
        twin = copy.deepcopy(env) if turn % 15 else pickle.loads(pickle.dumps(env))
        clone, before, action = env.position(), record_of(env.position()), player.act(env.view())
        twin.step(action)
        clone.apply(action)
        require(record_of(env.position()) == before, "playing a copy changed the game")
        env.step(action)
        records = {record_of(each) for each in (env.position(), twin.position(), clone)}
        require(len(records) == 1, "a copy goes on otherwise")
        require(env.view().key() == twin.view().key(), "a copy has another history")
        if clone.done:
            env.reset()
            twin.reset()
            require(record_of(env.position()) == record_of(twin.position()), "next deals differ")

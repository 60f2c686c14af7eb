"""Other libraries' games under random play, with observation and mask produced each decision."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

NUM_ENVS = 1024
"""The games in a batch, ours or a peer's."""
PGX_STEPS = 8
"""The steps in one call into Pgx."""


@dataclass
class Contender:
    name: str
    observation_size: int
    play: Callable[[], tuple[int, int]]
    """Plays on for a moment, and gives the decisions made and the games ended."""


def open_spiel(name: str) -> Contender:
    import pyspiel

    game, chooser = pyspiel.load_game(name), random.Random(0)

    def play() -> tuple[int, int]:
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                outcomes, odds = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(chooser.choices(outcomes, odds)[0])
            else:
                state.observation_tensor()
                state.legal_actions_mask()
                state.apply_action(chooser.choice(state.legal_actions()))
                decisions += 1
        return decisions, 1

    return Contender(f"OpenSpiel {name}", game.observation_tensor_size(), play)


def pgx_batch(name: str) -> Contender:
    """Pgx on the CPU, vmapped, with its own auto-reset and as many threads as XLA likes.

    Sampling and several steps go into one jitted call, which is quicker than a call for each step.
    The call returns every step's observations and masks, so XLA cannot leave them out.
    """
    import jax
    import pgx
    from pgx.experimental import auto_reset

    jax.config.update("jax_platforms", "cpu")
    env = pgx.make(name)
    step = jax.vmap(auto_reset(env.step, env.init))

    def decide(state: Any, key: Any) -> tuple[Any, Any]:
        # One draw for each game; Pgx's `act_randomly` makes one for each action.
        keys, counts = jax.random.split(key, NUM_ENVS + 1), state.legal_action_mask.cumsum(axis=1)
        drawn = jax.random.uniform(keys[0], (NUM_ENVS, 1)) * counts[:, -1:]
        state = step(state, (counts > drawn).argmax(axis=1), keys[1:])
        return state, (state.observation, state.legal_action_mask, state.terminated)

    def run(state: Any, key: Any) -> tuple[Any, Any, Any]:
        keys = jax.random.split(key, PGX_STEPS + 1)
        return keys[0], *jax.lax.scan(decide, state, keys[1:])

    key, jitted = jax.random.key(0), jax.jit(run)
    state = jax.jit(jax.vmap(env.init))(jax.random.split(jax.random.key(1), NUM_ENVS))

    def play() -> tuple[int, int]:
        nonlocal key, state
        key, state, (_, _, ended) = jax.block_until_ready(jitted(state, key))
        return PGX_STEPS * NUM_ENVS, int(np.asarray(ended).sum())

    for _ in range(3):  # Compiles, and lets the games drift apart.
        play()
    return Contender(f"Pgx {name}", state.observation[0].size, play)


def aec(name: str, env: Any) -> Contender:
    """Any AEC environment, ours too, through the usual loop."""
    chooser = random.Random(0)
    env.reset(seed=0)

    def play() -> tuple[int, int]:
        env.reset()
        decisions = 0
        for _ in env.agent_iter():
            seen, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(chooser.choice(seen["action_mask"].nonzero()[0].tolist()))
                decisions += 1
        return decisions, 1

    shape = env.observation_space(env.possible_agents[0])["observation"].shape
    return Contender(name, int(np.prod(shape)), play)


def pettingzoo_hanabi() -> Contender:
    from pettingzoo.classic.hanabi import hanabi

    return aec("PettingZoo hanabi_v5", hanabi.env())

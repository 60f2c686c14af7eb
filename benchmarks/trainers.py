"""The built-in trainer against MaskablePPO, as Dead by Daylight's Killer, from random weights.

Both get the same observation, layers, shaping and tuning runs, and one thread. Their schedules
follow CPU time, so each ends on its budget. MaskablePPO then has ten minutes, and the built-in one
a quarter. Finished runs are kept in `--out`, so a stopped benchmark goes on where it was.
"""

import argparse
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import numpy as np

import dreadzoo
from benchmarks.markdown import table
from benchmarks.stored import once
from dreadzoo_training.algorithms import make_learner
from dreadzoo_training.config import make_config

GAME, OBSERVATION, SHAPING, TEMPERATURE, GAMES = "dead_by_daylight", "v0", 4.0, 0.3, 4000
TUNING_SECONDS, TUNING_SEED, SEEDS = 75, 100, (0, 1, 2)
SECONDS = {"sb3": 600, "ppo": 150}

_SB3 = {"agent": "killer", "num_envs": 512, "n_steps": 32, "ent_coef": [0.03, 0.01]}
_PPO = {
    "num_envs": 1024,
    "batch": 16_384,
    "epochs": 1,
    "entropy": [0.03, 0.01],
    "optimiser": "soap",
}
CANDIDATES: dict[str, list[dict[str, Any]]] = {
    "sb3": [
        _SB3 | {"n_epochs": 1, "batch_size": 1024, "learning_rate": [2e-3, 0], "gae_lambda": 0.8},
        _SB3 | {"n_epochs": 2, "batch_size": 2048, "learning_rate": [3e-3, 0], "gae_lambda": 0.7},
        _SB3 | {"n_epochs": 3, "batch_size": 1024, "learning_rate": [1e-3, 0], "gae_lambda": 0.8},
    ],
    "ppo": [
        _PPO | {"keep": 0.5, "minibatch": 1024, "learning_rate": [6e-3, 0], "gae_lambda": 0.8},
        _PPO | {"keep": 0.5, "minibatch": 2048, "learning_rate": [1.2e-2, 0], "gae_lambda": 0.7},
        _PPO | {"keep": 0.75, "minibatch": 1024, "learning_rate": [4e-3, 0], "gae_lambda": 0.6},
    ],
}

Run = tuple[Path, str, dict[str, Any], int, int]
"""The folder for results, the trainer, its settings, the seconds and the seed."""


def train(algo: str, own: dict[str, Any], seconds: int, seed: int) -> dict[str, Any]:
    shared = {"game": GAME, "observation": OBSERVATION, "shaping": SHAPING}
    seats = {"matches": [{"bots": {"survivor": "scripted"}}]} if algo == "ppo" else {}
    config = make_config(shared | seats, {"algo": algo, algo: own})
    make_learner(config, seed).advance(0)  # Compiling is on nobody's clock.
    learner = make_learner(config, seed)
    began, steps = time.process_time(), 0
    policy = learner.policy()
    while (used := (time.process_time() - began) / seconds) < 1:
        policy = learner.policy()  # The update that passes the budget does not count.
        steps += learner.advance(int(used * config.steps)).steps
    names = learner.spaces.observation_names
    bot = dreadzoo.TrainedBot(learner.game, policy, seed, TEMPERATURE, names)
    result = dreadzoo.evaluate(GAME, {"killer": bot}, games=GAMES, seed=1000 + seed)
    return {"steps": steps, "wins": result.score("killer").wins.rate, "shaped": shaped_return(bot)}


def shaped_return(bot: dreadzoo.TrainedBot) -> float:
    """The mean of what both trainers maximise. A short run wins too seldom to be judged by that."""
    envs = dreadzoo.vector_env(
        GAME, 1024, agent="killer", skip_forced=True, shaping=SHAPING, observation=OBSERVATION
    )
    observations, info = envs.reset(seed=2000)
    totals, playing = np.zeros(envs.num_envs), np.ones(envs.num_envs, np.bool_)
    while playing.any():
        actions = bot.act_batch(observations, info["action_mask"])
        observations, rewards, terminated, truncated, info = envs.step(actions)
        totals += rewards * playing
        playing &= ~(terminated | truncated)
    return float(totals.mean())


def measure(run: Run) -> dict[str, Any]:
    folder, *about = run
    return once(folder, about, lambda: train(*run[1:]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("runs/trainers"))
    parser.add_argument("--workers", type=int, default=2)
    arguments = parser.parse_args()
    out, best = arguments.out, {}
    with ProcessPoolExecutor(arguments.workers, get_context("spawn")) as pool:
        for algo, candidates in CANDIDATES.items():
            runs = [(out, algo, own, TUNING_SECONDS, TUNING_SEED) for own in candidates]
            returns = [result["shaped"] for result in pool.map(measure, runs)]
            best[algo] = candidates[int(np.argmax(returns))]
            print(f"{algo}: shaped returns {np.round(returns, 3)}; {best[algo]}", flush=True)
        finals = {
            algo: pool.map(measure, [(out, algo, best[algo], SECONDS[algo], s) for s in SEEDS])
            for algo in ("ppo", "sb3")
        }
        results = {algo: list(pending) for algo, pending in finals.items()}
    lines, means = [["Trainer", "CPU seconds", "Steps", "Wins by seed", "Mean"]], {}
    for algo, own in results.items():
        steps, wins = ([result[key] for result in own] for key in ("steps", "wins"))
        means[algo], by_seed = statistics.mean(wins), ", ".join(f"{each:.1%}" for each in wins)
        spent = str(SECONDS[algo]), f"{statistics.mean(steps):,.0f}"
        lines.append([algo, *spent, by_seed, f"{means[algo]:.1%}"])
    print(f"\n{table(lines)}")
    if means["ppo"] < means["sb3"]:
        sys.exit("below the target: MaskablePPO's strength in a quarter of its time")


if __name__ == "__main__":
    main()

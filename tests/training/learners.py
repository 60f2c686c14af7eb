"""Small learners, and rollouts in a form that is easy to look at."""

import csv

import numpy as np

from dreadzoo.bots.bot_file import write_bot
from dreadzoo_training import algorithms, train
from dreadzoo_training.config import make_config
from kuhn_poker import GAME
from tests.bots.networks import constant_policy

SMALL = {"num_envs": 16, "batch": 400, "minibatch": 100}


def small(algo="ppo"):
    """Settings under which an update of `algo` takes a few hundred steps."""
    if algo == "sb3":
        return {"algo": algo, "sb3": {"num_envs": 32, "n_steps": 8, "batch_size": 128}}
    return {"algo": algo, "ppo" if algo == "mappo" else algo: SMALL}


def make_learner(game="kuhn_poker", algo="ppo", seed=0, **settings):
    return algorithms.make_learner(make_config({"game": game, **small(algo)}, settings), seed)


def short_run(out, steps=3072, **settings):
    return train("kuhn_poker", out=out, steps=steps, quiet=True, **settings)


def played_actions(learner, rollout, rows):
    legal = learner.collector.inputs_of(rows).legal
    return legal.actions[legal.starts[:-1] + rollout.decisions.choices[rows]]


def always(action, tmp_path):
    """A Kuhn poker bot's file."""
    write_bot(tmp_path / action.name, GAME, constant_policy(np.eye(3)[action]), temperature=0)
    return str(tmp_path / action.name)


def logged(folder, column="steps"):
    with (folder / "progress.csv").open() as file:
        return [float(row[column]) for row in csv.DictReader(file) if row.get(column)]


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != ".lock")
    return {path: path.read_bytes() for path in files}

"""Algorithms for Kuhn poker, written as a user would write them."""

import os
import signal
import time
from pathlib import Path

import dreadzoo_training
from kuhn_poker import Act


class Always:
    def __init__(self, action):
        self.action = action

    def act(self, view):
        return int(self.action)


def attempts(folder):
    """The process of each attempt so far at the job that works in this folder."""
    path = folder / "attempts.txt"
    return [int(line) for line in path.read_text().split()] if path.exists() else []


def _note_attempt(job):
    with (job.folder / "attempts.txt").open("a") as file:
        print(os.getpid(), file=file)
    return len(attempts(job.folder))


def learns_to_bet(job):
    _note_attempt(job)
    for steps in range(0, job.steps, job.steps // 20):
        job.report(steps, Always(Act.BET if 2 * steps > job.steps else Act.PASS))
    return Always(Act.BET)


def fails_while_flagged(job):
    if job.seed == 1 and Path(job.settings["flag"]).exists():
        raise ZeroDivisionError("a bug in the algorithm")
    return learns_to_bet(job)


def notes_and_fails(job):
    _note_attempt(job)
    raise ZeroDivisionError("a bug in the algorithm")


def never_stops(job):
    env = job.batch_env(50)
    env.reset()
    while True:
        env.step(env.sample_actions())
        job.report(job.steps_used, Always(Act.BET))


def dies_late_once(job):
    """Notes each of its steps in `log`, and with `keeps` also leaves a file in its folder."""
    log, env = Path(job.settings["log"]), job.batch_env(1000)
    first = not log.exists()
    env.reset()
    while job.steps_used < job.steps:
        env.step(env.sample_actions())
        with log.open("a") as file:
            print(job.steps_used, file=file)
        if job.settings["keeps"]:
            (job.folder / "weights").touch()
        if first and job.steps_used == 7000:
            os.kill(os.getpid(), signal.SIGKILL)
    return Always(Act.BET)


def returns_nothing(job):
    pass


def always_dies(job):
    _note_attempt(job)
    os.kill(os.getpid(), signal.SIGKILL)


def stalls_once(job):
    """Trains with the built-in PPO. Seed 0's first attempt stands still halfway, to be killed."""
    first = _note_attempt(job) == 1

    def watch(steps, bot):
        with (job.folder / "updates.txt").open("a") as file:
            print(steps, file=file)
        job.report(steps, bot)
        if first and job.seed == 0 and 2 * steps >= job.steps:
            (job.folder / "stalled").touch()
            time.sleep(job.settings.get("seconds", 600))

    return dreadzoo_training.train(
        job.game,
        out=job.folder,
        resume=not first,
        quiet=True,
        on_update=watch,
        steps=job.steps,
        seed=job.seed,
        checkpoint_seconds=0,
    )

"""A training run from start to finish, whichever algorithm does the learning."""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from operator import attrgetter
from pathlib import Path
from typing import Any

import numpy as np
import torch

from dreadzoo.bots.loading import BOT_FILE
from dreadzoo.bots.tensor_file import Tensors
from dreadzoo.bots.trained import TrainedBot
from dreadzoo.engine.content.files import StrPath
from dreadzoo.engine.core.registry import find_game
from dreadzoo.engine.runtime.variant import configure
from dreadzoo_training.checkpoint import RUN_FILE, Counters, read_checkpoint, write_checkpoint
from dreadzoo_training.config import (
    Config,
    best_response,
    is_config_file,
    make_config,
    read_settings,
)
from dreadzoo_training.learner import Learner
from dreadzoo_training.logs import Logs
from dreadzoo_training.ppo.learner import PPOLearner
from dreadzoo_training.progress import show_progress

_LOG_ROWS = 100
_FILES = RUN_FILE, BOT_FILE, "progress.csv", "config.json", "curve.png"


def train(
    target: StrPath,
    /,
    *,
    out: StrPath | None = None,
    resume: bool = False,
    quiet: bool = False,
    exploit: StrPath | None = None,
    agents: Sequence[str] = (),
    on_update: Callable[[int, TrainedBot], None] | None = None,
    **settings: Any,
) -> Path:
    """Train a bot for a game, or as a TOML config says, and return the path of the bot's file.

    Further keywords override the config: `steps=10_000`, `algo="sb3"`, `ppo={"epochs": 4}`.
    Ctrl-C saves the run and then raises KeyboardInterrupt; `resume=True` carries on from there.
    With `exploit`, the learner plays only `agents` (by default the first), and that bot the rest.
    `on_update(steps, bot)` is called after each update, before its checkpoint.
    """
    config = make_config(read_settings(target), settings)
    folder = Path("runs", config.game) if out is None else Path(out)
    counters, tensors = Counters(), None
    if resume and (folder / RUN_FILE).exists():
        header, tensors = read_checkpoint(folder, find_game(config.game))
        if not is_config_file(target):
            config = make_config(header.config, settings)
        _check_resumable(make_config(header.config, {}), config)
        counters = header.counters
    else:
        _check_unused(folder)
        if resume and not quiet:
            print(f"{folder} holds no run yet, so a new one starts", file=sys.stderr)
    if exploit is not None:
        config = best_response(config, exploit, agents)
    elif agents:
        raise ValueError("the learner's agents can be chosen only together with a bot to exploit")
    for options in config.option_sets:
        configure(config.game, options)

    with _torch_settings(config):
        learner = _make_learner(config, counters.steps, tensors)
        with _claim(folder), _stop_requests() as stop:
            _remove_drafts(folder)
            _run(config, folder, counters, learner, stop, quiet, on_update)
    if stop.is_set():
        raise KeyboardInterrupt(f"the run is saved in {folder}")
    return folder / BOT_FILE


def _run(
    config: Config,
    folder: Path,
    start: Counters,
    learner: Learner,
    stop: threading.Event,
    quiet: bool,
    on_update: Callable[[int, TrainedBot], None] | None,
) -> None:
    game, counters = find_game(config.game), start
    began, cpu_began = time.monotonic(), time.process_time()
    imitation = min(config.imitation.steps, config.steps) if config.algo == "ppo" else 0
    with (
        closing(Logs(folder, start.steps)) as logs,
        show_progress(game.title, start.steps, config.steps, quiet) as show,
    ):
        write_checkpoint(folder, config, counters, learner)
        saved, over = began, start.steps >= config.steps
        while not over:
            report = learner.iterate(counters.steps)
            logs.add(report)
            counters = Counters(
                steps=counters.steps + report.steps,
                seconds=start.seconds + time.monotonic() - began,
                cpu_seconds=start.cpu_seconds + time.process_time() - cpu_began,
            )
            if on_update is not None:
                bot = TrainedBot(game, learner.policy(), config.seed, config.temperature)
                on_update(counters.steps, bot)
            over = counters.steps >= config.steps or stop.is_set()
            saving = over or time.monotonic() - saved >= config.checkpoint_seconds
            if saving or logs.unwritten_steps * _LOG_ROWS >= config.steps:
                show(logs.write_row(counters))
            if saving:
                write_checkpoint(folder, config, counters, learner)
                logs.draw_curve(game.title, imitation)
                saved = time.monotonic()


def _make_learner(config: Config, steps_done: int, tensors: Tensors | None) -> Learner:
    # Derived, so that training meets neither its own earlier deals nor those of an evaluation.
    seed = int(np.random.default_rng([config.seed, steps_done, 1]).integers(2**32))
    learner: Learner
    if config.algo == "sb3":
        from dreadzoo_training.sb3.learner import SB3Learner

        if config.start_from is not None:
            raise ValueError('start_from works only with algo="ppo"')
        learner = SB3Learner(config, seed)
    else:
        learner = ppo = PPOLearner(config, seed)
        if config.start_from is not None and tensors is None:
            ppo.start_from(config.start_from)
    if tensors is not None:
        learner.restore(tensors)
    return learner


def _check_unused(folder: Path) -> None:
    for name in _FILES:
        if (folder / name).exists():
            advice = "resume that run, or choose" if name == RUN_FILE else "choose"
            raise ValueError(f"{folder} already holds a {name}; {advice} another folder")


def _remove_drafts(folder: Path) -> None:
    """Clear away the half-written files of a run that was killed."""
    for name in _FILES:
        for draft in folder.glob(f".{name}.*.tmp"):
            draft.unlink()


def _check_resumable(stored: Config, wanted: Config) -> None:
    for key in ("algo", "network", "ppo.optimiser"):
        if (before := attrgetter(key)(stored)) != (after := attrgetter(key)(wanted)):
            raise ValueError(f"a resumed run cannot change its {key} from {before} to {after}")


@contextmanager
def _torch_settings(config: Config) -> Iterator[None]:
    try:
        torch.zeros(1, device=config.device).cpu()
    except (RuntimeError, AssertionError, ImportError) as error:
        cause = str(error).partition("\n")[0]
        raise ValueError(f"the device {config.device!r} cannot be used: {cause}") from None
    threads = torch.get_num_threads()
    torch.set_num_threads(config.threads)
    torch.set_flush_denormal(True)  # Adam's moments for rare inputs decay into slow denormals.
    try:
        yield
    finally:
        torch.set_flush_denormal(False)
        torch.set_num_threads(threads)


@contextmanager
def _claim(folder: Path) -> Iterator[None]:
    """Keep a second run out of the folder. The system lifts the lock if this process dies."""
    folder.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        yield
        return
    import fcntl

    handle = os.open(folder, os.O_RDONLY)
    try:
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise ValueError(f"another run is training in {folder}") from None
        except OSError:
            pass  # Some network file systems have no locks.
        yield
    finally:
        os.close(handle)


@contextmanager
def _stop_requests() -> Iterator[threading.Event]:
    """Turn Ctrl-C and SIGTERM into a request to save and stop. A second one acts at once."""
    stop = threading.Event()

    def request(number: int, frame: object) -> None:
        if stop.is_set():
            raise KeyboardInterrupt
        stop.set()

    on_main = threading.current_thread() is threading.main_thread()
    signals = (signal.SIGINT, signal.SIGTERM) if on_main else ()
    previous = {number: signal.signal(number, request) for number in signals}
    try:
        yield stop
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)

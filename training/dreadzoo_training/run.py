"""A training run from start to finish, whichever algorithm does the learning."""

import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from dreadzoo import TrainedBot
from dreadzoo.bots.loading import BOT_FILE
from dreadzoo.engine.content.files import StrPath
from dreadzoo.engine.content.validation import canonical
from dreadzoo.engine.core.selections import select
from dreadzoo.engine.runtime.variant import configure
from dreadzoo_training.algorithms import make_learner
from dreadzoo_training.algorithms.base import Learner
from dreadzoo_training.algorithms.network_learner import NetworkLearner
from dreadzoo_training.checkpoint import Counters, RunHeader, read_checkpoint, write_checkpoint
from dreadzoo_training.config import best_response, game_of, is_config_file, read_settings
from dreadzoo_training.dependencies import bot_digest, dependencies
from dreadzoo_training.devices import check_device
from dreadzoo_training.folder import check_unused, claim, stamp_of
from dreadzoo_training.logs import Logs
from dreadzoo_training.progress import show_progress
from dreadzoo_training.resuming import check_dependencies, resumed_config
from dreadzoo_training.settings import Config
from dreadzoo_training.starting import new_run

_LOG_ROWS = 100

OnUpdate = Callable[[int, TrainedBot], None]


def train(
    target: StrPath,
    /,
    *,
    out: StrPath | None = None,
    resume: bool = False,
    quiet: bool = False,
    exploit: StrPath | None = None,
    agents: Sequence[str] = (),
    on_update: OnUpdate | None = None,
    **settings: Any,
) -> Path:
    """Train a bot for a game, or as a TOML config says, and return the path of the bot's file.

    Further keywords override the config: `steps=10_000`, `algo="mmd"`, `ppo={"epochs": 4}`.
    Ctrl-C saves the run and then raises KeyboardInterrupt; `resume=True` carries on from there.
    With `exploit`, the learner plays only `agents` (by default the first), and that bot the rest.
    `on_update(steps, bot)` is called after each update, before its checkpoint.
    """
    if agents and exploit is None:
        raise ValueError("the learner's agents can be chosen only together with a bot to exploit")

    def seated(config: Config) -> Config:
        return config if exploit is None else best_response(config, exploit, agents)

    written = read_settings(target)
    game_of(written)
    folder = Path("runs", canonical(written["game"])) if out is None else Path(out)
    stamp = stamp_of(folder)
    resumed = resume and stamp is not None
    if resumed:
        header, learner = _resume(target, settings, seated, folder)
    else:
        check_unused(folder)
        header, learner = _begin(target, settings, seated)
        if resume and not quiet:
            print(f"{folder} holds no run yet, so a new one starts", file=sys.stderr)
    with claim(folder, stamp), _stop_requests() as stop:
        _run(header, learner, folder, resumed, stop, quiet, on_update)
    if stop.is_set():
        raise KeyboardInterrupt(f"the run is saved in {folder}")
    return folder / BOT_FILE


def _checked(config: Config, steps_done: int) -> dict[str, str]:
    """What the rest of the run depends on."""
    check_device(config.device)
    for options in config.option_sets:
        configure(config.game, options)
    return dependencies(config.game, config.option_sets, config.bots(steps_done))


def _seed(config: Config, steps_done: int) -> int:
    """Derived, so that training meets neither its own earlier deals nor those of an evaluation."""
    return int(np.random.default_rng([config.seed, steps_done, 1]).integers(2**32))


def _begin(
    target: StrPath, overrides: Mapping[str, Any], seated: Callable[[Config], Config]
) -> tuple[RunHeader, Learner[Any]]:
    config, spaces, start = new_run(target, overrides)
    config = seated(config)
    depends_on, learner = _checked(config, 0), make_learner(config, _seed(config, 0), spaces)
    if start and isinstance(learner, NetworkLearner):
        start.load_into(learner.network, learner.config)
        learner.network.soften(learner.config.start_temperature)
        source = learner.config.start_from
        depends_on[f"start_from {source}"] = str(bot_digest(config.game, source))
    header = RunHeader(
        game=learner.game.versioned_name,
        revision=learner.game.revision,
        spaces=spaces,
        config=config.model_dump(mode="json"),
        config_file=read_settings(target) if is_config_file(target) else None,
        depends_on=depends_on,
    )
    return header, learner


def _resume(
    target: StrPath, overrides: Mapping[str, Any], seated: Callable[[Config], Config], folder: Path
) -> tuple[RunHeader, Learner[Any]]:
    written = read_settings(target)
    game, config_file = game_of(written), written if is_config_file(target) else None
    header, tensors = read_checkpoint(folder, game)
    config, steps = seated(resumed_config(header, config_file, overrides)), header.counters.steps
    depends_on = _checked(config, steps)
    check_dependencies(header, depends_on)
    learner = make_learner(config, _seed(config, steps), header.spaces)
    learner.restore(tensors)
    changes = {
        "game": game.versioned_name,
        "revision": game.revision,
        "config": config.model_dump(mode="json"),
        "config_file": header.config_file if config_file is None else config_file,
        "depends_on": header.depends_on | depends_on,
    }
    return header.model_copy(update=changes), learner


def _run(
    header: RunHeader,
    learner: Learner[Any],
    folder: Path,
    resumed: bool,
    stop: threading.Event,
    quiet: bool,
    on_update: OnUpdate | None,
) -> None:
    config, game, start = learner.config, learner.game, header.counters
    names = header.spaces.observation_names
    title = f"{game.title}, {config.algo} on {select(game, names).name or 'chosen values'}"
    began, cpu_began = time.monotonic(), time.process_time()
    with (
        closing(Logs(folder, start.steps)) as logs,
        show_progress(title, start.steps, config.steps, quiet) as show,
    ):

        def save() -> None:
            shaping = config.at(config.shaping, header.counters.steps)
            write_checkpoint(folder, header, learner.state(), learner.policy(), shaping)
            logs.write_config(header.config)

        # A stored run is replaced only once its new settings have led to a sound update.
        saved, over = began, start.steps >= config.steps
        if over or not resumed:
            save()
        while not over:
            report = learner.advance(header.counters.steps)
            logs.add(report)
            steps = header.counters.steps + report.steps
            seconds = start.seconds + time.monotonic() - began
            cpu_seconds = start.cpu_seconds + time.process_time() - cpu_began
            header = header.after(Counters(steps=steps, seconds=seconds, cpu_seconds=cpu_seconds))
            if on_update is not None:
                on_update(
                    steps,
                    TrainedBot(game, learner.policy(), config.seed, config.temperature, names),
                )
            over = steps >= config.steps or stop.is_set()
            saving = over or time.monotonic() - saved >= config.checkpoint_seconds
            if saving or logs.unwritten_steps * _LOG_ROWS >= config.steps:
                show(logs.write_row(header.counters))
            if saving:
                save()
                logs.draw_curve(title, min(config.first_step, config.steps))
                saved = time.monotonic()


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

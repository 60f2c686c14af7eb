"""Add the missing files of a folder in `stored/`: `python -m tests.compatibility.store FOLDER`.

It reads the folder's packs, configs and suite, and never replaces a file. No test runs it.
"""

import hashlib
import json
import os
import shutil
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

import numpy as np

import dreadzoo
from dreadzoo.bots.bot_file import write_bot
from dreadzoo.bots.mlp import Mlp
from dreadzoo.engine.core.registry import find_game
from dreadzoo_training import train
from dreadzoo_training.benchmark import run_benchmark
from tests.bots.networks import random_layers

OPTIONS = {
    "dead_by_daylight": {"mode": "bloodweb", "players": 4, "table_talk": True},
    "fear_of_the_dark": {"difficulty": "easy"},
    "touch_of_evil": {"players": 3, "advanced": True},
    "zombie_country": {"players": 2, "talk": "symbols"},
}
MOVES = 30
"""The decisions in each replay."""


def seen(position):
    """A digest of all that the seats observe and may do."""
    total = hashlib.sha256()
    for agent in position.agents:
        observed = position.observe(agent)
        total.update(np.rint(1000 * observed["observation"]).astype("<i2").tobytes())
        total.update(observed["action_mask"].tobytes())
    return total.hexdigest()[:8]


def odds(bot, game):
    """A bot's odds for the legal actions along a short game in which it has no say."""
    env, found = dreadzoo.env(game), []
    env.reset(seed=0)
    for turn in range(8):
        view = env.view()
        legal = view.legal_actions()
        found.append(bot.probabilities(view)[legal].round(7).tolist())
        bot.act(view)  # A recurrent bot remembers only the decisions that it has made.
        env.step(legal[turn % len(legal)])
    return found


def write_json(path, data):
    lines = (f" {json.dumps(key)}: {json.dumps(value)}" for key, value in data.items())
    Path(path).write_text("{\n" + ",\n".join(lines) + "\n}\n")


def play(env, bot, limit):
    """Each position of a game that is already reset."""
    positions = [env.position()]
    while not positions[-1].done and len(positions) <= limit:
        env.step(bot.act(env.view()))
        positions.append(env.position())
    return positions


def store_replay(name, game, start=None, **options):
    with tempfile.TemporaryDirectory() as folder:
        env = dreadzoo.env(game, record=folder, **OPTIONS[game], **options)
        env.reset(seed=1, options=start and {"position": start})
        positions = play(env, dreadzoo.load_bot(game, "scripted", seed=0), MOVES)
        env.close()
        shutil.copyfile(next(Path(folder).iterdir()), f"{name}.json")
    events = [
        [len(each.view(agent).events()) for each in positions] for agent in env.possible_agents
    ]
    return {
        f"{name} seen": [seen(each) for each in positions],
        f"{name} events": events,
        f"{name} returns": positions[-1].returns,
    }


def store_game(game):
    env, scripted = dreadzoo.env(game, **OPTIONS[game]), dreadzoo.load_bot(game, "scripted", seed=0)
    env.reset(seed=2)
    positions = play(env, scripted, 100_000)
    # Late in a game most fields are in use. The position stands within a round, if it can.
    late = positions[-MOVES // 2 - 1 : -MOVES // 4]
    next((each for each in late if each._since), late[0]).save("position.json")
    expected = store_replay("ending", game, dreadzoo.load_position("position.json"))
    expected |= store_replay("opening", game, content="pack.toml")
    rules = find_game(game)
    layers = random_layers([len(rules.observation_names), 2, len(rules.action_names)])
    policy = Mlp([(weights / 4, bias) for weights, bias in layers], "tanh")
    write_bot("bot.safetensors", rules, policy, options=[OPTIONS[game]], temperature=0.8)
    expected["odds"] = odds(dreadzoo.load_bot(game, "bot.safetensors"), game)
    write_json("expected.json", expected)


def store_run(config, folder):
    bot = train(config, out=folder, quiet=True)
    shutil.rmtree(folder / "tensorboard")
    (folder / "curve.png").unlink()
    game = json.loads((folder / "config.json").read_text())["game"]
    write_json(folder / "expected.json", {"odds": odds(dreadzoo.load_bot(game, bot), game)})


def store_benchmark(folder):
    run_benchmark("suite.toml", out=folder, workers=1, quiet=True)
    for work in list(folder.glob("jobs/*/*/*/work")):
        shutil.rmtree(work)
    for path in [*folder.glob("*.*"), *folder.rglob("spent.bin"), folder / "jobs/.lock"]:
        if path.name not in ("results.json", "results.md"):
            path.unlink(missing_ok=True)


def main():
    for game in OPTIONS:
        if Path(game).is_dir() and [path.name for path in Path(game).iterdir()] == ["pack.toml"]:
            with chdir(game):
                store_game(game)
    for config in sorted(Path("configs").glob("*.toml")):
        if not (folder := Path("runs", config.stem)).exists():
            store_run(config, folder)
    if Path("suite.toml").exists() and not Path("benchmark").exists():
        store_benchmark(Path("benchmark"))
    if not Path("evaluation.json").exists():
        scored = dreadzoo.evaluate("fear_of_the_dark", "scripted", games=30, difficulty="easy")
        Path("evaluation.json").write_text(scored.to_json())


if __name__ == "__main__":
    sys.path[:] = map(os.path.abspath, sys.path)
    with chdir(sys.argv[1]):
        main()

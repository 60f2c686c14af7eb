"""Files that a release wrote still open, whole. stored/README.md says how to add some."""

import csv
import json
import shutil
import sys
import tomllib
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from safetensors import safe_open

import dreadzoo
from dreadzoo.engine.drawing.picture import Picture
from dreadzoo.engine.drawing.sight import Sight
from dreadzoo_training import train
from dreadzoo_training.algorithms.sb3 import SB3Settings
from dreadzoo_training.benchmark import load_results, run_benchmark
from tests.compatibility.store import odds, seen
from tests.compatibility.surface import GAMES

STORED = Path(__file__).with_name("stored")


def each(pattern, name="path"):
    paths = sorted(STORED.glob(f"*/{pattern}"))
    assert paths, f"no stored file matches {pattern}"
    ids = [path.relative_to(STORED).as_posix() for path in paths]
    return pytest.mark.parametrize(name, paths, ids=ids)


def read(path):
    return json.loads(path.read_bytes())


def expected(path):
    return read(path.with_name("expected.json"))


def assert_holds(now, then, where="the file"):
    """All that was stored is still there. A later release may have added keys."""
    if isinstance(then, dict):
        for key, value in then.items():
            assert key in now, f"{where} has lost {key}"
            assert_holds(now[key], value, f"{where}.{key}")
    elif isinstance(then, list):
        assert len(now) == len(then), where
        for index, pair in enumerate(zip(now, then, strict=True)):
            assert_holds(*pair, f"{where}.{index}")
    else:
        assert now == (pytest.approx(then, abs=1e-5) if isinstance(then, float) else then), where


def assert_means_the_same(now, then):
    """Format 1 observed `v0`, and also stored the settings that its algorithm did not use."""
    if then["format"] == 1:
        then = then | {"format": 2, "observation": "v0"}
        if then["algo"] == "sb3":
            network = {
                key: then["network"][key] for key in ("hidden", "value_hidden", "activation")
            }
            then["sb3"] = SB3Settings(**then["sb3"]).model_dump(mode="json")
            unused = "start_from", "imitation", "ppo", "matches"
            then = {k: v for k, v in then.items() if k not in unused} | {"network": network}
        else:
            del then["sb3"]
    assert_holds(now, then)


def tensors_of(path):
    with safe_open(path, "numpy") as file:
        names = file.keys()
        return json.loads(file.metadata()["dreadzoo"]), {n: file.get_tensor(n) for n in names}


def test_every_game_has_files():
    assert {read(path)["game"] for path in STORED.glob("*/*/position.json")} == set(GAMES)


@each("**/bot.safetensors")
def test_a_bot_gives_the_stored_odds(path):
    game = tensors_of(path)[0]["game"]
    assert_holds(odds(dreadzoo.load_bot(game, path), game), expected(path)["odds"])


@each("*/position.json")
def test_a_position_keeps_every_field_and_goes_on_as_stored(path, tmp_path):
    position = dreadzoo.load_position(path)
    position.save(tmp_path / "again.json")
    assert_holds(read(tmp_path / "again.json"), read(path))

    sights = [seen(position)]
    for moment in read(path.with_name("ending.json"))["moments"][:-1]:
        legal = {position.action_name(action): action for action in position.legal_actions()}
        position.apply(legal[moment["action"]])
        sights.append(seen(position))
    assert sights == expected(path)["ending seen"]
    assert position.done
    assert position.returns == expected(path)["ending returns"]


@each("fear_of_the_dark/position.json")
def test_a_position_of_another_revision_opens_with_a_warning(path, tmp_path):
    (other := tmp_path / "other.json").write_text(json.dumps(read(path) | {"revision": 99}))
    with pytest.warns(UserWarning, match="saved under revision 99 of the rules"):
        assert seen(dreadzoo.load_position(other)) == expected(path)["ending seen"][0]


@each("*/*ing.json")
def test_a_replay_shows_and_plays_as_stored(path):
    replay, moments, wanted = dreadzoo.load_replay(path), read(path)["moments"], expected(path)
    assert replay.moves == [(m["question"]["agent"], m["action"]) for m in moments[:-1]]
    assert replay.returns == wanted[f"{path.stem} returns"]
    events = [[len(replay.events(n, agent)) for n in range(len(replay))] for agent in replay.agents]
    assert events == wanted[f"{path.stem} events"]
    replay.verify()
    for moment in (0, len(replay) // 2, -1):
        assert seen(replay.position(moment)) == wanted[f"{path.stem} seen"][moment]
    agent = replay.moves[-1][0]
    view = replay.position(-2).view(agent)
    # The file keeps its own wording of the question.
    shown = replace(replay.sight(-2, agent), prompt=Sight.of(view).prompt)
    assert Picture(shown, replay.events(-2, agent)).svg() == dreadzoo.draw(view).svg()


def test_games_of_revision_0_keep_their_repeated_requests(tmp_path):
    folder = STORED / "0.1-trades"
    replay = dreadzoo.load_replay(path := folder / "asked_twice.replay.json")
    replay.verify()
    (tmp_path / path.name).write_text(json.dumps(read(path) | {"revision": 1}))
    with pytest.raises(ValueError, match="first difference"):
        dreadzoo.load_replay(tmp_path / path.name).verify()

    dreadzoo.load_position(path := folder / "asked_twice.position.json").save(tmp_path / path.name)
    assert_holds(read(tmp_path / path.name), read(path))
    (tmp_path / path.name).write_text(json.dumps(read(path) | {"revision": 1}))
    with pytest.raises(ValueError, match="is illegal"):
        dreadzoo.load_position(tmp_path / path.name)


@each("*/pack.toml")
def test_a_pack_gives_the_content_that_its_replay_holds(path, tmp_path):
    stored = read(path.with_name("opening.json"))
    env = dreadzoo.env(stored["game"], content=path, **stored["options"])
    env.reset(seed=stored["deal"]["seed"])
    assert seen(env.position()) == expected(path)["opening seen"][0]
    env.position().save(tmp_path / "position.json")
    pack = read(tmp_path / "position.json")["pack"]
    assert_holds(pack, stored["pack"])
    for removed in tomllib.loads(path.read_text("utf-8"))["remove"]:
        table, entry = removed.split(".")
        assert entry not in pack[table]


@each("runs/*")
def test_a_run_is_restored_whole_and_trains_on(path, tmp_path):
    header, tensors = tensors_of(path / "run.safetensors")
    game, steps = header["config"]["game"], header["counters"]["steps"]
    folder = shutil.copytree(path, tmp_path / "run")
    (folder / "bot.safetensors").unlink()

    # With no steps left, the run is only restored and written again.
    bot = train(game, out=folder, resume=True, quiet=True)
    again, restored = tensors_of(folder / "run.safetensors")
    assert_holds(again["counters"], header["counters"])
    assert_means_the_same(again["config"], header["config"])
    for name, array in tensors.items():
        np.testing.assert_allclose(restored[name], array, rtol=1e-6, err_msg=name)
    assert_holds(odds(dreadzoo.load_bot(game, bot), game), read(path / "expected.json")["odds"])

    train(game, out=folder, resume=True, quiet=True, steps=steps + 256)
    later, trained = tensors_of(folder / "run.safetensors")
    assert later["counters"]["steps"] > steps
    updates = [name for name in tensors if name.startswith("optimiser.") and name.endswith(".step")]
    assert updates and all(trained[name] > tensors[name] for name in updates)
    then, now = (
        list(csv.DictReader((run / "progress.csv").read_text().splitlines()))
        for run in (path, folder)
    )
    assert len(now) > len(then)
    assert_holds(now[: len(then)], then)


@each("configs/*.toml")
def test_a_config_means_what_it_meant(path, tmp_path):
    run = path.parents[1] / "runs" / path.stem
    folder = shutil.copytree(run, tmp_path / "run")
    (folder / "config.json").unlink()
    train(path, out=folder, resume=True, quiet=True)
    assert_means_the_same(read(folder / "config.json"), read(run / "config.json"))

    # In a new run, a config that has no format and names no value of v0 observes the default.
    settings = tomllib.loads(path.read_text("utf-8"))
    kept = "format" in settings or "pointers" in settings["network"]
    train(path, out=tmp_path / "new", quiet=True)
    new = read(tmp_path / "new" / "config.json")
    assert kept or new["observation"] == "raw"
    assert_means_the_same(new if kept else new | {"observation": "v0"}, read(run / "config.json"))


def without_intervals(figures):
    if isinstance(figures, dict):
        return {k: without_intervals(v) for k, v in figures.items() if k not in ("low", "high")}
    return list(map(without_intervals, figures)) if isinstance(figures, list) else figures


@each("suite.toml")
def test_a_benchmark_is_summed_up_again_from_its_suite_and_jobs(path, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    stored = path.with_name("benchmark")
    shutil.copytree(stored / "jobs", tmp_path / "jobs")
    run_benchmark(path, out=tmp_path, quiet=True)
    then = read(stored / "results.json")
    del then["dreadzoo"]
    if then["suite"]["format"] == 1:  # Its intervals were too narrow.
        then["suite"]["format"], then["algorithms"] = 2, without_intervals(then["algorithms"])
    # CPU seconds are among the figures, so they would differ if a job had run again.
    assert_holds(read(tmp_path / "results.json"), then)
    assert_holds(json.loads(load_results(stored).to_json()), then)


@each("evaluation.json")
def test_an_evaluation_can_be_repeated_from_its_file(path):
    (result,) = read(path)["results"]
    settings = {key: result[key] for key in ("games", "seed", "rotate")} | result["options"]
    again = dreadzoo.evaluate(result["game"], result["scores"][0]["bot"], **settings)
    assert_holds(json.loads(again.to_json()), read(path))

"""A run does what it was asked to, and says what it did."""

import json
import shutil
import threading
from pathlib import Path

import numpy as np
import pytest

import dreadzoo
from dreadzoo.bots.bot_file import read_bot, write_bot
from dreadzoo.engine.core.registry import find_game
from dreadzoo.engine.core.selections import select
from dreadzoo_training import logs, run, train
from dreadzoo_training.algorithms import ALGORITHMS
from dreadzoo_training.checkpoint import read_checkpoint
from dreadzoo_training.starting import new_run
from kuhn_poker import GAME, Act
from tests.bots.networks import constant_policy
from tests.training.learners import SMALL, always, contents, logged, short_run, small

FEAR = "fear_of_the_dark"
STORED = Path(__file__).parents[1] / "compatibility" / "stored" / "0.1"


def config_of(folder):
    return json.loads((folder / "config.json").read_text())


def config_file(tmp_path, text, game="kuhn_poker"):
    (path := tmp_path / "my.toml").write_text(f'game = "{game}"\n{text}')
    return path


def fear_probabilities(bot):
    batch = dreadzoo.batch_env(FEAR, 64, seed=0, skip_forced=True)
    batch.reset()
    for _ in range(10):
        batch.step(batch.sample_actions())
    return bot.probabilities(batch.views())


def test_starting_from_a_bot_keeps_its_policy_until_the_critic_is_trained(tmp_path):
    source, bots = STORED / "runs" / "recurrent" / "bot.safetensors", {}
    settings = {"steps": 4000, "ppo": SMALL, "temperature": 1, "on_update": bots.__setitem__}
    train(FEAR, start_from=source, out=tmp_path, quiet=True, **settings)
    assert config_of(tmp_path)["observation"] == "v0"
    assert not logged(tmp_path, "imitation_loss")
    start = fear_probabilities(dreadzoo.load_bot(FEAR, source))
    np.testing.assert_allclose(fear_probabilities(bots[800]), start, atol=1e-4)
    assert bots[800].policy.critic.biases[-1] != 0
    assert np.abs(fear_probabilities(bots[4000]) - start).max() > 1e-3


def test_a_start_replaces_only_an_imitation_that_was_not_asked_for():
    assert new_run(FEAR, {"start_from": "trained"})[0].imitation.steps == 0
    asked = {"start_from": "trained:v0", "imitation": {"bot": "trained"}}
    planned = new_run(FEAR, {"observation": "v0"})[0].imitation.steps
    assert new_run(FEAR, asked)[0].imitation.steps == planned > 0


def test_a_start_that_observes_other_values_is_refused():
    with pytest.raises(ValueError, match="observes v0, and this run does not"):
        new_run(FEAR, {"start_from": STORED / FEAR / "bot.safetensors", "observation": "raw"})


def test_a_start_from_an_onnx_file_is_refused_as_such(tmp_path):
    (path := tmp_path / "bot.onnx").touch()
    with pytest.raises(ValueError, match="is an ONNX file, which cannot be trained on"):
        new_run(FEAR, {"start_from": path})


def test_a_run_shorter_than_the_shipped_imitation_still_reinforces(tmp_path):
    train(FEAR, steps=1600, ppo=SMALL, out=tmp_path, quiet=True)
    assert len(logged(tmp_path, "imitation_loss")) == len(logged(tmp_path, "policy_loss")) == 2
    assert new_run(FEAR, {"steps": 1600, "imitation": {"steps": 1600}})[0].imitation.steps == 1600


def test_a_teacher_may_observe_other_values_than_the_learner(tmp_path):
    teacher = STORED / FEAR / "bot.safetensors"
    imitation = SMALL | {"bot": teacher, "optimiser": "adam"}
    path = train(FEAR, algo="imitation", imitation=imitation, steps=4000, out=tmp_path, quiet=True)
    assert dreadzoo.load_bot(FEAR, path).observation_names == find_game(FEAR).observation_names
    losses = logged(tmp_path, "imitation_loss")
    assert losses[-1] < losses[0] - 0.05


def test_resuming_with_the_file_keeps_the_flags_and_takes_the_edits(tmp_path):
    out, ppo = tmp_path / "run", "[ppo]\nnum_envs = 16\nbatch = 400\nminibatch = 100\n"
    path = config_file(tmp_path, f"steps = 400\nseed = 1\n{ppo}clip = 0.3")
    flags = {"seed": 3, "options": {"max_decisions": 9}, "exploit": "scripted"}
    train(path, out=out, quiet=True, agents=["player_1"], **flags)
    before = config_of(out)
    config_file(tmp_path, f"steps = 800\nseed = 1\n{ppo}epochs = 5")
    train(path, out=out, quiet=True, resume=True)
    edits = {"steps": 800, "ppo": before["ppo"] | {"epochs": 5, "clip": 0.2}}
    assert config_of(out) == before | edits
    assert (before["seed"], before["matches"][0]["name"]) == (3, "exploit")


@pytest.mark.parametrize(
    ("algo", "settings", "key"),
    [
        ("sb3", {"matches": [{"options": {"max_decisions": 9}}]}, "matches"),
        ("sb3", {"network": {"pointers": {"a": "b"}}}, "network.pointers"),
        ("sb3", {"start_from": "trained"}, "start_from"),
        ("ppo", {"sb3": {"n_steps": 3}}, "sb3.n_steps"),
        ("ppo", {"imitation": {"batch": 512}}, "imitation.batch"),
        ("pqn", {"ppo": {"clip": 0.2}}, "ppo.clip"),
        ("mmd", {"ppo": {"entropy": 0.1}}, "ppo.entropy"),
        ("imitation", {"imitation": {"steps": 5}}, "imitation.steps"),
        ("mappo", {"network": {"critic_sees_secrets": True}}, "network.critic_sees_secrets"),
    ],
)
def test_a_setting_that_the_algorithm_does_not_use_is_refused_by_name(
    tmp_path, algo, settings, key
):
    with pytest.raises(ValueError, match=f"{algo} does not use {key}"):
        short_run(tmp_path, algo=algo, **settings)


def test_a_bot_tells_of_all_that_it_was_trained_on_and_of_nothing_else(tmp_path):
    def options(steps, limit):
        path = short_run(tmp_path, steps, resume=True, options={"max_decisions": limit})
        header = read_bot(path, GAME)[0]
        assert header.training["config"]["options"] == header.options[-1]
        return [each["max_decisions"] for each in header.options]

    assert options(1024, 7) == options(1024, 8) == [7]
    assert options(2048, 9) == [7, 9]


def test_a_resume_notices_a_pack_that_has_changed(tmp_path):
    pack, out = Path(shutil.copy(STORED / FEAR / "pack.toml", tmp_path)), tmp_path / "run"
    settings = {"ppo": SMALL, "imitation": {"steps": 0}, "out": out, "quiet": True}
    train(FEAR, steps=400, options={"content": pack}, **settings)
    pack.write_text(f"# A comment changes nothing.\n{pack.read_text()}")
    train(FEAR, steps=800, resume=True, **settings)
    pack.write_text(f'format = 1\ngame = "{FEAR}"')
    before = contents(out)
    with pytest.raises(ValueError, match=r"the pack .*pack\.toml has changed"):
        train(FEAR, steps=1200, resume=True, **settings)
    assert contents(out) == before


@pytest.mark.parametrize("algo", ["ppo", "imitation", "sb3"])
def test_a_resume_notices_a_bot_that_has_changed(tmp_path, algo):
    bot, out = always(Act.BET, tmp_path), tmp_path / "run"
    uses = {
        "ppo": {"exploit": bot},
        "imitation": {"imitation": {"bot": bot}},
        "sb3": {"sb3": small("sb3")["sb3"] | {"opponents": bot}},
    }
    short_run(out, 256, algo=algo, **uses[algo])
    write_bot(bot, GAME, constant_policy([0, 1, 0]), temperature=0)
    with pytest.raises(ValueError, match=r"the bot .*BET has changed"):
        short_run(out, resume=True)


def test_of_two_runs_that_start_together_one_is_refused(tmp_path, monkeypatch):
    claim = run.claim

    def overtaken(*given):
        monkeypatch.setattr(run, "claim", claim)
        short_run(tmp_path, seed=1)
        return claim(*given)

    monkeypatch.setattr(run, "claim", overtaken)
    with pytest.raises(ValueError, match="another run has just been saved"):
        short_run(tmp_path, seed=2)
    assert config_of(tmp_path)["seed"] == 1


def test_a_folder_is_held_while_a_run_trains_there(tmp_path):
    def intrude(steps, bot):
        with pytest.raises(ValueError, match="another run is training"):
            short_run(tmp_path, resume=True)

    short_run(tmp_path, 1024, on_update=intrude)
    assert logged(tmp_path) == [1024]


@pytest.mark.parametrize(
    ("algo", "optimiser"), [*((algo, {}) for algo in ALGORITHMS), ("ppo", {"optimiser": "soap"})]
)
@pytest.mark.parametrize("minibatch", [32, 256])
def test_a_resume_that_diverges_says_so_and_leaves_the_checkpoint(
    tmp_path, algo, optimiser, minibatch
):
    settings = small(algo)
    table = list(settings)[1]
    keys = ("batch_size", "n_epochs") if algo == "sb3" else ("minibatch", "epochs")
    settings[table] = settings[table] | dict(zip(keys, (minibatch, 1), strict=True)) | optimiser
    short_run(tmp_path, 256, **settings)
    before = {path: data for path, data in contents(tmp_path).items() if path.parent == tmp_path}
    with pytest.raises(ValueError, match=r"^training diverged; try a lower learning_rate$"):
        short_run(tmp_path, 512, resume=True, **{table: {"learning_rate": 1e12}})
    assert before.items() <= contents(tmp_path).items()


@pytest.mark.parametrize(
    "settings", [{"ppo": {"batch": 10**13}}, {"algo": "sb3", "sb3": {"n_steps": 2**40}}]
)
def test_a_batch_that_cannot_fit_is_refused_briefly(tmp_path, settings):
    with pytest.raises(ValueError, match=r"^.{,60} needs about [\d,.]+ GiB, but .{,50}$"):
        short_run(tmp_path / "run", 10**14, **settings)
    assert not any(tmp_path.iterdir())


def test_numpy_numbers_are_settings_like_any_other(tmp_path):
    settings = {"seed": np.int64(2), "network": {"hidden": np.array([4, 3])}}
    settings |= {"ppo": {"epochs": np.int32(2)}, "options": {"max_decisions": np.int64(9)}}
    short_run(tmp_path, np.int64(1024), **settings)
    short_run(tmp_path, np.int64(2048), resume=True, **settings)
    assert (config_of(tmp_path)["network"]["hidden"], logged(tmp_path)[-1]) == ([4, 3], 2048)


@pytest.mark.parametrize("name", ["self play", "_a, $b^$ / ü"])
def test_a_match_may_have_any_name(tmp_path, name):
    short_run(tmp_path, matches=[{"name": name}])
    assert logged(tmp_path, f"win_rate/{name}/player")


def test_logs_that_another_program_holds_cost_neither_the_run_nor_their_rows(
    tmp_path, monkeypatch, capsys
):
    write = logs.write_atomically

    def as_on_windows(path, data):
        if path.name in ("progress.csv", "curve.png", "config.json") and path.exists():
            raise PermissionError(13, "in use by another process")
        write(path, data)

    with monkeypatch.context() as patch:
        patch.setattr(logs, "write_atomically", as_on_windows)
        short_run(tmp_path)
    assert read_checkpoint(tmp_path, GAME)[0].counters.steps == 3072
    assert capsys.readouterr().err.count("progress.csv is in use") == 1
    short_run(tmp_path, 4096, resume=True)
    assert logged(tmp_path) == [1024, 2048, 3072, 4096]
    assert not (tmp_path / "progress.new.csv").exists()


@pytest.mark.parametrize("algo", ["ppo", "sb3"])
def test_seeded_runs_in_two_threads_repeat(tmp_path, algo):
    def weights(name):
        found[name] = read_bot(short_run(tmp_path / name, 1024, **small(algo)), GAME)[1].tensors("")

    found = {}
    threads = [threading.Thread(target=weights, args=[name]) for name in "ab"]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    weights("alone")
    np.testing.assert_equal([found["a"], found["b"]], [found["alone"]] * 2)


@pytest.mark.parametrize(
    ("text", "overrides", "observed"),
    [
        ("", {}, "raw"),
        ("format = 1", {}, "v0"),
        ("format = 1", {"observation": "raw"}, "raw"),
        ('network.pointers.room = "rooms"', {}, "v0"),
        ('format = 2\nnetwork.pointers.room = "rooms"', {}, "raw"),
        ('observation = "Memoryless"', {}, "memoryless"),
        ('observation = "raw"', {"options": {"observation": "assisted"}}, "assisted"),
        (f"start_from = '{STORED / 'runs' / 'ppo'}'", {}, "v0"),
    ],
)
def test_what_a_config_observes(tmp_path, text, overrides, observed):
    spaces = new_run(config_file(tmp_path, text, FEAR), overrides)[1]
    assert spaces.observation_names == select(find_game(FEAR), observed).names


def test_the_name_of_version_0_stands_for_its_observation(tmp_path):
    for target in f"{FEAR}_v0", config_file(tmp_path, "", f"{FEAR}_v0"):
        assert new_run(target, {})[0].observation == "v0"


@pytest.mark.parametrize("algo", ALGORITHMS)
@pytest.mark.parametrize("game", [FEAR, "dead_by_daylight", "zombie_country", "touch_of_evil"])
def test_a_games_name_gives_a_config_for_any_observation(game, algo):
    for observation in "v0", "assisted", "memoryless":
        config = new_run(game, {"algo": algo, "options": {"observation": observation}})[0]
        assert (config.algo, config.observation) == (algo, observation)
    assert new_run(f"{game}_v0", {"algo": algo})[0].observation == "v0"


def test_a_config_of_format_1_may_hold_the_tables_of_both_its_algorithms(tmp_path):
    path = config_file(tmp_path, "format = 1\nppo.epochs = 7\nsb3.n_epochs = 9")
    assert new_run(path, {})[0].ppo.epochs == 7
    assert new_run(path, {"algo": "sb3"})[0].sb3.n_epochs == 9


def test_a_resume_with_fewer_steps_than_were_made_is_refused(tmp_path):
    short_run(tmp_path, 512, **small("ppo"))
    with pytest.raises(ValueError, match="steps is the run's total"):
        short_run(tmp_path, 100, resume=True)
    assert config_of(tmp_path)["steps"] == 512

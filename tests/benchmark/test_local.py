"""Whole benchmarks in local processes."""

import os
import signal
import sys
import threading
from multiprocessing import connection
from unittest.mock import Mock

import pytest
from filelock import FileLock

from dreadzoo_training.benchmark import local, run_benchmark
from tests.benchmark.plugins import attempts, never_stops
from tests.benchmark.support import (
    BOTH,
    FIRST,
    assert_went_on_from_its_checkpoint,
    command,
    plugin,
    results_in,
    stalled_worker,
    wait_for,
    write_suite,
)

PASSES = '[algorithms.passes]\ntrain = "passes:train"\n'
posix = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")


def run(suite, **keywords):
    return run_benchmark(suite, out=suite.parent / "out", workers=1, quiet=True, **keywords)


def work(suite, algorithm, seed, task="first"):
    return suite.parent / "out" / "jobs" / task / algorithm / str(seed) / "work"


def test_a_user_s_algorithms_are_compared(tmp_path):
    (tmp_path / "passes.py").write_text(
        "from tests.benchmark.plugins import Act, Always\ndef train(job): return Always(Act.PASS)\n"
    )
    suite = write_suite(tmp_path, FIRST, PASSES, plugin("learns_to_bet"))
    results, stored = run(suite), results_in(tmp_path / "out")

    assert (stored["format"], stored["format_version"]) == ("dreadzoo-benchmark", 1)
    bets, passes = (stored["algorithms"][name] for name in ("learns_to_bet", "passes"))
    better, worse = bets["improves_on"]["passes"], passes["improves_on"]["learns_to_bet"]
    assert (better["value"], worse["value"]) == (1, 0)
    assert better["low"] < 0.5 < worse["high"]  # Two seeds on one task prove nothing.
    assert bets["iqm"]["low"] < bets["iqm"]["value"] < bets["iqm"]["high"]
    assert bets["iqm"]["value"] == pytest.approx(results.scores["learns_to_bet"].mean())
    # All are scored on the same games, so the same play has the very same score.
    before, after = passes["iqm"]["value"], bets["iqm"]["value"]
    assert [(point["steps"], point["value"]) for point in bets["curve"]] == [
        (2000, before),
        (4000, before),
        (6000, after),
        (8000, after),
    ]
    assert [point["steps"] for point in passes["curve"]] == [8000]
    assert (tmp_path / "out" / "results.md").read_text() == f"{results}\n"
    assert f"{after:.1%}" in str(results)
    assert (tmp_path / "out" / "curves.png").read_bytes().startswith(b"\x89PNG")


def test_a_run_ends_with_its_last_reported_bot_when_its_budget_is_spent(tmp_path):
    run(write_suite(tmp_path, FIRST, plugin("never_stops")), seeds=1)
    (stored,) = results_in(tmp_path / "out")["runs"]
    assert stored["steps_counted"]
    assert [point["steps"] for point in stored["curve"]] == [2000, 4000, 6000, 8000]
    seconds = [point["cpu_seconds"] for point in stored["curve"]]
    assert seconds == sorted(seconds) and seconds[-1] > 0


@posix
@pytest.mark.parametrize(("keeps", "goes_on_from"), [("true", 7), ("false", 0)])
def test_steps_count_on_after_a_kill_unless_nothing_was_kept(tmp_path, keeps, goes_on_from):
    log = tmp_path / "steps.txt"
    run(
        write_suite(tmp_path, BOTH, plugin("dies_late_once", f"log = '{log}', keeps = {keeps}")),
        seeds=1,
    )
    thousands = [int(line) // 1000 for line in log.read_text().split()]
    assert thousands == [*range(1, 8), *range(goes_on_from + 1, 9)]
    (stored,) = results_in(tmp_path / "out")["runs"]
    assert (stored["steps_counted"], stored["curve"][-1]["steps"]) == (True, 8000)


def test_an_algorithm_may_be_given_as_a_function_that_other_processes_can_import(tmp_path):
    suite = write_suite(tmp_path, FIRST)
    results = run(suite, algorithms=[never_stops], seeds=1, games=5)
    assert results.algorithms == ("tests.benchmark.plugins.never_stops",)
    for other in (lambda job: "random", 5):
        with pytest.raises(ValueError, match="a name, or a function at the top level of a file"):
            run(suite, algorithms=[other])


def test_more_workers_run_at_once_than_windows_can_wait_for(monkeypatch):
    wait, everyone = connection.wait, threading.Barrier(70, timeout=60)

    def wait_as_on_windows(handles, timeout=None):
        assert len(handles) <= 63
        return wait(handles, timeout)

    def start(order):
        ours, theirs = connection.Pipe(duplex=False)

        def answer():
            with theirs:
                everyone.wait()
                theirs.send(f"outcome {order}")

        threading.Thread(target=answer).start()
        return ours, Mock()

    monkeypatch.setattr(connection, "wait", wait_as_on_windows)
    monkeypatch.setattr(local, "wait", wait_as_on_windows, raising=False)
    monkeypatch.setattr(local, "_start", start)
    assert dict(local.run_locally(range(70), workers=70)) == {n: f"outcome {n}" for n in range(70)}


def test_a_failure_loses_no_other_run_and_only_what_is_missing_runs_again(tmp_path):
    (flag := tmp_path / "flag").touch()
    suite = write_suite(tmp_path, FIRST, plugin("fails_while_flagged", f"flag = '{flag}'"))
    with pytest.raises(RuntimeError, match=r"1 of 3 runs failed.*\n.*seed 1: ZeroDivisionError"):
        run(suite, seeds=3)
    error = work(suite, "fails_while_flagged", 1).parent / "error.txt"
    assert "in fails_while_flagged" in error.read_text()

    flag.unlink()
    assert run(suite, seeds=4).scores["fails_while_flagged"].shape == (1, 4)
    assert [len(attempts(work(suite, "fails_while_flagged", seed))) for seed in range(4)] == [1] * 4
    assert not error.exists()


def test_a_folder_is_never_mixed_up_with_other_runs(tmp_path):
    suite = write_suite(tmp_path, FIRST, '[algorithms.random]\nbot = "random"')
    run(suite, seeds=1)
    stored = results_in(tmp_path / "out")
    with pytest.raises(ValueError, match="games was 200 and is now 50"):
        run(suite, games=50)
    with FileLock(tmp_path / "out/jobs/.lock"), pytest.raises(ValueError, match="is running in"):
        run(suite)
    record = work(suite, "random", 0).parent / "job.json"
    record.write_text(record.read_text()[:-9])
    with pytest.raises(ValueError, match=r"cannot read .*job\.json.*delete its folder"):
        run(suite)
    assert results_in(tmp_path / "out") == stored


@posix
def test_algorithms_that_give_no_bot_are_reported(tmp_path):
    suite = write_suite(tmp_path, FIRST, plugin("returns_nothing"), plugin("always_dies"))
    with pytest.raises(RuntimeError, match=r"a bot's path, not None.*\n.*process died 3 times"):
        run(suite, seeds=1)
    assert len(attempts(work(suite, "always_dies", 0))) == 3


@pytest.mark.extended
def test_both_trainers_learn_the_task_s_seat(tmp_path):
    # Against an opponent who plays at random, the way to win most hands is to bet.
    trainers = """
    [algorithms.random]
    bot = "random"
    [algorithms.ppo]
    train = "ppo"
    settings.ppo = { num_envs = 128, batch = 512, minibatch = 128, learning_rate = 3e-3 }
    [algorithms.sb3]
    train = "sb3"
    settings.sb3 = { num_envs = 32, n_steps = 16, batch_size = 128, learning_rate = 3e-3 }
    """
    suite = write_suite(tmp_path, FIRST, 'opponents = "random"', trainers)
    scores = run(suite, seeds=1, games=4000).scores
    for name in ("ppo", "sb3"):
        assert scores[name] > scores["random"] + 0.08
        assert len(results_in(tmp_path / "out")["algorithms"][name]["curve"]) == 4


@posix
@pytest.mark.extended
def test_a_killed_worker_is_replaced(tmp_path):
    suite, out = write_suite(tmp_path, BOTH, plugin("stalls_once")), tmp_path / "out"
    with command(suite, "--out", out, "--workers", 2) as process:
        folder, worker = stalled_worker(out, process)
        os.kill(worker, signal.SIGKILL)
        table, errors = process.communicate()
    assert process.returncode == 0, errors
    assert "interquartile mean" in table
    assert_went_on_from_its_checkpoint(out, folder)


def is_running(process):
    try:
        os.kill(process, 0)
    except ProcessLookupError:
        return False
    return True


@posix
@pytest.mark.extended
@pytest.mark.parametrize(("name", "code"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_a_stopped_benchmark_leaves_no_worker_and_carries_on(tmp_path, name, code):
    suite = write_suite(tmp_path, BOTH, plugin("stalls_once", "seconds = 10"))
    out = tmp_path / "out"
    with command(suite, "--out", out, "--workers", 1) as process:
        folder, worker = stalled_worker(out, process)
        process.send_signal(signal.Signals[name])
        _, errors = process.communicate()
    assert process.returncode == code
    assert "Traceback" not in errors
    wait_for(lambda: not is_running(worker))
    assert not (out / "results.json").exists()
    run(suite)
    assert_went_on_from_its_checkpoint(out, folder)

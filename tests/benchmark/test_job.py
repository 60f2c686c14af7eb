"""A job's environments, budget, scoring and curve, in this process."""

import copy
import os
import tempfile
from pathlib import Path

import numpy as np
import pytest

import dreadzoo
from dreadzoo_training.benchmark import BudgetSpentError, Job
from dreadzoo_training.benchmark import budget as budgets
from dreadzoo_training.benchmark.budget import Budget
from dreadzoo_training.benchmark.records import Record, read_record
from dreadzoo_training.benchmark.scoring import Scorer, scoring_seeds
from dreadzoo_training.benchmark.suite import Algorithm, Spec, Task
from kuhn_poker import Act
from tests.benchmark.plugins import Always

MAZE = {"game": "fear_of_the_dark", "options": {"rooms": 2}}


def spec(seed=0, games=300, steps=1000, facts_only=False, **task):
    return Spec(
        task=Task(**{"game": "kuhn_poker"} | task),
        algorithm=Algorithm(train="a:b"),
        seed=seed,
        steps=steps,
        games=games,
        points=4,
        facts_only=facts_only,
        revision=0,
    )


def start(folder, wanted):
    """A job, and what ends it with a bot."""
    budget = Budget(wanted.steps, Path(tempfile.mkdtemp(dir=folder), "spent.bin"))
    scorer = Scorer(read_record(folder) or Record(spec=wanted), folder, budget)
    return Job(wanted, folder, budget, scorer.report), scorer.finish


def finish(folder, wanted, bot):
    return start(folder, wanted)[1](bot)


def marks(record):
    return [(point.mark, point.steps) for point in record.curve]


def test_only_the_first_report_past_each_mark_is_scored(tmp_path):
    job, end = start(tmp_path, spec(games=5))
    for steps in (100, 260, 300, 800, 900, 1030):
        job.report(steps, "random")
    record = end("random")
    assert marks(record) == [(1, 260), (3, 800), (4, 1030)]
    assert not record.steps_counted


def test_a_second_attempt_keeps_earlier_points_and_replaces_later_ones(tmp_path):
    job, _ = start(tmp_path, spec(games=5))
    for steps in (250, 500, 750):
        job.report(steps, "random")
    again, end = start(tmp_path, spec(games=5))
    for steps in (400, 600):
        again.report(steps, "random")
    assert marks(end("random")) == [(1, 250), (2, 600), (4, 1000)]


def test_a_run_that_was_stopped_after_its_last_update_keeps_its_steps_and_curve(tmp_path):
    wanted = spec(games=5).model_copy(update={"algorithm": Algorithm(train="ppo")})
    start(tmp_path, wanted)[0].report(500, "random")
    assert marks(finish(tmp_path, wanted, "random")) == [(2, 500), (4, 1000)]


def test_the_score_is_that_of_the_task_s_seats(tmp_path):
    # Always passing wins 7 hands in 18 as the first player, and half as the second; seats rotate.
    point = finish(tmp_path, spec(games=1500, agents=["player_1"]), Always(Act.PASS)).curve[-1]
    assert (point.wins, point.losses) == pytest.approx((4 / 9, 5 / 9), abs=0.04)
    assert point.milestone_score is None


def test_milestones_are_those_that_evaluate_gives_on_the_scoring_deals(tmp_path):
    record, (deals, draws) = finish(tmp_path, spec(games=50, **MAZE), "random"), scoring_seeds(0)
    bot = dreadzoo.load_bot(MAZE["game"], "random", draws)
    score = dreadzoo.evaluate(MAZE["game"], bot, games=50, seed=deals, rooms=2).score("player")
    assert record.curve[-1].milestone_score == pytest.approx(score.milestone_score)
    assert record.milestones == {name: each.rate for name, each in score.milestones.items()}


def test_test_options_hold_only_in_scoring(tmp_path):
    wanted = spec(options={"max_decisions": 9}, test_options={"max_decisions": 1})
    job, end = start(tmp_path, wanted)
    assert job.options == {"max_decisions": 9}
    record = end("scripted")
    assert (record.curve[-1].truncations, record.wins_as_trained) == (1, 0.5)


def test_unseen_partners_are_met_only_in_scoring(tmp_path):
    job, end = start(tmp_path, spec(games=2000, test_agents=["player_0"], test_opponents="random"))
    assert (job.agents, job.opponents) == (("player_0", "player_1"), "scripted")
    record = end(Always(Act.BET))
    # Against random play, always betting wins 3 hands in 4 as the first player, else 5 in 8.
    assert record.curve[-1].wins == pytest.approx(11 / 16, abs=0.04)
    assert record.wins_as_trained == 0.5


def test_a_seed_fixes_the_games_and_the_bot_s_draws(tmp_path):
    wins = [
        finish(tmp_path, spec(seed, games=2000, agents=["player_0"]), "random").curve[-1].wins
        for seed in (0, 0, 1)
    ]
    assert wins[0] == wins[1] != wins[2]


def test_bad_reports_are_refused(tmp_path):
    job, _ = start(tmp_path, spec())
    with pytest.raises(ValueError, match="the steps reported must be an integer"):
        job.report(0.5, "random")
    with pytest.raises(ValueError, match=r"an object with act\(view\) or a bot's path, not None"):
        job.report(500, None)


def stepper(job, kind, **keywords):
    """A function that takes one step in a new environment, and gives what it shows."""
    env = job.gym_env(**keywords) if kind == "gym_env" else getattr(job, kind)(8, **keywords)
    env.reset()

    def step():
        if kind == "batch_env":
            return env.step(env.views().action_mask.argmax(axis=1)).observation
        shown = env.step(env.action_masks().argmax(axis=-1))
        if kind == "gym_env" and shown[2]:
            env.reset()
        return shown[0]

    return step


each_kind = pytest.mark.parametrize("kind", ["batch_env", "gym_env", "vector_env", "vec_env"])


@each_kind
def test_the_environments_count_their_steps_and_stop_at_the_budget(tmp_path, kind):
    job, end = start(tmp_path, spec(games=5, steps=100, agents=["player_0"]))
    step = stepper(job, kind)
    step()
    assert job.steps_used == (1 if kind == "gym_env" else 8)
    with pytest.raises(BudgetSpentError, match="the budget of 100 steps is spent"):
        for _ in range(100):
            step()
    job.report(3, "random")  # Stating fewer changes nothing.
    record = end("random")
    assert record.steps_counted
    assert 100 <= record.curve[-1].steps == job.steps_used < 108


@each_kind
def test_a_job_s_seed_fixes_its_environments_and_each_deals_its_own_games(tmp_path, kind):
    def shown(job):
        step = stepper(job, kind)
        return np.array([step() for _ in range(40)]).tolist()

    one, same, other = (start(tmp_path, spec(seed))[0] for seed in (0, 0, 1))
    first = shown(one)
    assert first == shown(same)
    assert shown(one) != first != shown(other)


@pytest.mark.parametrize("solo", [False, True])
def test_the_learner_trains_in_every_seat_that_it_is_scored_in(tmp_path, solo):
    env = start(tmp_path, spec(agents=["player_0"]))[0].batch_env(64, solo=solo)
    assert set(env.reset().seat) == {0, 1}
    assert env.learners.sum(axis=1).tolist() == [1] * 64


def test_training_does_not_meet_the_scoring_deals(tmp_path):
    def deals(batch):
        batch.reset()
        return {row.tobytes() for row in batch.state()}

    scored = deals(dreadzoo.batch_env(MAZE["game"], 64, seed=scoring_seeds(0)[0], rooms=2))
    trained = deals(start(tmp_path, spec(**MAZE))[0].batch_env(64))
    assert len(scored) == len(trained) == len(scored | trained) / 2 == 64


def test_cpu_time_leaves_out_scoring_and_adds_up_over_attempts(tmp_path, monkeypatch):
    times = iter([10, 13, 50, 51, 100, 102, 200])
    monkeypatch.setattr(budgets, "_cpu_time", lambda: next(times))
    first = Budget(100, tmp_path / "spent.bin")
    with first.paused() as seconds:
        assert seconds == 3
    first.spend(5)
    with Budget(100, tmp_path / "spent.bin").paused() as seconds:
        assert seconds == 3 + 1 + 2


def test_copies_share_the_budget_and_other_processes_are_refused(tmp_path, monkeypatch):
    job, _ = start(tmp_path, spec())
    env = job.batch_env(8)
    env.reset()
    for each in (env, copy.deepcopy(env)):
        each.step(each.sample_actions())
    assert job.steps_used == 16
    monkeypatch.setattr(os, "getpid", lambda: -1)
    with pytest.raises(RuntimeError, match="they stay in its process"):
        env.step(env.sample_actions())


@pytest.mark.parametrize("keyword", [{"shaping": 1}, {"observation": "assisted"}, {"rooms": 1}])
def test_a_facts_only_job_hands_out_only_its_task(tmp_path, keyword):
    job, _ = start(tmp_path, spec(facts_only=True, **MAZE))
    with pytest.raises(ValueError, match=f"do not take {min(keyword)}="):
        job.batch_env(8, **keyword)
    with pytest.raises(ValueError, match="rooms cannot be changed"):
        job.batch_env(8, milestone_reward=0.1).configure(rooms=1)


def test_a_facts_only_job_refuses_a_bot_that_reads_more_than_the_task_shows(tmp_path):
    task = {"game": "fear_of_the_dark", "options": {"observation": "memoryless"}, "games": 2}
    with pytest.raises(ValueError, match="values that the task does not observe"):
        finish(tmp_path, spec(facts_only=True, **task), "trained")
    assert finish(tmp_path, spec(**task), "trained").finished

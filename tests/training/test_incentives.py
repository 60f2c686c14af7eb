"""Rewards for the learner's own moves, and a teacher's probabilities."""

import numpy as np
import pytest

import dreadzoo
from dreadzoo.bots.bot_file import write_bot
from dreadzoo.engine.core.registry import find_game
from dreadzoo_training.config import make_config, read_settings
from dreadzoo_training.rollouts.incentives import Incentives
from kuhn_poker import GAME, Act
from tests.bots.networks import constant_policy
from tests.training.learners import SMALL, make_learner, short_run

ZOMBIES = find_game("zombie_country")


def betting(path):
    batch = dreadzoo.batch_env("kuhn_poker", 64, seed=0)
    batch.reset()
    return dreadzoo.load_bot("kuhn_poker", path).probabilities(batch.views())[:, Act.BET]


@pytest.mark.parametrize("reward", [-5, 5])
def test_the_learner_seeks_a_paid_action_and_shuns_a_fined_one(tmp_path, reward):
    path = short_run(tmp_path, 8000, ppo=SMALL, action_rewards={"bet": reward})
    assert betting(path).mean() == pytest.approx(float(reward > 0), abs=0.15)


def test_a_block_and_one_of_its_actions_add_up():
    paid = Incentives(ZOMBIES, {"plan": 1, "Plan.Attack": 2})
    actions = [ZOMBIES.action_names.index(name) for name in ("plan.attack", "plan.back", "done")]
    assert paid(None, np.array(actions)).tolist() == [3, 1, 0]


def test_an_unknown_action_is_refused_by_name():
    with pytest.raises(ValueError, match="raise"):
        make_learner(action_rewards={"raise": 1})


def manners_of(game):
    paid = Incentives(game, {})
    paid.manners = 1
    return paid


def earned_in_a_round(before, plan, after):
    """What the first survivor's manners earn, up to the end of the talk after planning."""
    batch = dreadzoo.batch_env("zombie_country", 1, seed=0, players=2)
    batch.reset()
    paid, total, seat = manners_of(ZOMBIES), 0.0, None
    scripted = dreadzoo.load_bot("zombie_country", "scripted", seed=0)
    asked = ["window.before_planning", "question.plan", "window.after_planning"]
    moves = [[*before, "done"], [*plan, "done"], [*after, "done"]]
    while True:
        views = batch.views()
        action, (stage,) = scripted.act_many(views), views.observe(asked)[0].nonzero()
        if not len(stage) and seat is not None:
            return total
        seat = views.seat[0] if seat is None and len(stage) else seat
        if views.seat[0] == seat:
            action[0] = ZOMBIES.action_names.index(moves[stage[0]].pop(0))
            total += float(paid(views, action)[0])
        batch.step(action)


@pytest.mark.parametrize(
    ("before", "after", "earned"),
    [
        ([], [], 0),
        (["intend.forward"], [], 0.003),
        ([], ["intend.forward"], 0.003),
        (["intend.forward"], ["intend.forward"], 0.002),
        ([], ["intend.forward", "intend.forward"], 0.002),
        (["intend.attack"], [], -0.051),
        ([], ["intend.attack"], -0.051),
        (["intend.forward", "intend.attack"], [], -0.052),
        (["need.food"], [], -0.001),
    ],
)
def test_a_survivor_is_paid_once_for_keeping_its_word_and_fined_for_breaking_it(
    before, after, earned
):
    assert earned_in_a_round(before, ["plan.forward"], after) == pytest.approx(earned, abs=1e-6)


def test_heroes_pay_for_requests_and_gifts_only():
    game = find_game("touch_of_evil")
    earned = manners_of(game)(None, np.arange(len(game.action_names)))
    assert [game.action_names[each] for each in np.flatnonzero(earned < 0)] == ["give", "request"]


def test_a_barrier_keeps_a_bad_action_from_dying_out(tmp_path):
    own = {"action_rewards": {"bet": -5}}
    plain, barred = (
        betting(short_run(tmp_path / str(each), 8000, ppo=SMALL | {"barrier": each}, **own)).mean()
        for each in (0, 0.3)
    )
    assert 3 * plain < barred < 0.3


def test_a_teacher_passes_on_its_probabilities_at_the_given_temperature(tmp_path):
    write_bot(tmp_path / "teacher", GAME, constant_policy([0, 0, np.log(9)]), temperature=0)
    imitation = SMALL | {"bot": str(tmp_path / "teacher"), "temperature": 2}
    path = short_run(tmp_path / "run", 8000, algo="imitation", imitation=imitation)
    assert betting(path) == pytest.approx(0.75, abs=0.02)


def test_a_teacher_without_probabilities_is_refused():
    with pytest.raises(ValueError, match="needs a network"):
        make_learner(imitation={"steps": 10, "temperature": 1})


def test_a_config_of_the_first_format_keeps_the_trained_bot_that_it_meant():
    matches = [
        {"name": "trained", "bots": {"killer": ["past", "Trained"], "survivor_0": "trained"}}
    ]
    given = {"game": "dead_by_daylight", "start_from": "trained", "matches": matches}
    given |= {"imitation": {"bot": "trained", "steps": 5}}
    old, new = (make_config(given | {"format": number}, {}) for number in (1, 2))
    assert {old.start_from, *old.bots(0)} == {"trained:v0"}
    assert old.match_names == ["trained"]
    assert new.start_from == "trained"


def test_an_actions_name_needs_no_quotes_in_a_config(tmp_path):
    path = tmp_path / "config.toml"
    path.write_text(
        'format = 2\ngame = "dead_by_daylight"\n[action_rewards]\ncard.sprint = 0.5\nexit = 1\n'
    )
    assert make_config(read_settings(path), {}).action_rewards == {"card.sprint": 0.5, "exit": 1}


def test_a_bad_value_of_a_schedule_is_the_only_fault():
    with pytest.raises(ValueError, match=r"manners\.0: [^;]*, not -1$"):
        make_config({"format": 2, "game": "dead_by_daylight", "manners": -1}, {})

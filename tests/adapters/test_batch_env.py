"""The batch's opponents, rewards, partial steps and changes between games."""

import copy
from dataclasses import fields

import numpy as np
import pytest

import dreadzoo
from dreadzoo import Outcome
from kuhn_poker import Act
from tests.contract.variants import every_game

KUHN, MAZE, HUNT = "kuhn_poker", "fear_of_the_dark", "dead_by_daylight"


class Lowest:
    """Plays the lowest legal action, and notes whom it played."""

    def __init__(self):
        self.asked = []

    def act_many(self, views):
        self.asked += zip(views.game_id.tolist(), views.seat.tolist(), strict=True)
        return views.action_mask.argmax(axis=1)


class Always:
    def __init__(self, action):
        self.action = action

    def act(self, view):
        return self.action


@pytest.mark.parametrize("sparse", [False, True])
def test_steps_that_are_kept_stay_right(sparse):
    batch = dreadzoo.batch_env(MAZE, 16, seed=0, sparse=sparse)
    batch.reset()
    kept, copies = [], []
    for _ in range(100):
        kept.append(batch.step(batch.sample_actions()))
        copies.append(copy.deepcopy(kept[-1]))
    assert sum(step.rewards.sum() for step in kept) < -5
    for step, copied in zip(kept, copies, strict=True):
        for field in fields(step):
            np.testing.assert_equal(getattr(step, field.name), getattr(copied, field.name))


def test_the_observation_is_overwritten_only_on_request():
    batch = dreadzoo.batch_env(MAZE, 4, seed=0, reuse=True)
    assert np.shares_memory(
        batch.reset().observation, batch.step(batch.sample_actions()).observation
    )


def test_writing_to_a_mask_lets_no_illegal_move_through():
    batch = dreadzoo.batch_env(KUHN, 2, seed=0)
    batch.reset().action_mask[:] = 1
    batch.views().action_mask[:] = 1
    with pytest.raises(ValueError, match="illegal in game 0"):
        batch.step([Act.WAIT, Act.BET])


@every_game
def test_opponents_inside_the_step_play_as_they_do_by_hand(game):
    options = {"seed": 3, "shaping": 1.0, "max_decisions": 90}
    plain = dreadzoo.batch_env(game, 1, **options)
    own = len(plain.agents) - 1
    batch = dreadzoo.batch_env(game, 1, agents=plain.agents[own], opponents=Lowest(), **options)
    by_hand, step, paid, acted, endings = plain.reset(), batch.reset(), 0.0, False, 0
    for _ in range(150):
        ended = False
        while True:
            if acted:
                paid += by_hand.rewards[0, own]
            if by_hand.terminated[0] or by_hand.truncated[0]:
                ended, acted = ended or acted, False
            if by_hand.seat[0] == own:
                break
            by_hand = plain.step(by_hand.action_mask.argmax(axis=1))
        np.testing.assert_array_equal(step.observation, by_hand.observation)
        assert step.agent.tolist() == [plain.agents[own]]
        assert step.reward[0] == pytest.approx(paid, abs=1e-5)
        assert step.rewards[0, own] == pytest.approx(paid, abs=1e-5)
        assert (step.first[0], step.terminated[0] or step.truncated[0]) == (not acted, ended)
        actions, paid, acted, endings = batch.sample_actions(), 0.0, True, endings + ended
        step, by_hand = batch.step(actions), plain.step(actions)
    assert endings


def test_each_seat_is_told_what_it_was_paid_since_it_last_acted():
    batch = dreadzoo.batch_env(KUHN, 1, seed=0)
    step = batch.reset()
    assert (step.reward[0], step.first[0]) == (0, True)
    step = batch.step([Act.BET])
    assert (step.agent[0], step.reward[0], step.first[0]) == ("player_1", 0, True)
    step = batch.step([Act.PASS])
    assert step.rewards.tolist() == [[1, -1]]
    assert (step.agent[0], step.reward[0], step.first[0]) == ("player_0", 1, True)
    step = batch.step([Act.PASS])
    assert (step.agent[0], step.reward[0], step.first[0]) == ("player_1", -1, True)
    step = batch.step([Act.BET])
    assert (step.agent[0], step.reward[0], step.first[0]) == ("player_0", 0, False)


def test_a_solo_learners_reward_follows_it_to_its_next_seat():
    batch = dreadzoo.batch_env(KUHN, 32, seed=0, agents="player", solo=True, opponents="random")
    step, moved = batch.reset(), False
    for _ in range(20):
        seats = step.seat
        assert batch.learners.sum(axis=1).tolist() == [1] * 32
        step = batch.step(batch.sample_actions())
        np.testing.assert_array_equal(step.reward, step.rewards[np.arange(32), seats])
        moved |= (step.seat != seats).any()
    assert moved


def test_rotation_moves_the_learner_and_the_bots_along():
    batch = dreadzoo.batch_env(
        KUHN, 3, seed=0, agents="player_0", opponents={"player_1": (bot := Lowest())}, rotate=True
    )
    step = batch.reset()
    for _ in range(10):
        np.testing.assert_array_equal(step.seat, batch.game_numbers % 2)
        step = batch.step(batch.sample_actions())
    assert {seat for _, seat in bot.asked} == {0, 1}


def test_a_game_in_which_the_learner_is_never_asked_leaves_the_last_result_alone():
    """Games end after one decision, which is never player_1's."""
    batch = dreadzoo.batch_env(KUHN, 1, seed=0, agents="player", solo=True, max_decisions=1)
    batch.reset()
    passed_over = 0
    for _ in range(20):
        (number,) = batch.game_numbers
        assert batch.step([Act.BET]).truncated[0]
        assert batch.final_numbers(0).tolist() == [number]
        assert "player_0 bets." in batch.final_positions(0)[0].view("player_0").events()[0]
        passed_over += batch.game_numbers[0] - number - 1
    assert passed_over


def test_only_the_given_rows_are_stepped_and_reported():
    batch = dreadzoo.batch_env(KUHN, 4, seed=0)
    batch.reset()
    resting, moving = batch.views([0, 2]), batch.views([1])
    step = batch.step([Act.BET, Act.PASS], rows=[3, 1])
    assert step.seat.tolist() == [1, 1]
    assert batch.views().seat.tolist() == [0, 1, 0, 1]
    np.testing.assert_array_equal(step.observation, batch.views([3, 1]).observation)
    assert resting.observation.shape[0] == 2
    with pytest.raises(RuntimeError, match="have moved on"):
        moving.observation  # noqa: B018


@pytest.mark.parametrize(
    ("actions", "rows", "cause"),
    [
        ([1, 1], [2, 2], "row 2 is given more than once"),
        ([1], [4], "there is no row 4 in a batch of 4"),
        ([1], [0.5], "rows must be integers or 4 booleans"),
        ([1, 1], [2], r"must be 1 integers, not int64 of shape \(2,\)"),
        ([1, 0], [1, 3], r"action 0 \(wait\) is illegal in game 3"),
    ],
)
def test_a_wrong_step_names_its_row_and_changes_nothing(actions, rows, cause):
    batch = dreadzoo.batch_env(KUHN, 4, seed=0)
    batch.reset()
    views = batch.views()
    with pytest.raises(ValueError, match=cause):
        batch.step(actions, rows)
    assert views.seat.tolist() == batch.views().seat.tolist() == [0] * len(views.observation)


def test_opponents_change_from_each_rows_next_game():
    batch = dreadzoo.batch_env(KUHN, 8, seed=0, opponents=Always(Act.PASS))
    batch.reset()
    batch.configure(opponents=Always(Act.BET))
    assert batch.step([Act.BET] * 8).reward.tolist() == [1] * 8
    assert set(np.abs(batch.step([Act.BET] * 8).reward)) == {2}


def test_options_change_from_each_rows_next_game():
    batch = dreadzoo.batch_env(MAZE, 2, seed=1, max_decisions=3, difficulty="easy")
    batch.reset()
    batch.step(batch.sample_actions()[:1], [0])
    batch.configure(difficulty="hard")
    for _ in range(2):
        batch.step(batch.sample_actions())
    for row, (difficulty, number) in enumerate([("hard", 2), ("easy", 1)]):
        position = batch.positions()[row]
        assert (position._variant.options.difficulty, batch.game_numbers[row]) == (
            difficulty,
            number,
        )
        np.testing.assert_array_equal(batch.views().observation[row], position.view().observation)
    env = dreadzoo.env(MAZE, difficulty="hard")
    for seed in (1, None, None):
        env.reset(seed=seed)
    assert batch.view(0).key() == env.view().key()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"players": 3, "opponents": "random"}, "make another batch"),
        ({"shaping": 1.0}, "'shaping' cannot be changed between games"),
        ({"killer": "nobody"}, "nobody"),
        ({"opponents": "genius", "killer": "nurse"}, "unknown bot 'genius'"),
    ],
)
def test_a_wrong_change_changes_nothing(changes, cause):
    batches = [dreadzoo.batch_env(HUNT, 2, seed=0, agents="killer") for _ in range(2)]
    with pytest.raises(ValueError, match=cause):
        batches[0].configure(**changes)
    np.testing.assert_array_equal(*(batch.reset().observation for batch in batches))


def test_a_batch_starts_from_positions_and_then_deals(tmp_path):
    env = dreadzoo.env(KUHN)
    env.reset(seed=0)
    env.step(Act.BET)
    batch = dreadzoo.batch_env(KUHN, 2, seed=0, record=tmp_path)
    step = batch.reset(positions=[env.position()] * 2)
    assert step.agent.tolist() == ["player_1"] * 2
    assert batch.view(1).key() == env.view().key()
    assert batch.step([Act.PASS, Act.BET]).terminated.all()
    assert batch.final_lengths([0, 1]).tolist() == [1, 1]
    assert batch.game_numbers.tolist() == [2, 3]
    for path in tmp_path.iterdir():
        dreadzoo.load_replay(path).verify()
    assert len(list(tmp_path.iterdir())) == 2
    with pytest.raises(ValueError, match="needs 2 positions, not 1"):
        batch.reset(positions=[env.position()])


def test_an_illegal_action_can_forfeit():
    batch = dreadzoo.batch_env(KUHN, 2, seed=0, on_illegal="forfeit")
    batch.reset()
    with pytest.warns(UserWarning, match="loses the game"):
        step = batch.step([Act.WAIT, Act.BET])
    assert step.rewards.tolist() == [[-1, 0], [0, 0]]
    assert step.terminated.tolist() == step.illegal_action.tolist() == [True, False]
    assert batch.final_outcomes(0).tolist() == [[Outcome.LOSS, Outcome.NONE]]


def test_the_milestone_reward_pays_for_each_milestone_once():
    batch = dreadzoo.batch_env(MAZE, 1, seed=0, milestone_reward=0.25)
    bot, step, paid = dreadzoo.load_bot(MAZE, "scripted", seed=0), batch.reset(), 0.0
    at_first = batch.milestones().sum()
    while not step.terminated[0]:
        step = batch.step(bot.act_many(batch.views()))
        paid += step.reward[0]
    reached = batch.final_milestones(0).sum() - at_first
    assert reached > 3
    assert paid == pytest.approx(batch.final_returns(0)[0, 0] + 0.25 * reached)
    assert batch.milestones().sum() == at_first

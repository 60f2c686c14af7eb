"""A view's history and key, and the batches of views and positions."""

import pickle

import numpy as np
import pytest

import dreadzoo
from dreadzoo import PositionBatch
from kuhn_poker import Act
from tests.contract.variants import every_game

KUHN, MAZE, HUNT = "kuhn_poker", "fear_of_the_dark", "dead_by_daylight"


@every_game
def test_a_seats_histories_add_up_to_all_that_it_saw(game):
    env, bot = dreadzoo.env(game), dreadzoo.load_bot(game, "scripted", seed=0)
    env.reset(seed=1)
    seen, told = ({agent: [] for agent in env.agents} for _ in range(2))
    for _ in range(200):
        for agent in seen:
            seen[agent] += env.view(agent).events()
        if env.position().done:
            break
        told[env.agent_selection] += env.view().history()
        assert told[env.agent_selection] == seen[env.agent_selection]
        env.step(bot.act(env.view()))
    for agent in seen:
        assert (told[agent] + env.view(agent).history())[: len(seen[agent])] == seen[agent] != []


def test_forced_moves_that_are_skipped_leave_the_history_running():
    env, plain = dreadzoo.gym_env(MAZE, skip_forced=True), dreadzoo.env(MAZE)
    batch = dreadzoo.batch_env(MAZE, 1, skip_forced=True)
    for each in (env, plain, batch):
        each.reset(seed=2)
    bot, forced = dreadzoo.load_bot(MAZE, "scripted", seed=0), 0
    for _ in range(25):
        seen = plain.view().events()
        while len(legal := plain.view().legal_actions()) == 1:
            plain.step(legal[0])
            seen += plain.view().events()
            forced += 1
        assert env.view().history() == batch.view(0).history() == seen
        action = bot.act(plain.view())
        for each, given in ((env, action), (batch, [action]), (plain, action)):
            each.step(given)
    assert forced


def test_a_pickled_view_holds_nothing_of_the_other_seats():
    env, bot = dreadzoo.env(HUNT), dreadzoo.load_bot(HUNT, "scripted", seed=0)
    env.reset(seed=0)
    for _ in range(60):
        env.step(bot.act(env.view()))
    view = env.view("survivor_0")
    twin = view.resample(seed=1).view("survivor_0")
    assert len(view.history()) > len(view.events())
    for each in (view, twin):
        each._game.game_id = each._game.series.first = 0
    assert pickle.dumps(view) == pickle.dumps(twin)
    assert pickle.loads(pickle.dumps(view)).history() == view.history()


def test_kuhn_poker_has_as_many_keys_as_information_states():
    batch = dreadzoo.batch_env(KUHN, 200, seed=0)
    batch.reset()
    texts = {}
    for _ in range(5):
        for view in batch.views():
            texts.setdefault(view.key(), set()).add(view.text())
        batch.step(batch.sample_actions())
    assert len(texts) == len(set().union(*texts.values())) == 12


def test_game_ids_tell_games_apart():
    batch = dreadzoo.batch_env(KUHN, 3, seed=0)
    batch.reset()
    first = batch.views().game_id
    batch.step([Act.BET] * 3)
    assert (
        batch.views().game_id.tolist() == first.tolist() == [view.game_id for view in batch.views()]
    )
    batch.step([Act.BET] * 3)
    second = batch.views().game_id
    batch.reset(seed=0)
    assert len({*first, *second, *batch.views().game_id}) == 9


@pytest.fixture
def positions():
    batch = dreadzoo.batch_env(KUHN, 3, seed=0)
    batch.reset()
    batch.step([Act.BET, Act.PASS, Act.PASS])
    return batch.positions()


def test_finished_rows_are_left_alone(positions):
    positions.apply([Act.PASS, Act.BET, Act.PASS])
    assert positions.done.tolist() == [True, False, True]
    assert positions.views().action_mask[:, Act.WAIT].tolist() == [1, 0, 1]
    before = positions.returns
    positions.apply([99, Act.PASS, -1])
    assert positions.returns.tolist() == [[1, -1], [-1, 1], before[2].tolist()]
    assert (positions.decisions.tolist(), positions.seat.tolist()) == ([2, 3, 2], [-1] * 3)


def test_indexing_makes_copies(positions):
    some, one = positions[[0, 0]], positions[0]
    some.apply([Act.PASS, Act.BET])
    one.apply(Act.PASS)
    assert np.abs(some.returns[:, 0]).tolist() == [1, 2]
    assert not positions.done.any()
    assert len(positions[positions.seat == 1]) == len(positions[:]) == len(list(positions)) == 3


def test_a_position_of_a_batch_can_be_saved(positions, tmp_path):
    positions[0].save(tmp_path / "position.json")
    loaded = dreadzoo.load_position(tmp_path / "position.json")
    np.testing.assert_array_equal(PositionBatch.of([loaded]).state(), positions.state([0]))


def test_worlds_come_in_the_order_of_their_views(positions):
    views = positions.views()
    worlds = views.resample(40, seed=1)
    assert [view.key() for view in worlds.views()] == [
        view.key() for view in views for _ in range(40)
    ]
    assert len(np.unique(worlds[:40].state(), axis=0)) == 2
    np.testing.assert_array_equal(views.resample(40, seed=1).state(), worlds.state())


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda p: p.apply([1, 0, 1]), ValueError, r"0 \(wait\) is illegal in game 1"),
        (lambda p: p.apply([[1, 1, 1]]), ValueError, r"3 integers, not int64 of shape \(1, 3\)"),
        (lambda p: p[3], IndexError, "no row 3 in a batch of 3"),
        (lambda p: p.views(seats=2), ValueError, "seats must be one integer from 0 to 1"),
        (lambda p: p.views().resample(0), ValueError, "worlds must be an integer from 1"),
        (lambda p: p.views().resample(10**12), ValueError, "needs .* GiB"),
        (lambda p: p.views().resample(2, [1, 2]), ValueError, r"an array of \(3, 2\) seeds"),
        (lambda p: p.views().observe("rare"), ValueError, "choose from: raw, assisted"),
        (lambda p: PositionBatch.of([]), ValueError, "at least one position"),
        (lambda p: PositionBatch.of([p[0], p[0].view()]), ValueError, "row 1 is not a Position"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(positions, call, error, cause):
    before = positions.state()
    with pytest.raises(error, match=cause):
        call(positions)
    np.testing.assert_array_equal(positions.state(), before)

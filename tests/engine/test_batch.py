import copy
import os

import numpy as np
import pytest

import dreadzoo
from dreadzoo.engine.compiler.records import allocate
from dreadzoo.engine.core.chance import Purpose
from dreadzoo.engine.runtime.rows import NO_NUMBERS
from dreadzoo.engine.runtime.sampling import make_streams, sample_legal
from dreadzoo.engine.runtime.slots import Slot
from tests.support.play import records

GAME = "fear_of_the_dark"


@pytest.fixture
def batch():
    batch = dreadzoo.batch_env(GAME, num_envs=4, seed=0)
    batch.reset()
    return batch


@pytest.mark.parametrize(
    ("last", "message"),
    [
        (0, r"action 0 \(wait\) is illegal in game 3 for player_0; legal: .*strike"),
        (-1, "the action of game 3 must be an integer from 0 to 64, not -1"),
        (65, "from 0 to 64, not 65"),
        (1.5, "must be 4 integers, not float64"),
    ],
)
def test_one_bad_action_changes_no_game(batch, last, message):
    before = records(batch).tobytes()
    with pytest.raises(ValueError, match=message):
        batch.step([*batch.sample_actions()[:3], last])
    assert records(batch).tobytes() == before


def test_actions_may_have_any_integer_type_and_stride(batch):
    twin, actions = copy.deepcopy(batch), batch.sample_actions()
    strided = actions.astype(np.uint8).repeat(2)[::2]
    np.testing.assert_array_equal(batch.step(strided).observation, twin.step(actions).observation)


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"num_envs": 0}, "num_envs must be an integer from 1"),
        ({"num_envs": 10**12}, "needs .* GiB"),
        ({"threads": 0}, "threads must be"),
        ({"seed": -1}, "seed must be"),
        ({"shaping": float("nan")}, "shaping must be a finite number"),
        ({"max_decisions": 5, "max_cycles": 5}, "give only one"),
        ({"difficulty": "nightmare"}, "'easy', 'normal' or 'hard', not 'nightmare'"),
    ],
)
def test_bad_settings_are_named(keywords, message):
    with pytest.raises(ValueError, match=message):
        dreadzoo.batch_env(GAME, **keywords)


def test_using_a_batch_too_early(batch):
    with pytest.raises(RuntimeError, match=r"call reset\(\)"):
        dreadzoo.batch_env(GAME, num_envs=1).step([1])
    with pytest.raises(ValueError, match="no game has ended"):
        batch.final_returns([0])


def test_rows_play_the_games_of_their_seed_in_turn():
    batch = dreadzoo.batch_env(GAME, num_envs=2, seed=9, max_decisions=1)
    env, deals = dreadzoo.env(GAME), []
    for seed in (9, None, None, None):
        env.reset(seed=seed)
        deals.append(env.position()._memory.tobytes())
    batch.reset()
    assert records(batch).tobytes() == b"".join(deals[:2])
    step = batch.step(batch.sample_actions())
    assert step.truncated.all()
    assert (batch.final_outcomes([0, 1]) == dreadzoo.Outcome.NONE).all()
    assert records(batch).tobytes() == b"".join(deals[2:])


def test_forced_decisions_are_skipped_only_on_request():
    def fewest_choices(skip_forced):
        batch = dreadzoo.batch_env(GAME, num_envs=64, seed=0, skip_forced=skip_forced)
        batch.reset()
        return min(batch.step(batch.sample_actions()).action_mask.sum(1).min() for _ in range(100))

    assert (fewest_choices(False), fewest_choices(True)) == (1, 2)


def test_shaping_sums_to_the_progress_made():
    batch = dreadzoo.batch_env(GAME, num_envs=1, seed=3, shaping=2.0, skip_forced=True)
    step, paid = batch.reset(), 0.0
    while not step.terminated[0]:
        step = batch.step(batch.sample_actions())
        paid += step.rewards[0, 0]
    table = batch.final_positions(0)._games.tables[0]
    assert table["revealed"] > 0
    share = table["revealed"] / (table["revealed"] + table["maze_deck"] + 1)
    assert paid == pytest.approx(-1 + 2 * share, abs=1e-5)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_threads_work_after_a_fork():
    batch = dreadzoo.batch_env(GAME, num_envs=128, seed=0, threads=2)
    batch.reset()
    if (child := os.fork()) == 0:
        failed = 1
        try:
            batch.step(batch.sample_actions())
            failed = 0
        finally:
            os._exit(failed)
    assert os.waitpid(child, 0)[1] == 0


def test_a_keyword_option_may_have_any_case():
    batch = dreadzoo.batch_env(GAME, num_envs=1, difficulty=" Hard ", exit="Last Room")
    assert (
        dict(batch.variant.options).items() >= {"difficulty": "hard", "exit": "last_room"}.items()
    )


@pytest.mark.parametrize("size", [3, 32, 65, 248])
def test_sampling_reaches_every_legal_action_and_no_other(size):
    mask = np.zeros(size, np.int8)
    mask[[0, 2, size // 2, size - 1, 31 % size, 32 % size]] = 1
    streams = make_streams(0, 300, Purpose.SAMPLE)
    actions = sample_legal(
        np.tile(mask, (300, 1)), streams, np.arange(300), allocate(Slot), NO_NUMBERS
    )
    assert set(actions) == set(np.flatnonzero(mask))

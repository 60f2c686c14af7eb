"""A recurrent bot remembers the same things, however it is asked."""

import copy

import numpy as np
import pytest

import dreadzoo
from dreadzoo.bots.bot_file import VERSION, write_bot
from dreadzoo.bots.tensor_file import read_tensors, write_tensors
from dreadzoo.engine.core.registry import find_game
from tests.bots.networks import recurrent_policy

GAME = "zombie_country"


@pytest.fixture
def path(tmp_path):
    game, path = find_game(GAME), tmp_path / "bot.safetensors"
    policy = recurrent_policy(len(game.observation_names), len(game.action_names))
    write_bot(path, game, policy, temperature=0)
    return path


def play(env, bot, decisions=60, shown=lambda view: True, options=None):
    """The actions of a game's start. The bot is asked about the views that are `shown`."""
    env.reset(seed=0, options=options)
    actions = []
    while len(actions) < decisions and not env.position().done:
        view = env.view()
        actions.append(bot.act(view) if shown(view) else view.legal_actions()[0])
        env.step(actions[-1])
    return actions


def test_the_memory_changes_play_and_is_cleared_for_each_new_game(path):
    env, bot = dreadzoo.env(GAME), dreadzoo.load_bot(GAME, path)

    class Forgetful:
        def act(self, view):
            return copy.deepcopy(blank).act(view)

    blank, first = copy.deepcopy(bot), play(env, bot)
    assert play(env, Forgetful()) != first
    assert play(env, bot) == first
    env.reset(seed=0)
    start = {"position": env.position()}
    assert play(env, bot, options=start) == play(env, bot, options=start) == first


def test_one_seats_memory_is_kept_from_the_others(path):
    class OneForEachSeat:
        def act(self, view):
            return bots[view.agent].act(view)

    env = dreadzoo.env(GAME)
    bots = {agent: dreadzoo.load_bot(GAME, path) for agent in env.possible_agents}
    assert play(env, OneForEachSeat()) == play(env, dreadzoo.load_bot(GAME, path))


def test_one_bot_can_play_two_games_in_turn(path):
    envs, bot = [dreadzoo.env(GAME) for _ in range(2)], dreadzoo.load_bot(GAME, path)
    alone, actions = play(envs[0], bot), []
    for seed, env in enumerate(envs):
        env.reset(seed=seed)
    while len(actions) < len(alone):
        actions.append(bot.act(envs[0].view()))
        envs[0].step(actions[-1])
        envs[1].step(bot.act(envs[1].view()))
    assert actions == alone


def test_the_value_depends_on_what_the_seat_remembers(path):
    env, bot = dreadzoo.env(GAME), dreadzoo.load_bot(GAME, path)
    play(env, bot)
    assert bot.value(env.view()) != dreadzoo.load_bot(GAME, path).value(env.view())


def test_forced_moves_and_looking_at_probabilities_and_values_leave_no_trace(path):
    env, bot, forced = dreadzoo.env(GAME), dreadzoo.load_bot(GAME, path), []

    def has_a_choice(view):
        bot.value(view)
        forced.append(bot.probabilities(view).sum() and len(view.legal_actions()) == 1)
        return not forced[-1]

    assert play(env, bot, 120, has_a_choice) == play(env, bot, 120)
    assert any(forced)


def test_views_rows_and_arrays_give_the_same_play_over_several_games(path):
    batch = dreadzoo.batch_env(GAME, 3, seed=0, max_decisions=50)
    of_rows, of_arrays, *of_views = (dreadzoo.load_bot(GAME, path) for _ in range(5))
    for _ in range(2):
        step, new = batch.reset(seed=0), True
        for _ in range(130):
            actions = [bot.act(batch.view(row)) for row, bot in enumerate(of_views)]
            assert of_rows.act_many(batch.views()).tolist() == actions
            arrays = step.observation, step.action_mask
            assert of_arrays.act_batch(*arrays, seats=step.seat, new_games=new).tolist() == actions
            step = batch.step(actions)
            new = step.terminated | step.truncated


@pytest.mark.parametrize(
    ("games", "keywords", "cause"),
    [
        (2, {}, "needs seats= and new_games="),
        (2, {"seats": [0, -1], "new_games": True}, "seats must be 2 integers"),
        (2, {"seats": [0, 0], "new_games": [0.5, 1]}, "new_games must be"),
        (1, {"seats": [0], "new_games": False}, "remembers 2 games"),
    ],
)
def test_arrays_that_leave_the_memory_in_doubt_are_refused(path, games, keywords, cause):
    bot, step = dreadzoo.load_bot(GAME, path), dreadzoo.batch_env(GAME, 2, seed=0).reset()
    bot.act_batch(step.observation, step.action_mask, seats=step.seat, new_games=True)
    with pytest.raises(ValueError, match=cause):
        bot.act_batch(step.observation[:games], step.action_mask[:games], **keywords)


@pytest.mark.parametrize(
    ("architecture", "arrays", "cause"),
    [
        ({"kind": "mlp"}, {}, "a memory of 4 values, but declares 4 and the kind 'mlp'"),
        ({"memory": 5}, {}, "but declares 5"),
        ({}, {"layers.memory.state.bias": np.zeros(5, np.float32)}, "do not fit together"),
        ({}, {"layers.memory.output.bias": np.full(8, np.nan, np.float32)}, "not finite"),
    ],
)
def test_a_faulty_memory_is_refused(path, architecture, arrays, cause):
    header, tensors = read_tensors(path, "bot", VERSION)
    header["architecture"] |= architecture
    write_tensors(path, header, tensors | arrays)
    with pytest.raises(ValueError, match=cause):
        dreadzoo.load_bot(GAME, path)

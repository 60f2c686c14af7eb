"""The arithmetic of advantages, on cases small enough to do by hand."""

import numpy as np
import pytest

from dreadzoo_training.rollouts.trajectories import Trajectories

GAME = np.array([0])


def floats(*values):
    return np.array(values, np.float32)


def move(played, seat, rewards):
    played.decide(GAME, np.array([seat]))
    played.pay(0, floats(rewards))


def test_each_seat_is_credited_along_its_own_decisions():
    played = Trajectories(games=1, seats=2, capacity=8)
    move(played, 0, [0.5, 0.25])  # Seat 1 has not decided yet, so nothing earned it this.
    move(played, 1, [0.25, 0])
    move(played, 0, [0, 0.5])
    move(played, 0, [1, -1])
    played.finish(GAME, floats([0, 0]))
    advantages, settled, kept = played.settle(floats(0.1, 0.2, 0.3, 0.4), gamma=0.5, gae_lambda=0.8)
    last = 1 - 0.4
    third = (0 + 0.5 * 0.4 - 0.3) + 0.4 * last
    first = (0.5 + 0.25 + 0.5 * 0.3 - 0.1) + 0.4 * third
    assert advantages == pytest.approx([first, 0.5 - 1 - 0.2, third, last])
    assert (settled.tolist(), kept.tolist()) == ([0, 1, 2, 3], [])


def test_a_truncation_bootstraps_and_the_next_game_starts_afresh():
    played = Trajectories(games=1, seats=2, capacity=8)
    move(played, 0, [0, 0])
    move(played, 1, [0, 0])
    played.finish(GAME, floats([0.6, -0.8]))
    move(played, 0, [1, -1])
    played.finish(GAME, floats([0, 0]))
    advantages, _, _ = played.settle(floats(0.1, 0.2, 0.3), gamma=0.5, gae_lambda=1)
    assert advantages == pytest.approx([0.3 - 0.1, -0.4 - 0.2, 1 - 0.3])


def test_a_waiting_seat_gets_its_final_reward_in_a_later_batch():
    played = Trajectories(games=1, seats=2, capacity=8)
    move(played, 0, [0, 0])
    move(played, 1, [0, 0.25])
    move(played, 0, [0, 0])
    advantages, settled, kept = played.settle(floats(0.1, 0.2, 0.3), gamma=1, gae_lambda=1)
    assert (settled.tolist(), kept.tolist()) == ([0], [1, 2])
    assert advantages[0] == pytest.approx(0.3 - 0.1)

    move(played, 0, [1, -1])
    played.finish(GAME, floats([0, 0]))
    advantages, settled, _ = played.settle(floats(0.2, 0.3, 0.4), gamma=1, gae_lambda=1)
    assert advantages == pytest.approx([0.25 - 1 - 0.2, 1 - 0.3, 1 - 0.4])
    assert settled.tolist() == [0, 1, 2]


def test_games_do_not_mix():
    played = Trajectories(games=3, seats=2, capacity=8)
    played.decide(np.array([0, 2]), np.array([1, 0]))
    played.pay(0, floats([5, 1], [5, 5]))
    played.pay(2, floats([2]))  # A match with fewer seats.
    played.finish(np.array([0, 1]), floats([0, 0], [0, 0]))
    played.finish(np.array([2]), floats([0]))
    assert played.settle(floats(0, 0), gamma=1, gae_lambda=1)[0].tolist() == [1, 2]

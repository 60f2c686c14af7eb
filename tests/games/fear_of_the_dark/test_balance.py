"""The pack is tuned to these win rates."""

import pytest

from dreadzoo import Outcome
from tests.support.play import soak


@pytest.mark.parametrize(
    ("bot", "difficulty", "lowest", "highest"),
    [
        ("scripted", "easy", 0.63, 0.78),
        ("scripted", "normal", 0.35, 0.45),
        ("scripted", "hard", 0.11, 0.19),
        ("random", "normal", 0.0, 0.02),
    ],
)
def test_win_rate(bot, difficulty, lowest, highest):
    outcomes = soak("fear_of_the_dark", {"difficulty": difficulty}, 2000, bot)
    assert lowest <= outcomes[Outcome.WIN] / 2000 <= highest


def test_random_play_sometimes_wins_the_easy_rung():
    assert 0.05 <= soak("fear_of_the_dark", {"rooms": 2}, 2000)[Outcome.WIN] / 2000 <= 0.13

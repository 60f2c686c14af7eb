"""In whole games, every milestone is reached, and stalling earns no more than chance."""

import numpy as np
import pytest

import dreadzoo

ROLES = [
    ("fear_of_the_dark", "player", {}),
    ("dead_by_daylight", "killer", {}),
    ("dead_by_daylight", "survivor", {}),
    ("zombie_country", "survivor", {}),
    ("touch_of_evil", "hero_0", {"mode": "competitive"}),
    ("touch_of_evil", "hero", {"mode": "cooperative"}),
]
each_role = pytest.mark.parametrize(("game", "role", "options"), ROLES)


def score(game, role, bot, options):
    found = dreadzoo.evaluate(game, {role: bot}, games=200, seed=0, **options)
    return found.score(role)


class Stalling:
    """Waits, passes and declines wherever it can, and else takes the first legal action."""

    def __init__(self, names):
        idle = {"pass", "no", "stop", "wait", "end_turn", "hide", "rest"}
        self.wishes = np.array([1 + (name.split(".")[-1] in idle) for name in names])

    def act_many(self, views):
        return (views.action_mask * self.wishes).argmax(axis=1)


@each_role
def test_every_milestone_is_reached_in_play(game, role, options):
    scripted, random = (
        score(game, role, bot, options).milestones for bot in ("scripted", "random")
    )
    assert 12 <= len(scripted) <= 25
    assert [name for name in scripted if scripted[name].rate == random[name].rate == 0] == []


@each_role
def test_stalling_scores_no_better_than_random_play(game, role, options):
    bots = Stalling(dreadzoo.env(game).action_names), "random", "scripted"
    stalling, random, scripted = (score(game, role, bot, options).milestone_score for bot in bots)
    assert stalling <= random < scripted

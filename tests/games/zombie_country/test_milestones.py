"""Each milestone can be reached, and none by stalling. Nor can free moves go on for ever."""

import random
from collections import Counter

import pytest

import dreadzoo
from dreadzoo.engine.drawing.sight import Sight
from dreadzoo.games.zombie_country.actions import FIRST_WORD, Act
from dreadzoo.games.zombie_country.milestones import Milestone, milestones_of, reached
from dreadzoo.games.zombie_country.options import Options
from dreadzoo.games.zombie_country.state import Deed
from tests.games.zombie_country.town import A, B, C, Town


def holding(table, content):
    found = reached(table, content, 0)
    return {each.name.lower() for each in Milestone if found >> each & 1}


def earned(town):
    return holding(town.table, town.content)


def play(choose, seed, **options):
    """The milestones of one game."""
    env, found = dreadzoo.env("zombie_country", **options), set()
    env.reset(seed=seed)
    position = env.position()
    for _ in range(20_000):
        position.apply(choose(position.view()))
        known = Sight.of(position.view("survivor_0")).known
        found |= holding(known.table, known.content)
        if position.done:
            break
    return found


def counts(choose, games, **options):
    return Counter(name for seed in range(games) for name in play(choose, seed, **options))


@pytest.mark.parametrize(
    "options", [{"players": 2}, {"players": 1, "buildings": 3, "working_vehicles": True}]
)
def test_the_scripted_team_reaches_every_milestone(options):
    listed = milestones_of(Options(**options), "survivor_0")
    assert 12 <= len(listed) <= 25 and listed[-1] == Milestone.ESCAPED
    bot = dreadzoo.load_bot("zombie_country", "scripted", seed=0)
    assert set(counts(bot.act, 20, **options)) >= {each.name.lower() for each in listed}


def test_passing_earns_no_more_than_random_play():
    passing = counts(lambda view: view.legal_actions()[0], 10, players=2)
    by_chance = counts(dreadzoo.load_bot("zombie_country", "random", seed=0).act, 10, players=2)
    assert passing <= by_chance and by_chance.total() >= 20


def test_depth_counts_buildings_and_the_team_goes_by_its_last():
    town = Town("B a B B B B B B").put(B, 5).put(C, 4)
    assert earned(town.act(A, "forward")) == set()
    assert earned(town.act(A, "forward")) == {"second_building_reached"}
    assert earned(town.put(A, 4).act(A, "forward")) == {"second_building_reached", "halfway"}
    assert "team_halfway" in earned(town.act(C, "forward"))
    assert "street_end_reached" in earned(town.put(A, 7).act(A, "forward"))


def test_a_weapon_counts_only_against_a_target():
    town = Town().give(A, "staff")
    assert earned(town.act(A, "attack", "wield.0")) == set()
    assert earned(town.spawn(1).act(A, "attack")) == {"weapon_used"}


def test_a_search_that_keeps_nothing_still_gives_its_part():
    town = Town("repair_shop").dice(1).act(A, "inventory", "search.inside")
    assert earned(town) == {"building_searched", "part_found"}


def test_a_team_needs_seats_to_be_aboard():
    town = Town().park("tandem", 2, working=True).put(B, 2).put(C, 2)
    assert earned(town.act(A, "forward")) == set()
    town.park("moped", 2, working=True).put(A, 1)
    assert earned(town.act(A, "forward")) == {"vehicle_reached", "team_at_vehicle", "team_aboard"}


def test_a_team_that_prefers_free_moves_still_finishes():
    chance, made = random.Random(0), Counter()
    liked = {
        *range(Act.TAKE, Act.RECIPE),
        *range(FIRST_WORD, Act.SYMBOL),
        *(kind + Deed.INVENTORY for kind in (Act.PLAN, Act.BUY)),
        Act.COORDINATE,
    }

    def dither(view):
        legal = view.legal_actions()
        action = chance.choice([each for each in legal if each in liked] or legal)
        made[action] += 1
        return action

    for seed in range(2):
        town = Town("B", players=2, talk="free", seed=seed).give(A, "rags").give(B, "nails")
        position = town.start_round().position
        for _ in range(5000):
            if not position.done:
                position.apply(dither(position.view()))
        assert position.done
    assert min(made[Act.DROP], made[Act.INVITE], made[Act.ACCEPT]) >= 10

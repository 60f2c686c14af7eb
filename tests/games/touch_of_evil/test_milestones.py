"""Each milestone is reached by what it names, and better play reaches more."""

import numpy as np
import pytest

import dreadzoo
from dreadzoo.engine import members
from dreadzoo.games.touch_of_evil.milestones import Milestone, milestones_of, reached
from dreadzoo.games.touch_of_evil.options import Options
from tests.games.touch_of_evil.stage import HIT, MISS
from tests.support.play import soak

GAME = "touch_of_evil"


def held(game, seat=0):
    return {
        Milestone(each).name.lower() for each in members(reached(game.table, game.content, seat))
    }


def test_the_ladder_ends_in_the_win_and_has_allies_only_where_there_are_some(new):
    race, group = (milestones_of(Options(mode=mode), "hero_0") for mode in ("competitive", "teams"))
    assert group == list(Milestone)
    assert set(group) - set(race) == {Milestone.FOUGHT_WITH_ALLY}
    assert race[-1] == Milestone.WIN
    assert held(new(printed=True)) == set()


def test_a_deed_counts_for_the_hero_who_does_it(new):
    def acting(**hero):
        game = new().hero(0, **hero)
        game.place("town_hall").clues = 1
        return game.act(0, encountered=True)

    deeds = {
        "event_played": acting(hand=["slander"]).dice(1).play("event.slander"),
        "secret_learned": acting(funds=2).play("peek.sophie"),
        "clues_collected": acting().play("collect"),
        "minion_beaten": new().dice(HIT, MISS, MISS, MISS).fight("bats"),
        "item_bought card_carried": acting(at="blacksmith", funds=3).play("buy.horse"),
        "lair_found": acting(funds=10).stack("den").play("buy_lair"),
    }
    for names, game in deeds.items():
        assert (held(game), held(game, 1)) == (set(names.split()), set())


def test_a_secret_counts_in_the_cooperative_game_if_it_was_paid_for(new):
    game = new(mode="cooperative").hero(1, funds=2).act(1).play("peek.sophie")
    assert (held(game), held(game, 1)) == (set(), {"secret_learned"})
    assert held(new(mode="cooperative").draw(0, "lured_away", "den")) == set()


@pytest.mark.parametrize(
    ("gear", "names"),
    [
        (["hatchet"], ""),
        (["pistol"], "four_dice"),
        (["pistol", "bestiary"], "four_dice six_dice"),
        (["musket", "hatchet", "bestiary"], "four_dice six_dice eight_dice three_cards_carried"),
    ],
)
def test_dice_are_counted_against_the_villain(new, gear, names):
    assert held(new().hero(0, gear=gear)) == {"card_carried", *names.split()}


def test_a_showdown_climbs_the_ladder(new):
    game = new(mode="cooperative").hero(1, funds=3).showdown(combat=3)
    assert (held(game), held(game, 1)) == ({"showdown_fought"}, set())
    game.play("yes", "elder.lady_hanbrook")
    assert held(game, 1) == {"showdown_fought", "fought_with_ally"}
    game.play("pass", "pass", "fight").dice(*[HIT] * 3, *[MISS] * 8).play("fight")
    fought = {"showdown_fought", "fought_with_ally", "fought_with_elder", "villain_quarter_down"}
    assert (held(game), held(game, 1)) == (fought | {"villain_wounded"}, fought)


def test_the_kill_counts_for_its_side_alone(new):
    game = new().showdown(combat=5).dice(*[HIT] * 5, *[MISS] * 3).play("pass")
    assert held(game) >= {"villain_half_down", "villain_three_quarters_down", "win"}
    assert held(game, 1) == set()


def stall(view):
    """Stays put, spends nothing and declines all that can be declined."""
    known, legal = view._knowledge(), {view.action_name(a): a for a in view.legal_actions()}
    here = f"space.{known.table.heroes[known.seat].space}"
    wishes = ("pass", "no", "end_turn", "encounter", "fight", here)
    return next((legal[name] for name in wishes if name in legal), view.legal_actions()[0])


def score(act, games=8):
    env, found = dreadzoo.env(GAME, players=2), np.zeros((games, 2, len(Milestone)))
    for number in range(games):
        env.reset(seed=number)
        position = env.position()
        while not position.done:
            position.apply(act(position.view()))
            known = position.view("hero_0")._knowledge()
            for seat in range(2):
                found[number, seat, list(members(reached(known.table, known.content, seat)))] = 1
    return np.exp(np.log1p(100 * found.mean(axis=(0, 1))).mean()) - 1


def test_stalling_scores_below_random_play_and_that_below_the_scripted_bot():
    random, scripted = (dreadzoo.load_bot(GAME, bot, seed=0).act for bot in ("random", "scripted"))
    assert score(stall) < score(random) < score(scripted) / 2


def test_random_play_sometimes_wins_the_easy_game():
    outcomes = soak(GAME, {"players": 2, "villain_health": 1, "investigation": 30}, 500)
    assert 0.02 <= outcomes[dreadzoo.Outcome.WIN] / outcomes.total() <= 0.12

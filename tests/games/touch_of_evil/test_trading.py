"""Trades cannot go round in circles, and every useful one stays."""

import pytest

import dreadzoo
from dreadzoo.games.touch_of_evil.state import Question

GAME = "touch_of_evil"


@pytest.fixture
def three(new):
    return new(mode="cooperative", players=3)


def test_toe_r28_a_refusal_stands_but_another_owner_may_be_asked(three):
    game = three.hero(1, gear=["hatchet"]).hero(2, gear=["hatchet"]).act(0)
    game.play("request", "hero.1", "no")
    assert game.play("request").asked == (2, Question.CONSENT)
    assert not game.play("no").can("request")


def test_toe_r28_a_card_that_was_handed_back_is_not_asked_for_again(three):
    game = three.hero(0, gear=["woodsman"]).hero(1, gear=["wolfhound"]).act(0)
    game.play("request", "yes", "gear.wolfhound", "hero.1")
    assert (game.gear(0), game.gear(1)) == (["woodsman"], ["wolfhound"])
    assert not game.can("request")


def test_toe_r28_a_card_may_be_passed_on_but_not_round(three):
    game = three.hero(1, gear=["musket"]).act(0).play("request", "yes", "give")
    assert game.gear(2) == ["musket"]
    assert not game.can("request")


def test_toe_r28_a_card_may_be_borrowed_for_the_encounter_and_returned(three):
    game = three.hero(1, gear=["musket"]).act(0).play("request", "yes")
    game.stack("fury", "fury").play("encounter", "event.fury", "give", "hero.1")
    assert game.gear(1) == ["musket"]


def test_toe_r28_a_card_may_go_back_and_forth_between_the_rounds_of_a_showdown(new):
    game = new(mode="cooperative").hero(1, funds=3).showdown(gear=["musket"]).play("yes", "pass")
    assert not game.play("give").can("request")
    assert game.play("fight").play("give").gear(0) == ["musket"]


def test_eight_heroes_who_pass_their_cards_on_in_every_turn_finish():
    options = {"players": 8, "mode": "cooperative", "advanced": True}
    score = dreadzoo.evaluate(GAME, "trained:v0", games=24, seed=3, **options).score("hero")
    assert score.truncations.rate < 0.15

"""What the table tells a player in positions where the words could mislead."""

import pytest

import dreadzoo
from dreadzoo.engine.drawing.picture import board
from dreadzoo.engine.drawing.sight import Sight
from dreadzoo.games.touch_of_evil.state import Step
from tests.games.touch_of_evil.stage import HIT, MISS


def sight(game, agent=None):
    return Sight.of(game.position.view(agent or game.agent))


def explained(game, action):
    return sight(game.resume()).explain(game.variant.game.action_names.index(game.name(action)))


def log(game):
    return " ".join(sight(game, "hero_0").events())


@pytest.mark.parametrize("mode", ["competitive", "cooperative", "teams"])
def test_only_the_cooperative_shadow_track_strengthens_the_villain(new, mode):
    game = new(mode=mode, players=4)
    (track,) = (spot for spot in board(sight(game)).spots if spot.title == "Shadow Track")
    assert ("Villain" in track.text) == (mode == "cooperative")
    assert ("stronger" in dreadzoo.primer("touch_of_evil", mode=mode)) == (mode == "cooperative")


def test_an_enemy_is_described_with_the_bonuses_in_play(new):
    game = new().draw(0, "emboldened").minion("thrall", "marsh")
    assert "Thrall (Dice 3, health 3, reward 4)" in game.position.view("hero_0").text()
    game = new(mode="cooperative").showdown()
    assert "against Vampire (Combat 3, health 10)" in game.position.view("hero_0").text()


def test_two_copies_of_a_card_have_different_labels(new):
    game = new().draw(0, "unholy_vigour").draw(0, "unholy_vigour").hero(0, hand=["blessing"])
    lairs = new().hero(0, funds=10, lair="millstone").act(0).stack("millstone").play("buy_lair")
    for seen in (sight(game.act(0).play("event.blessing")), sight(lairs)):
        assert len(set(map(seen.label, seen.legal))) == len(seen.legal) == 2


@pytest.mark.parametrize(("shadow", "loses"), [(2, True), (3, False)])
def test_a_choice_that_brings_darkness_says_so(new, shadow, loses):
    game = new().hero(0, funds=3)
    game.table.shadow = shadow
    game.draw(0, "blood_price")
    assert not explained(game, "yes").warning
    assert ("everyone loses" in explained(game, "no").warning) == loses
    assert game.play("no").table.over == loses


def test_passing_on_the_card_that_ends_the_game_says_so(new):
    game = new().hero(0, funds=2, hand=["not_tonight"])
    game.table.shadow = 1
    assert "everyone loses" in explained(game.draw(0, "evil_gathers"), "pass").warning
    assert sight(game.play("pass"), "hero_0").headline() == (
        "Game over. The Shadow reached Darkness before anyone killed the Villain. Everyone loses."
    )


def test_a_choice_that_destroys_a_card_says_so(new):
    game = new().hero(0, at="blacksmith", funds=9, wounds=1, gear=["bandages", "torch", "torch"])
    game.act(0, encountered=True)
    assert explained(game, "gear.bandages").warning == "This discards Bandages."
    assert "no room" in explained(game, "buy.hatchet").warning
    assert not explained(game, "buy.horse").warning
    assert explained(game, "buy.horse").cost == "It costs 3 of your 9 Investigation."


def test_a_move_that_brings_nothing_says_so(new):
    game = new().turn(0, 3)
    game.place("east_road").clues = 2
    assert "nothing to encounter" in explained(game, "space.west_road").warning
    assert str(explained(game, "space.east_road")) == "2 Investigation lies here."


def test_taking_an_elder_known_to_be_evil_is_warned_of(new):
    game = new().secret("sophie", "servant_of_darkness").secret("magistrate", "servant_of_darkness")
    game.hero(0, funds=2).act(0).play("peek.sophie").showdown()
    assert "evil Secret" in explained(game, "elder.sophie").warning
    assert not explained(game, "elder.magistrate").warning


def test_the_log_says_why_the_shadow_moves(new):
    assert "With an Elder dead, the Shadow moves 2" in log(new().run(Step.HARM_ELDER, -1, 1, 1))
    crowded = new().minion("bats", "town_hall").minion("thrall", "town_hall")
    assert "no room at Town Hall" in log(crowded)
    assert "With a Minion crowded out, the Shadow moves 1" in log(crowded)


def test_the_log_says_what_a_die_is_for(new):
    game = new().minion("bats", "fields").dice(2)
    game.call(game.minion, "thrall", "fields")
    assert "Two ways are equally short, and a roll of 2 picks one." in log(game)

    game = new().secret("sophie", "coward").showdown().play("elder.sophie")
    game.dice(2, *[MISS] * 5).play("pass")
    assert "An Elder who may flee rolls 2. Sophie the Midwife flees." in log(game)

    game = new().draw(0, "dying_of_the_light").dice(3).mystery_phase()
    assert "rolls 3 for Dying of the Light." in log(game)


def test_the_log_says_where_investigation_comes_from_and_goes(new):
    assert "2 Investigation as a reward" in log(new().dice(HIT, MISS, MISS, MISS).fight("bats"))
    fallen = new().hero(0, funds=5).dice(2).run(Step.HARM, 0, 3)
    assert "loses 2 Investigation to the knock-out" in log(fallen)


def test_the_ending_names_its_cause(new):
    won = new().showdown(combat=5).dice(*[HIT] * 5, *[MISS] * 3).play("pass")
    winner = sight(won, "hero_0").viewer
    assert f"{winner} dealt the Villain its last Wound" in sight(won, "hero_1").headline()
    wiped = new(mode="cooperative").dice(1, 1).run(Step.HARM, 0, 3).run(Step.HARM, 1, 3)
    assert "knocked out at the same time" in sight(wiped, "hero_0").headline()

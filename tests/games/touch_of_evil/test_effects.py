"""The words that packs write cards in, each on a card made for the test."""

import pytest

from dreadzoo import Outcome
from dreadzoo.games.touch_of_evil.rules import tracks
from dreadzoo.games.touch_of_evil.state import Happened, Question, Status
from dreadzoo.games.touch_of_evil.vocabulary import NONE
from tests.games.touch_of_evil.stage import HIT, MISS

GAIN = '{ do = "investigation", n = 1 }'


@pytest.fixture
def card(new):
    """Makes a game in which the Mystery card `murder` has these effects."""
    return lambda *effects, **options: new(
        pack=f"[mysteries.murder]\neffects = [{', '.join(effects)}]", **options
    )


def drawn(game, *cards):
    return game.draw(0, "murder", *cards)


def funds(game):
    return [hero.investigation for hero in game.heroes][: game.content.players]


def shadow_at(game, shadow):
    tracks.move_shadow(game.table, game.content, shadow - game.table.shadow)
    return game


@pytest.mark.parametrize(("shadow", "gain"), [(20, 1), (16, 2), (1, 5)])
def test_an_amount_may_be_the_shadows_stage(card, shadow, gain):
    game = shadow_at(card('{ do = "investigation", n = "stage" }'), shadow)
    assert funds(drawn(game)) == [gain, 0]


@pytest.mark.parametrize(
    ("condition", "unmet", "met"),
    [
        ("outside_town", lambda game: game, lambda game: game.hero(0, at="fields")),
        ("late", lambda game: shadow_at(game, 9), lambda game: shadow_at(game, 8)),
        (
            "minions_abroad",
            lambda game: game.minion("bats", "fields"),
            lambda game: game.minion("bats", "fields").minion("bats", "marsh"),
        ),
    ],
)
def test_an_effect_waits_for_its_condition(card, condition, unmet, met):
    effect = f'{{ do = "investigation", n = 1, only_if = "{condition}" }}'
    assert funds(drawn(unmet(card(effect)))) == [0, 0]
    assert funds(drawn(met(card(effect)))) == [1, 0]


def test_a_group_takes_one_branch_by_whether_an_elder_lives(card):
    branches = f'then = [{GAIN}], otherwise = [{{ do = "shadow", n = -3 }}]'
    effect = f'{{ do = "group", only_if = "elder_lives", elder = "sophie", {branches} }}'
    game = drawn(card(effect))
    assert (funds(game), game.table.shadow) == ([1, 0], 20)
    game = drawn(card(effect).turn_evil("sophie"))
    assert (funds(game), game.table.shadow) == ([0, 0], 17)


def test_rivals_are_those_of_other_teams(card):
    effect = '{ do = "investigation", n = 1, who = "rivals", only_if = "no_showdown" }'
    assert funds(drawn(card(effect, players=4, mode="teams"))) == [0, 0, 1, 1]


@pytest.mark.parametrize(("means", "answer", "after"), [(3, "yes", (1, 20)), (3, "no", (3, 19))])
def test_a_payment_is_offered_only_to_who_can_afford_it(card, means, answer, after):
    effect = '{ do = "pay", n = 2, otherwise = [{ do = "shadow", n = -1 }] }'
    game = drawn(card(effect).hero(0, funds=means)).play(answer)
    assert (funds(game)[0], game.table.shadow) == after
    game = drawn(card(effect).hero(0, funds=1))
    assert (game.asked, funds(game)[0], game.table.shadow) == (None, 1, 19)


def test_a_hero_travels_to_a_chosen_space_and_meets_the_minion_there(card):
    game = drawn(card('{ do = "travel", where = "chosen" }').minion("bats", "marsh"))
    assert (game.asked, game.reach()) == ((0, Question.CHOOSE_SPACE), set(game.spaces))
    game.dice(MISS, MISS, MISS, MISS).play("space.marsh")
    assert (game.where(0), game.where(1), game.heroes[0].fighting) == ("marsh", "town_hall", 1)


def test_a_hero_chooses_which_event_to_discard(card):
    effect = '{ do = "discard_event" }'
    game = card(effect).use_up("not_tonight").hero(0, hand=["fury", "blessing"])
    assert drawn(game).legal() == {game.name("event.fury"), game.name("event.blessing")}
    game.play("event.fury")
    assert (game.holds(0, "fury"), game.holds(0, "blessing"), game.discards("fury")) == (0, 1, 1)
    assert drawn(card(effect)).asked is None


def test_a_space_takes_one_militia(card):
    game = drawn(card(*['{ do = "militia", where = "fields" }'] * 2))
    assert (game.place("fields").militia, len(game.events(Happened.MILITIA))) == (1, 1)


def test_a_named_minion_is_spawned_at_a_named_space(card):
    game = drawn(card('{ do = "spawn", minion = "bats", where = "marsh" }'))
    assert (game.place("marsh").minion, game.place("fields").minion) == (game.card("bats"), NONE)


def test_the_villain_rides_to_town_hall_and_attacks_whoever_is_on_the_way(card):
    game = card('{ do = "ride", where = "church" }').hero(0, at="fields").hero(1, at="church")
    drawn(game.dice(MISS, MISS, HIT, MISS, MISS))
    assert [hero.wounds for hero in game.heroes][:2] == [0, 1]


def test_an_effect_may_name_its_elder(card):
    game = drawn(card('{ do = "wound_elder", elder = "sophie" }'))
    dead = [key for key in game.pack.elders if game.elder(key).status == Status.DEAD]
    assert dead == ["sophie"]


def test_the_shadow_stops_at_its_start_and_the_villain_wins_once(card):
    game = drawn(card('{ do = "shadow", n = 2 }'))
    assert (game.table.shadow, game.events(Happened.SHADOW)) == (20, [])
    tracks.villain_wins(shadow_at(game, 0).table, game.content)
    assert (len(game.events(Happened.VILLAIN_WON)), game.outcome(1)) == (1, Outcome.LOSS)


def test_an_event_lengthens_a_move(new):
    game = new().hero(0, hand=["shortcut"]).turn(0, 2)
    far = new().turn(0, 6).reach()
    assert game.reach() < far
    assert game.play("event.shortcut").reach() == far


def test_a_rival_may_shorten_a_move_before_it_is_made(new):
    mud = '[events.shortcut]\nwhose = "rival"\neffects = [{ do = "hasten", n = -2 }]'
    game = new(pack=mud).hero(1, hand=["shortcut"]).turn(0, 4)
    assert game.asked == (1, Question.RESPOND)
    assert game.play("event.shortcut").reach() == new().turn(0, 2).reach()


def test_a_rivals_event_weakens_the_hero_whose_showdown_it_is(new):
    game = new().hero(1, hand=["cold_feet"]).use_up("false_trail").showdown(combat=4).play("pass")
    assert game.asked == (1, Question.RESPOND)
    game.dice(*[MISS] * (3 + 3)).play("event.cold_feet")
    assert (game.events(Happened.ATTACK_ROLL)[0].subject, game.heroes[1].boost) == (3, 0)


@pytest.mark.parametrize(("spirit", "dice"), [(5, 5), (1, 2)])
def test_toe_116_a_card_lets_spirit_stand_in_for_combat_if_that_is_better(new, spirit, dice):
    game = new().hero(0, gear=["book_of_rites"], spirit=spirit)
    game.dice(*[MISS] * (dice + 2)).fight("bats")
    assert game.events(Happened.ATTACK_ROLL)[0].subject == dice


def test_a_carried_item_and_a_lasting_event_act_for_their_owners_in_the_mystery_phase(new):
    script = f"mystery_phase = [{GAIN}]"
    game = new(pack=f"[items.musket]\n{script}\n[events.sworn_oath]\n{script}", players=3)
    game.hero(1, gear=["hatchet", "musket"]).draw(2, "sworn_oath").mystery_phase()
    while game.asked:
        game.play(min(game.legal()))
    assert funds(game) == [0, 1, 1]


def test_a_recovered_event_that_plays_at_once_is_obeyed(new):
    game = new().hero(0, hand=["second_look"], funds=2).use_up("town_meeting", "fury").act(0)
    game.play("event.second_look", "event.town_meeting")
    assert (funds(game)[1], game.heroes[0].hand_size) == (2, 0)


def test_a_recovered_event_is_no_longer_known_once_it_is_played(new):
    game = new().hero(0, hand=["second_look"], funds=9).use_up("not_tonight", "fury").act(0)
    assert game.play("event.second_look", "event.not_tonight").heroes[0].shown_count == 1
    game.draw(1, "long_night").play("event.not_tonight")
    assert (game.heroes[0].shown_count, game.table.shadow) == (0, 20)


def test_toe_9_a_random_location_is_town_hall_when_no_lair_card_is_left(card):
    game = card('{ do = "clues", n = 3, where = "random" }')
    lairs = {key: game.hidden.deck[game.card(key)] for key in game.pack.lairs}
    game.use_up(*lairs)
    for key, copies in lairs.items():
        game.table.discards[game.card(key)], game.table.removed[game.card(key)] = 0, copies
    assert drawn(game).place("town_hall").clues == 3

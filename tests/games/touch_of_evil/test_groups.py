"""The cooperative game and the team game."""

import pytest

from dreadzoo import Outcome
from dreadzoo.games.touch_of_evil.rules import tracks
from dreadzoo.games.touch_of_evil.state import Battle, Happened, Question, Stage, Status, Step
from dreadzoo.games.touch_of_evil.vocabulary import MAX_TRADES, Trait
from tests.games.touch_of_evil.stage import HIT, MISS

EVIL = "servant_of_darkness"
BLANK = (MISS,) * 5
CLUES = ("barrow", "sealed_lips")
"""The cards of a Mystery Phase whose chart roll is 5 or 6."""


@pytest.fixture
def group(new):
    return lambda **options: new(mode="cooperative", **options)


@pytest.fixture
def teams(new):
    return lambda players=4, **options: new(mode="teams", players=players, **options)


def test_toe_78_toe_r11_all_win_together_even_as_the_last_hero_falls(group):
    game = group().dice(1).run(Step.HARM, 1, 3).showdown(combat=10).dice(*[HIT] * 13).play("pass")
    assert game.position.returns == {"hero_0": 1, "hero_1": 1}


def test_toe_78_all_lose_when_all_are_down_at_once(group, new):
    def wiped(game):
        return game.dice(1, 1).run(Step.HARM, 0, 3).run(Step.HARM, 1, 3)

    assert wiped(group()).position.returns == {"hero_0": -1, "hero_1": -1}
    assert not wiped(new()).table.over


def test_toe_79_toe_r18_heroes_in_one_space_trade_with_the_givers_consent(group, new):
    game = group().hero(0, gear=["musket"]).hero(1, gear=["woodsman"]).act(0).play("give")
    assert (game.gear(0), game.gear(1)) == ([], ["musket", "woodsman"])
    assert game.play("request").asked == (1, Question.CONSENT)
    assert game.play("no").gear(0) == []
    game.stack("fury", "fury").play("encounter", "event.fury")
    assert game.play("request", "gear.woodsman", "yes").gear(0) == ["woodsman"]
    assert not game.hero(1, at="church").can("give")
    assert not new().hero(0, gear=["musket"]).act(0).can("give")


def test_toe_79_toe_80_a_card_over_the_limit_may_go_to_a_companion(group):
    game = group().hero(0, gear=["woodsman"]).hero(1, gear=["wolfhound"]).act(0).play("give")
    assert game.asked == (1, Question.SHED)
    game.play("gear.wolfhound", "hero.1")
    assert (game.gear(0), game.gear(1)) == (["wolfhound"], ["woodsman"])


def test_toe_r24_trades_are_capped_and_endless_games_truncated(group):
    gear = ["musket", "pistol", "torch", "horse", "woodsman", "crossbow", "bestiary"]
    game = group().hero(1, gear=gear).act(0)
    for key in gear[:MAX_TRADES]:
        game.play("request", f"gear.{key}", "no")
    assert not game.can("request")
    assert game.variant.max_decisions == 5000


def test_toe_81_toe_r16_each_stage_strengthens_the_villain_for_as_long_as_it_lasts(group):
    game, seen = group(), {}
    for shadow in (17, 16, 12, 3, 8, 9, 20):
        tracks.move_shadow(game.table, game.content, shadow - game.table.shadow)
        seen[shadow] = game.villain
    assert list(seen.values()) == [(3, 10), (4, 10), (4, 12), (5, 14), (5, 12), (4, 12), (3, 10)]


@pytest.mark.parametrize(("face", "shadow"), [(1, 18), (2, 19)])
def test_toe_82_toe_r18_the_first_player_may_let_the_shadow_move(group, face, shadow):
    game = group()
    game.table.first = 1
    assert game.dice(face).mystery_phase().asked == (1, Question.CHOOSE)
    assert game.play("no").table.shadow == shadow


def test_toe_82_toe_r17_the_group_may_share_wounds_that_nothing_prevents(group):
    game = group().hero(0, wounds=2, hand=["just_a_scratch"])
    game.place("town_hall").militia = 1
    game.dice(2, 1).mystery_phase().play("yes", "hero.0")
    assert (game.table.shadow, game.heroes[0].down, game.heroes[1].wounds) == (20, 1, 2)


def test_toe_r17_wounds_that_cannot_be_paid_in_full_are_not_offered(group):
    game = group().hero(0, wounds=2).dice(1).mystery_phase()
    assert (game.table.shadow, game.asked) == (18, None)


def test_toe_82_the_other_rolls_bring_a_minion_or_clues(group):
    for face in (3, 4):
        assert group().dice(face, 1).mystery_phase(*CLUES).place("fields").minion > 0
    for face in (5, 6):
        assert group().dice(face).mystery_phase(*CLUES).place("fields").clues == 2


def test_toe_83_toe_84_toe_e10_one_hero_pays_for_a_peek_that_all_see(group):
    game = group(players=4).secret("sophie", EVIL).hero(0, funds=3).hero(1, funds=9).act(0)
    assert not game.can("peek.sophie")
    game.hero(0, funds=4).play("peek.sophie")
    assert (game.heroes[0].investigation, game.heroes[1].investigation) == (0, 9)
    assert game.elder("sophie").status == Status.EVIL


def test_toe_84_a_peek_without_revealing_stays_private(group):
    game = group().secret("sophie", EVIL).hero(0, hand=["keyhole"]).act(0)
    game.play("event.keyhole", "elder.sophie")
    assert [len(game.events(Happened.SAW_SECRET, seat)) for seat in (0, 1)] == [1, 0]
    assert game.elder("sophie").status == Status.HOME


def test_toe_85_a_killed_elder_moves_the_shadow_and_then_shows_their_secrets(group):
    game = group().secret("sophie", EVIL).run(Step.HARM_ELDER, -1, 3, 1)
    assert (game.table.shadow, game.elder("sophie").status) == (18, Status.EVIL)


def test_toe_86_toe_105_toe_e11_only_printed_health_is_multiplied(group, teams):
    assert group(players=4).villain == (3, 20)
    assert group(players=4).draw(0, "unholy_vigour").villain == (3, 21)
    assert teams(players=6, team_size=3).villain == (3, 15)


def test_toe_87_the_villain_heals_a_whole_die(group):
    game = group()
    game.table.villain_wounds = 9
    assert game.dice(6, 6).mystery_phase(*CLUES).table.villain_wounds == 3


def test_toe_88_the_group_shares_one_open_lair_card(group):
    game = group().hero(0, funds=10).hero(1, at="windmill", funds=3).act(0)
    game.stack("millstone").play("buy_lair")
    assert game.events(Happened.DREW, seat=1)[0].subject == game.card("millstone")
    assert game.act(1).can("showdown")


def test_toe_89_toe_r4_others_pay_to_join_and_keep_their_turns(group):
    game = group(players=4).hero(1, funds=3).hero(2, funds=2).hero(3, funds=3).showdown()
    assert game.play("yes").asked == (3, Question.JOIN)
    game.play("no")
    assert [hero.fighting for hero in game.heroes][:4] == [1, 1, 0, 0]
    assert (game.where(1), game.heroes[1].investigation) == ("windmill", 0)
    game.dice(*BLANK * 2).play("pass", "fight", "fight", "space.mill_lane", "space.mill_lane")
    assert [hero.stage for hero in game.heroes][:2] == [Stage.DONE, Stage.WAITING]


def hunt(game, players):
    """All the Heroes are in a Showdown that `hero_0` starts."""
    for seat in range(1, players):
        game.hero(seat, funds=3)
    return game.showdown().play(*["yes"] * (players - 1))


def test_toe_90_toe_91_the_first_player_picks_two_elders_for_two_heroes(group):
    game = group(players=3)
    game.table.first, game.place("windmill").militia = 2, 1
    assert hunt(game, 3).asked == (2, Question.PARTY)
    game.play("elder.magistrate", "elder.lord_hanbrook")
    assert game.asked == (2, Question.REGROUP)
    assert [hero.traits[Trait.COMBAT] for hero in game.heroes][:3] == [4, 3, 2]
    game.dice(*[MISS] * (4 + 3 + 3 + 9)).play("pass", "fight", "fight", "fight")
    assert [event.subject for event in game.events(Happened.ATTACK_ROLL)] == [4, 3, 3]


def test_toe_92_toe_93_each_hero_in_turn_faces_the_full_dice(group):
    game = hunt(group(), 2).play("elder.magistrate", "pass", "pass", "fight")
    game.dice(HIT, MISS, MISS, MISS, MISS, MISS, HIT).dice(HIT, MISS, HIT, HIT, MISS).play("fight")
    assert [event.seat for event in game.events(Happened.ENEMY_ROLL)] == [0, 1]
    assert [event.target for event in game.events(Happened.VILLAIN_WOUNDS)] == [1, 2]
    assert (game.heroes[0].wounds, game.heroes[1].wounds) == (0, 2)
    assert game.elder("magistrate").status == Status.DEAD


def test_toe_94_before_the_first_round_heroes_reattach_trade_and_heal(group):
    game = group(players=3).hero(0, gear=["musket"]).hero(1, wounds=2, gear=["bandages"])
    game.place("windmill").militia = 1
    hunt(game, 3).play("elder.magistrate", "pass", "elder.magistrate", "hero.2")
    assert (game.elder("magistrate").hero, game.table.fight.militia_with) == (2, 1)
    assert game.play("militia").table.fight.militia_with == 0
    game.play("pass", "give", "hero.2", "fight", "gear.bandages")
    assert (game.gear(2), game.heroes[1].wounds, game.table.fight.round) == (["musket"], 0, 1)


def test_toe_95_the_showdown_lasts_until_all_are_down_or_gone(group):
    game = hunt(group(), 2).dice(MISS, MISS, HIT, HIT, HIT, 1, *BLANK)
    assert game.play("pass", "fight", "fight").asked == (1, Question.READY)
    assert game.play("space.mill_lane").table.fight.kind == Battle.NONE


def test_toe_r2_toe_111_toe_113_a_group_gets_the_charts_larger_numbers(group):
    def second_round(*faces):
        game = hunt(group(showdown_chart=True), 2)
        game.table.villain_wounds = 9
        return game.dice(*BLANK * 2, *faces).play("pass", "fight", "fight")

    assert second_round(2, 2, 6).table.villain_wounds == 3
    assert second_round(3, 4, 6).table.villain_wounds == 6
    game = second_round(4, 5, 6).play("hero.0", "hero.1", "hero.1")
    assert (game.heroes[0].wounds, game.heroes[1].wounds) == (1, 2)


def test_toe_115_toe_r21_on_a_twelve_absent_allies_join_for_free(teams):
    game = teams(showdown_chart=True).showdown().dice(*BLANK, 6, 6, 1, 1, 1, 1, 1).play("pass")
    assert game.asked == (1, Question.JOIN)
    assert [hero.fighting for hero in game.play("yes").heroes][:4] == [1, 1, 0, 0]


def test_toe_104_the_first_team_to_the_kill_wins(teams):
    game = teams(players=6).showdown(2, combat=10).dice(*[HIT] * 13).play("pass")
    assert list(game.position.returns.values()) == [-0.5, -0.5, 1, 1, -0.5, -0.5]
    assert game.outcome(3) == Outcome.WIN


def test_toe_105_toe_r14_toe_r18_teammates_join_and_trade_and_only_rivals_accuse(teams):
    game = teams().hero(0, funds=2).hero(2, funds=9, gear=["musket"])
    assert game.act(2).play("give").gear(3) == ["musket"]
    assert game.showdown(3).play("yes").asked == (2, Question.PARTY)
    assert game.play("pass").asked == (0, Question.ACCUSE)
    assert game.play("pass").asked == (3, Question.READY)


def test_toe_r19_a_team_shares_peeks_and_lairs_and_has_no_other_cooperative_rule(teams):
    game = teams().secret("sophie", EVIL).hero(0, funds=12).act(0).play("peek.sophie")
    assert [len(game.events(Happened.SAW_SECRET, seat)) for seat in range(4)] == [1, 1, 0, 0]
    game.stack("den").play("buy_lair")
    assert [len(game.events(Happened.SAW, seat)) for seat in range(4)] == [1, 1, 0, 0]
    game.table.shadow, game.table.villain_wounds = 6, 9
    game.run(Step.HARM_ELDER, -1, 3, 1).dice(6).mystery_phase()
    assert (game.elder("sophie").status, game.villain) == (Status.DEAD, (3, 10))
    assert game.table.villain_wounds == 3


def test_toe_106_the_marker_passes_to_the_next_team(teams):
    game = teams(players=6, team_size=3).mystery_phase("sealed_lips")
    assert game.dice(2).start_round().asked == (3, Question.MOVE)
    assert game.mystery_phase("thick_fog").table.first == 0


def test_toe_107_a_team_moves_then_fights_then_acts_in_its_own_order(teams):
    game = teams().minion("bats", "west_road").turn(0, 2, 2).play("space.west_road")
    assert game.asked == (1, Question.MOVE)
    game.dice(HIT, MISS, MISS, MISS).play("space.east_road")
    assert game.events(Happened.DEFEATED)
    assert game.play("hero.1").asked == (1, Question.ACTION)
    assert game.play("end_turn").asked == (0, Question.ACTION)


def test_toe_r26_losing_health_neither_heals_nor_fells_a_hero(group):
    game = group().hero(0, gear=["breastplate"], wounds=4).act(0).play("give")
    assert (game.heroes[0].wounds, game.heroes[0].down) == (4, 0)
    assert game.dice(1).run(Step.HARM, 0, 1).heroes[0].down


def test_toe_r26_toe_81_a_villain_who_loses_a_bonus_keeps_its_wounds_until_the_next(group):
    game = group()
    game.table.shadow, game.table.villain_wounds = 12, 11
    tracks.move_shadow(game.table, game.content, 8)
    assert (game.table.villain_wounds, game.villain, game.table.over) == (11, (3, 10), 0)
    game.showdown().dice(*BLANK).play("pass")
    assert game.dice(HIT, *[MISS] * 4).play("fight").outcome(0) == Outcome.WIN


def test_toe_113_shared_hits_are_all_dealt_before_the_militia_takes_one(group):
    game = group(showdown_chart=True)
    game.place("windmill").militia = 1
    game.showdown(wounds=2).dice(*[MISS] * 6, 4, 5, 6, 1).play("pass")
    assert game.heroes[0].down


def test_toe_91_the_militia_is_attached_before_the_showdowns_opening_effects(group):
    game = group(pack='[lairs.millstone]\nshowdown_start = [{ do = "share_hits", n = 1 }]')
    game.place("windmill").militia = 1
    game.showdown().dice(*BLANK).play("pass")
    assert (game.heroes[0].wounds, game.place("windmill").militia) == (0, 0)


def test_toe_89_toe_94_a_hero_who_stays_out_trades_with_no_fighter(group):
    game = group().hero(1, at="windmill", gear=["musket"]).showdown().dice(*BLANK).play("pass")
    assert (game.asked, game.can("request")) == ((0, Question.READY), False)

"""Setup, the three modes, player counts and options."""

import pytest

import dreadzoo
from dreadzoo.games.dead_by_daylight.actions import Act
from dreadzoo.games.dead_by_daylight.state import Happened, Question, Step
from dreadzoo.games.dead_by_daylight.vocabulary import KILLER, Card, Obstacle, Perk, Prop
from tests.games.dead_by_daylight.trial import (
    BACKLOT,
    CROW,
    ENTRANCE,
    FOUNDRY,
    GAME,
    GATE,
    GENERATOR,
    OBJECTIVE,
    PLAIN,
    SNEAK,
    SPRINT,
    TOTEM,
    TOWER,
    TREE,
    Trial,
)
from tests.support.scene import Scene


def dealt(seed=0, **options):
    return Scene(GAME, seed=seed, **options)


def draft(mode, seed=0, **options):
    scene = dealt(seed, mode=mode, survivors="dwight,meg,claudette,jake", killer="nurse", **options)
    return scene, [(scene.table.first + position) % 4 for position in range(4)]


def on_offer(scene):
    return {Perk[name[5:].upper()] for name in scene.legal() - {"pass"}}


def test_the_pack_has_the_whole_box():
    scene = dealt()
    pack, content = scene.pack, scene.content
    assert [len(part) for part in (pack.maps, pack.survivors, pack.killers, pack.perks)] == [
        2,
        7,
        6,
        65,
    ]
    assert (content.survivor_deck.bit_count(), content.killer_deck.bit_count()) == (28, 24)
    assert sum(item.count for item in pack.items.values()) == 16
    assert list(content.props)[:8] == [8, 2, 6, 6, 6, 6, 5, 5]
    assert all(
        entry.text for part in (pack.perks, pack.powers, pack.items) for entry in part.values()
    )


def test_dbd_1_characters_map_first_player_and_sacrifice_tokens():
    tables = [dealt(seed).table for seed in range(60)]
    assert {table.map for table in tables} == {0, 1}
    assert {table.first for table in tables} == {0, 1, 2, 3}
    assert {table.pieces[KILLER].character for table in tables} == set(range(6))
    assert {table.pieces[0].character for table in tables} == set(range(7))
    for table in tables:
        assert len({piece.character for piece in table.pieces[:4]}) == 4
        assert [piece.sacrifice_token for piece in table.pieces] == [1, 1, 1, 1, 0]


@pytest.mark.parametrize("name", ["macmillan_estate", "autohaven_wreckers"])
def test_dbd_2_all_props_lie_face_down_and_marked_paths_have_walls(name):
    table = dealt(map=name).table
    totals = [sum(room.props[prop] for room in table.rooms) for prop in Prop]
    assert totals == [0] * 8 + [10, 12, 12, 10]
    assert list(table.paths).count(Obstacle.WALL) == 4


def test_dbd_2_a_revealed_prop_is_any_unseen_tile_of_its_category():
    for ticket, prop in ((0, GENERATOR), (7, GENERATOR), (8, GATE)):
        trial = Trial().put(FOUNDRY, OBJECTIVE).rig(ticket).turn(0, SPRINT)
        assert (trial.count(FOUNDRY, prop), trial.count(FOUNDRY, OBJECTIVE)) == (1, 0)
        assert trial.table.unrevealed[prop] == trial.content.props[prop] - 1


def test_dbd_3_each_survivor_reveals_one_prop_anywhere_in_turn_order():
    scene = dealt(map="macmillan_estate")
    for position in range(4):
        assert scene.agent == f"survivor_{(scene.table.first + position) % 4}"
        assert scene.legal() == {f"room.{room}" for room in range(11)}
        scene.play(f"room.{position}", "prop.face_down_objective")
    assert sum(sum(room.props[:8]) for room in scene.table.rooms) == 4
    assert scene.question.kind == Question.PLAN


def test_dbd_4_hands_and_the_item_deck():
    trial = Trial().start_round()
    four = {"card.sprint", "card.sneak", "card.crouch", "card.vault"}
    assert trial.legal() == four
    assert trial.plan_round(*[SPRINT] * 4).legal() == four | {"card.wait"}
    assert sum(trial.hidden.item_deck) == 16


def test_dbd_5_bloodpoints_start_low_and_stop_at_the_limit():
    assert [piece.bloodpoints for piece in dealt().table.pieces] == [2, 2, 2, 2, 4]
    trial = Trial().put(ENTRANCE, TOTEM).set(0, bloodpoints=5).rig(PLAIN).deed(0, "cleanse")
    assert trial.points(0) == 6
    assert (
        Trial()
        .put(TOWER, TOTEM)
        .set(KILLER, bloodpoints=11)
        .deed(KILLER, "venerate")
        .points(KILLER)
        == 12
    )


def test_dbd_6_dbd_r13_start_rolls_place_the_pieces_and_neither_pay_nor_reveal():
    trial = Trial().put(BACKLOT, OBJECTIVE).rig(0, 0, 2, 5, 0).begin(Step.PLACE_PIECES)
    assert [trial.room(who) for who in range(5)] == [BACKLOT, BACKLOT, ENTRANCE, TREE, BACKLOT]
    assert (trial.points(KILLER), trial.count(BACKLOT, OBJECTIVE)) == (4, 1)


def test_dbd_69_adept_has_the_printed_perks_and_no_draft():
    scene = dealt(survivors="meg", killer="trapper")
    assert scene.question.kind == Question.REVEAL_ROOM
    assert list(scene.table.pieces[0].perks) == [
        Perk.SPRINT_BURST,
        Perk.ADRENALINE,
        Perk.QUICK_AND_QUIET,
    ]
    assert scene.table.pieces[KILLER].perks[0] == Perk.BRUTAL_STRENGTH


def test_dbd_70_dbd_r18_bloodweb_deals_five_cards_each_from_one_deck_and_redraws_copies():
    copies = 0
    for seed in range(6):
        scene, order = draft("bloodweb", seed)
        copies += len(scene.events(Happened.PERK_COPY_DISCARDED))
        hands = []
        for who in (*order, KILLER):
            assert scene.question.argument == who
            hands.append(on_offer(scene))
            assert len(hands[-1]) == 5
            assert not hands[-1] & set(scene.table.pieces[who].perks)
            scene.play("pass", "pass", "pass")
        assert len(set().union(*hands)) == 25
    assert copies


def test_dbd_70_drawn_cards_cover_the_chosen_slots():
    scene, (first, *_) = draft("bloodweb")
    printed, card = list(scene.table.pieces[first].perks), min(on_offer(scene))
    scene.play("pass", Act.PERK + card, *["pass"] * 13)
    assert list(scene.table.pieces[first].perks) == [printed[0], card, printed[2]]


def test_dbd_71_dbd_r18_devout_picks_leave_the_deck_and_are_shown_together():
    scene, (first, second, *_) = draft("devout")
    printed = list(scene.table.pieces[first].perks)
    assert len(on_offer(scene)) == 26
    scene.play("perk.hope", "perk.kindred", "perk.deja_vu")
    assert scene.question.argument == second
    assert not on_offer(scene) & {Perk.HOPE, Perk.KINDRED, Perk.DEJA_VU}
    scene.play(*["pass"] * 9, "perk.insidious", "pass")
    assert list(scene.table.pieces[first].perks) == printed
    scene.play("pass")
    assert list(scene.table.pieces[first].perks) == [Perk.HOPE, Perk.KINDRED, Perk.DEJA_VU]
    assert scene.table.pieces[KILLER].perks[0] == Perk.INSIDIOUS


def test_dbd_72_nobody_can_take_a_perk_twice():
    scene, (first, *_) = draft("devout")
    assert not on_offer(scene) & set(scene.table.pieces[first].perks)
    assert Perk.HOPE not in on_offer(scene.play("perk.hope"))


@pytest.mark.parametrize(
    ("players", "planners"), [(3, [0, 0, 1, 1]), (4, [0, 0, 1, 2]), (5, [0, 1, 2, 3])]
)
def test_dbd_73_fewer_players_control_two_survivors(players, planners):
    trial = Trial(players=players).start_round()
    assert len(trial.variant.agents) == players
    for card, planner in zip(Card, planners, strict=False):
        assert trial.agent == f"survivor_{planner}"
        trial.plan_round(card)
    assert trial.agent == "killer_0"


def test_dbd_74_a_pair_shares_one_hand():
    trial = Trial(players=3).start_round().plan_round(SPRINT)
    assert trial.legal() == {"card.sneak", "card.crouch", "card.vault"}
    assert "card.sprint" in trial.plan_round(SNEAK).legal()
    trial = Trial(players=3).plan(1, SNEAK).put(FOUNDRY, CROW).turn(0, SPRINT)
    assert trial.play("interact.startle_crow").legal() == {"card.crouch", "card.vault"}


def test_dbd_75_the_first_player_token_passes_between_one_players_survivors():
    trial = Trial(players=3).cleanup().start_round()
    assert (trial.table.first, trial.agent, trial.asked) == (1, "survivor_0", (Question.PLAN, 1))
    assert trial.plan_round(SPRINT).asked == (Question.PLAN, 2)


def test_lists_of_names_limit_the_draw():
    options = {"killer": ["Hag", "nurse"], "survivors": "ace,nea,meg,jake,feng min"}
    tables = [dealt(seed, map="autohaven_wreckers", **options).table for seed in range(30)]
    assert {table.map for table in tables} == {1}
    assert {table.pieces[KILLER].character for table in tables} == {3, 4}
    assert {piece.character for table in tables for piece in table.pieces[:4]} == {1, 3, 4, 5, 6}


def test_up_to_four_named_survivors_always_play():
    tables = [dealt(seed, survivors="ace,meg").table for seed in range(20)]
    assert {(table.pieces[0].character, table.pieces[1].character) for table in tables} == {(5, 1)}
    assert {piece.character for table in tables for piece in table.pieces[2:4]} == {0, 2, 3, 4, 6}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 2}, "players"),
        ({"mode": "ranked"}, "'adept', 'bloodweb' or 'devout'"),
        ({"killer": "clown"}, "unknown Killer 'clown'; choose from: trapper"),
        ({"map": "ormond"}, "unknown map 'ormond'"),
        ({"survivors": "meg,bill"}, "unknown Survivor 'bill'"),
        ({"survivors": "meg,meg"}, "none twice"),
        ({"killer": []}, "at least one"),
    ],
)
def test_wrong_options_are_refused_with_the_cause(options, message):
    with pytest.raises(ValueError, match=message):
        dreadzoo.env(GAME, **options)

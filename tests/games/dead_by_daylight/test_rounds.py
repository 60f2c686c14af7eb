"""Phases, turns, bonus turns, movement and dice."""

import pytest

import dreadzoo
from dreadzoo import Outcome
from dreadzoo.engine import members
from dreadzoo.games.dead_by_daylight.rules.board import near_rooms
from dreadzoo.games.dead_by_daylight.state import Happened, Phase, Question
from dreadzoo.games.dead_by_daylight.vocabulary import KILLER, NONE, Obstacle, Perk
from tests.games.dead_by_daylight.trial import (
    ALTRUISM,
    BACKLOT,
    BASEMENT,
    BOLDNESS,
    CROUCH,
    CROW,
    DEPTHS,
    ENTRANCE,
    FAIL,
    FOUNDRY,
    GAME,
    GATE,
    GENERATOR,
    GREAT,
    HOOK,
    LOFT,
    PALLET,
    PLAIN,
    SCRAPYARD,
    SHACK,
    SNEAK,
    SPRINT,
    SURVIVAL,
    TOTEM,
    TOWER,
    TREE,
    VAULT,
    WAIT,
    YARD,
    Trial,
)


def played(trial):
    return [(event.subject, event.target) for event in trial.events(Happened.CARD_PLAYED)]


def test_dbd_7_dbd_8_dbd_10_dbd_11_a_round_runs_from_planning_to_cleanup():
    trial = Trial()
    trial.table.first = 2
    trial.start_round()
    for who in (2, 3, 0, 1, KILLER, KILLER):
        assert (trial.table.phase, trial.asked) == (Phase.PLANNING, (Question.PLAN, who))
        trial.plan_round(WAIT if trial.killer.planned else SPRINT)
    assert played(trial) == [(2, SPRINT), (3, SPRINT), (0, SPRINT), (1, SPRINT), (KILLER, SPRINT)]
    assert (trial.table.phase, trial.asked) == (Phase.KILLER, (Question.INTERACT, KILLER))
    assert played(trial.play("pass")) == [(KILLER, WAIT)]
    trial.play("pass", "pass")
    assert (trial.table.round, trial.table.phase) == (3, Phase.PLANNING)


def test_dbd_8_the_killers_two_cards_differ():
    assert "card.sneak" not in Trial().start_round().plan_round(*[SPRINT] * 4, SNEAK).legal()


def test_dbd_9_all_hear_an_announcement_and_it_binds_nobody():
    assert Trial().start_round().asked == (Question.PLAN, 0)
    trial = Trial(table_talk=True).hang(3, SHACK).start_round()
    trial.play("card.vault")
    assert "Dwight Fairfield says Vault." in trial.position.view("killer_0").events()
    trial.play("pass", "card.sneak").plan_round(SPRINT, SPRINT, SPRINT)
    seen = dict(
        zip(trial.variant.game.observation_names, trial.position.view().observation, strict=True)
    )
    assert trial.agent == "killer_0"
    assert (seen["survivors.0.card.3"], seen["survivors.0.card.0"]) == (0.5, 0)


def test_dbd_10_a_turn_has_one_optional_interaction():
    trial = Trial().put(FOUNDRY, TOTEM, GENERATOR).turn(0, SPRINT)
    assert trial.legal() == {"pass", "interact.cleanse", "interact.repair"}
    assert trial.play("interact.repair").finished


def test_dbd_12_dbd_13_the_killer_buys_one_bonus_turn_after_the_second():
    trial = Trial().set(KILLER, bloodpoints=12).killer_phase(SPRINT, SNEAK).play("pass")
    assert (trial.room(KILLER), trial.asked) == (FOUNDRY, (Question.INTERACT, KILLER))
    trial.play("pass", "answer.bonus_turn")
    assert trial.legal() == {"card.crouch", "card.vault", "card.wait"}
    trial.play("card.crouch", "pass")
    assert (trial.room(KILLER), trial.points(KILLER), trial.finished) == (SCRAPYARD, 8, True)


def test_dbd_12_three_bloodpoints_buy_nothing():
    assert (
        Trial().set(KILLER, bloodpoints=3).killer_phase(SPRINT, SNEAK).play("pass", "pass").finished
    )


def test_dbd_13_a_perk_gives_no_second_bonus_turn():
    trial = Trial().arm(KILLER, Perk.DEVOUR_HOPE).set(KILLER, bloodpoints=8)
    trial.table.generator_done_this_round = 1
    trial.killer_phase(SPRINT, SNEAK).play("pass", "pass", "answer.bonus_turn", "card.wait", "pass")
    assert trial.finished


def test_dbd_14_dbd_16_bonus_turns_last_while_the_cards_do():
    trial = Trial().put(FOUNDRY, CROW).put(SCRAPYARD, CROW).put(TREE, CROW).turn(0, SPRINT)
    assert trial.play("interact.startle_crow").legal() == {
        "card.sneak",
        "card.crouch",
        "card.vault",
    }
    assert trial.play("card.crouch", "interact.startle_crow").legal() == {
        "card.sneak",
        "card.vault",
    }
    assert trial.play("card.sneak", "interact.startle_crow").legal() == {"card.vault"}
    assert (trial.play("card.vault").room(0), trial.finished) == (TREE, True)


def test_dbd_15_dbd_16_cleanup():
    trial = Trial().hang(1, TREE).hang(2, YARD).put(ENTRANCE, HOOK).turn(0, VAULT)
    trial.table.entity = ENTRANCE
    table = trial.cleanup().table
    assert (table.sacrifice, table.entity, table.first) == (2, NONE, 1)
    assert "card.vault" in trial.start_round().plan_round(SPRINT).legal()
    assert trial.asked == (Question.PLAN, 0)


def test_dbd_17_the_killer_wins_at_once_on_eight():
    trial = Trial().hang(1, TREE).hang(2, YARD)
    trial.table.sacrifice = 7
    assert trial.cleanup().position.returns == {
        "killer_0": 1,
        **{f"survivor_{n}": -1 for n in range(4)},
    }
    assert (trial.table.sacrifice, trial.table.first) == (8, 0)
    trial = Trial().put(TOWER, HOOK).set(0, room=TOWER, wounded=1)
    trial.table.sacrifice = 7
    assert trial.deed(KILLER, "pick_up").outcome() == Outcome.WIN


def test_dbd_18_an_open_gate_wins_for_the_hooked_too():
    trial = Trial(players=4).put(ENTRANCE, GATE, progress=2).hang(3, TREE)
    trial.table.generators_done = 4
    assert list(trial.rig(PLAIN).deed(0, "open_gate").position.returns.values()) == [-1, 1, 1, 1]


def test_dbd_19_dbd_r10_a_card_must_move_along_a_path_that_the_mover_picks():
    assert Trial().turn(0, SNEAK).room(0) == TREE
    trial = Trial().at(FOUNDRY, 0).turn(0, SPRINT)
    assert trial.destinations() == {ENTRANCE, BACKLOT}
    assert "pass" not in trial.legal()
    assert trial.go(BACKLOT).room(0) == BACKLOT


def test_dbd_r10_a_survivor_takes_the_open_path_but_the_killer_may_pick_a_pallet():
    assert Trial().turn(1, SPRINT).room(1) == SCRAPYARD
    trial = Trial().at(FOUNDRY, KILLER).lay(FOUNDRY, BACKLOT, Obstacle.PALLET).turn(KILLER, SPRINT)
    assert trial.destinations() == {ENTRANCE, BACKLOT}


@pytest.mark.parametrize("who", [0, KILLER])
def test_dbd_20_a_vault_runs_one_way(who):
    assert Trial().at(LOFT, who).turn(who, VAULT).room(who) == ENTRANCE
    assert Trial().at(ENTRANCE, who).turn(who, VAULT).room(who) == ENTRANCE


def test_dbd_21_dbd_e1_a_failed_move_ends_the_turn():
    trial = Trial().at(BACKLOT, 3).put(BACKLOT, GENERATOR, SURVIVAL).turn(3, SNEAK)
    assert (trial.finished, trial.room(3), trial.count(BACKLOT, SURVIVAL)) == (True, BACKLOT, 1)


def test_dbd_22_dbd_r15_wait_keeps_the_interaction_and_reveals_nothing():
    trial = Trial().put(TOWER, TOTEM, SURVIVAL).turn(KILLER, WAIT)
    assert trial.legal() == {"pass", "interact.venerate", "interact.power"}
    assert (trial.room(KILLER), trial.count(TOWER, SURVIVAL)) == (TOWER, 1)


def test_dbd_r15_a_failed_move_forfeits_the_power():
    assert Trial().turn(KILLER, CROUCH).finished


def test_dbd_23_whoever_enters_by_any_means_picks_one_prop_to_reveal():
    trial = Trial().put(FOUNDRY, SURVIVAL, BOLDNESS).turn(0, SPRINT)
    assert trial.legal() == {"prop.face_down_survival", "prop.face_down_boldness"}
    trial.rig(0).play("prop.face_down_boldness")
    assert (trial.count(FOUNDRY, HOOK), trial.count(FOUNDRY, SURVIVAL)) == (1, 1)
    trial = Trial("wraith").put(TREE, ALTRUISM).deed(KILLER, "power").play(f"room.{TREE}")
    assert trial.count(TREE, ALTRUISM) == 0


def test_dbd_24_a_wall_fails_a_survivors_move():
    trial = Trial().put(SHACK, TOTEM).turn(1, VAULT)
    assert (trial.room(1), trial.finished, trial.on(SHACK, BACKLOT)) == (SHACK, True, Obstacle.WALL)


def test_dbd_25_the_killer_breaks_a_wall_and_carries_on():
    trial = Trial().at(DEPTHS, KILLER).turn(KILLER, SNEAK)
    assert (trial.room(KILLER), trial.on(DEPTHS, SHACK)) == (SHACK, Obstacle.NOTHING)
    assert "interact.attack" in trial.legal()


def test_dbd_26_survivors_cross_pallets():
    trial = Trial().lay(ENTRANCE, TREE, Obstacle.PALLET).turn(0, SNEAK)
    assert (trial.room(0), trial.on(ENTRANCE, TREE)) == (TREE, Obstacle.PALLET)


def test_dbd_27_a_pallet_costs_the_killer_the_turn():
    trial = (
        Trial().lay(TOWER, LOFT, Obstacle.PALLET).put(TOWER, TOTEM, SURVIVAL).put(LOFT, SURVIVAL)
    )
    trial.turn(KILLER, SPRINT)
    assert (trial.room(KILLER), trial.on(TOWER, LOFT), trial.finished) == (
        TOWER,
        Obstacle.NOTHING,
        True,
    )
    assert trial.count(TOWER, SURVIVAL) == trial.count(LOFT, SURVIVAL) == 1


def test_dbd_28_rooms_are_connected_across_arrows_walls_and_pallets():
    trial = Trial().at(BACKLOT, 0).lay(BACKLOT, YARD, Obstacle.PALLET)
    near = near_rooms(trial.table, trial.content, 0)
    assert set(members(near)) == {BACKLOT, TOWER, SHACK, YARD, FOUNDRY, BASEMENT}


def test_a_forked_path_joins_three_rooms_and_holds_one_component():
    labyrinth, north, snackbar = 0, 2, 5
    trial = Trial(map="autohaven_wreckers").at(north, 0).put(north, PALLET)
    assert trial.turn(0, SPRINT).destinations() == {labyrinth, snackbar}
    trial = Trial(map="autohaven_wreckers").at(north, 0).put(north, PALLET)
    assert trial.deed(0, "drop_pallet").go(snackbar).on(labyrinth, snackbar) == Obstacle.PALLET


@pytest.mark.parametrize(("face", "cleansed"), [(0, False), (1, True), (4, True), (5, True)])
def test_dbd_29_dbd_31_a_skill_check_fails_on_0_and_pays_the_killer(face, cleansed):
    trial = Trial().put(ENTRANCE, TOTEM).rig(face).deed(0, "cleanse")
    assert (trial.count(ENTRANCE, TOTEM), trial.points(0)) == ((0, 4) if cleansed else (1, 2))
    assert trial.points(KILLER) == (4 if cleansed else 5)


def test_dbd_30_the_danger_die_has_four_failures_and_two_greats():
    trials = [Trial().put(ENTRANCE, GENERATOR).set(0, mad=1).rig(side) for side in range(6)]
    assert [trial.deed(0, "repair").progress(ENTRANCE) for trial in trials] == [0, 0, 0, 0, 2, 2]


def test_dbd_31_a_failure_that_is_not_kept_still_pays():
    trial = Trial().arm(1, Perk.BOND).at(TREE, 1).put(ENTRANCE, GENERATOR).deed(0, "repair")
    trial.rig(FAIL, PLAIN).use(Perk.BOND).play("die.1")
    assert (trial.progress(ENTRANCE), trial.points(KILLER)) == (1, 5)


def test_dbd_32_a_die_is_rerolled_once_and_only_the_new_face_counts():
    trial = Trial().give(0, "dull_key").give(1, "broken_key").put(ENTRANCE, GENERATOR)
    trial.rig(FAIL, GREAT).deed(0, "repair").play("use_item.reroll")
    assert trial.legal() == {"pass", "use_item.give_bloodpoints"}
    assert (trial.play("pass").progress(ENTRANCE), trial.points(KILLER)) == (2, 4)


def test_dbd_66_a_perk_is_optional_paid_and_once_a_round():
    trial = Trial().arm(0, Perk.SPRINT_BURST).turn(0, SNEAK)
    assert (trial.play("pass").points(0), trial.room(0)) == (2, TREE)
    assert Trial().arm(0, Perk.SPRINT_BURST).set(0, bloodpoints=0).turn(0, SNEAK).finished
    trial = Trial().arm(1, Perk.HOPE)
    for expected in (True, False):
        trial.put(ENTRANCE, GENERATOR, progress=2).rig(PLAIN).deed(0, "repair")
        assert trial.offers(Perk.HOPE) == expected
        if expected:
            trial.use(Perk.HOPE)
    trial.start_round().put(ENTRANCE, GENERATOR, progress=2).rig(PLAIN).deed(0, "repair")
    assert trial.offers(Perk.HOPE)


def test_dbd_67_survivors_react_in_turn_order_then_the_killer_each_in_any_order():
    trial = Trial().arm(1, Perk.BOND).arm(3, Perk.BOND, Perk.THIS_IS_NOT_HAPPENING)
    trial.arm(KILLER, Perk.THANATOPHOBIA, Perk.UNNERVING_PRESENCE).at(TREE, KILLER)
    trial.table.first = 2
    trial.put(SHACK, GENERATOR).set(2, wounded=1).deed(2, "repair")
    assert [trial.asked[1], trial.play("pass").asked[1], trial.play("pass").asked[1]] == [
        3,
        1,
        KILLER,
    ]
    assert trial.legal() == {"pass", "perk.thanatophobia", "perk.unnerving_presence"}
    trial = Trial().arm(0, Perk.KINDRED, Perk.SABOTEUR).put(ENTRANCE, HOOK).set(0, bloodpoints=0)
    assert trial.deed(0, "sabotage").use(Perk.SABOTEUR).use(Perk.KINDRED).points(0) == 2


def test_dbd_r2_a_bonus_turn_interrupts_and_play_then_resumes():
    trial = Trial().arm(0, Perk.PREMONITION).at(LOFT, 0).put(LOFT, CROW).turn(KILLER, SPRINT)
    trial.use(Perk.PREMONITION).play("card.vault")
    assert (trial.room(0), trial.asked) == (ENTRANCE, (Question.INTERACT, KILLER))


def test_dbd_r3_discards_are_face_up():
    trial = Trial("hillbilly").interaction(KILLER).play("chainsaw.sneak")
    assert "The Hillbilly discards Sneak." in trial.position.view("survivor_2").events()
    assert "Spent: Sneak." in trial.position.view("survivor_2").text()


def test_dbd_r23_no_round_limit_but_truncation():
    trial = Trial()
    trial.table.round = 100_000
    assert trial.start_round().asked == (Question.PLAN, 0)
    env = dreadzoo.env(GAME, max_decisions=1, compiled=False)
    env.reset(seed=0)
    env.step(env.view().legal_actions()[0])
    assert all(env.truncations.values())
    assert not any([*env.terminations.values(), *env.rewards.values()])

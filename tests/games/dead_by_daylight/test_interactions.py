"""What Survivors and the Killer do with props and with each other."""

import pytest

from dreadzoo.games.dead_by_daylight.rules.carrying import pick_up
from dreadzoo.games.dead_by_daylight.state import Happened, Place, Question, Step
from dreadzoo.games.dead_by_daylight.vocabulary import KILLER, Obstacle, Perk
from tests.games.dead_by_daylight.trial import (
    BACKLOT,
    BASEMENT,
    BOLDNESS,
    CHEST,
    CROUCH,
    CROW,
    DEPTHS,
    ENTRANCE,
    FAIL,
    FOUNDRY,
    GATE,
    GENERATOR,
    GREAT,
    HOOK,
    LOCKER,
    LOFT,
    OBJECTIVE,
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


def caught(**options):
    """Survivor 0 is wounded and with the Killer in the Tower, next to Loft, Yard and Backlot."""
    return Trial(**options).set(0, room=TOWER, wounded=1)


def test_interactions_need_a_face_up_prop_in_the_room():
    assert Trial().put(ENTRANCE, OBJECTIVE).put(TREE, GENERATOR).interaction(0).finished


def test_dbd_33_a_chest_goes_and_gives_an_item():
    trial = Trial().put(ENTRANCE, CHEST).stack("map").deed(0, "search_chest")
    assert (trial.count(ENTRANCE, CHEST), trial.held(0), trial.pieces[0].items) == (0, ["map"], 1)


def test_dbd_34_a_survivor_keeps_one_item_of_their_choice():
    trial = Trial().put(ENTRANCE, CHEST).give(0, "toolbox").stack("map").deed(0, "search_chest")
    assert trial.legal() == {f"keep_item.{trial.item(name)}" for name in ("toolbox", "map")}
    trial.play(f"keep_item.{trial.item('map')}")
    assert (trial.held(0), trial.table.item_discards[trial.item("toolbox")]) == (["map"], 1)


def test_dbd_35_a_locker_hides_one_survivor():
    trial = Trial().put(SHACK, LOCKER).deed(1, "hide")
    assert trial.pieces[1].place == Place.HIDDEN
    assert trial.interaction(2).finished


@pytest.mark.parametrize("put_away", [Trial.hide, Trial.hang])
def test_dbd_36_the_hidden_and_the_hooked_are_off_the_board(put_away):
    def away(killer="trapper"):
        return put_away(Trial(killer), 1, ENTRANCE).set(1, wounded=1)

    assert "interact.heal" not in away().interaction(0).legal()
    assert "interact.pick_up" not in away().at(ENTRANCE, KILLER).interaction(KILLER).legal()
    assert away().arm(1, Perk.BOND).put(ENTRANCE, TOTEM).deed(0, "cleanse").finished
    assert away().arm(KILLER, Perk.STRIDOR).start_round().asked == (Question.PLAN, 0)
    assert (
        "interact.power"
        not in away("doctor").at(SHACK, 0).at(LOFT, KILLER).interaction(KILLER).legal()
    )


def test_dbd_37_a_move_leaves_the_locker_first():
    trial = Trial().hide(0, ENTRANCE).turn(0, SNEAK)
    assert (trial.room(0), trial.pieces[0].place, trial.count(ENTRANCE, LOCKER)) == (
        TREE,
        Place.STANDING,
        1,
    )


def test_dbd_r11_a_failed_move_leaves_the_locker_too():
    assert Trial().hide(0, ENTRANCE).turn(0, VAULT).pieces[0].place == Place.STANDING


def test_dbd_38_dbd_e3_dbd_r6_a_crow_pays_the_killer_gives_a_bonus_turn_and_stays():
    trial = Trial().put(FOUNDRY, CROW).put(SCRAPYARD, SURVIVAL).turn(0, SPRINT)
    trial.rig(0).play("interact.startle_crow", "card.crouch")
    assert (trial.points(KILLER), trial.room(0), trial.count(FOUNDRY, CROW)) == (5, SCRAPYARD, 1)
    assert trial.legal() == {"pass", "interact.search_chest"}


def test_dbd_r6_a_crow_needs_a_card_even_a_dead_one():
    trial = Trial().put(ENTRANCE, CROW)
    trial.table.spent[1] = 0b1111
    assert trial.interaction(0).finished
    trial.table.spent[1] = 0b0111
    assert trial.deed(0, "startle_crow").play("card.vault").room(0) == ENTRANCE


def test_dbd_39_a_pallet_goes_on_an_empty_path_of_the_room():
    trial = Trial().at(BACKLOT, 0).put(BACKLOT, PALLET).lay(BACKLOT, YARD, Obstacle.BEAR_TRAP)
    trial.lay(BACKLOT, FOUNDRY, Obstacle.PALLET).deed(0, "drop_pallet")
    assert trial.destinations() == {TOWER, BASEMENT}
    assert (trial.go(TOWER).on(TOWER, BACKLOT), trial.count(BACKLOT, PALLET)) == (
        Obstacle.PALLET,
        0,
    )


def test_dbd_e7_a_dropped_pallet_keeps_the_killer_out():
    trial = Trial().at(LOFT, 1).put(LOFT, PALLET).deed(1, "drop_pallet").go(TOWER)
    assert trial.turn(KILLER, SPRINT).room(KILLER) == TOWER


@pytest.mark.parametrize(("face", "progress"), [(FAIL, 0), (1, 1), (4, 1), (GREAT, 2)])
def test_dbd_40_repairing(face, progress):
    assert (
        Trial().put(ENTRANCE, GENERATOR).rig(face).deed(0, "repair").progress(ENTRANCE) == progress
    )


def test_dbd_40_dbd_41_surplus_progress_is_lost_with_the_completed_generator():
    trial = Trial().put(ENTRANCE, GENERATOR, progress=2).rig(GREAT).deed(0, "repair")
    assert (
        trial.table.generators_done,
        trial.count(ENTRANCE, GENERATOR),
        trial.progress(ENTRANCE),
    ) == (1, 0, 0)


def test_dbd_e2_meg_sprints_reveals_a_generator_and_repairs():
    trial = Trial().at(ENTRANCE, 1).put(FOUNDRY, OBJECTIVE).rig(0, 2).turn(1, SPRINT)
    assert trial.play("interact.repair").progress(FOUNDRY) == 1


def test_dbd_e8_two_survivors_complete_a_generator():
    trial = Trial().at(SHACK, 0).put(SHACK, GENERATOR).rig(3, 5)
    assert trial.deed(0, "repair").progress(SHACK) == 1
    assert trial.deed(3, "repair").table.generators_done == 1


def test_dbd_42_a_gate_needs_four_generators_and_gains_one_at_a_time():
    trial = Trial().put(ENTRANCE, GATE)
    trial.table.generators_done = 3
    assert trial.interaction(0).finished
    trial.table.generators_done = 4
    results = [
        trial.rig(face).deed(0, "open_gate").progress(ENTRANCE) for face in (GREAT, FAIL, PLAIN)
    ]
    assert results == [1, 1, 2]


def test_dbd_43_dbd_65_the_entity_blocks_one_sabotaged_hook_at_a_time():
    trial = Trial().put(ENTRANCE, HOOK).put(SHACK, HOOK).deed(0, "sabotage")
    assert (trial.table.entity, trial.points(0)) == (ENTRANCE, 2)
    assert trial.interaction(0).finished
    assert trial.deed(1, "sabotage").table.entity == SHACK
    assert "interact.sabotage" in trial.interaction(0).legal()


def test_dbd_44_dbd_e9_dbd_r7_a_rescue_pays_frees_and_moves_both_but_does_not_heal():
    trial = Trial().hang(1, ENTRANCE).at(ENTRANCE, 2).deed(2, "rescue")
    assert (trial.table.entity, trial.points(2), trial.asked) == (ENTRANCE, 3, (Question.STEP, 2))
    assert trial.go(TREE).asked == (Question.STEP, 1)
    assert "pass" in trial.legal()
    assert (trial.go(DEPTHS).room(1), trial.room(2)) == (DEPTHS, TREE)
    assert (trial.pieces[1].place, trial.pieces[1].wounded) == (Place.STANDING, 1)


def test_dbd_45_cleansing():
    trial = Trial().put(ENTRANCE, TOTEM).rig(PLAIN).deed(0, "cleanse")
    assert (trial.count(ENTRANCE, TOTEM), trial.points(0)) == (0, 4)


def test_dbd_46_healing_is_for_another_wounded_survivor():
    assert Trial().set(1, wounded=1).interaction(1).finished
    assert Trial().set(1, wounded=1).rig(FAIL).deed(2, "heal").pieces[1].wounded
    trial = Trial().set(1, wounded=1).set(3, wounded=1).deed(2, "heal")
    assert trial.legal() == {"survivor.1", "survivor.3"}
    assert [piece.wounded for piece in trial.rig(PLAIN).play("survivor.3").pieces] == [
        0,
        1,
        0,
        0,
        0,
    ]


def test_dbd_47_dbd_61_a_failed_locker_check_hooks_even_the_healthy():
    assert "interact.search_locker" not in Trial().put(TOWER, LOCKER).interaction(KILLER).legal()
    trial = Trial().hide(0, TOWER).put(TOWER, HOOK).rig(FAIL).deed(KILLER, "search_locker")
    assert (trial.pieces[0].place, trial.pieces[0].wounded) == (Place.HOOKED, 0)


def test_dbd_47_dbd_r12_a_passed_locker_check_removes_the_locker():
    trial = Trial().hide(0, TOWER).rig(PLAIN).deed(KILLER, "search_locker")
    assert (trial.pieces[0].place, trial.room(0), trial.count(TOWER, LOCKER)) == (
        Place.STANDING,
        TOWER,
        0,
    )


def test_dbd_r12_no_perk_and_no_fresh_wound_alters_a_locker_check():
    trial = Trial().hide(0, TOWER).put(TOWER, HOOK).set(0, wounded=1, wounded_this_round=1)
    trial.arm(1, Perk.BOND, Perk.IRON_WILL).at(TOWER, 1).arm(KILLER, Perk.UNNERVING_PRESENCE)
    trial.rig(FAIL).deed(KILLER, "search_locker")
    assert (trial.finished, trial.pieces[0].place, trial.count(TOWER, LOCKER)) == (
        True,
        Place.HOOKED,
        1,
    )


def test_dbd_48_the_killer_takes_a_crow():
    trial = Trial().put(TOWER, CROW).deed(KILLER, "take_crow")
    assert (trial.count(TOWER, CROW), trial.points(KILLER)) == (0, 5)


def test_dbd_49_damage_removes_all_progress():
    assert Trial().put(TOWER, GENERATOR, progress=2).deed(KILLER, "damage").progress(TOWER) == 0


def test_dbd_50_a_totem_pays_the_killer_and_stays():
    trial = Trial().put(TOWER, TOTEM).deed(KILLER, "venerate")
    assert (trial.count(TOWER, TOTEM), trial.points(KILLER)) == (1, 6)


def test_dbd_51_dbd_e4_the_nurse_sprints_reveals_and_wounds_meg():
    trial = (
        Trial("nurse").at(LOFT, 1).put(LOFT, BOLDNESS).turn(KILLER, SPRINT).play("interact.attack")
    )
    assert (trial.count(LOFT, BOLDNESS), trial.pieces[1].wounded) == (0, 1)


def test_dbd_e5_dbd_e6_the_nurses_second_turn_and_bonus_turn():
    trial = Trial("nurse", survivors="feng_min,meg,dwight,jake").arm(0, Perk.ALERT)
    trial.at(BASEMENT, KILLER).at(BACKLOT, 1).at(YARD, 0).at(TOWER, 2).put(
        YARD, GENERATOR, progress=2
    )
    trial.killer_phase(SPRINT, CROUCH).go(BACKLOT).play("interact.attack")
    assert not trial.events(Happened.REVEALED)
    trial.play("interact.damage").use(Perk.ALERT)
    assert trial.progress(YARD) == 2
    assert (trial.go(LOFT).progress(YARD), trial.room(0)) == (0, LOFT)
    trial.play("answer.bonus_turn")
    assert (trial.points(KILLER), trial.legal()) == (0, {"card.sneak", "card.vault", "card.wait"})
    assert trial.play("card.sneak", "interact.attack").pieces[2].wounded


def test_dbd_52_nobody_is_picked_up_in_the_round_of_their_wound():
    trial = Trial().at(TOWER, 0).deed(KILLER, "attack")
    assert trial.interaction(KILLER).legal() == {"pass", "interact.power"}
    assert "interact.pick_up" in trial.cleanup().interaction(KILLER).legal()


def test_dbd_53_dbd_e10_the_power_replaces_an_interaction_once_a_round():
    trial = Trial().put(TOWER, TOTEM).deed(KILLER, "power").go(LOFT)
    assert (trial.on(TOWER, LOFT), trial.finished) == (Obstacle.BEAR_TRAP, True)
    assert trial.interaction(KILLER).legal() == {"pass", "interact.venerate"}
    assert "interact.power" in trial.cleanup().interaction(KILLER).legal()


def test_dbd_54_dbd_e13_dbd_59_a_free_hook_takes_the_survivor_and_their_token_at_once():
    trial = caught().put(TOWER, HOOK).deed(KILLER, "pick_up")
    assert (trial.finished, trial.events(Happened.ROLLED)) == (True, [])
    assert (trial.pieces[0].place, trial.pieces[0].sacrifice_token, trial.table.sacrifice) == (
        Place.HOOKED,
        0,
        1,
    )


def test_dbd_59_a_second_hooking_has_no_token_to_give():
    trial = caught().put(TOWER, HOOK).set(0, sacrifice_token=0).deed(KILLER, "pick_up")
    assert (trial.pieces[0].place, trial.table.sacrifice) == (Place.HOOKED, 0)


def test_dbd_55_dbd_e14_dbd_r7_a_great_die_frees_the_carried():
    trial = caught(killer="wraith").put(LOFT, HOOK).deed(KILLER, "pick_up")
    assert trial.legal() == {"dice.0", "dice.1", "dice.2", "dice.3"}
    trial.rig(0, 5).play("dice.1")
    assert (trial.finished, trial.points(KILLER), trial.room(0)) == (True, 5, TOWER)
    assert (trial.pieces[0].place, trial.pieces[0].wounded) == (Place.STANDING, 1)


def test_dbd_56_dbd_58_dbd_e15_the_killer_carries_to_a_free_hook():
    trial = (
        caught(killer="hillbilly").hang(1, TOWER).put(FOUNDRY, HOOK).put(LOFT, SURVIVAL, SURVIVAL)
    )
    trial.deed(KILLER, "pick_up").rig(0, 1, 2).play("dice.2").go(LOFT).go(FOUNDRY).play("pass")
    assert (trial.points(KILLER), trial.room(0), trial.pieces[0].place) == (
        5,
        FOUNDRY,
        Place.HOOKED,
    )
    assert (trial.count(LOFT, SURVIVAL), trial.table.spent[0]) == (1, 0)


def test_dbd_56_dbd_58_out_of_moves_and_without_a_hook_the_survivor_is_freed():
    trial = caught().deed(KILLER, "pick_up").rig(PLAIN).play("dice.0").go(LOFT)
    assert (trial.finished, trial.room(0), trial.pieces[0].place) == (True, LOFT, Place.STANDING)


def test_dbd_57_dbd_r9_carrying_obeys_arrows_pallets_and_walls():
    trial = caught().at(YARD, 0, KILLER).lay(YARD, LOFT, Obstacle.PALLET).put(BACKLOT, TOTEM)
    trial.deed(KILLER, "pick_up").rig(PLAIN, PLAIN).play("dice.1")
    assert trial.destinations() == {TOWER, BACKLOT}
    assert trial.go(BACKLOT).destinations() == {YARD, FOUNDRY, BASEMENT}
    assert not any(name.startswith("interact") for name in trial.legal())


def test_dbd_r4_the_killer_may_pass_a_hook_or_stay_and_a_hook_revealed_at_the_end_counts():
    trial = caught().put(LOFT, HOOK).put(FOUNDRY, BOLDNESS).deed(KILLER, "pick_up")
    trial.rig(PLAIN, PLAIN, 0).play("dice.1").go(LOFT).go(FOUNDRY)
    assert (trial.room(0), trial.pieces[0].place) == (FOUNDRY, Place.HOOKED)
    trial = caught().deed(KILLER, "pick_up").rig(PLAIN).play("dice.0", "pass")
    assert (trial.room(0), trial.pieces[0].place) == (TOWER, Place.STANDING)


def test_dbd_r5_a_face_down_occupied_or_sabotaged_hook_is_not_free():
    blocked = caught().put(TOWER, HOOK)
    blocked.table.entity = TOWER
    for trial in (blocked, caught().put(TOWER, BOLDNESS), caught().hang(1, TOWER)):
        assert trial.deed(KILLER, "pick_up").asked == (Question.CARRY_DICE, KILLER)


def test_dbd_60_dbd_r8_the_hooked_set_no_card_and_have_no_turn_even_once_rescued():
    trial = Trial().hang(1, TREE).start_round().plan_round(SNEAK)
    assert trial.asked == (Question.PLAN, 2)
    trial.plan_round(SPRINT, SPRINT, WAIT, SPRINT).play("interact.rescue", "pass", "pass")
    assert [event.subject for event in trial.events(Happened.CARD_PLAYED)] == [2, 3, KILLER]
    trial.begin(Step.TURN, 1, True).play("card.sneak").go(SCRAPYARD)
    assert trial.room(1) == SCRAPYARD


def test_dbd_62_a_survivor_is_picked_up_in_the_killers_room():
    trial = Trial().put(TOWER, HOOK)
    pick_up(trial.table, trial.content, 0)
    assert (trial.room(0), trial.pieces[0].place) == (TOWER, Place.HOOKED)


def test_dbd_63_a_second_wound_does_nothing():
    trial = (
        Trial("doctor").set(0, room=TOWER, wounded=1, mad=1, bloodpoints=0).deed(KILLER, "power")
    )
    assert (trial.pieces[0].wounded, trial.pieces[0].wounded_this_round, trial.table.sacrifice) == (
        1,
        0,
        0,
    )


def test_dbd_64_what_names_generators_leaves_gates_alone():
    trial = Trial().put(TOWER, GATE, progress=1).arm(KILLER, Perk.RUIN)
    trial.table.generators_done = 4
    assert "interact.damage" not in trial.interaction(KILLER).legal()
    assert trial.start_round().asked == (Question.PLAN, 0)
    assert Trial().put(ENTRANCE, GATE).give(0, "toolbox").turn(0, VAULT).legal() == {"pass"}


def test_dbd_r9_a_step_ignores_colour_but_not_arrows_walls_or_the_killers_pallets():
    trial = Trial().at(BACKLOT, 0, KILLER).lay(BACKLOT, YARD, Obstacle.PALLET)
    assert trial.begin(Step.FREE_STEP, 0).destinations() == {FOUNDRY, BASEMENT, YARD}
    assert trial.begin(Step.FREE_STEP, KILLER).destinations() == {FOUNDRY, BASEMENT}
    trial.at(SHACK, KILLER)
    assert trial.begin(Step.FREE_STEP, 1).destinations() == {TREE, SCRAPYARD}
    assert trial.begin(Step.FREE_STEP, KILLER).destinations() == {
        TREE,
        SCRAPYARD,
        DEPTHS,
        BASEMENT,
        BACKLOT,
    }


def test_dbd_r13_a_carry_roll_is_no_skill_check():
    trial = caught().set(0, mad=1).arm(KILLER, Perk.THANATOPHOBIA).deed(KILLER, "pick_up")
    trial.rig(FAIL, 4).play("dice.1")
    assert (trial.asked, trial.pieces[0].mad) == ((Question.CARRY_STEP, KILLER), 1)


def test_dbd_r16_an_empty_generator_can_be_damaged_and_a_fifth_repaired():
    trial = Trial().put(TOWER, GENERATOR).put(ENTRANCE, GENERATOR, progress=2)
    trial.table.generators_done = 4
    assert "interact.damage" in trial.interaction(KILLER).legal()
    assert trial.rig(PLAIN).deed(0, "repair").table.generators_done == 5

"""The six powers."""

import pytest

from dreadzoo.games.dead_by_daylight.state import Happened, Place, Question
from dreadzoo.games.dead_by_daylight.vocabulary import KILLER, Obstacle, Perk
from tests.games.dead_by_daylight.trial import (
    BACKLOT,
    BASEMENT,
    CROUCH,
    DEPTHS,
    ENTRANCE,
    FAIL,
    FOUNDRY,
    GENERATOR,
    GREAT,
    HOOK,
    LOFT,
    PLAIN,
    SCRAPYARD,
    SHACK,
    SNEAK,
    SPRINT,
    TOTEM,
    TOWER,
    TREE,
    WAIT,
    YARD,
    Trial,
)


def test_bear_trap_goes_on_an_empty_path_and_an_old_one_can_be_moved():
    trial = Trial().lay(TOWER, YARD, Obstacle.PALLET).lay(TREE, SHACK, Obstacle.BEAR_TRAP)
    assert trial.deed(KILLER, "power").destinations() == {LOFT, BACKLOT}
    assert trial.go(LOFT).legal() == {"pass", f"path.{trial.path(TREE, SHACK)}"}
    trial.play(f"path.{trial.path(TREE, SHACK)}")
    assert (trial.on(TOWER, LOFT), trial.on(TREE, SHACK)) == (Obstacle.BEAR_TRAP, Obstacle.NOTHING)


def test_a_fifth_bear_trap_must_be_a_moved_one():
    trial = Trial()
    for other in (DEPTHS, ENTRANCE, SCRAPYARD, SHACK):
        trial.lay(TREE, other, Obstacle.BEAR_TRAP)
    legal = trial.deed(KILLER, "power").go(LOFT).legal()
    assert len(legal) == 4
    assert "pass" not in legal


@pytest.mark.parametrize(
    ("face", "wounded", "after"),
    [
        (GREAT, 0, (0, 0, Obstacle.BEAR_TRAP)),
        (PLAIN, 0, (1, 0, Obstacle.NOTHING)),
        (PLAIN, 1, (1, 1, Obstacle.NOTHING)),
    ],
)
def test_dbd_r19_a_bear_trap_springs_on_the_danger_die(face, wounded, after):
    trial = (
        Trial()
        .lay(ENTRANCE, TREE, Obstacle.BEAR_TRAP)
        .set(0, wounded=wounded)
        .rig(face)
        .turn(0, SNEAK)
    )
    assert (trial.pieces[0].wounded, trial.table.sacrifice, trial.on(ENTRANCE, TREE)) == after
    assert trial.room(0) == TREE


def test_the_trapper_walks_over_his_traps():
    trial = Trial().lay(TOWER, LOFT, Obstacle.BEAR_TRAP).turn(KILLER, SPRINT)
    assert (trial.room(KILLER), trial.on(TOWER, LOFT)) == (LOFT, Obstacle.BEAR_TRAP)


def test_dbd_e11_dbd_r19_the_wailing_bell_jumps_to_an_unconnected_room():
    trial = Trial("wraith").deed(KILLER, "power")
    assert trial.legal() == {f"room.{n}" for n in set(range(11)) - {TOWER, LOFT, YARD, BACKLOT}}
    assert (trial.play(f"room.{SHACK}").room(KILLER), trial.finished) == (SHACK, True)


def test_the_chainsaw_needs_a_card_in_hand_and_an_empty_path_and_wounds_one():
    trial = Trial("hillbilly").at(YARD, KILLER).lay(YARD, LOFT, Obstacle.PALLET).at(BACKLOT, 0, 1)
    assert trial.plan(KILLER, SNEAK).interaction(KILLER).legal() == {"pass", "chainsaw.crouch"}
    trial.play("chainsaw.crouch", "survivor.1")
    assert (trial.room(KILLER), trial.pieces[0].wounded, trial.pieces[1].wounded) == (BACKLOT, 0, 1)
    assert (trial.finished, trial.table.spent[0], trial.table.power_used) == (True, 1 << CROUCH, 1)


def test_spencers_last_breath_ignores_pallets_walls_and_arrows():
    trial = (
        Trial("nurse").at(BACKLOT, KILLER).lay(BACKLOT, YARD, Obstacle.PALLET).deed(KILLER, "power")
    )
    assert trial.legal() == {f"room.{n}" for n in (TOWER, SHACK, YARD, FOUNDRY, BASEMENT)}
    trial.play(f"room.{SHACK}")
    assert (trial.room(KILLER), trial.on(SHACK, BACKLOT), trial.finished) == (
        SHACK,
        Obstacle.WALL,
        True,
    )


def test_a_phantasm_trap_is_one_to_a_room_and_pays_at_a_totem():
    assert Trial("hag").deed(KILLER, "power").points(KILLER) == 4
    trial = Trial("hag").put(TOWER, TOTEM).deed(KILLER, "power")
    assert (trial.table.rooms[TOWER].phantasm, trial.points(KILLER)) == (1, 5)
    assert "interact.power" not in trial.cleanup().interaction(KILLER).legal()


@pytest.mark.parametrize(("laid", "more"), [(6, True), (7, False)])
def test_dbd_r1_there_are_seven_phantasm_traps(laid, more):
    trial = Trial("hag").at(BACKLOT, KILLER)
    for room in range(laid):
        trial.table.rooms[room].phantasm = 1
    assert ("interact.power" in trial.interaction(KILLER).legal()) == more


def haunted(face):
    trial = Trial("hag").put(TREE, TOTEM, HOOK)
    trial.table.rooms[TREE].phantasm = 1
    return trial.rig(face)


def test_a_sprung_phantasm_trap_pays_or_brings_the_hag_for_the_number_rolled():
    trial = haunted(3).turn(0, SNEAK).play("answer.take")
    assert (trial.points(KILLER), trial.room(KILLER), trial.table.rooms[TREE].phantasm) == (
        5,
        TOWER,
        0,
    )
    trial = haunted(3).turn(0, SNEAK).play("answer.jump")
    assert (trial.points(KILLER), trial.room(KILLER)) == (1, TREE)
    assert trial.legal() == {"pass", "interact.attack"}
    assert trial.play("interact.attack").asked == (Question.INTERACT, 0)
    assert haunted(5).turn(0, SNEAK).asked == (Question.INTERACT, 0)


def test_dbd_r27_a_survivor_who_escapes_the_hag_on_their_own_turn_still_interacts():
    trial = haunted(FAIL).set(0, wounded=1)
    trial.table.entity = TREE
    trial.turn(0, SNEAK).play("answer.jump", "interact.pick_up").rig(GREAT).play("dice.0")
    assert (trial.asked, trial.points(KILLER)) == ((Question.INTERACT, 0), 5)
    assert (
        haunted(FAIL)
        .set(0, wounded=1)
        .turn(0, SNEAK)
        .play("answer.jump", "interact.pick_up")
        .finished
    )


def test_dbd_r26_the_first_to_enter_springs_a_phantasm_trap():
    trial = haunted(1).arm(1, Perk.LEADER).at(ENTRANCE, 1).turn(0, SNEAK).use(Perk.LEADER)
    assert [event.subject for event in trial.events(Happened.PHANTASM_SPRUNG)] == [0]
    assert trial.play("answer.take").room(1) == TREE


def test_dbd_e12_dbd_r19_carters_spark():
    def shocked():
        trial = Trial("doctor").at(LOFT, 0, 1).at(TOWER, 2).set(0, mad=1, bloodpoints=0)
        assert trial.deed(KILLER, "power").legal() == {f"room.{LOFT}", f"room.{TOWER}"}
        return trial.play(f"room.{LOFT}")

    assert (shocked().pieces[0].wounded, shocked().asked) == (1, (Question.SPARK, 1))
    paid, refused = shocked().play("answer.pay"), shocked().play("answer.suffer")
    assert (paid.points(1), paid.pieces[1].mad, paid.finished) == (1, 0, True)
    assert (refused.points(1), refused.pieces[1].mad, refused.pieces[1].wounded) == (2, 1, 0)


@pytest.mark.parametrize(("face", "mad"), [(PLAIN, 0), (GREAT, 1)])
def test_dbd_53_madness_always_applies_until_a_check_fails(face, mad):
    trial = Trial("doctor").put(ENTRANCE, GENERATOR).set(0, mad=1).rig(face).deed(0, "repair")
    assert (trial.pieces[0].mad, trial.progress(ENTRANCE)) == (mad, 2 * mad)


def test_dbd_36_dbd_r28_madness_does_not_reach_into_a_locker_but_a_key_does():
    trial = Trial("doctor").hide(0, TOWER).set(0, mad=1).give(1, "dull_key").rig(FAIL, PLAIN)
    trial.deed(KILLER, "search_locker").play("use_item.reroll")
    assert (trial.pieces[0].place, trial.pieces[0].mad) == (Place.STANDING, 1)


def test_each_mad_survivor_makes_the_bonus_turn_cheaper():
    trial = Trial("doctor").set(0, mad=1).set(1, mad=1).set(KILLER, bloodpoints=3)
    assert trial.killer_phase(WAIT, SNEAK).play("answer.bonus_turn").points(KILLER) == 1

"""The ten kinds of item."""

import pytest

from dreadzoo.games.dead_by_daylight.rules.board import current_window
from dreadzoo.games.dead_by_daylight.state import Place, Question, Trigger
from dreadzoo.games.dead_by_daylight.vocabulary import KILLER, NONE, Obstacle
from tests.games.dead_by_daylight.trial import (
    ALTRUISM,
    BACKLOT,
    BASEMENT,
    CHEST,
    CROUCH,
    DEPTHS,
    ENTRANCE,
    FAIL,
    GATE,
    GENERATOR,
    GREAT,
    LOFT,
    PLAIN,
    SCRAPYARD,
    SHACK,
    SNEAK,
    SURVIVAL,
    TOTEM,
    TOWER,
    TREE,
    VAULT,
    WAIT,
    YARD,
    Trial,
)


def test_flashlight_dbd_r21_spends_a_declared_interaction():
    trial = Trial().at(TOWER, 0, 1).give(1, "flashlight").deed(KILLER, "attack").play("survivor.0")
    trial.play("use_item.blind")
    assert (trial.finished, trial.pieces[0].wounded, trial.held(1)) == (True, 0, [])
    assert trial.table.item_discards[trial.item("flashlight")] == 1


def test_flashlight_dbd_r21_answers_no_power_no_other_room_and_no_survivors_turn():
    assert Trial().at(TOWER, 0).give(0, "flashlight").deed(KILLER, "power").go(LOFT).finished
    assert Trial().at(TOWER, 0).give(1, "flashlight").deed(KILLER, "attack").finished
    trial = Trial("hag").give(0, "flashlight")
    trial.table.rooms[TREE].phantasm = 1
    trial.rig(1).turn(0, SNEAK).play("pass", "pass", "answer.jump", "pass", "interact.attack")
    assert trial.legal() == {"pass"}


@pytest.mark.parametrize("patient", [1, 2])
def test_first_aid_kit_heals_anyone_in_the_room_on_any_survivors_turn(patient):
    trial = Trial().give(1, "first_aid_kit").set(1, wounded=1).set(2, wounded=1).set(0, wounded=1)
    assert trial.turn(0, VAULT).play("use_item.heal").legal() == {"survivor.1", "survivor.2"}
    assert not trial.play(f"survivor.{patient}").pieces[patient].wounded
    assert Trial().give(1, "first_aid_kit").set(1, wounded=1).cleanup().legal() == {"pass"}


def test_firecracker_removes_an_adjoining_wall():
    trial = Trial().give(1, "firecracker").turn(1, VAULT).play("use_item.remove_wall")
    assert trial.destinations() == {DEPTHS, BASEMENT, BACKLOT}
    assert (trial.go(BACKLOT).room(1), trial.on(SHACK, BACKLOT)) == (BACKLOT, Obstacle.NOTHING)


def test_firecracker_dbd_r21_fails_the_killers_move():
    trial = Trial().give(1, "firecracker").at(DEPTHS, KILLER).put(DEPTHS, TOTEM).turn(KILLER, SNEAK)
    trial.play("use_item.repel")
    assert (trial.room(KILLER), trial.on(DEPTHS, SHACK), trial.finished) == (
        DEPTHS,
        Obstacle.WALL,
        True,
    )


def test_firecracker_dbd_r21_costs_a_carrying_killer_one_move():
    trial = Trial().set(0, room=TOWER, wounded=1).at(LOFT, 1).give(1, "firecracker")
    trial.deed(KILLER, "pick_up").rig(PLAIN, PLAIN).play("dice.1", "pass").go(LOFT).play(
        "use_item.repel"
    )
    assert (trial.room(KILLER), trial.table.carry_steps) == (TOWER, 1)


def test_toolbox_adds_progress_on_its_holders_turn_only():
    trial = Trial().give(1, "toolbox").put(SHACK, GENERATOR, progress=2)
    assert trial.turn(2, VAULT).legal() == {"pass"}
    trial = Trial().give(1, "toolbox").put(SHACK, GENERATOR, progress=2)
    assert trial.turn(1, VAULT).play("use_item.repair").table.generators_done == 1


def test_commodious_toolbox_adds_progress_on_any_survivors_turn_and_draws():
    trial = Trial().give(1, "commodious_toolbox").stack("flashlight").put(SHACK, GENERATOR)
    assert (trial.turn(0, VAULT).play("use_item.repair").progress(SHACK), trial.held(1)) == (
        1,
        ["flashlight"],
    )


@pytest.mark.parametrize(
    ("key", "points"), [("broken_key", 1), ("dull_key", 2), ("skeleton_key", 3)]
)
def test_a_key_gives_anyone_bloodpoints_or_a_reroll(key, points):
    trial = Trial().give(1, key).cleanup().play("use_item.give_bloodpoints", "survivor.3")
    assert trial.points(3) == 2 + points
    trial = Trial().give(1, key).put(ENTRANCE, GENERATOR).rig(FAIL, PLAIN).deed(0, "repair")
    assert trial.play("use_item.reroll").progress(ENTRANCE) == 1


@pytest.mark.parametrize("name", ["map", "rainbow_map"])
def test_a_map_reveals_up_to_three_props(name):
    def reading():
        trial = Trial().give(1, name).put(YARD, SURVIVAL, SURVIVAL).put(TREE, ALTRUISM, ALTRUISM)
        return trial.turn(0, VAULT).play("use_item.reveal", f"room.{YARD}")

    trial = reading().play(f"room.{YARD}", f"room.{TREE}")
    assert (trial.finished, trial.count(YARD, SURVIVAL), trial.count(TREE, ALTRUISM)) == (
        True,
        0,
        1,
    )
    assert reading().play("pass").finished


def test_map_draws_another_item():
    assert Trial().give(1, "map").stack("toolbox").turn(0, VAULT).play("use_item.draw").held(1) == [
        "toolbox"
    ]


def test_rainbow_map_exposes_the_killers_cards():
    trial = (
        Trial()
        .give(1, "rainbow_map")
        .plan(KILLER, WAIT, SNEAK)
        .turn(0, VAULT)
        .play("use_item.expose")
    )
    assert list(trial.killer.shown) == [WAIT, SNEAK, NONE]


def test_dbd_68_the_holder_sees_the_item_and_uses_it_only_when_it_says():
    trial = Trial().give(0, "flashlight").turn(0, VAULT)
    assert "Flashlight" in trial.position.view("survivor_0").text()
    assert "Flashlight" not in trial.position.view("survivor_1").text()
    assert trial.legal() == {"pass"}


@pytest.mark.parametrize("put_away", [Trial.hide, Trial.hang])
def test_dbd_r14_the_hidden_and_the_hooked_use_no_item(put_away):
    assert put_away(Trial(), 1, SHACK).give(1, "dull_key").turn(0, VAULT).finished


def test_dbd_r14_the_carried_may_only_reroll_with_a_key():
    trial = Trial().set(0, room=TOWER, wounded=1).give(0, "dull_key").deed(KILLER, "pick_up")
    assert trial.play("pass").rig(PLAIN, 1, GREAT).play("dice.1").legal() == {
        "pass",
        "use_item.reroll",
    }
    assert trial.play("use_item.reroll", "die.1").pieces[0].place == Place.STANDING


def test_dbd_r17_an_empty_deck_is_made_anew_from_the_discards():
    trial = Trial().put(ENTRANCE, CHEST).stack()
    trial.table.item_discards[trial.item("toolbox")] = 2
    assert trial.deed(0, "search_chest").held(0) == ["toolbox"]
    assert (sum(trial.hidden.item_deck), sum(trial.table.item_discards)) == (1, 0)


def test_dbd_r24_the_item_windows_of_a_round():
    trial, windows = Trial().give(0, "flashlight").put(TREE, TOTEM).at(SCRAPYARD, KILLER), []
    trial.start_round().plan_round(SNEAK, VAULT, VAULT, CROUCH, SNEAK, VAULT)
    while trial.table.round == 2:
        if trial.question.kind == Question.REACT:
            moment = current_window(trial.table)
            windows.append((Trigger(moment.trigger).name, moment.subject))
        wanted = trial.legal() & {"interact.cleanse", "interact.attack", "survivor.3"}
        trial.rig(FAIL).play(*wanted or ["pass"])
    assert windows == [
        ("PLANNING_END", NONE),
        *[(name, 0) for name in ("TURN_START", "BEFORE_INTERACTION", "ROLLED", "TURN_END")],
        ("TURN_END", 1),
        ("TURN_END", 2),
        *[(name, 3) for name in ("BEFORE_INTERACTION", "ROLLED", "TURN_END")],
        *[(name, KILLER) for name in ("KILLER_ENTERING", "KILLER_INTERACTING")],
        ("CLEANUP_START", NONE),
    ]


def test_dbd_r24_a_distant_item_can_power_the_gates_just_before_an_interaction():
    trial = (
        Trial()
        .give(1, "commodious_toolbox")
        .stack()
        .put(SHACK, GENERATOR, progress=2)
        .put(TREE, GATE)
    )
    trial.table.generators_done = 3
    assert "interact.open_gate" in trial.turn(0, SNEAK).play("use_item.repair", "pass").legal()

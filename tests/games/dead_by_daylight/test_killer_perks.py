"""One test or more for each Killer perk, named after it."""

import pytest

from dreadzoo.games.dead_by_daylight.state import Place, Question
from dreadzoo.games.dead_by_daylight.vocabulary import KILLER, Obstacle, Perk
from tests.games.dead_by_daylight.trial import (
    ALTRUISM,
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
    LOCKER,
    LOFT,
    PLAIN,
    SHACK,
    SNEAK,
    SPRINT,
    TOTEM,
    TOWER,
    TREE,
    VAULT,
    WAIT,
    YARD,
    Trial,
)


def armed(*perks, killer="trapper"):
    return Trial(killer).arm(KILLER, *perks)


def planned(perk):
    """Planning has ended: all Survivors have set Sprint, and the Killer Wait and Sneak."""
    return armed(perk).start_round().plan_round(*[SPRINT] * 4, WAIT, SNEAK)


def hooking(perk):
    return armed(perk).put(TOWER, HOOK).set(0, room=TOWER, wounded=1)


def test_brutal_strength():
    trial = armed(Perk.BRUTAL_STRENGTH).at(YARD, 0, KILLER).lay(YARD, LOFT, Obstacle.PALLET)
    trial.deed(KILLER, "attack").use(Perk.BRUTAL_STRENGTH)
    assert (trial.agent, trial.destinations()) == ("killer_0", {LOFT, TOWER, BACKLOT, FOUNDRY})
    assert (trial.go(LOFT).room(0), trial.room(KILLER), trial.on(YARD, LOFT)) == (
        LOFT,
        YARD,
        Obstacle.NOTHING,
    )
    trial = (
        armed(Perk.BRUTAL_STRENGTH)
        .at(YARD, 0, KILLER)
        .deed(KILLER, "attack")
        .use(Perk.BRUTAL_STRENGTH)
    )
    assert trial.go(FOUNDRY).on(YARD, FOUNDRY) == Obstacle.NOTHING


def test_unnerving_presence():
    trial = armed(Perk.UNNERVING_PRESENCE).put(ENTRANCE, GENERATOR)
    assert trial.rig(PLAIN).deed(0, "repair").finished
    trial.at(LOFT, KILLER).deed(0, "repair").rig(PLAIN).use(Perk.UNNERVING_PRESENCE)
    assert trial.progress(ENTRANCE) == 1


def test_dbd_r25_a_perk_that_could_do_nothing_is_not_offered():
    trial = armed(Perk.UNNERVING_PRESENCE).at(LOFT, KILLER).put(ENTRANCE, GENERATOR).set(0, mad=1)
    assert trial.deed(0, "repair").finished


def test_agitation():
    trial = armed(Perk.AGITATION).at(TOWER, 0).deed(KILLER, "attack").use(Perk.AGITATION).go(YARD)
    assert (trial.room(KILLER), trial.points(KILLER), trial.finished) == (YARD, 3, True)


def test_shadowborn():
    trial = (
        planned(Perk.SHADOWBORN).set(KILLER, bloodpoints=12).use(Perk.SHADOWBORN).play("card.vault")
    )
    trial.play("pass", "pass")
    assert (trial.room(KILLER), trial.asked) == (FOUNDRY, (Question.INTERACT, KILLER))
    assert trial.play("pass").asked == (Question.PLAN, 1)


@pytest.mark.parametrize(("had", "has"), [(2, 1), (0, 0)])
def test_bloodhound(had, has):
    trial = (
        hooking(Perk.BLOODHOUND)
        .set(0, bloodpoints=had)
        .deed(KILLER, "pick_up")
        .use(Perk.BLOODHOUND)
    )
    assert (trial.points(0), trial.points(KILLER)) == (has, 5)


def test_predator():
    trial = planned(Perk.PREDATOR).use(Perk.PREDATOR).play("survivor.0")
    assert (trial.agent, trial.legal()) == (
        "survivor_0",
        {"card.sneak", "card.crouch", "card.vault"},
    )
    assert trial.play("card.sneak").room(0) == TREE


def test_lightborn():
    trial = planned(Perk.LIGHTBORN).use(Perk.LIGHTBORN).play("slot.1")
    assert (trial.killer.shown[1], trial.points(KILLER)) == (SNEAK, 5)


def test_enduring():
    trial = armed(Perk.ENDURING).lay(TOWER, LOFT, Obstacle.PALLET).at(LOFT, 0).turn(KILLER, SPRINT)
    assert "interact.attack" in trial.use(Perk.ENDURING).legal()
    assert (trial.on(TOWER, LOFT), trial.points(KILLER)) == (Obstacle.NOTHING, 2)


def test_tinkerer():
    trial = armed(Perk.TINKERER).plan(KILLER, WAIT, SNEAK).put(ENTRANCE, GENERATOR, progress=2)
    trial.rig(PLAIN).deed(0, "repair").use(Perk.TINKERER).play("slot.0")
    assert trial.legal() == {"card.sprint", "card.crouch", "card.vault"}
    assert (trial.play("card.vault").private(KILLER).plan[:2], trial.table.spent[0]) == (
        [VAULT, SNEAK],
        0,
    )


def test_stridor():
    trial = armed(Perk.STRIDOR).set(2, wounded=1).start_round().use(Perk.STRIDOR)
    assert trial.asked == (Question.PLAN, 2)
    assert (trial.plan_round(CROUCH).pieces[2].shown[0], trial.asked) == (
        CROUCH,
        (Question.PLAN, 0),
    )


def test_thanatophobia():
    trial = armed(Perk.THANATOPHOBIA).put(ENTRANCE, GENERATOR)
    assert trial.rig(PLAIN).deed(0, "repair").finished
    assert (
        trial.set(0, wounded=1)
        .deed(0, "repair")
        .rig(PLAIN)
        .use(Perk.THANATOPHOBIA)
        .progress(ENTRANCE)
        == 1
    )


def test_a_nurses_calling():
    trial = armed(Perk.A_NURSES_CALLING).set(1, wounded=1).rig(PLAIN).deed(2, "heal")
    assert trial.use(Perk.A_NURSES_CALLING).points(KILLER) == 6


def test_third_seal():
    trial = armed(Perk.THIRD_SEAL).start_round().use(Perk.THIRD_SEAL).play("card.sprint")
    assert "card.sprint" not in trial.plan_round(SPRINT, CROUCH, SPRINT, SPRINT).legal()
    trial.plan_round(WAIT, SNEAK)
    assert [trial.room(who) for who in range(4)] == [ENTRANCE, TREE, SHACK, SHACK]
    assert trial.cleanup().turn(0, SPRINT).room(0) == FOUNDRY


def test_devour_hope_dbd_r20_costs_one():
    assert armed(Perk.DEVOUR_HOPE).cleanup().finished
    trial = (
        armed(Perk.DEVOUR_HOPE).put(ENTRANCE, GENERATOR, progress=2).rig(PLAIN).deed(0, "repair")
    )
    assert (
        trial.cleanup().use(Perk.DEVOUR_HOPE).play("card.sprint").room(KILLER),
        trial.points(KILLER),
    ) == (LOFT, 3)


def test_ruin():
    trial = armed(Perk.RUIN).put(ENTRANCE, GENERATOR, progress=2).put(TREE, GENERATOR, progress=2)
    assert (trial.start_round().use(Perk.RUIN).progress(TREE), trial.progress(ENTRANCE)) == (1, 2)


def test_monitor_and_abuse():
    assert armed(Perk.MONITOR_AND_ABUSE).cleanup().use(Perk.MONITOR_AND_ABUSE).points(KILLER) == 5
    assert armed(Perk.MONITOR_AND_ABUSE).hang(1, TREE).cleanup().finished


def test_overcharge():
    trial = (
        armed(Perk.OVERCHARGE)
        .at(LOFT, 1)
        .put(TOWER, GENERATOR)
        .deed(KILLER, "damage")
        .use(Perk.OVERCHARGE)
    )
    assert [piece.wounded for piece in trial.pieces] == [0, 1, 0, 0, 0]


@pytest.mark.parametrize(("face", "wounded"), [(PLAIN, 1), (GREAT, 0)])
def test_overwhelming_presence(face, wounded):
    trial = (
        armed(Perk.OVERWHELMING_PRESENCE)
        .at(LOFT, KILLER)
        .give(0, "first_aid_kit")
        .set(0, wounded=1)
    )
    trial.turn(0, VAULT).play("use_item.heal").rig(face).use(Perk.OVERWHELMING_PRESENCE)
    assert (trial.pieces[0].wounded, trial.held(0)) == (wounded, [])


def test_overwhelming_presence_nests_a_roll_within_a_roll():
    trial = (
        armed(Perk.OVERWHELMING_PRESENCE).at(LOFT, KILLER).give(0, "dull_key").give(1, "broken_key")
    )
    trial.put(ENTRANCE, GENERATOR).rig(FAIL, FAIL, GREAT, PLAIN).deed(0, "repair").play(
        "use_item.reroll"
    )
    trial.use(Perk.OVERWHELMING_PRESENCE).play("use_item.reroll")
    assert (trial.progress(ENTRANCE), trial.points(KILLER), trial.finished) == (1, 3, True)


def test_monstrous_shrine():
    assert (
        hooking(Perk.MONSTROUS_SHRINE)
        .deed(KILLER, "pick_up")
        .use(Perk.MONSTROUS_SHRINE)
        .points(KILLER)
        == 6
    )
    assert hooking(Perk.MONSTROUS_SHRINE).at(TOWER, 1).deed(KILLER, "pick_up").finished


def test_spies_from_the_shadows():
    trial = armed(Perk.SPIES_FROM_THE_SHADOWS).put(TREE, ALTRUISM).rig(0).turn(0, SNEAK)
    assert trial.use(Perk.SPIES_FROM_THE_SHADOWS).points(KILLER) == 5


def test_thrill_of_the_hunt_dbd_r26_but_not_over_a_pallet():
    trial = armed(Perk.THRILL_OF_THE_HUNT).at(ENTRANCE, KILLER).turn(0, SNEAK)
    assert trial.use(Perk.THRILL_OF_THE_HUNT).room(KILLER) == TREE
    trial = armed(Perk.THRILL_OF_THE_HUNT).at(ENTRANCE, KILLER).lay(ENTRANCE, TREE, Obstacle.PALLET)
    assert trial.turn(0, SNEAK).finished


def test_bitter_murmur():
    for trial in (
        armed(Perk.BITTER_MURMUR).turn(KILLER, VAULT),
        armed(Perk.BITTER_MURMUR).at(SHACK, KILLER).turn(KILLER, SPRINT).go(BASEMENT),
    ):
        assert "interact.attack" in trial.at(FOUNDRY, 0).use(Perk.BITTER_MURMUR).go(FOUNDRY).legal()
    assert not armed(Perk.BITTER_MURMUR).turn(KILLER, SPRINT).offers(Perk.BITTER_MURMUR)


@pytest.mark.parametrize(("face", "room"), [(PLAIN, ENTRANCE), (GREAT, TREE)])
def test_deerstalker(face, room):
    trial = armed(Perk.DEERSTALKER).at(ENTRANCE, KILLER).put(ENTRANCE, TOTEM).set(0, wounded=1)
    assert (trial.turn(0, SNEAK).rig(face).use(Perk.DEERSTALKER).room(0), trial.finished) == (
        room,
        True,
    )
    assert armed(Perk.DEERSTALKER).at(ENTRANCE, KILLER).turn(0, SNEAK).finished


def test_insidious():
    trial = (
        armed(Perk.INSIDIOUS)
        .at(TOWER, 0)
        .put(TOWER, HOOK)
        .turn(KILLER, WAIT)
        .play("interact.attack")
    )
    assert (trial.use(Perk.INSIDIOUS).pieces[0].place, trial.pieces[0].wounded) == (Place.HOOKED, 0)
    assert armed(Perk.INSIDIOUS).at(LOFT, 0).turn(KILLER, SPRINT).play("interact.attack").finished


def test_no_one_escapes_death():
    trial = armed(Perk.NO_ONE_ESCAPES_DEATH)
    assert trial.turn(KILLER, CROUCH).finished
    trial.cleanup().table.generators_done = 4
    trial.turn(KILLER, CROUCH).use(Perk.NO_ONE_ESCAPES_DEATH).play("card.sprint")
    assert (trial.room(KILLER), trial.points(KILLER), trial.table.killer_bonus_taken) == (
        LOFT,
        4,
        1,
    )


def test_whispers_dbd_r30_a_face_up_card_is_set_first():
    def whispered():
        return armed(Perk.WHISPERS).start_round().use(Perk.WHISPERS).play("survivor.3")

    trial = whispered().play("answer.pay")
    assert (trial.points(3), trial.asked) == (1, (Question.PLAN, 0))
    assert whispered().play("answer.suffer").plan_round(CROUCH).pieces[3].shown[0] == CROUCH


def test_sloppy_butcher():
    trial = armed(Perk.SLOPPY_BUTCHER).set(1, wounded=1).deed(2, "heal")
    assert trial.rig(PLAIN).use(Perk.SLOPPY_BUTCHER).pieces[1].wounded
    assert armed(Perk.SLOPPY_BUTCHER).put(SHACK, TOTEM).deed(2, "cleanse").finished


def test_unrelenting():
    trial = hooking(Perk.UNRELENTING).at(TOWER, 1).put(TOWER, TOTEM).deed(KILLER, "attack")
    assert trial.use(Perk.UNRELENTING).legal() == {"pass", "interact.pick_up"}
    trial = hooking(Perk.UNRELENTING).at(TOWER, 1).deed(KILLER, "pick_up").use(Perk.UNRELENTING)
    assert trial.play("interact.attack").pieces[1].wounded
    assert armed(Perk.UNRELENTING).at(TOWER, 1).deed(KILLER, "attack").finished


def test_distressing():
    trial = (
        armed(Perk.DISTRESSING).put(TREE, LOCKER, GENERATOR).turn(0, SNEAK).use(Perk.DISTRESSING)
    )
    assert (trial.pieces[0].place, trial.finished) == (Place.HIDDEN, True)


def test_iron_grasp():
    trial = armed(Perk.IRON_GRASP).set(0, room=TOWER, wounded=1).deed(KILLER, "pick_up")
    trial.rig(GREAT, FAIL, PLAIN, PLAIN).play("dice.1").use(Perk.IRON_GRASP)
    assert (trial.asked, trial.points(KILLER)) == ((Question.CARRY_STEP, KILLER), 3)


def test_dbd_r32_deerstalker_costs_the_interaction_even_on_an_extra_step():
    trial = (
        armed(Perk.DEERSTALKER)
        .arm(0, Perk.SPRINT_BURST)
        .at(TREE, KILLER)
        .put(TREE, TOTEM)
        .set(0, wounded=1)
    )
    trial.turn(0, SNEAK).use(Perk.SPRINT_BURST).go(DEPTHS).rig(PLAIN).use(Perk.DEERSTALKER)
    assert (trial.room(0), trial.finished) == (TREE, True)


def test_dbd_r32_a_flashlight_can_answer_the_pick_up_that_insidious_makes():
    trial = armed(Perk.INSIDIOUS).at(TOWER, 0).give(0, "flashlight").turn(KILLER, WAIT)
    trial.play("interact.attack", "pass").use(Perk.INSIDIOUS).play("use_item.blind")
    assert (trial.pieces[0].place, trial.pieces[0].wounded, trial.finished) == (
        Place.STANDING,
        0,
        True,
    )

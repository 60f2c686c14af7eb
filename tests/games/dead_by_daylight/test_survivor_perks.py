"""One test or more for each Survivor perk, named after it."""

import pytest

from dreadzoo.games.dead_by_daylight.state import Place, Question, Step
from dreadzoo.games.dead_by_daylight.vocabulary import KILLER, NONE, Obstacle, Perk
from tests.games.dead_by_daylight.trial import (
    BACKLOT,
    CHEST,
    CROUCH,
    CROW,
    DEPTHS,
    ENTRANCE,
    FAIL,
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


def armed(*perks, killer="trapper"):
    return Trial(killer).arm(0, *perks)


def visited(perk):
    """Survivor 0 is in the Loft, which the Killer can sprint to."""
    return armed(perk).at(LOFT, 0)


def test_prove_thyself():
    trial = (
        armed(Perk.PROVE_THYSELF)
        .at(TREE, 1)
        .put(TREE, GENERATOR)
        .interaction(0)
        .use(Perk.PROVE_THYSELF)
    )
    assert trial.asked == (Question.INTERACT, 1)
    assert (
        trial.rig(PLAIN).play("interact.repair").progress(TREE),
        trial.points(0),
        trial.finished,
    ) == (1, 1, True)
    assert armed(Perk.PROVE_THYSELF).interaction(0).finished


def test_leader_takes_someone_along_or_follows():
    trial = armed(Perk.LEADER).at(ENTRANCE, 1, 2).turn(0, SNEAK).use(Perk.LEADER).play("survivor.2")
    assert [trial.room(who) for who in range(3)] == [TREE, ENTRANCE, TREE]
    assert armed(Perk.LEADER).at(ENTRANCE, 1).turn(1, SNEAK).use(Perk.LEADER).room(0) == TREE
    assert armed(Perk.LEADER).turn(1, CROUCH).finished


def test_dbd_r26_a_follower_enters_the_room_too():
    trial = armed(Perk.LEADER).at(ENTRANCE, 1).put(TREE, SURVIVAL, SURVIVAL)
    trial.lay(ENTRANCE, TREE, Obstacle.BEAR_TRAP).turn(1, SNEAK).rig(GREAT, 0, FAIL).use(
        Perk.LEADER
    )
    assert (trial.count(TREE, SURVIVAL), trial.pieces[1].wounded, trial.pieces[0].wounded) == (
        0,
        0,
        1,
    )


def test_bond():
    trial = (
        armed(Perk.BOND)
        .at(TREE, 0)
        .put(SHACK, GENERATOR)
        .deed(1, "repair")
        .rig(PLAIN, GREAT)
        .use(Perk.BOND)
    )
    assert (trial.asked, trial.legal()) == ((Question.KEEP_DIE, 1), {"die.0", "die.1"})
    assert trial.play("die.1").progress(SHACK) == 2
    assert armed(Perk.BOND).put(SHACK, GENERATOR).deed(1, "repair").finished
    assert armed(Perk.BOND).put(ENTRANCE, GENERATOR).deed(0, "repair").finished


def test_dbd_r22_bond_and_a_danger_swap_roll_two_danger_dice():
    trial = (
        armed(Perk.BOND)
        .arm(KILLER, Perk.UNNERVING_PRESENCE)
        .at(TREE, 0, KILLER)
        .put(SHACK, GENERATOR)
    )
    trial.deed(1, "repair").use(Perk.BOND).rig(3, 4).use(Perk.UNNERVING_PRESENCE).play("die.1")
    assert (trial.progress(SHACK), trial.points(KILLER)) == (2, 4)


def test_sprint_burst_dbd_r20_goes_along_any_path_before_the_interaction():
    trial = armed(Perk.SPRINT_BURST).put(ENTRANCE, TOTEM).turn(0, SNEAK).use(Perk.SPRINT_BURST)
    assert trial.destinations() == {DEPTHS, ENTRANCE, SCRAPYARD, SHACK}
    assert (trial.go(ENTRANCE).legal(), trial.points(0)) == ({"pass", "interact.cleanse"}, 1)
    assert armed(Perk.SPRINT_BURST).begin(Step.FREE_STEP, 0).go(TREE).finished


def test_adrenaline():
    assert armed(Perk.ADRENALINE).cleanup().finished
    trial = armed(Perk.ADRENALINE).put(SHACK, GENERATOR, progress=2).rig(PLAIN).deed(1, "repair")
    assert (trial.cleanup().use(Perk.ADRENALINE).play("card.sneak").room(0), trial.points(0)) == (
        TREE,
        0,
    )


def test_quick_and_quiet():
    trial = (
        visited(Perk.QUICK_AND_QUIET)
        .put(LOFT, LOCKER)
        .turn(KILLER, SPRINT)
        .use(Perk.QUICK_AND_QUIET)
    )
    assert trial.legal() == {"pass", "interact.power", "interact.search_locker"}
    assert visited(Perk.QUICK_AND_QUIET).turn(KILLER, SPRINT).asked == (Question.INTERACT, KILLER)


def test_botany_knowledge_before_or_after_the_move():
    trial = armed(Perk.BOTANY_KNOWLEDGE).set(1, room=ENTRANCE, wounded=1).turn(0, SNEAK)
    assert not trial.rig(GREAT).use(Perk.BOTANY_KNOWLEDGE).pieces[1].wounded
    trial = armed(Perk.BOTANY_KNOWLEDGE).set(1, room=TREE, wounded=1).turn(0, SNEAK)
    assert trial.rig(PLAIN).use(Perk.BOTANY_KNOWLEDGE).legal() == {"pass", "interact.heal"}


@pytest.mark.parametrize(
    ("way", "answer", "points"),
    [("give", "answer.agree", (1, 3)), ("take", "answer.agree", (3, 1)), ("take", "pass", (2, 2))],
)
def test_empathy(way, answer, points):
    trial = armed(Perk.EMPATHY).turn(0, SNEAK).use(Perk.EMPATHY).play("survivor.2", f"answer.{way}")
    assert trial.agent == "survivor_2"
    assert (trial.play(answer).points(0), trial.points(2)) == points


@pytest.mark.parametrize(("face", "wounded"), [(GREAT, 0), (PLAIN, 1)])
def test_self_care(face, wounded):
    trial = armed(Perk.SELF_CARE).set(0, wounded=1).turn(0, SNEAK).rig(face).use(Perk.SELF_CARE)
    assert trial.pieces[0].wounded == wounded


def test_iron_will():
    trial = armed(Perk.IRON_WILL).at(TREE, 0).put(SHACK, GENERATOR).rig(FAIL).deed(1, "repair")
    assert (trial.use(Perk.IRON_WILL).progress(SHACK), trial.points(KILLER)) == (1, 5)
    assert armed(Perk.IRON_WILL).put(SHACK, GENERATOR).rig(FAIL).deed(1, "repair").finished


def test_dbd_r28_iron_will_saves_a_danger_roll_and_keeps_madness():
    trial = armed(Perk.IRON_WILL).lay(ENTRANCE, TREE, Obstacle.BEAR_TRAP).rig(FAIL).turn(0, SNEAK)
    assert not trial.use(Perk.IRON_WILL).pieces[0].wounded
    trial = armed(Perk.IRON_WILL).put(ENTRANCE, TOTEM).set(0, mad=1).rig(FAIL).deed(0, "cleanse")
    assert trial.use(Perk.IRON_WILL).pieces[0].mad


def test_calm_spirit():
    trial = (
        armed(Perk.CALM_SPIRIT)
        .put(ENTRANCE, CROW)
        .interaction(0)
        .use(Perk.CALM_SPIRIT)
        .play(f"room.{YARD}")
    )
    assert (trial.count(ENTRANCE, CROW), trial.count(YARD, CROW), trial.finished) == (0, 1, True)


def test_saboteur():
    def sabotaged():
        return armed(Perk.SABOTEUR).put(ENTRANCE, HOOK).deed(0, "sabotage").use(Perk.SABOTEUR)

    assert sabotaged().play("answer.take").points(0) == 3
    trial = sabotaged().play("answer.bonus_turn", "card.sneak")
    assert (trial.points(0), trial.room(0)) == (0, TREE)


def test_balanced_landing():
    trial = (
        armed(Perk.BALANCED_LANDING)
        .put(LOFT, TOTEM)
        .interaction(0)
        .use(Perk.BALANCED_LANDING)
        .go(LOFT)
    )
    assert (trial.room(0), trial.points(0), trial.finished) == (LOFT, 3, True)


def test_urban_evasion():
    trial = armed(Perk.URBAN_EVASION).turn(1, VAULT).use(Perk.URBAN_EVASION)
    trial.play(f"path.{trial.path(SHACK, BACKLOT)}")
    assert (trial.room(1), trial.on(SHACK, BACKLOT)) == (BACKLOT, Obstacle.WALL)


def test_streetwise():
    trial = armed(Perk.STREETWISE).put(ENTRANCE, CHEST).deed(0, "search_chest").use(Perk.STREETWISE)
    assert (trial.count(ENTRANCE, CHEST), len(trial.held(0))) == (1, 1)


def test_open_handed():
    trial = (
        armed(Perk.OPEN_HANDED)
        .plan(KILLER, WAIT, SNEAK)
        .turn(1, VAULT)
        .use(Perk.OPEN_HANDED)
        .play("slot.1")
    )
    assert (list(trial.killer.shown), trial.points(0)) == ([NONE, SNEAK, NONE], 1)


def test_ace_in_the_hole():
    trial = (
        armed(Perk.ACE_IN_THE_HOLE).put(TREE, HOOK, CHEST).put(DEPTHS, TOTEM, CROW).turn(0, SNEAK)
    )
    assert trial.use(Perk.ACE_IN_THE_HOLE).legal() == {
        "pass",
        "interact.cleanse",
        "interact.search_chest",
    }
    assert (trial.count(DEPTHS, HOOK), trial.count(DEPTHS, TOTEM)) == (1, 0)


def test_dbd_r29_ace_in_the_hole_trades_face_down_props_but_no_fixed_ones():
    def offered(trial):
        return trial.arm(0, Perk.ACE_IN_THE_HOLE).turn(0, SNEAK).offers(Perk.ACE_IN_THE_HOLE)

    assert offered(Trial().put(TREE, GENERATOR).put(DEPTHS, OBJECTIVE))
    assert not offered(Trial().put(TREE, GENERATOR, progress=1).put(DEPTHS, OBJECTIVE))
    assert not offered(Trial().put(TREE, GENERATOR).put(DEPTHS, GATE))
    assert not offered(Trial().put(TREE, TOTEM).hang(1, DEPTHS))
    assert not offered(Trial().put(TREE, CHEST).hide(1, DEPTHS))


def test_up_the_ante():
    trial = armed(Perk.UP_THE_ANTE).turn(0, VAULT).use(Perk.UP_THE_ANTE).play("card.sneak")
    assert (trial.room(0), trial.points(0), trial.points(KILLER)) == (TREE, 0, 6)


def test_lithe():
    for trial in (
        armed(Perk.LITHE).put(ENTRANCE, PALLET),
        armed(Perk.LITHE).lay(ENTRANCE, TREE, Obstacle.PALLET),
    ):
        assert trial.turn(0, SNEAK).use(Perk.LITHE).destinations() == {DEPTHS, SCRAPYARD, SHACK}
    assert armed(Perk.LITHE).turn(0, SNEAK).finished
    assert armed(Perk.LITHE).put(ENTRANCE, PALLET).begin(Step.FREE_STEP, 0).go(TREE).finished


def test_alert():
    for trial in (
        armed(Perk.ALERT).lay(TOWER, LOFT, Obstacle.PALLET).turn(KILLER, SPRINT),
        armed(Perk.ALERT).at(YARD, KILLER).turn(KILLER, VAULT),
        armed(Perk.ALERT).put(TOWER, GENERATOR).deed(KILLER, "damage"),
    ):
        assert trial.use(Perk.ALERT).go(TREE).room(0) == TREE


def test_technician():
    trial = armed(Perk.TECHNICIAN).put(ENTRANCE, GENERATOR, CHEST).rig(FAIL).deed(0, "repair")
    assert trial.use(Perk.TECHNICIAN).legal() == {"pass", "interact.search_chest"}


def test_small_game():
    trial = armed(Perk.SMALL_GAME).put(ENTRANCE, TOTEM).rig(PLAIN).deed(0, "cleanse")
    assert (trial.use(Perk.SMALL_GAME).points(KILLER), trial.points(0)) == (2, 3)


def test_well_make_it():
    trial = armed(Perk.WELL_MAKE_IT).set(1, room=ENTRANCE, wounded=1).rig(PLAIN).deed(0, "heal")
    assert trial.use(Perk.WELL_MAKE_IT).play("card.sneak").room(1) == TREE


def test_this_is_not_happening():
    trial = armed(Perk.THIS_IS_NOT_HAPPENING).put(ENTRANCE, GENERATOR).deed(0, "repair")
    assert trial.rig(4).use(Perk.THIS_IS_NOT_HAPPENING).progress(ENTRANCE) == 2


def test_slippery_meat():
    trial = (
        armed(Perk.SLIPPERY_MEAT)
        .hang(0, ENTRANCE)
        .set(0, bloodpoints=4)
        .start_round()
        .use(Perk.SLIPPERY_MEAT)
    )
    assert (trial.asked, trial.room(0), trial.pieces[0].place) == (
        (Question.PLAN, 0),
        ENTRANCE,
        Place.STANDING,
    )
    assert (trial.table.entity, trial.points(0)) == (ENTRANCE, 1)


def test_resilience():
    assert armed(Perk.RESILIENCE).set(0, wounded=1).cleanup().finished
    trial = armed(Perk.RESILIENCE).at(ENTRANCE, KILLER).deed(KILLER, "attack").cleanup()
    assert trial.use(Perk.RESILIENCE).play("card.sneak").room(0) == TREE


def test_no_one_left_behind():
    trial = (
        armed(Perk.NO_ONE_LEFT_BEHIND)
        .put(ENTRANCE, GATE)
        .interaction(0)
        .use(Perk.NO_ONE_LEFT_BEHIND)
    )
    assert (trial.play("survivor.3").go(TREE).room(3), trial.finished) == (TREE, True)


def test_spine_chill():
    trial = visited(Perk.SPINE_CHILL).turn(KILLER, SPRINT).rig(GREAT).use(Perk.SPINE_CHILL)
    assert trial.go(YARD).room(0) == YARD
    trial = visited(Perk.SPINE_CHILL).turn(KILLER, SPRINT).rig(PLAIN).use(Perk.SPINE_CHILL)
    assert "interact.attack" in trial.legal()


def test_dark_sense():
    assert armed(Perk.DARK_SENSE).turn(0, SNEAK).use(Perk.DARK_SENSE).destinations() == {
        DEPTHS,
        SCRAPYARD,
        SHACK,
    }
    assert armed(Perk.DARK_SENSE).put(TREE, GATE).turn(0, SNEAK).finished


def test_hope():
    trial = armed(Perk.HOPE).put(SHACK, GENERATOR, progress=2).rig(PLAIN).deed(1, "repair")
    assert trial.use(Perk.HOPE).points(0) == 3


def test_kindred():
    trial = (
        armed(Perk.KINDRED).hang(0, SHACK).deed(1, "rescue").play("pass", "pass").use(Perk.KINDRED)
    )
    assert (trial.points(0), trial.points(1)) == (3, 4)
    trial = armed(Perk.KINDRED).put(ENTRANCE, HOOK).deed(0, "sabotage").use(Perk.KINDRED)
    assert [trial.points(who) for who in range(5)] == [3, 2, 2, 2, 4]


def test_lightweight():
    trial = armed(Perk.LIGHTWEIGHT).put(TREE, TOTEM).start_round().plan_round(*[SPRINT] * 5, WAIT)
    assert "card.sprint" not in trial.use(Perk.LIGHTWEIGHT).legal()
    assert trial.play("card.sneak").room(0) == DEPTHS


def test_plunderers_instinct():
    trial = armed(Perk.PLUNDERERS_INSTINCT).put(ENTRANCE, CHEST).stack("map", "toolbox", "dull_key")
    assert len(trial.deed(0, "search_chest").use(Perk.PLUNDERERS_INSTINCT).legal()) == 3
    trial.play(f"keep_item.{trial.item('toolbox')}")
    assert (trial.held(0), sum(trial.table.item_discards)) == (["toolbox"], 2)


def test_premonition():
    trial = (
        visited(Perk.PREMONITION)
        .put(LOFT, CROW)
        .turn(KILLER, SPRINT)
        .use(Perk.PREMONITION)
        .play("card.crouch")
    )
    assert (trial.room(0), trial.points(KILLER)) == (YARD, 5)


def test_deja_vu():
    trial = (
        armed(Perk.DEJA_VU).put(ENTRANCE, GENERATOR).put(TOWER, GENERATOR).deed(KILLER, "damage")
    )
    assert trial.rig(PLAIN).use(Perk.DEJA_VU).progress(ENTRANCE) == 1
    assert armed(Perk.DEJA_VU).at(TOWER, 0).put(TOWER, GENERATOR).deed(KILLER, "damage").finished


def test_dbd_r26_nobody_follows_against_an_arrow():
    trial = armed(Perk.BALANCED_LANDING).arm(1, Perk.LEADER).arm(KILLER, Perk.THRILL_OF_THE_HUNT)
    assert trial.at(ENTRANCE, 1, KILLER).interaction(0).use(Perk.BALANCED_LANDING).go(LOFT).finished


def test_dbd_r31_an_interaction_out_of_turn_allows_ace_in_the_hole_but_not_balanced_landing():
    trial = (
        armed(Perk.PROVE_THYSELF).arm(1, Perk.ACE_IN_THE_HOLE, Perk.BALANCED_LANDING).at(TREE, 1)
    )
    trial.put(TREE, HOOK).put(DEPTHS, TOTEM).interaction(0).use(Perk.PROVE_THYSELF)
    assert trial.use(Perk.ACE_IN_THE_HOLE).legal() == {"pass", "interact.cleanse"}


def test_dbd_r31_a_lifted_wall_is_back_for_the_bonus_turn_of_up_the_ante():
    trial = (
        armed(Perk.URBAN_EVASION).arm(1, Perk.UP_THE_ANTE).turn(1, SNEAK).use(Perk.URBAN_EVASION)
    )
    trial.play(f"path.{trial.path(SHACK, BACKLOT)}").use(Perk.UP_THE_ANTE).play("card.vault")
    assert trial.room(1) == SHACK

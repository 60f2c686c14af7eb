"""The log gives causes, choices say what they waste, and the picture shows every die."""

import pytest

import dreadzoo
from dreadzoo.engine.drawing.picture import board
from dreadzoo.engine.drawing.sight import Sight
from dreadzoo.games.dead_by_daylight.actions import Act
from dreadzoo.games.dead_by_daylight.state import Step
from dreadzoo.games.dead_by_daylight.vocabulary import KILLER, Obstacle, Perk
from tests.games.dead_by_daylight.trial import (
    CHEST,
    CROUCH,
    CROW,
    ENTRANCE,
    FAIL,
    GAME,
    GATE,
    GENERATOR,
    GREAT,
    HOOK,
    LOFT,
    PLAIN,
    SHACK,
    SNEAK,
    SPRINT,
    TOWER,
    TREE,
    VAULT,
    Trial,
)


def sight(trial):
    return Sight.of(trial.resume().position.view())


def log(trial):
    return " ".join(trial.position.view("killer_0").events())


def warnings(trial):
    seen = sight(trial)
    return {seen.label(a): seen.explain(a).warning for a in seen.legal if seen.explain(a).warning}


def sealed(card):
    trial = Trial()
    trial.table.sealed_card = card
    return trial


def trapped():
    return Trial().lay(ENTRANCE, TREE, Obstacle.BEAR_TRAP).rig(FAIL)


def wounded_prey():
    return Trial().at(TOWER, 0).set(0, wounded=1)


@pytest.mark.parametrize(
    ("play", "words"),
    [
        (lambda: Trial().turn(KILLER, CROUCH), "fails: no Crouch path leads out of the room."),
        (lambda: Trial().turn(1, VAULT), "fails: no Vault path out of the room is open."),
        (lambda: sealed(SNEAK).turn(0, SNEAK), "fails: Sneak cards move no Survivor this round."),
        (
            lambda: Trial().lay(TOWER, LOFT, Obstacle.PALLET).turn(KILLER, SPRINT),
            "The Trapper's move fails: the pallet was in the way.",
        ),
        (
            lambda: (
                Trial()
                .at(LOFT, 0)
                .give(0, "firecracker")
                .turn(KILLER, SPRINT)
                .play("use_item.repel")
            ),
            "fails: Dwight Fairfield's item bars the way.",
        ),
        (lambda: trapped().turn(0, SNEAK), "1 bloodpoint for the failure"),
        (lambda: trapped().turn(0, SNEAK), "is wounded by the trap."),
        (lambda: trapped().set(0, wounded=1).turn(0, SNEAK), "was wounded already."),
        (lambda: Trial().at(TOWER, 0).deed(KILLER, "attack"), "is wounded by the attack."),
        (
            lambda: wounded_prey().put(TOWER, HOOK).deed(KILLER, "pick_up"),
            "rises to 1, since Dwight Fairfield is hooked for the first time.",
        ),
        (lambda: Trial().hang(1, LOFT).cleanup(), "since Meg Thomas hangs on a hook at Cleanup."),
        (
            lambda: wounded_prey().rig(GREAT, PLAIN).deed(KILLER, "pick_up").play("dice.1"),
            "breaks free with a great success.",
        ),
        (
            lambda: (
                wounded_prey().rig(PLAIN).deed(KILLER, "pick_up").play("dice.0", "exit.sprint_1")
            ),
            "goes free, since the carry ends without a free hook.",
        ),
    ],
)
def test_the_log_gives_the_cause(play, words):
    assert words in log(play())


@pytest.mark.parametrize("token", [0, 1])
def test_a_hooking_that_ends_the_round_is_told_apart_from_cleanup(token):
    trial = wounded_prey().set(0, sacrifice_token=token).put(LOFT, HOOK).set(KILLER, bloodpoints=0)
    trial.at(LOFT, 0).plan(KILLER, SNEAK, SPRINT).set(KILLER, played=1).run(Step.KILLER_PHASE)
    told = log(trial.play("interact.pick_up"))
    assert (told.count("for the first time"), told.count("at Cleanup")) == (token, 1)


def test_a_card_that_leads_nowhere_says_so_first():
    trial = Trial().lay(TOWER, LOFT, Obstacle.PALLET).start_round()
    assert "no Vault path leads out of Mine Entrance" in warnings(trial)["Vault"]
    assert "a wall bars the Sneak path" in warnings(trial.plan_round(SPRINT))["Sneak"]
    assert set(warnings(trial.plan_round(*[SPRINT] * 3))) == {"Sprint", "Crouch"}
    # The second card is played from the Yard, which has a Crouch path but no Sprint path.
    assert set(warnings(trial.plan_round(SNEAK))) == {"Sprint"}


def test_choices_that_waste_a_turn_lose_a_card_or_risk_the_game_say_so():
    assert (
        "no progress"
        in warnings(Trial().put(TOWER, GENERATOR).interaction(KILLER))["Damage the generator"]
    )
    carry = wounded_prey().rig(PLAIN).deed(KILLER, "pick_up").play("dice.0")
    assert "no free hook" in warnings(carry)["Stop here"]
    chest = Trial().give(0, "map").stack("toolbox").put(ENTRANCE, CHEST).deed(0, "search_chest")
    assert warnings(chest)["Keep the Map"] == "You discard the Toolbox."
    last = trapped().set(0, wounded=1)
    last.table.sacrifice = 7
    assert list(warnings(last.begin(Step.FREE_STEP, 0)).values()) == [
        "If the trap springs, the Survivors lose the game."
    ]


@pytest.mark.parametrize(("room", "move"), [(TREE, ""), (TOWER, "go and ")])
def test_the_hag_is_told_what_her_bloodpoints_buy(room, move):
    trial = Trial("hag").at(room, KILLER)
    trial.table.rooms[TREE].phantasm = 1
    seen = sight(trial.rig(FAIL).turn(0, SNEAK))
    assert seen.label(seen.legal[-1]) == (
        f"Pay 0 bloodpoints to {move}attack or pick up a Survivor at Ancient Tree"
    )


def test_both_of_bonds_dice_are_drawn_and_can_be_clicked():
    trial = Trial().arm(1, Perk.BOND).at(ENTRANCE, 1).put(ENTRANCE, GENERATOR).rig(PLAIN, GREAT)
    seen = sight(trial.deed(0, "repair").use(Perk.BOND))
    dice = {spot.text: spot.actions for spot in board(seen).spots if spot.title.startswith("Die")}
    assert dice == {"Shows 2 (success).": (Act.DIE,), "Shows 5 (great success).": (Act.DIE + 1,)}


def test_parallel_paths_of_a_pack_have_labels_of_their_own(tmp_path):
    (pack := tmp_path / "pack.toml").write_text(
        'format = 1\ngame = "dead_by_daylight"\n[maps.macmillan_estate.paths]\n'
        'twin = { kind = "sneak", rooms = ["mine_entrance", "ancient_tree"] }\n'
    )
    seen = sight(Trial(content=pack).turn(0, SNEAK))
    assert [*map(seen.label, seen.legal)] == [f"Sneak path to Ancient Tree ({n})" for n in (1, 2)]


def test_a_standing_answer_holds_for_one_reaction_only():
    burst = sight(Trial().arm(0, Perk.SPRINT_BURST).turn(0, SNEAK)).standing_answer()
    assert burst == ("Never use Sprint Burst", Act.PASS)
    assert sight(Trial(table_talk=True).start_round()).standing_answer().action == Act.PASS
    assert sight(Trial().put(ENTRANCE, CROW).interaction(0)).standing_answer() is None


def test_the_ending_says_where_the_gate_was_opened():
    trial = Trial().put(SHACK, GATE, progress=2).rig(PLAIN)
    trial.table.generators_done = 4
    trial.deed(1, "open_gate")
    assert "opened the exit gate at Shack" in Sight.of(trial.position.view("killer_0")).headline()


def test_the_primer_takes_its_numbers_from_the_pack(tmp_path):
    (pack := tmp_path / "pack.toml").write_text(
        'format = 1\ngame = "dead_by_daylight"\n[numbers]\nsacrifice_to_win = 11\n'
    )
    text = dreadzoo.primer(GAME, content=pack, mode="bloodweb", players=3)
    assert all(words in text for words in ("reaches 11", "draws 5 perk cards", "share one hand"))

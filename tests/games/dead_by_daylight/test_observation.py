"""The observation has the public facts that a decision turns on."""

import pytest

from dreadzoo.engine.core.selections import select
from dreadzoo.games.dead_by_daylight.state import Step
from dreadzoo.games.dead_by_daylight.vocabulary import KILLER, Obstacle, Perk
from tests.games.dead_by_daylight.trial import (
    CROW,
    DEPTHS,
    ENTRANCE,
    FAIL,
    FOUNDRY,
    GENERATOR,
    LOFT,
    SCRAPYARD,
    SNEAK,
    SPRINT,
    TOTEM,
    TOWER,
    TREE,
    YARD,
    Trial,
)


def seen(trial, selection="assisted", agent=None):
    names = select(trial.variant.game, selection).names
    values = trial.resume().position.view(agent).observe(selection)
    return dict(zip(names, values.tolist(), strict=True))


def facts(trial, prefix, agent=None):
    """The raw values under a name that are not zero."""
    values = seen(trial, "raw", agent).items()
    return {name.removeprefix(prefix): v for name, v in values if name.startswith(prefix) and v}


def test_it_stays_within_the_sizes_that_small_networks_want():
    game = Trial().variant.game
    assert len(game.observation_names) <= 1600
    assert len(game.action_names) <= 256


def test_a_room_names_its_neighbours_and_an_obstacle_its_path():
    trial = Trial().lay(ENTRANCE, TREE, Obstacle.PALLET).start_round()
    exits = facts(trial, f"rooms.{ENTRANCE}.exits.to.")
    assert {name: round(12 * value) - 1 for name, value in exits.items()} == {
        "sprint_1": FOUNDRY,
        "sneak_1": TREE,
        "crouch_1": DEPTHS,
    }
    assert facts(trial, f"obstacles.{trial.path(ENTRANCE, TREE)}.") == pytest.approx(
        {"kind": 0.5, "path.kind": 0.5, "path.rooms.0": 2 / 12, "path.rooms.1": 5 / 12}
    )


def test_a_card_shows_where_it_leads_and_nothing_behind_a_wall_or_pallet():
    trial = Trial().put(TREE, GENERATOR).lay(ENTRANCE, DEPTHS, Obstacle.WALL).start_round()
    assert facts(trial, "moves.") == {
        f"sprint.rooms.{FOUNDRY}": 1,
        f"sneak.rooms.{TREE}": 1,
        "sneak.beyond.objective": 0.5,
    }
    second = Trial().lay(LOFT, FOUNDRY, Obstacle.PALLET).start_round().plan_round(*[SPRINT] * 5)
    assert {name for name in facts(second, "moves.") if ".rooms." in name} == {
        f"crouch.rooms.{YARD}",
        f"vault.rooms.{ENTRANCE}",
        f"wait.rooms.{LOFT}",
    }


def test_an_offered_exit_shows_its_room():
    trial = Trial().set(1, room=TREE, wounded=1).begin(Step.FREE_STEP, 0)
    assert facts(trial, "ways.sneak_1.") == pytest.approx({"to": 5 / 12, "beyond.wounded": 0.5})


def test_cards_are_shown_by_what_they_do_and_an_item_only_to_its_holder():
    trial = Trial().arm(1, Perk.BOND).give(0, "dull_key").start_round()
    assert facts(trial, "perk_slots.1.0.card.") == pytest.approx(
        {"kind": (Perk.BOND + 1) / 65, "cost": 1 / 5, "amount": 2 / 6}
    )
    assert facts(trial, f"items.{trial.item('dull_key')}.card.") == pytest.approx(
        {"uses.reroll": 1 / 5, "uses.give_bloodpoints": 2 / 6, "timing": 0.25}
    )
    assert facts(trial, "items.", "survivor_1") == {}


def test_a_heap_of_props_is_told_from_two():
    def crows(count):
        return facts(Trial().put(TREE, *[CROW] * count).start_round(), f"rooms.{TREE}.")

    assert "extra_props" not in crows(2)
    assert crows(4) == crows(2) | {"extra_props": pytest.approx(2 / 6)}


def test_an_exit_shows_the_room_beyond_and_what_lies_further_on():
    trial = (
        Trial()
        .put(TREE, GENERATOR, progress=2)
        .hang(3, SCRAPYARD)
        .lay(ENTRANCE, TREE, Obstacle.PALLET)
    )
    values = seen(trial.start_round())
    sneak = {
        name[14:]: value
        for name, value in values.items()
        if name.startswith("exits.sneak_1.") and value and "prospect" not in name
    }
    assert sneak == pytest.approx(
        {
            "open": 1,
            "pallet": 1,
            "beyond.near_hooked": 0.75,
            "beyond.near_healthy": 0.75,
            "beyond.work": 5 / 6,
        }
    )
    assert (values["exits.vault_1.open"], values["exits.vault_1.near_killer"]) == (0, 0.75)


def test_the_killer_plans_a_second_card_from_where_the_first_leads():
    values = seen(Trial().put(LOFT, TOTEM).start_round().plan_round(*[SPRINT] * 5))
    assert (values["focus.props.totem"], values["killer_plan.0.sprint"]) == (0.5, 1)


def test_a_reaction_shows_what_it_answers():
    def flashlight(deed):
        return Trial().at(TOWER, 0).give(0, "flashlight").put(TOWER, CROW, TOTEM).deed(KILLER, deed)

    def phantasm(face):
        trial = Trial("hag")
        trial.table.rooms[TREE].phantasm = 1
        return trial.rig(face).turn(0, SNEAK)

    def empathy(way):
        return Trial().arm(0, Perk.EMPATHY).turn(0, SNEAK).use(Perk.EMPATHY).play("survivor.2", way)

    def leader(room):
        return Trial().arm(0, Perk.LEADER).at(ENTRANCE, 1).begin(Step.FREE_STEP, 1).go(room)

    def iron_will(deed):
        return (
            Trial().arm(0, Perk.IRON_WILL).put(ENTRANCE, GENERATOR, TOTEM).rig(FAIL).deed(0, deed)
        )

    for scene, one, other in (
        (flashlight, "take_crow", "venerate"),
        (phantasm, 1, 4),
        (empathy, "answer.give", "answer.take"),
        (leader, TREE, DEPTHS),
        (iron_will, "repair", "cleanse"),
    ):
        assert seen(scene(one), "raw") != seen(scene(other), "raw"), scene.__name__


def test_progress_rises_for_one_side_as_it_falls_for_the_other():
    def shares(trial):
        return [trial.variant.game.progress(trial.table, trial.content, seat) for seat in (0, 1)]

    assert shares(Trial()) == [0.5, 0.5]
    killer, survivors = shares(Trial().put(TREE, GENERATOR, progress=2))
    assert killer < 0.5 < survivors == pytest.approx(1 - killer)
    assert shares(Trial().set(0, wounded=1))[0] > 0.5

"""The observation has the public facts that a decision turns on."""

import pytest

from dreadzoo.games.dead_by_daylight.state import Step
from dreadzoo.games.dead_by_daylight.vocabulary import KILLER, Obstacle, Perk
from tests.games.dead_by_daylight.trial import (
    CROW,
    DEPTHS,
    ENTRANCE,
    FAIL,
    GENERATOR,
    LOFT,
    SCRAPYARD,
    SNEAK,
    SPRINT,
    TOTEM,
    TOWER,
    TREE,
    Trial,
)


def seen(trial):
    names = trial.variant.game.observation_names
    return dict(zip(names, trial.resume().position.view().observation.tolist(), strict=True))


def test_it_stays_within_the_sizes_that_small_networks_want():
    game = Trial().variant.game
    assert len(game.observation_names) <= 1024
    assert len(game.action_names) <= 256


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
        assert seen(scene(one)) != seen(scene(other)), scene.__name__


def test_progress_rises_for_one_side_as_it_falls_for_the_other():
    def shares(trial):
        return [trial.variant.game.progress(trial.table, trial.content, seat) for seat in (0, 1)]

    assert shares(Trial()) == [0.5, 0.5]
    killer, survivors = shares(Trial().put(TREE, GENERATOR, progress=2))
    assert killer < 0.5 < survivors == pytest.approx(1 - killer)
    assert shares(Trial().set(0, wounded=1))[0] > 0.5

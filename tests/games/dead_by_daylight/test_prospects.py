"""The observation's estimates of what each room, exit and card holds in store."""

import pytest

from dreadzoo.games.dead_by_daylight.state import Question
from dreadzoo.games.dead_by_daylight.vocabulary import KILLER, Obstacle
from tests.games.dead_by_daylight.test_observation import seen
from tests.games.dead_by_daylight.trial import (
    BACKLOT,
    BASEMENT,
    CROW,
    DEPTHS,
    ENTRANCE,
    FAIL,
    FOUNDRY,
    GENERATOR,
    HOOK,
    LOFT,
    SCRAPYARD,
    SNEAK,
    SPRINT,
    TOWER,
    TREE,
    WAIT,
    YARD,
    Trial,
)


def by_room(values, field):
    found = {room: values[f"rooms.{room}.prospect.{field}"] for room in range(11)}
    return {room: value for room, value in found.items() if value}


def as_planning_killer(trial):
    values = seen(trial.start_round().plan_round(*[SNEAK] * 4))
    assert trial.asked == (Question.PLAN, KILLER)
    return values


def test_a_survivor_sees_which_cards_lead_to_work_and_to_a_rescue():
    values = seen(Trial().put(TREE, GENERATOR, progress=1).hang(3, FOUNDRY).start_round())
    gains = [64 * values[f"cards.{card}.prospect.gain"] for card in ("sprint", "sneak", "crouch")]
    assert gains == [30, 9, 0]
    assert values["best_card.gain"] == values["best_step.gain"] == 30 / 64
    assert not any(value for name, value in values.items() if name.startswith("cards.vault."))


def test_work_draws_from_three_moves_away_and_not_through_a_wall():
    onward = by_room(seen(Trial().put(BASEMENT, GENERATOR).start_round()), "onward")
    assert 64 * onward[ENTRANCE] == pytest.approx(5 * 0.7**2)
    assert 64 * onward[DEPTHS] == pytest.approx(5 * 0.7**3)
    walled = Trial().put(BASEMENT, GENERATOR).lay(ENTRANCE, FOUNDRY, Obstacle.WALL)
    assert DEPTHS not in by_room(seen(walled.start_round()), "onward")


def test_a_crow_counts_for_the_work_that_it_leads_to():
    def gain(*props):
        trial = Trial().put(TREE, *props).put(SCRAPYARD, GENERATOR, progress=2)
        return seen(trial.start_round())["cards.sneak.prospect.gain"]

    assert gain(CROW) > gain() == 0


def test_the_killer_threatens_the_rooms_that_its_turns_reach():
    def threatened(trial):
        return set(by_room(seen(trial.set(KILLER, bloodpoints=0).start_round()), "threat"))

    assert threatened(Trial()) == {TOWER, LOFT, YARD, BACKLOT, ENTRANCE, FOUNDRY, BASEMENT}
    assert ENTRANCE not in threatened(Trial().lay(TOWER, LOFT, Obstacle.PALLET))


def test_the_killer_expects_a_survivor_where_the_work_is():
    def expected(trial):
        probability = by_room(
            as_planning_killer(trial.at(TOWER, 1, 2, 3).set(0, wounded=1)), "pick_up"
        )
        return max(probability, key=probability.get)

    assert expected(Trial().put(TREE, GENERATOR, progress=2)) == TREE
    assert expected(Trial().put(DEPTHS, GENERATOR, progress=2)) == DEPTHS
    assert expected(Trial().put(TREE, CROW).put(SCRAPYARD, GENERATOR, progress=2)) == SCRAPYARD


def test_a_planned_card_shows_the_prey_in_the_rooms_that_it_leads_to():
    trial = Trial().at(SCRAPYARD, KILLER).at(TOWER, 1, 2, 3).set(0, wounded=1)
    values = as_planning_killer(trial.put(TREE, GENERATOR, HOOK, progress=2))
    there = values[f"rooms.{TREE}.prospect.pick_up"]
    assert values["cards.sneak.prospect.pick_up"] == pytest.approx(there)
    assert there > values["cards.wait.prospect.pick_up"] == 0


def test_a_wound_is_worth_less_where_a_teammate_can_heal_it_first():
    def prey(room):
        values = seen(Trial().at(LOFT, 0).at(room, 1).put(TOWER, CROW).killer_phase(WAIT, SPRINT))
        return values["survivors.0.helpers"], values[f"rooms.{LOFT}.prospect.attack"]

    assert prey(DEPTHS) == pytest.approx((0, 0.37))
    assert prey(FOUNDRY) == pytest.approx((1 / 3, 0.2))


def test_the_killer_sees_what_its_next_card_leads_to_but_not_past_a_pallet():
    def onward(trial):
        trial.at(LOFT, 0).put(TOWER, CROW).set(KILLER, bloodpoints=0)
        return 64 * seen(trial.killer_phase(WAIT, SPRINT))["focus.prospect.onward"]

    assert onward(Trial()) > 10 > 3 > onward(Trial().lay(TOWER, LOFT, Obstacle.PALLET))


@pytest.mark.parametrize(
    ("killer", "room", "reaches"),
    [("nurse", LOFT, True), ("nurse", TREE, False), ("wraith", TREE, True), ("hag", LOFT, False)],
)
def test_a_jump_is_worth_the_prey_that_waiting_there_meets(killer, room, reaches):
    trial = Trial(killer).at(room, 0, 1, 2, 3).at(YARD, KILLER).set(KILLER, bloodpoints=0)
    values = seen(trial.killer_phase(SNEAK, WAIT))
    assert trial.room(KILLER) == TOWER
    assert (64 * values["best_jump"] > 10) == reaches


def test_the_killer_sees_how_far_it_must_carry_to_a_free_hook():
    def moves(trial):
        values = seen(trial.put(TOWER, CROW).interaction(KILLER))
        return [count for count in range(5) if values[f"carry.{count}"]]

    assert moves(Trial().put(LOFT, HOOK)) == [1]
    assert moves(Trial().put(LOFT, HOOK).lay(TOWER, LOFT, Obstacle.PALLET)) == [2]
    assert moves(Trial().hang(3, LOFT)) == []


def test_a_carrying_killer_sees_which_exit_leads_towards_the_hook():
    trial = Trial().put(FOUNDRY, HOOK).at(TOWER, 0).set(0, wounded=1).rig(FAIL, FAIL)
    values = seen(trial.deed(KILLER, "pick_up").play("dice.1"))
    assert trial.asked == (Question.CARRY_STEP, KILLER)
    assert {name for name, value in values.items() if name.endswith("to_hook") and value} == {
        f"exits.{name}_1.to_hook" for name in ("sprint", "vault")
    }

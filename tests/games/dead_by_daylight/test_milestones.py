"""Each milestone is reached by what it names, and by the seat that it is about."""

from dreadzoo.games.dead_by_daylight.milestones import Milestone, milestones_of, reached
from dreadzoo.games.dead_by_daylight.options import Options
from dreadzoo.games.dead_by_daylight.vocabulary import KILLER
from tests.games.dead_by_daylight.trial import (
    CHEST,
    CROW,
    ENTRANCE,
    FAIL,
    GATE,
    GENERATOR,
    HOOK,
    LOFT,
    PLAIN,
    SNEAK,
    TOTEM,
    TOWER,
    WAIT,
    Trial,
)


def held(trial, seat):
    found = reached(trial.table, trial.content, seat)
    return {milestone.name.lower() for milestone in Milestone if found >> milestone & 1}


def test_each_role_has_a_ladder_that_ends_in_the_win_and_starts_empty():
    ladders = [milestones_of(Options(), agent) for agent in ("killer_0", "survivor_2")]
    assert all(12 <= len(ladder) <= 25 and ladder[-1] == Milestone.WIN for ladder in ladders)
    assert set(ladders[0]) | set(ladders[1]) == set(Milestone)
    assert held(Trial().start_round(), 0) == held(Trial().start_round(), 1) == set()


def test_the_killers_deeds():
    assert held(Trial().deed(KILLER, "power"), 0) == {"power_used"}
    bonus = Trial("hillbilly").killer_phase(WAIT, SNEAK).play("pass", "pass", "answer.bonus_turn")
    assert held(bonus, 0) == {"bonus_turn_taken"}
    assert held(Trial().put(ENTRANCE, CROW).deed(0, "startle_crow"), 0) == set()
    caught = Trial().at(TOWER, 0).set(0, wounded=1).put(TOWER, HOOK).deed(KILLER, "pick_up")
    assert held(caught, 0) == {"survivor_wounded", "survivor_picked_up", "survivor_hooked"}
    assert held(caught, 1) == set()


def test_the_killers_ladder_rises_with_the_hooks_and_the_sacrifice():
    trial, gained = Trial(), []
    for who in range(3):
        before = held(trial, 0)
        gained.append(held(trial.hang(who, LOFT), 0) - before)
    assert gained[1:] == [
        {"two_wounded", "second_survivor_hooked", "two_on_hooks"},
        {"three_wounded", "third_survivor_hooked"},
    ]
    trial, first = Trial().hang(0, LOFT), {}
    for _ in range(8):
        first = dict.fromkeys(held(trial.cleanup(), 0), trial.table.sacrifice) | first
    names = (
        "quarter_sacrifice",
        "half_sacrifice",
        "three_quarters_sacrifice",
        "last_sacrifice_left",
        "win",
    )
    assert [first[name] for name in names] == [2, 4, 6, 7, 8]


def test_a_survivors_deed_counts_for_their_own_seat():
    deeds = {
        "generator_repaired": Trial().put(ENTRANCE, GENERATOR).rig(PLAIN).deed(0, "repair"),
        "item_found": Trial().put(ENTRANCE, CHEST).deed(0, "search_chest"),
        "item_used": Trial().give(0, "dull_key").cleanup().play("use_item.give_bloodpoints"),
        "totem_cleansed": Trial().put(ENTRANCE, TOTEM).rig(PLAIN).deed(0, "cleanse"),
        "teammate_rescued": Trial().hang(1, ENTRANCE).deed(0, "rescue"),
    }
    for name, trial in deeds.items():
        assert (held(trial, 1), held(trial, 2)) == ({name}, set())
    assert held(Trial().put(ENTRANCE, GENERATOR).rig(FAIL).deed(0, "repair"), 1) == set()
    assert held(Trial().put(TOWER, GENERATOR, progress=2).deed(KILLER, "damage"), 1) == set()


def test_heals_generators_and_the_gate_count_for_the_team():
    healed = Trial().at(ENTRANCE, 1).set(1, wounded=1).rig(PLAIN).deed(0, "heal")
    assert held(healed, 4) == {"wound_healed"}
    trial, known, gained = Trial(), set(), []
    for step in range(7):
        if step < 5:
            trial.put(ENTRANCE, GENERATOR if step < 4 else GATE, progress=2 * (step < 4))
        now = held(trial.rig(PLAIN).deed(0, "repair" if step < 4 else "open_gate"), 4)
        assert ("generator_completed" in held(trial, 1)) == (step < 4)
        gained += now - known
        known |= now
    assert gained == [
        "first_generator",
        "half_the_generators",
        "last_generator_left",
        "gates_powered",
        "gate_started",
        "gate_nearly_open",
        "win",
    ]

"""The facts say what the cards print and where things are."""

import dreadzoo
from dreadzoo.games.zombie_country.state import Question
from dreadzoo.games.zombie_country.vocabulary import Do, Stat
from tests.games.zombie_country.town import INSIDE, A, B, Town, Y


def facts(town, seat=A):
    """The raw values by name. Categories and pointers are given as their index, or -1."""
    view = town.resume().position.view(f"survivor_{seat}")
    layout, found = dreadzoo.env("zombie_country").observation_layout, {}
    for name, rows in layout.split(view.observation).items():
        for entity, row in zip(layout[name].entities, rows, strict=True):
            for feature in layout[name].features:
                columns = layout[name].columns[feature.columns]
                for column, value in zip(columns, row[feature.columns], strict=True):
                    key = ".".join(filter(None, (name, entity, column)))
                    found[key] = round(value * feature.of) - 1 if feature.of else round(value, 4)
    return found


def of(seen, entity, features):
    return [seen[f"{entity}.{feature}"] for feature in features.split()]


def test_the_town_gives_its_geometry():
    town = Town("B alley crossroads", scenario="town").lay("B", street=2).lay("B a", street=1)
    seen = facts(town)
    assert [seen[f"town.{card}.behind"] for card in range(8)] == [-1, 0, 1, 2, 3, 0, 5, -1]
    assert (seen["town.2.passage"], seen["town.6.passage"]) == (6, 2)
    assert [seen[f"streets.{street}.branches_from"] for street in range(4)] == [-1, 0, 3, -1]


def test_distant_enemies_and_doors_are_listed():
    town = Town("B a a a a cold_store").spawn(5, Y, 4).spawn(6, side=INSIDE)
    seen = facts(town)
    assert of(seen, "hordes.0", "card inside tier count") == [6, 1, 0, 1 / 16]
    assert of(seen, "hordes.1", "card inside tier count") == [5, 0, Y, 4 / 16]
    assert of(seen, "buildings.0", "card door guarantee") == [6, 3, 1]
    assert (seen["hordes.2.card"], seen["buildings.2.card"]) == (-1, -1)


def test_an_item_is_observed_by_what_it_does():
    seen = facts(Town().give(A, "painkillers", "rifle_scope", "grenade"))
    assert of(seen, "hand.0.text", "effect second_effect") == [Do.WOUNDS, Do.STAMINA]
    assert seen["hand.0.text.amount"] < 0.5 < seen["hand.1.text.bonus"]
    assert of(seen, "hand.1.text", "effect stat condition") == [-1, Stat.ACCURACY, 6]
    assert of(seen, "hand.2", "reach reloading") == [2, 2]


def test_only_who_saw_an_item_recalls_it():
    town = Town().leave(4, "jerrycan", side=INSIDE).give(B, "pistol")
    assert of(facts(town), "recalled.0", "carrier card") == [1, -1]
    assert of(facts(town), "recalled.1", "carrier card inside which_part") == [-1, 4, 1, 0]
    assert facts(town, B)["recalled.0.number"] == -1


def test_the_memoryless_observation_keeps_what_was_just_shown():
    names = dreadzoo.env("zombie_country", observation="memoryless").observation_names
    assert not [name for name in names if name.startswith(("recalled", "survivors.1.food"))]
    town = (
        Town(talk="free").give(B, "ration_crate").pose(Question.TALK, B).play("show_items", "done")
    )
    seen = town.position.view("survivor_0").observe("memoryless")
    assert seen[names.index("survivors.1.shown_food")] == 0.5


def test_the_released_sites_are_still_one_group():
    layout = dreadzoo.env("zombie_country", observation="v0").observation_layout
    assert layout["sites"].shape == (7, 28)
    assert layout["sites"].entities[-2:] == ("projected", "beyond")

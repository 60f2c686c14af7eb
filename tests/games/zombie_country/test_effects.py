"""Effects on the town, the measure of progress, and the engine's limits."""

import pytest

from dreadzoo.games.zombie_country.rules import crafting, rounds
from dreadzoo.games.zombie_country.state import MAX_HORDE, MAX_ROUNDS, Ending, Happened, Step
from dreadzoo.games.zombie_country.vocabulary import Do
from tests.games.zombie_country.town import A, Town, X, Y, Z


@pytest.mark.parametrize(("amount", "left"), [(2, [0, 1, 1]), (9, [0, 0, 0])])
def test_scattering_takes_the_weakest_enemies_first(amount, left):
    town = Town().spawn(1, X).spawn(1, Y, 2).spawn(1, Z).spawn(2, X)
    town.effect(Do.SCATTER, amount=amount)
    assert (town.enemies(1), town.enemies(2)) == (left, [1, 0, 0])
    assert town.events(Happened.SCATTERED)[0].amount == 4 - sum(left)


def test_scattering_takes_a_hurt_enemy_last_and_its_wounds_with_it():
    town = Town().spawn(1, X, 2)
    town.enemy(X).health = 3
    hurt = town.table.wounded[2][X]
    hurt[0] = 1
    assert (town.effect(Do.SCATTER, amount=1).enemies(1)[X], hurt[0]) == (1, 1)
    assert (town.effect(Do.SCATTER, amount=1).enemies(1)[X], hurt[0]) == (0, 0)


def test_restocking_refills_only_an_empty_building():
    town = Town()
    assert not town.effect(Do.RESTOCK).events(Happened.RESTOCKED)
    town.edit(town.table.cards[1], empty=1, just_emptied=1)
    assert town.effect(Do.RESTOCK).events(Happened.RESTOCKED)
    assert (town.table.cards[1].empty, town.table.cards[1].just_emptied) == (0, 0)


@pytest.mark.parametrize(("attacks", "wounds"), [(0, 0), (1, 1)])
def test_an_enemy_without_attacks_wounds_nobody(attacks, wounds):
    town = Town().put(A, 4).spawn(4)
    town.enemy(X).attacks = attacks
    assert town.suffer().track("wounds") == [wounds, 0, 0]


def test_progress_rises_with_the_street_the_parts_and_the_vehicle():
    town = Town()
    table, content = town.table, town.content

    def progress():
        return pytest.approx(town.variant.game.progress(table, content, A))

    table.streets[0].buildings_left = content.street_buildings
    assert progress() == 0
    table.streets[0].buildings_left = 1
    assert progress() == 0.5 * (1 - 1 / content.street_buildings)
    large = max(town.pack.vehicles, key=lambda key: town.pack.vehicles[key].seats)
    assert town.park(large, 4).table.escape == town.number("vehicles", large)
    assert progress() == 0.5
    table.parts_claimed = content.parts
    assert progress() == 0.7
    town.park(large, 4, working=True)
    assert progress() == 0.9
    table.ending = Ending.ESCAPED
    assert progress() == 1


def test_zc_r23_a_repaired_vehicle_that_seats_everyone_becomes_the_way_out():
    town = Town(players=1)
    first, second = sorted(town.pack.vehicles, key=lambda key: -town.pack.vehicles[key].seats)[:2]
    town.park(second, 1).park(first, 4)
    vehicle = town.number("vehicles", second)
    recipes = range(town.content.recipe_count)
    recipe = next(
        n for n in recipes if crafting.broken_vehicle(town.table, town.content, A, n) == vehicle
    )
    crafting.repair(town.table, town.content, A, recipe)
    assert (town.table.escape, town.table.vehicles[vehicle].working) == (vehicle, 1)


def test_a_horde_past_the_capacity_is_an_error():
    town = Town().put(A, 1, loudness=9).spawn(1, X, MAX_HORDE).spawn(2, X)
    with pytest.raises(OverflowError, match=str(MAX_HORDE)):
        town.do(Step.MIGRATE)


def test_a_game_past_the_last_round_is_an_error():
    town = Town()
    town.table.round = MAX_ROUNDS
    with pytest.raises(OverflowError, match="rounds"):
        rounds.start_round(town.state, town.content)


def test_spawning_past_the_capacity_is_an_error():
    town = Town().spawn(1, X).spawn(1, Y, MAX_HORDE)
    with pytest.raises(OverflowError, match=str(MAX_HORDE)):
        town.effect(Do.SPAWN, tier=Y)

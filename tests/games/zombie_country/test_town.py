"""Setup, the round, the town and moving through it."""

import pytest

from dreadzoo.engine import clear
from dreadzoo.games.zombie_country.state import (
    EDGE,
    FAR,
    NONE,
    Deed,
    Happened,
    Question,
    Route,
    Step,
)
from dreadzoo.games.zombie_country.vocabulary import Do
from tests.games.zombie_country.town import INSIDE, STREET, A, B, C, Town, X, Z
from tests.support.scene import Scene


def test_setup_gives_full_stamina_silence_and_a_first_forward():
    scene = Scene("zombie_country", players=4, characters=["bouncer"])
    clear(scene.table)
    scene.hidden.stream.a = 5
    scene.variant.game.setup(scene.state, scene.content)
    survivors = list(scene.table.survivors)
    assert survivors[A].character == list(scene.pack.characters).index("bouncer")
    assert len({each.character for each in survivors}) == 4
    for seat, each in enumerate(survivors):
        assert (each.card, each.wounds, each.loudness, each.silent) == (EDGE, 0, 0, 1)
        assert each.stamina == scene.content.characters[each.character].stamina
        assert list(scene.secrets[seat].plan) == [1, 0, 0, 0, 0, 0]
    assert scene.table.event_deck.active == 12
    names = [list(scene.pack.enemies)[kind] for kind in scene.table.enemy_types]
    assert names == ["lazy_zombie", "zombie", "raider"]


@pytest.mark.parametrize(
    ("difficulty", "dusk"), [("easy", [0, 0, 1]), ("normal", [0, 0, 2]), ("hard", [0, 1, 2])]
)
def test_difficulty_adds_dusk_cards_to_z_then_y(difficulty, dusk):
    assert list(Town(difficulty=difficulty).table.event_deck.unseen_dusk) == dusk


def test_zc_1_a_round_has_six_phases_in_order():
    town = Town(players=1).put(A, 2, loudness=3).spawn(3).stack_events("still_air")
    town.secrets[A].plan[Deed.ATTACK] = town[A].planned = 1
    town.start_round()
    kinds = [Happened(event.kind).name for event in town.events()]
    assert kinds == ["ROUND", "LOUDNESS", "MIGRATED", "EVENT", "GREW", "REVEALED"]
    assert town.question.kind == Question.PLAN
    town.dice(1).play("done", "perform.attack", "target_x.street", "done")
    assert (town.question.kind, town[A].wounds) == (Question.STRIKE, 0)
    town.play("done")
    assert (town[A].wounds, town.table.round) == (1, 3)


def test_zc_2_the_start_player_moves_on_each_round():
    town = Town().stack_events("still_air", "birdsong", "doorstep")
    town.table.start_player = C
    assert (town.start_round().table.start_player, town.agent) == (A, "survivor_0")


def test_zc_r1_one_to_four_play_and_any_seat_may_start():
    assert {Scene("zombie_country", seed).table.start_player for seed in range(12)} == {A, B, C}
    for players in (0, 5):
        with pytest.raises(ValueError, match="players"):
            Scene("zombie_country", players=players)


@pytest.mark.parametrize(("streets", "expected"), [(1, [0, 0]), (2, [0, 1])])
def test_zc_r2_two_buildings_are_laid_in_one_street_or_head_two(streets, expected):
    table = Scene("zombie_country", streets=streets).table
    cards = [table.cards[n] for n in range(1, table.card_count) if table.cards[n].building == n]
    assert [card.street for card in cards] == expected
    assert (table.cards[EDGE].exits[Route.BRANCH] != NONE) == (streets == 2)


def only(town, *keys):
    for tile in range(town.content.tile_count):
        town.content.tiles[tile].copies = 9 * (tile in map(town.tile, keys))


def test_zc_3_zc_r3_stepping_on_the_last_building_lays_the_next_with_its_annexes():
    town = Town("B a B a", players=1).put(A, 1)
    only(town, "tenement", "front_garden")
    town.table.streets[0].buildings_left = 2
    assert town.act(A, "forward").table.card_count == 5
    town.act(A, "forward")
    laid = [town.table.cards[card].tile for card in range(5, town.table.card_count)]
    assert laid == [town.tile("tenement"), town.tile("a"), town.tile("a")]
    assert list(town.table.distance[3])[3:8] == [0, 1, 2, 3, 4]
    town.table.streets[0].buildings_left = 0
    assert town.put(A, 4).act(A, "forward").table.card_count == 8


def test_zc_4_a_building_is_entered_only_at_its_own_card():
    town = Town().put(A, 2)
    assert town.act(A, "inventory").legal() == {
        "coordinate.street",
        "craft.street",
        "search.street",
    }
    town.put(A, 1).act(A, "inventory", "coordinate.inside")
    assert (town[A].card, town[A].side) == (1, INSIDE)


def test_zc_35_forward_and_back_move_one_card_and_leave_a_building_free():
    town = Town().put(A, 4, INSIDE).put(B, 4, INSIDE).act(A, "forward").act(B, "back")
    assert (town.track("card"), town.track("side")) == ([5, 3, 1], [STREET] * 3)
    assert town.track("stamina") == [6, 6, 6]


def crossroads():
    """The side street has cards 4 and 5."""
    return Town("B crossroads B", scenario="town").lay("B a", street=2)


def test_zc_36_zc_e13_forward_may_enter_a_side_street_and_back_may_not():
    town = crossroads().put(A, 2).put(B, 2)
    assert town.act(A, "forward").legal() == {"go.ahead", "go.branch"}
    assert town.play("go.branch")[A].card == 4
    assert town.act(B, "back").resting
    assert town[B].card == 1


def test_zc_37_back_from_a_side_street_returns_to_the_crossroads():
    assert crossroads().put(A, 4).act(A, "back")[A].card == 2


def two_streets(second="B a a"):
    """The second street has cards 4 to 6."""
    return Town("B a alley", scenario="town").lay(second, street=1)


@pytest.mark.parametrize(("start", "end"), [(3, 6), (6, 3)])
def test_zc_38_either_move_crosses_a_passage_either_way(start, end):
    town = two_streets().put(A, start).put(B, start)
    assert town.act(A, "back").legal() == {"go.behind", "go.passage"}
    assert town.play("go.passage").act(B, "forward").track("card")[:2] == [end, end]


def test_zc_r4_distance_is_the_shortest_way_and_never_by_the_edge():
    town = two_streets("B a")
    assert (town.table.distance[1][4], town.table.cards[3].exits[Route.PASSAGE]) == (FAR, NONE)
    assert town.lay("a", street=1).table.distance[1][4] == 5
    assert crossroads().table.distance[3][5] == 3


def test_zc_r4_a_crossroads_starts_a_side_street():
    town = Town("B", scenario="town")
    only(town, "town_hall", "front_garden", "bakery")
    town.table.streets[0].buildings_left = 3
    town.rig(25 - 9).do((Step.LAY_BUILDING, -1, 0))
    branch = town.table.cards[town.table.cards[2].exits[Route.BRANCH]]
    assert (town.table.cards[2].tile, branch.street) == (town.tile("town_hall"), 2)


def test_zc_r5_the_edge_is_outside_town():
    town = Town(players=1).spawn(1).spawn(2, Z).act(A, "back")
    assert town[A].card == EDGE
    town.enemy(Z).range = 3
    town.put(A, EDGE, loudness=6).do(Step.MIGRATE)
    assert (town.enemies(1), town.enemies(2)) == ([1, 0, 0], [0, 0, 1])
    assert town.give(A, "pistol").act(A, "attack", "wield.0").resting
    assert town.suffer()[A].wounds == 0
    assert town.act(A, "forward")[A].card == 1


def test_zc_r6_tracks_stop_at_their_ends():
    town = Town().effect(Do.LOUDNESS, amount=9).effect(Do.STAMINA, amount=-9)
    assert (town[A].loudness, town[A].stamina) == (6, 0)
    town.effect(Do.LOUDNESS, amount=-9).effect(Do.WOUNDS, amount=-1)
    assert (town[A].loudness, town[A].wounds) == (0, 0)
    town.spawn(1, X, 2).dice(6).character(A).strength = 9
    assert town.act(A, "attack", "target_x.street").enemies(1) == [1, 0, 0]


def test_zc_r25_the_last_buildings_bring_the_sure_finds_and_a_vehicle():
    town = Town("B", players=4)
    town.table.finds_owed, town.table.streets[0].buildings_left = 0b111, 3
    town.do(*[(Step.LAY_BUILDING, -1, 0)] * 3)
    tiles = [town.pack.tiles[town.table.cards[n].tile][1] for n in range(2, town.table.card_count)]
    finds = [tile.guaranteed for tile in tiles if hasattr(tile, "guaranteed") and not tile.blocked]
    assert sorted(finds) == ["fuel", "large_food", "part"]
    assert town.content.vehicles[town.table.escape].seats >= 4


def test_zc_r26_links_that_could_lead_nowhere_are_passed_over():
    town = Town("B")
    only(town, "tenement", "town_hall", "shopping_arcade", "alley", "crossroads", "rubble")
    town.table.streets[0].buildings_left = 4
    town.do(*[(Step.LAY_BUILDING, -1, 0)] * 4)
    laid = {town.table.cards[card].tile for card in range(2, town.table.card_count)}
    assert laid == {town.tile("tenement"), town.tile("rubble")}


def test_an_annex_acts_on_whoever_arrives():
    town = Town("B broken_glass").act(A, "forward")
    assert town.track("loudness") == [1, 0, 0]


def test_zc_r5_the_edge_is_neither_inside_nor_outside_a_building():
    assert Town().put(B, EDGE).special("sniper").special("sniper", B).track("wounds") == [1, 0, 0]


def test_zc_r3_a_passage_onto_the_last_annex_also_lays_the_next_building():
    town = two_streets().put(A, 3)
    town.table.streets[1].buildings_left = 2
    assert town.act(A, "forward").table.streets[1].buildings_left == 1


def test_a_short_town_may_come_with_a_working_vehicle():
    town = Town("B", players=2, buildings=3, working_vehicles=True)
    assert town.content.street_buildings == 3
    town.table.streets[0].buildings_left = 1
    town.do((Step.LAY_BUILDING, A, 0))
    vehicle = town.table.vehicles[town.table.escape]
    assert vehicle.working and town.table.cards[vehicle.card].seats >= 2
    with pytest.raises(ValueError, match="no more than its 2 buildings"):
        Town(buildings=2)

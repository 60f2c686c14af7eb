"""The pack is whole, every card of it does something, and an unsound one is refused."""

import re
from collections import defaultdict

import numpy as np
import pytest

import dreadzoo
from dreadzoo.engine.runtime.variant import default_pack
from dreadzoo.games.zombie_country import GAME
from dreadzoo.games.zombie_country.state import (
    BASIC_DEEDS,
    DISCARD,
    EDGE,
    FOUND,
    HAND,
    Ending,
    Happened,
    Phase,
    Step,
)
from dreadzoo.games.zombie_country.vocabulary import FOOD_POINTS, Kind
from tests.games.zombie_country.teams import finished_games, hoarders, scripted_team
from tests.support.scene import Scene

PACK = default_pack(GAME)


def write_pack(folder, text):
    (folder / "pack.toml").write_text(f'format = 1\ngame = "zombie_country"\n{text}')
    return folder


@pytest.mark.parametrize(
    ("table", "least"),
    [
        ("characters", 6),
        ("buildings", 20),
        ("annexes", 12),
        ("items", 60),
        ("recipes", 10),
        ("vehicles", 3),
        ("enemies", 6),
        ("events", 40),
        ("special_events", 10),
    ],
)
def test_the_cards_differ_by_more_than_name(table, least):
    entries = getattr(PACK, table).values()
    faces = {entry.model_dump_json(exclude={"name", "text", "copies", "pile"}) for entry in entries}
    assert len(faces) == len(entries) >= least


def test_every_class_of_item_is_there_and_some_skills_need_silence():
    assert {item.kind for item in PACK.items.values()} == {kind.name.lower() for kind in Kind}
    characters = PACK.characters.values()
    assert all(each.specials and each.skills for each in characters)
    assert sum(any(skill.when == "silent" for skill in each.skills) for each in characters) >= 2


class Seen(defaultdict):
    """The cards seen at work, by table. Without talk, an item is shown only when it acts."""

    def __init__(self):
        super().__init__(set)

    def __call__(self, states):
        tables = states["table"]
        events = tables["events"][:, : max(tables["event_count"].max(), 1)]
        live = np.arange(events.shape[1]) < tables["event_count"][:, None]

        def of(*kinds):
            rows, columns = np.nonzero(live & np.isin(events["kind"], kinds))
            return rows, events[rows, columns]

        for name, *kinds in (
            ("events", Happened.EVENT),
            ("special_events", Happened.SPECIAL_EVENT),
            ("vehicles", Happened.REPAIRED),
            ("structures", Happened.BUILT),
            ("recipes", Happened.CRAFTED),
            ("enemies", Happened.KILLED),
            ("shown", Happened.SHOWED),
        ):
            self[name].update(of(*kinds)[1]["subject"].tolist())
        self["options"].update(of(Happened.CHOSE)[1][["subject", "target"]].tolist())
        rows, moves = of(Happened.MOVED)
        self["tiles"].update(tables["cards"]["tile"][rows, moves["subject"] // 2].tolist())
        rows, done = of(Happened.PERFORMED)
        characters = tables["survivors"]["character"][rows, done["seat"]]
        self["deeds"].update(zip(characters.tolist(), done["subject"].tolist(), strict=True))
        rows, rolled = of(Happened.KILLED)
        self["killed with"].update(tables["survivors"]["weapon"][rows, rolled["seat"]].tolist())
        for row, moved in zip(*of(Happened.ITEM_MOVED), strict=True):
            spent = moved["target"] == DISCARD and HAND <= moved["subject"] < FOUND
            if spent and tables["phase"][row] == Phase.ACTIONS:
                secret = states["secrets"]["events"]["subject"][row, moved["seat"], 0]
                self["spent"].add(int(secret if moved["amount"] < 0 else moved["amount"]))


@pytest.mark.extended
def test_every_card_is_seen_taking_effect(tmp_path):
    seen, options = Seen(), {"talk": "none", "difficulty": "easy"}
    sturdy = "".join(f"[characters.{key}]\nhealth = 20\n" for key in PACK.characters)
    roomy = write_pack(tmp_path, f"{sturdy}[rules.printed]\ncapacity = 20\n")
    for players, scenario in (1, "street"), (2, "town"), (4, "street"):
        options.update(players=players, scenario=scenario)
        finished_games(hoarders, 500, seen, content=roomy, **options)
    finals = finished_games(scripted_team, 500, seen, **options)
    holders = finals["hidden"]["holder"][finals["table"]["ending"] == Ending.ESCAPED]
    seen["driven off with"].update(np.nonzero((holders >= HAND) & (holders < FOUND))[1].tolist())

    for table in "events", "special_events", "vehicles", "structures", "recipes", "enemies":
        assert [key for n, key in enumerate(getattr(PACK, table)) if n not in seen[table]] == []
    assert len(PACK.events) in seen["events"], "no dusk card"
    assert [key for n, (key, _) in enumerate(PACK.tiles) if n not in seen["tiles"]] == []
    for number, special in enumerate(PACK.special_events.values()):
        assert {(number, option) for option in range(len(special.options))} <= seen["options"]
    for number, each in enumerate(PACK.characters.values()):
        assert {(number, BASIC_DEEDS + n) for n in range(len(each.specials))} <= seen["deeds"]
    idle = []
    for number, (key, item) in enumerate(PACK.item_cards):
        uses = {
            "killed with": item.weapon and item.weapon.ammo != 1,
            "shown": item.weapon or item.modifiers or item.effects,
            "driven off with": item.kind in FOOD_POINTS or item.capacity,
            "spent": "material" in item.kind,
        }
        is_tool = any(recipe.tool in item.tags for recipe in PACK.recipes.values())
        assert any(uses.values()) or is_tool, f"{key} has no use"
        idle += [(key, use) for use, due in uses.items() if due and number not in seen[use]]
    assert idle == []


@pytest.mark.parametrize("players", [1, 2, 3, 4])
@pytest.mark.parametrize("town", [{}, {"streets": 2}, {"scenario": "town"}])
def test_zc_r25_every_deal_holds_what_a_win_needs(players, town):
    for seed in range(5):
        scene = Scene("zombie_country", seed, players=players, **town)
        table = scene.table
        while left := [n for n, street in enumerate(table.streets) if street.buildings_left]:
            scene.run(Step.LAY_BUILDING, argument=left[seed % len(left)])
        scene.check()
        tiles = [PACK.tiles[table.cards[card].tile][1] for card in range(1, table.card_count)]
        finds = {tile.guaranteed for tile in tiles if not getattr(tile, "blocked", True)}
        vehicle = list(PACK.vehicles.values())[table.escape]
        assert vehicle.seats >= players
        assert table.vehicles[table.escape].card != EDGE
        assert {*PACK.recipes[vehicle.repair[0]].inputs, "large_food"} <= finds
    crates = [item for _, item in PACK.item_cards if item.kind == "large_food"]
    assert sum(item.weight <= PACK.rules["printed"].capacity for item in crates) >= players


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[items.rags]\neffects = [{ do = "explode" }]', "unknown effect 'explode'"),
        ('[items.rags]\neffects = [{ do = "wounds" }]', "wounds needs amount"),
        ('[items.rags]\neffects = [{ do = "special" }]', "only events can have special"),
        ('[annexes.bins]\nlaid = [{ do = "grow" }]', "annexes.bins.laid: only"),
        ('[recipes.reload]\ninputs = ["bolts"]', "recipes.reload: unknown item class or tag"),
        ("[items.rags]\ncopies = 20", "item cards are past the capacity of 96"),
        ("[scenarios.street]\nbuildings = 17", "scenarios.street: it may lay"),
        ('[scenarios.town]\nsure_finds = ["fuel"]', "do not cover the first repair recipe"),
        ("[scenarios.town]\npile_x = [3, 6, 9, 11]", "pile x needs 3 cards for each player"),
        ("[vehicles.delivery_van]\nseats = 3\n[vehicles.school_bus]\nseats = 3", "no vehicle has"),
        (
            "".join(f"[events.{key}]\neffects = []\n" for key in list(PACK.events)[:3]),
            "dusk might never come",
        ),
    ],
)
def test_an_unsound_pack_is_refused_with_its_cause(tmp_path, text, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        dreadzoo.env("zombie_country", content=write_pack(tmp_path, text))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"scenario": "moon"}, "choose from: street, town"),
        ({"characters": "wizard"}, "unknown character 'wizard'"),
        ({"characters": "burglar,burglar"}, "named twice"),
        ({"players": 1, "characters": "burglar,courier"}, "2 characters for 1 players"),
    ],
)
def test_wrong_options_are_refused_with_their_cause(options, cause):
    with pytest.raises(ValueError, match=cause):
        dreadzoo.env("zombie_country", **options)

"""A position edited by hand is refused with a clear cause, or is one that can be observed."""

import json
import random
import re
from collections import defaultdict

import pytest

import dreadzoo
from dreadzoo.engine.core.stored_fields import stored_fields
from dreadzoo.games.dead_by_daylight.state import State
from tests.games.dead_by_daylight.trial import GAME
from tests.support.play import positions

ENGINES_OWN = ("hidden.stream", "table.returns", "table.outcomes", "table.started", "table.over")


@pytest.fixture(scope="module", params=[0, 2], ids=["first_round", "third_round"])
def stored(request, tmp_path_factory):
    """The text of a position file from the start of a round."""
    path = tmp_path_factory.mktemp("stored") / "position.json"
    for position, _ in positions(GAME, {}, "scripted", seed=1):
        if f"round {request.param + 1}," in position.view().text():
            break
    position.save(path)
    data = json.loads(path.read_text())
    assert (data["table"]["started"], data["table"]["round"]) == (1, request.param)
    return json.dumps({**data, "actions": []})


@pytest.fixture
def load_edited(stored, tmp_path):
    def load(name, value):
        data = json.loads(stored)
        part, *keys, last = name.split(".")
        place = data[part]
        if part == "secrets":
            place = list(place.values())[int(keys.pop(0))]
        for key in keys:
            place = place[int(key) if isinstance(place, list) else key]
        place[int(last) if isinstance(place, list) else last] = value
        path = tmp_path / "edited.json"
        path.write_text(json.dumps(data))
        return dreadzoo.load_position(path)

    return load


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("table.pieces.0.wounded", 2),
        ("table.pieces.1.bloodpoints", -1),
        ("table.pieces.4.room", 12),
        ("table.pieces.2.place", 4),
        ("table.rooms.3.props.crow", -1),
        ("table.paths.0", 5),
        ("table.first", 4),
        ("table.spent.0", 32),
        ("hidden.item_deck.0", -1),
    ],
)
def test_an_impossible_value_is_refused_by_its_fields_name(load_edited, name, value):
    with pytest.raises(ValueError, match=re.escape(f"{name} must be a whole number from")):
        load_edited(name, value)


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("table.pieces.4.character", 31, "character is not in the pack"),
        ("table.pieces.0.room", -1, "in no room"),
        ("table.pieces.0.shown.0", "wait", "only the Killer has"),
        ("table.rooms.11.phantasm", 1, "a room that the map does not have"),
        ("table.paths.23", "wall", "a path that the map does not have"),
        ("table.window_depth", 1, "outlasted its round"),
        ("table.spent.1", 15, "spent before the round"),
    ],
)
def test_a_value_that_does_not_fit_the_rest_is_refused(load_edited, name, value, cause):
    with pytest.raises(ValueError, match=cause):
        load_edited(name, value)


def sampled_numbers():
    """Of each field of the records: its first number, its last and one other."""
    by_field, rng = defaultdict(list), random.Random(0)
    for each in stored_fields(State):
        if not each.name.startswith(ENGINES_OWN):
            by_field[tuple(field.name for field in each.path)].append(each)
    chosen = (each for own in by_field.values() for each in (own[0], own[-1], rng.choice(own)))
    return {each.name: each.field.limits for each in chosen}


def test_either_end_of_a_range_is_refused_clearly_or_observed_within_bounds(load_edited):
    loaded, refusals = 0, {}
    for name, limits in sampled_numbers().items():
        for value in map(int, limits):
            try:
                position = load_edited(name, value)
            except ValueError as error:
                refusals[name, value] = error
                continue
            loaded += 1
            assert position.legal_actions(), (name, value)
            for agent in position.agents:
                seen = position.observe(agent)["observation"]
                assert 0 <= seen.min() <= seen.max() <= 1, (name, value)
    # A clear cause is a broken invariant, and not an error that the rules ran into.
    unclear = {
        edit: str(error)
        for edit, error in refusals.items()
        if not isinstance(error.__context__.__cause__, AssertionError)
    }
    assert unclear == {}
    assert min(loaded, len(refusals)) > 50

"""Positions edited by hand."""

import json
from functools import reduce

import pytest

import dreadzoo
from dreadzoo.engine.core.stored_fields import stored_fields
from dreadzoo.games.touch_of_evil.state import State

GAME = "touch_of_evil_v0"
ENGINES_OWN = ("table.started", "table.over", "table.outcomes", "table.returns", "hidden.stream")


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """The start of a round in the middle of a game, as JSON."""
    env = dreadzoo.env(GAME, mode="teams", advanced=True)
    bot = dreadzoo.load_bot(GAME, "scripted", seed=0)
    env.reset(seed=1)
    for _ in range(200):
        env.step(bot.act(env.view()))
    path = tmp_path_factory.mktemp("positions") / "position.json"
    env.position().save(path)
    return json.dumps({**json.loads(path.read_text(encoding="utf-8")), "actions": []})


def load_edited(saved, folder, name, value):
    def key(within, part):
        return int(part) if isinstance(within, list) else part

    data, (*parts, last) = json.loads(saved), name.split(".")
    parent = reduce(lambda within, part: within[key(within, part)], parts, data)
    parent[key(parent, last)] = value
    (folder / "edited.json").write_text(json.dumps(data), encoding="utf-8")
    return dreadzoo.load_position(folder / "edited.json")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("table.shadow", 21),
        ("table.villain_wounds", -1),
        ("table.trades", 7),
        ("table.blocked", -1),
        ("table.heroes.0.down", 2),
        ("table.heroes.1.investigation", -2),
        ("table.heroes.2.gear_count", 100),
        ("table.heroes.3.stage", 5),
        ("table.places.3.militia", 2),
        ("table.elders.0.hero", 8),
        ("secrets.hero_1.hand.0", -1),
        ("hidden.deck.0", 21),
    ],
)
def test_a_value_outside_its_range_is_refused_by_name(saved, tmp_path, name, value):
    with pytest.raises(ValueError, match=f"{name} must be a whole number from"):
        load_edited(saved, tmp_path, name, value)


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("table.first", 1, "table.first is not a seat"),
        ("table.villain", 7, "table.villain is not a Villain"),
        ("table.world.villain_combat", 50, "table.world is not the sum"),
        ("table.heroes.0.space", 39, "space is not on the board"),
        ("table.heroes.0.sheet", 0, "sheet is not a Hero"),
        ("table.elders.0.hero", 7, "Elder's hero does not fit"),
    ],
)
def test_a_value_that_this_game_cannot_have_is_refused(saved, tmp_path, name, value, message):
    with pytest.raises(ValueError, match=message):
        load_edited(saved, tmp_path, name, value)


def test_either_end_of_a_range_is_refused_clearly_or_observed_within_bounds(saved, tmp_path):
    first_of_each = {}
    for flat in stored_fields(State):
        if not flat.name.startswith(ENGINES_OWN):
            first_of_each.setdefault(tuple(field.name for field in flat.path), flat)
    loaded = refused = 0
    for flat in first_of_each.values():
        name = flat.name.replace("secrets.", "secrets.hero_")
        for value in flat.field.limits:
            try:
                position = load_edited(saved, tmp_path, name, int(value))
            except ValueError as error:
                cause = error.__context__.__cause__
                assert isinstance(cause, AssertionError), (name, value, cause)
                refused += 1
                continue
            loaded += 1
            for agent in position.agents:
                seen = position.observe(agent)["observation"]
                assert 0 <= seen.min() <= seen.max() <= 1, (name, value)
    assert loaded
    assert refused

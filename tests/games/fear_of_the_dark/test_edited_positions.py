"""Positions that were edited by hand."""

import json
import random

import pytest

import dreadzoo
from dreadzoo.engine.core.stored_fields import stored_fields
from dreadzoo.games.fear_of_the_dark.state import State


@pytest.fixture
def saved(tmp_path):
    """The file of a position at the start of a round, with several rooms laid."""
    env = dreadzoo.env("fear_of_the_dark")
    bot, path = dreadzoo.load_bot("fear_of_the_dark", "scripted", seed=0), tmp_path / "saved.json"
    env.reset(seed=0)
    while True:
        env.step(bot.act(env.view()))
        env.position().save(path)
        data = json.loads(path.read_bytes())
        if data["table"]["room_count"] >= 3 and not data["actions"]:
            return path


def edited(saved, name, value):
    """A copy of the file with one number changed."""
    holder = data = json.loads(saved.read_bytes())
    *parents, last = name.replace("secrets.0.", "secrets.player_0.", name[0] == "s").split(".")
    for key in parents:
        holder = holder[int(key) if isinstance(holder, list) else key]
    holder[int(last) if isinstance(holder, list) else last] = value
    path = saved.with_name("edited.json")
    path.write_text(json.dumps(data), "utf-8")
    return path


@pytest.mark.parametrize(
    ("name", "value"),
    [("table.rooms.0.leak", 9), ("table.horrors", -2), ("table.room_count", 100)],
)
def test_an_impossible_value_is_refused_by_name(saved, name, value):
    with pytest.raises(ValueError, match=f"{name} must be a whole number from 0 to .*{value}"):
        dreadzoo.load_position(edited(saved, name, value))


@pytest.mark.parametrize(
    ("name", "value"),
    [("table.horrors", 2), ("table.keys", 3), ("table.figure", 100), ("table.room_count", 0)],
)
def test_a_value_that_this_game_cannot_have_is_refused_by_name(saved, name, value):
    with pytest.raises(ValueError, match=name):
        dreadzoo.load_position(edited(saved, name, value))


def test_either_end_of_a_range_is_refused_or_observed_within_the_space(saved):
    kinds = {}
    for each in stored_fields(State):
        if not each.name.startswith("table.rooms.") or int(each.name.split(".")[2]) < 4:
            kinds.setdefault(tuple(field.name for field in each.path), []).append(each)
    sampler, loaded = random.Random(0), 0
    for numbers in kinds.values():
        for each in sampler.sample(numbers, min(2, len(numbers))):
            for value in each.field.limits:
                try:
                    position = dreadzoo.load_position(edited(saved, each.name, value))
                except ValueError as error:
                    assert "index" not in str(error), (each.name, value)
                    continue
                view, loaded = position.view("player_0"), loaded + 1
                assert 0 <= view.observation.min() <= view.observation.max() <= 1, each.name
                assert view.text()
    assert loaded > len(kinds)

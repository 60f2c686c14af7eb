"""Positions edited by hand are refused with a cause, or are observed within the space."""

import json
import random
import re
from functools import reduce

import pytest

import dreadzoo
from dreadzoo.engine.core.stored_fields import stored_fields
from dreadzoo.games.zombie_country import GAME
from dreadzoo.games.zombie_country.actions import FIRST_WORD, Act
from dreadzoo.games.zombie_country.state import WORDS

ENGINES_OWN = ("table.started", "table.outcomes", "table.returns", "hidden.stream")


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    """A game of two streets, some rounds in, as the data of its file."""
    env = dreadzoo.env("zombie_country", players=3, scenario="town")
    bot = dreadzoo.load_bot("zombie_country", "scripted", seed=1)
    env.reset(seed=3)
    for _ in range(150):
        env.step(bot.act(env.view()))
    path = tmp_path_factory.mktemp("positions") / "position.json"
    env.position().save(path)
    return {**json.loads(path.read_text()), "actions": []}


def locate(data, name):
    """The list or object that holds a number, and its key there."""

    def key(holder, part):
        return int(part) if isinstance(holder, list) else part

    *way, last = name.split(".")
    holder = reduce(lambda holder, part: holder[key(holder, part)], way, data)
    return holder, key(holder, last)


def load_edited(stored, path, name, value):
    holder, key = locate(stored, name)
    before, holder[key] = holder[key], value
    path.write_text(json.dumps(stored))
    holder[key] = before
    return dreadzoo.load_position(path)


def numbers_by_field():
    """The names in the file, and the limits, of each field's numbers for the first seat."""
    fields = {}
    for each in stored_fields(GAME.state):
        name = each.name.replace("secrets.0.", "secrets.survivor_0.")
        if not name.startswith(ENGINES_OWN) and not re.match(r"secrets\.\d", name):
            key = tuple(field.name for field in each.path)
            fields.setdefault(key, ([], each.field.limits))[0].append(name)
    return fields.values()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("table.survivors.0.loudness", 7),
        ("table.survivors.1.wounds", -2),
        ("table.survivors.2.silent", 2),
        ("table.survivors.0.side", 2),
        ("table.card_count", 100),
        ("table.cards.1.structures", 64),
        ("table.markers.x", 2),
        ("secrets.survivor_1.hand.0", 96),
        ("hidden.holder.0", -1),
    ],
)
def test_a_value_outside_its_range_is_refused_by_name(stored, tmp_path, name, value):
    with pytest.raises(ValueError, match=re.escape(f"{name} must be a whole number from")):
        load_edited(stored, tmp_path / "edited.json", name, value)


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("table.start_player", 3, "start_player"),
        ("table.dusk", 40, "dusk at the end"),
        ("table.survivors.0.character", 15, "character is not in the pack"),
        ("table.enemy_types.z", 15, "enemy_types"),
        ("table.cards.1.exits.behind", -1, "exits"),
        ("table.cards.1.seats", 50, "seats"),
        ("table.streets.0.buildings_left", 39, "buildings_left"),
        ("table.message_count", 168, "listed twice"),
        ("secrets.survivor_0.stock.9.food", 200, "stock"),
    ],
)
def test_a_value_that_this_game_cannot_have_is_refused(stored, tmp_path, name, value, cause):
    with pytest.raises(ValueError, match=rf"edited\.json: .*{cause}"):
        load_edited(stored, tmp_path / "edited.json", name, value)


def test_either_end_of_a_range_is_refused_clearly_or_observed_within_the_space(stored, tmp_path):
    chance, refusals, loaded = random.Random(0), {}, 0
    for names, limits in numbers_by_field():
        # The early entries of an array are the ones in use.
        name = chance.choice(names[: len(names) // 4 + 1])
        holder, key = locate(stored, name)
        for value in {*map(int, limits)} - {holder[key]}:
            try:
                position = load_edited(stored, tmp_path / "edited.json", name, value)
            except ValueError as error:
                refusals[name, value] = error.__context__.__cause__
                continue
            loaded += 1
            for agent in position.agents:
                seen = position.view(agent).observation
                assert 0 <= seen.min() <= seen.max() <= 1, (name, value)
    clear = AssertionError | OverflowError
    assert {edit: cause for edit, cause in refusals.items() if not isinstance(cause, clear)} == {}
    assert min(loaded, len(refusals)) > 20


def test_the_range_of_a_message_covers_every_talk_action():
    assert sum(len(kind.names) for kind in Act) - FIRST_WORD == WORDS

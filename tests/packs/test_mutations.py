"""Whatever is done to a pack, it is refused with its file's name or it plays soundly."""

import copy
import faulthandler
import sys
from collections import defaultdict
from contextlib import contextmanager
from functools import cache

import numpy as np
import pytest
from hypothesis import HealthCheck, event, given, note, settings
from hypothesis import strategies as st

import dreadzoo
from dreadzoo.engine.content.pack_files import PROSE
from dreadzoo.engine.content.packs import load_pack
from dreadzoo.engine.core.registry import find_game
from tests.contract.variants import covering
from tests.packs.support import every_game_with_a_pack, own_tables, write_pack

SMALL = [-9, -2, -1, 0, 1, 2, 3, 4, 5, 6, 8, 9, 10, 12, 16, 20, 30]
LARGE = [-129, 40, 64, 99, 127, 128, 256, 32768, 2**31, 2**63 - 1]
ODD = ["", "nonsense", 1.5, float("inf"), True, [], {}, [[1]], {"nonsense": 1}]


@cache
def places_by_kind(game):
    """Every place in the pack, grouped so that a rare field is mutated as often as a common one."""
    kinds = defaultdict(list)

    def visit(value, place, kind):
        if place:
            kinds[kind].append((place, value))
        if isinstance(value, list):
            for index, item in enumerate(value):
                visit(item, (*place, index), (*kind, "*"))
        elif isinstance(value, dict):
            entries = place and all(isinstance(item, dict) for item in value.values())
            for key, item in value.items():
                if key not in (*PROSE, "source"):
                    visit(item, (*place, key), (*kind, "*" if entries else key))

    visit(own_tables(game), (), ())
    return list(kinds.values())


def grown(value, size):
    if isinstance(value, list):
        return (value * size)[:size]
    keys = (list(value) * size)[:size]
    return value | {f"{key}_{number}": value[key] for number, key in enumerate(keys)}


@st.composite
def mutations(draw, game):
    """A place and its new value; None deletes it."""
    kinds = places_by_kind(game)
    alike = kinds[draw(st.integers(0, len(kinds) - 1))]
    place, value = draw(st.sampled_from(alike))
    choices = [st.sampled_from([None, *[None] * len(ODD), *ODD])]
    choices += [st.sampled_from([other for _, other in alike])] * 2
    if isinstance(value, bool):
        choices += [st.just(not value)] * 3
    elif isinstance(value, int):
        choices += [st.sampled_from(SMALL)] * 4 + [st.sampled_from(LARGE)]
    elif isinstance(value, list | dict):
        sizes = st.sampled_from([1, 2, 3, 5, 8, 20, 130])
        choices += [sizes.map(lambda size: grown(value, size))] * 2
    return place, draw(draw(st.sampled_from(choices)))


def mutated(tables, changes):
    tables = copy.deepcopy(tables)
    for place, value in changes:
        holder = tables
        try:
            for key in place[:-1]:
                holder = holder[key]
            if value is None:
                del holder[place[-1]]
            elif isinstance(holder, dict) == isinstance(place[-1], str):
                holder[place[-1]] = copy.deepcopy(value)
        except (LookupError, TypeError):
            pass  # An earlier change took this place away.
    return tables


def play(game, options, steps=300, games=12):
    """Random and scripted play side by side, with invariants, ranges, texts and resampling."""
    batch = dreadzoo.batch_env(game, games, seed=0, **options)
    variant, rows = batch.variant, np.arange(games)
    scripted = dreadzoo.load_bot(game, "scripted", seed=0)
    step = batch.reset()
    for turn in range(steps):
        batch.positions().check()
        assert 0 <= step.observation.min() <= step.observation.max() <= 1
        if turn % 60 == 0:
            batch.view(0).text()
            variant.kernels.check((batch.view(0).resample(seed=0)._memory, variant.content))
        actions = batch.sample_actions()
        actions[::2] = scripted.act_many(batch.views(rows[::2]))
        step = batch.step(actions)


@contextmanager
def watchdog():
    """Compiled code that hangs cannot be interrupted, so end the run with a traceback."""
    faulthandler.dump_traceback_later(300, exit=True, file=sys.__stderr__)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()


def refused_or_sound(game, changes, options, path):
    """What became of a mutated pack. Anything but these four fates raises."""
    rules, own = find_game(game), own_tables(game)
    tables = mutated(own, changes)
    touched = list(dict.fromkeys(place[0] for place, _ in changes))
    write_pack(path, game, {key: tables[key] for key in touched if key in tables}, remove=touched)
    try:
        load_pack(rules.pack, game, rules.pack_folder, path)
    except ValueError as error:
        assert str(error).startswith(f"{path}: ")
        return "refused"
    try:
        dreadzoo.env(game, content=path, **options)
    except ValueError:
        return "does not fit the options"
    try:
        with watchdog():
            play(game, {**options, "content": path})
    except OverflowError as error:
        assert any(char.isdigit() for char in str(error)) or "capacity" in str(error)
        return "passed a capacity"
    return "played"


@every_game_with_a_pack
@pytest.mark.parametrize("examples", [40, pytest.param(1000, marks=pytest.mark.extended)])
def test_a_mutated_pack_is_refused_or_plays_soundly(game, examples, tmp_path):
    play(game, {}, steps=1)  # Compiles before the watchdog starts.
    fates = set()

    @settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.lists(mutations(game), min_size=1, max_size=2), st.sampled_from(covering(game)))
    def check(changes, options):
        note(f"changes: {changes}")
        fate = refused_or_sound(game, changes, options, tmp_path / "mutated.toml")
        event(fate)
        fates.add(fate)

    check()
    assert fates >= {"refused", "played"}

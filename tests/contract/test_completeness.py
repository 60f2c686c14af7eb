"""The raw observation holds every fact that a seat's text does.

A game lists the fields that may fall short as `UNOBSERVED` in its variants.py, each with a reason.
"""

import random
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import replace
from importlib import import_module

import numpy as np
import pytest

import kuhn_poker as kuhn
from dreadzoo.engine.compiler.fields import flat_fields
from dreadzoo.engine.core import registry
from dreadzoo.engine.core.state import TRANSIENT
from tests.contract.variants import GAMES, covering
from tests.support.play import positions

EDITS = 4000
NOT_EDITED = {*TRANSIENT, "started", "over", "outcomes", "returns"}
ASKED_ABOUT = ("table.question.argument", "table.question.detail")
IMPOSSIBLE = (LookupError, ValueError, TypeError, ArithmeticError, AssertionError, StopIteration)
"""What text or observation may raise on a position that no game reaches."""


def unobserved(game):
    return getattr(import_module(f"tests.games.{game}.variants"), "UNOBSERVED", {})


def known_fields(game):
    """Each declared field of the table and the secrets, such as `table.rooms.tile`, with its
    numbers."""
    fields = defaultdict(list)
    for each in flat_fields(registry.find_game(game).state):
        public = each.path[0].name != "hidden" and each.path[1].name not in NOT_EDITED
        if public or each.name in ASKED_ABOUT:
            fields[".".join(field.name for field in each.path)].append(each)
    return fields


def number(position, flat):
    """One number of a position's record, as an array that shares its bytes."""
    return np.frombuffer(position._memory, flat.field.item, 1, flat.offset)


def edits(game, options, count):
    """Positions from play, each with one number changed to a value that its field takes in play.

    Gives the field, the edit in words, and one seat's view before and after.
    """
    played = [
        position.clone()
        for seed, bot in enumerate(("scripted", "random", "scripted"))
        for position, _ in positions(game, options, bot, seed, limit=600)
    ]
    records = np.stack([position._memory.view(np.uint8) for position in played])
    asked = records.view(np.int16)[:, 0]  # The kind of the pending question.
    choices = {}
    for name, numbers in known_fields(game).items():
        kind = np.dtype(numbers[0].field.item)
        values = records.view(kind)[:, [each.offset // kind.itemsize for each in numbers]]
        if len(np.unique(values)) > 1:
            choices[name] = values, [numbers[at] for at in np.flatnonzero(values.any(axis=0))]

    chooser = random.Random(0)
    for name in chooser.choices(list(choices), k=count):
        (values, used), row = choices[name], chooser.randrange(len(played))
        before, flat = played[row], chooser.choice(used)
        agent = chooser.choice([before.agent, chooser.choice(before.agents)])
        if name.startswith("secrets"):
            agent = before.agents[int(flat.name.split(".")[1]) % len(before.agents)]
        elif name in ASKED_ABOUT:
            values, agent = values[asked == asked[row]], before.agent
        old = number(before, flat)[0]
        if others := [value for value in np.unique(values) if value != old]:
            after, new = before.clone(), chooser.choice(others)
            number(after, flat)[0] = new
            words = f"{flat.name} {old} -> {new}, as {agent} with {options}"
            yield name, words, before.view(agent), after.view(agent)


def shortfall(game, variants, count=EDITS):
    """By field: how many edits changed the text, and those of them that left raw as it was."""
    shown, missed = Counter(), defaultdict(list)
    for options in variants:
        for name, words, before, after in edits(game, options, count // len(variants)):
            text, raw = before.text(), before.observe("raw").tobytes()
            with suppress(*IMPOSSIBLE):
                if (edited := after.text()) != text:
                    if after.observe("raw").tobytes() == raw:
                        lines = set(edited.splitlines()) - set(text.splitlines())
                        missed[name].append(f"{words}: {min(lines, default='a line is gone')!r}")
                    shown[name] += 1
    return shown, missed


@pytest.mark.parametrize("game", [game for game in GAMES if game != "kuhn_poker"])
def test_an_edit_that_changes_the_text_changes_raw(game):
    excused = unobserved(game)
    assert set(excused) <= set(known_fields(game))
    assert all(excused.values()), "each exception needs a reason"
    shown, missed = shortfall(game, covering(game))
    report = "\n".join(
        f"{name}: {len(own)} of {shown[name]}, such as {own[0]}" for name, own in missed.items()
    )
    misses = sum(map(len, missed.values()))
    fields = f"{len(shown)} of {len(known_fields(game))} fields"
    print(f"raw missed {misses} of {shown.total()} edits that changed the text, in {fields}")
    print(report)
    assert shown.total() >= EDITS // 10, "too few edits changed the text to tell"
    assert len(shown) >= len(known_fields(game)) // 3, "too few fields changed the text to tell"
    assert set(missed) <= set(excused)
    assert misses <= 0.02 * shown.total()


def test_a_fact_left_out_of_raw_is_caught(monkeypatch):
    def observe(table, secrets, content, seat, seen):
        kuhn.observe(table, type(secrets)(), content, seat, seen)

    blind = replace(kuhn.GAME, name="blind", observe=observe)
    monkeypatch.setitem(registry._games, "blind_v0", blind)
    assert "secrets.card" in shortfall("blind", [{"compiled": False}], 100)[1]
    assert "secrets.card" not in shortfall("kuhn_poker", [{"compiled": False}], 100)[1]

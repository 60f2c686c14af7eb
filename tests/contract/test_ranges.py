"""The shipped games declare a range for each number of their state, and play keeps to it."""

import numpy as np
import pytest

from dreadzoo.engine import Between, Bits
from dreadzoo.engine.core.registry import find_game
from dreadzoo.engine.core.stored_fields import stored_fields
from tests.contract.variants import every_game, every_variant
from tests.support.play import soak

ENGINES_OWN = ("hidden.stream.", "table.returns.")


@every_game
def test_every_number_declares_its_range(game):
    undeclared = {
        ".".join(field.name for field in each.path)
        for each in stored_fields(find_game(game).state)
        if not (each.field.mark(Between) or each.field.mark(Bits))
        and not each.name.startswith(ENGINES_OWN)
    }
    assert undeclared == set()


@every_variant
@pytest.mark.parametrize("bot", ["random", "scripted"])
def test_play_stays_within_the_ranges(game, options, bot):
    fields = list(stored_fields(find_game(game).state))
    groups = []
    for item in {each.field.item for each in fields}:
        own = [each for each in fields if each.field.item is item]
        columns = np.array([each.offset for each in own]) // np.dtype(item).itemsize
        groups.append((item, own, columns, *np.transpose([each.field.limits for each in own])))

    def watch(states):
        for item, own, columns, low, high in groups if len(states) else ():
            values = states.view(item).reshape(len(states), -1)[:, columns]
            for row, column in np.argwhere((values < low) | (values > high)):
                pytest.fail(f"{own[column].name} is {values[row, column]}")

    assert soak(game, options, games=12, bot=bot, watch=watch).total() == 12

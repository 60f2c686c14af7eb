"""The models behind options and settings, and the tables that fill them."""

import json
from pathlib import Path
from typing import Any, Literal

import numpy as np
import pytest
from pydantic import Field

from dreadzoo.engine.content.tables import merged
from dreadzoo.engine.content.validation import Model, validate


class Settings(Model):
    seed: int = Field(0, strict=True)
    players: Literal[2, 3] = 2
    rate: float = Field(0.0, strict=True)
    layers: tuple[int, ...] = ()
    options: dict[str, Any] = Field(default_factory=dict)


def test_numpy_numbers_are_taken_as_plain_ones():
    given = {
        "seed": np.int64(3),
        "players": np.uint8(3),
        "rate": np.float32(0.5),
        "layers": np.array([8, 4]),
        "options": {"sizes": [np.int32(1)]},
    }
    stored = json.dumps(validate(Settings, given, "settings").model_dump())
    assert stored == (
        '{"seed": 3, "players": 3, "rate": 0.5, "layers": [8, 4], "options": {"sizes": [1]}}'
    )


@pytest.mark.parametrize("seed", [np.float64(1.5), np.True_])
def test_a_numpy_value_that_is_no_integer_is_still_refused(seed):
    with pytest.raises(ValueError, match="seed: Input should be a valid integer"):
        validate(Settings, {"seed": seed}, "settings")


def test_tables_merge_key_by_key_and_leave_their_inputs_alone():
    base = {"a": {"b": 1, "c": [1, 2]}, "d": 4}
    changes = {"a": {"c": [3], "e": Path("mine")}, "d": None}
    assert merged(base, changes) == {"a": {"b": 1, "c": [3], "e": "mine"}, "d": 4}
    assert base == {"a": {"b": 1, "c": [1, 2]}, "d": 4}

"""A game's spaces. Each call makes new ones, because a space holds its own random generator."""

from functools import cached_property
from typing import Any

import numpy as np
from gymnasium import spaces

from dreadzoo.engine.core.layout import Layout
from dreadzoo.engine.runtime.observations import state_layout, state_size
from dreadzoo.engine.runtime.variant import Variant


def action_space(variant: Variant) -> spaces.Discrete[np.int64]:
    return spaces.Discrete(len(variant.game.action_names))


def vector_space(variant: Variant) -> spaces.Box:
    return spaces.Box(0.0, 1.0, (len(variant.selection.names),), np.float32)


def masked_space(variant: Variant) -> spaces.Dict:
    mask = spaces.Box(0, 1, (len(variant.game.action_names),), np.int8)
    parts: dict[str, spaces.Space[Any]] = {
        "observation": vector_space(variant),
        "action_mask": mask,
    }
    return spaces.Dict(parts)


class Described:
    """What every environment says about its arrays."""

    variant: Variant

    @property
    def observation_names(self) -> tuple[str, ...]:
        return self.variant.selection.names

    @property
    def action_names(self) -> tuple[str, ...]:
        return self.variant.game.action_names

    @property
    def milestone_names(self) -> tuple[str, ...]:
        """Those of all seats and modes."""
        return self.variant.milestone_names

    @property
    def observation_layout(self) -> Layout:
        """The observation as groups of entities."""
        return self.variant.selection.layout

    @cached_property
    def state_space(self) -> spaces.Box:
        return spaces.Box(0.0, 1.0, (state_size(self.variant),), np.float32)

    @property
    def state_layout(self) -> Layout | None:
        """That of `state()`, or None where it joins the seats' observations."""
        return state_layout(self.variant)

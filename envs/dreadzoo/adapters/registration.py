"""Ids for `gymnasium.make`, `gymnasium.make_vec` and `pettingzoo.make`."""

import re

import gymnasium
import pettingzoo


def library_id(game: str) -> str:
    """`dreadzoo/DeadByDaylight-v0` for `dead_by_daylight`."""
    versioned = re.fullmatch(r"(.+)_v(\d+)", game)
    name, version = versioned.groups() if versioned else (game, 0)
    return f"dreadzoo/{name.title().replace('_', '')}-v{version}"


def register_ids(game: str) -> None:
    """Register a version of a game with both libraries, without importing it."""
    known_as = library_id(game)
    gymnasium.register(
        known_as,
        entry_point="dreadzoo:gym_env",
        vector_entry_point="dreadzoo:vector_env",
        kwargs={"game": game},
    )
    if hasattr(pettingzoo, "register"):  # Since PettingZoo 1.27.
        pettingzoo.register("aec", known_as, "dreadzoo:env", kwargs={"game": game})
        pettingzoo.register("parallel", known_as, "dreadzoo:parallel_env", kwargs={"game": game})

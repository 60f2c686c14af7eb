"""The training algorithms, by the names that `--algo`, configs and suites share."""

from pkgutil import resolve_name
from typing import Any

from dreadzoo.engine.content.validation import canonical, index_of
from dreadzoo_training.algorithms.base import Learner, Spaces
from dreadzoo_training.settings import Config

ALGORITHMS = {
    "ppo": "dreadzoo_training.algorithms.ppo:PPO",
    "mappo": "dreadzoo_training.algorithms.mappo:MAPPO",
    "mmd": "dreadzoo_training.algorithms.mmd:MMD",
    "pqn": "dreadzoo_training.algorithms.pqn:PQN",
    "imitation": "dreadzoo_training.algorithms.imitation:Imitation",
    "sb3": "dreadzoo_training.algorithms.sb3:SB3",
}
"""Each is imported when it is asked for. The first is the default."""


def algorithm_name(given: Any) -> str:
    names = list(ALGORITHMS)
    return names[0 if given is None else index_of(canonical(given), names, "algo")]


def find_algorithm(name: str) -> type[Learner[Any]]:
    found: type[Learner[Any]] = resolve_name(ALGORITHMS[algorithm_name(name)])
    return found


def make_learner(config: Config, seed: int, spaces: Spaces | None = None) -> Learner[Any]:
    return find_algorithm(config.algo)(config, spaces or Spaces.of(config), seed)

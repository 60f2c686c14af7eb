"""What a training algorithm gives the run that drives it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import ClassVar, Generic, Self, TypeVar

import torch

from dreadzoo.bots.entities import EntitySpec
from dreadzoo.bots.mlp import Mlp
from dreadzoo.bots.tensor_file import Tensors
from dreadzoo.engine.content.validation import Model
from dreadzoo.engine.core.registry import find_game
from dreadzoo.engine.core.selections import select
from dreadzoo_training.devices import torch_settings
from dreadzoo_training.rollouts.results import Finished
from dreadzoo_training.settings import Config, NetworkConfig

C = TypeVar("C", bound=Config)

_LARGEST_WEIGHT = 1000
"""Sound networks stay a hundred times below this."""


class DivergedError(ValueError):
    def __init__(self) -> None:
        super().__init__("training diverged; try a lower learning_rate")


def check_weights(network: torch.nn.Module) -> None:
    largest = torch.stack([each.detach().abs().max() for each in network.parameters()]).max()
    if not largest < _LARGEST_WEIGHT:
        raise DivergedError from None


class Spaces(Model):
    """What a run's network reads and chooses from. A stored run keeps its own."""

    observation_names: tuple[str, ...]
    action_names: tuple[str, ...]
    entities: EntitySpec | None = None

    @classmethod
    def of(cls, config: Config, names: Sequence[str] | None = None) -> Self:
        game, entities = find_game(config.game), None
        selection = select(game, names or config.observation)
        if isinstance(config, NetworkConfig) and config.network.entities:
            entities = EntitySpec.of(selection.layout, game.action_names, config.network.entities)
        return cls(
            observation_names=selection.names, action_names=game.action_names, entities=entities
        )


@dataclass(frozen=True)
class Report:
    steps: int
    metrics: dict[str, float]
    games: Sequence[Finished]


class Learner(ABC, Generic[C]):
    config_type: ClassVar[type[Config]]
    """Its keys are the settings that the algorithm uses."""

    def __init__(self, config: C, spaces: Spaces, seed: int) -> None:
        self.config, self.spaces, self.game = config, spaces, find_game(config.game)

    def torch_settings(self) -> AbstractContextManager[None]:
        return torch_settings(self.config.threads)

    def advance(self, steps_done: int) -> Report:
        """One `iterate`, with torch set up for it."""
        with self.torch_settings():
            return self.iterate(steps_done)

    @abstractmethod
    def iterate(self, steps_done: int) -> Report:
        """Play some steps and learn from them. Raises DivergedError if that ruins the network."""

    @abstractmethod
    def state(self) -> Tensors:
        """All that `restore` needs to carry on."""

    @abstractmethod
    def restore(self, tensors: Tensors) -> None: ...

    @abstractmethod
    def policy(self) -> Mlp:
        """A copy of the network for a bot."""

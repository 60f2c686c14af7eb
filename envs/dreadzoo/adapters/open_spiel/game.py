"""A game, its states and their observer, as OpenSpiel's classes."""

import hashlib
import json
import os
from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import quote, unquote

import numpy as np
import pyspiel

from dreadzoo.adapters.open_spiel.playthrough import SEED_BYTES, Playthrough
from dreadzoo.engine.content.validation import finite_number, whole_number
from dreadzoo.engine.runtime.position import Position, View, check_start, game_of
from dreadzoo.engine.runtime.variant import Variant, make_variant

_BYTE = 256
_MAX_DECISIONS = 100_000
"""For a game without a limit of its own, since OpenSpiel needs one."""


def _game_type(variant: Variant) -> Any:
    return pyspiel.GameType(
        short_name=f"dreadzoo_{variant.name}",
        long_name=variant.game.title,
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.GENERAL_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=len(variant.agents),
        min_num_players=len(variant.agents),
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"options": ""},
    )


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """Player `n` is the agent `agents[n]`, and actions have their usual numbers."""

    def __init__(self, name: str, options: Mapping[str, Any]) -> None:
        own = dict(options)
        limit = own.pop("max_decisions", ...)
        bound = finite_number(own.pop("max_return", 1.0), "max_return")
        self.variant = variant = make_variant(name, own)
        self.agents, self._options = variant.agents, dict(options)
        limit = variant.max_decisions if limit is ... else limit
        self.max_decisions = (
            _MAX_DECISIONS if limit is None else whole_number(limit, "max_decisions", 1, 2**30)
        )
        info = pyspiel.GameInfo(
            num_distinct_actions=len(variant.game.action_names),
            max_chance_outcomes=_BYTE,
            num_players=len(variant.agents),
            min_utility=-abs(bound),
            max_utility=abs(bound),
            max_game_length=self.max_decisions,
        )
        # OpenSpiel restores a game from its name and flat parameters, which cannot hold a list.
        stored = quote(json.dumps(self._options, default=_plain), safe="")
        kind = _game_type(variant)
        super().__init__(kind, info, {"options": stored} if options else {})
        if kind.short_name not in pyspiel.registered_names():
            pyspiel.register_game(kind, type("Loader", (_Loader,), {"name": variant.name}))

    def __reduce__(self) -> tuple[Any, ...]:
        return SpielGame, (self.variant.name, self._options)

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def state_from(self, position: Position) -> "SpielState":
        """A state that goes on from a copy of a position. Its `history()` starts there."""
        check_start(self.variant, position)
        state = SpielState(self)
        state.playthrough.begin(position.clone())
        return state

    def max_chance_nodes_in_history(self) -> int:
        return SEED_BYTES

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "Observer":
        if params:
            raise ValueError(f"the observer takes no parameters, not {params!r:.80}")
        if iig_obs_type is None:
            return Observer(self.variant, perfect_recall=False)
        own_secrets = iig_obs_type.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        if not (own_secrets and iig_obs_type.public_info):
            raise ValueError("the only observer is that of the table and one player's secrets")
        return Observer(self.variant, iig_obs_type.perfect_recall)


def _plain(value: Any) -> Any:
    return os.fspath(value) if isinstance(value, os.PathLike) else np.asarray(value).tolist()


class _Loader:
    """OpenSpiel lets go of its loaders after Python has shut down. A function would be freed
    then, which aborts the process; a class refers to itself, and is not."""

    name: str

    def __new__(cls, parameters: Mapping[str, Any]) -> Any:
        return SpielGame(cls.name, json.loads(unquote(parameters.get("options") or "{}")))


class SpielState(pyspiel.State):  # type: ignore[misc]
    """A game that reaches `max_decisions` is over, and pays nobody."""

    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.playthrough = Playthrough()

    def position(self) -> Position:
        """An independent copy of the whole game, secrets included."""
        return self._position.clone()

    def view(self, player: int | None = None) -> View:
        """What one player knows; by default the player to act."""
        agents = self._position.agents
        seat = None if player is None else whole_number(player, "player", 0, len(agents))
        return self._position.view(None if seat is None else agents[seat])

    @property
    def _position(self) -> Position:
        if self.playthrough.position is None:
            raise ValueError("the game has not been dealt; apply the chance outcomes first")
        return self.playthrough.position

    def current_player(self) -> int:
        if self.playthrough.position is None:
            return int(pyspiel.PlayerId.CHANCE)
        if self.is_terminal():
            return int(pyspiel.PlayerId.TERMINAL)
        return game_of(self._position).report.seat

    def is_terminal(self) -> bool:
        position, decisions = self.playthrough.position, self.playthrough.decisions
        return position is not None and (
            position.done or decisions >= self.get_game().max_decisions
        )

    def returns(self) -> list[float]:
        position = self.playthrough.position
        return [0.0] * self.num_players() if position is None else list(position.returns.values())

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(byte, 1 / _BYTE) for byte in range(_BYTE)]

    def _legal_actions(self, player: int) -> list[int]:
        return self._position.legal_actions()

    def _apply_action(self, action: int) -> None:
        if self.playthrough.position is None:
            byte = whole_number(action, "a chance outcome", 0, _BYTE)
            self.playthrough.draw(self.get_game().variant, byte)
        elif self.is_terminal():
            raise ValueError("the game is over")
        else:
            self.playthrough.play(action)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"seed.{action}"
        return str(self.get_game().variant.game.action_names[action])

    def resample_from_infostate(self, player: int, rng: Callable[[], float]) -> "SpielState":
        """A state with other secrets and other dice to come, which the player cannot tell from
        this one. Its `history()` starts there."""
        world = SpielState(self.get_game())
        if self.playthrough.position is not None:
            seat = whole_number(player, "player", 0, self.num_players())
            world.playthrough = self.playthrough.resampled(seat, int(rng() * 2**53))
        return world

    def __str__(self) -> str:
        """A summary with a digest of the whole game, secrets included."""
        own = self.playthrough
        if own.position is None:
            return f"Dealing: {own.seed.hex()}"
        digest = hashlib.sha256(game_of(own.position).states.tobytes() + b"".join(own.recall))
        return f"{own.position!r} after {own.decisions} decisions, {digest.hexdigest()[:16]}"


class Observer:
    """The seat's observation and text. With perfect recall, the text ends in a digest of all that
    the seat has known and done, and there is no tensor."""

    def __init__(self, variant: Variant, perfect_recall: bool) -> None:
        self._selection, self._perfect_recall = variant.selection, perfect_recall
        size = len(variant.selection.names)
        self.tensor = None if perfect_recall else np.zeros(size, np.float32)
        self.dict = {} if self.tensor is None else {"observation": self.tensor}

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is not None:
            position = state.playthrough.position
            seat = whole_number(player, "player", 0, state.num_players())
            self.tensor[:] = game_of(position).observe(seat, self._selection) if position else 0

    def string_from(self, state: SpielState, player: int) -> str:
        if state.playthrough.position is None:
            return f"Player {player} waits for the deal."
        text = state.view(player).text()
        if self._perfect_recall:
            return f"{text}\n\nHistory: {state.playthrough.recall[player].hex()}"
        return text

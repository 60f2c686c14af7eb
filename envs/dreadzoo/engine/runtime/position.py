"""One game in progress, and one seat's view of it."""

import hashlib
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from dreadzoo.engine.compiler.records import Memory
from dreadzoo.engine.content.files import StrPath
from dreadzoo.engine.content.validation import check_seed
from dreadzoo.engine.core.selections import select
from dreadzoo.engine.core.state import NOBODY
from dreadzoo.engine.core.text import Known, narration, render
from dreadzoo.engine.runtime import position_file
from dreadzoo.engine.runtime.rows import Floats, GameRows, state_of
from dreadzoo.engine.runtime.single import SingleGame
from dreadzoo.engine.runtime.variant import Observation, Variant


class _OfOneGame:
    __slots__ = ("_game",)
    _game: SingleGame

    @property
    def _variant(self) -> Variant:
        return self._game.variant

    @property
    def _memory(self) -> Memory:
        return self._game.states

    @property
    def game(self) -> str:
        """The game's name, with its version."""
        return self._game.variant.name

    @property
    def variant(self) -> Variant:
        """The game with its options and pack."""
        return self._game.variant

    def action_name(self, action: int) -> str:
        return self._variant.game.action_names[self._game.in_range(action)]


def game_of(position: "Position") -> SingleGame:
    """What the position wraps: for the engine's other layers, and not for users."""
    return position._game


class Position(_OfOneGame):
    """A whole game at one moment, secrets included."""

    __slots__ = ()

    def __init__(self, game: SingleGame) -> None:
        self._game = game

    @property
    def agents(self) -> tuple[str, ...]:
        """All agents, in seat order."""
        return self._game.variant.agents

    @property
    def agent(self) -> str | None:
        """The agent to act, or None once the game is over."""
        seat = self._game.report.seat
        return None if seat == NOBODY else self._game.variant.agents[seat]

    @property
    def done(self) -> bool:
        return self._game.done

    @property
    def returns(self) -> dict[str, float]:
        """Each agent's unshaped reward: 0 until the game is over."""
        paid = state_of(self._variant, self._memory).table.returns
        return dict(zip(self.agents, paid, strict=False))

    def legal_actions(self) -> list[int]:
        """The actions of the agent to act; none once the game is over."""
        return self._game.legal_actions()

    def apply(self, action: int) -> None:
        """Play an action in place. An illegal one raises ValueError and changes nothing."""
        self._game.run(self._game.legal(action))

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """The agent's `observation` and `action_mask`."""
        game = self._game
        seat = game.variant.seat_of(agent)
        return {"observation": game.observe(seat), "action_mask": game.mask_of(seat)}

    def view(self, agent: str | None = None) -> "View":
        """What one agent knows; by default the agent to act."""
        if agent is None and self.done:
            raise ValueError("the game is over, so nobody is to act; name the agent to view")
        seat = self._game.report.seat if agent is None else self._variant.seat_of(agent)
        return View(self._game, 0, seat)

    def clone(self) -> Self:
        """An independent copy that continues identically."""
        return type(self)(self._game.copy())

    __copy__ = clone

    def resample(self, agent: str, seed: int | None = None) -> "Position":
        """A random position that the agent cannot tell from this one."""
        return Position(self._game.resampled(self._variant.seat_of(agent), check_seed(seed)))

    def save(self, path: StrPath) -> None:
        """Write the position as JSON, for `dreadzoo.load_position`."""
        position_file.write(path, self._game)

    def __repr__(self) -> str:
        turn = "over" if self.done else f"{self.agent} to act"
        return f"<Position of {self.game}, {turn}>"


class View(_OfOneGame):
    """What one agent knows at one moment. Its record holds no other seat's secrets."""

    __slots__ = ("_seat",)

    def __init__(self, games: GameRows, row: int, seat: int) -> None:
        self._game, self._seat = SingleGame.known_to(games, row, seat), seat

    def _knowledge(self) -> Known:
        return self._game.knowledge(self._seat)

    @property
    def agent(self) -> str:
        return self._variant.agents[self._seat]

    @property
    def game_id(self) -> int:
        """The same in all views of one game, and in those of no other."""
        return self._game.game_id

    @property
    def observation(self) -> Floats:
        return self._game.observe(self._seat)

    def observe(self, observation: Observation) -> Floats:
        """Any selection, by its name or as a list of the values' names."""
        return self._game.observe(self._seat, select(self._variant.game, observation))

    @property
    def action_mask(self) -> NDArray[np.int8]:
        return self._game.mask_of(self._seat)

    def legal_actions(self) -> list[int]:
        """The agent's actions: only `wait` if it is not being asked."""
        return self.action_mask.nonzero()[0].tolist()

    def events(self) -> list[str]:
        """What the agent saw happen since the last decision, in words."""
        return narration(self._variant.game, self._knowledge())

    def history(self) -> list[str]:
        """What the agent saw happen since its own last decision, in words."""
        return self._game.heard(0, self._seat)() + self.events()

    def text(self) -> str:
        """The events, the table and the named legal actions, for a person or a language model."""
        return render(self._variant.game, self._knowledge(), self.events(), self.legal_actions())

    def key(self) -> bytes:
        """Equal for two views exactly when the agent cannot tell them apart."""
        earlier = repr((self._seat, self._game.heard(0, self._seat)())).encode()
        known = self._variant.digest + self._memory.tobytes() + earlier
        return hashlib.sha256(known).digest()[:16]

    def resample(self, seed: int | None = None) -> Position:
        """A random whole position that agrees with this view."""
        return Position(self._game.resampled(self._seat, check_seed(seed)))

    def __repr__(self) -> str:
        return f"<View of {self.game}, as {self.agent}>"


def check_start(variant: Variant, start: object) -> SingleGame:
    """The game of a position that an environment of this variant is to go on from."""
    if not isinstance(start, Position):
        raise ValueError(f"a game can only start from a Position, not from {start!r:.80}")
    if start._variant.digest != variant.digest:
        theirs, ours = start._variant.stored(), variant.stored()
        for part in (
            ("game", "options") if start._variant.game is not variant.game else ("options",)
        ):
            if theirs[part] != ours[part]:
                raise ValueError(
                    f"the position has {part} {theirs[part]}, but this environment has {ours[part]}"
                )
        raise ValueError("the position has another content pack than this environment")
    if start.done:
        raise ValueError("the position's game is already over")
    return start._game


def load_position(path: StrPath) -> Position:
    """Open what `Position.save` wrote."""
    try:
        return Position(position_file.read(path))
    except ValueError as error:
        raise ValueError(f"cannot load the position {path}: {error}") from None

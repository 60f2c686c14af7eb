"""The Gymnasium view: one agent learns, and bots play the other seats."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from dreadzoo.adapters.episodes import RENDER_MODES, Episodes, OnIllegal
from dreadzoo.adapters.opponents import MAX_GAMES_UNASKED, Learner, Opponents, Seating
from dreadzoo.adapters.spaces import action_space, joint_observation, state_space, vector_space
from dreadzoo.bots.base import Bot
from dreadzoo.engine.content.validation import check_seed
from dreadzoo.engine.core.state import Outcome
from dreadzoo.engine.runtime.position import Position, View, state_of

Observation = NDArray[np.float32]
_ONLY_GAME = np.zeros(1, np.int64)


class GymGame(gymnasium.Env[Any, Any]):
    """A game as a `gymnasium.Env`. A step runs from one decision of the learner to its next."""

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        *,
        agent: Learner = None,
        opponents: Opponents = "scripted",
        skip_forced: bool = False,
        on_illegal: OnIllegal = "substitute",
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self._episodes = Episodes(game, options, on_illegal, render_mode)
        variant = self._episodes.variant
        self._seating = Seating(variant, agent, opponents, games=1)
        self._skip_forced = bool(skip_forced)
        self._seat = int(self._seating.learner[0])
        self._running = False
        self.render_mode = render_mode
        self.observation_space = vector_space(variant.game)
        self.action_space = action_space(variant.game)
        self.state_space = state_space(variant)
        self.observation_names = variant.game.observation_names
        self.action_names = variant.game.action_names

    @property
    def agent(self) -> str:
        """The learner's agent in the current game."""
        return self._episodes.variant.agents[self._seat]

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        seed = None if seed is None else check_seed(seed)
        self._episodes.reset(seed, options)
        self._running = False
        super().reset(seed=seed)
        if seed is not None:
            self._seating.seed(self.np_random)
        for _ in range(MAX_GAMES_UNASKED):
            self._seating.draw(_ONLY_GAME)
            self._seat = int(self._seating.learner[0])
            self._play_others()
            if not self._ended():
                self._running = True
                return self._observe(illegal=False)
            self._episodes.reset(None, options)
        raise self._seating.never_asked()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        position = self._episodes.position
        if not self._running:
            raise RuntimeError("the game is over; call reset()")
        report = position._report
        illegal = self._episodes.play(action)
        self._running = False  # An opponent's error leaves the game at a seat that is not ours.
        reward = report.rewards[self._seat]
        reward += self._play_others()
        self._running = not self._ended()
        observation, info = self._observe(illegal)
        if not self._running:
            table = state_of(position._variant, position._memory).table
            info |= ending_info(table.outcomes[self._seat])
        return observation, reward, bool(report.terminated), bool(report.truncated), info

    def _ended(self) -> bool:
        report = self._episodes.position._report
        return bool(report.terminated or report.truncated)

    def _play_others(self) -> float:
        """Play up to the learner's next decision, and give what it earned meanwhile."""
        position, seating, earned = self._episodes.position, self._seating, 0.0
        report = position._report
        while not (report.terminated or report.truncated):
            if self._skip_forced and len(legal := position.legal_actions()) == 1:
                action = legal[0]
            elif report.seat == self._seat:
                break
            else:
                action = _checked_move(position, seating.bots[seating.bot_of[0, report.seat]])
            self._episodes.play(action)
            earned += report.rewards[self._seat]
        return earned

    def _observe(self, illegal: bool) -> tuple[Observation, dict[str, Any]]:
        seen = self._episodes.position.observe(self.agent)
        return seen["observation"], {"action_mask": seen["action_mask"], "illegal_action": illegal}

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each legal action. MaskablePPO looks for this name."""
        return self._episodes.position._mask_of(self._seat)

    def state(self) -> Observation:
        """All seats' observations in a row, for a centralised critic."""
        return joint_observation(self._episodes.position)

    def position(self) -> Position:
        """An independent copy of the whole game, secrets included."""
        return self._episodes.position.clone()

    def view(self) -> View:
        """What the learner knows."""
        return self._episodes.position.view(self.agent)

    def render(self) -> Any:
        """The learner's view."""
        return self._episodes.render(self.agent)

    def close(self) -> None:
        self._episodes.close()


def ending_info(outcome: int) -> dict[str, Any]:
    """What the info of a game's last step adds. Stable-Baselines3 logs `is_success`."""
    return {"outcome": Outcome(outcome), "is_success": outcome == Outcome.WIN}


def _checked_move(position: Position, bot: Bot) -> int:
    """An opponent's illegal action is a bug, so it is never replaced."""
    chosen = bot.act(position.view())
    try:
        action = position._in_range(chosen)
        if not position._mask[0, action]:
            raise position._refusal(action)
    except ValueError as error:
        raise ValueError(f"the opponent that plays {position.agent} failed: {error}") from None
    return action

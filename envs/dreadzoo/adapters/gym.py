"""The Gymnasium view: one agent learns, and bots play the other seats."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from dreadzoo.adapters.episodes import Episodes
from dreadzoo.adapters.illegal import OnIllegal
from dreadzoo.adapters.rendering import RENDER_MODES
from dreadzoo.adapters.seating import MAX_GAMES_UNASKED, Agents, Seating
from dreadzoo.adapters.spaces import Described, action_space, vector_space
from dreadzoo.bots.lineup import Opponents
from dreadzoo.engine.content.validation import check_seed
from dreadzoo.engine.core.state import Outcome
from dreadzoo.engine.runtime.batches import ViewBatch
from dreadzoo.engine.runtime.position import Position, View
from dreadzoo.engine.runtime.single import JUST

Observation = NDArray[np.float32]


class GymGame(Described, gymnasium.Env[Any, Any]):
    """A game as a `gymnasium.Env`. A step runs from one decision of the learner to its next."""

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        *,
        agent: Agents = None,
        opponents: Opponents = "scripted",
        skip_forced: bool = False,
        on_illegal: OnIllegal = "forfeit",
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        if "agents" in options:
            raise ValueError("gym_env takes agent=, not agents=")
        self._episodes = Episodes(game, options, on_illegal, render_mode)
        self.variant = variant = self._episodes.variant
        self._seating = Seating(variant, agent, opponents, games=1, solo=True)
        self._opponents, self._skip_forced = opponents, bool(skip_forced)
        self._seat = int(self._seating.learners.argmax())
        self._running = False
        self.render_mode = render_mode
        self.observation_space = vector_space(variant)
        self.action_space = action_space(variant)

    @property
    def agent(self) -> str:
        """The learner's agent in the current game."""
        return self.variant.agents[self._seat]

    @property
    def opponents(self) -> Opponents:
        """Setting it changes them from the next game on."""
        return self._opponents

    @opponents.setter
    def opponents(self, opponents: Opponents) -> None:
        self._seating.lineup.replace(opponents)
        self._opponents = opponents

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        seed = None if seed is None else check_seed(seed)
        self._episodes.reset(seed, options)
        self._running = False
        super().reset(seed=seed)
        if seed is not None:
            self._seating.lineup.seed(self.np_random)
        elif not self._episodes.is_seeded:
            self._seating.lineup.seed(np.random.default_rng())
        for _ in range(MAX_GAMES_UNASKED):
            self._seating.draw(JUST[0], JUST[0])
            self._seat = int(self._seating.learners.argmax())
            self._play_others()
            if not self._episodes.game.ended:
                self._running = True
                return self._observe(illegal=False)
            self._episodes.reset(None, options)
        raise self._seating.never_asked()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        game = self._episodes.game
        if not self._running:
            raise RuntimeError("the game is over; call reset()")
        report = game.report
        illegal = self._episodes.play(action)
        self._running = False  # An opponent's error leaves the game at a seat that is not ours.
        reward = report.rewards[self._seat]
        reward += self._play_others()
        self._running = not game.ended
        observation, info = self._observe(illegal)
        if not self._running:
            info |= ending_info(report.last.outcomes[self._seat])
        return observation, reward, bool(report.terminated), bool(report.truncated), info

    def _play_others(self) -> float:
        """Play up to the learner's next decision, and give what it earned meanwhile."""
        game, earned = self._episodes.game, 0.0
        report = game.report
        while not (report.terminated or report.truncated):
            if self._skip_forced and len(legal := game.legal_actions()) == 1:
                self._episodes.run(legal[0], asked=False)
            elif report.seat == self._seat:
                break
            else:
                self._episodes.run(self._ask_opponent(report.seat))
            earned += report.rewards[self._seat]
        return earned

    def _ask_opponent(self, seat: int) -> int:
        """An opponent's illegal action is a bug, so it always raises."""
        game = self._episodes.game
        try:
            return game.legal(self._seating.lineup.act(ViewBatch(game, JUST[0], JUST[seat])).item())
        except ValueError as error:
            agent = self.variant.agents[seat]
            raise ValueError(f"the opponent that plays {agent} failed: {error}") from error

    def _observe(self, illegal: bool) -> tuple[Observation, dict[str, Any]]:
        info = {"action_mask": self.action_masks(), "illegal_action": illegal}
        info |= self._episodes.milestone_info(self._seat)
        return self._episodes.game.observe(self._seat), info

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each legal action. MaskablePPO looks for this name."""
        game = self._episodes.game
        return game.waiting_mask() if game.report.terminated else game.mask_of(self._seat)

    def state(self) -> Observation:
        """The table and all secrets, for a centralised critic."""
        return self._episodes.state()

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

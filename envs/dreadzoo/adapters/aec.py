"""The PettingZoo AEC view: one agent acts at a time."""

from collections.abc import Iterator
from typing import Any

from gymnasium.spaces import Space
from numpy.typing import NDArray
from pettingzoo import AECEnv

from dreadzoo.adapters.episodes import Episodes
from dreadzoo.adapters.illegal import OnIllegal
from dreadzoo.adapters.rendering import RENDER_MODES
from dreadzoo.adapters.spaces import Described, action_space, masked_space
from dreadzoo.engine.runtime.position import Position, View


class TableEnv(Described):
    """What the AEC and Parallel views have in common."""

    def __init__(
        self, game: str, options: dict[str, Any], on_illegal: OnIllegal, render_mode: str | None
    ) -> None:
        self._episodes = Episodes(game, options, on_illegal, render_mode)
        self.variant = variant = self._episodes.variant
        self.render_mode = render_mode
        self.metadata = {
            "name": variant.name,
            "render_modes": list(RENDER_MODES),
            "render_fps": 2,
            "is_parallelizable": False,
        }
        self.possible_agents = list(variant.agents)
        self.observation_spaces = {agent: masked_space(variant) for agent in variant.agents}
        self.action_spaces = {agent: action_space(variant) for agent in variant.agents}
        self.agents: list[str] = []

    def observation_space(self, agent: str) -> Space[Any]:
        self.variant.seat_of(agent)
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        self.variant.seat_of(agent)
        return self.action_spaces[agent]

    def _watcher(self) -> str:
        return self._episodes.position.agent or self.possible_agents[0]

    def state(self) -> NDArray[Any]:
        """The table and all secrets, for a centralised critic."""
        return self._episodes.state()

    def position(self) -> Position:
        """An independent copy of the whole game, secrets included."""
        return self._episodes.position.clone()

    def view(self, agent: str | None = None) -> View:
        """What one agent knows; by default the agent to act."""
        return self._episodes.position.view(agent or self._watcher())

    def render(self, *_mode: object) -> Any:
        """The view of the agent to act. RLlib passes a mode, which is ignored."""
        return self._episodes.render(self._watcher())

    def close(self) -> None:
        self._episodes.close()


class AECGame(TableEnv, AECEnv):  # type: ignore[misc]
    """A game as a PettingZoo `AECEnv`. All agents finish in the same step."""

    def __init__(
        self,
        game: str,
        *,
        render_mode: str | None = None,
        on_illegal: OnIllegal = "raise",
        **options: Any,
    ) -> None:
        super().__init__(game, options, on_illegal, render_mode)

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        game = self._episodes.reset(seed, options)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self._flags_illegal = self._episodes.referee.on_illegal != "raise"
        self.infos: dict[str, dict[str, Any]] = {
            agent: {"illegal_action": False} if self._flags_illegal else {} for agent in self.agents
        }
        self._show_milestones()
        self.agent_selection = self.possible_agents[game.report.seat]
        self._skip_agent_selection = None
        self._ended = False

    def _show_milestones(self) -> None:
        for seat, agent in enumerate(self.agents):
            self.infos[agent] = self.infos[agent] | self._episodes.milestone_info(seat)

    def _watcher(self) -> str:
        return self.agent_selection if self.agents else super()._watcher()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        game, seat = self._episodes.game, self.variant.seat_of(agent)
        return {"observation": game.observe(seat), "action_mask": game.mask_of(seat)}

    def last(self, observe: bool = True) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        agent = self._selected()
        return (
            self.observe(agent) if observe else None,
            self._cumulative_rewards[agent],
            self.terminations[agent],
            self.truncations[agent],
            self.infos[agent],
        )

    def _selected(self) -> str:
        if not self.agents:
            self._episodes.game  # noqa: B018 (raises before the first reset)
            raise RuntimeError("the game is over and all agents have left; call reset()")
        return self.agent_selection

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:
        self._episodes.game  # noqa: B018 (raises before the first reset)
        return self._turns(max_iter)

    def _turns(self, most: int) -> Iterator[str]:
        while self.agents and most > 0:
            most -= 1
            yield self.agent_selection

    def step(self, action: int | None) -> None:
        report, agent = self._episodes.game.report, self._selected()
        if self._ended:
            if action is not None:
                raise ValueError(
                    f"the game is over, so {agent} must step with None, not {action!r}"
                )
            self._was_dead_step(None)
            return
        illegal = self._episodes.play(action)
        if self._flags_illegal:
            self.infos[agent] = {**self.infos[agent], "illegal_action": illegal}
        if self._episodes.shows_milestones:
            self._show_milestones()
        self._cumulative_rewards[agent] = 0.0
        self._ended = bool(report.terminated or report.truncated)
        if self._episodes.pays_early or self._ended:
            self.rewards = dict(zip(self.agents, report.rewards, strict=False))
            self._accumulate_rewards()
        if self._ended:
            self.terminations = dict.fromkeys(self.agents, bool(report.terminated))
            self.truncations = dict.fromkeys(self.agents, bool(report.truncated))
        self.agent_selection = self.agents[0 if self._ended else report.seat]

"""The PettingZoo Parallel view: every agent acts each step, and all but one can only wait."""

from collections.abc import Mapping
from typing import Any

from pettingzoo import ParallelEnv

from dreadzoo.adapters.aec import TableEnv
from dreadzoo.adapters.illegal import OnIllegal
from dreadzoo.engine.core.actions import WAIT

PerAgent = dict[str, Any]


class ParallelGame(TableEnv, ParallelEnv):  # type: ignore[misc]
    """A game as a PettingZoo `ParallelEnv`. Each info repeats the agent's mask, and those of
    `reset` hold nothing else."""

    def __init__(
        self,
        game: str,
        *,
        render_mode: str | None = None,
        on_illegal: OnIllegal = "forfeit",
        **options: Any,
    ) -> None:
        super().__init__(game, options, on_illegal, render_mode)

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[PerAgent, PerAgent]:
        self._episodes.reset(seed, options)
        self.agents = self.possible_agents.copy()
        observations, infos = self._observe_all(set())
        # TorchRL copies the infos only if the first holds more than a mask, and then fails on it.
        return observations, {a: {"action_mask": info["action_mask"]} for a, info in infos.items()}

    def _observe_all(self, offenders: set[str]) -> tuple[PerAgent, PerAgent]:
        position = self._episodes.position
        observations = {agent: position.observe(agent) for agent in self.agents}
        infos = {
            agent: {
                "action_mask": seen["action_mask"].copy(),
                "illegal_action": agent in offenders,
            }
            | self._episodes.milestone_info(self.variant.seats[agent])
            for agent, seen in observations.items()
        }
        return observations, infos

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[PerAgent, PerAgent, PerAgent, PerAgent, PerAgent]:
        """Play the action of the agent that is asked. Waiting agents may be left out."""
        episodes = self._episodes
        game = episodes.game
        if not self.agents:
            raise RuntimeError("the game is over; call reset()")
        asked = self._watcher()
        if not isinstance(actions, Mapping) or asked not in actions:
            raise ValueError(f"actions must be a dict with an action for {asked}, who is to act")
        for agent in actions:
            episodes.variant.seat_of(agent)
        chosen = {agent: game.in_range(action) for agent, action in actions.items()}
        offenders = {agent for agent in chosen if agent != asked and chosen[agent] != WAIT}
        for agent in sorted(offenders):
            episodes.referee.object_to(ValueError(f"{agent} is not to act; legal: {WAIT} (wait)"))
        if offenders and episodes.referee.on_illegal == "forfeit":
            offenders |= set() if game.masks[0, chosen[asked]] else {asked}
            episodes.forfeit(map(self.variant.seat_of, offenders))
        elif episodes.play(chosen[asked]):
            offenders.add(asked)

        report = game.report
        observations, infos = self._observe_all(offenders)
        rewards = dict(zip(self.agents, report.rewards, strict=False))
        terminations = dict.fromkeys(self.agents, bool(report.terminated))
        truncations = dict.fromkeys(self.agents, bool(report.truncated))
        if report.terminated or report.truncated:
            self.agents = []
        return observations, rewards, terminations, truncations, infos

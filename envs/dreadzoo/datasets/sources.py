"""Episodes from bots that play, and from replays."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path

import numpy as np

from dreadzoo.adapters.batch import BatchEnv
from dreadzoo.adapters.seating import Agents, learner_seats
from dreadzoo.bots.lineup import Lineup
from dreadzoo.datasets.episodes import Episode, GameLog
from dreadzoo.engine.content.files import StrPath
from dreadzoo.engine.runtime.variant import Variant
from dreadzoo.replays.replay import load_replay


def played(batch: BatchEnv, lineup: Lineup, seats: Sequence[int], games: int) -> Iterator[Episode]:
    """The episodes of these seats in the batch's first games, in the order in which those end."""
    with ExitStack() as files:
        logs = [GameLog(batch.variant, len(batch.agents)) for _ in range(batch.num_envs)]
        for log in logs:
            files.callback(log.close)
        batch.reset()
        rows = np.arange(batch.num_envs)
        lineup.draw(rows)
        while len(rows):
            views = batch.views(rows)
            actions = lineup.act(views)
            kept = np.isin(views.seat, seats) & (views.action_mask.sum(axis=1) > 1)
            own = views[kept]
            seen = own.seat, own.observation, own.action_mask, actions[kept]
            for row, *decision in zip(rows[kept], *seen, strict=True):
                logs[row].add(*decision)
            step = batch.step(actions, rows, observe=False)
            for row, rewards in zip(rows, step.rewards, strict=True):
                logs[row].paid += rewards
            if len(ended := rows[step.terminated | step.truncated]):
                endings = batch.final_positions(ended), batch.final_numbers(ended).tolist()
                for row, final, number in zip(ended, *endings, strict=True):
                    yield from logs[row].finish(final, {"game_number": number})
                rows = np.flatnonzero(batch.game_numbers < games)


def replay_files(given: Iterable[StrPath]) -> list[Path]:
    """The files themselves, and the replays in and below the folders."""
    files: list[Path] = []
    for path in map(Path, given):
        if not path.exists():
            raise ValueError(f"there is no replay or folder {path}")
        if not (found := sorted(path.rglob("*.json")) if path.is_dir() else [path]):
            raise ValueError(f"the folder {path} holds no replay")
        files += found
    return files


def replayed(variant: Variant, files: Iterable[Path], agents: Agents) -> Iterator[Episode]:
    """The episodes of these agents, or of all, as `variant` observes them."""
    for path in files:
        replay = load_replay(path)
        try:
            position = replay.position(0)
            if position.variant.game is not variant.game:
                raise ValueError(f"it is a game of {replay.game}, not of {variant.name}")
            replay.verify()
            seats = learner_seats(replay.agents, replay.agents if agents is None else agents)
        except ValueError as error:
            raise ValueError(f"cannot use the replay {path}: {error}") from None
        with closing(GameLog(variant, len(replay.agents))) as log:
            for agent, name in replay.moves:
                seat, action = replay.agents.index(agent), variant.game.action_names.index(name)
                if seat in seats and len(position.legal_actions()) > 1:
                    view = position.view()
                    log.add(seat, view.observe(variant.selection), view.action_mask, action)
                position.apply(action)
            log.paid += list(position.returns.values())
            yield from log.finish(position, {"replay": path.name})

"""Scoring a network of one's own against scoring it by name: `python -m benchmarks.own_bot`.

The user's bot is the shipped network behind plain arrays, as a user's own would be: it takes
`views.observe(...)` and `views.action_mask`, and returns actions.
"""

import argparse
import statistics
import time
from typing import Any

import dreadzoo
from benchmarks.markdown import table


class OwnBot:
    def __init__(self, game: str) -> None:
        network = dreadzoo.load_bot(game, "trained", seed=0)
        assert isinstance(network, dreadzoo.TrainedBot)
        self._network = network

    def act_many(self, views: dreadzoo.ViewBatch) -> Any:
        seen = views.observe(self._network.observation_names)
        return self._network.act_batch(seen, views.action_mask)


def seconds(game: str, bot: Any, games: int) -> float:
    start = time.process_time()
    dreadzoo.evaluate(game, bot, games=games)
    return time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=dreadzoo.list_games())
    parser.add_argument("--games", dest="count", type=int, default=512)
    args = parser.parse_args()
    lines = [["Game", "Time with act_many over time by name"]]
    for game in args.games:
        own = OwnBot(game)
        seconds(game, own, 1)
        ratios = [
            seconds(game, own, args.count) / seconds(game, "trained", args.count) for _ in range(3)
        ]
        lines.append([game, f"{statistics.median(ratios):.2f}"])
    print(table(lines))


if __name__ == "__main__":
    main()

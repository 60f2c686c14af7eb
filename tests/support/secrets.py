"""Pairs of positions that differ in one secret."""

from functools import cache

from dreadzoo.adapters.parallel import ParallelGame
from dreadzoo.testing import leaks


def sight(position, agent):
    """Everything that reaches one agent. A position that was set up by hand has no history."""
    return leaks.sight(position, agent, with_history=False) | {"info": _info(position, agent)}


@cache
def _parallel_env(game, options):
    """Making one takes far longer than all else in a sight."""
    return ParallelGame(game, **dict(options))


def _info(position, agent):
    env = _parallel_env(position.game, position._variant.options)
    env._episodes._game, env.agents = position._game, [agent]
    return repr(env._observe_all(set())[1][agent])


def assert_same_sight(first, second, agent):
    leaks.require_same_sight(sight(first, agent), sight(second, agent), agent)


def assert_secret_kept(first, second, known_to=()):
    """Two scenes differ in a secret: only the agents in `known_to` can tell, and they can."""
    first, second = first.resume().position, second.resume().position
    assert first._memory.tobytes() != second._memory.tobytes(), "the positions do not differ"
    for agent in first.agents:
        if agent in known_to:
            one, other = sight(first, agent), sight(second, agent)
            assert one["observation"] != other["observation"], f"{agent} does not observe it"
            assert one["text"] != other["text"], f"{agent} cannot read it"
        else:
            assert_same_sight(first, second, agent)
    assert first.agent == second.agent

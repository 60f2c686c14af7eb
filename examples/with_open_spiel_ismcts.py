"""OpenSpiel: its information-set MCTS plays the first seat, scored beside random play.

pip install ".[open-spiel]"
python examples/with_open_spiel_ismcts.py fear_of_the_dark --games 10
"""

import argparse

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import dreadzoo

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("game")
parser.add_argument("--games", type=int, default=10)
parser.add_argument("--simulations", type=int, default=50)
args = parser.parse_args()

game = dreadzoo.open_spiel_game(args.game)


class ScriptedRollouts(mcts.Evaluator):
    """Random rollouts hardly ever win these games, so the scripted bot plays on for a while."""

    bot = dreadzoo.load_bot(args.game, "scripted", seed=0)

    def evaluate(self, state):
        world = dreadzoo.PositionBatch.of([state.position()])
        while not world.done[0] and world.decisions[0] < 30:
            world.apply(self.bot.act_many(world.views()), skip_forced=True)
        return world.returns[0] + world.progress[0]

    def prior(self, state):
        legal = state.legal_actions()
        return [(action, 1 / len(legal)) for action in legal]


class Ismcts:
    def __init__(self):
        self.random = np.random.RandomState(0)
        self.search = ismcts.ISMCTSBot(
            game, ScriptedRollouts(), 1.0, args.simulations, random_state=self.random
        )
        sampler = pyspiel.UniformProbabilitySampler(0, 0.0, 1.0)  # The default has no seed.
        self.search.set_resampler(lambda state, seat: state.resample_from_infostate(seat, sampler))

    def act(self, view):
        world = view.resample(seed=self.random.randint(2**31))
        return int(self.search.step(game.state_from(world)))


for bot in ("random", Ismcts()):
    print(dreadzoo.evaluate(args.game, {game.agents[0]: bot}, games=args.games))

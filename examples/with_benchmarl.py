"""BenchMARL: MAPPO on the Parallel view, with a policy for each role and a centralised critic.

pip install benchmarl
python examples/with_benchmarl.py dead_by_daylight --steps 20000
"""

import argparse
from pathlib import Path

from benchmarl.algorithms import MappoConfig
from benchmarl.environments import PettingZooClass
from benchmarl.experiment import Experiment, ExperimentConfig
from benchmarl.models.mlp import MlpConfig
from torchrl.envs import PettingZooWrapper, check_env_specs

import dreadzoo

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("game")
parser.add_argument("--steps", type=int, default=20_000)
parser.add_argument("--out", type=Path, default=Path("runs/benchmarl"))
args = parser.parse_args()


class Dreadzoo(PettingZooClass):
    def get_env_fun(self, num_envs, continuous_actions, seed, device):
        return lambda: PettingZooWrapper(
            dreadzoo.parallel_env(self.name, on_illegal="raise", **self.config),
            return_state=True,
            seed=seed,
            device=device,
        )

    def supports_discrete_actions(self):
        return True

    def has_render(self, env):
        return False

    @staticmethod
    def env_name():
        return "dreadzoo"


task = Dreadzoo(args.game, {"max_cycles": 1000, "shaping": 1.0})
check_env_specs(task.get_env_fun(1, False, 0, "cpu")())

config = ExperimentConfig.get_from_yaml()
config.max_n_frames, config.gamma, config.lr = args.steps, 1.0, 3e-4
config.on_policy_collected_frames_per_batch, config.on_policy_n_envs_per_worker = 500, 1
config.on_policy_minibatch_size, config.on_policy_n_minibatch_iters = 250, 3
config.evaluation_interval, config.evaluation_episodes = 10_000, 1
config.loggers, config.render, config.save_folder = ["csv"], False, args.out
args.out.mkdir(parents=True, exist_ok=True)

experiment = Experiment(
    task=task,
    algorithm_config=MappoConfig.get_from_yaml(),
    model_config=MlpConfig.get_from_yaml(),
    seed=0,
    config=config,
)
experiment.run()
print(f"trained for {experiment.total_frames} steps; the results are in {experiment.folder_name}")

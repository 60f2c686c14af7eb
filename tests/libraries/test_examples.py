"""Each library's example really trains, with its checks on. An unmasked action would raise."""

import pytest

import dreadzoo
from tests.libraries.running import run_here, steps_trained
from tests.packaging.environments import ROOT, kept, run

pytestmark = pytest.mark.filterwarnings("ignore:.* is illegal for ")
solo_and_asymmetric = pytest.mark.parametrize("game", ["fear_of_the_dark", "dead_by_daylight"])


@solo_and_asymmetric
def test_sb3(game, tmp_path, monkeypatch, capsys):
    bot = tmp_path / "bot.safetensors"
    run_here("examples/with_sb3.py", monkeypatch, game, "--steps", 4096, "--out", bot)
    assert steps_trained(capsys.readouterr().out) == 4096
    assert isinstance(dreadzoo.load_bot(game, bot), dreadzoo.TrainedBot)


def test_the_sb3_script_learns_to_beat_random_play(tmp_path, monkeypatch):
    bot = tmp_path / "bot.safetensors"
    arguments = "kuhn_poker", "--opponents", "random", "--steps", 6000, "--out", bot
    run_here("training/train_sb3.py", monkeypatch, *arguments)
    chips = [
        dreadzoo.evaluate("kuhn_poker", {"player_0": each}, opponents="random", rotate=False)
        for each in (bot, "random")
    ]
    assert chips[0].score("player_0").mean_return > chips[1].score("player_0").mean_return + 0.15


@pytest.mark.extended
@pytest.mark.xdist_group("libraries")
@solo_and_asymmetric
@pytest.mark.parametrize("library", ["benchmarl", "rllib", "tianshou", "torchrl"])
def test_the_heavy_libraries(library, game, tmp_path):
    command = kept(library), ROOT / "examples" / f"with_{library}.py", game, "--steps", 1000
    # RLlib leaves its results in the home folder.
    assert steps_trained(run(*command, cwd=tmp_path, HOME=str(tmp_path))) >= 1000


@pytest.mark.extended
@pytest.mark.xdist_group("libraries")
@pytest.mark.parametrize("game", dreadzoo.list_games())
def test_tianshous_pettingzoo_wrapper_plays_a_whole_game(game):
    program = f"""
import sys
sys.path.append("examples")
import dreadzoo, kuhn_poker, numpy
from tianshou.env import PettingZooEnv
env = PettingZooEnv(dreadzoo.env({game!r}, max_decisions=200))
seen, ended = env.reset(seed=0)[0], False
while not ended:
    seen, rewards, terminated, truncated, _ = env.step(numpy.argmax(seen["mask"]))
    ended = terminated or truncated
print(len(rewards))
"""
    seats = len(dreadzoo.env(game).possible_agents)
    assert int(run(kept("tianshou"), "-c", program)) == seats


@pytest.mark.extended
@pytest.mark.xdist_group("libraries")
@pytest.mark.parametrize("library", ["benchmarl", "torchrl"])
def test_torchrls_wrapper_plays_the_parallel_view_by_its_masks(library):
    program = """
import dreadzoo
from torchrl.envs import PettingZooWrapper, check_env_specs
game = dreadzoo.parallel_env("dead_by_daylight", on_illegal="raise", milestones=True, max_cycles=60)
env = PettingZooWrapper(game, return_state=True, seed=0)
check_env_specs(env)
print(len(env.rollout(100)))
"""
    assert run(kept(library), "-c", program).split()[-1] == "60"


def test_the_parallel_view_has_each_mask_in_the_info_for_agilerl():
    env = dreadzoo.parallel_env("kuhn_poker")
    first, second = env.reset(seed=0), env.step({"player_0": 1})
    for seen, *_, infos in (first, second):
        for agent in env.possible_agents:
            assert infos[agent]["action_mask"].tolist() == seen[agent]["action_mask"].tolist()

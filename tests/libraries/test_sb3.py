"""The native `VecEnv`, exporting a model, and `train(algo="sb3")`."""

import csv

import numpy as np
import pytest
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.evaluation import evaluate_policy
from stable_baselines3 import PPO
from stable_baselines3.common.torch_layers import FlattenExtractor
from stable_baselines3.common.vec_env import VecMonitor, VecNormalize

import dreadzoo
import dreadzoo_training
from dreadzoo_training.sb3 import export_bot, vec_env
from tests.contract.variants import every_game
from tests.training.learners import make_learner

GAME = "fear_of_the_dark"
TINY = {"num_envs": 32, "n_steps": 8, "batch_size": 128}


@every_game
def test_maskable_ppo_learns_and_is_evaluated_with_the_mask(game):
    envs = VecMonitor(vec_env(game, 4, on_illegal="raise", max_decisions=80))
    model = MaskablePPO("MlpPolicy", envs, n_steps=96, batch_size=128, n_epochs=1, seed=0)
    model.learn(1)
    assert len(model.ep_info_buffer) == len(model.ep_success_buffer) >= 4
    returns, _ = evaluate_policy(model, envs, n_eval_episodes=4, return_episode_rewards=True)
    assert len(returns) == 4


def test_a_seed_fixes_the_vec_env():
    first, again, other = (vec_env("kuhn_poker", 64, seed=seed).reset() for seed in (1, 1, 2))
    assert (first == again).all()
    assert (first != other).any()


@pytest.mark.parametrize(
    "policy",
    [
        {},
        {"net_arch": {"pi": [16, 8, 12], "vf": [4]}, "activation_fn": torch.nn.ReLU},
        {"net_arch": [], "share_features_extractor": False},
    ],
)
def test_an_exported_bot_picks_the_models_actions(policy, tmp_path):
    env = dreadzoo.gym_env(GAME)
    model = MaskablePPO("MlpPolicy", env, policy_kwargs={**policy, "ortho_init": False}, seed=0)
    export_bot(model, GAME, tmp_path / "greedy", deterministic=True)
    export_bot(model, GAME, tmp_path / "sampling")
    greedy, sampling = (dreadzoo.load_bot(GAME, tmp_path / n, 0) for n in ("greedy", "sampling"))
    observation, _ = env.reset(seed=0)
    for _ in range(100):
        view, mask = env.view(), env.action_masks()
        assert greedy.act(view) == model.predict(observation, None, None, True, mask)[0]
        seen = torch.tensor(observation)[None]
        probs = model.policy.get_distribution(seen, mask).distribution.probs[0].detach()
        np.testing.assert_allclose(sampling.probabilities(view), probs, atol=1e-5)
        assert greedy.value(view) == pytest.approx(
            model.policy.predict_values(seen).item(), abs=1e-5
        )
        observation, _, terminated, truncated, _ = env.step(sampling.act(view))
        if terminated or truncated:
            observation, _ = env.reset()


class Doubling(FlattenExtractor):
    def forward(self, observations):
        return 2 * observations


def with_policy(**policy):
    return MaskablePPO("MlpPolicy", vec_env(GAME, 1), policy_kwargs=policy)


@pytest.mark.parametrize(
    ("model", "cause"),
    [
        (lambda: PPO("MlpPolicy", vec_env(GAME, 1)), "it is a PPO, not a MaskablePPO"),
        (lambda: with_policy(activation_fn=torch.nn.GELU), "its activation is GELU"),
        (lambda: with_policy(features_extractor_class=Doubling), "extractor is a Doubling"),
        (lambda: MaskablePPO("MlpPolicy", VecNormalize(vec_env(GAME, 1))), "VecNormalize"),
        (lambda: MaskablePPO("MlpPolicy", vec_env("kuhn_poker", 1)), f"but {GAME}_v1 has"),
    ],
)
def test_what_a_bot_file_cannot_hold_is_refused(model, cause, tmp_path):
    with pytest.raises(ValueError, match=f"cannot export the model: .*{cause}"):
        export_bot(model(), GAME, tmp_path / "bot")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("norm_obs", [True, False])
def test_a_loaded_model_gives_away_that_its_observations_were_normalised(tmp_path, norm_obs):
    envs = VecNormalize(vec_env("kuhn_poker", 8), norm_obs=norm_obs)
    MaskablePPO("MlpPolicy", envs, n_steps=8, n_epochs=1, seed=0).learn(1).save(tmp_path / "model")
    model = MaskablePPO.load(tmp_path / "model")
    if norm_obs:
        with pytest.raises(ValueError, match="VecNormalize"):
            export_bot(model, "kuhn_poker", tmp_path / "bot")
    else:
        export_bot(model, "kuhn_poker", tmp_path / "bot")
        assert dreadzoo.load_bot("kuhn_poker", tmp_path / "bot").policy.critic is None


@pytest.mark.parametrize("observation", ["raw", "assisted", "v0"])
def test_an_exported_bot_names_the_values_that_its_model_observed(tmp_path, observation):
    envs = vec_env(GAME, 1, observation=observation)
    export_bot(MaskablePPO("MlpPolicy", envs), GAME, tmp_path / "bot")
    assert dreadzoo.load_bot(GAME, tmp_path / "bot").observation_names == envs.observation_names


def test_a_vec_env_takes_no_render_mode_but_none():
    assert vec_env("kuhn_poker", 2, render_mode=None).reset().shape == (2, 7)
    with pytest.raises(ValueError, match="does not render"):
        vec_env("kuhn_poker", 2, render_mode="human")


def learner(seed=0, **sb3):
    return make_learner(algo="sb3", seed=seed, sb3=sb3)


def test_earlier_selves_take_the_opponents_seats_in_turn():
    own = learner(opponents="past", past_selves=2, past_every=512)
    networks = [own.policy()]
    for steps_done in range(0, 1024, 256):
        own.advance(steps_done)
        networks.append(own.policy())
    bots = own._env._games.batch._seating.lineup._bots[-2:]
    seated = [bot.policy.biases[-1].tolist() for bot in bots]
    assert seated == [networks[4].biases[-1].tolist(), networks[2].biases[-1].tolist()]
    assert seated[0] != seated[1]


def test_weights_optimiser_and_earlier_selves_are_restored():
    settings = {"opponents": {"player": ["past", "random"]}, "past_every": 1}
    first, second = learner(0, **settings), learner(1, **settings)
    first.advance(0)
    second.restore(first.state())
    assert {name.partition(".")[0] for name in first.state()} == {"network", "optimiser", "past"}
    np.testing.assert_equal(second.state(), first.state())


@pytest.mark.parametrize(
    ("sb3", "cause"),
    [
        ({"n_step": 3}, "unknown key 'n_step'"),
        ({"batch_size": 100}, r"batch_size \(100\) must .* divide num_envs x n_steps \(256\)"),
        ({"opponents": "genius"}, "unknown bot 'genius'"),
        ({"agent": "dealer"}, "unknown agent or role 'dealer'"),
    ],
)
def test_wrong_settings_are_refused_before_anything_is_written(sb3, cause, tmp_path):
    with pytest.raises(ValueError, match=cause):
        dreadzoo_training.train("kuhn_poker", algo="sb3", sb3=TINY | sb3, out=tmp_path / "run")
    assert not (tmp_path / "run").exists()


def test_a_run_resumes_logs_and_beats_random_play(tmp_path):
    settings = {"algo": "sb3", "sb3": TINY | {"opponents": "random"}, "quiet": True}
    dreadzoo_training.train("kuhn_poker", steps=2048, out=tmp_path, **settings)
    bot = dreadzoo_training.train("kuhn_poker", steps=8192, out=tmp_path, resume=True, quiet=True)
    with (tmp_path / "progress.csv").open() as file:
        steps = [int(row["steps"]) for row in csv.DictReader(file)]
    assert steps == list(range(256, 8193, 256))
    scores = dreadzoo.evaluate("kuhn_poker", {"player_0": bot}, opponents="random", games=4000)
    assert scores.score("player_0").mean_return > 0.25  # Random play earns 0, and the best 0.46.


@pytest.mark.soak
@pytest.mark.parametrize(
    ("game", "role", "settings"),
    [
        (GAME, "player", {"options": {"difficulty": "easy"}, "shaping": 1.0}),
        ("dead_by_daylight", "killer", {"sb3": {"agent": "killer", "opponents": "random"}}),
    ],
)
def test_the_documented_commands_beat_random_play(game, role, settings, tmp_path):
    bot = dreadzoo_training.train(game, algo="sb3", steps=500_000, out=tmp_path, **settings)
    trained, random = (
        dreadzoo.evaluate(game, {role: each}, opponents="random", **settings.get("options", {}))
        for each in (bot, "random")
    )
    assert trained.score(role).wins.low > random.score(role).wins.high

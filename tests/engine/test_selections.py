"""The observations that can be selected, their layouts, and the versions that stand for them."""

from importlib import import_module
from pathlib import Path

import gymnasium
import numpy as np
import pytest

import dreadzoo
from dreadzoo.adapters.registration import library_id

STORED = Path(__file__).parents[1] / "compatibility" / "stored" / "0.1"
SHIPPED = [game for game in dreadzoo.list_games() if game != "kuhn_poker"]
every_game = pytest.mark.parametrize("game", SHIPPED)


@every_game
def test_the_selections_are_parts_of_one_list(game):
    raw, assisted, memoryless = (
        dreadzoo.env(game, observation=name) for name in ("raw", "assisted", "memoryless")
    )
    facts = raw.observation_names
    assert dreadzoo.env(game).observation_names == facts == assisted.observation_names[: len(facts)]
    assert set(memoryless.observation_names) <= set(facts)
    for group in assisted.observation_layout.values():
        assert {feature.estimate for feature in group.features} == {group.slice.start >= len(facts)}
    assert len(assisted.observation_names) > len(facts)


@every_game
def test_raw_computes_no_estimate(game, monkeypatch):
    env = dreadzoo.env(game)
    monkeypatch.setitem(vars(env.variant.kernels), "estimate", None)
    env.reset(seed=0)
    assert env.last()[0]["observation"].any()
    with pytest.raises(TypeError):
        env.view().observe("assisted")


@every_game
def test_the_names_of_version_0_stand_for_its_observation(game):
    envs = [
        dreadzoo.env(f"{game}_v0"),
        dreadzoo.env(game, observation="v0"),
        import_module(f"dreadzoo.{game}_v0").env(),
        gymnasium.make(library_id(f"{game}_v0")).unwrapped,
    ]
    assert len({env.observation_names for env in envs}) == 1
    env = envs[0]
    env.reset(seed=0)
    joined = np.concatenate([env.observe(agent)["observation"] for agent in env.agents])
    np.testing.assert_array_equal(env.state(), joined)
    assert (env.metadata["name"], env.state_layout) == (f"{game}_v0", None)
    assert import_module(f"dreadzoo.{game}_v1").env().metadata["name"] == f"{game}_v1"


@every_game
def test_pointers_and_actions_name_entities_that_exist(game):
    batch = dreadzoo.batch_env(game, 16, seed=0, observation="assisted")
    layout, step = batch.observation_layout, batch.reset()
    targets = [target for target in layout.action_targets if target]
    assert len(layout.action_targets) == len(batch.action_names)
    assert targets
    assert all(entity < layout[group].shape[0] for group, entity in targets)
    for _ in range(200):
        step = batch.step(batch.sample_actions())
        for name, values in layout.split(step.observation).items():
            for feature in layout[name].features:
                own = values[..., feature.columns]
                if feature.of:
                    np.testing.assert_allclose(
                        own * feature.of, np.rint(own * feature.of), atol=1e-3
                    )
                if feature.kind == "pointer":
                    named = np.rint(own.max() * feature.of) if feature.of else own.shape[-1]
                    assert named <= layout[feature.points_at].shape[0], (name, feature.name)


@every_game
def test_the_state_holds_what_no_seat_sees(game):
    batch = dreadzoo.batch_env(game, 1, seed=0)
    batch.reset()
    for _ in range(20):
        batch.step(batch.sample_actions())
    worlds = batch.views().resample(30, seed=0)
    groups = batch.state_layout.split(worlds.state())
    varied = {name for name, values in groups.items() if (values != values[0]).any()}
    assert varied
    assert all(name.startswith(("secrets", "hidden")) for name in varied)
    assert dreadzoo.env(game).state_space.shape == (len(batch.state_layout.names),)


@every_game
@pytest.mark.parametrize("observation", ["raw", "assisted", "memoryless", "v0"])
def test_a_bot_reads_its_own_values_in_any_environment(game, observation):
    bot = dreadzoo.load_bot(game, "trained", seed=0)
    envs = dreadzoo.env(game, observation=observation), dreadzoo.env(game)
    for env in envs:
        env.reset(seed=0)
    np.testing.assert_array_equal(*(bot.probabilities(env.view()) for env in envs))


def test_an_array_of_the_wrong_size_names_the_keyword_to_add():
    bot = dreadzoo.load_bot("fear_of_the_dark", STORED / "fear_of_the_dark" / "bot.safetensors")
    step = dreadzoo.batch_env("fear_of_the_dark", 2, seed=0).reset()
    with pytest.raises(ValueError, match=r'size of observation="raw"; .* with observation="v0"'):
        bot.act_batch(step.observation, step.action_mask)
    step = dreadzoo.batch_env("fear_of_the_dark", 2, seed=0, observation="assisted").reset()
    assert step.action_mask[[0, 1], bot.act_batch(step.observation, step.action_mask)].all()

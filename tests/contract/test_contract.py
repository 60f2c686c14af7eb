"""What every registered game promises."""

import copy
import os
import pickle
import random
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import dreadzoo
from dreadzoo.bots.base import act_rows
from dreadzoo.engine.runtime.rows import state_of
from dreadzoo.engine.runtime.position_file import named_state
from tests.contract.checks import check_next_asked_is_public, check_resampling
from tests.contract.variants import covering, every_game, every_variant
from tests.support.play import positions, soak

both_bots = pytest.mark.parametrize("bot", ["random", "scripted"])


@every_variant
@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
def test_pettingzoo_api_and_seeding(game, options):
    api_test(dreadzoo.env(game, **options, max_decisions=150), num_cycles=100)
    seed_test(lambda: dreadzoo.env(game, **options), num_cycles=30)


@every_variant
@both_bots
def test_the_mask_is_exactly_the_legal_actions(game, options, bot):
    chooser = random.Random(0)
    for position, _ in positions(game, options, bot, limit=150):
        mask, before = position.observe(position.agent)["action_mask"], position._memory.tobytes()
        assert mask.dtype == np.int8
        assert position.legal_actions() == np.flatnonzero(mask).tolist() != []
        for action in position.legal_actions():
            after = position.clone()
            after.apply(action)
            after._variant.kernels.check((after._memory, after._variant.content))
        with pytest.raises(ValueError, match="legal: "):
            position.apply(chooser.choice(np.flatnonzero(mask == 0)))
        assert position._memory.tobytes() == before
        for other in set(position.agents) - {position.agent}:
            assert position.view(other).legal_actions() == [0]


@every_variant
@both_bots
def test_observations_stay_in_range_and_tell_questions_apart(game, options, bot):
    batch = dreadzoo.batch_env(game, num_envs=16, seed=1, **options)
    player, rows, masks = dreadzoo.load_bot(game, bot, seed=1), np.arange(16), {}
    step = batch.reset()
    for _ in range(600):
        assert 0 <= step.observation.min() <= step.observation.max() <= 1
        for seen, mask in zip(step.observation, step.action_mask, strict=True):
            earlier = masks.setdefault(hash(seen.tobytes()), mask.tobytes())
            if earlier != mask.tobytes():
                differing = np.array(batch.action_names)[np.frombuffer(earlier, np.int8) != mask]
                pytest.fail(f"two questions look alike, but only one allows each of {differing}")
        step = batch.step(act_rows(player, batch, rows))
        last = batch.final_observations(np.flatnonzero(step.terminated | step.truncated))
        assert ((last >= 0) & (last <= 1)).all()


@every_variant
@both_bots
def test_games_keep_their_invariants(game, options, bot):
    assert soak(game, options, games=24, bot=bot).total() == 24


@every_variant
@both_bots
def test_uncompiled_compiled_aec_and_batch_agree(game, options, bot):
    options = {**options, "shaping": 0.5, "max_decisions": 60 if bot == "random" else 150}
    envs = [dreadzoo.env(game, **options, compiled=compiled) for compiled in (True, False)]
    batch = dreadzoo.batch_env(game, num_envs=1, seed=3, **options)
    bots = [dreadzoo.load_bot(game, bot, seed=4) for _ in envs]
    step = batch.reset()
    for env in envs:
        env.reset(seed=3)
    for _ in range(200):
        (action,) = {player.act(env.view()) for player, env in zip(bots, envs, strict=True)}
        for env in envs:
            assert env.position()._memory.tobytes() == batch._states.tobytes()
            assert env.agent_selection == batch.agents[step.seat[0]]
            seen = env.observe(env.agent_selection)
            np.testing.assert_array_equal(seen["observation"], step.observation[0])
            np.testing.assert_array_equal(seen["action_mask"], step.action_mask[0])
            env.step(action)
        step = batch.step([action])
        for env in envs:
            np.testing.assert_allclose(list(env.rewards.values()), step.rewards[0], atol=1e-6)
            assert set(env.terminations.values()) == {step.terminated[0]}
            assert set(env.truncations.values()) == {step.truncated[0]}
            if step.terminated[0] or step.truncated[0]:
                last = [env.observe(agent)["observation"] for agent in env.agents]
                np.testing.assert_array_equal(last, batch.final_observations(0)[0])
                env.reset()


@every_variant
@both_bots
def test_resampling_keeps_knowledge_and_forgets_the_rest(game, options, bot):
    assert check_resampling(game, options, bot), "resampling never varied a secret"


@every_variant
@both_bots
def test_who_is_asked_depends_on_public_facts(game, options, bot):
    check_next_asked_is_public(game, options, bot)


@every_variant
def test_a_saved_position_opens_and_goes_on_alike(game, options, tmp_path):
    for turn, (position, action) in enumerate(positions(game, options, "scripted", limit=160)):
        if turn % 53 == 0:
            position.save(tmp_path / "position.json")
            pair = position.clone(), dreadzoo.load_position(tmp_path / "position.json")
            variant = position._variant
            one, other = (named_state(variant, state_of(variant, each._memory)) for each in pair)
            assert one == other
            for each in pair:
                each.apply(action)
            assert pair[0]._memory.tobytes() == pair[1]._memory.tobytes()


@every_game
@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])
def test_copies_are_independent_and_continue_identically(game, duplicate):
    env, bot = dreadzoo.env(game), dreadzoo.load_bot(game, "scripted", seed=0)
    env.reset(seed=5)
    for _ in range(40):
        twin, clone, copied = duplicate(env), env.position().clone(), duplicate(env.position())
        before, action = env.position()._memory.tobytes(), bot.act(env.view())
        twin.step(action)
        clone.apply(action)
        copied.apply(action)
        assert env.position()._memory.tobytes() == before
        env.step(action)
        assert (
            len({p._memory.tobytes() for p in (env.position(), twin.position(), clone, copied)})
            == 1
        )
        if clone.done:
            env.reset()
            twin.reset()
            assert env.position()._memory.tobytes() == twin.position()._memory.tobytes()


@every_game
def test_threads_do_not_change_the_games(game):
    batches = [
        dreadzoo.batch_env(game, num_envs=7, seed=2, threads=threads, skip_forced=True)
        for threads in (1, 3)
    ]
    steps = [batch.reset() for batch in batches]
    for _ in range(200):
        for name, array in vars(steps[0]).items():
            np.testing.assert_array_equal(array, getattr(steps[1], name))
        steps = [batch.step(batch.sample_actions()) for batch in batches]


@every_game
def test_progress_runs_from_zero_to_one(game):
    batch = dreadzoo.batch_env(game, num_envs=8, seed=0, shaping=1.0)
    bot, shaped = dreadzoo.load_bot(game, "scripted", seed=0), False
    batch.reset()
    for _ in range(500):
        step = batch.step(act_rows(bot, batch, np.arange(8)))
        assert 0 <= batch._reports["progress"].min() <= batch._reports["progress"].max() <= 1
        ended = np.flatnonzero(step.terminated)
        step.rewards[ended] -= batch.final_returns(ended)
        shaped |= step.rewards.max() > 1e-4
    assert shaped, "progress never rose"


@every_game
def test_global_random_generators_are_left_alone(game):
    before = random.getstate(), np.random.get_state()[1].tolist()
    env = dreadzoo.env(game)
    env.reset()
    env.step(dreadzoo.load_bot(game, "random").act(env.view()))
    env.view().resample()
    assert (random.getstate(), np.random.get_state()[1].tolist()) == before


@every_game
def test_the_stored_transcript(game):
    """`UPDATE_TRANSCRIPTS=1` writes it anew, so that a rule change shows as a diff."""
    lines = []
    for turn, (position, action) in enumerate(positions(game, {}, "scripted", seed=7, limit=150)):
        view = position.view()
        lines += [view.text()] if turn % 50 == 0 else [f"  {event}" for event in view.events()]
        lines.append(
            f"{turn} {view.agent}: {view.action_name(action)} of {len(view.legal_actions())}"
        )
    lines.append(position.view(position.agents[0]).text())
    text, path = "\n".join(lines) + "\n", Path(__file__).parent / "transcripts" / f"{game}.txt"
    if os.environ.get("UPDATE_TRANSCRIPTS"):
        path.write_text(text, encoding="utf-8")
    assert text == path.read_text(encoding="utf-8")


@every_game
@pytest.mark.soak
def test_a_hundred_thousand_random_games(game):
    variants = covering(game)
    each = -(-100_000 // len(variants))
    played = sum(soak(game, options, each, seed=11).total() for options in variants)
    assert played >= 100_000

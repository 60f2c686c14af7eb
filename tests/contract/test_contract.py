"""What every registered game promises."""

import os
import random
from pathlib import Path

import numpy as np
import pytest

import dreadzoo
from dreadzoo.testing import CHECKS, leaks
from tests.contract.variants import covering, every_game, every_variant
from tests.support.play import positions, soak

both_bots = pytest.mark.parametrize("bot", ["random", "scripted"])
OF_THE_ENGINE = [name for name in CHECKS if name.startswith(("copies", "each_row", "threads"))]
"""No option can change how these come out."""
RESAMPLING = "resampling_keeps_knowledge_and_forgets_the_rest"


@every_variant
@both_bots
@pytest.mark.parametrize(
    "check", [name for name in CHECKS if name not in (*OF_THE_ENGINE, RESAMPLING)]
)
def test_in_every_variant(check, game, options, bot):
    CHECKS[check](game, options, bot)


@every_game
@both_bots
@pytest.mark.parametrize("check", OF_THE_ENGINE)
def test_in_every_game(check, game, bot):
    CHECKS[check](game, {}, bot)


@every_variant
@both_bots
def test_resampling_keeps_knowledge_and_varies_the_rest(game, options, bot):
    assert leaks.resampling_varies(game, options, bot), "resampling never varied a secret"


@every_game
@pytest.mark.parametrize("observation", ["assisted", "memoryless", "v0"])
def test_every_selection_passes_the_contract(game, observation):
    for check in CHECKS:
        if check.startswith(("pettingzoo", "each_row_equals", "a_view", "sparse")):
            CHECKS[check](game, {"observation": observation}, "random")


@every_game
def test_progress_runs_from_zero_to_one(game):
    batch = dreadzoo.batch_env(game, num_envs=8, seed=0, shaping=1.0)
    bot, shaped = dreadzoo.load_bot(game, "scripted", seed=0), False
    batch.reset()
    for _ in range(500):
        step = batch.step(bot.act_many(batch.views()))
        progress = batch.positions().progress
        assert 0 <= progress.min() <= progress.max() <= 1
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

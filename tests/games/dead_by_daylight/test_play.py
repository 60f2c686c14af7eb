"""Whole games: everything gets used, can be put into words, and the bots do their jobs."""

import numpy as np
import pytest

import dreadzoo
from dreadzoo import Outcome
from dreadzoo.engine import members
from dreadzoo.engine.compiler.records import dtype_of
from dreadzoo.engine.runtime.rows import state_of
from dreadzoo.games.dead_by_daylight.state import Happened, Question, State
from dreadzoo.games.dead_by_daylight.vocabulary import Perk, Power
from tests.games.dead_by_daylight.trial import GAME
from tests.support.play import positions, records, soak
from tests.support.scene import Scene


def used_in_soak(bot, games):
    """What the public events show being used, over seeded games in each mode."""
    seen = {kind: set() for kind in (Happened.PERK_USED, Happened.POWER_USED, Happened.ITEM_USED)}

    def watch(states):
        events = states["table"]["events"][:, :24]
        for kind, found in seen.items():
            these = events[events["kind"] == kind]
            found.update(zip(these["target"].tolist(), these["amount"].tolist(), strict=True))

    for mode in ("adept", "bloodweb"):
        soak(GAME, {"mode": mode}, games, bot=bot, watch=watch)
    return seen


def test_every_perk_power_and_use_of_an_item_is_seen_in_random_play():
    seen, content = used_in_soak("random", 256), Scene(GAME).content
    assert {perk for perk, _ in seen[Happened.PERK_USED]} == set(Perk)
    assert {power for power, _ in seen[Happened.POWER_USED]} == set(Power)
    uses = {(item, use) for item, card in enumerate(content.items) for use in members(card.uses)}
    assert seen[Happened.ITEM_USED] == uses


def test_the_scripted_bots_use_every_power_every_item_and_most_perks():
    seen = used_in_soak("scripted", 256)
    assert len(seen[Happened.POWER_USED]) == 6
    assert len({item for item, _ in seen[Happened.ITEM_USED]}) == 10
    assert len(seen[Happened.PERK_USED]) >= 50


def test_every_question_and_event_is_put_into_plain_words():
    questions, events = set(), set()
    batch = dreadzoo.batch_env(GAME, num_envs=64, seed=0, mode="bloodweb", table_talk=True)
    batch.reset()
    for _ in range(1500):
        tables = records(batch).view(dtype_of(State))["table"]
        for row, (question, event) in enumerate(
            zip(tables["question"]["kind"], tables["events"]["kind"][:, :8], strict=True)
        ):
            news = {
                (
                    question,
                    tables["choice"]["first_action"][row],
                    tables["windows"]["trigger"][row, tables["window_depth"][row]],
                )
            }
            if news - questions or set(event) - events:
                questions |= news
                events |= set(event)
                view = batch.view(row)
                known, game = view._knowledge(), batch.variant.game
                labels = [game.label(known, *game.action_parts[a]) for a in view.legal_actions()]
                assert "_" not in "".join(
                    [game.prompt(known), game.describe(known), *labels, *view.events()]
                )
        batch.step(batch.sample_actions())
    assert {question for question, *_ in questions} == set(Question)
    private = {Happened.PERK_PICKED, Happened.PLANNED_CARD, Happened.ITEM_SEEN}
    assert set(Happened) - events <= private | {Happened.GATE_OPENED, Happened.ITEMS_RESHUFFLED}


@pytest.mark.parametrize("side", ["killer", "survivor"])
@pytest.mark.parametrize(("bot", "least"), [("scripted", 0.9), ("trained", 0.8)])
def test_the_bots_beat_random_opponents(bot, least, side):
    other = "survivor" if side == "killer" else "killer"
    result = dreadzoo.evaluate(GAME, {side: bot, other: "random"}, games=200, seed=0)
    assert result.score(side).wins.rate >= least


@pytest.mark.parametrize("options", [{}, {"mode": "devout", "players": 3}])
def test_scripted_games_end_and_either_side_can_win(options):
    outcomes = soak(GAME, options, 256, bot="scripted")
    assert outcomes[Outcome.NONE] <= 2
    assert min(outcomes[Outcome.WIN], outcomes[Outcome.LOSS]) > 25


@pytest.mark.parametrize("mode", ["adept", "devout"])
def test_a_bot_that_takes_every_free_move_still_finishes(mode):
    batch = dreadzoo.batch_env(GAME, num_envs=32, seed=0, mode=mode)
    free = ("perk.", "use_item.", "answer.", "interact.startle_crow", "interact.search_chest")
    liking = [2 * name.startswith(free) - (name == "pass") + 2 for name in batch.action_names]
    step, noise, ended = batch.reset(), np.random.default_rng(0), np.zeros(32, bool)
    while not ended.all():
        scores = step.action_mask * (liking + noise.random(step.action_mask.shape))
        step = batch.step(scores.argmax(axis=1))
        assert not step.truncated.any()
        ended |= step.terminated


@pytest.mark.parametrize("agent", ["survivor_0", "killer_0"])
def test_scripted_planning_is_random(agent):
    varied = 0
    for seed in range(8):
        for position, _ in positions(GAME, {}, "scripted", seed, limit=60):
            table = state_of(position._variant, position._memory).table
            if position.agent == agent and table.question.kind == Question.PLAN:
                bot = dreadzoo.load_bot(GAME, "scripted", seed=seed)
                varied += len({bot.act(position.view()) for _ in range(12)}) > 1
    assert varied >= 5

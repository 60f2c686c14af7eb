"""Guesses at the cards that lie face down in Dead by Daylight."""

import numpy as np
import pytest

import dreadzoo
from dreadzoo.bots.guesses import Guesses
from dreadzoo.engine.compiler.records import dtype_of
from dreadzoo.games.dead_by_daylight.state import Phase, State
from tests.support.play import records

GAME, GAMES, WORLDS = "dead_by_daylight", 16, 4


def states(batch):
    return records(batch).view(dtype_of(State))


def watched_games(steps, bot="trained:assisted", **options):
    """At each step the games, and worlds of the asked seats without and with their guesses."""
    batch = dreadzoo.batch_env(GAME, GAMES, seed=0, skip_forced=True, **options)
    player, random = dreadzoo.load_bot(GAME, bot, seed=0), np.random.default_rng(0)
    guesses = Guesses(dreadzoo.load_bot(GAME, "trained:assisted"))
    batch.reset()
    for step in range(steps):
        views = batch.views()
        guesses.update(views, random)
        plain, guessed = (views.resample(WORLDS, seed=step) for _ in range(2))
        guesses.lay_into(guessed, views, random)
        yield batch, plain, guessed
        batch.step(player.act_many(views))


def test_the_survivors_guess_the_killers_first_card_far_more_often_than_chance():
    right = []
    for batch, *worlds in watched_games(100):
        truth = states(batch).repeat(WORLDS)
        asked = truth["table"]["question"]["seat"]
        hidden = (truth["table"]["phase"] == Phase.SURVIVORS) & (asked > 0)
        real, *dealt = (
            each["secrets"]["pieces"]["plan"][hidden, 0, 0, 0]
            for each in (truth, *map(states, worlds))
        )
        right += list(np.equal(dealt, real).T)
    plain, guessed = np.mean(right, axis=0)
    assert plain == pytest.approx(1 / 5, abs=0.05)
    assert guessed > 0.5


@pytest.mark.parametrize(
    "options", [{}, {"players": 3, "mode": "devout"}, {"players": 4, "mode": "bloodweb"}], ids=str
)
def test_a_world_with_a_guess_is_legal_and_agrees_with_the_view(options):
    """Random play seldom does what was guessed, so many guesses have to give way."""
    changed = 0
    for batch, plain, guessed in watched_games(200, "random", **options):
        guessed.check()
        views, rows = batch.views(), np.arange(len(guessed))
        seats = views.seat.repeat(WORLDS)
        before, after = states(plain), states(guessed)
        assert (before["table"] == after["table"]).all()
        assert (before["secrets"][rows, seats] == after["secrets"][rows, seats]).all()
        changed += (before["secrets"] != after["secrets"]).any()
    assert changed > 100


def test_the_cards_that_were_really_set_never_change_a_guess():
    batch = dreadzoo.batch_env(GAME, GAMES, seed=0, skip_forced=True)
    network = dreadzoo.load_bot(GAME, "trained:assisted", seed=0)
    honest, fooled = ((Guesses(network), np.random.default_rng(0)) for _ in range(2))

    def guessing(guesses, random):
        views = batch.views()
        guesses.update(views, random)
        worlds = views.resample(WORLDS, seed=0)
        guesses.lay_into(worlds, views, random)
        return records(worlds).tobytes()

    batch.reset()
    for step in range(60):
        truth, first = records(batch).copy(), guessing(*honest)
        records(batch)[:] = records(batch.views().resample(1, seed=step))
        assert guessing(*fooled) == first
        records(batch)[:] = truth
        batch.step(network.act_many(batch.views()))


def test_a_guess_from_another_round_is_not_used():
    batch = dreadzoo.batch_env(GAME, GAMES, seed=0, skip_forced=True)
    batch.reset()
    network, random = dreadzoo.load_bot(GAME, "trained:assisted", seed=0), np.random.default_rng(0)
    guesses = Guesses(network)
    while len(rows := np.flatnonzero(states(batch)["table"]["round"] < 2)):
        guesses.update(batch.views(rows), random)
        batch.step(network.act_many(batch.views(rows)), rows)
    while len(rows := np.flatnonzero(states(batch)["table"]["phase"] != Phase.SURVIVORS)):
        batch.step(network.act_many(batch.views(rows)), rows)
    plain, guessed = (batch.views().resample(WORLDS, seed=0) for _ in range(2))
    guesses.lay_into(guessed, batch.views(), random)
    assert records(guessed).tobytes() == records(plain).tobytes()

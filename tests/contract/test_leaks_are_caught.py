"""Kuhn poker with a leak put in on purpose must fail the checks that the real games pass."""

from dataclasses import replace

import pytest

import kuhn_poker as kuhn
from dreadzoo import engine
from dreadzoo.engine.core import registry
from dreadzoo.testing import check_game
from dreadzoo.testing.leaks import check_next_asked_is_public, check_resampling, resampling_varies
from tests.support.scene import Scene
from tests.support.secrets import assert_secret_kept

PLAIN = {"compiled": False}


@pytest.fixture
def variant_of_kuhn(monkeypatch):
    def make(**changes):
        monkeypatch.setitem(
            registry._games, "leaky_v0", replace(kuhn.GAME, name="leaky", **changes)
        )
        return "leaky"

    return make


def pair(game, *actions):
    """Player 0 holds the Queen in both; player 1 the Jack in one and the King in the other."""
    scenes = []
    for rival in (0, 1):
        scene = Scene(game).clear_agenda().rig(kuhn.Card.QUEEN, rival)
        scene.call(scene.variant.game.setup, scene.state, scene.content)
        scenes.append(scene.play(*actions))
    return scenes


def test_the_real_game_keeps_its_secret():
    assert_secret_kept(*pair("kuhn_poker"), known_to={"player_1"})
    assert_secret_kept(*pair("kuhn_poker", "pass"), known_to={"player_1"})


def test_a_secret_written_to_the_table_is_caught(variant_of_kuhn):
    def setup(state, content):
        kuhn.setup(state, content)
        engine.announce(state.table, kuhn.Happened.DEALT, 1, state.secrets[1].card)

    with pytest.raises(AssertionError, match=r"player_0 can tell .* events, text"):
        assert_secret_kept(*pair(variant_of_kuhn(setup=setup)), known_to={"player_1"})


def test_a_secret_betrayed_by_who_is_asked_is_caught(variant_of_kuhn):
    def skip_the_jack(state, content):
        seat = state.table.turns % 2
        if seat == 1 and state.secrets[1].card == kuhn.Card.JACK:
            seat = 0
        engine.ask(state.table, kuhn.Question.BET_OR_PASS, seat)

    game = variant_of_kuhn(start_round=skip_the_jack)
    with pytest.raises(AssertionError, match=r"player_0 can tell .* agent to act"):
        assert_secret_kept(*pair(game, "pass"), known_to={"player_1"})
    with pytest.raises(AssertionError, match="who is asked"):
        check_next_asked_is_public(game, PLAIN, "random")


def test_a_secret_that_its_owner_cannot_see_is_caught(variant_of_kuhn):
    game = variant_of_kuhn(observe=lambda *arguments: None)
    with pytest.raises(AssertionError, match="player_1 does not observe it"):
        assert_secret_kept(*pair(game), known_to={"player_1"})


def test_resampling_that_changes_what_the_seat_knows_is_caught(variant_of_kuhn):
    game = variant_of_kuhn(redeal=lambda state, content, seat: kuhn.setup(state, content))
    with pytest.raises(AssertionError, match="can tell the positions apart"):
        check_resampling(game, PLAIN, "random")


def test_resampling_that_varies_nothing_is_caught(variant_of_kuhn):
    def redeal(state, content, seat):
        engine.clear(state.hidden.stream)
        kuhn.redeal(state, content, seat)

    assert not resampling_varies(variant_of_kuhn(redeal=redeal), PLAIN, "random")


def test_one_call_passes_the_real_game_and_names_what_another_breaks(variant_of_kuhn):
    check_game("kuhn_poker")
    game = variant_of_kuhn(redeal=lambda state, content, seat: kuhn.setup(state, content))
    with pytest.raises(AssertionError) as failure:
        check_game(game, **PLAIN)
    assert "- resampling keeps knowledge and forgets the rest: " in str(failure.value)
    assert "- a view batch shows no secret: " in str(failure.value)
    assert "threads" not in str(failure.value)

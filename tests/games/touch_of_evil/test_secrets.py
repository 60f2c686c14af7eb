"""What a seat cannot see changes nothing for it, and resampling keeps what it has seen."""

import pytest

from dreadzoo.engine.runtime.rows import state_of
from dreadzoo.games.touch_of_evil.state import Question
from tests.games.touch_of_evil.stage import HIT, MISS
from tests.support.secrets import assert_secret_kept

EVIL = "servant_of_darkness"
MOMENTS = {
    "a mystery card": lambda game: game.draw(0, "long_night"),
    "wounds": lambda game: game.dice(MISS, MISS, HIT, HIT).fight("thrall", seat=1).play("pass"),
    "a rival's lair": lambda game: game.showdown(0),
    "an action": lambda game: game.act(1, encountered=True),
}


@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.parametrize("card", ["not_tonight", "just_a_scratch", "false_trail", "keyhole"])
def test_a_hand_does_not_decide_who_is_asked(new, moment, card):
    games = [MOMENTS[moment](new().hero(1, funds=2, hand=[key])) for key in (card, "shortcut")]
    assert games[0].agent == "hero_1"
    assert_secret_kept(*games, known_to=["hero_1"])


def test_the_cards_of_a_draw_and_choose_are_private(new):
    games = [new().act(0).stack("fury", key).play("encounter") for key in ("slander", "eyewitness")]
    assert_secret_kept(*games, known_to=["hero_0"])


@pytest.mark.parametrize(
    ("mode", "known_to"), [("competitive", ["hero_0"]), ("teams", ["hero_0", "hero_1"])]
)
def test_a_lair_card_and_a_peek_stay_with_their_side(new, mode, known_to):
    def game():
        return new(mode=mode, players=4).hero(0, at="windmill", funds=13).act(0)

    lairs = [game().stack(key).play("buy_lair") for key in ("millstone", "den")]
    assert_secret_kept(*lairs, known_to=known_to)
    peeks = [game().secret("sophie", key).play("peek.sophie") for key in (EVIL, "coward")]
    assert_secret_kept(*peeks, known_to=known_to)


def test_an_unseen_secret_is_kept_from_all_and_accusers_are_asked_regardless(new):
    games = [new().secret("sophie", key).hero(1, funds=2) for key in (EVIL, "coward")]
    assert {game.showdown().play("pass").asked for game in games} == {(1, Question.ACCUSE)}
    assert_secret_kept(*games)


def test_a_quiet_peek_does_not_betray_a_reveal_immediately_secret(new):
    games = [new(advanced="secrets").secret("sophie", key) for key in ("on_the_hunt", EVIL)]
    for game in games:
        game.hero(0, hand=["keyhole"]).act(0).play("event.keyhole", "elder.sophie")
    assert_secret_kept(*games, known_to=["hero_0"])


def samples(game, agent):
    return [
        state_of(game.variant, game.position.resample(agent, seed=n)._memory) for n in range(40)
    ]


def test_resampling_keeps_peeked_secrets_and_redeals_the_rest(new):
    game = (
        new(advanced="secrets").secret("sophie", EVIL).hero(0, funds=2, lair="den", hand=["fury"])
    )
    game.act(0).play("peek.sophie")
    own, rivals = samples(game, "hero_0"), samples(game, "hero_1")
    assert {state.hidden.dealt[3] for state in own} == {game.card(EVIL)}
    assert {state.secrets[0].lairs[0] for state in own} == {game.card("den")}
    assert len({state.hidden.dealt[0] for state in own}) > 4

    guesses = {state.hidden.dealt[3] for state in rivals}
    assert len(guesses) > 3
    assert not guesses & {game.card("on_the_hunt"), game.card("hero_of_the_people")}
    assert all(state.secrets[0].known[3] == state.hidden.dealt[3] for state in rivals)
    assert len({state.secrets[0].lairs[0] for state in rivals}) > 4
    assert len({state.secrets[0].held for state in rivals}) > 4

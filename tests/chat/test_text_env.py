import pytest
from gymnasium.utils.env_checker import check_env

import dreadzoo
from tests.chat.models import Model


@pytest.mark.parametrize("game", ["kuhn_poker", "fear_of_the_dark"])
def test_it_passes_gymnasiums_checks(game):
    check_env(dreadzoo.text_env(game), skip_render_check=True)


def test_it_shows_the_chats_of_a_chat_bot_and_pays_as_gym_env_does():
    game, by_text, by_bot = "fear_of_the_dark", Model(), Model()
    env, plain = dreadzoo.text_env(game), dreadzoo.gym_env(game, skip_forced=True)
    bot = dreadzoo.ChatBot(game, by_bot)
    text, info = env.reset(seed=3)
    plain.reset(seed=3)
    assert text.startswith(dreadzoo.primer(game))
    ended = False
    while not ended:
        assert text.endswith(info["messages"][-1]["content"])
        text, reward, ended, _, info = env.step(by_text(info["messages"]))
        assert (reward, ended) == plain.step(bot.act(plain.view()))[1:3]
    assert by_text.chats == by_bot.chats
    assert (reward, info["outcome"], info["messages"]) == (-1, dreadzoo.Outcome.LOSS, [])
    assert "Game over." in text
    with pytest.raises(RuntimeError, match="call reset"):
        env.step("1")


def test_one_unusable_reply_is_asked_again_and_the_second_lets_the_fallback_move():
    env = dreadzoo.text_env("fear_of_the_dark", unusable_reward=-0.25)
    env.reset(seed=0)
    for _ in range(2):
        before = env.view().key()
        text, reward, _, _, info = env.step("Boo!")
        assert (reward, info["usable"], info["fallback"]) == (-0.25, False, False)
        assert env.view().key() == before and text.startswith("That is not one legal move.")
        _, reward, _, _, info = env.step("")
        assert (reward, info["usable"], info["fallback"]) == (-0.25, False, True)
        assert env.view().key() != before and len(info["messages"]) == 2


def test_a_truncated_game_says_so():
    env = dreadzoo.text_env("fear_of_the_dark", max_decisions=1)
    text, _, terminated, truncated, _ = env.step(Model()(env.reset(seed=0)[1]["messages"]))
    assert (terminated, truncated) == (False, True) and "stopped before its end" in text


def test_an_action_must_be_text():
    env = dreadzoo.text_env("kuhn_poker")
    env.reset(seed=0)
    with pytest.raises(ValueError, match="the text of a reply"):
        env.step(1)

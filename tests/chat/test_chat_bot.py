import copy
import json
import threading

import pytest

import dreadzoo
from dreadzoo import ChatBot, ChatCounts
from dreadzoo.bots.prompts import Conversation
from tests.chat.models import Model, offered
from tests.contract.variants import every_game
from tests.support.play import positions

PASS, BET = 1, 2


def dealt(game="kuhn_poker", **options):
    env = dreadzoo.env(game, **options)
    env.reset(seed=0)
    return env.position()


class Passes:
    def act(self, view):
        return PASS


def test_the_prompt_has_the_primer_of_the_mode_the_history_the_table_and_the_moves():
    model, view = Model(), dealt("fear_of_the_dark", rooms=2).view()
    ChatBot("fear_of_the_dark", model).act(view)
    system, user = model.chats[0]
    assert (system["role"], user["role"]) == ("system", "user")
    assert system["content"].startswith(dreadzoo.primer("fear_of_the_dark", rooms=2))
    assert [int(move[0]) for move in offered(model.chats[0])] == view.legal_actions()

    position = dealt()
    position.apply(BET)
    ChatBot("kuhn_poker", model).act(position.view())
    question = model.chats[1][1]["content"]
    assert "- player_1 is dealt the" in question and "- player_0 bets.\n" in question
    assert "The pot is 3 chips." in question and "2 bet: Call (Both cards are shown." in question
    assert "player_0 is dealt" not in question


@pytest.mark.filterwarnings("ignore:a call to the model failed")
@pytest.mark.parametrize(
    ("replies", "action", "counts"),
    [
        (["bet"], BET, ChatCounts(1, 1, 0, 0)),
        (["raise", "bet"], BET, ChatCounts(1, 2, 0, 0)),
        ([TimeoutError(), "bet"], BET, ChatCounts(1, 2, 1, 0)),
        (["", None, "bet"], PASS, ChatCounts(1, 2, 0, 1)),
        ([OSError(), OSError(), "bet"], PASS, ChatCounts(1, 2, 2, 1)),
    ],
)
def test_it_asks_once_more_and_then_falls_back(replies, action, counts):
    bot = ChatBot("kuhn_poker", Model(*replies), fallback=Passes())
    assert bot.act(dealt().view()) == action
    assert bot.counts() == counts


def test_the_second_call_shows_the_unusable_reply_and_the_legal_numbers():
    model = Model("raise")
    ChatBot("kuhn_poker", model).act(dealt().view())
    assert model.chats[1][:3] == [*model.chats[0], {"role": "assistant", "content": "raise"}]
    assert "Choose from: 1, 2." in model.chats[1][3]["content"]


def test_the_first_failed_call_warns_with_its_cause():
    bot = ChatBot("kuhn_poker", Model(*[OSError("no such model")] * 4))
    with pytest.warns(UserWarning, match="no such model") as caught:
        bot.act(dealt().view())
        bot.act(dealt().view())
    assert len(caught) == 1


def test_forced_moves_cost_no_call_and_lose_no_history():
    """The chats are those of a game in which nobody is asked for a forced move."""
    game, asked, skipped, forced = "fear_of_the_dark", Model(), Model(), 0
    for seed in range(6):
        env, bot = dreadzoo.gym_env(game), ChatBot(game, asked)
        env.reset(seed=seed)
        while not env.position().done:
            forced += len(env.view().legal_actions()) == 1 and bool(env.view().history())
            env.step(bot.act(env.view()))
        env, bot = dreadzoo.gym_env(game, skip_forced=True), ChatBot(game, skipped)
        env.reset(seed=seed)
        while not env.position().done:
            env.step(bot.act(env.view()))
    assert forced and asked.chats == skipped.chats


def test_the_calls_of_many_games_run_side_by_side():
    together = threading.Barrier(8, timeout=60)

    def complete(messages):
        together.wait()
        return "bet"

    bots = {"player_0": ChatBot("kuhn_poker", complete, concurrency=8)}
    result = dreadzoo.evaluate("kuhn_poker", bots, games=16, rotate=False)
    assert result.score("player_0").chat == ChatCounts(decisions=16, calls=16)


def test_each_game_gets_its_own_answer():
    def complete(messages):
        return "bet" if "You hold the King" in messages[1]["content"] else "pass"

    batch = dreadzoo.batch_env("kuhn_poker", 40, seed=0)
    batch.reset()
    expected = [BET if "King" in view.text() else PASS for view in batch.views()]
    assert ChatBot("kuhn_poker", complete).act_many(batch.views()).tolist() == expected


def test_an_evaluation_reports_its_own_fallbacks():
    def complete(messages):
        return "" if "You hold the Jack" in messages[1]["content"] else "bet"

    bot = ChatBot("kuhn_poker", complete, fallback=Passes())
    first, again = (dreadzoo.evaluate("kuhn_poker", {"player_0": bot}, games=60) for _ in range(2))
    counts = first.score("player_0").chat
    assert first == again and first.score("player_1").chat is None
    assert 0 < counts.fallbacks < counts.decisions == counts.calls - counts.fallbacks
    assert bot.counts().fallbacks == 2 * counts.fallbacks
    assert f"{counts.fallbacks} of {counts.decisions}" in str(first)
    stored = json.loads(first.to_json())["results"][0]["scores"][0]["chat"]
    assert stored["fallbacks"] == counts.fallbacks


def test_an_environment_with_a_chat_opponent_can_be_copied():
    env = dreadzoo.gym_env("kuhn_poker", opponents=ChatBot("kuhn_poker", lambda messages: ""))
    env.reset(seed=0)
    assert copy.deepcopy(env).step(BET)[1:3] == env.step(BET)[1:3]


def test_bad_input():
    async def later(messages):
        return "bet"

    for complete in ("a model", later):
        with pytest.raises(ValueError, match="plain function from messages to text"):
            ChatBot("kuhn_poker", complete)
    with pytest.raises(ValueError, match="must return the reply's text"):
        ChatBot("kuhn_poker", lambda messages: {"content": "bet"}).act(dealt().view())
    with pytest.raises(ValueError, match="this bot plays fear_of_the_dark"):
        ChatBot("fear_of_the_dark", Model()).act(dealt().view())


@every_game
def test_every_move_can_be_named_by_number_by_name_and_by_its_line(game):
    for turn, (position, _) in enumerate(positions(game, {}, "scripted", limit=200)):
        if turn % 5 == 0:
            chat = Conversation(position.view())
            moves = offered(chat.messages)
            assert [int(move[0]) for move in moves] == position.legal_actions()
            for number, name, rest in moves[:: 1 + len(moves) // 6]:
                for reply in (f"Move: {number}", name, f"{number} {name}: {rest}"):
                    assert chat.answer(reply) == int(number), reply

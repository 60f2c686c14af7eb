"""A prompt tells a seat nothing that it cannot know."""

from dataclasses import replace

import pytest

import dreadzoo
import kuhn_poker as kuhn
from dreadzoo import engine
from dreadzoo.engine.core import registry
from tests.chat.models import Model
from tests.contract.variants import every_variant
from tests.support.play import positions


def chats(position):
    """Both calls of a decision, since the first reply is unusable."""
    model = Model("")
    dreadzoo.ChatBot(position.game, model).act(position.view())
    return model.chats


def second_players_chats(game, **options):
    """Those of player 1 with the Queen, after a pass from the Jack or the King."""
    env, found = dreadzoo.env(game, **options), set()
    for seed in range(30):
        env.reset(seed=seed)
        env.step(kuhn.Act.PASS)
        if env.view().observation[kuhn.Card.QUEEN]:
            found.add(str(chats(env.position())))
    return found


@every_variant
def test_other_secrets_give_the_same_chat(game, options):
    asked = 0
    for turn, (position, _) in enumerate(positions(game, options, "scripted", limit=120)):
        if turn < 4 or turn % 11 == 0:
            own = chats(position)
            assert own == chats(position.resample(position.agent, seed=turn))
            asked += bool(own)
    assert asked


@pytest.mark.parametrize("leaks", [False, True])
def test_other_deals_give_the_same_history_unless_the_game_leaks(leaks, monkeypatch):
    def setup(state, content):
        kuhn.setup(state, content)
        if leaks:
            engine.announce(state.table, kuhn.Happened.DEALT, 0, state.secrets[0].card)

    monkeypatch.setitem(registry._games, "leaky_v0", replace(kuhn.GAME, name="leaky", setup=setup))
    assert len(second_players_chats("leaky", compiled=False)) == 1 + leaks

"""The examples for users' own algorithms learn, and stay short and public."""

import ast
from pathlib import Path

import pytest

import dreadzoo
import entity_transformer
import own_mappo
import own_ppo
import own_search

EXAMPLES = [own_ppo, own_mappo, own_search, entity_transformer]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.__name__)
def test_it_is_short_and_uses_public_names(example):
    source = Path(example.__file__).read_text("utf-8")
    assert len(source.splitlines()) < 150
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom):
            assert not node.module.startswith("dreadzoo")
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) == "dreadzoo":
            assert node.attr in dreadzoo.__all__


def test_ppo_learns():
    random, learnt = own_ppo.main(steps=60_000, rooms=2)
    assert learnt.wins.low > 2 * random.wins.high


@pytest.mark.extended
def test_mappo_learns():
    random, learnt = own_mappo.main()
    assert learnt.wins.low > random.wins.high


@pytest.mark.extended
def test_the_search_beats_its_network():
    network, search = own_search.main(rooms=2)
    assert search.wins.low > network.wins.high


@pytest.mark.extended
def test_the_transformer_learns():
    random, learnt = entity_transformer.main(rooms=3)
    assert learnt.wins.low > 3 * random.wins.high


@pytest.mark.parametrize("game", dreadzoo.list_games())
def test_the_transformer_fits_any_game(game):
    policy = entity_transformer.train(game, updates=1)
    batch = dreadzoo.batch_env(game, 2, seed=0)
    step = batch.reset()
    assert step.action_mask[[0, 1], policy.act_many(batch.views())].all()

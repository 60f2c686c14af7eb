import numpy as np
import pytest

import dreadzoo
from dreadzoo.bots.bot_file import VERSION, write_bot
from dreadzoo.bots.entities import Entities, EntitySpec
from dreadzoo.bots.mlp import Mlp
from dreadzoo.bots.tensor_file import read_tensors, write_tensors
from dreadzoo.engine.core.registry import find_game
from dreadzoo.engine.core.selections import select
from tests.bots.networks import random_layers
from tests.contract.variants import every_game


def encoder_policy(game):
    layout, random = select(game, "raw").layout, np.random.default_rng(0)
    spec = EntitySpec.of(layout, game.action_names, 3)
    weights = {name: random.normal(size=shape) for name, shape in spec.shapes(4, 4).items()}
    layers = random_layers([len(layout.names), 4, len(game.action_names)])
    return Mlp(layers, "tanh", entities=Entities(spec, weights))


def test_an_action_is_scored_by_its_target_and_by_what_points_at_that():
    """Two rooms with a number each, and a piece that stands in one. Actions 1 and 2 enter them."""
    where = {"start": 0, "stop": 1, "of": 2, "points_at": 0}
    rooms = {"name": "rooms", "start": 0, "entities": 2, "columns": 1, "coded": []}
    piece = {"name": "piece", "start": 2, "entities": 1, "columns": 1, "coded": [where]}
    blocks = [{"start": 1, "group": 0, "entities": [1, 0]}]
    spec = EntitySpec(width=1, groups=[rooms, piece], blocks=blocks)
    weights = {name: np.zeros(shape) for name, shape in spec.shapes(1, 1).items()}
    for name, value in {"embed_0": 1, "place_1": 1, "send_1_0": 10, "query": 2, "pool": 1}.items():
        weights[name] += value
    seen = np.array([[0.25, 0.5, 0], [0.25, 0.5, 0.5], [0.25, 0.5, 1]])
    pooled, embedded = spec.encode(np, weights, seen)
    scores = spec.scores(np, weights, embedded, np.ones((3, 1)), 3)
    assert scores.tolist() == [[0, 1, 0.5], [0, 1, 20.5], [0, 21, 0.5]]
    assert pooled[:, 0].tolist() == [1.375, 6.375, 6.375]


@every_game
def test_every_action_with_a_target_is_in_a_block(game):
    rules = find_game(game)
    layout = select(rules, "raw").layout
    if not any(layout.action_targets):
        pytest.skip("no action of this game has a target")
    spec = EntitySpec.of(layout, rules.action_names, 3)
    found = {
        block.start + index: (spec.groups[block.group].name, entity)
        for block in spec.blocks
        for index, entity in enumerate(block.entities)
    }
    assert found == {action: each for action, each in enumerate(layout.action_targets) if each}


@pytest.fixture
def path(tmp_path):
    game = find_game("fear_of_the_dark")
    write_bot(tmp_path / "bot", game, encoder_policy(game))
    return tmp_path / "bot"


def test_a_stored_bot_plays_one_view_as_it_does_many(path):
    batch = dreadzoo.batch_env("fear_of_the_dark", 8, seed=0)
    bot = dreadzoo.load_bot("fear_of_the_dark", path, seed=0)
    batch.reset()
    for _ in range(20):
        batch.step(bot.act_many(batch.views()))
    alone = [bot.probabilities(view) for view in batch.views()]
    np.testing.assert_allclose(bot.probabilities(batch.views()), alone, atol=1e-4)
    assert bot.act_many(batch.views([])).shape == (0,)


@pytest.mark.parametrize(
    ("part", "change", "cause"),
    [
        ("groups", {"start": 10**6}, "does not fit the network"),
        ("groups", {"coded": [{"start": 0, "stop": 1, "of": 2, "points_at": 99}]}, "outside"),
        ("blocks", {"entities": [4000]}, "no targets of their own"),
    ],
)
def test_a_faulty_file_is_refused(path, part, change, cause):
    header, tensors = read_tensors(path, "bot", VERSION)
    header["architecture"]["entities"][part][0] |= change
    write_tensors(path, header, tensors)
    with pytest.raises(ValueError, match=cause):
        dreadzoo.load_bot("fear_of_the_dark", path)

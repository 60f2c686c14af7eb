"""What every game's drawing must get right, checked on the shapes of whole games."""

import re
from itertools import combinations
from xml.etree import ElementTree

import pytest

import dreadzoo
from dreadzoo.engine.core.registry import find_game
from dreadzoo.engine.drawing import BOARD
from dreadzoo.engine.drawing.picture import board, draw
from dreadzoo.engine.drawing.shapes import Box, Text
from dreadzoo.engine.drawing.sight import Sight, drawing_of
from tests.contract.variants import GAMES, covering
from tests.support.play import positions
from tests.table.support import MARKUP, hostile_pack

SHIPPED = [game for game in GAMES if game != "kuhn_poker"]


def overlap(one, other):
    across = min(one.right, other.right) - max(one.x, other.x)
    down = min(one.bottom, other.bottom) - max(one.y, other.y)
    return across > 0.5 and down > 0.5


def faults(canvas):
    texts = [shape for shape in canvas.shapes if isinstance(shape, Text)]
    for shape in canvas.shapes:
        if isinstance(shape, Box | Text):
            x, y, width, height = shape.area
            if min(x, y, BOARD.width - x - width, BOARD.height - y - height) < 0:
                yield f"{shape} leaves the board"
    yield from (f"{text.words!r} is cut off" for text in texts if text.words.endswith("…"))
    for one, other in combinations(texts, 2):
        if overlap(one.area, other.area):
            yield f"{one.words!r} overlaps {other.words!r}"
    words = [text.words for text in texts] + [f"{spot.title} {spot.text}" for spot in canvas.spots]
    yield from (f"{raw} is a raw id" for raw in re.findall(r"\w+_\w+", " ".join(words)))


def sights(game, options, bot, seed, every):
    """The asked seat's sight now and then and at each new kind of question, and others' too."""
    met = set()
    for step, (position, _) in enumerate(positions(game, options, bot, seed, limit=5000)):
        sight = Sight.of(position.view())
        if step % every == 0 or sight.known.table.question.kind not in met:
            met.add(sight.known.table.question.kind)
            yield sight
        if step % (4 * every) == 0:
            yield Sight.public(position._variant, position._memory)
            yield Sight.of(position.view(position.agents[step % len(position.agents)]))
    yield Sight.of(position.view(position.agents[0]))


def check_games(game, option_sets, seeds, every):
    assert drawing_of(find_game(game))
    clickable = 0
    for options in option_sets:
        for seed in seeds:
            for sight in sights(game, options, ("scripted", "random")[seed % 2], seed, every):
                canvas = board(sight)
                assert list(faults(canvas)) == [], (options, seed)
                offered = {action for spot in canvas.spots for action in spot.actions}
                assert offered <= set(sight.legal)
                clickable += bool(offered)
    assert clickable >= len(option_sets)


@pytest.mark.parametrize("game", SHIPPED)
def test_nothing_overlaps_is_cut_off_or_shows_an_id(game):
    check_games(game, [{}], range(2), every=15)


@pytest.mark.extended
@pytest.mark.parametrize("game", SHIPPED)
def test_the_same_for_every_option(game):
    check_games(game, covering(game), range(4), every=15)


@pytest.mark.parametrize("game", GAMES)
def test_a_spectator_sees_the_same_whatever_the_secrets_are(game):
    for step, (position, _) in enumerate(positions(game, {}, "scripted", limit=100)):
        if step % 20 == 0:
            other = position.resample(position.agents[step // 20 % len(position.agents)], seed=step)
            assert draw(other).svg() == draw(position).svg()


def test_markup_in_a_pack_stays_text(tmp_path):
    env = dreadzoo.env("fear_of_the_dark", content=hostile_pack(tmp_path))
    env.reset(seed=0)
    elements = list(ElementTree.fromstring(draw(env.view()).svg()).iter())
    assert f"{MARKUP}\n{MARKUP}" in [element.text for element in elements]
    tags = {element.tag.partition("}")[2] for element in elements}
    assert tags <= {"svg", "g", "rect", "polyline", "polygon", "text", "title"}

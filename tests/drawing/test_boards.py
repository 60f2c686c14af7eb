"""What every game's drawing must get right, checked on the shapes of whole games."""

from collections import Counter
from xml.etree import ElementTree

import pytest

import dreadzoo
from dreadzoo.engine.drawing import Area, Canvas, Colour
from dreadzoo.engine.drawing.picture import board, draw
from dreadzoo.engine.drawing.sight import Sight
from tests.contract.variants import GAMES
from tests.drawing.reading import (
    SHIPPED,
    at_every_table,
    covered,
    faults,
    moments,
    shown_of,
    spectator,
)
from tests.support.play import positions
from tests.table.support import MARKUP, hostile_pack


def views(position, number):
    """The asked seat's view, and now and then another's."""
    if not position.done:
        yield position.view()
    if position.done or number % 4 == 0:
        yield position.view(position.agents[number // 4 % len(position.agents)])


@at_every_table(SHIPPED)
def test_nothing_overlaps_is_cut_off_or_shows_an_id(game, options):
    clickable = 0
    for number, position in enumerate(moments(game, options, every=15)):
        sights = [*map(Sight.of, views(position, number))]
        for sight in sights + [spectator(position)] * (number % 4 == 0):
            canvas = board(sight)
            assert list(faults(canvas)) == []
            if shown_of(game):
                assert list(covered(canvas)) == []
            offered = {action for spot in canvas.spots for action in spot.actions}
            assert offered <= set(sight.legal)
            clickable += bool(offered)
    assert clickable


@at_every_table(SHIPPED)
def test_each_die_piece_and_mark_is_in_both_picture_and_text(game, options):
    if not (shown := shown_of(game)):
        pytest.skip(f"there is no tests/games/{game}/shown.py")
    compared = set()
    for number, position in enumerate(moments(game, options, every=10)):
        for view in views(position, number):
            drawn = Counter(shown.in_picture(board(Sight.of(view))))
            written = Counter(shown.in_text(view.text()))
            only = {"drawn": drawn - written, "written": written - drawn}
            assert only == {"drawn": {}, "written": {}}, view.text()
            compared |= drawn.keys()
    assert len(compared) >= 10


def test_overlapping_and_covered_labels_are_noticed():
    canvas, area = Canvas(), Area(10, 10, 100, 20)
    canvas.text(area, "Blocked")
    assert [*faults(canvas), *covered(canvas)] == []
    canvas.box(area, Colour.RED)
    canvas.text(area, "Empty")
    assert list(faults(canvas)) == ["'Blocked' overlaps 'Empty'"]
    assert [fault.partition(" by")[0] for fault in covered(canvas)] == ["'Blocked' is covered"]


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

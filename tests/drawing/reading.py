"""Reading a picture as a person does, and the moments of a game at which to look."""

import re
from importlib import import_module
from importlib.util import find_spec
from itertools import combinations

import pytest

from dreadzoo.engine import NOBODY
from dreadzoo.engine.core.registry import find_game
from dreadzoo.engine.drawing import BOARD
from dreadzoo.engine.drawing.shapes import Box, Text
from dreadzoo.engine.drawing.sight import Sight
from tests.contract.variants import GAMES, covering
from tests.support.play import positions

SHIPPED = [game for game in GAMES if game != "kuhn_poker"]


def shown_of(game):
    """tests/games/<game>/shown.py, which says how to read this game's picture and text."""
    name = f"tests.games.{game}.shown"
    return import_module(name) if game in SHIPPED and find_spec(name) else None


def every_table(game):
    """The covering options, and each player count that they leave out."""
    options, tables = find_game(game).options, covering(game)
    if players := options.model_json_schema()["properties"].get("players"):
        covered = {options(**table).players for table in tables}
        counts = range(players["minimum"], players["maximum"] + 1)
        tables = [*tables, *({"players": count} for count in counts if count not in covered)]
    return tables


def at_every_table(games):
    """Each game's first table belongs to `make test`, and the rest to `make test-all`."""
    tables = [
        pytest.param(
            game,
            options,
            id="-".join([game, *(f"{key}={value}" for key, value in options.items())]),
            marks=[pytest.mark.extended] if number else [],
        )
        for game in games
        for number, options in enumerate(every_table(game))
    ]
    return pytest.mark.parametrize(("game", "options"), tables)


def moments(game, options, every, seeds=(0, 1)):
    """Positions of whole games, scripted and random by turns: now and then, at each new kind of
    question or action, and at the end."""
    met = set()
    for seed in seeds:
        bot = ("scripted", "random")[seed % 2]
        for step, (position, _) in enumerate(positions(game, options, bot, seed, limit=5000)):
            sight = Sight.of(position.view())
            asked = sight.known.table.question.kind
            kinds = {(asked, sight.game.action_parts[action][0]) for action in sight.legal}
            if step % every == 0 or kinds - met:
                met |= kinds
                yield position
        yield position


def spectator(position):
    sight = Sight.public(position._variant, position._memory)
    assert sight.known.seat == NOBODY
    return sight


def labels(canvas, area=BOARD):
    """The lines of text whose middle lies in the area."""
    texts = (shape for shape in canvas.shapes if isinstance(shape, Text))
    return [text.words for text in texts if area.holds(text.area.centre)]


def spots(canvas, area=BOARD):
    """The things with a tooltip whose middle lies in the area, and that are smaller than it."""
    return [
        spot
        for spot in canvas.spots
        if area.holds(spot.area.centre)
        and spot.area.width * spot.area.height < area.width * area.height
    ]


def _overlap(one, other, slack=0.5):
    across = min(one.right, other.right) - max(one.x, other.x)
    down = min(one.bottom, other.bottom) - max(one.y, other.y)
    return across > slack and down > slack


def faults(canvas):
    """What leaves the board, is cut off, overlaps another label or shows an id."""
    texts = [shape for shape in canvas.shapes if isinstance(shape, Text)]
    for shape in canvas.shapes:
        if isinstance(shape, Box | Text):
            x, y, width, height = shape.area
            if min(x, y, BOARD.width - x - width, BOARD.height - y - height) < 0:
                yield f"{shape} leaves the board"
    yield from (f"{text.words!r} is cut off" for text in texts if text.words.endswith("…"))
    for one, other in combinations(texts, 2):
        if _overlap(one.area, other.area):
            yield f"{one.words!r} overlaps {other.words!r}"
    words = [text.words for text in texts] + [f"{spot.title} {spot.text}" for spot in canvas.spots]
    yield from (f"{raw} is a raw id" for raw in re.findall(r"\w+_\w+", " ".join(words)))


def covered(canvas):
    """Labels that a piece or a panel is drawn over."""
    texts = []
    for shape in canvas.shapes:
        if isinstance(shape, Text):
            texts.append(shape)
        elif isinstance(shape, Box) and shape.fill:
            yield from (
                f"{text.words!r} is covered by {shape}"
                for text in texts
                if _overlap(text.area, shape.area, slack=2)
            )

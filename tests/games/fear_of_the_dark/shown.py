"""How to read the maze, the cards and the counts from the picture and from the text."""

import re

from dreadzoo.engine.drawing import BOARD, Area, Colour
from dreadzoo.engine.drawing.shapes import Box, Line, Polygon, Text
from dreadzoo.games.fear_of_the_dark.drawing.tiles import HOLE, ITEM, LEAK, SECRET
from dreadzoo.games.fear_of_the_dark.state import Cell, Side
from dreadzoo.games.fear_of_the_dark.text.names import words
from tests.drawing.reading import labels

PLAIN = "walk spend top include need stand effect remove"
"""From the mind cards' sentences."""

CELLS, SIDES = [words(cell) for cell in Cell], [words(side) for side in Side]
FILLS = {HOLE: "hole", ITEM: "item", SECRET: "secret", Colour.BLUE: "lock"}
FILLS |= {Colour.ORANGE: "you", Colour.INK: "you"}
SYMBOLS = {"@": "you", "o": "hole", "#": "obstacle", "L": "lock", "i": "item", "s": "secret"}
COUNTS = ("Rooms to reveal", "In reserve", "Revealed", "Matches", "Papers", "Keys", "Horrors")
CARDS = BOARD.cut_right(348)[0]
EDGE_MIDDLES = ((0.5, 0.0), (1.0, 0.5), (0.5, 1.0), (0.0, 0.5))


def _passes(line, point):
    (x, other_x), (y, other_y) = (sorted(axis) for axis in zip(*line.points, strict=True))
    return Area(x, y, other_x - x, other_y - y).inset(-0.9).holds(point)


def _drawn_cell(canvas, cell):
    for shape in canvas.shapes:
        if isinstance(shape, Polygon) and shape.fill == Colour.RED and cell.holds(shape.points[0]):
            yield "obstacle"
        elif isinstance(shape, Box) and shape.fill in FILLS and cell.holds(shape.area.centre):
            if shape.area.width > 0.45 * cell.width:
                yield FILLS[shape.fill]
        elif isinstance(shape, Text) and shape.bold and cell.holds(shape.area.centre):
            yield f"pile {shape.words}"


def _drawn_room(canvas, room, area):
    boxes = [shape for shape in canvas.shapes if isinstance(shape, Box)]
    for name, cell in zip(CELLS, area.grid(3, 3), strict=True):
        yield from ((room, name, what) for what in _drawn_cell(canvas, cell))
    if any(box.fill == LEAK and area.holds(box.area.centre) for box in boxes):
        yield room, "leak"
    walls = area.inset(1.5)
    for side, (across, down) in zip(SIDES, EDGE_MIDDLES, strict=True):
        middle = walls.at(across, down)
        if not any(isinstance(each, Line) and _passes(each, middle) for each in canvas.shapes):
            yield room, side, "door"
        jamb = Area.around(walls.at(*(1 / 3 if s == 0.5 else s for s in (across, down))), 1)
        if any(box.fill == SECRET and jamb.holds(box.area.centre) for box in boxes):
            yield room, side, "passage"


def _panel(canvas, title):
    (heading,) = [s for s in canvas.shapes if isinstance(s, Text) and s.words.startswith(title)]
    panels = (s.area for s in canvas.shapes if isinstance(s, Box) and s.fill == Colour.PANEL)
    area = next(area for area in panels if area.holds(heading.area.centre))
    return [spot for spot in canvas.spots if area.holds(spot.area.centre)]


def in_picture(canvas):
    for spot in canvas.spots:
        if room := re.match(r"Room (\d+) ", spot.title):
            yield from _drawn_room(canvas, int(room[1]), spot.area.inset(-1))
    for spot in _panel(canvas, "ITEM PILES"):
        number, *cards = labels(canvas, spot.area)
        said = " on ".join(cards).replace("Empty", "0")
        yield spot.title[0].lower() + number, re.sub(" cards?", "", said)
    yield from (("Hand", spot.title) for spot in _panel(canvas, "HAND"))
    for spot in _panel(canvas, "MIND DECK"):
        yield "Discarded" if spot.text.startswith("Discarded") else "Mind deck", spot.title
    for spot in _panel(canvas, "THREATS LEFT"):
        name, count = re.fullmatch(r"(.*) \((\d)\)", spot.title).groups()
        yield from [("Threats left", name)] * int(count)
    lines = labels(canvas, CARDS)
    yield from ((name, int(lines[lines.index(name) - 1])) for name in COUNTS)
    yield from (mark for mark in ("threat", "dark echo") if _marks_tile(canvas, mark))


def _marks_tile(canvas, mark):
    return any(line.lower().endswith(f"a {mark}.") for line in labels(canvas))


def _written_maze(lines):
    for top, line in enumerate(lines):
        for corner in re.finditer(r"\+(\d+)", line):
            room, left = int(corner[1]), corner.start()
            box = [row[left : left + 11].ljust(11) for row in lines[top : top + 5]]
            gaps = box[0][5], box[2][10], box[4][5], box[2][0]
            doors = (side for side, gap in zip(SIDES, gaps, strict=True) if gap == " ")
            yield from ((room, side, "door") for side in doors)
            symbols = [symbol for row in box[1:4] for symbol in row[1:10].split()]
            for cell, symbol in zip(CELLS, symbols, strict=True):
                if symbol != ".":
                    yield room, cell, SYMBOLS[symbol[0]]
                yield from ((room, cell, f"pile {number}") for number in symbol[1:])


def in_text(text):
    yield from _written_maze(text.splitlines())
    for cell, room, what in re.findall(r"The (\S+) cell of room (\d+) also has: (\w+)", text):
        yield int(room), cell, what
    for side, room in re.findall(r"The (\w+) door of room (\d+) is a passage", text):
        yield int(room), side, "passage"
    yield from ((int(room), "leak") for room in re.findall(r"The leak is in room (\d+)", text))
    for zone, cards in re.findall(r"(Hand|Mind deck|Discarded|Threats left): (.*)\.", text):
        for card in cards.split(", ") if cards != "none" else ():
            name, _, copies = card.partition(" x")
            yield from [(zone, name)] * int(copies or 1)
    piles = re.search(r"Cards in the piles: (.*)\.", text)[1]
    yield from (tuple(pile.split(" ", 1)) for pile in piles.split(", "))
    counts = re.search(r"Rooms to reveal: (\d+), with (\d+) in reserve and (\d+)", text).groups()
    counts += re.search(r"Matches (\d), Papers (\d), Keys (\d), Horrors (\d)", text).groups()
    yield from zip(COUNTS, map(int, counts), strict=True)
    drawn = "".join(re.findall(r"You are \w+ (?:into )?a room with (.*)", text))
    yield from (mark for mark in ("threat", "dark echo") if f"a {mark}" in drawn)

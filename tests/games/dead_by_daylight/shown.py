"""The dice, pieces and marks of a game, as its picture and as its text show them."""

import re

from dreadzoo.engine.drawing import BOARD
from tests.drawing.reading import labels, spots

PROPS = "generator|exit gate|chest|locker|crow|pallet|hook|hex totem|face-down \\w+ prop"
MARKS = {
    "Hiding": "in a locker",
    "Hooked": "on a hook",
    "Carried": "carried",
    "Wounded": "wounded",
    "Mad": "mad",
    "Item": "holds an item",
    "Token": "has a sacrifice token",
}
ROOM_SIZE = 136, 78
PIECE = r"^(\S.*?)(?: \(you\))?: (?:at (.*?), )?(\d+) bloodpoints?(.*)\n((?:  .*\n)+)"


def in_picture(canvas):
    side = BOARD.inset(8).cut_right(300, gap=8)[0]
    boards = side.cut_bottom(124, gap=6)[1].rows(5, 6)
    names = [spots(canvas, board)[0].title for board in boards]
    for name, board in zip(names, boards, strict=True):
        yield from ((name, words[:-3]) for words in labels(canvas, board) if words.endswith(" BP"))
        for spot in spots(canvas, board):
            if spot.title in MARKS:
                yield name, MARKS[spot.title]
            elif spot.title.startswith("Says "):
                yield name, "Announced", spot.title.removeprefix("Says ")
            elif spot.text.startswith("Spent"):
                yield name, "Spent", spot.title
            elif re.match("(A card s|S)et face", spot.text):
                yield name, "Set"
    for spot in canvas.spots:
        if (round(spot.area.width), round(spot.area.height)) == ROOM_SIZE:
            for inner in spots(canvas, spot.area):
                if inner.title in names or re.fullmatch(PROPS, inner.title, re.IGNORECASE):
                    yield spot.title, inner.title.lower()
        elif spot.title in ("Phantasm", "Entity"):
            yield spot.text.rpartition(" At ")[2][:-1], spot.title.lower()
        elif spot.title.startswith("Die "):
            yield "die", spot.text.removeprefix("Shows ")[:-1]
        elif spot.title == "Discarded items":
            yield "discarded", spot.text
        elif spot.title in ("Wall", "Lifted wall", "Pallet", "Bear trap"):
            for kind, rooms in re.findall(r"On the (\w+) path between (.*)\.", spot.text):
                yield from _obstacle(spot.title.lower(), kind, re.split(", | and ", rooms))


def _obstacle(name, kind, rooms):
    """The text shows it once for each way across its path."""
    for start in rooms[:1] if kind == "Vault" else rooms:
        yield from ((start, kind, end, name) for end in rooms if end != start)


def in_text(text):
    for name, room, points, status, board in re.findall(PIECE, text, re.MULTILINE):
        yield name, points
        if room:
            yield room, name.lower()
        yield from ((name, each) for each in status.replace(" this round", "").split(", ")[1:])
        for what, cards in re.findall(r"(Set|Spent|Announced): (.*?)\.", board):
            for card in cards.split(", "):
                yield (name, what) if what == "Set" else (name, what, card)
    for room, contents, exits in re.findall(r"^(.*?): (.*)\n  Exits: (.*)", text, re.MULTILINE):
        for part in contents.split(", "):
            if prop := re.match(rf"(\d+ )?({PROPS})", part):
                yield from [(room, prop[2].lower())] * int(prop[1] or 1)
            elif mark := re.search("phantasm|Entity", part):
                yield room, mark[0].lower()
        for kind, end, name in re.findall(r"(\w+) path to ([^;(]*) \((.*?)\)", exits):
            yield room, kind, end, name
    for dice in re.findall(r"^Dice on the table: (.*)\.", text, re.MULTILINE):
        yield from (("die", face) for face in dice.split(", "))
    yield "discarded", re.search("^Discarded items: (.*)", text, re.MULTILINE)[1]

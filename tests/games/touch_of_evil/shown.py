"""The pieces, marks and dice of a picture and of a text, each as a tuple."""

import re

from dreadzoo.engine.drawing import BOARD, Area
from tests.drawing.reading import labels, spots

PLAIN = "own share"

_HAND_TOP, _ELDERS_TOP, _TOWN_TOP, _HEROES_TOP = BOARD.height - 88, BOARD.height - 180, 60, 126
_SHEETS_LEFT = BOARD.width - 288
_TOP_ROW = Area(0, 0, BOARD.width, _TOWN_TOP)
_TOWN = Area(0, _TOWN_TOP, _SHEETS_LEFT, _ELDERS_TOP - _TOWN_TOP)
_ELDERS = Area(0, _ELDERS_TOP, _SHEETS_LEFT, _HAND_TOP - _ELDERS_TOP)
_HAND = Area(0, _HAND_TOP, _SHEETS_LEFT - 296, 88)
_MYSTERIES = Area(_HAND.right, _HAND_TOP, 296, 88)
_HEROES = Area(_SHEETS_LEFT, _HEROES_TOP, 288, BOARD.height - _HEROES_TOP)

_FIGURES = (
    r"Round \d+(?=\.|$)|Shadow \d+(?=[.,]| left)|Combat \d+, Wounds \d+ of \d+|"
    r"\w+: \d+ of \d+ dice show \d\+|Aimed: [^.\n]+|Resolving: [^(\n]*[^(\s]"
)
_SKILL = r"(?:Spirit|Cunning|Combat|Honor) \d+"


def _chips(found):
    """Their names, with those that share a "+3 more" chip."""
    for spot in found:
        if re.fullmatch(r"\+\d+ more", spot.title):
            lines = spot.text.splitlines()
            lines = [
                line for line in lines if not line.startswith(("Face down, seen", "Revealed."))
            ]
            yield from (re.match(r"(Drawn: )?[^:]+", line)[0] for line in lines)
        else:
            yield spot.title


def _drawn_sheets(canvas):
    found = spots(canvas, _HEROES)
    starts = [index - 2 for index, spot in enumerate(found) if spot.title.startswith("Wounds: ")]
    for start, end in zip(starts, [*starts[1:], None], strict=True):
        figure, _, wounds, purse, *belongings = found[start:end]
        marks = [wounds.title.replace(":", ""), purse.title, *_chips(belongings)]
        row = Area(_HEROES.x, figure.area.bottom, _HEROES.width, 16)
        marks += [words for words in labels(canvas, row) if re.fullmatch(_SKILL, words)]
        yield from ((figure.title, mark) for mark in marks)


def in_picture(canvas):
    for line in labels(canvas, _TOP_ROW):
        yield from (("table", figure) for figure in re.findall(_FIGURES, line))
        if fight := re.fullmatch(r"(Fight|Showdown) with (.+): round (\d+)(, Wounds \d+)?", line):
            yield fight.groups()
    for place in spots(canvas, _TOWN):
        if place.area.width > 40:
            floor = place.area._replace(height=place.area.height + 16)
            pieces = [spot for spot in spots(canvas, floor) if spot.area.width <= 20]
            yield from ((place.title, piece.title) for piece in pieces)
    for place in spots(canvas, _ELDERS):
        if place.area.height > 40:
            yield (
                "Elder",
                place.title + ", wounded" * ("wounded" in str(labels(canvas, place.area))),
            )
            yield from ((place.title, name) for name in _chips(spots(canvas, place.area)))
    for name in _chips(spots(canvas, _HAND)):
        card, copies = re.fullmatch(r"(.+?)(?: \((\d+)\))?", name).groups("1")
        yield from [("hand", card)] * int(copies)
    yield from (("in play", name) for name in _chips(spots(canvas, _MYSTERIES)))
    yield from _drawn_sheets(canvas)


def _plain(text):
    """Without the card texts in brackets."""
    text = text.replace(" (you)", "*")
    while (shorter := re.sub(r" \([^()]*\)", "", text)) != text:
        text = shorter
    return text


def _items(words):
    return re.split(r", | and ", words)


def _written_hero(line):
    name, own, down, space, rest, gear = re.fullmatch(
        r"  (.+?)(\*?): (knocked out )?at (.+?), ([^.]+)\.(?: Carries ([^.]+)\.)?.*", line
    ).groups("")
    yield space, name
    marks = ["Knocked out"] * bool(down) + (_items(gear) if gear else [])
    for mark in rest.split(", "):
        word, _, count = mark.partition(" ")
        if word == "Investigation":
            marks.append(f"{count} Investigation")
        elif word == "Events":
            marks += [f"{count} Event{'s' * (count != '1')}"] * (count != "0" and not own)
        else:
            marks.append(mark.removeprefix("holds a "))
    yield from ((name, mark) for mark in marks)


def _written_elder(line):
    title, secrets = line.strip().removesuffix(".").split(": ")
    yield "Elder", title
    title = title.removesuffix(", wounded")
    yield from ((title, name.replace("a Secret", "Secret?")) for name in _items(secrets))
    if hunt := re.fullmatch(r"(.+), on the hunt at (.+)", title):
        yield hunt[2], hunt[1]


def in_text(text):
    table = _plain(next(part for part in text.split("\n\n") if "\nHeroes:\n" in part))
    part = None
    for line in table.splitlines():
        if not line.startswith(" "):
            part = line
        if part == "Heroes:" != line:
            yield from _written_hero(line)
        elif part == "Elders:" != line:
            yield from _written_elder(line)
        elif part == "On the board:" != line:
            space, things = line.strip().removesuffix(".").split(": ")
            yield from ((space, thing) for thing in _items(things))
        elif card := re.fullmatch(r"In play(?: for (.+?))?: (.+)", line):
            yield card[1] or "in play", card[2]
        elif card := re.fullmatch(r"Your (drawn )?(?:Event|Lair card): (.+)", line):
            yield "hand", "Drawn: " * bool(card[1]) + card[2]
        elif fight := re.match(r"(\w+).*, round (\d+): .* against (.+?)(, Wounds \d+)?\.$", line):
            yield fight[1], fight[3], fight[2], fight[4]
        else:
            yield from (("table", figure) for figure in re.findall(_FIGURES, line))

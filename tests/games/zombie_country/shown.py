"""How to read the pieces and marks of a picture, and of the text."""

import re

from dreadzoo.engine.drawing import initials
from tests.drawing.reading import labels, spots

PLAIN = "need heading name"
MARKS = {
    "door blocked": "Blocked",
    "under Assault": "Assault",
    "Empty": "Empty",
    "searched before": "Searched",
}
_TRACK = r"(?i)(?:wounds|stamina) \d+/\d+|loudness \d(?=/|, [sh])|dusk \d+ of \d+"


def _on_card(canvas, card):
    """Only what can be read without a tooltip counts."""
    number, marks = card.title.split()[0], []
    door = [s for s in canvas.shapes if getattr(s, "radius", 0) == 4 and getattr(s, "fill", None)]
    sides = [box.area for box in door if card.area.holds(box.area.centre)]
    for side, area in zip(("inside", "street")[-len(sides) :], sides, strict=True):
        pieces = [s for s in spots(canvas, area) if s.title not in ("Inside", "On the street")]
        for piece in pieces:
            works = " working" * piece.title.startswith("Working")
            yield number, side, "".join(labels(canvas, piece.area)) + works
        marks += ", ".join(labels(canvas, area)).split(", ")
    yield from ((number, mark) for mark in marks if mark in MARKS.values())


def in_picture(canvas):
    for spot in canvas.spots:
        if re.fullmatch(r"Edge of town|\d+ [A-Z].*", spot.title):
            yield from _on_card(canvas, spot)
    for label in labels(canvas):
        yield from (track.lower() for track in re.findall(_TRACK, label))
        if label in ("Silent", "Has spoken", "Overloaded"):
            yield label.lower()
        elif label.endswith(", marker"):
            yield "marker", label[0]


def _letters(thing, tiers):
    if match := re.fullmatch(r"(\d+) items?.*", thing):
        return match[1]
    if match := re.fullmatch(r"(\d+) face down", thing):
        return f"{match[1]}?"
    if match := re.fullmatch(r"(\d+) ([^(]+?)( \(\d+ wounded\))?", thing):
        return f"{match[1]}{tiers[match[2]]}{'*' * bool(match[3])}"
    return initials(thing.title())


def _in_line(number, parts, tiers):
    for part in parts:
        side, _, things = part.partition(": ")
        if part in MARKS:
            yield number, MARKS[part]
        elif side in ("street", "inside"):
            for thing in re.findall(r"[^,( ][^,(]*(?:\([^)]*\))?", things):
                yield number, side, _letters(thing, tiers)
        elif match := re.match(r"(broken|working) .*\((\d) seat", part):
            yield number, "street", f"V{match[2]}" + " working" * (match[1] == "working")
        elif not re.match("side street to|passage to|nobody", part):
            yield number, "street", initials(part.partition(" (")[0])


def in_text(text):
    tiers = {name: tier for tier, name in re.findall(r"(?m)^Tier (\w), ([^:]+):", text)}
    for line in text.splitlines():
        if line.startswith("Edge of town: "):
            yield from _in_line("Edge", line.partition(": ")[2].split("; "), tiers)
        elif match := re.match(r" +[A-Z][A-Za-z ]+ \((\d+)\)", line):
            yield from _in_line(match[1], line.split(" | ")[1:], tiers)
        elif line.startswith("Round ") or (": wounds " in line and "/" in line):
            yield from (track.lower() for track in re.findall(_TRACK, line))
            yield from re.findall(r"(?:silent|has spoken)$", line)
        elif line.startswith("  Carries") and ", overloaded" in line:
            yield "overloaded"
        elif line.startswith("Tier ") and "deals +1" in line:
            yield "marker", line[5]

"""Shapes as SVG, for the browser and for notebooks."""

from collections.abc import Iterable
from html import escape

from dreadzoo.engine.drawing.canvas import Canvas
from dreadzoo.engine.drawing.shapes import Area, Box, Colour, Line, Point, Polygon, Shape, Spot

_FONTS = "Helvetica, Arial, 'Liberation Sans', sans-serif"


def _tag(name: str, inside: str = "", **attributes: object) -> str:
    """An element whose `inside` is markup already. Attributes that are None are left out."""
    written = "".join(
        f' {key.replace("_", "-")}="{_value(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{inside}</{name}>" if inside else f"<{name}{written}/>"


def _value(value: object) -> str:
    return f"{round(value, 1):g}" if isinstance(value, float) else escape(str(value))


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{_value(x)},{_value(y)}" for x, y in points)


def _rect(area: Area, inside: str = "", **attributes: object) -> str:
    return _tag("rect", inside, **area._asdict(), **attributes)


def _shape(shape: Shape) -> str:
    if isinstance(shape, Box):
        fill, weight = shape.fill or "none", shape.weight if shape.edge else None
        return _rect(shape.area, rx=shape.radius, fill=fill, stroke=shape.edge, stroke_width=weight)
    if isinstance(shape, Line):
        points, weight = _points(shape.points), shape.weight
        return _tag(
            "polyline", points=points, fill="none", stroke=shape.colour, stroke_width=weight
        )
    if isinstance(shape, Polygon):
        return _tag("polygon", points=_points(shape.points), fill=shape.fill)
    return _tag(
        "text",
        escape(shape.words),
        x=shape.area.x,
        y=shape.baseline,
        font_size=shape.area.height,
        font_weight="bold" if shape.bold else None,
        fill=shape.colour,
        textLength=shape.area.width,
        lengthAdjust="spacingAndGlyphs",
    )


def _spot(spot: Spot, hands: Iterable[Area]) -> str:
    tooltip = _tag("title", escape(f"{spot.title}\n{spot.text}"))
    actions = " ".join(map(str, spot.actions)) or None
    in_hand = "" if any(hand.holds(spot.area.centre) for hand in hands) else None
    return _rect(
        spot.area, tooltip, rx=spot.radius, fill_opacity=0, data_actions=actions, data_hand=in_hand
    )


def to_svg(canvas: Canvas, frame: Area) -> str:
    parts = [_rect(frame, fill=Colour.TABLE), *map(_shape, canvas.shapes)]
    parts.append(_tag("g", "".join(_spot(spot, canvas.hands) for spot in canvas.spots), id="spots"))
    return _tag(
        "svg",
        "".join(parts),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=" ".join(map(_value, frame)),
        width=frame.width,
        height=frame.height,
        font_family=_FONTS,
        stroke_linecap="round",
        stroke_linejoin="round",
    )

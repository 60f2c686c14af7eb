"""The town's cards, with the enemies, survivors and items on them."""

from functools import partial
from math import ceil

from dreadzoo.engine import NOBODY, counted, display_name
from dreadzoo.engine.drawing import (
    Area,
    Canvas,
    Colour,
    blend,
    legend,
    panel,
    pieces,
    text_width,
)
from dreadzoo.games.zombie_country.actions import Act
from dreadzoo.games.zombie_country.drawing.layout import bridge, lay_out
from dreadzoo.games.zombie_country.drawing.pieces import pieces_at
from dreadzoo.games.zombie_country.rules.town import is_building
from dreadzoo.games.zombie_country.state import (
    EDGE,
    NONE,
    Route,
    Side,
)
from dreadzoo.games.zombie_country.text import cards
from dreadzoo.games.zombie_country.text.names import (
    Known,
    card_name,
    tile_at,
)

_ROAD = "#2f3542"
_PIECE = 19
"""The smallest piece whose letters can be read."""
_LARGEST_PIECE = 26
_TITLE = 23
_MARK = 11
_RIM = 3


def _marks(known: Known, card: int) -> str:
    """What a building is marked with."""
    spot = known.table.cards[card]
    marks = {
        "Blocked": spot.blocked,
        "Assault": spot.assault,
        "Empty": spot.empty,
        "Searched": spot.searched_by and not spot.empty,
    }
    return ", ".join(word for word, holds in marks.items() if holds)


def _title(known: Known, card: int) -> str:
    if card == EDGE:
        return "Edge of town"
    return f"{card} {display_name(*known.pack.tiles[known.table.cards[card].tile])}"


def _parts(area: Area, building: bool) -> tuple[Area, Area, Area]:
    """A card's title, inside and street. The inside has room for its marks and a row of pieces."""
    title, rest = area.inset(_RIM, 2).cut_top(_TITLE, gap=1)
    if not building:
        return title, rest._replace(height=0), rest
    inside, street = rest.cut_top(max(_MARK + _PIECE + 2, 0.45 * rest.height), gap=2)
    return title, inside, street


def _width_for(canvas: Canvas, known: Known, card: int, height: float) -> float:
    """The least width at which all of a card's words and pieces can be read."""
    building, words = is_building(known.table, card), _title(known, card).split()
    _, inside, street = _parts(Area(0, 0, 0, height), building)
    halves = (
        max(text_width(" ".join(half), 10, building) for half in (words[:cut], words[cut:]))
        for cut in range(len(words))
    )
    needs = [min(halves), text_width(_marks(known, card), 10)]
    for side, room in (Side.INSIDE, inside.height - _MARK), (Side.STREET, street.height):
        rows = max((room - 2) // _PIECE, 1)
        needs.append(_PIECE * ceil(len(pieces_at(canvas, known, card, side)) / rows))
    return max(needs) + 2 * _RIM + 3


def _side(canvas: Canvas, area: Area, known: Known, card: int, side: Side) -> None:
    inside, spot = side == Side.INSIDE, known.table.cards[card]
    canvas.box(area, blend(Colour.ORANGE, 0.14) if inside else _ROAD, radius=4)
    if known.seat != NOBODY and known.table.survivors[known.seat].card == card:
        actions = [kind + side for kind in (Act.STAND, Act.COORDINATE, Act.CRAFT, Act.SEARCH)]
        if canvas.legal.intersection(actions):
            canvas.spot(area, "Inside" if inside else "On the street", None, actions, radius=4)
    standing, floor = pieces_at(canvas, known, card, side), area.inset(1)
    if inside:
        strip, floor = floor.cut_top(_MARK)
        marks = _marks(known, card)
        colour = Colour.RED if spot.assault or spot.blocked else Colour.INK
        canvas.text(strip, marks or "Inside", 11, colour if marks else Colour.FAINT, align="centre")
    size = int(min(_LARGEST_PIECE, floor.height))
    while size > _PIECE and (floor.width // size) * (floor.height // size) < len(standing):
        size -= 1
    if len(standing) * size <= floor.width:
        floor = Area.around(floor.centre, floor.width, size)
    pieces(canvas, floor, standing, size)


def _card(canvas: Canvas, area: Area, known: Known, card: int) -> None:
    table, spot = known.table, known.table.cards[card]
    building, name = is_building(table, card), _title(known, card)
    lines = ["Everyone must be here to withdraw."]
    if card != EDGE:
        lines = [cards.tile_text(known.pack, tile_at(known, card)), _marks(known, card)]
    for route, word in ((Route.BRANCH, "Side street"), (Route.PASSAGE, "Passage")):
        if spot.exits[route] != NONE and card != EDGE:
            lines.append(f"{word} to {card_name(known, spot.exits[route])}")
    actions = [Act.CARD + card]
    if known.seat != NOBODY:
        exits = table.cards[table.survivors[known.seat].card].exits
        actions += [Act.GO + route for route in Route if exits[route] == card]
    edge = Colour.RED if spot.assault else blend(Colour.ORANGE, 0.45) if building else Colour.EDGE
    canvas.box(area, Colour.RAISED, edge)
    canvas.spot(area, name, "\n".join(filter(None, lines)), actions)
    title, inside, street = _parts(area, building)
    ink = Colour.INK if building else Colour.MUTED
    canvas.text(title, name, 13, ink, bold=building, align="centre")
    if building:
        _side(canvas, inside, known, card, Side.INSIDE)
    _side(canvas, street, known, card, Side.STREET)


def _link(canvas: Canvas, strip: Area, ahead: Area, passage: bool) -> None:
    """An arrow in the direction of Forward. A passage runs both ways."""
    if passage:
        canvas.box(strip, Colour.BLUE, radius=0)
        return
    x, y = strip.centre
    if strip.width < strip.height:
        tip = x + (5 if ahead.x > x else -5), y
    else:
        tip = x, y + (5 if ahead.y > y else -5)
    canvas.arrowhead(tip, strip.centre, Colour.MUTED, 12)


def _links(canvas: Canvas, places: list[Area], known: Known) -> list[str]:
    """Join the cards that lie side by side, and name the links between those that do not."""
    far = []
    for card, place in enumerate(places):
        for route, other in enumerate(known.table.cards[card].exits):
            if other <= card:
                continue
            if strip := bridge(place, places[other]):
                _link(canvas, strip, places[other], route == Route.PASSAGE)
            else:
                far.append(f"{card} leads to {other}")
    return far


def draw_town(canvas: Canvas, area: Area, known: Known) -> None:
    strip, inside = panel(canvas, area).cut_bottom(13, gap=6)
    places = lay_out(inside, known, partial(_width_for, canvas, known))
    notes = _links(canvas, places, known)
    for card, place in enumerate(places):
        _card(canvas, place, known, card)
    signs = [
        ("Enemies, by tier", Colour.YELLOW, "X"),
        ("Some wounded", Colour.YELLOW, "*"),
        ("Found items", Colour.TEAL, "2"),
        ("Face down", Colour.TEAL, "?"),
        ("Broken vehicle", Colour.PURPLE, "V"),
        ("Working vehicle", Colour.GREEN, "V"),
        ("Structure", Colour.MUTED, ""),
    ]
    if known.content.streets > 1:
        signs.append(("Passage", Colour.BLUE, ""))
    key, strip = strip.cut_left(106 * len(signs))
    legend(canvas, key, signs)
    to_come = sum(street.buildings_left for street in known.table.streets)
    notes.append(f"{counted(to_come, 'building')} to find")
    canvas.text(strip, "; ".join(notes), 12, align="right")

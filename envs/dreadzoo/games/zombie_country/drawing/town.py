"""The town's cards, with the enemies, survivors and items on them."""

from collections.abc import Iterator

from dreadzoo.engine import NOBODY, counted, display_name, has
from dreadzoo.engine.drawing import (
    Area,
    Canvas,
    Colour,
    Piece,
    blend,
    initials,
    legend,
    panel,
    pieces,
)
from dreadzoo.games.zombie_country.actions import Act
from dreadzoo.games.zombie_country.drawing.layout import bridge, lay_out
from dreadzoo.games.zombie_country.rules.combat import aimed_place
from dreadzoo.games.zombie_country.rules.town import is_building
from dreadzoo.games.zombie_country.state import (
    AIMS,
    EDGE,
    FACE_DOWN,
    FOUND,
    NONE,
    Aim,
    Route,
    Side,
    Tier,
)
from dreadzoo.games.zombie_country.text import cards
from dreadzoo.games.zombie_country.text.names import (
    Known,
    card_name,
    enemy_name,
    nth_name,
    survivor_name,
)
from dreadzoo.games.zombie_country.text.table import items_at

TIER_COLOURS = (Colour.YELLOW, Colour.ORANGE, Colour.RED)
SURVIVOR_COLOURS = (Colour.BLUE, Colour.GREEN, Colour.PINK, Colour.INK)
_ROAD = "#2f3542"


def survivor_piece(known: Known, seat: int) -> Piece:
    name = survivor_name(known, seat)
    partner = (seat - known.seat - 1) % known.content.players
    actions = [Act.GIVE_TO + partner, Act.INVITE + partner] * (seat != known.seat)
    return Piece(initials(name), SURVIVOR_COLOURS[seat], name, None, actions)


def vehicle_piece(known: Known, index: int) -> Piece:
    working = known.table.vehicles[index].working
    name = f"{'Working' if working else 'Broken'} {nth_name(known.pack.vehicles, index)}"
    text = cards.vehicle_text(known.pack, list(known.pack.vehicles.values())[index])
    return Piece("V", Colour.GREEN if working else Colour.PURPLE, name, text, square=True)


def _enemies(canvas: Canvas, known: Known, place: int) -> Iterator[Piece]:
    table = known.table
    for tier, count in enumerate(table.cards[place // 2].enemies[place % 2]):
        if count:
            first = Act.TARGET_X + tier * AIMS
            legal = [aim for aim in Aim if first + aim in canvas.legal]
            aims = [first + aim for aim in legal if aimed_place(table, known.seat, aim) == place]
            text = cards.enemy_text(list(known.pack.enemies.values())[table.enemy_types[tier]])
            if hurt := sum(table.wounded[place][tier]):
                text += f"\n{hurt} wounded"
            title = f"{enemy_name(known, tier)}: {count}"
            yield Piece(f"{count}{Tier(tier).name}", TIER_COLOURS[tier], title, text, aims, True)


def _pieces(canvas: Canvas, known: Known, card: int, side: Side) -> list[Piece]:
    table, pack, place = known.table, known.pack, 2 * card + side
    found = [
        survivor_piece(known, seat)
        for seat in range(known.content.players)
        if (table.survivors[seat].card, table.survivors[seat].side) == (card, side)
    ]
    found += _enemies(canvas, known, place)
    if count := table.counts[FOUND + place]:
        text = items_at(known, FOUND + place)
        found.append(Piece(str(count), Colour.TEAL, "Found items", text, square=True))
    if side == Side.INSIDE:
        return found
    if count := table.counts[FACE_DOWN + card]:
        found.append(Piece(f"{count}?", Colour.TEAL, counted(count, "face-down item"), square=True))
    for index in range(known.content.vehicle_count):
        if table.vehicles[index].card == card != EDGE:
            found.append(vehicle_piece(known, index))
    for index, structure in enumerate(pack.structures.values()):
        if has(table.cards[card].structures, index):
            name, text = nth_name(pack.structures, index), cards.modifiers_text(structure.modifiers)
            found.append(Piece(initials(name), Colour.MUTED, name, text, square=True))
    return found


def _condition(known: Known, card: int) -> tuple[str, str]:
    """What the inside of a building is marked with."""
    spot = known.table.cards[card]
    marks = {
        "Blocked": spot.blocked,
        "Assault": spot.assault,
        "Empty": spot.empty,
        "Searched": spot.searched_by and not spot.empty,
    }
    words = ", ".join(word for word, holds in marks.items() if holds)
    return words or "Inside", Colour.RED if spot.assault or spot.blocked else Colour.MUTED


def _side(canvas: Canvas, area: Area, known: Known, card: int, side: Side) -> None:
    inside = side == Side.INSIDE
    canvas.box(area, blend(Colour.ORANGE, 0.14) if inside else _ROAD, radius=4)
    words, colour = _condition(known, card) if inside else ("", Colour.MUTED)
    if known.seat != NOBODY and known.table.survivors[known.seat].card == card:
        actions = [kind + side for kind in (Act.STAND, Act.COORDINATE, Act.CRAFT, Act.SEARCH)]
        if canvas.legal.intersection(actions):
            canvas.spot(area, words or "On the street", None, actions, radius=4)
    standing, floor = _pieces(canvas, known, card, side), area.inset(2)
    if words and (not standing or floor.height >= 33):
        label, below = floor.cut_top(12, gap=1)
        canvas.text(label, words, 11, colour, align="centre")
        floor = below
    size = min(26, floor.height)
    if len(standing) * size <= floor.width:
        floor = Area.around(floor.centre, floor.width, size)
    pieces(canvas, floor, standing, size)


def _card(canvas: Canvas, area: Area, known: Known, card: int) -> None:
    table, spot = known.table, known.table.cards[card]
    building = is_building(table, card)
    name, lines = "Edge of town", ["Everyone must be here to withdraw."]
    if card != EDGE:
        key, tile = known.pack.tiles[spot.tile]
        name, lines = f"{card} {display_name(key, tile)}", [cards.tile_text(known.pack, tile)]
    lines += [_condition(known, card)[0].removeprefix("Inside")] * building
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
    title, rest = area.inset(3).cut_top(25 if area.width < 115 or area.height > 130 else 16, gap=1)
    ink = Colour.INK if building else Colour.MUTED
    canvas.text(title, name, 13, ink, bold=building, align="centre")
    inside, street = rest.rows(2, 3)
    if building:
        _side(canvas, inside, known, card, Side.INSIDE)
    _side(canvas, street if building else rest, known, card, Side.STREET)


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
    places = lay_out(inside, known)
    notes = _links(canvas, places, known)
    for card, place in enumerate(places):
        _card(canvas, place, known, card)
    signs = [
        ("Enemies, by tier", Colour.YELLOW, "X"),
        ("Found items", Colour.TEAL, "2"),
        ("Face-down items", Colour.TEAL, "?"),
        ("Broken vehicle", Colour.PURPLE, "V"),
        ("Working vehicle", Colour.GREEN, "V"),
        ("Structure", Colour.MUTED, ""),
    ]
    if known.content.streets > 1:
        signs.append(("Passage", Colour.BLUE, ""))
    key, strip = strip.cut_left(120 * len(signs))
    legend(canvas, key, signs)
    to_come = sum(street.buildings_left for street in known.table.streets)
    notes.append(f"{counted(to_come, 'building')} still to find")
    canvas.text(strip, "; ".join(notes), 12, align="right")

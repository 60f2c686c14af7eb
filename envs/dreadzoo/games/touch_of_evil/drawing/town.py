"""The board: spaces, roads, and what stands on them."""

from dreadzoo.engine import NOBODY, has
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
    routes,
    seat_colour,
)
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.rules.stats import item_price
from dreadzoo.games.touch_of_evil.state import Status
from dreadzoo.games.touch_of_evil.text.cards import wording
from dreadzoo.games.touch_of_evil.text.names import Known, hero_name
from dreadzoo.games.touch_of_evil.text.table import enemy_text
from dreadzoo.games.touch_of_evil.vocabulary import (
    ELDERS,
    FIRST_ELDER,
    FIRST_SPACE,
    MAX_SERVICES,
    MAX_TOWN_KINDS,
    NONE,
    Deck,
    Terrain,
)

_TERRAINS: dict[int, tuple[str, str]] = {
    Terrain.ROAD: ("Road", Colour.FAINT),
    Terrain.TOWN: ("Town", Colour.BLUE),
    Terrain.CORNER: ("Corner", Colour.PURPLE),
    Terrain.DANGEROUS: ("Dangerous", Colour.RED),
}
_SPACE, _ROAD = (84, 62), (76, 40)


def hero_piece(known: Known, seat: int) -> Piece:
    hero, name = known.table.heroes[seat], hero_name(known, seat)
    colour = blend(seat_colour(seat), 0.55 if hero.down else 1)
    choice = Act.HERO + (seat - known.seat) % known.content.players
    return Piece(initials(name), colour, name, "Knocked out." * hero.down, [choice])


def _pieces(known: Known, space: int) -> list[Piece]:
    table, words, place = known.table, wording(known.pack), known.table.places[space]
    here = known.seat != NOBODY and table.heroes[known.seat].space == space
    seats = [seat for seat in range(known.content.players) if table.heroes[seat].space == space]
    found = [hero_piece(known, seat) for seat in seats]
    for card, actions in ((place.minion, []), (place.swarm, [Act.SWARM] * here)):
        if card != NONE:
            name, square = words.name(card), card == place.minion
            found.append(
                Piece(initials(name), Colour.RED, name, enemy_text(known, card), actions, square)
            )
    if place.clues:
        collecting = [Act.COLLECT + 0, Act.SEARCH + 0, Act.SEARCH + 1] * here
        title = f"{place.clues} Investigation"
        found.append(Piece(str(place.clues), Colour.YELLOW, title, None, collecting, square=True))
    if place.militia:
        text = "Adds a Combat die for a Hero here, and can take a Wound for them."
        found.append(Piece("M", Colour.MUTED, "Militia", text, square=True))
    for index in range(ELDERS):
        if table.elders[index].status == Status.HUNTING and table.elders[index].space == space:
            name, text = words.elder(index), words.text(FIRST_ELDER + index)
            found.append(Piece("E", Colour.PURPLE, name, f"On the hunt. {text}", square=True))
    return found


def _about(known: Known, space: int) -> str:
    table, content, words = known.table, known.content, wording(known.pack)
    site = content.sites[space]
    lines = [words.text(FIRST_SPACE + space)]
    lines += [f"{words.name(card)}: {words.text(card)}" for card in site.services if card != NONE]
    if site.corner != NONE:
        lines.append(f"Its deck has {table.deck_sizes[site.corner]} cards.")
    if site.shop:
        wares = content.decks[Deck.TOWN]
        stock = [card for card in list(wares.cards)[: wares.count] if table.unseen[card]]
        buyer = table.first if known.seat == NOBODY else known.seat
        prices = (f"{words.name(card)} {item_price(table, content, buyer, card)}" for card in stock)
        lines.append(f"For sale: {', '.join(prices) or 'nothing'}.")
    return "\n".join(lines)


def _space(canvas: Canvas, area: Area, known: Known, space: int) -> None:
    terrain, name = known.content.sites[space].terrain, wording(known.pack).space(space)
    colour, road = _TERRAINS[terrain][1], terrain == Terrain.ROAD
    canvas.box(area, blend(colour, 0.16), blend(colour, 0.55), radius=12 if road else 6)
    actions = [Act.SPACE + space]
    if known.seat != NOBODY and known.table.heroes[known.seat].space == space:
        actions += [Act.ENCOUNTER, *range(Act.SERVICE, Act.SERVICE + MAX_SERVICES)]
        actions += range(Act.BUY, Act.BUY + MAX_TOWN_KINDS)
    canvas.spot(area, name, _about(known, space), actions, radius=12 if road else 6)
    standing = _pieces(known, space)
    title, floor = area.inset(2).cut_top(14 if road else 25)
    ink = Colour.MUTED if road else Colour.INK
    place = title if standing else area.inset(2)
    canvas.text(place, name, 11 if road or standing else 12, ink, bold=not road, align="centre")
    # A crowd may spill a little over the lower edge.
    pieces(canvas, floor._replace(height=max(floor.height, 40)), standing)


def _legend(canvas: Canvas, area: Area) -> None:
    signs = [(name, blend(colour, 0.4), "") for name, colour in _TERRAINS.values()]
    signs += [
        ("Minion", Colour.RED, ""),
        ("Investigation", Colour.YELLOW, "2"),
        ("Militia", Colour.MUTED, "M"),
        ("Elder", Colour.PURPLE, "E"),
    ]
    legend(canvas, area, signs)


def draw_town(canvas: Canvas, area: Area, known: Known) -> None:
    sites = list(known.content.sites)[: known.content.space_count]
    strip, bounds = panel(canvas, area).inset(-4, -2).cut_bottom(13, gap=6)
    _legend(canvas, strip)
    field = bounds.inset(_SPACE[0] / 2, _SPACE[1] / 2)
    centres = field.spread([space.at for space in known.pack.spaces.values()])
    places = tuple(
        Area.around(centre, *(_ROAD if site.terrain == Terrain.ROAD else _SPACE))
        for centre, site in zip(centres, sites, strict=True)
    )
    roads = tuple(
        (one, other)
        for one, site in enumerate(sites)
        for other in range(one)
        if has(site.neighbours, other)
    )
    for line in routes(places, roads, bounds):
        canvas.line(line, Colour.FAINT, 4)
    for space, place in enumerate(places):
        _space(canvas, place, known, space)

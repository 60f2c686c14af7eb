"""The map: rooms with their props and figures, and the paths between them."""

from collections import defaultdict

from dreadzoo.engine.drawing import Area, Canvas, Colour, blend, panel, pips, routes, text_width
from dreadzoo.games.dead_by_daylight.actions import Act
from dreadzoo.games.dead_by_daylight.drawing import icons
from dreadzoo.games.dead_by_daylight.state import Place
from dreadzoo.games.dead_by_daylight.text.deeds import PROP_USES
from dreadzoo.games.dead_by_daylight.text.names import (
    Known,
    capitalised,
    card_name,
    map_entry,
    path_name,
    piece_name,
    prop_name,
    room_name,
    words,
)
from dreadzoo.games.dead_by_daylight.text.questions import room_in_question
from dreadzoo.games.dead_by_daylight.text.table import piece_status, room_contents
from dreadzoo.games.dead_by_daylight.vocabulary import (
    FACE_DOWN,
    PATH_KINDS,
    PIECES,
    Deed,
    Exit,
    Obstacle,
    Prop,
)

_ROOM = 136, 78
_PROP = 19
_DEEDS = {
    Prop.GENERATOR: (Deed.REPAIR, Deed.DAMAGE),
    Prop.GATE: (Deed.OPEN_GATE,),
    Prop.CHEST: (Deed.SEARCH_CHEST,),
    Prop.LOCKER: (Deed.HIDE, Deed.SEARCH_LOCKER),
    Prop.CROW: (Deed.STARTLE_CROW, Deed.TAKE_CROW),
    Prop.PALLET: (Deed.DROP_PALLET,),
    Prop.HOOK: (Deed.SABOTAGE, Deed.RESCUE),
    Prop.TOTEM: (Deed.CLEANSE, Deed.VENERATE),
}
_MARKS = {
    "Phantasm": "A trap that the next Survivor to enter springs.",
    "Entity": "It blocks a hook until Cleanup.",
}
_PLACE_SIGNS = {Place.HIDDEN: Prop.LOCKER, Place.HOOKED: Prop.HOOK}


def _props(canvas: Canvas, row: Area, known: Known, number: int) -> None:
    room = known.table.rooms[number]
    kinds = sorted(Prop, key=lambda prop: prop - FACE_DOWN if prop >= FACE_DOWN else prop // 2)
    props = [prop for prop in kinds for _ in range(room.props[prop])]
    step = min(_PROP + 2, (row.width + 2) / max(len(props), 1))
    meant = bool(canvas.legal) and number == room_in_question(known)
    for index, prop in enumerate(props):
        area = Area(row.x + index * step, row.y, step - 2, _PROP)
        icons.draw_prop(canvas, area, prop)
        actions = [Act.PROP + prop, *(Act.INTERACT + deed for deed in _DEEDS.get(prop, ()))]
        name, use = prop_name(prop), PROP_USES.get(prop)
        if use is None:
            first = 2 * (prop - FACE_DOWN)
            use = f"Either {prop_name(first)} or {prop_name(first + 1)}."
        canvas.spot(area.inset(-1), capitalised(name), use, actions if meant else (), 3)


def _figures(canvas: Canvas, row: Area, known: Known, number: int) -> None:
    here = [who for who in range(PIECES) if known.table.pieces[who].room == number]
    for index, who in enumerate(here):
        area = icons.draw_piece(canvas, (row.x + 11 + 25 * index, row.centre[1]), known, who)
        if (sign := _PLACE_SIGNS.get(Place(known.table.pieces[who].place))) is not None:
            icons.draw_prop(canvas, Area.around(area.at(0.5, 1.15), 13), sign)
        status = ", ".join(piece_status(known, who))
        actions = [Act.SURVIVOR + who] if who < len(Act.SURVIVOR.names) else []
        canvas.spot(area.inset(-1), piece_name(known, who), status, actions, radius=12)


def _room(canvas: Canvas, area: Area, known: Known, number: int, exits: list[int]) -> None:
    table, numbers, room = known.table, known.content.numbers, known.table.rooms[number]
    canvas.box(area, Colour.RAISED, Colour.EDGE)
    name, contents = room_name(known, number), room_contents(known, number)
    canvas.spot(area, name, capitalised(contents), [Act.ROOM + number, *exits])
    title, rest = area.inset(5, 4).cut_top(13, gap=3)
    canvas.text(title, name, 12, bold=True)
    props, figures = rest.cut_top(_PROP, gap=5)
    _props(canvas, props, known, number)
    if room.props[Prop.GENERATOR] or room.props[Prop.GATE]:
        needed = numbers.gate_progress if room.props[Prop.GATE] else numbers.generator_progress
        pips(
            canvas,
            Area(props.x, props.bottom + 2, props.width, 3),
            room.progress,
            needed,
            Colour.YELLOW,
        )
    left = area.x + 6
    for mark in ["Phantasm"] * room.phantasm + ["Entity"] * (table.entity == number):
        tag = Area(left, area.y - 13, text_width(mark, 11, True) + 10, 14)
        canvas.box(tag, blend(Colour.RED, 0.5), radius=3)
        canvas.text(tag, mark, 11, bold=True, align="centre")
        canvas.spot(tag, mark, f"{_MARKS[mark]} At {name}.")
        left = tag.right + 3
    _figures(canvas, figures.cut_top(2)[1], known, number)


def _paths(
    canvas: Canvas, bounds: Area, known: Known, rooms: list[Area], exits: dict[int, list[int]]
) -> None:
    """A forked path meets at a point between its three rooms."""
    entry, board = map_entry(known)[1], known.content.maps[known.table.map]
    places, links, forks = list(rooms), [], {}
    owners: list[int] = []
    for path, described in enumerate(entry.paths.values()):
        ends = [list(entry.rooms).index(room) for room in described.rooms]
        if len(ends) == 2:
            links.append((ends[0], ends[1]))
        else:
            forks[path] = _fork([rooms[end] for end in ends], rooms)
            links += [(end, len(places)) for end in ends]
            places.append(Area.around(forks[path], 2))
        owners += [path] * (len(links) - len(owners))
    middles = {}
    for path, line in zip(owners, routes(tuple(places), tuple(links), bounds), strict=True):
        icons.draw_path(canvas, line, board.path_kinds[path])
        middles[path] = forks.get(path, line[len(line) // 2])
    for path, middle in middles.items():
        obstacle, area = Obstacle(known.table.paths[path]), Area.around(middle, 18)
        if path in forks:
            canvas.disc(middle, 5, icons.CARD_COLOURS[board.path_kinds[path]])
        icons.draw_obstacle(canvas, area, obstacle)
        actions = [Act.PATH + path, *exits[path]]
        if obstacle or canvas.legal.intersection(actions):
            name = words(obstacle).capitalize() if obstacle else "Path"
            canvas.spot(area.inset(-2), name, f"On {path_name(known, path)}.", actions)


def _fork(ends: list[Area], rooms: list[Area]) -> tuple[float, float]:
    """The point nearest to the middle of three rooms that lies well outside every room."""
    x, y = (sum(end.centre[axis] for end in ends) / len(ends) for axis in (0, 1))
    offsets = [(across, down) for across in range(-90, 91, 10) for down in range(-90, 91, 10)]
    for across, down in sorted(offsets, key=lambda offset: offset[0] ** 2 + offset[1] ** 2):
        if not any(room.inset(-18).holds((x + across, y + down)) for room in rooms):
            return x + across, y + down
    return x, y


def _legend(canvas: Canvas, area: Area) -> None:
    upper, lower = area.rows(2, 4)
    for place, prop in zip(upper.columns(FACE_DOWN), Prop, strict=False):
        icon, name = place.cut_left(place.height, gap=5)
        icons.draw_prop(canvas, icon, prop)
        canvas.text(name, prop_name(prop).capitalize(), 11, Colour.MUTED)
        canvas.spot(place, prop_name(prop).capitalize(), PROP_USES[prop])
    places = lower.columns(FACE_DOWN)
    for kind, place in enumerate(places[:PATH_KINDS]):
        icon, name = place.cut_left(34, gap=6)
        icons.draw_path(canvas, [icon.at(0, 0.5), icon.at(1, 0.5)], kind)
        canvas.text(name, card_name(kind), 11, Colour.MUTED)
    signs = (Obstacle.WALL, Obstacle.BEAR_TRAP)
    for place, obstacle in zip(places[PATH_KINDS:], signs, strict=False):
        icon, name = place.cut_left(place.height, gap=5)
        icons.draw_obstacle(canvas, icon, obstacle)
        canvas.text(name, words(obstacle).capitalize(), 11, Colour.MUTED)
    icon, name = places[-2].cut_left(lower.height, gap=5)
    icons.draw_prop(canvas, icon, FACE_DOWN)
    canvas.text(name, "Face down", 11, Colour.MUTED)
    icon, name = places[-1].cut_left(lower.height, gap=5)
    canvas.disc(icon.centre, 7, Colour.MUTED, Colour.RED, 2.5)
    canvas.text(name, "Wounded", 11, Colour.MUTED)


def draw_map(canvas: Canvas, area: Area, known: Known) -> None:
    legend, bounds = panel(canvas, area).cut_bottom(38, gap=6)
    _legend(canvas, legend)
    entries = list(map_entry(known)[1].rooms.values())
    field = bounds.inset(_ROOM[0] / 2, _ROOM[1] / 2 + 8)
    rooms = [Area.around(at, *_ROOM) for at in field.spread([(e.x, e.y) for e in entries])]
    by_path: dict[int, list[int]] = defaultdict(list)
    by_room: dict[int, list[int]] = defaultdict(list)
    for each in Exit:
        if Act.EXIT + each in canvas.legal:
            plan = known.content.maps[known.table.map].rooms[room_in_question(known)]
            by_path[plan.ways[each].path].append(Act.EXIT + each)
            by_room[plan.ways[each].to].append(Act.EXIT + each)
    _paths(canvas, bounds, known, rooms, by_path)
    for number, room in enumerate(rooms):
        _room(canvas, room, known, number, by_room[number])

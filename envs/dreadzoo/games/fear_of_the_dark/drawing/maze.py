"""The laid rooms, the figure, and the tile that is being turned."""

from collections.abc import Sequence

from dreadzoo.engine.drawing import Area, Canvas, Colour, Point, blend, panel
from dreadzoo.games.fear_of_the_dark.actions import Act
from dreadzoo.games.fear_of_the_dark.geometry import (
    DOOR_CELL,
    EASTWARD,
    NORTHWARD,
    PRINTED_CELL,
    cell_of,
    printed_side_at,
    room_of,
    turns_to_join,
)
from dreadzoo.games.fear_of_the_dark.state import (
    NO_ROOM,
    SIDES,
    Cell,
    Edge,
    Floor,
    Question,
    Side,
    Square,
    Table,
    Token,
)
from dreadzoo.games.fear_of_the_dark.text.names import Known, room_name, tile_name

ITEM, SECRET = Colour.GREEN, Colour.PURPLE
_WALL = "#b9b3a4"
_LARGEST_ROOM = 168
_CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))
"""Clockwise, so that side `n` runs from corner `n` to the next."""


def _square(canvas: Canvas, area: Area, square: Square, ground: str) -> tuple[str, str] | None:
    """Draw a cell, and give its tooltip if it needs one."""
    size, tip = area.width, None
    canvas.box(area.inset(0.5), ground, radius=0)
    if square.floor == Floor.HOLE:
        canvas.disc(area.centre, 0.36 * size, "#000000", Colour.FAINT)
        tip = "Hole", "Only Tiptoe enters it."
    elif square.floor in (Floor.ITEM, Floor.SECRET):
        kind, colour = ("Item", ITEM) if square.floor == Floor.ITEM else ("Secret", SECRET)
        canvas.box(area.inset(0.16 * size), colour, radius=3 if kind == "Item" else size)
        if size >= 14:
            number = str(square.pile + 1)
            canvas.text(area, number, max(10, 0.4 * size), Colour.TABLE, bold=True, align="centre")
        tip = f"{kind} pile {square.pile + 1}", "Pick up from an adjacent cell."
    if square.token == Token.OBSTACLE:
        rubble = ((0.14, 0.82), (0.24, 0.42), (0.4, 0.5), (0.56, 0.18), (0.78, 0.44), (0.86, 0.82))
        canvas.polygon([area.at(*point) for point in rubble], Colour.RED)
        tip = "Obstacle", "Blocks this cell until you Clear it."
    elif square.token == Token.LOCK:
        canvas.disc(area.at(0.5, 0.4), 0.17 * size, None, Colour.BLUE, 0.08 * size)
        canvas.box(Area(*area.at(0.22, 0.44), 0.56 * size, 0.4 * size), Colour.BLUE, radius=2)
        tip = "Lock", "Blocks this cell until a Key or a Lever removes it."
    return tip


def _walls(canvas: Canvas, area: Area, edges: Sequence[int]) -> None:
    weight = max(2, area.width / 36)
    for side in Side:
        start, end = area.at(*_CORNERS[side]), area.at(*_CORNERS[(side + 1) % SIDES])
        span = Area(*start, end[0] - start[0], end[1] - start[1])
        jambs = [span.at(share, share) for share in (1 / 3, 2 / 3)]
        if edges[side] == Edge.WALL:
            canvas.line([start, end], _WALL, weight)
            continue
        canvas.line([start, jambs[0]], _WALL, weight)
        canvas.line([jambs[1], end], _WALL, weight)
        if edges[side] == Edge.PASSAGE:
            for jamb in jambs:
                canvas.disc(jamb, weight, SECRET)


class _Plan:
    """Where each room lies on the page."""

    def __init__(self, area: Area, table: Table) -> None:
        places = [(table.rooms[n].x, table.rooms[n].y) for n in range(table.room_count)]
        if _turning(table):
            places.append(_behind(table, table.reveal.room, table.reveal.side))
        xs, ys = [x for x, _ in places], [y for _, y in places]
        self._middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        self._centre = area.centre
        # Two thirds of a room more, for the cells beyond the outer doors.
        across, down = max(xs) - min(xs) + 1.7, max(ys) - min(ys) + 1.7
        self.size = min(_LARGEST_ROOM, area.width / across, area.height / down)

    def room(self, x: int, y: int) -> Area:
        across, up = (x - self._middle[0]) * self.size, (y - self._middle[1]) * self.size
        return Area.around((self._centre[0] + across, self._centre[1] - up), self.size)

    def cell(self, table: Table, room: int, cell: int, side: Side | None = None) -> Area:
        """A cell, or the one next to it."""
        area = self.room(table.rooms[room].x, table.rooms[room].y).grid(3, 3)[cell]
        if side is None:
            return area
        return Area.around(area.at(0.5 + EASTWARD[side], 0.5 - NORTHWARD[side]), area.width)


def _turning(table: Table) -> bool:
    return bool(table.question.is_question) and table.question.kind == Question.ROTATE


def _behind(table: Table, room: int, side: int) -> tuple[int, int]:
    return table.rooms[room].x + EASTWARD[side], table.rooms[room].y + NORTHWARD[side]


def _room(canvas: Canvas, plan: _Plan, known: Known, index: int) -> None:
    table = known.table
    room = table.rooms[index]
    area = plan.room(room.x, room.y)
    lit = index == room_of(table.figure) and any(table.hand)
    ground = blend(Colour.BLUE, 0.3) if room.leak else blend(Colour.ORANGE, 0.25) if lit else None
    cells = area.grid(3, 3)
    tips = [_square(canvas, cells[c], room.squares[c], ground or Colour.RAISED) for c in Cell]
    name = room_name(known, index)
    leak = "It leaks: no fire lasts here." if room.leak else ""
    canvas.spot(area.inset(1), name[0].upper() + name[1:], leak, [Act.ROOM + index], radius=0)
    for cell, tip in zip(cells, tips, strict=True):
        if tip and Act.ROOM + index not in canvas.legal:
            canvas.spot(cell, *tip, radius=0)
    # The room's number goes in the first corner that is empty.
    for corner in (Cell.NORTH_WEST, Cell.NORTH_EAST, Cell.SOUTH_WEST, Cell.SOUTH_EAST):
        taken = tips[corner] or (index, corner) == (room_of(table.figure), cell_of(table.figure))
        if not taken and plan.size >= 42:
            canvas.text(cells[corner], str(index), 12, Colour.MUTED, align="centre")
            break


def _open_doors(canvas: Canvas, plan: _Plan, known: Known) -> None:
    table = known.table
    for index in range(table.room_count):
        room = table.rooms[index]
        way_out = not table.maze_deck and (
            index == table.last_room or not known.content.exit_in_last_room
        )
        for side in Side:
            if room.edges[side] != Edge.WALL and room.neighbours[side] == NO_ROOM:
                inner = plan.cell(table, index, DOOR_CELL[side])
                outer = plan.cell(table, index, DOOR_CELL[side], side)
                colour = Colour.GREEN if way_out else Colour.FAINT
                canvas.arrowhead(outer.centre, inner.centre, colour, 0.4 * outer.width)
                if way_out:
                    canvas.spot(outer, "Way out", "Step through this door to escape.")


def _figure(canvas: Canvas, centre: Point, size: float, fire: bool) -> None:
    area = Area.around(centre, size)
    canvas.disc(centre, 0.42 * size, Colour.ORANGE if fire else Colour.INK, Colour.TABLE, 1.5)
    canvas.disc(area.at(0.5, 0.36), 0.11 * size, Colour.TABLE)
    body = ((0.5, 0.4), (0.68, 0.76), (0.32, 0.76))
    canvas.polygon([area.at(*point) for point in body], Colour.TABLE)


def _targets(canvas: Canvas, plan: _Plan, table: Table) -> None:
    """The cells that a step, an action or a find can be aimed at."""
    room, cell, question = room_of(table.figure), cell_of(table.figure), table.question
    canvas.spot(plan.cell(table, room, cell), "You", actions=[Act.STOP])
    afar = question.kind in (Question.MAP_DOOR, Question.PASSAGE_WALL)
    for side in Side:
        if {Act.STEP + side, Act.SIDE + side} & canvas.legal:
            start = (question.argument, DOOR_CELL[side]) if afar else (room, cell)
            area = plan.cell(table, *start, side).inset(1.5)
            canvas.spot(area, actions=[Act.STEP + side, Act.SIDE + side])
    for each in Cell:
        if Act.CELL + each in canvas.legal:
            canvas.spot(plan.cell(table, question.argument, each), actions=[Act.CELL + each])


def _turnings(canvas: Canvas, area: Area, known: Known) -> None:
    """The drawn tile, in each way that it may be laid."""
    reveal = known.table.reveal
    tile = known.content.tiles[reveal.tile]
    words, area = area.cut_left(160, gap=10)
    marks = ["Has a threat."] * tile.threat + ["A dark echo."] * tile.echo
    canvas.text(words, "\n".join([tile_name(known, reveal.tile), *marks]), 15, bold=True)
    sides: list[Side | None] = [side for side in Side if Act.JOIN + side in canvas.legal]
    for place, side in zip(area.columns(SIDES), sides or [None], strict=False):
        turns = 0 if side is None else turns_to_join(side, reveal.side)
        square = Area.around(place.centre, area.height - 14)
        for cell, inside in zip(Cell, square.grid(3, 3), strict=True):
            _square(canvas, inside, tile.squares[PRINTED_CELL[turns, cell]], Colour.RAISED)
        _walls(canvas, square, [tile.doors[printed_side_at(each, turns)] for each in Side])
        if side is not None:
            canvas.spot(square.inset(-6), actions=[Act.JOIN + side])


def _legend(canvas: Canvas, area: Area) -> None:
    kinds = {
        "Hole": (Floor.HOLE, Token.NONE),
        "Obstacle": (Floor.PLAIN, Token.OBSTACLE),
        "Lock": (Floor.PLAIN, Token.LOCK),
        "Item pile": (Floor.ITEM, Token.NONE),
        "Secret pile": (Floor.SECRET, Token.NONE),
    }
    *places, last = area.columns(len(kinds) + 1)
    for place, (name, (floor, token)) in zip(places, kinds.items(), strict=True):
        square = Square()
        square.floor, square.token = floor, token
        icon, words = place.cut_left(area.height, gap=6)
        _square(canvas, icon, square, Colour.RAISED)
        canvas.text(words, name, 12, Colour.MUTED)
    icon, words = last.cut_left(area.height, gap=6)
    canvas.box(icon, blend(Colour.BLUE, 0.3), radius=0)
    canvas.text(words, "Leak", 12, Colour.MUTED)


def draw_maze(canvas: Canvas, area: Area, known: Known) -> None:
    table = known.table
    if _turning(table):
        strip, area = area.cut_bottom(128, gap=8)
        _turnings(canvas, panel(canvas, strip), known)
    legend, inside = panel(canvas, area).cut_bottom(22, gap=4)
    _legend(canvas, legend)
    plan = _Plan(inside, table)
    for index in range(table.room_count):
        _room(canvas, plan, known, index)
    _open_doors(canvas, plan, known)
    if _turning(table):
        gap = plan.room(*_behind(table, table.reveal.room, table.reveal.side)).inset(4)
        canvas.box(gap, blend(Colour.CHOICE, 0.15), Colour.FAINT, radius=0)
        canvas.text(gap, "?", plan.size / 3, Colour.MUTED, bold=True, align="centre")
    for index in range(table.room_count):
        room = table.rooms[index]
        _walls(canvas, plan.room(room.x, room.y).inset(1.5), list(room.edges))
    standing = plan.cell(table, room_of(table.figure), cell_of(table.figure))
    _figure(canvas, standing.centre, standing.width, any(table.hand))
    _targets(canvas, plan, table)

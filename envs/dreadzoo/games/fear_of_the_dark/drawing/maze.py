"""The laid rooms, the figure, and the tile that is being turned."""

from dreadzoo.engine.drawing import Area, Canvas, Colour, Point, blend, panel
from dreadzoo.games.fear_of_the_dark.actions import Act
from dreadzoo.games.fear_of_the_dark.drawing.tiles import LEAK, draw_square, draw_walls, tooltip
from dreadzoo.games.fear_of_the_dark.geometry import (
    DOOR_CELL,
    EASTWARD,
    NORTHWARD,
    cell_of,
    is_open_door,
    place_behind,
    room_of,
    spot_at,
    square_at,
)
from dreadzoo.games.fear_of_the_dark.rules.moving import leads_on
from dreadzoo.games.fear_of_the_dark.rules.revealing import can_join
from dreadzoo.games.fear_of_the_dark.state import (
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
from dreadzoo.games.fear_of_the_dark.text.tiles import floor_name, turned

_LARGEST_ROOM = 168


class _Plan:
    """Where each room lies on the page."""

    def __init__(self, area: Area, table: Table) -> None:
        places = [(table.rooms[n].x, table.rooms[n].y) for n in range(table.room_count)]
        if _turning(table):
            places.append(place_behind(table, table.reveal.room, table.reveal.side))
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


def _room(canvas: Canvas, plan: _Plan, known: Known, index: int) -> None:
    table = known.table
    room = table.rooms[index]
    area = plan.room(room.x, room.y)
    lit = index == room_of(table.figure) and any(table.hand)
    ground = LEAK if room.leak else blend(Colour.ORANGE, 0.25) if lit else None
    cells = area.grid(3, 3)
    stood_on = [spot_at(index, cell) == table.figure for cell in Cell]
    for cell in Cell:
        draw_square(
            canvas, cells[cell], room.squares[cell], ground or Colour.RAISED, stood_on[cell]
        )
    tips = [tooltip(known, square) for square in room.squares]
    name = room_name(known, index)
    leak = "It leaks: no fire lasts here." if room.leak else ""
    canvas.spot(area.inset(1), name[0].upper() + name[1:], leak, [Act.ROOM + index], radius=0)
    if Act.ROOM + index not in canvas.legal:
        for place, tip in zip(cells, tips, strict=True):
            canvas.spot(place, *tip, radius=0)
    corners = (Cell.NORTH_WEST, Cell.NORTH_EAST, Cell.SOUTH_WEST, Cell.SOUTH_EAST)
    empty = [cell for cell in (*corners, *Cell) if not (any(tips[cell]) or stood_on[cell])]
    if empty and plan.size >= 42:
        canvas.text(cells[empty[0]], str(index), 12, Colour.MUTED, align="centre")


def _open_doors(canvas: Canvas, plan: _Plan, known: Known) -> None:
    table = known.table
    for index in range(table.room_count):
        way_out = not table.maze_deck and leads_on(table, known.content, index)
        for side in Side:
            if is_open_door(table, index, side):
                inner = plan.cell(table, index, DOOR_CELL[side])
                outer = plan.cell(table, index, DOOR_CELL[side], side)
                colour = Colour.GREEN if way_out else Colour.FAINT
                canvas.arrowhead(outer.centre, inner.centre, colour, 0.4 * outer.width)
                if way_out:
                    canvas.spot(outer, "Way out", "Step through this door to escape.")
                else:
                    beyond = "A new room lies" if table.maze_deck else "No way out lies"
                    canvas.spot(outer, "Open door", f"{beyond} behind it.")


def _figure(canvas: Canvas, centre: Point, size: float, fire: bool) -> None:
    area = Area.around(centre, size)
    canvas.disc(centre, 0.4 * size, Colour.ORANGE if fire else Colour.INK, Colour.TABLE, 1.5)
    canvas.disc(area.at(0.5, 0.36), 0.11 * size, Colour.TABLE)
    body = ((0.5, 0.4), (0.68, 0.76), (0.32, 0.76))
    canvas.polygon([area.at(*point) for point in body], Colour.TABLE)


def _targets(canvas: Canvas, plan: _Plan, table: Table) -> None:
    """The cells that a step, an action or a find can be aimed at."""
    room, cell, question = room_of(table.figure), cell_of(table.figure), table.question
    floor = floor_name(square_at(table, table.figure))
    canvas.spot(plan.cell(table, room, cell), "You", floor and f"On {floor}.", [Act.STOP])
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
    canvas.text(words, "\n".join([tile_name(known.pack, reveal.tile), *marks]), 15, bold=True)
    sides = [side for side in Side if can_join(known.table, known.content, side)]
    for place, side in zip(area.columns(SIDES), sides, strict=False):
        _, doors, squares = turned(known, side)
        outline = Area.around(place.centre, area.height - 14)
        for square, inside in zip(squares, outline.grid(3, 3), strict=True):
            draw_square(canvas, inside, square, Colour.RAISED)
        draw_walls(canvas, outline, [Edge.DOOR if each in doors else Edge.WALL for each in Side])
        canvas.spot(outline.inset(-6), actions=[Act.JOIN + side])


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
        draw_square(canvas, icon, square, Colour.RAISED)
        canvas.text(words, name, 12, Colour.MUTED)
    icon, words = last.cut_left(area.height, gap=6)
    canvas.box(icon, LEAK, radius=0)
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
        gap = plan.room(*place_behind(table, table.reveal.room, table.reveal.side)).inset(4)
        canvas.box(gap, blend(Colour.CHOICE, 0.15), Colour.FAINT, radius=0)
        canvas.text(gap, "?", plan.size / 3, Colour.MUTED, bold=True, align="centre")
    for index in range(table.room_count):
        room = table.rooms[index]
        draw_walls(canvas, plan.room(room.x, room.y).inset(1.5), list(room.edges))
    standing = plan.cell(table, room_of(table.figure), cell_of(table.figure))
    _figure(canvas, standing.centre, standing.width, any(table.hand))
    _targets(canvas, plan, table)

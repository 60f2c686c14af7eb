"""The table in words."""

from collections.abc import Iterator

from dreadzoo.engine import Array
from dreadzoo.games.fear_of_the_dark.geometry import spot_at
from dreadzoo.games.fear_of_the_dark.state import (
    Cell,
    Edge,
    Floor,
    Item,
    Mind,
    Secret,
    Side,
    Square,
    Table,
    Threat,
    Token,
)
from dreadzoo.games.fear_of_the_dark.text.names import Known, card_name, room_name

LEGEND = "@ you, . floor, o hole, # obstacle, L lock, i1-i4 items, s1-s4 secrets; a gap is a door"


def _cards(known: Known, counts: Array[int], kinds: type[Mind | Threat | Item | Secret]) -> str:
    names = [
        card_name(known, kind) + (f" x{counts[kind]}" if counts[kind] > 1 else "")
        for kind in kinds
        if counts[kind]
    ]
    return ", ".join(names) or "none"


def _symbol(square: Square) -> str:
    if square.token != Token.NONE:
        return "#" if square.token == Token.OBSTACLE else "L"
    pile = square.pile + 1
    symbols = {Floor.PLAIN: ".", Floor.HOLE: "o", Floor.ITEM: f"i{pile}", Floor.SECRET: f"s{pile}"}
    return symbols[Floor(square.floor)]


def _box(title: str, doors: list[bool], symbols: list[str]) -> list[str]:
    """A room as five lines of eleven characters."""
    north, south = ("   " if doors[side] else "---" for side in (Side.NORTH, Side.SOUTH))
    west, east = (" " if doors[side] else "|" for side in (Side.WEST, Side.EAST))
    top, middle, bottom = ("".join(f"{s:>2} " for s in symbols[row : row + 3]) for row in (0, 3, 6))
    return [
        f"+{title:-<3}{north}---+",
        f"|{top}|",
        f"{west}{middle}{east}",
        f"|{bottom}|",
        f"+---{south}---+",
    ]


def _maze(table: Table) -> Iterator[str]:
    boxes = {}
    for index in range(table.room_count):
        room = table.rooms[index]
        symbols = [
            "@" if spot_at(index, cell) == table.figure else _symbol(room.squares[cell])
            for cell in Cell
        ]
        boxes[room.x, room.y] = _box(str(index), [e != Edge.WALL for e in room.edges], symbols)
    xs, ys = zip(*boxes, strict=True)
    for y in range(max(ys), min(ys) - 1, -1):
        row = [boxes.get((x, y), [" " * 11] * 5) for x in range(min(xs), max(xs) + 1)]
        yield from ("".join(parts).rstrip() for parts in zip(*row, strict=True))


def _piles(known: Known) -> Iterator[str]:
    for pile, size in enumerate(known.table.item_piles):
        cards = [card_name(known, Item(known.secrets.items[pile][card])) for card in range(size)]
        seen = size and known.secrets.peeked[pile]
        yield f"i{pile + 1} {' on '.join(reversed(cards)) if seen else size}"
    yield from (f"s{pile + 1} {size}" for pile, size in enumerate(known.table.secret_piles))


def describe(known: Known) -> str:
    table = known.table
    lines = [*_maze(table), LEGEND]
    lines += [
        f"The leak is in {room_name(known, room)}."
        for room in range(table.room_count)
        if table.rooms[room].leak
    ]
    lines += [
        f"{'Fire' if any(table.hand) else 'Darkness'}. Hand: {_cards(known, table.hand, Mind)}.",
        f"Mind deck: {_cards(known, table.mind_deck, Mind)}.",
        f"Matches {table.matches}, Papers {table.papers}, Keys {table.keys}, "
        f"Horrors {table.horrors}{'' if known.content.sudden_death else ' (never fatal)'}.",
        f"Rooms to reveal: {table.maze_deck}, with {table.reserve} in reserve.",
        f"Threats left: {_cards(known, table.threat_deck, Threat)}.",
        f"Cards in the piles: {', '.join(_piles(known))}.",
    ]
    if known.content.exit_in_last_room and not table.maze_deck:
        lines.append(f"The way out is in {room_name(known, table.last_room)}.")
    return "\n".join(lines)

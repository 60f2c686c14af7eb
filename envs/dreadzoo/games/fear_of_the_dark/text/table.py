"""The table in words."""

from collections.abc import Iterator

from dreadzoo.engine import Array, listed
from dreadzoo.games.fear_of_the_dark.geometry import spot_at
from dreadzoo.games.fear_of_the_dark.state import (
    Cell,
    Edge,
    Floor,
    Item,
    Mind,
    Question,
    Side,
    Square,
    Table,
    Threat,
    Token,
)
from dreadzoo.games.fear_of_the_dark.text.names import Known, card_name, room_name, words
from dreadzoo.games.fear_of_the_dark.text.status import way_out
from dreadzoo.games.fear_of_the_dark.text.tiles import dangers, floor_name

LEGEND = "@ you, . floor, o hole, # obstacle, L lock, i1-i4 items, s1-s4 secrets; a gap is a door"


def _cards(known: Known, counts: Array[int], kinds: type[Mind | Threat]) -> str:
    names = [
        card_name(known.pack, kind) + (f" x{counts[kind]}" if counts[kind] > 1 else "")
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
        cards = [
            card_name(known.pack, Item(known.secrets.items[pile][card])) for card in range(size)
        ]
        seen = size and known.secrets.peeked[pile]
        yield f"i{pile + 1} {' on '.join(reversed(cards)) if seen else size}"
    yield from (f"s{pile + 1} {size}" for pile, size in enumerate(known.table.secret_piles))


def _notes(known: Known) -> Iterator[str]:
    """What the plan of the maze cannot show."""
    table = known.table
    for index in range(table.room_count):
        room = table.rooms[index]
        if room.leak:
            yield f"The leak is in {room_name(known, index)}."
        for side in Side:
            if room.edges[side] == Edge.PASSAGE:
                yield f"The {words(side)} door of room {index} is a passage."
        for cell, square in zip(Cell, room.squares, strict=True):
            hidden = square.token != Token.NONE or spot_at(index, cell) == table.figure
            if hidden and floor_name(square):
                yield f"The {words(cell)} cell of room {index} also has: {floor_name(square)}."
    if table.question.is_question and table.question.kind == Question.ROTATE:
        marks = listed(dangers(known.content.tiles[table.reveal.tile]) or ["no threat"])
        how = "walking into" if table.reveal.walking_in else "revealing"
        yield f"You are {how} a room with {marks}."
    if not table.maze_deck:
        yield f"The way out is {way_out(known)}."


def describe(known: Known) -> str:
    table = known.table
    lines = [
        *_maze(table),
        LEGEND,
        *_notes(known),
        f"{'Fire' if any(table.hand) else 'Darkness'}. Hand: {_cards(known, table.hand, Mind)}.",
        f"Mind deck: {_cards(known, table.mind_deck, Mind)}.",
        f"Discarded: {_cards(known, table.discarded, Mind)}.",
        f"Matches {table.matches}, Papers {table.papers}, Keys {table.keys}, "
        f"Horrors {table.horrors}{'' if known.content.sudden_death else ' (never fatal)'}.",
        f"Rooms to reveal: {table.maze_deck}, with {table.reserve} in reserve "
        f"and {table.revealed} revealed.",
        f"Threats left: {_cards(known, table.threat_deck, Threat)}.",
        f"Cards in the piles: {', '.join(_piles(known))}.",
    ]
    return "\n".join(lines)

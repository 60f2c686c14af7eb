"""Cells and tiles in words, and the drawn tile as it would lie."""

from collections.abc import Iterable
from typing import NamedTuple

from dreadzoo.games.fear_of_the_dark.content.record import Tile
from dreadzoo.games.fear_of_the_dark.geometry import PRINTED_CELL, printed_side_at, turns_to_join
from dreadzoo.games.fear_of_the_dark.rules.maze import gets_token
from dreadzoo.games.fear_of_the_dark.state import Cell, Floor, Side, Square, Token
from dreadzoo.games.fear_of_the_dark.text.names import Known, words


class Turned(NamedTuple):
    turns: int
    doors: list[Side]
    squares: list[Square]


def turned(known: Known, printed_side: int) -> Turned:
    """The drawn tile if this side joins the maze, without the tokens that the supply lacks."""
    reveal = known.table.reveal
    tile, turns = known.content.tiles[reveal.tile], turns_to_join(printed_side, reveal.side)
    squares = [Square() for _ in Cell]
    for square, cell in zip(squares, PRINTED_CELL[turns], strict=True):
        square.floor, square.pile = tile.squares[cell].floor, tile.squares[cell].pile
        if gets_token(known.table, known.content, reveal.tile, cell):
            square.token = tile.squares[cell].token
    doors = [side for side in Side if tile.doors[printed_side_at(side, turns)]]
    return Turned(turns, doors, squares)


def floor_name(square: Square) -> str:
    """Empty for plain floor."""
    if square.floor in (Floor.ITEM, Floor.SECRET):
        return f"{words(Floor(square.floor))} pile {square.pile + 1}"
    return "hole" if square.floor == Floor.HOLE else ""


def top_name(square: Square) -> str:
    return floor_name(square) if square.token == Token.NONE else words(Token(square.token))


def marked_cells(squares: Iterable[Square]) -> list[str]:
    named = zip(Cell, map(top_name, squares), strict=True)
    return [f"{name} {words(cell)}" for cell, name in named if name]


def dangers(tile: Tile) -> list[str]:
    return ["a threat"] * tile.threat + ["a dark echo"] * tile.echo

"""What a content pack for Fear of the Dark holds."""

from enum import IntEnum
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from dreadzoo import engine
from dreadzoo.engine import Entry, Name, canonical, ids_of, index_of
from dreadzoo.games.fear_of_the_dark.geometry import DOOR_CELL
from dreadzoo.games.fear_of_the_dark.state import (
    MAX_COPIES,
    MAX_HAND,
    MAX_MATCHES,
    MAX_MIND,
    MAX_STEPS,
    MAX_TILES,
    MAX_TOKENS,
    PILE_SIZE,
    PILES,
    Cell,
    Floor,
    Item,
    Mind,
    Secret,
    Side,
    Threat,
    Token,
)

FOLDER = Path(__file__).parent / "data"
"""The game's own pack."""

SYMBOLS = {
    ".": (Floor.PLAIN, 0, Token.NONE),
    "o": (Floor.HOLE, 0, Token.NONE),
    "#": (Floor.PLAIN, 0, Token.OBSTACLE),
    "l": (Floor.PLAIN, 0, Token.LOCK),
    **{f"i{pile + 1}": (Floor.ITEM, pile, Token.NONE) for pile in range(PILES)},
    **{f"s{pile + 1}": (Floor.SECRET, pile, Token.NONE) for pile in range(PILES)},
}
"""How a cell is written, and its floor, pile and token."""

Door = Annotated[Literal["north", "east", "south", "west"], BeforeValidator(canonical)]


class Layout(Entry):
    doors: tuple[Door, ...] = Field(min_length=1, max_length=4)
    cells: tuple[str, str, str]
    """Three rows from north to south, each of three symbols with spaces between them."""

    @field_validator("cells")
    @classmethod
    def _three_symbols_a_row(cls, rows: tuple[str, ...]) -> tuple[str, ...]:
        for row in rows:
            if len(row.split()) != 3:
                raise ValueError(f"the row {row!r} must have three cells with spaces between them")
            for symbol in row.lower().split():
                index_of(symbol, SYMBOLS, "cell")
        return tuple(" ".join(row.lower().split()) for row in rows)

    def squares(self) -> list[tuple[Floor, int, Token]]:
        return [SYMBOLS[symbol] for row in self.cells for symbol in row.split()]

    def is_walkable(self, cell: int) -> bool:
        floor, _, token = self.squares()[cell]
        return floor != Floor.HOLE and token == Token.NONE


class StartTile(Layout):
    @model_validator(mode="after")
    def _has_room_for_the_figure(self) -> Self:
        if not self.is_walkable(Cell.CENTRE):
            raise ValueError("the centre cell must be free, since the figure starts there")
        return self


class RoomTile(Layout):
    threat: bool = False
    echo: bool = False

    @model_validator(mode="after")
    def _can_be_walked_into(self) -> Self:
        if not any(self.is_walkable(DOOR_CELL[Side[door.upper()]]) for door in self.doors):
            raise ValueError("one door's cell must be free of holes and tokens (FOD-R9)")
        return self


class Cards(Entry):
    count: int = Field(ge=0, le=MAX_COPIES)


class Difficulty(Entry):
    matches: int = Field(ge=1, le=MAX_MATCHES)
    sudden_death: bool


class Numbers(Entry):
    reserve_tiles: int = Field(ge=0, lt=MAX_TILES)
    match_tokens: int = Field(ge=1, le=MAX_MATCHES)
    obstacle_tokens: int = Field(ge=0, le=MAX_TOKENS)
    lock_tokens: int = Field(ge=0, le=MAX_TOKENS)
    passage_tokens: int = Field(ge=0, le=MAX_TOKENS)
    move_steps: int = Field(ge=1, le=MAX_STEPS)
    short_move_steps: int = Field(ge=1, le=MAX_STEPS)
    tiptoe_steps: int = Field(ge=1, le=MAX_STEPS)
    strike_cards: int = Field(ge=1, le=MAX_HAND)
    light_cards: int = Field(ge=1, le=MAX_HAND)
    paper_cards: int = Field(ge=1, le=MAX_HAND)


def counts(cards: dict[str, Cards], kinds: type[IntEnum]) -> list[int]:
    """The copies of each kind, in the enum's order."""
    names = ids_of(kinds)
    for name in cards:
        index_of(name, names, f"{kinds.__name__.lower()} card")
    return [cards[name].count if name in cards else 0 for name in names]


class Pack(engine.Pack):
    numbers: Numbers
    difficulties: dict[Name, Difficulty]
    start: StartTile
    rooms: dict[Name, RoomTile] = Field(max_length=MAX_TILES)
    mind: dict[Name, Cards]
    threats: dict[Name, Cards]
    items: dict[Name, Cards]
    secrets: dict[Name, Cards]

    @model_validator(mode="after")
    def _can_be_dealt(self) -> Self:
        if set(self.difficulties) != {"easy", "normal", "hard"}:
            raise ValueError("difficulties must be exactly easy, normal and hard")
        for name, difficulty in self.difficulties.items():
            if difficulty.matches > self.numbers.match_tokens:
                raise ValueError(f"difficulties.{name}.matches is more than numbers.match_tokens")
        if len(self.rooms) <= self.numbers.reserve_tiles:
            raise ValueError("rooms must outnumber numbers.reserve_tiles")
        if not 1 <= sum(counts(self.mind, Mind)) <= MAX_MIND:
            raise ValueError(f"mind must have 1 to {MAX_MIND} cards in all")
        counts(self.threats, Threat)
        for name, cards, kinds in (("items", self.items, Item), ("secrets", self.secrets, Secret)):
            if sum(counts(cards, kinds)) < PILES * PILE_SIZE:
                raise ValueError(f"{name} must have at least {PILES * PILE_SIZE} cards in all")
        return self

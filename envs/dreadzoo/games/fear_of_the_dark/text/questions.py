"""Questions and actions in words."""

from dreadzoo.games.fear_of_the_dark.actions import Act
from dreadzoo.games.fear_of_the_dark.geometry import (
    OUTSIDE,
    PRINTED_CELL,
    beyond,
    printed_side_at,
    square_at,
    turns_to_join,
)
from dreadzoo.games.fear_of_the_dark.state import Cell, Floor, Mind, Question, Side, Square, Token
from dreadzoo.games.fear_of_the_dark.text.names import Known, card_name, room_name, tile_name, words


def prompt(known: Known) -> str:
    table, argument = known.table, known.table.question.argument
    match Question(table.question.kind):
        case Question.ACTION:
            return "What do you do?"
        case Question.RETURN_CARD:
            return "Which card do you return for the short move?"
        case Question.DISCARD_CARD:
            return f"Which card do you discard for {card_name(known, Mind(argument))}?"
        case Question.LOSE_CARD:
            return "Which card do you lose to the Horror?"
        case Question.TAKE_CARD:
            return f"Take a mind card ({argument} to go)."
        case Question.STEP:
            return f"Where do you step ({table.move.steps_left} left)?"
        case Question.PICK_UP:
            return "What do you pick up?"
        case Question.CLEAR:
            return "Which obstacle do you clear?"
        case Question.UNLOCK:
            return "Which lock do you open?"
        case Question.ROTATE:
            reveal = table.reveal
            return (
                f"How does the {tile_name(known, reveal.tile)} lie, "
                f"{words(Side(reveal.side))} of {room_name(known, reveal.room)}?"
            )
        case Question.MAP_ROOM:
            return "Map: beside which room is the next tile laid?"
        case Question.MAP_DOOR:
            return f"Map: behind which door of {room_name(known, argument)}?"
        case Question.PASSAGE_ROOM:
            return "Passage: in which room?"
        case Question.PASSAGE_WALL:
            return f"Passage: through which wall of {room_name(known, argument)}?"
        case Question.LEVER_ROOM:
            return "Lever: in which room does a lock open?"
        case Question.LEVER_CELL:
            return f"Lever: which lock of {room_name(known, argument)}?"
        case Question.PEEK:
            return "Information: which item pile do you look at?"


def _contents(square: Square) -> str:
    if square.token != Token.NONE:
        return words(Token(square.token))
    has_pile = square.floor in (Floor.ITEM, Floor.SECRET)
    return words(Floor(square.floor)) + (f" pile {square.pile + 1}" if has_pile else "")


def _join_label(known: Known, printed_side: int) -> str:
    tile = known.content.tiles[known.table.reveal.tile]
    turns = turns_to_join(printed_side, known.table.reveal.side)
    doors = [side for side in Side if tile.doors[printed_side_at(side, turns)]]
    squares = {cell: _contents(tile.squares[PRINTED_CELL[turns, cell]]) for cell in Cell}
    marked = [f"{what} {words(cell)}" for cell, what in squares.items() if what != "plain"]
    return "; ".join([f"Doors {', '.join(map(words, doors))}", *marked])


def _side_label(known: Known, side: Side) -> str:
    table = known.table
    if table.question.kind in (Question.MAP_DOOR, Question.PASSAGE_WALL):
        return f"The {words(side)} side"
    square = square_at(table, beyond(table, table.figure, side))
    return f"The {_contents(square)} to the {words(side)}"


def label(known: Known, kind: Act, index: int) -> str:
    table, content = known.table, known.content
    match kind:
        case Act.PLAY:
            return f"Play {card_name(known, Mind(index))}"
        case Act.FORCE:
            return f"Discard a card for {card_name(known, Mind(index))}"
        case Act.SHORT_MOVE:
            return f"Return any card to move {content.short_move_steps}"
        case Act.STRIKE:
            return f"Strike a match for {content.strike_cards} cards"
        case Act.PAPER:
            return f"Burn a Paper for {content.paper_cards} cards"
        case Act.KEY:
            return "Use a Key"
        case Act.CARD:
            return card_name(known, Mind(index))
        case Act.STEP if beyond(table, table.figure, index) == OUTSIDE:
            where = "into a new room" if table.maze_deck else "out of the maze"
            return f"Step {words(Side(index))}, {where}"
        case Act.STEP:
            return f"Step {words(Side(index))}"
        case Act.STOP:
            return "Stop here"
        case Act.SIDE:
            return _side_label(known, Side(index))
        case Act.JOIN:
            return _join_label(known, index)
        case Act.ROOM:
            return f"Room {index} ({tile_name(known, table.rooms[index].tile)})"
        case Act.CELL:
            return f"The {words(Cell(index))} lock"
        case Act.PILE:
            return f"Item pile {index + 1}"
    return "Wait"

"""Questions and actions in words."""

from dreadzoo.engine import counted
from dreadzoo.games.fear_of_the_dark.actions import Act
from dreadzoo.games.fear_of_the_dark.geometry import OUTSIDE, beyond, square_at
from dreadzoo.games.fear_of_the_dark.state import Cell, Item, Mind, Question, Secret, Side, Threat
from dreadzoo.games.fear_of_the_dark.text.names import Known, card_name, room_name, tile_name, words
from dreadzoo.games.fear_of_the_dark.text.tiles import floor_name, marked_cells, top_name, turned

TURNS = ("Not turned", "Turned right", "Turned about", "Turned left")


def prompt(known: Known) -> str:
    table, argument = known.table, known.table.question.argument
    map_, passage, information, lever = (
        card_name(known.pack, card)
        for card in (Secret.MAP, Secret.PASSAGE, Secret.INFORMATION, Item.LEVER)
    )
    match Question(table.question.kind):
        case Question.ACTION:
            return "What do you do?"
        case Question.RETURN_CARD:
            return "Which card do you return for the short move?"
        case Question.DISCARD_CARD:
            return f"Which card do you discard for {card_name(known.pack, Mind(argument))}?"
        case Question.LOSE_CARD:
            return f"Which card do you lose to the {card_name(known.pack, Threat.HORROR)}?"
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
                f"How does the {tile_name(known.pack, reveal.tile)} lie, "
                f"{words(Side(reveal.side))} of {room_name(known, reveal.room)}?"
            )
        case Question.MAP_ROOM:
            return f"{map_}: beside which room is the next tile laid?"
        case Question.MAP_DOOR:
            return f"{map_}: behind which door of {room_name(known, argument)}?"
        case Question.PASSAGE_ROOM:
            return f"{passage}: in which room?"
        case Question.PASSAGE_WALL:
            return f"{passage}: through which wall of {room_name(known, argument)}?"
        case Question.LEVER_ROOM:
            return f"{lever}: in which room does a lock open?"
        case Question.LEVER_CELL:
            return f"{lever}: which lock of {room_name(known, argument)}?"
        case Question.PEEK:
            return f"{information}: which item pile do you look at?"


def _join_label(known: Known, printed_side: int) -> str:
    """It names the turn, since two turns of a symmetrical tile lie alike."""
    tile = turned(known, printed_side)
    doors = f"doors {', '.join(map(words, tile.doors))}"
    return f"{TURNS[tile.turns]}: " + "; ".join([doors, *marked_cells(tile.squares)])


def _side_label(known: Known, side: Side) -> str:
    table = known.table
    if table.question.kind in (Question.MAP_DOOR, Question.PASSAGE_WALL):
        what = "door" if table.question.kind == Question.MAP_DOOR else "wall"
        return f"The {words(side)} {what}"
    square = square_at(table, beyond(table, table.figure, side))
    what = floor_name(square) if table.question.kind == Question.PICK_UP else top_name(square)
    return f"{what.capitalize()} to the {words(side)}"


def label(known: Known, kind: Act, index: int) -> str:
    table, content = known.table, known.content
    match kind:
        case Act.PLAY:
            return f"Play {card_name(known.pack, Mind(index))}"
        case Act.FORCE:
            return f"Discard a card for {card_name(known.pack, Mind(index))}"
        case Act.SHORT_MOVE:
            return f"Return any card to move {content.short_move_steps}"
        case Act.STRIKE:
            return f"Strike a match for {counted(content.strike_cards, 'card')}"
        case Act.PAPER:
            paper = card_name(known.pack, Item.PAPER)
            return f"Burn a {paper} for {counted(content.paper_cards, 'card')}"
        case Act.KEY:
            return f"Use a {card_name(known.pack, Item.KEY)}"
        case Act.CARD:
            return card_name(known.pack, Mind(index))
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
            return f"Room {index} ({tile_name(known.pack, table.rooms[index].tile)})"
        case Act.CELL:
            return f"The {words(Cell(index))} lock"
        case Act.PILE:
            return f"Item pile {index + 1}"
    return "Wait"

"""The actions of Fear of the Dark."""

from dreadzoo.engine import Actions, block
from dreadzoo.games.fear_of_the_dark.state import MAX_ROOMS, PILES, Cell, Mind, Side


class Act(Actions):
    WAIT = block("Do nothing; legal only once the game is over")
    PLAY = block("Play this hand card for its own action, and return it", Mind, points_at="cards")
    FORCE = block(
        "Do this action by discarding a card, which is chosen next", Mind, points_at="cards"
    )
    SHORT_MOVE = block("Make a short move by returning a hand card, which is chosen next")
    STRIKE = block("Spend a match for a new hand")
    PAPER = block("Burn a Paper for a new hand")
    KEY = block("Use a Key on an adjacent lock")
    CARD = block("The mind card to take, return or discard", Mind, points_at="cards")
    STEP = block("Step one cell this way", Side, points_at="around")
    STOP = block("End the move")
    SIDE = block(
        "The adjacent cell to act on, or the chosen room's door or wall", Side, points_at="around"
    )
    JOIN = block(
        "Turn the new tile so that this printed side joins the maze", Side, points_at="joins"
    )
    ROOM = block(
        "The room, in laying order, for a Map, a Passage or a Lever", MAX_ROOMS, points_at="rooms"
    )
    CELL = block("The chosen room's cell whose lock the Lever removes", Cell, points_at="room")
    PILE = block("The item pile to look at", PILES, points_at="piles")

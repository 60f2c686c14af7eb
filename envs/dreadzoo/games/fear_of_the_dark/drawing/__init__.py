"""Fear of the Dark as a picture: the maze, and beside it the cards."""

from dreadzoo.engine.drawing import BOARD, Canvas
from dreadzoo.games.fear_of_the_dark.drawing.cards import draw_cards
from dreadzoo.games.fear_of_the_dark.drawing.maze import draw_maze
from dreadzoo.games.fear_of_the_dark.text.names import Known


def draw(canvas: Canvas, known: Known) -> None:
    cards, maze = BOARD.inset(8).cut_right(340, gap=8)
    draw_maze(canvas, maze, known)
    draw_cards(canvas, cards, known)

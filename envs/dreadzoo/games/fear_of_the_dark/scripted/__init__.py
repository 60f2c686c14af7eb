"""The scripted player: it follows the cheapest route onward, and packs its hand for that route."""

from dreadzoo.engine import Mask, Stream, pick_weighted, rule
from dreadzoo.games.fear_of_the_dark.actions import Act
from dreadzoo.games.fear_of_the_dark.content.record import Content
from dreadzoo.games.fear_of_the_dark.heuristics.routes import Route, find_route
from dreadzoo.games.fear_of_the_dark.scripted.cards import choose_card
from dreadzoo.games.fear_of_the_dark.scripted.maze import choose_join, choose_room, choose_wall
from dreadzoo.games.fear_of_the_dark.scripted.walking import choose_action, choose_step
from dreadzoo.games.fear_of_the_dark.state import Question, Secrets, Table


@rule
def scripted(
    table: Table, secrets: Secrets, content: Content, seat: int, mask: Mask, stream: Stream
) -> int:
    """Where it has no preference (`wait`) or its choice is not legal, it plays at random."""
    route = Route()
    find_route(table, content, route)
    action = Act.WAIT.value
    match table.question.kind:
        case Question.ACTION:
            action = choose_action(table, content, route, mask)
        case Question.TAKE_CARD:
            action = choose_card(table, content, route, mask, taking=True)
        case Question.RETURN_CARD | Question.DISCARD_CARD | Question.LOSE_CARD:
            action = choose_card(table, content, route, mask, taking=False)
        case Question.STEP:
            action = choose_step(table, content, route, mask)
        case Question.CLEAR | Question.UNLOCK:
            action = Act.SIDE + route.sides[0]
        case Question.ROTATE:
            action = choose_join(table, content, mask)
        case Question.MAP_ROOM:
            action = choose_room(table, mask, nearest=False)
        case Question.PASSAGE_ROOM | Question.LEVER_ROOM:
            action = choose_room(table, mask, nearest=True)
        case Question.PASSAGE_WALL:
            action = choose_wall(table, mask)
    return action if mask[action] else pick_weighted(stream, mask)

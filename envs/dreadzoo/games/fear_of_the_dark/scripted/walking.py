"""Which action to take, and where to step."""

from dreadzoo.engine import Mask, rule, total
from dreadzoo.games.fear_of_the_dark.actions import Act
from dreadzoo.games.fear_of_the_dark.content.record import Content
from dreadzoo.games.fear_of_the_dark.geometry import (
    OUTSIDE,
    square_at,
)
from dreadzoo.games.fear_of_the_dark.heuristics.routes import (
    Route,
    action_towards,
)
from dreadzoo.games.fear_of_the_dark.heuristics.worths import finds_are_worth_it, free_steps
from dreadzoo.games.fear_of_the_dark.rules.finds import find_beside
from dreadzoo.games.fear_of_the_dark.rules.fire import cards_left
from dreadzoo.games.fear_of_the_dark.state import (
    Mind,
    Table,
    Token,
)


@rule
def choose_action(table: Table, content: Content, route: Route, mask: Mask) -> int:
    """Renew the hand as it runs out, pick up what is worth it, and otherwise follow the route."""
    held, ahead = total(table.hand), route.spots[0]
    if route.length == 0:
        return Act.PLAY + Mind.PICK_UP
    if ahead != OUTSIDE and square_at(table, ahead).token == Token.LOCK:
        return Act.KEY
    need, free = action_towards(table, ahead), free_steps(table, content, route)
    escapes = table.maze_deck == 0 and free == route.length and free <= content.move_steps

    if not escapes:
        if held == 1 and mask[Act.PAPER]:
            return Act.PAPER
        if held == 1 and mask[Act.PLAY + Mind.LIGHT]:
            return Act.PLAY + Mind.LIGHT
        if held == 0 and mask[Act.STRIKE]:
            # One card that is spare anyway buys the larger hand.
            spare_card = cards_left(table) > content.light_cards + 1
            return Act.FORCE + Mind.LIGHT if spare_card else Act.STRIKE.value
        if mask[Act.PLAY + Mind.PICK_UP] and finds_are_worth_it(table):
            return Act.PLAY + Mind.PICK_UP
    if need == Mind.MOVE and free == 0:
        return Act.PLAY + Mind.EXPLORE

    spare_cards = held - table.hand[Mind.MOVE] - (table.hand[Mind.LIGHT] if table.matches else 0)
    if need == Mind.MOVE and spare_cards > 0:
        stops_soon = free <= content.short_move_steps
        if stops_soon or not (table.hand[Mind.MOVE] or escapes):
            return Act.SHORT_MOVE
    if mask[Act.PLAY + need]:
        return Act.PLAY + need
    if held <= 2 and mask[Act.PLAY + Mind.LIGHT] and not escapes:
        return Act.PLAY + Mind.LIGHT
    return Act.FORCE + need


@rule
def choose_step(table: Table, content: Content, route: Route, mask: Mask) -> int:
    """Follow the route, but stop to explore or to pick something up."""
    onward = Act.STEP + route.sides[0]
    if route.length == 0 or not mask[onward]:
        return Act.STOP
    if mask[Act.STOP]:
        if route.spots[0] == OUTSIDE and free_steps(table, content, route) == 0:
            return Act.STOP
        can_pick_up = table.hand[Mind.PICK_UP] > 0 and find_beside(table, table.figure, fire=True)
        if can_pick_up and finds_are_worth_it(table):
            return Act.STOP
    return onward

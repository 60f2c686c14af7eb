"""Which mind cards to take and to give up."""

from dreadzoo.engine import Mask, rule
from dreadzoo.games.fear_of_the_dark.actions import Act
from dreadzoo.games.fear_of_the_dark.content.record import Content
from dreadzoo.games.fear_of_the_dark.heuristics.routes import (
    Route,
)
from dreadzoo.games.fear_of_the_dark.heuristics.worths import (
    card_worth,
)
from dreadzoo.games.fear_of_the_dark.rules.fire import has_fire
from dreadzoo.games.fear_of_the_dark.state import (
    MINDS,
    Table,
)


@rule
def choose_card(table: Table, content: Content, route: Route, mask: Mask, taking: bool) -> int:
    """Take the card that is worth most, and give up the one that is worth least."""
    best, best_score = Act.WAIT.value, 0
    for card in range(MINDS):
        if mask[Act.CARD + card]:
            if taking:
                score = card_worth(table, content, route, card, copies=table.hand[card])
            else:
                copies = table.hand[card] if has_fire(table) else table.mind_deck[card]
                score = -card_worth(table, content, route, card, copies=copies - 1)
            if best == Act.WAIT or score > best_score:
                best, best_score = Act.CARD + card, score
    return best

"""What each choice does and costs. Those about the maze are in `maze_choices`."""

from dreadzoo.engine import Explanation, counted, total
from dreadzoo.games.fear_of_the_dark.actions import Act
from dreadzoo.games.fear_of_the_dark.rules.fire import cards_left, has_fire
from dreadzoo.games.fear_of_the_dark.state import Item, Mind, Question, Side
from dreadzoo.games.fear_of_the_dark.text import maze_choices
from dreadzoo.games.fear_of_the_dark.text.cards import card_rule
from dreadzoo.games.fear_of_the_dark.text.names import Known, card_name


def _rule(known: Known, card: Mind) -> str:
    return card_rule(known.pack, known.content, card)


def _fire_lost(known: Known) -> str:
    last = total(known.table.hand) == 1
    return " It is the last card in your hand, so your fire goes out." if last else ""


def _returning(known: Known, card: Mind, action: Mind) -> str:
    returns = f"{card_name(known.pack, card)} returns to the mind deck."
    return returns if action == Mind.LIGHT else returns + _fire_lost(known)


def _destroying(known: Known, what: str, action: Mind | None) -> str:
    """The warning for a discard that pays for `action`, or for nothing."""
    table, content = known.table, known.content
    if (left := cards_left(table) - 1) > 0:
        return f"This destroys {what} for ever, and leaves you {counted(left, 'mind card')}."
    steps = {Mind.MOVE: content.move_steps, Mind.TIPTOE: content.tiptoe_steps}
    if action in steps and maze_choices.may_escape_within(table, steps[action]):
        return "This destroys your last mind card: you lose unless this move leaves the maze."
    return "This destroys your last mind card, and loses the game."


def _force(known: Known, action: Mind) -> Explanation:
    table, warning = known.table, _destroying(known, "a mind card", action)
    if table.hand[action]:
        warning += f" Playing {card_name(known.pack, action)} does the same and destroys none."
    cost = "You choose the card next, from the mind deck."
    if has_fire(table):
        lost = "" if action == Mind.LIGHT else _fire_lost(known)
        cost = f"You choose the card next, from your hand.{lost}"
    return Explanation(_rule(known, action), cost, warning)


def _waste(known: Known, cards: int, price: str) -> str:
    held = total(known.table.hand)
    if held < min(cards, cards_left(known.table)):
        return ""
    return f"This spends {price} for no more cards than the {held} that you hold."


def _new_hand(known: Known, cards: int, price: str, owned: int) -> Explanation:
    table = known.table
    take = "Return your hand, then take" if has_fire(table) else "Make fire: take"
    effect = f"{take} {counted(min(cards, cards_left(table)), 'mind card')} of your choice."
    return Explanation(effect, f"Costs {price}, of your {owned}.", _waste(known, cards, price))


def _card(known: Known, card: Mind) -> Explanation:
    table, name = known.table, card_name(known.pack, card)
    match table.question.kind:
        case Question.TAKE_CARD:
            return Explanation(f"Take it into your hand. {_rule(known, card)}")
        case Question.RETURN_CARD:
            return Explanation(_short_move(known), _returning(known, card, Mind.MOVE))
        case Question.DISCARD_CARD:
            action = Mind(table.question.argument)
            effect = f"It pays for {card_name(known.pack, action)}. {_rule(known, action)}"
            lost = "" if action == Mind.LIGHT else _fire_lost(known)
            return Explanation(effect, lost.strip(), _destroying(known, name, action))
    warning = _destroying(known, name, None)
    return Explanation("You get nothing for it.", _fire_lost(known).strip(), warning)


def _short_move(known: Known) -> str:
    return f"Walk up to {counted(known.content.short_move_steps, 'cell')}."


def explain(known: Known, kind: Act, index: int) -> Explanation:
    table, content, pack = known.table, known.content, known.pack
    match kind:
        case Act.PLAY:
            card = Mind(index)
            waste = _waste(known, content.light_cards, "a match") if card == Mind.LIGHT else ""
            return Explanation(_rule(known, card), _returning(known, card, card), waste)
        case Act.FORCE:
            return _force(known, Mind(index))
        case Act.SHORT_MOVE:
            cost = f"A hand card of your choice returns to the mind deck.{_fire_lost(known)}"
            return Explanation(_short_move(known), cost)
        case Act.STRIKE:
            return _new_hand(known, content.strike_cards, "a match", table.matches)
        case Act.PAPER:
            paper = f"a {card_name(pack, Item.PAPER)}"
            return _new_hand(known, content.paper_cards, paper, table.papers)
        case Act.KEY:
            cost = f"Costs a {card_name(pack, Item.KEY)}, of your {table.keys}, and no card."
            return Explanation("Remove an adjacent lock.", cost)
        case Act.CARD:
            return _card(known, Mind(index))
        case Act.STEP:
            return maze_choices.step(known, Side(index))
        case Act.STOP:
            return maze_choices.stop(known)
        case Act.SIDE:
            return maze_choices.side(known, Side(index))
        case Act.JOIN:
            return maze_choices.join(known, index)
        case Act.ROOM:
            return maze_choices.room(known, index)
        case Act.CELL:
            return Explanation("Remove this lock, so that its cell can be entered.")
    cards = counted(table.item_piles[index], "card")
    if known.secrets.peeked[index]:
        return Explanation(f"See its {cards} again.", warning="You know this pile already.")
    return Explanation(f"See its {cards}, in order. You take nothing.")

"""Where a card or an exit leads, and what stands in the way."""

from dreadzoo.engine import Explanation, bit, has, listed, lowest, members
from dreadzoo.games.dead_by_daylight.rules.board import (
    card_rooms,
    exits_of_kind,
    floor_plan,
    free_hooks,
)
from dreadzoo.games.dead_by_daylight.rules.cards import rooms_before_card
from dreadzoo.games.dead_by_daylight.state import Manner, Question
from dreadzoo.games.dead_by_daylight.text.names import Known, card_name, piece_name, room_name
from dreadzoo.games.dead_by_daylight.text.table import room_contents
from dreadzoo.games.dead_by_daylight.vocabulary import KILLER, PIECES, Card, Obstacle


def room_summary(known: Known, room: int) -> str:
    """What a room holds, and who else is there."""
    table = known.table
    others = [
        piece_name(known, who)
        for who in range(PIECES)
        if table.pieces[who].room == room and who != table.question.argument
    ]
    contents = f"{room_name(known, room)} holds {room_contents(known, room) or 'no props'}."
    if not others:
        return contents
    return f"{contents} {listed(others)} {'are' if len(others) > 1 else 'is'} there."


def rooms_named(known: Known, rooms: int) -> str:
    return listed((room_name(known, room) for room in members(rooms)), "or")


def reach(known: Known, who: int, rooms: int, card: int) -> int:
    return card_rooms(known.table, known.content, who, rooms, card)


def explain_card(known: Known, who: int, card: int) -> Explanation:
    starts = rooms_before_card(known.table, known.secrets, known.content, who)
    follows = starts != bit(known.table.pieces[who].room)
    name, origin = card_name(card), rooms_named(known, starts)
    lead = "After the cards set so far, it" if follows else "It"
    cost = "The card is spent until Cleanup."
    if card == Card.WAIT:
        return Explanation(f"{lead} keeps you at {origin}, free to interact.", cost)
    if ends := reach(known, who, starts, card):
        effect = f"{lead} leads from {origin} to {rooms_named(known, ends)}."
        if ends == bit(lowest(ends)):
            effect += f" {room_summary(known, lowest(ends))}"
        return Explanation(effect, cost)
    plans = [floor_plan(known.table, known.content, room) for room in members(starts)]
    if who != KILLER and card == known.table.sealed_card:
        cause = f"{name} cards move no Survivor this round"
    elif any(plan.forward & exits_of_kind(card) for plan in plans):
        cause = f"a {'pallet' if who == KILLER else 'wall'} bars the {name} path out of {origin}"
    else:
        cause = f"no {name} path leads out of {origin}"
    effect = f"{lead} leaves you where you are, without an interaction."
    return Explanation(effect, cost, f"As things stand this wastes the turn: {cause}.")


def explain_move(known: Known, who: int, room: int, way: int) -> Explanation:
    """A piece leaves a room by this exit."""
    table, plan = known.table, floor_plan(known.table, known.content, room)
    to, obstacle = plan.ways[way].to, table.paths[plan.ways[way].path]
    name, question = piece_name(known, who), table.question.kind
    if who == KILLER and obstacle == Obstacle.PALLET:
        return Explanation(
            f"{name} breaks the pallet, and stays at {room_name(known, room)}.",
            warning="The pallet ends this turn, unless Enduring is used.",
        )
    parts, warning = [f"{name} goes to {room_name(known, to)}."], ""
    breaks = who == KILLER or question == Question.PUSH
    if breaks and obstacle in (Obstacle.WALL, Obstacle.PALLET):
        parts.append(f"The {Obstacle(obstacle).name.lower()} on the way is destroyed.")
    elif who != KILLER and obstacle == Obstacle.BEAR_TRAP:
        is_wounded = table.pieces[who].wounded
        harm = "adds 1 sacrifice" if is_wounded else "wounds them"
        parts.append(f"A bear trap is on the way: a failure of the danger die {harm}.")
        is_last = table.sacrifice + 1 >= known.content.numbers.sacrifice_to_win
        if is_wounded and is_last and question != Question.PUSH:
            warning = "If the trap springs, the Survivors lose the game."
    if not has(plan.forward, way):
        parts.append("This goes against the arrow.")
    if question == Question.PATH and table.choice.detail == Manner.CHAINSAW:
        parts.append("A healthy Survivor who stands there is wounded.")
    if question == Question.CARRY_STEP:
        parts.append(f"It has {'a' if free_hooks(table, to) > 0 else 'no'} free hook face up.")
    return Explanation(" ".join([*parts, room_summary(known, to)]), warning=warning)

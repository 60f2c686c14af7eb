"""Choosing an action and paying for it. The game has no turns: each action is a round."""

from dreadzoo.engine import Frame, Mask, allow, announce, ask, has, rule
from dreadzoo.games.fear_of_the_dark.actions import Act
from dreadzoo.games.fear_of_the_dark.content.record import Content
from dreadzoo.games.fear_of_the_dark.geometry import beyond, door_side, room_of
from dreadzoo.games.fear_of_the_dark.rules.ending import end_game
from dreadzoo.games.fear_of_the_dark.rules.finds import possible_finds
from dreadzoo.games.fear_of_the_dark.rules.fire import (
    can_use_match,
    cards_left,
    discard_card,
    has_fire,
    return_card,
    take_new_hand,
    use_match,
)
from dreadzoo.games.fear_of_the_dark.rules.maze import remove_token
from dreadzoo.games.fear_of_the_dark.rules.moving import begin_move, possible_steps
from dreadzoo.games.fear_of_the_dark.rules.revealing import reveal_room
from dreadzoo.games.fear_of_the_dark.rules.targets import Targets, find_targets
from dreadzoo.games.fear_of_the_dark.state import (
    MINDS,
    PLAYER,
    Ending,
    Happened,
    Mind,
    Question,
    Secrets,
    State,
    Table,
)


@rule
def start_round(state: State, content: Content) -> None:
    """The game is lost with no mind card left or nothing to do. Otherwise the player acts (FOD-45,
    FOD-R1, FOD-R22)."""
    table = state.table
    if cards_left(table) == 0:
        end_game(table, Ending.OUT_OF_MIND)
    elif _can_act(table, content):
        ask(table, Question.ACTION, PLAYER)
    else:
        end_game(table, Ending.TRAPPED)


@rule
def _can_act(table: Table, content: Content) -> bool:
    if can_use_match(table):
        return True
    targets = Targets()
    find_targets(table, table.figure, targets)
    if _possible_actions(table, content, targets):
        return True
    return _can_burn_paper(table) or _can_use_key(table, targets)


@rule
def _possible_actions(table: Table, content: Content, targets: Targets) -> int:
    """An action needs its fire, and a step or a target. Explore is done from an open door's cell
    (FOD-10 to FOD-16, FOD-R4, FOD-R7, FOD-R22)."""
    fire = has_fire(table)
    return (
        can_use_match(table) << Mind.LIGHT
        | (possible_steps(table, content, targets, tiptoe=False) != 0) << Mind.MOVE
        | (fire & (possible_steps(table, content, targets, tiptoe=True) != 0)) << Mind.TIPTOE
        | (fire & (table.maze_deck > 0) & (targets.open_doors != 0)) << Mind.EXPLORE
        | (possible_finds(targets, fire) != 0) << Mind.PICK_UP
        | (targets.obstacles != 0) << Mind.CLEAR
    )


@rule
def _can_burn_paper(table: Table) -> bool:
    return table.papers > 0 and has_fire(table)


@rule
def _can_use_key(table: Table, targets: Targets) -> bool:
    return table.keys > 0 and targets.locks != 0


@rule
def list_actions(
    table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask
) -> None:
    """An action is paid for with its own card, or by a discard. With fire, any hand card buys a
    short move. Matches, Paper and Keys cost no card (FOD-2, FOD-5 to FOD-8, FOD-R5)."""
    targets = Targets()
    find_targets(table, table.figure, targets)
    actions = _possible_actions(table, content, targets)
    for action in range(MINDS):
        mask[Act.PLAY + action] = has(actions, action) & (table.hand[action] > 0)
        mask[Act.FORCE + action] = has(actions, action)
    mask[Act.SHORT_MOVE] = has(actions, Mind.MOVE) & has_fire(table)
    mask[Act.STRIKE] = can_use_match(table)
    mask[Act.PAPER] = _can_burn_paper(table)
    mask[Act.KEY] = _can_use_key(table, targets)


@rule
def choose_action(state: State, content: Content, asked: Frame, kind: Act, action: int) -> None:
    table = state.table
    match kind:
        case Act.PLAY:
            return_card(table, action)
            _perform(state, content, action, had_fire=True)
        case Act.FORCE:
            ask(table, Question.DISCARD_CARD, PLAYER, argument=action)
        case Act.SHORT_MOVE:
            ask(table, Question.RETURN_CARD, PLAYER)
        case Act.STRIKE:
            use_match(table, content.strike_cards)
        case Act.PAPER:  # Paper swaps the hand for a new one (FOD-41).
            table.papers -= 1
            announce(table, Happened.BURNED_PAPER, PLAYER)
            take_new_hand(table, content.paper_cards)
        case Act.KEY:  # A Key opens an adjacent lock (FOD-42).
            table.keys -= 1
            ask(table, Question.UNLOCK, PLAYER)


@rule
def pay_by_discard(state: State, content: Content, asked: Frame, kind: Act, card: int) -> None:
    """The action finishes even if paying for it puts the fire out (FOD-R2)."""
    had_fire = has_fire(state.table)
    discard_card(state.table, card)
    _perform(state, content, asked.argument, had_fire)


@rule
def pay_short_move(state: State, content: Content, asked: Frame, kind: Act, card: int) -> None:
    return_card(state.table, card)
    begin_move(state.table, content.short_move_steps, tiptoe=False)


@rule
def _perform(state: State, content: Content, action: int, had_fire: bool) -> None:
    table = state.table
    match action:
        case Mind.LIGHT:
            use_match(table, content.light_cards)
        case Mind.MOVE:
            begin_move(table, content.move_steps, tiptoe=False)
        case Mind.TIPTOE:
            begin_move(table, content.tiptoe_steps, tiptoe=True)
        case Mind.EXPLORE:
            reveal_room(state, room_of(table.figure), door_side(table.figure), walking_in=False)
        case Mind.PICK_UP:
            ask(table, Question.PICK_UP, PLAYER, argument=had_fire)
        case Mind.CLEAR:
            ask(table, Question.CLEAR, PLAYER)


@rule
def list_tokens(table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask) -> None:
    targets = Targets()
    find_targets(table, table.figure, targets)
    allow(mask, Act.SIDE, targets.locks if asked.kind == Question.UNLOCK else targets.obstacles)


@rule
def take_off_token(state: State, content: Content, asked: Frame, kind: Act, side: int) -> None:
    """Clear removes an adjacent obstacle, and a Key an adjacent lock (FOD-16, FOD-42)."""
    remove_token(state.table, beyond(state.table, state.table.figure, side))

"""Picking up items and secrets, and what they do."""

from dreadzoo.engine import Frame, Mask, allow, announce, ask, confide, rule, total
from dreadzoo.games.fear_of_the_dark.actions import Act
from dreadzoo.games.fear_of_the_dark.content.record import Content
from dreadzoo.games.fear_of_the_dark.geometry import (
    beyond,
    is_open_door,
    opposite,
    spot_at,
    square_at,
)
from dreadzoo.games.fear_of_the_dark.rules.fire import gain_match
from dreadzoo.games.fear_of_the_dark.rules.maze import pierce, remove_token
from dreadzoo.games.fear_of_the_dark.rules.revealing import reveal_room
from dreadzoo.games.fear_of_the_dark.rules.targets import Targets, find_targets
from dreadzoo.games.fear_of_the_dark.state import (
    CELLS,
    NO_ROOM,
    PILES,
    PLAYER,
    SIDES,
    Edge,
    Floor,
    Happened,
    Item,
    Question,
    Secret,
    Secrets,
    State,
    Table,
    Token,
)


@rule
def possible_finds(targets: Targets, fire: bool) -> int:
    """A secret can only be picked up with fire (FOD-15)."""
    return targets.items | targets.secrets * fire


@rule
def find_beside(table: Table, spot: int, fire: bool) -> bool:
    targets = Targets()
    find_targets(table, spot, targets)
    return possible_finds(targets, fire) != 0


@rule
def list_finds(table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask) -> None:
    targets, had_fire = Targets(), asked.argument != 0
    find_targets(table, table.figure, targets)
    allow(mask, Act.SIDE, possible_finds(targets, had_fire))


@rule
def pick_up(state: State, content: Content, asked: Frame, kind: Act, side: int) -> None:
    """Draw the top card of the pile that the adjacent symbol names (FOD-R20)."""
    table, hidden = state.table, state.hidden
    square = square_at(table, beyond(table, table.figure, side))
    pile = square.pile
    if square.floor == Floor.ITEM:
        table.item_piles[pile] -= 1
        _gain_item(table, content, hidden.items[pile][table.item_piles[pile]])
    else:
        table.secret_piles[pile] -= 1
        _resolve_secret(table, content, hidden.secrets[pile][table.secret_piles[pile]])


@rule
def _gain_item(table: Table, content: Content, item: int) -> None:
    """A Match or a Lever acts at once. Paper and Keys are kept until they are used (FOD-40 to
    FOD-43, FOD-48)."""
    table.untaken_items[item] -= 1
    announce(table, Happened.FOUND_ITEM, PLAYER, item)
    match item:
        case Item.MATCH:
            gain_match(table, content)
        case Item.PAPER:
            table.papers += 1
        case Item.KEY:
            table.keys += 1
        case Item.LEVER:
            _ask_room(table, Question.LEVER_ROOM)


@rule
def _resolve_secret(table: Table, content: Content, secret: int) -> None:
    """A secret acts at once. It must be used if it has a target, and else does nothing (FOD-36 to
    FOD-40, FOD-R19)."""
    table.untaken_secrets[secret] -= 1
    announce(table, Happened.FOUND_SECRET, PLAYER, secret)
    if secret == Secret.MATCH:
        gain_match(table, content)
    elif secret == Secret.MAP and table.maze_deck > 0:
        _ask_room(table, Question.MAP_ROOM)
    elif secret == Secret.PASSAGE and table.passages_left > 0:
        _ask_room(table, Question.PASSAGE_ROOM)
    elif secret == Secret.INFORMATION and total(table.item_piles) > 0:
        ask(table, Question.PEEK, PLAYER)


@rule
def _is_target(table: Table, question: int, room: int) -> bool:
    """Whether a room has a lock for the Lever, an open door for the Map or a wall for a Passage."""
    laid = table.rooms[room]
    if question == Question.LEVER_ROOM:
        for square in laid.squares:
            if square.token == Token.LOCK:
                return True
        return False
    for side in range(SIDES):
        if question == Question.MAP_ROOM and is_open_door(table, room, side):
            return True
        if question == Question.PASSAGE_ROOM and laid.edges[side] == Edge.WALL:
            return True
    return False


@rule
def _ask_room(table: Table, question: Question) -> None:
    for room in range(table.room_count):
        if _is_target(table, question, room):
            ask(table, question, PLAYER)
            return


@rule
def list_rooms(table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask) -> None:
    for room in range(table.room_count):
        mask[Act.ROOM + room] = _is_target(table, asked.kind, room)


@rule
def choose_room(state: State, content: Content, asked: Frame, kind: Act, room: int) -> None:
    match asked.kind:
        case Question.MAP_ROOM:
            ask(state.table, Question.MAP_DOOR, PLAYER, argument=room)
        case Question.PASSAGE_ROOM:
            ask(state.table, Question.PASSAGE_WALL, PLAYER, argument=room)
        case Question.LEVER_ROOM:
            ask(state.table, Question.LEVER_CELL, PLAYER, argument=room)


@rule
def list_doors(table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask) -> None:
    for side in range(SIDES):
        mask[Act.SIDE + side] = is_open_door(table, asked.argument, side)


@rule
def use_map(state: State, content: Content, asked: Frame, kind: Act, side: int) -> None:
    """The Map reveals a room behind any open door (FOD-38)."""
    reveal_room(state, asked.argument, side, walking_in=False)


@rule
def list_walls(table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask) -> None:
    for side in range(SIDES):
        mask[Act.SIDE + side] = table.rooms[asked.argument].edges[side] == Edge.WALL


@rule
def open_passage(state: State, content: Content, asked: Frame, kind: Act, side: int) -> None:
    """A Passage turns a wall into a door, and pierces the neighbour's wall too (FOD-37,
    FOD-R18)."""
    table, room = state.table, asked.argument
    table.passages_left -= 1
    pierce(table, room, side)
    if table.rooms[room].neighbours[side] != NO_ROOM:
        pierce(table, table.rooms[room].neighbours[side], opposite(side))
    announce(table, Happened.OPENED_PASSAGE, PLAYER, subject=side, target=room)


@rule
def list_locks(table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask) -> None:
    for cell in range(CELLS):
        mask[Act.CELL + cell] = table.rooms[asked.argument].squares[cell].token == Token.LOCK


@rule
def pull_lever(state: State, content: Content, asked: Frame, kind: Act, cell: int) -> None:
    """The Lever removes any one lock (FOD-43)."""
    remove_token(state.table, spot_at(asked.argument, cell))


@rule
def list_piles(table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask) -> None:
    for pile in range(PILES):
        mask[Act.PILE + pile] = table.item_piles[pile] > 0


@rule
def peek(state: State, content: Content, asked: Frame, kind: Act, pile: int) -> None:
    """Information shows one item pile in order, from the top (FOD-39, FOD-R20)."""
    known = state.secrets[PLAYER]
    known.peeked[pile] = 1
    for card in range(state.table.item_piles[pile] - 1, -1, -1):
        item = state.hidden.items[pile][card]
        known.items[pile][card] = item
        confide(state.table, known, Happened.PEEKED, PLAYER, subject=item, target=pile)

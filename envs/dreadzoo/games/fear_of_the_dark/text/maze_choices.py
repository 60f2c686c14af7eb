"""Where each step, turning and target leads."""

from collections.abc import Sequence

from dreadzoo.engine import Explanation, StandingAnswer, counted, listed
from dreadzoo.games.fear_of_the_dark.actions import Act
from dreadzoo.games.fear_of_the_dark.geometry import (
    EASTWARD,
    NORTHWARD,
    OUTSIDE,
    beyond,
    is_open_door,
    place_behind,
    room_at,
    room_of,
    square_at,
)
from dreadzoo.games.fear_of_the_dark.rules.finds import find_beside
from dreadzoo.games.fear_of_the_dark.rules.fire import cards_left, has_fire
from dreadzoo.games.fear_of_the_dark.rules.moving import leads_on
from dreadzoo.games.fear_of_the_dark.state import (
    FATAL_HORRORS,
    NO_ROOM,
    Floor,
    Item,
    Mind,
    Question,
    Side,
    Table,
    Threat,
)
from dreadzoo.games.fear_of_the_dark.text.names import Known, card_name, room_name, words
from dreadzoo.games.fear_of_the_dark.text.tiles import floor_name, marked_cells, top_name, turned

_STEPS_ACROSS = 3
"""The fewest steps from one door, through the room behind it, to another door's cell."""
_LOSES = "With no mind card left, this loses the game."


def may_escape_within(table: Table, steps: int) -> bool:
    """False where the rooms that are still to reveal rule it out."""
    return steps > _STEPS_ACROSS * table.maze_deck


def _walk_in(known: Known) -> Explanation:
    table, content = known.table, known.content
    unseen = [tile for tile, left in zip(content.tiles, table.unseen_tiles, strict=False) if left]
    threats = sum(tile.threat for tile in unseen)
    effect = f"Reveal a room and walk in, with a {threats} in {len(unseen)} chance of a threat."
    warning = ""
    if content.sudden_death and threats:
        if table.horrors + 1 >= FATAL_HORRORS and table.threat_deck[Threat.HORROR]:
            warning = f"A second {card_name(known.pack, Threat.HORROR)} there loses the game."
        blocks = table.threat_deck[Threat.COLLAPSE] + table.threat_deck[Threat.LOCK_IN]
        if blocks and any(tile.threat and tile.echo for tile in unseen):
            effect += " In a dark echo, one may be fatal."
    return Explanation(effect, warning=warning)


def _walk_to(known: Known, spot: int) -> Explanation:
    table, room = known.table, room_of(spot)
    square = square_at(table, spot)
    bare = {Floor.PLAIN: "onto plain floor", Floor.HOLE: "into the hole"}
    cell = bare.get(Floor(square.floor), f"onto the symbol of {floor_name(square)}")
    elsewhere = "" if room == room_of(table.figure) else f" in {room_name(known, room)}"
    parts = [f"Go {cell}{elsewhere}."]
    if leads_on(table, known.content, room):
        doors = [words(each) for each in Side if beyond(table, spot, each) == OUTSIDE]
        parts += [f"An open door leads {door} from there." for door in doors]
    if find_beside(table, spot, has_fire(table)):
        parts.append(f"From there you can use {card_name(known.pack, Mind.PICK_UP)}.")
    wet = table.rooms[room].leak and has_fire(table)
    return Explanation(" ".join(parts), warning="That room leaks: you lose your fire." * wet)


def step(known: Known, towards: Side) -> Explanation:
    table = known.table
    spot, steps = beyond(table, table.figure, towards), table.move.steps_left
    if spot == OUTSIDE and not table.maze_deck:
        return Explanation("Leave the maze, and win the game.")
    effect, _, warning = _walk_in(known) if spot == OUTSIDE else _walk_to(known, spot)
    if not cards_left(table) and not may_escape_within(table, steps - (spot != OUTSIDE)):
        warning = _LOSES
    cost = f"Costs 1 of your {steps} steps." if steps > 1 else "Costs your last step."
    return Explanation(effect, cost, warning)


def stop(known: Known) -> Explanation:
    unused = counted(known.table.move.steps_left, "step")
    warning = "" if cards_left(known.table) else _LOSES
    return Explanation("End this move where you stand.", f"You give up {unused}.", warning)


def _pick_up(known: Known, spot: int) -> str:
    table, square = known.table, square_at(known.table, spot)
    piles = table.item_piles if square.floor == Floor.ITEM else table.secret_piles
    size = piles[square.pile]
    effect = f"Take the top card of {floor_name(square)}, which holds {counted(size, 'card')}."
    if square.floor == Floor.ITEM and known.secrets.peeked[square.pile]:
        top = Item(known.secrets.items[square.pile][size - 1])
        return f"{effect} You have seen it: {card_name(known.pack, top)}."
    return effect


def side(known: Known, towards: Side) -> Explanation:
    table, question = known.table, known.table.question
    if question.kind == Question.MAP_DOOR:
        leak = card_name(known.pack, Threat.LEAK)
        return Explanation(f"Reveal the room behind this door. Only a {leak} takes effect.")
    if question.kind == Question.PASSAGE_WALL:
        behind = table.rooms[question.argument].neighbours[towards]
        what = "an open door" if behind == NO_ROOM else f"a door to {room_name(known, behind)}"
        return Explanation(f"This wall becomes {what}.")
    spot = beyond(table, table.figure, towards)
    if question.kind == Question.PICK_UP:
        return Explanation(_pick_up(known, spot))
    return Explanation(f"Remove this {top_name(square_at(table, spot))}. You stay where you are.")


def _other_open_doors(table: Table, x: int, y: int) -> bool:
    """Whether any laid room has an open door that does not face this position."""
    return any(
        is_open_door(table, index, each) and place_behind(table, index, each) != (x, y)
        for index in range(table.room_count)
        for each in Side
    )


def join(known: Known, printed_side: int) -> Explanation:
    table, reveal = known.table, known.table.reveal
    tile = known.content.tiles[reveal.tile]
    threat = " Then its threat is flipped." * tile.threat
    if tile.echo:
        return Explanation(f"It is a dark echo, and vanishes however it lies.{threat}")
    x, y = place_behind(table, reveal.room, reveal.side)
    doors = [
        words(each)
        for each in turned(known, printed_side).doors
        if room_at(table, x + EASTWARD[each], y + NORTHWARD[each]) == NO_ROOM
    ]
    if doors:
        return Explanation(f"The new room is open to the {listed(doors)}.{threat}")
    warning = ""
    if not _other_open_doors(table, x, y):
        warning = "This closes the last open door of the maze."
    elif known.content.exit_in_last_room and not table.maze_deck:
        warning = "This leaves the last room without a way out."
    return Explanation(f"The new room is a dead end.{threat}", warning=warning)


def room(known: Known, index: int) -> Explanation:
    table = known.table
    here, there = table.rooms[room_of(table.figure)], table.rooms[index]
    offsets = {
        words(each): (there.x - here.x) * EASTWARD[each] + (there.y - here.y) * NORTHWARD[each]
        for each in Side
    }
    away = [f"{counted(rooms, 'room')} {way}" for way, rooms in offsets.items() if rooms > 0]
    where = f"It lies {listed(away)} of you." if away else "You are in it."
    next_ = {Question.MAP_ROOM: "open doors", Question.PASSAGE_ROOM: "walls"}
    targets = next_.get(Question(table.question.kind), "locks")
    return Explanation(f"{where} Next you choose one of its {targets}.")


def standing_answer(known: Known, legal: Sequence[int]) -> StandingAnswer | None:
    table = known.table
    if table.question.kind != Question.ROTATE:
        return None
    tiles = [turned(known, action - Act.JOIN) for action in legal]
    layouts = {(*tile.doors, *marked_cells(tile.squares)) for tile in tiles}
    if len(layouts) > 1 and not known.content.tiles[table.reveal.tile].echo:
        return None
    return StandingAnswer("Skip turnings that make no difference", legal[0])

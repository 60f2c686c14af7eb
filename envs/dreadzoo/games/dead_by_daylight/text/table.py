"""The table in words."""

from collections.abc import Iterator

from dreadzoo.engine import counted, display_name, has, listed, members
from dreadzoo.games.dead_by_daylight.rules.board import current_roll, floor_plan, gates_powered
from dreadzoo.games.dead_by_daylight.rules.cards import hand_of, known_of
from dreadzoo.games.dead_by_daylight.rules.draft import first_perk
from dreadzoo.games.dead_by_daylight.rules.items import held_items
from dreadzoo.games.dead_by_daylight.state import Phase, Place
from dreadzoo.games.dead_by_daylight.text.names import (
    Known,
    card_name,
    face_name,
    item_entry,
    item_name,
    map_entry,
    own_pieces,
    perk_entry,
    perk_name,
    piece_name,
    power_entry,
    power_name,
    prop_name,
    room_name,
    words,
)
from dreadzoo.games.dead_by_daylight.vocabulary import (
    EXITS_PER_KIND,
    KILLER,
    NONE,
    SURVIVORS,
    Mode,
    Obstacle,
    Prop,
)


def describe(known: Known) -> str:
    table, numbers = known.table, known.content.numbers
    when = (
        f"round {table.round}, {Phase(table.phase).name.title()} phase" if table.round else "setup"
    )
    gates = "the gates are powered" if gates_powered(table, known.content) else "the gates are off"
    lines = [
        f"{display_name(*map_entry(known))}, {when}. "
        f"First player: {piece_name(known, table.first)}.",
        f"Sacrifice {table.sacrifice} of {numbers.sacrifice_to_win}. Generators "
        f"{table.generators_done} of {numbers.generators_to_power_gates}: {gates}.",
    ]
    if table.sealed_card != NONE:
        lines.append(f"{card_name(table.sealed_card)} cards move no Survivor this round.")
    lines += _dice(known)
    for who in (KILLER, *range(SURVIVORS)):
        lines += _piece(known, who)
    lines += _secrets(known)
    for room in range(known.content.maps[table.map].room_count):
        lines.append(f"{room_name(known, room)}: {room_contents(known, room) or 'nothing'}")
        lines.append(f"  Exits: {'; '.join(_exits(known, room))}")
    return "\n".join([*lines, f"Discarded items: {discarded_items(known)}."])


def discarded_items(known: Known) -> str:
    counts = enumerate(known.table.item_discards)
    return ", ".join(f"{n} {item_name(known, item)}" for item, n in counts if n) or "none"


def _dice(known: Known) -> Iterator[str]:
    throw = current_roll(known.table)
    if throw.thrown:
        faces = [face_name(throw.faces[die], bool(throw.danger)) for die in range(throw.dice)]
        yield f"Dice on the table: {', '.join(faces)}."


def piece_status(known: Known, who: int) -> list[str]:
    """A piece's public state, in short phrases."""
    piece = known.table.pieces[who]
    places = {Place.HIDDEN: "in a locker", Place.HOOKED: "on a hook", Place.CARRIED: "carried"}
    phrases = {
        counted(piece.bloodpoints, "bloodpoint"): True,
        places.get(Place(piece.place), ""): piece.place != Place.STANDING,
        "wounded this round" if piece.wounded_this_round else "wounded": piece.wounded,
        "mad": piece.mad,
        "holds an item": piece.items,
        "has a sacrifice token": piece.sacrifice_token,
    }
    return [phrase for phrase, holds in phrases.items() if holds]


def _piece(known: Known, who: int) -> Iterator[str]:
    table, piece = known.table, known.table.pieces[who]
    yours = " (you)" if who in own_pieces(known) else ""
    where = [] if piece.room == NONE else [f"at {room_name(known, piece.room)}"]
    yield f"{piece_name(known, who)}{yours}: {', '.join(where + piece_status(known, who))}"
    if who == KILLER:
        used = " (used)" if table.power_used else ""
        yield f"  Power: {power_name(known)}{used}. {power_entry(known)[1].text or ''}".rstrip()
    for perk, is_used in zip(piece.perks, piece.perk_used, strict=True):
        entry = perk_entry(known, perk)[1]
        cost = "used" if is_used else f"costs {entry.cost}"
        yield f"  {perk_name(known, perk)} ({cost}): {entry.text or ''}".rstrip()
    cards = [
        "one face down" if card == NONE else card_name(card)
        for card in list(piece.shown)[piece.played : piece.planned]
    ]
    spent = [card_name(card) for card in members(table.spent[known.content.seat_of[who]])]
    said = [] if piece.announced == NONE else [card_name(piece.announced)]
    parts = {"Set": cards, "Spent": spent, "Announced": said}
    if any(parts.values()):
        yield "  " + " ".join(f"{what}: {', '.join(of)}." for what, of in parts.items() if of)


def _secrets(known: Known) -> Iterator[str]:
    own = own_pieces(known)
    if own:
        hand = members(hand_of(known.table, known.secrets, known.content, own[0]))
        yield f"Your hand: {', '.join(map(card_name, hand)) or 'empty'}."
    for who in own:
        piece, name = known.table.pieces[who], piece_name(known, who)
        plan = known_of(known.secrets, who).plan
        if cards := [card_name(plan[slot]) for slot in range(piece.played, piece.planned)]:
            yield f"{name} has set {', then '.join(cards)}."
        if piece.items:
            for item in members(held_items(known.secrets, who)):
                text = item_entry(known, item)[1].text or ""
                yield f"{name}'s item: {item_name(known, item)}. {text}".rstrip()
        if known.table.phase == Phase.SETUP:
            yield from _draft(known, who)


def _draft(known: Known, who: int) -> Iterator[str]:
    piece, private = known.table.pieces[who], known_of(known.secrets, who)
    name = piece_name(known, who)
    if known.content.mode == Mode.BLOODWEB and private.offer:
        drawn = [perk_name(known, first_perk(who) + card) for card in members(private.offer)]
        yield f"{name} drew {listed(drawn)}."
    for slot in range(piece.picks_made):
        if private.picks[slot] != NONE:
            new, old = perk_name(known, private.picks[slot]), perk_name(known, piece.perks[slot])
            yield f"{name} will cover {old} with {new}."


def room_contents(known: Known, number: int) -> str:
    room, numbers = known.table.rooms[number], known.content.numbers
    needed = {Prop.GENERATOR: numbers.generator_progress, Prop.GATE: numbers.gate_progress}
    parts = [
        f"{prop_name(prop)} at {room.progress} of {needed[prop]}"
        if prop in needed
        else counted(room.props[prop], prop_name(prop))
        for prop in Prop
        if room.props[prop]
    ]
    parts += ["a phantasm trap"] * room.phantasm
    parts += ["the Entity on a hook"] * (known.table.entity == number)
    return ", ".join(parts)


def exit_name(known: Known, room: int, number: int) -> str:
    plan = floor_plan(known.table, known.content, room)
    way = plan.ways[number]
    obstacle = Obstacle(known.table.paths[way.path])
    direction = "to" if has(plan.forward, number) else "one way from"
    blocked = "" if obstacle == Obstacle.NOTHING else f" ({words(obstacle)})"
    kind = card_name(number // EXITS_PER_KIND)
    return f"{kind} path {direction} {room_name(known, way.to)}{blocked}"


def _exits(known: Known, room: int) -> list[str]:
    plan = floor_plan(known.table, known.content, room)
    return [exit_name(known, room, number) for number in members(plan.forward)]

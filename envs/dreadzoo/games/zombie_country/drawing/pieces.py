"""The survivors, enemies, items, vehicles and structures in a place."""

from collections.abc import Iterator

from dreadzoo.engine import counted, has
from dreadzoo.engine.drawing import (
    Canvas,
    Colour,
    Piece,
    initials,
)
from dreadzoo.games.zombie_country.actions import Act
from dreadzoo.games.zombie_country.rules.combat import aimed_place
from dreadzoo.games.zombie_country.state import (
    AIMS,
    EDGE,
    FACE_DOWN,
    FOUND,
    Aim,
    Side,
    Tier,
)
from dreadzoo.games.zombie_country.text import cards
from dreadzoo.games.zombie_country.text.names import (
    Known,
    enemy_name,
    nth,
    nth_name,
    survivor_name,
)
from dreadzoo.games.zombie_country.text.table import items_at

TIER_COLOURS = (Colour.YELLOW, Colour.ORANGE, Colour.RED)
SURVIVOR_COLOURS = (Colour.BLUE, Colour.GREEN, Colour.PINK, Colour.INK)


def survivor_piece(known: Known, seat: int) -> Piece:
    name = survivor_name(known, seat)
    partner = (seat - known.seat - 1) % known.content.players
    actions = [Act.GIVE_TO + partner, Act.INVITE + partner] * (seat != known.seat)
    return Piece(initials(name), SURVIVOR_COLOURS[seat], name, None, actions)


def vehicle_piece(known: Known, index: int) -> Piece:
    working = known.table.vehicles[index].working
    name = f"{'Working' if working else 'Broken'} {nth_name(known.pack.vehicles, index)}"
    vehicle = nth(known.pack.vehicles, index)
    colour, text = (
        Colour.GREEN if working else Colour.PURPLE,
        cards.vehicle_text(known.pack, vehicle),
    )
    return Piece(f"V{vehicle.seats}", colour, name, text, square=True)


def _enemies(canvas: Canvas, known: Known, place: int) -> Iterator[Piece]:
    table = known.table
    for tier, count in enumerate(table.cards[place // 2].enemies[place % 2]):
        if count:
            first = Act.TARGET_X + tier * AIMS
            legal = [aim for aim in Aim if first + aim in canvas.legal]
            aims = [first + aim for aim in legal if aimed_place(table, known.seat, aim) == place]
            text = cards.enemy_text(nth(known.pack.enemies, table.enemy_types[tier]))
            if hurt := sum(table.wounded[place][tier]):
                text += f"\n{hurt} wounded"
            title = f"{enemy_name(known, tier)}: {count}"
            letters = f"{count}{Tier(tier).name}{'*' * bool(hurt)}"
            yield Piece(letters, TIER_COLOURS[tier], title, text, aims, True)


def pieces_at(canvas: Canvas, known: Known, card: int, side: Side) -> list[Piece]:
    table, pack, place = known.table, known.pack, 2 * card + side
    found = [
        survivor_piece(known, seat)
        for seat in range(known.content.players)
        if (table.survivors[seat].card, table.survivors[seat].side) == (card, side)
    ]
    found += _enemies(canvas, known, place)
    if count := table.counts[FOUND + place]:
        text = items_at(known, FOUND + place)
        found.append(Piece(str(count), Colour.TEAL, "Found items", text, square=True))
    if side == Side.INSIDE:
        return found
    if count := table.counts[FACE_DOWN + card]:
        found.append(Piece(f"{count}?", Colour.TEAL, counted(count, "face-down item"), square=True))
    for index in range(known.content.vehicle_count):
        if table.vehicles[index].card == card != EDGE:
            found.append(vehicle_piece(known, index))
    for index, structure in enumerate(pack.structures.values()):
        if has(table.cards[card].structures, index):
            name, text = nth_name(pack.structures, index), cards.modifiers_text(structure.modifiers)
            found.append(Piece(initials(name), Colour.MUTED, name, text, square=True))
    return found

"""What people call the things on the table."""

from collections.abc import Mapping
from enum import IntEnum
from typing import TypeVar

from dreadzoo.engine import Entry, Knowledge, display_name, listed
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.content.schema import (
    CATEGORY_NAMES,
    MapEntry,
    Pack,
    PerkEntry,
    RoomEntry,
)
from dreadzoo.games.dead_by_daylight.rules.board import power_of
from dreadzoo.games.dead_by_daylight.rules.dice import grade
from dreadzoo.games.dead_by_daylight.state import Secrets, Table
from dreadzoo.games.dead_by_daylight.vocabulary import (
    FACE_DOWN,
    KILLER,
    PIECES,
    Card,
    Perk,
    Power,
    Prop,
)

Known = Knowledge[Table, Secrets, Content, Pack]

_E = TypeVar("_E", bound=Entry)


def _nth(entries: Mapping[str, _E], index: int) -> tuple[str, _E]:
    return list(entries.items())[index]


def words(member: IntEnum) -> str:
    return member.name.lower().replace("_", " ")


def map_entry(known: Known) -> tuple[str, MapEntry]:
    return _nth(known.pack.maps, known.table.map)


def character_entry(known: Known, who: int) -> tuple[str, Entry]:
    character = known.table.pieces[who].character
    if who == KILLER:
        return _nth(known.pack.killers, character)
    return _nth(known.pack.survivors, character)


def perk_entry(known: Known, perk: int) -> tuple[str, PerkEntry]:
    key = Perk(perk).name.lower()
    return key, known.pack.perks[key]


def power_entry(known: Known) -> tuple[str, Entry]:
    key = Power(power_of(known.table, known.content)).name.lower()
    return key, known.pack.powers[key]


def item_entry(known: Known, item: int) -> tuple[str, Entry]:
    return _nth(known.pack.items, item)


def piece_name(known: Known, who: int) -> str:
    return display_name(*character_entry(known, who))


def perk_name(known: Known, perk: int) -> str:
    return display_name(*perk_entry(known, perk))


def power_name(known: Known) -> str:
    return display_name(*power_entry(known))


def item_name(known: Known, item: int) -> str:
    return display_name(*item_entry(known, item))


def card_name(card: int) -> str:
    return Card(card).name.title()


def room_name(known: Known, room: int) -> str:
    return room_title(*list(map_entry(known)[1].rooms.items())[room])


def room_title(key: str, entry: RoomEntry) -> str:
    return entry.name or key.replace("_", " ").title()


def path_name(known: Known, path: int) -> str:
    board = map_entry(known)[1]
    entry = list(board.paths.values())[path]
    rooms = [room_name(known, list(board.rooms).index(room)) for room in entry.rooms]
    return f"the {entry.kind.title()} path between {listed(rooms)}"


def prop_name(prop: int) -> str:
    if prop >= FACE_DOWN:
        return f"face-down {CATEGORY_NAMES[prop - FACE_DOWN].title()} prop"
    return {Prop.GATE: "exit gate", Prop.TOTEM: "hex totem"}.get(Prop(prop), words(Prop(prop)))


def face_name(face: int, danger: bool = False) -> str:
    result = ("failure", "success", "great success")[grade(face)]
    return f"a {result} on the danger die" if danger else f"{face} ({result})"


def card_text(entry: Entry) -> str:
    """What an entry of the pack says that it does, as whole sentences."""
    text = capitalised((entry.text or "").strip())
    return f"{text}." if text and text[-1] not in ".?!" else text


def capitalised(phrase: str) -> str:
    return phrase[:1].upper() + phrase[1:]


def with_article(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def own_pieces(known: Known) -> list[int]:
    return [who for who in range(PIECES) if known.content.seat_of[who] == known.seat]

"""What people call the things on the table."""

from collections.abc import Mapping
from enum import IntEnum

from dreadzoo.engine import Entry, Knowledge, display_name
from dreadzoo.games.fear_of_the_dark.content.record import START_TILE, Content
from dreadzoo.games.fear_of_the_dark.content.schema import Pack
from dreadzoo.games.fear_of_the_dark.state import Item, Mind, Secret, Secrets, Table, Threat

Known = Knowledge[Table, Secrets, Content, Pack]


def words(member: IntEnum) -> str:
    return member.name.lower().replace("_", "-")


def card_name(known: Known, card: Mind | Threat | Item | Secret) -> str:
    pack, key = known.pack, card.name.lower()
    decks: dict[type, Mapping[str, Entry]] = {
        Mind: pack.mind,
        Threat: pack.threats,
        Item: pack.items,
        Secret: pack.secrets,
    }
    entry = decks[type(card)].get(key)
    return display_name(key, entry) if entry else words(card).capitalize()


def tile_name(known: Known, tile: int) -> str:
    if tile == START_TILE:
        return display_name("start", known.pack.start)
    return display_name(*list(known.pack.rooms.items())[tile])


def room_name(known: Known, room: int) -> str:
    return f"room {room} ({tile_name(known, known.table.rooms[room].tile)})"

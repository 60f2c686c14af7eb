"""What people call the things on the table."""

from collections.abc import Mapping
from enum import IntEnum

from dreadzoo.engine import Entry, Knowledge, display_name
from dreadzoo.games.fear_of_the_dark.content.record import START_TILE, Content
from dreadzoo.games.fear_of_the_dark.content.schema import Pack
from dreadzoo.games.fear_of_the_dark.state import Item, Mind, Secret, Secrets, Table, Threat

Known = Knowledge[Table, Secrets, Content, Pack]
Card = Mind | Threat | Item | Secret

DECKS: dict[type[Card], str] = {Mind: "mind", Threat: "threats", Item: "items", Secret: "secrets"}
"""The table of a pack that holds each kind of card."""


def words(member: IntEnum) -> str:
    return member.name.lower().replace("_", "-")


def entry_of(pack: Pack, card: Card) -> Entry | None:
    deck: Mapping[str, Entry] = getattr(pack, DECKS[type(card)])
    return deck.get(card.name.lower())


def card_name(pack: Pack, card: Card) -> str:
    entry = entry_of(pack, card)
    if entry is None:
        return card.name.replace("_", " ").capitalize()
    return display_name(card.name.lower(), entry)


def tile_name(pack: Pack, tile: int) -> str:
    if tile == START_TILE:
        return display_name("start", pack.start)
    return display_name(*list(pack.rooms.items())[tile])


def room_name(known: Known, room: int) -> str:
    return f"room {room} ({tile_name(known.pack, known.table.rooms[room].tile)})"

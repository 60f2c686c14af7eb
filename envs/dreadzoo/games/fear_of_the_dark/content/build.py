"""Fills the content record from the options and a pack."""

from dreadzoo.engine import set_of
from dreadzoo.games.fear_of_the_dark.content.record import START_TILE, Content, Tile
from dreadzoo.games.fear_of_the_dark.content.schema import Layout, Pack, counts
from dreadzoo.games.fear_of_the_dark.options import Options
from dreadzoo.games.fear_of_the_dark.state import Item, Mind, Secret, Side, Threat


def print_tile(tile: Tile, layout: Layout) -> None:
    for side in Side:
        tile.doors[side] = side.name.lower() in layout.doors
    for square, printed in zip(tile.squares, layout.squares(), strict=True):
        square.floor, square.pile, square.token = printed


def prepare(options: Options, pack: Pack) -> Content:
    content = Content()
    print_tile(content.tiles[START_TILE], pack.start)
    for tile, room in zip(content.tiles, pack.rooms.values(), strict=False):
        print_tile(tile, room)
        tile.threat, tile.echo = room.threat, room.echo
    rooms = list(pack.rooms.values())
    content.tile_count = len(rooms)
    content.threat_tiles = set_of(tile for tile, room in enumerate(rooms) if room.threat)
    content.echo_tiles = set_of(tile for tile, room in enumerate(rooms) if room.echo)

    for bag, cards, kinds in (
        (content.mind, pack.mind, Mind),
        (content.threats, pack.threats, Threat),
        (content.items, pack.items, Item),
        (content.secrets, pack.secrets, Secret),
    ):
        for kind, count in enumerate(counts(cards, kinds)):
            bag[kind] = count

    difficulty = pack.difficulties[options.difficulty]
    content.matches, content.sudden_death = difficulty.matches, difficulty.sudden_death
    content.exit_in_last_room = options.exit == "last_room"
    for name, number in pack.numbers:
        if isinstance(number, int):
            setattr(content, name, number)
    if options.rooms is not None:
        if options.rooms > content.tile_count:
            raise ValueError(f"rooms is {options.rooms}, but the pack has {content.tile_count}")
        content.reserve_tiles = content.tile_count - options.rooms
    return content

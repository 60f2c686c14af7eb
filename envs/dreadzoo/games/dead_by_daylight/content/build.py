"""Fills the content record from the options and a pack."""

from collections.abc import Collection

from dreadzoo.engine import bit, has, index_of, set_of
from dreadzoo.games.dead_by_daylight.content.faces import NumbersFace, squashed
from dreadzoo.games.dead_by_daylight.content.record import (
    HORIZON,
    Board,
    Character,
    Content,
    Numbers,
)
from dreadzoo.games.dead_by_daylight.content.schema import (
    CATEGORY_NAMES,
    MapEntry,
    Pack,
    SurvivorEntry,
)
from dreadzoo.games.dead_by_daylight.options import Options
from dreadzoo.games.dead_by_daylight.sets import all_below, bit_if
from dreadzoo.games.dead_by_daylight.vocabulary import (
    EXITS_PER_KIND,
    FACE_DOWN,
    KILLER,
    KILLER_SEAT,
    MAX_ROOMS,
    NONE,
    PATH_KINDS,
    PERKS,
    SURVIVOR_PERKS,
    SURVIVORS,
    Card,
    ItemUse,
    Mode,
    Perk,
    Power,
    Prop,
    Timing,
)

SURVIVOR_SEATS = {3: (1, 1, 2, 2), 4: (1, 1, 2, 3), 5: (1, 2, 3, 4)}
"""The seat that controls each Survivor, by the number of players (DBD-73)."""
_PAIRED_WITH = (1, 0, 3, 2)


def prepare(options: Options, pack: Pack) -> Content:
    content = Content()
    _fill_options(content, options, pack)
    _fill_cards(content, pack)
    for name in Numbers.__annotations__:
        setattr(content.numbers, name, getattr(pack.numbers, name))
    printed = dict(pack.numbers, saboteur_surcharge=pack.perks["saboteur"].surcharge)
    for name in NumbersFace.__annotations__:
        setattr(content.numbers_face, name, squashed(printed[name]))
    for prop in range(FACE_DOWN):
        content.props[prop] = getattr(pack.props, Prop(prop).name.lower())
    for board, entry in zip(content.maps, pack.maps.values(), strict=False):
        _fill_board(board, entry)
    if content.mode == Mode.BLOODWEB:
        _check_bloodweb(
            pack, "Survivors", content.survivor_deck, pack.survivors.values(), boards=SURVIVORS
        )
        _check_bloodweb(pack, "Killers", content.killer_deck, pack.killers.values(), boards=1)
    return content


def _pool(names: Collection[str] | None, known: Collection[str], what: str) -> int:
    return set_of(index_of(name, known, what) for name in names or known)


def _fill_options(content: Content, options: Options, pack: Pack) -> None:
    content.mode = Mode[options.mode.upper()]
    content.table_talk = options.table_talk
    content.players = options.players
    seats = SURVIVOR_SEATS[options.players]
    for who, seat in enumerate(seats):
        content.seat_of[who] = seat
        content.partner[who] = _PAIRED_WITH[who] if seats.count(seat) == 2 else NONE
    content.seat_of[KILLER], content.partner[KILLER] = KILLER_SEAT, NONE
    content.map_pool = _pool(options.map, pack.maps, "map")
    content.killer_pool = _pool(options.killer, pack.killers, "Killer")
    named = options.survivors or ()
    fixed = named if len(named) <= SURVIVORS else ()
    drawn = [name for name in pack.survivors if name not in fixed] if fixed else named
    content.survivor_pool = _pool(drawn, pack.survivors, "Survivor")
    for who in range(SURVIVORS):
        is_fixed = who < len(fixed)
        content.lineup[who] = index_of(fixed[who], pack.survivors, "Survivor") if is_fixed else NONE


def _fill_cards(content: Content, pack: Pack) -> None:
    for perk in Perk:
        entry, card = pack.perks[perk.name.lower()], content.perks[perk]
        card.cost, card.amount, card.surcharge = entry.cost, entry.amount, entry.surcharge
        card.face.kind, card.face.cost = (perk + 1) / PERKS, squashed(entry.cost)
        card.face.amount = squashed(entry.amount)
        if perk < SURVIVOR_PERKS:
            content.survivor_deck |= bit_if(entry.in_deck, perk)
        else:
            content.killer_deck |= bit_if(entry.in_deck, perk % SURVIVOR_PERKS)
    for power in Power:
        numbers = pack.powers[power.name.lower()]
        content.powers[power].tokens, content.powers[power].amount = numbers.tokens, numbers.amount
        face = content.powers[power].face
        face.tokens, face.amount = squashed(numbers.tokens), squashed(numbers.amount)
    for item, described in zip(content.items, pack.items.values(), strict=False):
        item.count, item.then_draw = described.count, described.then_draw
        item.when = Timing[described.when.upper()]
        item.face.timing, item.face.then_draw = (item.when + 1) / len(Timing), item.then_draw
        for use in described.uses:
            effect = ItemUse[use.effect.upper()]
            item.uses |= bit(effect)
            item.amounts[effect], item.face.uses[effect] = use.amount, squashed(use.amount)
    for character, survivor in zip(content.survivors, pack.survivors.values(), strict=False):
        _fill_perks(character, survivor)
    for character, killer in zip(content.killers, pack.killers.values(), strict=False):
        _fill_perks(character, killer)
        character.power = Power[killer.power.upper()]


def _fill_perks(character: Character, entry: SurvivorEntry) -> None:
    for slot, perk in enumerate(entry.perks):
        character.perks[slot] = Perk[perk.upper()]


def _fill_board(board: Board, entry: MapEntry) -> None:
    number = {key: index for index, key in enumerate(entry.rooms)}
    board.room_count, board.path_count = len(entry.rooms), len(entry.paths)
    for key, room in entry.rooms.items():
        plan = board.rooms[number[key]]
        plan.near = bit(number[key])
        for face in room.start_faces:
            board.start_rooms[face] = number[key]
        for category, name in enumerate(CATEGORY_NAMES):
            plan.props[FACE_DOWN + category] = getattr(room, name)
        for other, distance in entry.distances(key).items():
            plan.distance[number[other]] = distance
            nearness = all_below(max(HORIZON - distance, 0))
            board.rooms[number[other]].pull |= nearness << HORIZON * number[key]
    for index, path in enumerate(entry.paths.values()):
        board.walls[index], board.path_kinds[index] = path.wall, Card[path.kind.upper()]
        board.path_faces[index].kind = (board.path_kinds[index] + 1) / PATH_KINDS
        for end, key in enumerate(path.rooms):
            board.path_faces[index].rooms[end] = (number[key] + 1) / MAX_ROOMS
        for key, other, forward in path.ends():
            plan = board.rooms[number[key]]
            slot = board.path_kinds[index] * EXITS_PER_KIND
            while has(plan.exits, slot):
                slot += 1
            plan.ways[slot].path, plan.ways[slot].to = index, number[other]
            plan.exits |= bit(slot)
            plan.forward |= bit_if(forward, slot)
            plan.face.to[slot] = forward * (number[other] + 1) / MAX_ROOMS
            plan.near |= bit(number[other])


def _check_bloodweb(
    pack: Pack, side: str, deck: int, characters: Collection[SurvivorEntry], boards: int
) -> None:
    """The deck must last even if each board draws every copy of its printed perks (DBD-70)."""
    copies = max(sum(pack.perks[perk].in_deck for perk in each.perks) for each in characters)
    needed = boards * (pack.numbers.bloodweb_draw + copies)
    if deck.bit_count() < needed:
        raise ValueError(
            f"bloodweb needs {needed} cards in the {side}' perk deck, not {deck.bit_count()}"
        )

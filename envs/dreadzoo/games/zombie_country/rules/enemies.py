"""How enemies appear, migrate and attack."""

from dreadzoo.engine import Frame, announce, ask, clear, has, rule
from dreadzoo.games.zombie_country.content.record import Content, Enemy
from dreadzoo.games.zombie_country.rules.items import use_bonus
from dreadzoo.games.zombie_country.rules.survivors import (
    add_loudness,
    add_wounds,
    in_turn,
    place_of,
)
from dreadzoo.games.zombie_country.rules.town import arena, can_enter
from dreadzoo.games.zombie_country.state import (
    EDGE,
    FAR,
    MAX_ENEMY_HEALTH,
    NONE,
    ROUTES,
    TIERS,
    Happened,
    Question,
    Side,
    State,
    Table,
)
from dreadzoo.games.zombie_country.vocabulary import Stat

MAX_HORDE = 10_000
_HORDE = f"one card is past the capacity of {MAX_HORDE} enemies of a tier"


@rule
def enemy_of(table: Table, content: Content, tier: int) -> Enemy:
    return content.enemies[table.enemy_types[tier]]


@rule
def enemies_at(table: Table, place: int, tier: int) -> int:
    return table.cards[place >> 1].enemies[place & 1][tier]


@rule
def with_wounds(table: Table, place: int, tier: int, wounds: int) -> int:
    """How many of a place's enemies of a tier have just so many wounds."""
    wounded = table.wounded[place][tier]
    if wounds > 0:
        return wounded[wounds - 1]
    unhurt = enemies_at(table, place, tier) + 0
    for level in range(MAX_ENEMY_HEALTH - 1):
        unhurt -= wounded[level]
    return unhurt


@rule
def remove_weakest(table: Table, card: int, below: int) -> bool:
    """Take the least hurt street enemy of the lowest tier off a card, if that is below `below`."""
    for tier in range(below):
        for wounds in range(MAX_ENEMY_HEALTH):
            if with_wounds(table, 2 * card, tier, wounds) > 0:
                table.cards[card].enemies[Side.STREET][tier] -= 1
                if wounds > 0:
                    table.wounded[2 * card][tier][wounds - 1] -= 1
                return True
    return False


@rule
def spawn(table: Table, content: Content, card: int, tier: int) -> None:
    """ZC-15, ZC-22, ZC-R9: one at a time, up to the limit, then in place of weaker ones."""
    street, added = table.cards[card].enemies[Side.STREET], 0
    for _ in range(content.tiles[table.cards[table.cards[card].building].tile].intensity):
        room = street[0] + street[1] + street[2] < 2 * content.players
        if room or remove_weakest(table, card, tier):
            street[tier] += 1
            added += 1
    if added:
        announce(table, Happened.SPAWNED, subject=tier, target=card, amount=added)


@rule
def drawn_to(table: Table, content: Content, card: int, tier: int) -> int:
    """ZC-12 to ZC-14, ZC-R7: the card to which a card's street enemies of a tier migrate."""
    towards = card
    for seat in range(content.players):
        survivor = table.survivors[seat]
        steps = table.distance[card][survivor.card]
        if survivor.card == EDGE or steps > content.hearing:
            continue
        if survivor.loudness < enemy_of(table, content, tier).threshold:
            continue
        if steps == 0:
            return card
        for route in range(ROUTES):
            beside = table.cards[card].exits[route]
            if beside > EDGE and table.distance[beside][survivor.card] < steps:
                if towards != card and towards != beside:
                    return card
                towards = beside + 0
    return towards


@rule
def migrate(state: State, content: Content, frame: Frame) -> None:
    """Phase 2. ZC-11, ZC-16."""
    table = state.table
    for card in range(1, table.card_count):
        street = table.cards[card].enemies[Side.STREET]
        present = street[0] + street[1] + street[2]
        if present == 0:
            continue
        nearest = FAR
        for seat in range(content.players):
            nearest = min(nearest, table.distance[card][table.survivors[seat].card])
        if nearest > content.hearing:
            announce(table, Happened.GAVE_UP, subject=card, amount=present)
            clear(street)
        for tier in range(TIERS):
            towards = drawn_to(table, content, card, tier) if street[tier] else card
            if towards != card:
                announce(
                    table, Happened.MIGRATED, subject=tier, target=towards, amount=street[tier]
                )
                table.cards[towards].arriving[tier] += street[tier]
                street[tier] = 0
    for card in range(1, table.card_count):
        reached = table.cards[card]
        for tier in range(TIERS):
            if not 0 <= reached.enemies[Side.STREET][tier] + reached.arriving[tier] <= MAX_HORDE:
                raise OverflowError(_HORDE)
            reached.enemies[Side.STREET][tier] += reached.arriving[tier]
        clear(reached.arriving)


@rule
def arena_of(table: Table, seat: int) -> int:
    return arena(table, place_of(table, seat))


@rule
def attacked_by(table: Table, content: Content, place: int, tier: int) -> int:
    """ZC-67, ZC-68, ZC-R19: the place that a place's enemies of a tier attack, or `NONE`."""
    own, enemy = arena(table, place), enemy_of(table, content, tier)
    target, nearest = NONE, enemy.range + 1
    if enemy.attacks == 0:
        return NONE
    for index in range(content.players):
        theirs = arena_of(table, in_turn(table, content, index))
        if theirs == own:
            return own
        outdoors = own & 1 == Side.STREET and theirs & 1 == Side.STREET and theirs >> 1 != EDGE
        if outdoors and table.distance[place >> 1][theirs >> 1] < nearest:
            target, nearest = theirs, table.distance[place >> 1][theirs >> 1] + 0
    return target


@rule
def hits_on(table: Table, content: Content, target: int) -> int:
    """ZC-66: all the attacks that fall on one place."""
    hits = 0
    for place in range(2, 2 * table.card_count):
        for tier in range(TIERS):
            count = enemies_at(table, place, tier)
            if count and attacked_by(table, content, place, tier) == target:
                hits += count * enemy_of(table, content, tier).attacks
    return hits


@rule
def _take_hits(state: State, content: Content, turn: int) -> None:
    """ZC-9, ZC-69: the share of the survivor that comes so far into the turn order."""
    table = state.table
    seat = in_turn(table, content, turn)
    place, present, earlier = arena_of(table, seat), 0, 0
    for index in range(content.players):
        if arena_of(table, in_turn(table, content, index)) == place:
            present += 1
            earlier += index < turn
    total = hits_on(table, content, place)
    hits = total // present + (1 if earlier < total % present else 0)
    if hits > 0:
        hits = min(max(hits - use_bonus(state, content, seat, Stat.ARMOUR), 0), MAX_HORDE)
        announce(table, Happened.HIT, seat, amount=hits)
        add_loudness(table, seat, hits)
        add_wounds(table, content, seat, hits)


@rule
def counter_attack(state: State, content: Content, frame: Frame) -> None:
    """Phase 6, after the defensive strikes. ZC-10, ZC-25, ZC-R17."""
    table = state.table
    for turn in range(content.players):
        _take_hits(state, content, turn)
        if table.over:
            return
    for turn in range(content.players - 1, -1, -1):
        seat = in_turn(table, content, turn)
        card, fighters = table.survivors[seat].card, 0
        for other in range(content.players):
            fighters += has(table.survivors[other].fought_on, card)
        if 2 * fighters > content.players:
            add_loudness(table, seat, 1)
        if table.cards[card].assault and can_enter(table, card):
            ask(table, Question.SIDE, seat)

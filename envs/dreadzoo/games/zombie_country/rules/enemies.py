"""How enemies appear, migrate and attack."""

from dreadzoo.engine import Frame, announce, ask, clear, has, rule, total
from dreadzoo.games.zombie_country.content.record import Content, Enemy
from dreadzoo.games.zombie_country.rules.items import use_bonus
from dreadzoo.games.zombie_country.rules.places import card_of, side_of, street_of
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
    MAX_HORDE,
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

_HORDE = f"one card is past the capacity of {MAX_HORDE} enemies of a tier"


@rule
def enemy_of(table: Table, content: Content, tier: int) -> Enemy:
    return content.enemies[table.enemy_types[tier]]


@rule
def enemies_at(table: Table, place: int, tier: int) -> int:
    return table.cards[card_of(place)].enemies[side_of(place)][tier]


@rule
def with_wounds(table: Table, place: int, tier: int, wounds: int) -> int:
    """How many of a place's enemies of a tier have just so many wounds."""
    wounded = table.wounded[place][tier]
    if wounds > 0:
        return wounded[wounds - 1]
    return enemies_at(table, place, tier) - total(wounded)


@rule
def remove_weakest(table: Table, card: int, below: int) -> bool:
    """Take the least hurt street enemy of the lowest tier off a card, if that is below `below`."""
    for tier in range(below):
        for wounds in range(MAX_ENEMY_HEALTH):
            if with_wounds(table, street_of(card), tier, wounds) > 0:
                table.cards[card].enemies[Side.STREET][tier] -= 1
                if wounds > 0:
                    table.wounded[street_of(card)][tier][wounds - 1] -= 1
                return True
    return False


@rule
def spawn(table: Table, content: Content, card: int, tier: int) -> None:
    """Enemies spawn one at a time, up to two a player, then in place of weaker ones.

    The building's Intensity says how many (ZC-15, ZC-22, ZC-R9).
    """
    street, added = table.cards[card].enemies[Side.STREET], 0
    for _ in range(content.tiles[table.cards[table.cards[card].building].tile].intensity):
        room = total(street) < 2 * content.players
        if room or remove_weakest(table, card, below=tier):
            street[tier] += 1
            added += 1
    if street[tier] > MAX_HORDE:
        raise OverflowError(_HORDE)
    if added:
        announce(table, Happened.SPAWNED, subject=tier, target=card, amount=added)


@rule
def drawn_to(table: Table, content: Content, card: int, tier: int) -> int:
    """The card to which a card's street enemies of a tier migrate.

    They step towards whom they hear, but stay if drawn two ways or to their own card
    (ZC-12 to ZC-14, ZC-R7).
    """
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
    """Phase 2: street enemies with nobody near leave, and the rest follow noise (ZC-11, ZC-16)."""
    table = state.table
    for card in range(1, table.card_count):
        street = table.cards[card].enemies[Side.STREET]
        present = total(street)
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
    """The place that a place's enemies of a tier attack, or `NONE`.

    It is their own, or else the nearest street in range with someone on it (ZC-67, ZC-68, ZC-R19).
    """
    own, enemy = arena(table, place), enemy_of(table, content, tier)
    target, nearest = NONE, enemy.range + 1
    if enemy.attacks == 0:
        return NONE
    for index in range(content.players):
        theirs = arena_of(table, in_turn(table, content, index))
        if theirs == own:
            return own
        outdoors = side_of(own) == Side.STREET and side_of(theirs) == Side.STREET
        if outdoors and card_of(theirs) != EDGE:
            steps = table.distance[card_of(place)][card_of(theirs)] + 0
            if steps < nearest:
                target, nearest = theirs, steps
    return target


@rule
def hits_on(table: Table, content: Content, target: int) -> int:
    """Every attack of an enemy in reach is one hit on the place (ZC-66)."""
    card, hits = card_of(target), 0
    for tier in range(TIERS if card != EDGE else 0):
        enemy = enemy_of(table, content, tier)
        first, end = (EDGE + 1, table.card_count + 0) if enemy.range else (card, card + 1)
        for place in range(street_of(first), street_of(end)):
            count = enemies_at(table, place, tier)
            if count and attacked_by(table, content, place, tier) == target:
                hits += count * enemy.attacks
    return hits


@rule
def share_of_hits(table: Table, content: Content, turn: int) -> int:
    """Those in a place share its hits evenly, and the odd ones go in turn order (ZC-69).

    This is the share of the survivor at `turn` in that order.
    """
    place, present, earlier = arena_of(table, in_turn(table, content, turn)), 0, 0
    attacks = hits_on(table, content, place)
    if attacks == 0:
        return 0
    for index in range(content.players):
        if arena_of(table, in_turn(table, content, index)) == place:
            present += 1
            earlier += index < turn
    return attacks // present + (1 if earlier < attacks % present else 0)


@rule
def _take_hits(state: State, content: Content, turn: int) -> None:
    """Armour wards off hits, and each of the others is a wound and adds loudness (ZC-9)."""
    table = state.table
    seat, hits = in_turn(table, content, turn), share_of_hits(table, content, turn)
    if hits > 0:
        hits = min(max(hits - use_bonus(state, content, seat, Stat.ARMOUR), 0), MAX_HORDE)
        announce(table, Happened.HIT, seat, amount=hits)
        add_loudness(table, seat, hits)
        add_wounds(table, content, seat, hits)


@rule
def counter_attack(state: State, content: Content, frame: Frame) -> None:
    """Phase 6, after the defensive strikes: enemies deal their hits.

    Then a card where most of the team fought is louder (ZC-10, ZC-R17), and those in an Assault
    choose their side of the door (ZC-25).
    """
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
            add_loudness(table, seat, change=1)
        if table.cards[card].assault and can_enter(table, card):
            ask(table, Question.SIDE, seat)

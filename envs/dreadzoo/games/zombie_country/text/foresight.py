"""What the rules say would follow from a choice, as far as the seat can know."""

from collections.abc import Sequence

from dreadzoo.engine import counted, listed
from dreadzoo.games.zombie_country.content import schema as models
from dreadzoo.games.zombie_country.rules.combat import has_target, is_loaded
from dreadzoo.games.zombie_country.rules.crafting import can_make, carried_labels
from dreadzoo.games.zombie_country.rules.enemies import share_of_hits
from dreadzoo.games.zombie_country.rules.survivors import bonus, character_of, place_of, situation
from dreadzoo.games.zombie_country.rules.town import leads
from dreadzoo.games.zombie_country.state import EDGE, FISTS, Route, Side, State, Table
from dreadzoo.games.zombie_country.text.names import Known, hand_of, survivor_name, tile_at
from dreadzoo.games.zombie_country.vocabulary import Stat, When


def standing(known: Known, card: int, side: int) -> Table:
    """A copy of the table with the seat in another place."""
    state = State()
    state.table = known.table
    survivor = state.table.survivors[known.seat]
    survivor.card, survivor.side = card, side
    return state.table


def destinations(known: Known, move: int) -> list[int]:
    table, card = known.table, known.table.survivors[known.seat].card
    return [table.cards[card].exits[route] for route in Route if leads(table, card, move, route)]


def can_attack(known: Known) -> bool:
    """Whether any weapon that the seat may still choose has a target."""
    table, content, survivor = known.table, known.content, known.table.survivors[known.seat]
    loaded = [item for item in hand_of(known) if is_loaded(table, content, item)]
    weapons = [survivor.weapon] if survivor.armed else [FISTS, *loaded]
    return any(has_target(table, known.secrets, content, known.seat, each) for each in weapons)


def makeable(known: Known, table: Table) -> list[int]:
    secrets, content, seat = known.secrets, known.content, known.seat
    labels = carried_labels(table, secrets, content, seat)
    recipes = range(content.recipe_count)
    return [each for each in recipes if can_make(table, secrets, content, seat, each, labels)]


def hits_due(known: Known, table: Table) -> int:
    """The wounds that a counter-attack would deal the seat if nothing changed."""
    turn = (known.seat - table.start_player) % known.content.players
    armour = bonus(table, known.secrets, known.content, known.seat, Stat.ARMOUR)
    hits = share_of_hits(table, known.content, turn)
    return max(hits - armour, 0) if hits else 0


def hits_text(known: Known, table: Table) -> str:
    hits = hits_due(known, table)
    return f" As things stand, enemies would hit you {counted(hits, 'time')} there." * bool(hits)


def health_left(known: Known, seat: int) -> int:
    health = character_of(known.table, known.content, seat).health
    return health - known.table.survivors[seat].wounds


def fatal(known: Known, effects: Sequence[models.Effect], table: Table | None = None) -> str:
    """A warning if these effects would kill someone."""
    table, seat = table or known.table, known.seat
    now, dead = situation(table, known.content, seat), []
    for other in range(known.content.players):
        reached = {"self": other == seat, "here": place_of(table, other) == place_of(table, seat)}
        wounds = sum(
            effect.amount or 0
            for effect in effects
            if effect.do == "wounds"
            and When[effect.when.upper()] & now
            and reached.get(effect.who, True)
        )
        if wounds >= health_left(known, other):
            dead.append("you" if other == seat else f"the {survivor_name(known, other)}")
    return f"This kills {listed(dead)}, and loses the game." if dead else ""


def fatal_arrival(known: Known, card: int) -> str:
    if card == EDGE:
        return ""
    return fatal(known, tile_at(known, card).entered, standing(known, card, Side.STREET))

"""How much the scripted bots like each perk card."""

import numpy as np

from dreadzoo.engine import rule
from dreadzoo.games.dead_by_daylight.state import Table
from dreadzoo.games.dead_by_daylight.vocabulary import Perk

_TIERS = {
    9.0: "sprint_burst prove_thyself iron_will up_the_ante lithe "
    "overcharge insidious thanatophobia unnerving_presence stridor",
    7.0: "adrenaline resilience slippery_meat deja_vu bond alert quick_and_quiet premonition hope "
    "saboteur kindred ruin devour_hope unrelenting no_one_escapes_death monitor_and_abuse "
    "agitation lightborn bloodhound whispers",
    5.0: "self_care well_make_it technician balanced_landing botany_knowledge plunderers_instinct "
    "small_game monstrous_shrine a_nurses_calling spies_from_the_shadows iron_grasp bitter_murmur "
    "enduring deerstalker overwhelming_presence",
}
_RATED = {name.upper(): rating for rating, names in _TIERS.items() for name in names.split()}
_RATINGS = np.array([_RATED.get(perk.name, 3.0) for perk in Perk])


@rule
def score_pick(table: Table, perk: int) -> float:
    """How much better a card is than the printed perk that it would cover."""
    piece = table.pieces[table.question.argument]
    return float(_RATINGS[perk] - _RATINGS[piece.perks[piece.picks_made]]) - 1

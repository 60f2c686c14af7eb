"""What each perk and item card is worth, whatever the position."""

import numpy as np

from dreadzoo.engine import has, rule
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.state import Table
from dreadzoo.games.dead_by_daylight.vocabulary import ITEM_USES, Perk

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

_SURVIVOR_GAINS = {
    Perk.BOTANY_KNOWLEDGE: 4.0,
    Perk.SELF_CARE: 4.0,
    Perk.CALM_SPIRIT: 0.5,
    Perk.SABOTEUR: 3.0,
    Perk.STREETWISE: 1.5,
    Perk.TECHNICIAN: 3.0,
    Perk.SMALL_GAME: 4.0,
    Perk.WELL_MAKE_IT: 8.0,
    Perk.SLIPPERY_MEAT: 30.0,
    Perk.NO_ONE_LEFT_BEHIND: 2.0,
    Perk.HOPE: 3.0,
    Perk.KINDRED: 3.0,
    Perk.PLUNDERERS_INSTINCT: 3.0,
}
_SURVIVOR_GAIN_BY_PERK = np.array([_SURVIVOR_GAINS.get(perk, 0.0) for perk in Perk])
_KILLER_GAINS = {
    Perk.PREDATOR: 4.0,
    Perk.LIGHTBORN: 1.5,
    Perk.TINKERER: 0.0,
    Perk.DEVOUR_HOPE: 8.0,
    Perk.RUIN: 6.0,
    Perk.OVERCHARGE: 10.0,
    Perk.OVERWHELMING_PRESENCE: 6.0,
    Perk.INSIDIOUS: 20.0,
    Perk.NO_ONE_ESCAPES_DEATH: 8.0,
    Perk.UNRELENTING: 12.0,
    Perk.DISTRESSING: 3.5,
}
_KILLER_GAIN_BY_PERK = np.array([_KILLER_GAINS.get(perk, 5.0) for perk in Perk])


@rule
def score_pick(table: Table, perk: int) -> float:
    """How much better a card is than the printed perk that it would cover."""
    piece = table.pieces[table.question.argument]
    return float(_RATINGS[perk] - _RATINGS[piece.perks[piece.picks_made]]) - 1


@rule
def survivor_perk_gain(perk: int) -> float:
    """What a Survivor's perk gains, if the bot does not judge it by the position."""
    return float(_SURVIVOR_GAIN_BY_PERK[perk])


@rule
def killer_perk_gain(perk: int) -> float:
    """What a Killer's perk gains, if the bot does not judge it by the position."""
    return float(_KILLER_GAIN_BY_PERK[perk])


_USE_WORTH = (9.0, 8.0, 1.0, 7.0, 8.0, 5.0, 3.0, 3.0, 5.0, 3.0)
"""In the order of `ItemUse`."""


@rule
def item_worth(content: Content, item: int) -> float:
    best = 0.0
    for use in range(ITEM_USES):
        best = max(best, has(content.items[item].uses, use) * _USE_WORTH[use])
    return best + 5 * content.items[item].then_draw

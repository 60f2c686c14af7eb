"""The choices of a fight, explained."""

from dreadzoo.engine import Explanation, counted
from dreadzoo.games.zombie_country.actions import Act
from dreadzoo.games.zombie_country.rules.combat import aimed_place, has_target, is_ranged, speed_of
from dreadzoo.games.zombie_country.rules.enemies import enemy_of
from dreadzoo.games.zombie_country.rules.places import card_of, side_of
from dreadzoo.games.zombie_country.rules.survivors import bonus, character_of, place_of
from dreadzoo.games.zombie_country.state import AIMS, FISTS, Phase, Table
from dreadzoo.games.zombie_country.text.foresight import standing
from dreadzoo.games.zombie_country.text.names import Known, item_name, place_name
from dreadzoo.games.zombie_country.vocabulary import Stat

_SIDES = 6


def _accuracy(known: Known, table: Table, weapon: int) -> int:
    content, seat = known.content, known.seat
    strength = character_of(table, content, seat).strength
    printed = strength if weapon == FISTS else content.items[weapon].accuracy
    return printed + bonus(table, known.secrets, content, seat, Stat.ACCURACY, weapon)


def _price(known: Known, table: Table, weapon: int) -> tuple[str, str]:
    """What an attack with the weapon costs, and a warning if that is the weapon itself."""
    if weapon == FISTS:
        return "", ""
    card, costs = known.content.items[weapon], []
    noise = card.noise + bonus(table, known.secrets, known.content, known.seat, Stat.NOISE, weapon)
    if noise > 0 and not table.survivors[known.seat].weapon_heard:
        costs.append(f"Its noise adds {noise} loudness.")
    left = card.ammo - table.ammo_spent[weapon]
    if card.ammo:
        costs.append(f"It spends 1 of its {left} ammo.")
    destroyed = card.single_use and left == 1
    return " ".join(costs), f"The attack uses up the {item_name(known, weapon)}." * destroyed


def _weapon(known: Known, weapon: int) -> Explanation:
    table, secrets, content, seat = known.table, known.secrets, known.content, known.seat
    effect = (
        f"You fight with accuracy {_accuracy(known, table, weapon)} and speed "
        f"{speed_of(table, secrets, content, seat, weapon)}, and with no other weapon this round."
    )
    if not has_target(table, secrets, content, seat, weapon):
        return Explanation(effect, warning="It reaches no enemy, so the attack is wasted.")
    return Explanation(effect, *_price(known, table, weapon))


def _attack(known: Known, place: int, tier: int, wounds: int | None = None) -> Explanation:
    table, weapon = known.table, known.table.survivors[known.seat].weapon
    closes_in = table.phase != Phase.COUNTER_ATTACK and not is_ranged(known.content, weapon)
    moves = closes_in and place != place_of(table, known.seat)
    if moves:
        table = standing(known, card_of(place), side_of(place))
    enemy = enemy_of(table, known.content, tier)
    needed = enemy.defence - _accuracy(known, table, weapon)
    effect = "Any roll hits." if needed <= 1 else f"A roll of {needed} or more hits."
    if wounds is None:
        effect += f" An unhurt one dies of {counted(enemy.health, 'wound')}."
    else:
        effect += f" It dies of {counted(enemy.health - wounds, 'more wound')}."
    if weapon != FISTS and known.content.items[weapon].area:
        effect += " You roll against every enemy in that place."
    effect += f" You end up {place_name(known, place)}." * moves
    cost, warning = _price(known, table, weapon)
    if needed > _SIDES:
        warning = f"No roll can hit this enemy. {warning}".strip()
    return Explanation(effect, cost, warning)


def explain(known: Known, kind: Act, index: int) -> Explanation:
    if kind in (Act.FISTS, Act.WIELD):
        return _weapon(known, FISTS if kind == Act.FISTS else known.secrets.hand[index])
    if kind == Act.WOUNDED:
        asked = known.table.question
        return _attack(known, place=asked.argument, tier=asked.detail, wounds=index)
    place = aimed_place(known.table, known.seat, index)
    return _attack(known, place, tier=(kind - Act.TARGET_X) // AIMS)

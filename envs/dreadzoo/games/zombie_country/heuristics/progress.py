"""How near the team is to a win, for reward shaping."""

from dreadzoo.engine import count_bits, rule
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.rules.town import buildings_left
from dreadzoo.games.zombie_country.state import NONE, Ending, Table


@rule
def progress(table: Table, content: Content, seat: int) -> float:
    """Half for finding the vehicle, a fifth each for the parts and starting it, all for a win."""
    if table.ending == Ending.ESCAPED:
        return 1.0
    if table.escape != NONE and table.vehicles[table.escape].working:
        return 0.9
    buildings = content.streets * content.street_buildings
    unlaid = buildings_left(table) / buildings if table.escape == NONE else 0.0
    claimed = count_bits(table.parts_claimed & content.parts) / max(count_bits(content.parts), 1)
    return 0.5 * (1 - unlaid) + 0.2 * claimed

"""How near a side is to winning, for reward shaping."""

from dreadzoo.engine import Outcome, rule
from dreadzoo.games.touch_of_evil.content.record import Content
from dreadzoo.games.touch_of_evil.heuristics.forecasts import prospects
from dreadzoo.games.touch_of_evil.rules.stats import villain_health
from dreadzoo.games.touch_of_evil.state import Battle, Table
from dreadzoo.games.touch_of_evil.vocabulary import Mode


@rule
def progress(table: Table, content: Content, seat: int) -> float:
    """Half for the side's strength, a tenth for its Lair card, more for the Villain's Wounds."""
    if table.outcomes[seat] == Outcome.WIN:
        return 1.0
    hunting = table.fight.kind == Battle.SHOWDOWN and table.heroes[seat].fighting != 0
    reached = 0.5 * min(1.0, prospects(table, content, seat) / 1.5)
    reached += 0.1 if hunting or table.lairs[content.side_of[seat]] else 0.0
    if hunting or content.mode == Mode.COOPERATIVE:
        reached += 0.3 * min(1.0, table.villain_wounds / villain_health(table, content))
    return reached

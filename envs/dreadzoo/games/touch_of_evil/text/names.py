"""What people call the things on the table."""

from dreadzoo.engine import Knowledge
from dreadzoo.games.touch_of_evil.content.record import Content
from dreadzoo.games.touch_of_evil.content.schema import Pack
from dreadzoo.games.touch_of_evil.rules.stats import enemy_combat, minion_health
from dreadzoo.games.touch_of_evil.state import Secrets, Status, Table
from dreadzoo.games.touch_of_evil.text.cards import wording
from dreadzoo.games.touch_of_evil.vocabulary import Skill

Known = Knowledge[Table, Secrets, Content, Pack]


def hero_name(known: Known, seat: int) -> str:
    """Without the calling that follows a comma."""
    return wording(known.pack).name(known.table.heroes[seat].sheet).split(",")[0]


def team_name(known: Known, seat: int) -> str:
    return f"Team {known.content.side_of[seat] + 1}"


def foe_stats(known: Known, minion: int) -> str:
    """A Minion's numbers, with the bonuses in play."""
    table, content, card = known.table, known.content, known.content.cards[minion]
    dice, health = enemy_combat(table, content, minion), minion_health(table, content, minion)
    skill = f", fought with {Skill(card.fought_with).name.title()}"
    return f"dice {dice}, health {health}, reward {card.reward}" + skill * (
        card.fought_with != Skill.COMBAT
    )


def explained(known: Known, card: int) -> str:
    words = wording(known.pack)
    return f"{words.name(card)} ({words.text(card).removesuffix('.')})"


def elder_state(known: Known, status: int, at: int) -> str:
    """`at` is the Elder's space or Hero."""
    match status:
        case Status.HUNTING:
            return f"on the hunt at {wording(known.pack).space(at)}"
        case Status.ESCORT:
            return f"escorting {hero_name(known, at)}"
        case Status.PARTY:
            return f"in the Hunting Party with {hero_name(known, at)}"
    states = {Status.HOME: "in town", Status.DEAD: "dead", Status.EVIL: "with the Villain"}
    return states.get(Status(status), "slain")

"""The goal, how near each ending is, and why the game ended."""

from dreadzoo.engine import NOBODY, Outcome, Status, Track, count_bits
from dreadzoo.games.touch_of_evil.rules.stats import standing, villain_health, villain_left
from dreadzoo.games.touch_of_evil.state import Battle
from dreadzoo.games.touch_of_evil.text.cards import wording
from dreadzoo.games.touch_of_evil.text.names import Known, hero_name, team_name
from dreadzoo.games.touch_of_evil.vocabulary import FIRST_SHADOW, Mode

_GOALS: dict[int, str] = {
    Mode.COMPETITIVE: "Kill the Villain before any rival does.",
    Mode.COOPERATIVE: "Kill the Villain together before Darkness.",
    Mode.TEAMS: "Kill the Villain before another team does.",
}


def _next_step(known: Known) -> str:
    table, content = known.table, known.content
    if known.seat == NOBODY or table.over or table.fight.kind == Battle.SHOWDOWN:
        return ""
    if not table.lairs[content.side_of[known.seat]]:
        return " You need a Lair card to find it."
    space = content.cards[known.secrets.lairs[0]].space
    return f" Your Lair card leads to {wording(known.pack).space(space)}."


def _rival_strikes(known: Known) -> bool:
    fight, side_of = known.table.fight, known.content.side_of
    watching = known.seat == NOBODY or fight.kind != Battle.SHOWDOWN
    return not watching and side_of[fight.starter] != side_of[known.seat]


def status(known: Known) -> Status:
    table, content = known.table, known.content
    health = villain_health(table, content)
    killed = Outcome.WIN in list(table.outcomes)
    wounds = health if killed else health - villain_left(table, content)
    winner = "You all win" if content.mode == Mode.COOPERATIVE else "The side that deals it wins"
    tracks = [
        Track(
            "Villain's Wounds",
            wounds,
            health,
            f"The last Wound kills it. {winner}.",
            danger=_rival_strikes(known),
        ),
        Track(
            "Shadow lost",
            FIRST_SHADOW - table.shadow,
            FIRST_SHADOW,
            f"The Shadow is at {table.shadow}. At 0, Darkness, everyone loses.",
            danger=True,
        ),
    ]
    if content.mode == Mode.COOPERATIVE:
        down = content.players - count_bits(standing(table, content))
        meaning = "You lose if all are down at once."
        tracks.append(Track("Knocked out", down, content.players, meaning, danger=True))
    return Status(_GOALS[content.mode] + _next_step(known), tracks)


def ending(known: Known) -> str:
    table = known.table
    if Outcome.WIN in list(table.outcomes):
        killer = hero_name(known, table.fight.hero)
        if known.content.mode == Mode.TEAMS:
            killer += f" of {team_name(known, table.fight.hero)}"
        return f"{killer} dealt the Villain its last Wound in a Showdown."
    if table.shadow == 0:
        return "The Shadow reached Darkness before anyone killed the Villain."
    return "All the Heroes were knocked out at the same time."

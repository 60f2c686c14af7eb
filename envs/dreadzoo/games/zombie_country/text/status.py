"""The goal, how near each ending is, and why the game ended."""

from dreadzoo.engine import NOBODY, Status, Track, counted
from dreadzoo.games.zombie_country.rules.places import is_found_on, is_hand
from dreadzoo.games.zombie_country.rules.reckoning import escape_card, team_food
from dreadzoo.games.zombie_country.rules.survivors import character_of
from dreadzoo.games.zombie_country.rules.town import buildings_left
from dreadzoo.games.zombie_country.state import EDGE, NONE, Ending
from dreadzoo.games.zombie_country.text.names import Known, card_name, nth_name, survivor_name


def goal_text(food: int) -> str:
    return f"End a round with everyone at a working vehicle, with a seat and {food} food for each."


def _known_food(known: Known) -> int:
    """A spectator goes by what has been shown."""
    table, content = known.table, known.content
    if known.seat != NOBODY:
        return team_food(table, known.secrets, content)
    card = escape_card(table)
    return sum(
        content.items[item].food
        for item, holder in enumerate(table.told)
        if is_hand(holder) or (card != NONE and is_found_on(holder, card))
    )


def _vehicle(known: Known) -> Track:
    table, title = known.table, "Vehicle found, started"
    if table.escape == NONE:
        left = counted(buildings_left(table), "building")
        return Track(title, 0, 2, f"One that seats all stands at most {left} on.")
    vehicle = table.vehicles[table.escape]
    name = f"The {nth_name(known.pack.vehicles, table.escape)} at {card_name(known, vehicle.card)}"
    if vehicle.working:
        return Track(title, 2, 2, f"{name} works, and seats all.")
    return Track(title, 1, 2, f"{name} seats all, but has to be started.")


def _frailest(known: Known) -> int:
    """The seat that the fewest wounds would kill."""
    table, content = known.table, known.content
    return min(
        range(content.players),
        key=lambda seat: character_of(table, content, seat).health - table.survivors[seat].wounds,
    )


def status(known: Known) -> Status:
    table, content, seat = known.table, known.content, _frailest(known)
    needed, health = (
        content.players * content.food_to_win,
        character_of(table, content, seat).health,
    )
    outside = [table.survivors[each].card for each in range(content.players)].count(EDGE)
    rations = content.players * content.food_to_withdraw
    tracks = [
        _vehicle(known),
        Track(
            "Food",
            min(_known_food(known), needed),
            needed,
            "A win needs this much. It counts what is known to be carried or at the vehicle.",
        ),
        Track("Dusk", table.dusk, content.dusk_track, "The team loses when it is full.", True),
        Track(
            "Wounds",
            table.survivors[seat].wounds,
            health,
            f"The {survivor_name(known, seat)} is nearest to death, which loses the game.",
            True,
        ),
        Track(
            "At the edge",
            outside,
            content.players,
            f"If a round ends with all there and {rations} food carried, it is a draw.",
        ),
    ]
    return Status(goal_text(content.food_to_win), tracks)


def ending(known: Known) -> str:
    table, content = known.table, known.content
    match table.ending:
        case Ending.ESCAPED:
            food = content.food_to_win
            return f"The team drives out of town, with a seat and {food} food for everyone."
        case Ending.WITHDREW:
            food = content.food_to_withdraw
            return f"The team withdraws: the round ended with all at the edge and {food} food each."
        case Ending.DUSK:
            track = content.dusk_track
            return f"Night falls before the team has left: dusk has reached {track} of {track}."
    seat = _frailest(known)
    wounds = counted(table.survivors[seat].wounds, "wound")
    return f"The {survivor_name(known, seat)} dies of {wounds}, and one death loses the game."

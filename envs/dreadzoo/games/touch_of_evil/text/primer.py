"""How each mode is won, lost and played."""

from collections.abc import Iterator

from dreadzoo.engine import Primer, display_name
from dreadzoo.games.touch_of_evil.content.schema import Pack
from dreadzoo.games.touch_of_evil.options import Options
from dreadzoo.games.touch_of_evil.vocabulary import FIRST_SHADOW, HIT, SEARCH_TARGET


def town_hall(pack: Pack) -> str:
    key = pack.standard.town_hall
    return display_name(key, pack.spaces[key])


def peek_cost(options: Options, pack: Pack) -> int:
    return options.players if options.mode == "cooperative" else pack.standard.peek_price


def villain_healing(options: Options) -> str:
    return f"1 to {3 if options.mode == 'competitive' else 6}"


def _mode(options: Options) -> str:
    tables = {
        "competitive": f"A race of {options.players} Heroes",
        "cooperative": f"Cooperative, {options.players} Heroes",
        "teams": f"{options.players // options.side_size} teams of {options.side_size} Heroes",
    }
    return tables[options.mode] + ", advanced" * bool(options.advanced)


def _goal(options: Options, pack: Pack) -> Iterator[str]:
    winner = {
        "competitive": "Whoever deals the last Wound wins alone",
        "cooperative": "Whoever deals the last Wound, you all win",
        "teams": "The team that deals the last Wound wins",
    }[options.mode]
    yield f"Kill the Villain in a Showdown. {winner}."
    yield "First grow strong: gather Items, Allies and Investigation, which is the money."
    first, *_, last = pack.standard.lair_prices
    yield (
        f"Then get a Lair card, which costs {first} at first and {last} in the Shadow's last stage."
        " Go to the space that it names, and pay its price to start the Showdown."
    )
    if options.side_size > 1:
        yield (
            f"The Villain has {options.side_size} times its printed health, so fight together: "
            "each ally may pay the same price to join from anywhere."
        )


def _losing(options: Options) -> Iterator[str]:
    yield (
        f"The Shadow falls from {FIRST_SHADOW} to 0, Darkness, and everyone loses. "
        "Mystery cards, Minions and the death of an Elder move it."
    )
    yield {
        "competitive": "A rival kills the Villain first.",
        "cooperative": "All the Heroes are knocked out at the same time.",
        "teams": "Another team kills the Villain first.",
    }[options.mode]


def _round(options: Options, pack: Pack) -> Iterator[str]:
    yield (
        "Each team takes a turn, in which its Heroes all move, then fight, then act."
        if options.mode == "teams"
        else "Each Hero takes a turn, from the First Player leftward."
    )
    yield "Move: roll a die and go at most that far. A Minion stops you, and you fight it."
    yield (
        "Act: you must Encounter your space, which mostly gives a card. You may also collect the "
        f"Investigation there, shop, heal a Wound for {pack.standard.heal_price}, peek at an Elder "
        f"for {peek_cost(options, pack)}, buy a Lair card and play Events."
    )
    chart = ", a die is rolled on the Mystery chart" * (options.mode == "cooperative")
    yield (
        "Mystery Phase: knocked-out Heroes get up, the Villain heals "
        f"{villain_healing(options)}{chart}, and the First Player draws a Mystery card."
    )


def _notes(options: Options, pack: Pack) -> Iterator[str]:
    yield (
        f"In a fight both sides roll their dice, and each {HIT} or 6 is a Wound. "
        "From the second round you may escape."
    )
    yield (
        f"Wounds that reach your health knock you out: you are carried to {town_hall(pack)} and "
        "lose a die's worth of Investigation, Items and Allies."
    )
    yield (
        "Up to two Elders can help in a Showdown. Their Secrets are then revealed, and an evil one "
        "turns the Elder against you, so peek first."
    )
    if options.mode == "cooperative":
        yield "The Villain grows stronger with each stage of the Shadow Track."
    if options.side_size > 1:
        yield "Heroes of one side who share a space may trade Items and Allies."
    if "collect_test" in options.advanced:
        yield (
            "Collecting is a test of Spirit or Cunning: "
            f"each die of {SEARCH_TARGET} or more takes 1 Investigation."
        )
    if options.showdown_chart:
        yield "From its second round on, each round of a Showdown opens with a roll on its chart."


def primer(options: Options, pack: Pack) -> Primer:
    return Primer(
        mode=_mode(options),
        goal=[*_goal(options, pack)],
        losing=[*_losing(options)],
        round=[*_round(options, pack)],
        notes=[*_notes(options, pack)],
    )

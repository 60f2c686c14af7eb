"""How the game is won, lost and played, for the options and the pack in use."""

from dreadzoo.engine import Primer, counted, display_name
from dreadzoo.games.zombie_country.content.pack import Pack
from dreadzoo.games.zombie_country.options import Options
from dreadzoo.games.zombie_country.text.status import goal_text


def talk_text(options: Options) -> str:
    if options.players == 1 or options.talk == "none":
        return "Nobody can talk in this game, so everyone stays silent."
    what = "symbols with no set meaning" if options.talk == "symbols" else "messages"
    said = f"Before and after planning you may send two {what}, which all hear."
    if options.talk == "free":
        return f"{said} Talk is free in this game."
    noise = ", you gain 1 loudness" * options.talk_noise
    return (
        f"{said} That costs your silence for the round: skills that need silence stop{noise}, "
        "and your loudness does not fall next round. Talk during a Coordinate is free."
    )


def primer(options: Options, pack: Pack) -> Primer:
    rules, scenario = pack.rules["printed"], pack.scenarios[options.scenario]
    players, track = options.players, scenario.dusk_track[options.players - 1]
    team = "Solo" if players == 1 else f"Cooperative, {players} survivors"
    notes = [
        "The town is a row of cards, laid as you walk in. Each building has a street and an "
        "inside, and enemies attack only on their own side of the door unless there is an Assault.",
        "Inventory is three actions in one. Search finds items, Craft makes recipes and starts "
        "vehicles, and Coordinate refills your stamina and lets you trade. Each can take you "
        "through the door first.",
        "Every town has a vehicle that seats the team, and buildings whose first search gives "
        "its parts. Most of the food comes from further searches.",
        f"You carry a weight of {rules.capacity}, or more with some characters and bags.",
    ]
    if players > 1:
        notes += [
            "Your plan and most of your items are hidden from the others.",
            talk_text(options),
        ]
    return Primer(
        mode=f"{team}, {display_name(options.scenario, scenario)}, {options.difficulty}",
        goal=[
            goal_text(rules.food_to_win),
            "In this game vehicles are found working."
            if options.working_vehicles
            else "Vehicles are found broken. To start one, Craft on its street with its parts.",
        ],
        losing=[
            "Everyone loses as soon as one survivor has as many wounds as health.",
            f"Everyone loses when dusk reaches {track}. Dusk cards lie deep in the event deck, "
            "and come round again once they have appeared.",
            "If a round ends with everyone at the edge of town, carrying "
            f"{players * rules.food_to_withdraw} food in all, the team withdraws. That is a draw.",
        ],
        round=[
            "Loudness: whoever kept silent gets 1 quieter.",
            f"Migration: street enemies step towards anyone within {counted(rules.hearing, 'card')}"
            " who is loud enough for them to hear. With nobody that near, they leave.",
            "Events: each survivor draws one.",
            "Planning: turn up the cards that you laid last round, and lay next round's face "
            "down: Forward, Back, Attack, Inventory or a special. The first is free, and each "
            f"further one costs {rules.extra_card_cost} stamina.",
            "Actions: take turns to perform the cards that you turned up, in any order. "
            f"Cancelling one costs {rules.cancel_cost} stamina, and an unplanned action "
            f"{rules.unplanned_cost}.",
            "Counter-attack: if you are attacked you may strike first with a fast enough weapon. "
            "Then every attack of an enemy in reach is one wound and 1 loudness.",
        ],
        notes=notes,
    )

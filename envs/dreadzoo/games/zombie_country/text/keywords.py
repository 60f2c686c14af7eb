"""The look-up's entries for the words of the rules."""

from collections.abc import Iterator

from dreadzoo.engine import Term, counted
from dreadzoo.games.zombie_country.content.pack import Pack
from dreadzoo.games.zombie_country.options import Options
from dreadzoo.games.zombie_country.rules.combat import HEAVY_BLOW
from dreadzoo.games.zombie_country.state import MAX_LOUDNESS, SLOTS, SMALL_CRAFTS
from dreadzoo.games.zombie_country.text.primer import talk_text
from dreadzoo.games.zombie_country.text.status import goal_text
from dreadzoo.games.zombie_country.vocabulary import FOOD_POINTS, LOUD

Entries = dict[str, str]
"""Texts by their names. Other words for an entry follow its name, after slashes."""

DEED_TEXTS = (
    "Move one card into town, into a side street or through a passage.",
    "Move one card towards the edge of town, or through a passage.",
    "Roll once against an enemy on your card, or with a ranged weapon on the next.",
    "Coordinate, Craft or Search, on either side of an open door.",
)


def _actions(pack: Pack) -> Entries:
    rules = pack.rules["printed"]
    table = ", ".join(
        f"{total}: {draws} and {keeps}"
        for total, (draws, keeps) in enumerate(pack.search["table"].rows, 1)
    )
    return dict(zip(("Forward", "Back", "Attack/fight", "Inventory"), DEED_TEXTS, strict=True)) | {
        "Coordinate/trade": "Refill your stamina. Those in your place get their silence back, and "
        "talk for free. You may trade with them, take, drop, and make one small craft.",
        "Craft/recipe": f"Make one large recipe or up to {SMALL_CRAFTS} small ones, and nothing "
        "else. A repair is made on the vehicle's street.",
        "Search/draw": "On a street, turn over its face-down items. Inside, roll a die and add "
        f"the modifiers. The items drawn and kept for each total are {table}. You may also take "
        "and drop.",
        "Plan/planning/face down": "Lay action cards face down, to perform next round. The first "
        f"is free, and each further one costs {rules.extra_card_cost} stamina.",
        "Action card/universal card/special": "A universal card can be laid as Forward, Back, "
        "Attack or Inventory, and a special only as itself. Cards revealed this round cannot be "
        "laid, and no action can be planned twice.",
        "Perform/reveal": "Carry out a card that you laid last round. Each must be performed or "
        "cancelled. One that is impossible does nothing.",
        "Cancel": f"Pay {rules.cancel_cost} stamina not to perform a revealed card.",
        "Unplanned action": f"Pay {rules.unplanned_cost} stamina to perform a card from your hand.",
        "Defensive strike": "One free attack before the enemies hit you. The weapon's speed must "
        "be at least the target's.",
        "Drop": "Put an item down in your place, where any Inventory can take it again.",
        "Spend": "Discard a carried item as an ingredient of a recipe.",
    }


def _tracks(options: Options, pack: Pack) -> Entries:
    rules, scenario = pack.rules["printed"], pack.scenarios[options.scenario]
    return {
        "Goal": goal_text(rules.food_to_win),
        "Withdraw": f"End a round with everyone at the edge of town, carrying "
        f"{rules.food_to_withdraw} food for each. It is a draw.",
        "Dusk/dusk card": "A dusk card moves this track, once a round at most. The team loses "
        f"when it reaches {scenario.dusk_track[options.players - 1]}.",
        "Wounds/health": "A survivor with as many wounds as health dies, and the team loses.",
        "Stamina": "It pays for further cards, cancelling and unplanned actions. A Coordinate "
        "refills it.",
        "Loudness": f"From 0 to {MAX_LOUDNESS}; some cards punish {LOUD} or more. Enemies follow "
        "it. A weapon's noise and each hit add to it, and it rises by 1 where most of the team "
        "fought. It falls by 1 after a silent round.",
        "Silent/silence/has spoken": "You are silent until you pay for talk, and again from the "
        "next round or a Coordinate in your place. Some skills and items work only then.",
        "Talk/message/said/symbol": talk_text(options),
        "Start player": "Acts first in each phase, and takes the first odd hit. It is the next "
        "seat's turn each round.",
        "Migration": f"Street enemies step towards anyone within {counted(rules.hearing, 'card')} "
        "whom they hear, but stay if drawn two ways. With nobody that near, they leave.",
        "Events/Active deck/main deck": "Each survivor draws one from the Active deck every "
        "round. When the deck grows, the top card of the main deck joins its discards. The later "
        "cards are worse, and dusk is among them.",
        "Counter-attack/hit": "After the actions, every attack of an enemy in reach is one hit, "
        "shared among the survivors in that place. A hit is one wound and 1 loudness.",
    }


def _town(pack: Pack) -> Entries:
    rules = pack.rules["printed"]
    return {
        "Edge of town": "Where the team starts. Nobody is heard or fights there.",
        "Building": "A card with a street and an inside. Reaching the last one lays the next.",
        "Annex": "A card of street that follows a building, and has no inside.",
        "Street/outside": "The outdoor place of a card. A move always ends there.",
        "Inside/door/stand": "A building's indoor place. You get there with an Inventory, or "
        "by attacking. Enemies do not pass the door.",
        "Side street/leads": "It starts at a crossroads. Forward turns into it, and Back leaves.",
        "Passage": "It joins the two main streets. Forward and Back both cross it.",
        "Blocked": "Nobody can go inside until a recipe or a card opens the door.",
        "Searched": "Its first search is over, and with it any item that it guarantees.",
        "Empty": f"After a roll of 1 or a total under {rules.empty_below}, the building cannot "
        "be searched again, except by searches planned for that same round.",
        "Assault": "For this round the street and the inside are one place.",
        "Intensity": "How many enemies appear at a building at a time.",
        "Vehicle/broken/working/seats": "It is broken until one of its recipes is crafted on its "
        "street. A team may leave in several.",
        "Structure": "It gives its bonus to everyone on its card.",
    }


def _fighting() -> Entries:
    return {
        "Enemies/tier": "They come in tiers X, Y and Z, weakest first. An event can change the "
        "type of a whole tier.",
        "Accuracy/die/defence": "An attack is a six-sided die plus accuracy. It deals 1 if it "
        f"meets the defence, and 2 if it is {HEAVY_BLOW} higher.",
        "Wounded/marker": "A wounded enemy heals at the end of the round, but leaves a marker: "
        "next round, the first attack on its type deals 1 more if it hits.",
        "Fists/strength": "They attack with your strength and speed, and make no noise.",
        "Weapon/wields": "You use one a round. A melee attack leaves you where the target stood.",
        "Ranged/range": "It also reaches the streets of the next cards.",
        "Area": "The weapon rolls against every enemy in the place.",
        "Speed": "A defensive strike needs at least the speed of its target.",
        "Noise": "What a weapon adds to your loudness the first time you use it in a round.",
        "Ammo": "Each attack spends one. A reload fills a weapon; free ammo returns with any "
        "Inventory.",
        "Armour": "Each point wards off one hit a round.",
    }


def _items(pack: Pack) -> Entries:
    small, large = FOOD_POINTS.values()
    return {
        "Item/equipment/material": "Food, equipment, a weapon or material, small or large. The "
        "words after its class say which recipes it can serve.",
        "Food": f"A small food counts {small}, and a large one {large}.",
        "Load/weight/capacity/carry": f"You carry up to {SLOTS} items, with a weight of "
        f"{pack.rules['printed'].capacity} plus what your character and bags add.",
        "Overloaded": "One over your capacity. You can take nothing more, and lose 1 stamina "
        "each round.",
        "Found items/pile": "They lie in a place, for any Inventory there to take. You know only "
        "those that you have seen; a question mark means that one may have gone.",
        "Face-down items": "They lie on a street, unknown until a Search there turns them over.",
        "Discards": "Spent and unwanted items. They form the item deck again when it runs out.",
    }


def keywords(options: Options, pack: Pack) -> Iterator[Term]:
    groups = {
        "Actions": _actions(pack),
        "Rounds and tracks": _tracks(options, pack),
        "The town": _town(pack),
        "Fighting": _fighting(),
        "Carrying": _items(pack),
    }
    for group, entries in groups.items():
        for names, text in entries.items():
            name, *also = names.split("/")
            yield Term(group, name, text, also)

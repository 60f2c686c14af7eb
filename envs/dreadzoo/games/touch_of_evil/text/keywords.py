"""The look-up's entries for the rules' own words, true for the mode and the pack in play."""

from collections.abc import Iterator

from dreadzoo.engine import Term, listed
from dreadzoo.games.touch_of_evil.content.schema import Pack
from dreadzoo.games.touch_of_evil.options import Options
from dreadzoo.games.touch_of_evil.text.primer import peek_cost, town_hall, villain_healing
from dreadzoo.games.touch_of_evil.vocabulary import (
    FIRST_SHADOW,
    HIT,
    MAX_TRADES,
    SEARCH_TARGET,
    STAGE_LENGTH,
    STAGES,
)

Entries = dict[str, str]
"""Texts by name. Other words for the same thing follow the name, after commas."""


def shadow_track(pack: Pack, cooperative: bool) -> str:
    numbers = pack.standard
    text = (
        f"The Shadow starts at {FIRST_SHADOW}, and at 0, Darkness, everyone loses. "
        f"Every {STAGE_LENGTH} steps are a stage. In the {STAGES} stages a Lair card costs "
        f"{listed(map(str, numbers.lair_prices))}."
    )
    if not cooperative:
        return text
    gains = ("+1 Combat" if bonus == "combat" else "+2 health" for bonus in numbers.stage_bonuses)
    return f"{text} From the second on, they give the Villain {listed(gains)}."


def _table(options: Options, pack: Pack) -> Entries:
    health = f" times {options.side_size}" * (options.side_size > 1)
    return {
        "Hero, Heroes": "A player's character, with four skills, health and Investigation.",
        "Villain, enemy": f"The foe to kill in a Showdown. Its health is the printed one{health}. "
        f"It heals {villain_healing(options)} Wounds in each Mystery Phase. Elsewhere it attacks "
        "for one round, and each hit on it then earns 1 Investigation and does no harm.",
        "Shadow Track, Shadow lost, Darkness, stage": shadow_track(
            pack, options.mode == "cooperative"
        ),
        "Investigation, Inv": "The money. It comes from cards and Minions, and lies in spaces.",
        "First Player": "Goes first and draws the Mystery card. The marker then passes left.",
        "Mystery Phase": "Ends a round: cards that name it act, knocked-out Heroes get up, the "
        "Villain heals, and a Mystery card is drawn.",
        "Team": "Heroes who win together. They share a Lair card and what they peek at.",
        "Companion": "A standing Hero of your side in your space.",
    }


def _board(options: Options, pack: Pack) -> Entries:
    return {
        "Road": "A space that is only on the way. Mostly it has no Encounter.",
        "Town": "A space whose Encounter also opens its services for the rest of the turn.",
        "Corner": "A space with its own deck of Items, Allies, tests and fights.",
        "Dangerous location": "Unless it says otherwise, its Encounter is a die: a Mystery card "
        "on 1 or 2, and else an Event.",
        "Random Location": "The space on a Lair card that is drawn and discarded.",
        "Minion": "Stops a move and must be fought. Beating it pays its reward. One that arrives "
        f"pushes another toward {town_hall(pack)}. The Shadow drops by 1 if one is pushed out of "
        "there, or if no counter is left.",
        "Round Minion": "Stops nobody, and is dealt with as its entry says. A second one in a "
        "space drops the Shadow by 1.",
        "Minion Chart": "The Villain's six results of a die: Minions and events.",
        "Militia": "Adds a Combat die for a Hero in its space, and dies to stop one Wound.",
    }


def _dice(options: Options, pack: Pack) -> Entries:
    return {
        "Dice, die, roll, D3, D6": "All dice have six sides. A D3 is half a die, rounded up.",
        "Test": "Roll as many dice as the skill. Each at the target or above is a success, and "
        "one success passes.",
        "Combat": "The skill that gives a Hero's dice in most fights, and the Villain's in all.",
        "Spirit": "A skill, for tests and for fights that call for it.",
        "Cunning": "A skill, for tests and for fights that call for it.",
        "Honor": "A skill, for tests and for fights that call for it. Of several Heroes, the one "
        "with the most fights a Minion first.",
        "Fight, hit": f"Both sides roll in each round, and each {HIT} or 6 is a hit: one Wound.",
        "Wound, health": "Wounds that reach its health kill a Minion or the Villain, "
        "and knock a Hero out.",
        "Knocked out": f"The Hero is carried to {town_hall(pack)}, is healed, loses a die's worth "
        "of Investigation, Items and Allies, and has no turn until the Mystery Phase.",
        "Curse, cursed, transformed": "In the advanced game, some Villains curse a Hero whom they "
        "knock out. The curse grows until the Hero is transformed, and attacks the others.",
    }


def _cards(options: Options, pack: Pack) -> Entries:
    sharing = "A Hero keeps" if options.side_size == 1 else "A side shares"
    return {
        "Event, draw, drawn": "A card for your secret hand, which has no limit. It says when it "
        "can be played, and is then discarded. A Play Immediately Event acts as it is drawn.",
        "Mystery card, Mysteries": "The Villain's doing. Some remain in play until cancelled.",
        "Item, Ally, Allies": "A face-up card that helps its Hero. You can carry one from each "
        f"corner deck and {pack.standard.town_item_limit} Town Items.",
        "Lair card": "Names the space in which you can start a Showdown, and its price. "
        f"{sharing} only one, and a Showdown uses it up.",
        "Discard, old, copy": "A discarded Town Item goes back on sale. Other cards return when "
        "their deck has run out.",
        "Cancel, resolving": "A card that is shown resolves unless another cancels it first.",
        "Ability": "What a Hero's sheet, or an Elder in their Hunting Party, lets them do.",
    }


def _elders(options: Options, pack: Pack) -> Entries:
    return {
        "Elder, in town": "One of six townsfolk who can help in a Showdown. A Wound kills most of "
        "them, and the Shadow then drops by 2.",
        "Secret, face down": "A card under an Elder. It acts only once it is revealed.",
        "Evil Elder": "An Elder whose evil Secret was revealed. Each adds 1 to the Villain's "
        "Combat, and dies in place of its last Wound. One hit slays them.",
        "Dead": "An Elder who was killed. An evil Secret, once revealed, shows that it was faked.",
        "Slain": "An Evil Elder who was killed, for good.",
        "Hunting Party": "Up to two Elders in a Showdown. Each lends a Hero their ability, and "
        "draws one of the Villain's dice. Their Secrets are revealed.",
        "On the hunt": "Each Mystery Phase the Elder goes to a Random Location, to leave 1 "
        f"Investigation or beat a Minion on {pack.standard.hunting_elder_wins_on} or more.",
        "Escorting": "The Elder's Secret helps a Hero until that Hero is knocked out.",
    }


def _actions(options: Options, pack: Pack) -> Entries:
    seen = "and reveal them to all" if options.mode == "cooperative" else "in private"
    taken = "all the Investigation in your space"
    if "collect_test" in options.advanced:
        taken = f"1 Investigation of your space for each {SEARCH_TARGET}+ of Spirit or Cunning"
    return {
        "Move, go": "Roll a die and go at most that far. On a 1 you may draw an Event.",
        "Linger": "Stay where you are and roll a die. A 1 brings a roll on the Minion Chart.",
        "Encounter": "Do what your space says. You must, once a turn, unless you start a Showdown.",
        "Collect": f"Once a turn, take {taken}. It is free.",
        "Heal": f"Pay {pack.standard.heal_price} Investigation to heal one Wound.",
        "Peek": f"Pay {peek_cost(options, pack)} Investigation to see an Elder's Secrets {seen}.",
        "Buy": "Pay for a Lair card anywhere, or for a Town Item after a shop's Encounter.",
        "Deal with": "Use the action that a round Minion in your space offers.",
        "Trade, give, ask": "Give a companion an Item or Ally, or ask for one, for free. "
        f"A phase allows {MAX_TRADES} trades. Until you do something else, no card is traded back "
        "to a Hero who parted with it, and a refusal stands.",
        "Showdown": "The only fight that can kill the Villain. Start it in your Lair card's space, "
        "for that card's price, in place of the Encounter. It takes the rest of your turn.",
        "Escape": "From a fight's second round, leave for a neighbouring space without a Minion. "
        "This ends your turn.",
        "Accuse": f"When a rival starts a Showdown, pay {peek_cost(options, pack)} to reveal an "
        "Elder's Secrets. If none is evil, you lose all your Investigation.",
        "Aim": "In a Showdown, set dice aside for Evil Elders before you roll.",
        "Send home": "From a Showdown's second round, take an Elder out of it for good.",
        "Reattach": "Before a round of a Showdown, move an Elder or the Militia to another Hero.",
    }


_GROUPS = {
    "The table": _table,
    "The board": _board,
    "Dice and fights": _dice,
    "Kinds of card": _cards,
    "Elders and Secrets": _elders,
    "Actions": _actions,
}


def keywords(options: Options, pack: Pack) -> Iterator[Term]:
    for group, entries in _GROUPS.items():
        for names, text in entries(options, pack).items():
            name, *also = names.split(", ")
            yield Term(group, name, text, also)

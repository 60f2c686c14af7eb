"""Names, and what each card does in plain words, written from its data."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any

from dreadzoo.engine import display_name, listed
from dreadzoo.games.touch_of_evil.content import schema as models
from dreadzoo.games.touch_of_evil.content.build import DANGER
from dreadzoo.games.touch_of_evil.content.effects import Effect as Written
from dreadzoo.games.touch_of_evil.content.effects import flatten
from dreadzoo.games.touch_of_evil.content.schema import Pack
from dreadzoo.games.touch_of_evil.vocabulary import FIRST_ELDER, FIRST_SPACE, Deck, Do

_TRAITS = {
    "move": "{n} to move rolls",
    "health": "{n} health",
    "aim": "{n} to each fight die",
    "against_minions": "{n} fight dice against Minions",
    "against_villain": "{n} fight dice against the Villain",
    "fight_with_spirit": "may fight with Spirit instead of Combat",
    "fight_with_cunning": "may fight with Cunning instead of Combat",
    "carry": "{n} to the Town Item limit",
    "bounty": "{n} Investigation for each Minion defeated",
    "peek_discount": "{minus} to the price of a Peek",
    "shop_discount": "{minus} to the price of Town Items",
    "lair_price": "{n} to the price of a Lair card",
    "villain_combat": "the Villain has {n} Combat",
    "villain_health": "the Villain has {n} health",
    "villain_growth": "the Villain has {n} Combat for each stage that the Shadow has passed",
    "villain_healing": "the Villain heals {n} in each Mystery Phase",
    "minion_combat": "Minions have {n} fight dice",
    "minion_health": "Minions have {n} health",
}
_WINDOWS = {
    "any_time": "at any time",
    "turn_start": "at the start of {whose} turn",
    "move": "after {whose} move roll",
    "action": "as an action",
    "turn_end": "at the end of {whose} turn",
    "card": "when a card is shown",
    "before_round": "before {whose} fight round",
    "test": "after {whose} test",
    "fight_roll": "after {whose} fight roll",
    "wounds": "against {whose} Wounds",
    "elder_wounds": "against a Wound to {whose} Elder",
    "mystery_phase": "at the start of the Mystery Phase",
}
_WHOSE = {
    "own": "your",
    "companion": "your or a companion's",
    "ally": "your or an ally's",
    "rival": "a rival's",
    "anyone": "any",
}
_LIMITS = {"round": "once a round", "fight_round": "once a fight round", "discard": "discard it"}
_TRIGGERS = {
    "mystery_phase": "At the start of each Mystery Phase",
    "showdown_start": "When a Showdown starts",
    "each_round": "In each round of a Showdown",
    "on_defeat": "When it is defeated",
}
_CONDITIONS = {
    "showdown": "in a Showdown",
    "no_showdown": "outside a Showdown",
    "competitive": "in the competitive game",
    "allied": "in the cooperative or team game",
    "standing": "unless knocked out",
    "hero_here": "if a Hero is there",
    "outside_town": "if outside town",
    "late": "if the Shadow is in a red stage",
    "minions_abroad": "if two or more Minions are on the board",
    "elder_lives": "if {elder} lives",
}
_WHO = {
    "focus": "that Hero",
    "leader": "the side's leader",
    "richest": "the Hero with the most Investigation",
    "each": "each Hero",
    "rivals": "each rival",
    "here": "each Hero there",
    "hunters": "each Hero in the fight",
    "chosen": "a Hero of your choice",
    "chosen_rival": "a rival of your choice",
    "chosen_hunter": "a chosen Hero in the fight",
}
_VERBS = {
    "group": "{then}",
    "test": "test {skills} {target}+",
    "roll": "roll a die, needing {target}+",
    "choose": "choose either ({then}) or ({otherwise})",
    "pay": "you may pay {n} Investigation",
    "toll": "the Heroes may share {n} Wounds",
    "investigation": "gain {n} Investigation|lose {n} Investigation",
    "wound": "take {n} Wound{s}",
    "heal": "heal {n} Wound{s}",
    "cure": "lift a curse",
    "train": "gain +1 {skills} for good",
    "travel": "move to {place}",
    "draw": "draw {deck}",
    "draw_and_keep": "draw {n} Events and keep one",
    "recover": "take an Event from the discards",
    "discard_event": "discard an Event",
    "discard_gear": "discard an Item or Ally",
    "shadow": "the Shadow moves {n} away from Darkness|the Shadow moves {n} toward Darkness",
    "clues": "put {n} Investigation in {place}|remove {n} Investigation from {place}",
    "militia": "put Militia in {place}",
    "spawn": "put {minion} in {place}",
    "minion_chart": "roll on the Minion Chart for {place}",
    "march": "every Minion moves {n} toward Town Hall",
    "clear": "remove the round Minion from {place}",
    "fight": "fight {minion}",
    "villain_attack": "fight one round against the Villain",
    "ride": "the Villain rides from {place} to Town Hall, attacking each Hero on the way",
    "peek": "look at an Elder's Secrets without revealing them",
    "expose": "reveal an Elder's Secrets",
    "add_secret": "{elder} gains a Secret",
    "wound_elder": "{elder} takes a Wound",
    "elder_test": "{elder} tests {skills} {target}+ or takes a Wound",
    "cancel": "cancel {cards}",
    "dispel": "cancel {cards} that remains in play",
    "hasten": "add {n} to the move|take {n} off the move",
    "add_dice": "roll {n} more dice",
    "reroll": "re-roll up to {n} failed {dice}",
    "reroll_enemy": "re-roll up to {n} of the enemy's hits",
    "prevent": "prevent {n} Wound{s}",
    "boost": "roll {n} more {dice} in this fight|roll {n} fewer {dice} in this fight",
    "defeat_minion": "defeat the Minion at once",
    "heal_villain": "the Villain heals {n}",
    "share_hits": "the Heroes in the fight share {n} hit{s}",
    "fight_with": "this round is fought with {skills}",
    "chase": "the Showdown moves to a new Lair, and each Hero pays to follow or drops out",
    "rally": "knocked-out Heroes revive, and allies may join for free",
    "call_off": "call off the Showdown",
}
_AMOUNTS = {"d3": "D3", "d6": "D6", "successes": "1 per success", "stage": "1 per Shadow stage"}
_CARDS = {
    "event": "an Event",
    "mystery": "a Mystery card",
    "lair": "a Lair card",
    "villain_event": "an event of the Minion Chart",
}
NO_EFFECT = "No effect."


def deck_name(deck: int) -> str:
    return Deck(deck).name.title()


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}{'.' * (words[-1] not in '.!?')}" if words else ""


class Wording:
    """One pack's words. Cards go by their numbers."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.entries = {number: (key, entry) for number, _, key, entry in pack.cards()}

    def name(self, card: int) -> str:
        return display_name(*self.entries[card])

    def space(self, space: int) -> str:
        return self.name(FIRST_SPACE + space)

    def elder(self, elder: int) -> str:
        return self.name(FIRST_ELDER + elder)

    def text(self, card: int) -> str:
        """What a card does: the pack's own `text`, or else words made from its data."""
        entry = self.entries[card][1]
        parts = [*map(sentence, self._particulars(entry)), self.abilities(card)]
        return entry.text or " ".join(filter(None, parts)) or NO_EFFECT

    def abilities(self, card: int) -> str:
        """A card's bonus, use and triggers."""
        entry = self.entries[card][1]
        parts = [self._bonus(entry), self._use(entry)]
        parts += [
            f"{moment}: {self.script(getattr(entry, trigger))}"
            for trigger, moment in _TRIGGERS.items()
            if getattr(entry, trigger, ())
        ]
        if getattr(entry, "removed", False):
            parts.append("then it leaves the game")
        return " ".join(sentence(part) for part in parts if part)

    @cached_property
    def effects(self) -> list[Written | None]:
        """The written effect behind each effect number of the content record."""
        scripts = [
            script for _, entry in self.entries.values() for script in entry.scripts().values()
        ]
        return [None, *flatten([DANGER, *(effect for script in scripts for effect in script)])]

    def script(self, script: Sequence[Written]) -> str:
        return "; ".join(self.effect(effect) for effect in script) or "do nothing"

    def effect(self, effect: Written) -> str:
        amount = str(effect.n).removeprefix("-")
        forms = _VERBS[effect.do].split("|")
        fields = {
            "n": _AMOUNTS.get(amount, amount),
            "s": "" if amount == "1" else "s",
            "dice": "die" if amount == "1" else "dice",
            "skills": " and ".join(skill.title() for skill in effect.skills),
            "target": effect.target,
            "place": self._named(effect.where, self.pack.spaces, "space"),
            "elder": self._named(effect.elder or "chosen", self.pack.elders, "Elder"),
            "minion": effect.minion and self._foe(effect.minion),
            "deck": _CARDS.get(effect.deck or "", f"a {(effect.deck or '').title()} card"),
            "cards": listed([_CARDS[kind] for kind in effect.cards or ["mystery"]], "or"),
            "then": self.script(effect.then),
            "otherwise": self.script(effect.otherwise),
        }
        words = forms[effect.amount[1] < 0].format(**fields)
        words = words.replace("1 per success Investigation", "1 Investigation per success")
        words = words.replace("1 per Shadow stage Investigation", "1 Investigation per stage")
        if effect.verb not in (Do.GROUP, Do.CHOOSE) and effect.then + effect.otherwise:
            yes, no = ("if so", "if not") if effect.n else ("on a pass", "on a failure")
            outcomes = [f"{yes}, {fields['then']}"] * bool(effect.then)
            outcomes += [f"{no}, {fields['otherwise']}"] * bool(effect.otherwise)
            words += f" ({'; '.join(outcomes)})"
        if effect.who != "self":
            words = f"{_WHO[effect.who]}: {words}"
        if effect.where != "here" and "{place}" not in forms[0]:
            words = f"in {fields['place']}, {words}"
        if effect.only_if == "always":
            return words
        condition = _CONDITIONS[effect.only_if].format(**fields)
        if effect.verb != Do.GROUP or not effect.otherwise:
            return f"{condition}, {words}"
        return f"{condition}, {words} (otherwise {fields['otherwise']})"

    def _named(self, key: str, entries: dict[str, Any], kind: str) -> str:
        if key in entries:
            return display_name(key, entries[key])
        chance = "a Random Location" if kind == "space" else "a random Elder"
        return {"here": "this space", "random": chance, "chosen": f"a chosen {kind}"}[key]

    def _foe(self, key: str) -> str:
        minion = self.pack.minions[key]
        name = display_name(key, minion)
        return name if minion.round else f"{name} ({_stat_line(minion)})"

    def _bonus(self, entry: Any) -> str:
        return ", ".join(
            _TRAITS.get(trait, f"{{n}} {trait.title()}").format(n=f"{n:+}", minus=f"{-n:+}")
            for trait, n in getattr(entry, "bonus", {}).items()
        )

    def _use(self, entry: Any) -> str:
        if not getattr(entry, "effects", ()):
            return ""
        whose = _WHOSE[getattr(entry, "whose", "own")]
        times = [_WINDOWS[window].format(whose=whose) for window in getattr(entry, "when", ())]
        terms = [
            listed(times, "or") if times else "",
            _CONDITIONS.get(getattr(entry, "only_if", ""), ""),
            _LIMITS.get(getattr(entry, "limit", ""), ""),
            f"pay {entry.cost} Investigation" if getattr(entry, "cost", 0) else "",
        ]
        return ": ".join(filter(None, [", ".join(filter(None, terms)), self.script(entry.effects)]))

    def _particulars(self, entry: Any) -> list[str]:
        match entry:
            case models.Event() | models.Mystery():
                at_once = isinstance(entry, models.Event) and not entry.when
                return ["play immediately" * at_once, "remains in play" * entry.lasting]
            case models.Item():
                price = f"price {entry.price}" * (entry.deck == "town")
                return ["ally" * entry.ally, price, "takes no room" * entry.weightless]
            case models.Lair():
                space = self._named(entry.space, self.pack.spaces, "space")
                return [f"a Showdown at {space} costs {entry.price}"]
            case models.Curse():
                return [
                    f"in each Mystery Phase it grows on a roll of {entry.grows_on}+",
                    f"past stage {entry.stages} the Hero is transformed, and in each Mystery Phase "
                    f"attacks another for one round with {entry.combat} dice",
                ]
            case models.Hero() | models.Elder() | models.Villain():
                keys = ("spirit", "cunning", "combat", "honor", "health")
                stats = [
                    f"{key.title()} {getattr(entry, key)}" for key in keys if hasattr(entry, key)
                ]
                return [", ".join(stats)]
            case models.Minion():
                return ["a round Minion: it stops nobody" if entry.round else _stat_line(entry)]
            case models.Space():
                risky = entry.kind == "dangerous" and not entry.effects
                return [self.effect(DANGER) * risky, "sells Town Items" * entry.shop]
            case models.Secret():
                return _secret_terms(entry)
        return []


def _stat_line(minion: models.Minion) -> str:
    skill = "" if minion.fought_with == "combat" else f", fought with {minion.fought_with.title()}"
    return f"dice {minion.combat}, health {minion.health}, reward {minion.reward}{skill}"


def _secret_terms(secret: models.Secret) -> list[str]:
    errands = {
        "no": "",
        "hunts": "reveal immediately: each Mystery Phase the Elder goes to a Random Location, "
        "to fight a Minion or leave a clue",
        "escorts": "reveal immediately: the Elder goes with that Hero until a knock-out",
    }
    return [
        "evil: the Elder joins the Villain" * secret.evil,
        errands[secret.reveal_immediately],
        f"flees a Showdown on {secret.flees_on} or less each round" * bool(secret.flees_on),
        "dies to save their Hero from a knock-out in a Showdown" * secret.martyr,
    ]


@lru_cache(maxsize=8)
def wording(pack: Pack) -> Wording:
    return Wording(pack)

"""Events in words."""

from collections.abc import Callable

from dreadzoo.engine import Event, counted
from dreadzoo.games.touch_of_evil.state import Happened
from dreadzoo.games.touch_of_evil.text.cards import deck_name, wording
from dreadzoo.games.touch_of_evil.text.names import Known, elder_state, hero_name
from dreadzoo.games.touch_of_evil.vocabulary import FIRST_GEAR, NONE, Skill

_EVENTS = {
    Happened.ROUND: "Round {amount}. {hero} is the First Player.",
    Happened.MYSTERY_PHASE: "The Mystery Phase begins.",
    Happened.SHADOW: "The Shadow moves away from Darkness, to {target}.|"
    "The Shadow moves toward Darkness, to {target}.",
    Happened.DIE: "The die shows {amount}.",
    Happened.TESTED: "{hero}'s test: {amount} of {subject} dice show {target} or more.",
    Happened.ROLLED_MOVE: "{hero} rolls {amount} to move.",
    Happened.MOVED: "{hero} goes to {space}.",
    Happened.LINGERED: "{hero} lingers at {space} and rolls {amount}.",
    Happened.DREW: "{hero} draws {card}. {text}",
    Happened.DREW_UNSEEN: "{hero} draws {amount} from the {deck} deck.",
    Happened.SAW: "You see {card}. {text}",
    Happened.SHUFFLED: "The {deck} discards are shuffled into a new deck.",
    Happened.PLAYED: "{hero} uses {card}.",
    Happened.CAME_UP: "The chart gives {card}. {text}",
    Happened.TOOK_EFFECT: "{card} takes effect.",
    Happened.CANCELLED: "{hero} cancels {card}.",
    Happened.DISCARDED: "{hero} discards {card}.",
    Happened.GAINED: "{hero} takes {card}.",
    Happened.GAVE: "{hero} gives {card} to {other}.",
    Happened.REFUSED: "{hero} will not give {card} to {other}.",
    Happened.INVESTIGATION: "{hero} gains {amount} Investigation and has {target}.|"
    "{hero} parts with {amount} Investigation and has {target}.",
    Happened.TRAINED: "{hero} gains +1 {skill}.",
    Happened.WOUNDED: "{hero} takes {wounds}.",
    Happened.HEALED: "{victim} heals {wounds}.",
    Happened.PREVENTED: "{victim} is spared {wounds}.",
    Happened.KNOCKED_OUT: "{hero} is knocked out, and must give up {amount}.",
    Happened.REVIVED: "{hero} gets up.",
    Happened.CLUES: "{amount} Investigation is put at {space}.|"
    "{space} loses {amount} Investigation.",
    Happened.MINION_REMOVED: "{card} leaves the board from {space}.",
    Happened.FIGHT: "{hero} must fight {card}.",
    Happened.ATTACK_ROLL: "{hero} hits with {amount} of {subject} dice.",
    Happened.ENEMY_ROLL: "The enemy hits with {amount} of {subject} dice.",
    Happened.BOOSTED: "{hero} has {amount} more dice in this fight.|"
    "{hero} has {amount} fewer dice in this fight.",
    Happened.ESCAPED: "{hero} escapes to {space}.",
    Happened.DEFEATED: "{hero} defeats {card}.",
    Happened.PEEKED: "{hero} looks at the Secrets of {elder}.",
    Happened.SAW_SECRET: "You see that {elder} hides {card}. {text}",
    Happened.REVEALED: "A Secret of {elder} is revealed: {card}. {text}",
    Happened.SECRET_ADDED: "{elder} gains a Secret.",
    Happened.ELDER_TESTED: "{victim} tests {skill}: successes {amount}.",
    Happened.ELDER_WOUNDS: "{victim} is struck for {wounds}.",
    Happened.SHOWDOWN: "The Villain is tracked to {card}. {text}",
    Happened.JOINED: "{hero} is in the Showdown.",
    Happened.ACCUSED: "{hero} accuses {elder}.",
    Happened.VILLAIN_WOUNDS: "The Villain takes {wounds} and has {target}.|"
    "The Villain heals {wounds} and has {target}.",
    Happened.SHOWDOWN_OVER: "The Showdown ends.",
    Happened.VILLAIN_WON: "The town is lost: the Villain wins.",
}


class _EventWords(dict[str, object]):
    """The fields of an event's sentence, each worked out only if the sentence has it."""

    def __init__(self, known: Known, event: Event) -> None:
        super().__init__(subject=event.subject, target=event.target, amount=abs(event.amount))
        self.known, self.event = known, event

    def __missing__(self, key: str) -> str:
        known, event, words = self.known, self.event, wording(self.known.pack)
        fields: dict[str, Callable[[], object]] = {
            "hero": lambda: hero_name(known, event.seat),
            "other": lambda: hero_name(known, event.target),
            "card": lambda: words.name(event.subject),
            "text": lambda: words.text(event.subject),
            "space": lambda: words.space(event.target),
            "elder": lambda: words.elder(event.target),
            "deck": lambda: deck_name(event.target),
            "skill": lambda: Skill(event.target).name.title(),
            "victim": lambda: self["hero"] if event.subject == NONE else words.elder(event.subject),
            "wounds": lambda: counted(abs(event.amount), "Wound"),
        }
        return str(fields[key]())


def _pattern(known: Known, event: Event) -> str:
    match event.kind:
        case Happened.CURSE if event.amount > known.content.curse_stages:
            return "{hero} is transformed by the curse."
        case Happened.CURSE:
            return ("{hero} is cured.", "{hero} is cursed.", "{hero}'s curse grows.")[
                min(2, event.amount)
            ]
        case Happened.MILITIA if event.amount == 0:
            return "The Militia stands with {hero}."
        case Happened.MILITIA:
            return "Militia arrives at {space}.|The Militia falls, taking a Wound for {hero}."
        case Happened.MINION_PLACED if event.target == NONE:
            return "No counter is left for {card}."
        case Happened.MINION_PLACED:
            return "{card} is pushed to {space}." if event.amount else "{card} comes to {space}."
        case Happened.PLAYED if event.subject == known.table.heroes[event.seat].sheet:
            return "{hero} uses their own ability."
        case Happened.PLAYED if event.subject < FIRST_GEAR:
            return "{hero} plays {card}. {text}"
    return _EVENTS[Happened(event.kind)]


def narrate(known: Known, event: Event) -> str:
    if event.kind == Happened.ELDER_MOVED:
        elder = wording(known.pack).elder(event.subject)
        return f"{elder} is {elder_state(known, event.target, event.amount)}."
    forms = _pattern(known, event).split("|")
    return forms[-1 if event.amount < 0 else 0].format_map(_EventWords(known, event))

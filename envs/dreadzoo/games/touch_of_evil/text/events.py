"""Events in words."""

from collections.abc import Callable

from dreadzoo.engine import NOBODY, Event, Heading, counted
from dreadzoo.games.touch_of_evil.rules.stats import side_start
from dreadzoo.games.touch_of_evil.state import Happened, Status
from dreadzoo.games.touch_of_evil.text import causes
from dreadzoo.games.touch_of_evil.text.cards import deck_name, wording
from dreadzoo.games.touch_of_evil.text.names import Known, elder_state, hero_name, team_name
from dreadzoo.games.touch_of_evil.vocabulary import FIRST_GEAR, NONE, Do, Mode, Section, Skill

_EVENTS = {
    Happened.ROUND: "Round {amount}. {hero} is the First Player.",
    Happened.MYSTERY_PHASE: "The Mystery Phase begins.",
    Happened.SHADOW: "The Shadow moves {amount} away from Darkness, to {target}.|"
    "{shadow_cause} Shadow moves {amount} toward Darkness, to {target}.",
    Happened.TESTED: "{hero}'s test {result}: {amount} of {subject} dice show {target} or more.",
    Happened.ROLLED_MOVE: "{hero} rolls {amount} to move.",
    Happened.MOVED: "{hero} goes to {space}.",
    Happened.LINGERED: "{hero} lingers at {space} and rolls {amount}, so nothing stirs.",
    Happened.DREW: "{hero} draws {card}. {text}",
    Happened.DREW_UNSEEN: "{hero} draws {amount} from the {deck} deck.",
    Happened.SAW: "You see {card}. {text}",
    Happened.SHUFFLED: "The {deck} discards are shuffled into a new deck.",
    Happened.PLAYED: "{hero} uses {card}. {text}",
    Happened.CAME_UP: "The {chart} gives {card}. {text}",
    Happened.TOOK_EFFECT: "{card} takes effect. {text}",
    Happened.CANCELLED: "{hero} cancels {card}.",
    Happened.DISCARDED: "{hero} discards {card}.",
    Happened.GAINED: "{hero} takes {card}.",
    Happened.GAVE: "{hero} gives {card} to {other}.",
    Happened.REFUSED: "{hero} will not give {card} to {other}.",
    Happened.COLLECTED: "{hero} collects {amount} of the Investigation at {space}.",
    Happened.TRAINED: "{hero} gains +1 {skill}.",
    Happened.WOUNDED: "{hero} takes {wounds}.",
    Happened.HEALED: "{victim} heals {wounds}.",
    Happened.PREVENTED: "{victim} is spared {wounds}.",
    Happened.KNOCKED_OUT: "{hero} has no health left and is knocked out, and rolls {amount} for "
    "the Investigation, Items and Allies to give up.",
    Happened.REVIVED: "{hero} gets up.",
    Happened.CLUES: "{amount} Investigation is put at {space}.|"
    "{space} loses {amount} Investigation.",
    Happened.MINION_REMOVED: "{card} leaves the board from {space}.",
    Happened.FIGHT: "{hero} must fight {card}.",
    Happened.ATTACK_ROLL: "{hero} hits with {amount} of {subject} dice, needing {target}+.",
    Happened.ENEMY_ROLL: "The enemy hits with {amount} of {subject} dice, needing {target}+.",
    Happened.BOOSTED: "{hero} has {amount} more dice in this fight.|"
    "{hero} has {amount} fewer dice in this fight.",
    Happened.ESCAPED: "{hero} escapes to {space}.",
    Happened.DEFEATED: "{hero} defeats {card}.",
    Happened.PEEKED: "{hero} looks at the Secrets of {elder}.",
    Happened.SAW_SECRET: "You see that {elder} hides {card}. {text}",
    Happened.REVEALED: "A Secret of {elder} is revealed: {card}. {text}",
    Happened.SECRET_ADDED: "{elder} gains a Secret.",
    Happened.ELDER_TESTED: "{victim} tests {skill} and {result}.",
    Happened.ELDER_WOUNDS: "{victim} is struck for {wounds}.",
    Happened.SHOWDOWN: "The Villain is tracked to {card}. {text}",
    Happened.JOINED: "{hero} is in the Showdown.",
    Happened.ACCUSED: "{hero} accuses {elder}.",
    Happened.VILLAIN_WOUNDS: "The Villain takes {wounds} and has {target}.|"
    "The Villain heals {wounds} and has {target}.",
    Happened.SHOWDOWN_OVER: "The Showdown ends, as no Hero is left in it.",
}
_CHARTS: dict[int, str] = {
    Section.MYSTERY_CHART: "Mystery chart",
    Section.SHOWDOWN_CHART: "Showdown chart",
    Section.VILLAIN_EVENTS: "Minion Chart",
}
_FATES: dict[int, str] = {
    Status.HOME: "goes home",
    Status.DEAD: "dies",
    Status.EVIL: "has an evil Secret, and goes over to the Villain",
    Status.SLAIN: "is slain in the Villain's service",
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
            "abilities": lambda: words.abilities(event.subject),
            "space": lambda: words.space(event.target),
            "elder": lambda: words.elder(event.target),
            "deck": lambda: deck_name(event.target),
            "skill": lambda: Skill(event.target).name.title(),
            "victim": lambda: self["hero"] if event.subject == NONE else words.elder(event.subject),
            "wounds": lambda: counted(abs(event.amount), "Wound"),
            "result": lambda: "passes" if event.amount else "fails",
            "chart": lambda: _CHARTS[known.content.cards[event.subject].section],
            "roller": lambda: words.name(causes.card_before(known, event, Do.ROLL)),
            "shadow_cause": lambda: causes.of_shadow(known, event),
        }
        return str(fields[key]())


def _pattern(known: Known, event: Event) -> str:
    match event.kind:
        case Happened.DIE:
            return causes.of_die(known, event)
        case Happened.INVESTIGATION:
            return causes.of_investigation(known, event)
        case Happened.LINGERED if event.amount == 1:
            return "{hero} lingers at {space} and rolls 1, which brings a roll on the Minion Chart."
        case Happened.MINION_REMOVED if causes.is_crowded_out(known, event):
            return "There is no room at {space}, so {card} leaves the board."
        case Happened.VILLAIN_WON if known.table.shadow == 0:
            return "Darkness falls: the Villain wins."
        case Happened.VILLAIN_WON:
            return "No Hero is left standing: the Villain wins."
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
            return "{hero} uses their own ability. {abilities}"
        case Happened.PLAYED if event.subject < FIRST_GEAR:
            return "{hero} plays {card}. {text}"
    return _EVENTS[Happened(event.kind)]


def narrate(known: Known, event: Event) -> str:
    if event.kind == Happened.ELDER_MOVED:
        elder = wording(known.pack).elder(event.subject)
        fate = _FATES.get(event.target) or f"is {elder_state(known, event.target, event.amount)}"
        fled = (
            event.target == Status.HOME and causes.neighbour(known, event, -1).kind == Happened.DIE
        )
        return f"{elder} {'flees' if fled else fate}."
    forms = _pattern(known, event).split("|")
    return forms[-1 if event.amount < 0 else 0].format_map(_EventWords(known, event))


def heading(known: Known, event: Event) -> Heading | None:
    """A team's Heroes share one turn, which counts as the viewer's own if they are in it."""
    content = known.content
    match event.kind:
        case Happened.ROUND:
            return Heading(f"Round {event.amount}", round=True)
        case Happened.MYSTERY_PHASE:
            return Heading("Mystery Phase")
        case Happened.ROLLED_MOVE if content.mode == Mode.TEAMS:
            first = side_start(content, event.seat)
            own = known.seat != NOBODY and side_start(content, known.seat) == first
            return Heading(f"{team_name(known, first)}'s turn", known.seat if own else first)
        case Happened.ROLLED_MOVE:
            return Heading(f"{hero_name(known, event.seat)}'s turn", event.seat)
    return None

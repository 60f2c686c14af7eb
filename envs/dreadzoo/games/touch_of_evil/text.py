"""The table, the pending question, actions and events in words."""

from collections.abc import Callable

from dreadzoo.engine import NOBODY, Event, Knowledge, has
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.content import Content
from dreadzoo.games.touch_of_evil.pack import Pack
from dreadzoo.games.touch_of_evil.rules.moving import move_allowance
from dreadzoo.games.touch_of_evil.rules.mystery import is_transformed
from dreadzoo.games.touch_of_evil.rules.prompts import left_of
from dreadzoo.games.touch_of_evil.rules.stats import (
    health,
    item_price,
    lair_price,
    peek_price,
    skill_of,
    villain_combat,
    villain_health,
)
from dreadzoo.games.touch_of_evil.rules.windows import card_behind
from dreadzoo.games.touch_of_evil.state import (
    MAIN,
    Battle,
    Happened,
    Question,
    Secrets,
    Status,
    Table,
)
from dreadzoo.games.touch_of_evil.vocabulary import (
    ELDERS,
    FIRST_GEAR,
    FIRST_SPACE,
    FIRST_VILLAIN,
    NONE,
    Do,
    Mode,
    Skill,
    Window,
)
from dreadzoo.games.touch_of_evil.wording import deck_name, listed, sentence, wording

Known = Knowledge[Table, Secrets, Content, Pack]

_PROMPTS = {
    Question.ACTION: "What do you do?",
    Question.NEXT_ACTOR: "Which Hero of your team acts next?",
    Question.KEEP_EVENT: "Which Event do you keep?",
    Question.RECOVER: "Which Event do you take from the discards?",
    Question.DISCARD_EVENT: "Which Event do you discard?",
    Question.KEEP_LAIR: "Which Lair card do you keep?",
    Question.SHED: "You carry too much. What do you give up?",
    Question.HAND_OVER: "Hand {card} to a companion?",
    Question.DISCARD_GEAR: "Which Item or Ally do you discard?",
    Question.LOSE: "Knocked out, you must give up {number} more. What goes?",
    Question.PARTNER: "With whom do you trade?",
    Question.TRADE: "Which card changes hands?",
    Question.CONSENT: "{other} asks for your {card}. Do you give it?",
    Question.CHOOSE_HERO: "{source}Choose the Hero: {effect}.",
    Question.CHOOSE_SPACE: "{source}Choose the space: {effect}.",
    Question.CHOOSE_ELDER: "{source}Choose the Elder: {effect}.",
    Question.CHOOSE: "{source}Decide: {effect}.",
    Question.SHARE: "Who takes the next Wound? {number} to go.",
    Question.HEAL_WHOM: "Whom do you heal?",
    Question.DISPEL: "Which card in play do you cancel?",
    Question.REVEAL: "Do you show a Reveal Immediately Secret that you saw, if there was one?",
    Question.TRIGGER: "Which effect comes next?",
    Question.VICTIM: "The curse takes you. Whom do you attack?",
    Question.FIRST_FIGHTER: "Their Honor is equal. Who fights the Minion first?",
    Question.AIM: "Aim dice at Evil Elders one by one, then roll the rest at the Villain.",
    Question.REROLL: "Which dice do you re-roll first?",
    Question.JOIN: "Pay {number} Investigation to be in the Showdown?",
    Question.PARTY: "Whom do you take in the Hunting Party?",
    Question.ACCUSE: "Do you accuse an Elder? If you are wrong, you lose all your Investigation.",
    Question.REGROUP: "Do you change the Hunting Party before this round?",
    Question.ATTACH: "With which Hero?",
}
_MOMENTS = {
    Window.TURN_START: "{other}'s turn starts",
    Window.MOVE: "{other} has rolled to move",
    Window.TURN_END: "{other}'s turn ends",
    Window.BEFORE_ROUND: "{other} is about to fight a round",
    Window.TEST: "{other} has rolled a test",
    Window.FIGHT_ROLL: "The dice of {other}'s fight are rolled",
    Window.WOUNDS: "{other} is about to be wounded",
    Window.ELDER_WOUNDS: "{elder} is about to be wounded",
    Window.MYSTERY_PHASE: "The Mystery Phase starts",
    Window.CARD: "{source}It is about to take effect",
}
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
_LABELS = {
    Act.WAIT: "Wait",
    Act.YES: "Yes",
    Act.NO: "No",
    Act.DRAW: "Draw an Event for rolling 1",
    Act.COLLECT: "Collect the Investigation here",
    Act.SHOWDOWN: "Start the Showdown",
    Act.GIVE: "Give an Item or Ally",
    Act.REQUEST: "Ask for an Item or Ally",
    Act.END_TURN: "End the turn",
    Act.FIGHT: "Fight",
    Act.MILITIA: "Move the Militia to another Hero",
    Act.LOSE_INVESTIGATION: "Give up 1 Investigation",
}
_PASSES = {
    Question.HAND_OVER: "Discard it",
    Question.HEAL_WHOM: "Yourself",
    Question.PARTY: "Nobody else",
    Question.ACCUSE: "Accuse nobody",
    Question.REGROUP: "Go on as we are",
}


def hero_name(known: Known, seat: int) -> str:
    """Without the calling that follows a comma."""
    return wording(known.pack).name(known.table.heroes[seat].sheet).split(",")[0]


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
            "wounds": lambda: f"{self['amount']} Wound{'' if self['amount'] == 1 else 's'}",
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


def prompt(known: Known) -> str:
    table, words, asked = known.table, wording(known.pack), known.table.question
    kind, fields = Question(asked.kind), {"number": str(asked.argument), "source": ""}
    if table.resolving_count:
        fields["source"] = f"{words.name(table.resolving[table.resolving_count - 1].card)}. "
    if kind == Question.MOVE:
        return f"You may move up to {move_allowance(table, asked.seat)}. Where to?"
    if kind == Question.READY:
        return f"Round {table.fight.round} against {words.name(table.fight.enemy)} is next."
    if kind in (Question.RESPOND, Question.CONSENT) and asked.detail != NOBODY:
        fields["other"] = hero_name(known, asked.detail)
    if kind == Question.RESPOND:
        moment = _MOMENTS[Window(asked.argument)]
        return f"{moment.format(elder=words.elder(table.threatened), **fields)}. Do you respond?"
    if "{card}" in _PROMPTS[kind]:
        fields["card"] = words.name(asked.argument)
    if "{effect}" in _PROMPTS[kind] and (effect := words.effects[asked.argument]):
        fields["effect"] = words.effect(effect)
    return _PROMPTS[kind].format(**fields)


def label(known: Known, kind: Act, index: int) -> str:
    table, content, words, seat = known.table, known.content, wording(known.pack), known.seat
    asked, hero = table.question, table.heroes[seat]
    playing = asked.kind <= Question.RESPOND
    match kind:
        case Act.PASS:
            return _PASSES.get(Question(asked.kind), "Pass")
        case Act.YES | Act.NO if asked.kind == Question.CHOOSE:
            return _branch(known, kind == Act.YES)
        case Act.SPACE if asked.kind == Question.MOVE:
            return f"{'Linger at' if index == hero.space else 'Go to'} {words.space(index)}"
        case Act.SPACE:
            return f"{'Escape to ' * playing}{words.space(index)}"
        case Act.ENCOUNTER:
            return f"Encounter {explained(known, FIRST_SPACE + hero.space)}"
        case Act.SEARCH:
            return f"Collect Investigation with a {Skill(index).name.title()} test"
        case Act.HEAL:
            return f"Heal a Wound for {content.heal_price}"
        case Act.PEEK:
            return f"Peek at {words.elder(index)} for {peek_price(table, content, seat)}"
        case Act.BUY_LAIR:
            return f"Buy a Lair card for {lair_price(table, content, seat)}"
        case Act.BUY:
            price = item_price(table, content, seat, FIRST_GEAR + index)
            return f"Buy {explained(known, FIRST_GEAR + index)} for {price}"
        case Act.EVENT | Act.GEAR | Act.ELDER | Act.ABILITY | Act.SERVICE | Act.SWARM:
            verbs = {Act.EVENT: "Play ", Act.SWARM: "Deal with ", Act.SERVICE: ""}
            verb = (
                "Reattach " if asked.kind == Question.REGROUP else verbs.get(kind, "Use ") * playing
            )
            return verb + explained(known, card_behind(table, content, seat, kind, index))
        case Act.SEND_HOME:
            return f"Send {words.elder(index)} home"
        case Act.HERO:
            return hero_name(known, left_of(content, seat, index))
        case Act.TARGET if asked.kind == Question.AIM:
            rest = f"Roll, with {table.fight.attack.dice[MAIN]} at the Villain"
            return rest if index == MAIN else f"Aim a die at {words.elder(index)}"
        case Act.TARGET:
            main = "you" if asked.detail else "the Villain"
            return f"Those aimed at {main if index == MAIN else words.elder(index)}"
        case Act.CARD if asked.kind == Question.DISPEL:
            return explained(known, table.in_play[index].card)
        case Act.CARD:
            return explained(known, content.triggered[asked.argument].cards[index])
        case Act.KEEP_LAIR:
            return explained(known, known.secrets.lairs[index])
    return _LABELS[kind]


def _branch(known: Known, yes: bool) -> str:
    words = wording(known.pack)
    effect = words.effects[known.table.question.argument]
    assert effect is not None
    if yes and effect.verb != Do.CHOOSE:
        return f"Pay {effect.n}" if effect.verb == Do.PAY else f"Share {effect.n} Wounds"
    return sentence(words.script(effect.then if yes else effect.otherwise)).removesuffix(".")


def _describe_hero(known: Known, seat: int) -> str:
    table, content, words = known.table, known.content, wording(known.pack)
    hero = table.heroes[seat]
    parts = [
        f"{'knocked out at' if hero.down else 'at'} {words.space(hero.space)}",
        *(f"{skill.name.title()} {skill_of(hero, skill)}" for skill in Skill),
        f"Wounds {hero.wounds} of {health(hero)}",
        f"Investigation {hero.investigation}",
        f"Events {hero.hand_size}",
        *["holds a Lair card"] * bool(table.lairs[content.side_of[seat]]),
        *["transformed" if is_transformed(hero, content) else "cursed"] * bool(hero.curse),
        *["First Player"] * (seat == table.first),
        *[f"team {content.side_of[seat] + 1}"] * (content.mode == Mode.TEAMS),
    ]
    gear = [words.name(hero.gear[slot]) for slot in range(hero.gear_count)]
    carried = f" Carries {listed(gear)}." if gear else ""
    you = " (you)" * (seat == known.seat)
    return f"  {hero_name(known, seat)}{you}: {', '.join(parts)}.{carried}"


def _describe_elder(known: Known, index: int) -> str:
    table, words, elder = known.table, wording(known.pack), known.table.elders[index]
    secrets = []
    for slot in range(table.dealt_count):
        dealt = table.dealt[slot]
        if dealt.elder == index and dealt.card != NONE:
            secrets.append(words.name(dealt.card))
        elif dealt.elder == index:
            seats = [seat for seat in range(known.content.players) if has(dealt.peekers, seat)]
            name = words.name(known.secrets.known[slot]) if known.seat in seats else "a Secret"
            seen = f", seen by {listed(hero_name(known, seat) for seat in seats)}" * bool(seats)
            secrets.append(f"{name} (face down{seen})")
    state = elder_state(known, elder.status, max(elder.hero, elder.space))
    return f"  {words.elder(index)}, {state}{', wounded' * bool(elder.wounds)}: {listed(secrets)}."


def _describe_board(known: Known) -> list[str]:
    words, lines = wording(known.pack), []
    for space in range(known.content.space_count):
        place = known.table.places[space]
        things = [explained(known, card) for card in (place.minion, place.swarm) if card != NONE]
        things += [f"{place.clues} Investigation"] * bool(place.clues) + ["Militia"] * place.militia
        if things:
            lines.append(f"  {words.space(space)}: {listed(things)}.")
    return ["On the board:", *lines] if lines else []


def _describe_fight(known: Known) -> list[str]:
    table, fight = known.table, known.table.fight
    lines = []
    if fight.kind != Battle.NONE:
        wounds = f", Wounds {fight.wounds}" * bool(fight.wounds)
        kind = f"Showdown in {explained(known, fight.lair)}" if fight.lair else "Fight"
        seats = [seat for seat in range(known.content.players) if table.heroes[seat].fighting]
        lines.append(
            f"{kind}, round {fight.round}: {listed(hero_name(known, seat) for seat in seats)} "
            f"against {explained(known, fight.enemy)}{wounds}."
        )
    rolls = {"Test": table.test, "Hero's roll": fight.attack, "Enemy's roll": fight.defence}
    for name, dice in rolls.items():
        if dice.target and table.question.kind != Question.AIM:
            lines.append(
                f"  {name}: {sum(dice.hits)} of {sum(dice.dice)} dice show {dice.target}+."
            )
    return lines


def describe(known: Known) -> str:
    table, content, words = known.table, known.content, wording(known.pack)
    villain = content.villains[table.villain]
    lines = [
        f"Round {table.round}. Shadow {table.shadow}. {words.name(FIRST_VILLAIN + table.villain)}: "
        f"Combat {villain_combat(table, content)}, "
        f"Wounds {table.villain_wounds} of {villain_health(table, content)}.",
        *(f"  {explained(known, villain.powers[slot])}" for slot in range(villain.power_count)),
        "Heroes:",
        *(_describe_hero(known, seat) for seat in range(content.players)),
        "Elders:",
        *(_describe_elder(known, elder) for elder in range(ELDERS)),
        *_describe_board(known),
    ]
    for slot in list(table.in_play)[: table.in_play_count]:
        owner = "" if slot.seat == NOBODY else f" for {hero_name(known, slot.seat)}"
        lines.append(f"In play{owner}: {explained(known, slot.card)}")
    lines += _describe_fight(known)
    if known.seat != NOBODY:
        for which in range(table.lairs[content.side_of[known.seat]]):
            lines.append(f"Your Lair card: {explained(known, known.secrets.lairs[which])}")
        for card, copies in enumerate(known.secrets.hand):
            lines += [f"Your Event: {explained(known, card)}" for _ in range(copies)]
    return "\n".join(lines)

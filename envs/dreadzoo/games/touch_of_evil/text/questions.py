"""Questions and actions in words."""

from collections.abc import Sequence

from dreadzoo.engine import NOBODY, StandingAnswer, counted
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.rules.moving import move_allowance
from dreadzoo.games.touch_of_evil.rules.prompts import left_of
from dreadzoo.games.touch_of_evil.rules.stats import item_price, lair_price, peek_price
from dreadzoo.games.touch_of_evil.rules.windows import card_behind
from dreadzoo.games.touch_of_evil.state import MAIN, Question
from dreadzoo.games.touch_of_evil.text.cards import wording
from dreadzoo.games.touch_of_evil.text.names import Known, explained, hero_name
from dreadzoo.games.touch_of_evil.vocabulary import FIRST_GEAR, FIRST_SPACE, Do, Skill, Window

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
    Window.WOUNDS: "{other} is about to take {wounds}",
    Window.ELDER_WOUNDS: "{elder} is about to be wounded",
    Window.MYSTERY_PHASE: "The Mystery Phase starts",
    Window.CARD: "{source}It is about to take effect",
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
_VERBS: dict[int, str] = {
    Question.KEEP_EVENT: "Keep ",
    Question.RECOVER: "Take ",
    Question.DISCARD_EVENT: "Discard ",
    Question.DISCARD_GEAR: "Discard ",
    Question.SHED: "Give up ",
    Question.LOSE: "Give up ",
    Question.PARTY: "Take ",
    Question.ACCUSE: "Accuse ",
    Question.REGROUP: "Reattach ",
}
_PASSES = {
    Question.HAND_OVER: "Discard it",
    Question.HEAL_WHOM: "Yourself",
    Question.PARTY: "Nobody else",
    Question.ACCUSE: "Accuse nobody",
    Question.REGROUP: "Go on as we are",
}
_REACTIONS: dict[int, str] = {
    Window.TURN_START: "at the start of a turn",
    Window.MOVE: "on move rolls",
    Window.TURN_END: "at the end of a turn",
    Window.BEFORE_ROUND: "before others' fight rounds",
    Window.TEST: "on tests",
    Window.FIGHT_ROLL: "on fight rolls",
    Window.WOUNDS: "on Heroes' Wounds",
    Window.ELDER_WOUNDS: "on Elders' Wounds",
    Window.MYSTERY_PHASE: "at the start of the Mystery Phase",
    Window.CARD: "on cards that are shown",
}
_ROUTINES: dict[int, str] = {
    Question.TRIGGER: "Resolve effects in the listed order",
    Question.NEXT_ACTOR: "Let the team act in seat order",
    Question.REGROUP: "Keep the Hunting Party as it is",
}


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
        fields["wounds"] = counted(table.heroes[asked.detail].pending, "Wound")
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
            return f"Heal a Wound for {content.heal_price} Investigation"
        case Act.PEEK:
            price = peek_price(table, content, seat)
            return f"Peek at {words.elder(index)} for {price} Investigation"
        case Act.BUY_LAIR:
            return f"Buy a Lair card for {lair_price(table, content, seat)} Investigation"
        case Act.BUY:
            price = item_price(table, content, seat, FIRST_GEAR + index)
            return f"Buy {explained(known, FIRST_GEAR + index)} for {price} Investigation"
        case Act.ABILITY:
            return f"Use your ability ({_ability(known)})"
        case Act.EVENT | Act.GEAR | Act.ELDER | Act.SERVICE | Act.SWARM:
            verbs = {Act.EVENT: "Play ", Act.SWARM: "Deal with ", Act.SERVICE: ""}
            verb = verbs.get(kind, "Use ") if playing else _VERBS.get(asked.kind, "")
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
            return _cancelling(known, index)
        case Act.CARD:
            return explained(known, content.triggered[asked.argument].cards[index])
        case Act.KEEP_LAIR:
            lair = explained(known, known.secrets.lairs[index])
            return f"Keep the {'new' if index else 'old'} one: {lair}"
    return _LABELS[kind]


def _ability(known: Known) -> str:
    return wording(known.pack).abilities(known.table.heroes[known.seat].sheet).removesuffix(".")


def _cancelling(known: Known, index: int) -> str:
    slots = [(slot.card, slot.seat) for slot in known.table.in_play]
    card, owner = slots[index]
    whose = "" if owner == NOBODY else f"{hero_name(known, owner)}'s "
    copy = slots[: index + 1].count(slots[index])
    return f"Cancel {whose}{explained(known, card)}" + f", copy {copy}" * (copy > 1)


def _branch(known: Known, yes: bool) -> str:
    words = wording(known.pack)
    effect = words.effects[known.table.question.argument]
    assert effect is not None
    if yes and effect.verb != Do.CHOOSE:
        wounds = counted(effect.amount[1], "Wound")
        return f"Pay {effect.n} Investigation" if effect.verb == Do.PAY else f"Share {wounds}"
    lead = "Refuse" if effect.verb != Do.CHOOSE else "The first" if yes else "The second"
    return f"{lead} ({words.script(effect.then if yes else effect.otherwise)})"


def standing_answer(known: Known, legal: Sequence[int]) -> StandingAnswer | None:
    asked = known.table.question
    if asked.kind == Question.RESPOND:
        return StandingAnswer(f"Pass {_REACTIONS[asked.argument]}", Act.PASS)
    if asked.kind == Question.CONSENT:
        return StandingAnswer("Refuse requests", Act.NO)
    return StandingAnswer(_ROUTINES[asked.kind], legal[0]) if asked.kind in _ROUTINES else None

"""What each legal choice does, what it costs, and what it puts at risk."""

from dreadzoo.engine import NOBODY, Explanation, bit, counted, has, listed
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.content.record import END
from dreadzoo.games.touch_of_evil.rules import stats
from dreadzoo.games.touch_of_evil.rules.elders import secret_known_to
from dreadzoo.games.touch_of_evil.rules.prompts import left_of
from dreadzoo.games.touch_of_evil.rules.windows import card_behind
from dreadzoo.games.touch_of_evil.rules.wounds import health_to_spare
from dreadzoo.games.touch_of_evil.state import MAIN, Battle, Question, Stage, Status
from dreadzoo.games.touch_of_evil.text import stakes
from dreadzoo.games.touch_of_evil.text.cards import sentence, wording
from dreadzoo.games.touch_of_evil.text.names import Known, foe_stats, hero_name
from dreadzoo.games.touch_of_evil.vocabulary import (
    FIRST_ELDER,
    FIRST_GEAR,
    FIRST_SPACE,
    HIT,
    NONE,
    SEARCH_TARGET,
    Deck,
    Do,
    Limit,
    Mode,
    Section,
)

_PASSES: dict[int, str] = {
    Question.HEAL_WHOM: "You heal your own Wounds, and not the Elder's.",
    Question.PARTY: "The Showdown starts with the Elders chosen so far.",
    Question.ACCUSE: "No more Secrets are revealed, and you keep your Investigation.",
    Question.REGROUP: "The next round starts with everyone where they are.",
}
_PLAIN: dict[int, str] = {
    Act.DRAW: "You draw an Event for free, and then still move.",
    Act.GIVE: "You choose a companion, and a card of yours for them.",
    Act.REQUEST: "You choose a companion and a card of theirs. They may refuse.",
    Act.MILITIA: "You choose another Hero without an Elder, who gains its die and its protection.",
    Act.LOSE_INVESTIGATION: "It counts as one of the things that the knock-out costs.",
}


def explain(known: Known, kind: Act, index: int) -> Explanation:
    asked = known.table.question
    match kind:
        case Act.PASS:
            return _passing(known)
        case Act.YES | Act.NO:
            return _answering(known, yes=kind == Act.YES)
        case Act.SPACE if asked.kind == Question.MOVE:
            return _moving(known, index)
        case Act.SPACE if asked.kind == Question.READY:
            return _escaping(known, index)
        case Act.SPACE:
            return _choosing_space(known, index)
        case Act.FIGHT:
            return _fighting(known)
        case Act.EVENT | Act.GEAR | Act.ELDER if asked.kind > Question.RESPOND:
            if kind == Act.ELDER:
                return _choosing_elder(known, index)
            return _choosing_card(known, index if kind == Act.EVENT else FIRST_GEAR + index)
        case Act.EVENT | Act.GEAR | Act.ELDER | Act.ABILITY | Act.SERVICE | Act.SWARM:
            return _using(known, card_behind(known.table, known.content, known.seat, kind, index))
        case Act.HERO:
            return _choosing_hero(known, left_of(known.content, known.seat, index))
        case Act.TARGET:
            return _targeting(known, index)
        case Act.CARD:
            return _choosing_listed(known, index)
        case Act.KEEP_LAIR:
            kept, other = known.secrets.lairs[index], known.secrets.lairs[1 - index]
            return Explanation(_print(known, kept), warning=stakes.of_discarding(known, other))
        case Act.SEND_HOME:
            return Explanation("The Elder is safe, and helps no more in this Showdown.")
    return Explanation(_PLAIN[kind]) if kind in _PLAIN else _acting(known, kind, index)


def _print(known: Known, card: int) -> str:
    return sentence(wording(known.pack).text(card))


def _price(known: Known, amount: int) -> str:
    funds = known.table.heroes[known.seat].investigation
    return f"It costs {amount} of your {funds} Investigation." if amount else ""


def _join(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _asked_effect(known: Known) -> str:
    """The effect for which the seat is choosing a Hero, a space or an Elder."""
    words = wording(known.pack)
    effect = words.effects[known.table.question.argument]
    assert effect is not None
    chosen = effect.model_copy(update={"who": "self", "where": "here", "only_if": "always"})
    return words.effect(chosen)


def _passing(known: Known) -> Explanation:
    asked = known.table.question
    if asked.kind == Question.RESPOND:
        return Explanation("You play nothing now.", warning=stakes.of_passing(known))
    if asked.kind == Question.HAND_OVER:
        return Explanation("Nobody gets it.", warning=stakes.of_discarding(known, asked.argument))
    return Explanation(_PASSES[asked.kind])


def _answering(known: Known, yes: bool) -> Explanation:
    asked, words = known.table.question, wording(known.pack)
    match asked.kind:
        case Question.CONSENT if yes:
            taker, card = hero_name(known, asked.detail), words.name(asked.argument)
            crowded = stakes.of_gaining(known, asked.detail, asked.argument)
            return Explanation(f"{taker} takes {card} from you.", warning=crowded)
        case Question.CONSENT:
            return Explanation(f"You keep {words.name(asked.argument)}.")
        case Question.REVEAL if yes:
            return Explanation("Everyone sees that Secret, and it takes effect.")
        case Question.REVEAL:
            return Explanation("What you saw stays face down.")
        case Question.JOIN if yes:
            there = words.space(known.table.fight.space)
            return Explanation(f"You fight the Villain at {there}.", _price(known, asked.argument))
        case Question.JOIN:
            return Explanation("You pay nothing, and take no part in the Showdown.")
    return _branching(known, yes)


def _branching(known: Known, yes: bool) -> Explanation:
    table, words = known.table, wording(known.pack)
    written = words.effects[table.question.argument]
    assert written is not None
    effect = known.content.effects[table.question.argument]
    script = written.then if yes else written.otherwise
    outcome = f"Then: {words.script(script)}." if script else "Nothing more happens."
    cost, warning = "", stakes.of_script(known, effect.then if yes else effect.otherwise)
    if yes and effect.do == Do.PAY:
        cost = _price(known, effect.n)
    elif yes and effect.do == Do.TOLL:
        cost = f"You deal out {counted(effect.n, 'Wound')}, which nothing prevents."
        cooperative = known.content.mode == Mode.COOPERATIVE
        if cooperative and health_to_spare(table, known.content) == effect.n:
            warning = f"If you do, {stakes.WIPED_OUT}"
    return Explanation(outcome, cost, warning)


def _attractions(known: Known, space: int) -> list[str]:
    table, content, words = known.table, known.content, wording(known.pack)
    place, found = table.places[space], []
    if place.minion != NONE:
        found.append(
            f"You must fight {words.name(place.minion)} ({foe_stats(known, place.minion)})."
        )
    if table.lairs[content.side_of[known.seat]]:
        lair = content.cards[known.secrets.lairs[0]]
        found += [f"You can start the Showdown here for {lair.price}."] * (lair.space == space)
    if content.cards[FIRST_SPACE + space].script != END or content.sites[space].shop:
        found.append(_print(known, FIRST_SPACE + space))
    if services := [words.name(card) for card in content.sites[space].services if card != NONE]:
        found.append(f"It offers {listed(services)}.")
    if place.clues:
        found.append(f"{place.clues} Investigation lies here.")
    if place.swarm != NONE:
        found.append(f"You can deal with {words.name(place.swarm)}.")
    return found


def _moving(known: Known, space: int) -> Explanation:
    found = _attractions(known, space)
    lingering = space == known.table.heroes[known.seat].space
    return Explanation(
        _join(*found) or "You wait on the road.",
        "You roll a die, and a 1 brings a roll on the Minion Chart." * lingering,
        "There is nothing to encounter or collect here." * (not found),
    )


def _escaping(known: Known, space: int) -> Explanation:
    table = known.table
    effect = f"You leave the fight for {wording(known.pack).space(space)}."
    if table.fight.kind != Battle.SHOWDOWN:
        has_turn = table.heroes[known.seat].stage not in (Stage.WAITING, Stage.DONE)
        return Explanation(effect, "You get no reward.", "This ends your turn." * has_turn)
    last = stats.fighters(table, known.content) == bit(known.seat)
    return Explanation(effect, warning="This ends the Showdown, whose Lair card is spent." * last)


def _choosing_space(known: Known, space: int) -> Explanation:
    table, name = known.table, wording(known.pack).space(space)
    verb = known.content.effects[table.question.argument].do
    wasted = verb == Do.MILITIA and table.places[space].militia > 0
    return Explanation(
        f"At {name}: {_asked_effect(known)}.", warning="It has Militia already." * wasted
    )


def _fighting(known: Known) -> Explanation:
    table, content, fight = known.table, known.content, known.table.fight
    hero, villain = table.heroes[known.seat], content.cards[fight.enemy].section == Section.VILLAINS
    own = stats.fight_dice(table, content, known.seat, fight.skill, villain)
    theirs = stats.enemy_combat(table, content, fight.enemy)
    return Explanation(
        f"You roll {counted(own, 'die', 'dice')} at {stats.hits_on(hero)}+, "
        f"and the enemy {theirs} at {HIT}+.",
        f"{counted(stats.health_left(hero), 'Wound')} would knock you out.",
    )


def _using(known: Known, card: int) -> Explanation:
    entry = known.content.cards[card]
    own = entry.section in (Section.HEROES, Section.ELDERS)
    spent = "It leaves your hand." * (entry.section == Section.EVENTS)
    discarding = stakes.of_discarding(known, card) * (entry.limit == Limit.DISCARD)
    return Explanation(
        wording(known.pack).abilities(card) if own else _print(known, card),
        _join(_price(known, entry.cost), spent),
        _join(stakes.of_script(known, entry.script), discarding),
    )


def _choosing_card(known: Known, card: int) -> Explanation:
    asked, text = known.table.question, _print(known, card)
    match asked.kind:
        case Question.KEEP_EVENT:
            return Explanation(text, "Any other card that you drew is discarded.")
        case Question.RECOVER:
            return Explanation(text, "Everyone sees you take it.")
        case Question.TRADE if asked.argument:
            crowded = stakes.of_gaining(known, asked.detail, card)
            return Explanation(f"{hero_name(known, asked.detail)} gets it. {text}", "", crowded)
        case Question.TRADE:
            crowded = stakes.of_gaining(known, known.seat, card)
            effect = f"You get it if {hero_name(known, asked.detail)} agrees. {text}"
            return Explanation(effect, warning=crowded)
        case Question.SHED if stats.companions(known.table, known.content, known.seat):
            warning = "This discards it, unless a companion has room for it."
            return Explanation(f"You lose this: {text}", warning=warning)
    return Explanation(f"You lose this: {text}", warning=stakes.of_discarding(known, card))


def _secrets_of(known: Known, elder: int) -> list[int]:
    """NONE for each that the seat has not seen."""
    table = known.table
    slots = [slot for slot in range(table.dealt_count) if table.dealt[slot].elder == elder]
    return [secret_known_to(table, known.secrets, known.seat, slot) for slot in slots]


def _choosing_elder(known: Known, elder: int) -> Explanation:
    table, content, name = known.table, known.content, wording(known.pack).elder(elder)
    secrets = _secrets_of(known, elder)
    evil = any(card != NONE and content.cards[card].evil for card in secrets)
    fatal = f"If the Elder dies, {stakes.DARKNESS}" * (table.shadow <= stakes.ELDER_DEATH)
    match table.question.kind:
        case Question.PARTY:
            turning = f"{name} has an evil Secret, and will join the Villain." * evil
            risk = "A Secret that you have not seen will be revealed." * (NONE in secrets)
            return Explanation(_print(known, FIRST_ELDER + elder), risk, turning or fatal)
        case Question.ACCUSE:
            innocent = not evil and NONE not in secrets
            return Explanation(
                f"The Secrets are revealed. If one is evil, {name} joins the Villain.",
                _price(known, stats.peek_price(table, content, known.seat)),
                "You know that none is evil, so you will lose all your Investigation." * innocent,
            )
        case Question.HEAL_WHOM:
            return Explanation(f"{name} is healed in your place.")
        case Question.REGROUP:
            return Explanation(f"You choose another Hero in the fight for {name} to help.")
    harmful = content.effects[table.question.argument].do in (Do.WOUND_ELDER, Do.ELDER_TEST)
    return Explanation(f"For {name}: {_asked_effect(known)}.", warning=fatal * harmful)


def _choosing_hero(known: Known, seat: int) -> Explanation:
    asked, words, name = known.table.question, wording(known.pack), hero_name(known, seat)
    hero = known.table.heroes[seat]
    left = stats.health_left(hero) - hero.pending
    match asked.kind:
        case Question.NEXT_ACTOR:
            return Explanation(f"{name} acts at {words.space(hero.space)}, before the others.")
        case Question.HAND_OVER:
            return Explanation(f"{name} takes {words.name(asked.argument)}, and has room for it.")
        case Question.PARTNER if asked.argument:
            return Explanation(f"You then choose the card that {name} gets.")
        case Question.PARTNER:
            gear = listed(map(words.name, list(hero.gear)[: hero.gear_count]))
            return Explanation(f"{name} carries {gear}.")
        case Question.SHARE:
            last = left <= 1 and stakes.is_last_standing(known, seat)
            if left > 1:
                return Explanation(f"{name} takes it, and has {left - 1} health left.")
            return Explanation(f"It knocks {name} out.", "", f"Then {stakes.WIPED_OUT}" * last)
        case Question.VICTIM:
            return Explanation(f"You fight one round against {name}, who has {left} health left.")
        case Question.FIRST_FIGHTER:
            return Explanation(f"{name} fights it with {left} health left, for its reward.")
        case Question.ATTACH:
            helper = "The Militia" if asked.argument == NONE else words.elder(asked.argument)
            swaps = stats.elders_with(known.table, Status.PARTY, seat) != 0
            return Explanation(f"{helper} helps {name}" + ", whose Elder moves over" * swaps + ".")
    wasted = known.content.effects[asked.argument].do == Do.HEAL and not hero.wounds
    return Explanation(
        f"For {name}: {_asked_effect(known)}.", warning=f"{name} has no Wounds." * wasted
    )


def _targeting(known: Known, target: int) -> Explanation:
    if known.table.question.kind == Question.REROLL:
        return Explanation("These are rolled again first, and others if re-rolls are left.")
    if target == MAIN:
        return Explanation("All the dice are rolled as they are aimed, and the Villain's too.")
    return Explanation(
        "A hit slays this Elder, which takes a die from the Villain. More hits are wasted.",
        "You have one die fewer at the Villain.",
    )


def _choosing_listed(known: Known, index: int) -> Explanation:
    asked, side_of = known.table.question, known.content.side_of
    if asked.kind == Question.TRIGGER:
        card = known.content.triggered[asked.argument].cards[index]
        return Explanation(f"This comes first, and the rest after it. {_print(known, card)}")
    slot = known.table.in_play[index]
    own = slot.seat != NOBODY and side_of[slot.seat] == side_of[known.seat]
    warning = "This discards a card of your own side." * own
    return Explanation(f"This ends: {_print(known, slot.card)}", warning=warning)


def _can_strike(known: Known) -> bool:
    content, hero = known.content, known.table.heroes[known.seat]
    held = known.table.lairs[content.side_of[known.seat]] > 0
    there = content.cards[known.secrets.lairs[0]].space == hero.space
    return held and there and hero.encountered == NONE


def _acting(known: Known, kind: Act, index: int) -> Explanation:
    table, content, seat = known.table, known.content, known.seat
    hero = table.heroes[seat]
    clues = table.places[hero.space].clues
    match kind:
        case Act.ENCOUNTER:
            forgone = "You cannot then start a Showdown this turn." * _can_strike(known)
            return Explanation(_print(known, FIRST_SPACE + hero.space), forgone)
        case Act.COLLECT:
            return Explanation(f"You take all {clues}, for free.")
        case Act.SEARCH:
            dice = counted(stats.skill_of(hero, index), "die", "dice")
            effect = f"You roll {dice}, and take 1 of the {clues} for each {SEARCH_TARGET}+."
            return Explanation(effect, "You get one try a turn.")
        case Act.HEAL:
            effect = f"You then have {counted(hero.wounds - 1, 'Wound')}."
            return Explanation(effect, _price(known, content.heal_price))
        case Act.PEEK:
            return _peeking(known, index)
        case Act.BUY_LAIR:
            held = table.lairs[content.side_of[seat]] > 0
            empty = not table.deck_sizes[Deck.LAIR] and not _discarded_lairs(known)
            return Explanation(
                "You draw a card that says where you can start a Showdown, and for what price.",
                _price(known, stats.lair_price(table, content, seat)),
                "No Lair card is left to draw."
                if empty
                else "You hold one already, and must discard one of the two." * held,
            )
        case Act.BUY:
            item = FIRST_GEAR + index
            cost = _price(known, stats.item_price(table, content, seat, item))
            return Explanation(_print(known, item), cost, stakes.of_gaining(known, seat, item))
        case Act.SHOWDOWN:
            return _striking(known)
    left = f"You leave {clues} Investigation uncollected." * (clues > 0 and not hero.collected)
    return Explanation("You do nothing more this turn.", left)


def _discarded_lairs(known: Known) -> bool:
    deck = known.content.decks[Deck.LAIR]
    return any(known.table.discards[card] for card in list(deck.cards)[: deck.count])


def _peeking(known: Known, elder: int) -> Explanation:
    table, content = known.table, known.content
    effect = "Your side sees the Elder's Secrets, and the others see that you looked."
    if content.mode == Mode.COOPERATIVE:
        effect = "The Secrets are revealed. If one is evil, the Elder joins the Villain at once."
    dead = "This Elder is dead. " * (not has(stats.town_elders(table), elder))
    return Explanation(dead + effect, _price(known, stats.peek_price(table, content, known.seat)))


def _striking(known: Known) -> Explanation:
    table, content = known.table, known.content
    dice, left = stats.villain_combat(table, content), stats.villain_left(table, content)
    price = _price(known, content.cards[known.secrets.lairs[0]].price)
    return Explanation(
        f"You fight the Villain, who has Combat {dice} and {left} health left before the Lair's "
        "bonus. Killing it wins the game.",
        _join(price, "It uses up the Lair card and your turn."),
    )

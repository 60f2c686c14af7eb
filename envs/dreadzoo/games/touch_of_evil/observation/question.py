"""Writing what belongs to the pending question."""

from dreadzoo.engine import NOBODY, clipped, flag_members, members, rule, share
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.content.record import END, Content
from dreadzoo.games.touch_of_evil.heuristics.forecasts import gear_probability
from dreadzoo.games.touch_of_evil.heuristics.worths import burden, card_worth
from dreadzoo.games.touch_of_evil.observation.fields import Observation
from dreadzoo.games.touch_of_evil.rules.elders import saw_urgent_secret
from dreadzoo.games.touch_of_evil.rules.gear import gear_bits
from dreadzoo.games.touch_of_evil.state import Hero, Question, Secrets, Table
from dreadzoo.games.touch_of_evil.vocabulary import CORNERS, FIRST_GEAR, MAX_TRADES, NONE, Deck


@rule
def see_question(
    table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation
) -> None:
    asked, hero = table.question, table.heroes[seat]
    seen.question[asked.kind] = 1
    seen.trades = table.trades / MAX_TRADES
    if asked.kind == Question.MOVE:
        _see_ways(table, secrets, content, seat, seen)
    elif asked.kind != Question.ACTION:
        _see_interruption(table, secrets, content, seat, seen)
    elif content.sites[hero.space].shop:
        for index in range(content.decks[Deck.TOWN].count):
            if table.unseen[FIRST_GEAR + index]:
                seen.choices[index] = _worth(hero, content, FIRST_GEAR + index)


@rule
def _see_interruption(
    table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation
) -> None:
    """Any question but the two of an ordinary turn."""
    asked, hero = table.question, table.heroes[seat]
    effect, about = END, NOBODY
    if table.resolving_count:
        card = content.cards[table.resolving[table.resolving_count - 1].card]
        effect = card.gist
        flag_members(seen.source, card.cancelled_as)
    match asked.kind:
        case Question.RESPOND:
            seen.window[asked.argument], about = 1, asked.detail
        case Question.CHOOSE_HERO | Question.CHOOSE_SPACE | Question.CHOOSE_ELDER | Question.CHOOSE:
            effect = asked.argument
            seen.amount = share(abs(content.effects[effect].n), 6)
        case Question.LOSE | Question.SHARE | Question.JOIN | Question.HEAL_WHOM | Question.REROLL:
            seen.amount = share(asked.argument, 6)
        case Question.PARTNER | Question.TRADE:
            seen.amount = asked.argument
            about = asked.detail if asked.kind == Question.TRADE else NOBODY
        case Question.CONSENT | Question.HAND_OVER:
            seen.amount = _worth(hero, content, asked.argument)
            about = asked.detail if asked.kind == Question.CONSENT else NOBODY
        case Question.ATTACH:
            if asked.argument != NONE:
                seen.elders[asked.argument].focus = 1
        case Question.REVEAL:
            seen.choices[asked.argument] = 1
            seen.amount = saw_urgent_secret(table, secrets, content, asked.argument)
    if effect != END:
        seen.effect[content.effects[effect].family] = 1
    if about != NOBODY:
        seen.heroes[(about - seat) % content.players].focus = 1
    for slot in range(table.offer_size):
        seen.choices[secrets.offer[slot]] = 1
    offered, block = gear_bits(hero) if asked.kind == Question.LOSE else 0, Act.GEAR.value
    if asked.kind > Question.REGROUP:
        offered, block, seen.may_pass = table.offered, table.offered_kind, table.may_pass
    elif asked.kind == Question.REGROUP and table.fight.militia_with != NOBODY:
        seen.choices[(table.fight.militia_with - seat) % content.players] = 1
    for index in members(offered):
        value = 1.0
        if block == Act.GEAR:
            value = _worth(hero, content, FIRST_GEAR + index)
        elif asked.kind == Question.DISPEL:
            value = 0.5 + 0.4 * (clipped((3 + burden(table, content, seat, index)) * (1 / 6)) - 0.5)
        seen.choices[index] = value


@rule
def _worth(hero: Hero, content: Content, card: int) -> float:
    return 0.25 + 0.75 * clipped(card_worth(hero, content, card) * (1 / 4.5))


@rule
def _see_ways(
    table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation
) -> None:
    seen.free_draw = table.move_face == 1 and not table.move_draw_taken
    for deck in range(CORNERS):
        seen.gear_left[deck] = gear_probability(table, content, deck)
    has_lair = table.lairs[content.side_of[seat]]
    distance = content.sites[content.cards[secrets.lairs[0]].space].distance
    for space in members(table.offered):
        seen.choices[space] = 1
        if has_lair:
            seen.toward_lair[space] = 1 / (1 + distance[space])

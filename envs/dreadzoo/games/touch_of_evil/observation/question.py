"""Writing what belongs to the pending question."""

from dreadzoo.engine import NOBODY, flag_members, members, rule, share, without
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.content.record import Content
from dreadzoo.games.touch_of_evil.observation.fields import Observation
from dreadzoo.games.touch_of_evil.rules.decks import gear_probability
from dreadzoo.games.touch_of_evil.rules.elders import saw_urgent_secret
from dreadzoo.games.touch_of_evil.rules.moving import move_allowance
from dreadzoo.games.touch_of_evil.rules.prompts import all_below, places_left
from dreadzoo.games.touch_of_evil.rules.trading import trade_partners
from dreadzoo.games.touch_of_evil.state import Question, Secrets, Table
from dreadzoo.games.touch_of_evil.vocabulary import (
    CORNERS,
    ELDERS,
    FIRST_GEAR,
    MAX_GEAR_KINDS,
    MAX_TRADES,
    NONE,
    Window,
)


@rule
def see_question(
    table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation
) -> None:
    asked = table.question
    seen.question[asked.kind] = 1
    seen.trades = share(table.trades, MAX_TRADES)
    if table.trading:
        seen.traded_out[0] = trade_partners(table, content, seat, giving=True) == 0
        seen.traded_out[1] = trade_partners(table, content, seat, giving=False) == 0
    if asked.kind == Question.MOVE:
        _see_move(table, secrets, content, seat, seen)
    elif asked.kind != Question.ACTION:
        if table.resolving_count:
            card = content.cards[table.resolving[table.resolving_count - 1].card]
            flag_members(seen.source, card.cancelled_as)
        about = _see_subject(table, secrets, content, seat, seen)
        if about != NOBODY:
            seen.heroes[places_left(content, seat, about)].focus = 1
        if asked.kind > Question.REGROUP:
            _see_offer(table, content, seen)


@rule
def _see_subject(
    table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation
) -> int:
    """What the question is about. Gives the Hero whom it is about, or NOBODY."""
    asked = table.question
    match asked.kind:
        case Question.RESPOND:
            seen.window[asked.argument] = 1
            if asked.argument == Window.ELDER_WOUNDS:
                seen.elders[table.threatened].threatened = 1
            return asked.detail
        case Question.READY:
            if table.fight.round > 1:
                ways = content.sites[table.heroes[seat].space].neighbours
                _see_map(content, without(ways, table.blocked), seen)
        case Question.CHOOSE_HERO | Question.CHOOSE_SPACE | Question.CHOOSE_ELDER | Question.CHOOSE:
            effect = content.effects[asked.argument]
            seen.decision[0] = content.effect_prints[asked.argument]
            seen.decision[1] = content.effect_prints[effect.then]
            seen.decision[2] = content.effect_prints[effect.otherwise]
        case Question.LOSE | Question.SHARE | Question.JOIN | Question.HEAL_WHOM:
            seen.count = share(asked.argument, 20)
        case Question.REROLL:
            seen.count, seen.at_enemy = share(asked.argument, 20), asked.detail
        case Question.PARTNER | Question.TRADE:
            seen.giving = asked.argument
            return asked.detail if asked.kind == Question.TRADE else NOBODY
        case Question.CONSENT | Question.HAND_OVER:
            seen.item = share(asked.argument - FIRST_GEAR + 1, MAX_GEAR_KINDS)
            return asked.detail if asked.kind == Question.CONSENT else NOBODY
        case Question.ATTACH:
            if asked.argument != NONE:
                seen.elders[asked.argument].focus = 1
        case Question.REVEAL:
            seen.elders[asked.argument].offered = 1
            seen.may_reveal = saw_urgent_secret(table, secrets, content, asked.argument)
    return NOBODY


@rule
def _see_offer(table: Table, content: Content, seen: Observation) -> None:
    """The Heroes, Elders or spaces of a question that was put by `prompts.offer`."""
    seen.may_pass = table.may_pass
    match table.offered_kind:
        case Act.HERO:
            for turn in members(table.offered):
                seen.heroes[turn].offered = 1
        case Act.ELDER | Act.TARGET:
            for elder in members(table.offered & all_below(ELDERS)):
                seen.elders[elder].offered = 1
        case Act.SPACE:
            _see_map(content, table.offered, seen)


@rule
def _see_map(content: Content, offered: int, seen: Observation) -> None:
    for space in range(content.space_count):
        seen.spaces[space].print = content.space_prints[space]
    for space in members(offered):
        seen.spaces[space].offered = 1


@rule
def _see_move(
    table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation
) -> None:
    seen.count = share(move_allowance(table, seat), 20)
    seen.free_draw = table.move_face == 1 and not table.move_draw_taken
    for deck in range(CORNERS):
        seen.gear_left[deck] = gear_probability(table, content, deck)
    _see_map(content, table.offered, seen)
    if table.lairs[content.side_of[seat]]:
        distance = content.sites[content.cards[secrets.lairs[0]].space].distance
        for space in members(table.offered):
            seen.toward_lair[space] = share(1, 1 + distance[space])

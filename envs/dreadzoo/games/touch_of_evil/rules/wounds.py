"""Wounds, healing and knock-outs."""

from dreadzoo.engine import Frame, Mask, allow, announce, ask, bit, members, push, roll, rule
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.content.record import Content
from dreadzoo.games.touch_of_evil.rules.elders import kill_elder, place_elder
from dreadzoo.games.touch_of_evil.rules.gear import discard_gear, gear_bits
from dreadzoo.games.touch_of_evil.rules.playable import hurt_elders
from dreadzoo.games.touch_of_evil.rules.prompts import left_of, offer, offer_heroes
from dreadzoo.games.touch_of_evil.rules.stats import (
    elders_with,
    fighters,
    has_militia,
    health_left,
    refresh_hero,
    standing,
)
from dreadzoo.games.touch_of_evil.rules.tracks import change_investigation, villain_wins
from dreadzoo.games.touch_of_evil.rules.windows import poll, renew_outside_fights
from dreadzoo.games.touch_of_evil.state import (
    Happened,
    Question,
    Secrets,
    Stage,
    State,
    Status,
    Step,
    Table,
)
from dreadzoo.games.touch_of_evil.vocabulary import FIRST_GEAR, NONE, Mode, Section, Window

AS_HITS = 1
"""The detail of a `Step.SHARE` whose Wounds are hits, not a price."""
_PREVENTABLE = 1
"""The argument of a `Step.SUFFER` whose Wounds Militia or a martyr may take."""


@rule
def harm(state: State, content: Content, frame: Frame) -> None:
    """The frame's argument is a number of Wounds, which cards may prevent."""
    table, hero = state.table, state.table.heroes[frame.seat]
    if not hero.down and hero.pending + frame.argument > 0:
        hero.pending += frame.argument
        push(table, Step.SUFFER, frame.seat, _PREVENTABLE)
        poll(table, content, Window.WOUNDS, frame.seat)


@rule
def _martyr(table: Table, content: Content, seat: int) -> int:
    for slot in range(table.dealt_count):
        dealt, elder = table.dealt[slot], table.elders[table.dealt[slot].elder]
        in_party = elder.status == Status.PARTY and elder.hero == seat
        if in_party and dealt.card != NONE and content.cards[dealt.card].martyr:
            return dealt.elder
    return NONE


@rule
def suffer(state: State, content: Content, frame: Frame) -> None:
    """Pending Wounds land (TOE-43), less one that Militia dies to stop (TOE-49)."""
    table, seat, hero = state.table, frame.seat, state.table.heroes[frame.seat]
    wounds, preventable = hero.pending, frame.argument
    hero.pending = 0
    renew_outside_fights(table, content, seat)
    if wounds and preventable and has_militia(table, content, seat):
        table.places[hero.space].militia = 0
        announce(table, Happened.MILITIA, seat, target=hero.space, amount=-1)
        wounds -= 1
    if wounds == 0 or hero.down:
        return
    lethal, martyr = wounds >= health_left(hero), _martyr(table, content, seat)
    if lethal and preventable and martyr != NONE:
        announce(table, Happened.PREVENTED, seat, NONE, amount=wounds)
        kill_elder(state, content, martyr)
        return
    announce(table, Happened.WOUNDED, seat, amount=wounds)
    if lethal:
        _knock_out(state, content, seat)
    else:
        hero.wounds += wounds


@rule
def _knock_out(state: State, content: Content, seat: int) -> None:
    """The Hero goes to Town Hall healed, gives up a die's worth of things and may be cursed.

    The cooperative game is lost once all are down (TOE-51, TOE-78, TOE-98).
    """
    table, hero = state.table, state.table.heroes[seat]
    losses = roll(state.hidden.stream)
    announce(table, Happened.KNOCKED_OUT, seat, amount=losses)
    by_villain = hero.fighting and content.cards[table.fight.enemy].section == Section.VILLAINS
    if by_villain and content.villains[table.villain].curses and not hero.curse:
        hero.curse = 1
        announce(table, Happened.CURSE, seat, amount=1)
    hero.down, hero.wounds, hero.fighting, hero.space = 1, 0, 0, content.town_hall
    if hero.stage != Stage.WAITING:
        hero.stage = Stage.DONE
    for elder in members(elders_with(table, Status.ESCORT, seat)):
        place_elder(table, content, elder, Status.HOME)
    refresh_hero(table, content, seat)
    if content.mode == Mode.COOPERATIVE and standing(table, content) == 0:
        villain_wins(table, content)
    push(table, Step.LOSE, seat, losses)


@rule
def lose_things(state: State, content: Content, frame: Frame) -> None:
    """The owner chooses, where there is a choice (TOE-R10)."""
    table, hero, losses = state.table, state.table.heroes[frame.seat], frame.argument
    if losses >= hero.investigation + hero.gear_count:
        while hero.gear_count:
            discard_gear(table, content, frame.seat, hero.gear[0])
    if hero.gear_count == 0:
        change_investigation(table, frame.seat, -losses)
    elif losses:
        ask(table, Question.LOSE, frame.seat, losses)


@rule
def list_losses(table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask) -> None:
    allow(mask, Act.GEAR, gear_bits(table.heroes[asked.seat]))
    mask[Act.LOSE_INVESTIGATION] = table.heroes[asked.seat].investigation > 0


@rule
def lose_one(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    push(state.table, Step.LOSE, asked.seat, asked.argument - 1)
    if kind == Act.GEAR:
        discard_gear(state.table, content, asked.seat, FIRST_GEAR + index)
    else:
        change_investigation(state.table, asked.seat, -1)


@rule
def heal_hero(table: Table, seat: int, amount: int) -> None:
    amount = min(amount, table.heroes[seat].wounds)
    if amount > 0:
        table.heroes[seat].wounds -= amount
        announce(table, Happened.HEALED, seat, NONE, amount=amount)


@rule
def heal(table: Table, seat: int, amount: int) -> None:
    """Never inside a fight round (TOE-46). An Elder with the Hero may have it instead (TOE-119)."""
    if table.fight.in_round:
        return
    elders, hurt = hurt_elders(table, seat), table.heroes[seat].wounds > 0
    if elders:
        offer(table, Question.HEAL_WHOM, seat, Act.ELDER, elders, argument=amount, may_pass=hurt)
    else:
        heal_hero(table, seat, amount)


@rule
def heal_chosen(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    if kind == Act.PASS:
        heal_hero(state.table, asked.seat, asked.argument)
        return
    amount = min(asked.argument, state.table.elders[index].wounds)
    state.table.elders[index].wounds -= amount
    announce(state.table, Happened.HEALED, asked.seat, index, amount=amount)


@rule
def revive_all(table: Table, content: Content) -> None:
    """Knocked-out Heroes get up, and fight any Minion beside them (TOE-37, TOE-R8)."""
    for seat in range(content.players):
        if table.heroes[seat].down:
            table.heroes[seat].down = 0
            announce(table, Happened.REVIVED, seat)
    push(table, Step.CLASH)


@rule
def health_to_spare(table: Table, content: Content) -> int:
    spare = 0
    for seat in range(content.players):
        if not table.heroes[seat].down:
            spare += health_left(table.heroes[seat])
    return spare


@rule
def share_wounds(state: State, content: Content, frame: Frame) -> None:
    """Deal out the frame's argument in Wounds, one at a time; then they all land.

    They are `AS_HITS` on those in the fight (TOE-113), or else a price that any standing Hero
    may pay and nothing prevents (TOE-R17).
    """
    table, hits, able = state.table, frame.detail, 0
    heroes = fighters(table, content) if hits else standing(table, content)
    for seat in members(heroes):
        hero = table.heroes[seat]
        if hits or hero.pending < health_left(hero):
            able |= bit(seat)
    if frame.argument > 0 and able:
        offer_heroes(
            table, content, Question.SHARE, frame.seat, able, argument=frame.argument, detail=hits
        )
        return
    for seat in range(content.players):
        if table.heroes[seat].pending and hits:
            push(table, Step.HARM, seat)
        elif table.heroes[seat].pending:
            push(table, Step.SUFFER, seat)


@rule
def share_one(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    state.table.heroes[left_of(content, asked.seat, index)].pending += 1
    push(state.table, Step.SHARE, asked.seat, asked.argument - 1, asked.detail)

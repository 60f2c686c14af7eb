"""The Showdown, from revealing the Lair to each round's regrouping."""

from dreadzoo.engine import (
    NOBODY,
    Frame,
    Mask,
    allow,
    announce,
    ask,
    bit,
    count_bits,
    has,
    lowest,
    push,
    roll,
    rule,
    without,
)
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.content.record import END, Content
from dreadzoo.games.touch_of_evil.rules.decks import discard, draw_openly
from dreadzoo.games.touch_of_evil.rules.dice import open_die
from dreadzoo.games.touch_of_evil.rules.draws import give_up_lair
from dreadzoo.games.touch_of_evil.rules.elders import place_elder, reveal
from dreadzoo.games.touch_of_evil.rules.fights import next_round, open_fight
from dreadzoo.games.touch_of_evil.rules.prompts import left_of, offer, offer_heroes
from dreadzoo.games.touch_of_evil.rules.stats import (
    elders_with,
    fighters,
    leader,
    peek_price,
    refresh,
    refresh_hero,
    secretive_elders,
    side_bits,
    town_elders,
)
from dreadzoo.games.touch_of_evil.rules.tracks import change_investigation
from dreadzoo.games.touch_of_evil.rules.windows import poll, resolve, show_card
from dreadzoo.games.touch_of_evil.rules.wounds import revive_all
from dreadzoo.games.touch_of_evil.state import (
    Battle,
    Happened,
    Question,
    Secrets,
    Stage,
    State,
    Status,
    Step,
    Table,
)
from dreadzoo.games.touch_of_evil.vocabulary import (
    ELDERS,
    FIRST_VILLAIN,
    MAX_TRADES,
    NONE,
    PARTY_SIZE,
    Deck,
    Skill,
    Trigger,
    Window,
)


@rule
def declare_showdown(state: State, content: Content, seat: int) -> None:
    """Show the Lair card, which may be cancelled (TOE-65).

    It is spent whatever comes of it (TOE-R3, TOE-R4).
    """
    table, lair = state.table, give_up_lair(state, content, seat, which=0)
    announce(table, Happened.SHOWDOWN, seat, lair)
    show_card(table, lair, seat, held=True)
    push(table, Step.START_SHOWDOWN, seat, lair)
    poll(table, content, Window.CARD, seat)


@rule
def start_showdown(state: State, content: Content, frame: Frame) -> None:
    table, seat, price = state.table, frame.seat, content.cards[frame.argument].price
    if table.resolving[table.resolving_count - 1].cancelled or table.heroes[seat].down:
        return
    change_investigation(table, seat, -price)
    table.heroes[seat].stage = Stage.DONE
    open_fight(table, Battle.SHOWDOWN, seat, FIRST_VILLAIN + table.villain)
    table.fight.lair = frame.argument
    refresh(table, content)
    push(table, Step.SHOWDOWN_ROUND)
    push(table, Step.GATHER_TRIGGERS, seat, Trigger.SHOWDOWN_START)
    for turn in range(content.players - 1, -1, -1):
        other = left_of(content, table.first, turn)
        if content.side_of[other] != content.side_of[seat]:  # TOE-R14
            push(table, Step.ACCUSE, other)
    push(table, Step.REVEAL_PARTY, seat)
    push(table, Step.PICK_PARTY, leader(table, content, seat))
    _invite(table, content, side_bits(content, seat), price)


@rule
def _invite(table: Table, content: Content, heroes: int, price: int) -> None:
    for turn in range(content.players - 1, -1, -1):
        seat = left_of(content, table.fight.starter, turn)
        if has(heroes, seat):
            push(table, Step.INVITE, seat, price)


@rule
def invite(state: State, content: Content, frame: Frame) -> None:
    """Each other Hero of the side may pay the same price to join (TOE-89)."""
    hero = state.table.heroes[frame.seat]
    if not hero.down and not hero.fighting and hero.investigation >= frame.argument:
        ask(state.table, Question.JOIN, frame.seat, frame.argument)


@rule
def join(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    table, hero = state.table, state.table.heroes[asked.seat]
    if kind == Act.YES:
        announce(table, Happened.JOINED, asked.seat)
        change_investigation(table, asked.seat, -asked.argument)
        hero.fighting, hero.space = 1, table.fight.space
        refresh_hero(table, content, asked.seat)


@rule
def unattended(table: Table, content: Content) -> int:
    """The first Hero in the fight who can take an Elder, or NOBODY (TOE-91)."""
    for turn in range(content.players):
        seat = left_of(content, table.fight.starter, turn)
        free = content.side_size == 1 or elders_with(table, Status.PARTY, seat) == 0
        if table.heroes[seat].fighting and free:
            return seat
    return NOBODY


@rule
def pick_party(state: State, content: Content, frame: Frame) -> None:
    """The side's leader takes up to two living Town Elders (TOE-66, TOE-90)."""
    table = state.table
    party = elders_with(table, Status.PARTY)
    if count_bits(party) < PARTY_SIZE and unattended(table, content) != NOBODY:
        others = without(town_elders(table), party)
        offer(table, Question.PARTY, frame.seat, Act.ELDER, others, may_pass=True)


@rule
def add_to_party(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    if kind == Act.ELDER:
        place_elder(state.table, content, index, Status.PARTY, unattended(state.table, content))
        push(state.table, Step.PICK_PARTY, asked.seat)


@rule
def reveal_party(state: State, content: Content, frame: Frame) -> None:
    """The Hunting Party's Secrets are revealed (TOE-67)."""
    for elder in range(ELDERS):
        if state.table.elders[elder].status == Status.PARTY:
            reveal(state, content, elder, frame.seat)
    muster(state.table, content)


@rule
def offer_accusation(state: State, content: Content, frame: Frame) -> None:
    """A rival may accuse an Elder for the price of a Peek (TOE-68).

    Whoever can pay is asked, whatever they know.
    """
    table, seat, hero = state.table, frame.seat, state.table.heroes[frame.seat]
    if not hero.down and hero.investigation >= peek_price(table, content, seat):
        offer(table, Question.ACCUSE, seat, Act.ELDER, secretive_elders(table), may_pass=True)


@rule
def accuse(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    """If the accused Elder is not evil, the accuser loses all Investigation (TOE-69)."""
    table, seat = state.table, asked.seat
    if kind == Act.ELDER:
        announce(table, Happened.ACCUSED, seat, target=index)
        change_investigation(table, seat, -peek_price(table, content, seat))
        reveal(state, content, index, seat)
        if table.elders[index].status != Status.EVIL:
            change_investigation(table, seat, -table.heroes[seat].investigation)


@rule
def _push_for_fighters(table: Table, content: Content, step: int) -> None:
    """The Heroes in the fight go in turn, the starter first (TOE-92)."""
    for turn in range(content.players - 1, -1, -1):
        seat = left_of(content, table.fight.starter, turn)
        if table.heroes[seat].fighting:
            push(table, step, seat)


@rule
def showdown_round(state: State, content: Content, frame: Frame) -> None:
    """Rounds go on while a Hero is left.

    From the second on, the optional chart is rolled first (TOE-95, TOE-108, TOE-R21).
    """
    table, fight = state.table, state.table.fight
    if fighters(table, content) == 0:
        return
    next_round(table, content)
    fight.skill = Skill.COMBAT
    push(table, Step.SHOWDOWN_ROUND)
    push(table, Step.REGROUP, leader(table, content, fight.starter))
    if content.uses_showdown_chart and fight.round > 1:
        row = content.showdown_chart[roll(state.hidden.stream) + roll(state.hidden.stream)]
        announce(table, Happened.CAME_UP, NOBODY, row, target=NONE)
        resolve(table, content, row, fight.starter, fight.space)


@rule
def muster(table: Table, content: Content) -> None:
    """Elders and Militia whose Hero has gone find another, or Elders go home (TOE-91)."""
    fight = table.fight
    for index in range(ELDERS):
        elder = table.elders[index]
        if elder.status == Status.PARTY and not table.heroes[elder.hero].fighting:
            seat = unattended(table, content)
            if seat == NOBODY:
                place_elder(table, content, index, Status.HOME)
            else:
                place_elder(table, content, index, Status.PARTY, seat)
    if fight.militia_with == NOBODY or not has(_without_elders(table, content), fight.militia_with):
        fight.militia_with = unattended(table, content)


@rule
def _without_elders(table: Table, content: Content) -> int:
    found = 0
    for seat in range(content.players):
        if table.heroes[seat].fighting and elders_with(table, Status.PARTY, seat) == 0:
            found |= bit(seat)
    return found


@rule
def _regroupings(table: Table, content: Content) -> tuple[int, int, bool]:
    """The Elders who may go home (TOE-75), those who may change Hero, and if the Militia may."""
    party = elders_with(table, Status.PARTY)
    free = table.trades < MAX_TRADES and count_bits(fighters(table, content)) > 1
    militia = table.places[table.fight.space].militia != 0
    militia = free and militia and count_bits(_without_elders(table, content)) > 1
    return party if table.fight.round > 1 else 0, party if free else 0, militia


@rule
def offer_regrouping(state: State, content: Content, frame: Frame) -> None:
    """Before every round the side may move its Elders and Militia (TOE-94)."""
    table = state.table
    muster(table, content)
    leaving, moving, militia = _regroupings(table, content)
    if leaving or moving or militia:
        ask(table, Question.REGROUP, frame.seat)
    else:
        _make_ready(table, content)


@rule
def _make_ready(table: Table, content: Content) -> None:
    table.trades = 0
    push(table, Step.ENGAGE)
    _push_for_fighters(table, content, Step.GAP)


@rule
def list_regroupings(
    table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask
) -> None:
    leaving, moving, militia = _regroupings(table, content)
    mask[Act.PASS], mask[Act.MILITIA] = 1, militia
    allow(mask, Act.SEND_HOME, leaving)
    allow(mask, Act.ELDER, moving)


@rule
def regroup(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    table, seat = state.table, asked.seat
    if kind == Act.PASS:
        _make_ready(table, content)
        return
    push(table, Step.REGROUP, seat)
    if kind == Act.SEND_HOME:
        place_elder(table, content, index, Status.HOME)
        return
    table.trades += 1
    if kind == Act.ELDER:
        others = without(fighters(table, content), bit(table.elders[index].hero))
        offer_heroes(table, content, Question.ATTACH, seat, others, argument=index)
    else:
        others = without(_without_elders(table, content), bit(table.fight.militia_with))
        offer_heroes(table, content, Question.ATTACH, seat, others, argument=NONE)


@rule
def attach(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    """The frame's argument is an Elder, who changes places with the Hero's own, or NONE."""
    table, elder, seat = state.table, asked.argument, left_of(content, asked.seat, index)
    if elder == NONE:
        table.fight.militia_with = seat
        announce(table, Happened.MILITIA, seat, target=table.fight.space)
        return
    other = lowest(elders_with(table, Status.PARTY, seat))
    if other != NONE:
        place_elder(table, content, other, Status.PARTY, table.elders[elder].hero)
    place_elder(table, content, elder, Status.PARTY, seat)


@rule
def engage(state: State, content: Content, frame: Frame) -> None:
    """The round itself. A Coward rolls only after the Elder's ability could serve (TOE-118)."""
    table = state.table
    if fighters(table, content) == 0:
        return
    table.fight.in_round = 1
    for slot in range(table.dealt_count):
        dealt = table.dealt[slot]
        if dealt.card != NONE and table.elders[dealt.elder].status == Status.PARTY:
            flees_on = content.cards[dealt.card].flees_on
            if flees_on and open_die(state, NOBODY) <= flees_on:
                place_elder(table, content, dealt.elder, Status.HOME)
    muster(table, content)
    _push_for_fighters(table, content, Step.EXCHANGE)
    push(table, Step.GATHER_TRIGGERS, table.fight.starter, Trigger.EACH_ROUND)


@rule
def call_off(table: Table, content: Content) -> None:
    for seat in range(content.players):
        table.heroes[seat].fighting = 0
    refresh(table, content)


@rule
def chase(state: State, content: Content) -> None:
    """The Showdown moves to a new Lair, and each Hero pays to follow or drops out (TOE-110)."""
    table, fight, lair = state.table, state.table.fight, draw_openly(state, content, Deck.LAIR)
    if lair == NONE:
        return
    announce(table, Happened.SHOWDOWN, NOBODY, lair)
    for slot in range(table.resolving_count):
        if table.resolving[slot].held and table.resolving[slot].card == fight.lair:
            table.resolving[slot].card = lair
    discard(table, content, fight.lair)
    fight.lair, fight.space = lair, content.cards[lair].space
    if content.cards[lair].triggers[Trigger.SHOWDOWN_START] != END:
        push(table, Step.TRIGGER, fight.starter, lair, Trigger.SHOWDOWN_START)
    _invite(table, content, fighters(table, content), content.cards[lair].price)
    call_off(table, content)


@rule
def rally(table: Table, content: Content) -> None:
    """Everyone gets up, and absent allies may join for nothing (TOE-115)."""
    revive_all(table, content)
    if table.fight.kind == Battle.SHOWDOWN:
        _invite(table, content, side_bits(content, table.fight.starter), price=0)

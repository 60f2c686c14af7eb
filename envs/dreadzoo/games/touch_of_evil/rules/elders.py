"""Town Elders and their Secrets."""

from dreadzoo.engine import (
    NOBODY,
    Frame,
    Mask,
    announce,
    ask,
    bit,
    confide,
    has,
    members,
    push,
    rule,
)
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.content.record import Content, Effect
from dreadzoo.games.touch_of_evil.rules.decks import draw_unseen, random_location, shows_itself
from dreadzoo.games.touch_of_evil.rules.dice import count_hits, open_die
from dreadzoo.games.touch_of_evil.rules.minions import remove_minion
from dreadzoo.games.touch_of_evil.rules.stats import refresh, side_bits
from dreadzoo.games.touch_of_evil.rules.tracks import change_clues, move_shadow
from dreadzoo.games.touch_of_evil.rules.windows import poll
from dreadzoo.games.touch_of_evil.state import (
    Happened,
    Question,
    Secrets,
    State,
    Status,
    Step,
    Table,
)
from dreadzoo.games.touch_of_evil.vocabulary import FIRST_ELDER, NONE, Deck, Mode, Reveal, Window


@rule
def place_elder(table: Table, content: Content, index: int, status: int, at: int = NONE) -> None:
    """Change an Elder's state. `at` is a space on the hunt, and a Hero in a party or on escort."""
    elder = table.elders[index]
    elder.status = status
    elder.space = at if status == Status.HUNTING else NONE
    elder.hero = at if status == Status.PARTY or status == Status.ESCORT else NOBODY
    if status != Status.PARTY:
        elder.wounds = 0  # TOE-119
    announce(table, Happened.ELDER_MOVED, NOBODY, index, target=status, amount=at)
    refresh(table, content)


@rule
def add_secret(state: State, content: Content, elder: int) -> None:
    """Deal one more Secret face down under an Elder (TOE-59)."""
    table, card = state.table, draw_unseen(state, content, Deck.SECRET)
    if card != NONE:
        table.dealt[table.dealt_count].elder = elder
        table.dealt[table.dealt_count].card = NONE
        state.hidden.dealt[table.dealt_count] = card
        table.dealt_count += 1


@rule
def reveal(
    state: State, content: Content, elder: int, seat: int, only_urgent: bool = False
) -> None:
    """Turn an Elder's Secrets face up, or only the Reveal Immediately ones (TOE-103).

    An evil one turns the Elder, even a dead one (TOE-60, TOE-63, TOE-R13).
    """
    table, evil, errand = state.table, False, Reveal.NO.value
    for slot in range(table.dealt_count):
        secret = content.cards[state.hidden.dealt[slot]]
        if table.dealt[slot].elder == elder and secret.evil and secret.reveal != Reveal.NO:
            only_urgent = False
    for slot in range(table.dealt_count):
        dealt, card = table.dealt[slot], state.hidden.dealt[slot]
        if dealt.elder != elder or dealt.card != NONE:
            continue
        if only_urgent and not shows_itself(content, card):
            dealt.plain = 1
            continue
        dealt.card = card
        table.unseen[card] -= 1
        announce(table, Happened.REVEALED, seat, card, target=elder)
        evil = evil or content.cards[card].evil != 0
        errand = max(errand, content.cards[card].reveal)
    at_home = table.elders[elder].status == Status.HOME
    if evil:
        place_elder(table, content, elder, Status.EVIL)
    elif at_home and errand == Reveal.HUNTS:
        place_elder(table, content, elder, Status.HUNTING, random_location(state, content))
    elif at_home and errand == Reveal.ESCORTS and not table.heroes[seat].down:
        place_elder(table, content, elder, Status.ESCORT, seat)
    elif table.elders[elder].hero != NOBODY:
        refresh(table, content)


@rule
def _look(state: State, content: Content, seat: int, elder: int) -> None:
    """A team shares what it sees (TOE-R19)."""
    table = state.table
    viewers = side_bits(content, seat) if content.mode == Mode.TEAMS else bit(seat)
    announce(table, Happened.PEEKED, seat, target=elder)
    for slot in range(table.dealt_count):
        dealt, card = table.dealt[slot], state.hidden.dealt[slot]
        if dealt.elder == elder and dealt.card == NONE:
            dealt.peekers |= viewers
            for viewer in members(viewers):
                state.secrets[viewer].known[slot] = card
                confide(table, state.secrets[viewer], Happened.SAW_SECRET, seat, card, target=elder)


@rule
def peek(state: State, content: Content, seat: int, elder: int) -> None:
    """Look at an Elder's Secrets. In the cooperative game all see them (TOE-32, TOE-84)."""
    cooperative = content.mode == Mode.COOPERATIVE
    if not cooperative:
        _look(state, content, seat, elder)
    reveal(state, content, elder, seat, only_urgent=not cooperative)


@rule
def peek_quietly(state: State, content: Content, seat: int, elder: int) -> None:
    """After a Peek without revealing, the Hero may reveal an urgent Secret (TOE-84, TOE-103).

    The question is put whatever the Hero saw.
    """
    _look(state, content, seat, elder)
    if content.urgent_secrets:
        ask(state.table, Question.REVEAL, seat, elder)


@rule
def secret_known_to(table: Table, secrets: Secrets, seat: int, slot: int) -> int:
    """A dealt Secret, or NONE if this seat has not seen it."""
    dealt = table.dealt[slot]
    return secrets.known[slot] if has(dealt.peekers, seat) else dealt.card


@rule
def saw_urgent_secret(table: Table, secrets: Secrets, content: Content, elder: int) -> bool:
    """For a seat that has just looked at this Elder's Secrets."""
    for slot in range(table.dealt_count):
        face_down = table.dealt[slot].elder == elder and table.dealt[slot].card == NONE
        if face_down and shows_itself(content, secrets.known[slot]):
            return True
    return False


@rule
def list_revelations(
    table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask
) -> None:
    mask[Act.YES], mask[Act.NO] = saw_urgent_secret(table, secrets, content, asked.argument), 1


@rule
def choose_to_reveal(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    if kind == Act.YES:
        reveal(state, content, asked.argument, asked.seat, only_urgent=True)


@rule
def kill_elder(state: State, content: Content, elder: int) -> None:
    """The Shadow drops by 2. The cooperative game then reveals the Secrets (TOE-62, TOE-85)."""
    place_elder(state.table, content, elder, Status.DEAD)
    move_shadow(state.table, content, -2)
    if content.mode == Mode.COOPERATIVE and not state.table.over:
        reveal(state, content, elder, state.table.first)


@rule
def wound_elder(table: Table, elder: int, wounds: int = 1) -> None:
    push(table, Step.HARM_ELDER, NOBODY, elder, wounds)


@rule
def harm_elder(state: State, content: Content, frame: Frame) -> None:
    """Cards may prevent an Elder's Wounds, whose number is the frame's detail (TOE-64, TOE-71)."""
    table, elder = state.table, state.table.elders[frame.argument]
    if elder.status < Status.DEAD:
        elder.pending += frame.detail
        table.threatened = frame.argument
        announce(table, Happened.ELDER_WOUNDS, NOBODY, frame.argument, amount=frame.detail)
        push(table, Step.ELDER_SUFFERS, NOBODY, frame.argument)
        poll(table, content, Window.ELDER_WOUNDS, elder.hero)


@rule
def elder_suffers(state: State, content: Content, frame: Frame) -> None:
    """An Elder's extra health counts only in a Hunting Party."""
    elder, sheet = state.table.elders[frame.argument], content.cards[FIRST_ELDER + frame.argument]
    wounds = elder.wounds + elder.pending
    elder.pending = 0
    if elder.status == Status.PARTY and wounds < sheet.health:
        elder.wounds = wounds
    elif wounds and elder.status < Status.DEAD:
        kill_elder(state, content, frame.argument)


@rule
def elder_test(state: State, content: Content, effect: Effect, elder: int) -> None:
    """An Elder who fails takes a Wound."""
    skills = content.cards[FIRST_ELDER + elder].skills
    second = 0 if effect.second_skill == NONE else skills[effect.second_skill]
    dice = skills[effect.skill] + second
    hits = count_hits(state.hidden.stream, dice, effect.target)
    announce(state.table, Happened.ELDER_TESTED, NOBODY, elder, target=effect.skill, amount=hits)
    if hits == 0:
        wound_elder(state.table, elder)


@rule
def hunt(state: State, content: Content, frame: Frame) -> None:
    """An Elder on the hunt goes to a Random Location, and fights a Minion or leaves a clue."""
    table, elder = state.table, frame.argument
    if table.elders[elder].status != Status.HUNTING:
        return
    space = random_location(state, content)
    place_elder(table, content, elder, Status.HUNTING, space)
    if table.places[space].minion == NONE:
        change_clues(table, space, change=1)
    elif open_die(state, NOBODY) >= content.hunting_elder_wins_on:
        remove_minion(table, content, space, table.places[space].minion)
    else:
        wound_elder(table, elder)

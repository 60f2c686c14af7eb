"""Kuhn poker, a whole game on Dreadzoo's engine. Importing this file registers it.

Two players ante one chip and get one card each from Jack, Queen, King. In turn they pass or bet
one chip. Passing after a bet folds; otherwise the higher card takes the pot.

Run the file to watch a game. docs/add-a-game.md explains each part.
"""

from enum import IntEnum
from typing import Annotated

import dreadzoo
from dreadzoo import engine
from dreadzoo.engine import (
    Array,
    Between,
    Flag,
    Float32,
    Frame,
    Int8,
    Mask,
    Outcome,
    Record,
    Stream,
    block,
    rule,
)

SEATS = 2


class Card(IntEnum):
    JACK = 0
    QUEEN = 1
    KING = 2


CARDS = len(Card)  # Rules cannot take the length of an enum.


class Step(IntEnum):
    SHOWDOWN = 0


class Question(IntEnum):
    BET_OR_PASS = 0


class Happened(IntEnum):
    DEALT = 0
    PASSED = 1
    BET = 2
    SHOWED = 3


class Act(engine.Actions):
    WAIT = block("Do nothing while the other player is asked")
    PASS = block("Check, or fold after a bet")
    BET = block("Bet, or call")


class Table(engine.BaseTable):
    bets: Annotated[Array[Flag], SEATS]
    turns: Annotated[Int8, Between(0, 3)]


class Secrets(engine.BaseSecrets):
    card: Annotated[Int8, Card, Between(0, CARDS - 1)]


class Hidden(engine.BaseHidden):
    deck: Annotated[Array[Flag], Card]


class State(Record):
    table: Table
    secrets: Annotated[Array[Secrets], SEATS]
    hidden: Hidden


class Content(Record):
    ante: Int8


class Observation(Record):
    card: Annotated[Array[Float32], Card]
    """The observer's card."""
    goes_first: Float32
    """Whether the observer acts first."""
    has_bet: Annotated[Array[Float32], SEATS]
    """Who has bet, the observer first."""
    asked: Float32
    """Whether the observer is to act."""


Known = engine.Knowledge[Table, Secrets, Content, engine.Pack]


def prepare(options: engine.Options, pack: engine.Pack) -> Content:
    content = Content()
    content.ante = 1
    return content


@rule
def setup(state: State, content: Content) -> None:
    for card in range(CARDS):
        state.hidden.deck[card] = 1
    for seat in range(SEATS):
        card = engine.draw(state.hidden.stream, state.hidden.deck)
        state.secrets[seat].card = card
        engine.confide(state.table, state.secrets[seat], Happened.DEALT, seat, card)


@rule
def start_turn(state: State, content: Content) -> None:
    """The engine calls this whenever the agenda is empty, which here is before each turn."""
    engine.ask(state.table, Question.BET_OR_PASS, state.table.turns % SEATS)


@rule
def list_bets(table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask) -> None:
    mask[Act.PASS] = mask[Act.BET] = 1


@rule
def bet_or_pass(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    table, seat = state.table, asked.seat
    table.turns += 1
    table.bets[seat] = kind == Act.BET
    engine.announce(table, Happened.BET if kind == Act.BET else Happened.PASSED, seat)
    if table.bets[seat] < table.bets[1 - seat]:
        award(table, 1 - seat, content.ante)
    elif table.bets[seat] == table.bets[1 - seat] and table.turns >= SEATS:
        engine.push(table, Step.SHOWDOWN)


@rule
def showdown(state: State, content: Content, frame: Frame) -> None:
    for seat in range(SEATS):
        engine.announce(state.table, Happened.SHOWED, seat, state.secrets[seat].card)
    winner = 0 if state.secrets[0].card > state.secrets[1].card else 1
    award(state.table, winner, content.ante + state.table.bets[winner])


@rule
def award(table: Table, winner: int, chips: int) -> None:
    engine.settle(table, winner, Outcome.WIN, chips)
    engine.settle(table, 1 - winner, Outcome.LOSS, -chips)


@rule
def observe(table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation) -> None:
    seen.card[secrets.card] = 1
    seen.goes_first = seat == 0
    seen.has_bet[0] = table.bets[seat]
    seen.has_bet[1] = table.bets[1 - seat]
    seen.asked = table.question.seat == seat


@rule
def progress(table: Table, content: Content, seat: int) -> float:
    return 1.0 if table.outcomes[seat] == Outcome.WIN else 0.0


@rule
def redeal(state: State, content: Content, seat: int) -> None:
    """Give the other player either remaining card, unless a showdown has revealed theirs."""
    table, deck = state.table, state.hidden.deck
    for card in range(CARDS):
        deck[card] = card != state.secrets[seat].card
    for index in range(table.event_count):
        event = table.events[index]
        if event.kind == Happened.SHOWED and event.seat != seat:
            state.secrets[event.seat].card = event.subject
            deck[event.subject] = 0
            return
    state.secrets[1 - seat].card = engine.draw(state.hidden.stream, deck)


@rule
def scripted(
    table: Table, secrets: Secrets, content: Content, seat: int, mask: Mask, stream: Stream
) -> int:
    """An equilibrium strategy: the one in which the first player never opens."""
    one_in_three = engine.pick(stream, 3) == 0
    if table.bets[1 - seat]:
        bets = secrets.card == Card.KING or (secrets.card == Card.QUEEN and one_in_three)
    elif seat == 1:
        bets = secrets.card == Card.KING or (secrets.card == Card.JACK and one_in_three)
    else:
        bets = False
    return Act.BET if bets else Act.PASS


@rule
def check(state: State, content: Content) -> None:
    for card in range(CARDS):
        copies = state.hidden.deck[card]
        for seat in range(SEATS):
            copies += state.secrets[seat].card == card
        if copies != 1:
            raise AssertionError("a card was made or lost")


def describe(known: Known) -> str:
    pot = SEATS * known.content.ante + sum(known.table.bets)
    return f"You hold the {Card(known.secrets.card).name.title()}. The pot is {pot} chips."


def label(known: Known, kind: Act, index: int) -> str:
    if known.table.bets[1 - known.seat]:
        return "Call" if kind == Act.BET else "Fold"
    return "Bet" if kind == Act.BET else "Check"


def narrate(known: Known, event: engine.Event) -> str:
    who, card = known.agents[event.seat], Card(event.subject).name.title()
    sentences = {
        Happened.DEALT: f"{who} is dealt the {card}.",
        Happened.PASSED: f"{who} passes.",
        Happened.BET: f"{who} bets.",
        Happened.SHOWED: f"{who} shows the {card}.",
    }
    return sentences[Happened(event.kind)]


def primer(options: engine.Options, pack: engine.Pack) -> engine.Primer:
    return engine.Primer(
        mode="One hand, 2 players",
        goal=["Take the pot: hold the higher card at the showdown, or make the other player fold."],
        losing=["You fold.", "You show the lower card."],
        round=[
            "Both players put 1 chip into the pot and get one of Jack, Queen and King.",
            "In turn they check or bet 1 chip. After a bet, the other player calls or folds.",
            "Unless somebody folds, both cards are shown.",
        ],
    )


def glossary(options: engine.Options, pack: engine.Pack) -> list[engine.Term]:
    return [
        engine.Term("Cards", "Jack", "The lowest card."),
        engine.Term("Cards", "Queen", "Beats the Jack."),
        engine.Term("Cards", "King", "Beats both other cards."),
        engine.Term("Words", "Pot", "The chips that the winner takes.", also=["chip"]),
        engine.Term("Words", "Bet", "Add 1 chip, which the other player may call.", also=["Call"]),
        engine.Term("Words", "Pass", "Add no chip. After a bet, this folds.", ["Check", "Fold"]),
    ]


def status(known: Known) -> engine.Status:
    chips = engine.Track("Bets", sum(known.table.bets), SEATS, "Two bets force a showdown.")
    return engine.Status("Take the pot.", [chips])


def explain(known: Known, kind: Act, index: int) -> engine.Explanation:
    facing_bet = known.table.bets[1 - known.seat]
    if kind == Act.BET:
        effect = "Both cards are shown." if facing_bet else "The other player must call or fold."
        return engine.Explanation(effect, cost="Costs 1 chip.")
    if facing_bet:
        return engine.Explanation("The other player takes the pot.", warning="This loses the game.")
    return engine.Explanation("If both players check, both cards are shown.")


def ending(known: Known) -> str:
    folded = known.table.bets[0] != known.table.bets[1]
    return "A bet was not called." if folded else "The higher card takes the pot."


GAME = engine.Game(
    name="kuhn_poker",
    title="Kuhn poker",
    agents=lambda options: ["player_0", "player_1"],
    prepare=prepare,
    state=State,
    content=Content,
    observation=Observation,
    actions=Act,
    events=Happened,
    setup=setup,
    start_round=start_turn,
    steps={Step.SHOWDOWN: showdown},
    questions={Question.BET_OR_PASS: (list_bets, bet_or_pass)},
    observe=observe,
    progress=progress,
    redeal=redeal,
    scripted=scripted,
    check=check,
    describe=describe,
    prompt=lambda known: "Bet or pass?",
    label=label,
    narrate=narrate,
    teaching=engine.Teaching(
        primer=primer, glossary=glossary, status=status, explain=explain, ending=ending
    ),
)
engine.register(GAME)

if __name__ == "__main__":
    env = dreadzoo.env("kuhn_poker", render_mode="ansi")
    bot = dreadzoo.load_bot("kuhn_poker", "scripted", seed=0)
    env.reset(seed=0)
    for _agent in env.agent_iter():
        print(env.render(), end="\n\n")
        _, _, terminated, truncated, _ = env.last()
        env.step(None if terminated or truncated else bot.act(env.view()))

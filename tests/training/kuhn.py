"""The exact exploitability of a Kuhn poker strategy, by trying every pure reply to it."""

from itertools import permutations, product

import dreadzoo
from kuhn_poker import Act, Card

TURNS = {0: ("", "pb"), 1: ("p", "b")}
"""The histories after which each seat acts."""


def betting_probs(bot):
    """`{(card, history): probability of betting}`, asked of the bot in real games."""
    env, probs = dreadzoo.env("kuhn_poker"), {}
    for seed, history in product(range(30), TURNS[0] + TURNS[1]):
        env.reset(seed=seed)
        for move in history:
            env.step(Act.BET if move == "b" else Act.PASS)
        view = env.view()
        probs[Card(view.observation[:3].argmax()), history] = bot.probabilities(view)[Act.BET]
    assert len(probs) == 12
    return probs


def first_seat_value(probs, cards, history=""):
    showdown = 1 if cards[0] > cards[1] else -1
    ends = {"pp": showdown, "bp": 1, "pbp": -1, "bb": 2 * showdown, "pbb": 2 * showdown}
    if history in ends:
        return ends[history]
    bet = probs[cards[len(history) % 2], history]
    after_bet, after_pass = (first_seat_value(probs, cards, history + move) for move in "bp")
    return bet * after_bet + (1 - bet) * after_pass


def exploitability(probs):
    """What a best response wins in a game, averaged over both seats: half of NashConv."""
    gains = []
    for seat, sign in ((0, 1), (1, -1)):
        own = list(product(Card, TURNS[seat]))
        replies = [probs | dict(zip(own, bets, strict=True)) for bets in product((0, 1), repeat=6)]
        deals = list(permutations(Card, 2))
        gains.append(max(sign * sum(first_seat_value(r, d) for d in deals) / 6 for r in replies))
    return sum(gains) / 2

import pytest

from dreadzoo.bots.replies import Move, read_move

MOVES = [
    Move(1, "pass", "Check"),
    Move(2, "bet", "Bet"),
    Move(7, "move.north", "Walk to the Old Mill"),
    Move(8, "move.north_east", "Walk to the Old Mill Pond"),
    Move(12, "spend.1", "1"),
    Move(13, "spend.3", "3 matches"),
    Move(20, "card.0", "Play Sprint"),
    Move(21, "card.1", "Play Sprint"),
]


@pytest.mark.parametrize(
    ("reply", "action"),
    [
        ("7", 7),
        (" 7.\n", 7),
        ("1", 1),
        ("**7**", 7),
        ("[7]", 7),
        ("#7", 7),
        ("Option 7", 7),
        ("move.north", 7),
        ("`move.north_east`", 8),
        ("BET!", 2),
        ("Check", 1),
        ("3 matches", 13),
        ("walk to the old mill", 7),
        ("I will walk to the Old Mill Pond.", 8),
        ("I choose 7.", 7),
        ("I hold 1 card, so I bet.", 2),
        ("7 move.north: Walk to the Old Mill (It is nearer than the Pond, so bet on it.)", 7),
        ("7 Move.North: Walk to the Old Mill (Move: bet on it", 7),
        ("21 Play Sprint", 21),
        ("7. It is the shortest way.", 7),
        ("Move: 7", 7),
        ("move: 7 (Walk to the Old Mill)", 7),
        ("Move: 7, as it is the safest", 7),
        ("**Move:** 7", 7),
        ("Move:\n7", 7),
        ("Move: <7>", 7),
        ("Move: north", 7),
        ("The answer is 7.", 7),
        ("Move: 7\nThis move is best.", 7),
        ("Move: 7\nThe other move is bet, which costs a card.", 7),
        ("Move: 2\nNo. My final answer is 7.", 7),
        ('{"action": 7, "reason": "this move is best"}', 7),
        ("I could bet or check.\nMove: 2\nNo, wait.\nMove: 1\nGood luck!", 1),
        ("The best move is unclear.\n\n7", 7),
        ("7\n\nThat is nearer than the others.", 7),
        ('{"reason": "2 is bad", "action": 7}', 7),
        ('```json\n{\n  "move": "move.north"\n}\n```', 7),
        ("```\n7\n```", 7),
        ("So \\boxed{7}", 7),
        ("\\boxed{\\text{bet}}", 2),
        ("Not 2. <answer> 7 </answer>", 7),
        ("<think>Move: 2</think>7", 7),
        ("Move: 2 is tempting.</think>\nbet", 2),
    ],
)
def test_the_usual_ways_of_answering(reply, action):
    assert read_move(reply, MOVES) == action


@pytest.mark.parametrize(
    "reply",
    [
        "",
        " \n",
        "Hello!",
        "99",
        "-1",
        "1.5",
        "7th",
        "9" * 10_000,
        "I would bet.\nMove: 99",
        "I could bet.\nMove: raise",
        "Move: <number>",
        "Move: 1 or 2",
        "Move: 1, 2",
        "7 bet",
        "bet and check",
        "I won't bet.",
        "Should I bet?",
        "2 cards are left.",
        "I pick 2 cards.",
        "Play Sprint",
        "alphabet",
        "1 pass: Check\n2 bet: Bet",
        "<think>I like 7.\nMove: 7",
    ],
    ids=lambda reply: reply[:30],
)
def test_an_unclear_or_illegal_answer_is_not_guessed_at(reply):
    assert read_move(reply, MOVES) is None

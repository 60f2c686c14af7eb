"""The helpers for a game's words."""

from dreadzoo.engine import counted, listed


def test_only_one_is_singular():
    assert [counted(count, "card") for count in range(3)] == ["0 cards", "1 card", "2 cards"]
    assert [counted(count, "die", "dice") for count in (1, 2)] == ["1 die", "2 dice"]


def test_lists():
    assert [listed("abc"[:size]) for size in range(4)] == ["nothing", "a", "a and b", "a, b and c"]
    assert listed(iter("ab"), "or") == "a or b"

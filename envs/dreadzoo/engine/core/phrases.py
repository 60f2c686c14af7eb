"""English that the games' texts share."""

from collections.abc import Iterable


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """A number with its noun: "1 card", "2 cards"."""
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def listed(parts: Iterable[str], last: str = "and") -> str:
    """Parts as a sentence lists them: "a, b and c", or "nothing"."""
    *others, final = [*parts] or ["nothing"]
    return f"{', '.join(others)} {last} {final}" if others else final

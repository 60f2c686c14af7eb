"""The benchmarks' tables, as the docs hold them."""

from collections.abc import Sequence

from dreadzoo.evaluation.scores import text_table


def table(lines: Sequence[Sequence[str]]) -> str:
    return text_table(lines, "github")


def row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def head(*cells: str) -> str:
    return f"{row(*cells)}\n{'|---' * len(cells)}|"

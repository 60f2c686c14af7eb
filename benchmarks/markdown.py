"""The benchmarks' tables, as the docs hold them."""

from collections.abc import Sequence

from dreadzoo.evaluation.scores import text_table


def table(lines: Sequence[Sequence[str]]) -> str:
    return text_table(lines, "github")

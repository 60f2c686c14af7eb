"""What a run shows while it goes: a bar on a terminal, and a line of figures now and then."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress, TimeElapsedColumn

from dreadzoo_training.logs import Row

_LINES = 20


@contextmanager
def show_progress(
    title: str, done: int, total: int, quiet: bool
) -> Iterator[Callable[[Row], None]]:
    console = Console(stderr=True, quiet=quiet, markup=False, highlight=False, soft_wrap=True)
    columns = *Progress.get_default_columns(), TimeElapsedColumn()
    hidden = quiet or not console.is_terminal
    with Progress(*columns, console=console, refresh_per_second=1, disable=hidden) as bar:
        if done < total and not console.is_terminal:
            console.print(title)
        task = bar.add_task(title, total=total, completed=done)
        waiting: list[Row] = []

        def show(row: Row) -> None:
            nonlocal done
            waiting.append(row)
            if row["steps"] * _LINES // total > done * _LINES // total:
                console.print(_line(waiting))
                waiting.clear()
            done = int(row["steps"])
            bar.update(task, completed=done)

        yield show


def _line(rows: list[Row]) -> str:
    last = rows[-1]
    sides = sorted({name[6:] for row in rows for name in row if name.startswith("games/")})
    parts = [f"{last['steps']:>12,.0f} steps", f"{last['seconds']:4.0f} s"]
    for side in sides:
        played = [row for row in rows if f"games/{side}" in row]
        wins = sum(row[f"win_rate/{side}"] * row[f"games/{side}"] for row in played)
        rate = wins / sum(row[f"games/{side}"] for row in played)
        parts.append(f"{side if len(sides) > 1 else 'wins'} {rate:5.1%}")
    if "agreement" in last:
        parts.append(f"agrees with the teacher {last['agreement']:.1%}")
    return "  ".join(parts)

"""`dreadzoo benchmark`."""

import signal
import sys
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from dreadzoo.engine.content.extras import needs_extra


def benchmark(
    suite: Annotated[
        str, typer.Argument(metavar="SUITE.toml|standard", help="A suite file, or the shipped one.")
    ],
    out: Annotated[
        Path | None, typer.Option(help="The results' folder. Default: runs/benchmarks/SUITE.")
    ] = None,
    task: Annotated[
        list[str] | None, typer.Option(help="Only this task of the suite; may be repeated.")
    ] = None,
    algorithm: Annotated[
        list[str] | None,
        typer.Option(help="One of the suite's, or your own as module:function; may be repeated."),
    ] = None,
    seeds: Annotated[int | None, typer.Option(help="Use this many seeds, counted from 0.")] = None,
    steps: Annotated[int | None, typer.Option(help="The training budget of each run.")] = None,
    games: Annotated[int | None, typer.Option(help="Games for each score.")] = None,
    workers: Annotated[
        int | None, typer.Option(help="Local processes. Default: one for each core.")
    ] = None,
    ray: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Ray cluster instead.")
    ] = None,
) -> None:
    """Compare algorithms over tasks and seeds. The same command carries on after a stop."""
    with needs_extra("train"):
        from dreadzoo_training.benchmark.runner import RunsFailedError, run_benchmark
    if ray is not None:
        with needs_extra("ray"):
            import_module("ray")
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        results = run_benchmark(
            suite,
            out=out,
            tasks=task or (),
            algorithms=algorithm or (),
            seeds=seeds,
            steps=steps,
            games=games,
            workers=workers,
            ray=ray,
        )
    except RunsFailedError as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        print("stopped; the same command carries on", file=sys.stderr)
        raise typer.Exit(130) from None
    finally:
        signal.signal(signal.SIGTERM, previous)
    print(results)


def register(app: typer.Typer) -> None:
    app.command()(benchmark)

"""`dreadzoo benchmark` and `dreadzoo compare`."""

import signal
import sys
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from dreadzoo.engine.content.extras import needs_extra


def benchmark(
    suite: Annotated[
        str, typer.Argument(metavar="SUITE", help="quick, standard, long, or a suite's .toml file.")
    ],
    out: Annotated[
        Path | None, typer.Option(help="The results' folder. Default: runs/benchmarks/SUITE.")
    ] = None,
    task: Annotated[
        list[str] | None, typer.Option(help="Only this task of the suite; may be repeated.")
    ] = None,
    track: Annotated[
        list[str] | None, typer.Option(help="Only the tasks of this track; may be repeated.")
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
    reference: Annotated[
        bool, typer.Option(help="Rank among the results that ship for the suite.")
    ] = True,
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
            tracks=track or (),
            algorithms=algorithm or (),
            seeds=seeds,
            steps=steps,
            games=games,
            workers=workers,
            ray=ray,
            reference=reference,
        )
    except RunsFailedError as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        print("stopped; the same command carries on", file=sys.stderr)
        raise typer.Exit(130) from None
    finally:
        signal.signal(signal.SIGTERM, previous)
    print(results)


def compare(
    sources: Annotated[
        list[str],
        typer.Argument(
            metavar="RESULTS...",
            help="Benchmarks' folders, results.json files, or a shipped suite for our results.",
        ),
    ],
    out: Annotated[
        Path | None, typer.Option(help="A new folder for the tables, documents and charts.")
    ] = None,
) -> None:
    """Merge the results of benchmarks, and rank their algorithms together."""
    with needs_extra("train"):
        from dreadzoo_training.benchmark.folder import check_no_reports
        from dreadzoo_training.benchmark.results import load_results
    results = load_results(*sources)
    if out is not None:
        check_no_reports(out)
        results.save(out)
    print(results)


def register(app: typer.Typer) -> None:
    app.command()(benchmark)
    app.command()(compare)

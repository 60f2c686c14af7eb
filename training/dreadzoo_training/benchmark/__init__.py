"""Comparing algorithms over tasks and seeds. docs/benchmark.md is the manual."""

from dreadzoo_training.benchmark.budget import BudgetSpentError
from dreadzoo_training.benchmark.job import Job
from dreadzoo_training.benchmark.results import Results, load_results
from dreadzoo_training.benchmark.runner import run_benchmark

__all__ = ["BudgetSpentError", "Job", "Results", "load_results", "run_benchmark"]

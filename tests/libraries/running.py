"""Running an example in this process, and reading what it prints."""

import re
import runpy
import sys

from tests.packaging.environments import ROOT


def run_here(script, monkeypatch, *arguments):
    monkeypatch.setattr(sys, "argv", [script, *map(str, arguments)])
    return runpy.run_path(str(ROOT / script), run_name="__main__")


def steps_trained(output):
    return int(re.findall(r"trained for (\d+) steps", output)[-1])


def win_rates(output):
    """By bot, in percent, from the tables of evaluations."""
    return {bot: float(rate) for bot, rate in re.findall(r"(?m)^(\w+) .*?([\d.]+)% ", output)}

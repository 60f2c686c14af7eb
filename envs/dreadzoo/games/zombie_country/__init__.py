"""Zombie Country: a team lays its plans face down, and telling them costs its silence."""

from pathlib import Path

from dreadzoo.engine import Game
from dreadzoo.games.zombie_country import text
from dreadzoo.games.zombie_country.actions import Act
from dreadzoo.games.zombie_country.content.build import prepare
from dreadzoo.games.zombie_country.content.pack import Pack
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.heuristics.estimates import Estimates
from dreadzoo.games.zombie_country.heuristics.estimating import estimate
from dreadzoo.games.zombie_country.heuristics.manners import manners
from dreadzoo.games.zombie_country.heuristics.progress import progress
from dreadzoo.games.zombie_country.invariants import check
from dreadzoo.games.zombie_country.milestones import milestones_of, reached
from dreadzoo.games.zombie_country.observation.fields import Observation
from dreadzoo.games.zombie_country.observation.table import observe
from dreadzoo.games.zombie_country.options import Options
from dreadzoo.games.zombie_country.resampling import redeal
from dreadzoo.games.zombie_country.rules import QUESTIONS, STEPS
from dreadzoo.games.zombie_country.rules.rounds import start_round
from dreadzoo.games.zombie_country.rules.setup import setup
from dreadzoo.games.zombie_country.scripted import scripted
from dreadzoo.games.zombie_country.state import Happened, State

GAME = Game(
    name="zombie_country",
    title="Zombie Country",
    max_decisions=50_000,
    version=1,
    options=Options,
    pack=Pack,
    pack_folder=Path(__file__).parent / "content" / "data",
    agents=lambda options: [f"survivor_{seat}" for seat in range(options.players)],
    sides=lambda options: [0] * options.players,
    prepare=prepare,
    state=State,
    content=Content,
    observation=Observation,
    v0=Path(__file__).parent / "observation" / "v0.txt",
    actions=Act,
    events=Happened,
    setup=setup,
    start_round=start_round,
    steps=STEPS,
    questions=QUESTIONS,
    observe=observe,
    estimates=Estimates,
    estimate=estimate,
    progress=progress,
    manners=manners,
    redeal=redeal,
    scripted=scripted,
    check=check,
    describe=text.describe,
    prompt=text.prompt,
    label=text.label,
    narrate=text.narrate,
    teaching=text.TEACHING,
    milestones=milestones_of,
    reached=reached,
)

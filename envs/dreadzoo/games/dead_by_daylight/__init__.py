"""Dead by Daylight: one Killer against four Survivors. See docs/games/dead-by-daylight.md."""

from pathlib import Path

from dreadzoo.engine import Game
from dreadzoo.games.dead_by_daylight import text
from dreadzoo.games.dead_by_daylight.actions import Act
from dreadzoo.games.dead_by_daylight.content.build import prepare
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.content.schema import Pack
from dreadzoo.games.dead_by_daylight.heuristics.estimates import Estimates, estimate
from dreadzoo.games.dead_by_daylight.heuristics.progress import progress
from dreadzoo.games.dead_by_daylight.invariants import check
from dreadzoo.games.dead_by_daylight.milestones import milestones_of, reached
from dreadzoo.games.dead_by_daylight.observation import Observation, observe
from dreadzoo.games.dead_by_daylight.options import Options, agents, sides
from dreadzoo.games.dead_by_daylight.plans import PLANS
from dreadzoo.games.dead_by_daylight.resampling import redeal
from dreadzoo.games.dead_by_daylight.rules import QUESTIONS, STEPS
from dreadzoo.games.dead_by_daylight.rules.rounds import start_round
from dreadzoo.games.dead_by_daylight.rules.setup import setup
from dreadzoo.games.dead_by_daylight.scripted import scripted
from dreadzoo.games.dead_by_daylight.state import Happened, State

GAME = Game(
    name="dead_by_daylight",
    title="Dead by Daylight",
    max_decisions=10_000,
    version=1,
    options=Options,
    pack=Pack,
    pack_folder=Path(__file__).parent / "content" / "data",
    agents=agents,
    sides=sides,
    prepare=prepare,
    state=State,
    content=Content,
    observation=Observation,
    v0=Path(__file__).parent / "observation" / "v0.txt",
    estimates=Estimates,
    actions=Act,
    events=Happened,
    setup=setup,
    start_round=start_round,
    steps=STEPS,
    questions=QUESTIONS,
    observe=observe,
    estimate=estimate,
    milestones=milestones_of,
    reached=reached,
    progress=progress,
    redeal=redeal,
    plans=PLANS,
    scripted=scripted,
    check=check,
    describe=text.describe,
    prompt=text.prompt,
    label=text.label,
    narrate=text.narrate,
    teaching=text.TEACHING,
)

"""A Touch of Evil: two to eight Heroes hunt a Villain, as rivals, as one group or in teams."""

from pathlib import Path

from dreadzoo.engine import Game
from dreadzoo.games.touch_of_evil import text
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.content.build import prepare, revert
from dreadzoo.games.touch_of_evil.content.record import Content
from dreadzoo.games.touch_of_evil.content.schema import Pack
from dreadzoo.games.touch_of_evil.heuristics.appraisal import Appraisal, appraise
from dreadzoo.games.touch_of_evil.heuristics.estimates import Estimates, estimate
from dreadzoo.games.touch_of_evil.heuristics.manners import manners
from dreadzoo.games.touch_of_evil.heuristics.progress import progress
from dreadzoo.games.touch_of_evil.invariants import check
from dreadzoo.games.touch_of_evil.milestones import milestones_of, reached
from dreadzoo.games.touch_of_evil.observation import Observation, observe
from dreadzoo.games.touch_of_evil.options import Options, max_decisions
from dreadzoo.games.touch_of_evil.resampling import redeal
from dreadzoo.games.touch_of_evil.rules import QUESTIONS, STEPS
from dreadzoo.games.touch_of_evil.rules.rounds import start_round
from dreadzoo.games.touch_of_evil.rules.setup import setup
from dreadzoo.games.touch_of_evil.scripted import scripted
from dreadzoo.games.touch_of_evil.state import Happened, State

GAME = Game(
    name="touch_of_evil",
    title="A Touch of Evil",
    max_decisions=max_decisions,
    version=1,
    revision=1,
    revert=revert,
    options=Options,
    pack=Pack,
    pack_folder=Path(__file__).parent / "content" / "data",
    agents=lambda options: [f"hero_{seat}" for seat in range(options.players)],
    sides=lambda options: [seat // options.side_size for seat in range(options.players)],
    prepare=prepare,
    state=State,
    content=Content,
    appraisal=Appraisal,
    appraise=appraise,
    observation=Observation,
    estimates=Estimates,
    v0=Path(__file__).parent / "observation" / "v0.txt",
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
    manners=manners,
    redeal=redeal,
    scripted=scripted,
    check=check,
    describe=text.describe,
    prompt=text.prompt,
    label=text.label,
    narrate=text.narrate,
    teaching=text.TEACHING,
)

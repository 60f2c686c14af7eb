"""Fear of the Dark: one player, a dark maze and a few matches."""

from pathlib import Path

from dreadzoo.engine import Game
from dreadzoo.games.fear_of_the_dark import text
from dreadzoo.games.fear_of_the_dark.actions import Act
from dreadzoo.games.fear_of_the_dark.content.build import prepare
from dreadzoo.games.fear_of_the_dark.content.record import Content
from dreadzoo.games.fear_of_the_dark.content.schema import FOLDER, Pack
from dreadzoo.games.fear_of_the_dark.heuristics.estimates import Estimates, estimate
from dreadzoo.games.fear_of_the_dark.heuristics.progress import progress
from dreadzoo.games.fear_of_the_dark.invariants import check
from dreadzoo.games.fear_of_the_dark.milestones import milestones_of, reached
from dreadzoo.games.fear_of_the_dark.observation import Observation, observe
from dreadzoo.games.fear_of_the_dark.options import Options
from dreadzoo.games.fear_of_the_dark.resampling import redeal
from dreadzoo.games.fear_of_the_dark.rules import QUESTIONS, STEPS
from dreadzoo.games.fear_of_the_dark.rules.acting import start_round
from dreadzoo.games.fear_of_the_dark.rules.setup import setup
from dreadzoo.games.fear_of_the_dark.scripted import scripted
from dreadzoo.games.fear_of_the_dark.state import Happened, State

GAME = Game(
    name="fear_of_the_dark",
    title="Fear of the Dark",
    version=1,
    options=Options,
    pack=Pack,
    pack_folder=FOLDER,
    agents=lambda options: ["player_0"],
    prepare=prepare,
    state=State,
    content=Content,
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
    redeal=redeal,
    scripted=scripted,
    check=check,
    describe=text.describe,
    prompt=text.prompt,
    label=text.label,
    narrate=text.narrate,
    teaching=text.TEACHING,
)

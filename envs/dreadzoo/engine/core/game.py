"""What a game gives the engine."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

from dreadzoo.engine.compiler.fields import flat_fields
from dreadzoo.engine.compiler.records import Record
from dreadzoo.engine.compiler.translation import Rule
from dreadzoo.engine.content.packs import Pack
from dreadzoo.engine.content.validation import Options
from dreadzoo.engine.core.actions import Actions
from dreadzoo.engine.core.declaration import check_declaration
from dreadzoo.engine.core.plans import Plans
from dreadzoo.engine.core.state import Event
from dreadzoo.engine.core.teaching import Teaching

TableT = TypeVar("TableT")
SecretsT = TypeVar("SecretsT")
ContentT = TypeVar("ContentT")
PackT = TypeVar("PackT")


@dataclass(frozen=True)
class Knowledge(Generic[TableT, SecretsT, ContentT, PackT]):
    """All that one seat knows, for the functions that put it into words and pictures."""

    table: TableT
    secrets: SecretsT
    content: ContentT
    pack: PackT
    seat: int
    agents: tuple[str, ...]


@dataclass(frozen=True, kw_only=True, eq=False)
class Game:
    """One game. docs/add-a-game.md explains each part."""

    name: str
    title: str
    version: int = 0
    revision: int = 0
    """Raised whenever a rule is corrected."""
    revert: Callable[[Any, int], None] | None = None
    """`(content, revision)`: set the content to an earlier revision's rules, for what it stored."""
    max_decisions: int | Callable[[Any], int] | None = None
    """Where a game is truncated by default: a number, or a function of the options."""

    options: type[Options] = Options
    pack: type[Pack] = Pack
    pack_folder: Path | None = None
    agents: Callable[[Any], Sequence[str]]
    """`(options)`: the name of each seat, as `<role>_<n>`."""
    sides: Callable[[Any], Sequence[int]] | None = None
    """`(options)`: a number for each seat, the same for those that win or lose together."""
    prepare: Callable[[Any, Any], Record]
    """`(options, pack)`: the content record. Raises ValueError if the two do not fit."""
    appraisal: type[Record] | None = None
    """A record derived from `content` that adds our own judgements of it, such as a card's worth.
    `scripted`, `estimate` and `progress` get it as their `content`; no other rule may read it."""
    appraise: Callable[[Any], None] | None = None
    """`(appraisal)`: fill in the added fields. Those of `content` are already there."""

    state: type[Record]
    content: type[Record]
    observation: type[Record]
    """The facts that a seat may know."""
    estimates: type[Record] | None = None
    """Our own judgements, which the "assisted" observation adds to the facts."""
    v0: Path | None = None
    """For a later version: a file with the names of the values that version 0 observed."""
    actions: type[Actions]
    events: type[IntEnum]

    setup: Rule
    """`(state, content)`: lay out a new game in a zeroed record."""
    start_round: Rule
    """`(state, content)`: called whenever the agenda is empty."""
    steps: Mapping[Any, Rule]
    """For each kind of step, `(state, content, frame)`."""
    questions: Mapping[Any, tuple[Rule, Rule]]
    """For each kind of question, `(table, secrets, content, question, mask)`, which flags the
    legal actions, and `(state, content, question, kind, index)`, which carries one out."""
    observe: Rule
    """`(table, secrets, content, seat, observation)`: write the values that are not zero."""
    estimate: Rule | None = None
    """`(table, secrets, content, seat, observation, estimates)`: likewise, after `observe`."""
    milestones: Callable[[Any, str], Sequence[IntEnum]] | None = None
    """`(options, agent)`: what that seat can achieve on its way to a win, the easiest first."""
    reached: Rule | None = None
    """`(table, content, seat)`: the set of milestones that hold after a decision."""
    progress: Rule
    """`(table, content, seat)`: how near the seat is to winning, from 0 to 1."""
    manners: Callable[[Any, Any], Any] | None = None
    """`(views, actions)`: what each move earns or forfeits as company, for a run that pays that."""
    redeal: Rule
    """`(state, content, seat)`: fill in `hidden` and the other seats' secrets at random."""
    plans: Plans | None = None
    """Where seats commit to moves in secret: lets the expert guess better than `redeal` does."""
    scripted: Rule
    """`(table, secrets, content, seat, mask, stream)`: the scripted bot's action."""
    check: Rule
    """`(state, content)`: raise AssertionError if an invariant is broken."""

    describe: Callable[[Any], str]
    """`(knowledge)`: the table as text."""
    prompt: Callable[[Any], str]
    """`(knowledge)`: the pending question in words, for the seat that is asked."""
    label: Callable[[Any, Any, int], str]
    """`(knowledge, kind, index)`: a legal action in words."""
    narrate: Callable[[Any, Event], str]
    """`(knowledge, event)`: an event in words."""
    teaching: Teaching = field(default_factory=Teaching)
    """The primer, the look-up and the rest of what the table teaches."""

    def __post_init__(self) -> None:
        check_declaration(self)

    @property
    def versioned_name(self) -> str:
        return f"{self.name}_v{self.version}"

    @property
    def appraised(self) -> type[Record]:
        """The record that the heuristics get as their content."""
        return self.appraisal or self.content

    @cached_property
    def action_names(self) -> tuple[str, ...]:
        return tuple(name for kind in self.actions for name in kind.names)

    @cached_property
    def action_parts(self) -> tuple[tuple[Actions, int], ...]:
        """Each action's block, and its index within the block."""
        return tuple((kind, index) for kind in self.actions for index in range(len(kind.names)))

    @cached_property
    def observation_names(self) -> tuple[str, ...]:
        """The names of the facts."""
        return tuple(each.name for each in flat_fields(self.observation))

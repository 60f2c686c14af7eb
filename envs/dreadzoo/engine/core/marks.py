"""What a game may say about an observed field, for `observation_layout`."""

from dataclasses import dataclass

from dreadzoo.engine.compiler.records import Mark


@dataclass(frozen=True)
class Group(Mark):
    """This field starts a group, which runs up to the next such field or record."""

    name: str


@dataclass(frozen=True)
class Category(Mark):
    """The last axis flags kinds. With `of`, each value is `(kind + 1) / of`, or 0 for none."""

    of: int | None = None


@dataclass(frozen=True)
class PointsAt(Mark):
    """As `Category`, but the kinds are the entities of a group."""

    group: str
    of: int | None = None


@dataclass(frozen=True)
class Remembered(Mark):
    """The seat only remembers this, so the "memoryless" observation leaves it out."""

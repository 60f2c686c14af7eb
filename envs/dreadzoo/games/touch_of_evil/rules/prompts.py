"""Questions whose answers are a public set, kept as the bits of one number."""

from dreadzoo.engine import Frame, Mask, allow, ask, bit, count_bits, lowest, push, rule
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.content.record import Content
from dreadzoo.games.touch_of_evil.state import Secrets, Step, Table


@rule
def all_below(count: int) -> int:
    """The set of the numbers from 0 to `count - 1`."""
    return bit(count) - 1


@rule
def offer(
    table: Table,
    question: int,
    seat: int,
    kind: int,
    choices: int,
    argument: int = 0,
    detail: int = 0,
    may_pass: bool = False,
) -> None:
    """Ask for one of the actions `kind + index`. Nothing may be pushed after this.

    With no choices nothing happens, and a single compulsory one is taken without asking.
    """
    if choices == 0:
        return
    table.offered, table.offered_kind, table.may_pass = choices, kind, may_pass
    ask(table, question, seat, argument, detail)
    if not may_pass and count_bits(choices) == 1:
        push(table, Step.SOLE_CHOICE, seat, kind, lowest(choices))


@rule
def offer_heroes(
    table: Table,
    content: Content,
    question: int,
    seat: int,
    heroes: int,
    argument: int = 0,
    detail: int = 0,
    may_pass: bool = False,
) -> None:
    """`heroes` has a bit for each seat. The actions count from the seat that is asked."""
    turned = counted_from(content, seat, heroes)
    offer(
        table, question, seat, Act.HERO, turned, argument=argument, detail=detail, may_pass=may_pass
    )


@rule
def counted_from(content: Content, seat: int, heroes: int) -> int:
    """A set of seats, each renumbered by how far it is to the left of `seat`."""
    return (heroes >> seat | heroes << (content.players - seat)) & all_below(content.players)


@rule
def left_of(content: Content, seat: int, count: int) -> int:
    """The seat `count` places to the left, which is at most once round the table."""
    other = seat + count
    return other - content.players if other >= content.players else other


@rule
def places_left(content: Content, seat: int, other: int) -> int:
    """How many places to the left of `seat` the other one is."""
    return other - seat + (content.players if other < seat else 0)


@rule
def list_offered(
    table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask
) -> None:
    allow(mask, table.offered_kind, table.offered)
    mask[Act.PASS] = table.may_pass


@rule
def list_yes_or_no(
    table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask
) -> None:
    mask[Act.YES] = mask[Act.NO] = 1

"""Sets as bits agree with Python's sets, compiled and uncompiled."""

from collections import Counter
from typing import Annotated

import pytest

from dreadzoo.engine import (
    Array,
    Int8,
    Int64,
    Record,
    Stream,
    allow,
    bit,
    count_bits,
    has,
    lowest,
    members,
    pick_bit,
    rule,
    without,
)
from dreadzoo.engine.compiler.kernel import compiled_kernel, plain_kernel
from dreadzoo.engine.compiler.records import allocate, record_at
from dreadzoo.engine.core.chance import seed_stream

MEMBERS = 63


class Survey(Record):
    bits: Int64
    lowest: Int64
    count: Int64
    without_five: Int64
    members: Annotated[Array[Int8], MEMBERS]
    mask: Annotated[Array[Int8], 1 + MEMBERS]


@rule
def fill(surveys) -> None:
    survey = surveys[0]
    survey.lowest, survey.count = lowest(survey.bits), count_bits(survey.bits)
    survey.without_five = without(survey.bits, bit(5))
    for member in members(survey.bits):
        for _ in members(bit(member)):
            survey.members[member] += has(survey.bits, member)
    allow(survey.mask, 1, survey.bits)


@pytest.fixture(params=["compiled", "plain"], scope="module")
def kernel(request):
    if request.param == "plain":
        return plain_kernel(fill, (Survey,))
    return compiled_kernel("test", fill, (Survey,))


@pytest.mark.parametrize("members", [set(), {0}, {62}, {5, 12, 33}, set(range(MEMBERS))])
def test_sets_as_bits(kernel, members):
    memory = allocate(Survey)
    survey = record_at(Survey, memory)
    survey.bits = sum(2**member for member in members)
    kernel((memory,))
    flags = [member in members for member in range(MEMBERS)]
    assert (survey.lowest, survey.count) == (min(members, default=-1), len(members))
    assert survey.without_five == sum(2**member for member in members - {5})
    assert (list(survey.members), list(survey.mask)) == (flags, [0, *flags])


def test_each_member_is_picked_as_often():
    stream = Stream()
    seed_stream(stream, 0, 0, 0)
    picks = Counter(pick_bit(stream, bit(1) | bit(7) | bit(62)) for _ in range(3000))
    assert picks.keys() == {1, 7, 62}
    assert min(picks.values()) > 900
    with pytest.raises(ValueError, match="from nothing"):
        pick_bit(stream, 0)

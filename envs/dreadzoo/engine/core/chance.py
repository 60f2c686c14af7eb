"""The random stream, xoshiro128**, and the dice and bags that draw on it."""

from enum import IntEnum

from dreadzoo.engine.compiler.records import Array, Int64, Record
from dreadzoo.engine.compiler.translation import rule

WORD = 0xFFFFFFFF


class Stream(Record):
    """Four 32-bit words in signed fields, which plain and compiled code treat alike."""

    a: Int64
    b: Int64
    c: Int64
    d: Int64


class Purpose(IntEnum):
    """Keeps streams that come from one seed apart."""

    DEAL = 0
    RESAMPLE = 1
    BOT = 2
    SAMPLE = 3


@rule
def _scramble(word: int) -> int:
    # Multipliers under 2**31 keep each product within 63 bits.
    word = ((word ^ word >> 16) * 0x21F0AAAD) & WORD
    word = ((word ^ word >> 15) * 0x735A2D97) & WORD
    return word ^ word >> 15


@rule
def seed_stream(stream: Stream, seed: int, number: int, purpose: int) -> None:
    """Start stream `number` of `seed`. Both are below 2**63."""
    a, b, c, d = seed & WORD, seed >> 32, number & WORD, number >> 32
    for _ in range(3):
        a = _scramble((a + d + 0x9E3779B9 + purpose) & WORD)
        b = _scramble((b + a) & WORD)
        c = _scramble((c + b) & WORD)
        d = _scramble((d + c) & WORD)
    stream.a, stream.b, stream.c, stream.d = a, b, c, d | 1


@rule
def _below(stream: Stream, count: int) -> int:
    if count < 1:
        raise ValueError("a random draw from nothing")
    a, b, c, d = stream.a, stream.b, stream.c ^ stream.a, stream.d ^ stream.b
    word = (b * 5) & WORD
    word = (((word << 7 | word >> 25) & WORD) * 9) & WORD
    stream.a = a ^ d
    stream.b = b ^ c
    stream.c = c ^ ((b << 9) & WORD)
    stream.d = (d << 11 | d >> 21) & WORD
    return (word * count) >> 32


@rule
def pick(stream: Stream, count: int) -> int:
    """A number from 0 to `count` - 1."""
    return _below(stream, count)


@rule
def roll(stream: Stream, sides: int = 6) -> int:
    """A die's face, from 1 to `sides`."""
    return 1 + _below(stream, sides)


@rule
def total(counts: Array[int]) -> int:
    """The sum of an array, such as the cards in a bag."""
    found = 0
    for index in range(len(counts)):
        found += counts[index]
    return found


@rule
def pick_weighted(stream: Stream, weights: Array[int]) -> int:
    """An index, with odds in proportion to its weight. From a mask, a random legal action."""
    ticket = _below(stream, total(weights))
    index = 0
    while ticket >= weights[index]:
        ticket -= weights[index]
        index += 1
    return index


@rule
def draw(stream: Stream, bag: Array[int]) -> int:
    """Take a random card out of a bag that holds a count of each kind, and give its kind."""
    kind = pick_weighted(stream, bag)
    bag[kind] -= 1
    return kind


@rule
def shuffle(stream: Stream, items: Array[int], count: int) -> None:
    """Shuffle the first `count` items."""
    for last in range(count - 1, 0, -1):
        other = _below(stream, last + 1)
        items[last], items[other] = items[other], items[last]

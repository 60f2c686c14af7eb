from collections import Counter

from dreadzoo.engine import Stream, draw, pick, roll, shuffle
from dreadzoo.engine.core.chance import Purpose, seed_stream


def seeded(seed=0, number=0, purpose=Purpose.DEAL):
    stream = Stream()
    seed_stream(stream, seed, number, purpose)
    return stream


def test_the_stream_is_xoshiro128_star_star():
    stream = Stream(1, 2, 3, 4)
    words = [pick(stream, 1 << 32) for _ in range(5)]
    assert words == [11520, 0, 5927040, 70819200, 2031721883]


def test_seeds_numbers_and_purposes_give_different_streams():
    streams = [
        seeded(s, n, p) for s in (0, 1, 1 << 32, 2**63 - 1) for n in range(50) for p in Purpose
    ]
    assert len({pick(stream, 1 << 32) for stream in streams}) == len(streams)


def test_first_rolls_of_consecutive_games_are_fair():
    faces = Counter(roll(seeded(number=number)) for number in range(6000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in faces.values())


def test_a_bag_gives_each_card_once():
    stream, bag = seeded(), [2, 0, 3]
    assert sorted(draw(stream, bag) for _ in range(5)) == [0, 0, 2, 2, 2]
    assert bag == [0, 0, 0]


def test_a_shuffle_reaches_every_order_of_its_first_items():
    stream, orders = seeded(), Counter()
    for _ in range(1200):
        items = [0, 1, 2, 9]
        shuffle(stream, items, 3)
        orders[tuple(items)] += 1
    assert {order[3] for order in orders} == {9}
    assert len(orders) == 6
    assert min(orders.values()) > 160

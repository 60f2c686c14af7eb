"""What the loops keep beside each game's record, and beside all the games of an environment."""

from typing import Annotated

from dreadzoo.engine.compiler.records import Array, Float64, Int8, Int16, Int64, Record
from dreadzoo.engine.core.state import MAX_SEATS

# Commands that a slot takes in place of an action.
DEAL = -1
"""Start the game of the slot's seed and number."""
RESUME = -2
"""Run the record as it stands up to its next question."""
HOLD = -3
"""Leave the game alone."""
FORFEIT = -4
"""End the game as a loss for the slot's `offenders`, leaving its record as it is."""
TRUNCATE = -5
"""End the game without a result."""
MEASURE = -6
"""Write each seat's progress."""

FORFEIT_REWARD = -1.0


class Settings(Record):
    """What the games of one environment share."""

    seats: Int64
    max_decisions: Int64
    """0 for no limit."""
    restart: Int64
    """0 to keep a finished game; else what to add to its number for the next game of the slot."""
    variant: Int64
    """The index of the variant that is dealt next."""
    shaping: Float64
    milestone_reward: Float64
    skip_forced: Int8
    keep_anchor: Int8
    """Whether to copy the record at each start of a round."""
    has_opponents: Int8
    track_milestones: Int8
    out_of_reach: Annotated[Array[Int64], MAX_SEATS]
    """For each seat, the milestones that are not its own."""


class Episode(Record):
    """Which game a slot plays, and how far it has come."""

    variant: Int64
    decisions: Int64
    logged: Int64
    """How many of the decisions were asked, and so stand in the action log."""
    seed: Int64
    number: Int64
    dealt: Int8
    """Whether it began with the deal of `seed` and `number`, and not from a position."""
    outcomes: Annotated[Array[Int8], MAX_SEATS]
    returns: Annotated[Array[Float64], MAX_SEATS]
    milestones: Annotated[Array[Int64], MAX_SEATS]
    """For each seat, those that it has reached or that are not its own."""


class Slot(Record):
    """The action or command for one game, and the report of what came of it."""

    action: Int64
    seat: Int8
    terminated: Int8
    truncated: Int8
    new_round: Int8
    """Whether the anchor holds a later start of a round."""
    restarted: Int8
    by_opponent: Int8
    """Whether the action goes on with the caller's step, so that the report is added to."""
    unseen: Int8
    """Whether only opponents have moved so far. Such a game pays and reports nothing."""
    has_ended: Int8
    """Whether `last` holds a game."""
    paid: Int8
    """Whether any of `rewards` may be other than 0."""
    owes: Int8
    """Likewise for `owed`."""
    acted: Int16
    """The set of seats that have been asked in this game."""
    offenders: Int16
    now: Episode
    rewards: Annotated[Array[Float64], MAX_SEATS]
    owed: Annotated[Array[Float64], MAX_SEATS]
    """What each seat has been paid since it last acted."""
    progress: Annotated[Array[Float64], MAX_SEATS]
    deals: Int64
    """How often the slot has restarted."""
    last: Episode
    """The game that ended last."""

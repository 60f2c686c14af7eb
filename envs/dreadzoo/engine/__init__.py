"""The engine, which knows no game. What is exported here is the API for adding one."""

from dreadzoo.engine.compiler.bit_sets import count_bits, lowest, members
from dreadzoo.engine.compiler.records import (
    Array,
    Between,
    Bits,
    Flag,
    Float32,
    Float64,
    Int8,
    Int16,
    Int32,
    Int64,
    Record,
)
from dreadzoo.engine.compiler.translation import clear, rule, switch
from dreadzoo.engine.content.packs import Entry, Pack, display_name
from dreadzoo.engine.content.validation import (
    Model,
    Name,
    Names,
    Options,
    canonical,
    ids_of,
    index_of,
    one_of,
)
from dreadzoo.engine.core.actions import Actions, Mask, block
from dreadzoo.engine.core.agenda import announce, ask, confide, drop_frames, push, settle
from dreadzoo.engine.core.chance import Stream, draw, pick, pick_weighted, roll, shuffle, total
from dreadzoo.engine.core.game import Game, Knowledge
from dreadzoo.engine.core.phrases import counted, listed
from dreadzoo.engine.core.registry import register
from dreadzoo.engine.core.scales import clipped, flag_members, share, unary
from dreadzoo.engine.core.sets import allow, bit, has, pick_bit, set_of, without
from dreadzoo.engine.core.state import (
    NOBODY,
    BaseHidden,
    BaseSecrets,
    BaseTable,
    Event,
    Frame,
    Outcome,
)

__all__ = [
    "NOBODY",
    "Actions",
    "Array",
    "BaseHidden",
    "BaseSecrets",
    "BaseTable",
    "Between",
    "Bits",
    "Entry",
    "Event",
    "Flag",
    "Float32",
    "Float64",
    "Frame",
    "Game",
    "Int8",
    "Int16",
    "Int32",
    "Int64",
    "Knowledge",
    "Mask",
    "Model",
    "Name",
    "Names",
    "Options",
    "Outcome",
    "Pack",
    "Record",
    "Stream",
    "allow",
    "announce",
    "ask",
    "bit",
    "block",
    "canonical",
    "clear",
    "clipped",
    "confide",
    "count_bits",
    "counted",
    "display_name",
    "draw",
    "drop_frames",
    "flag_members",
    "has",
    "ids_of",
    "index_of",
    "listed",
    "lowest",
    "members",
    "one_of",
    "pick",
    "pick_bit",
    "pick_weighted",
    "push",
    "register",
    "roll",
    "rule",
    "set_of",
    "settle",
    "share",
    "shuffle",
    "switch",
    "total",
    "unary",
    "without",
]

"""The engine, which knows no game. What is exported here is the API for adding one."""

from dreadzoo.engine.actions import Actions, Mask, block
from dreadzoo.engine.agenda import announce, ask, confide, drop_frames, push, settle
from dreadzoo.engine.bits import allow, bit, count_bits, has, lowest, pick_bit, without
from dreadzoo.engine.chance import Stream, draw, pick, pick_weighted, roll, shuffle, total
from dreadzoo.engine.game import Game, Knowledge
from dreadzoo.engine.packs import Entry, Pack, display_name
from dreadzoo.engine.phrases import counted, listed
from dreadzoo.engine.records import Array, Float32, Float64, Int8, Int16, Int32, Int64, Record
from dreadzoo.engine.registry import register
from dreadzoo.engine.rules import clear, rule, switch
from dreadzoo.engine.scales import share
from dreadzoo.engine.state import NOBODY, BaseHidden, BaseSecrets, BaseTable, Event, Frame, Outcome
from dreadzoo.engine.validation import (
    Model,
    Name,
    Names,
    Options,
    canonical,
    ids_of,
    index_of,
    one_of,
)

__all__ = [
    "NOBODY",
    "Actions",
    "Array",
    "BaseHidden",
    "BaseSecrets",
    "BaseTable",
    "Entry",
    "Event",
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
    "confide",
    "count_bits",
    "counted",
    "display_name",
    "draw",
    "drop_frames",
    "has",
    "ids_of",
    "index_of",
    "listed",
    "lowest",
    "one_of",
    "pick",
    "pick_bit",
    "pick_weighted",
    "push",
    "register",
    "roll",
    "rule",
    "settle",
    "share",
    "shuffle",
    "switch",
    "total",
    "without",
]

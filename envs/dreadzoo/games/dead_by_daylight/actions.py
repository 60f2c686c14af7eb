"""The actions of Dead by Daylight."""

from dreadzoo.engine import Actions, block
from dreadzoo.games.dead_by_daylight.vocabulary import (
    MAX_DICE,
    MAX_ITEMS,
    MAX_PATHS,
    MAX_ROOMS,
    PLAN_SLOTS,
    SURVIVORS,
    Answer,
    Card,
    Deed,
    Exit,
    ItemUse,
    Perk,
    Prop,
)


class Act(Actions):
    WAIT = block("Do nothing while another seat is asked")
    PASS = block("Decline, stay, stop, or keep the printed perk")
    CARD = block("Plan, play, discard or announce a movement card", Card, points_at="moves")
    EXIT = block("Take an exit of the room, or put a pallet or trap on it", Exit, points_at="ways")
    INTERACT = block("Interact in this way", Deed)
    CHAINSAW = block("Use the Chainsaw with this card", Card)
    PERK = block("Use this perk, or pick its card at setup", Perk)
    USE_ITEM = block("Discard the held item for this effect", ItemUse)
    KEEP_ITEM = block(
        "Keep this kind of item, numbered as in the pack", MAX_ITEMS, points_at="items"
    )
    SURVIVOR = block("Choose a Survivor, numbered clockwise", SURVIVORS, points_at="survivors")
    ROOM = block("Choose a room, numbered as in the map", MAX_ROOMS, points_at="rooms")
    PATH = block("Choose a path, numbered as in the map", MAX_PATHS, points_at="obstacles")
    PROP = block("Choose a prop to reveal or swap", Prop)
    DIE = block("Choose a die to keep or reroll", MAX_DICE)
    DICE = block("Have a carried Survivor roll one die more than this number", MAX_DICE)
    SLOT = block("Choose one of the Killer's planned cards, counted from the first", PLAN_SLOTS)
    ANSWER = block("Answer an offer or a demand", Answer)

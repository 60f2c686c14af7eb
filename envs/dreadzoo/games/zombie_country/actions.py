"""The actions. A *partner* is counted from the actor: partner 0 is the next seat."""

from dreadzoo.engine import Actions, block
from dreadzoo.games.zombie_country.state import (
    DEEDS,
    MAX_CARDS,
    MAX_ENEMY_HEALTH,
    MAX_OPTIONS,
    MAX_RECIPES,
    MAX_SYMBOLS,
    SEATS,
    SLOTS,
    Aim,
    Deed,
    Need,
    Route,
    Side,
)

_SPECIALS = (-1, -1, -1, -1, 0, 1)
_PARTNERS = (1, 2, 3)
_AIMS = (0, 1, 2, 3, 4, 4)
_HERE = (4, 4)
"""Which of the observed specials, survivors and sites the actions of a block are about."""


class Act(Actions):
    WAIT = block("Do nothing while another seat is asked")
    DONE = block("Pass, stop or refuse")
    OPTION = block("Choose this option of a special event", MAX_OPTIONS, points_at="options")
    PLAN = block(
        "Lay this card face down for next round", Deed, points_at="specials", entities=_SPECIALS
    )
    PERFORM = block("Perform this revealed card", Deed, points_at="specials", entities=_SPECIALS)
    CANCEL = block(
        "Pay stamina to cancel this revealed card", Deed, points_at="specials", entities=_SPECIALS
    )
    BUY = block(
        "Pay stamina to perform this card unplanned", Deed, points_at="specials", entities=_SPECIALS
    )
    GO = block("Move this way", Route, points_at="sites")
    STAND = block("End up on this side of the door", Side, points_at="sites", entities=_HERE)
    FISTS = block("Fight with fists")
    WIELD = block("Fight with the weapon in this hand slot", SLOTS, points_at="hand")
    TARGET_X = block("Attack a tier X enemy there", Aim, points_at="sites", entities=_AIMS)
    TARGET_Y = block("Attack a tier Y enemy there", Aim, points_at="sites", entities=_AIMS)
    TARGET_Z = block("Attack a tier Z enemy there", Aim, points_at="sites", entities=_AIMS)
    WOUNDED = block("Attack the enemy that has this many wounds", MAX_ENEMY_HEALTH)
    COORDINATE = block("Use Inventory to Coordinate there", Side, points_at="sites", entities=_HERE)
    CRAFT = block("Use Inventory to Craft there", Side, points_at="sites", entities=_HERE)
    SEARCH = block("Use Inventory to Search there", Side, points_at="sites", entities=_HERE)
    TAKE = block("Keep or pick up the item in this offer slot", SLOTS, points_at="offer")
    NEXT_PAGE = block("Look at the pile's next twelve items")
    DROP = block("Drop the item in this hand slot", SLOTS, points_at="hand")
    GIVE_TO = block(
        "Offer something to this partner", SEATS - 1, points_at="survivors", entities=_PARTNERS
    )
    INVITE = block(
        "Let this partner offer something", SEATS - 1, points_at="survivors", entities=_PARTNERS
    )
    GIVE = block("Offer the item in this hand slot", SLOTS, points_at="hand")
    ACCEPT = block("Accept the offered item", points_at="offer")
    RECIPE = block("Make this recipe of the pack", MAX_RECIPES, points_at="recipe_cards")
    SPEND = block("Spend the item in this hand slot as an ingredient", SLOTS, points_at="hand")
    CARD = block("Name this town card, as a goal or in a report", MAX_CARDS, points_at="town")
    INTEND = block("Say that you mean to plan this", Deed, points_at="specials", entities=_SPECIALS)
    ASK_FIRST = block(
        "Ask partner 0 to plan this", Deed, points_at="survivors", entities=[1] * DEEDS
    )
    ASK_SECOND = block(
        "Ask partner 1 to plan this", Deed, points_at="survivors", entities=[2] * DEEDS
    )
    ASK_THIRD = block(
        "Ask partner 2 to plan this", Deed, points_at="survivors", entities=[3] * DEEDS
    )
    NEED = block("Say that you need this", Need)
    WITHDRAW = block("Say that your goal is to withdraw")
    GOAL = block("Say that your goal is a card, named next")
    SHOW_PLAN = block("Show your plan for next round")
    SHOW_ITEMS = block("Show what you carry")
    REPORT = block("Tell what lies on this side of a card, named next", Side)
    SYMBOL = block("Say a symbol that has no set meaning", MAX_SYMBOLS)


FIRST_WORD = Act.INTEND.value
"""The actions from here on are messages."""

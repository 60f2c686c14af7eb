"""The actions. Several blocks serve more than one question."""

from dreadzoo.engine import Actions, block
from dreadzoo.games.touch_of_evil.vocabulary import (
    DESCRIBED_CARDS,
    ELDERS,
    MAX_EVENT_KINDS,
    MAX_GEAR_KINDS,
    MAX_HEROES,
    MAX_SERVICES,
    MAX_SLOTS,
    MAX_SPACES,
    MAX_TOWN_KINDS,
    NONE,
)


class Act(Actions):
    WAIT = block("Do nothing while another seat is asked")
    PASS = block("Play nothing, choose nobody, or finish choosing")
    YES = block("Accept")
    NO = block("Decline")
    SPACE = block("Move or escape to this space, or choose it", MAX_SPACES, points_at="spaces")
    DRAW = block("Draw the Event that a move roll of 1 allows")
    ENCOUNTER = block("Encounter the space")
    COLLECT = block("Collect the Investigation in the space")
    SEARCH = block("Advanced game: collect with a test of Spirit (0) or Cunning (1)", 2)
    HEAL = block("Pay to heal one Wound")
    PEEK = block("Pay to look at this Elder's Secrets", ELDERS, points_at="elders")
    BUY_LAIR = block("Buy a Lair card")
    BUY = block("Buy this Town Item", MAX_TOWN_KINDS, points_at="items")
    SERVICE = block("Use this service of the space", MAX_SERVICES, points_at="services")
    SWARM = block("Deal with the round Minion in the space")
    SHOWDOWN = block("Start a Showdown", points_at="lairs")
    GIVE = block("Give an Item or Ally to a companion")
    REQUEST = block("Ask a companion for an Item or Ally")
    END_TURN = block("End the turn")
    FIGHT = block("Go on to the fight round")
    ABILITY = block("Use the Hero's own ability", points_at="heroes")
    EVENT = block(
        "Play, keep, take back or discard this Event", MAX_EVENT_KINDS, points_at="events"
    )
    GEAR = block("Use, discard or trade this Item or Ally", MAX_GEAR_KINDS, points_at="items")
    ELDER = block("Choose this Elder, or use this Elder's ability", ELDERS, points_at="elders")
    SEND_HOME = block("Send this Elder home from the Hunting Party", ELDERS, points_at="elders")
    MILITIA = block("Attach the Militia to another Hero")
    HERO = block(
        "Choose the Hero this many seats to the left; 0 is oneself", MAX_HEROES, points_at="heroes"
    )
    TARGET = block(
        "Aim or re-roll dice at this Elder, or (6) at the main opponent",
        ELDERS + 1,
        points_at="elders",
        entities=[*range(ELDERS), NONE],
    )
    CARD = block(
        "Choose this card in play, or this effect to resolve next",
        MAX_SLOTS,
        points_at="cards",
        entities=[slot if slot < DESCRIBED_CARDS else NONE for slot in range(MAX_SLOTS)],
    )
    KEEP_LAIR = block("Keep the old (0) or the new (1) Lair card", 2, points_at="lairs")
    LOSE_INVESTIGATION = block("Give up one Investigation after a knock-out")

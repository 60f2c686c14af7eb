"""The judgements that the assisted observation adds to the facts."""

from typing import Annotated

from dreadzoo.engine import Array, Category, Float32, Group, Record
from dreadzoo.games.zombie_country.entities import SeenSite
from dreadzoo.games.zombie_country.heuristics.outlook import Chore
from dreadzoo.games.zombie_country.state import MAX_OPTIONS, MAX_RECIPES, SEATS, SLOTS, Route


class JudgedSite(Record):
    chore: Annotated[Array[Float32], Chore, Category()]
    """What an Inventory there would be for."""


class ExpectedSite(SeenSite):
    chore: Annotated[Array[Float32], Chore, Category()]
    """What an Inventory there would be for."""


class JudgedSites(Record):
    ahead: JudgedSite
    """The card ahead."""
    behind: JudgedSite
    """The card behind."""
    branch: JudgedSite
    """The card down the branch."""
    passage: JudgedSite
    """The card through the passage."""
    here: JudgedSite
    """The observer's card."""
    projected: ExpectedSite
    """The card to which this round's moves should lead."""
    beyond: ExpectedSite
    """The next one on the way."""


class JudgedSurvivor(Record):
    weapon: Float32
    """The rating of this round's weapon, once chosen, out of 16."""
    would_welcome_gift: Float32
    """In a Coordinate: the observer has something for it and has not yet offered."""


class JudgedItem(Record):
    rating: Float32
    """From a loaded weapon's accuracy, speed, reach, area and noise, out of 16."""
    worth: Float32
    """In a question about items: what it is worth to carry, out of 10."""
    suits: Float32
    """On offer and useful: 1 if it fits, one half if in place of lesser things. In hand: 1 if it
    is worth nothing, or is a gift; as an ingredient, its gain from -10 to 10."""


class JudgedSpecial(Record):
    worth: Float32
    """In planning: what its effects would do now, out of 4."""


class JudgedOption(Record):
    worth: Float32
    """What its effects would do, from -10 to 10."""


class Estimates(Record):
    wants_food: Annotated[Float32, Group("outlook")]
    """The observer should look for food."""
    retreating: Float32
    """It is time to withdraw."""
    hopeless: Float32
    """Something is lacking, and nothing is left to search."""
    goal_distance: Float32
    """Steps to the card worth heading for, out of 20."""
    way_now: Annotated[Array[Float32], Route, Category()]
    """The first step towards it."""
    way_next: Annotated[Array[Float32], Route, Category()]
    """The step from the projected card, where this round's moves lead, to the one beyond."""
    chore_left: Annotated[Array[Float32], Chore, Category()]
    """The chore on the projected card that this round will leave undone."""
    fists: Float32
    """The rating of the observer's fists, out of 16."""
    recipes: Annotated[Array[Float32], MAX_RECIPES]
    """For each recipe that can be made now: its gain, from -10 to 10; else 0."""
    specials: Annotated[Array[JudgedSpecial], 2]
    """The observer's special cards."""
    options: Annotated[Array[JudgedOption], MAX_OPTIONS]
    """The options of the special event being asked about."""
    sites: JudgedSites
    """The cards around the observer and on its way."""
    survivors: Annotated[Array[JudgedSurvivor], SEATS]
    """The observer, then the others in seat order."""
    hand: Annotated[Array[JudgedItem], SLOTS]
    """What the observer carries."""
    offer: Annotated[Array[JudgedItem], SLOTS]
    """The search draw, the open page of a pile, or a gift."""

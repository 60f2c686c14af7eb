"""What each interaction and prop does, for the look-up, the tooltips and the explanations."""

from dreadzoo.engine import counted
from dreadzoo.games.dead_by_daylight.content.schema import Pack
from dreadzoo.games.dead_by_daylight.vocabulary import Deed, Prop

PROP_USES = {
    Prop.GENERATOR: "Survivors repair it, and the Killer damages it.",
    Prop.GATE: "Once the gates are powered, Survivors open it to win.",
    Prop.CHEST: "A Survivor searches it for an item.",
    Prop.LOCKER: "A Survivor hides in it, and the Killer may search it.",
    Prop.CROW: "A Survivor startles it for a bonus turn; the Killer takes it for bloodpoints.",
    Prop.PALLET: "A Survivor drops it on a path, to block the Killer.",
    Prop.HOOK: "The Killer hangs Survivors on it; Survivors sabotage an empty one.",
    Prop.TOTEM: "Gives bloodpoints to a Survivor who cleanses it, or to the Killer.",
}


def deed_effects(pack: Pack) -> dict[Deed, str]:
    numbers = pack.numbers
    crow, totem, rescue = (
        counted(amount, "bloodpoint")
        for amount in (
            numbers.crow_bloodpoints,
            numbers.totem_bloodpoints,
            numbers.rescue_bloodpoints,
        )
    )
    return {
        Deed.SEARCH_CHEST: "The chest is removed, and the Survivor draws an item.",
        Deed.HIDE: "The Survivor cannot be attacked, and uses no perk or item, until they next "
        "move. The Killer may search the locker.",
        Deed.STARTLE_CROW: "The Survivor takes a bonus turn at once with a card from the hand, "
        f"and the Killer gains {crow}. The crow stays.",
        Deed.DROP_PALLET: "The pallet goes on an empty path of the room, where it stops the "
        "Killer once.",
        Deed.REPAIR: "A passed skill check adds 1 progress, or 2 on a great success. At "
        f"{numbers.generator_progress} the generator is completed.",
        Deed.OPEN_GATE: "A passed skill check adds 1 progress. At "
        f"{numbers.gate_progress} the gate opens, and the Survivors win.",
        Deed.SABOTAGE: "The Entity blocks the hook until Cleanup, or until another is sabotaged.",
        Deed.RESCUE: "The Survivor comes off the hook, which the Entity then blocks. The rescuer "
        f"gains {rescue}, and both may take a step.",
        Deed.CLEANSE: f"A passed skill check removes the hex totem and gives {totem}.",
        Deed.HEAL: "A passed skill check removes the wound of another Survivor in the room.",
        Deed.ATTACK: "A healthy Survivor in the room is wounded, and can be picked up from the "
        "next round on.",
        Deed.PICK_UP: "A Survivor who was wounded before this round goes straight on a free hook "
        "in the room. Without one they are carried, and roll to break free.",
        Deed.SEARCH_LOCKER: "The hidden Survivor rolls a die. On a failure they are picked up; "
        "otherwise the locker is removed.",
        Deed.TAKE_CROW: f"The crow is removed, and the Killer gains {crow}.",
        Deed.DAMAGE: "The generator loses all its progress.",
        Deed.VENERATE: f"The Killer gains {totem}. The hex totem stays.",
    }

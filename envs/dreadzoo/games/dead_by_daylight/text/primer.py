"""What a person needs to know before a first game."""

from dreadzoo.engine import Primer, counted
from dreadzoo.games.dead_by_daylight.content.schema import Pack
from dreadzoo.games.dead_by_daylight.options import Options


def primer(options: Options, pack: Pack) -> Primer:
    numbers = pack.numbers
    generators = counted(numbers.generators_to_power_gates, "generator")
    talk = "Each Survivor may first name a card aloud, truly or not; the Killer hears it. "
    return Primer(
        mode=f"{options.mode.title()}, {options.players} players",
        goal=[
            f"The Survivors win together: they complete {generators}, at "
            f"{numbers.generator_progress} progress each, and then bring one exit gate to "
            f"{numbers.gate_progress} progress.",
            f"The Killer wins when the sacrifice reaches {numbers.sacrifice_to_win}. It rises by 1 "
            "when a Survivor is first hooked, and by 1 for each hooked Survivor at every Cleanup.",
        ],
        losing=[
            f"All Survivors lose the moment that the sacrifice reaches {numbers.sacrifice_to_win}. "
            "A bear trap that catches a wounded Survivor adds to it too.",
            "The Killer loses the moment that an exit gate opens, even with Survivors on hooks.",
        ],
        round=[
            f"Planning. {talk * options.table_talk}Each Survivor who is not hooked sets one "
            "movement card face down, and the Killer sets two in order.",
            "Survivors' turns. Each shows their card, moves along a path of its kind, turns up one "
            "prop in the new room, and may interact once: repair, rescue, heal, search or hide.",
            "Killer's turns. The Killer moves and interacts once for each card, and may then buy "
            f"a third turn for {counted(numbers.bonus_turn_cost, 'bloodpoint')}.",
            "Cleanup. Hooked Survivors add to the sacrifice, all cards come back, and the next "
            "Survivor becomes first player.",
        ],
        notes=[
            "A card with no path of its kind out of the room wastes the turn. Walls stop "
            "Survivors, pallets stop the Killer, and Vault paths run one way.",
            "To hook someone, the Killer wounds them, picks them up in a later round, and carries "
            "them to a free hook. A teammate can heal them, or rescue them from the hook.",
            "Repairs, gates and healing take a skill check: on one die, 0 fails and 1 to 5 "
            "succeed. Each failure gives the Killer 1 bloodpoint.",
            "Bloodpoints pay for perks. Each perk works once a round, and you are asked when one "
            "of yours can be used.",
            *_mode_notes(options, pack),
        ],
    )


def _mode_notes(options: Options, pack: Pack) -> list[str]:
    drawn = counted(pack.numbers.bloodweb_draw, "perk card")
    notes = {
        f"Before the first round, each character draws {drawn} and may cover printed perks "
        "with them.": options.mode == "bloodweb",
        "Before the first round, each character may cover printed perks with any cards left in "
        "their side's deck.": options.mode == "devout",
        "One player controls two Survivors, who share one hand.": options.players == 4,
        "Each Survivor player controls two Survivors, who share one hand.": options.players == 3,
    }
    return [note for note, holds in notes.items() if holds]

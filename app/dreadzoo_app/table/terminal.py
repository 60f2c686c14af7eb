"""The table in text."""

from pathlib import Path

from dreadzoo.engine.content.files import write_atomically
from dreadzoo.engine.drawing.lettering import printable
from dreadzoo.engine.drawing.sight import SPECTATOR
from dreadzoo.replays.stored import encode
from dreadzoo_app.table.reference import reference
from dreadzoo_app.table.sitting import Sitting

_HELP = "Type a number, h for a hint, ? WORD to look up a card, or q to end the game."


def _say(text: str = "") -> None:
    print(printable(text))


def _read(prompt: str) -> str | None:
    """A line, or None once there is no more input."""
    try:
        return input(prompt).strip()
    except (EOFError, KeyboardInterrupt):
        _say()
        return None


def play_in_terminal(sitting: Sitting) -> None:
    told: dict[str, int] = {}
    _say(_HELP)
    while True:
        sight, log = sitting.sight(), sitting.log
        _say(f"\n== {sight.game.title}: {sight.viewer} ==")
        for line in log[told.get(sitting.viewer, 0) :]:
            _say(f"> {line.text}" if line.chosen else f"- {line.text}")
        told[sitting.viewer] = len(log)
        if sitting.viewer != SPECTATOR:
            _say(f"\n{sight.game.describe(sight.known)}")
        _say(f"\n{sight.headline()}")
        if sitting.ended:
            break
        if (action := _choose(sitting)) is None:
            sitting.stop()
        else:
            sitting.move(sitting.turn, action)
    _offer_replay(sitting)


def _choose(sitting: Sitting) -> int | None:
    """The action that the user picks, or None to end the game."""
    choices = sitting.choices()
    numbered = {str(number): action for number, action in enumerate(choices, 1)}
    for number, action in numbered.items():
        _say(f"{number:>3}. {choices[action]}")
    while (answer := _read("Your choice: ")) is not None and answer.lower() != "q":
        if answer in numbered or (not answer and len(choices) == 1):
            return numbered[answer or "1"]
        if answer.lower() == "h" and sitting.viewer != SPECTATOR:
            bot, odds = sitting.hint()
            _say(f"{bot} would play:")
            for number, action in sorted(numbered.items(), key=lambda pair: -odds[pair[1]]):
                if odds[action] >= 0.005:
                    _say(f"{number:>3}. {choices[action]} ({odds[action]:.0%})")
        elif answer.startswith("?"):
            _look_up(sitting, answer[1:].strip())
        else:
            _say(f"{answer!r} is not a number from 1 to {len(choices)}. {_HELP}")
    return None


def _look_up(sitting: Sitting, word: str) -> None:
    entries = reference(sitting.variant)
    found = [entry for entry in entries if word.casefold() in entry["name"].casefold()]
    for entry in found:
        _say(f"{entry['name']} ({entry['group']}): {entry['text']}")
    if not found:
        _say(f"Nothing has {word!r} in its name.")


def _offer_replay(sitting: Sitting) -> None:
    while name := _read("Save the replay as (Enter for none): "):
        try:
            if Path(name).expanduser().exists():
                raise FileExistsError("a file of that name exists")
            write_atomically(Path(name).expanduser(), encode(sitting.replay()._data))
        except (OSError, ValueError, RuntimeError) as error:
            _say(f"Cannot save it as {name}: {error}")
        else:
            _say(f"Saved. To watch it: dreadzoo replay {name}")
            return

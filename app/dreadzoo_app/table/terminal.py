"""The table in text."""

import time
from contextlib import closing
from pathlib import Path

from dreadzoo import list_games
from dreadzoo.engine.content.files import write_atomically
from dreadzoo.engine.core.lessons import primer_of, primer_text
from dreadzoo.engine.drawing.lettering import printable
from dreadzoo.engine.drawing.sight import SPECTATOR
from dreadzoo.replays.stored import encode
from dreadzoo_app.table.game import SPANS, Span, TableGame
from dreadzoo_app.table.lobby import Lobby
from dreadzoo_app.table.reference import look_up
from dreadzoo_app.table.room import Listed, Room

_HELP = (
    "Type a number, h for a hint, ? WORD to look a word up, p for the primer, f to fold or unfold "
    "the others' turns, q to leave, or end to end the game."
)
_SPAN_KEYS: dict[Span, str] = {"round": "r", "game": "g"}


def _say(text: str = "") -> None:
    print(printable(text))


def _read(prompt: str) -> str | None:
    """A line, or None once there is no more input."""
    try:
        return input(prompt).strip()
    except (EOFError, KeyboardInterrupt):
        _say()
        return None


def play_in_terminal(lobby: Lobby) -> None:
    with closing(Room(lobby)) as room:
        if (key := _pick_game(lobby, room)) is None:
            return
        with room.use(key) as game:
            _Terminal(game).play()
            if lobby.saves is None and not game.ended:
                game.stop()
                _say(game.sight().headline())
            if game.ended:
                _offer_replay(game)
            elif "save" not in game.notices:
                _say("The game is saved. `dreadzoo play` offers it again.")


def _pick_game(lobby: Lobby, room: Room) -> str | None:
    """The key of a saved game or a new one. A seed or a position asks for a new one."""
    listing = room.listing()
    for listed in listing:
        if listed.fault:
            _say(f"Warning: {listed.fault}")
    waiting = {
        str(number): listed
        for number, listed in enumerate((each for each in listing if _waits(each, lobby)), 1)
    }
    while waiting and lobby.seed is None and lobby.position is None:
        _say("Saved games:")
        for number, (_, played, summary, _) in waiting.items():
            assert summary
            when = time.strftime("%Y-%m-%d %H:%M", time.localtime(played))
            _say(f"{number:>3}. {summary.title} · {summary.about} · {when}")
        answer = _read("Type a number to go on, d NUMBER to discard, or Enter for a new game: ")
        if answer is None or answer.lower() == "q":
            return None
        if not answer:
            break
        try:
            if answer in waiting:
                with room.use(waiting[answer].key):
                    return waiting[answer].key
            if answer[0] in "dD" and (number := answer[1:].strip()) in waiting:
                room.discard(waiting[number].key)
                del waiting[number]
            else:
                _say(f"{answer!r} is not one of these games.")
        except (ValueError, OSError) as error:
            _say(f"Error: {error}")
    if lobby.game is None:
        raise ValueError(f"name the game to play; choose from: {', '.join(list_games())}")
    players = lobby.line_up(lobby.game, lobby.setup(lobby.game, {}))
    return room.add(lobby.deal(lobby.game, {}, players, lobby.seed))


def _waits(listed: Listed, lobby: Lobby) -> bool:
    summary = listed.summary
    return summary is not None and not summary.ended and lobby.game in (None, summary.game)


class _Terminal:
    def __init__(self, game: TableGame) -> None:
        self._game, self._variant = game, game.variant
        self._folded = False

    def play(self) -> None:
        """Until the game ends or the user leaves."""
        self._show_primer()
        _say(f"\n{_HELP}")
        self._show_table()
        while not self._game.ended and self._ask():
            self._show_table()

    def _show_primer(self) -> None:
        _say(primer_text(self._variant.game, self._variant.options, self._variant.pack))

    def _show_log(self) -> None:
        log = self._game.log
        for section in log.sections(log.fresh):
            title, lines = section.heading.title, section.lines.values()
            if section.heading.round:
                _say(f"-- {title} --")
            elif section.others and self._folded:
                _say(f"{title} ({len(lines)} folded)")
                continue
            elif title:
                _say(title)
            for line in lines:
                _say(f"  {'-' if line.kind == 'event' else '>'} {line.text}")

    def _show_table(self) -> None:
        game, sight, variant = self._game, self._game.sight(), self._variant
        mode = primer_of(variant.game, variant.options, variant.pack).mode
        _say(f"\n== {' · '.join(filter(None, (sight.game.title, mode, sight.viewer)))} ==")
        self._show_log()
        description = "" if game.viewer == SPECTATOR else sight.game.describe(sight.known)
        warnings = [f"Warning: {notice}" for notice in game.notices.values()]
        for part in filter(None, (description, str(sight.status()), *warnings, sight.headline())):
            _say(f"\n{part}")

    def _show_choices(self, numbered: dict[str, int]) -> None:
        game, sight, labels = self._game, self._game.sight(), self._game.choices()
        for number, action in numbered.items():
            _say(f"{number:>3}. {labels[action]}")
            if action in sight.legal:
                explanation = sight.explain(action)
                _say(f"     {'Warning: ' if explanation.warning else ''}{explanation}")
        if answer := game.standing_answer():
            for span in game.spans():
                _say(f"{_SPAN_KEYS[span]:>3}. {answer.title}: {SPANS[span]}")
        if held := game.standing[game.viewer]:
            answers = "; ".join(f"{title}: {SPANS[span]}" for title, span in held.items())
            _say(f"  w. Withdraw your standing answers ({answers})")

    def _ask(self) -> bool:
        """Carry out one command that changes the table. False if the user leaves instead."""
        game = self._game
        numbered = {str(number): action for number, action in enumerate(game.choices(), 1)}
        self._show_choices(numbered)
        standing = game.standing_answer()
        spans = {_SPAN_KEYS[span]: span for span in game.spans()}
        while (typed := _read("Your choice: ")) is not None and (answer := typed.lower()) != "q":
            if answer in numbered or (not answer and len(numbered) == 1):
                game.move(game.turn, numbered[answer or "1"])
            elif standing and answer in spans:
                game.move(game.turn, standing.action, spans[answer])
            elif answer == "end":
                game.stop()
            elif answer == "f":
                self._folded = not self._folded
            else:
                self._answer(typed, numbered)
                continue
            return True
        return False

    def _answer(self, typed: str, numbered: dict[str, int]) -> None:
        game, command = self._game, typed.lower()
        if command == "h" and game.sight().legal:
            self._show_hint(numbered)
        elif command == "p":
            self._show_primer()
        elif command == "w" and (held := list(game.standing[game.viewer])):
            for title in held:
                game.withdraw(title)
            _say("You will be asked again.")
        elif typed.startswith("?"):
            self._look_up(typed[1:].strip())
        else:
            _say(f"{typed!r} is not a number from 1 to {len(numbered)}. {_HELP}")

    def _show_hint(self, numbered: dict[str, int]) -> None:
        probabilities, labels = self._game.hint(), self._game.choices()
        _say(f"Hint: {self._game.roster.adviser.title} would play")
        for number, action in sorted(numbered.items(), key=lambda pair: -probabilities[pair[1]]):
            if probabilities[action] >= 0.005:
                _say(f"{number:>3}. {labels[action]} ({probabilities[action]:.0%})")

    def _look_up(self, words: str) -> None:
        found = look_up(self._variant, words)
        for term in found:
            _say(f"{term.name} ({term.group}): {term.text}")
        if not found:
            _say(f"The look-up has nothing for {words!r}.")


def _offer_replay(game: TableGame) -> None:
    while name := _read("Save the replay as (Enter for none): "):
        try:
            if Path(name).expanduser().exists():
                raise FileExistsError("a file of that name exists")
            write_atomically(Path(name).expanduser(), encode(game.replay().data))
        except (OSError, ValueError, RuntimeError) as error:
            _say(f"Cannot save it as {name}: {error}")
        else:
            _say(f"Saved. To watch it: dreadzoo replay {name}")
            return

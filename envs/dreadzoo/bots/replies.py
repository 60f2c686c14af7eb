"""Finding the move in a language model's reply."""

import re
from collections.abc import Sequence
from typing import NamedTuple


class Move(NamedTuple):
    action: int
    name: str
    label: str


_THOUGHTS = re.compile(r"(?is)\A.*</think(?:ing)?>|<think(?:ing)?>.*")
_MARKED = re.compile(
    r"""(?ix)
    <(?:answer|move|action)>\s*([^<]+)</
    | \\boxed\s*\{(?:\\\w+\{)?([^}]+)
    | "(?:answer|move|action|choice)"\s*:\s*("[^"]*"|[^,}\n]+)
    | (?<![\w.])(?:answer|move|action|choice)[*_\ ]{0,4}(?::|=|\ is:)[*_]*\s*([^\n]+)
    | (?<![\w.])final\ (?:answer|move|action|choice)\ is\b[*_]*\s*([^\n]+)
    """
)
_SAID = re.compile(r"(?i)(?<![\w.])(?:answer|move|action|choice)[*_ ]{0,4} is\b[*_]*\s*([^\n]+)")
_NUMBER = r"([0-9]+)(?!\w|[.,][0-9])"
_LEADING_NUMBER = re.compile(
    rf"(?i)(?:[\s*_`\"'(\[#<>$]|- )*(?:(?:move|action|option) #?)?{_NUMBER}"
)
_CHOSEN_NUMBER = re.compile(
    rf"(?i)\b(?:choose|pick|play|select|go with|move|action|option|number)[ *`\"'(\[#]+{_NUMBER}"
    r"(?! [a-z])"
)
_DOUBT = re.compile(r"(?i)\b(?:not|never|cannot|avoid|or)\b|n['\u2019]t\b|\?")


def read_move(reply: str, moves: Sequence[Move]) -> int | None:
    """The action that a reply settles on, or None if it names none, several or an illegal one.

    A marked answer counts first, such as "Move: 3", JSON or `<answer>`. Then come prose such
    as "the answer is 3", the last line and the first.
    """
    text = _THOUGHTS.sub("", reply)
    lines = [line for line in text.splitlines() if _words(line) and not line.startswith("```")]
    opening = text.strip().lower()
    echoed = [move for move in moves if opening.startswith(f"{move.action} {move.name}:")]
    if echoed and len(lines) == 1:
        return echoed[0].action
    marked = ["".join(groups) for groups in _MARKED.findall(text)] or _SAID.findall(text)
    if len(lines) > 1 and not marked and all(map(_LEADING_NUMBER.match, lines[-2:])):
        return None  # It only lists the moves.
    for part in marked[-1:] + lines[-1:] if marked else lines[-1:] + lines[:1]:
        if named := _named(part, moves):
            chosen = [move.action for move in moves if named == {str(move.action)}]
            return chosen[0] if chosen else None
    return None


def _named(text: str, moves: Sequence[Move]) -> set[str]:
    """The numbers, legal or not, of the moves that one line names."""
    if number := _LEADING_NUMBER.match(text):
        rest, own = text[number.end() :], number[1].lstrip("0") or "0"
        if not _words(rest):
            return {own}
        if called := _called(rest.partition(":")[0], moves) or _called(rest, moves):
            return {own} if own in called else called | {own}
        if any(own == str(move.action) for move in _opening(rest, moves)):
            return {own}
        if re.match(r"[*_`\"']*(?:[.:)\]]|,? [-(\u2013\u2014]|,? (?:as|because|since) )", rest):
            return {own} | {str(move.action) for move in _opening(rest, moves)[:1]}
    if called := _called(text, moves):
        return called
    named, rest = set(_CHOSEN_NUMBER.findall(text)), f" {_words(text)} "
    phrases = {phrase for move in moves for phrase in _phrases(move)}
    for phrase in sorted(phrases, key=lambda each: (-len(each), each)):
        if f" {phrase} " in rest:
            named |= _called(phrase, moves)
            rest = rest.replace(f" {phrase} ", " | ")
    return set() if _DOUBT.search(text) else named


def _called(text: str, moves: Sequence[Move]) -> set[str]:
    words = _words(text)
    return {str(move.action) for move in moves if words in _phrases(move)}


def _opening(text: str, moves: Sequence[Move]) -> list[Move]:
    """The moves whose name or label the text begins with."""
    words = f"{_words(text)} "
    return [move for move in moves if any(words.startswith(f"{p} ") for p in _phrases(move))]


def _phrases(move: Move) -> list[str]:
    """A bare number is always a move's number, and never its label."""
    return [words for words in (_words(move.name), _words(move.label)) if words.strip("0123456789")]


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))

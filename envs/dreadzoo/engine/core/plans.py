"""Moves that seats choose in secret, and that take effect later."""

from dataclasses import dataclass

from dreadzoo.engine.compiler.translation import Rule

PLANNING = -1
"""In place of a guess, while the seats are still choosing."""


@dataclass(frozen=True, kw_only=True)
class Plans:
    """How to guess at such moves: a bot plays the planning again in a world, and what it chose
    there is laid into later worlds. A guess is one number above 0."""

    take_back: Rule
    """`(state, content)`: while the seats plan, undo their secret choices and drop the question."""
    read: Rule
    """`(state, content)`: all seats' plans as a guess, or `PLANNING`."""
    write: Rule
    """`(state, content, seat, guess)`: give the other seats the guess's plans, as far as these
    agree with what `seat` knows. The guess may be 0, or left from an earlier round."""

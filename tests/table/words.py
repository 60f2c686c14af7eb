"""Finding the words on a page that its look-up does not explain."""

import re

PLAIN = """
a about after again against all alone already an and another any anyone are as at away back be
been before behind below beside between both but by can cannot could did do does down each either
else empty enough even ever every everyone far few first five for four from further get give go
goes has have here how i if in instead into is it its just keep last lay leave left less let lie
lies look make may me mean more most much must my near new next no nobody none nor not nothing now
of off on once one only onto or other others our out over own per please put same say says second
see sees shall should show shows since so some something still such take than that the their them
then there these they third this those three through to too two under until up upon us use used
was we were what when where which while who whom will with within without yes yet you your yours
yourself accept agree ask buy choose cost costs end find finish gain lose offer pass pay play
refuse start stay stop wait north east south west spectator hand card player round turn game
"""
"""Everyday words. A game adds its own as `PLAIN` in tests/games/<game>/shown.py."""

_WORD = re.compile(r"[^\W\d_]{3,}")
"""Shorter ones are the initials on pieces."""


def _words(text):
    return _WORD.findall(text.casefold())


def _forms(word):
    stem = word.removesuffix("e")
    return {word, f"{word}s", f"{word}es", f"{stem}ed", f"{stem}ing", f"{word[:-1]}ies"}


class Vocabulary:
    def __init__(self, terms, plain=""):
        self._names = {name for term in terms for name in (term.name, *term.also)}
        words = _words(" ".join([*self._names, PLAIN, plain]))
        self._known = {form for word in words for form in _forms(word)}

    def unexplained(self, text):
        """Words in brackets quote a card's text, and are left out."""
        while (shorter := re.sub(r"\([^()]*\)", "", text)) != text:
            text = shorter
        return set(_words(text)) - self._known

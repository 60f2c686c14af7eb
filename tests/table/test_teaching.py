"""Each game's teaching, over whole games at every table."""

import re
from collections import Counter
from dataclasses import replace

import pytest

import dreadzoo
import kuhn_poker
from dreadzoo.engine import NOBODY, Heading, Teaching, Term
from dreadzoo.engine.core.lessons import ending_of, explanation_of, primer_of, primer_text
from dreadzoo.engine.core.registry import find_game
from dreadzoo.engine.drawing.picture import board
from dreadzoo.engine.drawing.sight import Sight
from dreadzoo.engine.runtime.variant import make_variant
from dreadzoo_app.table.reference import terms_of
from tests.contract.variants import GAMES, every_game
from tests.drawing.reading import SHIPPED, at_every_table, labels, moments, shown_of, spectator
from tests.support.play import positions
from tests.table.words import Vocabulary

IDS = r"\w+_\w+|\b[A-Z]{2,3}-[RE]?\d+\b"
"""An id of the code or the pack, or of a rule."""


def needs(game, part):
    if getattr(find_game(game).teaching, part) is None:
        pytest.skip(f"{game} has no {part}")


def assert_sentences(*texts):
    for text in texts:
        assert re.fullmatch(r"""(?s)[^a-z\s].*[.?!][")]?""", text), f"not a sentence: {text!r}"
        assert not re.findall(IDS, text), text


@at_every_table(GAMES)
def test_the_primer_gives_the_goal_the_ways_to_lose_and_a_round(game, options):
    needs(game, "primer")
    variant = make_variant(game, options)
    primer = primer_of(variant.game, variant.options, variant.pack)
    assert primer.mode and primer.goal and primer.losing and len(primer.round) >= 2
    lines = [*primer.goal, *primer.losing, *primer.round, *primer.notes]
    assert_sentences(*lines)
    text = dreadzoo.primer(game, **options)
    assert text.startswith(f"{variant.game.title}: {primer.mode}\n")
    assert all(f"- {line}" in text for line in lines)
    assert len(text.split()) <= 600, "a primer is read before the first move"


@every_game
def test_no_option_is_described_by_an_id(game):
    needs(game, "primer")
    for option in find_game(game).options.model_fields.values():
        assert not re.findall(r"\b[A-Z]{2,3}-[RE]?\d+\b", option.description or "")


@at_every_table(GAMES)
def test_every_choice_has_its_own_label_and_an_explanation(game, options):
    needs(game, "explain")
    for seed in range(3):
        bot = "random" if seed else "scripted"
        for position, _ in positions(game, options, bot, seed, limit=600):
            sight = Sight.of(position.view())
            said = Counter(map(sight.label, sight.legal))
            assert [label for label, count in said.items() if count > 1] == [], sight.prompt
            for action in sight.legal:
                effect, cost, warning = sight.explain(action)
                assert_sentences(effect, *filter(None, (cost, warning)))
                assert effect.removesuffix(".") != sight.label(action)
            if answer := find_game(game).teaching.standing_answer:
                given = answer(sight.known, sight.legal)
                assert given is None or (given.title and given.action in sight.legal)


@at_every_table(GAMES)
def test_the_look_up_explains_every_word_on_the_board_and_in_the_choices(game, options):
    needs(game, "glossary")
    terms = terms_of(make_variant(game, options))
    assert not re.findall(IDS, " ".join(f"{t.group} {t.name} {t.text}" for t in terms))
    twice = [name for name, count in Counter(term[:2] for term in terms).items() if count > 1]
    assert twice == []
    vocabulary, missing = Vocabulary(terms, getattr(shown_of(game), "PLAIN", "")), {}
    for position in moments(game, options, every=10):
        sight = Sight.of(position.view(position.agent or position.agents[0]))
        texts = [*map(sight.label, sight.legal), *(track.name for track in sight.status().tracks)]
        if game in SHIPPED:
            canvas = board(sight)
            texts += [*labels(canvas), *(spot.title for spot in canvas.spots)]
        missing |= {word: text for text in set(texts) for word in vocabulary.unexplained(text)}
    assert not missing, "\n".join(f"{word}, in {text!r}" for word, text in sorted(missing.items()))


def test_a_word_without_an_entry_is_noticed():
    vocabulary = Vocabulary([Term("Props", "Hex totem", "A prop.", ["cleanse"])])
    assert vocabulary.unexplained("JP cleansed 2 hex totems (as the Trapper saw)") == set()
    assert vocabulary.unexplained("Go to the Alley, a dark echo") == {"alley", "dark", "echo"}


@at_every_table(GAMES)
def test_the_status_and_the_ending_are_told_to_every_viewer(game, options):
    needs(game, "status")
    needs(game, "ending")
    tracks, endings = set(), 0
    for position in moments(game, options, every=25):
        for sight in [spectator(position), *(Sight.of(position.view(a)) for a in position.agents)]:
            status = sight.status()
            assert status.tracks
            assert_sentences(status.goal, *(track.meaning for track in status.tracks))
            assert all(0 <= track.value <= track.limit > 0 for track in status.tracks), status
            tracks.add(tuple(track.value for track in status.tracks))
            if position.done:
                assert_sentences(why := ending_of(sight.game, sight.known))
                assert sight.headline().startswith(f"Game over. {why} ")
                endings += 1
    assert endings and len(tracks) > 1


@at_every_table(SHIPPED)
def test_the_log_marks_rounds_and_turns(game, options):
    needs(game, "heading")
    headings = []
    for position, _ in positions(game, options, "scripted", limit=600):
        for sight in (spectator(position), Sight.of(position.view(position.agents[0]))):
            story = sight.story()
            assert [part for part in story if isinstance(part, str)] == sight.events()
        headings += [part for part in story if isinstance(part, Heading)]
    assert len({heading.title for heading in headings if heading.round}) >= 2
    assert not re.findall(IDS, " ".join(heading.title for heading in headings))
    if len(position.agents) > 1:
        assert len({heading.seat for heading in headings} - {NOBODY}) > 1


def taught(sight):
    choices = [(sight.label(action), sight.explain(action)) for action in sight.legal]
    return choices, sight.status(), sight.story(), sight.headline(), sight.standing_answer()


@at_every_table(GAMES)
def test_teaching_tells_no_secret(game, options):
    for number, position in enumerate(moments(game, options, every=25, seeds=[1])):
        agent = position.agent or position.agents[0]
        other = position.resample(agent, seed=number)
        assert taught(Sight.of(other.view(agent))) == taught(Sight.of(position.view(agent)))
        assert taught(spectator(other)) == taught(spectator(position))


def test_a_game_without_teaching_is_explained_by_its_actions():
    game, variant = replace(kuhn_poker.GAME, teaching=Teaching()), make_variant("kuhn_poker", {})
    assert primer_text(game, variant.options, variant.pack) == (
        "Kuhn poker\n\nGood to know\n- Pass: Check, or fold after a bet.\n- Bet: Bet, or call."
    )
    assert str(explanation_of(game, None, kuhn_poker.Act.BET)) == "Bet, or call."


def test_a_slip_in_the_teaching_is_named():
    with pytest.raises(TypeError, match=r"teaching.explain of kuhn_poker must be a function of"):
        replace(kuhn_poker.GAME, teaching=Teaching(explain=kuhn_poker.ending))
    with pytest.raises(TypeError, match="teaching of kuhn_poker must be a Teaching"):
        replace(kuhn_poker.GAME, teaching=kuhn_poker.primer)

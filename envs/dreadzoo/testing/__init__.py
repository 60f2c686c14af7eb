"""The contract suite: what every game promises, as checks that a game of your own can be put to."""

from collections.abc import Callable
from typing import Any

from dreadzoo.testing import batches, leaks, rules

Check = Callable[[str, dict[str, Any], str], None]
"""`(game, options, bot)`: raises AssertionError. The bot steers the games that it looks at."""

CHECKS: dict[str, Check] = {
    "pettingzoo_api_and_seeding": rules.check_pettingzoo,
    "the_mask_is_exactly_the_legal_actions": rules.check_masks,
    "games_keep_their_invariants": rules.check_invariants,
    "observations_stay_in_range_and_tell_questions_apart": rules.check_observations,
    "uncompiled_compiled_aec_and_batch_agree": rules.check_interfaces_agree,
    "a_saved_position_opens_and_goes_on_alike": rules.check_saving,
    "copies_are_independent_and_continue_identically": rules.check_copies,
    "resampling_keeps_knowledge_and_forgets_the_rest": leaks.check_resampling,
    "who_is_asked_depends_on_public_facts": leaks.check_next_asked_is_public,
    "a_view_batch_shows_no_secret": leaks.check_view_batches,
    "each_row_equals_a_single_game": batches.check_rows,
    "each_row_of_a_position_batch_equals_a_position": batches.check_position_batches,
    "sparse_equals_dense_in_every_selection": batches.check_selections,
    "threads_do_not_change_the_games": batches.check_threads,
}


def check_game(game: str, **options: Any) -> None:
    """Run all of `CHECKS` on a registered game, under random and under scripted play.

    Raises an AssertionError that names each check that failed.
    """
    failures: dict[str, AssertionError] = {}
    for name, check in CHECKS.items():
        try:
            for bot in ("random", "scripted"):
                check(game, options, bot)
        except AssertionError as error:
            failures[name] = error
    if failures:
        lines = (f"\n- {name.replace('_', ' ')}: {error}" for name, error in failures.items())
        raise AssertionError(f"{game} breaks the contract:{''.join(lines)}") from next(
            iter(failures.values())
        )


__all__ = ["CHECKS", "check_game"]

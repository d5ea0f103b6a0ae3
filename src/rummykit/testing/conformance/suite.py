"""Running the suite."""

from random import Random

from rummykit.definition import Variant
from rummykit.play import Game
from rummykit.play.round.rules_key import play_of
from rummykit.play.round.shuffler import checked_seed
from rummykit.testing.arguments import check_at_least, check_is_variant
from rummykit.testing.conformance.definition import check_export, check_shapes
from rummykit.testing.conformance.failures import reproduced_by
from rummykit.testing.conformance.match import MatchCheck
from rummykit.testing.conformance.melds import check_melds
from rummykit.testing.conformance.messages import Proofreader
from rummykit.testing.conformance.report import Report, Tally
from rummykit.testing.conformance.unlisted import check_unlisted


def check_variant(
    variant: Variant, *, rounds: int = 5, players: int | None = None, seed: int = 0
) -> Report:
    """Check a variant's melds, scores and files, and play it under every check of the engine.

    It plays `rounds` rounds at each number of players, or only at `players`. The same seed plays
    the same games. Raises `ConformanceError` at the first property that does not hold.
    """
    check_is_variant(variant)
    rounds = check_at_least("rounds", rounds, 1)
    seed = checked_seed(check_at_least("seed", seed, 0))
    counts = variant.play.players.allowed if variant.play else ()
    if players is not None:
        sides = play_of(variant).players.sides(players)
        counts = (sum(map(len, sides)),)
    with reproduced_by(f"check_variant(variant, seed={seed})"):
        rng = Random(seed)
        check_shapes(variant, rng)
        check_export(variant)
        melds = check_melds(variant, Proofreader(), rng)
    tally = Tally()
    for count in counts:
        played = 0
        while played < rounds:
            # With the most players, the others can most often go on after a resignation.
            interrupts = count == counts[-1]
            game = _check_match(variant, count, rounds - played, seed + played, tally, interrupts)
            played += len(game.results)
    return tally.report(melds)


def _check_match(
    variant: Variant, players: int, rounds: int, seed: int, tally: Tally, interrupts: bool
) -> Game:
    """A match depends on its own seed alone, so that a failure can be reached again directly."""
    with reproduced_by(f"check_variant(variant, rounds={rounds}, players={players}, seed={seed})"):
        game = MatchCheck(Game.start(variant, players, seed=seed), seed, tally).run(rounds)
        if interrupts:
            check_unlisted(game, seed)
    return game

"""Rewards. A side gets its own merit less the mean of its rivals', so the sides' sum is nothing."""

from collections.abc import Mapping

from rummykit.play import Game, RoundResult


def for_winning(winners: tuple[int, ...], sides: int) -> dict[int, float]:
    """Return each side's reward. A lone winner gets 1, and a draw gives nobody anything."""
    return _margins({side: 1 if side in winners else 0 for side in range(sides)})


def for_round(result: RoundResult, worth: float) -> dict[int, float]:
    """Return the reward of each side that took part, where one point has this worth.

    A side that is out of the match is left out. Its score of 0 would be the best in some games.
    """
    shown = {hand.seat % len(result.scores) for hand in result.hands}
    scores = enumerate(result.scores)
    return _margins({side: own.total * worth for side, own in scores if own.items or side in shown})


def for_final_bonuses(game: Game, worth: float) -> dict[int, float]:
    """Return each side's reward for what the final sheet adds to its first line, the rounds."""
    bonuses = [sum(item.points for item in sheet.items[1:]) for sheet in game.final_sheet]
    return _margins({side: points * worth for side, points in enumerate(bonuses)})


def _margins(merits: Mapping[int, float]) -> dict[int, float]:
    total, rivals = sum(merits.values()), len(merits) - 1
    if rivals < 1:
        return {}
    return {side: own - (total - own) / rivals for side, own in merits.items()}

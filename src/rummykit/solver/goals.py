"""What a search aims at, folded into one number to make as small as possible."""

from typing import Literal, NamedTuple, TypeAlias

from rummykit.cards import MOST_CARDS, Ids
from rummykit.scoring import ScoreTable

Goal: TypeAlias = Literal["points", "cards", "deadwood"]


class Weights(NamedTuple):
    """The cost of leaving each card loose, and of each point that a meld falls short by."""

    loose: Ids
    point: int


def goal_weights(table: ScoreTable, credits: Ids) -> dict[Goal, Weights]:
    """Weigh each goal's first aim so heavily that the later ones only break ties."""
    best_bonus = max((bonus.points for bonus in table.bonuses), default=0)
    heavy = 4 * MOST_CARDS * (max(table.values) + max(credits) + best_bonus + 1)
    cards = list(zip(table.values, credits, strict=True))
    return {
        "points": Weights(tuple((value + credit) * heavy + 1 for value, credit in cards), heavy),
        "cards": Weights(tuple(heavy + value + credit for value, credit in cards), 1),
        "deadwood": Weights(
            tuple((value * heavy + 1) * heavy + credit for value, credit in cards), 1
        ),
    }

"""Where the player's cards would lie, if the steps that are set aside had been played."""

from typing import NamedTuple

import rummykit as rk
from rummykit.cli.terminal.staging import StagedMove
from rummykit.definition import compiled_of
from rummykit.play.view import trial_of


class Preview(NamedTuple):
    """The hand, the melds that the player adds to, and how many cards have left the pile."""

    hand: tuple[rk.Card, ...]
    melds: tuple[rk.Meld, ...]
    taken: int


def preview(stage: StagedMove) -> Preview:
    """Move the cards as the steps say. The library has found no fault in any one of them."""
    judge = compiled_of(stage.view.rules).judge
    hand, melds, taken = trial_of(stage.view).spread(stage.move if stage.steps else None)
    return Preview(judge.index.to_cards(hand), tuple(map(judge.to_meld, melds)), len(taken))


def sorted_hand(rules: rk.Variant, hand: tuple[rk.Card, ...]) -> rk.Arrangement:
    """Group a hand by what counts in this game."""
    facts = compiled_of(rules).facts
    if facts.knock:
        return rules.arrange(hand, goal="deadwood")
    return rules.arrange(hand, goal="points" if facts.table else "cards")


def unread(cards: tuple[rk.Card, ...]) -> rk.Meld:
    """Stand in for cards that are no meld yet."""
    return rk.Meld("", cards, (None,) * len(cards))

"""Reasons for moves. Each is checked against the position before it is given."""

from collections.abc import Mapping

from rummykit.bots.patterns import patterns_of
from rummykit.bots.situation import Situation, best
from rummykit.cards import without
from rummykit.play.additions import Step
from rummykit.solver.goals import Goal
from rummykit.wording import counted, listed


def why_let_go(at: Situation, card: int, goal: Goal = "cards") -> str:
    """Say why a card can be passed or discarded."""
    name, value, rest = at.name(card), at.values[card], without(at.hand, [card])
    if not rest:
        return f"{name} is your last card."
    loose, patterns = at.split(at.hand, goal, at.table).loose, patterns_of(at.judge)
    if card not in loose:
        return f"{name} is the card that your hand can best spare."
    has_wild = any(at.is_wild[held] for held in at.hand)
    if patterns.is_complete and not has_wild and not patterns.partners(card, rest):
        return f"Nothing in your hand goes with {name}."
    if len(loose) > 1 and all(at.values[other] < value for other in without(loose, [card])):
        return f"{name} is your dearest card outside a meld."
    return f"Your best melds do not need {name}."


def why_safer(at: Situation, card: int, ratings: Mapping[int, float]) -> str | None:
    """Give the reason for a discard, if the hand's own ratings would have chosen another."""
    other = best({card: ratings[card], **ratings})
    if other == card:
        return None
    return f"{at.name(card)} is less likely than {at.name(other)} to help the next player."


def why_lay(at: Situation, step: Step) -> str:
    """Say what a meld or an addition achieves."""
    target = step.action.target
    before = None if target is None else at.scores.bonus_for(at.table[target])
    bonus = at.scores.bonus_for(step.layout)
    if bonus and bonus.points > (before.points if before else 0):
        return f"This earns the {bonus.name} bonus of {bonus.points}."
    meld = at.judge.to_meld(step.layout)
    if target is None:
        return f"These cards make a {meld.kind}."
    cards = listed(map(at.name, step.cards))
    return f"With {cards}, that {meld.kind} has {counted(len(meld), 'card')}."

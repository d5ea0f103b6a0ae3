"""What a move's letter means when it is typed alone: the move, or some to choose from."""

from contextlib import suppress

import rummykit as rk
from rummykit.cli.terminal.preview import preview, sorted_hand
from rummykit.cli.terminal.staging import StagedMove, gist, in_one_move
from rummykit.cli.terminal.tables import must_open
from rummykit.definition import compiled_of
from rummykit.play.actions import LATER_STEPS
from rummykit.text import Message

Kind = rk.ActionKind

TAKES = (Kind.TAKE, Kind.TAKE_MELD, Kind.TAKE_ADD)
NOTHING_TO = {
    "meld": "terminal.nothing-to.meld",
    "add": "terminal.nothing-to.add",
    "knock": "terminal.nothing-to.knock",
    "force": "terminal.nothing-to.force",
}

Offer = rk.Action | list[rk.Action]


def listed_moves(view: rk.View, *kinds: Kind) -> list[rk.Action]:
    """Return the legal moves of these kinds."""
    return [action for action in view.legal_actions() if action.kind in kinds]


def one_or_more(moves: list[rk.Action]) -> Offer:
    """Return the only move, or else all to choose from."""
    return moves[0] if len(moves) == 1 else moves


def offer(stage: StagedMove, kind: Kind) -> Offer:
    """Find the moves of a kind. Raises `ActionError` if there are none."""
    found: Offer = listed_moves(stage.view, kind)
    if stage.steps and kind in LATER_STEPS:
        found = _next_steps(stage, kind)
    elif kind is Kind.MELD:
        found = _melds(stage)
    elif kind is Kind.KNOCK:
        found = _knocks(stage.view)
    elif kind is Kind.FORCE:
        found = one_or_more(listed_moves(stage.view, kind))
    if not found:
        raise rk.ActionError(Message(NOTHING_TO[kind]))
    return found


def _knocks(view: rk.View) -> Offer:
    moves, whole = listed_moves(view, Kind.KNOCK), rk.Action(Kind.KNOCK)
    if whole in moves or not compiled_of(view.rules).facts.closes_by_discard:
        return whole
    # With no legal knock, the nearest one gets the most useful refusal.
    with suppress(rk.BudgetError):
        best = rk.Action(Kind.KNOCK, (view.rules.best_discard(view.hand),))
        if best in moves or not moves:
            return best
    return one_or_more(moves)


def _melds(stage: StagedMove) -> Offer:
    """The melds as the screen groups them come first, however long they are."""
    view, whole = stage.view, _melds_in_hand(stage)
    if whole and must_open(view):
        whole.insert(0, in_one_move(whole, view.rules.deck))
    offered = list(dict.fromkeys([*filter(stage.check, whole), *listed_moves(view, Kind.MELD)]))
    if whole and not offered:  # Its refusal says why a meld in hand cannot be laid now.
        return whole[0]
    return offered


def _melds_in_hand(stage: StagedMove) -> list[rk.Action]:
    best = sorted_hand(stage.view.rules, preview(stage).hand)
    return [rk.Action(Kind.MELD, meld.pinned) for meld in best.melds]


def _next_steps(stage: StagedMove, kind: Kind) -> list[rk.Action]:
    """List the ways to finish the waiting move, and then single steps that go on with it."""
    if kind is Kind.MELD:
        steps = _melds_in_hand(stage)
    else:
        hand, melds, _ = preview(stage)
        steps = [rk.Action(kind, (card,), at) for at in range(len(melds)) for card in hand]
    ways = [way for way in stage.ways_to_finish() if way.kind is kind]
    offered = {gist(way) for way in ways if not way.then}
    steps = [step for step in dict.fromkeys(steps) if gist(step) not in offered]
    return [*ways, *filter(stage.may_follow, steps)]

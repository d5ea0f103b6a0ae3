"""The move that commits a player to least, for a seat whose time has run out."""

from rummykit.bots.decision import Decision
from rummykit.play import Action, ActionKind, View

_QUIETEST_FIRST = (
    (ActionKind.DECLINE, ActionKind.ALLOW),
    (ActionKind.DRAW,),
    (ActionKind.PASS, ActionKind.DISCARD),
    (ActionKind.TAKE, ActionKind.TAKE_ADD, ActionKind.TAKE_MELD),
    (ActionKind.ADD, ActionKind.MELD, ActionKind.TABLE),
    (ActionKind.KNOCK,),
)


def quiet_move(view: View) -> Action:
    """Return a legal move that commits the seat to as little as possible.

    It declines, allows or draws, and lets go a card that is not wild and in no meld. It takes,
    lays cards or knocks only where the rules leave nothing else. The same view gives the same move,
    and a few calls finish a turn. Raises `ActionError` if the seat is not to act.
    """
    at = Decision(view, 0)
    moves = next(filter(None, (at.moves(*kinds) for kinds in _QUIETEST_FIRST)), at.actions)
    if moves[0].kind in (ActionKind.PASS, ActionKind.DISCARD):
        by_card = at.by_card(moves[0].kind)
        return by_card[_least_missed(at, list(by_card))]
    return min(moves, key=_size)


def _least_missed(at: Decision, cards: list[int]) -> int:
    loose = at.split(at.hand, table=at.table).loose
    return min(cards, key=lambda card: (at.is_wild[card], card not in loose, -at.values[card]))


def _size(move: Action) -> tuple[int, int]:
    """Return how many cards a move lays, and how far into the pile it reaches."""
    laid = sum(len(step.cards) + sum(map(len, step.melds)) for step in move.steps)
    depth = move.target if move.kind is ActionKind.TAKE else None
    return laid, depth or 0

"""Checks of `View.select` against `Game.check`."""

from collections import Counter
from itertools import combinations

import rummykit as rk


def accepted(game, seat, cards):
    """Return the kind and target of each one-step move of just these cards that is legal."""
    view, named = game.view(seat), " ".join(map(str, cards))
    melds = range(len(view.melds[view.table_of[seat]])) if view.table_of else ()
    tries = [f"{kind} {named}" for kind in ("pass", "discard", "knock") if len(cards) == 1]
    if cards:
        tries += [f"meld {named}", *(f"add {at} {named}" for at in melds)]
    if view.pile:
        named += f" {view.pile[-1]}"
        tries += [f"take meld {named}", *(f"take add {at} {named}" for at in melds)]
    moves = (rk.Action.parse(text, game.variant.deck) for text in tries)
    return {(move.kind, move.target) for move in moves if game.check(seat, move)}


def check_every_selection(game, seat):
    view = game.view(seat)
    groups = {
        cards for size in range(len(view.hand) + 1) for cards in combinations(view.hand, size)
    }
    selections = {cards: view.select(cards) for cards in groups}
    offered = [
        Counter(cards)
        for cards, selection in selections.items()
        if any(offer.cards == cards for offer in selection.offers)
    ]
    for cards, selection in selections.items():
        for offer in selection.offers:
            verdict = game.check(seat, offer.action)
            assert verdict.violation == offer.owed
            assert not (verdict and offer.meld) or offer.meld == verdict.melds[-1]
        made = {(move.kind, move.target) for move in selection.moves if move.cards}
        assert made == accepted(game, seat, cards), (view, cards)
        chosen = Counter(cards)
        assert (selection.violation is None) == (not cards or chosen in offered)
        further = {card for group in offered if group > chosen for card in group - chosen}
        if selection.is_exact:
            assert set(selection.next_cards) == further, (view, cards)
        else:
            assert set(selection.next_cards) <= further


def check_is_offered(view, move):
    """Select each step's cards in turn, as a player would."""
    staged, rules = None, view.rules
    for step in move.steps:
        named = step.cards or [card for meld in step.melds for card in meld]
        cards = Counter(getattr(card, "card", card) for card in named)
        if step.kind in ("take meld", "take add"):
            cards -= Counter(view.pile[-1:])
        elif step.melds:
            table = view.melds[view.table_of[view.seat]]
            cards -= Counter([view.centre, *(card for meld in table for card in meld)])
        selection = view.select(cards.elements(), staged=staged)
        if step.kind == "table":
            assert "table" in [each.kind for each in selection.moves]
            return
        alike = [
            offer
            for offer in selection.offers
            if offer.cards == selection.cards
            and (offer.action.steps[-1].kind, offer.action.steps[-1].target)
            == (step.kind, step.target)
        ]
        assert alike, (rules, view, move)
        staged = rk.Action.parse(f"{staged}; {step}", rules.deck) if staged else step

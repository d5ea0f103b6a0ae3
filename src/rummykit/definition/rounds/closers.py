"""Who may end a round without going out: by a call, by the deal, or with the lowest hand."""

from collections.abc import Sequence

from rummykit.cards import Ids
from rummykit.definition.rounds.seated_rules import SeatedRules
from rummykit.errors import Violation


def check_call_count(rules: SeatedRules, seat: int, hand: Ids) -> Violation | None:
    """Refuse a call by a hand that counts too much."""
    call = rules.facts.call
    if call is None or call.most is None:
        return None
    if not rules.facts.has_table or rules.facts.spares_held_melds:
        hand = rules.compiled.solver.cheapest(hand, rules.needs_in_hand(seat)).loose
    count = sum(rules.scorer.values[card] for card in hand)
    if count > call.most:
        return rules.violation("refusal.cannot-call", most=call.most, count=count)
    return None


def dealt_winners(rules: SeatedRules, hands: Sequence[Ids], seats: Ids) -> list[int]:
    """Return those of the seats whose hands win as they are dealt."""
    assert rules.facts.dealt_win
    counts, values = rules.facts.dealt_win.counts, rules.scorer.values
    return [seat for seat in seats if sum(values[card] for card in hands[seat]) in counts]


def lowest_hands(rules: SeatedRules, hands: Sequence[Ids], seats: Ids) -> list[int]:
    """Return the seats with the lowest hand, and then the fewest cards. Partners count as one."""

    def rank(seat: int) -> tuple[int, int]:
        cards = [card for each in rules.team_of(seat) for card in hands[each]]
        return sum(rules.scorer.values[card] for card in cards), len(cards)

    lowest = min(map(rank, seats))
    return [seat for seat in seats if rank(seat) == lowest]

"""Ways of going out that no hand can meet, or that every hand does."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from rummykit.definition import Facts, Knock, Play
from rummykit.definition.consistency import needs_by_path
from rummykit.definition.facts import facts_of
from rummykit.definition.table import has_pot_each
from rummykit.errors import Fault
from rummykit.melds.patterns import describe
from rummykit.testing.linting.hands import (
    first_fault_by_players,
    most_laid_first,
    whole_hand_counts,
)
from rummykit.testing.linting.profiles import Possible
from rummykit.testing.linting.sums import can_meld, spelt, why_unmet
from rummykit.text.wording import counted


def going_out_faults(play: Play, possible: Possible) -> Iterator[Fault]:
    """Find what keeps every player from going out, at the first number of players where it does."""
    needs = needs_by_path(facts_of(play))
    impossible = [
        path
        for path, need in needs.items()
        if not path.startswith(facts_of(play).opening_path) and not possible.meeting(need)
    ]
    for path in impossible:
        yield Fault(path, f"the deck and the meld rules do not allow {describe(needs[path])}.")
    if impossible:
        return
    yield from _growing_hand_faults(facts_of(play))
    yield from first_fault_by_players(play, lambda players: _hand_fault(play, players, possible))


def longest_meld(play: Play | None, possible: Possible) -> int:
    """Return the most cards that a meld can have in play."""
    if play is None:
        return possible.deck_size
    return max(max(_melded_counts(play, players, possible)) for players in play.players.allowed)


def _growing_hand_faults(facts: Facts) -> Iterator[Fault]:
    knock = facts.knock
    melds_all = knock is not None and (knock.most_loose == 0 or knock.discard == "never")
    if facts.drawing and facts.drawing.cards > 1 and (melds_all or facts.wins_on_draw):
        reason = (
            "every draw leaves a hand larger, and all of it must be melded at once to go out. "
            "Write cards = 1, or let melds be laid with going_out = 'empty-hand'."
        )
        yield Fault("play.drawing.cards", reason)


def _hand_fault(play: Play, players: int, possible: Possible) -> Fault | None:
    size, counts = play.deal.hand_size(players), _melded_counts(play, players, possible)
    facts = facts_of(play)
    if facts.table and (fault := _first_meld_fault(play, size, possible)):
        return fault
    if not can_meld(counts, (), possible):
        what = "a winning table" if facts.has_centre_card else "going out"
        reason = f"{what} takes {spelt(counts)} in melds, and no melds add up to that."
        return Fault("play.deal.cards", reason)
    if reason := why_unmet(facts.requirement.needs, counts, possible):
        return Fault("play.going_out.needs", reason)
    if facts.pots and (reason := why_unmet(facts.pots.needs, range(counts[-1] + 1), possible)):
        return Fault("play.going_out.pots.needs", reason)
    if fault := _other_hand_fault(facts, size, possible):
        return fault
    knock = facts.knock
    if knock is None:
        return None
    if knock.wins_match and (reason := why_unmet([knock.wins_match], counts, possible)):
        return Fault("play.going_out.wins_match", reason)
    return _free_knock_fault(knock, size, possible)


def _other_hand_fault(facts: Facts, size: int, possible: Possible) -> Fault | None:
    counts = whole_hand_counts(facts, size, possible)
    for at, hand in enumerate(facts.other_hands):
        if not can_meld(counts, hand.needs, possible, hand.kinds):
            reason = (
                f"{hand.name!r} takes {spelt(counts)} in melds, and its kinds and needs do not "
                "add up to that. Change them, or deal.cards."
            )
            return Fault(f"play.going_out.other_hands[{at}]", reason)
    return None


def _first_meld_fault(play: Play, size: int, possible: Possible) -> Fault | None:
    shortest = min((profile.size for profile in possible.profiles), default=0)
    if shortest <= most_laid_first(play, size, possible):
        return None
    reason = f"a hand of {counted(size, 'card')} can never lay a meld, which takes {shortest}."
    return Fault("play.deal.cards", reason)


def _free_knock_fault(knock: Knock, size: int, possible: Possible) -> Fault | None:
    if knock.discard == "never":
        return None
    limit, worst = knock.most_deadwood, max(sum(values[-size:]) for values in possible.values)
    limits_value = knock.upcard_sets_limit or (limit is not None and limit < worst)
    if knock.needs or limits_value or (knock.most_loose is not None and knock.most_loose < size):
        return None
    reason = f"any hand may knock at once, since {counted(size, 'card')} count at most {worst}."
    return Fault("play.going_out.most_deadwood", reason)


def _melded_counts(play: Play, players: int, possible: Possible) -> Sequence[int]:
    """Return how many cards can be in the melds of whoever goes out, from low to high."""
    size, facts = play.deal.hand_size(players), facts_of(play)
    if facts.table is None:
        counts = whole_hand_counts(facts, size, possible)
        if facts.knock is None or not facts.closes_by_discard:
            return counts
        return range(max(0, counts[0] - most_loose(facts.knock, possible)), counts[-1] + 1)
    if facts.hands_grow or facts.table.shared:
        return range(1, possible.deck_size + 1)
    # A turn takes one card and discards one, so a side melds only as many as it was given.
    pots = {0, facts.pots.cards} if facts.pots else {0}
    if (partners := len(play.players.sides(players)[0])) > 1:
        pots_taken = partners if has_pot_each(facts.pots) else 1
        return range(size, partners * size + pots_taken * max(pots) + 2)
    melded = set()
    if facts.closes_by_discard:
        melded.add(size)
    if facts.closes_by_meld:
        melded.add(size + 1)
    return sorted({cards + pot for cards in melded for pot in pots})


def most_loose(knock: Knock, possible: Possible) -> int:
    """Return the most cards that a knock's limits let it leave out of its melds."""
    most = 0
    for values in possible.values:
        limit = values[-1] if knock.upcard_sets_limit else knock.most_deadwood
        cheap = len(values) if limit is None else bisect_right(list(accumulate(values)), limit)
        most = max(most, cheap)
    return most if knock.most_loose is None else min(most, knock.most_loose)

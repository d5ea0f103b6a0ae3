"""Those whom a line scores, what they have at the end of a round, and what holds of them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, assert_never

from rummykit.cards import Card, key_of
from rummykit.melds import Meld
from rummykit.melds.card_names import named_cards
from rummykit.melds.patterns import unmet_needs
from rummykit.scoring.endings import GOING_OUT
from rummykit.scoring.lines import Count, Group, When
from rummykit.scoring.outcome import Outcome, ShownHand
from rummykit.scoring.score import ScoreItem, item_of
from rummykit.scoring.scorer import Scorer


class Party(NamedTuple):
    """A whole side, or one of its players."""

    side: int
    seats: tuple[int, ...]
    hands: tuple[ShownHand, ...]

    @property
    def left(self) -> tuple[Card, ...]:
        """The cards in no meld."""
        return tuple(card for hand in self.hands for card in hand.deadwood)


class Parties:
    """The players, or the sides, that were still in when a round ended."""

    def __init__(self, outcome: Outcome, scorer: Scorer, *, by_side: bool) -> None:
        self._outcome, self._scorer = outcome, scorer
        if by_side:
            found = [
                Party(side, seats, tuple(hand for hand in outcome.hands if hand.seat in seats))
                for side, seats in enumerate(outcome.sides)
            ]
        else:
            found = [Party(outcome.side_of(h.seat), (h.seat,), (h,)) for h in outcome.hands]
        self._all = [party for party in found if party.hands]
        self._closer = next((p for p in self._all if outcome.went_out in p.seats), None)

    def among(self, group: Group, when: When | None, unless: When | None = None) -> list[Party]:
        """Return those of a group who meet a line's conditions."""
        closer, found = self._closer, self._all
        if group == "closer":
            found = [closer] if closer else []
        elif group == "others" and closer:
            found = [party for party in found if party.side != closer.side]
        if when:
            found = [party for party in found if all(self._tests(when, party))]
        if unless:
            found = [party for party in found if not all(self._tests(unless, party))]
        return found

    def seat_of(self, party: Party) -> int:
        """Return the seat that stands for a party on the score sheet."""
        went_out = self._outcome.went_out
        return went_out if went_out is not None and went_out in party.seats else party.hands[0].seat

    def deadwood(self, party: Party) -> int:
        """Return what a party's unmelded cards are worth."""
        return self._scorer.value_of(party.left)

    def bonus_cards(self, party: Party) -> tuple[Card, ...]:
        """Return what a party has laid out."""
        laid_out = self._outcome.bonus_cards
        return tuple(card for seat in party.seats for card in laid_out.get(seat, ()))

    def melded_cards(self, party: Party) -> tuple[Card, ...]:
        """Return the cards that a party has shown in melds, or that its side put on the table."""
        outcome, to_cards = self._outcome, self._scorer.index.to_cards
        ids = [card for meld in outcome.tables[party.side] for card in meld.cards]
        for meld, seats in zip(outcome.shared_table, outcome.laid_by, strict=True):
            laid = zip(meld.cards, seats, strict=True)
            ids += [card for card, seat in laid if seat in outcome.sides[party.side]]
        shown = (card for hand in party.hands for meld in hand.melds for card in meld)
        return (*to_cards(tuple(ids)), *shown)

    def meld_points(self, party: Party) -> int:
        """Return what a party's melds are worth, with their bonuses."""
        outcome, scorer = self._outcome, self._scorer
        items = _shared_items(outcome, scorer, party.side)
        items += (item for hand in party.hands for item in shown_items(hand, scorer))
        on_own_table = sum(map(scorer.points, outcome.tables[party.side]))
        return on_own_table + sum(item.points for item in items)

    def named(self, cards: Iterable[Card], names: Sequence[str]) -> tuple[Card, ...]:
        """Return those of the cards that the names pick out, or all if there are no names."""
        if not names:
            return tuple(cards)
        wanted, by_key = named_cards(self._scorer.judge, names), self._scorer.index.by_key
        return tuple(card for card in cards if by_key[key_of(card)] in wanted)

    def _melds(self, party: Party) -> list[Meld]:
        table = map(self._scorer.judge.to_meld, self._outcome.table_of(party.side))
        return [*table, *(meld for hand in party.hands for meld in hand.melds)]

    def _tests(self, when: When, party: Party) -> Iterator[bool]:
        outcome = self._outcome
        yield from self._tests_of_the_round(when)
        if when.opened is not None:
            yield when.opened == (party.side not in outcome.sides_unopened)
        if when.needs:
            yield not unmet_needs(when.needs, self._melds(party), self._scorer.matches)
        if when.count:
            yield self._compares(when.count, party)
        if when.bonus_cards:
            yield len(self.bonus_cards(party)) >= when.bonus_cards
        if when.pot == "unplayed":
            yield not outcome.seats_with_unplayed_pot.isdisjoint(party.seats)
        elif when.pot:
            yield (when.pot == "none") == (party.side in outcome.sides_without_pot)

    def _tests_of_the_round(self, when: When) -> Iterator[bool]:
        outcome, index = self._outcome, self._scorer.index
        is_out, discard = outcome.ending in GOING_OUT, outcome.closing_discard
        if isinstance(when.discard, bool):
            yield is_out and when.discard == (discard is not None or outcome.has_unnamed_discard)
        elif when.discard:
            yield discard is not None and bool(self.named([discard], when.discard))
        if when.all_at_once is not None:
            yield when.all_at_once == (is_out and outcome.all_at_once)
        if when.concealed is not None:
            yield when.concealed == (is_out and outcome.concealed)
        if when.all_melded is not None:
            has_deadwood = any(h.deadwood for h in outcome.hands if h.seat == outcome.went_out)
            yield when.all_melded == (is_out and not has_deadwood)
        if when.winning_hand:
            yield when.winning_hand == outcome.winning_hand
        if when.upcard_suit:
            suit, upcard = index.find_suit(when.upcard_suit), outcome.upcard
            yield upcard is not None and suit is not None and upcard.suit == index.suits[suit]

    def _compares(self, count: Count, party: Party) -> bool:
        own, closer = self.deadwood(party), self._closer
        rivals = [self.deadwood(other) for other in self._all if other.side != party.side]
        match count:
            case "lowest":
                return all(own <= rival for rival in rivals)
            case "lowest-alone":
                return all(own < rival for rival in rivals)
            case "not-lowest":
                return any(rival < own for rival in rivals)
            case "below-closer" | "as-low-as-closer":
                if closer is None or closer.side == party.side:
                    return False
                limit = self.deadwood(closer)
                return own < limit if count == "below-closer" else own <= limit
            case _:
                assert_never(count)


def shown_items(hand: ShownHand, scorer: Scorer) -> list[ScoreItem]:
    """Itemise the melds in a hand, which may have closing shapes."""
    return scorer.meld_items(map(scorer.judge.for_kinds().to_layout, hand.melds))


def table_items(outcome: Outcome, scorer: Scorer, side: int) -> list[ScoreItem]:
    """Itemise what a side has put on the table."""
    return scorer.meld_items(outcome.tables[side]) + _shared_items(outcome, scorer, side)


def _shared_items(outcome: Outcome, scorer: Scorer, side: int) -> list[ScoreItem]:
    """A card scores for the side that put it there, and a bonus for the meld's starter."""
    items: list[ScoreItem] = []
    seats = outcome.sides[side]
    shared = zip(outcome.shared_table, outcome.laid_by, outcome.meld_owners, strict=True)
    for layout, laid_by, owner in shared:
        whole, *bonus = scorer.score(layout).items
        places = [at for at, seat in enumerate(laid_by) if seat in seats]
        if len(places) == len(laid_by):
            items.append(whole)
        elif places:
            meld, points = scorer.judge.to_meld(layout), scorer.card_points(layout)
            cards, values = [meld.cards[at] for at in places], [points[at] for at in places]
            params = {"meld": meld, "values": values, "case": "share"}
            items.append(item_of("score.melded.share", sum(values), cards, **params))
        if owner in seats:
            items += bonus
    return items

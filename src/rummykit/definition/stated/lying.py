"""A stated round read into card ids: where each card lies, and who was still playing."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import assert_never

from rummykit.arguments import checked_seat
from rummykit.cards import Cards, Ids
from rummykit.definition.rounds.seated_rules import Layouts
from rummykit.definition.scorekeeping import several
from rummykit.definition.stated.occasion import StatedRules
from rummykit.definition.stated.statement import Statement, entries, flag, misstated, seats_in
from rummykit.errors import IllegalMeldError, SetupError
from rummykit.melds import Meld
from rummykit.melds.card_names import named_cards
from rummykit.melds.verdict import read_each
from rummykit.text.wording import quoted


class Lying:
    """The cards as they lie. It refuses only what is wrong however the round ended."""

    def __init__(self, rules: StatedRules, hands: Sequence[Cards], said: Statement) -> None:
        self.rules = rules
        self.hands = [tuple(sorted(rules.index.read(hand))) for hand in hands]
        self._read_seats(said)
        self._read_melds(said)
        self._read_bonus_cards(said)
        self._read_pots(said)
        self.discard: int | None = None
        if said.discard is not None and not isinstance(said.discard, bool):
            self.discard = rules.index.read_one(said.discard)
        self._check_copies()

    def refusal(self, id: str, cards: Ids = (), /, **params: object) -> IllegalMeldError:
        """Build the error for cards that could not have ended a round."""
        return IllegalMeldError(self.rules.violation(id, cards, **params))

    def melds_of(self, side: int) -> Layouts:
        """Return the melds that a side started, or may have where nobody said."""
        if not self.has_owners:
            return self.melds
        pairs = zip(self.melds, self.owners, strict=True)
        return tuple(meld for meld, seat in pairs if self.rules.side_of[seat] == side)

    def tables(self) -> tuple[Layouts, ...]:
        """Return the melds on each of the game's tables."""
        table_of, pairs = self.rules.table_of, list(zip(self.melds, self.owners, strict=True))
        return tuple(
            tuple(meld for meld, seat in pairs if table_of[seat] == table)
            for table in sorted(set(table_of))
        )

    def gained_by(self, seats: Sequence[int]) -> int:
        """Return how many more cards some seats and their melds have than they were dealt."""
        pairs = zip(self.melds, self.owners, strict=True)
        laid = sum(len(meld.cards) for meld, owner in pairs if owner in seats)
        held = sum(len(self.hands[seat]) + len(self.bonus_cards[seat]) for seat in seats)
        return laid + held - sum(self.rules.hand_size(s) for s in seats if s in self.seats)

    def _read_seats(self, said: Statement) -> None:
        rules = self.rules
        out = seats_in(said.out, "out", rules.players)
        self.sides_in = tuple(at for at, seats in enumerate(rules.sides) if out.isdisjoint(seats))
        self.dealt_in = [s for s in range(rules.players) if rules.side_of[s] in self.sides_in]
        self.drop_payments = self._read_drops(said)
        self.seats = tuple(seat for seat in self.dealt_in if seat not in self.drop_payments)
        """Those still in the round."""
        if len(self.sides_in) < 2 or not self.seats:
            raise misstated("answer.stated.too-few")
        for seat, hand in enumerate(self.hands):
            self._check_dealt_in(seat, has_part=bool(hand) or seat in self.drop_payments)

    def _check_dealt_in(self, seat: int, *, has_part: bool) -> None:
        if has_part and seat not in self.dealt_in:
            raise misstated("answer.stated.out", seat=seat)

    def _read_drops(self, said: Statement) -> dict[int, int]:
        drop, dropped = self.rules.facts.drop, said.dropped
        if not (drop and dropped):
            return {}
        if not isinstance(dropped, Mapping):
            raise TypeError(f"Expected dropped like {{1: 'first-turn'}}, not {quoted(dropped)}.")
        payments = {}
        for key, when in dropped.items():
            seat = checked_seat(key, self.rules.players, "a seat in dropped", SetupError)
            if when not in ("first-turn", "later"):
                raise SetupError(f"A seat drops 'first-turn' or 'later', not {quoted(when)}.")
            payments[seat] = drop.first_turn if when == "first-turn" else drop.later
        return payments

    def _read_melds(self, said: Statement) -> None:
        """A side's list stands under its first seat, which has the side's own number."""
        rules, facts = self.rules, self.rules.facts
        match facts.tables_belong_to:
            case None | "seats":
                counts = [rules.players]
            case "sides":
                counts = [rules.players, len(rules.sides)]
            case "everyone" if facts.scores_read_table:
                counts = [rules.players, len(rules.sides)]
            case "everyone":
                counts = [rules.players, len(rules.sides), 1]
            case _:
                assert_never(facts.tables_belong_to)
        lists = [several(own) for own in entries(said.melds, "melds", *counts)]
        self.has_owners = len(lists) > 1
        for seat, own in enumerate(lists):
            self._check_dealt_in(seat, has_part=self.has_owners and bool(own))
        self.named: dict[int, list[Cards]] = {}
        """The groups that a concealed hand was shown in, by seat."""
        self.melds: Layouts = ()
        self.owners: Ids = ()
        if facts.has_table:
            stated = [meld for own in lists for meld in own]
            self.melds = tuple(read_each(rules.judge.to_any_layout, stated))
            self.owners = tuple(seat for seat, own in enumerate(lists) for _ in own)
            return
        for seat, own in enumerate(lists):
            if own:
                self._name(seat, [each.pinned if isinstance(each, Meld) else each for each in own])

    def _name(self, seat: int, groups: list[Cards]) -> None:
        """The hand may be given whole, or without the melds that were laid down from it."""
        self.named[seat] = groups
        cards = [card for group in groups for card in self.rules.index.read_pinned(group)[0]]
        hand = self.hands[seat]
        if len(hand) < self.rules.hand_size(seat) and not Counter(cards) <= Counter(hand):
            self.hands[seat] = tuple(sorted((*hand, *cards)))

    def _read_bonus_cards(self, said: Statement) -> None:
        rules = self.rules
        stated = entries(said.bonus_cards, "bonus_cards", rules.players, len(rules.sides))
        self.bonus_cards: list[Ids] = [()] * rules.players
        allowed = named_cards(rules.judge, rules.facts.bonus_cards)
        for seat, text in enumerate(stated):
            cards = self.bonus_cards[seat] = tuple(sorted(rules.index.read(text)))
            self._check_dealt_in(seat, has_part=bool(cards))
            if others := tuple(card for card in cards if card not in allowed):
                raise self.refusal("refusal.cannot-end.no-bonus", others[:1])
        for seat in self.seats:
            if held := tuple(card for card in self.hands[seat] if card in allowed):
                raise self.refusal("refusal.cannot-end.bonus-held", held[:1], holder=seat)

    def _read_pots(self, said: Statement) -> None:
        rules, pots = self.rules, self.rules.facts.pots
        self.served: frozenset[int] = frozenset()
        """The seats that have had a pot, or whose side has."""
        self.unplayed = seats_in(said.unplayed_pots, "unplayed_pots", rules.players)
        self.pots = tuple(tuple(rules.index.read(pot)) for pot in entries(said.pots or (), "pots"))
        self.pots_left = 0
        if not pots:
            return
        takers = rules.facts.pot_takers(rules.players, len(rules.sides))
        stated = entries(said.had_pot, "had_pot", takers)
        had = [flag(each, "had_pot") for each in stated]
        had = had or [self._may_have_had_pot(seat, pots.cards) for seat in range(takers)]
        self.served = frozenset(seat for seat in range(rules.players) if had[seat % takers])
        dealt, taken = pots.dealt(rules.players), had.count(True)
        untaken = dealt - taken
        if untaken < 0 and not stated:
            raise misstated("answer.stated.missing", argument="had_pot")
        self.pots_left = untaken if said.pots is None else len(self.pots)
        are_too_few = self.pots_left < untaken and not pots.become_stock
        if untaken < 0 or self.pots_left > untaken or are_too_few:
            raise self.refusal("refusal.cannot-end.pots", dealt=dealt, count=taken + len(self.pots))
        is_taken_twice = len({seat % takers for seat in self.unplayed}) < len(self.unplayed)
        if is_taken_twice or not self.unplayed <= self.served:
            raise misstated("answer.stated.at-odds", argument="unplayed_pots", other="had_pot")

    def _may_have_had_pot(self, seat: int, size: int) -> bool:
        """Where melds score they are all stated, and show if a side can have taken a pot."""
        rules, team = self.rules, self.rules.team_of(seat)
        if seat not in self.dealt_in:
            return False
        if not rules.facts.scores_read_table:
            return True
        if any(each in self.unplayed or not self.hands[each] for each in {*team} & {*self.seats}):
            return True
        melds = self.melds_of(rules.side_of[seat])
        if rules.facts.tables_belong_to == "everyone":
            return bool(melds)
        laid = [*(meld.cards for meld in melds), *(self.bonus_cards[each] for each in team)]
        return sum(map(len, laid)) >= rules.hand_size(seat) and self.gained_by(team) >= size

    def _check_copies(self) -> None:
        rules = self.rules
        groups = (*self.hands, *self.bonus_cards, *self.pots, *(meld.cards for meld in self.melds))
        cards = [card for group in groups for card in group]
        if rules.cut is not None and rules.play.deal.sets_cut_aside:
            cards.append(rules.cut)
        # In a last turn, another player may have taken the knocker's discard.
        if self.discard is not None and not (rules.facts.knock and rules.facts.knock.last_turn):
            cards.append(self.discard)
        if violation := rules.index.check_copies(cards):
            raise IllegalMeldError(violation)

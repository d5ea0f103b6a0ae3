"""The expert with a concealed hand."""

from rummykit.bots.concealed import GreedyHand
from rummykit.bots.danger import Danger
from rummykit.bots.prospects import Prospects
from rummykit.bots.reasons import why_let_go, why_safer
from rummykit.bots.situation import Hint, Situation, adding, best
from rummykit.bots.waiting import Waiting
from rummykit.cards import Ids, without
from rummykit.definition import DrawDiscard, MeldAll
from rummykit.play import Action, ActionKind, Phase
from rummykit.scoring import Collect, Difference, HandPayment, Stakes

# These are on the scale of `Prospects.of`, on which 0.7 is twice as good.
_FEEDING = 0.6
"""The cost of a discard that the next player can surely use."""
_WORTH_A_DRAW = 0.5
"""What a discard has to gain to be preferred to an unknown card."""
_DEADWOOD = 0.5
"""The cost of deadwood worth an average card, or twice its cost where it only counts on losing."""

# These are shares of a number of points.
_HOPELESS_LOSS = 0.3
"""Of the value of a hopeless hand, what playing it costs on average."""
_WORTH_A_TAKE = 0.3
"""Of an average card, the fall in deadwood that pays for giving up a draw at gin."""


class ExpertHand(GreedyHand):
    """Keeps the cards with the best prospects, and is wary of what the next player wants."""

    def __init__(self, at: Situation, play: DrawDiscard) -> None:
        super().__init__(at)
        self._play, self._danger = play, Danger(at)
        has_drawn = at.view.phase in (Phase.PLAY, Phase.KNOCK)
        self._size = len(at.hand) - has_drawn + isinstance(play.going_out, MeldAll)
        self._waiting, limit = None, self.requirement.most_deadwood
        if isinstance(play.settlement, Difference) and limit and self.counts_points:
            waiting = Waiting(at, play.settlement, limit, play.stock.reserve)
            target = play.match.target
            # Near the target, a small sure score is worth more than a large likely one.
            is_nearly_won = target and at.view.totals[at.seat] + waiting.knocking(limit) >= target
            if waiting.turns_left > 0 and not is_nearly_won:
                self._waiting = waiting

    def throw(self, throws: dict[int, Action]) -> Hint:
        """Keep the hand that promises most, unless that feeds the next player for little gain."""
        ratings = self._ratings(self.at.hand, tuple(throws))
        card = best({c: ratings[c] - _FEEDING * self._danger.of(c) for c in ratings})
        return Hint(
            throws[card], why_safer(self.at, card, ratings) or why_let_go(self.at, card, self.goal)
        )

    def _ratings(self, hand: Ids, among: Ids) -> dict[int, float]:
        """Rate the hand that each discard leaves."""
        prospects, ratings = Prospects(self.at, hand, self._size), {}
        for card in among:
            rest = without(hand, [card])
            ratings[card] = prospects.of(rest)
            if self.counts_points:
                ratings[card] -= _DEADWOOD * self.cost(rest) / self.at.mean_value
            elif not isinstance(self._play.settlement, HandPayment | Stakes):
                deadwood = self.at.value(self.split(rest).loose)
                ratings[card] -= _DEADWOOD / 2 * deadwood / self.at.mean_value
        return ratings

    def draw(self) -> Hint:
        """Drop a hopeless first hand, if that is cheaper than losing is likely to be."""
        at, drop = self.at, self._play.drop
        if drop and (drops := at.moves(ActionKind.DROP)) and self._is_hopeless(drop.first_turn):
            reason = f"You have no wild and no meld that counts, and this costs {drop.first_turn}."
            return Hint(drops[0], reason)
        return super().draw()

    def _is_hopeless(self, price: int) -> bool:
        at, rules = self.at, self._play.settlement
        if at.seat in at.seen.have_played or not (isinstance(rules, Collect) and rules.losers_pay):
            return False
        hand, value = adding(at.hand, *at.seen.pile[-1:]), at.value(at.hand)
        if not at.judge.wilds.cards or any(at.is_wild[card] for card in hand):
            return False
        stake = value if rules.most is None else min(value, rules.most)
        return price < stake * _HOPELESS_LOSS and not self.split(hand).melds

    def goes_out_with(self, card: int) -> bool:
        """Leave a card that only allows a knock, when the hand could knock without it."""
        return not self._is_waiting() and super().goes_out_with(card)

    def _is_waiting(self) -> bool:
        return bool(self._waiting and self.cost(self.at.hand) <= self._waiting.limit)

    def wants(self, card: int) -> bool:
        """Whether the card improves the hand by more than a draw is likely to."""
        at, hand = self.at, adding(self.at.hand, card)
        if self._is_waiting():
            least = min(self.cost(without(hand, [held])) for held in at.hand)
            return not least or least <= self.cost(at.hand) - _WORTH_A_TAKE * at.mean_value
        is_idle = not at.is_wild[card] and not self.patterns.partners(card, at.hand)
        if is_idle and self.requirement.most_loose == 0 and self.patterns.is_complete:
            return False
        ratings = self._ratings(hand, tuple(dict.fromkeys(hand)))
        return max(ratings.values()) > ratings[card] + _WORTH_A_DRAW

    def knock(self, knocks: dict[int, Action]) -> Hint | None:
        """Play on when gin or an undercut is worth more than the knock."""
        at, waiting, throws = self.at, self._waiting, self.at.by_card(ActionKind.DISCARD)
        left = {card: self.deadwood_after_knock(card) for card in knocks}
        if waiting and throws and (least := min(left.values())):
            values = {
                card: waiting.playing_on(without(at.hand, [card]), deadwood)
                - self._danger.of(card) * at.mean_value / 2
                for card, deadwood in left.items()
            }
            if values[card := best(values)] > waiting.knocking(least):
                reason = (
                    f"You could knock, but deadwood of {left[card]} may earn gin or an undercut."
                )
                return Hint(throws[card], reason)
        return super().knock(knocks)

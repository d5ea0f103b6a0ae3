"""The rules as they stand for one round, and the reading of the cards that an action names."""

from rummykit.cards import Card, Ids, Pins, key_of
from rummykit.definition import compiled_of
from rummykit.definition.rounds.seated_rules import SeatedRules, those_recorded
from rummykit.errors import IllegalActionError, Violation
from rummykit.melds import Layout, MeldJudge
from rummykit.play.actions import Action, ActionKind
from rummykit.play.moves.steps import steps_for
from rummykit.play.round.rules_key import RulesKey, play_of


class RoundRules(SeatedRules):
    """One variant, compiled, for one number of players. It holds no state of any game."""

    def __init__(self, key: RulesKey) -> None:
        self.key = key
        self.variants = key.variants()
        """The variant as it stands for each seat. Only what `ByTotal` may set can differ."""
        super().__init__(tuple(map(play_of, self.variants)), tuple(map(compiled_of, self.variants)))
        self.variant = self.variants[self.typical_seat]
        self.finder = steps_for(self.judge)

    def one_card_actions(self, kind: ActionKind) -> tuple[Action, ...]:
        """Build an action for each card id, so that listing moves builds none."""
        return tuple(Action(kind, (card,)) for card in self.index.cards)

    def held_card(self, hand: Ids, action: Action) -> int:
        """Return the one card that an action names, which has to be in the hand."""
        (named,) = action.cards
        assert isinstance(named, Card)
        card = self.index.by_key.get(key_of(named))
        if card is None or card not in hand:
            raise self.not_held(hand, self.index.read([named]))
        return card

    def layouts(
        self,
        free: Ids,
        pins: Pins,
        base: Layout | None,
        recorded: tuple[Layout, ...] | None,
        judge: MeldJudge | None = None,
    ) -> list[Layout]:
        """Return the legal layouts, preferred first, or only those which a record has.

        A `judge` for other shapes may take the place of the usual one.
        """
        found = (steps_for(judge) if judge else self.finder).judged(free, pins, base)
        if isinstance(found, Violation):
            raise IllegalActionError(found)
        return those_recorded(found, recorded) if recorded else found

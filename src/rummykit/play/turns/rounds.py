"""From one round to the next: scoring it, asking who rejoins, and dealing again."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import attrs

from rummykit.cards import DeckIndex, index_of
from rummykit.definition import Variant
from rummykit.definition.rounds.showdown import Finish, Showdown
from rummykit.play.blocks.rejoin import asking
from rummykit.play.phases import Ending
from rummykit.play.results import RoundResult
from rummykit.play.round.deal import Dealt, Start, deal
from rummykit.play.round.draft import Draft, Happening
from rummykit.play.round.rules import RoundRules
from rummykit.play.round.rules_key import key_for
from rummykit.play.round.shuffler import Shuffler
from rummykit.play.round.standing import Standing, first_standing
from rummykit.play.round.state import State, seat_after
from rummykit.play.turns.binding import model_for
from rummykit.play.turns.model import TurnModel
from rummykit.scoring import ShownHand


class Setup(NamedTuple):
    """How a match began: from a deal, from a stated `position`, or as a sample of a view."""

    variant: Variant
    players: int
    seed: int
    position: Mapping[str, Any] | None = None
    is_sample: bool = False


class Round(NamedTuple):
    """The round being played, or the last one. `dealt` is None if it was never dealt."""

    model: TurnModel
    shuffler: Shuffler
    dealt: Dealt | None
    standing: Standing
    first_happenings: tuple[Happening, ...]

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebound, (self.model.rules.key, *self[1:])


def _rebound(key: Any, *rest: Any) -> Round:
    return Round(model_for(key), *rest)


class Arrival(NamedTuple):
    """Where a match stops next: at a seat that has to move, or at its end."""

    round: Round
    state: State
    unplayed: tuple[Round, ...] = ()
    """The rounds on the way that ended as they began, each with its result in its standing."""


class Script:
    """What a record has to say between moves. This one, for live play, says nothing."""

    def dealt(self, number: int, own: Dealt, index: DeckIndex) -> Dealt:
        """Return a round's deal, given the one that the seed makes."""
        return own

    def shown(self, number: int, rules: RoundRules) -> Sequence[ShownHand]:
        """Return the hands as they were shown at the end of a round."""
        return ()

    def check(self, result: RoundResult) -> None:
        """Raise if a round should not have ended like this."""


LIVE = Script()


def first_arrival(setup: Setup, script: Script) -> Arrival:
    """Deal a match's first round."""
    round, draft = _dealt(setup, first_standing(setup.variant, setup.players), 0, script)
    return begun(setup, round, draft, script)


def begun(setup: Setup, round: Round, draft: Draft, script: Script) -> Arrival:
    """Go on from a round that has just begun, and may have ended at once."""
    if not draft.ending:
        return Arrival(round, draft.to_state())
    round = scored(round, draft, script)
    arrival = onward(setup, round, draft.to_state(), script)
    return arrival._replace(unplayed=(round, *arrival.unplayed))


def scored(round: Round, draft: Draft, script: Script) -> Round:
    """Add the result of a round that has ended to its standing, showing abandoned hands too."""
    rules, standing = round.model.rules, round.standing
    if standing.abandoned:
        draft.seats = tuple(sorted({*draft.seats, *standing.abandoned}))
    showdown = Showdown(rules, _finish(round, draft))
    result = showdown.result(showdown.hands(script.shown(standing.round, rules)))
    if resigned := [seat for seat in standing.resigned if rules.side_of[seat] in standing.sides_in]:
        winner = None if result.winner in standing.sides_resigned else result.winner
        result = attrs.evolve(result, resigned=tuple(resigned), winner=winner)
    script.check(result)
    return round._replace(standing=standing.after(result, rules))


def _finish(round: Round, draft: Draft) -> Finish:
    state, standing = draft.to_state(), round.standing
    assert state.ending
    details: dict[str, Any] = {}
    if state.ending is Ending.DISCARDED_OUT:
        details["closing_discard"] = round.model.rules.index.cards[state.pile[-1]]
    for keeper in round.model.keepers:
        details.update(keeper.outcome(state))
    return Finish(
        number=standing.round,
        draws_before=standing.draws_in_a_row,
        ending=state.ending,
        went_out=state.went_out,
        sides_in=standing.sides_in,
        seats=state.seats,
        hands=state.hands,
        tables=state.tables,
        winning_melds=draft.shown,
        have_laid=state.have_laid,
        turns=state.turns,
        details=details,
    )


def onward(setup: Setup, round: Round, state: State, script: Script) -> Arrival:
    """Go on from a round that has been scored, until someone has to move."""
    unplayed: list[Round] = []
    while not (round.standing.winners or round.standing.rejoining):
        starter = seat_after(round.standing.seats_in(setup.players), state.starter)
        round, draft = _dealt(setup, round.standing, starter, script)
        state = draft.to_state()
        if not state.ending:
            return Arrival(round, state, tuple(unplayed))
        round = scored(round, draft, script)
        unplayed.append(round)
    state = asking(state, round.standing.rejoining, round.model.rules.side_of)
    return Arrival(round, state, tuple(unplayed))


def _dealt(setup: Setup, standing: Standing, starter: int, script: Script) -> tuple[Round, Draft]:
    """Deal to the sides still in, by the rules of the round that is due."""
    key = key_for(setup.variant, setup.players, standing.round, standing.totals, standing.openings)
    shuffler = Shuffler(setup.seed, standing.round)
    dealt = deal(key, standing.seats_in(setup.players), starter, shuffler)
    dealt = script.dealt(standing.round, dealt, index_of(key.scheduled_for(0).deck))
    start = Start(dealt, starter, upcard=dealt.pile[0] if dealt.pile else None)
    model = model_for(key.with_cards(start.cut, start.upcard))
    draft = model.begin(start, shuffler)
    return Round(model, shuffler, dealt, standing, tuple(draft.happenings)), draft

"""`score_round` agrees with the engine, given only what the players could see and say."""

from collections import Counter
from collections.abc import Iterator
from operator import itemgetter
from typing import Any

from rummykit.definition import Variant
from rummykit.definition.stated.statement import idle_arguments
from rummykit.play import Ending, Game, RoundResult
from rummykit.play.blocks.opening import Opened
from rummykit.play.blocks.pots import PotsLeft
from rummykit.play.game import moment_of
from rummykit.play.round.deal import Start
from rummykit.play.round.standing import first_standing
from rummykit.play.round.state import State, seat_after
from rummykit.play.turns.model import TurnModel
from rummykit.play.turns.moment import Moment
from rummykit.play.turns.rounds import Round
from rummykit.scoring.endings import GOING_OUT
from rummykit.testing.conformance.failures import ConformanceError, raising_breaks

_PROPERTY = "score-round-agrees"


def check_score_round(game: Game) -> None:
    """State each round that has just ended, and compare what is made of it with its result."""
    for round, state in _just_ended(moment_of(game)):
        played = game.results[len(round.standing.results)]
        if not played.resigned:  # An abandoned hand is not one that a round could end with.
            _compare(game.variant, _stated(round, state, played), played)


def _just_ended(moment: Moment) -> Iterator[tuple[Round, State]]:
    """Yield the round that the last move ended, and then any that ended as they were dealt."""
    state, players = moment.outcome, moment.setup.players
    if moment.previous and state and moment.ended_a_round:
        yield moment.previous.round, state
    if not moment.unplayed:
        return
    standing = moment.standing or first_standing(moment.setup.variant, players)
    for round in moment.unplayed:
        assert round.dealt
        starter = seat_after(standing.seats_in(players), state.starter) if state else 0
        start = Start(round.dealt, starter, upcard=next(iter(round.dealt.pile), None))
        state = round.model.begin(start, round.shuffler).to_state()
        yield round._replace(standing=standing), state
        standing = round.standing


def _compare(variant: Variant, facts: dict[str, Any], played: RoundResult) -> None:
    with raising_breaks(_PROPERTY, f"score_round(**{facts})"):
        scored = variant.score_round(**facts)
    engine, stated = _essentials(played), _essentials(scored)
    for name in engine:
        if engine[name] != stated[name]:
            detail = f"score_round(**{facts}) has {stated[name]} as {name}, not {engine[name]}."
            raise ConformanceError(_PROPERTY, detail)


def _essentials(result: RoundResult) -> dict[str, object]:
    """A shared table is stated seat by seat, so its melds may come in another order."""
    return {
        "the ending": (result.number, result.ending, result.went_out, result.winner),
        "the sides that opened": result.opened,
        "the hands": result.hands,
        "the tables": [Counter(table) for table in result.melds],
        "the sheets": [Counter(score.items) for score in result.scores],
    }


def _stated(round: Round, state: State, result: RoundResult) -> dict[str, Any]:
    """Return the arguments of `score_round` for a round that ended in this state."""
    model, standing = round.model, round.standing
    rules, write = model.rules, model.rules.index.write
    seen = {name: fact for each in model.keepers for name, fact in each.outcome(state).items()}
    dealt_in = standing.seats_in(rules.players)
    facts = {
        "hands": [write(hand) for hand in state.hands],
        "went_out": result.went_out,
        "round": result.number,
        "totals": standing.totals,
        "openings": standing.openings,
        "draws_before": standing.draws_in_a_row,
        "out": [seat for seat in range(rules.players) if seat not in dealt_in],
        "cut": seen.get("cut"),
        "upcard": seen.get("upcard"),
        "bonus_cards": list(seen.get("bonus_cards", {}).values()),
        **_drops(state, seen),
        **_pots(model, state),
        **_table(model, state, seen, standing.sides_in),
    }
    if result.ending in GOING_OUT:
        facts |= _going_out(model, state, seen, result)
    else:
        facts["ending"] = result.ending.value
    idle = idle_arguments(rules.play)
    return {name: fact for name, fact in facts.items() if name not in idle}


def _going_out(
    model: TurnModel, state: State, seen: dict[str, Any], result: RoundResult
) -> dict[str, Any]:
    rules = model.rules
    discard = seen.get("closing_discard")
    if result.ending is Ending.DISCARDED_OUT:
        discard = rules.index.cards[state.pile[-1]]
    facts = {
        "discard": discard or False,
        "all_at_once": result.went_out not in state.have_laid,
        "concealed": seen.get("concealed", False),
    }
    if rules.facts.knock:
        shown = {hand.seat: hand.melds for hand in result.hands if hand.seat == result.went_out}
        facts["melds"] = [shown.get(seat, ()) for seat in range(rules.players)]
    return facts


def _drops(state: State, seen: dict[str, Any]) -> dict[str, Any]:
    seats = seen.get("drop_payments", ())
    return {"dropped": {s: "later" if s in state.have_played else "first-turn" for s in seats}}


def _pots(model: TurnModel, state: State) -> dict[str, Any]:
    rules, own = model.rules, state.slice_of(PotsLeft)
    takers = range(rules.facts.pot_takers(rules.players, len(rules.sides)))
    return {
        "had_pot": [seat in own.served for seat in takers],
        "unplayed_pots": sorted(own.unplayed),
        "pots": [rules.index.write(pot) for pot in own.pots],
    }


def _table(
    model: TurnModel, state: State, seen: dict[str, Any], sides_in: tuple[int, ...]
) -> dict[str, Any]:
    rules = model.rules
    opened = state.slice_of(Opened).sides
    if opened is None:
        have_laid = set(state.have_laid)
        if state.ending in GOING_OUT and state.went_out is not None:
            have_laid.add(state.went_out)
        opened = frozenset(rules.side_of[seat] for seat in have_laid)
    melds = [[rules.judge.to_meld(meld) for meld in table] for table in state.tables]
    facts = {"melds": melds, "opened": [side for side in sides_in if side in opened]}
    if "laid_by" not in seen:
        return facts
    credited = zip(seen["meld_owners"], melds[0], seen["laid_by"], strict=True)
    by_owner = sorted(credited, key=itemgetter(0))
    added: list[dict[int, list[Any]]] = [{} for _ in range(rules.players)]
    for number, (owner, meld, seats) in enumerate(by_owner):
        for card, seat in zip(meld.pinned, seats, strict=True):
            if seat != owner:
                added[seat].setdefault(number, []).append(card)
    own = [[meld for owner, meld, _ in by_owner if owner == seat] for seat in range(rules.players)]
    return facts | {"melds": own, "added": added}

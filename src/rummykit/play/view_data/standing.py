"""Reading the match from a view's data: its standing, and the last result."""

import attrs

from rummykit.cards import Card, Ids, index_of
from rummykit.definition import Variant
from rummykit.frozen import FrozenMap
from rummykit.play.phases import Ending, Phase
from rummykit.play.results import RoundResult
from rummykit.play.round.datum import Datum
from rummykit.play.round.rules_key import play_of
from rummykit.play.round.standing import Omitted, Rejoining, Standing
from rummykit.scoring import Score, ScoreCode, ScoreItem, ShownHand


def read_standing(view: Datum, variant: Variant) -> Standing:
    """Return the standing. Of the results before the last, it has only who won how many."""
    state, sides = view["state"], view.sides
    match = play_of(variant.as_played(players=view.players)).match
    next_round = view["round"].number(most=match.most_rounds - 1)
    if not state["ending"].is_null:
        next_round += 1
    played = view["rounds_played"].number(most=next_round)
    results = (_result(view["last_result"], variant, next_round - 1),) if played else ()
    winners = [result.winner for result in results]
    omitted_wins = tuple(
        won.number(least=winners.count(side), most=played) - winners.count(side)
        for side, won in enumerate(state["rounds_won"].each(sides))
    )
    omitted, match_winners = played - len(results), view["winners"].some_sides()
    return Standing(
        totals=_points(view["totals"]),
        sides_in=state["sides_in"].some_sides(),
        reentries=tuple(
            left.number(most=match.reentries) for left in view["reentries"].each(sides)
        ),
        first_totals=_points(state["first_totals"]),
        openings=tuple(count.number() for count in view["openings"].each(sides)),
        first_round=next_round - played,
        omitted=Omitted(omitted, omitted_wins) if omitted else Omitted(),
        results=results,
        draws_in_a_row=state["draws_in_a_row"].number(),
        put_out=state["put_out"].some_sides(),
        rejoining=_rejoining(view),
        winners=match_winners,
        final_sheet=tuple(map(_score, view["final_sheet"].each(sides if match_winners else 0))),
        resigned=view["resigned"].seats(),
        abandoned=state["abandoned"].seats(),
    )


def _points(by_side: Datum) -> Ids:
    return tuple(map(Datum.points, by_side.each(by_side.sides)))


def _rejoining(view: Datum) -> Rejoining | None:
    if view["phase"].value != Phase.REJOIN:
        return None
    sides = {seat % view.sides for seat in view["to_act"].some_seats()}
    return Rejoining(tuple(sorted(sides)), view["rejoin_at"].points())


def _result(result: Datum, variant: Variant, number: int) -> RoundResult:
    deck = variant.as_played(round=number, players=result.players).deck
    result = attrs.evolve(result, index=index_of(deck))
    winner, tables = result["winner"], result["meld_details"].each()
    return RoundResult(
        number=result["number"].one_of([number]),
        ending=result["ending"].one_of(Ending),
        went_out=result["went_out"].seat_or_none(),
        winner=None if winner.is_null else winner.number(most=result.sides - 1),
        scores=tuple(map(_score, result["scores"].each(result.sides))),
        hands=tuple(map(_hand, result["hands"].each())),
        melds=tuple(tuple(map(Datum.meld, table.each())) for table in tables),
        turns=result["turns"].number(),
        opened=result["opened"].some_sides(),
        resigned=result["resigned"].seats(),
    )


def _hand(hand: Datum) -> ShownHand:
    melds = tuple(map(Datum.meld, hand["meld_details"].each()))
    return ShownHand(hand["seat"].seat(), melds, _cards(hand["deadwood"]), _cards(hand["laid_off"]))


def _score(score: Datum) -> Score:
    return Score(tuple(map(_score_item, score["items"].each())))


def _score_item(item: Datum) -> ScoreItem:
    params = FrozenMap((name, item["params"][name].data()) for name in item["params"].table())
    code, points = item["code"].one_of(ScoreCode), item["points"].points()
    return ScoreItem(code, points, item["id"].text(), _cards(item["cards"]), params)


def _cards(cards: Datum) -> tuple[Card, ...]:
    return cards.index.to_cards(cards.cards())

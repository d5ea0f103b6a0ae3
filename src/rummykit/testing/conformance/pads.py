"""A score pad that is given a game's results keeps the same match."""

from rummykit.files.own_rules import own_rules
from rummykit.play import ActionKind, Game, Phase, RoundResult, ScorePad
from rummykit.play.game import moment_of
from rummykit.testing.conformance.failures import ConformanceError, raising_breaks

_ANSWERS = {
    ActionKind.REJOIN: ScorePad.rejoin,
    ActionKind.DECLINE: ScorePad.decline,
    ActionKind.RESIGN: ScorePad.resign,
}


class PadCheck:
    """Keeps two pads beside a game: one of its results, and one of their bare points."""

    def __init__(self, game: Game) -> None:
        self._itemised = ScorePad(game.variant, game.players)
        self._bare = self._itemised
        self._catch_up(game)

    def follow(self, before: Game, seat: int, kind: ActionKind, after: Game) -> None:
        """Write down a move's answer on rejoining, and the rounds that it finished."""
        is_answer = moment_of(before).state.phase is Phase.REJOIN
        if is_answer:
            answer, side = _ANSWERS[kind], seat % len(before.sides)
            with raising_breaks("pad-agrees", "writing an answer on a pad"):
                self._itemised, self._bare = answer(self._itemised, side), answer(self._bare, side)
        if is_answer or len(after.results) > len(before.results):
            self._catch_up(after)

    def check_stored(self) -> None:
        """The itemised pad reads back equal from its JSON."""
        classes = [type(rule) for rule in own_rules(self._itemised.variant)]
        with raising_breaks("pad-reads-back", "the round trip of a pad through JSON"):
            read = ScorePad.from_json(self._itemised.to_json(), rules=classes)
        if read != self._itemised:
            raise ConformanceError("pad-reads-back", "a pad's JSON is another pad.")

    def _catch_up(self, game: Game) -> None:
        with raising_breaks("pad-agrees", "writing a round on a pad"):
            for result in game.results[len(self._itemised.rounds) :]:
                self._bare = _with_points_of(result, self._bare)
                self._itemised = self._itemised.add(result)
        _check_agrees(self._itemised, game)
        _check_agrees(self._bare, game)


def _with_points_of(result: RoundResult, pad: ScorePad) -> ScorePad:
    seats_in = [seat for side in pad.sides_in for seat in pad.sides[side]]
    # Points do not say who dropped or resigned, and so cannot win.
    if len(result.hands) < len(seats_in) or result.resigned:
        return pad.add(result)
    return pad.add(
        result.points, went_out=result.went_out, ending=result.ending, opened=result.opened
    )


def _check_agrees(pad: ScorePad, game: Game) -> None:
    round = moment_of(game).round
    standing, rejoining = round.standing, round.standing.rejoining
    sides = range(len(game.sides))
    pairs = {
        "totals": (pad.totals, game.totals),
        "sides that are in": (pad.sides_in, standing.sides_in),
        "openings": (pad.openings, standing.openings),
        "re-entries": (pad.reentries, standing.reentries),
        "sides that may rejoin": (pad.may_rejoin, rejoining.sides if rejoining else ()),
        "winners": (pad.winners, game.winners),
        "final sheet": (pad.final_sheet, game.final_sheet),
        "rounds' winners": ([r.winner for r in pad.rounds], [r.winner for r in game.results]),
        "rules": (
            [pad.rules_for(side) for side in sides],
            [round.model.rules.key.scheduled_for(side) for side in sides],
        ),
    }
    for name, (kept, played) in pairs.items():
        if kept != played:
            detail = f"a pad has {kept} as the {name}, and the game has {played}."
            raise ConformanceError("pad-agrees", detail)

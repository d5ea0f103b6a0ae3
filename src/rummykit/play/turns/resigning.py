"""Resigning: a side leaves the match, and the round goes on without it if it can."""

from rummykit.play.phases import Ending, Phase
from rummykit.play.round.draft import Draft
from rummykit.play.round.standing import Standing
from rummykit.play.round.state import State, less, seat_after
from rummykit.play.turns.rounds import Round


def resignation(round: Round, state: State, seat: int) -> tuple[Standing, Draft]:
    """Return the match and the round once a seat has resigned, or raise `IllegalActionError`."""
    rules, standing = round.model.rules, round.standing
    if standing.winners:
        raise rules.refusal("refusal.game-over")
    if not standing.may_resign(seat):
        raise rules.refusal("refusal.out-of-match", seat=seat)
    draft = Draft(state, seat, round.shuffler)
    draft.tell("event.resigned", seat, side=rules.side_of[seat])
    if state.ending:
        return standing.after_resigning(seat, rules), draft
    abandoned = tuple(each for each in rules.team_of(seat) if each in state.seats)
    standing = standing._replace(
        resigned=(*standing.resigned, seat), abandoned=standing.abandoned + abandoned
    )
    if not _has_rivals(round, standing, state):
        _end_round(round, standing, draft)
    elif seat in state.seats and seat != state.went_out:
        _go_on_without(round, draft)
    if draft.ending:
        round.model.hooks.ending_round.run(draft)
    return standing, draft


def _has_rivals(round: Round, standing: Standing, state: State) -> bool:
    """Whether there is anything left to play for. A last turn needs nobody else in the round."""
    sides = set(standing.sides_staying)
    if state.went_out is None:
        sides &= {round.model.rules.side_of[seat] for seat in state.seats}
    return len(sides) > 1


def _end_round(round: Round, standing: Standing, draft: Draft) -> None:
    """The round is scored only for what is owed already: a drop here, or later a held knock."""
    round.model.hooks.abandoning.run(draft)
    dealt_in = standing.seats_in(round.model.rules.players)
    has_anyone_dropped = len({*draft.seats, *standing.abandoned}) < len(dealt_in)
    if has_anyone_dropped and draft.went_out is None:
        last = next(seat for seat in draft.seats if seat not in standing.abandoned)
        draft.end(Ending.LAST_PLAYER, last)
    else:
        draft.end(Ending.RESIGNED)


def _go_on_without(round: Round, draft: Draft) -> None:
    """Take the seat out of the round. With three sides or more, it has no partner."""
    hooks, seat = round.model.hooks, draft.actor
    draft.seats = less(draft.seats, seat)
    if draft.phase in hooks.leaving:
        hooks.leaving[draft.phase](draft)
    elif draft.seat == seat:
        draft.seat = seat_after(draft.seats, seat)
    if draft.seat == draft.went_out:
        draft.end(Ending.RESIGNED)  # That was the last turn, and the knock will take its place.
    elif draft.phase is Phase.LAST_TAKE and not draft.pile:
        draft.end(Ending.STOCK_OUT)

"""The state as one seat may know it, built up from the public facts and the seat's own."""

from rummykit.cards import Ids
from rummykit.play.blocks.memory import Memory
from rummykit.play.blocks.passing import Passes
from rummykit.play.round.draft import Draft
from rummykit.play.round.state import HIDDEN, State, face_down, joined
from rummykit.play.turns.model import TurnModel


def seen_state(model: TurnModel, state: State, seat: int | None) -> State:
    """Return a state with `HIDDEN` in the place of every card that the seat may not know."""
    shown = (seat, *state.seats) if state.ending else (seat,)
    hands = [hand if at in shown else face_down(hand) for at, hand in enumerate(state.hands)]
    return State(
        phase=state.phase,
        seat=state.seat,
        seats=state.seats,
        starter=state.starter,
        hands=tuple(hands),
        known=state.known,
        stock=face_down(state.stock),
        pile=_seen_pile(model, state),
        tables=state.tables,
        turns=state.turns,
        have_played=state.have_played,
        have_laid=state.have_laid,
        ending=state.ending,
        went_out=state.went_out,
        slices=tuple([keeper.seen_by(state, seat) for keeper in model.keepers]),
    )


def _seen_pile(model: TurnModel, state: State) -> Ids:
    pile, crosswise = state.pile, model.hooks.crosswise
    unseen = state.slice_of(Memory).unseen_in(pile)
    if not unseen:
        return pile
    return tuple([card if card in crosswise else HIDDEN for card in pile[:unseen]]) + pile[unseen:]


def without_memory(model: TurnModel, seen: State) -> State:
    """Return a seen state as it would look to someone who has just sat down in that seat."""
    memory = seen.slice_of(Memory)
    buried = max(0, len(seen.pile) - 1) if model.rules.facts.pile_is_closed else 0
    nothing = ((),) * len(memory.held)
    blank = Memory(buried, held=nothing, drawn=nothing)
    seen = seen._replace(slices=tuple(blank if each is memory else each for each in seen.slices))
    return seen._replace(pile=_seen_pile(model, seen))


def known_to(seen: State, seat: int | None) -> tuple[Ids, ...]:
    """Return the cards seen going into each hand, with the one that this seat passed on."""
    passes = seen.slice_of(Passes)
    card = passes.cards[seat] if passes.cards and seat is not None else None
    if seat is None or card is None or not passes.is_over:
        return seen.known
    return joined(seen.known, passes.takers[seat], (card,))


def shows_something_hidden(model: TurnModel, draft: Draft) -> bool:
    """Whether a move let anyone see what its player did not know.

    It goes by where cards and answers went, never by what they were, so it gives nothing away.
    """
    before = draft.before
    if poll := model.hooks.polls.get(before.phase):
        if len(poll.waiting_for(before)) > 1:
            return False  # The answer has only been noted.
        if poll.sealed(before):
            return True
    if draft.ending:
        return True
    for happening in draft.happenings:
        if any(cards != happening.cards for cards in happening.secrets.values()):
            return True
    return _face_down_count(model, draft.to_state()) < _face_down_count(model, before)


def _face_down_count(model: TurnModel, state: State) -> int:
    """Count the cards that nobody can look at: in the stock, in a pot, or under a closed pile."""
    seen = seen_state(model, state, None)
    buried = seen.pile[:-1] if model.rules.facts.pile_is_closed else ()
    kept = sum(keeper.cards(seen).count(HIDDEN) for keeper in model.keepers)
    return len(seen.stock) + kept + len(buried)


def moves_need_a_hidden_card(model: TurnModel, state: State) -> bool:
    """Whether a take could be refused for stranding a lone buried card that nobody has seen."""
    if not state.slice_of(Memory).unseen_in(state.pile):
        return False
    drawing = model.rules.facts.drawing
    assert drawing
    taken = _seen_pile(model, state)[-drawing.cards_taken(len(state.pile)) :]
    return [card for card in taken[:-1] if card not in model.hooks.never_held] == [HIDDEN]

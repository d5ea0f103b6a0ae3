"""A whole match, as an immutable value, and a seat's view of it."""

from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Self, overload

import attrs

from rummykit.arguments import checked_seat, whole_number
from rummykit.cards import Card, Cards
from rummykit.definition import Variant
from rummykit.errors import ActionError, IllegalActionError, SetupError, Verdict
from rummykit.frozen import json_types
from rummykit.melds import Meld
from rummykit.melds.judge import MeldLike
from rummykit.melds.verdict import AnyVerdict, narrowed
from rummykit.play.actions import TAKE_BACK, Action, ActionLike, read_action
from rummykit.play.events import Event
from rummykit.play.phases import Phase
from rummykit.play.results import RoundResult
from rummykit.play.round.rules_key import play_of
from rummykit.play.round.shuffler import Shuffler, checked_seed
from rummykit.play.turns.binding import model_for
from rummykit.play.turns.model import Attempt
from rummykit.play.turns.moment import Moment
from rummykit.play.turns.narration import events_since
from rummykit.play.turns.position import set_up
from rummykit.play.turns.rounds import LIVE, Round, Setup, first_arrival
from rummykit.play.turns.sampling import Sampler
from rummykit.play.turns.sight import moves_need_a_hidden_card, seen_state
from rummykit.play.view import BaseView, Listing
from rummykit.scoring import Score
from rummykit.text import Message
from rummykit.text.wording import quoted


@attrs.frozen
class Move:
    """An action that was played, with the melds that it laid out."""

    seat: int
    action: Action
    laid: tuple[Meld, ...] = ()


@attrs.frozen(kw_only=True, repr=False)
class View(BaseView):
    """A game as one seat sees it, or a spectator if `seat` is None.

    It holds no seed, no hidden card and no reference to the game. `rules` is the variant as it
    stands this round for the seat's side, or for a spectator the side whose turn it is: with its
    schedule applied, and its wilds or knock limit. `table_of` gives, for each seat, the entry of
    `melds` that it plays to, and is empty where hands are concealed.
    """

    @classmethod
    def from_dict(cls, data: object, variant: Variant) -> Self:
        """Rebuild a view from `to_dict`'s data, setting its house rules on the variant.

        Raises `SetupError` if the data is malformed or inconsistent, or is of other rules.
        """
        from rummykit.play.view_data.reading import read_view  # Only a client needs it.

        view = read_view(data, variant, View)
        if not isinstance(view, cls):
            raise SetupError("This is a spectator's view, and a seat's is needed.")
        return view

    def to_dict(self, *, memory: bool = False) -> "json_types.ViewDict":
        """Return the view as JSON data, with the latest of the results.

        With `memory`, it also has the cards that the seat saw this round and can no longer see.
        """
        from rummykit.play.view_data.writing import write_view  # Playing should not wait for it.

        return write_view(self, memory=memory)

    def sample(self, seed: int | None = None) -> "Game":
        """Return a full game that gives this view, with the unseen cards dealt at random.

        It can be played on, and agrees with all that the seat has seen this round.
        """
        model, shuffler = model_for(self._key), Shuffler(checked_seed(seed), self._standing.round)
        state = Sampler(model, self._seen, self.seat, self._moves).sample(shuffler)
        happenings = tuple(model.announce(state, shuffler).happenings)
        setup = Setup(self._key.variant, self._key.players, shuffler.seed, is_sample=True)
        return Game(Moment(setup, Round(model, shuffler, None, self._standing, happenings), state))


class _HavingASeat(type):
    """Makes `isinstance` agree with the type checker, though every view is a plain `View`."""

    def __instancecheck__(cls, instance: object) -> bool:
        return isinstance(instance, View) and instance.seat is not None


class SeatView(View, metaclass=_HavingASeat):
    """The type of a player's view, whose `seat` and `side` are never None.

    `game.view(seat)` gives one, and so does `SeatView.from_dict`, which refuses a spectator's.
    """

    __slots__ = ()

    if TYPE_CHECKING:

        @property
        def seat(self) -> int:
            """Whose view it is."""

        @property
        def side(self) -> int:
            """This seat's side."""


@attrs.frozen(repr=False)
class Game:
    """A match. Start one with `start`; `play` returns the next game, and leaves this one as it is.

    A game knows every secret. Give players and bots a `view`.
    """

    _moment: Moment
    _listings: dict[int, Listing] = attrs.field(factory=dict, init=False, eq=False)

    @classmethod
    def start(
        cls, variant: Variant, players: int | None = None, *, seed: int | None = None
    ) -> "Game":
        """Deal the first round. With no seed, the deals are secret. Raises `SetupError`.

        Where a hand can win as it is dealt, some rounds may be finished already, or all of them.
        """
        sides = play_of(variant).players.sides(players)
        setup = Setup(variant, sum(map(len, sides)), checked_seed(seed))
        return cls(Moment(setup, *first_arrival(setup, LIVE)))

    @classmethod
    def from_position(
        cls,
        variant: Variant,
        *,
        hands: Sequence[Cards],
        stock: Cards = (),
        pile: Cards = (),
        melds: Sequence[Iterable[MeldLike]] = (),
        pots: Sequence[Cards] = (),
        had_pot: Sequence[bool] = (),
        to_act: int = 0,
        totals: Sequence[int] = (),
        opening: bool = False,
        round: int = 0,
        cut: Card | str | None = None,
        bonus_cards: Sequence[Cards] = (),
        reentries: Sequence[int] = (),
        openings: Sequence[int] = (),
        seed: int | None = None,
    ) -> "Game":
        """Start at the beginning of a seat's turn. Raises `SetupError` for an impossible position.

        The stock has its top card first, and the pile its top card last. Cards not named are out
        of play. `melds` has a list for each side, or for each seat in a centre-card game. With
        `opening`, nobody has had a turn yet, and the seat holds any extra card that a starter is
        dealt. The seed deals the later rounds.

        Rounds count from 0. `cut` is the card that was cut, `bonus_cards` those that each seat has
        laid out, and `reentries` how many each side has left. `had_pot` is by side, or by seat
        where each player has a pot. `openings` is how many earlier rounds each side opened in.
        """
        return cls(
            set_up(
                variant, checked_seed(seed), LIVE, hands=hands, stock=stock, pile=pile, melds=melds,
                pots=pots, had_pot=had_pot, to_act=to_act, totals=totals, opening=opening,
                round=round, cut=cut, bonus_cards=bonus_cards, reentries=reentries,
                openings=openings,
            )
        )  # fmt: skip

    @classmethod
    def from_json(
        cls,
        text: str | bytes | Iterable[str] | Iterable[bytes],
        *,
        shapes: Iterable[Any] = (),
        rules: Iterable[Any] = (),
    ) -> "Game":
        """Replay a record or a journal, given as text, bytes or lines. Raises `RecordError`.

        `shapes` and `rules` are the variant's own, in Python, if it has any.
        """
        # Playing should not wait for the file readers to load.
        from rummykit.play.records.format import StoredMatch
        from rummykit.play.records.replay import replay

        return cls(replay(StoredMatch.from_json(text), None, shapes, rules))

    def to_json(self) -> str:
        """Return the match's record. It holds every secret, so it is for the server only.

        Raises `RecordError` rather than return what `from_json` would refuse.
        """
        from rummykit.play.records.writer import check_readable, write_match

        stored = write_match(self._moment)
        check_readable(stored, self.variant)
        return stored.to_json()

    def journal(self, *, since: "Game | None" = None) -> tuple[str, ...]:
        """Return the record as lines to append: a header, and then one for each move.

        With `since`, the game that was last saved, they are only the lines that this one adds.
        Each has its line end. Raises `RecordError` rather than return what `from_json` would
        refuse, as when this game does not go on from that one.
        """
        from rummykit.play.records.journal_writer import write_journal

        if since is not None and not isinstance(since, Game):
            raise TypeError(f"Expected the game that was last saved, not {type(since).__name__}.")
        return write_journal(self._moment, None if since is None else moment_of(since))

    @property
    def variant(self) -> Variant:
        """The variant, with its house rules."""
        return self._moment.setup.variant

    @property
    def players(self) -> int:
        """The number of seats."""
        return self._moment.setup.players

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """Each side's seats."""
        return self._moment.round.model.rules.sides

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that may move: several when all are asked at once, and none once it is over."""
        return self._moment.round.model.to_act(self._moment.state)

    @property
    def is_over(self) -> bool:
        """Whether the match has ended."""
        return self._moment.state.phase is Phase.OVER

    @property
    def results(self) -> tuple[RoundResult, ...]:
        """The finished rounds."""
        return self._moment.round.standing.results

    @property
    def totals(self) -> tuple[int, ...]:
        """Each side's points, with any final bonuses once the match is over."""
        return self._moment.round.standing.totals

    @property
    def winners(self) -> tuple[int, ...]:
        """The sides that won: several for a shared tie, and none until the match is over."""
        return self._moment.round.standing.winners

    @property
    def final_sheet(self) -> tuple[Score, ...]:
        """Each side's total, line by line, once the match is over."""
        return self._moment.round.standing.final_sheet

    @property
    def move_count(self) -> int:
        """How many moves have been played. A take-back is one more, so it never goes down."""
        return self._moment.move_count

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move so far, with secret passes and answers, and those that were taken back."""
        moves = [
            Move(moment.attempt.seat, moment.attempt.action, moment.melds_laid())
            for moment in self._moment.history()
            if moment.attempt
        ]
        return tuple(reversed(moves))

    def at(self, move_count: int) -> "Game":
        """Return the game as it was after that many moves. A negative number counts back.

        This is for looking back. To undo a move in play, use `take_back`.
        """
        move_count = whole_number(move_count, "a number of moves")
        wanted = move_count + self.move_count if move_count < 0 else move_count
        if not 0 <= wanted <= self.move_count:
            text = quoted(move_count)
            raise ActionError(Message("error.no-such-move", text=text, moves=self.move_count))
        return Game(next(each for each in self._moment.history() if each.move_count == wanted))

    def legal_actions(self, seat: int) -> tuple[Action, ...]:
        """List moves from which every legal end of the turn can be reached."""
        seat = self._checked_seat(seat)
        listing, moment = self._listing(seat), self._moment
        if listing.actions is None:
            listing.actions = moment.round.model.legal_actions(moment.state, seat)
        return listing.actions

    def check(self, seat: int, action: ActionLike) -> AnyVerdict:
        """Judge a move without playing it. A legal verdict has the melds that it would lay."""
        attempt, judge = self._attempt(seat, action), self._moment.round.model.rules.judge
        try:
            draft = self._moment.tried(attempt)
        except IllegalActionError as error:
            return narrowed(Verdict(error.violation))
        return narrowed(Verdict(None, tuple(map(judge.to_meld, draft.laid))))

    def play(self, seat: int, action: ActionLike) -> "Game":
        """Return the game after a move: an `Action`, its text or its JSON data.

        Any seat may play ``resign`` at any time, though it is never listed. Raises
        `IllegalActionError` if the rules refuse a move, and `ActionError` if it cannot be read.
        """
        return Game(self._moment.after(self._attempt(seat, action)))

    def take_back(self, seat: int) -> "Game":
        """Return the game with a seat's last move undone, or raise `IllegalActionError`.

        The move must have shown nothing hidden, and nobody may have moved since. The history only
        grows: this is the move ``take-back``, with an event of its own.
        """
        return self.play(seat, TAKE_BACK)

    def can_take_back(self, seat: int) -> bool:
        """Whether `take_back` is allowed. For the reason, `check` the move ``take-back``."""
        return bool(self.check(seat, TAKE_BACK))

    @overload
    def view(self, seat: int) -> SeatView: ...

    @overload
    def view(self, seat: int | None = None) -> View: ...

    def view(self, seat: int | None = None) -> View:
        """Return what a seat may know, or with no seat, what a spectator may."""
        model, state = self._moment.round.model, self._moment.state
        moves, listing = None, Listing()
        if seat is not None:
            seat = self._checked_seat(seat)
            listing = self._listing(seat)
            if moves_need_a_hidden_card(model, state):
                moves = self.legal_actions(seat)
        return View(
            rules=model.rules.variants[state.seat if seat is None else seat],
            seat=seat,
            sides=model.rules.sides,
            table_of=model.rules.table_of,
            to_act=model.to_act(state),
            key=model.rules.key,
            seen=seen_state(model, state, seat),
            standing=self._moment.round.standing,
            moves=moves,
            listing=listing,
        )

    def events(self, seat: int | None = None, *, since: int = 0) -> tuple[Event, ...]:
        """Return the events numbered `since` and up, as a seat or a spectator sees them."""
        since = whole_number(since, "the number of an event")
        return events_since(self._moment, None if seat is None else self._checked_seat(seat), since)

    def _checked_seat(self, seat: int) -> int:
        players = self._moment.setup.players
        if type(seat) is int and 0 <= seat < players:
            return seat
        return checked_seat(seat, players, "the number of a seat", ActionError)

    def _listing(self, seat: int) -> Listing:
        return self._listings.setdefault(seat, Listing())

    def _attempt(self, seat: int, action: ActionLike) -> Attempt:
        if not isinstance(action, Action):
            action = read_action(action, self._moment.round.model.rules.variant.deck)
        return Attempt(self._checked_seat(seat), action)

    def __repr__(self) -> str:
        where = "over" if self.is_over else f"round {self._moment.round.shuffler.round + 1}"
        return f"<Game {self.variant.name}: {where}, move {self.move_count}, totals {self.totals}>"


moment_of: Callable[[Game], Moment] = attrgetter("_moment")
"""Return what a game is inside, with every secret."""

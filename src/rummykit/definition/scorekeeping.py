"""Scoring a round that was played elsewhere, from what people saw at its end."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import TypeVar

from rummykit.arguments import checked_seat
from rummykit.cards import MOST_CARDS, Cards, Ids
from rummykit.definition.compiled import Compiled
from rummykit.definition.facts import Facts
from rummykit.definition.rulings import check_second_set
from rummykit.definition.turns import Play
from rummykit.errors import CardError, DefinitionError, Fault, IllegalMeldError, SetupError, Verdict
from rummykit.frozen import FrozenMap
from rummykit.melds import Meld
from rummykit.melds.card_names import named_cards
from rummykit.melds.judge import MeldLike
from rummykit.melds.patterns import check_needs
from rummykit.melds.verdict import read_each
from rummykit.scoring import (
    HandPayment,
    MeldPoints,
    Outcome,
    Score,
    Settlement,
    ShownHand,
)
from rummykit.scoring.endings import Ending
from rummykit.scoring.one_side import for_one_side
from rummykit.scoring.settle import settle
from rummykit.text import Message
from rummykit.text.wording import counted, listed, quoted

T = TypeVar("T")


def several(items: Iterable[T] | str) -> list[T | str]:
    """Read several melds or hands: a list of them, or one text with ``|`` between them."""
    groups: list[T | str]
    if isinstance(items, str):
        groups = list(items.split("|", MOST_CARDS)) if items.strip() else []
    elif isinstance(items, Iterable):
        groups = [items] if isinstance(items, Meld) else list(islice(items, MOST_CARDS + 1))
    else:
        raise TypeError(f"Expected a list of melds or hands, not {type(items).__name__}.")
    if len(groups) > MOST_CARDS:
        raise CardError(Message("error.too-many-cards.groups", most=MOST_CARDS, case="groups"))
    return groups


def score_side(
    play: Play | None,
    compiled: Compiled,
    melds: Iterable[MeldLike] | str,
    hands: Iterable[Cards] | str,
    took_pot: bool,
    closed: bool,
    unplayed_pot: Cards | None,
    bonus_cards: Cards = (),
    concealed: bool = False,
) -> Score:
    """Score one side's round in a game where melds score."""
    for name, flag in (("took_pot", took_pot), ("closed", closed), ("concealed", concealed)):
        if not isinstance(flag, bool):
            raise TypeError(f"Expected True or False as {name}, not {quoted(flag)}.")
    if play and not compiled.facts.melds_score:
        if not compiled.facts.one_move:
            raise _wrong_settlement(play, MeldPoints)
        play = None  # Rummikub's melds were added up like this before it had any play.
    if concealed and not closed:
        raise SetupError("A side that went out concealed closed, so closed must be true.")
    scorer, index = compiled.scorer, compiled.index
    read = scorer.judge.to_any_layout if closed else scorer.judge.to_layout
    layouts = read_each(read, several(melds))
    if violation := check_second_set(compiled.facts, scorer.judge, layouts, last_is_new=False):
        raise IllegalMeldError(violation)
    held = _read_hands(compiled, hands, unplayed_pot, took_pot)
    if play and (compiled.facts.pots or isinstance(play.settlement, MeldPoints)):
        _check_hand_count(play, held, closed)
    laid_out = _read_bonus_cards(compiled, bonus_cards)
    groups = (*held, laid_out, *(meld.cards for meld in layouts))
    if violation := index.check_copies([card for cards in groups for card in cards]):
        raise CardError(violation)
    needs, laid = compiled.facts.requirement.needs, tuple(map(scorer.judge.to_meld, layouts))
    if closed and (violation := check_needs(needs, laid, scorer.matches)):
        raise IllegalMeldError(violation)
    # A seat with no cards stands for the closer. If the side did not close, an opponent did.
    own = tuple(ShownHand(at, (), index.to_cards(cards)) for at, cards in enumerate([*held, ()]))
    outcome = Outcome(
        sides=(tuple(range(len(own))), (len(own),)),
        ending=Ending.MELDED_OUT,
        went_out=len(held) if closed else len(own),
        hands=own,
        tables=(tuple(layouts), ()),
        sides_without_pot=frozenset(() if took_pot else [0]),
        seats_with_unplayed_pot=frozenset(() if unplayed_pot is None else [len(held) - 1]),
        all_at_once=concealed,
        concealed=concealed,
        sides_unopened=frozenset(() if layouts else [0]),
        bonus_cards=FrozenMap({0: index.to_cards(laid_out)}),
    )
    return settle(for_one_side(play.settlement) if play else MeldPoints(), outcome, scorer)[0]


def _read_hands(
    compiled: Compiled, hands: Iterable[Cards] | str, unplayed_pot: Cards | None, took_pot: bool
) -> list[Sequence[int]]:
    """Return the hands, with an unplayed pot last."""
    held: list[Sequence[int]] = [compiled.index.read(hand) for hand in several(hands)]
    if unplayed_pot is not None:
        held.append(compiled.index.read(unplayed_pot))
        if not held[-1]:
            raise SetupError("An unplayed pot has cards: give them, or None if there was none.")
        if not took_pot:
            raise SetupError("A side with an unplayed pot took a pot, so took_pot must be true.")
    return held


def _check_hand_count(play: Play, held: Sequence[Sequence[int]], closed: bool) -> None:
    partners = len(play.players.sides(play.players.allowed[-1])[0])
    most = partners - 1 if closed else partners
    if (count := len([cards for cards in held if cards])) > most:
        side = "side that closed" if closed else "side"
        raise SetupError(f"A {side} has at most {counted(most, 'hand')} with cards, not {count}.")


def _read_bonus_cards(compiled: Compiled, given: Cards) -> Ids:
    cards, names = tuple(compiled.index.read(given)), compiled.facts.bonus_cards
    allowed = named_cards(compiled.judge, names)
    for card in cards:
        if card not in allowed:
            these = f"Those are {listed(names)}." if names else "The game has none."
            raise SetupError(f"{compiled.index.cards[card]} is no bonus card. {these}")
    return cards


def score_payment(
    play: Play | None,
    compiled: Compiled,
    declare: Callable[[], Verdict],
    players: int | None,
    winner: int,
) -> tuple[Score, ...]:
    """Score every side when the opponents pay for the hand that `declare` judges."""
    if play is None or not compiled.facts.winning_hand_pays:
        raise _wrong_settlement(play, HandPayment)
    sides = play.players.sides(players)
    seats = range(sum(map(len, sides)))
    winner = checked_seat(winner, len(seats), "the winner's seat", SetupError)
    verdict = declare()
    if verdict.violation:
        raise IllegalMeldError(verdict.violation)
    hands = tuple(ShownHand(seat, verdict.melds if seat == winner else ()) for seat in seats)
    outcome = Outcome(
        sides=sides,
        ending=Ending.MELDED_OUT,
        went_out=winner,
        hands=hands,
        tables=((),) * len(sides),
    )
    return settle(play.settlement, outcome, compiled.scorer)


def declared_sizes(play: Play | None, facts: Facts) -> list[int]:
    """Return how many cards a hand goes out with, or nothing if the deal does not fix that."""
    if play is None or facts.table:
        return []
    drawn = 0 if facts.knock else 1
    return sorted({play.deal.hand_size(players) + drawn for players in play.players.allowed})


def _wrong_settlement(play: Play | None, needed: type[Settlement]) -> DefinitionError:
    actual = type(play.settlement).__name__ if play else "none"
    reason = f"this needs a {needed.__name__} settlement, and the variant's is {actual}."
    reason += " Use a game that has one, or score the whole round with score_round."
    return DefinitionError(Fault("play.settlement", reason))

"""What people say of a round that they played, and which of it a game has any use for."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from rummykit.arguments import checked_seat
from rummykit.cards import Card, Cards
from rummykit.definition.facts import facts_of
from rummykit.definition.scorekeeping import several
from rummykit.definition.turns import Play
from rummykit.errors import SetupError
from rummykit.exceptions import with_reason
from rummykit.melds.judge import MeldLike
from rummykit.scoring.endings import Ending
from rummykit.scoring.lines import conditions_of
from rummykit.scoring.ready_made import lines_in
from rummykit.text import Message
from rummykit.text.wording import quoted

T = TypeVar("T")

DropTime: TypeAlias = Literal["first-turn", "later"]


class Statement(NamedTuple):
    """The arguments of `Variant.score_round`, as they were given."""

    hands: Sequence[Cards] | str
    went_out: int | None
    ending: Ending | str | None
    melds: Sequence[Iterable[MeldLike] | str]
    added: Sequence[Cards | Mapping[int, Cards]]
    opened: Sequence[int] | None
    discard: Card | str | bool | None
    all_at_once: bool
    concealed: bool
    wild_rank: str | None
    cut: Card | str | None
    upcard: Card | str | None
    had_pot: Sequence[bool]
    unplayed_pots: Sequence[int]
    pots: Sequence[Cards] | None
    bonus_cards: Sequence[Cards]
    dropped: Mapping[int, DropTime] | None
    round: int
    totals: Sequence[int]
    openings: Sequence[int]
    draws_before: int
    out: Sequence[int]


def idle_arguments(play: Play) -> list[str]:
    """Name the arguments that mean nothing in a game. Those about the match always have a place."""
    facts, deal = facts_of(play), play.deal
    whens = [when for line in lines_in(play.settlement) for when in conditions_of(line).values()]

    def is_scored(field: str) -> bool:
        return facts.has_score_rule or any(getattr(when, field) is not None for when in whens)

    is_for_limit = facts.knock and facts.knock.upcard_sets_limit
    asks_opened = (
        facts.opening or is_scored("opened") or (facts.call and not facts.call.before_opening)
    )
    has_use = {
        "melds": facts.has_table or facts.knock,
        "added": facts.tables_belong_to == "everyone" and facts.scores_read_table,
        "opened": facts.table and asks_opened,
        "discard": facts.closes_by_discard,
        "all_at_once": facts.has_table and is_scored("all_at_once"),
        "concealed": facts.table and is_scored("concealed"),
        "wild_rank": deal.cut_wild_rank,
        "cut": deal.cuts,
        "upcard": facts.has_upcard and (is_for_limit or is_scored("upcard_suit")),
        "had_pot": facts.pots,
        "unplayed_pots": facts.pots,
        "pots": facts.pots,
        "bonus_cards": facts.bonus_cards,
        "dropped": facts.drop,
    }
    return [name for name in has_use if not has_use[name]]


def check_has_use(said: Statement, play: Play) -> None:
    """Refuse an argument that the game would ignore."""
    for name in ("all_at_once", "concealed"):
        flag(getattr(said, name), name)
    for name in idle_arguments(play):
        if getattr(said, name) not in (None, False, (), [], {}):
            raise misstated("answer.stated.idle", argument=name)


def misstated(id: str, /, **params: object) -> SetupError:
    """Build the error for arguments that are missing, idle or at odds with one another."""
    reason = Message(id, **params)
    return with_reason(SetupError(reason.message), reason)


def flag(value: object, name: str) -> bool:
    """Return a value that has to be true or false."""
    if not isinstance(value, bool):
        raise TypeError(f"Expected True or False in {name}, not {quoted(value)}.")
    return value


def entries(values: Sequence[T], name: str, *counts: int) -> Sequence[T]:
    """Return a list that is empty, or has one of these lengths."""
    if not isinstance(values, list | tuple):
        raise TypeError(f"Expected a list as {name}, not {type(values).__name__}.")
    if values and counts and len(values) not in counts:
        sizes = sorted(set(counts))
        raise misstated("answer.stated.entries", argument=name, sizes=sizes, count=len(values))
    return values


def hands_by_seat(hands: Sequence[Cards] | str) -> list[Cards]:
    """Read each seat's hand, from something that has them in the order of the seats."""
    if isinstance(hands, Mapping | set | frozenset):
        raise TypeError(f"Expected a list as hands, not {type(hands).__name__}.")
    return several(hands)


def seats_in(values: Sequence[int], name: str, players: int) -> frozenset[int]:
    """Read a list of seats."""
    what = f"a seat in {name}"
    return frozenset(
        checked_seat(each, players, what, SetupError) for each in entries(values, name)
    )

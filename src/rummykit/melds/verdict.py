"""The answer to a check."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypeVar, cast

import attrs

from rummykit.cards import Card
from rummykit.cards.violation import RuleError, Violation
from rummykit.frozen import json_types
from rummykit.melds.meld import Layout, Meld
from rummykit.text import Message, as_data

T = TypeVar("T")


class _Unexplained:
    """What a verdict falls back on for a field that it was not given: see `lazy_refusal`."""

    melds: tuple[Meld, ...] = ()
    freed: tuple[Card, ...] = ()
    _explain: Callable[[], Violation] | None = None

    @cached_property
    def violation(self) -> Violation | None:
        """Why the check failed, or None if it passed."""
        # Threads that race here find equal violations, so it does not matter whose is kept.
        return self._explain() if self._explain else None


@attrs.frozen(repr=False, slots=False)
class Verdict(_Unexplained):
    """The answer to a check: truthy if legal, or falsy with a `violation`.

    `melds` holds what a legal check laid out, and `freed` the wilds that an addition sent back
    to the hand.
    """

    violation: Violation | None = None
    melds: tuple[Meld, ...] = ()
    freed: tuple[Card, ...] = ()

    @property
    def meld(self) -> Meld | None:
        """The meld as laid out, or None if the check did not lay out exactly one."""
        return self.melds[0] if len(self.melds) == 1 else None

    def __bool__(self) -> bool:
        return self._explain is None and self.violation is None

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.violation, self.melds, self.freed)

    def __str__(self) -> str:
        return str(self.violation or " | ".join(map(str, self.melds)) or Message("phrase.legal"))

    def __repr__(self) -> str:
        if self.violation:
            return f"<Verdict {self.violation.code}: {self}>"
        return f"<Verdict legal: {self}>" if self.melds else "<Verdict legal>"

    def to_dict(self) -> "json_types.VerdictDict":
        """Return the verdict as JSON data."""
        return {
            "legal": bool(self),
            "violation": self.violation.to_dict() if self.violation else None,
            "melds": [meld.to_dict() for meld in self.melds],
            "freed": [str(card) for card in self.freed],
        }


if TYPE_CHECKING:
    # A type checker narrows a union by its members' `__bool__`. At run time there is one class.

    class Refused(Verdict):
        """A falsy verdict."""

        violation: Violation

        def __bool__(self) -> Literal[False]: ...

    class Legal(Verdict):
        """A truthy verdict."""

        violation: None

        def __bool__(self) -> Literal[True]: ...

    class LegalMeld(Legal):
        """A truthy verdict on one meld."""

        @property
        def meld(self) -> Meld:
            """The meld as laid out."""

    AnyVerdict: TypeAlias = Legal | Refused
    MeldVerdict: TypeAlias = LegalMeld | Refused
else:
    AnyVerdict = MeldVerdict = Verdict


def narrowed(verdict: Verdict) -> AnyVerdict:
    """Return the same verdict, typed so that testing it tells whether it has a violation."""
    return cast(AnyVerdict, verdict)


def lazy_refusal(explain: Callable[[], Violation]) -> Verdict:
    """Return a refusal that finds its violation when that is first read.

    Saying why costs more than saying no, and a search that tries many melds never asks.
    """
    verdict = Verdict.__new__(Verdict)
    vars(verdict)["_explain"] = explain
    return verdict


class IllegalMeldError(RuleError):
    """Cards that had to be a legal meld, or a winning hand, are not. See its `violation`."""


def in_meld(number: int, reason: Violation) -> Violation:
    """Say which of several melds is illegal. The code, cards and params stay the reason's."""
    params = {**reason.params, "meld": number, "reason": as_data(reason)}
    return Violation(reason.code, "refusal.illegal-meld", reason.cards, params)


def read_each(read: Callable[[T], Layout], melds: Iterable[T]) -> list[Layout]:
    """Read several melds that have to be legal. The error says which of them is not."""
    layouts = []
    for number, meld in enumerate(melds):
        try:
            layouts.append(read(meld))
        except IllegalMeldError as error:
            raise IllegalMeldError(in_meld(number, error.violation)) from None
    return layouts

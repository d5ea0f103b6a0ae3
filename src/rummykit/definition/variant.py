"""A game of the rummy family, as one value."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Literal, Self, overload

from rummykit.arguments import whole_number
from rummykit.caches import MOST_TABLES
from rummykit.cards import Card, Cards, Deck
from rummykit.definition import rearranging, scorekeeping
from rummykit.definition.compiled import Compiled
from rummykit.definition.consistency import play_faults
from rummykit.definition.evolving import entries_untouched, entries_with_a_field, with_parts
from rummykit.definition.facts import Facts
from rummykit.definition.going_out import in_order_of_merit
from rummykit.definition.late_play import gives_way, without_stale
from rummykit.definition.options import (
    Option,
    allowed_values,
    current_value,
    option_changes,
    option_faults,
    still_apply,
)
from rummykit.definition.schedule import ByOpenings, ByPlayers, ByRound, ByTotal
from rummykit.definition.sorting import sort_cards
from rummykit.definition.stage_faults import stage_faults
from rummykit.definition.stages import Occasion, Stage, Stages
from rummykit.definition.turns import CentreCard, DrawDiscard, OneMove
from rummykit.errors import DefinitionError, SetupError, Violation
from rummykit.frozen import FrozenMap, json_types
from rummykit.melds import Meld, MeldRules, Requirement
from rummykit.melds.judge import MeldLike
from rummykit.melds.verdict import AnyVerdict, MeldVerdict, narrowed
from rummykit.parts import Name, Part, part, setting
from rummykit.pictured import Described
from rummykit.scoring import Score, Scoring
from rummykit.scoring.endings import Ending
from rummykit.text.wording import quoted

if TYPE_CHECKING:
    from rummykit.languages import Language
    from rummykit.scoring.results import RoundResult
    from rummykit.solver import Arrangement, Declared, Goal, Questions, Rearrangement

BUDGET = 1_000_000
"""The steps that the solver may take by default: about a second's work."""


@part
class Variant(Part, Described):
    """A game: its deck, melds, scores and, if it can be played, its turns.

    >>> tiny = Variant(name="tiny")
    >>> tiny.check_meld("7h 5h 6h")
    <Verdict legal: 5H 6H 7H>
    """

    name: Name = setting(doc="What programs and the command call it.")
    description: str = setting(default="", doc="A line about the game.")
    deck: Deck = setting(default=Deck.french(), doc="The cards.")
    melds: MeldRules = setting(default=MeldRules(), doc="What counts as a meld.")
    scoring: Scoring = setting(default=Scoring(), doc="What cards and melds are worth.")
    play: DrawDiscard | CentreCard | OneMove | None = setting(
        default=None, doc="How it is played, or none for melds and scores only."
    )
    house_rules: Sequence[Option] = setting(
        default=(),
        doc="The options that a table may set, by `with_options`, `[options]` or `--set`.",
    )
    accepted: Mapping[Name, str] = setting(
        default=FrozenMap(),
        doc="Lint findings that are the game's real rules: each one's field, with the reason.",
    )
    schedule: Sequence[ByRound | ByPlayers | ByTotal | ByOpenings] = setting(
        default=(),
        doc="Fields that vary by round, by players, or by a side's total or openings. Where two "
        "entries set one field, the later one wins.",
    )
    translations: Mapping[Name, Mapping[Name, Name]] = setting(
        default=FrozenMap(),
        doc="For each language's code, the words for the names and descriptions that it coins.",
    )

    def __attrs_post_init__(self) -> None:
        faults = list(option_faults(self, self.house_rules))
        if self.translations:
            from rummykit.definition.translations import translation_faults

            faults += translation_faults(self.translations)
        try:
            scorer = self._compiled.scorer
            if self.schedule:
                faults += stage_faults(self._stages, _checked_facts)
            elif self.play:
                faults += play_faults(self.play, scorer)
        except DefinitionError as error:
            faults += error.faults
        if faults:
            raise DefinitionError(*faults)

    @cached_property
    def _compiled(self) -> Compiled:
        return Compiled(self.deck, self.melds, self.scoring, self.play)

    @cached_property
    def _stages(self) -> Stages:
        return Stages(self)

    @cached_property
    def _questions(self) -> "Questions":
        return self._compiled.questions  # Kept here too, as `deadwood` takes a microsecond in all.

    def __repr__(self) -> str:
        return f"<Variant {self.name}>"

    @property
    def options(self) -> Mapping[str, Any]:
        """The house rules by name, with their current values."""
        return FrozenMap((rule.name, current_value(self, rule)) for rule in self.house_rules)

    def describe_options(
        self, *, language: "Language | str | None" = None
    ) -> "list[json_types.OptionDict]":
        """Return each house rule for a menu: its value, what it accepts, and its description."""
        # Most programs never need these.
        from rummykit.definition.option_data import accepted_values
        from rummykit.languages import language_of, translator_of

        words = language_of(language).for_variant(self)
        return [
            {
                "name": rule.name,
                "value": current_value(self, rule),
                "allowed": words.say(allowed_values(self, rule)),
                "description": str(translator_of(words).name(rule.description)),
                **accepted_values(self, rule),
            }
            for rule in self.house_rules
        ]

    def with_options(self, /, **options: Any) -> "Variant":
        """Return the variant with some house rules changed. Raises `DefinitionError`."""
        parts = option_changes(self, self.house_rules, options)
        return self.evolve(**parts | {"schedule": entries_with_a_field(with_parts(self, parts))})

    def evolve(self, /, **parts: Any) -> Self:
        """Return the variant with some parts replaced.

        An option is left out if its field is gone. So is an entry of the schedule, and also if its
        field is given a new value, or is in a `play` written afresh. Pass `schedule` to keep it.
        Canasta and Rummikub lose their play if a new deck or new melds or scores contradict it.
        """
        try:
            return self._evolved(dict(parts))
        except DefinitionError:
            is_inherited = "play" not in parts and parts.keys() & {"deck", "melds", "scoring"}
            if not (is_inherited and gives_way(self.play)):
                raise
        melds = parts.get("melds", self.melds)
        if isinstance(melds, MeldRules) and melds.closing_shapes == self.melds.closing_shapes:
            parts["melds"] = melds.evolve(closing_shapes=())
        return self._evolved(parts | {"play": None})

    def _evolved(self, parts: dict[str, Any]) -> Self:
        if "schedule" not in parts:
            parts["schedule"] = entries_untouched(self, with_parts(self, parts))
        if "house_rules" not in parts:
            parts["house_rules"] = still_apply(with_parts(self, parts), self.house_rules)
        elif gives_way(self.play) and isinstance(parts["house_rules"], list | tuple):
            changed = with_parts(self, parts)
            parts["house_rules"] = without_stale(changed, self.house_rules, parts["house_rules"])
        return Part.evolve(self, **parts)

    def as_played(
        self, *, round: int = 0, players: int | None = None, total: int = 0, openings: int = 0
    ) -> "Variant":
        """Return the variant as it stands for a side with that total, with no schedule left.

        Rounds count from 0, and `openings` is how many the side has opened in. It is for only
        those numbers of players that share its rules.
        Raises `SetupError` for a round or a number of players that cannot occur.
        """
        round, total = whole_number(round, "a round"), whole_number(total, "a total")
        if (openings := whole_number(openings, "a number of openings")) < 0:
            raise SetupError(f"Expected 0 or more openings, not {quoted(openings)}.")
        if self.play:
            players = sum(map(len, self.play.players.sides(players)))
        else:
            players = 2 if players is None else whole_number(players, "a number of players")
        first = at_stage(self, self._stages.stage(Occasion(0, players, total)), players)
        if round < 0 or (first.play and round >= first.play.match.most_rounds):
            last = f" to {first.play.match.most_rounds - 1}" if first.play else ""
            raise SetupError(f"There is no round {quoted(round)}: rounds count from 0{last}.")
        occasion = Occasion(round, players, total, openings)
        return at_stage(self, self._stages.stage(occasion), players)

    def parse_cards(self, cards: Cards) -> tuple[Card, ...]:
        """Read cards as people type them, keeping their order. Raises `CardError`."""
        return self.deck.parse_cards(cards)

    def sort(self, cards: Cards, *, by: Literal["suit", "rank"] = "suit") -> tuple[Card, ...]:
        """Return a hand as a player holds it: in the game's order of ranks, with the wilds last."""
        return sort_cards(self._compiled.judge, cards, by)

    def is_wild(self, card: Card | str) -> bool:
        """Whether a card can act as a wild."""
        return self._compiled.judge.wilds.is_wild[self._compiled.index.read_one(card)]

    def check_meld(self, cards: Cards) -> MeldVerdict:
        """Judge cards, in any order, as a new meld. A legal verdict has the preferred reading."""
        return self._compiled.judge.check_meld(cards)  # type: ignore[return-value]

    def readings(self, cards: Cards) -> tuple[Meld, ...]:
        """Return every legal way to lay the cards out as one meld, the preferred one first."""
        judge = self._compiled.judge
        found = judge.judge_cards(cards)
        return () if isinstance(found, Violation) else tuple(map(judge.to_meld, found))

    def parse_meld(self, meld: Cards) -> Meld:
        """Read a meld exactly as laid: the inverse of `str`. Raises `IllegalMeldError`."""
        judge = self._compiled.judge
        return judge.to_meld(judge.to_layout(meld, as_laid=True))

    def check_addition(self, meld: MeldLike, cards: Cards) -> MeldVerdict:
        """Judge cards added, all at once, to a legal meld. A legal verdict has the new meld."""
        return self._compiled.judge.check_addition(meld, cards)  # type: ignore[return-value]

    def value(self, cards: Cards) -> int:
        """Return what cards are worth outside any meld."""
        return sum(self._compiled.scorer.values[card] for card in self._compiled.index.read(cards))

    def score_meld(self, meld: MeldLike) -> Score:
        """Score one meld, or its cards. Raises `IllegalMeldError` if they are no meld."""
        return self._compiled.scorer.score(self._compiled.judge.to_layout(meld))

    def score_round(
        self,
        hands: Sequence[Cards] | str,
        *,
        went_out: int | None = None,
        ending: Ending | str | None = None,
        melds: Sequence[Iterable[MeldLike] | str] = (),
        added: Sequence[Cards | Mapping[int, Cards]] = (),
        opened: Sequence[int] | None = None,
        discard: Card | str | bool | None = None,
        all_at_once: bool = False,
        concealed: bool = False,
        wild_rank: str | None = None,
        cut: Card | str | None = None,
        upcard: Card | str | None = None,
        had_pot: Sequence[bool] = (),
        unplayed_pots: Sequence[int] = (),
        pots: Sequence[Cards] | None = None,
        bonus_cards: Sequence[Cards] = (),
        dropped: Mapping[int, Literal["first-turn", "later"]] | None = None,
        round: int = 0,
        totals: Sequence[int] = (),
        openings: Sequence[int] = (),
        draws_before: int = 0,
        out: Sequence[int] = (),
    ) -> "RoundResult":
        """Score a finished round from the cards as they lie, just as a `Game` would.

        `hands` has each seat's cards after the last discard, and `melds` a list for each side or
        seat. Name the seat that `went_out`, or else an `ending` such as ``"stock-out"``. The rest
        is what cards do not show, as "Keeping score" in the manual explains.

        Raises `IllegalMeldError` for cards that could not have ended a round, and `SetupError`
        for an argument that is missing, contradicts another or means nothing in this game.
        """
        from rummykit.definition.stated.scoring import score_round  # It loads the solver.
        from rummykit.definition.stated.statement import Statement

        said = Statement(
            hands, went_out, ending, melds, added, opened, discard, all_at_once, concealed,
            wild_rank, cut, upcard, had_pot, unplayed_pots, pots, bonus_cards, dropped,
            round, totals, openings, draws_before, out,
        )  # fmt: skip
        return score_round(self, said)

    def score_side(
        self,
        melds: Iterable[MeldLike] | str,
        *,
        hands: Iterable[Cards] | str = (),
        took_pot: bool = True,
        closed: bool = False,
        unplayed_pot: Cards | None = None,
        bonus_cards: Cards = (),
        concealed: bool = False,
    ) -> Score:
        """Score one side's round in a game like Buraco, with no game in progress.

        `hands` has the cards left to each of its players. A pot that was picked up and never
        played goes in `unplayed_pot` instead. `bonus_cards` are those that it laid out, such as
        red 3s, and `concealed` is for a side that closed all at once.
        """
        return scorekeeping.score_side(
            self.play, self._compiled, melds, hands, took_pot, closed, unplayed_pot,
            bonus_cards, concealed,
        )  # fmt: skip

    def score_payment(
        self, hand: "Declared", *, players: int | None = None, winner: int = 0
    ) -> tuple[Score, ...]:
        """Score every side in a game like Paco, from the winning hand or its melds.

        Raises `IllegalMeldError` if it is no winning hand.
        """
        declare = partial(self.check_declaration, hand)
        return scorekeeping.score_payment(self.play, self._compiled, declare, players, winner)

    def melds_in(
        self, cards: Cards, *, longest: int | None = None, budget: int = BUDGET
    ) -> tuple[Meld, ...]:
        """Return each choice of the cards that is a meld, once. Raises `BudgetError`."""
        return self._questions.melds_in(cards, longest, budget)

    @overload
    def arrange(
        self, cards: Cards, *, goal: "Goal" = ..., table: Iterable[MeldLike] | str = ...,
        rearrange: Literal[True], requirement: None = ...,
        least_points: None = ..., budget: int = ...,
    ) -> "Rearrangement": ...  # fmt: skip

    @overload
    def arrange(
        self, cards: Cards, *, goal: "Goal" = ..., table: Iterable[MeldLike] | str = ...,
        rearrange: bool = ..., requirement: None = ...,
        least_points: None = ..., budget: int = ...,
    ) -> "Arrangement": ...  # fmt: skip

    @overload
    def arrange(
        self, cards: Cards, *, goal: "Goal" = ..., table: Iterable[MeldLike] | str = ...,
        rearrange: Literal[True], requirement: Requirement | None = ...,
        least_points: int | None = ..., budget: int = ...,
    ) -> "Rearrangement | None": ...  # fmt: skip

    @overload
    def arrange(
        self, cards: Cards, *, goal: "Goal" = ..., table: Iterable[MeldLike] | str = ...,
        rearrange: bool = ..., requirement: Requirement | None = ...,
        least_points: int | None = ..., budget: int = ...,
    ) -> "Arrangement | None": ...  # fmt: skip

    def arrange(
        self,
        cards: Cards,
        *,
        goal: "Goal" = "points",
        table: Iterable[MeldLike] | str = (),
        rearrange: bool = False,
        requirement: Requirement | None = None,
        least_points: int | None = None,
        budget: int = BUDGET,
    ) -> "Arrangement | None":
        """Sort a hand for the most "points", the fewest loose "cards" or the least "deadwood".

        Cards may be added to the melds in `table`. With `rearrange` those may be taken apart too,
        and the answer's melds are the whole new table. The answer meets a `requirement`, and lays
        new melds whose cards count `least_points`, or is None if nothing does. Past `budget`
        steps, it is the best so far and not `is_exact`.
        """
        melds = scorekeeping.several(table)
        return self._questions.arrange(
            cards, goal, melds, requirement, least_points, budget, may_rearrange=rearrange
        )

    def check_table(
        self, before: Iterable[MeldLike] | str, after: Iterable[MeldLike] | str, *, hand: Cards
    ) -> AnyVerdict:
        """Judge a rearranged table: legal melds of all its old cards, and some from the hand.

        A legal verdict has the new table's melds. Raises `IllegalMeldError` for the old table's.
        """
        old, new = scorekeeping.several(before), scorekeeping.several(after)
        facts, judge = self._compiled.facts, self._compiled.judge
        return narrowed(rearranging.check_table(facts, judge, old, new, hand))

    def deadwood(self, cards: Cards, *, budget: int = BUDGET) -> int:
        """Return the least value left unmelded, with no discard. Exact, or raises `BudgetError`."""
        return self._questions.deadwood(cards, budget)

    def best_discard(
        self, cards: Cards, *, goal: "Goal" = "deadwood", budget: int = BUDGET
    ) -> Card:
        """Return the discard that leaves the best hand, and goes out if one does."""
        facts = self._compiled.facts
        wanted = in_order_of_merit(facts.knock) if facts.knock else [facts.requirement]
        return self._questions.best_discard(cards, goal, wanted, budget)

    def completions(
        self, cards: Cards, requirement: Requirement | None = None, *, budget: int = BUDGET
    ) -> tuple[Card, ...]:
        """Return the draws with which the hand could go out in that turn, with nothing laid yet."""
        return self._questions.completions(cards, requirement, budget)

    def check_declaration(
        self, hand: "Declared", requirement: Requirement | None = None, *, budget: int = BUDGET
    ) -> AnyVerdict:
        """Judge a whole hand against a requirement, by default the variant's own for going out.

        A flat hand is arranged for the player. Groups, in a list or with ``|`` between them, are
        kept as given. A legal verdict has the melds, and a refusal says what is missing.
        """
        if requirement is not None:
            return narrowed(self._questions.check_declaration(hand, requirement, (), budget))
        sizes = scorekeeping.declared_sizes(self.play, self._compiled.facts)
        return narrowed(self._questions.check_declaration(hand, None, sizes, budget))


compiled_of: Callable[[Variant], Compiled] = attrgetter("_compiled")
"""Return a variant's compiled form. This is the rest of the library's one way in."""

stages_of: Callable[[Variant], Stages] = attrgetter("_stages")
"""Return a variant's schedule, worked out."""


def at_stage(variant: Variant, stage: Stage, players: int) -> Variant:
    """Return a variant with the values of one stage set, and no schedule."""
    return _at_stage(variant, stage, players) if variant.schedule else variant


@lru_cache(MOST_TABLES)
def _at_stage(variant: Variant, stage: Stage, players: int) -> Variant:
    return variant.evolve(**stages_of(variant).parts(stage, players))


def _checked_facts(parts: dict[str, Any]) -> Facts:
    return compiled_of(Variant(name="stage", **parts)).facts

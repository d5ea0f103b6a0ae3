"""What is true of a variant's play, worked out once so that nothing else tests a part's type."""

from functools import lru_cache
from typing import Literal, assert_never

import attrs

from rummykit.caches import MOST_TABLES
from rummykit.definition.conditions import Condition
from rummykit.definition.drawing import Discarding, Drawing, Stock
from rummykit.definition.going_out import Call, DealtWin, EmptyHand, Knock, MeldAll, WinningHand
from rummykit.definition.table import ANY_MELD, Opening, Pots, Table, has_pot_each
from rummykit.definition.turns import CentreCard, Claims, DrawDiscard, Drop, OneMove, Play
from rummykit.melds import Requirement
from rummykit.scoring import Difference, ScoreRule, Settlement
from rummykit.scoring.endings import GOING_OUT, WITH_A_CLOSER, Ending
from rummykit.scoring.lines import conditions_of
from rummykit.scoring.ready_made import lines_in, scored_endings
from rummykit.scoring.settlements import entries_of, lowest_wins


@attrs.frozen(kw_only=True)
class Facts:
    """The defaults are those of a variant with no play. A rule that a game lacks is None."""

    drawing: Drawing | None = None
    stock: Stock | None = None
    discarding: Discarding | None = None
    drop: Drop | None = None
    call: Call | None = None
    dealt_win: DealtWin | None = None
    claims: Claims | None = None
    pots: Pots | None = None
    knock: Knock | None = None
    opening: Opening | None = None
    table: Table | None = None
    """How melds are laid and added to, step by step."""
    one_move: OneMove | None = None

    conditions: tuple[Condition, ...] = ()

    has_centre_card: bool = False
    tables_belong_to: Literal["everyone", "sides", "seats"] | None = None
    """Whose melds lie face up during play, or None where hands are concealed."""
    may_rearrange: bool = False
    has_upcard: bool = False
    takes_whole_pile: bool = False
    pile_is_closed: bool = False
    hands_grow: bool = False
    """A turn, or a buy, may bring more cards than are discarded."""
    bonus_cards: tuple[str, ...] = ()
    allows_second_set: bool = True
    full_set_allows_another: bool = False
    spares_held_melds: bool = False
    """Melds are laid on a table, yet those left in a hand cost nothing."""

    requirement: Requirement = attrs.Factory(Requirement)
    """What a whole hand must show to go out."""
    other_hands: tuple[WinningHand, ...] = ()
    closes_on_first_turn: bool = True
    closes_by_meld: bool = True
    """A player may go out with no discard."""
    closes_by_discard: bool = False
    closes_with_wild: bool = True
    """The closing discard may be a wild."""
    wins_on_draw: bool = False
    """A draw that completes a concealed hand wins with no further move."""

    lower_is_better: bool = False
    scored_endings: frozenset[Ending] = frozenset()
    """The endings on which some line gives points. Any other draws the round."""
    has_score_rule: bool = False
    """A rule of the user's own scores too, and may read anything."""
    scores_read_table: bool = False
    """The score depends on who started each meld on the table, or put each card there."""
    melds_score: bool = False
    """A side scores its melds, whoever went out."""
    winning_hand_pays: bool = False
    """The opponents pay the value of the winner's melds."""
    difference_scores: bool = False
    """The difference between two hands' deadwood scores."""
    deadwood_costs: bool = False
    """The value of the cards that a player is left with counts against them."""
    is_zero_sum: bool = False
    most_payment: int | None = None
    """The most that one hand's deadwood can cost."""

    @property
    def endings(self) -> frozenset[Ending]:
        """The endings that the rules provide for. Every way of going out is among them."""
        is_possible = {
            Ending.STOCK_OUT: not self.one_move,
            Ending.ALL_DECLINED: self.one_move,
            Ending.CALL: self.call,
            Ending.DEALT_WIN: self.dealt_win,
            Ending.DEALT_TIE: self.dealt_win,
            Ending.LAST_PLAYER: self.drop,
            Ending.STALLED: self.stock,
            Ending.THROWN_BACK: self.drawing and self.drawing.throw_backs_draw,
        }
        return GOING_OUT | {each for each in is_possible if is_possible[each]}

    @property
    def drop_pays_winner(self) -> bool:
        """Whether a drop is a payment, and not a penalty of the player's own."""
        return not self.lower_is_better

    def pot_takers(self, players: int, sides: int) -> int:
        """Return how many may each take a pot: every seat, or else every side."""
        return players if has_pot_each(self.pots) else sides

    @property
    def table_path(self) -> str:
        """The path of `table` in the definition."""
        return "play.table" if self.one_move else "play.going_out.table"

    @property
    def opening_path(self) -> str:
        """The path of `opening`."""
        return f"{self.table_path}.opening"

    @property
    def has_table(self) -> bool:
        """Whether melds lie face up during play."""
        return self.tables_belong_to is not None


@lru_cache(MOST_TABLES)
def facts_of(play: Play | None) -> Facts:
    """Work out the facts of a way of playing."""
    match play:
        case None:
            return Facts()
        case CentreCard():
            facts = Facts(has_centre_card=True, tables_belong_to="seats")
        case DrawDiscard():
            facts = _with_going_out(_of_drawing(play), play.going_out)
        case OneMove():
            facts = Facts(one_move=play, may_rearrange=play.rearrange, hands_grow=True)
            facts = _with_table(facts, play.table)
        case _:
            assert_never(play)
    facts = attrs.evolve(facts, requirement=play.requirement, conditions=tuple(play.conditions))
    if facts.table and not facts.opening and any(each.on == "opening" for each in play.conditions):
        facts = attrs.evolve(facts, opening=ANY_MELD)
    return _with_settlement(facts, play.settlement)


def _of_drawing(play: DrawDiscard) -> Facts:
    buys = play.claims is not None and play.claims.to_buy
    draws_more = play.drawing.cards > 1 or play.drawing.draw_with_take > 0
    return Facts(
        drawing=play.drawing,
        stock=play.stock,
        discarding=play.discarding,
        drop=play.drop,
        call=play.call,
        dealt_win=play.dealt_win,
        claims=play.claims,
        has_upcard=play.drawing.upcard,
        takes_whole_pile=play.drawing.pile in ("open", "closed"),
        pile_is_closed=play.drawing.pile == "closed",
        hands_grow=buys or draws_more or play.drawing.pile != "top",
        bonus_cards=tuple(play.bonus_cards),
    )


def _with_table(facts: Facts, table: Table) -> Facts:
    return attrs.evolve(
        facts,
        table=table,
        opening=None if table.opening == Opening() else table.opening,
        tables_belong_to="everyone" if table.shared else "sides",
        allows_second_set=table.second_set is True,
        full_set_allows_another=table.second_set == "once-full",
    )


def _with_going_out(facts: Facts, going_out: EmptyHand | MeldAll | Knock) -> Facts:
    match going_out:
        case EmptyHand():
            return attrs.evolve(
                _with_table(facts, going_out.table),
                pots=going_out.pots,
                spares_held_melds=not going_out.held_melds_count,
                closes_by_meld=going_out.by_meld,
                closes_on_first_turn=going_out.first_turn,
                closes_by_discard=going_out.by_discard,
                closes_with_wild=going_out.wild_discard,
            )
        case MeldAll():
            return attrs.evolve(facts, wins_on_draw=True, other_hands=tuple(going_out.other_hands))
        case Knock():
            return attrs.evolve(
                facts,
                knock=going_out,
                other_hands=tuple(going_out.other_hands),
                closes_on_first_turn=going_out.first_turn,
                closes_by_meld=going_out.discard != "always",
                closes_by_discard=going_out.discard != "never",
            )
        case _:
            assert_never(going_out)


def _with_settlement(facts: Facts, settlement: Settlement) -> Facts:
    entries, endings = entries_of(settlement), scored_endings(settlement)
    has_own_rule = any(isinstance(entry, ScoreRule) for entry in entries)
    has_big_gin = any(isinstance(each, Difference) and each.big_gin is not None for each in entries)
    conditions = [when for line in lines_in(settlement) for when in conditions_of(line).values()]
    lines = [line for line in lines_in(settlement) if line.times is None]
    counted = {line.per for line in lines}
    of_melds = [line for line in lines if line.per == "melds"]
    caps = [line.most for line in lines if line.per in ("deadwood", "difference")]
    drop_is_unpaid = facts.drop is not None and (
        lowest_wins(settlement) or not endings <= WITH_A_CLOSER
    )
    all_are_paid = all(line.paid_by and line.payers_lose for line in lines)
    return attrs.evolve(
        facts,
        closes_by_meld=facts.closes_by_meld or (has_big_gin and facts.knock is not None),
        lower_is_better=lowest_wins(settlement),
        scored_endings=endings,
        has_score_rule=has_own_rule,
        melds_score=any(line.who != "closer" for line in of_melds),
        winning_hand_pays=any(line.who == "closer" for line in of_melds),
        scores_read_table=(
            has_own_rule
            or not counted.isdisjoint(["melds", "melded-card"])
            or any(when.needs for when in conditions)
        ),
        difference_scores=any(isinstance(entry, Difference) for entry in entries),
        deadwood_costs=bool(caps) or any(when.count for when in conditions),
        is_zero_sum=all_are_paid and not has_own_rule and not drop_is_unpaid,
        most_payment=max(cap or 0 for cap in caps) if caps and None not in caps else None,
    )

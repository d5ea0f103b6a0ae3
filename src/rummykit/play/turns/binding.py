"""Which blocks a game has, and in what order. This is the one place that names them all."""

from collections.abc import Iterator
from functools import lru_cache
from typing import assert_never

from rummykit.caches import MOST_TABLES
from rummykit.definition import CentreCard, DrawDiscard, Facts, Knock, OneMove, Opening, Table
from rummykit.play.blocks.after_opening import AfterOpeningBlock
from rummykit.play.blocks.banned_discards import BannedDiscardBlock
from rummykit.play.blocks.best_play import BestPlayBlock
from rummykit.play.blocks.block import Block
from rummykit.play.blocks.blocked_pile import BlockedPileBlock
from rummykit.play.blocks.bonus_cards import BonusCardBlock
from rummykit.play.blocks.call import CallBlock
from rummykit.play.blocks.centre import CentreBlock
from rummykit.play.blocks.claimed_out import ClaimedOutBlock
from rummykit.play.blocks.claims import ClaimBlock
from rummykit.play.blocks.closing_shapes import ClosingShapeBlock
from rummykit.play.blocks.conditions import ConditionBlock
from rummykit.play.blocks.credit import CreditBlock
from rummykit.play.blocks.cut import CutBlock
from rummykit.play.blocks.dealt_win import DealtWinBlock
from rummykit.play.blocks.discard import DiscardBlock
from rummykit.play.blocks.draw_with_take import DrawWithTakeBlock
from rummykit.play.blocks.drop import DropBlock
from rummykit.play.blocks.empty_hand import EmptyHandBlock
from rummykit.play.blocks.extra_card import ExtraCardBlock
from rummykit.play.blocks.forcing import ForceBlock
from rummykit.play.blocks.freeze import FreezeBlock
from rummykit.play.blocks.knock import KnockBlock
from rummykit.play.blocks.last_move import LastMoveBlock
from rummykit.play.blocks.last_take import LastTakeBlock
from rummykit.play.blocks.last_turn import LastTurnBlock
from rummykit.play.blocks.meld_all import MeldAllBlock
from rummykit.play.blocks.memory import MemoryBlock
from rummykit.play.blocks.offer import OfferBlock
from rummykit.play.blocks.one_move import OneMoveBlock
from rummykit.play.blocks.opening import OpeningBlock
from rummykit.play.blocks.passing import PassBlock
from rummykit.play.blocks.pile import PileBlock
from rummykit.play.blocks.play_on import PlayOnBlock
from rummykit.play.blocks.pots import PotBlock
from rummykit.play.blocks.rearranging import RearrangeBlock
from rummykit.play.blocks.refill import RefillBlock
from rummykit.play.blocks.rejoin import RejoinBlock
from rummykit.play.blocks.replay import ReplayBlock
from rummykit.play.blocks.rereading import RereadingBlock
from rummykit.play.blocks.running_out import RunningOutBlock
from rummykit.play.blocks.skip import SkipBlock
from rummykit.play.blocks.spread import SpreadBlock
from rummykit.play.blocks.stalling import StallBlock
from rummykit.play.blocks.stock import StockBlock
from rummykit.play.blocks.table import TableBlock
from rummykit.play.blocks.table_moves import TableMovesBlock
from rummykit.play.blocks.take_to_play import TakeToPlayBlock
from rummykit.play.blocks.taken_use import TakenUseBlock
from rummykit.play.blocks.throw_back import ThrowBackBlock
from rummykit.play.blocks.upcard import UpcardBlock
from rummykit.play.round.rules import RoundRules
from rummykit.play.round.rules_key import RulesKey
from rummykit.play.turns.model import TurnModel


@lru_cache(MOST_TABLES)
def model_for(key: RulesKey) -> TurnModel:
    """Return the turn model for a round's rules, bound once."""
    rules = RoundRules(key)
    return TurnModel(rules, list(blocks_of(rules)))


def blocks_of(rules: RoundRules) -> Iterator[Block]:
    """Yield a new block for each rule that a game has."""
    play = rules.play
    if play.deal.cuts:
        yield CutBlock()
    if play.match.reentries:
        yield RejoinBlock()
    match play:
        case DrawDiscard():
            # Where blocks share a hook, the order here is the order in which they act.
            yield from _drawing(play, rules.facts)
            yield from _playing(play, rules)
            yield from _passing_the_turn(play)
        case CentreCard():
            if play.deal.passing:
                yield PassBlock()
            yield CentreBlock(play)
            yield ForceBlock(play)
        case OneMove():
            yield from _one_move(play, rules)
        case _:
            assert_never(play)
    if play.conditions:
        yield ConditionBlock(play.conditions)


def _one_move(play: OneMove, rules: RoundRules) -> Iterator[Block]:
    openings = _openings(rules)
    if play.deal.passing:
        yield PassBlock()
    yield from _laying(rules, play.table, openings)
    if _has_last_moves(rules, openings):
        yield LastMoveBlock()
    yield from (TableBlock(play.table), TableMovesBlock())
    if play.rearrange:
        yield RearrangeBlock()
    yield from (BestPlayBlock(), EmptyHandBlock(), OneMoveBlock(play))


def _openings(rules: RoundRules) -> list[Opening]:
    of_seats = [rules.facts_of(seat) for seat in range(rules.players)]
    return [each.opening for each in of_seats if each.opening]


def _has_last_moves(rules: RoundRules, openings: list[Opening]) -> bool:
    may_close = any(opening.whole_hand or opening.waived != "never" for opening in openings)
    return may_close or bool(rules.judge.rules.closing_shapes)


def _drawing(play: DrawDiscard, facts: Facts) -> Iterator[Block]:
    drawing = play.drawing
    yield StockBlock(drawing)
    yield PileBlock(drawing)
    yield BlockedPileBlock(drawing)
    if drawing.pile == "spread":
        yield SpreadBlock(drawing)
    if facts.has_upcard:
        yield UpcardBlock(drawing)
    if drawing.freeze:
        yield FreezeBlock(drawing.freeze)


def _laying(rules: RoundRules, table: Table, openings: list[Opening]) -> Iterator[Block]:
    if openings:
        yield from (OpeningBlock(), RereadingBlock())
    if not all(opening.add_at_once and opening.more_melds for opening in openings):
        yield AfterOpeningBlock()
    if table.replay_freed:
        yield ReplayBlock()
    if rules.judge.rules.closing_shapes:
        yield ClosingShapeBlock()
    if table.shared and _reads_credit(rules):
        yield CreditBlock()


def _reads_credit(rules: RoundRules) -> bool:
    facts = rules.facts
    if any(rules.facts_of(seat).requirement.needs for seat in range(rules.players)):
        return True
    return facts.scores_read_table or bool(facts.pots and facts.pots.needs)


def _playing(play: DrawDiscard, rules: RoundRules) -> Iterator[Block]:
    """What a move owes, and then what an emptied hand comes to."""
    drawing, facts = play.drawing, rules.facts
    openings = _openings(rules)
    if facts.table:
        yield from _laying(rules, facts.table, openings)
    if facts.pile_is_closed or play.stock.refill != "never":
        yield MemoryBlock(facts)
    if drawing.may_take_to_play:
        yield TakeToPlayBlock(drawing)
    if facts.bonus_cards:
        yield BonusCardBlock()
    if facts.dealt_win:
        yield DealtWinBlock()
    if play.deal.passing:
        yield PassBlock()
    if drawing.offer_upcard:
        yield OfferBlock()
    claims_out = bool(facts.table and play.claims and play.claims.to_go_out)
    if claims_out:
        yield ClaimedOutBlock()
    if claims_out or (facts.table and _has_last_moves(rules, openings)):
        yield LastMoveBlock()
    if facts.pots:
        yield PotBlock(facts.pots)
    if facts.table:
        yield from (TableBlock(facts.table), TableMovesBlock())
    if drawing.draw_with_take:
        yield DrawWithTakeBlock(drawing.draw_with_take)
    if drawing.limits_use:
        yield TakenUseBlock(drawing)
    if facts.knock:
        yield KnockBlock()
    if facts.wins_on_draw:
        yield MeldAllBlock()
    yield DiscardBlock()
    yield ThrowBackBlock(drawing)
    yield BannedDiscardBlock(play.discarding)
    if facts.table:
        yield EmptyHandBlock()
    if play.drop:
        yield DropBlock(play.drop)
    if play.call:
        yield CallBlock(play.call)
    if play.deal.starter_extra:
        yield ExtraCardBlock()


def _passing_the_turn(play: DrawDiscard) -> Iterator[Block]:
    """A discard can be claimed before the stock or a stall ends the round."""
    stock = play.stock
    if play.discarding.skips:
        yield SkipBlock(play.discarding)
    if isinstance(play.going_out, Knock) and play.going_out.last_turn:
        yield LastTurnBlock()
    if play.claims:
        yield ClaimBlock(play.claims)
    if stock.refill != "never":
        yield RefillBlock(stock)
    if stock.play_on:
        # Every turn is then a last take, which would halt the stages before a stall was seen.
        yield from (StallBlock(stock), RunningOutBlock(stock), PlayOnBlock(stock))
    else:
        yield from (RunningOutBlock(stock), StallBlock(stock))
    if stock.last_take:
        yield LastTakeBlock()

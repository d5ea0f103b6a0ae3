"""The sheet's paragraphs on the ways in which a player ends a round."""

from collections.abc import Iterator
from typing import assert_never

from rummykit.definition import (
    DrawDiscard,
    EmptyHand,
    Facts,
    Knock,
    MeldAll,
    Pots,
    Variant,
    compiled_of,
)
from rummykit.definition.going_out import Call, DealtWin, WinningHand
from rummykit.definition.table import has_pot_each
from rummykit.render.names import has_wilds
from rummykit.render.sheets.conditions import condition_rules
from rummykit.render.sheets.draft import Paragraph, paragraph
from rummykit.render.sheets.knock import knock_rules
from rummykit.render.sheets.phrases import needed
from rummykit.scoring.endings import Ending
from rummykit.text import Message


def going_out_rules(play: DrawDiscard, variant: Variant) -> Iterator[Paragraph]:
    """Say how a player ends the round."""
    wilds, teams, facts = has_wilds(variant), play.players.teams, compiled_of(variant).facts
    match going_out := play.going_out:
        case EmptyHand():
            if going_out.pots:
                yield paragraph("sheet.take-pot", *_taking_a_pot(going_out.pots, teams, wilds))
            yield paragraph("sheet.going-out", *_empty_hand(going_out, teams, wilds))
            yield paragraph("sheet.last-card", *_last_card(going_out, wilds))
        case MeldAll():
            yield paragraph("sheet.going-out", *_meld_all(going_out, wilds))
        case Knock():
            yield from knock_rules(going_out, variant)
        case _:
            assert_never(going_out)
    if facts.other_hands:
        hands = [_other_hand(hand, wilds) for hand in facts.other_hands]
        yield paragraph("sheet.other-hands", Message("sheet.other-hands.all-melded"), items=hands)
    yield from condition_rules(play.conditions, "going-out")
    if facts.spares_held_melds:
        yield paragraph("sheet.held-melds", Message("sheet.held-melds.spared"))
    if play.call:
        yield paragraph("sheet.call", *_calling(play.call, facts))
    if play.dealt_win:
        yield paragraph("sheet.dealt-win", *_dealt_win(play.dealt_win, facts))


def _taking_a_pot(pots: Pots, teams: bool, wilds: bool) -> Iterator[Message]:
    if has_pot_each(pots):
        yield Message("sheet.take-pot.own")
    else:
        yield Message("sheet.take-pot.side" if teams else "sheet.take-pot.player")
    if pots.needs:
        id = "sheet.take-pot.side-needs" if teams else "sheet.take-pot.player-needs"
        yield Message(id, melds=needed(pots.needs, wilds=wilds))
    if pots.direct:
        yield Message("sheet.take-pot.by-meld")
        yield Message("sheet.take-pot.by-discard")
    else:
        yield Message("sheet.take-pot.only-by-discard")


def _empty_hand(going_out: EmptyHand, teams: bool, wilds: bool) -> Iterator[Message]:
    if going_out.pots is None:
        yield Message("sheet.going-out.empty-hand")
    elif not teams:
        yield Message("sheet.going-out.player-no-pot")
    elif has_pot_each(going_out.pots):
        yield Message("sheet.going-out.side-all-pots")
    else:
        yield Message("sheet.going-out.side-no-pot")
    if going_out.needs:
        id = "sheet.going-out.side-needs" if teams else "sheet.going-out.player-needs"
        yield Message(id, melds=needed(going_out.needs, wilds=wilds))
    if not going_out.first_turn:
        yield Message("sheet.going-out.not-first-turn")


def _last_card(going_out: EmptyHand, wilds: bool) -> Iterator[Message]:
    if not going_out.by_discard:
        yield Message("sheet.last-card.melded")
        return
    yield Message("sheet.last-card.either" if going_out.by_meld else "sheet.last-card.discarded")
    if wilds:
        yield Message(
            "sheet.last-card.wild" if going_out.wild_discard else "sheet.last-card.no-wild"
        )


def _meld_all(going_out: MeldAll, wilds: bool) -> Iterator[Message]:
    yield Message("sheet.going-out.meld-all")
    if going_out.needs:
        yield Message("sheet.going-out.must-include", melds=needed(going_out.needs, wilds=wilds))


def _other_hand(hand: WinningHand, wilds: bool) -> Message:
    if hand.needs:
        melds = needed(hand.needs, wilds=wilds)
        if hand.kinds:
            return Message("sheet.other-hands.both", name=hand.name, kinds=hand.kinds, melds=melds)
        return Message("sheet.other-hands.needs", name=hand.name, melds=melds)
    if hand.kinds:
        return Message("sheet.other-hands.kinds", name=hand.name, kinds=hand.kinds)
    return Message("sheet.other-hands.any", name=hand.name)


def _calling(call: Call, facts: Facts) -> Iterator[Message]:
    yield Message("sheet.call.instead")
    counts_all = facts.has_table and not facts.spares_held_melds
    yield Message("sheet.call.all-cards" if counts_all else "sheet.call.unmelded")
    if not call.before_opening:
        yield Message("sheet.call.once-opened")
    if call.most is not None:
        yield Message("sheet.call.most", most=call.most)
    if not call.first_turn:
        yield Message("sheet.call.not-first-turn")


def _dealt_win(dealt_win: DealtWin, facts: Facts) -> Iterator[Message]:
    yield Message("sheet.dealt-win.counts", counts=sorted(set(dealt_win.counts)))
    is_scored = Ending.DEALT_TIE in facts.scored_endings
    yield Message("sheet.dealt-win.nobody" if is_scored else "sheet.dealt-win.drawn")

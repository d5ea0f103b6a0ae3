"""A game as one seat sees it. Only the view is read, so the picture can leak nothing."""

from collections.abc import Iterator, Sequence
from itertools import chain, compress
from typing import NamedTuple

from rummykit.cards import Card
from rummykit.definition import compiled_of
from rummykit.languages import Language
from rummykit.melds import Meld
from rummykit.play import Phase, View
from rummykit.render.names import added_by, opening_terms, rank_name, wild_cards
from rummykit.render.pictures.faces import HEIGHT, WIDTH, back
from rummykit.render.pictures.spreads import LONGEST_SPREAD, Spreader, card_names, spreader_for
from rummykit.render.pictures.suits import shape
from rummykit.render.pictures.svg import (
    CHALK,
    DARK_FELT,
    FAINT_CHALK,
    GOLD,
    Box,
    column,
    document,
    flow,
    framed,
    label,
    on_felt,
    row,
    tag,
)
from rummykit.text import Message

_EMPTY_PLACE = Box(
    WIDTH, HEIGHT, tag("rect", width=WIDTH, height=HEIGHT, rx=6, fill=DARK_FELT, stroke=FAINT_CHALK)
)
_POINTER = Box(9, 12, shape("M0 1 9 6 0 11z", GOLD))
_PHASES = {
    "pass": "picture.phase.pass",
    "offer": "picture.phase.offer",
    "draw": "picture.phase.draw",
    "stock-only": "picture.phase.stock-only",
    "play": "picture.phase.play",
    "last-take": "picture.phase.last-take",
    "knock": "picture.phase.knock",
    "challenge": "picture.phase.challenge",
    "forced": "picture.phase.forced",
    "force": "picture.phase.force",
    "rejoin": "picture.phase.rejoin",
    "over": "picture.phase.over",
}
_CLAIMS = {"go-out": "picture.phase.claim-to-go-out", "buy": "picture.phase.claim-to-buy"}


class _Piece(NamedTuple):
    """A part of the picture, and the same in sentences."""

    box: Box
    sentences: list[Message]


def view_svg(view: View, language: Language) -> str:
    """Draw the seats, the stock and pile, the melds on the table, and the viewer's hand."""
    spreader = spreader_for((), view.rules, language)
    title, status = _title(view), _status(view)
    notes = [status, *notes_on(view)]
    heading = [
        label(language, title, 16, bold=True),
        *(label(language, note, 13, FAINT_CHALK) for note in notes),
    ]
    described = [Message("picture.view.label-described", label=note) for note in notes]
    bands = [
        ([_Piece(column(heading, 0), described)], 0),
        ([_side(view, side, language) for side in range(len(view.sides))], 8),
        (list(_middle(view, spreader)), 18),
        (list(_tables(view, spreader)), 18),
        (list(_shown(view, spreader)), 18),
    ]
    if view.seat is not None:
        bands.append(([_face_up(Message("picture.hand"), view.hand, spreader)], 0))
    box = column((flow((piece.box for piece in band), gap) for band, gap in bands), 14)
    description = [sentence for band, _ in bands for piece in band for sentence in piece.sentences]
    return document(language, on_felt(box), title, description)


def _title(view: View) -> Message:
    if view.seat is None:
        return Message("picture.view.spectator", variant=view.rules.name)
    return Message("picture.view.seat", variant=view.rules.name, seat=view.seat)


def _status(view: View) -> Message:
    if view.winners:
        winners = sorted(seat for side in view.winners for seat in view.sides[side])
        return Message("picture.status.won", seats=winners)
    phase = Message(_CLAIMS[view.claim_to] if view.claim_to else _PHASES[view.phase])
    turn = {"round": view.round, "seats": view.to_act, "phase": phase}
    wilds, knock = view.rules.melds.wilds, compiled_of(view.rules).facts.knock
    rank = rank_name(wilds.rank) if wilds.rank and not wilds.suits else None
    limit = knock.most_deadwood if knock and knock.upcard_sets_limit else None
    if rank is not None and limit is not None:
        return Message("picture.status.wild-and-limit", rank=rank, limit=limit, **turn)
    if rank is not None:
        return Message("picture.status.wild", rank=rank, **turn)
    if limit is not None:
        return Message("picture.status.limit", limit=limit, **turn)
    return Message("picture.status.round", **turn)


def notes_on(view: View) -> Iterator[Message]:
    """Say what else a player has to know of this round."""
    if view.winners:
        return
    if view.phase is Phase.REJOIN:
        yield Message("picture.note.rejoin", total=view.rejoin_at)
        return
    if view.rules.melds.wilds.suits and (wilds := wild_cards(view.rules)):
        yield Message("picture.note.wilds", cards=card_names(wilds))
    opening = compiled_of(view.rules).facts.opening
    if opening and view.side is not None and not view.has_opened[view.side]:
        yield Message("picture.note.opening", terms=opening_terms(opening))


def _side(view: View, side: int, language: Language) -> _Piece:
    id = "picture.side.points-and-pot" if view.had_pot[side] else "picture.side.points"
    score = Message(id, points=view.totals[side])
    seats = {seat: _seat(view, seat) for seat in view.sides[side]}
    lines = []
    for seat, holding in seats.items():
        if seat in view.to_act:
            lines.append(row([_POINTER, label(language, holding, 13, GOLD)], 5, centred=True))
        else:
            lines.append(label(language, holding, 13, CHALK))
    lines.append(label(language, score, bold=True))
    if view.reentries[side]:
        reentries = Message("picture.side.reentries", count=view.reentries[side])
        lines.append(label(language, reentries, 13, FAINT_CHALK))
        score = Message("picture.side.score-and-reentries", score=score, reentries=reentries)
    described = "picture.side.described"
    if not view.has_opened[side]:
        lines.append(label(language, Message("picture.side.not-opened"), 13, FAINT_CHALK))
        described = "picture.side.described-not-opened"
    box = framed(column(lines, 1), 7, fill=DARK_FELT)
    return _Piece(box, [Message(described, seats=[*seats.values()], score=score)])


def _seat(view: View, seat: int) -> Message:
    is_viewer = seat == view.seat
    if seat not in view.seats_in:
        return Message("picture.seat.you-out" if is_viewer else "picture.seat.out", seat=seat)
    id = "picture.seat.you-holding" if is_viewer else "picture.seat.holding"
    return Message(id, seat=seat, count=view.hand_sizes[seat])


def _captioned(language: Language, caption: Message, box: Box) -> Box:
    return column([label(language, caption, 13, FAINT_CHALK), box], 4)


def _face_up(caption: Message, cards: Sequence[Card], spreader: Spreader) -> _Piece:
    spread = spreader.cards(cards, overlap=len(cards) > LONGEST_SPREAD)
    sentence = Message("picture.view.cards-described", caption=caption, cards=card_names(cards))
    return _Piece(_captioned(spreader.language, caption, spread), [sentence])


def _face_down(language: Language, caption_id: str, count: int) -> _Piece:
    caption = Message(caption_id, count=count)
    box = _captioned(language, caption, back() if count else _EMPTY_PLACE)
    return _Piece(box, [Message("picture.view.label-described", label=caption)])


def _middle(view: View, spreader: Spreader) -> Iterator[_Piece]:
    yield _face_down(spreader.language, "picture.stock", view.stock_size)
    for size in view.pot_sizes:
        yield _face_down(spreader.language, "picture.pot", size)
    if view.cut:
        yield _face_up(Message("picture.cut"), [view.cut], spreader)
    if view.centre:
        yield _face_up(Message("picture.centre-card"), [view.centre], spreader)
    if not compiled_of(view.rules).facts.one_move:
        yield _pile(view, spreader)


def _pile(view: View, spreader: Spreader) -> _Piece:
    facts, count = compiled_of(view.rules).facts, view.pile_size
    if facts.has_centre_card:
        return _face_down(spreader.language, "picture.dead", count)
    if not view.pile:
        return _face_down(spreader.language, "picture.pile", count)
    shown, caption = face_up_in_pile(view), pile_caption(view)
    box = _captioned(spreader.language, caption, spreader.cards(shown, overlap=True))
    sentence = Message("picture.pile.described", caption=caption, cards=card_names(shown))
    return _Piece(box, [sentence])


def face_up_in_pile(view: View) -> tuple[Card, ...]:
    """Return the whole of a pile that is spread out, or else its top card."""
    drawing = compiled_of(view.rules).facts.drawing
    return view.pile if drawing and drawing.pile in ("open", "spread") else view.pile[-1:]


def pile_caption(view: View) -> Message:
    """Say how large the pile is, and for whom it is frozen."""
    frozen_for = sorted(chain(*compress(view.sides, view.pile_frozen)))
    if all(view.pile_frozen):
        return Message("picture.pile.frozen", count=view.pile_size)
    if frozen_for:
        return Message("picture.pile.frozen-for", count=view.pile_size, seats=frozen_for)
    return Message("picture.pile", count=view.pile_size)


def _shown(view: View, spreader: Spreader) -> Iterator[_Piece]:
    """Draw the bonus cards, and the hand of a player who went out before the last turns."""
    for seats in view.sides:
        if cards := [card for seat in seats for card in view.bonus_cards[seat]]:
            yield _face_up(Message("picture.bonus-cards", seats=seats), cards, spreader)
    if view.went_out is not None and view.phase not in (Phase.OVER, Phase.REJOIN):
        hand = view.rules.arrange(view.known[view.went_out], goal="deadwood")
        caption = Message("picture.went-out", seat=view.went_out)
        boxes = [spreader.meld(meld, overlap=True) for meld in hand.melds]
        sentences = [Message("picture.table.described", caption=caption)]
        sentences += map(spreader.describe_meld, hand.melds)
        if hand.deadwood:
            boxes.append(spreader.cards(hand.deadwood, overlap=True))
            left_over = card_names(hand.deadwood)
            sentences.append(Message("picture.left-over.described", cards=left_over))
        yield _Piece(_captioned(spreader.language, caption, flow(boxes, 8)), sentences)


def _tables(view: View, spreader: Spreader) -> Iterator[_Piece]:
    for table, melds in enumerate(view.melds):
        if not melds:
            continue
        if len(view.melds) == 1:
            caption = Message("picture.table.shared")
        else:
            owners = [seat for seat, at in enumerate(view.table_of) if at == table]
            caption = Message("picture.table.owned", seats=owners)
        boxes, sentences = [], [Message("picture.table.described", caption=caption)]
        for at, meld in enumerate(melds):
            box = spreader.meld(meld, overlap=True, number=at)
            credits = _credits(view, at, meld)
            boxes.append(
                column(
                    [box, *(label(spreader.language, each, 13, FAINT_CHALK) for each in credits)], 2
                )
            )
            sentences.append(spreader.describe_meld(meld))
            sentences += [Message("picture.view.label-described", label=each) for each in credits]
        yield _Piece(_captioned(spreader.language, caption, flow(boxes, 8)), sentences)


def _credits(view: View, at: int, meld: Meld) -> list[Message]:
    """Say who laid a meld and who added to it, where a card scores for whoever put it there."""
    if not (view.laid_by and compiled_of(view.rules).facts.melds_score):
        return []
    owner, added = view.meld_owners[at], added_by(view, at, meld)
    others = [Message("picture.added-by", seat=seat, cards=cards) for seat, cards in added.items()]
    return [Message("picture.laid-by", seat=owner), *others]

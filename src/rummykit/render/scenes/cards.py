"""The cards of a scene: stacks, tables and shown hands."""

from collections.abc import Iterator, Sequence
from typing import Literal

import attrs

from rummykit.cards import Card, Deck, Pin
from rummykit.cards.card import JOKER
from rummykit.definition import compiled_of
from rummykit.json_types.scenes import SceneCard, SceneMeld, SceneStack, SceneTable
from rummykit.languages import Language, for_screen
from rummykit.melds import Meld
from rummykit.play import Event, Phase, Selection, View
from rummykit.render.names import card_name
from rummykit.render.pictures.spreads import Spreader, card_names, unpinned
from rummykit.render.pictures.views import face_up_in_pile, pile_caption
from rummykit.scoring import ShownHand
from rummykit.text import Message, Told


def without_codes(language: Language, deck: Deck) -> Language:
    """Name in words each card that has no glyph: a player who only taps never learns ``2e``."""
    cards = [Card(rank, suit) for suit in deck.suits if not suit.glyphs for rank in deck.ranks]
    names = {card: language.say(card_name(card)) for card in (*cards, JOKER)}
    return for_screen(language, names)


@attrs.frozen
class CardsInSight:
    """Lays out the cards of one view, for players with these `names`."""

    view: View
    names: Sequence[str]
    language: Language

    def say(self, told: Told | Event) -> str:
        """Word a message."""
        return self.language.say(told)

    def name_of(self, seats: Sequence[int]) -> str:
        """Name a side."""
        return self.say(Message("scene.side", text=[self.names[seat] for seat in seats]))

    def card(self, item: Card | Pin) -> SceneCard:
        """Name a card, and say what it stands for."""
        return {
            "card": str(unpinned(item)),
            "name": self.say(card_names([item])),
            "stands_for": self.language.show(item.stands_for) if isinstance(item, Pin) else None,
        }

    def stacks(self) -> Iterator[SceneStack]:
        """Yield the stock, the pots, the cards that are shown, and last the pile."""
        view, facts = self.view, compiled_of(self.view.rules).facts
        yield self._stack(Message("picture.stock", count=view.stock_size), view.stock_size, "stock")
        for size in view.pot_sizes:
            yield self._stack(Message("picture.pot", count=size), size)
        if view.cut:
            yield self._stack(Message("picture.cut"), 1, cards=[view.cut])
        for seats in view.sides:
            if cards := [card for seat in seats for card in view.bonus_cards[seat]]:
                caption = Message("scene.bonus-cards", text=[self.names[seat] for seat in seats])
                yield self._stack(caption, len(cards), cards=cards)
        if facts.has_centre_card:
            centre = [view.centre] if view.centre else []
            yield self._stack(Message("picture.dead", count=view.pile_size), view.pile_size)
            yield self._stack(Message("picture.centre-card"), len(centre), "pile", centre)
        elif not facts.one_move:
            yield self._stack(pile_caption(view), view.pile_size, "pile", face_up_in_pile(view))

    def _stack(
        self,
        caption: Message,
        size: int,
        place: Literal["stock", "pile"] | None = None,
        cards: Sequence[Card] = (),
    ) -> SceneStack:
        face_up = [self.card(card) for card in cards]
        return {"caption": self.say(caption), "place": place, "size": size, "cards": face_up}

    def tables(self, selection: Selection | None) -> Iterator[SceneTable]:
        """Yield a hand that has gone out, the others' tables, and then the player's own."""
        view = self.view
        if view.went_out is not None and view.phase not in (Phase.OVER, Phase.REJOIN):
            best = view.rules.arrange(view.known[view.went_out], goal="deadwood")
            yield self.hand(ShownHand(view.went_out, best.melds, best.deadwood))
        own = view.table_of[view.seat] if view.table_of and view.seat is not None else None
        for table, melds in enumerate(view.melds):
            if table != own:
                yield self._table(table, [self._meld(meld) for meld in melds], is_own=False)
        if own is not None and selection is not None:
            pairs = zip(selection.melds, selection.meld_violations, strict=True)
            yield self._table(own, [self._meld(meld, why) for meld, why in pairs], is_own=True)

    def _table(self, table: int, melds: list[SceneMeld], *, is_own: bool) -> SceneTable:
        seats = [seat for seat, its in enumerate(self.view.table_of) if its == table]
        is_shared = len(self.view.melds) == 1
        caption = self.say(Message("picture.table.shared")) if is_shared else self.name_of(seats)
        sides = [side for side, its in enumerate(self.view.sides) if list(its) == seats]
        notes = [note for side in sides for note in self.notes_on_side(side)]
        return {"caption": caption, "notes": notes, "is_own": is_own, "melds": melds}

    def notes_on_side(self, side: int) -> Iterator[str]:
        """Say whether a side has had a pot, or has yet to open."""
        if self.view.had_pot[side]:
            yield self.say(Message("scene.had-pot"))
        if not self.view.has_opened[side]:
            yield self.say(Message("picture.side.not-opened"))

    def hand(self, hand: ShownHand) -> SceneTable:
        """Lay out a hand that has been shown. Its melds may be of an earlier round's wilds."""
        groups = [self._group(Message("picture.meld.plain", kind=m.kind), m) for m in hand.melds]
        if hand.laid_off:
            groups.append(self._group(Message("scene.laid-off"), hand.laid_off))
        if hand.deadwood:
            groups.append(self._group(Message("picture.left-over.caption"), hand.deadwood))
        return {"caption": self.names[hand.seat], "notes": [], "is_own": False, "melds": groups}

    def _meld(self, meld: Meld, refusal: Told | None = None) -> SceneMeld:
        spreader = Spreader(self.language, self.view.rules)
        group = self._group(spreader.meld_name(meld), meld)
        group["has_bonus"] = bool(spreader.bonuses(meld))
        group["refusal"] = self.say(refusal) if refusal else None
        return group

    def _group(self, caption: Message, cards: Meld | Sequence[Card]) -> SceneMeld:
        items = cards.pinned if isinstance(cards, Meld) else cards
        shown = [self.card(item) for item in items]
        return {"caption": self.say(caption), "cards": shown, "has_bonus": False, "refusal": None}

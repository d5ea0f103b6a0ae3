"""What a screen asks of its player, and what its buttons say."""

from collections import Counter
from collections.abc import Sequence

from rummykit.definition import compiled_of
from rummykit.play import ActionKind, Offer, Phase, Selection, View
from rummykit.render.pictures.spreads import unpinned
from rummykit.text import Message, Told

_PLAIN_LABELS = {
    ActionKind.DRAW: "scene.offer.draw",
    ActionKind.DECLINE: "scene.offer.decline",
    ActionKind.ALLOW: "scene.offer.allow",
    ActionKind.DROP: "scene.offer.drop",
    ActionKind.CALL: "scene.offer.call",
    ActionKind.REJOIN: "scene.offer.rejoin",
    ActionKind.KNOCK: "scene.offer.knock",
}
_LABELS_WITH_CARDS = {
    ActionKind.PASS: "scene.offer.pass",
    ActionKind.DISCARD: "scene.offer.discard",
    ActionKind.KNOCK: "scene.offer.knock-with",
}


def prompt(view: View, selection: Selection | None, names: Sequence[str]) -> Told:
    """Say who won, whom the player waits for, or what they are to do."""
    if view.winners:
        winners = [names[seat] for side in view.winners for seat in view.sides[side]]
        return Message("scene.won" if len(view.winners) == 1 else "scene.tie", text=winners)
    if selection is None or view.seat not in view.to_act:
        return Message("scene.prompt.waiting", text=[names[seat] for seat in view.to_act])
    if selection.owed:
        return selection.owed
    kinds = {move.kind for move in view.legal_actions()}
    if view.phase is Phase.PASS:
        return Message("scene.prompt.pass")
    if view.claim_to or (kinds == {ActionKind.TAKE, ActionKind.DECLINE} and not view.centre):
        return Message("scene.prompt.claim", cards=view.pile[-1:])
    if ActionKind.REJOIN in kinds:
        return Message("scene.prompt.rejoin", total=view.rejoin_at)
    if view.centre and ActionKind.TAKE in kinds:
        return Message("scene.prompt.centre", cards=[view.centre])
    if view.centre and ActionKind.DECLINE in kinds:
        return Message("scene.prompt.centre-no-use", cards=[view.centre])
    if ActionKind.DRAW in kinds and view.phase is not Phase.PLAY:
        return _drawing_prompt(view, kinds)
    if any(move.kind is ActionKind.KNOCK and move.cards for move in view.legal_actions()):
        return Message("scene.prompt.knock")
    if ActionKind.DISCARD in kinds:
        has_steps = compiled_of(view.rules).facts.table is not None
        return Message("scene.prompt.lay" if has_steps else "scene.prompt.discard")
    return Message("scene.prompt.move")


def _drawing_prompt(view: View, kinds: set[ActionKind]) -> Message:
    if ActionKind.TAKE in kinds:
        return Message("scene.prompt.draw-or-take")
    if ActionKind.TAKE_MELD in kinds or ActionKind.TAKE_ADD in kinds:
        return Message("scene.prompt.draw-or-play", cards=view.pile[-1:])
    return Message("scene.prompt.draw")


def labels(view: View, selection: Selection, names: Sequence[str]) -> list[Message]:
    """Word each offer's button. An addition names its whole meld only to be told from another."""
    short = [_short_label(offer, view, selection) for offer in selection.offers]
    return [
        label if label and short.count(label) == 1 else _label(offer, view, selection, names)
        for offer, label in zip(selection.offers, short, strict=True)
    ]


def _short_label(offer: Offer, view: View, selection: Selection) -> Message | None:
    """Name only the cards that an offer adds to a meld, and what any wild among them stands for."""
    if offer.target is None or offer.meld is None or offer.action == selection.staged:
        return None
    is_take = offer.action.steps[-1].kind is ActionKind.TAKE_ADD
    played = (*offer.cards, *view.pile[-1:]) if is_take else offer.cards
    changed = Counter(offer.meld.pinned) - Counter(selection.melds[offer.target].pinned)
    added = [str(item) for item in changed.elements() if unpinned(item) in played]
    return Message("scene.offer.take-and-add" if is_take else "scene.offer.add-cards", cards=added)


def _label(offer: Offer, view: View, selection: Selection, names: Sequence[str]) -> Message:
    """Word the button for an offer's last step."""
    if offer.action == selection.staged:
        return Message("scene.offer.staged")
    step = offer.action.steps[-1]
    melds = [" ".join(map(str, meld)) for meld in step.melds]
    match step.kind:
        case ActionKind.MELD:
            return Message("scene.offer.meld", meld=offer.meld)
        case ActionKind.ADD:
            return Message("scene.offer.add", meld=offer.meld)
        case ActionKind.TAKE_MELD | ActionKind.TAKE_ADD:
            return Message("scene.offer.take-and-lay", melds=[offer.meld])
        case ActionKind.TAKE if melds:
            return Message("scene.offer.take-and-lay", melds=melds)
        case ActionKind.TAKE:
            return _take_label(view, step.target)
        case ActionKind.TABLE:
            return Message("scene.offer.table", melds=melds)
        case ActionKind.FORCE if step.target is not None:
            return Message("scene.offer.force", text=names[step.target])
        case ActionKind.CLAIM:
            id = "scene.offer.buy" if view.claim_to == "buy" else "scene.offer.claim"
            return Message(id, cards=view.pile[-1:])
    if step.cards:
        return Message(_LABELS_WITH_CARDS[step.kind], cards=step.cards)
    return Message(_PLAIN_LABELS[step.kind])


def _take_label(view: View, depth: int | None) -> Message:
    drawing = compiled_of(view.rules).facts.drawing
    assert drawing
    count = depth or drawing.cards_taken(view.pile_size)
    if count == 1:
        return Message("scene.offer.take", cards=view.pile[-1:])
    if depth or count < view.pile_size:
        return Message("scene.offer.take-part", count=count)
    return Message("scene.offer.take-pile")

"""Settings that are accepted, and that another setting leaves with nothing to do."""

from collections.abc import Iterator

from rummykit.definition import DrawDiscard, Knock, Variant
from rummykit.errors import Fault
from rummykit.testing.linting.profiles import Possible


def idle_faults(variant: Variant, possible: Possible) -> Iterator[Fault]:
    """Find card values, knock limits and drawn rounds that never come into play."""
    yield from _overridden_values(variant, possible)
    if not isinstance(play := variant.play, DrawDiscard):
        return
    knock, drawing = play.going_out, play.drawing
    is_dealt = isinstance(knock, Knock) and knock.upcard_sets_limit
    if is_dealt and play.requirement.most_deadwood != Knock().most_deadwood:
        reason = "is never used in play, since upcard_sets_limit sets each round's limit."
        yield Fault("play.going_out.most_deadwood", reason)
    if drawing.throw_backs_draw and not drawing.throw_back and max(variant._table.index.copies) < 2:
        reason = "no card can be thrown back, since throw_back is false and no card has a twin."
        yield Fault("play.drawing.throw_backs_draw", reason)


def _overridden_values(variant: Variant, possible: Possible) -> Iterator[Fault]:
    """Look only at single cards, since a rank's value is often part of a common table."""
    scoring, index = variant.scoring, variant._table.index
    for text, value in scoring.cards.items():
        card = index.find_card(text)
        if card is None or scoring.wild in (None, value):
            continue
        # Where a wild counts as the card that it stands for, that card's own value is used.
        is_used = scoring.melded_wild == "replaced" and card != index.joker
        if not is_used and all(table.judge.wilds.is_wild[card] for table in possible.tables):
            reason = f"{value} is never used, since scoring.wild makes every wild {scoring.wild}."
            yield Fault(f"scoring.cards.{text}", reason)

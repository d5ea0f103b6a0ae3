"""A view as a frame to be rendered: a picture, or plain text under the view's own names."""

from collections.abc import Sequence

from rummykit.play import View
from rummykit.render import to_svg
from rummykit.text.wording import spaced

MODES = ("ansi", "human", "svg")


def frame_of(view: View, mode: str, chosen: Sequence[str]) -> str:
    """Show what a seat sees. The text has the choices that it has made in this move."""
    if mode == "svg":
        return to_svg(view)
    rules = view.rules
    rows: dict[str, Sequence[object]] = {
        "last_result": view.results[-1:],
        "totals": view.totals,
        "hand_sizes": view.hand_sizes,
        "stock_size": [view.stock_size],
        "wilds": [card for card in dict.fromkeys(rules.deck.cards) if rules.is_wild(card)],
        "pot_sizes": view.pot_sizes,
        "cut": [view.cut] if view.cut else [],
        "pile": view.pile,
        "centre": [view.centre] if view.centre else [],
    }
    for at, table in enumerate(view.melds):
        rows[f"melds[{at}]"] = [f"{number}[{meld}]" for number, meld in enumerate(table)]
    rows |= {f"bonus[{seat}]": cards for seat, cards in enumerate(view.bonus_cards)}
    rows |= {f"known[{seat}]": cards for seat, cards in enumerate(view.known)}
    rows |= {"hand": view.hand, "chosen": chosen}
    heading = f"{rules.name}: round {view.round + 1}, seat {view.seat}, {view.phase}"
    return "\n".join([heading, *(f"{name:<12}{spaced(row)}" for name, row in rows.items() if row)])

"""Laying melds during play: the table, the opening and pots."""

from collections.abc import Sequence
from typing import Literal

from rummykit.definition.match import LARGEST_HAND
from rummykit.melds import Need
from rummykit.melds.patterns import check_need_count
from rummykit.parts import Part, part, refuse, setting


@part
class Opening(Part):
    """What a side's first melds of a round must be. They are laid in one move, joined by ``;``.

    Until a side has opened, it adds to no meld. The default asks nothing: the game has no opening.
    To let any one meld open, give ``needs=[Need()]``.
    """

    points: int = setting(
        default=0, least=0, doc="The least that their cards must be worth. Bonuses do not count."
    )
    needs: Sequence[Need] = setting(
        default=(), doc="Melds that must be among them. One meld serves one need."
    )
    exact: bool = setting(default=False, doc="The opening is those melds and no others.")
    runs_adjoin: bool = setting(
        default=True, doc="One of its runs may go on where another of that suit ends."
    )
    whole_hand: bool = setting(
        default=False, doc="It must use every card, but for a closing discard if there is one."
    )
    waived: Literal["never", "going-out", "going-out-from-stock"] = setting(
        default="never",
        doc="A move that goes out, or leaves just the closing discard, needs no points or melds: "
        "always, or only after a draw from the stock.",
    )
    add_at_once: bool = setting(
        default=True, doc="The player may add to melds in the turn in which they open."
    )
    more_melds: bool = setting(default=True, doc="New melds may be laid after the opening move.")

    def __attrs_post_init__(self) -> None:
        check_need_count(self, self.needs)
        if self.exact and not self.needs:
            raise refuse(self, "exact", "would allow no meld at all. List the melds in needs.")


ANY_MELD = Opening(needs=[Need()])
"""The least that an opening can ask."""


@part
class Table(Part):
    """How melds are laid during play."""

    shared: bool = setting(
        default=False, doc="Anyone adds to anyone's melds, numbered across the whole table."
    )
    melds_per_turn: int | None = setting(
        default=None, least=1, doc="The most new melds in one turn, or none for any number."
    )
    second_set: bool | Literal["once-full"] = setting(
        default=True,
        doc="A side may have two sets of one rank. With 'once-full', it may start another only "
        "when the last has its most cards.",
    )
    opening: Opening = setting(
        default=Opening(), doc="What a side's first melds must be. The default asks nothing."
    )
    replay_freed: bool = setting(
        default=False, doc="A wild that is freed from a meld must be played again in the same move."
    )


@part
class Pots(Part):
    """Face-down reserve hands. A side takes one, the first time that a hand of its empties."""

    count: int | Literal["each-player"] = setting(
        default=2,
        least=1,
        most=16,
        doc="How many are dealt. With 'each-player', everyone has their own, and a side goes out "
        "only when all its players have taken theirs.",
    )
    cards: int = setting(default=11, least=2, most=LARGEST_HAND, doc="The cards in each.")
    direct: bool = setting(
        default=True, doc="A pot may be taken by melding the last card, and is played at once."
    )
    become_stock: bool = setting(default=True, doc="A pot that is left replaces an empty stock.")
    needs: Sequence[Need] = setting(default=(), doc="Melds that the side must have to take a pot.")

    def __attrs_post_init__(self) -> None:
        check_need_count(self, self.needs)

    def dealt(self, players: int) -> int:
        """Return how many pots are dealt when that many play."""
        return self.count if isinstance(self.count, int) else players


def has_pot_each(pots: Pots | None) -> bool:
    """Whether every player has a pot of their own, and not one for the side, or none."""
    return pots is not None and pots.count == "each-player"
